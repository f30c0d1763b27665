/* The plan, with the camera and what the topic draws over it. */
#include "explain/sketch.h"

point heading_handle(const explainer *view, const plan_view *plan)
{
    const point eye = plan_point(plan, view->scene.camera.at);
    const int32_t reach =
        max32(plan->scale, max32(view->desc.finger, view->layout.unit) * SUBPIXELS);
    const slat_vec ahead = slat_vec_along(view->scene.camera.angle, reach);
    return (point){eye.x + ahead.x, eye.y + ahead.y};
}

/* The wedge's edges, and the camera plane one cell ahead with a line out to its middle. */
static void draw_wedge(const sketch *draft)
{
    const explainer *view = draft->view;
    const slat_camera *camera = &view->scene.camera;
    for (int side = 0; side < 2; side++) {
        const slat_ray edge = column_ray(view, side * (view->desc.picture_width - 1));
        draw_dashed(draft, whole_ray(draft, &edge), colour_with_alpha(INK_CAMERA, 170));
    }
    const point eye = spot(draft, camera->at);
    const int32_t scale = draft->plan.scale;
    const slat_vec ahead = slat_vec_along(camera->angle, scale);
    const slat_vec aside = slat_vec_along(
        camera->angle + SLAT_DEGREES(90),
        min32(scaled(scale, (int64_t)view->desc.picture_width * SLAT_ONE / 2, view->focal),
              64 * scale));
    if (!rect_contains(rect_inset(draft->plan.area, -2 * scale / SUBPIXELS), eye.x >> 8,
                       eye.y >> 8))
        return;
    const point middle = {eye.x + ahead.x, eye.y + ahead.y};
    const point wedge[] = {
        eye, {middle.x - aside.x, middle.y - aside.y}, {middle.x + aside.x, middle.y + aside.y}};
    canvas_polygon(&draft->target, wedge, 3, colour_with_alpha(INK_CAMERA, 44));
    draw_solid(draft, (segment){eye, middle}, draft->pen / 2, INK_CAMERA);
    draw_solid(draft, (segment){wedge[1], wedge[2]}, draft->pen * 5 / 4, INK_CAMERA);
}

void draw_camera(const sketch *draft, slat_fixed range)
{
    const explainer *view = draft->view;
    draw_wedge(draft);
    draw_solid(draft, stretch(draft, &draft->ray, 0, range), draft->pen, INK_RAY);
    plan_draw_player(&draft->target, &draft->plan, view->scene.camera.at, view->scene.camera.angle);
    if (view->desc.no_controls) return;
    const point handle = heading_handle(view, &draft->plan);
    canvas_disc(&draft->target, handle, 3 * draft->pen, INK_PAGE);
    canvas_disc(&draft->target, handle, 5 * draft->pen / 2, INK_CAMERA);
}

void draw_plan(const explainer *view, const canvas *target)
{
    const slat_scene *scene = &view->scene;
    if (view->layout.plan.width <= 0 || view->layout.plan.height <= 0) return;
    sketch draft = {.view = view,
                    .target = canvas_clipped(target, view->layout.plan),
                    .plan = framing_of(view),
                    .unit = view->layout.unit,
                    .pen = view->layout.unit * SUBPIXELS / 9,
                    .ray = column_ray(view, view->place.column)};
    keep_clear_of(&draft, spot(&draft, scene->camera.at));
    plan_draw(&draft.target, &draft.plan, scene->world,
              &(plan_style){.least_text = view->layout.is_compact ? view->layout.small : 0});
    plan_draw_things(&draft.target, &draft.plan, scene->sprites, scene->sprite_count, NULL);
    topic_now(view)->draw_on_plan(&draft);
    plan_draw_rulers(&draft.target, &draft.plan, scene->world, view->layout.small);
}
