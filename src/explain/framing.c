/* The part of the map that the plan shows. */
#include "explain/parts.h"

enum { RAYS_FRAMED = 32, FARTHEST_FRAMED = 24 * SLAT_ONE };

typedef struct {
    slat_vec low, high;
} bounds;

static void include(bounds *box, slat_vec place)
{
    box->low = (slat_vec){min32(box->low.x, place.x), min32(box->low.y, place.y)};
    box->high = (slat_vec){max32(box->high.x, place.x), max32(box->high.y, place.y)};
}

static void include_ray(bounds *box, const explainer *view, int32_t column, slat_fixed farthest)
{
    const slat_ray ray = column_ray(view, column);
    const slat_walk walk = walk_of(view, &ray, INT32_MAX);
    slat_fixed range =
        walk.state == SLAT_WALK_HIT ? walk.hit.range : slat_walk_measure(&walk).entered;
    if (view->shown == MISTAKE_MARCHING) range = march_along(view, &ray).samples * MARCH_STEP;
    include(box, ray_point(&ray, clamp(range, SLAT_ONE, farthest)));
}

/* All of one ray when walking, and the nearer part of the whole view when sweeping. */
static bounds subject_of(const explainer *view)
{
    bounds box = {view->scene.camera.at, view->scene.camera.at};
    const topic *now = topic_now(view);
    if (now->subject) {
        include(&box, now->subject(view));
        if (view->topic == TOPIC_SHADOW && view->shadow.light)
            include(&box, view->shadow.light->at);
        return box;
    }
    if (view->place.walking) {
        include_ray(&box, view, view->place.column, SLAT_FAR);
        return box;
    }
    for (int32_t i = 0; i <= RAYS_FRAMED; i++)
        include_ray(&box, view, i * (view->desc.picture_width - 1) / RAYS_FRAMED, FARTHEST_FRAMED);
    return box;
}

/* The middle of the subject, moved no further than it takes to bring `focus` well into view. */
static slat_fixed centre_along(slat_fixed low, slat_fixed high, slat_fixed focus, int32_t pixels,
                               int32_t scale)
{
    const int64_t half = (int64_t)pixels * SUBPIXELS * SLAT_ONE / scale / 2;
    const int64_t middle = ((int64_t)low + high) / 2;
    if (((int64_t)high - low) / 2 + SLAT_ONE / 2 <= half) return (slat_fixed)middle;
    return clamp(middle, clamp(focus - half / 2, -INT32_MAX, INT32_MAX),
                 clamp(focus + half / 2, -INT32_MAX, INT32_MAX));
}

plan_view framing_of(const explainer *view)
{
    if (view->pinned) return view->pin;
    const rect area = view->layout.plan;
    const int32_t unit = view->layout.unit;
    const bounds box = subject_of(view);
    const int64_t margin = 5 * SLAT_ONE / 2;
    int32_t side = min32(scaled(area.width, SLAT_ONE, (int64_t)box.high.x - box.low.x + margin),
                         scaled(area.height, SLAT_ONE, (int64_t)box.high.y - box.low.y + margin));
    /* Under a mistake's picture the plan is small, and the whole ray matters more than a step. */
    const bool by_steps =
        view->place.walking && view->shown == NO_MISTAKE && !topic_now(view)->subject;
    side = clamp(side, by_steps ? unit * 3 / 2 : unit / 2, 6 * unit);
    int32_t scale = max32(side, 1) * SUBPIXELS;
    for (int32_t i = 0; i < abs32(view->zoom); i++)
        scale = view->zoom > 0 ? scale * 4 / 3 : scale * 3 / 4;
    scale = clamp(scale - scale % SUBPIXELS, SUBPIXELS, 1024 * SUBPIXELS);

    const slat_ray ray = column_ray(view, view->place.column);
    const slat_walk walk = walk_of(view, &ray, view->place.step);
    const topic *now = topic_now(view);
    const slat_vec focus = now->subject          ? now->subject(view)
                           : view->place.walking ? walk_head(&walk)
                                                 : ray.from;
    return (plan_view){
        .area = area,
        .scale = scale,
        .centre = {centre_along(box.low.x, box.high.x, focus.x, area.width, scale),
                   centre_along(box.low.y, box.high.y, focus.y, area.height, scale)}};
}
