#include "io/pictures/pictures.h"

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

/* Each is a pass over the whole picture, and can take a few bytes to ask for. Encoders make ten. */
enum { MAX_SCANS = 100 };

typedef struct {
    struct jpeg_decompress_struct decoder; /* First, so that a callback finds the rest. */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    io_loader *loader;
    const io_file *file;
} jpeg_reader;

static void give_up(j_common_ptr common, const char *cause)
{
    jpeg_reader *reader = (jpeg_reader *)common;
    slat_io_refuse_damaged(reader->loader, reader->file, "JPEG", cause);
    longjmp(reader->escape, 1);
}

static void on_error(j_common_ptr common)
{
    char cause[JMSG_LENGTH_MAX];
    common->err->format_message(common, cause);
    give_up(common, cause);
}

/* libjpeg would fill what is missing with grey. */
static void on_message(j_common_ptr common, int level)
{
    const int code = common->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER))
        give_up(common, "it is cut short");
}

static void on_progress(j_common_ptr common)
{
    if (((j_decompress_ptr)common)->input_scan_number > MAX_SCANS)
        give_up(common, "it has too many scans");
}

static bool read_pixels(jpeg_reader *reader, io_image *image)
{
    j_decompress_ptr decoder = &reader->decoder;
    jpeg_create_decompress(decoder);
    decoder->progress = &reader->progress;
    jpeg_mem_src(decoder, (const unsigned char *)reader->file->bytes,
                 (unsigned long)reader->file->size);
    jpeg_read_header(decoder, TRUE);
    if (decoder->num_components == 4)
        return io_fail(reader->loader, io_in_file(image->path),
                       "this JPEG is in CMYK; save it in RGB");
    slat_colour *pixels =
        slat_io_new_image(reader->loader, image, decoder->image_width, decoder->image_height);
    if (!pixels) return false;
    decoder->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(decoder);
    for (size_t y = 0; y < image->height; y++)
        jpeg_read_scanlines(decoder, &(JSAMPROW){(JSAMPROW)(pixels + y * image->width)}, 1);
    slat_io_colours_from_bytes(pixels, (size_t)image->width * image->height);
    return true;
}

static bool read_guarded(jpeg_reader *reader, io_image *image)
{
    if (setjmp(reader->escape)) return false;
    return read_pixels(reader, image);
}

bool slat_io_decode_jpeg(io_loader *loader, const io_file *file, io_image *image)
{
    jpeg_reader reader = {.progress.progress_monitor = on_progress, .loader = loader, .file = file};
    reader.decoder.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_message;
    const bool read = read_guarded(&reader, image);
    jpeg_destroy_decompress(&reader.decoder);
    return read;
}
