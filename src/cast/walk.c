/* The walk: what a ray meets on entering each cell and within it. Each try_ function returns
 * whether the walk has ended. */
#include "cast/offers.h"

static const slat_hit NO_HIT = {.range = SLAT_FAR, .depth = SLAT_FAR};

static bool try_face(slat_walk *walk, slat_hit_kind kind, const slat_tile *from, slat_cell cell,
                     const slat_tile *tile, grid_edge edge)
{
    if (!worth_offering(walk, kind, tile)) return false;
    if (clears_top(walk, from, tile, edge)) return !is_grate(tile) && end_in_miss(walk);
    const slat_hit hit = slat_hit_on_edge(walk, edge);
    return offer(walk, hit, kind, cell, tile, face_texture(from, tile, hit.face));
}

/* What the ray meets on the edge of `cell`, where its height is h = z + slope * range (Q32; see
 * fine_height_at). These all lie at that one range, so their order decides:
 *
 *     a wall or pushwall   at any h
 *     a riser              h < the cell's floor
 *     a lintel             h > the cell's ceiling, unless that is sky
 *     the bare edge        to a callback, if no face is there; else if the rule stops at the cell
 *
 * A ray from under the sky that is above both ceilings clears a wall or lintel, and misses; over a
 * grate it goes on. A level ray has h = z, and so divides only when something is offered. */
static bool try_entering(slat_walk *walk, const slat_tile *from, slat_cell cell, int axis)
{
    const slat_world *world = walk->engine.world;
    const slat_tile *tile = tile_at(world, cell);
    if (!tile) return false;
    const grid_edge edge = entry_edge(&walk->engine.line, cell, axis);

    /* A see-through wall stands between its cell's floor and ceiling, as it is drawn. */
    bool shows = tile->kind == SLAT_TILE_WALL &&
                 !(tile->see_through && step_met(walk, tile, edge) != SLAT_HIT_NONE);
    if (shows && try_face(walk, SLAT_HIT_WALL, from, cell, tile, edge)) return true;
    const pushed_block block = block_in(world, cell, tile);
    grid_edge face = edge;
    if (meets_on_entry(&walk->engine.line, &block, &face)) {
        shows = true;
        if (try_face(walk, SLAT_HIT_PUSHWALL, from, cell, block.tile, face)) return true;
    }
    const slat_hit_kind step = step_met(walk, tile, edge);
    if (step == SLAT_HIT_LINTEL && clears_top(walk, from, tile, edge)) return end_in_miss(walk);
    if (step != SLAT_HIT_NONE)
        return offer(walk, slat_hit_on_edge(walk, edge), step, cell, tile,
                     (step == SLAT_HIT_RISER ? riser_texture : lintel_texture)(world, tile));
    return try_bare_edge(walk, cell, tile, edge, shows);
}

static bool try_within(slat_walk *walk, const slat_tile *tile)
{
    const bool sloped = walk->engine.slope != 0 && !walk->engine.rule.flat;
    slat_fixed near = sloped ? slat_walk_measure(walk).entered : 0;
    inner_face face;
    if (meets_within(walk->engine.world, &walk->engine.line, tile, &face)) {
        const slat_tile *block = face.block.tile;
        const slat_fixed range = sloped ? slat_range_to(walk, face.edge.axis, face.edge.at) : 0;
        if (sloped && try_level(walk, tile, near, range)) return true;
        if (block ? try_face(walk, SLAT_HIT_PUSHWALL, tile, walk->cell, block, face.edge)
                  : try_panel(walk, tile, face.edge))
            return true;
        near = range;
    }
    return sloped && try_level(walk, tile, near, slat_range_of_exit(walk));
}

/* What the ray may start inside: a wall, a pushwall, the floor, the ceiling or a blocking cell. */
static bool try_start(slat_walk *walk, const slat_tile *tile)
{
    const slat_world *world = walk->engine.world;
    const slat_rule *rule = &walk->engine.rule;
    const slat_tile *solid = block_around(world, walk->engine.line.from, tile);
    if (!solid && tile->kind == SLAT_TILE_WALL) solid = tile;
    const bool over = walk->engine.over_roof;
    if (solid && !over && worth_offering(walk, SLAT_HIT_WALL, solid)) {
        const slat_hit hit = slat_hit_at_range(walk, 0);
        if (offer(walk, hit, solid->kind == SLAT_TILE_WALL ? SLAT_HIT_WALL : SLAT_HIT_PUSHWALL,
                  walk->cell, solid, texture_or(solid->faces[hit.face], solid->wall)))
            return true;
    }
    const bool below = walk->engine.z < floor_of(tile);
    if (!rule->flat && !over && (below || (walk->engine.z > ceiling_of(tile) && !tile->sky))) {
        slat_hit hit = slat_hit_at_range(walk, 0);
        hit.face = below ? SLAT_UP : SLAT_DOWN;
        return offer(walk, hit, below ? SLAT_HIT_FLOOR : SLAT_HIT_CEILING, walk->cell, tile,
                     (below ? floor_texture : ceiling_texture)(world, tile));
    }
    return !rule->stops && tile->blocks & rule->as &&
           offer(walk, slat_hit_at_range(walk, 0), SLAT_HIT_CELL, walk->cell, tile, NULL);
}

