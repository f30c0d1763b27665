/* Doors, pushwalls and switches. */
#include "game/rules.h"

#define ARMS_LENGTH SLAT_FIXED(1.25)
/* A pushwall moves two cells, and an actor is within two of the cell that it is filed under. */
enum { PUSHWALL_RADIUS = 4 };

void door_open(game *g, slat_door *door)
{
    door->waited = 0;
    if (door->state == SLAT_DOOR_OPENING || door->state == SLAT_DOOR_WAITING) return;
    if (door->state == SLAT_DOOR_STILL && door->open >= SLAT_ONE) return;
    door->state = SLAT_DOOR_OPENING;
    if (door->open < SLAT_ONE)
        signal_sound(g, g->level->sound_of.door_opens, slat_cell_centre(door->cell));
}

void door_hold(game *g, uint32_t number, bool open)
{
    slat_door *door = &g->world.doors[number - 1];
    uint8_t *flags = &g->door_flags[number - 1];
    *flags = (uint8_t)(open ? *flags | DOOR_HELD : *flags & ~DOOR_HELD);
    if (open) door_open(g, door);
    if (open && door->open >= SLAT_ONE) door->state = SLAT_DOOR_STILL;
    if (!open) door->state = door->open > 0 ? SLAT_DOOR_SHUTTING : SLAT_DOOR_STILL;
}

/* If the player lacks the tile's key, it says so. */
static bool unlocks(game *g, const slat_tile *tile)
{
    const uint32_t key = tile->flags & SLAT_FLAG_KEY;
    if (!key || g->player.status.keys & 1U << (key - 1)) return true;
    signal_message(g, MESSAGE_LOCKED, key);
    signal_sound(g, g->level->sound_of.locked, g->player.body.at);
    return false;
}

static bool is_in_use(const game *g, const slat_door *door)
{
    const slat_body *body = &g->player.body;
    if (gap_between(body->at, slat_cell_centre(door->cell)) < SLAT_ONE / 2 + body->half_width)
        return true;
    const uint32_t number = door_number_at(g, door->cell);
    thing_search search = things_around(g, door->cell, 2);
    for (const thing *one; (one = things_next(g, &search));)
        if (one->doorway == number || one->door_ahead == number) return true;
    return false;
}

static void use_door(game *g, slat_door *door, const slat_tile *tile)
{
    const slat_tile_rules *rules = rules_at(g, door->cell);
    if (rules->remote || g->door_flags[door - g->world.doors] & DOOR_HELD) {
        if (door->open > 0 || rules->on_use) return;
        signal_message(g, MESSAGE_REMOTE, 0);
        signal_sound(g, g->level->sound_of.locked, g->player.body.at);
    } else if (door->open >= SLAT_ONE) {
        if (!is_in_use(g, door)) door->state = SLAT_DOOR_SHUTTING;
    } else if (door->state == SLAT_DOOR_OPENING || unlocks(g, tile)) {
        door_open(g, door);
    }
}

bool has_second_pushes(const slat_level *level)
{
    for (uint32_t i = 0; i < level->tile_rule_count; i++)
        if (level->tile_rules[i].push_again) return true;
    return false;
}

static bool allows_push(const slat_level *level, uint32_t index)
{
    const uint32_t tile = level->world.cells[index];
    return tile < level->tile_rule_count && level->tile_rules[tile].push_again;
}

uint32_t count_secrets(const slat_level *level)
{
    const slat_world *world = &level->world;
    const uint32_t cells = has_second_pushes(level) ? (uint32_t)(world->width * world->height) : 0;
    uint32_t count = world->pushwall_count;
    for (uint32_t i = 0; i < cells; i++) count += allows_push(level, i);
    return count;
}

/* The engine pushes a wall once, from its own cell. So one that has stopped where it may be pushed
 * again changes places with that floor, which uses the floor's leave up. */
static void renew_pushwall(game *g, slat_cell cell)
{
    const slat_pushwall *wall = slat_pushwall_at(&g->world, cell);
    if (!wall || wall->moving || !wall->moved || !g->cells) return;
    const uint32_t here = (uint32_t)(cell.y * g->world.width + cell.x);
    const uint32_t home = (uint32_t)(wall->cell.y * g->world.width + wall->cell.x);
    const uint32_t floor = g->cells[here], block = g->cells[home];
    if (!allows_push(g->level, here) || floor != g->level->world.cells[here] ||
        block >= g->level->world.tile_count)
        return;
    cell_change(g, home, floor, floor);
    cell_change(g, here, block, block);
}

static bool use_pushwall(game *g, const slat_hit *hit)
{
    renew_pushwall(g, hit->cell);
    const slat_face away = (slat_face)((hit->face + 2) % 4);
    const uint32_t count = things_gather(g, hit->cell, PUSHWALL_RADIUS, 0);
    if (slat_pushwall_push(&g->world, hit->cell, away, g->cache->nearby, count) != SLAT_OK)
        return false;
    g->player.status.tally.secrets.got++;
    signal_sound(g, g->level->sound_of.pushwall, hit->point);
    signal_message(g, MESSAGE_SECRET, 0);
    return true;
}

