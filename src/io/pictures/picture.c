/* Which format a picture is in, and what the decoders share. */
#include "io/pictures/pictures.h"

#include <string.h>

static bool starts_with(const io_file *file, const char *bytes)
{
    return file->size >= strlen(bytes) && !memcmp(file->bytes, bytes, strlen(bytes));
}

/* Its first line is a comment, which is spaced in several ways and sometimes left out. */
static bool is_xpm(const io_file *file)
{
    const char *text = file->bytes + strspn(file->bytes, "\xEF\xBB\xBF \t\r\n");
    const bool says_so =
        !strncmp(text, "/*", 2) && !strncmp(text + 2 + strspn(text + 2, " "), "XPM", 3);
    return says_so || slat_io_ends_with(file->path, ".xpm");
}

/* By its bytes, as a picture often has the wrong ending. A TGA has no mark. */
static picture_decoder *decoder_of(const io_file *file)
{
    if (starts_with(file, "\x89PNG\r\n\x1A\n")) return slat_io_decode_png;
    if (starts_with(file, "\xFF\xD8\xFF")) return slat_io_decode_jpeg;
    if (starts_with(file, "GIF87a") || starts_with(file, "GIF89a")) return slat_io_decode_gif;
    const bool is_bmp = starts_with(file, "BM") && memchr(file->bytes, 0, file->size);
    if (is_bmp || slat_io_ends_with(file->path, ".tga")) return slat_io_decode_bmp_or_tga;
    return is_xpm(file) ? slat_io_decode_xpm : NULL;
}

bool slat_io_is_image(const io_file *file)
{
    return decoder_of(file) != NULL;
}

bool slat_io_names_image(const char *path)
{
    static const char *const ENDINGS[] = {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga", ".xpm"};
    for (size_t i = 0; i < IO_COUNT(ENDINGS); i++)
        if (slat_io_ends_with(path, ENDINGS[i])) return true;
    return false;
}

bool slat_io_decode_image(io_loader *loader, const io_file *file, io_image *image)
{
    picture_decoder *decode = decoder_of(file);
    return decode ? decode(loader, file, image)
                  : io_fail(loader, io_in_file(file->path),
                            "this is not a PNG, JPEG, GIF, BMP, TGA or XPM; save the image as one");
}

bool slat_io_set_image_size(io_loader *loader, io_image *image, uint32_t width, uint32_t height)
{
    const uint32_t longest = image->one_picture ? SLAT_MAX_TEXTURE_SIDE : IO_MAX_IMAGE_SIDE;
    if (!width || !height) return io_fail(loader, io_in_file(image->path), "the image is empty");
    if (width > longest || height > longest || width * height > IO_MAX_IMAGE_PIXELS)
        return io_fail(loader, io_in_file(image->path),
                       "the image is %ux%u; the limit is %d pixels a side for a picture, and for a "
                       "sheet %d a side and %d in all",
                       width, height, SLAT_MAX_TEXTURE_SIDE, IO_MAX_IMAGE_SIDE,
                       IO_MAX_IMAGE_PIXELS);
    image->width = width;
    image->height = height;
    return true;
}

slat_colour *slat_io_new_image(io_loader *loader, io_image *image, uint32_t width, uint32_t height)
{
    if (!slat_io_set_image_size(loader, image, width, height)) return NULL;
    slat_colour *pixels = slat_io_resize(loader, NULL, (size_t)width * height * sizeof *pixels);
    image->pixels = pixels;
    return pixels;
}

void slat_io_colours_from_bytes(slat_colour *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const uint8_t *rgba = (const uint8_t *)&pixels[i];
        pixels[i] =
            (uint32_t)rgba[3] << 24 | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
    }
}

bool slat_io_refuse_damaged(io_loader *loader, const io_file *file, const char *format,
                            const char *cause)
{
    return io_fail(loader, io_in_file(file->path), "this %s is damaged (%s); save it again", format,
                   cause);
}
