/* Between Slat's paths, numbers and errors and those of Windows. A narrow path is in the program's
 * code page, as it is for fopen: the command's manifest makes that UTF-8. */
#ifndef OS_WIN32_WIDE_H
#define OS_WIN32_WIDE_H

#include <stdbool.h>
#include <stdint.h>
#include <windows.h>

/* As long as Linux allows. */
enum { WIDE_PATH_CHARS = 4096 };
typedef wchar_t wide_path[WIDE_PATH_CHARS];

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

/* Returns `room`. A path that does not fit becomes empty, and so names no file. */
wchar_t *slat_os_widen(wchar_t *room, const char *path);
/* With plain slashes, for free(). NULL if memory ran out. */
char *slat_os_narrow(const wchar_t *path);
void slat_os_plain_slashes(char *path);

/* Opens a file or a folder only to ask about it, and so is in no other program's way. */
HANDLE slat_os_look_at(const wchar_t *path);

/* GetLastError as an errno value. */
int slat_os_last_error(void);

static inline uint64_t joined(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

/* Windows counts in 100 ns from 1601. */
static inline uint64_t nanoseconds_since_1970(uint64_t file_time)
{
    return (file_time - UINT64_C(116444736000000000)) * 100;
}

#endif
