#include "io/loader.h"

#include <string.h>

/* A decoder knows many rare formats too, which a stranger's level should not get to try. */
const char *slat_io_sound_format(const io_file *file)
{
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    if (file->size < 12) return NULL;
    if (!memcmp(bytes + 8, "WAVE", 4) && (!memcmp(bytes, "RIFF", 4) || !memcmp(bytes, "RF64", 4)))
        return "WAV";
    if (!memcmp(bytes, "OggS", 4)) return "Ogg";
    if (!memcmp(bytes, "fLaC", 4)) return "FLAC";
    return !memcmp(bytes, "ID3", 3) || (bytes[0] == 0xFF && bytes[1] >= 0xE0) ? "MP3" : NULL;
}

bool slat_io_refuse_sound(io_loader *loader, const io_file *file)
{
    return io_fail(loader, io_in_file(file->path),
                   "this is not a WAV, Ogg, FLAC or MP3 file; save the sound as one");
}
