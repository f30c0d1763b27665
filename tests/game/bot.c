#include "errand.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FAST_TURN ((int32_t)SLAT_DEGREES(5))
#define SLOW_TURN ((int32_t)SLAT_DEGREES(2))
#define FIGHTING_RANGE (9 * SLAT_ONE)
enum {
    MOST_TICKS = 30 * 60 * SLAT_TICKS_PER_SECOND,
    MOST_DEATHS = 20,
    PLAN_TICKS = SLAT_TICKS_PER_SECOND,
    IDLE_TICKS = 10 * SLAT_TICKS_PER_SECOND
};

struct bot {
    const game *g;
    planner plan;
    bool busy; /* The plan has an errand. */
    uint32_t plan_age, idle, lingered;
    bool circles_left;
    /* For this tick. */
    slat_game_input input;
    slat_angle course;
    bool under_way, at_door;
};

/* It turns and steps as keys do, which keeps its replays short. Returns whether it faces the point.
 */
static bool face(bot *me, slat_vec point)
{
    const viewpoint *view = &me->g->player.view;
    const int32_t off = (int32_t)(angle_towards(view->at, point) - view->angle);
    const bool near = off > -FAST_TURN && off < FAST_TURN;
    me->input.turn = 0;
    if (off > -SLOW_TURN && off < SLOW_TURN) return true;
    me->input.turn = (off < 0 ? -1 : 1) * (near ? SLOW_TURN : FAST_TURN);
    return near;
}

static void step_along(bot *me, slat_angle angle)
{
    const slat_angle facing = me->g->player.view.angle + (slat_angle)me->input.turn;
    const slat_cell push = cell_beside((slat_cell){0, 0}, eighth_of(angle - facing));
    me->input.forward = (int8_t)(push.x * SLAT_GAME_FULL_SPEED);
    me->input.right = (int8_t)(push.y * SLAT_GAME_FULL_SPEED);
}

static void tap(bot *me, uint8_t button)
{
    me->input.buttons |= (uint8_t)(button & ~me->g->held);
}

static void choose_weapon(bot *me)
{
    const slat_game_carry *has = &me->g->player.status.player;
    for (uint32_t i = 0; i < me->g->level->weapon_count; i++)
        if (has->weapons >> i & 1 && me->g->level->weapons[i].rounds <= has->ammo)
            me->input.weapon = (uint8_t)(i + 1);
}

static const thing *nearest_foe(const bot *me)
{
    const game *g = me->g;
    const slat_weapon *weapon = hand_weapon(g);
    if (!weapon || weapon->rounds > g->player.status.player.ammo) return NULL;
    const thing *foe = NULL;
    slat_fixed nearest = min32(or_default(weapon->attack.reach, SLAT_FAR), FIGHTING_RANGE);
    for (uint32_t i = 0; i < g->thing_count; i++) {
        const thing *one = &g->things[i];
        if (!is_alive(one) || actor_of(g, one)->immortal) continue;
        if (gap_between(one->body.at, g->player.body.at) >= nearest) continue;
        const slat_fixed range = range_between(one->body.at, g->player.body.at);
        if (range >= nearest ||
            !slat_line_clear(&g->world, &g->player.body, &one->body, SLAT_SHOTS))
            continue;
        foe = one;
        nearest = range;
    }
    return foe;
}

/* A dodge must not lose the foe, fall off a ledge or leave the level. */
static bool is_safe_dodge(const bot *me, slat_angle angle, const thing *foe)
{
    const game *g = me->g;
    slat_body body = g->player.body;
    const slat_vec by = slat_vec_along(angle, SLAT_ONE / 4);
    if (!slat_body_move(&g->world, &body, by, NULL, 0) || !is_free_move(g, by)) return false;
    const slat_tile *tile = slat_world_tile(&g->world, slat_cell_of(body.at));
    return !(tile->flags & SLAT_FLAG_EXIT) && tile->floor_height >= body.z - SLAT_ONE / 4 &&
           slat_line_clear(&g->world, &body, &foe->body, SLAT_SHOTS);
}

static void shoot(bot *me, const thing *foe)
{
    if (!face(me, foe->body.at)) return;
    if (hand_weapon(me->g)->repeat)
        me->input.buttons |= SLAT_GAME_FIRE;
    else if (!me->g->player.hand.attacking)
        tap(me, SLAT_GAME_FIRE);
}

/* It backs away from what is near, and otherwise circles one way for as long as it can. */
static void dodge(bot *me, const thing *foe)
{
    const slat_vec at = me->g->player.body.at;
    const slat_fixed reach = hand_weapon(me->g)->attack.reach;
    if (reach && reach < FIGHTING_RANGE / 2) return;
    const slat_angle towards = angle_towards(at, foe->body.at);
    const slat_angle side = me->circles_left ? -EIGHTH_TURN : EIGHTH_TURN;
    const bool crowded = gap_between(at, foe->body.at) < 3 * SLAT_ONE;
    const slat_angle eighths[] = {crowded ? 3 : 2, crowded ? 4 : 1, crowded ? 2 : 3};
    for (size_t i = 0; i < sizeof eighths / sizeof *eighths; i++)
        if (is_safe_dodge(me, towards + eighths[i] * side, foe)) {
            me->course = towards + eighths[i] * side;
            me->under_way = true;
            return;
        }
    me->circles_left = !me->circles_left;
}

