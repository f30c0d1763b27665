/* The distances that a learner's raycaster printed, one for each column. */
#ifndef CLI_COMPARE_DISTANCES_H
#define CLI_COMPARE_DISTANCES_H

#include "io/files.h"
#include "slat/render.h"

enum { MAX_DISTANCES_BYTES = 4 << 20, MIN_DISTANCES = 2, MAX_DECIMALS = 6 };

typedef struct {
    double values[SLAT_MAX_FRAME_SIDE]; /* INFINITY is no hit. NAN is kept, to be judged wrong. */
    int32_t count;
    int decimals; /* The most that any was printed with, up to MAX_DECIMALS. */
} distances;

/* "-" is standard input. On a mistake it says what, and returns false. */
bool distances_read(distances *found, const char *path);

/* The same from memory. The error and any warnings are left in the loader. */
bool distances_parse(distances *found, io_loader *loader, const char *bytes, size_t size);

#endif
