/* The renderer's memory, its pools when they fill, what it refuses, and the rays it casts. */
#include <math.h>
#include <string.h>

#include "random_scene.h"
#include "seeds.h"
#include "shot.h"
#include "sketch.h"

enum { SIDE = 32 };

static const slat_renderer_desc SMALL = {.width = SIDE, .height = SIDE, .max_sprites = 1};
static unsigned char memory[SLAT_RENDERER_BYTES(SIDE, SIDE, 1)];
static slat_colour pixels[SIDE * SIDE];

static slat_renderer *small_renderer(void)
{
    slat_renderer *renderer = NULL;
    assert_int_equal(slat_renderer_init(&renderer, memory, sizeof memory, &SMALL), SLAT_OK);
    return renderer;
}

TEST(memory_follows_the_options)
{
    const slat_renderer_desc tiny = {.width = 160, .height = 128, .max_sprites = 8, .max_spans = 2};
    const slat_renderer_desc huge = {.width = 3840, .height = 2160, .max_sprites = 256};
    assert_in_range(slat_renderer_bytes(&tiny), 1, 10 * 1024 - 1);
    assert_in_range(slat_renderer_bytes(&huge), 1, 2 * 1024 * 1024 - 1);
}

TEST(the_constant_is_always_enough)
{
    rng random = {first_seed()};
    for (int i = 0; i < 20000; i++) {
        const int shift = i % 14;
        slat_renderer_desc desc = {0};
        desc.width = rng_between(&random, 1, SLAT_MAX_FRAME_SIDE >> shift);
        desc.height = rng_between(&random, 1, SLAT_MAX_FRAME_SIDE >> i % 13);
        desc.max_sprites = (uint32_t)rng_between(&random, 0, SLAT_MAX_SPRITES >> i % 17);
        desc.max_spans = (uint32_t)rng_between(&random, 2, SLAT_MAX_SPANS >> i % 7);
        assert_in_range(slat_renderer_bytes(&desc), 1,
                        SLAT_RENDERER_BYTES_WITH_SPANS(desc.width, desc.height, desc.max_sprites,
                                                       desc.max_spans));
    }
}

TEST(memory_may_have_any_alignment)
{
    random_scene *made = random_scene_new(first_seed(), EVERYTHING);
    const shot expected = shot_take_with(&made->scene, &SMALL);
    const size_t bytes = slat_renderer_bytes(&SMALL);
    for (size_t spare = 0; spare < SLAT_ALIGN; spare++) {
        const guarded block = guarded_new(bytes + spare, true);
        unsigned char *start = memset(block.data, 0xCD, bytes + spare);
        slat_renderer *renderer = NULL;
        assert_int_equal(slat_renderer_init(&renderer, start, bytes, &SMALL), SLAT_OK);
        assert_int_equal(slat_render(renderer, &made->scene, &(slat_frame){.pixels = pixels}),
                         SLAT_OK);
        assert_memory_equal(pixels, expected.pixels, sizeof pixels);
        for (size_t i = 0; i < spare; i++) assert_int_equal(start[bytes + i], 0xCD);
        guarded_free(block);
    }
    shot_free(expected);
    random_scene_free(made);
}

TEST(a_frame_owes_nothing_to_the_one_before)
{
    slat_renderer *renderer = small_renderer();
    for (unsigned seed = first_seed(); seed < end_seed(100); seed++) {
        random_scene *made = random_scene_new(seed, seed % 3 ? EVERYTHING : CLASSIC);
        const shot fresh = shot_take_with(&made->scene, &SMALL);
        assert_int_equal(slat_render(renderer, &made->scene, &(slat_frame){.pixels = pixels}),
                         SLAT_OK);
        assert_memory_equal(pixels, fresh.pixels, sizeof pixels);
        const slat_render_stats stats = slat_renderer_stats(renderer);
        assert_memory_equal(&stats, &fresh.stats, sizeof stats);
        shot_free(fresh);
        random_scene_free(made);
    }
}

TEST(the_statistics_name_plain_c_for_a_frame_narrower_than_a_strip)
{
    const slat_scene scene = {.world = &sketch_room()->world, .camera.at = point(3.5, 3.5)};
    const shot wide = shot_take(&scene, 320, 8);
    for (int32_t width = 1; width <= 17; width++) {
        const shot taken = shot_take(&scene, width, 8);
        assert_int_equal(taken.stats.cpu, width < 16 ? SLAT_CPU_SCALAR : wide.stats.cpu);
        shot_free(taken);
    }
    shot_free(wide);
}

