/* AUDIOHED and AUDIOT: the AdLib's effects and music. */
#ifndef IO_WOLF3D_AUDIO_H
#define IO_WOLF3D_AUDIO_H

#include "io/wolf3d/bytes.h"

/* AUDIOT's chunks are each effect for the PC's speaker, each for the AdLib, an empty one for each,
 * and then the tunes. All zeros has none. */
typedef struct {
    wolf_bytes head, data;
    size_t effect_count, tune_count;
    size_t unlisted_bytes; /* After the last chunk. */
} wolf_audio;

/* Returns NULL, or what is wrong with the files. */
const char *slat_wolf_open_audio(wolf_bytes head, wolf_bytes data, wolf_audio *audio);

/* Each is empty if the set lacks it. */
wolf_bytes slat_wolf_effect_chunk(const wolf_audio *audio, int effect);
wolf_bytes slat_wolf_tune_chunk(const wolf_audio *audio, int tune);

#endif
