/* Pictures and sounds. Each file is decoded once in a load. */
#ifndef IO_ART_H
#define IO_ART_H

#include "io/files.h"
#include "slat/level.h"

/* A sheet may be larger than a texture, up to these. */
#define IO_MAX_IMAGE_SIDE 16384
#define IO_MAX_IMAGE_PIXELS (32 << 20)

typedef struct {
    const char *path;
    bool one_picture; /* It is no sheet, so the lower limit holds. */
    uint32_t width, height;
    uint16_t frames, frame_ticks; /* An animation has that many of that size, one after another. */
    const slat_colour *pixels;    /* Row by row, in scratch. NULL: the file is missing. */
} io_image;

/* A damaged one is an error, but a missing one is a warning: use a placeholder. */
const io_image *slat_io_image(io_loader *loader, const char *path, io_place from);

/* A texture of that size, frames and views, for the caller to fill through `texels`. */
slat_texture *slat_io_new_texture(io_loader *loader, slat_texture shape, slat_colour **texels);
/* A file as a texture, with the frames, views and frame_ticks of `shape`; or the placeholder. */
const slat_texture *slat_io_sheet(io_loader *loader, const char *path, slat_texture shape,
                                  io_place from);
/* The same, where a row of the sheet holds so many pictures. 0: the usual layout. */
const slat_texture *slat_io_sheet_of_columns(io_loader *loader, const char *path,
                                             slat_texture shape, uint16_t columns, io_place from);
/* By a name such as "door". */
const slat_texture *slat_io_built_in_art(io_loader *loader, const char *name);
/* One texture for each colour, so that tiles of one colour compare equal. */
const slat_texture *slat_io_flat(io_loader *loader, slat_colour colour);
/* fireball.c: what an explosion looks like unless it says otherwise. */
const slat_texture *slat_io_fireball(io_loader *loader);
/* Stands for missing art. It needs no memory. */
const slat_texture *slat_io_placeholder(void);
/* A copy whose alpha is times `opacity`. */
const slat_texture *slat_io_faded(io_loader *loader, const slat_texture *texture,
                                  slat_fixed opacity);

typedef struct {
    bool holes;
    bool partial;      /* Some texel is neither clear nor opaque. */
    bool mostly_faint; /* Of what could be seen if it were blended, over four fifths is hole. */
} io_alpha;

/* `texture` may be NULL. */
io_alpha slat_io_alpha_of(io_loader *loader, const slat_texture *texture);
bool slat_io_has_holes(io_loader *loader, const slat_texture *texture);
/* Of its first picture. */
slat_colour slat_io_mean_colour(const slat_texture *texture);

/* pictures/: PNG, JPEG, GIF, BMP, TGA or XPM. The first goes by a file's bytes, the next by its
 * name. */
bool slat_io_is_image(const io_file *file);
bool slat_io_names_image(const char *path);
bool slat_io_decode_image(io_loader *loader, const io_file *file, io_image *image);
/* sound_format.c: "WAV", "Ogg", "FLAC" or "MP3"; or NULL, for which the next is the error. */
const char *slat_io_sound_format(const io_file *file);
bool slat_io_refuse_sound(io_loader *loader, const io_file *file);
/* Any of those. Channels are mixed into one. */
bool slat_io_decode_sound(io_loader *loader, const io_file *file, slat_sound *sound);
/* The same formats. It tries both ends of the file, whose bytes the track then borrows. */
bool slat_io_check_track(io_loader *loader, const io_file *file, slat_track *track);

#endif
