#include "io/samples.h"

#include "io/adlib/imf.h"
#include "io/sound.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_SAMPLES = 4096 };

typedef struct {
    sample_source source;
    io_decoder decoder;
    size_t size;
    char bytes[];
} track_loop;

/* Opening again is exact in every format, and seeking is not. */
static bool rewind_track(track_loop *loop)
{
    if (loop->decoder.handle) sf_close(loop->decoder.handle);
    return slat_io_open_decoder(&loop->decoder,
                                &(io_file){.bytes = loop->bytes, .size = loop->size});
}

/* More channels than two are mixed into one, as formats do not agree on their order. */
static void to_stereo(const float *levels, int channels, float *frame)
{
    float sum = 0;
    for (int i = 0; i < channels; i++) sum += levels[i];
    for (int ear = 0; ear < 2; ear++) {
        const float level = channels == 2 ? levels[ear] : sum / (float)channels;
        /* A file of floats may hold anything, even what is no number. */
        frame[ear] = level > 1 ? 1 : level >= -1 ? level : level < -1 ? -1 : 0;
    }
}

static size_t decode_block(const track_loop *loop, float *frames, size_t wanted)
{
    if (!loop->decoder.handle) return 0;
    const size_t channels = (size_t)loop->decoder.info.channels;
    if (wanted > BLOCK_SAMPLES / channels) wanted = BLOCK_SAMPLES / channels;
    float levels[BLOCK_SAMPLES];
    const sf_count_t count = sf_readf_float(loop->decoder.handle, levels, (sf_count_t)wanted);
    if (count <= 0) return 0;
    for (size_t i = 0; i < (size_t)count; i++)
        to_stereo(levels + i * channels, (int)channels, frames + 2 * i);
    return (size_t)count;
}

static void read_track(sample_source *source, float *frames, size_t count)
{
    track_loop *loop = (track_loop *)source;
    while (count) {
        size_t done = decode_block(loop, frames, count);
        if (!done && rewind_track(loop)) done = decode_block(loop, frames, count);
        if (!done) break;
        frames += 2 * done;
        count -= done;
    }
    memset(frames, 0, 2 * count * sizeof *frames);
}

static void close_track(sample_source *source)
{
    track_loop *loop = (track_loop *)source;
    if (loop->decoder.handle) sf_close(loop->decoder.handle);
    free(loop);
}

sample_source *slat_io_loop_track(const slat_track *track)
{
    if (imf_is_track(track)) return slat_imf_loop(track);
    track_loop *loop = track->file_size ? malloc(sizeof *loop + track->file_size) : NULL;
    if (!loop) return NULL;
    *loop = (track_loop){.source = {.read = read_track, .close = close_track},
                         .size = track->file_size};
    memcpy(loop->bytes, track->file, loop->size);
    if (!rewind_track(loop)) {
        free(loop);
        return NULL;
    }
    loop->source.rate = (uint32_t)loop->decoder.info.samplerate;
    return &loop->source;
}

typedef struct {
    sample_source source;
    uint32_t next, count;
    int16_t samples[];
} sound_loop;

static void read_sound(sample_source *source, float *frames, size_t count)
{
    sound_loop *loop = (sound_loop *)source;
    for (size_t i = 0; i < count; i++) {
        frames[2 * i] = frames[2 * i + 1] = (float)loop->samples[loop->next] / 32768;
        loop->next = (loop->next + 1) % loop->count;
    }
}

static void close_sound(sample_source *source)
{
    free(source);
}

sample_source *slat_io_loop_sound(const slat_sound *sound)
{
    const size_t bytes = sound->sample_count * sizeof *sound->samples;
    sound_loop *loop = bytes ? malloc(sizeof *loop + bytes) : NULL;
    if (!loop) return NULL;
    *loop = (sound_loop){{sound->rate, read_sound, close_sound}, .count = sound->sample_count};
    memcpy(loop->samples, sound->samples, bytes);
    return &loop->source;
}
