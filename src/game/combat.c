/* Blows, shots and missiles, whoever they come from. */
#include "game/rules.h"

#define DEFAULT_MISSILE_SPEED SLAT_FIXED(6)
#define MISSILE_RANGE (128 * SLAT_ONE)
#define WALL_CLEARANCE SLAT_FIXED(0.125) /* So that an explosion is on this side of it. */
#define WIDEST_AIM SLAT_DEGREES(80)
enum { CHANCES = 256 };

static int pellets_of(const slat_attack *attack)
{
    return or_default(attack->pellets, 1);
}

static slat_angle strayed(game *g, slat_angle angle, const slat_attack *attack)
{
    const slat_angle spread = attack->spread < 2 * EIGHTH_TURN ? attack->spread : 2 * EIGHTH_TURN;
    return angle - spread + roll_between(g, 0, 2 * spread);
}

static bool reaches(const slat_attack *attack, slat_fixed range)
{
    return attack->reach <= 0 || range <= attack->reach;
}

static slat_fixed range_for(const slat_attack *attack, slat_vec from, slat_vec to)
{
    if (!attack->whole_cells) return range_between(from, to);
    return gap_between(slat_cell_centre(slat_cell_of(from)), slat_cell_centre(slat_cell_of(to)));
}

/* What a range counts for in misses and damage. */
static slat_fixed felt_range(const slat_attack *attack, slat_fixed range)
{
    if (attack->range_scale > 0)
        range = clamp((int64_t)range * attack->range_scale / SLAT_ONE, 0, SLAT_FAR);
    return attack->whole_cells ? range - range % SLAT_ONE : range;
}

/* What the player does to make a shot miss. */
typedef struct {
    bool moves, faces_away;
} evasion;

static bool lands(game *g, const slat_attack *attack, slat_fixed range, evasion player)
{
    const slat_fixed felt = felt_range(attack, range);
    const int32_t per_cell = player.faces_away
                                 ? or_default(attack->miss_unseen, attack->miss_per_cell)
                                 : attack->miss_per_cell;
    const int32_t misses = attack->miss +
                           (felt < attack->sure_range ? 0 : scaled(per_cell, felt, SLAT_ONE)) +
                           (player.moves ? attack->miss_moving : 0);
    return (int32_t)roll(g, CHANCES) >= misses;
}

static uint32_t damage_at(game *g, const slat_attack *attack, slat_fixed range)
{
    range = felt_range(attack, range);
    slat_falloff band = {.least = attack->least, .most = attack->most};
    for (int i = 0; i < SLAT_MAX_FALLOFFS; i++)
        if (attack->falloff[i].from && range >= attack->falloff[i].from) band = attack->falloff[i];
    const uint32_t whole = roll_between(g, band.least, band.most);
    if (attack->half_range <= 0) return whole;
    const int64_t over = (int64_t)attack->half_range + range;
    return (uint32_t)((whole * (int64_t)attack->half_range + over / 2) / over);
}

static slat_fixed slope_between(const game *g, const slat_body *from, const slat_body *to)
{
    const slat_fixed range = max32(range_between(from->at, to->at), SLAT_ONE / 4);
    return scaled(eye_height(g, to) - eye_height(g, from), SLAT_ONE, range);
}

static void launch(game *g, uint32_t source, uint32_t also, const slat_body *from,
                   slat_angle heading, slat_fixed slope)
{
    if (g->missile_count == g->room.missiles) return;
    g->missiles[g->missile_count++] = (missile){.source = source,
                                                .at = from->at,
                                                .was = from->at,
                                                .from = from->at,
                                                .z = eye_height(g, from),
                                                .slope = clamp(slope, -4 * SLAT_ONE, 4 * SLAT_ONE),
                                                .heading = heading,
                                                .players = from == &g->player.body,
                                                .also = (uint8_t)also};
}

/* The game cannot know the real view, so it takes one of 74 degrees. */
static bool is_in_view(const game *g, slat_vec at)
{
    const slat_vec to = vec_seen_along(vec_between(g->player.body.at, at),
                                       slat_angle_direction(g->player.view.angle));
    return 4 * (int64_t)abs32(to.y) <= 3 * (int64_t)to.x;
}

void combat_strike_player(game *g, const thing *attacker, uint32_t also)
{
    const slat_attack *attack = attack_numbered(actor_of(g, attacker), also);
    const slat_body *from = &attacker->body;
    const slat_body *player = &g->player.body;
    const slat_fixed range = range_for(attack, from->at, player->at);
    signal_sound(g, attack->action.sound, from->at);

    if (kind_numbered(g->level, attack->missile)) {
        for (int i = 0; i < pellets_of(attack); i++)
            launch(g, attacker->actor, also, from,
                   strayed(g, attacker->heading + attack->veer, attack),
                   slope_between(g, from, player));
        return;
    }
    if (!reaches(attack, range) || !slat_line_clear(&g->world, from, player, SLAT_SHOTS)) return;
    const evasion evades = {g->player.moving, attack->miss_unseen && !is_in_view(g, from->at)};
    for (int i = 0; attack->most && i < pellets_of(attack); i++)
        if (lands(g, attack, range, evades)) player_wound(g, damage_at(g, attack, range), from->at);
}

