/* A picture's colours as a palette and a byte for each texel. */
#ifndef EXPORT_PALETTE_H
#define EXPORT_PALETTE_H

#include "slat/base.h"

enum { PALETTE_SIZE = 256 };

typedef struct {
    slat_colour colours[PALETTE_SIZE];
    uint32_t count;
    bool exact; /* Otherwise there were too many colours. A hole still stays a hole. */
} palette;

/* Fills in both, for 1 or more texels. False if there is no memory. */
bool palette_make(palette *made, uint8_t *indices, const slat_colour *texels, size_t count);

#endif
