/* BMP and TGA, through stb_image, of which nothing else is compiled. */
#include "io/pictures/pictures.h"

#include <string.h>

#if __has_include(<stb_image.h>)

#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#endif
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_ASSERT(condition) ((void)0)
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

/* A run in a TGA takes two bytes for up to 128 pixels. */
enum { MOST_PIXELS_A_BYTE = 64, STB_BUFFER = 128 };

/* stb_image reads zeros past the end of a file, so that is noticed here. */
typedef struct {
    const io_file *file;
    size_t offset;
    bool is_cut;
} bitmap_source;

static int supply(void *user, char *bytes, int wanted)
{
    bitmap_source *source = user;
    const size_t left = source->file->size - source->offset;
    const size_t count = (size_t)wanted < left ? (size_t)wanted : left;
    source->is_cut = source->is_cut || (count < (size_t)wanted && (!count || wanted != STB_BUFFER));
    memcpy(bytes, source->file->bytes + source->offset, count);
    memset(bytes + count, 0, (size_t)wanted - count);
    source->offset += count;
    return (int)count;
}

static void skip(void *user, int count)
{
    bitmap_source *source = user;
    const size_t left = source->file->size - source->offset;
    source->offset += (size_t)count < left ? (size_t)count : left;
}

static int is_at_end(void *user)
{
    const bitmap_source *source = user;
    return source->offset == source->file->size;
}

bool slat_io_decode_bmp_or_tga(io_loader *loader, const io_file *file, io_image *image)
{
    static const stbi_io_callbacks CALLBACKS = {supply, skip, is_at_end};
    const char *format = strncmp(file->bytes, "BM", 2) ? "TGA" : "BMP";
    int width = 0, height = 0;
    if (!stbi_info_from_callbacks(&CALLBACKS, &(bitmap_source){.file = file}, &width, &height,
                                  NULL))
        return io_fail(
            loader, io_in_file(file->path),
            "this %s is damaged, or is compressed in a way that is not read; save it as a PNG",
            format);
    /* A BMP whose rows run downwards has a height below 0. */
    const uint32_t rows = height < 0 ? 0 - (uint32_t)height : (uint32_t)height;
    if (!slat_io_set_image_size(loader, image, (uint32_t)width, rows)) return false;
    const size_t count = (size_t)image->width * image->height;
    bitmap_source source = {.file = file, .is_cut = count / MOST_PIXELS_A_BYTE > file->size};
    stbi_uc *bytes = source.is_cut
                         ? NULL
                         : stbi_load_from_callbacks(&CALLBACKS, &source, &width, &height, NULL, 4);
    slat_colour *pixels =
        bytes && !source.is_cut ? slat_io_new_image(loader, image, image->width, rows) : NULL;
    if (pixels) memcpy(pixels, bytes, count * sizeof *pixels);
    if (pixels) slat_io_colours_from_bytes(pixels, count);
    stbi_image_free(bytes);
    return pixels ||
           slat_io_refuse_damaged(loader, file, format,
                                  source.is_cut ? "it is cut short" : stbi_failure_reason());
}

#else

bool slat_io_decode_bmp_or_tga(io_loader *loader, const io_file *file, io_image *image)
{
    (void)image;
    return io_fail(loader, io_in_file(file->path),
                   "BMP and TGA need stb_image.h, which this build lacked; save it as a PNG");
}

#endif
