/* Where the bot goes next, and by which cells. */
#ifndef TESTS_GAME_ERRAND_H
#define TESTS_GAME_ERRAND_H

#include "bot.h"
#include "game/rules.h"

typedef struct {
    slat_cell end;
    slat_vec target; /* What to walk to from there or, with `use`, to face. */
    bool use;
    const thing *quarry; /* What it is for, if that is a thing. */
} errand;

typedef struct {
    const bot_orders *orders;
    errand errand;
    bool urgent; /* It cannot wait for a fight to end. */
    /* For each cell of the map: the one before it on the way from the player, and the one after it
     * on the way to the errand's end. Below 0 for none. */
    int32_t *before, *after;
    int32_t *queue;
    bool *given_up; /* Errands that end in this cell came to nothing. */
} planner;

planner planner_open(const slat_world *world, const bot_orders *orders);
void planner_close(planner *plan);

/* Picks an errand, and returns whether there is one. */
bool planner_choose(planner *plan, const game *g);

/* Whether nothing solid stands in the way of the player's move. */
bool is_free_move(const game *g, slat_vec by);

static inline int32_t index_of(const slat_world *world, slat_cell cell)
{
    return cell.y * world->width + cell.x;
}

static inline slat_cell cell_at(const slat_world *world, int32_t index)
{
    return (slat_cell){index % world->width, index / world->width};
}

#endif
