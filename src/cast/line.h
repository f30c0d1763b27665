/* A DDA in exact integers: a ray as a line drawn on the grid. Drawing, line of sight and shots all
 * walk with this.
 *
 * A *gap* is a distance along one axis, in Q16 cells (Qn has n bits of fraction). A *pace* is the
 * direction's part along that axis, at any scale up to 2^31: `run` for x and `rise` for y. With
 * gaps to the next vertical and horizontal grid line, the vertical one comes first if
 *
 *     gap_x / run < gap_y / rise,   that is,   error = gap_x * rise - gap_y * run < 0.
 *
 * A step adds a cell to one gap, and so a constant to the error. It is always the step towards 0,
 * so |error| <= 2^16 * 2^31. A gap within the map is at most 2^28, so gap * pace fits as well.
 */
#ifndef SLAT_CAST_LINE_H
#define SLAT_CAST_LINE_H

#include "slat/cast.h"
#include "world/map.h"

/* The shift that brings a direction's larger part up to 2^30 or more. It loses no bit. */
static inline int line_scaling(slat_direction along)
{
    return max32(31 - bit_length((uint64_t)(abs64(along.x) | abs64(along.y))), 0);
}

static inline int32_t line_step(const slat_walk_line *line, int axis)
{
    return axis == AXIS_X ? line->step.x : line->step.y;
}

static inline uint32_t line_pace(const slat_walk_line *line, int axis)
{
    return axis == AXIS_X ? line->run : line->rise;
}

/* How far along `axis` a coordinate lies ahead of the start. Below 0: behind it. */
static inline int64_t line_gap(const slat_walk_line *line, int axis, int64_t coordinate)
{
    return (coordinate - vec_part(line->from, axis)) * line_step(line, axis);
}

/* The coordinate of the grid line by which the ray would leave its cell along `axis`. */
static inline int64_t line_exit(const slat_walk_line *line, int axis)
{
    return (int64_t)(cell_part(line->cell, axis) + (line_step(line, axis) > 0)) * SLAT_ONE;
}

/* The coordinate of the grid line by which it would enter a cell. */
static inline int64_t line_entry(const slat_walk_line *line, slat_cell cell, int axis)
{
    return (int64_t)(cell_part(cell, axis) + (line_step(line, axis) < 0)) * SLAT_ONE;
}

/* The line, once it has come to a cell that it crosses. */
static inline slat_walk_line line_in_cell(slat_vec from, slat_direction along, int scaling,
                                          slat_cell cell)
{
    slat_walk_line line = {.from = from,
                           .step = {along.x < 0 ? -1 : 1, along.y < 0 ? -1 : 1},
                           .run = (uint32_t)abs64(along.x) << scaling,
                           .rise = (uint32_t)abs64(along.y) << scaling,
                           .cell = cell};
    line.error = line_gap(&line, AXIS_X, line_exit(&line, AXIS_X)) * line.rise -
                 line_gap(&line, AXIS_Y, line_exit(&line, AXIS_Y)) * line.run;
    return line;
}

static inline slat_walk_line line_start(slat_vec from, slat_direction along, int scaling)
{
    return line_in_cell(from, along, scaling, slat_cell_of(from));
}

/* The axis across which the ray leaves its cell. At a corner it is x. */
static inline int line_next_axis(const slat_walk_line *line)
{
    return line->error <= 0 ? AXIS_X : AXIS_Y;
}

/* Moves to the next cell. Returns whether that was diagonally, through a corner. */
static inline bool line_advance(slat_walk_line *line)
{
    const int64_t error = line->error;
    if (error <= 0) {
        line->cell.x += line->step.x;
        line->error += (int64_t)line->rise * SLAT_ONE;
    }
    if (error >= 0) {
        line->cell.y += line->step.y;
        line->error -= (int64_t)line->run * SLAT_ONE;
    }
    return error == 0;
}

/* The face that the ray sees on a line across `axis`. */
static inline slat_face line_face(const slat_walk_line *line, int axis)
{
    if (axis == AXIS_X) return line->step.x > 0 ? SLAT_WEST : SLAT_EAST;
    return line->step.y > 0 ? SLAT_NORTH : SLAT_SOUTH;
}

/* Whether u grows with the coordinate along a face. */
static inline bool face_runs_forward(slat_face face)
{
    return face == SLAT_WEST || face == SLAT_SOUTH;
}

/* Part of a line across `axis`, from `low` up to but not including `high` on the other axis. */
typedef struct {
    int axis;
    int64_t at, low, high;
} grid_edge;

/* The ray crosses the edge's line at start + gap * other pace / pace. Multiplying the test against
 * low and high by `pace` makes it exact, and false for a ray that runs beside the line. */
static inline bool line_meets(const slat_walk_line *line, grid_edge edge)
{
    const int other = !edge.axis;
    const int64_t gap = line_gap(line, edge.axis, edge.at), pace = line_pace(line, edge.axis);
    const int64_t drift = gap * line_pace(line, other) * line_step(line, other);
    const int64_t start = vec_part(line->from, other);
    return gap >= 0 && (edge.low - start) * pace <= drift && drift < (edge.high - start) * pace;
}

/* The side of a cell by which the ray would enter it across `axis`. */
static inline grid_edge entry_edge(const slat_walk_line *line, slat_cell cell, int axis)
{
    const int64_t side = (int64_t)cell_part(cell, !axis) * SLAT_ONE;
    return (grid_edge){axis, line_entry(line, cell, axis), side, side + SLAT_ONE};
}

#endif
