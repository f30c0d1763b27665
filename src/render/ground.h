/* The walk's inner loop, which crosses bare ground: floor that needs no span from cell to cell.
 *
 * It works in the ray's quadrant, turned so that the ray steps forward along both axes, and a turn
 * to the right takes it from `ahead` towards `aside`. Cells that have the same `ahead` are a row.
 * As the ray leaves a row, the cells beside it there are looked at, as far as the beam is wide. So
 * a beam ends where the ground does, and not at every corner of the grid.
 *
 * The beam's other rays may come into a row further aside than this one does, and only on leaving
 * the row is it known what they meet there. So a mark is left in the last row that was looked at,
 * or else in the last cell that held something, which they all cross. A ray that resumes there may
 * never cross the marked cell itself; its error then steps it aside, over ground that is known to
 * be bare, to a cell that it does. That is at most WIDEST_BEAM steps, so the error stays small. */
#ifndef SLAT_RENDER_GROUND_H
#define SLAT_RENDER_GROUND_H

#include "render/trail.h"

/* Cells. Far off, a wider beam would look at more than the rays that it stands for. */
enum { WIDEST_BEAM = 4 };

/* Q16, from the camera. A cell goes by its far corner. */
typedef struct {
    int32_t ahead, aside;
} far_corner;

typedef struct {
    int axis;                    /* That of `ahead`. */
    ptrdiff_t to_ahead, to_side; /* Among the cells. */
    int64_t gain, loss;          /* What a step each way does to `error`; see line.h. */
    far_corner last;             /* The cell in the map's far corner. */
    far_corner limit;            /* The beam's. */
    far_corner at;
    far_corner shared; /* Where a mark may be left. */
    int64_t error;
    const uint16_t *cell;
    const slat_tile *ground; /* NULL: the ray is not on bare ground. */
    uint32_t known;          /* A tile that is like it, while no wall has been pushed. */
} crossing;

static inline far_corner corner_of_vec(int axis, int32_t x, int32_t y)
{
    return axis == AXIS_X ? (far_corner){x, y} : (far_corner){y, x};
}

static inline far_corner corner_of_cell(const slat_walk_line *line, int axis, slat_cell cell)
{
    return corner_of_vec(axis,
                         ((cell.x + (line->step.x > 0)) * SLAT_ONE - line->from.x) * line->step.x,
                         ((cell.y + (line->step.y > 0)) * SLAT_ONE - line->from.y) * line->step.y);
}

static inline slat_vec vec_of_corner(const slat_walk_line *line, int axis, far_corner at)
{
    return (slat_vec){(axis == AXIS_X ? at.ahead : at.aside) * line->step.x,
                      (axis == AXIS_X ? at.aside : at.ahead) * line->step.y};
}

static inline slat_cell cell_of_corner(const slat_walk_line *line, int axis, far_corner at)
{
    const slat_vec far = vec_of_corner(line, axis, at);
    return (slat_cell){((line->from.x + far.x) >> 16) - (line->step.x > 0),
                       ((line->from.y + far.y) >> 16) - (line->step.y > 0)};
}

/* Once the beam has met all that is in its cell. */
static ALWAYS_INLINE void settle_in_cell(crossing *walk, const beam *ray)
{
    const slat_tile *tile = tile_by_index(ray->world, ray->index);
    const bool bare = tile->kind == SLAT_TILE_FLOOR && !pushed_near(ray->world, ray->line.cell);
    walk->ground = bare ? tile : NULL;
    walk->known = bare && !ray->world->pushed_columns ? ray->index : UINT32_MAX;
    walk->shared = walk->at;
    walk->limit = ray->alone ? (far_corner){0}
                             : corner_of_vec(walk->axis, ray->limit.x * ray->line.step.x,
                                             ray->limit.y * ray->line.step.y);
}

static ALWAYS_INLINE crossing start_crossing(const beam *ray, int axis)
{
    const slat_world *world = ray->world;
    const slat_walk_line *line = &ray->line;
    const slat_cell last = {line->step.x > 0 ? world->width - 1 : 0,
                            line->step.y > 0 ? world->height - 1 : 0};
    const far_corner strides = corner_of_vec(axis, line->step.x, line->step.y * world->width);
    crossing walk = {.axis = axis,
                     .to_ahead = strides.ahead,
                     .to_side = strides.aside,
                     .gain = (int64_t)line_pace(line, !axis) * SLAT_ONE,
                     .loss = (int64_t)line_pace(line, axis) * SLAT_ONE,
                     .last = corner_of_cell(line, axis, last),
                     .at = corner_of_cell(line, axis, line->cell),
                     .error = axis == AXIS_X ? line->error : -line->error,
                     .cell = &world->cells[line->cell.y * world->width + line->cell.x]};
    settle_in_cell(&walk, ray);
    return walk;
}

