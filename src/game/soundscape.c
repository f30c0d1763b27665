/* Music, ambient sound and footsteps. None of it bears on play. */
#include "game/soundscape.h"

#include "game/rules.h"

#define AMBIENT_RANGE (AMBIENT_CELLS * SLAT_ONE)
enum { MAX_SOURCES = 4 * MAX_AMBIENT_SOUNDS };

static bool has_ambience(const slat_level *level)
{
    for (uint32_t i = 0; i < level->tile_rule_count; i++)
        if (level->tile_rules[i].ambient) return true;
    for (uint32_t i = 0; i < level->kind_count; i++)
        if (level->kinds[i].ambient) return true;
    return false;
}

void soundscape_start(game *g)
{
    g->music = 0;
    g->cache->has_ambience = has_ambience(g->level);
}

const slat_track *track_numbered(const slat_level *level, uint32_t number)
{
    return number && number <= level->track_count ? &level->tracks[number - 1] : NULL;
}

const slat_track *game_music(const game *g)
{
    return track_numbered(g->level, g->music ? g->music - 1 : g->level->music);
}

/* A foot comes down at each half turn of the stride, where the weapon sways lowest. */
void footsteps_tick(game *g)
{
    const player_state *player = &g->player;
    if (player->view.stride >> 31 == player->view_was.stride >> 31 || player->body.fall_speed)
        return;
    const uint16_t own = rules_at(g, slat_cell_of(player->view.at))->footsteps;
    signal_sound(g, own ? own : g->level->footsteps, player->view.at);
}

/* All that makes one sound. It is as loud as the nearest, and lies where they do on average,
 * weighted by power, so that it does not leap as another becomes the nearest. */
typedef struct {
    uint16_t number;
    int32_t volume;
    int64_t weight, weighted_pan;
} source;

static void hear(const game *g, source *sources, uint16_t number, slat_vec at)
{
    if (!number || number > g->level->sound_count) return;
    const slat_fixed left = max32(AMBIENT_RANGE - range_between(g->player.view.at, at), 0);
    const int32_t volume =
        scaled(scaled(SLAT_GAME_FULL_VOLUME, left, AMBIENT_RANGE), left, AMBIENT_RANGE);
    source *own = sources;
    for (source *each = sources; each < sources + MAX_SOURCES && own->number != number; each++)
        if (each->number == number || each->volume < own->volume) own = each;
    if (own->number != number) {
        if (own->volume >= volume) return;
        *own = (source){.number = number};
    }
    const int64_t power = (int64_t)volume * volume;
    own->volume = max32(own->volume, volume);
    own->weight += power;
    own->weighted_pan += power * pan_towards(g, at);
}

static void hear_cells(const game *g, source *sources)
{
    const slat_vec ear = g->player.view.at;
    const slat_cell centre = slat_cell_of(ear);
    const int32_t right = min32(centre.x + AMBIENT_CELLS, g->world.width - 1);
    const int32_t bottom = min32(centre.y + AMBIENT_CELLS, g->world.height - 1);
    for (int32_t y = max32(centre.y - AMBIENT_CELLS, 0); y <= bottom; y++)
        for (int32_t x = max32(centre.x - AMBIENT_CELLS, 0); x <= right; x++) {
            const slat_vec nearest = {clamp(ear.x, x * SLAT_ONE, (x + 1) * SLAT_ONE),
                                      clamp(ear.y, y * SLAT_ONE, (y + 1) * SLAT_ONE)};
            hear(g, sources, rules_at(g, (slat_cell){x, y})->ambient, nearest);
        }
}

static void hear_things(const game *g, source *sources)
{
    /* An actor is filed under the cell that it is walking to. */
    thing_search search = things_around(g, slat_cell_of(g->player.view.at), AMBIENT_CELLS + 1);
    for (const thing *one; (one = things_next(g, &search));)
        if (one->state == THING_LYING || is_alive(one))
            hear(g, sources, kind_of(g, one)->ambient, one->body.at);
}

uint32_t game_ambience(const game *g, slat_game_sound heard[MAX_AMBIENT_SOUNDS])
{
    if (!g->cache->has_ambience) return 0;
    source sources[MAX_SOURCES] = {0};
    hear_cells(g, sources);
    hear_things(g, sources);
    uint32_t count = 0;
    while (count < MAX_AMBIENT_SOUNDS) {
        source *loudest = sources;
        for (source *each = sources; each < sources + MAX_SOURCES; each++)
            if (each->volume > loudest->volume) loudest = each;
        if (!loudest->volume) break;
        heard[count++] = (slat_game_sound){.sound = &g->level->sounds[loudest->number - 1],
                                           .pan = (int8_t)(loudest->weighted_pan / loudest->weight),
                                           .volume = (uint8_t)loudest->volume};
        loudest->volume = 0;
    }
    return count;
}
