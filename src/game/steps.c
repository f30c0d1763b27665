/* Actors walk from the centre of one cell to the centre of the next, in eight directions, and each
 * claims a cell before it sets out. So they keep apart without being tried in pairs. */
#include "game/rules.h"

#define DEFAULT_PATROL_SPEED SLAT_FIXED(0.75)
#define DEFAULT_CHASE_SPEED SLAT_FIXED(2)
#define RESPECTFUL_RANGE SLAT_FIXED(1.125)
enum { LONGEST_LEG = 32, RETRY_TICKS = 8, PATIENCE_TICKS = 3 * SLAT_TICKS_PER_SECOND };

static bool has_arrived(const thing *one)
{
    return gap_between(one->body.at, slat_cell_centre(one->cell)) == 0;
}

static void set_out(game *g, thing *one, unsigned eighth)
{
    thing_refile(g, one, cell_beside(one->cell, eighth));
    one->heading = eighth * EIGHTH_TURN;
    one->door_ahead = door_number_at(g, one->cell);
    one->held_up = 0;
}

/* Something has come between it and its cell: it goes back to the middle of the one it is in. */
static void give_up_step(game *g, thing *one)
{
    thing_refile(g, one, slat_cell_of(one->body.at));
    one->door_ahead = door_number_at(g, one->cell);
    one->leg = 0;
}

static void walk(game *g, thing *one, slat_fixed speed)
{
    if (one->door_ahead && g->world.doors[one->door_ahead - 1].open < SLAT_ONE) return;
    const slat_fixed pace = clamp(speed / SLAT_TICKS_PER_SECOND, 1, SLAT_ONE / 2);
    const slat_vec left = vec_between(one->body.at, slat_cell_centre(one->cell));
    const slat_vec by = {clamp(left.x, -pace, pace), clamp(left.y, -pace, pace)};
    const slat_body *player = &g->player.body;
    const bool by_player =
        gap_between(one->body.at, player->at) <= one->body.half_width + player->half_width + pace;

    const bool whole = slat_body_move(&g->world, &one->body, by, player, by_player ? 1 : 0);
    one->walking = gap_between(one->body.at, one->was) > 0;
    if (has_arrived(one)) {
        one->doorway = one->door_ahead;
        one->door_ahead = 0;
    } else if (!whole && !one->walking && ++one->held_up % RETRY_TICKS == 0) {
        give_up_step(g, one);
    }
}

/* Doors and walls do not stop this ray: the patrol meets those as it walks. A turning point that a
 * diagonal only brushes ends the leg early, and the next leg goes on the same way. */
static bool is_turning_point(void *user, const slat_hit *candidate)
{
    const thing *one = user;
    return !same_cell(candidate->cell, one->cell) && candidate->tile->flags & SLAT_FLAG_TURN;
}

static uint16_t steps_to_turning_point(const game *g, thing *one)
{
    const slat_cell step = cell_beside((slat_cell){0, 0}, eighth_of(one->heading));
    const slat_ray ray = {.from = slat_cell_centre(one->cell),
                          .along = {step.x, step.y},
                          .reach = 2 * LONGEST_LEG * SLAT_ONE};
    const slat_rule rule = {.flat = true, .stops = is_turning_point, .user = one};
    slat_hit hit;
    if (slat_cast(&g->world, &ray, &rule, &hit) != SLAT_OK || hit.kind == SLAT_HIT_NONE)
        return LONGEST_LEG;
    return (uint16_t)max32(abs32(hit.cell.x - one->cell.x), abs32(hit.cell.y - one->cell.y));
}

static void begin_leg(const game *g, thing *one)
{
    const uint32_t flags = slat_world_tile(&g->world, one->cell)->flags;
    if (flags & SLAT_FLAG_TURN) one->heading = SLAT_FLAG_TURN_OF(flags) * EIGHTH_TURN;
    one->leg = steps_to_turning_point(g, one);
}

/* Where its way is shut, or has been taken for a while, a patrol turns about. */
static void choose_patrol_step(game *g, thing *one)
{
    if (!one->leg) begin_leg(g, one);
    const unsigned eighth = eighth_of(one->heading);
    const slat_cell ahead = cell_beside(one->cell, eighth);
    const bool open = route_is_open(g, one->cell, eighth, actor_of(g, one)->opens) &&
                      !route_drops(g, one->cell, ahead);
    if (open && !things_fill(g, ahead, one)) {
        one->leg--;
        set_out(g, one, eighth);
    } else if (++one->held_up >= (open ? PATIENCE_TICKS : PATIENCE_TICKS / 4)) {
        one->held_up = 0;
        one->heading += 4 * EIGHTH_TURN;
        one->leg = steps_to_turning_point(g, one);
    }
}

