/* The levels of a game, as `go` links them. A level does not say which others lead to it, so they
 * are looked for among those that it leads to, and those that level.yaml beside it leads to. */
#include "io/check/events.h"

#include <string.h>

enum { MAX_LEVELS = 256 };

typedef struct {
    const char *path;
    uint32_t actions; /* A list of the addresses of each `go` to it in the checked level. */
} stop;

typedef struct {
    survey *state;
    io_table numbers; /* Of stops, by path. The checked level is the first. */
    io_array stops;
    uint32_t keys; /* Those that the other levels give, by their numbers here. */
    bool entered;  /* Some `go` or jump leads here. */
} journey;

/* From 1; or 0 for one that is left out. */
static size_t add_stop(journey *trip, const char *holder, const char *name, bool needed)
{
    io_loader *loader = trip->state->loader;
    char *path = name && *name != '#' ? slat_io_beside(loader, holder, name) : NULL;
    if (path) slat_io_shorten(path); /* So that a circle of levels comes back to the same one. */
    io_value *known = path ? slat_io_enter(loader, &trip->numbers, path, strlen(path)) : NULL;
    if (known && !known->number && (needed || trip->stops.count < MAX_LEVELS)) {
        stop *added = slat_io_push(loader, &trip->stops, 1, sizeof *added);
        if (!added) return 0;
        added->path = path;
        known->number = trip->stops.count;
    }
    return known ? known->number : 0;
}

static void arrive(journey *trip, const char *name)
{
    const survey *state = trip->state;
    const io_value *known =
        name ? slat_io_find(&state->loader->events.tag_numbers, name, strlen(name)) : NULL;
    const slat_tag *tag = known ? &state->level->events.tags[known->number - 1] : NULL;
    trip->entered = true;
    if (tag && tag->cell_count) add_number(state, &state->events->arrivals, tag->cells[0]);
}

/* Whether a pick-up with `keeps_place`, which takes the keys along, leads that way. */
static bool has_jump(const slat_level *level, slat_exit exit)
{
    for (uint32_t i = 0; i < level->kind_count; i++)
        if (level->kinds[i].pickup.keeps_place && level->kinds[i].pickup.exit == exit) return true;
    return false;
}

static void add_onward(journey *trip, const char *path, const slat_level *level)
{
    if (add_stop(trip, path, level->next, false) == 1 && has_jump(level, SLAT_EXIT_NEXT))
        arrive(trip, NULL);
    if (add_stop(trip, path, level->secret_next, false) == 1 && has_jump(level, SLAT_EXIT_SECRET))
        arrive(trip, NULL);
    for (uint32_t i = 0; i < level->events.destination_count; i++) {
        const slat_destination *to = &level->events.destinations[i];
        if (add_stop(trip, path, to->path, false) == 1) arrive(trip, to->tag);
    }
}

static uint32_t keys_in(const slat_level *level)
{
    uint32_t keys = 0;
    for (uint32_t i = 0; i < level->thing_count; i++)
        keys |= slat_io_keys_from(level, level->things[i].kind);
    EACH_INSTRUCTION (each, &level->events)
        if (each.op == OP_GIVE || each.op == OP_SPAWN)
            keys |=
                slat_io_keys_from(level, (uint32_t)operand(&each, each.op == OP_GIVE ? 0 : 3) - 1);
    return keys;
}

static void add_keys(journey *trip, const slat_level *other)
{
    const slat_level *level = trip->state->level;
    const uint32_t keys = keys_in(other);
    for (uint32_t i = 0; i < other->key_count; i++)
        for (uint32_t own = 0; own < level->key_count && keys >> (i + 1) & 1; own++)
            if (slat_io_same_key(other->keys[i].name, level->keys[own].name))
                trip->keys |= 1U << (own + 1);
}

static const char *fault_of_arrival(const slat_level *level, const io_table *tags, const char *name)
{
    const io_value *known = slat_io_find(tags, name, strlen(name));
    const slat_tag *tag = known ? known->pointer : NULL;
    if (!tag || !tag->cell_count) return "is on no cell";
    return is_wall(&level->world.tiles[level->world.cells[tag->cells[0]]]) ? "is in a wall" : NULL;
}

