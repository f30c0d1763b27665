#include "export/favicon.h"

#include <png.h>
#include <stdlib.h>

static png_bytep rgba_rows(const slat_texture *icon)
{
    png_bytep rows = malloc((size_t)4 * icon->width * icon->height);
    png_bytep next = rows;
    for (size_t y = 0; rows && y < icon->height; y++) {
        for (size_t x = 0; x < icon->width; x++) {
            const slat_colour texel = icon->texels[x * icon->height + y];
            for (int shift = 16; shift >= 0; shift -= 8) *next++ = (png_byte)(texel >> shift);
            *next++ = (png_byte)(texel >> 24);
        }
    }
    return rows;
}

void *png_of_rows(const void *rows, uint32_t width, uint32_t height, size_t *size)
{
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};
    png_alloc_size_t room = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *file = malloc(room);
    const bool done = file && png_image_write_to_memory(&image, file, &room, 0, rows, 0, NULL);
    *size = room;
    if (done) return file;
    free(file);
    return NULL;
}

void *favicon_encode(const slat_texture *icon, size_t *size)
{
    png_bytep rows = rgba_rows(icon);
    void *file = rows ? png_of_rows(rows, icon->width, icon->height, size) : NULL;
    free(rows);
    return file;
}
