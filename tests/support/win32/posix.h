/* The little of POSIX that the tests use and Windows lacks. Every test there includes it first. */
#ifndef TESTS_SUPPORT_WIN32_POSIX_H
#define TESTS_SUPPORT_WIN32_POSIX_H

#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define mkdir(path, mode) mkdir(path)
#define stpcpy(to, text) (strchr(strcpy(to, text), 0))
#define setenv(name, value, overwrite) _putenv_s(name, value)

/* One at a time, and its text comes only as it is closed. */
FILE *open_memstream(char **text, size_t *size);
int close_any_stream(FILE *stream);
#define fclose(stream) close_any_stream(stream)

#endif