static void use_switch(game *g, const slat_hit *hit)
{
    if (!unlocks(g, hit->tile)) return;
    const slat_tile *before = slat_world_tile(&g->world, cell_beside(hit->cell, 2U * hit->face));
    const slat_exit exit =
        exit_of_flags(hit->tile->flags | (before ? before->flags & SLAT_FLAG_SECRET_EXIT : 0));
    const uint32_t thrown = SLAT_FLAG_THROWN_OF(hit->tile->flags);
    if (thrown) cell_set(g, hit->cell, thrown);
    player_leave(g, exit);
}

/* An open door shows no panel, so a hand stops at the edge of its cell. */
static bool stops_hand(void *user, const slat_hit *candidate)
{
    if (!candidate->tile) return false;
    if (rules_at(user, candidate->cell)->on_use) return true;
    switch (candidate->kind) {
    case SLAT_HIT_WALL:
    case SLAT_HIT_THIN:
        return !(candidate->tile->passes & SLAT_BODIES) ||
               candidate->tile->flags & SLAT_FLAG_SWITCH;
    case SLAT_HIT_DOOR:
    case SLAT_HIT_PUSHWALL: return true;
    default: return candidate->tile->kind == SLAT_TILE_DOOR;
    }
}

/* A friend with nothing to say does not keep the hand from a door behind it. */
static bool use_thing(game *g, thing *one)
{
    const uint32_t script = kind_of(g, one)->events.on_use;
    if (has_role(g, one, SLAT_ROLE_FRIEND)) friend_greet(one);
    trigger_thing(g, script, one);
    return script != 0;
}

/* Returns whether there was anything to use. */
static bool use_along(game *g, slat_angle angle, bool things_too)
{
    const slat_ray ray = {
        .from = g->player.body.at, .along = slat_angle_direction(angle), .reach = ARMS_LENGTH};
    const slat_rule rule = {.flat = true, .stops = stops_hand, .user = g};
    slat_hit hit;
    const bool met =
        slat_cast(&g->world, &ray, &rule, &hit) == SLAT_OK && hit.kind != SLAT_HIT_NONE;
    thing *one =
        things_too ? thing_to_use(g, met ? range_between(ray.from, hit.point) : ARMS_LENGTH) : NULL;
    if (one && use_thing(g, one)) return true;
    if (!met) return false;

    const uint32_t script = rules_at(g, hit.cell)->on_use;
    trigger_cell(g, script, hit.cell);
    if (hit.face <= SLAT_NORTH && hit.tile->flags & SLAT_FLAG_SWITCH_ON(hit.face)) {
        use_switch(g, &hit);
        return true;
    }
    slat_door *door = slat_door_at(&g->world, hit.cell);
    if (door) use_door(g, door, hit.tile);
    return door || (hit.tile->kind == SLAT_TILE_PUSHWALL && use_pushwall(g, &hit)) || script;
}

void doors_use(game *g)
{
    const slat_angle angle = g->player.view.angle;
    const slat_angle nearest_compass_point = (angle + EIGHTH_TURN) & ~(2 * EIGHTH_TURN - 1);
    const slat_cell underfoot = slat_cell_of(g->player.body.at);
    if (!use_along(g, angle, g->room.tasks || g->room.friends) &&
        !use_along(g, nearest_compass_point, false))
        trigger_cell(g, rules_at(g, underfoot)->on_use, underfoot);
}

/* Actors hold their own doors open, so the engine is told only of those that a pushwall may meet.
 * Told of all, it would try each against every door. */
void doors_tick(game *g)
{
    uint32_t count = 0;
    g->cache->nearby[count++] = g->player.body;
    for (uint32_t i = 0; i < g->world.pushwall_count; i++)
        if (g->world.pushwalls[i].moving)
            count = things_gather(g, g->world.pushwalls[i].cell, PUSHWALL_RADIUS, count);
    slat_world_tick(&g->world, g->cache->nearby, count);

    for (uint32_t i = 0; i < g->world.door_count; i++) {
        slat_door *door = &g->world.doors[i];
        const uint8_t held = g->door_flags[i] & DOOR_HELD;
        if (held && door->state == SLAT_DOOR_WAITING) door->state = SLAT_DOOR_STILL;
        const bool shutting = door->state == SLAT_DOOR_SHUTTING && door->open < SLAT_ONE;
        if (shutting && !(g->door_flags[i] & DOOR_WAS_SHUTTING))
            signal_sound(g, g->level->sound_of.door_shuts, slat_cell_centre(door->cell));
        g->door_flags[i] = (uint8_t)(held | (shutting ? DOOR_WAS_SHUTTING : 0));
    }
}
