/* What lights give, what stops them, and what the renderer keeps of that. */
#include "engine/shot.h"
#include "engine/sketch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 160, HEIGHT = 280, PIXELS = WIDTH * HEIGHT, ROOM_FOR = 4 };

static const slat_texture *const WHITE = SLAT_FLAT(0xFFFFFF);

/* White everywhere and all but unlit, so that a pixel is its glow. */
static sketch *darkened(sketch *map)
{
    map->world.floor = map->world.ceiling = WHITE;
    for (size_t i = 0; i < COUNT_OF(map->tiles); i++) {
        map->tiles[i].wall = WHITE;
        map->tiles[i].dim = 255;
    }
    return map;
}

static slat_scene scene_of(const sketch *map, slat_vec eye, double degrees,
                           const slat_light *lights, uint32_t count)
{
    return (slat_scene){
        .world = &map->world,
        .camera = {.at = eye, .angle = SLAT_DEGREES(degrees), .fov = SLAT_DEGREES(60)},
        .lights = lights,
        .light_count = count};
}

static long lit_pixels(slat_scene scene)
{
    const shot taken = shot_colours(&scene, WIDTH, HEIGHT);
    long count = 0;
    for (int i = 0; i < PIXELS; i++) count += (taken.pixels[i] & 0xFFFFFF) != 0;
    shot_free(taken);
    return count;
}

TEST(a_light_fades_smoothly_to_nothing_at_its_radius)
{
    const slat_light light = {.at = point(5.5, 4.5), .radius = 3 * SLAT_ONE, .colour = 0xFF8000};
    const slat_scene scene = scene_of(darkened(sketch_box(12, 9)), point(1.5, 4.5), 0, &light, 1);
    const shot taken = shot_take(&scene, WIDTH + 1, 1000);
    int brightest = 0;
    for (int row = 510; row < 1000; row++) {
        const int at = row * (WIDTH + 1) + WIDTH / 2, red = (uint8_t)(taken.pixels[at] >> 16);
        const double away = real(taken.depths[at]) - 4,
                     left = fmax(1 - (away * away + 0.25) / 9, 0);
        assert_true(fabs(red - 254 * left * left) <= 4);
        assert_true(abs(red - 2 * (int)(taken.pixels[at] >> 8 & 255)) <= 4);
        assert_int_equal(taken.pixels[at] & 255, 0);
        if (red > brightest) brightest = red;
    }
    assert_in_range(brightest, 230, 242);
    shot_free(taken);
}

/* The light is anywhere on one side, up against what parts them, and the camera on the other. */
static void assert_nothing_leaks(const char *rows, slat_cell lit, slat_cell dark)
{
    const sketch *map = darkened(sketch_of(rows));
    rng random = {1};
    for (int i = 0; i < 40; i++) {
        const slat_fixed hair = i % 2 ? rng_between(&random, 0, SLAT_ONE - 1) : SLAT_ONE - 1;
        const slat_light light = {.at = {lit.x * SLAT_ONE + hair,
                                         lit.y * SLAT_ONE + rng_between(&random, 0, SLAT_ONE - 1)},
                                  .rise = rng_between(&random, -SLAT_ONE, SLAT_ONE),
                                  .radius = SLAT_ONE << rng_between(&random, 1, 6),
                                  .strength = 4 * SLAT_ONE};
        const slat_vec eye = {dark.x * SLAT_ONE + rng_between(&random, 1000, SLAT_ONE - 1000),
                              dark.y * SLAT_ONE + rng_between(&random, 1000, SLAT_ONE - 1000)};
        assert_int_equal(lit_pixels(scene_of(map, eye, rng_between(&random, 150, 260), &light, 1)),
                         0);
        assert_true(lit_pixels(scene_of(map, slat_cell_centre(lit), 180, &light, 1)) > 0);
    }
}

TEST(none_leaks_through_a_wall_a_corner_a_door_or_a_pushwall)
{
    assert_nothing_leaks("#####/#.#.#/#####", (slat_cell){1, 1}, (slat_cell){3, 1});
    assert_nothing_leaks(DIAG_ROWS, (slat_cell){1, 1}, (slat_cell){2, 2});
    assert_nothing_leaks(DOOR_ROWS, (slat_cell){2, 2}, (slat_cell){4, 2});
    assert_nothing_leaks("#####/#.|.#/#.|.#/#####", (slat_cell){1, 1}, (slat_cell){3, 2});
    assert_nothing_leaks("#####/#.P.#/#####", (slat_cell){1, 1}, (slat_cell){3, 1});
}

