/* Small questions about a game's state, and its random numbers. */
#ifndef GAME_QUERIES_H
#define GAME_QUERIES_H

#include "game/geometry.h"
#include "game/state.h"
#include "level/roles.h"

static inline int32_t or_default(int32_t value, int32_t otherwise)
{
    return value ? value : otherwise;
}

static inline slat_fixed floor_under(const game *g, slat_vec point)
{
    const slat_tile *tile = slat_world_tile(&g->world, slat_cell_of(point));
    return tile ? clamp(tile->floor_height, -SLAT_MAX_HEIGHT * SLAT_ONE, SLAT_MAX_HEIGHT * SLAT_ONE)
                : 0;
}

static inline slat_fixed eye_height(const game *g, const slat_body *body)
{
    return floor_under(g, body->at) + SLAT_ONE / 2 + slat_body_eye_rise(&g->world, body);
}

/* From 0 to below - 1. */
static inline uint32_t roll(game *g, uint32_t below)
{
    g->rng = g->rng * 6364136223846793005U + 1442695040888963407U; /* Knuth's, from MMIX. */
    return (uint32_t)((g->rng >> 32) * below >> 32);
}

static inline uint32_t roll_between(game *g, uint32_t least, uint32_t most)
{
    return most > least ? least + roll(g, most - least + 1) : least;
}

static inline bool is_alive(const thing *one)
{
    return one->state >= THING_STANDING;
}

static inline const slat_thing_kind *kind_of(const game *g, const thing *one)
{
    return &g->level->kinds[one->kind - 1];
}

static inline const slat_actor *actor_of(const game *g, const thing *one)
{
    return &g->level->actors[one->actor - 1];
}

static inline bool has_role(const game *g, const thing *one, slat_role role)
{
    return one->actor && actor_of(g, one)->role == role;
}

/* Whether killing it counts in the tally. */
static inline bool stays_dead(const slat_actor *actor)
{
    return !actor->immortal && !actor->revive_health;
}

static inline bool is_solid(const game *g, const thing *one)
{
    return is_alive(one) || (one->state == THING_LYING && kind_of(g, one)->solid);
}

/* How near an enemy must be to begin it. 0: at any range. */
static inline slat_fixed opening_reach(const slat_attack *attack)
{
    return attack->begins_within > 0 ? attack->begins_within : attack->reach;
}

/* Its first attack for 0, and from 1 its further ones. */
static inline const slat_attack *attack_numbered(const slat_actor *actor, uint32_t also)
{
    return also ? &actor->also[also - 1] : &actor->attack;
}

static inline const slat_attack *attack_of(const game *g, const missile *one)
{
    return one->players ? &g->level->weapons[one->source - 1].attack
                        : attack_numbered(&g->level->actors[one->source - 1], one->also);
}

static inline uint32_t door_number_at(const game *g, slat_cell cell)
{
    const slat_door *door = slat_door_at(&g->world, cell);
    return door ? (uint32_t)(door - g->world.doors) + 1 : 0;
}

#endif
