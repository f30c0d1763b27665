#ifndef EXPORT_FAVICON_H
#define EXPORT_FAVICON_H

#include "slat/level.h"

/* A texture's first picture as a PNG, for the caller to free. NULL if memory runs out. */
void *favicon_encode(const slat_texture *icon, size_t *size);
/* The same of rows of red, green, blue and alpha. */
void *png_of_rows(const void *rows, uint32_t width, uint32_t height, size_t *size);

#endif