static void walk_to(bot *me, slat_vec point)
{
    face(me, point);
    me->course = angle_towards(me->g->player.body.at, point);
    me->under_way = true;
}

static void go_through(bot *me, slat_cell cell)
{
    const slat_door *door = slat_door_at(&me->g->world, cell);
    walk_to(me, slat_cell_centre(cell));
    me->at_door = door && door->open < SLAT_ONE && door->state != SLAT_DOOR_OPENING;
    if (me->at_door && face(me, slat_cell_centre(cell))) tap(me, SLAT_GAME_USE);
}

static void finish_errand(bot *me)
{
    const errand *task = &me->plan.errand;
    if (!task->use) {
        walk_to(me, task->target);
    } else if (face(me, task->target)) {
        tap(me, SLAT_GAME_USE);
        me->plan_age = PLAN_TICKS;
    }
    if (++me->lingered < IDLE_TICKS / 2) return;
    me->plan.given_up[index_of(&me->g->world, task->end)] = true;
    me->lingered = 0;
}

static bool is_plan_stale(const bot *me, slat_cell here)
{
    const errand *task = &me->plan.errand;
    if (me->plan_age >= (me->busy ? PLAN_TICKS : PLAN_TICKS / 4)) return true;
    if (!me->busy) return false;
    if (task->quarry && task->quarry->state != THING_LYING && !is_alive(task->quarry)) return true;
    return !same_cell(here, task->end) && me->plan.after[index_of(&me->g->world, here)] < 0;
}

static void run_errand(bot *me)
{
    const slat_world *world = &me->g->world;
    const slat_cell here = slat_cell_of(me->g->player.body.at);
    me->plan_age++;
    if (is_plan_stale(me, here)) {
        me->busy = planner_choose(&me->plan, me->g);
        me->plan_age = 0;
    }
    me->idle = me->busy ? 0 : me->idle + 1;
    if (!me->busy) return;
    if (same_cell(here, me->plan.errand.end)) {
        finish_errand(me);
        return;
    }
    me->lingered = 0;
    go_through(me, cell_at(world, me->plan.after[index_of(world, here)]));
}

static void think(bot *me)
{
    const game *g = me->g;
    me->input = (slat_game_input){0};
    me->under_way = me->at_door = false;
    if (g->player.status.phase == SLAT_GAME_DEAD) {
        memset(me->plan.given_up, 0, (size_t)g->world.width * (size_t)g->world.height);
        me->busy = false;
        tap(me, SLAT_GAME_USE);
    }
    if (g->player.status.phase != SLAT_GAME_PLAYING) return;
    choose_weapon(me);
    const thing *foe = nearest_foe(me);
    const slat_game_status *status = &g->player.status;
    const bool wounded = status->player.health < status->most_health / 2;
    if (!foe || wounded) run_errand(me);
    if (foe && !(wounded && me->busy && me->plan.urgent)) {
        me->under_way = false;
        dodge(me, foe);
    }
    if (foe && !me->at_door) shoot(me, foe);
    if (me->under_way) step_along(me, me->course);
}

bot *bot_open(const game *played, const bot_orders *orders)
{
    bot *me = malloc(sizeof *me);
    if (!me) abort();
    *me = (bot){.g = played, .plan = planner_open(&played->world, orders), .plan_age = PLAN_TICKS};
    return me;
}

void bot_close(bot *me)
{
    planner_close(&me->plan);
    free(me);
}

slat_game_input bot_think(bot *me)
{
    think(me);
    return me->input;
}

bool bot_is_stuck(const bot *me)
{
    return me->idle >= IDLE_TICKS;
}

static void list_leftovers(const game *g)
{
    for (uint32_t i = 0; i < g->thing_count; i++) {
        const thing *one = &g->things[i];
        if (is_alive(one) || (one->state == THING_LYING && kind_of(g, one)->pickup.treasure))
            fprintf(stderr, "%s: the bot left the %s in cell (%d,%d)\n", g->level->name,
                    kind_of(g, one)->name, one->cell.x, one->cell.y);
    }
}

bot_report bot_play(const slat_level *level, const slat_game_options *options,
                    const bot_orders *orders)
{
    void *memory = malloc(slat_game_bytes(level));
    game *g = NULL;
    if (slat_game_init(&g, memory, slat_game_bytes(level), level, options) != SLAT_OK) abort();
    bot *me = bot_open(g, orders);

    bot_report report = {.status = slat_game_status_of(g)};
    while (report.status.phase != SLAT_GAME_FINISHED && report.ticks < MOST_TICKS &&
           report.deaths < MOST_DEATHS && !report.status.game_over && !bot_is_stuck(me)) {
        const slat_game_phase before = report.status.phase;
        const slat_game_input input = bot_think(me);
        slat_game_tick(g, &input);
        if (orders->ticked) orders->ticked(orders->user, g, &input);
        report.status = slat_game_status_of(g);
        report.deaths += before == SLAT_GAME_PLAYING && report.status.phase == SLAT_GAME_DYING;
        report.ticks++;
    }
    if (orders->thorough) list_leftovers(g);
    report.cell = slat_cell_of(g->player.body.at);
    bot_close(me);
    free(memory);
    return report;
}
