/* The walk's inner loop, for the cells in which a ray meets nothing. */
#ifndef SLAT_RENDER_OPEN_GROUND_H
#define SLAT_RENDER_OPEN_GROUND_H

#include "render/trail.h"

static inline uint32_t seam_slot(uint32_t from, uint32_t to)
{
    return (from * 5 + to) % (sizeof(seam_memo) / sizeof(uint32_t));
}

static inline void note_seamless(seam_memo *seams, uint32_t from, uint32_t to)
{
    seams->pairs[seam_slot(from, to)] = from << 16 | to;
}

static inline bool is_seamless(const seam_memo *seams, uint32_t from, uint32_t to)
{
    return from == to || seams->pairs[seam_slot(from, to)] == (from << 16 | to);
}

/* Stops short of anything else, of the map's edge and of a corner, and once the beam is alone.
 *
 * Only lines across one axis can narrow the beam: those whose end to the right is the corner ahead.
 * That is x, if the ray steps the same way along both. The end of the other kind of line is a
 * corner already passed, or lies to the right of one. */
static ALWAYS_INLINE void cross_bare_cells(beam *ray, trail *marks, int axis, bool alone)
{
    const slat_world *world = ray->world;
    slat_walk_line *line = &ray->line;
    const slat_direction step = line->step;
    const slat_cell last = {step.x > 0 ? world->width - 1 : 0, step.y > 0 ? world->height - 1 : 0};
    const ptrdiff_t row = step.y * world->width;
    const int64_t gain = (int64_t)line->rise * SLAT_ONE, loss = (int64_t)line->run * SLAT_ONE;
    const uint16_t *cell = &world->cells[line->cell.y * world->width + line->cell.x];
    slat_cell at = line->cell;
    int64_t error = line->error;
    uint32_t index = ray->index;
    for (;;) {
        const bool across_x = error < 0;
        if (across_x ? at.x == last.x : error == 0 || at.y == last.y) break;
        cell += across_x ? step.x : row;
        if (!is_seamless(ray->seams, index, *cell)) break;
        if (!alone && across_x == (axis == AXIS_X)) {
            const slat_vec corner = {(at.x + (step.x > 0)) * SLAT_ONE - line->from.x,
                                     (at.y + (step.y > 0)) * SLAT_ONE - line->from.y};
            if (cross_product(corner, ray->limit) > 0) {
                ray->index = (uint16_t)index;
                leave_mark(marks, ray, at);
                ray->limit = corner;
                ray->alone = next_ray_passes(ray, corner);
                if (ray->alone) break;
            }
        }
        index = *cell;
        if (across_x) {
            at.x += step.x;
            error += gain;
        } else {
            at.y += step.y;
            error -= loss;
        }
    }
    line->cell = at;
    line->error = error;
    ray->index = (uint16_t)index;
}

static NEVER_INLINE void cross_alone(beam *ray)
{
    cross_bare_cells(ray, NULL, AXIS_X, true);
}

static inline void cross_open_ground(beam *ray, trail *marks)
{
    if (tile_by_index(ray->world, ray->index)->kind != SLAT_TILE_FLOOR ||
        ray->world->pushed_columns)
        return;
    if (!ray->alone && ray->line.step.x == ray->line.step.y)
        cross_bare_cells(ray, marks, AXIS_X, false);
    else if (!ray->alone)
        cross_bare_cells(ray, marks, AXIS_Y, false);
    if (ray->alone) cross_alone(ray);
}

#endif
