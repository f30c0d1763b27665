#include "guarded.h"

#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>

guarded guarded_new(size_t bytes, bool at_end)
{
    const size_t page = 4096;
    guarded block = {.usable = (bytes + page - 1) / page * page};
    block.pages = VirtualAlloc(NULL, block.usable + 2 * page, MEM_RESERVE, PAGE_NOACCESS);
    if (!block.pages) abort();
    if (bytes && !VirtualAlloc(block.pages + page, block.usable, MEM_COMMIT, PAGE_READWRITE))
        abort();
    block.data = block.pages + page + (at_end ? block.usable - bytes : 0);
    return block;
}

void guarded_free(guarded block)
{
    VirtualFree(block.pages, 0, MEM_RELEASE);
}
#else
#include <sys/mman.h>
#include <unistd.h>

static size_t page_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

static void set_guards(guarded block, int access)
{
    const size_t page = page_size();
    if (mprotect(block.pages, page, access) != 0) abort();
    if (mprotect(block.pages + page + block.usable, page, access) != 0) abort();
}

guarded guarded_new(size_t bytes, bool at_end)
{
    const size_t page = page_size();
    guarded block = {.usable = (bytes + page - 1) / page * page};
    block.pages = aligned_alloc(page, block.usable + 2 * page);
    if (!block.pages) abort();
    block.data = block.pages + page + (at_end ? block.usable - bytes : 0);
    set_guards(block, PROT_NONE);
    return block;
}

void guarded_free(guarded block)
{
    set_guards(block, PROT_READ | PROT_WRITE);
    free(block.pages);
}
#endif
