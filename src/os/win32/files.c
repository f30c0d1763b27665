#include "os/files.h"

#include "os/win32/wide.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* Such as NUL, CON or a pipe, which merely opening would use up. */
static bool is_device(const wchar_t *path)
{
    wchar_t whole[MAX_PATH] = L"";
    return GetFullPathNameW(path, MAX_PATH, whole, NULL) < MAX_PATH &&
           wcsncmp(whole, L"\\\\.\\", 4) == 0;
}

os_stat slat_os_stat(const char *path)
{
    wide_path wide;
    if (is_device(slat_os_widen(wide, path))) return (os_stat){.kind = OS_SPECIAL};
    HANDLE file = slat_os_look_at(wide);
    if (file == INVALID_HANDLE_VALUE) return (os_stat){0};
    BY_HANDLE_FILE_INFORMATION facts = {0};
    FILE_BASIC_INFO times = {0};
    const bool on_disk = GetFileType(file) == FILE_TYPE_DISK;
    GetFileInformationByHandle(file, &facts);
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    CloseHandle(file);
    /* FAT keeps only the time of the last write. */
    const LARGE_INTEGER changed =
        times.ChangeTime.QuadPart ? times.ChangeTime : times.LastWriteTime;
    return (os_stat){!on_disk                                            ? OS_SPECIAL
                     : facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER
                                                                         : OS_FILE,
                     joined(facts.nFileSizeHigh, facts.nFileSizeLow), facts.dwVolumeSerialNumber,
                     joined(facts.nFileIndexHigh, facts.nFileIndexLow),
                     nanoseconds_since_1970((uint64_t)changed.QuadPart)};
}

static HANDLE find_first(const wchar_t *pattern, WIN32_FIND_DATAW *entry)
{
    return FindFirstFileExW(pattern, FindExInfoBasic, entry, FindExSearchNameMatch, NULL, 0);
}

int slat_os_list(const char *path, slat_take *take, void *taker)
{
    const os_kind kind = slat_os_stat(path).kind;
    if (kind != OS_FOLDER) return kind == OS_ABSENT ? ENOENT : ENOTDIR;
    wchar_t pattern[WIDE_PATH_CHARS + 2];
    wmemcpy(pattern + wcslen(slat_os_widen(pattern, path)), L"/*", 3);
    WIN32_FIND_DATAW entry;
    HANDLE folder = find_first(pattern, &entry);
    /* The root of an empty drive has not even ".". */
    if (folder == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? 0 : slat_os_last_error();
    int problem = 0;
    for (bool more = true; more;) {
        char *name = slat_os_narrow(entry.cFileName);
        if (!name) problem = ENOMEM;
        more = name &&
               (!strcmp(name, ".") || !strcmp(name, "..") || take(taker, name, strlen(name))) &&
               FindNextFileW(folder, &entry);
        free(name);
    }
    FindClose(folder);
    return problem;
}

/* Of "C:" or "//server/share", which no folder lists. */
static size_t root_length(const wchar_t *path)
{
    if (wcsncmp(path, L"//", 2) != 0) return path[0] && path[1] == L':' ? 2 : 0;
    const wchar_t *share = wcschr(path + 2, L'/');
    return share ? (size_t)(share + 1 - path) + wcscspn(share + 1, L"/") : wcslen(path);
}

/* Without the dots and spaces that Windows drops from a name's end. */
static size_t kept_length(const wchar_t *name)
{
    size_t length = wcslen(name);
    while (length && wcschr(L". ", name[length - 1])) length--;
    return length;
}

/* Spells the path's last name as it is on disk, which is never longer, and returns whether it was
 * so already. A short name, as in PROGRA~1, counts as exact. */
static bool respell_last(const wchar_t *path, wchar_t *name)
{
    WIN32_FIND_DATAW entry;
    HANDLE found = find_first(path, &entry);
    if (found == INVALID_HANDLE_VALUE) return true;
    FindClose(found);
    if (!wcscmp(name, entry.cFileName)) return true;
    if (CompareStringOrdinal(name, (int)kept_length(name), entry.cFileName, -1, TRUE) != CSTR_EQUAL)
        return wcschr(name, L'~') != NULL;
    wmemcpy(name, entry.cFileName, wcslen(entry.cFileName) + 1);
    return false;
}

/* Windows takes "absent/../a" for "a" without looking, and other systems look. */
static bool could_be_folder(const wchar_t *path)
{
    const DWORD attributes = GetFileAttributesW(path);
    return attributes == INVALID_FILE_ATTRIBUTES ? slat_os_last_error() != ENOENT
                                                 : (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

/* Spells each name in the path as it is on disk, and returns whether every system would read the
 * path as it was. */
static bool respell(wchar_t *path)
{
    wchar_t *name = path + root_length(path);
    if (wcspbrk(name, L"*?<>|\":") || is_device(path)) return false;
    bool exact = true;
    for (size_t length = 0; *(name += wcsspn(name, L"/")); name += length) {
        length = wcscspn(name, L"/");
        if (length <= 2 && wcsspn(name, L".") == length) continue;
        wchar_t *rest = name + length;
        const wchar_t next = *rest;
        *rest = L'\0';
        if (!respell_last(path, name) || (next && !could_be_folder(path))) exact = false;
        length = wcslen(name);
        *rest = next;
        wmemmove(name + length, rest, wcslen(rest) + 1);
    }
    return exact;
}

void slat_os_respell(char *path)
{
    wide_path wide;
    slat_os_plain_slashes(path);
    char *exact = respell(slat_os_widen(wide, path)) ? NULL : slat_os_narrow(wide);
    if (exact && strlen(exact) <= strlen(path)) memcpy(path, exact, strlen(exact) + 1);
    free(exact);
}

bool slat_os_is_exact(const char *path)
{
    wide_path wide;
    return respell(slat_os_widen(wide, path));
}
