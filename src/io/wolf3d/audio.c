#include "io/wolf3d/audio.h"

/* id's tool ends each kind of chunk with "!ID!", even if that is all there is. */
enum { MARK_BYTES = 4, MAX_CHUNKS = 4096 };

static size_t chunk_offset(const wolf_audio *audio, size_t chunk)
{
    return wolf_u32(audio->head.data + 4 * chunk);
}

static wolf_bytes chunk_of(const wolf_audio *audio, size_t chunk)
{
    const size_t offset = chunk_offset(audio, chunk);
    const size_t size = chunk_offset(audio, chunk + 1) - offset;
    return size > MARK_BYTES ? (wolf_bytes){audio->data.data + offset, size} : (wolf_bytes){0};
}

/* Only the game's program has the count, and mods change it. But with n effects, the n chunks from
 * 2n on are empty, and the one before them is not. */
static size_t count_by_gap(const wolf_audio *audio, size_t chunks)
{
    for (size_t count = chunks / 3; count > 0; count--) {
        size_t end = 2 * count;
        if (chunk_of(audio, end - 1).size == 0) continue;
        while (end < 3 * count && chunk_of(audio, end).size == 0) end++;
        if (end == 3 * count) return count;
    }
    return 0;
}

/* An editor may have emptied the last effect, or filled the gap. */
static size_t count_effects(const wolf_audio *audio, size_t chunks)
{
    static const struct {
        size_t effects, tunes;
    } releases[] = {{87, 27}, {81, 24}, {73, 27}};
    const size_t count = count_by_gap(audio, chunks);
    for (size_t i = 0; i < sizeof releases / sizeof *releases; i++) {
        const size_t usual = releases[i].effects;
        if (chunks == 3 * usual + releases[i].tunes && count < usual) return usual;
    }
    return count;
}

const char *slat_wolf_open_audio(wolf_bytes head, wolf_bytes data, wolf_audio *audio)
{
    static const char NO_LIST[] = "AUDIOHED is not a list of sounds and tunes";
    wolf_audio found = {.head = head, .data = data};
    if (head.size == 0 || head.size % 4 != 0 || head.size / 4 > MAX_CHUNKS) return NO_LIST;
    const size_t chunks = head.size / 4 - 1;
    for (size_t i = 0; i < chunks; i++) {
        if (chunk_offset(&found, i) > chunk_offset(&found, i + 1)) return NO_LIST;
    }
    if (chunk_offset(&found, chunks) > data.size) {
        return "it is cut short, or AUDIOHED is from another set";
    }
    found.effect_count = count_effects(&found, chunks);
    if (found.effect_count == 0) return NO_LIST;
    found.unlisted_bytes = data.size - chunk_offset(&found, chunks);
    found.tune_count = chunks - 3 * found.effect_count;
    *audio = found;
    return NULL;
}

wolf_bytes slat_wolf_effect_chunk(const wolf_audio *audio, int effect)
{
    if (effect < 0 || (size_t)effect >= audio->effect_count) return (wolf_bytes){0};
    return chunk_of(audio, audio->effect_count + (size_t)effect);
}

wolf_bytes slat_wolf_tune_chunk(const wolf_audio *audio, int tune)
{
    if (tune < 0 || (size_t)tune >= audio->tune_count) return (wolf_bytes){0};
    return chunk_of(audio, 3 * audio->effect_count + (size_t)tune);
}