TEST(two_spans_draw_a_plain_room)
{
    sketch *map = sketch_of(DOOR_ROWS);
    map->doors[0].open = SLAT_FIXED(0.6);
    const slat_renderer_desc desc = {.width = 160, .height = 128, .max_spans = 2};
    for (slat_angle turn = 0; turn < 16; turn++) {
        const slat_scene scene = {.world = &map->world,
                                  .camera = {.at = point(1.7, 2.3), .angle = turn << 28}};
        const shot taken = shot_take_with(&scene, &desc);
        assert_int_equal(taken.stats.columns_cut, 0);
        assert_int_equal(shot_judge(&taken, &scene).wrong, 0);
        shot_free(taken);
    }
}

/* Returns whether the column lost anything. It may lose only what lies behind all that it kept. */
static bool check_cut_column(const shot *cut, const shot *whole, int32_t column)
{
    slat_fixed farthest_wall_kept = 0, nearest_lost = SLAT_FAR;
    for (int32_t i = column; i < cut->width * cut->height; i += cut->width) {
        if (cut->ids[i] != whole->ids[i]) {
            assert_int_equal(cut->ids[i], 0);
            assert_int_equal(cut->depths[i], SLAT_FAR);
            assert_int_equal(cut->pixels[i] >> 24, 255);
            if (whole->depths[i] < nearest_lost) nearest_lost = whole->depths[i];
            continue;
        }
        assert_int_equal(cut->pixels[i], whole->pixels[i]);
        const bool upright = cut->ids[i] && SLAT_ID_FACE(cut->ids[i]) < SLAT_UP;
        if (upright && cut->depths[i] > farthest_wall_kept) farthest_wall_kept = cut->depths[i];
    }
    assert_true(real(farthest_wall_kept) <= real(nearest_lost) + allowed_error(real(nearest_lost)));
    return nearest_lost != SLAT_FAR;
}

TEST(a_full_column_drops_the_farthest_and_is_counted)
{
    uint32_t all_cut = 0;
    for (unsigned seed = first_seed(); seed < end_seed(100); seed++) {
        random_scene *made = random_scene_new(seed, EVERYTHING & ~(unsigned)WITH_SPRITES);
        const slat_renderer_desc desc = {.width = 48, .height = 64, .max_spans = 2 + seed % 7};
        const shot whole = shot_take(&made->scene, desc.width, desc.height);
        const shot cut = shot_take_with(&made->scene, &desc);
        uint32_t changed = 0;
        for (int32_t column = 0; column < desc.width; column++)
            changed += check_cut_column(&cut, &whole, column);
        assert_in_range(cut.stats.columns_cut, changed, desc.width);
        all_cut += changed;
        shot_free(whole);
        shot_free(cut);
        random_scene_free(made);
    }
    assert_true(all_cut > 0);
}

/* Sprite n of the fan is the nth nearest, and none hides another. */
static slat_sprite fan_sprite(int32_t n, const slat_texture *texture)
{
    const double depth = 2 + n;
    return (slat_sprite){.at = point(1.5 + depth, 32 + depth * (n - 10) / 12),
                         .texture = texture,
                         .width = SLAT_FIXED(depth / 20)};
}

TEST(a_full_pool_of_sprites_drops_the_farthest_and_counts_them)
{
    enum { FAN = 20 };
    const sketch *map = sketch_box(64, 64);
    slat_sprite sprites[FAN + 1] = {[FAN] = {.at = point(1.25, 32), .texture = map->world.floor}};
    for (int32_t i = 0; i < FAN; i++) sprites[i] = fan_sprite(i * 7 % FAN, map->world.floor);
    const slat_scene scene = {&map->world,
                              {.at = point(1.5, 32), .fov = SLAT_DEGREES(90)},
                              sprites,
                              .sprite_count = FAN + 1};
    for (uint32_t room = 0; room <= FAN; room++) {
        const slat_renderer_desc desc = {.width = 200, .height = 3, .max_sprites = room};
        const shot taken = shot_take_with(&scene, &desc);
        uint32_t shown = 0;
        for (int32_t i = 0; i < 200 * 3; i++)
            if (SLAT_ID_IS_SPRITE(taken.ids[i]))
                shown |= 1U << SLAT_ID_SPRITE(taken.ids[i]) * 7 % FAN;
        assert_int_equal(shown, (1U << room) - 1);
        assert_int_equal(taken.stats.sprites_drawn, room);
        assert_int_equal(taken.stats.sprites_dropped, FAN - room);
        shot_free(taken);
    }
}

