/* Where a player can get to, judged a cell at a time. */
#include "io/check/events.h"

#include <stdlib.h>

/* Those of a slat_body that names none. */
enum { CLIMB = SLAT_ONE / 4, HEIGHT = SLAT_ONE * 3 / 4 };
/* Those of the game. */
enum { GRASP = SLAT_ONE / 8, MOST_AMMO = 99 };

static bool has_headroom(const slat_tile *tile, slat_fixed feet)
{
    return tile->sky || feet + HEIGHT <= SLAT_ONE + tile->ceiling_rise;
}

static bool takes_pushwall(const slat_tile *tile, const slat_tile *pushwall)
{
    return tile && (tile->kind == SLAT_TILE_FLOOR || tile->kind == SLAT_TILE_PUSHWALL) &&
           !(tile->blocks & SLAT_BODIES) && tile->floor_height == pushwall->floor_height;
}

bool slat_io_can_be_pushed(const slat_world *world, slat_cell cell)
{
    for (int face = SLAT_EAST; face <= SLAT_NORTH; face++) {
        const slat_tile *behind = slat_world_tile(world, cell_towards(cell, face ^ 2));
        if (behind && !is_solid(behind) &&
            takes_pushwall(slat_world_tile(world, cell_towards(cell, face)), tile_of(world, cell)))
            return true;
    }
    return false;
}

/* Pushwalls wait until all else has been walked, to see from which sides they can be pushed. */
static void find_pushwall(survey *state, slat_cell cell, int face)
{
    const slat_world *world = &state->level->world;
    if (has_mark(state, cell, FOUND) ||
        !takes_pushwall(slat_world_tile(world, cell_towards(cell, face)), tile_of(world, cell)))
        return;
    state->marks[index_of(world, cell)] |= FOUND;
    slat_cell *noted = slat_io_push(state->loader, &state->pushwalls, 1, sizeof cell);
    if (noted) *noted = cell;
}

static bool can_walk(survey *state, const slat_tile *from, slat_cell cell, int face)
{
    const slat_world *world = &state->level->world;
    const slat_tile *to = tile_of(world, cell);
    const uint8_t effects = effects_at(state, cell);
    if (state->marks[index_of(world, cell)] & (effects & EMPTIED ? BURIED : OBSTRUCTED | BURIED))
        return false;
    if (effects & CLEARED || (effects & MADE_DOOR && effects & OPENED)) return true;
    if (is_solid(to) || to->blocks & SLAT_BODIES) return false;
    if (to->kind == SLAT_TILE_DOOR && !(effects & OPENED) &&
        (lock_of(to) & ~state->keys || rules_at(state->level, cell)->remote))
        return false;
    if (to->kind == SLAT_TILE_PUSHWALL && !(to->passes & SLAT_BODIES)) {
        find_pushwall(state, cell, face);
        return false;
    }
    /* What moves is taken to stop at any height. */
    if ((effects | effects_at(state, cell_towards(cell, face ^ 2))) & RESHAPED) return true;
    const slat_fixed feet =
        to->floor_height > from->floor_height ? to->floor_height : from->floor_height;
    return feet - from->floor_height <= CLIMB && has_headroom(to, feet) && has_headroom(from, feet);
}

/* East and west are tried last and so followed first, which goes through memory in order. */
static void flood(survey *state, slat_cell cell)
{
    static const int FACES[] = {SLAT_NORTH, SLAT_SOUTH, SLAT_WEST, SLAT_EAST};
    const slat_world *world = &state->level->world;
    state->marks[index_of(world, cell)] |= WALKED;
    do {
        const slat_tile *tile = tile_of(world, cell);
        if (state->effects) slat_io_meet_triggers(state, cell);
        for (size_t i = 0; i < IO_COUNT(FACES); i++) {
            const slat_cell next = cell_towards(cell, FACES[i]);
            if (!io_has_cell(world, next) || state->marks[index_of(world, next)] & WALKED ||
                !can_walk(state, tile, next, FACES[i]))
                continue;
            state->marks[index_of(world, next)] |= WALKED;
            if (!put_off(state, next)) return;
        }
    } while (take_up(state, &cell));
}

