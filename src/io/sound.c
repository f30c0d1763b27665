/* Sound files, decoded by libsndfile. */
#include "io/sound.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

enum { MAX_RATE = 384000, BLOCK_SAMPLES = 4096 };
/* SF_FORMAT_MPEG, which headers before libsndfile 1.1 lack. */
enum { FORMAT_MP3 = 0x230000 };

static sf_count_t stream_size(void *user)
{
    const io_sound_stream *stream = user;
    return (sf_count_t)(stream->head_size + stream->body_size);
}

static sf_count_t stream_tell(void *user)
{
    return ((const io_sound_stream *)user)->offset;
}

static sf_count_t stream_seek(sf_count_t offset, int whence, void *user)
{
    io_sound_stream *stream = user;
    const sf_count_t origin = whence == SEEK_SET   ? 0
                              : whence == SEEK_CUR ? stream->offset
                                                   : stream_size(user);
    if (offset < -origin || offset > INT64_MAX - origin) return -1;
    return stream->offset = origin + offset;
}

static sf_count_t stream_read(void *to, sf_count_t wanted, void *user)
{
    io_sound_stream *stream = user;
    const sf_count_t left = stream_size(user) - stream->offset;
    if (left <= 0 || wanted <= 0) return 0;
    const size_t count = (size_t)(wanted < left ? wanted : left);
    size_t at = (size_t)stream->offset, done = 0;
    while (done < count && at < stream->head_size) ((uint8_t *)to)[done++] = stream->head[at++];
    if (done < count)
        memcpy((uint8_t *)to + done, stream->body + (at - stream->head_size), count - done);
    stream->offset += (sf_count_t)count;
    return (sf_count_t)count;
}

static bool refuse(io_loader *loader, const io_file *file, const char *format)
{
    SF_FORMAT_INFO mp3 = {.format = FORMAT_MP3};
    if (!strcmp(format, "MP3") && sf_command(NULL, SFC_GET_FORMAT_INFO, &mp3, sizeof mp3) != 0)
        return io_fail(loader, io_in_file(file->path),
                       "MP3 needs libsndfile 1.1 or later, built to read it, and this is %s; save "
                       "the sound as Ogg, FLAC or WAV",
                       sf_version_string());
    return io_fail(loader, io_in_file(file->path),
                   "this kind of %s is not read, or the file is damaged or cut short; save it "
                   "again, as 16-bit WAV if need be",
                   format);
}

/* Whole samples lose their low bits, so they round down. Floats round towards zero. */
static int32_t to_16_bits(double level, bool is_float)
{
    if (level >= 1) return INT16_MAX;
    if (!(level > -1)) return INT16_MIN;
    const double scaled = level * 32768;
    const int32_t whole = (int32_t)scaled;
    return whole - (!is_float && whole > scaled);
}

static void mix_down(const SF_INFO *info, const double *levels, size_t frames, int16_t *samples)
{
    const int coding = info->format & SF_FORMAT_SUBMASK;
    const bool is_float = coding == SF_FORMAT_FLOAT || coding == SF_FORMAT_DOUBLE;
    for (size_t i = 0; i < frames; i++) {
        int32_t sum = 0;
        for (int channel = 0; channel < info->channels; channel++)
            sum += to_16_bits(*levels++, is_float);
        samples[i] = (int16_t)(sum / info->channels);
    }
}

/* The header's length is only a first guess at the room, and the file's size bounds that. */
static bool decode(io_loader *loader, const io_file *file, SNDFILE *decoder, const SF_INFO *info,
                   slat_sound *sound)
{
    size_t room = (uint64_t)info->frames < file->size ? (size_t)info->frames : file->size;
    size_t count = 0;
    int16_t *samples = slat_io_keep(loader, room, sizeof *samples);
    loader->sound_bytes += file->size;
    while (samples) {
        double levels[BLOCK_SAMPLES];
        const sf_count_t frames = sf_readf_double(decoder, levels, BLOCK_SAMPLES / info->channels);
        if (frames <= 0) break;
        loader->sound_samples += (uint64_t)(frames * info->channels);
        if (loader->sound_samples > loader->sound_bytes + IO_MAX_UNPACKED_SAMPLES)
            return io_fail(loader, io_in_file(file->path),
                           "with this one, the level's compressed sounds are past the limit of %d "
                           "samples, counting each channel; shorten them",
                           IO_MAX_UNPACKED_SAMPLES);
        if (count + (size_t)frames > room) {
            room += room / 2 + BLOCK_SAMPLES;
            samples = slat_io_resize(loader, samples, room * sizeof *samples);
        }
        if (samples) mix_down(info, levels, (size_t)frames, samples + count);
        count += (size_t)frames;
    }
    if (samples) samples = slat_io_resize(loader, samples, count * sizeof *samples);
    *sound = (slat_sound){
        .samples = samples, .sample_count = (uint32_t)count, .rate = (uint32_t)info->samplerate};
    return samples != NULL;
}

