/* Whether a light reaches what a pixel shows. The walk between them is the engine's line of sight,
 * which the renderer's shadows agree with. */
#include "explain/sketch.h"

enum { FIND_POINT, FALL_OFF, FIRST_CELL };

#define STAND_OFF (SLAT_ONE / 64)

static const char *const CODE[CODE_LINES + 1] = {"point = eye + ray * depth;",
                                                 "d = length(point - light);",
                                                 "fall = max(1 - d * d / (r * r), 0);",
                                                 "share = fall * fall;",
                                                 "for (cell between light and point)",
                                                 "    if (stopsSight(cell))",
                                                 "        return;",
                                                 "pixel += texel * colour * share;"};

static slat_vec between(slat_vec from, slat_vec to)
{
    enum { MOST = 1 << 29 };
    return (slat_vec){clamp((int64_t)to.x - from.x, -MOST, MOST),
                      clamp((int64_t)to.y - from.y, -MOST, MOST)};
}

static slat_fixed floor_under(const explainer *view, slat_vec place)
{
    const slat_tile *tile = slat_world_tile(view->scene.world, slat_cell_of(place));
    return tile ? tile->floor_height : 0;
}

/* The one that comes nearest for its radius. */
static void choose_light(explainer *view, shadow_study *found)
{
    int32_t least = INT32_MAX;
    for (const slat_light *light = view->scene.lights;
         light < view->scene.lights + view->scene.light_count; light++) {
        slat_fixed z = 0;
        if (!trace_light_height(view->scene.world, light, &z)) continue;
        const slat_fixed distance =
            slat_vec_length((slat_vec){slat_vec_length(between(light->at, found->point)),
                                       clamp((int64_t)found->z - z, -(1 << 29), 1 << 29)});
        const int32_t share = scaled(distance, SLAT_ONE, light->radius);
        if (share >= least) continue;
        least = share;
        found->light = light;
        found->light_z = z;
        found->distance = distance;
    }
}

static slat_walk walk_from_light(const explainer *view, int32_t steps)
{
    slat_walk walk;
    slat_walk_start(&walk, view->scene.world, &view->shadow.ray, &(slat_rule){.as = SLAT_SIGHT});
    for (; steps > 0 && walk.state == SLAT_WALK_GOING; steps--) slat_walk_step(&walk);
    return walk;
}

static int32_t study_row(explainer *view)
{
    shadow_study *found = &view->shadow;
    *found = (shadow_study){0};
    if (view->column_depths[view->row] == SLAT_FAR) return 0;
    const slat_fixed depth = view->column_depths[view->row], less = max32(depth - STAND_OFF, 0);
    found->point = point_at_depth(view, depth);
    found->z = height_seen(view, view->row, depth);
    found->before = point_at_depth(view, less);
    found->before_z = height_seen(view, view->row, less);
    choose_light(view, found);
    if (!found->light) return 0;

    const slat_vec way = between(found->light->at, found->before);
    const slat_fixed range = max32(slat_vec_length(way), 1);
    found->ray =
        (slat_ray){.from = found->light->at,
                   .along = {way.x || way.y ? way.x : 1, way.y},
                   .reach = range,
                   .eye_rise = found->light_z - floor_under(view, found->light->at) - SLAT_ONE / 2,
                   .slope = scaled((int64_t)found->before_z - found->light_z, SLAT_ONE, range)};
    if (found->distance >= found->light->radius) return FALL_OFF;
    for (slat_walk walk = walk_from_light(view, 0); walk.state == SLAT_WALK_GOING; found->steps++)
        slat_walk_step(&walk);
    return FIRST_CELL + found->steps;
}

/* Until a pixel is picked, it takes one in a shadow, or failing that within a light's reach. */
static int32_t study(explainer *view)
{
    enum { TRIES = 48 };
    picture_read_column(view, picture_cast(view, false));
    int32_t best_row = view->row, best = 0;
    for (int32_t i = 0; i < TRIES && view->picked_row < 0; i++) {
        view->row = (2 * (TRIES - i) - 1) * view->desc.picture_height / (2 * TRIES);
        const bool is_reached = study_row(view) >= FIRST_CELL &&
                                view->shadow.distance < view->shadow.light->radius / 8 * 7;
        const int32_t score =
            is_reached + (is_reached && walk_from_light(view, INT32_MAX).state == SLAT_WALK_HIT);
        if (score > best) best_row = view->row;
        best = max32(best, score);
    }
    view->row = best_row;
    return study_row(view);
}

static slat_fixed share_of(const shadow_study *found)
{
    const int64_t part = min32(scaled(found->distance, SLAT_ONE, found->light->radius), SLAT_ONE);
    const int64_t fall = SLAT_ONE - (part * part >> 16);
    return (slat_fixed)(fall * fall >> 16);
}

static phrase glow_words(const explainer *view)
{
    const shadow_study *found = &view->shadow;
    const slat_scene lit = {.world = view->scene.world, .lights = found->light, .light_count = 1};
    const slat_colour glow = slat_glow_at(
        &lit, found->before,
        clamp((int64_t)found->before_z - floor_under(view, found->before) - SLAT_ONE / 2,
              -INT32_MAX, INT32_MAX));
    return text_format("%d, %d, %d", (int32_t)(glow >> 16 & 255), (int32_t)(glow >> 8 & 255),
                       (int32_t)(glow & 255));
}

