/* The lights of a game's scene. They follow from its state, and never bear on play. */
#include "game/lights.h"

#include "level/glows.h"

static uint32_t glow_of_cell(const game *g, uint32_t index)
{
    const uint32_t width = (uint32_t)g->world.width;
    const uint32_t number =
        rules_at(g, (slat_cell){(int32_t)(index % width), (int32_t)(index / width)})->glow;
    return glow_numbered(g->level, number) ? number : 0;
}

void glowing_cells_list(game *g)
{
    game_cache *cache = g->cache;
    cache->glowing_count = 0;
    const uint32_t cells = (uint32_t)(g->world.width * g->world.height);
    for (uint32_t i = 0; i < cells && cache->glowing_count < g->room.glowing; i++) {
        const uint32_t tile = g->world.cells[i];
        if (tile < g->level->world.tile_count ? glow_of_tile(g->level, tile) : glow_of_cell(g, i))
            cache->glowing[cache->glowing_count++] = i;
    }
}

/* A cell that has gone dark stays in the list, where it costs little. */
void glowing_cells_note(game *g, uint32_t index)
{
    game_cache *cache = g->cache;
    if (!g->room.glowing || !glow_of_cell(g, index)) return;
    uint32_t at = 0;
    while (at < cache->glowing_count && cache->glowing[at] < index) at++;
    if (at < cache->glowing_count && cache->glowing[at] == index) return;
    if (cache->glowing_count == g->room.glowing) {
        glowing_cells_list(g);
        return;
    }
    __builtin_memmove(&cache->glowing[at + 1], &cache->glowing[at],
                      (cache->glowing_count++ - at) * sizeof *cache->glowing);
    cache->glowing[at] = index;
}

/* NULL if it is off, or the list has no room for a cell's lights. */
static const slat_glow *shining(const game *g, uint32_t number)
{
    const slat_glow *glow = glow_numbered(g->level, number);
    const bool room = g->cache->light_count + MAX_LIGHTS_OF_CELL <= g->room.lights;
    return glow && room && g->cache->shines[number - 1] ? glow : NULL;
}

void lights_begin(game *g)
{
    g->cache->light_count = 0;
    for (uint32_t i = 0; i < g->level->glow_count; i++)
        g->cache->shines[i] = game_value_of(g, &g->level->glows[i].condition, 1) != 0;
}

void lights_add(game *g, uint32_t number, const slat_sprite *sprite, uint32_t seed)
{
    const slat_glow *glow = shining(g, number);
    if (glow) g->cache->lights[g->cache->light_count++] = slat_light_of_sprite(glow, sprite, seed);
}

void lights_add_of_thing(game *g, const thing *one, const slat_sprite *sprite)
{
    const uint32_t seed = (uint32_t)(one - g->things) + 1;
    if (one->state != THING_DEAD) lights_add(g, kind_of(g, one)->glow, sprite, seed);
    if (one->state != THING_ATTACKING) return;
    const slat_attack *attack = &actor_of(g, one)->attack;
    if (action_pose(&attack->action, one->head.pose).strikes)
        lights_add(g, attack->glow, sprite, seed);
}

static void add_players(game *g, uint32_t number, const slat_camera *camera)
{
    const slat_glow *glow = shining(g, number);
    if (glow) g->cache->lights[g->cache->light_count++] = slat_light_of_camera(glow, camera);
}

void lights_end(game *g, const slat_camera *camera)
{
    game_cache *cache = g->cache;
    for (uint32_t i = 0; i < cache->glowing_count; i++) {
        const slat_glow *glow = shining(g, glow_of_cell(g, cache->glowing[i]));
        if (glow)
            cache->light_count += slat_lights_of_cell(glow, &g->world, cache->glowing[i],
                                                      &cache->lights[cache->light_count]);
    }
    add_players(g, g->level->player.glow, camera);
    const slat_weapon *weapon = hand_weapon(g);
    const hand_state *hand = &g->player.hand;
    if (weapon && (hand->flash || (hand->attacking &&
                                   action_pose(&weapon->attack.action, hand->head.pose).strikes)))
        add_players(g, weapon->attack.glow, camera);
}
