/* What an actor decides: to notice, chase, attack, flinch and die. */
#include "game/rules.h"

#define SIGHT_RANGE (64 * SLAT_ONE)
#define FELT_RANGE SLAT_FIXED(1.5)
enum { GLANCE_TICKS = 8, STRIDE_TICKS = 8, DEFAULT_HESITATION = 16 };

static void enter(thing *one, thing_state state)
{
    one->state = state;
    one->head = (playhead){0};
}

static bool is_unaware(const thing *one)
{
    return one->state == THING_STANDING || one->state == THING_PATROLLING;
}

static bool sees_player(const game *g, const thing *one)
{
    const slat_body *player = &g->player.body;
    const slat_fixed gap = gap_between(one->body.at, player->at);
    if (gap > SIGHT_RANGE) return false;
    if (gap > FELT_RANGE && !actor_of(g, one)->sees_behind) {
        const slat_direction facing = slat_angle_direction(one->heading);
        const slat_vec to = vec_between(one->body.at, player->at);
        if ((int64_t)facing.x * to.x + (int64_t)facing.y * to.y < 0) return false;
    }
    return slat_line_clear(&g->world, &one->body, player, SLAT_SIGHT);
}

static void give_chase(game *g, thing *one)
{
    signal_sound(g, actor_of(g, one)->alert_sound, one->body.at);
    one->reaction = 0;
    one->held_up = 0;
    enter(one, THING_CHASING);
}

/* Enemies take turns to look, so that each tick pays for a share of the rays. */
static void keep_watch(game *g, thing *one)
{
    if (one->reaction) {
        if (--one->reaction == 0) give_chase(g, one);
        return;
    }
    const bool hears = !one->deaf && noise_reaches(g, slat_cell_of(one->body.at));
    const bool looks = (g->world.tick + (uint32_t)(one - g->things)) % GLANCE_TICKS == 0;
    if (!hears && !(looks && sees_player(g, one))) return;
    one->reaction = (uint16_t)roll_between(g, actor_of(g, one)->least_reaction,
                                           actor_of(g, one)->most_reaction);
    if (!one->reaction) give_chase(g, one);
}

static bool dares_attack(game *g, const thing *one)
{
    const slat_actor *actor = actor_of(g, one);
    const slat_body *player = &g->player.body;
    const slat_fixed gap = gap_between(one->body.at, player->at);
    const slat_fixed reach = opening_reach(&actor->attack);
    if (!actor->attack.most || gap > SIGHT_RANGE || (reach > 0 && gap > reach)) return false;
    const int32_t hesitation = or_default(actor->hesitation, DEFAULT_HESITATION);
    const int32_t wait =
        or_default(actor->pause, scaled(hesitation, max32(gap, SLAT_ONE), SLAT_ONE));
    if (roll(g, (uint32_t)wait)) return false;
    if (reach > 0 && range_between(one->body.at, player->at) > reach) return false;
    return slat_line_clear(&g->world, &one->body, player, SLAT_SIGHT) &&
           slat_line_clear(&g->world, &one->body, player, SLAT_SHOTS);
}

static void begin_attack_pose(game *g, thing *one)
{
    one->heading = angle_towards(one->body.at, g->player.body.at);
    const slat_actor *actor = actor_of(g, one);
    const uint16_t pose = one->head.pose;
    const bool strikes = action_pose(&actor->attack.action, pose).strikes;
    if (strikes) combat_strike_player(g, one, 0);
    for (uint32_t i = 0; i < actor->also_count && i < SLAT_MAX_ALSO; i++) {
        const slat_action *own = &actor->also[i].action;
        if (own->pose_count ? pose < SLAT_MAX_POSES && own->poses[pose].strikes : strikes)
            combat_strike_player(g, one, i + 1);
    }
}

/* Asked as a pose begins. */
static bool breaks_off(game *g, const thing *one)
{
    const slat_attack *attack = &actor_of(g, one)->attack;
    if (!attack->breaks_off || !action_pose(&attack->action, one->head.pose - 1).strikes)
        return false;
    for (uint16_t i = one->head.pose; i < action_pose_count(&attack->action); i++)
        if (action_pose(&attack->action, i).strikes) return roll(g, 256) < attack->breaks_off;
    return false;
}

static void go_on_attacking(game *g, thing *one)
{
    const action_news news = action_advance(&actor_of(g, one)->attack.action, &one->head);
    if (news == ACTION_OVER || (news == NEW_POSE && breaks_off(g, one)))
        enter(one, THING_CHASING);
    else if (news == NEW_POSE)
        begin_attack_pose(g, one);
}

static void move_legs(game *g, thing *one)
{
    const slat_action *walk = &actor_of(g, one)->walk;
    if (!one->walking || action_advance(walk, &one->head) != ACTION_OVER) return;
    one->head = (playhead){0};
    signal_sound(g, walk->sound, one->body.at);
}

static void chase(game *g, thing *one)
{
    if (dares_attack(g, one)) {
        enter(one, THING_ATTACKING);
        begin_attack_pose(g, one);
        return;
    }
    steps_chase(g, one);
    move_legs(g, one);
}

/* Sounds do not bear on play, so the choice takes none of the game's random numbers. */
static void cry_out(game *g, const thing *one)
{
    const slat_actor *actor = actor_of(g, one);
    uint32_t count = 0;
    while (count < SLAT_MAX_DEATH_SOUNDS && actor->death_sounds[count]) count++;
    signal_sound(g, actor->die.sound, one->body.at);
    if (count) signal_sound(g, actor->death_sounds[(uint32_t)(g->rng >> 40) % count], one->body.at);
}

