/* Writes AdLib tunes and effects, and measures what is heard of them. */
#ifndef TESTS_IMPORT_ADLIB_DATA_H
#define TESTS_IMPORT_ADLIB_DATA_H

#include "wolf_set.h"

/* The chip's clock of 3,579,545 Hz, over 72. */
enum { CHIP_RATE = 49716 };

typedef struct {
    uint8_t bytes[1024];
    size_t size;
} adlib_chunk;

/* A pitch of 0 is a rest, and 0 ticks end a list. */
typedef struct {
    unsigned pitch, octave, ticks;
} adlib_note;

/* As the chip's manual gives it. */
double hertz_of(unsigned pitch, unsigned octave);

/* Each is a plain sine that starts and stops at once. An effect has the first note's octave. */
adlib_chunk tune_of(const adlib_note *notes, bool with_size);
adlib_chunk effect_of(const adlib_note *notes);

/* Adds AUDIOHED and AUDIOT to the memfs. Effect i has pitch 100 + i in octave 6 for 7 ticks, and
 * tune i lasts 100 + i ticks. If `other` is not NULL, it is chunk number `at`. */
void put_wolf_audio(const char *ending, size_t effects, size_t tunes, size_t at,
                    const adlib_chunk *other);

/* That many samples of a looping track's left channel, which go to free(). */
int16_t *capture(const slat_track *track, size_t count);
/* The amplitude of one frequency, through a Hann window. */
double amplitude_at(const int16_t *samples, size_t count, double hertz);
/* Fails unless they are a tone of that frequency, and of none 2% off; for 0, silence. */
void assert_tone(const int16_t *samples, size_t count, double hertz);

#endif
