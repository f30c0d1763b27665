/* id Software's AdLib sound effects: one instrument, and a pitch for each 140th of a second. */
#ifndef IO_ADLIB_EFFECTS_H
#define IO_ADLIB_EFFECTS_H

#include "io/loader.h"

enum { ADLIB_EFFECT_RATE = 140 };

typedef struct {
    const uint8_t *instrument, *pitches; /* A pitch of 0 is a rest. */
    uint32_t length;
    uint8_t octave;
    size_t sound; /* The index of the sound that it is to fill in. */
} adlib_effect;

/* Returns NULL, or what is wrong with it. The effect borrows the bytes. */
const char *slat_adlib_read_effect(const uint8_t *bytes, size_t size, adlib_effect *effect);

/* Each rings on until it has died away, for a quarter of a second at most: by then it is too
 * low to hear. It reorders `effects`. */
bool slat_adlib_synthesise(io_loader *loader, adlib_effect *effects, size_t count,
                           slat_sound *sounds);

#endif
