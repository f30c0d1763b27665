/* The rows of a patch, for kernels that go a pixel at a time. */
#ifndef SLAT_RENDER_ROW_BOUNDS_H
#define SLAT_RENDER_ROW_BOUNDS_H

#include "render/kernels/kernels.h"

/* The rows of the band that any lane covers, and those that every lane does. */
typedef struct {
    int32_t first, end, solid_first, solid_end;
} row_bounds;

static inline row_bounds bounds_of(const band *target, const cover *rows)
{
    row_bounds found = {INT32_MAX, 0, 0, INT32_MAX};
    for (int lane = 0; lane < STRIP; lane++) {
        found.solid_first = max32(found.solid_first, rows->top[lane]);
        found.solid_end = min32(found.solid_end, rows->bottom[lane]);
        const int32_t some = -(rows->top[lane] < rows->bottom[lane]);
        found.first = min32(found.first, rows->top[lane] | (~some & INT32_MAX));
        found.end = max32(found.end, rows->bottom[lane] & some);
    }
    found.first = max32(found.first, target->first_row);
    found.end = min32(found.end, target->end_row);
    return found;
}

static inline bool lane_covers(const cover *rows, int lane, int32_t y)
{
    return rows->top[lane] <= y && y < rows->bottom[lane];
}

static inline bool row_is_solid(const row_bounds *bounds, int32_t y)
{
    return bounds->solid_first <= y && y < bounds->solid_end;
}

/* The block that holds row `y`, going down the rows. `last` is the row above's, or NULL. */
static inline const plane_block *block_of_row(band *target, const plane_patch *patch,
                                              const plane_block *last, int32_t y, int32_t end)
{
    const int row = y % BLOCK_ROWS;
    if (last && row != 0) return last;
    return slat_plane_rows(&target->plane_rows, &target->renderer->view, patch->z, y,
                           min32(y - row + BLOCK_ROWS, end));
}

/* Under an operating system, a stack is deep. */
#if defined(__unix__) || defined(__APPLE__) || defined(_WIN32)
#define SLAT_ROW_KERNELS
/* Each returns false, having drawn nothing, for a patch that it does not suit. */
bool slat_fill_flat_by_rows(const band *target, const cover *rows, slat_colour colour);
bool slat_fill_plane_by_rows(band *target, const plane_patch *patch);
bool slat_fill_upright_by_rows(const band *target, const upright_patch *patch);
#endif

#endif