TEST(a_door_lets_light_by_as_it_opens)
{
    sketch *map = darkened(sketch_of(DOOR_ROWS));
    const slat_light light = {.at = point(1.5, 2.5), .radius = 8 * SLAT_ONE};
    long before = -1;
    for (int quarters = 0; quarters <= 4; quarters++) {
        map->doors[0].open = quarters * SLAT_ONE / 4;
        const long lit = lit_pixels(scene_of(map, point(4.1, 2.5), 0, &light, 1));
        assert_true(quarters ? lit > before : lit == 0);
        before = lit;
    }
}

TEST(light_goes_where_sight_does)
{
    sketch *map = darkened(sketch_of("#######/#.|.x.#/#######"));
    const slat_light light = {.at = point(1.5, 1.5), .radius = 8 * SLAT_ONE};
    const slat_scene scene = scene_of(map, point(5.1, 1.5), 0, &light, 1);
    assert_int_equal(lit_pixels(scene), 0);
    assert_int_equal(slat_glow_at(&scene, point(5.5, 1.5), 0), 0);
    map->tiles['|'].passes = SLAT_SIGHT;
    assert_int_equal(lit_pixels(scene), PIXELS);
    assert_int_equal(slat_glow_at(&scene, point(5.5, 1.5), 0), 0x8F8F8F); /* 255 * (3/4)^2 */
    map->tiles['x'].blocks = SLAT_SIGHT;
    assert_int_equal(lit_pixels(scene), 0);
}

TEST(a_cone_lights_only_what_it_points_at)
{
    const sketch *map = darkened(sketch_box(9, 9));
    const slat_light light = {.at = point(4.5, 4.5),
                              .radius = 9 * SLAT_ONE,
                              .cone = SLAT_DEGREES(40),
                              .heading = SLAT_DEGREES(90)};
    const slat_scene scene = scene_of(map, light.at, 90, &light, 1);
    assert_true(lit_pixels(scene) > 0);
    assert_int_equal(lit_pixels(scene_of(map, light.at, 141, &light, 1)), 0);
    assert_true(slat_glow_at(&scene, point(4.5 + 2 * tan(17 * PI / 180), 6.5), 0) > 0);
    assert_int_equal(slat_glow_at(&scene, point(4.5 + 2 * tan(21 * PI / 180), 6.5), 0), 0);
}

TEST(flicker_follows_the_tick_and_keeps_within_its_share)
{
    sketch *map = darkened(sketch_room());
    const slat_light light = {.at = point(3.5, 3.5), .radius = SLAT_ONE, .flicker = 128};
    const slat_scene scene = scene_of(map, light.at, 0, &light, 1);
    int least = 255, most = 0, last = 0;
    for (map->world.tick = 0; map->world.tick < 700; map->world.tick++) {
        const int now = (uint8_t)slat_glow_at(&scene, light.at, 0);
        assert_true(!last || abs(now - last) < 24);
        least = now < least ? now : least;
        most = now > most ? now : most;
        last = now;
    }
    assert_in_range(least, 127, 160);
    assert_in_range(most, 225, 255);
}

typedef struct {
    slat_renderer *renderer;
    unsigned char memory[SLAT_RENDERER_BYTES(WIDTH, HEIGHT, 0)], lights[SLAT_LIGHT_BYTES(ROOM_FOR)];
    slat_colour pixels[PIXELS];
} kept_renderer;

static kept_renderer *kept_renderer_new(void)
{
    static kept_renderer kept;
    const slat_renderer_desc desc = {.width = WIDTH, .height = HEIGHT};
    assert_int_equal(slat_renderer_init(&kept.renderer, kept.memory, sizeof kept.memory, &desc),
                     SLAT_OK);
    assert_int_equal(slat_renderer_set_light_memory(kept.renderer, kept.lights, sizeof kept.lights),
                     SLAT_OK);
    return &kept;
}

/* Asserts that it draws `scene` as a new renderer draws `same`. */
static slat_render_stats draw_again(kept_renderer *kept, slat_scene scene, slat_scene same)
{
    assert_int_equal(slat_render(kept->renderer, &scene, &(slat_frame){.pixels = kept->pixels}),
                     SLAT_OK);
    const shot fresh = shot_colours(&same, WIDTH, HEIGHT);
    assert_memory_equal(kept->pixels, fresh.pixels, sizeof kept->pixels);
    shot_free(fresh);
    return slat_renderer_stats(kept->renderer);
}

