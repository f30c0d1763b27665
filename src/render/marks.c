/* Writes the depth and id of a patch's pixels, for the frames that ask for them. */
#include "render/strip.h"

static void mark_pixel(const band *target, int lane, int32_t y, slat_fixed depth, slat_id id)
{
    const ptrdiff_t at = pixel_offset(target, y) + lane;
    if (target->frame.depths) target->frame.depths[at] = depth;
    if (target->frame.ids) target->frame.ids[at] = id;
}

/* The column or row of cells in which a ray is at a Q24 depth. */
static uint32_t cell_at_depth(const band *target, int axis, int lane, int64_t depth)
{
    const slat_world *world = target->renderer->world;
    const lens *view = &target->renderer->view;
    const int64_t ray = ramp_at(view->unit_ray[axis], target->x + lane);
    const int64_t point = (int64_t)vec_part(view->from, axis) * 256 + wide_product(depth, ray, 40);
    return (uint32_t)clamp32(point >> 24, 0, (axis == AXIS_X ? world->width : world->height) - 1);
}

static slat_id plane_id(const band *target, const plane_patch *patch, int lane, int32_t y,
                        int64_t depth)
{
    const bool floor = patch->z <= target->renderer->view.eye;
    /* In its first and last row, rounding must not name the cell beyond the patch. */
    const int inward = (y + 1 == patch->rows.bottom[lane]) - (y == patch->rows.top[lane]);
    depth += (floor ? inward : -inward) * (depth >> 14);
    return cell_id(floor ? SLAT_UP : SLAT_DOWN, cell_at_depth(target, AXIS_X, lane, depth),
                   cell_at_depth(target, AXIS_Y, lane, depth));
}

void slat_mark_plane(const band *target, const plane_patch *patch)
{
    const lens *view = &target->renderer->view;
    const row_range rows = rows_covered(target, &patch->rows, 0, STRIP);
    const int32_t end = min32(rows.bottom, target->end_row);
    for (int32_t y = max32(rows.top, target->first_row); y < end; y++) {
        const int64_t depth = (int64_t)plane_depth(view, (uint32_t)abs64(view->eye - patch->z), y);
        for (int lane = 0; lane < STRIP; lane++) {
            if (y < patch->rows.top[lane] || y >= patch->rows.bottom[lane]) continue;
            if (!patch->art.texels)
                mark_pixel(target, lane, y, SLAT_FAR, 0);
            else
                mark_pixel(target, lane, y, (slat_fixed)(depth >> 8),
                           target->frame.ids ? plane_id(target, patch, lane, y, depth) : 0);
        }
    }
}

void slat_mark_upright(const band *target, const upright_patch *patch)
{
    for (int32_t y = max32(patch->top, target->first_row);
         y < min32(patch->bottom, target->end_row); y++) {
        for (int lane = 0; lane < STRIP; lane++) {
            if (y < patch->rows.top[lane] || y >= patch->rows.bottom[lane]) continue;
            const uint32_t v = patch->v[lane] + (uint32_t)y * patch->step[lane];
            if (!has_holes(patch) ||
                colour_in(patch->bytes[lane], palette_of_lane(patch, lane, false),
                          texel_at(v, patch->style.height)) >>
                    31)
                mark_pixel(target, lane, y, patch->depth[lane], patch->id[lane]);
        }
    }
}
