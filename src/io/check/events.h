/* What scripts may do to a level. Conditions are not judged: a script that can start is taken to do
 * all that it holds, and nothing is ever undone. So each script, tag and cell is gone over a few
 * times at most. */
#ifndef IO_CHECK_EVENTS_H
#define IO_CHECK_EVENTS_H

#include "io/check/check.h"
#include "level/script.h"

/* A link in one of the lists that share an array. A list is known by its first link, from 1. */
typedef struct {
    uint32_t value, next;
} list_link;

typedef struct {
    uint32_t callers; /* A list of those that lend it their `self`. */
    uint8_t on_self;  /* Its effects on `self`, with those of what it leads to. */
    bool waits, fired, reported;
} script_facts;

typedef struct {
    uint32_t things; /* A list. */
    uint8_t effects;
    bool aimed_at, spawned;
} tag_facts;

struct event_survey {
    uint32_t script_count;
    script_facts *scripts; /* By number, as are the tags. */
    tag_facts *tags;
    io_array links;
    io_array due;       /* Of uint32_t: scripts that have fired, and are still to be gone over. */
    io_table watchers;  /* For a cell's index, a list of the things that are met from beside it. */
    io_array arrivals;  /* Of uint32_t: cells that other levels lead to. */
    bool walking;       /* Otherwise every event in the map is taken to start. */
    bool hurts, leaves; /* Some script does. */
    unsigned exits;     /* A bit for each slat_exit that a script has given. */
};

#define EACH_LINK(link, events, list)                                                              \
    for (list_link link = link_at(events, list); (link).value;                                     \
         (link) = link_at(events, (link).next))

#define EACH_ACTION(each, state, script) EACH_ACTION_OF (each, &(state)->level->events, script)

/* Those of the scripts that have fired. */
#define EACH_LIVE_ACTION(each, state)                                                              \
    for (uint32_t live = 1; live <= (state)->events->script_count; live++)                         \
        EACH_ACTION (each, state, (state)->events->scripts[live].fired ? live : 0)

static inline list_link link_at(const event_survey *events, uint32_t number)
{
    return number ? ((const list_link *)events->links.items)[number - 1] : (list_link){0};
}

/* `value` is not 0. */
static inline void add_link(const survey *state, uint32_t *list, uint32_t value)
{
    list_link *added = slat_io_push(state->loader, &state->events->links, 1, sizeof *added);
    if (!added) return;
    *added = (list_link){value, *list};
    *list = (uint32_t)state->events->links.count;
}

static inline void add_number(const survey *state, io_array *array, uint32_t number)
{
    uint32_t *added = slat_io_push(state->loader, array, 1, sizeof *added);
    if (added) *added = number;
}

static inline slat_cell cell_numbered(const slat_world *world, uint32_t index)
{
    return (slat_cell){(int32_t)index % world->width, (int32_t)index / world->width};
}

static inline bool is_aimed(const instruction *action)
{
    return action->op >= OP_OPEN && action->op <= OP_TELEPORT;
}

/* Whether the game goes on, or ends, before the script does more. */
static inline bool pauses(script_op op)
{
    return op == OP_WAIT || op == OP_SAY || op == OP_CHECKPOINT || op == OP_GO || op == OP_END;
}

enum { EVENTS_EACH = 5 };
typedef struct {
    uint32_t scripts[EVENTS_EACH];
} script_set;

static inline script_set scripts_of_tile(const slat_level *level, uint32_t tile)
{
    const slat_tile_rules *its = rules_of(level, tile);
    return (script_set){{its->on_use, its->on_shot, its->on_enter, its->on_stay, its->on_leave}};
}

static inline script_set scripts_of_kind(const slat_level *level, uint32_t kind)
{
    const slat_thing_events *its = &level->kinds[kind].events;
    return (script_set){{its->on_use, its->on_shot, its->on_touch, its->on_take, its->on_die}};
}

/* effects.c */

/* Makes state->events, and marks what each cell may undergo if every event in the map starts. */
bool slat_io_survey_events(survey *state);
/* Adds to what a cell undergoes, and has the walk try it again. */
void slat_io_affect(survey *state, slat_cell cell, uint8_t effects);
/* A script starts for that cell, or for a thing in it. 0 is none. */
void slat_io_fire(survey *state, uint32_t script, slat_cell self);
/* A thing that is there gives, or leaves behind, all that it can. Returns its effects on `self`. */
uint8_t slat_io_fire_kind(survey *state, uint32_t kind);
/* Goes over the scripts that are due. */
void slat_io_run_due(survey *state);
/* Forgets all that scripts have done, for a walk in which they must be reached first. */
void slat_io_forget_effects(survey *state);

/* triggers.c */

/* Marks the cells that are EVENTFUL, and fires what needs no walk. */
void slat_io_arm_triggers(survey *state);
/* The player has come to this cell. */
void slat_io_meet_triggers(survey *state, slat_cell cell);
void slat_io_check_triggers(const survey *state);

/* scripts.c. Both come before the walk. The second returns whether all are sound. */
void slat_io_check_scripts(const survey *state);
bool slat_io_check_remote_doors(const survey *state);
/* Where an action is written. */
io_place slat_io_action_place(const io_loader *loader, const instruction *action);

/* links.c: warns of each `go` that leads nowhere, and finds what other levels bring to this one. */
void slat_io_check_links(survey *state);

#endif
