#include "os/files.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

os_stat slat_os_stat(const char *path)
{
    struct stat file;
    if (stat(path, &file) != 0) return (os_stat){0};
    return (os_stat){S_ISREG(file.st_mode)   ? OS_FILE
                     : S_ISDIR(file.st_mode) ? OS_FOLDER
                                             : OS_SPECIAL,
                     (uint64_t)file.st_size, (uint64_t)file.st_dev, file.st_ino,
                     (uint64_t)file.st_ctim.tv_sec * 1000000000 + (uint64_t)file.st_ctim.tv_nsec};
}

int slat_os_list(const char *path, slat_take *take, void *taker)
{
    DIR *folder = opendir(path);
    if (!folder) return errno;
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        const char *name = entry->d_name;
        if (!strcmp(name, ".") || !strcmp(name, "..")) continue;
        if (!take(taker, name, strlen(name))) break;
    }
    closedir(folder);
    return 0;
}
