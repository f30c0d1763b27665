/* A column's ray, the engine's walk of it, and places along it. */
#include "explain/parts.h"

slat_ray column_ray(const explainer *view, int32_t column)
{
    slat_ray ray;
    slat_camera_ray(&view->scene.camera, view->desc.picture_width, view->desc.picture_height,
                    column, &ray);
    return ray;
}

slat_walk walk_of(const explainer *view, const slat_ray *ray, int32_t steps)
{
    slat_walk walk;
    slat_walk_start(&walk, view->scene.world, ray, NULL);
    for (; steps > 0 && walk.state == SLAT_WALK_GOING; steps--) slat_walk_step(&walk);
    return walk;
}

bool meets_panel(const slat_walk_figures *figures)
{
    return figures->panel != SLAT_FAR && figures->panel >= figures->entered &&
           figures->panel <= min32(figures->next_vertical, figures->next_horizontal);
}

/* A quarter of the direction's length, which may not fit in 32 bits. */
static int64_t quarter_length(const slat_ray *ray)
{
    return max32(slat_vec_length((slat_vec){ray->along.x / 4, ray->along.y / 4}), 1);
}

slat_vec ray_point(const slat_ray *ray, slat_fixed range)
{
    const int64_t length = 4 * quarter_length(ray);
    range = min32(range, 2 * SLAT_MAX_MAP_SIDE * SLAT_ONE);
    return (slat_vec){
        clamp(ray->from.x + (int64_t)range * ray->along.x / length, -INT32_MAX, INT32_MAX),
        clamp(ray->from.y + (int64_t)range * ray->along.y / length, -INT32_MAX, INT32_MAX)};
}

slat_fixed ray_depth(const slat_ray *ray, slat_fixed range)
{
    return scaled(range, ray->forward, 4 * quarter_length(ray));
}

slat_vec walk_head(const slat_walk *walk)
{
    if (walk->state == SLAT_WALK_HIT) return walk->hit.point;
    const slat_walk_figures figures = slat_walk_measure(walk);
    return meets_panel(&figures) ? figures.panel_point : figures.entry;
}

slat_fixed range_reached(const slat_walk *walk)
{
    if (walk->state == SLAT_WALK_HIT) return walk->hit.range;
    const slat_walk_figures figures = slat_walk_measure(walk);
    return meets_panel(&figures) ? figures.panel : figures.entered;
}

slat_fixed ray_range(const slat_ray *ray, slat_fixed depth)
{
    return scaled(depth, 4 * quarter_length(ray), max32(ray->forward, 1));
}

slat_vec point_at_depth(const explainer *view, slat_fixed depth)
{
    const slat_ray ray = column_ray(view, view->place.column);
    return ray_point(&ray, ray_range(&ray, depth));
}

/* Rows lose 12 bits, so that neither product can pass 2^63. */
slat_fixed height_seen(const explainer *view, int32_t row, slat_fixed depth)
{
    const int64_t above = view->lens.horizon - (int64_t)row * SLAT_ONE - SLAT_ONE / 2;
    const int64_t rise = scaled(above / 4096, depth, view->lens.row_focal / 4096 + 1);
    return clamp(view->lens.eye + rise, -INT32_MAX, INT32_MAX);
}

int64_t row_of_height(const explainer *view, slat_fixed z, slat_fixed depth)
{
    const int64_t rows =
        scaled((int64_t)view->lens.eye - z, view->lens.row_focal / 4096, max32(depth, 1));
    return view->lens.horizon + rows * 4096;
}