static void check_arrivals(const survey *state, uint32_t actions, const slat_level *there,
                           const char *error)
{
    io_loader *loader = state->loader;
    io_table tags = {0};
    for (uint32_t i = 0; actions && there && i < there->events.tag_count; i++) {
        const slat_tag *tag = &there->events.tags[i];
        io_value *known = slat_io_enter(loader, &tags, tag->name, strlen(tag->name));
        if (known) known->pointer = tag;
    }
    EACH_LINK (link, state->events, actions) {
        const instruction go = instruction_at(&state->level->events, link.value);
        const slat_destination *to = &state->level->events.destinations[operand(&go, 0) - 1];
        const io_place place = slat_io_action_place(loader, &go);
        const char *fault = there && to->tag ? fault_of_arrival(there, &tags, to->tag) : NULL;
        if (!there)
            slat_io_warn(loader, place, "this level is missing or cannot be loaded: %s", error);
        if (fault) slat_io_warn(loader, place, "the tag '%s' %s in %s", to->tag, fault, to->path);
    }
}

static void visit(journey *trip, stop at)
{
    io_loader *loader = trip->state->loader;
    slat_load_options options = loader->loaded.options;
    options.check = false;
    options.map = 0;
    /* Its path is whole, so it is taken from beside a file that is in no folder. */
    const slat_loaded *loaded =
        slat_load_next(&(slat_loaded){.path = "", .options = options}, at.path);
    if (loaded->error && slat_io_ends_with(loaded->error, IO_NO_MEMORY))
        slat_io_error(loader, io_in_file(NULL), IO_NO_MEMORY);
    check_arrivals(trip->state, at.actions, loaded->level, loaded->error);
    if (loaded->level) {
        add_onward(trip, loaded->path, loaded->level);
        add_keys(trip, loaded->level);
    }
    slat_unload(loaded);
}

/* Bare floor with a tag that nothing here aims at has no other use. */
static bool may_be_arrival(const survey *state, uint32_t number)
{
    const slat_level *level = state->level;
    const slat_tag *tag = &level->events.tags[number - 1];
    const tag_facts *facts = &state->events->tags[number];
    if (!tag->cell_count || facts->aimed_at || facts->things) return false;
    return level->world.tiles[level->world.cells[tag->cells[0]]].kind == SLAT_TILE_FLOOR;
}

static uint32_t locks_in(const slat_level *level)
{
    const slat_world *world = &level->world;
    uint32_t locks = 0;
    for (int32_t i = 0; level->key_count && i < world->width * world->height; i++)
        locks |= lock_of(&world->tiles[world->cells[i]]);
    return locks;
}

void slat_io_check_links(survey *state)
{
    const slat_level *level = state->level;
    const char *path = state->loader->loaded.path;
    const uint32_t lacking = locks_in(level) & ~keys_in(level);
    journey trip = {.state = state};
    if (!lacking && !level->events.tag_count && !level->events.destination_count) return;
    if (!add_stop(&trip, "", path, true)) return;
    EACH_LIVE_ACTION (each, state) {
        if (each.op != OP_GO) continue;
        const size_t number =
            add_stop(&trip, path, level->events.destinations[operand(&each, 0) - 1].path, true);
        if (number) add_link(state, &((stop *)trip.stops.items)[number - 1].actions, each.address);
    }
    check_arrivals(state, ((stop *)trip.stops.items)->actions, level, NULL);
    add_onward(&trip, path, level);
    add_stop(&trip, path, "level.yaml", false);
    for (size_t i = 1; i < trip.stops.count && !io_failed(state->loader); i++)
        visit(&trip, ((stop *)trip.stops.items)[i]);

    if (trip.entered) state->keys = trip.keys;
    for (uint32_t tag = 1; !trip.entered && tag <= level->events.tag_count; tag++) {
        if (!may_be_arrival(state, tag)) continue;
        add_number(state, &state->events->arrivals, level->events.tags[tag - 1].cells[0]);
        state->keys = lacking;
    }
}