void steps_patrol(game *g, thing *one)
{
    if (actor_of(g, one)->patrol_speed < 0) return;
    if (has_arrived(one)) choose_patrol_step(g, one);
    if (!has_arrived(one))
        walk(g, one, or_default(actor_of(g, one)->patrol_speed, DEFAULT_PATROL_SPEED));
}

/* One that has no open way round makes for a door, and waits there for someone to open it. */
static slat_opens route_of(game *g, const thing *one)
{
    const slat_opens opens = actor_of(g, one)->opens;
    if (g->options.rules == 1) return SLAT_OPENS_UNLOCKED;
    const bool shut_out = opens == SLAT_OPENS_NONE && route_steps(g, one->cell, opens) == UNREACHED;
    return shut_out ? SLAT_OPENS_UNLOCKED : opens;
}

/* Off the flood, it goes by the crow's flight and may well meet a dead end. */
static int32_t remoteness(game *g, slat_cell cell, slat_opens route)
{
    const slat_cell goal = slat_cell_of(g->player.body.at);
    const uint8_t steps = route_steps(g, cell, route);
    if (steps != UNREACHED) return steps;
    return UNREACHED + abs32(goal.x - cell.x) + abs32(goal.y - cell.y);
}

static bool is_too_close(const game *g, const thing *one)
{
    return gap_between(one->body.at, g->player.body.at) < actor_of(g, one)->keeps_off;
}

/* The random part is worth a little over one step, which makes chasers weave as they come. */
static void choose_chase_step(game *g, thing *one)
{
    enum { STEP = 4, JITTER = 7, TURNING_BACK = 6 };
    if (one->held_up++ % RETRY_TICKS) return;
    const unsigned behind = (eighth_of(one->heading) + 4) % 8;
    const slat_opens route = route_of(g, one);
    const int32_t per_step = is_too_close(g, one) ? -STEP : STEP;
    int32_t least = INT32_MAX;
    unsigned best = 0;
    for (unsigned eighth = 0; eighth < 8; eighth++) {
        const slat_cell cell = cell_beside(one->cell, eighth);
        const int32_t far = remoteness(g, cell, route);
        const int32_t cost = per_step * far + (int32_t)roll(g, JITTER) +
                             (eighth == behind && far >= UNREACHED ? TURNING_BACK * STEP : 0);
        if (per_step < 0 && same_cell(cell, slat_cell_of(g->player.body.at))) continue;
        if (cost >= least || things_fill(g, cell, one)) continue;
        if (!route_is_open(g, one->cell, eighth, actor_of(g, one)->opens)) continue;
        if (far >= UNREACHED && route_drops(g, one->cell, cell)) continue; /* It may be a pit. */
        least = cost;
        best = eighth;
    }
    if (least < INT32_MAX) set_out(g, one, best);
}

static bool is_close_enough(const game *g, const thing *one)
{
    const slat_fixed reach = opening_reach(&actor_of(g, one)->attack);
    const slat_fixed wanted = reach > 0 ? min32(reach, RESPECTFUL_RANGE) : RESPECTFUL_RANGE;
    const slat_body *player = &g->player.body;
    return gap_between(one->body.at, player->at) <= wanted &&
           range_between(one->body.at, player->at) <= wanted &&
           slat_line_clear(&g->world, &one->body, player, SLAT_SHOTS);
}

void steps_chase(game *g, thing *one)
{
    if (actor_of(g, one)->chase_speed < 0 || (is_close_enough(g, one) && !is_too_close(g, one))) {
        one->heading = angle_towards(one->body.at, g->player.body.at);
        return;
    }
    if (has_arrived(one)) choose_chase_step(g, one);
    if (has_arrived(one)) return;
    if (one->head.pose == 0 && one->head.ticks == 0) /* It may have turned to attack. */
        one->heading = angle_towards(one->body.at, slat_cell_centre(one->cell));
    walk(g, one, or_default(actor_of(g, one)->chase_speed, DEFAULT_CHASE_SPEED));
}