/* Whether a span could not tell two floors apart, as the tile before it. This compares all that the
 * renderer reads of such a tile. */
static inline bool is_same_ground(const slat_world *world, const slat_tile *from,
                                  const slat_tile *to)
{
    const uintptr_t ceilings =
        (uintptr_t)ceiling_texture(world, from) ^ (uintptr_t)ceiling_texture(world, to);
    return !(((uintptr_t)floor_texture(world, from) ^ (uintptr_t)floor_texture(world, to)) |
             (from->sky ? 0 : ceilings) | ((uintptr_t)from->jamb ^ (uintptr_t)to->jamb) |
             (uint32_t)((from->floor_height ^ to->floor_height) |
                        (from->ceiling_rise ^ to->ceiling_rise) | (from->dim ^ to->dim) |
                        (from->sky ^ to->sky)));
}

/* Returns whether a cell is more of the same ground, and if so remembers its tile. */
static ALWAYS_INLINE bool meet_ground(crossing *walk, const beam *ray, far_corner at,
                                      uint16_t index)
{
    if (index == walk->known) return true;
    const slat_world *world = ray->world;
    const slat_tile *tile = tile_by_index(world, index);
    if (!walk->ground || tile->kind != SLAT_TILE_FLOOR ||
        !is_same_ground(world, walk->ground, tile))
        return false;
    if (world->pushed_columns)
        return !pushed_near(world, cell_of_corner(&ray->line, walk->axis, at));
    walk->known = index;
    return true;
}

/* For a corner to the right of the ray. */
static inline bool is_in_beam(const crossing *walk, far_corner end)
{
    return (int64_t)end.aside * walk->limit.ahead < (int64_t)end.ahead * walk->limit.aside;
}

static ALWAYS_INLINE void mark_shared_cell(const crossing *walk, const beam *ray, trail *marks)
{
    leave_mark(marks, ray, cell_of_corner(&ray->line, walk->axis, walk->shared));
}

static ALWAYS_INLINE void narrow_beam(crossing *walk, beam *ray, trail *marks, far_corner end)
{
    mark_shared_cell(walk, ray, marks);
    ray->limit = vec_of_corner(&ray->line, walk->axis, end);
    ray->alone = next_ray_passes(ray, ray->limit);
    walk->limit = ray->alone ? (far_corner){0} : end;
}

/* Moves `end`, which is that of `cell`, aside for as long as the ground goes on. Returns whether
 * the beam is wider than that. */
static ALWAYS_INLINE bool find_end_of_ground(crossing *walk, const beam *ray, const uint16_t *cell,
                                             far_corner *end)
{
    const int32_t farthest = min32(end->aside + WIDEST_BEAM * SLAT_ONE, walk->last.aside);
    for (; is_in_beam(walk, *end); end->aside += SLAT_ONE) {
        if (end->aside == farthest) {
            /* By half, or it would be too wide again in the next row, and use up the marks. */
            if (farthest != walk->last.aside) end->aside -= WIDEST_BEAM / 2 * SLAT_ONE;
            return true;
        }
        cell += walk->to_side;
        if (!meet_ground(walk, ray, (far_corner){end->ahead, end->aside + SLAT_ONE}, *cell))
            return true;
    }
    return false;
}

enum { AT_RARE_STEP = -1 };

/* Steps into the first cell that is not the same ground, and returns the axis that it came across.
 * Or it stops short of a step through a corner, or out of the map. */
static ALWAYS_INLINE int cross_ground(crossing *walk, beam *ray, trail *marks)
{
    for (;;) {
        far_corner end = walk->at;
        const uint16_t *left = walk->cell;
        if (walk->error > 0) {
            if (end.aside == walk->last.aside) return AT_RARE_STEP;
            walk->at.aside += SLAT_ONE;
            walk->cell += walk->to_side;
            walk->error -= walk->loss;
            if (meet_ground(walk, ray, walk->at, *walk->cell)) continue;
            end.ahead -= SLAT_ONE;
            if (is_in_beam(walk, end)) narrow_beam(walk, ray, marks, end);
            return !walk->axis;
        }
        if (walk->error == 0 || end.ahead == walk->last.ahead) return AT_RARE_STEP;
        const far_corner leaving = end;
        walk->at.ahead += SLAT_ONE;
        walk->cell += walk->to_ahead;
        walk->error += walk->gain;
        const bool goes_on = meet_ground(walk, ray, walk->at, *walk->cell);
        if (goes_on ? find_end_of_ground(walk, ray, left, &end) : is_in_beam(walk, end))
            narrow_beam(walk, ray, marks, end);
        if (!goes_on) return walk->axis;
        walk->shared = leaving;
    }
}

#endif
