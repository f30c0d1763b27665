#include "io/adlib/effects.h"

#include "io/adlib/opl.h"

#include <stdlib.h>

/* A length of 32 bits and a priority of 16 come first. */
enum { INSTRUMENT_AT = 6, OCTAVE_AT = 22, PITCHES_AT = 23 };
/* In ticks. The games' longest has 306. */
enum { LONGEST = 30 * ADLIB_EFFECT_RATE, LONGEST_TAIL = ADLIB_EFFECT_RATE / 4, QUIET_TICKS = 3 };
enum { QUIET_LEVEL = 32 };
enum { PITCH_REGISTER = 0xA0, KEY_REGISTER = 0xB0, KEY_DOWN = 0x20 };

const char *slat_adlib_read_effect(const uint8_t *bytes, size_t size, adlib_effect *effect)
{
    if (size < PITCHES_AT) return "it is cut short";
    uint32_t length = 0;
    for (int i = 0; i < 4; i++) length |= (uint32_t)bytes[i] << 8 * i;
    if (length > size - PITCHES_AT) return "it is cut short";
    if (length > LONGEST) return "it would last over 30 seconds";
    *effect = (adlib_effect){.instrument = bytes + INSTRUMENT_AT,
                             .pitches = bytes + PITCHES_AT,
                             .length = length,
                             .octave = bytes[OCTAVE_AT] & 7};
    return NULL;
}

/* An effect on its own channel. */
typedef struct {
    const adlib_effect *effect;
    int16_t *samples; /* NULL once it is over. */
    size_t loud_until;
} voice;

static size_t samples_in(size_t ticks)
{
    return ticks * OPL_RATE / ADLIB_EFFECT_RATE;
}

static unsigned bank_of(size_t channel)
{
    return channel < OPL_BANK_CHANNELS ? 0 : 0x100;
}

/* Five settings, each for the modulator and then the carrier. The games ignore the rest. */
static void set_instrument(opl_chip *chip, size_t channel, const uint8_t *instrument)
{
    static const uint8_t registers[] = {0x20, 0x40, 0x60, 0x80, 0xE0};
    const unsigned in_bank = (unsigned)(channel % OPL_BANK_CHANNELS);
    const unsigned modulator = bank_of(channel) + in_bank / 3 * 8 + in_bank % 3;
    for (unsigned i = 0; i < 2 * sizeof registers; i++)
        slat_opl_write(chip, modulator + i % 2 * 3 + registers[i / 2], instrument[i]);
}

/* A rest clears the octave with the key, as in the games, so what rings on falls in pitch. */
static void set_pitch(opl_chip *chip, size_t channel, const adlib_effect *effect, size_t tick)
{
    const unsigned offset = bank_of(channel) + (unsigned)(channel % OPL_BANK_CHANNELS);
    const uint8_t pitch = tick < effect->length ? effect->pitches[tick] : 0;
    if (pitch) slat_opl_write(chip, PITCH_REGISTER + offset, pitch);
    slat_opl_write(chip, KEY_REGISTER + offset,
                   pitch ? (uint8_t)(KEY_DOWN | effect->octave << 2) : 0);
}

static void record_tick(opl_chip *chip, voice *voices, size_t count, size_t tick)
{
    for (size_t i = 0; i < count; i++) set_pitch(chip, i, voices[i].effect, tick);
    for (size_t at = samples_in(tick), end = samples_in(tick + 1); at < end; at++) {
        slat_opl_step(chip);
        for (size_t i = 0; i < count; i++) {
            if (!voices[i].samples) continue;
            voices[i].samples[at] = slat_opl_channel(chip, i);
            if (abs(voices[i].samples[at]) > QUIET_LEVEL) voices[i].loud_until = tick + 1;
        }
    }
}

static bool is_over(const voice *one, size_t ticks)
{
    const size_t length = one->effect->length;
    return ticks >= length + LONGEST_TAIL ||
           (ticks >= length && ticks >= one->loud_until + QUIET_TICKS);
}

/* Its last ticks fade, in case it was still ringing. */
static bool finish(io_loader *loader, voice *one, size_t ticks, slat_sound *sounds)
{
    const size_t count = samples_in(ticks), fade = samples_in(QUIET_TICKS);
    for (size_t left = 0; left < fade; left++) {
        int16_t *sample = &one->samples[count - 1 - left];
        *sample = (int16_t)(*sample * (int)left / (int)fade);
    }
    const int16_t *samples = slat_io_resize(loader, one->samples, count * sizeof *samples);
    one->samples = NULL;
    sounds[one->effect->sound] =
        (slat_sound){.samples = samples, .sample_count = (uint32_t)count, .rate = OPL_RATE};
    return samples != NULL;
}

static bool record_together(io_loader *loader, opl_chip *chip, const adlib_effect *effects,
                            size_t count, slat_sound *sounds)
{
    voice voices[OPL_CHANNELS];
    slat_opl_reset(chip);
    for (size_t i = 0; i < count; i++) {
        const size_t room = samples_in(effects[i].length + LONGEST_TAIL);
        voices[i] = (voice){&effects[i], .samples = slat_io_keep(loader, room, sizeof(int16_t))};
        if (!voices[i].samples) return false;
        set_instrument(chip, i, effects[i].instrument);
    }
    for (size_t tick = 0, left = count; left > 0; tick++) {
        record_tick(chip, voices, count, tick);
        for (voice *each = voices; each < voices + count; each++) {
            if (!each->samples || !is_over(each, tick + 1)) continue;
            if (!finish(loader, each, tick + 1, sounds)) return false;
            left--;
        }
    }
    return true;
}

static int longest_first(const void *one, const void *other)
{
    return (int)((const adlib_effect *)other)->length - (int)((const adlib_effect *)one)->length;
}

/* The emulator takes as long over one channel as over all of them. So each channel gets an effect,
 * and those of like length go together. */
bool slat_adlib_synthesise(io_loader *loader, adlib_effect *effects, size_t count,
                           slat_sound *sounds)
{
    if (count == 0) return true;
    opl_chip *chip = slat_io_scratch(loader, 1, slat_opl_bytes());
    if (!chip) return false;
    qsort(effects, count, sizeof *effects, longest_first);
    for (size_t done = 0; done < count; done += OPL_CHANNELS) {
        const size_t batch = count - done < OPL_CHANNELS ? count - done : OPL_CHANNELS;
        if (!record_together(loader, chip, effects + done, batch, sounds)) return false;
    }
    return true;
}
