#include "os/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static char *start_of(const char *text, size_t length)
{
    char *start = calloc(length + 1, 1);
    return start ? memcpy(start, text, length) : NULL;
}

char *os_real_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *folder = slash ? start_of(path, (size_t)(slash + 1 - path)) : start_of(".", 1);
    char *real = folder && slat_os_stat(folder).kind == OS_FOLDER ? os_real_path(folder) : NULL;
    free(folder);
    return real;
}

bool os_make_folders(const char *path, bool owner_only, size_t *first_made)
{
    bool there = true;
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *folder = start_of(path, (size_t)(slash - path));
        const bool made = folder && os_make_folder(folder, owner_only);
        there = made || errno == EEXIST;
        if (made && !*first_made) *first_made = (size_t)(slash - path);
        free(folder);
    }
    return there;
}

void os_remove_folders(char *path, size_t first_made)
{
    for (char *slash; first_made && (slash = strrchr(path + first_made, '/'));) {
        *slash = '\0';
        os_remove_folder(path);
    }
}
