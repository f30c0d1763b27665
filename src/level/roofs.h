/* With the skyline, how high the top of a tile is where the level does not say. */
#ifndef LEVEL_ROOFS_H
#define LEVEL_ROOFS_H

#include "slat/world.h"

static inline bool is_opaque_block(const slat_tile *tile)
{
    return (tile->kind == SLAT_TILE_WALL && !tile->see_through && !tile->translucent) ||
           tile->kind == SLAT_TILE_PUSHWALL;
}

static inline bool is_open_to_sky(const slat_tile *tile)
{
    return tile->sky && !is_opaque_block(tile);
}

/* As high as it looks from the sky beside it with no skyline, so that turning that on lowers
 * nothing. Over a door, as high as the lower of the walls that hold it. `beside` has NULL for what
 * is outside the map. */
static inline slat_fixed usual_roof_height(const slat_tile *own, const slat_tile *const beside[4])
{
    slat_fixed rise = own->ceiling_rise, lower_wall = INT32_MAX;
    for (int i = 0; i < 4; i++) {
        if (!beside[i]) continue;
        const slat_fixed its = beside[i]->ceiling_rise;
        if (is_open_to_sky(beside[i]) && its > rise) rise = its;
        if (is_opaque_block(beside[i]) && its < lower_wall) lower_wall = its;
    }
    const bool is_panel = own->kind == SLAT_TILE_DOOR || own->kind == SLAT_TILE_THIN;
    if (is_panel && lower_wall != INT32_MAX && lower_wall > rise) rise = lower_wall;
    return rise < SLAT_MAX_HEIGHT * SLAT_ONE ? rise + SLAT_ONE : SLAT_MAX_HEIGHT * SLAT_ONE;
}

#endif