static bool draws_aim(const game *g, const thing *one)
{
    return is_alive(one) && has_role(g, one, SLAT_ROLE_ENEMY) && !actor_of(g, one)->immortal;
}

static bool can_be_hurt(const game *g, const thing *one)
{
    return one->state == THING_LYING ? one->actor != 0 : draws_aim(g, one);
}

bool combat_takes_shots(const game *g, const thing *one)
{
    if (!is_alive(one) && (one->state != THING_LYING || !(g->room.tasks || one->actor)))
        return false;
    return can_be_hurt(g, one) || kind_of(g, one)->events.on_shot;
}

void combat_strike_thing(game *g, thing *one, uint32_t damage)
{
    trigger_thing(g, kind_of(g, one)->events.on_shot, one);
    if (can_be_hurt(g, one)) actor_wound(g, one, damage);
}

/* A shot that has no target. */
static void strike_wall(game *g, const slat_attack *attack, slat_angle angle)
{
    const slat_body *player = &g->player.body;
    const slat_ray ray = {.from = player->at,
                          .along = slat_angle_direction(angle),
                          .reach = max32(attack->reach, 0),
                          .eye_rise = slat_body_eye_rise(&g->world, player),
                          .slope = g->player.view.shear};
    slat_hit hit;
    if (slat_hitscan(&g->world, &ray, NULL, 0, &hit) == SLAT_OK && hit.kind != SLAT_HIT_NONE)
        trigger_cell(g, rules_at(g, hit.cell)->on_shot, hit.cell);
}

/* How well a shot suits a target: one that it meets squarely beats one that it is drawn to. */
typedef enum { OFF_TARGET, WITHIN_AIM, DEAD_ON } aim_quality;

static aim_quality judge_aim(const game *g, const thing *one, slat_direction along,
                             slat_direction widest)
{
    const slat_body *player = &g->player.body;
    const slat_vec to = vec_seen_along(vec_between(player->at, one->body.at), along);
    const int64_t ahead = to.x;
    const slat_fixed aside = abs32(to.y);
    if (ahead <= 0) return OFF_TARGET;

    if (aside <= 2 * one->body.half_width) {
        const slat_ray ray = {.from = player->at,
                              .along = along,
                              .eye_rise = slat_body_eye_rise(&g->world, player),
                              .slope = slope_between(g, player, &one->body)};
        slat_hit hit;
        if (slat_hitscan(&g->world, &ray, &one->body, 1, &hit) == SLAT_OK &&
            hit.kind == SLAT_HIT_BODY)
            return DEAD_ON;
    }
    const bool within = draws_aim(g, one) && (int64_t)aside * widest.x <= ahead * widest.y;
    return within && slat_line_clear(&g->world, player, &one->body, SLAT_SHOTS) ? WITHIN_AIM
                                                                                : OFF_TARGET;
}

/* A shot rises or dips to its target by itself. */
static thing *find_target(game *g, const slat_weapon *weapon, slat_angle angle)
{
    const slat_direction along = slat_angle_direction(angle);
    const slat_direction widest =
        slat_angle_direction(weapon->aim < WIDEST_AIM ? weapon->aim : WIDEST_AIM);
    thing *target = NULL;
    aim_quality best = OFF_TARGET;
    slat_fixed nearest = SLAT_FAR;
    for (uint32_t i = 0; i < g->thing_count; i++) {
        thing *one = &g->things[i];
        if (!combat_takes_shots(g, one)) continue;
        if (best == DEAD_ON && gap_between(g->player.body.at, one->body.at) >= nearest) continue;
        const aim_quality quality = judge_aim(g, one, along, widest);
        if (quality == OFF_TARGET || quality < best) continue;
        const slat_fixed range = range_between(g->player.body.at, one->body.at);
        if (!reaches(&weapon->attack,
                     range_for(&weapon->attack, g->player.body.at, one->body.at)) ||
            (quality == best && range >= nearest))
            continue;
        target = one;
        best = quality;
        nearest = range;
    }
    return target;
}

