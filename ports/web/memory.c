/* All that the module needs of a C library. */
#include "web/web.h"

enum { PAGE_BYTES = 65536 };

/* The page reads an address as a signed number. */
static const uint64_t TOP = INT32_MAX;

EXPORT("allocate") void *web_allocate(size_t bytes)
{
    static uint64_t next;
    const uint64_t end = (uint64_t)__builtin_wasm_memory_size(0) * PAGE_BYTES;
    const uint64_t start = next ? next : end;
    const uint64_t after = (start + bytes + SLAT_ALIGN - 1) / SLAT_ALIGN * SLAT_ALIGN;
    if (after > TOP) return NULL;
    if (after > end && __builtin_wasm_memory_grow(
                           0, (size_t)((after - end + PAGE_BYTES - 1) / PAGE_BYTES)) == SIZE_MAX)
        return NULL;
    next = after;
    return (void *)(uintptr_t)start; /* NOLINT(performance-no-int-to-ptr) */
}

void *web_allocate_for_pack(void *user, size_t bytes)
{
    (void)user;
    return web_allocate(bytes);
}

/* With bulk memory, each of these is one instruction. */
void *memcpy(void *to, const void *from, size_t bytes)
{
    return __builtin_memcpy(to, from, bytes);
}

void *memset(void *to, int value, size_t bytes)
{
    return __builtin_memset(to, value, bytes);
}
