/* Plays a made-up Wolfenstein set. */
#ifndef TESTS_IMPORT_WOLF_PLAY_H
#define TESTS_IMPORT_WOLF_PLAY_H

#include "game/arena.h"
#include "wolf_set.h"

/* Each ends the game before it. The skill is 3 unless given, and the design is checked. */
game *play_wolf(const wolf_plan *plan, uint32_t map, slat_game_options options);
game *play_wolf_room(const wolf_plan *plan);

/* How many things of that name there are, dead ones too. */
int count_named(const game *g, const char *name);

#endif
