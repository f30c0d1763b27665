#include "io/pictures/pictures.h"

#include <png.h>
#include <string.h>

typedef struct {
    io_loader *loader;
    const io_file *file;
    size_t offset;
} png_source;

static void on_error(png_structp png, png_const_charp cause)
{
    const png_source *source = png_get_error_ptr(png);
    slat_io_refuse_damaged(source->loader, source->file, "PNG", cause);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp cause)
{
    (void)png;
    (void)cause;
}

static png_voidp allocate(png_structp png, png_alloc_size_t bytes)
{
    return slat_io_resize(png_get_mem_ptr(png), NULL, bytes);
}

static void release(png_structp png, png_voidp block)
{
    slat_io_release(png_get_mem_ptr(png), block);
}

static void supply(png_structp png, png_bytep bytes, size_t count)
{
    png_source *source = png_get_io_ptr(png);
    if (count > source->file->size - source->offset) png_error(png, "it is cut short");
    memcpy(bytes, source->file->bytes + source->offset, count);
    source->offset += count;
}

/* Samples are taken as they are stored: no gamma or colour profile is applied. */
static bool read_pixels(png_source *source, png_structp png, png_infop info, io_image *image)
{
    png_set_read_fn(png, source, supply);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    const uint32_t width = png_get_image_width(png, info);
    const uint32_t height = png_get_image_height(png, info);
    if (!slat_io_set_image_size(source->loader, image, width, height)) return false;

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    slat_colour *pixels = slat_io_new_image(source->loader, image, width, height);
    if (!pixels) return false;
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < height; y++)
            png_read_row(png, (png_bytep)(pixels + y * width), NULL);
    png_read_end(png, NULL);
    slat_io_colours_from_bytes(pixels, (size_t)width * height);
    return true;
}

static bool read_guarded(png_source *source, png_structp png, png_infop info, io_image *image)
{
    if (setjmp(png_jmpbuf(png))) return false;
    return read_pixels(source, png, info, image);
}

bool slat_io_decode_png(io_loader *loader, const io_file *file, io_image *image)
{
    png_source source = {.loader = loader, .file = file};
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &source, on_error, on_warning,
                                               loader, allocate, release);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    const bool read = info && read_guarded(&source, png, info, image);
    png_destroy_read_struct(&png, &info, NULL);
    return read || io_fail(loader, io_in_file(file->path), "libpng cannot read it");
}
