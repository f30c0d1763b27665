/* Looking at files and folders. This much of os/ is in libslat-io, hence the prefix. On every
 * system, a path is what fopen takes, with plain slashes. */
#ifndef OS_FILES_H
#define OS_FILES_H

#include "slat/io.h"

/* OS_SPECIAL is a pipe, a device or a socket. */
typedef enum { OS_ABSENT, OS_FILE, OS_FOLDER, OS_SPECIAL } os_kind;

typedef struct {
    os_kind kind;
    uint64_t size, device, inode;
    uint64_t changed; /* In nanoseconds since 1970. Any change counts, not only one of content. */
} os_stat;

/* Links are followed. All is zero for a file that cannot be reached. */
os_stat slat_os_stat(const char *path);

static inline bool os_same_file(os_stat one, os_stat other)
{
    return one.kind != OS_ABSENT && one.device == other.device && one.inode == other.inode;
}

/* Windows finds a file by a name in any letter case, and other systems do not. So that a level
 * means the same on all, the names in it must be exact there too; a path that was typed need not.
 */
#ifdef _WIN32
/* Gives a typed path plain slashes, and each name in it the spelling that it has on disk. */
void slat_os_respell(char *path);
/* False if a system that minds case would not find the file. */
bool slat_os_is_exact(const char *path);
#else
#define slat_os_respell(path) ((void)(path))
#define slat_os_is_exact(path) ((void)(path), true)
#endif

/* Whether it starts from a root: a slash or, on Windows, a drive. */
static inline bool os_is_rooted(const char *path)
{
#ifdef _WIN32
    if (path[0] && path[1] == ':') return true;
#endif
    return path[0] == '/';
}

/* Passes each name in a folder to `take`. Returns 0 or an errno value. */
int slat_os_list(const char *path, slat_take *take, void *taker);

#endif
