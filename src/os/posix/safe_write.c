#include "os/safe_write.h"

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The drafts now open, for the signal handler. */
enum { MAX_DRAFTS = 8 };
static char *volatile drafts[MAX_DRAFTS];

static void remove_drafts_and_die(int signal_number)
{
    for (size_t i = 0; i < MAX_DRAFTS; i++)
        if (drafts[i]) unlink(drafts[i]);
    raise(signal_number);
}

static void catch_fatal_signals(void)
{
    static const int FATAL[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
    const struct sigaction tidy = {.sa_handler = remove_drafts_and_die,
                                   .sa_flags = (int)SA_RESETHAND};
    for (size_t i = 0; i < sizeof FATAL / sizeof *FATAL; i++) {
        struct sigaction old;
        if (sigaction(FATAL[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(FATAL[i], &tidy, NULL);
    }
    signal(SIGXFSZ, SIG_IGN); /* A file too large is then an error like any other. */
}

static void replace_draft(const char *old, char *draft)
{
    for (size_t i = 0; i < MAX_DRAFTS; i++)
        if (drafts[i] == old) {
            drafts[i] = draft;
            return;
        }
}

bool os_is_standard_output(const char *path)
{
    struct stat file;
    struct stat standard;
    return strcmp(path, "-") == 0 ||
           (stat(path, &file) == 0 && fstat(STDOUT_FILENO, &standard) == 0 &&
            standard.st_dev == file.st_dev && standard.st_ino == file.st_ino);
}

static mode_t default_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Beside its target, as a rename cannot cross file systems. */
static char *draft_path(const char *target, const char *name)
{
    const char *slash = strrchr(target, '/');
    char *path = NULL;
    return asprintf(&path, "%.*s%s", slash ? (int)(slash + 1 - target) : 0, target, name) < 0
               ? NULL
               : path;
}

/* A file with no name, which not even a kill leaves behind. Most of Linux's file systems have them.
 */
static int open_nameless(const char *target)
{
    int descriptor = -1;
#ifdef O_TMPFILE
    char *folder = draft_path(target, ".");
    if (folder && access("/proc/self/fd", X_OK) == 0)
        descriptor = open(folder, O_TMPFILE | O_WRONLY, 0600);
    free(folder);
#endif
    (void)target;
    return descriptor;
}

/* A link cannot replace a file, so the draft has a name for the moment before its rename. */
static bool name_draft(output *out)
{
    char source[40];
    char name[40];
    struct stat facts;
    if (fstat(fileno(out->file), &facts) != 0) return false;
    snprintf(source, sizeof source, "/proc/self/fd/%d", fileno(out->file));
    snprintf(name, sizeof name, ".slat-%jx", (uintmax_t)facts.st_ino);
    out->draft = draft_path(out->target, name);
    replace_draft(NULL, out->draft);
    return out->draft && linkat(AT_FDCWD, source, AT_FDCWD, out->draft, AT_SYMLINK_FOLLOW) == 0;
}

static FILE *open_draft(output *out, mode_t mode)
{
    catch_fatal_signals();
    int descriptor = open_nameless(out->target);
    if (descriptor < 0) {
        char *draft = draft_path(out->target, ".slat-XXXXXX");
        descriptor = draft ? mkstemp(draft) : -1;
        if (descriptor < 0) {
            free(draft);
            return NULL;
        }
        replace_draft(NULL, out->draft = draft);
    }
    fchmod(descriptor, mode); /* Some file systems have no modes, and that is no failure. */
    FILE *file = fdopen(descriptor, "wb");
    if (!file) close(descriptor);
    return file;
}

bool os_output_open(output *out, const char *path)
{
    *out = (output){.path = path};
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (os_is_standard_output(path)) {
        out->file = stdout;
    } else if (exists && !S_ISREG(old.st_mode)) {
        out->file = fopen(path, "wb");
    } else if (!exists || access(path, W_OK) == 0) {
        out->target = exists ? realpath(path, NULL) : strdup(path);
        if (out->target) out->file = open_draft(out, exists ? old.st_mode & 0777 : default_mode());
    }
    return out->file != NULL;
}

void os_output_make_runnable(const output *out)
{
    struct stat facts;
    if (out->target && fstat(fileno(out->file), &facts) == 0)
        fchmod(fileno(out->file), (facts.st_mode & 0777) | (facts.st_mode & 0444) >> 2);
}

bool os_output_commit(output *out)
{
    if (out->target && !out->draft && !name_draft(out)) return false;
    FILE *file = out->file;
    out->file = NULL;
    return (file == stdout || fclose(file) == 0) &&
           (!out->draft || rename(out->draft, out->target) == 0);
}

void output_discard(output *out)
{
    if (out->file && out->file != stdout) fclose(out->file);
    if (out->draft) {
        unlink(out->draft);
        replace_draft(out->draft, NULL);
    }
    free(out->draft);
    free(out->target);
    *out = (output){0};
}