static phrase sentence_of(const explainer *view, const slat_walk *walk)
{
    const shadow_study *found = &view->shadow;
    if (view->place.step == FIND_POINT)
        return text_format("The pixel's depth gives the point that it shows. %s",
                           found->light == &view->built.lamp
                               ? "This level has no light, so here is a lamp."
                               : "Of the lights, this one comes nearest to it.");
    if (view->place.step == FALL_OFF)
        return found->distance < found->light->radius
                   ? text_format("At %.3f from a light of radius %.3f, it gets %.3f of that light, "
                                 "unless something lies between.",
                                 found->distance, found->light->radius, share_of(found))
                   : text_format("At %.3f it is beyond the light's radius of %.3f, so no shadow "
                                 "need be looked for.",
                                 found->distance, found->light->radius);
    if (walk->state == SLAT_WALK_GOING)
        return text_format(
            "The same DDA walks from the light to the point. Nothing in cell %s stops sight.",
            cell_words(walk->cell).chars);
    if (walk->state == SLAT_WALK_HIT)
        return text_format("Cell %s is in the way, so the point is in shadow. The renderer lists "
                           "such edges once for each light, and tests pixels against them.",
                           cell_words(walk->hit.cell).chars);
    return text_format("The walk has come to the point, so it is lit: the light adds its share, in "
                       "256ths of the texel.");
}

static void describe(const explainer *view, card *said)
{
    const shadow_study *found = &view->shadow;
    said->title = text_format("A shadow: step %d of %d", view->place.step, view->last_step);
    said->code = CODE;
    if (!found->light) {
        said->sentence =
            text_format(view->column_depths[view->row] == SLAT_FAR
                            ? "This pixel shows the sky, which is not lit. Pick another."
                            : "No light of this level is on.");
        return;
    }
    const slat_walk walk = walk_from_light(view, said->step - FIRST_CELL);
    const bool is_walking = said->step >= FIRST_CELL,
               is_blocked = is_walking && walk.state == SLAT_WALK_HIT;
    said->sentence = sentence_of(view, &walk);
    said->first_lit = !is_walking                     ? said->step
                      : is_blocked                    ? 5
                      : walk.state == SLAT_WALK_GOING ? 4
                                                      : 7;
    said->lit_count = said->step == FALL_OFF ? 3 : 1 + (said->first_lit == 4 || is_blocked);
    add_figure_from(said, FIND_POINT, "Pixel",
                    cell_words((slat_cell){view->place.column, view->row}), INK_TEXT);
    add_figure_from(said, FIND_POINT, "Point", point_words(found->point), INK_TEXT);
    add_figure_from(said, FIND_POINT, "Its height", fixed_words(found->z), INK_TEXT);
    add_figure_from(said, FIND_POINT, "Light", point_words(found->light->at), INK_RAY);
    add_figure_from(said, FIND_POINT, "Light's height", fixed_words(found->light_z), INK_RAY);
    add_figure_from(said, FALL_OFF, "Distance, d", fixed_words(found->distance), INK_TEXT);
    add_figure_from(said, FALL_OFF, "Radius, r", fixed_words(found->light->radius), INK_TEXT);
    add_figure_from(said, FALL_OFF, "Share", fixed_words(share_of(found)), INK_TEXT);
    add_figure_from(said, is_blocked ? 0 : INT32_MAX, "Stopped at", fixed_words(walk.hit.range),
                    INK_WRONG);
    add_figure_from(said, view->last_step, "Red, green, blue", glow_words(view), INK_RAY);
}

static void draw_on_plan(sketch *draft)
{
    const explainer *view = draft->view;
    const shadow_study *found = &view->shadow;
    const int32_t steps = view->place.step - FIRST_CELL;
    slat_walk walk = found->light ? walk_from_light(view, 0) : (slat_walk){0};
    for (int32_t i = 0; i <= steps; i++) {
        if (i) slat_walk_step(&walk);
        if (walk.state != SLAT_WALK_MISSED) light_cell(draft, walk.cell, i == steps);
    }
    draw_camera(draft, 0);
    if (!found->light) return;
    const point lamp = spot(draft, found->light->at), seen = spot(draft, found->point);
    const slat_fixed reach = found->ray.reach;
    draw_solid(
        draft,
        stretch(draft, &draft->ray, 0, ray_range(&draft->ray, view->column_depths[view->row])),
        draft->pen / 2, INK_QUIET);
    if (view->place.step >= FALL_OFF) {
        canvas_ring(&draft->target, lamp,
                    min32(scaled(found->light->radius, draft->plan.scale, SLAT_ONE), 1 << 22),
                    draft->pen / 2, colour_with_alpha(INK_RAY, 150));
        draw_dashed(draft, stretch(draft, &found->ray, 0, reach),
                    walk.state == SLAT_WALK_HIT && steps >= 0 ? INK_WRONG : INK_RAY);
    }
    if (steps >= 0)
        draw_solid(
            draft,
            stretch(draft, &found->ray, 0,
                    walk.state == SLAT_WALK_MISSED ? reach : min32(range_reached(&walk), reach)),
            draft->pen, INK_RAY);
    if (steps >= 0 && walk.state == SLAT_WALK_HIT) mark_at(draft, MARK_HIT, walk.hit.point);
    mark_at(draft, MARK_GAP, found->point);
    canvas_disc(&draft->target, lamp, 4 * draft->pen, INK_PAGE);
    canvas_disc(&draft->target, lamp, 3 * draft->pen, INK_RAY);
    put_label(draft, lamp, "light", INK_RAY);
    put_label(draft, seen, "point", INK_TEXT);
}

static slat_vec subject(const explainer *view)
{
    return view->shadow.light ? view->shadow.point : view->scene.camera.at;
}

const topic SHADOW_TOPIC = {study, describe, draw_on_plan, subject, mark_pixel, NULL};