static void drop_loot(game *g, const thing *one)
{
    const slat_actor *actor = actor_of(g, one);
    const slat_thing_kind *usual = kind_numbered(g->level, actor->drops);
    const slat_thing_kind *other = kind_numbered(g->level, actor->drops_instead);
    if (!usual) return;
    const uint32_t weapon = usual->pickup.weapon;
    const bool outdone =
        weapon - 1 < SLAT_MAX_WEAPONS && g->player.status.player.weapons >> (weapon - 1);
    const slat_thing_kind *left = outdone && other ? other : usual;
    if (actor->revive_health) {
        thing_drop_extra(g, one, left);
        return;
    }
    g->player.status.tally.treasure.of +=
        (uint32_t)(left->pickup.treasure - usual->pickup.treasure);
    thing_drop(g, left, one->body.at);
}

static void die(game *g, thing *one)
{
    const slat_actor *actor = actor_of(g, one);
    enter(one, THING_DYING);
    cry_out(g, one);
    player_add_score(g, actor->score);
    trigger_thing(g, kind_of(g, one)->events.on_die, one);
    explosion_start(g, kind_of(g, one), one->body.at, eye_height(g, &one->body), false);
    if (next_form(g, one)) return;

    const bool is_enemy = actor->role == SLAT_ROLE_ENEMY;
    g->player.status.tally.kills.got += is_enemy && !actor->revive_health;
    drop_loot(g, one);
    /* A corpse holds open only the door that it lies in. */
    thing_refile(g, one, slat_cell_of(one->body.at));
    one->doorway = is_enemy && action_shows(&actor->die) ? door_number_at(g, one->cell) : 0;
    one->door_ahead = 0;
}

/* The dying are not solid, so the player or a pushwall may have taken their place. */
static bool has_room_to_rise(const game *g, const thing *one, const slat_thing_kind *kind)
{
    const slat_body *player = &g->player.body;
    const bool any_pushed = g->world.pushed_columns || g->world.pushed_rows;
    slat_body flat = one->body;
    flat.height = 1;
    return gap_between(one->body.at, player->at) >= half_width_of(kind) + player->half_width &&
           (!any_pushed || slat_body_fits(&g->world, &flat));
}

static void rise_as(game *g, thing *one, const slat_thing_kind *form)
{
    thing_drop_extra(g, one, kind_numbered(g->level, actor_of(g, one)->remains));
    thing_become(g, one, form);
    give_chase(g, one);
}

static void go_on_dying(game *g, thing *one)
{
    const slat_actor *actor = actor_of(g, one);
    if (action_advance(&actor->die, &one->head) != ACTION_OVER) return;
    if (actor->exit) player_leave(g, actor->exit);
    const slat_thing_kind *form = next_form(g, one);
    if (form) {
        if (g->options.rules == 1 || has_room_to_rise(g, one, form)) rise_as(g, one, form);
    } else if (!actor->revive_health || actor->role != SLAT_ROLE_ENEMY) {
        one->state = THING_DEAD;
    } else if (has_room_to_rise(g, one, kind_of(g, one)) && !things_fill(g, one->cell, one) &&
               slat_body_fits(&g->world, &one->body)) {
        one->health = actor->revive_health;
        one->reaction = 0;
        one->door_ahead = door_number_at(g, one->cell); /* It makes for its cell's middle first. */
        enter(one, THING_STANDING);
    }
}

void actor_wound(game *g, thing *one, uint32_t damage)
{
    noise_make(g);
    g->player.status.struck = UINT8_MAX;
    if (is_unaware(one)) damage *= 2;
    if (damage >= one->health) {
        one->health = 0;
        die(g, one);
        return;
    }
    one->health = (uint16_t)(one->health - damage);
    if (has_role(g, one, SLAT_ROLE_BREAKABLE)) return;
    if (is_unaware(one)) give_chase(g, one);
    signal_sound(g, actor_of(g, one)->pain.sound, one->body.at);
    if (!damage || !action_shows(&actor_of(g, one)->pain)) return;
    one->heading = angle_towards(one->body.at, g->player.body.at);
    enter(one, THING_FLINCHING);
}

static void act(game *g, thing *one)
{
    const bool has_quarry = g->player.status.phase == SLAT_GAME_PLAYING;
    if (g->room.friends && has_role(g, one, SLAT_ROLE_FRIEND)) {
        if (friend_waits(g, one)) return;
    } else if (has_quarry && is_unaware(one)) {
        keep_watch(g, one);
    }
    switch (one->state) {
    case THING_PATROLLING:
        steps_patrol(g, one);
        move_legs(g, one);
        break;
    case THING_CHASING:
        if (has_quarry) chase(g, one);
        break;
    case THING_ATTACKING: go_on_attacking(g, one); break;
    case THING_FLINCHING:
        if (action_advance(&actor_of(g, one)->pain, &one->head) == ACTION_OVER)
            enter(one, THING_CHASING);
        break;
    case THING_DYING: go_on_dying(g, one); break;
    default: break;
    }
}

void actors_tick(game *g)
{
    for (uint32_t i = 0; i < g->thing_count; i++) {
        thing *one = &g->things[i];
        if (!one->actor || one->state == THING_GONE) continue;
        one->was = one->body.at;
        one->walking = false;
        act(g, one);
        one->striding = (uint8_t)(one->walking ? STRIDE_TICKS : max32(one->striding - 1, 0));
        if (one->body.z > floor_under(g, one->body.at)) slat_body_fall(&g->world, &one->body);
        if (one->doorway) door_open(g, &g->world.doors[one->doorway - 1]);
        if (one->door_ahead) door_open(g, &g->world.doors[one->door_ahead - 1]);
    }
}
