/* Endless sound, for a mixer to draw on. */
#ifndef IO_SAMPLES_H
#define IO_SAMPLES_H

#include "slat/level.h"

typedef struct sample_source sample_source;
struct sample_source {
    uint32_t rate;
    /* Fills in that many frames, each a left and a right from -1 to 1. */
    void (*read)(sample_source *source, float *frames, size_t count);
    void (*close)(sample_source *source);
};

/* Each loops a copy of its own, so it may outlive the level. NULL if it cannot be played. */
sample_source *slat_io_loop_track(const slat_track *track);
sample_source *slat_io_loop_sound(const slat_sound *sound);

/* vorbis.c: once through a track that gives its length, as mono Ogg Vorbis. The recording's file
 * goes to free(), even if this fails. */
bool slat_io_record_track(const slat_track *track, slat_track *recording);

#endif
