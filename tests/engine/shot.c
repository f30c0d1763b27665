#include "shot.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "guarded.h"
#include "reference.h"
#include "support/test.h"

/* No colour, depth or id is made of this byte, so whatever is left unwritten is wrong. */
enum { STALE = 0xCD };

static void *stale(size_t bytes)
{
    void *memory = malloc(bytes);
    if (!memory) abort();
    return memset(memory, STALE, bytes);
}

static shot draw(const slat_scene *scene, const slat_renderer_desc *desc, slat_span_pool *pool,
                 bool all_planes)
{
    const size_t bytes = slat_renderer_bytes(desc);
    const guarded memory = guarded_new(bytes, true);
    memset(memory.data, STALE, bytes);
    slat_renderer *renderer = NULL;
    assert_int_equal(slat_renderer_init(&renderer, memory.data, bytes, desc), SLAT_OK);
    slat_renderer_set_span_pool(renderer, pool);
    const size_t light_bytes = SLAT_LIGHT_BYTES(scene->light_count + 1);
    void *light_memory = scene->light_count ? stale(light_bytes) : NULL;
    assert_int_equal(slat_renderer_set_light_memory(renderer, light_memory, light_bytes), SLAT_OK);

    const size_t plane = (size_t)desc->width * (size_t)desc->height * sizeof(slat_colour);
    const slat_frame frame = {.pixels = stale(plane),
                              .depths = all_planes ? stale(plane) : NULL,
                              .ids = all_planes ? stale(plane) : NULL};
    assert_int_equal(slat_render(renderer, scene, &frame), SLAT_OK);
    const shot taken = {desc->width,  desc->height, frame.pixels,
                        frame.depths, frame.ids,    slat_renderer_stats(renderer)};
    guarded_free(memory);
    free(light_memory);
    return taken;
}

shot shot_take_with(const slat_scene *scene, const slat_renderer_desc *desc)
{
    return draw(scene, desc, NULL, true);
}

shot shot_take_growing(const slat_scene *scene, const slat_renderer_desc *desc,
                       slat_span_pool *pool)
{
    return draw(scene, desc, pool, true);
}

shot shot_colours(const slat_scene *scene, int32_t width, int32_t height)
{
    const slat_renderer_desc desc = {
        .width = width, .height = height, .max_sprites = scene->sprite_count};
    return draw(scene, &desc, NULL, false);
}

shot shot_take(const slat_scene *scene, int32_t width, int32_t height)
{
    const slat_renderer_desc desc = {.width = width,
                                     .height = height,
                                     .max_sprites = scene->sprite_count,
                                     .max_spans = SLAT_MAX_SPANS};
    const shot taken = shot_take_with(scene, &desc);
    assert_int_equal(taken.stats.columns_cut, 0);
    assert_int_equal(taken.stats.sprites_dropped, 0);
    return taken;
}

void shot_free(shot taken)
{
    free(taken.pixels);
    free(taken.depths);
    free(taken.ids);
}

static bool agrees(sample drawn, sample exact)
{
    if (drawn.id != exact.id || drawn.colour >> 24 != 255) return false;
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(drawn.colour >> shift & 255) - (int)(exact.colour >> shift & 255)) >
            exact.leeway)
            return false;
    if (isinf(exact.depth)) return isinf(drawn.depth);
    return fabs(drawn.depth - exact.depth) <= allowed_error(exact.depth);
}

/* On the very edge of a cell, a floor or ceiling may name the one next door. */
static bool agrees_but_for_edge(sample drawn, sample exact)
{
    const double within = 0.5 + allowed_error(0);
    if (exact.level && drawn.id >> 24 == exact.id >> 24 &&
        fabs(SLAT_ID_X(drawn.id) + 0.5 - exact.x) <= within &&
        fabs(SLAT_ID_Y(drawn.id) + 0.5 - exact.y) <= within)
        exact.id = drawn.id;
    return agrees(drawn, exact);
}

static bool agrees_slipped(const reference_view *view, double x, double y, sample drawn)
{
    static const int by[] = {0, -1, 1};
    for (int i = 0; i < (view->scene->world->mipmaps ? 81 : 27); i++) {
        const slip wrong = {by[i % 3], by[i / 3 % 3], by[i / 9 % 3], by[i / 27], .blurred = true};
        if (agrees_but_for_edge(drawn, reference_sample(view, x, y, wrong))) return true;
    }
    return false;
}

/* Slivers thinner than a pixel lie between its neighbours' centres, so those are not enough. */
static bool agrees_nearby(const reference_view *view, double x, double y, sample drawn)
{
    for (int halvings = 14; halvings >= 0; halvings--) {
        const double away = ldexp(1, -halvings);
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1; right++)
                if (agrees_slipped(view, x + right * away, y + down * away, drawn)) return true;
    }
    return false;
}

static void print_sample(const char *whose, sample shown)
{
    print_message("  %s colour %08X, id %08X (cell %d,%d face %d), depth %.5f\n", whose,
                  shown.colour, shown.id, SLAT_ID_X(shown.id), SLAT_ID_Y(shown.id),
                  (int)SLAT_ID_FACE(shown.id), shown.depth);
}

verdict shot_judge(const shot *taken, const slat_scene *scene)
{
    const reference_view view = reference_view_of(scene, taken->width, taken->height);
    verdict found = {0};
    for (int32_t i = 0; i < taken->width * taken->height; i++) {
        const int32_t column = i % taken->width, row = i / taken->width;
        const double x = column + 0.5, y = row + 0.5;
        const double depth = taken->depths[i] == SLAT_FAR ? INFINITY : real(taken->depths[i]);
        const sample drawn = {.colour = taken->pixels[i], .id = taken->ids[i], .depth = depth};
        const sample exact = reference_sample(&view, x, y, (slip){0});
        if (agrees(drawn, exact)) {
            found.equal++;
        } else if (!found.wrong &&
                   (agrees_slipped(&view, x, y, drawn) || agrees_nearby(&view, x, y, drawn))) {
            found.near++;
        } else if (found.wrong++ == 0) {
            print_message("pixel (%d, %d) of %dx%d:\n", column, row, taken->width, taken->height);
            print_sample("drawn", drawn);
            print_sample("exact", exact);
        }
    }
    reference_view_free(view);
    return found;
}
