/* What the rules take for granted of a game's state, and so what a snapshot must be held to. */
#include "game/events/events.h"

/* Nothing is higher, and sums of a few such heights fit in 32 bits. */
#define HIGHEST (SLAT_MAX_MAP_SIDE * SLAT_ONE)

static bool within(int32_t value, int32_t low, int32_t high)
{
    return value >= low && value <= high;
}

static bool has_cell(const game *g, slat_cell cell)
{
    return within(cell.x, 0, g->world.width - 1) && within(cell.y, 0, g->world.height - 1);
}

static bool has_point(const game *g, slat_vec point)
{
    return has_cell(g, slat_cell_of(point));
}

static bool is_height(slat_fixed height)
{
    return within(height, -HIGHEST, HIGHEST);
}

static bool body_is_valid(const game *g, const slat_body *body, slat_fixed least, slat_fixed most)
{
    return has_point(g, body->at) && within(body->half_width, least, most) && is_height(body->z) &&
           is_height(body->fall_speed) && is_height(body->height) && is_height(body->climb);
}

static bool view_is_valid(const game *g, const viewpoint *view)
{
    return has_point(g, view->at) && is_height(view->eye) && within(view->sway, 0, SLAT_ONE) &&
           within(view->shear, -SLAT_GAME_MAX_LOOK, SLAT_GAME_MAX_LOOK);
}

static bool message_is_valid(const game *g)
{
    const uint32_t about = g->player.message_about;
    const slat_thing_kind *kind = kind_numbered(g->level, about);
    if (g->player.message == MESSAGE_PICKUP) return kind && (kind->name || kind->pickup.message);
    return g->player.message != MESSAGE_LOCKED || about - 1 < SLAT_MAX_KEYS;
}

static bool player_is_valid(const game *g)
{
    const player_state *player = &g->player;
    const slat_game_status *status = &player->status;
    const hand_state *hand = &player->hand;
    const uint32_t weapons = g->level->weapon_count;
    return body_is_valid(g, &player->body, 1, 8 * SLAT_ONE) && view_is_valid(g, &player->view) &&
           view_is_valid(g, &player->view_was) && has_cell(g, player->cell) &&
           is_height(player->attacker.x / 2) && is_height(player->attacker.y / 2) &&
           status->most_health && status->player.health <= status->most_health &&
           status->onward <= slat_game_onward_count(g->level) && status->player.weapon <= weapons &&
           hand->coming <= weapons && (status->player.weapon || !hand->attacking) &&
           hand->lowered <= RAISE_TICKS && message_is_valid(g);
}

static bool state_suits(const game *g, const thing *one)
{
    if (!one->actor) return one->state == THING_LYING;
    if (has_role(g, one, SLAT_ROLE_FRIEND))
        return one->state == THING_STANDING || one->state == THING_PATROLLING;
    return has_role(g, one, SLAT_ROLE_BREAKABLE) ? !is_alive(one) : one->state != THING_LYING;
}

static bool thing_is_valid(const game *g, const thing *one)
{
    const bool gone = one->state == THING_GONE;
    const slat_thing_kind *kind = kind_numbered(g->level, one->kind);
    return (kind || (gone && !one->kind)) &&
           one->actor == (kind && actor_of_kind(g->level, kind) ? kind->actor : 0) &&
           (gone || state_suits(g, one)) && body_is_valid(g, &one->body, !gone, SLAT_ONE / 2) &&
           has_point(g, one->was) && has_cell(g, one->cell) &&
           one->doorway <= g->world.door_count && one->door_ahead <= g->world.door_count;
}

static bool missile_is_valid(const game *g, const missile *shot)
{
    return shot->source - 1 < (shot->players ? g->level->weapon_count : g->level->actor_count) &&
           shot->also <= (shot->players ? 0 : g->level->actors[shot->source - 1].also_count) &&
           kind_numbered(g->level, attack_of(g, shot)->missile) && has_point(g, shot->at) &&
           has_point(g, shot->was) && has_point(g, shot->from) && is_height(shot->z) &&
           within(shot->slope, -4 * SLAT_ONE, 4 * SLAT_ONE);
}

static bool blast_is_valid(const game *g, const blast *one)
{
    return one->explosion - 1 < g->level->explosion_count && has_point(g, one->at) &&
           is_height(one->z);
}

/* Doors and pushwalls, which begin with their cells, are in the order of those. */
static bool is_in_order(const game *g, const void *list, uint32_t count, size_t size)
{
    uint32_t least = 0;
    for (uint32_t i = 0; i < count; i++) {
        const slat_cell cell = *(const slat_cell *)((const char *)list + i * size);
        if (!has_cell(g, cell) || index_of_cell(g, cell) < least) return false;
        least = index_of_cell(g, cell) + 1;
    }
    return true;
}

static bool map_is_valid(const game *g)
{
    const slat_world *world = &g->world, *original = &g->level->world;
    uint64_t moved = 0, claimed = 0;
    for (uint32_t i = 0; i < g->room.cells; i++) {
        if (g->cells[i] == original->cells[i] || g->cells[i] < original->tile_count) continue;
        if (!mover_at(g, i)) return false;
        moved++;
    }
    for (uint32_t i = 0; i < g->mover_count; i++) {
        const mover *one = &g->movers[i];
        if (one->tile >= original->tile_count) return false;
        for (const slide *each = one->slides; each < one->slides + SLIDES; each++)
            if (!is_height(each->from) || !is_height(each->to) || each->elapsed > each->ticks)
                return false;
        claimed += one->cell_count;
    }
    return moved == claimed &&
           is_in_order(g, world->doors, world->door_count, sizeof *world->doors) &&
           is_in_order(g, world->pushwalls, world->pushwall_count, sizeof *world->pushwalls);
}

bool state_is_valid(const game *g)
{
    const slat_tag *arrival = NUMBERED(g, tag, g->arrival);
    bool valid = g->options.skill && g->thing_count >= g->level->thing_count &&
                 (!g->arrival || (arrival && arrival->cell_count)) &&
                 (!g->place.given || has_point(g, g->place.at)) &&
                 g->ending <= g->level->events.phrase_count;
    for (uint32_t i = 0; i < g->thing_count; i++) valid &= thing_is_valid(g, &g->things[i]);
    for (uint32_t i = 0; i < g->missile_count; i++) valid &= missile_is_valid(g, &g->missiles[i]);
    for (uint32_t i = 0; i < g->blast_count; i++) valid &= blast_is_valid(g, &g->blasts[i]);
    for (uint32_t i = 0; i < g->room.routes; i++) valid &= has_cell(g, g->routes[i].centre);
    return valid && player_is_valid(g) && map_is_valid(g) && scripts_are_valid(g);
}
