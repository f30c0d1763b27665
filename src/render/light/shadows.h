/* How an occluder's shadow falls on a box. */
#ifndef SLAT_RENDER_SHADOWS_H
#define SLAT_RENDER_SHADOWS_H

#include "render/light/lights.h"

/* Rounding may put a pixel that touches an occluder just across it. It is on the camera's side, so
 * the shadow is taken to start this many units the other way. */
enum { SHADOW_BIAS = 2 };

typedef enum { SHADOW_MISSES, SHADOW_CROSSES, SHADOW_COVERS } shadow_reach;

static inline int side_of_axis(int axis, int side)
{
    const int next = axis + 1 + side;
    return next < AXES ? next : next - AXES;
}

static inline shadow shadow_of(const occluder *from, int32_t eye)
{
    const bool back = from->at < 0;
    const int32_t gap = back ? -from->at : from->at;
    const bool seen_from_light = (back ? -eye : eye) < gap;
    return (shadow){from->axis,
                    {side_of_axis(from->axis, 0), side_of_axis(from->axis, 1)},
                    -back,
                    gap,
                    max32(gap + (seen_from_light ? SHADOW_BIAS : -SHADOW_BIAS), 0),
                    {from->low[0], from->low[1]},
                    {from->high[0], from->high[1]}};
}

/* The box is in the light's units. Each side of a shadow is a plane through the light, so a box is
 * nearest to it and farthest from it at its corners. */
static inline shadow_reach shadow_on_box(const shadow *cast, const site_box *box)
{
    const int32_t most = cast->flip ? -box->low[cast->axis] : box->high[cast->axis];
    if (most <= cast->beyond) return SHADOW_MISSES;
    const int32_t least = cast->flip ? -box->high[cast->axis] : box->low[cast->axis];
    const int32_t near = max32(least, cast->beyond);
    bool covers = least > cast->beyond;
    for (int i = 0; i < 2; i++) {
        const int32_t low = cast->low[i], high = cast->high[i];
        const int32_t first = box->low[cast->side[i]] * cast->gap;
        const int32_t last = box->high[cast->side[i]] * cast->gap;
        if (last < min32(low * most, low * near) || first > max32(high * most, high * near))
            return SHADOW_MISSES;
        covers &= first >= max32(low * most, low * near) && last <= min32(high * most, high * near);
    }
    return covers ? SHADOW_COVERS : SHADOW_CROSSES;
}

/* Whether a box that the shadow may cross lies clear of its top and bottom, so that a point's
 * height makes no difference. */
static inline bool spans_height_of(const shadow *cast, const site_box *box)
{
    if (cast->axis == AXIS_Z) return false;
    const int i = cast->side[1] == AXIS_Z;
    const int32_t most = cast->flip ? -box->low[cast->axis] : box->high[cast->axis];
    const int32_t near =
        max32(cast->flip ? -box->high[cast->axis] : box->low[cast->axis], cast->beyond);
    return box->low[AXIS_Z] * cast->gap >= max32(cast->low[i] * most, cast->low[i] * near) &&
           box->high[AXIS_Z] * cast->gap <= min32(cast->high[i] * most, cast->high[i] * near);
}

#endif
