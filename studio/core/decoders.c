/* Pictures, fonts and sounds, where there is no setjmp and no libsndfile. The linker sends the
 * loader's calls through the __wrap_ functions. */
#include "core.h"
#include "io/samples.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { KEPT_PICTURE_BYTES = 128 << 20, MEASURED_RATE = 48000 };

typedef struct {
    io_loader *loader;
    const io_file *file;
    io_image *image;
    const uint32_t *code_points;
    size_t count;
    slat_font *font;
} decoding;

/* Calls `decode` from within a JavaScript try, which is where longjmp lands. */
IMPORT("attempt") bool page_attempt(const decoding *job);
/* In samples at MEASURED_RATE, by the browser's decoder. 0: not yet known. Below 0: damaged. */
IMPORT("soundLength") int32_t page_sound_length(const char *path);

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */
bool __real_slat_io_decode_image(io_loader *loader, const io_file *file, io_image *image);
bool __real_slat_io_decode_font(io_loader *loader, const io_file *file, const uint32_t *code_points,
                                size_t count, slat_font *font);

EXPORT("decode") bool core_decode(const decoding *job)
{
    return job->image ? __real_slat_io_decode_image(job->loader, job->file, job->image)
                      : __real_slat_io_decode_font(job->loader, job->file, job->code_points,
                                                   job->count, job->font);
}

bool __wrap_slat_io_decode_font(io_loader *loader, const io_file *file, const uint32_t *code_points,
                                size_t count, slat_font *font)
{
    return page_attempt(&(decoding){loader, file, NULL, code_points, count, font}) ||
           io_fail(loader, io_in_file(file->path), "the font is damaged or cut short");
}

/* Each edit loads the level again, and most of that time would go to the same pictures. */
typedef struct picture {
    struct picture *next;
    size_t file_size;
    bool one_picture;
    io_image image;
    slat_colour pixels[]; /* The file's bytes follow them. */
} picture;

static picture *pictures;
static size_t picture_bytes;

void trim_decoded_pictures(void)
{
    if (picture_bytes < KEPT_PICTURE_BYTES) return;
    for (picture *each = pictures; each; each = pictures) {
        pictures = each->next;
        free(each);
    }
    picture_bytes = 0;
}

static size_t pixel_count(const io_image *image)
{
    return (size_t)image->width * image->height * (image->frames ? image->frames : 1);
}

static void keep_picture(const io_file *file, const io_image *image, bool one_picture)
{
    const size_t count = pixel_count(image);
    const size_t bytes = sizeof(picture) + count * sizeof(slat_colour) + file->size;
    picture *kept = malloc(bytes);
    if (!kept) return;
    *kept = (picture){pictures, file->size, one_picture, *image};
    kept->image.pixels = kept->pixels;
    memcpy(kept->pixels, image->pixels, count * sizeof(slat_colour));
    memcpy(kept->pixels + count, file->bytes, file->size);
    pictures = kept;
    picture_bytes += bytes;
}

bool __wrap_slat_io_decode_image(io_loader *loader, const io_file *file, io_image *image)
{
    const bool one_picture = image->one_picture;
    for (const picture *each = pictures; each; each = each->next) {
        if (each->file_size != file->size || each->one_picture != one_picture ||
            memcmp(each->pixels + pixel_count(&each->image), file->bytes, file->size) != 0)
            continue;
        const char *path = image->path;
        *image = each->image;
        image->path = path;
        return true;
    }
    if (!page_attempt(&(decoding){.loader = loader, .file = file, .image = image}))
        return io_fail(loader, io_in_file(file->path), "the picture is damaged or cut short");
    keep_picture(file, image, one_picture);
    return true;
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

/* The page's player decodes the file. It needs a length only to cut off a codec's padding. */
bool slat_io_check_track(io_loader *loader, const io_file *file, slat_track *track)
{
    const char *format = slat_io_sound_format(file);
    if (!format) return slat_io_refuse_sound(loader, file);
    const int32_t length = strcmp(format, "WAV") == 0 ? 0 : page_sound_length(file->path);
    if (length < 0)
        slat_io_warn(loader, io_in_file(file->path),
                     "this browser cannot play this %s, or the file is damaged", format);
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    *track = (slat_track){.file = bytes,
                          .file_size = (uint32_t)file->size,
                          .checksum = (uint32_t)crc32_z(0, bytes, file->size),
                          .sample_count = length > 0 ? (uint32_t)length : 0,
                          .rate = MEASURED_RATE};
    return true;
}

bool slat_io_decode_sound(io_loader *loader, const io_file *file, slat_sound *sound)
{
    slat_track track = {0};
    const bool known = slat_io_check_track(loader, file, &track);
    *sound = (slat_sound){.sample_count = track.sample_count,
                          .rate = track.rate,
                          .file = track.file,
                          .file_size = track.file_size};
    return known;
}

/* With no AdLib emulator, no level here has a tune to record. */
bool slat_io_record_track(const slat_track *track, slat_track *recording)
{
    (void)track;
    *recording = (slat_track){0};
    return false;
}
