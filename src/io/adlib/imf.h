/* id Software's music format: commands of a register, its value, and 16 bits of ticks to wait.
 * A function that returns text returns NULL, or what is wrong with the tune. */
#ifndef IO_ADLIB_IMF_H
#define IO_ADLIB_IMF_H

#include "io/loader.h"
#include "io/samples.h"

/* Ticks a second, which no file states. By custom, one that ends in .wlf has Wolfenstein's. */
enum { IMF_USUAL_RATE = 560, IMF_WOLFENSTEIN_RATE = 700, IMF_COMMAND_BYTES = 4 };

typedef struct {
    const uint8_t *commands;
    size_t count;
    uint32_t rate, ticks;
} imf_tune;

/* Type 1, which opens with the size of its commands. The tune borrows the bytes. */
const char *slat_imf_read_sized(const uint8_t *bytes, size_t size, uint32_t rate, imf_tune *tune);

/* The track has a copy of the tune. */
bool slat_imf_make_track(io_loader *loader, const imf_tune *tune, slat_track *track);

/* Whether it is named as an IMF, and is no other kind of sound. */
bool slat_imf_is_file(const io_file *file);
/* Either type. A track that cannot be played is left empty, with a warning. */
bool slat_imf_read_file(io_loader *loader, const io_file *file, slat_track *track);

static inline bool imf_is_track(const slat_track *track)
{
    return track->file_size >= IMF_COMMAND_BYTES && track->file[0] == 0;
}

/* player.c: as slat_io_loop_track. */
sample_source *slat_imf_loop(const slat_track *track);

#endif
