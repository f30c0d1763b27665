#include "support/system.h"

#include "os/paths.h"
#include "os/win32/wide.h"
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

const char *make_temporary_folder(void)
{
    static char folder[MAX_PATH + 64];
    char *end = folder + GetTempPathA(MAX_PATH, folder);
    snprintf(end, 64, "slat-test-%lx-%llx", GetCurrentProcessId(), GetTickCount64());
    slat_os_respell(folder);
    return os_make_folder(folder, true) ? folder : NULL;
}

static bool remove_entry(void *folder, const void *name, size_t length)
{
    char path[OS_PATH_BYTES];
    snprintf(path, sizeof path, "%s/%.*s", (const char *)folder, (int)length, (const char *)name);
    if (remove(path) != 0) remove_tree(path);
    return true;
}

void remove_tree(const char *folder)
{
    slat_os_list(folder, remove_entry, (void *)folder);
    os_remove_folder(folder);
}

static HANDLE inheritable(const char *path, DWORD access, DWORD creation)
{
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    return CreateFileA(path, access, SHARE_ALL, &inherited, creation, 0, NULL);
}

/* In quotes. Backslashes are doubled where a quote follows them. */
static char *add_word(char *end, const char *word)
{
    *end++ = '"';
    for (; *word; word++) {
        const char after = word[strspn(word, "\\")];
        if (after == '"' || !after) *end++ = '\\';
        *end++ = *word;
    }
    *end++ = '"';
    *end++ = ' ';
    return end;
}

int run_redirected(const char *const *words, const char *in, const char *out, const char *err)
{
    char line[32768] = "";
    for (char *end = line; *words; words++) {
        assert_true(2 * strlen(*words) + 4 < (size_t)(line + sizeof line - end));
        end = add_word(end, *words);
    }
    STARTUPINFOA streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = inheritable(in, GENERIC_READ, OPEN_EXISTING),
                            .hStdOutput = inheritable(out, GENERIC_WRITE, CREATE_ALWAYS),
                            .hStdError = inheritable(err, GENERIC_WRITE, CREATE_ALWAYS)};
    SetEnvironmentVariableA("APPDATA", scratch_path("data"));
    PROCESS_INFORMATION child;
    DWORD status = 127;
    if (CreateProcessA(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &streams, &child)) {
        WaitForSingleObject(child.hProcess, INFINITE);
        GetExitCodeProcess(child.hProcess, &status);
        CloseHandle(child.hThread);
        CloseHandle(child.hProcess);
    }
    if (status > 2) print_message("%s: status %lx, last error %lu\n", line, status, GetLastError());
    CloseHandle(streams.hStdInput);
    CloseHandle(streams.hStdOutput);
    CloseHandle(streams.hStdError);
    return (int)status;
}
