/* What a ray's rule says to the surfaces that it meets. Each try_ function returns whether the walk
 * has ended. */
#ifndef SLAT_CAST_OFFERS_H
#define SLAT_CAST_OFFERS_H

#include "cast/measure.h"

static inline bool end_in_miss(slat_walk *walk)
{
    walk->state = SLAT_WALK_MISSED;
    return true;
}

static inline bool end_at_reach(slat_walk *walk)
{
    walk->engine.reach_spent = true;
    return end_in_miss(walk);
}

static inline bool cell_stops(const slat_rule *rule, const slat_tile *tile)
{
    return (tile->flags & rule->flags) || (tile->blocks & rule->as);
}

static inline bool surface_stops(const slat_rule *rule, slat_hit_kind kind, const slat_tile *tile)
{
    switch (kind) {
    case SLAT_HIT_WALL:
    case SLAT_HIT_DOOR:
    case SLAT_HIT_PUSHWALL:
    case SLAT_HIT_THIN: return !(tile->passes & rule->as);
    default: return true;
    }
}

/* `candidate` has its position filled in. Without a callback, only what stops the ray is offered.
 */
static inline bool offer(slat_walk *walk, slat_hit candidate, slat_hit_kind kind, slat_cell cell,
                         const slat_tile *tile, const slat_texture *texture)
{
    const slat_rule *rule = &walk->engine.rule;
    if (walk->engine.reach && candidate.range >= walk->engine.reach) return end_at_reach(walk);
    candidate.kind = kind;
    candidate.cell = cell;
    candidate.tile = tile;
    candidate.texture = texture;
    if (rule->stops && !rule->stops(rule->user, &candidate)) return false;
    walk->hit = candidate;
    walk->cell = cell;
    walk->state = SLAT_WALK_HIT;
    return true;
}

static inline bool worth_offering(const slat_walk *walk, slat_hit_kind kind, const slat_tile *tile)
{
    return walk->engine.rule.stops || surface_stops(&walk->engine.rule, kind, tile);
}

static inline int64_t fine_height_on(const slat_walk *walk, grid_edge edge)
{
    return fine_height_at(walk, walk->engine.slope ? slat_range_to(walk, edge.axis, edge.at) : 0);
}

/* Under the sky, what is higher than both ceilings has nothing behind it. */
static inline bool clears_top(const slat_walk *walk, const slat_tile *from, const slat_tile *tile,
                              grid_edge edge)
{
    return from->sky && !walk->engine.rule.flat &&
           fine_height_on(walk, edge) > fine_height(max32(ceiling_of(from), ceiling_of(tile)));
}

static inline slat_hit_kind step_met(const slat_walk *walk, const slat_tile *tile, grid_edge edge)
{
    if (walk->engine.rule.flat) return SLAT_HIT_NONE;
    const int64_t height = fine_height_on(walk, edge);
    if (height < fine_height(floor_of(tile))) return SLAT_HIT_RISER;
    return height > fine_height(ceiling_of(tile)) && !tile->sky ? SLAT_HIT_LINTEL : SLAT_HIT_NONE;
}

/* A callback is not offered an edge on which it has been offered a face. */
static inline bool try_bare_edge(slat_walk *walk, slat_cell cell, const slat_tile *tile,
                                 grid_edge edge, bool shows)
{
    if (walk->engine.rule.stops ? shows : !cell_stops(&walk->engine.rule, tile)) return false;
    return offer(walk, slat_hit_on_edge(walk, edge), SLAT_HIT_CELL, cell, tile, NULL);
}

/* A level surface of the ray's cell, if it meets that between those ranges. Its Q32 height
 * above that level is before + slope * (range - near). When that changes sign, the Q16 root near -
 * before / slope lies between `near` and `far`, so it fits. */
static inline bool try_height(slat_walk *walk, const slat_tile *tile, slat_fixed z,
                              const slat_texture *texture, slat_fixed near, slat_fixed far)
{
    const int64_t slope = walk->engine.slope;
    const bool down = slope < 0;
    const int64_t level = fine_height(z);
    const int64_t before = fine_height_at(walk, near) - level;
    const int64_t after = fine_height_at(walk, far) - level;
    if (down ? before < 0 || after >= 0 : before > 0 || after <= 0) return false;

    slat_hit hit = slat_hit_at_range(walk, (slat_fixed)(near - before / slope));
    hit.face = down ? SLAT_UP : SLAT_DOWN;
    hit.z = z;
    hit.u = hit.point.x & (SLAT_ONE - 1);
    return offer(walk, hit, down ? SLAT_HIT_FLOOR : SLAT_HIT_CEILING, walk->cell, tile, texture);
}

static inline bool try_level(slat_walk *walk, const slat_tile *tile, slat_fixed near,
                             slat_fixed far)
{
    const slat_world *world = walk->engine.world;
    if (walk->engine.slope < 0)
        return try_height(walk, tile, floor_of(tile), floor_texture(world, tile), near, far);
    return !tile->sky &&
           try_height(walk, tile, ceiling_of(tile), ceiling_texture(world, tile), near, far);
}

static inline bool try_panel(slat_walk *walk, const slat_tile *tile, grid_edge edge)
{
    const slat_hit_kind kind = tile->kind == SLAT_TILE_DOOR ? SLAT_HIT_DOOR : SLAT_HIT_THIN;
    if (!worth_offering(walk, kind, tile) || clears_top(walk, tile, tile, edge)) return false;
    slat_hit hit = slat_hit_on_edge(walk, edge);
    hit.u = clamp32(vec_part(hit.point, !edge.axis) - edge.low, 0, SLAT_ONE - 1);
    return offer(walk, hit, kind, walk->cell, tile, tile->wall);
}

/* walk_skyline.c. A ray `stays` in a cell unless it only grazes its corner. */
void slat_skyline_start(slat_walk *walk, const slat_tile *tile);
bool slat_skyline_try_entering(slat_walk *walk, slat_cell cell, int axis, bool stays);
bool slat_skyline_try_within(slat_walk *walk, const slat_tile *tile);

#endif
