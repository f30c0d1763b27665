/* Compares text where there is no libc. */
#ifndef LEVEL_SAME_TEXT_H
#define LEVEL_SAME_TEXT_H

#include <stdbool.h>

static inline bool is_same_text(const char *one, const char *other)
{
    for (; *one && *one == *other; one++) other++;
    return *one == *other;
}

#endif
