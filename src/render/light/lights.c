/* Picks the nearest lights that may show, and finds their shadows or takes them from the cache. */
#include "render/light/lights.h"

_Static_assert(sizeof(lighting) + SLAT_ALIGN <= SLAT_LIGHT_BYTES(0) &&
                   sizeof(lamp) + sizeof(shadow_set) <= SLAT_LIGHT_BYTES(1) - SLAT_LIGHT_BYTES(0),
               "the public bound must cover a light's parts");

/* Deeper than any map. */
#define MAX_LIGHT_DEPTH (2 * SLAT_MAX_MAP_SIDE * SLAT_ONE)

/* The column of the left side of a square of that radius, or with `right` negated, its right side
 * counted from the frame's right edge. Q16 offsets up to 2^30 times a Q8 focal length fit. */
static int32_t leftmost_column(const lens *view, int64_t right, int64_t depth, slat_fixed radius)
{
    const int64_t side = right - radius, at = side < 0 ? depth - radius : depth + radius;
    if (at <= 0) return 0;
    const int64_t focal = (view->focal >> 8) + (side < 0);
    return clamp32(view->width / 2 + (floor_div(side * focal, at) >> 8) - 1, 0, view->width);
}

/* Beyond a backdrop only what rises against the sky can show. */
static bool is_before(const lens *view, backdrop behind, slat_fixed nearest, slat_fixed farthest,
                      slat_fixed top)
{
    if (nearest <= behind.depth) return true;
    return behind.skyline &&
           row_at_depth(view, top, top > view->eye ? nearest : farthest) < behind.skyline;
}

/* Fills in where the light stands and its columns, and returns whether it may show. A lit sprite
 * can reach a little past its light's radius only where the light has faded to nothing. */
static bool project_light(const slat_renderer *renderer, lamp *placed, backdrop overall,
                          slat_fixed max_depth)
{
    const lens *view = &renderer->view;
    const slat_light *light = placed->source;
    const slat_fixed radius = radius_of(light) + SLAT_ONE / 32;
    const int64_t depth = fine_depth_of(view, light->at) >> 8;
    if (depth + radius <= 0 || depth - radius > max_depth) return false;
    const int64_t right = right_of_axis(view, light->at) >> 16;
    const slat_fixed nearest = (slat_fixed)depth - radius, farthest = (slat_fixed)depth + radius;
    if (is_past(abs64(right) - radius, farthest, view->focal, view->width * HALF_CELL) ||
        !slat_light_origin(renderer->world, light, placed->at))
        return false;

    const slat_fixed top = min32(placed->at[AXIS_Z] + radius, MAX_HEIGHT);
    if (!is_before(view, overall, nearest, farthest, top)) return false;
    placed->first = (int16_t)leftmost_column(view, right, depth, radius);
    placed->end = (int16_t)(view->width - leftmost_column(view, -right, depth, radius));
    for (int32_t strip = placed->first / STRIP; strip * STRIP < placed->end; strip++)
        if (is_before(view, renderer->backdrops[strip], nearest, farthest, top)) return true;
    return false;
}

/* Lists those that fit, and returns how many there are. */
static uint32_t list_lamps(slat_renderer *renderer, const slat_scene *scene, backdrop overall,
                           slat_fixed max_depth)
{
    lighting *all = renderer->lights;
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->light_count; i++) {
        lamp spare, *placed = count < all->capacity ? &all->lamps[count] : &spare;
        placed->source = &scene->lights[i];
        count += project_light(renderer, placed, overall, max_depth);
    }
    return count;
}

/* The least depth, to 1/16 of a cell, that has lights enough to fill the room. */
static slat_fixed depth_that_fills(slat_renderer *renderer, const slat_scene *scene,
                                   backdrop overall, slat_fixed far)
{
    for (slat_fixed near = -2 * SLAT_MAX_LIGHT_RADIUS * SLAT_ONE; far - near > SLAT_ONE / 16;) {
        const slat_fixed middle = near + (far - near) / 2;
        if (list_lamps(renderer, scene, overall, middle) >= renderer->lights->capacity)
            far = middle;
        else
            near = middle;
    }
    return far;
}

static bool is_cast_from(const shadow_set *set, const lamp *light)
{
    return set->at[AXIS_X] == light->at[AXIS_X] && set->at[AXIS_Y] == light->at[AXIS_Y] &&
           set->at[AXIS_Z] == light->at[AXIS_Z] && set->radius_asked == radius_of(light->source);
}