bool slat_io_is_beside(const survey *state, slat_cell cell, uint8_t mark)
{
    for (int face = SLAT_EAST; face <= SLAT_NORTH; face++)
        if (has_mark(state, cell_towards(cell, face), mark)) return true;
    return false;
}

/* Any weapon of the level's may have been brought in from an earlier one. */
static bool can_be_broken(const slat_level *level, const slat_thing_kind *kind)
{
    if (!kind_has_role(level, kind, SLAT_ROLE_BREAKABLE)) return false;
    for (uint32_t i = 0; i < level->weapon_count; i++)
        if (level->weapons[i].attack.most) return true;
    return false;
}

/* An empty one for 0. */
static slat_pickup gift_of(const slat_level *level, uint32_t number)
{
    return number ? level->kinds[number - 1].pickup : (slat_pickup){0};
}

uint32_t slat_io_keys_from(const slat_level *level, uint32_t kind)
{
    uint32_t keys = 0;
    uint32_t number = kind + 1;
    for (int drops = 0; number && drops < MAX_DROPS; drops++) {
        const slat_thing_kind *each = &level->kinds[number - 1];
        const slat_actor *actor = each->actor ? &level->actors[each->actor - 1] : NULL;
        if (!actor || actor->role == SLAT_ROLE_BREAKABLE) keys |= 1U << each->pickup.key;
        const bool dies = actor && (actor->role == SLAT_ROLE_ENEMY ? !actor->immortal
                                                                   : can_be_broken(level, each));
        if (!dies) break;
        keys |= 1U << gift_of(level, actor->remains).key |
                1U << gift_of(level, actor->drops_instead).key;
        number = actor->drops;
    }
    return keys & ~1U;
}

slat_exit slat_io_exit_from(const slat_level *level, uint32_t kind)
{
    for (uint32_t number = kind + 1, drops = 0; number && drops < MAX_DROPS; drops++) {
        const slat_thing_kind *each = &level->kinds[number - 1];
        if (!each->actor || (drops && each->pickup.exit)) return each->pickup.exit;
        const slat_actor *actor = &level->actors[each->actor - 1];
        const slat_exit left = gift_of(level, actor->remains).exit;
        if (actor->exit || left) return actor->exit ? actor->exit : left;
        number = actor->drops;
    }
    return SLAT_EXIT_NONE;
}

/* Whether the player now has any besides those. */
static bool take_keys(survey *state, uint32_t before)
{
    for (uint32_t i = 0; i < state->level->thing_count; i++) {
        const slat_thing *thing = &state->level->things[i];
        if (slat_io_can_touch(state, thing))
            state->keys |= slat_io_keys_from(state->level, thing->kind);
    }
    return state->keys != before;
}

/* A hand reaches a little past the body, up or down half a cell, and wherever a shot would go. */
static bool is_in_grasp(const survey *state, const slat_thing *thing, int face)
{
    const slat_world *world = &state->level->world;
    const slat_cell cell = slat_cell_of(thing->at), beside = cell_towards(cell, face);
    if (!has_mark(state, beside, WALKED)) return false;
    const slat_tile *tile = tile_of(world, cell);
    const slat_fixed rise = tile->floor_height - tile_of(world, beside)->floor_height;
    const bool walled = tile->kind != SLAT_TILE_FLOOR && !(tile->passes & SLAT_SHOTS);
    if (walled || tile->blocks & SLAT_SHOTS || abs(rise) > SLAT_ONE / 2) return false;
    if (has_mark(state, cell, OBSTRUCTED)) return true;

    const slat_thing_kind *kind = &state->level->kinds[thing->kind];
    const slat_fixed within =
        (face == SLAT_EAST || face == SLAT_WEST ? thing->at.x : thing->at.y) % SLAT_ONE;
    const slat_fixed to_edge = face == SLAT_EAST || face == SLAT_SOUTH ? SLAT_ONE - within : within;
    return to_edge <= (kind->half_width ? kind->half_width : SLAT_FIXED(0.3)) + GRASP;
}

bool slat_io_can_touch(const survey *state, const slat_thing *thing)
{
    const slat_cell cell = slat_cell_of(thing->at);
    if (!io_has_cell(&state->level->world, cell)) return false;
    for (int face = SLAT_EAST; face <= SLAT_NORTH; face++)
        if (is_in_grasp(state, thing, face)) return true;
    return has_mark(state, cell, WALKED);
}

