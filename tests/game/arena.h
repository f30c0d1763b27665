/* Small levels for the behaviour tests. They share the tiles and things of arena.yaml. */
#ifndef TESTS_GAME_ARENA_H
#define TESTS_GAME_ARENA_H

#include "game/rules.h"
#include "slat/io.h"
#include "support/test.h"

#define SECONDS(count) ((int)((count)*SLAT_TICKS_PER_SECOND))

/* Writes a level file and returns its path. `rows` are parted by '/'; `keys` is more YAML. */
const char *arena_file(const char *name, const char *rows, const char *keys);

/* Each ends the game before it. The skill is 3, on which the player takes damage whole. */
game *arena(const char *rows);
game *arena_with(const char *rows, const char *keys, slat_game_options options);

void hold(game *g, slat_game_input input, int ticks);
void stand(game *g, int ticks);
void walk(game *g, int ticks);
/* Down for one tick, and up for the next. */
void press(game *g, uint8_t button);
/* One attack, to its end. */
void fire(game *g);
void take_up(game *g, uint8_t weapon);

/* The enemy that comes `place`th in the grid, from 0. */
thing *enemy(game *g, uint32_t place);
bool has_noticed(const thing *one);

#define STATUS(g) ((g)->player.status)
#define PLAYER(g) ((g)->player.status.player)

enum { KNIFE = 1, PISTOL, REPEATER, LAUNCHER };

#endif
