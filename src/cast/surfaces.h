/* What a ray meets at corners, doors, thin walls and pushwalls. The caster and the renderer both
 * ask here, so what is seen is what is hit. What stops the ray is for each of them to say. */
#ifndef SLAT_CAST_SURFACES_H
#define SLAT_CAST_SURFACES_H

#include "cast/line.h"

/* A ray that has come through a corner touches two cells before its own. It meets each as if it
 * entered across `axis`, x first, so it cannot slip between walls that touch only there. */
static inline slat_cell beside_corner(const slat_walk_line *line, int axis)
{
    return axis == AXIS_X ? (slat_cell){line->cell.x, line->cell.y - line->step.y}
                          : (slat_cell){line->cell.x - line->step.x, line->cell.y};
}

/* The part of the panel of a cell that is there when it is open by `opening`. */
static inline grid_edge panel_edge(slat_cell cell, const slat_tile *tile, slat_fixed opening)
{
    const int axis = panel_axis(tile);
    const int64_t side = (int64_t)cell_part(cell, !axis) * SLAT_ONE;
    return (grid_edge){axis, (int64_t)cell_part(cell, axis) * SLAT_ONE + HALF_CELL, side + opening,
                       side + SLAT_ONE};
}

/* The side of a block that faces the ray across `axis`. */
static inline grid_edge block_edge(const slat_walk_line *line, const pushed_block *block, int axis)
{
    const int64_t side = vec_part(block->corner, !axis);
    return (grid_edge){axis, vec_part(block->corner, axis) + (line_step(line, axis) < 0) * SLAT_ONE,
                       side, side + SLAT_ONE};
}

/* A block's high corner stops a slanting ray as its low one does, so none gets in between two
 * sides. A ray that starts on that corner and leads away is clear of it. */
static inline bool line_meets_block(const slat_walk_line *line, grid_edge side)
{
    if (line_meets(line, side)) return true;
    const int other = !side.axis;
    const int64_t gap = line_gap(line, side.axis, side.at);
    return line_pace(line, other) && line_pace(line, side.axis) &&
           (gap > 0 || (gap == 0 && line_step(line, other) < 0)) &&
           gap * line_pace(line, other) ==
               line_gap(line, other, side.high) * line_pace(line, side.axis);
}

/* Whether the ray meets the block on the edge by which it enters a cell. If so, `edge` becomes the
 * block's face, which may have slid along that line. */
static inline bool meets_on_entry(const slat_walk_line *line, const pushed_block *block,
                                  grid_edge *edge)
{
    if (!block->tile) return false;
    grid_edge face = block_edge(line, block, edge->axis);
    if (line_gap(line, face.axis, face.at) > line_gap(line, face.axis, edge->at)) return false;
    face.at = edge->at;
    if (face.low % SLAT_ONE && !line_meets_block(line, face)) return false;
    *edge = face;
    return true;
}

/* What may stand inside a cell: its panel or, if it has none, the face of a moving block. */
typedef struct {
    pushed_block block;
    grid_edge edge;
} inner_face;

/* Finds that of the ray's cell, and returns whether the ray meets it. */
static inline bool meets_within(const slat_world *world, const slat_walk_line *line,
                                const slat_tile *tile, inner_face *face)
{
    grid_edge *edge = &face->edge;
    face->block.tile = NULL;
    if (has_panel(tile)) {
        *edge = panel_edge(line->cell, tile, panel_opening(world, line->cell, tile));
        return line_meets(line, *edge);
    }
    if (may_hold_block(world, line->cell, tile)) face->block = slat_block_in(world, line->cell);
    if (!face->block.tile) return false;
    *edge = block_edge(line, &face->block, face->block.corner.x % SLAT_ONE ? AXIS_X : AXIS_Y);
    return edge->at % SLAT_ONE && edge->at >> 16 == cell_part(line->cell, edge->axis) &&
           line_meets_block(line, *edge);
}

/* For a ray that meets nothing within its cell: whether it comes out of a moving block there. If
 * so, the edge becomes that side. */
static inline bool leaves_block(const slat_walk_line *line, inner_face *face)
{
    if (!face->block.tile) return false;
    grid_edge *back = &face->edge;
    back->at += (int64_t)line_step(line, back->axis) * SLAT_ONE;
    return back->at % SLAT_ONE && back->at >> 16 == cell_part(line->cell, back->axis) &&
           line_meets(line, *back);
}

/* The tile of the block that a point lies in, or NULL. `tile` is that of the point's cell. */
static inline const slat_tile *block_around(const slat_world *world, slat_vec point,
                                            const slat_tile *tile)
{
    if (!may_hold_block(world, slat_cell_of(point), tile)) return NULL;
    const pushed_block block = slat_block_in(world, slat_cell_of(point));
    const bool inside = (uint32_t)(point.x - block.corner.x) < SLAT_ONE &&
                        (uint32_t)(point.y - block.corner.y) < SLAT_ONE;
    return inside ? block.tile : NULL;
}

#endif