void combat_strike_ahead(game *g, const slat_weapon *weapon)
{
    const slat_attack *attack = &weapon->attack;
    const slat_body *player = &g->player.body;
    signal_sound(g, attack->action.sound, player->at);
    if (weapon->rounds) noise_make(g);

    for (int i = 0; attack->most && i < pellets_of(attack); i++) {
        const slat_angle angle = strayed(g, g->player.view.angle, attack);
        thing *target = find_target(g, weapon, angle);
        if (kind_numbered(g->level, attack->missile)) {
            launch(g, g->player.status.player.weapon, 0, player, angle,
                   target ? slope_between(g, player, &target->body) : g->player.view.shear);
        } else if (target) {
            const slat_fixed range = range_for(attack, player->at, target->body.at);
            if (lands(g, attack, range, (evasion){0}))
                combat_strike_thing(g, target, damage_at(g, attack, range));
        } else if (g->room.tasks) {
            strike_wall(g, attack, angle);
        }
    }
}

/* A ray passes through a body that it starts in, and a body may have walked onto the missile. */
static bool meets(const game *g, const missile *shot, const slat_ray *ray, const slat_body *body)
{
    if (gap_between(shot->at, body->at) <= body->half_width)
        return abs32(shot->z - eye_height(g, body)) <= SLAT_ONE / 2;
    slat_hit hit;
    return slat_hitscan(&g->world, ray, body, 1, &hit) == SLAT_OK && hit.kind == SLAT_HIT_BODY;
}

static bool grazes_player(const game *g, const missile *shot)
{
    const slat_body *player = &g->player.body;
    const slat_body flying = {.at = shot->at, .z = shot->z - SLAT_ONE / 2};
    return gap_between(shot->at, player->at) < attack_of(g, shot)->missile_reach &&
           abs32(shot->z - eye_height(g, player)) <= SLAT_ONE / 2 &&
           slat_line_clear(&g->world, &flying, player, SLAT_SHOTS);
}

/* Returns the body that it has struck, or NULL. */
static const slat_body *strike_home(game *g, const missile *shot, const slat_ray *ray,
                                    slat_fixed flown)
{
    if (!shot->players) {
        if (!meets(g, shot, ray, &g->player.body) && !grazes_player(g, shot)) return NULL;
        player_wound(g, damage_at(g, attack_of(g, shot), flown), shot->from);
        return &g->player.body;
    }
    thing_search search = things_around(g, slat_cell_of(shot->at), 3);
    for (thing *one; (one = things_next(g, &search));)
        if (combat_takes_shots(g, one) && meets(g, shot, ray, &one->body)) {
            combat_strike_thing(g, one, damage_at(g, attack_of(g, shot), flown));
            return &one->body;
        }
    return NULL;
}

/* Its flight ends that much further on. Returns false, as it is no longer in the air. */
static bool land(game *g, const missile *shot, slat_fixed further)
{
    const slat_vec by = slat_vec_along(shot->heading, max32(further, 0));
    explosion_start(g, kind_numbered(g->level, attack_of(g, shot)->missile),
                    (slat_vec){shot->at.x + by.x, shot->at.y + by.y},
                    shot->z + scaled(shot->slope, max32(further, 0), SLAT_ONE), !shot->players);
    return false;
}

/* Returns whether it is still in the air. */
static bool fly(game *g, missile *shot)
{
    const slat_fixed speed = or_default(attack_of(g, shot)->missile_speed, DEFAULT_MISSILE_SPEED);
    const slat_fixed pace = clamp(speed / SLAT_TICKS_PER_SECOND, SLAT_ONE / 256, SLAT_ONE);
    const slat_fixed flown = range_between(shot->from, shot->at);
    if (flown > MISSILE_RANGE) return false;
    if (!reaches(attack_of(g, shot), flown)) return land(g, shot, 0);

    const slat_vec by = slat_vec_along(shot->heading, pace);
    const slat_ray ray = {.from = shot->at,
                          .along = {by.x, by.y},
                          .reach = pace + pace / 8, /* Or rounding could carry it past a panel. */
                          .eye_rise = shot->z - floor_under(g, shot->at) - SLAT_ONE / 2,
                          .slope = shot->slope};
    const slat_body *struck = strike_home(g, shot, &ray, flown);
    if (struck) return land(g, shot, range_between(shot->at, struck->at) - 2 * struck->half_width);
    slat_hit hit;
    if (slat_hitscan(&g->world, &ray, NULL, 0, &hit) != SLAT_OK) return false;
    if (hit.kind != SLAT_HIT_NONE) {
        if (shot->players) trigger_cell(g, rules_at(g, hit.cell)->on_shot, hit.cell);
        return land(g, shot, hit.range - WALL_CLEARANCE);
    }

    shot->was = shot->at;
    shot->at = (slat_vec){shot->at.x + by.x, shot->at.y + by.y};
    shot->z += scaled(shot->slope, pace, SLAT_ONE);
    return slat_world_tile(&g->world, slat_cell_of(shot->at)) != NULL;
}

void combat_fly_missiles(game *g)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < g->missile_count; i++)
        if (fly(g, &g->missiles[i])) g->missiles[kept++] = g->missiles[i];
    g->missile_count = kept;
}
