/* One plain sentence for what has just been decided. */
#include "explain/parts.h"

const char *face_word(slat_face face)
{
    static const char *const WORDS[] = {"east", "south", "west", "north", "up", "down"};
    return WORDS[face];
}

phrase wall_height(const explainer *view, slat_fixed depth)
{
    if (depth <= 0) return text_format("∞");
    const slat_fixed aspect = view->scene.camera.aspect ? view->scene.camera.aspect : SLAT_ONE;
    return text_format("%d", scaled((view->focal * aspect >> 16) + depth / 2, 1, depth));
}

phrase steps_word(int32_t count)
{
    return text_format("%d step%s", count, count == 1 ? "" : "s");
}

static bool read_alike(const phrase *one, const phrase *other)
{
    size_t i = 0;
    while (one->chars[i] && one->chars[i] == other->chars[i]) i++;
    return one->chars[i] == other->chars[i];
}

static const char *thing_word(const slat_hit *hit)
{
    switch (hit->kind) {
    case SLAT_HIT_DOOR: return "door";
    case SLAT_HIT_PUSHWALL: return "pushwall";
    case SLAT_HIT_THIN: return hit->tile->see_through ? "grate" : "thin wall";
    case SLAT_HIT_RISER: return "raised floor";
    case SLAT_HIT_LINTEL: return "low ceiling";
    default: return "wall";
    }
}

static phrase about_cell(const explainer *view, const slat_walk *walk)
{
    const slat_walk_figures figures = slat_walk_measure(walk);
    const slat_tile *tile = slat_world_tile(view->scene.world, walk->cell);
    if (meets_panel(&figures)) return text_format("A half step finds the gap beside the door");
    if (tile->kind == SLAT_TILE_DOOR || tile->kind == SLAT_TILE_THIN)
        return text_format("The ray leaves this cell without meeting its panel");
    return text_format(walk->crossed == SLAT_CROSSED_NOTHING ? "The ray starts in cell (%d, %d)"
                                                             : "Cell (%d, %d) is open",
                       walk->cell.x, walk->cell.y);
}

/* The choice is the engine's: a copy of the walk takes the next step. */
static phrase about_choice(const explainer *view, const slat_walk *walk)
{
    const slat_ray ray = column_ray(view, view->place.column);
    slat_walk next = *walk;
    slat_walk_step(&next);
    const phrase here = about_cell(view, walk);
    if (next.crossed == SLAT_CROSSED_CORNER)
        return text_format("%s; both lines are equally near, so the cells beside the corner are "
                           "tried, and then the diagonal.",
                           here.chars);
    const bool vertical = next.crossed == SLAT_CROSSED_VERTICAL;
    const slat_face way = vertical ? (ray.along.x > 0 ? SLAT_EAST : SLAT_WEST)
                                   : (ray.along.y > 0 ? SLAT_SOUTH : SLAT_NORTH);
    return text_format("%s; the next %s line is the nearer, so the ray steps %s.", here.chars,
                       vertical ? "vertical" : "horizontal", face_word(way));
}

static phrase about_hit(const explainer *view, const slat_walk *walk)
{
    const slat_hit *hit = &walk->hit;
    if (hit->range == 0) return text_format("The ray starts in a wall, so it hits at range 0.");
    const bool panel = hit->kind == SLAT_HIT_DOOR || hit->kind == SLAT_HIT_THIN;
    const phrase how = panel ? text_format("A half step into cell (%d, %d) hits the %s",
                                           hit->cell.x, hit->cell.y, thing_word(hit))
                             : text_format("The ray stops at the %s in cell (%d, %d)",
                                           thing_word(hit), hit->cell.x, hit->cell.y);
    if (hit->kind == SLAT_HIT_RISER || hit->kind == SLAT_HIT_LINTEL)
        return text_format(
            "%s; the renderer walks on for what shows %s it. Step on to see each span.", how.chars,
            hit->kind == SLAT_HIT_RISER ? "above" : "below");
    if (hit->tile->see_through)
        return text_format(
            "%s; it has holes, so the renderer draws it and walks on. Step on to see each span.",
            how.chars);
    return text_format("%s; at depth %.3f, a wall one cell high is %s pixels tall.", how.chars,
                       hit->depth, wall_height(view, hit->depth).chars);
}

static slat_fixed degrees_of(slat_angle angle)
{
    return (slat_fixed)((uint64_t)angle * 360 >> 16);
}

phrase pose_words(const explainer *view)
{
    const slat_camera *camera = &view->scene.camera;
    return text_format("from (%.3f, %.3f), facing %.1f°, fov %.1f°", camera->at.x, camera->at.y,
                       degrees_of(camera->angle), degrees_of(2 * half_of_view(view)));
}

static slat_fixed degrees_aside(const explainer *view, const slat_ray *ray)
{
    const slat_angle turn = slat_direction_angle(ray->along) - view->scene.camera.angle;
    return degrees_of(turn >> 31 ? 0 - turn : turn);
}

static phrase about_fisheye(const explainer *view, const slat_hit *hit)
{
    const phrase wrong = wall_height(view, hit->range);
    const phrase right = wall_height(view, hit->depth);
    if (read_alike(&wrong, &right))
        return text_format("Range and depth give the same height in this column; they part towards "
                           "the edges, so walls bulge.");
    return text_format("Dividing by range makes a wall here %s pixels tall instead of %s; the "
                       "error grows towards the edges, so walls bulge.",
                       wrong.chars, right.chars);
}

static phrase about_equal_angles(const explainer *view, const slat_ray *ray)
{
    const slat_ray other = equal_angle_ray(view, view->place.column);
    const phrase wrong = text_format("%.1f", degrees_aside(view, &other));
    const phrase right = text_format("%.1f", degrees_aside(view, ray));
    if (read_alike(&wrong, &right))
        return text_format("Equal angles are right at the middle and the edges, as here, but stray "
                           "in between, so straight walls bend.");
    return text_format("Equal angles send this ray %s° off centre, but its pixel lies at %s°, so "
                       "straight walls bend.",
                       wrong.chars, right.chars);
}

static phrase about_marching(const explainer *view, const slat_ray *ray, const slat_hit *hit)
{
    const march found = march_along(view, ray);
    return text_format(found.corners_missed
                           ? "Marching by %.2f jumps over a corner and takes %s to stop %.3f too "
                             "far; the walk takes %d and is exact."
                           : "Marching by %.2f takes %s and still stops %.3f too far; the walk "
                             "takes %d and is exact.",
                       MARCH_STEP, steps_word(found.samples).chars,
                       found.samples * MARCH_STEP - hit->range, view->walk_steps);
}

phrase sentence_for(const explainer *view, const slat_walk *walk)
{
    if (walk->state == SLAT_WALK_GOING) return about_choice(view, walk);
    if (walk->state == SLAT_WALK_MISSED)
        return text_format(
            "The ray is outside the map and has hit nothing, so there is no wall to draw.");

    const slat_ray ray = column_ray(view, view->place.column);
    switch (view->shown) {
    case MISTAKE_FISHEYE: return about_fisheye(view, &walk->hit);
    case MISTAKE_EQUAL_ANGLES: return about_equal_angles(view, &ray);
    case MISTAKE_MARCHING: return about_marching(view, &ray, &walk->hit);
    default: return about_hit(view, walk);
    }
}
