#include "os/paths.h"

#include "os/win32/wide.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* \\?\C:\a is C:\a, and \\?\UNC\server\a is \\server\a. */
static const wchar_t *without_prefix(wchar_t *path)
{
    if (wcsncmp(path, L"\\\\?\\UNC\\", 8) != 0)
        return path + (wcsncmp(path, L"\\\\?\\", 4) ? 0 : 4);
    path[6] = L'\\';
    return path + 6;
}

char *os_real_path(const char *path)
{
    wide_path given, real;
    HANDLE file = slat_os_look_at(slat_os_widen(given, path));
    if (file == INVALID_HANDLE_VALUE) {
        errno = slat_os_last_error();
        return NULL;
    }
    DWORD length = GetFinalPathNameByHandleW(file, real, WIDE_PATH_CHARS, VOLUME_NAME_DOS);
    CloseHandle(file);
    /* Some drivers, such as those of RAM disks, cannot say. They have no links either. */
    if (!length) length = GetFullPathNameW(given, WIDE_PATH_CHARS, real, NULL);
    char *found = length && length < WIDE_PATH_CHARS ? slat_os_narrow(without_prefix(real)) : NULL;
    if (found && strlen(found) > strlen("C:/") && found[strlen(found) - 1] == '/')
        found[strlen(found) - 1] = '\0';
    return found;
}

bool os_name_is_taken(const char *path)
{
    wide_path wide;
    return GetFileAttributesW(slat_os_widen(wide, path)) != INVALID_FILE_ATTRIBUTES;
}

/* A new folder has the rights of the one that it is in, which in a profile are the user's alone. */
bool os_make_folder(const char *path, bool owner_only)
{
    (void)owner_only;
    wide_path wide;
    if (CreateDirectoryW(slat_os_widen(wide, path), NULL)) return true;
    const int problem = slat_os_last_error();
    errno = os_name_is_taken(path) ? EEXIST : problem; /* For a drive, it is EACCES. */
    return false;
}

void os_remove_folder(const char *path)
{
    wide_path wide;
    RemoveDirectoryW(slat_os_widen(wide, path));
}

const char OS_NO_USER_FOLDER[] = "APPDATA is not set";

char *os_user_path(os_user_folder folder, const char *name)
{
    (void)folder;
    const wchar_t *wide = _wgetenv(L"APPDATA");
    char *root = wide && *wide ? slat_os_narrow(wide) : NULL;
    const size_t size = root ? strlen(root) + sizeof "/slat/" + strlen(name) : 0;
    char *path = root ? malloc(size) : NULL;
    if (path) snprintf(path, size, "%s/slat/%s", root, name);
    free(root);
    return path;
}
