#include "posix.h"

#include "glob.h"
#include "io/files.h"
#include "support/run.h"

#include <string.h>

static struct {
    FILE *stream;
    char **text;
    size_t *size;
} in_memory;

FILE *open_memstream(char **text, size_t *size)
{
    in_memory.text = text;
    in_memory.size = size;
    return in_memory.stream = fopen(scratch_path(".stream"), "wb");
}

int close_any_stream(FILE *stream)
{
    const bool is_in_memory = stream == in_memory.stream;
    const int result = (fclose)(stream);
    if (!is_in_memory) return result;
    in_memory.stream = NULL;
    *in_memory.text = _strdup(file_bytes(scratch_path(".stream"), in_memory.size));
    return result;
}

int glob(const char *pattern, int flags, void *on_error, glob_t *found)
{
    (void)on_error;
    if (!(flags & GLOB_APPEND)) found->gl_pathc = 0;
    struct _finddata_t entry;
    const intptr_t search = _findfirst(pattern, &entry);
    if (search == -1) return 1;
    do {
        if (entry.name[0] == '.') continue;
        if (found->gl_pathc == sizeof found->gl_pathv / sizeof *found->gl_pathv) abort();
        char path[2 * FILENAME_MAX];
        snprintf(path, sizeof path, "%.*s%s", (int)(slat_io_base_name(pattern) - pattern), pattern,
                 entry.name);
        found->gl_pathv[found->gl_pathc++] = _strdup(path);
    } while (_findnext(search, &entry) == 0);
    return _findclose(search);
}

void globfree(glob_t *found)
{
    while (found->gl_pathc) free(found->gl_pathv[--found->gl_pathc]);
}