/* Lights mostly come in the order that they last did, so each search starts after the last find. */
static void take_kept_shadows(lighting *all, uint32_t count)
{
    for (uint32_t i = 0; i < all->shadows_used; i++) all->shadows[i].taken = false;
    uint32_t next = 0;
    for (lamp *light = all->lamps; light < all->lamps + count; light++) {
        light->shadows = NULL;
        for (uint32_t tried = 0; tried < all->shadows_used && !light->shadows; tried++) {
            shadow_set *set = &all->shadows[next];
            next = next + 1 < all->shadows_used ? next + 1 : 0;
            if (set->taken || !is_cast_from(set, light)) continue;
            set->taken = true;
            light->shadows = set;
        }
    }
}

/* None before `*next` is free. */
static shadow_set *take_free_shadows(lighting *all, uint32_t *next)
{
    while (*next < all->shadows_used && all->shadows[*next].taken) ++*next;
    if (*next == all->shadows_used) all->shadows_used++;
    all->shadows[*next].taken = true;
    return &all->shadows[*next];
}

static void find_shadows(slat_renderer *renderer)
{
    lighting *all = renderer->lights;
    slat_render_stats *stats = &renderer->stats;
    take_kept_shadows(all, stats->lights_drawn);
    uint32_t unused = 0;
    for (lamp *light = all->lamps; light < all->lamps + stats->lights_drawn; light++) {
        shadow_set *set = light->shadows;
        if (!set || set->signature != slat_sign_surroundings(set, renderer->world)) {
            if (!set) light->shadows = set = take_free_shadows(all, &unused);
            for (int i = 0; i < AXES; i++) set->at[i] = light->at[i];
            set->radius_asked = radius_of(light->source);
            slat_find_occluders(set, renderer->world, all->reached);
            stats->lights_traced++;
        }
        stats->lights_cut += set->radius != set->radius_asked;
        slat_lamp_make(light, set->radius, renderer->world->tick);
        const slat_fixed eye[AXES] = {renderer->view.from.x, renderer->view.from.y,
                                      renderer->view.eye};
        for (int i = 0; i < AXES; i++)
            light->eye[i] = offset_in_units((int64_t)eye[i] - light->at[i], set->shift);
    }
}

static void place_lights(slat_renderer *renderer, const slat_scene *scene, backdrop overall)
{
    const lens *view = &renderer->view;
    const uint32_t capacity = renderer->lights->capacity;
    slat_fixed far = min32(overall.skyline ? SLAT_FAR : overall.depth, MAX_LIGHT_DEPTH);
    if (view->fog_rate) far = clamp32(view->fog.end, 0, far);
    const uint32_t count = list_lamps(renderer, scene, overall, far);
    if (count > capacity)
        list_lamps(renderer, scene, overall, depth_that_fills(renderer, scene, overall, far));
    renderer->stats.lights_drawn = count < capacity ? count : capacity;
    renderer->stats.lights_dropped = count - renderer->stats.lights_drawn;
    find_shadows(renderer);
}

slat_status slat_renderer_set_light_memory(slat_renderer *renderer, void *memory, size_t bytes)
{
    if (!renderer) return SLAT_NULL_ARGUMENT;
    renderer->world = NULL;
    renderer->lights = NULL;
    if (!memory) return SLAT_OK;
    if (!HAS_EFFECTS) return SLAT_NOT_IN_BUILD;
    if (bytes < SLAT_LIGHT_BYTES(1)) return SLAT_BAD_MEMORY;
    const size_t room = (bytes - SLAT_LIGHT_BYTES(0)) / (SLAT_LIGHT_BYTES(1) - SLAT_LIGHT_BYTES(0));

    lighting *all = (lighting *)((char *)memory + (0 - (uintptr_t)memory) % SLAT_ALIGN);
    all->place = place_lights;
    all->light_plane = slat_light_plane;
    all->light_upright = slat_light_upright;
    all->kernels = slat_shine_for(renderer->kernels->cpu);
    all->capacity = room < SLAT_MAX_LIGHTS ? (uint32_t)room : SLAT_MAX_LIGHTS;
    all->shadows = (shadow_set *)(all + 1);
    all->lamps = (lamp *)(all->shadows + all->capacity);
    all->shadows_used = 0;
    renderer->lights = all;
    return SLAT_OK;
}
