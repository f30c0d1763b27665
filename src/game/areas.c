/* Areas: rooms that a level has marked out, which noise fills whole. */
#include "game/rules.h"

uint8_t area_at(const game *g, slat_cell cell)
{
    uint8_t area = rules_at(g, cell)->area;
    const slat_tile *tile = slat_world_tile(&g->world, cell);
    if (!tile || tile->kind == SLAT_TILE_FLOOR) return area;
    for (unsigned eighth = 0; !area && eighth < 8; eighth += 2)
        area = rules_at(g, cell_beside(cell, eighth))->area;
    return area;
}

bool area_is_noisy(const game *g, uint8_t area)
{
    return g->cache->noisy_areas[area / 8] >> area % 8 & 1;
}

static void mark(game *g, uint8_t area)
{
    g->cache->noisy_areas[area / 8] |= (uint8_t)(1U << area % 8);
}

/* Returns whether the noise has gone through the door into a new area. */
static bool spread_through(game *g, const slat_door *door)
{
    const unsigned across = slat_world_tile(&g->world, door->cell)->east_west ? 2 : 0;
    const uint8_t one = area_at(g, cell_beside(door->cell, across));
    const uint8_t other = area_at(g, cell_beside(door->cell, across + 4));
    if (!one || !other || area_is_noisy(g, one) == area_is_noisy(g, other)) return false;
    mark(g, one);
    mark(g, other);
    return true;
}

void areas_fill_with_noise(game *g)
{
    for (size_t i = 0; i < sizeof g->cache->noisy_areas; i++) g->cache->noisy_areas[i] = 0;
    const uint8_t own = area_at(g, slat_cell_of(g->player.body.at));
    if (!own) return;
    mark(g, 0);
    mark(g, own);
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (uint32_t i = 0; i < g->world.door_count; i++)
            if (g->world.doors[i].open > 0) spreading |= spread_through(g, &g->world.doors[i]);
    }
}
