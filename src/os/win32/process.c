#include "os/process.h"

#include "os/hush.h"
#include "os/paths.h"
#include "os/pool.h"
#include "os/win32/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

const char OS_SHELL_QUOTE[] = "\"";

static UINT old_code_page;

/* The console outlives the program. */
static void restore_code_page(void)
{
    SetConsoleOutputCP(old_code_page);
}

static BOOL WINAPI restore_on_break(DWORD event)
{
    (void)event;
    restore_code_page();
    return FALSE;
}

void os_start(char **arguments)
{
    for (; *arguments; arguments++) slat_os_plain_slashes(*arguments);

    /* Typed input stays text, so that Ctrl+Z ends it. A program with no console has no streams. */
    FILE *const streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < sizeof streams / sizeof(FILE *); i++) {
        const int descriptor = _fileno(streams[i]);
        if (descriptor >= 0 && (streams[i] != stdin || !_isatty(descriptor)))
            _setmode(descriptor, _O_BINARY);
    }

    setvbuf(stderr, NULL, _IONBF, 0); /* Into a file or a pipe, it would wait for the end. */

    old_code_page = GetConsoleOutputCP();
    if (!old_code_page || !SetConsoleOutputCP(CP_UTF8)) return;
    atexit(restore_code_page);
    SetConsoleCtrlHandler(restore_on_break, TRUE);
}

char *os_own_path(void)
{
    wide_path own;
    return GetModuleFileNameW(NULL, own, WIDE_PATH_CHARS) ? slat_os_narrow(own) : NULL;
}

/* Explorer makes a console for the program alone, and a shell shares its own. */
bool os_lacks_terminal(void)
{
    DWORD unused = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &unused) &&
           GetConsoleProcessList(&unused, 1) == 1;
}

bool os_has_output(void)
{
    return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
}

long os_core_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (long)system.dwNumberOfProcessors;
}

/* Nothing behind SDL prints here. */
int hush_begin(void)
{
    return 0;
}

void hush_end(int messages)
{
    (void)messages;
}
