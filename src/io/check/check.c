#include "io/check/events.h"

#include <stdarg.h>
#include <stdio.h>

void slat_io_fault(const survey *state, const char *subject, slat_cell cell, const char *format,
                   ...)
{
    if (!slat_io_can_warn(state->loader)) return;
    char cause[IO_MESSAGE_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    slat_io_warn(state->loader, slat_io_cell_place(state->loader, cell),
                 "the %s in cell (%d,%d) %s", subject, cell.x, cell.y, cause);
}

static void thing_fault(const survey *state, uint32_t number, const char *cause)
{
    if (!slat_io_can_warn(state->loader)) return;
    const slat_thing *thing = &state->level->things[number];
    const slat_cell cell = slat_cell_of(thing->at);
    const io_place own = ((const io_place *)state->loader->thing_places.items)[number];
    slat_io_warn(state->loader, own.line ? own : slat_io_cell_place(state->loader, cell),
                 "'%s' in cell (%d,%d) %s", state->level->kinds[thing->kind].name, cell.x, cell.y,
                 cause);
}

/* Returns whether the player can set out from it. */
static bool check_start(const survey *state)
{
    io_loader *loader = state->loader;
    const slat_level *level = state->level;
    const slat_cell cell = slat_cell_of(level->start);
    const slat_tile *tile = slat_world_tile(&level->world, cell);
    if (!loader->has_start) {
        if (is_wall(tile)) return false;
        if (state->events->arrivals.count) return true;
        slat_io_warn(
            loader, io_in_file(NULL),
            "there is no start, so the player is put in cell (%d,%d); write N, E, S or W in a "
            "grid, or name an object 'start' in Tiled",
            cell.x, cell.y);
        return true;
    }
    const slat_body player = {.at = level->start, .half_width = level->half_width};
    const char *cause = !tile           ? "is outside the map; move it onto the floor"
                        : is_wall(tile) ? "is in a wall; move it onto the floor"
                        : !slat_body_fits(&level->world, &player)
                            ? "leaves the player no room; put it in the middle of a floor cell, "
                              "such as [2.5, 3.5], with 0.75 of headroom"
                            : NULL;
    if (cause)
        slat_io_warn(loader, loader->start_place, "the start in cell (%d,%d) %s", cell.x, cell.y,
                     cause);
    return tile && !is_wall(tile);
}

static bool is_jamb(const slat_tile *door, const slat_tile *beside)
{
    return !beside || beside->kind != SLAT_TILE_FLOOR || beside->blocks & SLAT_BODIES ||
           io_is_low_wall(beside, door);
}

static void check_doors(const survey *state)
{
    const slat_world *world = &state->level->world;
    for (uint32_t i = 0; i < world->door_count; i++) {
        const slat_cell cell = world->doors[i].cell;
        const slat_tile *door = tile_of(world, cell);
        state->marks[index_of(world, cell)] |= FURNISHED;
        const int face = door->east_west ? SLAT_EAST : SLAT_SOUTH;
        if (!slat_io_can_warn(state->loader)) return;
        if (!is_jamb(door, slat_world_tile(world, cell_towards(cell, face))) ||
            !is_jamb(door, slat_world_tile(world, cell_towards(cell, face + 2))))
            slat_io_fault(state, "door", cell,
                          "lacks a jamb; put a wall on two opposite sides of it");
    }
}

static void check_pushwalls(const survey *state)
{
    const slat_world *world = &state->level->world;
    for (uint32_t i = 0; i < world->pushwall_count; i++)
        if (!slat_io_can_be_pushed(world, world->pushwalls[i].cell) &&
            !(effects_at(state, world->pushwalls[i].cell) & CLEARED))
            slat_io_fault(
                state, "pushwall", world->pushwalls[i].cell,
                "cannot move; leave floor of its own height in front of it and behind it");
}

/* Whether the player could not pass between two such things in neighbouring cells. */
static bool fills_cell(const slat_level *level, const slat_thing *thing)
{
    const slat_thing_kind *kind = &level->kinds[thing->kind];
    const slat_vec centre = slat_cell_centre(slat_cell_of(thing->at));
    const slat_fixed own = kind->half_width ? kind->half_width : SLAT_FIXED(0.3);
    const slat_fixed player = level->half_width ? level->half_width : SLAT_ONE / 4;
    const bool stays = !kind->actor || kind_has_role(level, kind, SLAT_ROLE_BREAKABLE);
    return kind->solid && stays && thing->at.x == centre.x && thing->at.y == centre.y &&
           own + player > SLAT_ONE / 2;
}

/* Also marks the cells that things are in. */
static void check_things(const survey *state)
{
    const slat_level *level = state->level;
    for (uint32_t i = 0; i < level->thing_count; i++) {
        const slat_thing *thing = &level->things[i];
        const slat_cell cell = slat_cell_of(thing->at);
        const slat_tile *tile = slat_world_tile(&level->world, cell);
        if (!tile || tile->kind == SLAT_TILE_WALL) {
            if (!tile || (is_wall(tile) && !(effects_at(state, cell) & CLEARED)))
                thing_fault(state, i,
                            tile ? "is in a wall; move it onto the floor" : "is outside the map");
            continue;
        }
        const bool fills = fills_cell(level, thing) && !slat_io_can_be_taken(state, thing);
        state->marks[index_of(&level->world, cell)] |= fills ? FURNISHED | OBSTRUCTED : FURNISHED;
    }
}

/* Once for each key. */
static void check_lock(const survey *state, slat_cell cell, uint32_t present, uint32_t *reported)
{
    const slat_tile *tile = tile_of(&state->level->world, cell);
    const uint32_t lock = lock_of(tile) & ~state->keys & ~*reported;
    if (rules_at(state->level, cell)->remote || effects_at(state, cell) & (OPENED | CLEARED))
        return;
    if (!lock || (lock & present && !slat_io_is_beside(state, cell, WALKED))) return;
    *reported |= lock;
    const uint32_t number = tile->flags & SLAT_FLAG_KEY;
    const char *name =
        number <= state->level->key_count ? state->level->keys[number - 1].name : "unnamed";
    const char *subject = tile->kind == SLAT_TILE_DOOR ? "locked door" : "locked switch";
    if (lock & present)
        slat_io_fault(state, subject, cell, "needs the %s key, which cannot be reached before it",
                      name);
    else
        slat_io_fault(
            state, subject, cell,
            "needs the %s key, which is not in the level; add a thing with pickup: {key: %s}", name,
            name);
}

static bool can_use_exit(const survey *state, slat_cell cell, const slat_tile *tile)
{
    if (tile->flags & SLAT_FLAG_EXIT) return has_mark(state, cell, WALKED);
    for (int face = SLAT_EAST; face <= SLAT_NORTH; face++)
        if (tile->flags & SLAT_FLAG_SWITCH_ON(face) &&
            has_mark(state, cell_towards(cell, face), WALKED))
            return !(lock_of(tile) & ~state->keys);
    return false;
}

/* The ways out that lead to one place. One that can be used is enough. */
typedef struct {
    bool exists, usable;
    slat_cell first;
} exits;
enum { EXIT_KINDS = SLAT_EXIT_END + 1 };

static void note_exit(exits *ways, slat_cell cell, bool usable)
{
    if (!ways->exists) ways->first = cell;
    ways->exists = true;
    ways->usable = ways->usable || usable;
}

/* Returns a bit for each key that is somewhere in the level. */
static uint32_t check_prizes(const survey *state, exits ways[EXIT_KINDS])
{
    const slat_level *level = state->level;
    uint32_t keys = state->keys_given;
    for (uint32_t i = 0; i < level->thing_count; i++) {
        const slat_thing_kind *kind = &level->kinds[level->things[i].kind];
        const slat_cell cell = slat_cell_of(level->things[i].at);
        keys |= slat_io_keys_from(level, level->things[i].kind);
        const slat_exit exit = slat_io_exit_from(level, level->things[i].kind);
        if (exit)
            note_exit(&ways[distinct_exit(level, exit)], cell,
                      kind->actor ? has_mark(state, cell, JOINED)
                                  : slat_io_can_touch(state, &level->things[i]));
    }
    return keys;
}

/* Behind a missing key or a wall, that is the fault, and it has been reported. */
static void check_pickups(const survey *state)
{
    const slat_level *level = state->level;
    for (uint32_t i = 0; i < level->thing_count; i++) {
        const slat_pickup *gift = &level->kinds[level->things[i].kind].pickup;
        const slat_cell cell = slat_cell_of(level->things[i].at);
        const bool gives = gift->health || gift->ammo || gift->score || gift->weapon || gift->key ||
                           gift->lives || gift->treasure;
        if (gives && has_mark(state, cell, JOINED) && !slat_io_can_touch(state, &level->things[i]))
            thing_fault(state, i, "cannot be reached: " BARRED);
    }
}

/* `explained`: a fault that bars the way has been reported already. */
static void check_progress(const survey *state, bool explained)
{
    const slat_level *level = state->level;
    const slat_world *world = &level->world;
    exits ways[EXIT_KINDS] = {{0}};
    const uint32_t present = check_prizes(state, ways);
    uint32_t reported = 0;
    for (int32_t y = 0; y < world->height; y++) {
        for (slat_cell cell = {0, y}; cell.x < world->width; cell.x++) {
            const slat_tile *tile = tile_of(world, cell);
            if (tile->flags & SLAT_FLAG_KEY) check_lock(state, cell, present, &reported);
            if (tile->flags & (SLAT_FLAG_EXIT | SLAT_FLAG_SWITCH))
                note_exit(&ways[distinct_exit(level, exit_of_flags(tile->flags))], cell,
                          can_use_exit(state, cell, tile));
        }
    }
    for (int exit = SLAT_EXIT_NEXT; exit < EXIT_KINDS; exit++)
        if (ways[exit].exists && !ways[exit].usable && !(state->events->exits >> exit & 1))
            slat_io_fault(state, exit == SLAT_EXIT_SECRET ? "secret exit" : "exit",
                          ways[exit].first, "cannot be reached: " BARRED);
    if (!reported && !explained) check_pickups(state);
    if (!reported && !explained && state->effects) slat_io_check_triggers(state);
    const bool scripted = state->events->leaves ||
                          state->events->exits & (1U << SLAT_EXIT_NEXT | 1U << SLAT_EXIT_SECRET);
    if (level->next && !ways[SLAT_EXIT_NEXT].exists && !ways[SLAT_EXIT_SECRET].exists &&
        !scripted && state->loader->next_place.line)
        slat_io_warn(state->loader, state->loader->next_place,
                     "no exit leads to the next level; give a tile exit: true");
}

/* Without any, there is no need to walk the level. */
static bool has_goals(const slat_level *level)
{
    for (uint32_t i = 0; i < level->world.tile_count; i++)
        if (level->world.tiles[i].flags) return true;
    return level->thing_count || level->next || level->events.code_length;
}

static void check_next(io_loader *loader, const char *next, io_place place)
{
    if (!next) return;
    slat_loaded from = loader->loaded;
    from.options.check = false;
    const slat_loaded *loaded = slat_load_next(&from, next);
    if (loaded->error && slat_io_ends_with(loaded->error, IO_NO_MEMORY))
        slat_io_error(loader, io_in_file(NULL), IO_NO_MEMORY);
    else if (loaded->error)
        slat_io_warn(loader, place, "the next level is missing or cannot be loaded: %s",
                     loaded->error);
    slat_unload(loaded);
}

bool slat_io_check(io_loader *loader)
{
    const slat_level *level = &loader->level;
    survey state = {.loader = loader, .level = level, .has_attacker = slat_io_has_attacker(level)};
    state.marks = slat_io_scratch(loader, (size_t)level->world.width, (size_t)level->world.height);
    if (!state.marks || !slat_io_survey_events(&state)) return false;
    state.has_attacker |= state.events->hurts;
    slat_io_check_links(&state);
    if (state.effects) slat_io_check_scripts(&state);
    const bool doors_open = slat_io_check_remote_doors(&state);
    const bool can_set_out = check_start(&state);
    check_doors(&state);
    check_pushwalls(&state);
    check_things(&state);
    if (can_set_out) slat_io_check_rooms(&state);
    if (can_set_out) slat_io_check_skyline(&state);
    if (can_set_out && has_goals(level) && slat_io_walk_level(&state))
        check_progress(&state, !doors_open);
    slat_io_release(loader, state.pending.items);
    slat_io_release(loader, state.pushwalls.items);
    slat_io_release(loader, state.marks);
    slat_io_release(loader, state.effects);
    check_next(loader, level->next, loader->next_place);
    check_next(loader, level->secret_next, loader->secret_next_place);
    for (uint32_t i = 0; i < level->presentation.episode_count; i++) {
        const uint32_t number = level->presentation.episodes[i].destination;
        const io_node *list = slat_io_get(loader->keys, "episodes");
        if (number && list)
            check_next(loader, level->events.destinations[number - 1].path, list->key_place);
    }
    return !io_failed(loader);
}
