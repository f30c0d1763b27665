/* A camera and a frame size, worked into the constants that drawing needs.
 *
 * Qn is fixed point with n bits of fraction. In a frame W wide, the focal length is F pixels across
 * and Fy = F * aspect down. With `ahead` and `right` of length 1:
 *
 *     unit ray of column i     U = ahead + right * (i + 1/2 - W/2) / F      it ends at depth 1
 *     row of height z          y = horizon + Fy * (eye - z) / depth
 *
 * Every bound in the renderer follows from these:
 *
 *     F           2^-8 to 2^20 pixels      positions, gaps     up to 2^12 cells
 *     Fy          2^-12 to 2^24 pixels     depths in the map   under 2^12.5 cells
 *     W, rows     up to 2^13               eye - z             within 2^9 cells
 *     horizon     within 2^26 + 2^12 rows
 */
#ifndef SLAT_RENDER_LENS_H
#define SLAT_RENDER_LENS_H

#include "slat/render.h"
#include "world/map.h"

/* Q32. Added to texture coordinates and heights. It outweighs all rounding (half a unit in a step,
 * over 2^13 pixels), so a pixel's centre that lies exactly on an edge falls on the side that the
 * geometry says. */
#define TIE_BREAK (1 << 13)
/* Q32. See project_height. */
#define MAX_SLOPE ((int64_t)1 << 46)

/* A quantity that grows by the same amount from each column to the next. */
typedef struct {
    int64_t first, step;
} ramp;

typedef struct {
    int32_t width, height;
    slat_vec from;
    slat_fixed eye, shear;
    slat_direction ahead;             /* Q30. */
    int64_t focal, row_focal;         /* Q16 pixels. */
    int32_t log_focal, log_row_focal; /* Their log2_of, for mipmaps. */
    int64_t horizon;                  /* Q24 rows. */
    int32_t forward;                  /* The part of every column's ray that lies along `ahead`. */
    ramp ray[2];                      /* By axis, Q30: the ray that is cast, U * forward. */
    ramp unit_height[2];              /* Q32: U * Fy, up to 2^56 + 2^48. */
    ramp unit_ray[2];                 /* Q40: U, under 2^61. */
    /* Q14: forward / Fy, and that times 1/2 - horizon. See map_face. */
    uint64_t drop_per_row, drop_at_top;
    slat_fog fog;
    uint64_t fog_rate; /* Q36: 1 / (end - start), rounded up; 0 without fog. */
} lens;

slat_status slat_lens_make(lens *made, const slat_camera *camera, int32_t width, int32_t height);
void slat_lens_enter(lens *view, const slat_world *world, slat_fixed eye_rise);

static inline int64_t ramp_at(ramp line, int32_t column)
{
    return line.first + line.step * column;
}

static inline int32_t ray_part(const lens *view, int axis, int32_t column)
{
    return (int32_t)(ramp_at(view->ray[axis], column) >> 30);
}

static inline slat_direction column_ray(const lens *view, int32_t column)
{
    return (slat_direction){ray_part(view, AXIS_X, column), ray_part(view, AXIS_Y, column)};
}

/* The t at which from + t * ray crosses a line `gap` away along an axis: gap / pace, in Q50. The
 * Q16 gap is at most 2^28, so the shift fits. This is a wall's one division. Times any part of the
 * ray, t gives how far the hit lies that way; that is inside the map, so under 2^62.5. */
static inline uint64_t t_across(uint32_t gap, int32_t pace)
{
    return ((uint64_t)gap << 34) / (uint32_t)max32(pace, 1);
}

/* Q24. */
static inline int64_t fine_depth_at_t(const lens *view, uint64_t t)
{
    return (int64_t)(t * (uint32_t)view->forward >> 26);
}

static inline slat_fixed depth_at_t(const lens *view, uint64_t t)
{
    return (slat_fixed)(fine_depth_at_t(view, t) >> 8);
}

/* Q24. */
static inline int64_t fine_depth_of(const lens *view, slat_vec point)
{
    const int64_t x = (int64_t)point.x - view->from.x, y = (int64_t)point.y - view->from.y;
    return (x * view->ahead.x + y * view->ahead.y) >> 22;
}

