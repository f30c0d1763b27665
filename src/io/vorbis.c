/* Records a track, by libsndfile. */
#include "io/samples.h"

#include <sndfile.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { BLOCK_FRAMES = 2048 };

/* Ogg is written straight through, so the place in it is always its end. */
typedef struct {
    uint8_t *bytes;
    size_t size, room;
    bool failed;
} growing_file;

static sf_count_t file_size(void *user)
{
    return (sf_count_t)((const growing_file *)user)->size;
}

static sf_count_t file_seek(sf_count_t offset, int whence, void *user)
{
    (void)offset, (void)whence;
    return file_size(user);
}

static sf_count_t file_write(const void *bytes, sf_count_t count, void *user)
{
    growing_file *file = user;
    const size_t size = file->size + (size_t)count;
    if (size > file->room) {
        uint8_t *grown = realloc(file->bytes, 2 * size);
        file->failed |= !grown;
        if (!grown) return 0;
        file->bytes = grown;
        file->room = 2 * size;
    }
    if (count > 0) memcpy(file->bytes + file->size, bytes, (size_t)count);
    file->size = size;
    return count;
}

static bool encode(sample_source *source, size_t length, growing_file *file)
{
    SF_VIRTUAL_IO callbacks = {
        .get_filelen = file_size, .seek = file_seek, .write = file_write, .tell = file_size};
    SF_INFO info = {
        .samplerate = (int)source->rate, .channels = 1, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *encoder = sf_open_virtual(&callbacks, SFM_WRITE, &info, file);
    if (!encoder) return false;
    for (size_t count = 0; length > 0; length -= count) {
        float levels[2 * BLOCK_FRAMES];
        count = length < BLOCK_FRAMES ? length : BLOCK_FRAMES;
        source->read(source, levels, count);
        for (size_t i = 0; i < count; i++) levels[i] = (levels[2 * i] + levels[2 * i + 1]) / 2;
        file->failed |= sf_writef_float(encoder, levels, (sf_count_t)count) != (sf_count_t)count;
    }
    return sf_close(encoder) == 0 && !file->failed;
}

bool slat_io_record_track(const slat_track *track, slat_track *recording)
{
    *recording = (slat_track){0};
    sample_source *source = slat_io_loop_track(track);
    if (!source) return false;
    const uint32_t length = (uint32_t)((uint64_t)track->sample_count * source->rate / track->rate);
    growing_file file = {0};
    const bool done = encode(source, length, &file);
    *recording = (slat_track){.file = file.bytes,
                              .file_size = (uint32_t)file.size,
                              .checksum = (uint32_t)crc32_z(0, file.bytes, file.size),
                              .sample_count = length,
                              .rate = source->rate};
    source->close(source);
    return done;
}
