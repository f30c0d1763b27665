#include "os/safe_write.h"

#include "os/paths.h"
#include "os/win32/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

/* The drafts now open, for Ctrl+C, whose handler has a thread of its own. */
enum { MAX_DRAFTS = 8 };
static const char *drafts[MAX_DRAFTS];
static SRWLOCK drafts_lock = SRWLOCK_INIT;

static void remove_file(const char *path)
{
    wide_path wide;
    DeleteFileW(slat_os_widen(wide, path));
}

static BOOL WINAPI remove_drafts(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&drafts_lock);
    for (size_t i = 0; i < MAX_DRAFTS; i++)
        if (drafts[i]) remove_file(drafts[i]);
    ReleaseSRWLockExclusive(&drafts_lock);
    return FALSE;
}

static void replace_draft(const char *old, const char *draft)
{
    static bool is_handled;
    if (!is_handled) is_handled = SetConsoleCtrlHandler(remove_drafts, TRUE);
    AcquireSRWLockExclusive(&drafts_lock);
    size_t i = 0;
    while (i < MAX_DRAFTS && drafts[i] != old) i++;
    if (i < MAX_DRAFTS) drafts[i] = draft;
    ReleaseSRWLockExclusive(&drafts_lock);
}

bool os_is_standard_output(const char *path)
{
    HANDLE standard = GetStdHandle(STD_OUTPUT_HANDLE);
    BY_HANDLE_FILE_INFORMATION facts;
    if (strcmp(path, "-") == 0) return true;
    if (GetFileType(standard) != FILE_TYPE_DISK || !GetFileInformationByHandle(standard, &facts))
        return false;
    return os_same_file(slat_os_stat(path),
                        (os_stat){.device = facts.dwVolumeSerialNumber,
                                  .inode = joined(facts.nFileIndexHigh, facts.nFileIndexLow)});
}

/* Beside its target, as a rename cannot cross drives. It can be deleted while it is open. */
static HANDLE create_draft(output *out)
{
    static unsigned serial;
    const char *slash = strrchr(out->target, '/');
    const int folder = slash ? (int)(slash + 1 - out->target) : 0;
    const size_t size = (size_t)folder + sizeof ".slat-ffffffff-ffffffff";
    char *draft = malloc(size);
    if (!draft) return INVALID_HANDLE_VALUE;
    HANDLE file = NULL;
    do {
        wide_path wide;
        snprintf(draft, size, "%.*s.slat-%lx-%x", folder, out->target, GetCurrentProcessId(),
                 serial++);
        file = CreateFileW(slat_os_widen(wide, draft), GENERIC_WRITE, SHARE_ALL, NULL, CREATE_NEW,
                           FILE_ATTRIBUTE_NORMAL, NULL);
    } while (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_FILE_EXISTS);
    if (file != INVALID_HANDLE_VALUE) {
        replace_draft(NULL, out->draft = draft);
        return file;
    }
    errno = slat_os_last_error();
    free(draft);
    return file;
}

static FILE *open_draft(output *out)
{
    HANDLE handle = create_draft(out);
    if (handle == INVALID_HANDLE_VALUE) return NULL;
    const int descriptor = _open_osfhandle((intptr_t)handle, _O_WRONLY | _O_BINARY);
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
    if (descriptor < 0)
        CloseHandle(handle);
    else if (!file)
        _close(descriptor);
    return file;
}

bool os_output_open(output *out, const char *path)
{
    enum { MAY_WRITE = 2 };
    *out = (output){.path = path};
    const os_kind old = slat_os_stat(path).kind;
    if (os_is_standard_output(path)) {
        out->file = stdout;
    } else if (old == OS_FOLDER) {
        errno = EISDIR;
    } else if (old == OS_SPECIAL) {
        out->file = fopen(path, "wb");
    } else if (old == OS_ABSENT || _access(path, MAY_WRITE) == 0) {
        out->target = old == OS_FILE ? os_real_path(path) : _strdup(path);
        if (out->target) out->file = open_draft(out);
    }
    return out->file != NULL;
}

/* Here that goes by the name's ending. */
void os_output_make_runnable(const output *out)
{
    (void)out;
}

/* A file cannot be replaced while another program has it open, as a virus scanner briefly does. */
static bool put_in_place(const output *out)
{
    enum { TRIES = 20, MILLISECONDS_BETWEEN = 25 };
    wide_path draft, target;
    slat_os_widen(draft, out->draft);
    slat_os_widen(target, out->target);
    for (int tries = 1; !MoveFileExW(draft, target, MOVEFILE_REPLACE_EXISTING); tries++) {
        errno = slat_os_last_error();
        /* That is mostly reported as access denied, though the file was found writable. */
        if (errno == EACCES) errno = EBUSY;
        if (tries == TRIES || errno != EBUSY) return false;
        Sleep(MILLISECONDS_BETWEEN);
    }
    return true;
}

bool os_output_commit(output *out)
{
    FILE *file = out->file;
    /* NTFS may store a rename before the data, so a power cut would leave a save full of zeros. A
     * drive that cannot flush is no failure. */
    if (out->draft) _commit(_fileno(file));
    out->file = NULL;
    return (file == stdout || fclose(file) == 0) && (!out->draft || put_in_place(out));
}

void output_discard(output *out)
{
    if (out->file && out->file != stdout) fclose(out->file);
    if (out->draft) {
        remove_file(out->draft);
        replace_draft(out->draft, NULL);
    }
    free(out->draft);
    free(out->target);
    *out = (output){0};
}
