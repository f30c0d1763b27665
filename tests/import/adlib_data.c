#include "adlib_data.h"

#include "io/samples.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* For the modulator and the carrier in turn. The first never attacks, so it is silent. */
static const uint8_t SINE[16] = {0x21, 0x21, 0x3F, 0, 0, 0xF0, 0x0F, 0x0F, 0, 0};

double hertz_of(unsigned pitch, unsigned octave)
{
    return pitch * (double)CHIP_RATE / (1 << (20 - octave));
}

static void add(adlib_chunk *to, size_t value, size_t size)
{
    assert_true(to->size + size <= sizeof to->bytes);
    for (size_t i = 0; i < size; i++) to->bytes[to->size++] = (uint8_t)(value >> 8 * i);
}

static void add_command(adlib_chunk *to, unsigned address, unsigned value, unsigned ticks)
{
    add(to, address | value << 8 | ticks << 16, 4);
}

adlib_chunk tune_of(const adlib_note *notes, bool with_size)
{
    static const uint8_t registers[] = {0x21, 0x24, 0x41, 0x44, 0x61, 0x64, 0x81, 0x84};
    adlib_chunk tune = {.size = with_size ? 2 : 0};
    for (size_t i = 0; i < sizeof registers; i++) add_command(&tune, registers[i], SINE[i], 0);
    for (; notes->ticks; notes++) {
        const unsigned key = notes->pitch ? 0x20 : 0;
        add_command(&tune, 0xB1, 0, 0);
        add_command(&tune, 0xA1, notes->pitch & 0xFF, 0);
        add_command(&tune, 0xB1, key | notes->octave << 2 | notes->pitch >> 8, notes->ticks);
    }
    if (!with_size) return tune;
    tune.bytes[0] = (uint8_t)(tune.size - 2);
    tune.bytes[1] = (uint8_t)((tune.size - 2) >> 8);
    for (const char *tag = "A title"; *tag; tag++) add(&tune, (size_t)*tag, 1);
    return tune;
}

adlib_chunk effect_of(const adlib_note *notes)
{
    adlib_chunk effect = {0};
    size_t length = 0;
    for (const adlib_note *each = notes; each->ticks; each++) length += each->ticks;
    add(&effect, length, 4);
    add(&effect, 50, 2);
    for (size_t i = 0; i < sizeof SINE; i++) add(&effect, SINE[i], 1);
    add(&effect, notes->octave, 1);
    for (; notes->ticks; notes++) {
        for (unsigned tick = 0; tick < notes->ticks; tick++) add(&effect, notes->pitch, 1);
    }
    return effect;
}

static adlib_chunk chunk_of(unsigned chunk, size_t effects)
{
    const unsigned first_tune = 3 * (unsigned)effects;
    if (chunk < effects) return (adlib_chunk){{1, 0, 0, 0, 1, 0, 40, 0}, 8};
    if (chunk < 2 * effects)
        return effect_of((adlib_note[]){{100 + chunk - (unsigned)effects, 6, 7}, {0}});
    if (chunk < first_tune) return (adlib_chunk){"!ID!", chunk + 1 == first_tune ? 4 : 0};
    return tune_of((adlib_note[]){{580, 4, 100 + chunk - first_tune}, {0}}, true);
}

void put_wolf_audio(const char *ending, size_t effects, size_t tunes, size_t at,
                    const adlib_chunk *other)
{
    static uint8_t head[2048], data[1 << 15];
    const size_t chunks = 3 * effects + tunes;
    size_t size = 0;
    for (unsigned i = 0; i <= chunks; i++) {
        for (unsigned byte = 0; byte < 4; byte++) head[4 * i + byte] = (uint8_t)(size >> 8 * byte);
        if (i == chunks) break;
        const adlib_chunk chunk = other && i == at ? *other : chunk_of(i, effects);
        memcpy(data + size, chunk.bytes, chunk.size);
        size += chunk.size;
    }
    char name[32];
    snprintf(name, sizeof name, "AUDIOHED.%s", ending);
    memfs_put(name, head, 4 * (chunks + 1));
    snprintf(name, sizeof name, "AUDIOT.%s", ending);
    memfs_put(name, data, size);
}

int16_t *capture(const slat_track *track, size_t count)
{
    sample_source *source = slat_io_loop_track(track);
    int16_t *samples = calloc(count, sizeof *samples);
    if (!source || !samples) abort();
    assert_int_equal(source->rate, CHIP_RATE);
    for (size_t done = 0, block = 0; done < count; done += block) {
        float frames[2 * 300];
        block = count - done < 300 ? count - done : 300;
        source->read(source, frames, block);
        for (size_t i = 0; i < block; i++) samples[done + i] = (int16_t)(frames[2 * i] * 32768);
    }
    source->close(source);
    return samples;
}

/* Goertzel's recurrence. */
double amplitude_at(const int16_t *samples, size_t count, double hertz)
{
    const double twice_cosine = 2 * cos(2 * M_PI * hertz / CHIP_RATE);
    double last = 0, before = 0;
    for (size_t i = 0; i < count; i++) {
        const double window = 1 - cos(2 * M_PI * (double)i / (double)count);
        const double now = window * samples[i] + twice_cosine * last - before;
        before = last;
        last = now;
    }
    return 2 * sqrt(fabs(last * last + before * before - twice_cosine * last * before)) /
           (double)count;
}

void assert_tone(const int16_t *samples, size_t count, double hertz)
{
    int peak = 0;
    for (size_t i = 0; i < count; i++) peak = abs(samples[i]) > peak ? abs(samples[i]) : peak;
    assert_in_range(peak, hertz > 0 ? 8000 : 0, hertz > 0 ? 16000 : 40);
    if (hertz <= 0) return;
    const double amplitude = amplitude_at(samples, count, hertz);
    assert_true(amplitude > 0.9 * peak);
    assert_true(amplitude > amplitude_at(samples, count, hertz * 1.02));
    assert_true(amplitude > amplitude_at(samples, count, hertz / 1.02));
}
