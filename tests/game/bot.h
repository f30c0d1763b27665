/* A player for the tests. It reads the whole game, but all it can do is press the controls. */
#ifndef TESTS_GAME_BOT_H
#define TESTS_GAME_BOT_H

#include "game/game.h"

typedef struct {
    bool thorough;    /* It leaves only when it can reach no more enemies, treasure or secrets. */
    bool secret_exit; /* It takes no other way out. */
    /* Told of each tick, if set. */
    void (*ticked)(void *user, const game *played, const slat_game_input *input);
    void *user;
} bot_orders;

typedef struct {
    slat_game_status status; /* SLAT_GAME_FINISHED, unless it gave up. */
    uint32_t ticks, deaths;
    slat_cell cell; /* Where it ended. */
} bot_report;

typedef struct bot bot;

/* For one level, or one loaded game. The orders must outlast it. */
bot *bot_open(const game *played, const bot_orders *orders);
void bot_close(bot *me);
/* What it presses in the next tick. */
slat_game_input bot_think(bot *me);
/* It has had nothing to do for a long while. */
bool bot_is_stuck(const bot *me);

bot_report bot_play(const slat_level *level, const slat_game_options *options,
                    const bot_orders *orders);

#endif
