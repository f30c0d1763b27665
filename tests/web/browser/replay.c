/* Linked with the page's own objects, to play a replay in WebAssembly. */
#include "game/stored/replay.h"
#include "pack/pack.h"
#include "web/web.h"

static const slat_level *level_of(const pack *campaign, const replay_part *part)
{
    for (uint32_t i = 0; i < campaign->level_count; i++) {
        const slat_level *level = &campaign->levels[i].level;
        if (replay_identity(level) == part->identity) return level;
    }
    return NULL;
}

/* Plays every part on its level in the pack. The ticks and hashes are three 64-bit words. */
EXPORT("replay")
const replay_outcome *web_replay(const void *levels, size_t levels_size, const void *bytes,
                                 size_t size, slat_cpu cpu)
{
    static replay_outcome outcome;
    outcome = (replay_outcome){0};
    pack campaign;
    replay file = replay_open(bytes, size);
    if (pack_read(&campaign, levels, levels_size, web_allocate_for_pack, NULL) || file.fault)
        return NULL;
    for (replay_part part; replay_next(&file, &part);) {
        const slat_level *level = level_of(&campaign, &part);
        void *memory = level ? web_allocate(replay_play_bytes(level)) : NULL;
        if (!memory || replay_play(&part, level, cpu, memory, &outcome) != SLAT_OK ||
            outcome.strayed)
            return NULL;
    }
    return &outcome;
}
