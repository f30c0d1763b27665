/* What starts scripts, and the events' part of a tick. */
#include "game/events/events.h"

#define TOUCH SLAT_FIXED(0.0625)
/* How far to the side of a thing's body the player may point, and still use it. */
#define LEEWAY SLAT_FIXED(0.2)

void trigger_cell(game *g, uint32_t script, slat_cell cell)
{
    if (script) script_start(g, script, SELF_CELL + index_of_cell(g, cell));
}

void trigger_thing(game *g, uint32_t script, const thing *one)
{
    if (script) script_start(g, script, one ? (uint32_t)(one - g->things) + 1 : 0);
}

thing *thing_to_use(const game *g, slat_fixed reach)
{
    const slat_body *player = &g->player.body;
    const slat_direction along = slat_angle_direction(g->player.view.angle);
    thing *nearest = NULL;
    thing_search search = things_around(g, slat_cell_of(player->at), 3);
    for (thing *one; (one = things_next(g, &search));) {
        const bool has_use = kind_of(g, one)->events.on_use || has_role(g, one, SLAT_ROLE_FRIEND);
        if (!has_use || !(is_alive(one) || one->state == THING_LYING)) continue;
        const slat_vec to = vec_seen_along(vec_between(player->at, one->body.at), along);
        const slat_fixed half_width = one->body.half_width;
        if (to.x < 0 || to.x - half_width > reach || abs32(to.y) > half_width + LEEWAY ||
            abs32(player->z - one->body.z) > SLAT_ONE || is_walled_off(g, one))
            continue;
        nearest = one;
        reach = to.x - half_width;
    }
    return nearest;
}

static void notice_cell(game *g)
{
    const slat_cell cell = slat_cell_of(g->player.body.at), was = g->player.cell;
    g->player.cell = cell;
    if (!same_cell(cell, was)) {
        trigger_cell(g, rules_at(g, was)->on_leave, was);
        trigger_cell(g, rules_at(g, cell)->on_enter, cell);
    }
    trigger_cell(g, rules_at(g, cell)->on_stay, cell);
}

static void notice_touches(game *g)
{
    const slat_body *body = &g->player.body;
    thing_search search = things_around(g, slat_cell_of(body->at), 2 + body->half_width / SLAT_ONE);
    for (thing *one; (one = things_next(g, &search));) {
        const uint32_t script = kind_of(g, one)->events.on_touch;
        if (!script || !(is_alive(one) || one->state == THING_LYING) ||
            gap_between(body->at, one->body.at) > body->half_width + one->body.half_width + TOUCH ||
            abs32(body->z - one->body.z) > SLAT_ONE / 2 || is_walled_off(g, one))
            continue;
        if (one->touched_until != g->world.tick) trigger_thing(g, script, one);
        one->touched_until = g->world.tick + 1;
    }
}

void events_start(game *g)
{
    g->task_count = g->mark_count = g->mover_count = g->checkpoint_count = 0;
    g->page = g->ending = 0;
    g->choices_shown = 0;
    for (uint32_t i = 0; i < g->room.variables; i++) g->variables[i] = g->variables_brought[i];
    ammo_settle(g);
    lives_add(g, 0);
    signal_message(g, MESSAGE_START, 0);
    script_start(g, g->level->events.on_start, 0);
    scripts_run(g);
}

void events_tick(game *g)
{
    if (g->player.status.phase == SLAT_GAME_PLAYING) {
        notice_cell(g);
        notice_touches(g);
    }
    scripts_run(g);
    movers_tick(g);
}
