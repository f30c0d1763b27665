/* For patterns with wildcards in their last name alone. */
#ifndef TESTS_SUPPORT_WIN32_GLOB_H
#define TESTS_SUPPORT_WIN32_GLOB_H

#include <stddef.h>

enum { GLOB_APPEND = 1 };

typedef struct {
    size_t gl_pathc;
    char *gl_pathv[1024];
} glob_t;

int glob(const char *pattern, int flags, void *on_error, glob_t *found);
void globfree(glob_t *found);

#endif