TEST(the_most_sprites_allowed)
{
    static slat_sprite sprites[SLAT_MAX_SPRITES];
    const sketch *room = sketch_room();
    for (int32_t i = 0; i < SLAT_MAX_SPRITES; i++)
        sprites[i] =
            (slat_sprite){.at = {5 * SLAT_ONE - i, SLAT_FIXED(3.5)}, .texture = room->world.floor};
    const slat_scene scene = {
        &room->world, {.at = point(1.5, 3.5)}, sprites, .sprite_count = SLAT_MAX_SPRITES};
    const shot taken = shot_take(&scene, 5, 5);
    assert_int_equal(taken.stats.sprites_drawn, SLAT_MAX_SPRITES);
    assert_int_equal(SLAT_ID_SPRITE(taken.ids[12]), SLAT_MAX_SPRITES - 1);
    shot_free(taken);
}

#define assert_options_refused(change, status)                                                     \
    do {                                                                                           \
        slat_renderer_desc desc = SMALL;                                                           \
        desc.change;                                                                               \
        assert_int_equal(slat_renderer_bytes(&desc), 0);                                           \
        assert_int_equal(slat_renderer_init(&renderer, memory, sizeof memory, &desc), status);     \
    } while (0)

TEST(bad_options_are_refused)
{
    slat_renderer *renderer = NULL;
    assert_options_refused(width = 0, SLAT_BAD_FRAME_SIZE);
    assert_options_refused(height = -1, SLAT_BAD_FRAME_SIZE);
    assert_options_refused(width = SLAT_MAX_FRAME_SIDE + 1, SLAT_BAD_FRAME_SIZE);
    assert_options_refused(height = SLAT_MAX_FRAME_SIDE + 1, SLAT_BAD_FRAME_SIZE);
    assert_options_refused(max_spans = 1, SLAT_BAD_MAX_SPANS);
    assert_options_refused(max_spans = SLAT_MAX_SPANS + 1, SLAT_BAD_MAX_SPANS);

    const size_t bytes = slat_renderer_bytes(&SMALL);
    const slat_renderer_desc foreign = {.width = 1, .height = 1, .cpu = SLAT_CPU_WASM};
    const slat_renderer_desc crowded = {.width = 1, .height = 1, .max_sprites = 65536};
    assert_int_equal(slat_renderer_bytes(&crowded), 0);
    assert_int_equal(slat_renderer_bytes(NULL), 0);
    assert_int_equal(slat_renderer_init(&renderer, memory, bytes, &foreign), SLAT_NO_SUCH_CPU);
    assert_int_equal(slat_renderer_init(&renderer, memory, bytes - 1, &SMALL), SLAT_BAD_MEMORY);
    assert_int_equal(slat_renderer_init(&renderer, memory, bytes, NULL), SLAT_NULL_ARGUMENT);
    assert_int_equal(slat_renderer_init(NULL, memory, bytes, &SMALL), SLAT_NULL_ARGUMENT);
    assert_int_not_equal(slat_renderer_init(&renderer, NULL, bytes, &SMALL), SLAT_OK);
}

#define assert_scene_refused(change, status)                                                       \
    do {                                                                                           \
        slat_scene scene = good;                                                                   \
        scene.change;                                                                              \
        assert_int_equal(slat_render(renderer, &scene, &frame), status);                           \
    } while (0)

TEST(bad_scenes_and_bands_are_refused_and_draw_nothing)
{
    static const slat_colour untouched[SIDE * SIDE];
    const slat_sprite sprite = {0};
    const slat_scene good = {
        &sketch_room()->world, {.at = point(2, 2)}, &sprite, .sprite_count = 1};
    const slat_frame frame = {.pixels = memset(pixels, 0, sizeof pixels)};
    slat_renderer *renderer = small_renderer();
    assert_int_equal(slat_render_band(renderer, &frame, 0, 1), SLAT_NOT_CAST);
    assert_scene_refused(world = NULL, SLAT_NULL_ARGUMENT);
    assert_scene_refused(sprites = NULL, SLAT_NULL_ARGUMENT);
    assert_scene_refused(sprite_count = SLAT_MAX_SPRITES + 1, SLAT_TOO_MANY_SPRITES);
    assert_scene_refused(camera.fov = SLAT_DEGREES(180), SLAT_BAD_FOV);
    assert_scene_refused(camera.aspect = -SLAT_ONE, SLAT_BAD_ASPECT);
    assert_scene_refused(camera.aspect = SLAT_ONE / 16 - 1, SLAT_BAD_ASPECT);
    assert_scene_refused(camera.aspect = 16 * SLAT_ONE + 1, SLAT_BAD_ASPECT);

    assert_int_equal(slat_render_cast(renderer, &good), SLAT_OK);
    assert_int_equal(slat_render_band(renderer, &frame, -1, 2), SLAT_BAD_BAND);
    assert_int_equal(slat_render_band(renderer, &frame, 1, SIDE), SLAT_BAD_BAND);
    assert_int_equal(slat_render_band(renderer, &frame, 1, -1), SLAT_BAD_BAND);
    assert_int_equal(slat_render_band(renderer, &frame, INT32_MAX, INT32_MAX), SLAT_BAD_BAND);
    assert_int_equal(slat_render_band(renderer, NULL, 0, 1), SLAT_NULL_ARGUMENT);
    assert_int_equal(slat_render_band(renderer, &(slat_frame){0}, 0, 1), SLAT_NULL_ARGUMENT);
    for (int32_t stride = 1 - SIDE; stride < SIDE; stride += 2)
        assert_int_equal(
            slat_render_band(renderer, &(slat_frame){.pixels = pixels, .stride = stride}, 0, 2),
            SLAT_BAD_STRIDE);
    assert_memory_equal(pixels, untouched, sizeof pixels);
}

