/* The lights that a level's glows give. */
#ifndef LEVEL_GLOWS_H
#define LEVEL_GLOWS_H

#include "slat/level.h"

enum { MAX_GLOWING_CELLS = 65535, MAX_LIGHTS_OF_CELL = 4 };

/* NULL for 0, or for a number past the table. */
static inline const slat_glow *glow_numbered(const slat_level *level, uint32_t number)
{
    return number - 1 < level->glow_count ? &level->glows[number - 1] : NULL;
}

/* The number of the glow of one of the level's own tiles, or 0. */
static inline uint32_t glow_of_tile(const slat_level *level, uint32_t tile)
{
    const uint32_t number = tile < level->tile_rule_count ? level->tile_rules[tile].glow : 0;
    return number <= level->glow_count ? number : 0;
}

uint32_t slat_count_glowing_cells(const slat_level *level);

/* It stands at the middle of the sprite, and points as that does. */
slat_light slat_light_of_sprite(const slat_glow *glow, const slat_sprite *sprite, uint32_t seed);
slat_light slat_light_of_camera(const slat_glow *glow, const slat_camera *camera);
/* A floor's is over its middle. What is solid has one before each open face, pointing outwards.
 * Returns how many. */
uint32_t slat_lights_of_cell(const slat_glow *glow, const slat_world *world, uint32_t index,
                             slat_light lights[MAX_LIGHTS_OF_CELL]);

#endif