TEST(shadows_are_found_again_only_when_something_near_has_changed)
{
    sketch *map = darkened(
        sketch_of("##############/#..#.........#/#..D.._..P...#/#..#.........#/##############"));
    slat_light lights[] = {{.at = point(2.5, 2.5), .radius = 2 * SLAT_ONE},
                           {.at = point(7.5, 1.5), .radius = 3 * SLAT_ONE}};
    const slat_scene scene = scene_of(map, point(12.5, 3.5), 195, lights, 2);
    kept_renderer *kept = kept_renderer_new();
    assert_int_equal(draw_again(kept, scene, scene).lights_traced, 2);
    lights[1].colour = 0xFF0000;
    map->world.tick++;
    assert_int_equal(draw_again(kept, scene, scene).lights_traced, 0);
    map->doors[0].open = SLAT_ONE / 2;
    assert_int_equal(draw_again(kept, scene, scene).lights_traced, 1);
    map->tiles['_'].floor_height = SLAT_ONE / 3;
    assert_int_equal(draw_again(kept, scene, scene).lights_traced, 1);
    map->cells[2 * 14 + 7] = '#';
    assert_int_equal(draw_again(kept, scene, scene).lights_traced, 1);
    assert_int_equal(slat_pushwall_push(&map->world, (slat_cell){9, 2}, SLAT_EAST, NULL, 0),
                     SLAT_OK);
    run_ticks(map, 30, NULL, 0);
    assert_int_equal(draw_again(kept, scene, scene).lights_traced, 1);
    lights[0].at.y += 99;
    assert_int_equal(draw_again(kept, scene, scene).lights_traced, 1);
}

TEST(lights_out_of_sight_take_no_room_and_the_farthest_are_dropped)
{
    sketch *map = darkened(sketch_box(64, 9));
    for (int32_t y = 1; y < 8; y++) sketch_put(map, 24, y, '#');
    slat_light lights[30];
    for (int i = 0; i < 30; i++)
        lights[i] = (slat_light){.at = point(60.5 - 2 * i, 4.5), .radius = SLAT_ONE};
    const slat_scene all = scene_of(map, point(6, 4.5), 0, lights, 30);
    const slat_render_stats stats = draw_again(
        kept_renderer_new(), all, scene_of(map, point(6, 4.5), 0, &lights[24], ROOM_FOR));
    assert_int_equal(stats.lights_drawn, ROOM_FOR);
    assert_int_equal(stats.lights_dropped, 5);
}

TEST(a_light_among_too_many_edges_shrinks_and_says_so)
{
    sketch *map = darkened(sketch_box(81, 81));
    map->tiles['_'].floor_height = -SLAT_ONE / 8;
    for (int32_t i = 0; i < 79 * 81; i += 2)
        if (map->cells[i] == '.') map->cells[i] = '_';
    const slat_light light = {.at = point(40.5, 40.5), .radius = 40 * SLAT_ONE};
    const slat_scene scene = scene_of(map, light.at, 0, &light, 1);
    assert_int_equal(draw_again(kept_renderer_new(), scene, scene).lights_cut, 1);
    assert_true(lit_pixels(scene) > PIXELS / 2);
}

TEST(with_no_light_memory_lights_are_counted_as_dropped)
{
    const slat_light light = {.at = point(3.5, 3.5), .radius = 4 * SLAT_ONE};
    slat_scene scene = scene_of(sketch_room(), point(1.5, 3.5), 0, &light, 1), unlit = scene;
    unlit.light_count = 0;
    kept_renderer *kept = kept_renderer_new();
    assert_int_equal(
        slat_renderer_set_light_memory(kept->renderer, kept->lights, SLAT_LIGHT_BYTES(1) - 1),
        SLAT_BAD_MEMORY);
    assert_int_equal(draw_again(kept, scene, unlit).lights_dropped, 1);
    scene.lights = NULL;
    assert_int_equal(slat_render_cast(kept->renderer, &scene), SLAT_NULL_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_light_fades_smoothly_to_nothing_at_its_radius),
        cmocka_unit_test(none_leaks_through_a_wall_a_corner_a_door_or_a_pushwall),
        cmocka_unit_test(a_door_lets_light_by_as_it_opens),
        cmocka_unit_test(light_goes_where_sight_does),
        cmocka_unit_test(a_cone_lights_only_what_it_points_at),
        cmocka_unit_test(flicker_follows_the_tick_and_keeps_within_its_share),
        cmocka_unit_test(shadows_are_found_again_only_when_something_near_has_changed),
        cmocka_unit_test(lights_out_of_sight_take_no_room_and_the_farthest_are_dropped),
        cmocka_unit_test(a_light_among_too_many_edges_shrinks_and_says_so),
        cmocka_unit_test(with_no_light_memory_lights_are_counted_as_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