/* SF_COUNT_MAX is an unknown length: a FLAC written to a pipe, or an Ogg that has lost its last
 * page. An MP3's length may be an estimate. */
static bool ends_early(const SF_INFO *info, sf_count_t reached)
{
    const int type = info->format & SF_FORMAT_TYPEMASK;
    if (info->frames == SF_COUNT_MAX) return type == SF_FORMAT_OGG;
    return type != FORMAT_MP3 && reached < info->frames;
}

bool slat_io_open_decoder(io_decoder *decoder, const io_file *file)
{
    SF_VIRTUAL_IO callbacks = {
        .get_filelen = stream_size, .seek = stream_seek, .read = stream_read, .tell = stream_tell};
    *decoder = (io_decoder){0};
    if (!slat_io_sound_format(file)) return false;
    decoder->stream = slat_io_sound_stream(file);
    decoder->handle = sf_open_virtual(&callbacks, SFM_READ, &decoder->info, &decoder->stream);
    return decoder->handle != NULL;
}

static bool open_or_refuse(io_loader *loader, const io_file *file, io_decoder *decoder)
{
    const io_place place = io_in_file(file->path);
    const char *format = slat_io_sound_format(file);
    if (!format) slat_io_refuse_sound(loader, file);
    if (!format) return false;
    if (!slat_io_open_decoder(decoder, file)) return refuse(loader, file, format);
    if (decoder->info.samplerate <= MAX_RATE) return true;
    sf_close(decoder->handle);
    return io_fail(loader, place, "the sound's rate is %d Hz; the limit is %d",
                   decoder->info.samplerate, MAX_RATE);
}

static void warn_if_short(io_loader *loader, const io_file *file, const io_decoder *decoder,
                          sf_count_t reached)
{
    const io_place place = io_in_file(file->path);
    if (!reached)
        slat_io_warn(loader, place, "this sound holds no samples, and is silent");
    else if (decoder->stream.is_cut || ends_early(&decoder->info, reached))
        slat_io_warn(loader, place, "this sound is cut short or damaged; only its start is used");
}

bool slat_io_decode_sound(io_loader *loader, const io_file *file, slat_sound *sound)
{
    io_decoder decoder = {0};
    if (!open_or_refuse(loader, file, &decoder)) return false;
    const bool read = decode(loader, file, decoder.handle, &decoder.info, sound);
    sf_close(decoder.handle);
    if (!read) return false;
    warn_if_short(loader, file, &decoder, sound->sample_count);
    if (strcmp(slat_io_sound_format(file), "WAV") != 0) {
        sound->file = (const uint8_t *)file->bytes;
        sound->file_size = (uint32_t)file->size;
    }
    return true;
}

/* How far the samples are seen to go, by reading the first of them and the last. */
static sf_count_t try_ends(const io_decoder *decoder)
{
    float levels[BLOCK_SAMPLES];
    const sf_count_t block = BLOCK_SAMPLES / decoder->info.channels, length = decoder->info.frames;
    const sf_count_t first = sf_readf_float(decoder->handle, levels, block);
    if (first < block || length == SF_COUNT_MAX) return first;
    if (!decoder->info.seekable) return length;
    if (sf_seek(decoder->handle, length - block, SEEK_SET) < 0) return first;
    return length - block + sf_readf_float(decoder->handle, levels, block);
}

bool slat_io_check_track(io_loader *loader, const io_file *file, slat_track *track)
{
    io_decoder decoder = {0};
    if (!open_or_refuse(loader, file, &decoder)) return false;
    const sf_count_t reached = try_ends(&decoder);
    sf_close(decoder.handle);
    warn_if_short(loader, file, &decoder, reached);
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    const bool has_length = reached == decoder.info.frames && reached <= UINT32_MAX;
    *track = (slat_track){.file = bytes,
                          .file_size = (uint32_t)file->size,
                          .checksum = (uint32_t)crc32_z(0, bytes, file->size),
                          .sample_count = has_length ? (uint32_t)reached : 0,
                          .rate = (uint32_t)decoder.info.samplerate};
    return true;
}
