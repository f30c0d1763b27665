#include "io/adlib/imf.h"

#include "io/adlib/opl.h"

#include <string.h>
#include <zlib.h>

enum { LONGEST_SECONDS = 30 * 60, SIZE_BYTES = 2 };

static uint32_t word_at(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8;
}

static uint64_t ticks_of(const uint8_t *commands, size_t count)
{
    uint64_t ticks = 0;
    for (size_t i = 0; i < count; i++) ticks += word_at(commands + IMF_COMMAND_BYTES * i + 2);
    return ticks;
}

static const char *read_commands(const uint8_t *bytes, size_t size, uint32_t rate, imf_tune *tune)
{
    if (size % IMF_COMMAND_BYTES != 0) return "it ends within a command";
    const size_t count = size / IMF_COMMAND_BYTES;
    const uint64_t ticks = ticks_of(bytes, count);
    if (ticks > (uint64_t)LONGEST_SECONDS * rate) return "it would last over 30 minutes";
    *tune = (imf_tune){bytes, count, rate, (uint32_t)ticks};
    return NULL;
}

const char *slat_imf_read_sized(const uint8_t *bytes, size_t size, uint32_t rate, imf_tune *tune)
{
    if (size < SIZE_BYTES || word_at(bytes) > size - SIZE_BYTES) return "it is cut short";
    return read_commands(bytes + SIZE_BYTES, word_at(bytes), rate, tune);
}

/* The first command does nothing, as is usual. Its zero tells the track from a recording. */
bool slat_imf_make_track(io_loader *loader, const imf_tune *tune, slat_track *track)
{
    uint8_t *bytes = slat_io_keep(loader, 1 + tune->count, IMF_COMMAND_BYTES);
    if (!bytes) return false;
    const size_t size = (1 + tune->count) * IMF_COMMAND_BYTES;
    memcpy(bytes + IMF_COMMAND_BYTES, tune->commands, size - IMF_COMMAND_BYTES);
    *track = (slat_track){.file = bytes,
                          .file_size = (uint32_t)size,
                          .checksum = (uint32_t)crc32_z(tune->rate, bytes, size),
                          .sample_count = tune->ticks,
                          .rate = tune->rate};
    return true;
}

bool slat_imf_is_file(const io_file *file)
{
    return (slat_io_ends_with(file->path, ".imf") || slat_io_ends_with(file->path, ".wlf")) &&
           !slat_io_sound_format(file);
}

/* Type 0 has no size, and mostly opens with a zero. Where it does not, the wrong reading takes
 * registers and values for waits, and so is by far the longer. */
static bool is_sized(const uint8_t *bytes, size_t size)
{
    enum { TRIAL_COMMANDS = 64 };
    if (size < SIZE_BYTES || word_at(bytes) == 0) return false;
    size_t count = (size - SIZE_BYTES) / IMF_COMMAND_BYTES;
    if (count > word_at(bytes) / IMF_COMMAND_BYTES) count = word_at(bytes) / IMF_COMMAND_BYTES;
    if (count > TRIAL_COMMANDS) count = TRIAL_COMMANDS;
    return ticks_of(bytes + SIZE_BYTES, count) < ticks_of(bytes, count);
}

bool slat_imf_read_file(io_loader *loader, const io_file *file, slat_track *track)
{
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    const io_place place = io_in_file(file->path);
    const uint32_t rate =
        slat_io_ends_with(file->path, ".wlf") ? IMF_WOLFENSTEIN_RATE : IMF_USUAL_RATE;
    imf_tune tune = {0};
    const char *damage = (is_sized(bytes, file->size) ? slat_imf_read_sized : read_commands)(
        bytes, file->size, rate, &tune);
    if (damage) return io_fail(loader, place, "this is not IMF music, or is damaged: %s", damage);
    *track = (slat_track){0};
    if (tune.ticks == 0)
        slat_io_warn(loader, place, "this tune has no length, and is silent");
    else if (slat_opl_bytes() == 0)
        slat_io_warn(loader, place, "this tune is silent, as " OPL_MISSING);
    else
        return slat_imf_make_track(loader, &tune, track);
    return true;
}
