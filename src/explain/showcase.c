/* Finds a place near the camera from which a mistake is plain. A pose scores by how far the heads
 * of the walls are from where they should be, as shares of the picture's height. */
#include "explain/parts.h"

enum { REACH = 5, HEADINGS = 16, SAMPLES = 24 };

/* Half of a wall's height, of SLAT_ONE for the picture's, which cuts it off. */
static int32_t half_height(const explainer *view, slat_fixed depth)
{
    const int64_t pixels = scaled(view->focal >> 8, SLAT_ONE / 2, max32(depth, 1));
    return min32(scaled(pixels, 256, view->desc.picture_height), SLAT_ONE / 2);
}

static int32_t error_in(const explainer *view, int32_t column)
{
    const slat_ray ray = column_ray(view, column);
    const slat_hit hit = walk_of(view, &ray, INT32_MAX).hit;
    slat_fixed wrong = hit.range;
    /* A wall that overflows the picture has no edge to judge by. */
    if (hit.kind != SLAT_HIT_WALL || half_height(view, hit.depth) > SLAT_ONE * 9 / 20) return 0;
    if (view->shown == MISTAKE_MARCHING)
        wrong = ray_depth(&ray, march_along(view, &ray).samples * MARCH_STEP);
    if (view->shown == MISTAKE_EQUAL_ANGLES) {
        const slat_ray other = equal_angle_ray(view, column);
        const slat_hit found = walk_of(view, &other, INT32_MAX).hit;
        /* An edge that only shifts looks no less right. */
        if (found.kind != SLAT_HIT_WALL || found.face != hit.face) return 0;
        wrong = found.depth;
    }
    return abs32(half_height(view, wrong) - half_height(view, hit.depth));
}

typedef struct {
    slat_camera camera;
    int32_t score, column;
} candidate;

static candidate judged(const explainer *view)
{
    candidate found = {view->scene.camera, 0, view->desc.picture_width / 2};
    for (int32_t i = 0, worst = 0, before = 0; i < SAMPLES; i++) {
        const int32_t column = (2 * i + 1) * view->desc.picture_width / (2 * SAMPLES);
        const int32_t error = error_in(view, column);
        /* A marcher shows by its jumps, and not by being late everywhere. */
        const bool by_jumps = view->shown == MISTAKE_MARCHING;
        found.score += !by_jumps         ? min32(error, SLAT_ONE / 10)
                       : before && error ? abs32(error - before)
                                         : 0;
        before = error;
        if (error > worst) found.column = column;
        worst = max32(worst, error);
    }
    return found;
}

static bool is_in_plain_view(const explainer *view, slat_vec from, slat_vec place)
{
    const slat_tile *tile = slat_world_tile(view->scene.world, slat_cell_of(place));
    return tile && tile->kind == SLAT_TILE_FLOOR &&
           slat_line_clear(view->scene.world, &(slat_body){.at = from}, &(slat_body){.at = place},
                           SLAT_SIGHT);
}

void go_where_mistake_shows(explainer *view)
{
    slat_camera *camera = &view->scene.camera;
    const slat_vec start = camera->at;
    const slat_cell middle = slat_cell_of(start);
    /* The first two grow with the field of view. */
    if (view->shown != MISTAKE_MARCHING) camera->fov = SLAT_DEGREES(120);
    view->focal = slat_camera_focal(camera, view->desc.picture_width, view->desc.picture_height);
    candidate best = judged(view);
    for (int32_t y = middle.y - REACH; y <= middle.y + REACH; y++) {
        for (int32_t x = middle.x - REACH; x <= middle.x + REACH; x++) {
            if (!slat_world_tile(view->scene.world, (slat_cell){x, y})) continue;
            camera->at = (slat_vec){x * SLAT_ONE + SLAT_ONE / 2, y * SLAT_ONE + SLAT_ONE / 2};
            if (!is_in_plain_view(view, start, camera->at)) continue;
            for (uint32_t heading = 0; heading < HEADINGS; heading++) {
                camera->angle = heading * (UINT32_MAX / HEADINGS + 1);
                const candidate here = judged(view);
                if (here.score > best.score) best = here;
            }
        }
    }
    *camera = best.camera;
    view->place.column = best.column;
}
