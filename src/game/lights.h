#ifndef GAME_LIGHTS_H
#define GAME_LIGHTS_H

#include "game/rules.h"

/* The cache lists the cells that glow: afresh, or after one has changed. */
void glowing_cells_list(game *g);
void glowing_cells_note(game *g, uint32_t index);

/* A scene's lights are listed in the cache: those of its sprites between these two, and then those
 * of its cells and its player. */
void lights_begin(game *g);
void lights_end(game *g, const slat_camera *camera);
/* By the number of a glow, which may be 0. */
void lights_add(game *g, uint32_t number, const slat_sprite *sprite, uint32_t seed);
void lights_add_of_thing(game *g, const thing *one, const slat_sprite *sprite);

#endif
