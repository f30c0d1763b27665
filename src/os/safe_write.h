/* Files that appear whole or not at all. Each function that returns false has set errno. */
#ifndef OS_SAFE_WRITE_H
#define OS_SAFE_WRITE_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *file; /* Write here. Errors are caught at the end. */
    const char *path;
    char *target; /* NULL for a device or a pipe, which is written directly. */
    char *draft;  /* NULL as long as it has no name. */
} output;

/* "-", or the file that standard output leads to. */
bool os_is_standard_output(const char *path);

bool os_output_open(output *out, const char *path);
/* Lets whoever may read it run it. */
void os_output_make_runnable(const output *out);
/* Closes a file that has been flushed, and puts it in place of any old one. */
bool os_output_commit(output *out);

/* Ends every output. Unless that was committed, any old file stays as it was. Harmless on one that
 * has ended or is zeroed. */
void output_discard(output *out);

#endif
