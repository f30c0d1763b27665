#include "os/win32/wide.h"

#include <errno.h>
#include <stdlib.h>

wchar_t *slat_os_widen(wchar_t *room, const char *path)
{
    if (!MultiByteToWideChar(CP_ACP, 0, path, -1, room, WIDE_PATH_CHARS)) *room = L'\0';
    return room;
}

char *slat_os_narrow(const wchar_t *path)
{
    const int size = WideCharToMultiByte(CP_ACP, 0, path, -1, NULL, 0, NULL, NULL);
    char *narrow = calloc((size_t)size + 1, 1);
    if (!narrow) return NULL;
    WideCharToMultiByte(CP_ACP, 0, path, -1, narrow, size, NULL, NULL);
    slat_os_plain_slashes(narrow);
    return narrow;
}

/* In some code pages, the second byte of a character may look like a backslash. */
void slat_os_plain_slashes(char *path)
{
    for (; *path; path++) {
        if (*path == '\\') *path = '/';
        if (IsDBCSLeadByte((BYTE)*path) && path[1]) path++;
    }
}

HANDLE slat_os_look_at(const wchar_t *path)
{
    return CreateFileW(path, FILE_READ_ATTRIBUTES, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

int slat_os_last_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE: return ENOENT;
    case ERROR_DIRECTORY: return ENOTDIR;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_INVALID_NAME: return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    default: return EIO;
    }
}