TEST(a_columns_ray_hits_what_its_middle_row_shows)
{
    enum { WIDTH = 97, HEIGHT = 61 };
    for (unsigned seed = first_seed(); seed < end_seed(60); seed++) {
        random_scene *made = random_scene_new(seed, WITH_DOORS | WITH_PUSHWALLS);
        slat_camera *camera = &made->scene.camera;
        if (seed % 2) {
            camera->at = slat_cell_centre(slat_cell_of(camera->at));
            camera->angle &= 7U << 29;
        }
        const shot taken = shot_take(&made->scene, WIDTH, HEIGHT);
        for (int32_t column = 0; column < WIDTH; column++) {
            slat_ray ray;
            slat_hit hit;
            assert_int_equal(slat_camera_ray(camera, WIDTH, HEIGHT, column, &ray), SLAT_OK);
            assert_int_equal(slat_cast(&made->world, &ray, NULL, &hit), SLAT_OK);
            const slat_id id = taken.ids[HEIGHT / 2 * WIDTH + column];
            assert_near(taken.depths[HEIGHT / 2 * WIDTH + column], real(hit.depth));
            assert_pair(hit.cell, SLAT_ID_X(id), SLAT_ID_Y(id));
            assert_int_equal(hit.face, SLAT_ID_FACE(id));
        }
        shot_free(taken);
        random_scene_free(made);
    }
}

TEST(the_focal_length_follows_the_formula)
{
    for (int degrees = 1; degrees < 180; degrees++) {
        const slat_camera camera = {.fov = SLAT_DEGREES(degrees)};
        const double exact = 960 / tan(degrees * PI / 360);
        assert_true(fabs((double)slat_camera_focal(&camera, 1920, 1080) / 65536 / exact - 1) <
                    1e-5);
    }
    assert_int_equal(slat_camera_focal(&(slat_camera){.fov = SLAT_DEGREES(90)}, 16, 16), 8 << 16);
    assert_int_equal(slat_camera_focal(&(slat_camera){.fov = SLAT_DEGREES(180)}, 16, 16), 0);
    assert_int_equal(slat_camera_focal(&(slat_camera){0}, 0, 16), 0);
}

TEST(a_column_outside_the_frame_has_no_ray)
{
    const slat_camera camera = {0};
    slat_ray ray;
    assert_int_equal(slat_camera_ray(&camera, 8, 8, -1, &ray), SLAT_BAD_BAND);
    assert_int_equal(slat_camera_ray(&camera, 8, 8, 8, &ray), SLAT_BAD_BAND);
    assert_int_equal(slat_camera_ray(&camera, 0, 8, 0, &ray), SLAT_BAD_FRAME_SIZE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_follows_the_options),
        cmocka_unit_test(the_constant_is_always_enough),
        cmocka_unit_test(memory_may_have_any_alignment),
        cmocka_unit_test(a_frame_owes_nothing_to_the_one_before),
        cmocka_unit_test(the_statistics_name_plain_c_for_a_frame_narrower_than_a_strip),
        cmocka_unit_test(two_spans_draw_a_plain_room),
        cmocka_unit_test(a_full_column_drops_the_farthest_and_is_counted),
        cmocka_unit_test(a_full_pool_of_sprites_drops_the_farthest_and_counts_them),
        cmocka_unit_test(the_most_sprites_allowed),
        cmocka_unit_test(bad_options_are_refused),
        cmocka_unit_test(bad_scenes_and_bands_are_refused_and_draw_nothing),
        cmocka_unit_test(a_columns_ray_hits_what_its_middle_row_shows),
        cmocka_unit_test(the_focal_length_follows_the_formula),
        cmocka_unit_test(a_column_outside_the_frame_has_no_ray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
