#include "render/detail.h"

#define MIN_FOCAL (SLAT_ONE / 256)
#define MAX_FOCAL ((int64_t)1 << 36)
#define MAX_SHEAR (4 * SLAT_ONE)
/* Q32: (2/3) / tan 36 degrees, the focal length for each row that gives 72 degrees at 4:3. */
#define DEFAULT_FOCAL_PER_ROW 3941010223

static slat_status check_camera(const slat_camera *camera, int32_t width, int32_t height)
{
    if (!camera) return SLAT_NULL_ARGUMENT;
    if (min32(width, height) < 1 || max32(width, height) > SLAT_MAX_FRAME_SIDE)
        return SLAT_BAD_FRAME_SIZE;
    if (camera->fov >= HALF_TURN) return SLAT_BAD_FOV;
    if (camera->aspect && (camera->aspect < SLAT_ONE / 16 || camera->aspect > 16 * SLAT_ONE))
        return SLAT_BAD_ASPECT;
    return SLAT_OK;
}

int64_t slat_camera_focal(const slat_camera *camera, int32_t width, int32_t height)
{
    if (check_camera(camera, width, height) != SLAT_OK) return 0;
    if (camera->fov == 0) return ((int64_t)height * DEFAULT_FOCAL_PER_ROW + HALF_CELL) >> 16;
    const slat_direction edge = slat_angle_direction(camera->fov / 2);
    const int64_t focal = ((int64_t)width * HALF_CELL * edge.x + edge.y / 2) / max32(edge.y, 1);
    return clamp64(focal, MIN_FOCAL, MAX_FOCAL);
}

/* A ramp that has the value `middle` at the middle of the frame. */
static ramp centred_ramp(const lens *view, int64_t middle, int64_t step)
{
    return (ramp){middle - step * (view->width - 1) / 2, step};
}

/* A ray is U * 2F: 2F ahead and 2i + 1 - W to the right. Both are whole at a fov of 90 degrees, so
 * rays that pass exactly through grid corners still do. Both are then scaled by the greatest power
 * of two that keeps 2F and W under 2^30. So the ray's parts are under 2^30.5 and fit an int32_t,
 * and their Q30 ramp fits an int64_t. The 2^29 makes ray_part round to the nearest. */
static void aim_columns(lens *view, slat_fixed aspect)
{
    const int scaling = 30 - bit_length((uint64_t)max64(view->focal >> 15, view->width));
    view->forward = (int32_t)(view->focal << scaling >> 15);
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        const int64_t ahead = axis == AXIS_X ? view->ahead.x : view->ahead.y;
        const int64_t right = axis == AXIS_X ? -view->ahead.y : view->ahead.x;
        view->ray[axis] =
            centred_ramp(view, ahead * view->forward + (1 << 29), right * ((int64_t)2 << scaling));
        view->unit_height[axis] =
            centred_ramp(view, wide_product(ahead, view->row_focal, 14), right * aspect >> 14);
        view->unit_ray[axis] = centred_ramp(view, ahead * 1024, right * (1 << 26) / view->focal);
    }
}

slat_status slat_lens_make(lens *made, const slat_camera *camera, int32_t width, int32_t height)
{
    const slat_status status = check_camera(camera, width, height);
    if (status != SLAT_OK) return status;
    const slat_fixed aspect = camera->aspect ? camera->aspect : SLAT_ONE;
    *made = (lens){.width = width,
                   .height = height,
                   .from = camera->at,
                   .shear = clamp32(camera->shear, -MAX_SHEAR, MAX_SHEAR),
                   .ahead = slat_angle_direction(camera->angle),
                   .focal = slat_camera_focal(camera, width, height)};
    made->row_focal = (made->focal * aspect + HALF_CELL) >> 16;
    made->horizon = ((int64_t)height << 23) + (made->shear * made->row_focal >> 8);
    aim_columns(made, aspect);

    const int64_t per_row = ((int64_t)made->forward << 30) / made->row_focal;
    made->drop_per_row = (uint64_t)per_row;
    made->drop_at_top = (uint64_t)wide_product(per_row, (1 << 23) - made->horizon, 24);
    return SLAT_OK;
}

void slat_lens_enter(lens *view, const slat_world *world, slat_fixed eye_rise)
{
    const int64_t fog_depth = (int64_t)world->fog.end - world->fog.start;
    view->eye = eye_height(world, view->from, eye_rise);
    view->fog = world->fog;
    view->log_focal = log2_of((uint64_t)view->focal);
    view->log_row_focal = log2_of((uint64_t)view->row_focal);
    view->fog_rate = fog_depth > 0 ? (uint64_t)((((int64_t)1 << 52) - 1) / fog_depth + 1) : 0;
}

slat_status slat_camera_ray(const slat_camera *camera, int32_t width, int32_t height,
                            int32_t column, slat_ray *ray)
{
    lens view;
    const slat_status status =
        ray ? slat_lens_make(&view, camera, width, height) : SLAT_NULL_ARGUMENT;
    if (status != SLAT_OK) return status;
    if (column < 0 || column >= width) return SLAT_BAD_BAND;
    *ray = (slat_ray){.from = camera->at,
                      .along = column_ray(&view, column),
                      .eye_rise = camera->eye_rise,
                      .forward = view.forward};
    return SLAT_OK;
}