/* Q32: how far to the right of the camera's axis a point lies. */
static inline int64_t right_of_axis(const lens *view, slat_vec point)
{
    const int64_t x = (int64_t)point.x - view->from.x, y = (int64_t)point.y - view->from.y;
    return (y * view->ahead.x - x * view->ahead.y) >> 14;
}

/* Whether an offset from the camera's axis lies past a row or column: offset * F / depth > pixel,
 * multiplied out, all in Q16, and with a margin so that rounding never culls what shows. */
static inline bool is_past(int64_t offset, slat_fixed depth, int64_t focal, int64_t pixel)
{
    return wide_product(offset, focal, 16) > wide_product(pixel, depth, 16) + (focal >> 14) + 2;
}

/* Q24 rows, column by column from `column` on, of height z on the line `at` across `axis`.
 * On that line depth = gap / U[axis], so the row is linear in the column:
 *
 *     y = horizon + slope * unit_height[axis],   slope = (eye - z) / gap
 *
 * A Q48 drop of up to 2^57 over a Q16 gap gives a Q32 slope. That is held to 2^46, so the Q24
 * product is at most 2^62 + 2^54, and there is room for the horizon's 2^50. */
static inline ramp project_height(const lens *view, int axis, slat_fixed at, slat_fixed z,
                                  int32_t column)
{
    const int64_t drop = ((int64_t)(view->eye - z) * SLAT_ONE - TIE_BREAK) * SLAT_ONE;
    const int32_t gap = at - vec_part(view->from, axis);
    /* An edge through the eye itself lies on the horizon, as it does from a step back. */
    if (gap == 0)
        return (ramp){z == view->eye ? view->horizon : drop < 0 ? -MAX_SLOPE : MAX_SLOPE, 0};
    const int64_t slope = clamp64(drop / gap, -MAX_SLOPE, MAX_SLOPE);
    const ramp unit = view->unit_height[axis];
    return (ramp){view->horizon + wide_product(slope, ramp_at(unit, column), 40),
                  wide_product(slope, unit.step, 40)};
}

/* The first row whose centre is not above a Q24 row. */
static inline int64_t row_below(int64_t row)
{
    return (row + (1 << 23) - 1) >> 24;
}

/* The row of a height at a depth. The scales are those of project_height. */
static inline int32_t row_at_depth(const lens *view, slat_fixed z, slat_fixed depth)
{
    const int64_t drop = ((int64_t)(view->eye - z) * SLAT_ONE - TIE_BREAK) * SLAT_ONE;
    const int64_t slope = clamp64(drop / max32(depth, 1), -MAX_SLOPE, MAX_SLOPE);
    return clamp32(row_below(view->horizon + wide_product(slope, view->row_focal, 24)), 0,
                   view->height);
}

/* Q24: how far the centre of a row lies below the horizon. */
static inline int64_t below_horizon(const lens *view, int32_t row)
{
    return ((int64_t)row << 24) + (1 << 23) - view->horizon;
}

/* Q24 depth of a level plane `distance` above or below the eye, as seen in a row:
 *
 *     depth = distance * Fy / |row + 1/2 - horizon|
 *
 * Fy in Q38 is at most 2^62. The Q22 quotient is held to 2^37, as the Q16 distance is up to 2^25.
 * The depth is held to 2^37 too: 8192 cells, which is beyond any map. */
static inline uint64_t plane_depth(const lens *view, uint32_t distance, int32_t row)
{
    const int64_t limit = (int64_t)1 << 37;
    const int64_t off_horizon = abs64(below_horizon(view, row)) >> 8;
    const int64_t per_height = min64((view->row_focal << 22) / max64(off_horizon, 1), limit);
    return (uint64_t)min64(per_height * distance >> 14, limit);
}

/* 256 * (depth - start) / (end - start), from 0 to 256. Q24 times Q36 is Q60, and about 1 at most.
 */
static inline uint32_t fog_at(const lens *view, int64_t depth)
{
    const int64_t into =
        min64(depth, (int64_t)view->fog.end * 256) - (int64_t)view->fog.start * 256;
    return (uint32_t)((uint64_t)max64(into, 0) * view->fog_rate >> 52);
}

/* The share of the texel in the low half, and of the fog in the high, each of 256. */
static inline uint32_t shade_of(uint32_t light, uint32_t fog)
{
    return light * (256 - fog) >> 8 | fog << 16;
}

#endif