bool slat_io_has_attacker(const slat_level *level)
{
    for (uint32_t i = 0; i < level->thing_count; i++) {
        uint32_t number = level->things[i].kind + 1;
        for (int drops = 0; number && level->kinds[number - 1].actor && drops < MAX_DROPS;
             drops++) {
            const slat_actor *actor = &level->actors[level->kinds[number - 1].actor - 1];
            if (actor->attack.most) return true;
            number = actor->drops;
        }
    }
    return level->explosion_count > 0;
}

static bool has_room_for_ammo(const slat_level *level)
{
    const slat_player_rules *player = &level->player;
    for (uint32_t i = 0; i < level->weapon_count; i++)
        if (level->weapons[i].rounds) return true;
    return player->ammo < (player->most_ammo ? player->most_ammo : MOST_AMMO);
}

bool slat_io_can_be_taken(const survey *state, const slat_thing *thing)
{
    const slat_level *level = state->level;
    const slat_pickup *gift = &level->kinds[thing->kind].pickup;
    const bool only_words = (gift->message || level->kinds[thing->kind].events.on_take) &&
                            !gift->health && !gift->ammo && !gift->weapon;
    return gift->key || gift->score || gift->treasure || gift->exit || gift->lives || only_words ||
           (gift->weapon && !level->weapons[gift->weapon - 1].owned) ||
           (gift->ammo && (gift->ammo_kind || has_room_for_ammo(level))) ||
           can_be_broken(level, &level->kinds[thing->kind]) ||
           (gift->health && gift->health_below != 1 && state->has_attacker);
}

/* Where a pushwall comes to rest is barred, unless the player has a choice in the matter. */
static void push(survey *state, slat_cell cell)
{
    const slat_world *world = &state->level->world;
    const slat_tile *pushwall = tile_of(world, cell);
    int ways = 0;
    slat_cell rest = cell;
    for (int face = SLAT_EAST; face <= SLAT_NORTH; face++) {
        const slat_cell near = cell_towards(cell, face);
        const slat_cell far = cell_towards(near, face);
        if (!has_mark(state, cell_towards(cell, face ^ 2), WALKED) ||
            !takes_pushwall(slat_world_tile(world, near), pushwall))
            continue;
        rest = takes_pushwall(slat_world_tile(world, far), pushwall) ? far : near;
        ways++;
    }
    if (ways == 1 && tile_of(world, rest)->kind == SLAT_TILE_FLOOR &&
        !rules_at(state->level, rest)->push_again)
        state->marks[index_of(world, rest)] |= BURIED;
}

static void walk_from(survey *state, slat_cell cell)
{
    flood(state, cell);
    while (!io_failed(state->loader)) {
        slat_io_run_due(state);
        if (take_up(state, &cell)) {
            flood(state, cell);
            continue;
        }
        if (!state->pushwalls.count) break;
        const slat_cell pushwall =
            ((const slat_cell *)state->pushwalls.items)[--state->pushwalls.count];
        push(state, pushwall);
        flood(state, pushwall);
    }
}

bool slat_io_walk_level(survey *state)
{
    const slat_world *world = &state->level->world;
    const io_array *arrivals = &state->events->arrivals;
    uint32_t tried = state->keys;
    if (state->effects) slat_io_arm_triggers(state);
    walk_from(state, slat_cell_of(state->level->start));
    for (size_t i = 0; i < arrivals->count; i++)
        walk_from(state, cell_numbered(world, ((const uint32_t *)arrivals->items)[i]));
    while (!io_failed(state->loader) && take_keys(state, tried)) {
        tried = state->keys;
        for (uint32_t i = 0; i < world->door_count; i++) {
            const slat_cell door = world->doors[i].cell;
            if (!(lock_of(tile_of(world, door)) & state->keys)) continue;
            for (int face = SLAT_EAST; face <= SLAT_NORTH && !has_mark(state, door, WALKED); face++)
                if (has_mark(state, cell_towards(door, face), WALKED))
                    walk_from(state, cell_towards(door, face));
        }
    }
    return !io_failed(state->loader);
}
