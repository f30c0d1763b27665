/* The actions that change the game. Each checks its operands, as code may come from anywhere. */
#include "game/events/events.h"

/* What an action aims at. */
typedef struct {
    int32_t tag;
    uint32_t self;
    const uint32_t *cells;
    uint32_t cell_count, own_cell;
} target;

/* For a thing, `self` is also the cell that it stands in. */
static void aim(const game *g, target *at, int32_t tag, uint32_t self)
{
    const slat_tag *named = NUMBERED(g, tag, tag);
    *at = (target){.tag = tag, .self = self};
    if (named) {
        at->cells = named->cells;
        at->cell_count = named->cell_count;
    } else if (tag == TARGET_SELF && self) {
        at->own_cell = self >= SELF_CELL
                           ? self - SELF_CELL
                           : index_of_cell(g, slat_cell_of(g->things[self - 1].body.at));
        at->cells = &at->own_cell;
        at->cell_count = 1;
    }
}

bool thing_has_tag(const game *g, const thing *one, int32_t tag)
{
    return tag > 0 && one->kind &&
           (one->tag == (uint32_t)tag || kind_of(g, one)->events.tag == (uint32_t)tag);
}

static bool is_aimed_at(const game *g, const target *at, const thing *one)
{
    if (at->tag != TARGET_SELF) return thing_has_tag(g, one, at->tag);
    if (at->self < SELF_CELL) return at->self == (uint32_t)(one - g->things) + 1;
    return index_of_cell(g, slat_cell_of(one->body.at)) == at->own_cell;
}

/* Steps through a spot's points: its own, the middles of its cells, or else where its things are.
 */
static bool next_point(const game *g, const target *at, const instruction *action, uint32_t *index,
                       uint32_t thing_count, slat_vec *point)
{
    if (at->tag == TARGET_POINT) {
        *point = (slat_vec){operand(action, 1), operand(action, 2)};
        return !(*index)++ && slat_world_tile(&g->world, slat_cell_of(*point));
    }
    if (at->cell_count && (at->tag || at->self >= SELF_CELL)) {
        if (*index == at->cell_count) return false;
        *point = slat_cell_centre(cell_of_index(g, at->cells[(*index)++]));
        return true;
    }
    while (*index < thing_count) {
        const thing *one = &g->things[(*index)++];
        *point = one->body.at;
        if ((one->state != THING_GONE || !at->tag) && is_aimed_at(g, at, one)) return true;
    }
    return false;
}

static void spawn(game *g, const target *at, const instruction *action)
{
    const slat_thing_kind *kind = kind_numbered(g->level, (uint32_t)operand(action, 3));
    const uint32_t thing_count = g->thing_count;
    slat_vec point;
    for (uint32_t i = 0; kind && next_point(g, at, action, &i, thing_count, &point);)
        if (!thing_spawn(g, kind, point)) {
            signal_message(g, MESSAGE_LIMIT, LIMIT_THINGS);
            return;
        }
}

static void remove_things(game *g, const target *at)
{
    slat_game_tally *tally = &g->player.status.tally;
    for (uint32_t i = 0; i < g->thing_count; i++) {
        thing *one = &g->things[i];
        if (one->state == THING_GONE || !is_aimed_at(g, at, one)) continue;
        const bool counts =
            is_alive(one) && has_role(g, one, SLAT_ROLE_ENEMY) && stays_dead(actor_of(g, one));
        if (counts && tally->kills.of) tally->kills.of--;
        thing_remove(g, one);
    }
}

static void teleport(game *g, const target *at, const instruction *action)
{
    slat_vec point;
    if (!next_point(g, at, action, &(uint32_t){0}, g->thing_count, &point)) return;
    player_put(g, point,
               operand(action, 3) ? (slat_angle)operand(action, 4) : g->player.view.angle);
}

static void work_doors(game *g, const target *at, bool open)
{
    for (uint32_t i = 0; i < at->cell_count; i++) {
        const uint32_t number = door_number_at(g, cell_of_index(g, at->cells[i]));
        if (number) door_hold(g, number, open);
    }
}

/* It comes from no side, so from ahead. */
static void hurt(game *g, int32_t damage)
{
    const slat_vec at = g->player.body.at, ahead = slat_vec_along(g->player.view.angle, SLAT_ONE);
    player_hurt(g, damage, (slat_vec){at.x + ahead.x, at.y + ahead.y});
}

static void leave(game *g, uint32_t onward, uint32_t ending)
{
    slat_game_status *status = &g->player.status;
    if (!status->player.health) return;
    status->phase = SLAT_GAME_FINISHED;
    status->onward = onward;
    status->skips_tally = true;
    g->ending = ending;
}

static void assign(game *g, const instruction *action)
{
    const int32_t number = operand(action, 0);
    if (!HAS_NUMBER(g, variable, number)) return;
    const int64_t value = evaluate(g, action, 1, 0);
    int32_t *variable = &g->variables[number - 1];
    *variable = clamp(action->op == OP_ADD ? *variable + value : value, -INT32_MAX, INT32_MAX);
    ammo_settle(g);
    lives_add(g, 0);
}

static void call_out(game *g, const instruction *action)
{
    const slat_phrase *name = NUMBERED(g, phrase, operand(action, 0));
    const int32_t value = evaluate(g, action, 1, 0);
    if (name && name->text && g->cache->call) g->cache->call(g->cache->user, g, name->text, value);
}

void take_effect(game *g, const instruction *action, uint32_t self)
{
    const int32_t first = operand(action, 0);
    target at;
    if (action->op >= OP_OPEN && action->op <= OP_TELEPORT) aim(g, &at, first, self);
    switch (action->op) {
    case OP_SET:
    case OP_ADD: assign(g, action); break;
    case OP_OPEN:
    case OP_SHUT: work_doors(g, &at, action->op == OP_OPEN); break;
    case OP_CHANGE:
        for (uint32_t i = 0; i < at.cell_count; i++)
            cell_change(g, at.cells[i], (uint32_t)operand(action, 1), (uint32_t)operand(action, 2));
        break;
    case OP_MOVE: movers_start(g, at.cells, at.cell_count, first != TARGET_SELF, action); break;
    case OP_SPAWN: spawn(g, &at, action); break;
    case OP_REMOVE: remove_things(g, &at); break;
    case OP_TELEPORT: teleport(g, &at, action); break;
    case OP_HURT: hurt(g, evaluate(g, action, 0, 0)); break;
    case OP_HEAL: player_heal(g, evaluate(g, action, 0, 0)); break;
    case OP_GIVE:
        if (kind_numbered(g->level, (uint32_t)first)) pickup_give(g, (uint32_t)first, NULL);
        break;
    case OP_TAKE:
        if (first >= 1 && first <= SLAT_MAX_KEYS)
            g->player.status.keys &= (uint16_t) ~(1U << (first - 1));
        break;
    case OP_MESSAGE: signal_message(g, MESSAGE_PHRASE, (uint32_t)first); break;
    case OP_SOUND: signal_sound(g, (uint16_t)first, g->player.view.at); break;
    case OP_MUSIC: g->music = 1U + (uint16_t)first; break;
    case OP_GO:
        if (HAS_NUMBER(g, destination, first)) leave(g, SLAT_EXIT_SECRET + (uint32_t)first, 0);
        break;
    case OP_END: leave(g, SLAT_EXIT_NONE, (uint32_t)first); break;
    case OP_CALL: call_out(g, action); break;
    default: break;
    }
}
