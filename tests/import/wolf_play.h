/* Plays a made-up Wolfenstein set. */
#ifndef TESTS_IMPORT_WOLF_PLAY_H
#define TESTS_IMPORT_WOLF_PLAY_H

#include "game/rules.h"
#include "wolf_set.h"

#define SECONDS(count) ((count)*SLAT_TICKS_PER_SECOND)

/* Each ends the game before it. The skill is 3 unless given, and the design is checked. */
game *play_wolf(const wolf_plan *plan, uint32_t map, slat_game_options options);
game *play_wolf_room(const wolf_plan *plan);

void stand(game *g, int ticks);
void walk(game *g, int ticks);
/* Down for one tick, and up for the next. */
void press(game *g, uint8_t button);
/* How many things of that name there are, dead ones too. */
int count_named(const game *g, const char *name);

#endif
