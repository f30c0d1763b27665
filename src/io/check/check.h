/* Faults in a level's design. They are warnings: the level can still be played. */
#ifndef IO_CHECK_CHECK_H
#define IO_CHECK_CHECK_H

#include "io/loader.h"
#include "level/roles.h"

#define BARRED                                                                                     \
    "look for a wall, a lock, a solid thing, a pushwall that stops in the way, a step over 0.25 "  \
    "or a gap under 0.75"

enum { MAX_DROPS = 16 }; /* As in the game. */

/* A byte of these for each cell. */
enum {
    WALKED = 1,      /* The player can get there. */
    JOINED = 2,      /* No solid wall parts it from the start. */
    OPEN = 4,        /* It belongs to a room that is still to be gone over. */
    FURNISHED = 8,   /* A thing or a door is there. */
    OBSTRUCTED = 16, /* A solid thing fills it. */
    BURIED = 32,     /* A pushwall comes to rest on it. */

    FOUND = 64,    /* A pushwall that the player has come to. */
    EVENTFUL = 128 /* A script may start when the player is on it or beside it. */
};

/* What scripts do to a cell: a second byte for each, in a level that has any. */
enum {
    OPENED = 1,
    CLEARED = 2,  /* It becomes a tile that can be walked through. */
    MOVED = 4,    /* Its floor or ceiling slides. */
    EMPTIED = 8,  /* A thing in it is removed. */
    ENTERED = 16, /* By a teleport. */
    MADE_DOOR = 32,
    RESHAPED = CLEARED | MOVED
};

typedef struct event_survey event_survey;

typedef struct {
    io_loader *loader;
    const slat_level *level;
    uint8_t *marks, *effects;
    event_survey *events;
    io_array pending;    /* Of uint32_t: cells whose neighbours are still to be tried. */
    io_array pushwalls;  /* Of slat_cell: those found and not yet pushed. */
    uint32_t keys;       /* A bit for the number of each key that the player can take. */
    uint32_t keys_given; /* The same for those that any script gives. */
    bool has_attacker;   /* So health may be wanted. */
} survey;

/* Warns of "the `subject` in cell (x,y)", at the place where that cell is written. */
IO_PRINTF(4, 5)
void slat_io_fault(const survey *state, const char *subject, slat_cell cell, const char *format,
                   ...);

/* Warns of rooms that walls close in, and marks the cells that are JOINED. */
void slat_io_check_rooms(survey *state);
/* Warns once if the sky hides something that the skyline would show. It needs those marks. */
void slat_io_check_skyline(const survey *state);
/* Marks where the player can walk, taking keys on the way. False if memory ran out. */
bool slat_io_walk_level(survey *state);
/* A bit for each key that a kind gives, or that what it drops gives. */
uint32_t slat_io_keys_from(const slat_level *level, uint32_t kind);
/* Where taking or killing it, or taking what it drops, leads. */
slat_exit slat_io_exit_from(const slat_level *level, uint32_t kind);
/* With no next level, the usual exit and one that ends the game are the same. */
static inline slat_exit distinct_exit(const slat_level *level, slat_exit exit)
{
    return exit == SLAT_EXIT_END && !level->next ? SLAT_EXIT_NEXT : exit;
}
/* Whether a pushwall has room to move, and room on the other side to push it from. */
bool slat_io_can_be_pushed(const slat_world *world, slat_cell cell);
/* Whether the player can get at the thing. */
bool slat_io_can_touch(const survey *state, const slat_thing *thing);
/* Whether a player who starts afresh can come to have a use for it, and so clear it away. */
bool slat_io_can_be_taken(const survey *state, const slat_thing *thing);
bool slat_io_has_attacker(const slat_level *level);
/* Whether a neighbour of the cell has the mark. */
bool slat_io_is_beside(const survey *state, slat_cell cell, uint8_t mark);

static inline slat_cell cell_towards(slat_cell cell, int face)
{
    return (slat_cell){cell.x + (face == SLAT_EAST) - (face == SLAT_WEST),
                       cell.y + (face == SLAT_SOUTH) - (face == SLAT_NORTH)};
}

static inline size_t index_of(const slat_world *world, slat_cell cell)
{
    return (size_t)cell.y * (size_t)world->width + (size_t)cell.x;
}

/* The cell must be on the map. */
static inline const slat_tile *tile_of(const slat_world *world, slat_cell cell)
{
    return &world->tiles[world->cells[index_of(world, cell)]];
}

static inline bool is_solid(const slat_tile *tile)
{
    return (tile->kind == SLAT_TILE_WALL || tile->kind == SLAT_TILE_THIN) &&
           !(tile->passes & SLAT_BODIES);
}

static inline bool is_wall(const slat_tile *tile)
{
    return (tile->kind == SLAT_TILE_WALL || tile->kind == SLAT_TILE_PUSHWALL) &&
           !(tile->passes & SLAT_BODIES);
}

static inline const slat_tile_rules *rules_of(const slat_level *level, uint32_t tile)
{
    static const slat_tile_rules NONE;
    return tile < level->tile_rule_count ? &level->tile_rules[tile] : &NONE;
}

/* For these two, the cell must be on the map. */
static inline const slat_tile_rules *rules_at(const slat_level *level, slat_cell cell)
{
    return rules_of(level, level->world.cells[index_of(&level->world, cell)]);
}

static inline uint8_t effects_at(const survey *state, slat_cell cell)
{
    return state->effects ? state->effects[index_of(&state->level->world, cell)] : 0;
}

/* Adds a cell to those pending. False if memory ran out. */
static inline bool put_off(survey *state, slat_cell cell)
{
    io_array *pending = &state->pending;
    if (pending->count < pending->capacity)
        pending->count++;
    else if (!slat_io_push(state->loader, pending, 1, sizeof(uint32_t)))
        return false;
    ((uint32_t *)pending->items)[pending->count - 1] = (uint32_t)cell.y << 16 | (uint32_t)cell.x;
    return true;
}

/* The cell last put off, if any is left. */
static inline bool take_up(survey *state, slat_cell *cell)
{
    if (!state->pending.count) return false;
    const uint32_t packed = ((const uint32_t *)state->pending.items)[--state->pending.count];
    *cell = (slat_cell){(int32_t)(packed & 0xFFFF), (int32_t)(packed >> 16)};
    return true;
}

static inline bool has_mark(const survey *state, slat_cell cell, uint8_t mark)
{
    const slat_world *world = &state->level->world;
    return io_has_cell(world, cell) && state->marks[index_of(world, cell)] & mark;
}

/* The bit of the key that a door or switch needs, or 0. */
static inline uint32_t lock_of(const slat_tile *tile)
{
    const bool lockable = tile->kind == SLAT_TILE_DOOR || tile->flags & SLAT_FLAG_SWITCH;
    return lockable ? 1U << (tile->flags & SLAT_FLAG_KEY) & ~1U : 0;
}

#endif
