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

/* Ogg's is not zlib's: it takes the highest bit first, and inverts nothing. */
static uint32_t page_checksum(const uint8_t *page, size_t size)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++) {
        sum ^= (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++) sum = sum << 1 ^ (sum >> 31 ? 0x04C11DB7U : 0);
    }
    return sum;
}

static void put_u32(uint8_t *at, uint32_t value)
{
    for (int i = 0; i < 4; i++) at[i] = (uint8_t)(value >> 8 * i);
}

/* libsndfile takes the stream's serial number from the clock, so no two exports would be alike.
 * RFC 3533 has a page's layout. */
static void set_serial_number(const growing_file *file, uint32_t number)
{
    enum { SERIAL_AT = 14, CHECKSUM_AT = 22, SEGMENTS_AT = 26, HEAD_BYTES = 27 };
    for (size_t at = 0, size = 0; at < file->size; at += size) {
        uint8_t *page = file->bytes + at;
        size = HEAD_BYTES + (size_t)page[SEGMENTS_AT];
        for (size_t i = 0; i < page[SEGMENTS_AT]; i++) size += page[HEAD_BYTES + i];
        put_u32(page + SERIAL_AT, number);
        put_u32(page + CHECKSUM_AT, 0);
        put_u32(page + CHECKSUM_AT, page_checksum(page, size));
    }
}

bool slat_io_record_track(const slat_track *track, slat_track *recording)
{
    *recording = (slat_track){0};
    sample_source *source = slat_io_loop_track(track);
    if (!source) return false;
    const uint32_t length = (uint32_t)((uint64_t)track->sample_count * source->rate / track->rate);
    growing_file file = {0};
    const bool done = encode(source, length, &file);
    if (done) set_serial_number(&file, track->checksum);
    *recording = (slat_track){.file = file.bytes,
                              .file_size = (uint32_t)file.size,
                              .checksum = (uint32_t)crc32_z(0, file.bytes, file.size),
                              .sample_count = length,
                              .rate = source->rate};
    source->close(source);
    return done;
}