slat_status slat_walk_start(slat_walk *walk, const slat_world *world, const slat_ray *ray,
                            const slat_rule *rule)
{
    if (!walk) return SLAT_NULL_ARGUMENT;
    *walk = (slat_walk){.state = SLAT_WALK_MISSED, .hit = NO_HIT};
    const slat_status status = ray ? slat_world_check(world) : SLAT_NULL_ARGUMENT;
    if (status != SLAT_OK) return status;
    if (ray->along.x == 0 && ray->along.y == 0) return SLAT_NO_DIRECTION;

    const int scaling = line_scaling(ray->along);
    const slat_walk_line line = line_start(ray->from, ray->along, scaling);
    const uint32_t length = slat_hypotenuse(line.run, line.rise);
    walk->cell = line.cell;
    walk->engine.world = world;
    if (rule) walk->engine.rule = *rule;
    walk->engine.line = line;
    walk->engine.length = length;
    walk->engine.forward =
        ray->forward > 0 ? (uint32_t)min64((int64_t)ray->forward << scaling, length) : length;
    walk->engine.reach = ray->reach;
    walk->engine.z = eye_height(world, ray->from, ray->eye_rise);
    walk->engine.slope = ray->slope;

    const slat_tile *tile = tile_at(world, line.cell);
    if (!tile) return SLAT_OK;
    walk->state = SLAT_WALK_GOING;
    if (has_skyline(world) && !walk->engine.rule.flat) slat_skyline_start(walk, tile);
    if (!try_start(walk, tile))
        (HAS_EFFECTS && walk->engine.in ? slat_skyline_try_within : try_within)(walk, tile);
    return SLAT_OK;
}

/* gap * length / pace >= reach at the next grid line, multiplied out. Each side is at most 2^62. */
static bool out_of_reach(const slat_walk *walk, int axis)
{
    const slat_walk_line *line = &walk->engine.line;
    return walk->engine.reach &&
           line_gap(line, axis, line_exit(line, axis)) * walk->engine.length >=
               (int64_t)walk->engine.reach * line_pace(line, axis);
}

/* Nothing can stop a level ray between two cells of one plain floor. */
static bool passes_unseen(const slat_walk *walk, const slat_tile *from, const slat_tile *tile)
{
    const slat_rule *rule = &walk->engine.rule;
    return tile == from && tile->kind == SLAT_TILE_FLOOR && !walk->engine.slope && !rule->stops &&
           !(tile->flags & rule->flags) && !pushed_near(walk->engine.world, walk->cell);
}

static bool try_over_skyline(slat_walk *walk, const slat_tile *tile, int axis, bool corner)
{
    const slat_walk_line *line = &walk->engine.line;
    if (corner && (slat_skyline_try_entering(walk, beside_corner(line, AXIS_X), AXIS_X, false) ||
                   slat_skyline_try_entering(walk, beside_corner(line, AXIS_Y), AXIS_Y, false)))
        return true;
    if (!tile) return end_in_miss(walk);
    return slat_skyline_try_entering(walk, line->cell, axis, true) ||
           slat_skyline_try_within(walk, tile);
}

bool slat_walk_step(slat_walk *walk)
{
    if (walk->state != SLAT_WALK_GOING) return false;
    slat_walk_line *line = &walk->engine.line;
    const slat_cell left = line->cell;
    const int axis = line_next_axis(line);
    if (out_of_reach(walk, axis)) return !end_at_reach(walk);

    const bool corner = line_advance(line);
    walk->cell = line->cell;
    walk->crossed = corner           ? SLAT_CROSSED_CORNER
                    : axis == AXIS_X ? SLAT_CROSSED_VERTICAL
                                     : SLAT_CROSSED_HORIZONTAL;

    const slat_tile *from = tile_at(walk->engine.world, left);
    const slat_tile *tile = tile_at(walk->engine.world, line->cell);
    if (!from) return !end_in_miss(walk); /* The map shrank under the walk. */
    if (HAS_EFFECTS && walk->engine.in) return !try_over_skyline(walk, tile, axis, corner);
    if (corner && (try_entering(walk, from, beside_corner(line, AXIS_X), AXIS_X) ||
                   try_entering(walk, from, beside_corner(line, AXIS_Y), AXIS_Y)))
        return false;
    if (!tile) return !end_in_miss(walk);
    if (passes_unseen(walk, from, tile)) return true;
    return !try_entering(walk, from, line->cell, axis) && !try_within(walk, tile);
}

slat_status slat_cast(const slat_world *world, const slat_ray *ray, const slat_rule *rule,
                      slat_hit *hit)
{
    if (!hit) return SLAT_NULL_ARGUMENT;
    slat_walk walk;
    const slat_status status = slat_walk_start(&walk, world, ray, rule);
    while (slat_walk_step(&walk)) continue;
    *hit = walk.hit;
    return status;
}

slat_status slat_cast_ranges(const slat_world *world, const slat_ray *rays, uint32_t count,
                             const slat_rule *rule, slat_fixed *ranges)
{
    if (count && (!rays || !ranges)) return SLAT_NULL_ARGUMENT;
    for (uint32_t i = 0; i < count; i++) {
        slat_hit hit;
        const slat_status status = slat_cast(world, &rays[i], rule, &hit);
        if (status != SLAT_OK) return status;
        ranges[i] = hit.range;
    }
    return SLAT_OK;
}
