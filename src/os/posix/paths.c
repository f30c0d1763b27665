#include "os/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

char *os_real_path(const char *path)
{
    return realpath(path, NULL);
}

bool os_name_is_taken(const char *path)
{
    return lstat(path, &(struct stat){0}) == 0;
}

bool os_make_folder(const char *path, bool owner_only)
{
    return mkdir(path, owner_only ? 0700 : 0777) == 0;
}

void os_remove_folder(const char *path)
{
    rmdir(path);
}

const char OS_NO_USER_FOLDER[] = "HOME is not set";

/* By the XDG Base Directory rules, in which a relative path counts as none. */
char *os_user_path(os_user_folder folder, const char *name)
{
    const char *root = getenv(folder == OS_SETTINGS ? "XDG_CONFIG_HOME" : "XDG_DATA_HOME");
    const char *within = "";
    if (!root || *root != '/') {
        root = getenv("HOME");
        within = folder == OS_SETTINGS ? "/.config" : "/.local/share";
    }
    char *path = NULL;
    return root && *root && asprintf(&path, "%s%s/slat/%s", root, within, name) >= 0 ? path : NULL;
}
