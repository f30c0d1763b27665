/* The walk where walls and roofs have tops. A ray is then in the air of its cell, or over the top
 * of what covers that. Each try_ function returns whether the walk has ended. */
#include "cast/offers.h"

/* Part of a ray's way: a cell, or a pushwall's block. A wall that the rule passes is not solid. */
typedef struct {
    const slat_tile *tile;
    bool solid;
} way_part;

static way_part part_of(const slat_walk *walk, const slat_tile *tile, const slat_tile *block)
{
    if (block && worth_offering(walk, SLAT_HIT_PUSHWALL, block)) return (way_part){block, true};
    return (way_part){tile, tile->kind == SLAT_TILE_WALL && !tile->see_through &&
                                worth_offering(walk, SLAT_HIT_WALL, tile)};
}

static bool is_above(way_part part, int64_t height)
{
    return (part.solid || !part.tile->sky) && height > fine_height(roof_of(part.tile));
}

static bool clears_part(const slat_walk *walk, way_part next, grid_edge edge)
{
    return (walk->engine.over_roof || walk->engine.in->sky) &&
           is_above(next, fine_height_on(walk, edge));
}

static void move_into(slat_walk *walk, way_part next, bool over)
{
    walk->engine.in = next.tile;
    walk->engine.in_solid = next.solid;
    walk->engine.over_roof = over;
}

static bool offer_face(slat_walk *walk, slat_cell cell, const slat_tile *tile, grid_edge edge)
{
    const slat_hit hit = slat_hit_on_edge(walk, edge);
    const slat_tile *from = walk->engine.over_roof ? &slat_plain_wall : walk->engine.in;
    return offer(walk, hit, tile->kind == SLAT_TILE_WALL ? SLAT_HIT_WALL : SLAT_HIT_PUSHWALL, cell,
                 tile, face_texture(from, tile, hit.face));
}

/* From over one top, the side of a higher roof is shut all the way down. `shows` is set if a face
 * has been offered. */
static bool try_side(slat_walk *walk, slat_cell cell, way_part next, grid_edge edge, bool *shows)
{
    const slat_tile *tile = next.tile;
    if (clears_part(walk, next, edge)) return false;
    const bool gable = walk->engine.over_roof && !tile->sky;
    const slat_hit_kind step = next.solid ? SLAT_HIT_NONE
                               : gable    ? SLAT_HIT_LINTEL
                                          : step_met(walk, tile, edge);
    const slat_world *world = walk->engine.world;
    *shows = step != SLAT_HIT_NONE || next.solid ||
             (is_grate(tile) && worth_offering(walk, SLAT_HIT_WALL, tile) &&
              fine_height_on(walk, edge) <= fine_height(ceiling_of(tile)));
    if (step == SLAT_HIT_NONE) return *shows && offer_face(walk, cell, tile, edge);
    return offer(walk, slat_hit_on_edge(walk, edge), step, cell, tile,
                 step == SLAT_HIT_RISER           ? riser_texture(world, tile)
                 : gable && walk->engine.in_solid ? walk->engine.in->wall
                                                  : lintel_texture(world, tile));
}

bool slat_skyline_try_entering(slat_walk *walk, slat_cell cell, int axis, bool stays)
{
    const slat_tile *tile = tile_at(walk->engine.world, cell);
    if (!tile) return false;
    const pushed_block block = block_in(walk->engine.world, cell, tile);
    grid_edge edge = entry_edge(&walk->engine.line, cell, axis);
    const way_part next =
        part_of(walk, tile, meets_on_entry(&walk->engine.line, &block, &edge) ? block.tile : NULL);
    bool shows = false;
    if (try_side(walk, cell, next, edge, &shows) || try_bare_edge(walk, cell, tile, edge, shows))
        return true;
    if (stays) move_into(walk, next, clears_part(walk, next, edge));
    return false;
}

static bool try_under_or_over(slat_walk *walk, slat_fixed near, slat_fixed far)
{
    const slat_tile *tile = walk->engine.in;
    if (!walk->engine.slope) return false;
    if (!walk->engine.over_roof) return try_level(walk, tile, near, far);
    return walk->engine.slope < 0 &&
           try_height(walk, tile, roof_of(tile),
                      roof_texture(walk->engine.world, tile, walk->engine.in_solid), near, far);
}

bool slat_skyline_try_within(slat_walk *walk, const slat_tile *tile)
{
    const bool sloped = walk->engine.slope != 0;
    slat_fixed near = sloped ? slat_walk_measure(walk).entered : 0;
    inner_face face;
    const bool meets = meets_within(walk->engine.world, &walk->engine.line, tile, &face);
    if (meets || leaves_block(&walk->engine.line, &face)) {
        const slat_fixed range = sloped ? slat_range_to(walk, face.edge.axis, face.edge.at) : 0;
        if (try_under_or_over(walk, near, range)) return true;
        near = range;
        const way_part next = part_of(walk, tile, meets ? face.block.tile : NULL);
        if (face.block.tile ? try_side(walk, walk->cell, next, face.edge, &(bool){false})
                            : !walk->engine.over_roof && try_panel(walk, tile, face.edge))
            return true;
        if (face.block.tile) move_into(walk, next, clears_part(walk, next, face.edge));
    }
    return sloped && try_under_or_over(walk, near, slat_range_of_exit(walk));
}

void slat_skyline_start(slat_walk *walk, const slat_tile *tile)
{
    const way_part own =
        part_of(walk, tile, block_around(walk->engine.world, walk->engine.line.from, tile));
    move_into(walk, own, is_above(own, fine_height(walk->engine.z)));
}
