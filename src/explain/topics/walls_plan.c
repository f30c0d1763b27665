/* The rays and the engine's walk, over the plan. */
#include "explain/sketch.h"

enum { FAN_RAYS = 64 };

/* A quarter turn, away from the middle of the view. */
static slat_angle outwards(const explainer *view)
{
    return 2 * view->place.column < view->desc.picture_width ? SLAT_DEGREES(-90) : SLAT_DEGREES(90);
}

/* The engine's walk, from its first cell to the one that the view has come to. */
static void each_step(sketch *draft, void (*draw)(sketch *, const slat_walk *, bool latest))
{
    slat_walk walk = walk_of(draft->view, &draft->ray, 0);
    for (int32_t step = 0;; step++) {
        draw(draft, &walk, step == draft->view->place.step);
        if (step == draft->view->place.step) return;
        slat_walk_step(&walk);
    }
}

static void light_step(sketch *draft, const slat_walk *walk, bool latest)
{
    light_cell(draft, walk->cell, latest);
}

static void mark_crossing(sketch *draft, const slat_walk *walk, bool latest)
{
    const slat_walk_figures figures = slat_walk_measure(walk);
    const bool stopped = latest && walk->state == SLAT_WALK_HIT;
    if (meets_panel(&figures)) {
        draw_solid(draft, stretch(draft, &draft->ray, figures.entered, figures.panel),
                   draft->pen * 2, INK_TEXT);
        if (!stopped) mark_at(draft, MARK_GAP, figures.panel_point);
    }
    if (stopped && walk->hit.range <= figures.entered) return;
    if (walk->crossed == SLAT_CROSSED_VERTICAL || walk->crossed == SLAT_CROSSED_CORNER)
        mark_at(draft, MARK_VERTICAL, figures.entry);
    if (walk->crossed == SLAT_CROSSED_HORIZONTAL || walk->crossed == SLAT_CROSSED_CORNER)
        mark_at(draft, MARK_HORIZONTAL, figures.entry);
}

/* Some of the rays cast so far. The same ones stay as the sweep goes on. */
static void draw_fan(const sketch *draft)
{
    const explainer *view = draft->view;
    const int32_t every = (view->desc.picture_width + FAN_RAYS - 1) / FAN_RAYS;
    for (int32_t column = 0; column < view->place.column; column += every) {
        const slat_ray ray = column_ray(view, column);
        draw_solid(draft, whole_ray(draft, &ray), draft->pen / 2, colour_with_alpha(INK_RAY, 110));
    }
}

/* The two crossings that the walk is choosing between, but for one that lies past its hit. */
static void draw_choice(sketch *draft, const slat_walk *walk)
{
    const slat_walk_figures figures = slat_walk_measure(walk);
    const slat_walk whole = walk_of(draft->view, &draft->ray, INT32_MAX);
    slat_fixed ranges[] = {figures.next_vertical, figures.next_horizontal};
    const slat_fixed end = min32(max32(ranges[0], ranges[1]), range_reached(&whole));
    for (int i = 0; i < 2; i++)
        if (ranges[i] - SLAT_ONE / 256 > end) ranges[i] = SLAT_FAR;
    draw_dashed(draft, stretch(draft, &draft->ray, range_reached(walk), end),
                colour_with_alpha(INK_RAY, 190));
    for (int i = 0; i < 2; i++) {
        if (ranges[i] == SLAT_FAR) continue;
        mark_at(draft, i ? MARK_NEXT_HORIZONTAL : MARK_NEXT_VERTICAL,
                ray_point(&draft->ray, ranges[i]));
        keep_clear_of(draft, spot(draft, ray_point(&draft->ray, ranges[i])));
    }
    if (meets_panel(&figures))
        put_label(draft, spot(draft, figures.panel_point), "half step: gap", INK_TEXT);
    for (int i = 0; i < 2; i++)
        if (ranges[i] != SLAT_FAR)
            put_label(draft, spot(draft, ray_point(&draft->ray, ranges[i])),
                      text_format("%.3f", ranges[i]).chars, i ? INK_HORIZONTAL : INK_VERTICAL);
}

/* Depth and range as two sides of a right triangle. */
static void draw_depth(sketch *draft, const slat_hit *hit)
{
    slat_ray forward = draft->ray;
    forward.along = slat_angle_direction(draft->view->scene.camera.angle);
    const segment depth = stretch(draft, &forward, 0, hit->depth);
    const segment range = stretch(draft, &draft->ray, 0, hit->range);
    draw_solid(draft, depth, draft->pen, INK_CAMERA);
    draw_dashed(draft, (segment){depth.to, range.to}, INK_CAMERA);
    const slat_angle out = outwards(draft->view);
    put_label_towards(draft, halfway(range), slat_direction_angle(draft->ray.along) + out,
                      text_format("range %.3f", hit->range).chars, INK_RAY);
    put_label_towards(draft, halfway(depth), draft->view->scene.camera.angle - out,
                      text_format("depth %.3f", hit->depth).chars, INK_CAMERA);
}

/* They keep pace with the walk. */
static void draw_samples(sketch *draft, const slat_walk *walk)
{
    const bool ended = walk->state != SLAT_WALK_GOING;
    const int32_t count =
        ended ? march_along(draft->view, &draft->ray).samples : range_reached(walk) / MARCH_STEP;
    for (int32_t i = 1; i <= count; i++)
        mark_at(draft, MARK_SAMPLE, ray_point(&draft->ray, i * MARCH_STEP));
    if (ended)
        put_label(draft, spot(draft, ray_point(&draft->ray, count * MARCH_STEP)),
                  steps_word(count).chars, INK_WRONG);
}

static void draw_ending(sketch *draft, const slat_walk *walk)
{
    const explainer *view = draft->view;
    const bool hit = walk->state == SLAT_WALK_HIT;
    if (view->shown == MISTAKE_FISHEYE && hit) draw_depth(draft, &walk->hit);
    if (view->shown == MISTAKE_EQUAL_ANGLES) {
        const slat_ray wrong = equal_angle_ray(view, view->place.column);
        const segment line = whole_ray(draft, &wrong);
        draw_dashed(draft, line, INK_WRONG);
        put_label_towards(draft, line.to, slat_direction_angle(wrong.along) - outwards(view),
                          "at equal angles", INK_WRONG);
    }
    if (hit) mark_at(draft, MARK_HIT, walk->hit.point);
    if (view->place.walking && (walk->hit.kind == SLAT_HIT_DOOR || walk->hit.kind == SLAT_HIT_THIN))
        put_label(draft, spot(draft, walk->hit.point), "half step: hit", INK_TEXT);
}

void draw_walk_on_plan(sketch *draft)
{
    const explainer *view = draft->view;
    const slat_walk walk = walk_of(view, &draft->ray, view->place.step);
    keep_clear_of(draft, spot(draft, walk_head(&walk)));
    const rect cell = plan_cell(&draft->plan, walk.cell);
    if (walk.state == SLAT_WALK_GOING && cell.width < 3 * draft->unit) keep_clear(draft, cell);

    each_step(draft, light_step);
    if (!view->place.walking) draw_fan(draft);
    draw_camera(draft, range_reached(&walk));
    if (view->shown != MISTAKE_MARCHING) each_step(draft, mark_crossing);
    if (walk.state == SLAT_WALK_GOING)
        draw_choice(draft, &walk);
    else
        draw_ending(draft, &walk);
    if (view->shown == MISTAKE_MARCHING) draw_samples(draft, &walk);
}
