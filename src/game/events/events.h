/* What the files that run a level's events ask of each other. */
#ifndef GAME_EVENTS_EVENTS_H
#define GAME_EVENTS_EVENTS_H

#include "game/rules.h"

/* Whose event it is: 0 for the level's, a thing's number, or this plus a cell's index. */
enum { SELF_CELL = 1 << 24 };

static inline uint32_t index_of_cell(const game *g, slat_cell cell)
{
    return (uint32_t)(cell.y * g->world.width + cell.x);
}

static inline slat_cell cell_of_index(const game *g, uint32_t index)
{
    return (slat_cell){(int32_t)index % g->world.width, (int32_t)index / g->world.width};
}

/* Whether one of the events' tables has an entry of that number; and that entry, or NULL. */
#define HAS_NUMBER(g, item, number) ((uint32_t)(number)-1 < (g)->level->events.item##_count)
#define NUMBERED(g, item, number)                                                                  \
    (HAS_NUMBER(g, item, number) ? &(g)->level->events.item##s[(number)-1] : NULL)

/* scripts.c. Starts a script, unless it is still running for the same `self`. */
void script_start(game *g, uint32_t script, uint32_t self);
void scripts_run(game *g);
bool scripts_are_valid(const game *g);
/* Takes the task that waits at a page on from `address`. */
void scripts_resume(game *g, uint32_t address);

/* expression.c: the one that starts at operand `first`. With none it is `otherwise`. */
int32_t evaluate(game *g, const instruction *action, uint32_t first, int32_t otherwise);
int32_t term_value(const game *g, script_term term, int32_t word);

/* effects.c: all that acts on the world. */
void take_effect(game *g, const instruction *action, uint32_t self);
bool thing_has_tag(const game *g, const thing *one, int32_t tag);

/* pages.c */
void page_open(game *g, const instruction *say);
bool page_can_be_answered(const game *g, const instruction *say);

/* cells.c and movers.c */
void mover_release(game *g, uint32_t index);
void movers_start(game *g, const uint32_t *cells, uint32_t count, bool whole_tag,
                  const instruction *move);
void movers_tick(game *g);

/* The mover that a cell has in place of one of the level's tiles, or NULL. */
static inline mover *mover_at(const game *g, uint32_t index)
{
    const uint32_t beyond = g->world.cells[index] - g->level->world.tile_count;
    return beyond < g->mover_count ? &g->movers[beyond] : NULL;
}

#endif
