/* The marks that a walk leaves, so that the next need not start from the camera.
 *
 * A ray further to the right goes the same way up to the first end that it sweeps over. That end
 * narrowed the beam when the walk came to it, so a mark is left before each step that does so. */
#ifndef SLAT_RENDER_TRAIL_H
#define SLAT_RENDER_TRAIL_H

#include "render/beam.h"

/* With no room for a mark, the next walk starts from an earlier one. */
enum { MOST_MARKS = 32 };

/* A beam's members, as they were. */
typedef struct {
    ramp top, bottom;
    slat_cell cell;
    slat_vec limit;
    int32_t column;
    uint32_t count;
    uint16_t index;
} trail_mark;

typedef struct {
    trail_mark marks[MOST_MARKS];
    uint32_t count;
} trail;

/* Past a place that holds for one column alone, it leaves none. */
static inline void leave_mark(trail *left, const beam *ray, slat_cell cell)
{
    if (left->count == MOST_MARKS || ray->alone) return;
    left->marks[left->count++] =
        (trail_mark){ray->top, ray->bottom, cell, ray->limit, ray->column, ray->count, ray->index};
}

/* Puts a new beam at the farthest mark that its ray comes to, if any, and takes up that and those
 * beyond. The steps that made its window still bound it, though others may now bound it more. */
static inline bool resume_walk(beam *ray, trail *left)
{
    const slat_direction along = ray->along;
    while (left->count > 0) {
        const trail_mark *mark = &left->marks[--left->count];
        if (cross_product((slat_vec){along.x, along.y}, mark->limit) <= 0 ||
            mark->count >= ray->capacity)
            continue;
        const int32_t columns_on = ray->column - mark->column;
        ray->line = line_in_cell(ray->view->from, along, 0, mark->cell);
        ray->top = (ramp){ramp_at(mark->top, columns_on), mark->top.step};
        ray->bottom = (ramp){ramp_at(mark->bottom, columns_on), mark->bottom.step};
        ray->limit = mark->limit;
        ray->count = mark->count;
        ray->index = mark->index;
        return true;
    }
    return false;
}

#endif
