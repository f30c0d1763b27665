#include "fixture.h"
#include "support/test.h"

#include <string.h>

enum { CELL = SLAT_TINY_CELL, MIDDLE = CELL / 2 };

static const slat_tiny_desc USUAL = {.width = 96, .height = 96};

/* A diamond of walls that touch only at their corners, split by a shut door and a thin wall. Its
 * west half is sealed, so no ray from there may reach a 3 or leave the map. */
static const char SEALED[] = "....1...."
                             "...11.3.."
                             "..1.D..3."
                             ".1..1.3.."
                             "1...T..3."
                             ".1..1.3.."
                             "..1.1...."
                             "...11..3."
                             "....1....";

static void assert_sealed(const scene *made, slat_tiny_desc desc)
{
    const shot *taken = shoot(&made->world, desc, false);
    for (int x = 0; x < desc.width; x++) {
        assert_in_range(taken->hits[x].cell, 0, sizeof SEALED - 2);
        assert_int_not_equal(SEALED[taken->hits[x].cell], '3');
    }
}

TEST(no_ray_passes_a_closed_wall_or_door)
{
    static const slat_tiny_pose INSIDE[] = {{3, 2, 0}, {2, 3, 0}, {3, 3, 0}, {1, 4, 0}, {2, 4, 0},
                                            {3, 4, 0}, {2, 5, 0}, {3, 5, 0}, {3, 6, 0}};
    scene *made = drawn_scene(9, SEALED, INSIDE[0]);
    rng random = {3};
    for (int i = 0; i < 12000; i++) {
        /* Corners, centres and eighths of a turn put rays exactly through grid corners. */
        const int mask = i % 3 ? -1 : -MIDDLE, turn = i % 2 ? -1 : -0x2000;
        const slat_tiny_pose cell = INSIDE[rng_next(&random) % COUNT_OF(INSIDE)];
        made->world.eye =
            (slat_tiny_pose){(int16_t)(cell.x * CELL + (rng_between(&random, 0, CELL - 1) & mask)),
                             (int16_t)(cell.y * CELL + (rng_between(&random, 0, CELL - 1) & mask)),
                             (slat_tiny_angle)(rng_between(&random, 0, UINT16_MAX) & turn)};
        assert_sealed(made, (slat_tiny_desc){.width = 97, .height = 2});
    }
}

TEST(a_wall_seen_square_on_is_level_and_as_tall_as_its_depth_says)
{
    const char *room = "1111111"
                       "1.....1"
                       "1.....1"
                       "1.....1"
                       "1.....1"
                       "1.....1"
                       "1111111";
    static const int MIDDLE_CELL[] = {3 * 7 + 6, 6 * 7 + 3, 3 * 7, 3};
    for (int quarter = 0; quarter < 4; quarter++) {
        const slat_tiny_pose eye = {224, 224, (slat_tiny_angle)(quarter * 0x4000)};
        const shot *taken = shoot(&drawn_scene(7, room, eye)->world,
                                  (slat_tiny_desc){.width = 97, .height = 96}, false);
        /* 48.5 / tan(30 degrees) / 2.5 is 33.6 rows. */
        for (int x = 0; x < 97; x++) assert_int_equal(taken->hits[x].top, 31);
        assert_int_equal(taken->hits[48].cell, MIDDLE_CELL[quarter]);
    }
}

TEST(a_ray_along_a_grid_line_lies_south_or_east_of_it)
{
    const char *cross = "111111"
                        "111.11"
                        "111.11"
                        "1....1"
                        "111.11"
                        "111111";
    static const int HIT[] = {3 * 6 + 5, 5 * 6 + 3, 3 * 6, 3};
    for (int quarter = 0; quarter < 4; quarter++) {
        const slat_tiny_pose eye = {3 * CELL, 3 * CELL, (slat_tiny_angle)(quarter * 0x4000)};
        const slat_tiny_desc desc = {.width = 97, .height = 96};
        assert_int_equal(shoot(&drawn_scene(6, cross, eye)->world, desc, false)->hits[48].cell,
                         HIT[quarter]);
    }
}

TEST(a_nose_against_the_wall_or_in_it_fills_the_view)
{
    static const slat_tiny_pose EYES[] = {
        {2 * CELL - 1, MIDDLE, 0}, {CELL, MIDDLE, 0x8000}, {5, 5, 9}};
    for (size_t i = 0; i < COUNT_OF(EYES); i++) {
        const shot *taken = shoot(&drawn_scene(3, "1.1", EYES[i])->world, USUAL, false);
        for (int x = 0; x < 96; x++) assert_int_equal(taken->hits[x].top, 0);
    }
}

TEST(past_an_open_border_there_is_only_floor_and_ceiling)
{
    static const slat_tiny_pose EYES[] = {
        {9, 9, 99}, {-1, 9, 0}, {9, INT16_MAX, 0}, {INT16_MIN, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(EYES); i++) {
        const shot *taken = shoot(&drawn_scene(2, "....", EYES[i])->world, USUAL, false);
        for (int x = 0; x < 96; x++) {
            assert_int_equal(taken->hits[x].cell, -1);
            for (int y = 0; y < 96; y++) assert_int_equal(grey_at(taken, x, y), y >= 48);
        }
    }
}

static bool sprite_shows(scene *made, slat_tiny_sprite sprite)
{
    made->level.sprite_count = 0;
    const shot without = *shoot(&made->world, USUAL, false);
    made->sprites[made->level.sprite_count++] = sprite;
    return memcmp(without.dark, shoot(&made->world, USUAL, false)->dark, sizeof without.dark) != 0;
}

TEST(walls_and_shut_doors_hide_sprites)
{
    scene *made = drawn_scene(7, "..D..1.", (slat_tiny_pose){MIDDLE, MIDDLE, 0});
    const slat_tiny_sprite near = {.x = 96, .y = MIDDLE, .texture = 4};
    const slat_tiny_sprite behind_door = {.x = 224, .y = MIDDLE, .texture = 4};
    assert_true(sprite_shows(made, near));
    assert_false(sprite_shows(made, behind_door));
    made->world.open[0] = CELL;
    assert_true(sprite_shows(made, behind_door));
    assert_false(sprite_shows(made, (slat_tiny_sprite){.x = 416, .y = MIDDLE, .texture = 4}));
    assert_false(sprite_shows(made, (slat_tiny_sprite){.x = 96, .y = MIDDLE}));
}

TEST(of_too_many_sprites_the_nearest_are_drawn)
{
    scene *made = drawn_scene(8, "........", (slat_tiny_pose){0, MIDDLE, 0});
    for (int i = 0; i < SCENE_SPRITES; i++)
        made->sprites[i] = (slat_tiny_sprite){.x = (int16_t)(100 + 9 * i),
                                              .y = (int16_t)(i * 7 % 90),
                                              .texture = (uint8_t)(4 + i % 2)};
    made->level.sprite_count = SLAT_TINY_MAX_IN_SIGHT;
    const shot nearest = *shoot(&made->world, USUAL, false);

    for (int i = 0; i < SCENE_SPRITES / 2; i++) {
        const slat_tiny_sprite swapped = made->sprites[i];
        made->sprites[i] = made->sprites[SCENE_SPRITES - 1 - i];
        made->sprites[SCENE_SPRITES - 1 - i] = swapped;
    }
    made->level.sprite_count = SCENE_SPRITES;
    assert_memory_equal(&nearest, shoot(&made->world, USUAL, false), sizeof nearest);
}

TEST(one_plane_shows_each_grey_as_a_steady_pattern)
{
    scene *made = seeded_scenes(5, 12);
    for (uint16_t height = 60; height < 76; height++) {
        assert_int_equal(scene_next(made, 8), SLAT_TINY_OK);
        const slat_tiny_desc desc = {.width = 100, .height = height};
        const shot greys = *shoot(&made->world, desc, false);
        const shot *mono = shoot(&made->world, desc, true);
        for (int y = 0; y < height; y++)
            for (int x = 0; x < desc.width; x++) {
                const bool dot = x % 4 == (y + height / 2) % 2 * 2;
                const bool dark[] = {false, dot, !dot, true};
                assert_int_equal(grey_at(mono, x, y) != 0, dark[grey_at(&greys, x, y)]);
            }
    }
}

TEST(it_writes_the_bytes_of_the_view_and_no_others)
{
    static unsigned char memory[SLAT_TINY_BYTES(SLAT_TINY_MAX_WIDTH, SLAT_TINY_MAX_HEIGHT)];
    enum { WIDE = STRIDE + 3, ROWS = SLAT_TINY_MAX_HEIGHT + 2 };
    static uint8_t planes[2][2][ROWS][WIDE];
    scene *made = seeded_scenes(9, 12);
    for (uint16_t width = 1; width <= SLAT_TINY_MAX_WIDTH; width++) {
        const slat_tiny_desc desc = {.width = width, .height = (uint16_t)(1 + width * 37 % 240)};
        slat_tiny_renderer *renderer = NULL;
        assert_int_equal(scene_next(made, 8), SLAT_TINY_OK);
        assert_int_equal(slat_tiny_init(&renderer, memory, sizeof memory, &desc), SLAT_TINY_OK);
        for (int fill = 0; fill < 2; fill++) {
            memset(planes[fill], fill * 0xFF, sizeof planes[fill]);
            const slat_tiny_frame frame = {(uint8_t *)&planes[fill][0] + WIDE + 1,
                                           (uint8_t *)&planes[fill][1] + WIDE + 1, WIDE};
            assert_int_equal(slat_tiny_render(renderer, &made->world, &frame), SLAT_TINY_OK);
        }
        for (int i = 0; i < 2 * ROWS * WIDE; i++) {
            const int plane = i % 2, y = i / 2 / WIDE, x = i / 2 % WIDE;
            const bool in_view = y >= 1 && y <= desc.height && x >= 1 && x <= (width + 7) / 8;
            assert_int_equal(planes[0][plane][y][x] ^ planes[1][plane][y][x], in_view ? 0 : 0xFF);
        }
    }
}

TEST(bad_options_get_a_named_status)
{
    static unsigned char memory[SLAT_TINY_BYTES(SLAT_TINY_MAX_WIDTH, SLAT_TINY_MAX_HEIGHT)];
    static const struct {
        slat_tiny_desc desc;
        slat_tiny_status status;
    } CASES[] = {{{.width = 401}, SLAT_TINY_BAD_FRAME_SIZE},
                 {{.height = 241}, SLAT_TINY_BAD_FRAME_SIZE},
                 {{.fov = 1}, SLAT_TINY_BAD_FOV},
                 {{.fov = SLAT_TINY_DEGREES(180)}, SLAT_TINY_BAD_FOV},
                 {{.aspect = UINT16_MAX}, SLAT_TINY_BAD_FOV},
                 {{.width = 400, .fov = SLAT_TINY_DEGREES(30)}, SLAT_TINY_OK},
                 {{.width = 400, .aspect = 5 * 256}, SLAT_TINY_OK},
                 {{.width = 1, .fov = SLAT_TINY_DEGREES(120)}, SLAT_TINY_OK},
                 {{0}, SLAT_TINY_OK}};
    slat_tiny_renderer *renderer = NULL;
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(slat_tiny_init(&renderer, memory, sizeof memory, &CASES[i].desc),
                         CASES[i].status);
    assert_int_equal(slat_tiny_init(&renderer, memory, SLAT_TINY_BYTES(96, 96) - 1, &USUAL),
                     SLAT_TINY_BAD_MEMORY);
    assert_int_equal(slat_tiny_init(&renderer, NULL, 0, &USUAL), SLAT_TINY_NULL_ARGUMENT);

    const slat_tiny_world *world = &drawn_scene(1, ".", (slat_tiny_pose){0})->world;
    uint8_t plane[1];
    assert_int_equal(slat_tiny_render(renderer, world, &(slat_tiny_frame){plane, NULL, 11}),
                     SLAT_TINY_BAD_STRIDE);
    assert_int_equal(slat_tiny_render(renderer, world, &(slat_tiny_frame){0}),
                     SLAT_TINY_NULL_ARGUMENT);
    assert_int_equal(slat_tiny_column_hit(renderer, 96).cell, -1);
}

/* Under the sanitizers, this is the check that extreme views stay inside their textures. */
TEST(any_view_that_is_accepted_can_be_drawn)
{
    static unsigned char memory[SLAT_TINY_BYTES(SLAT_TINY_MAX_WIDTH, SLAT_TINY_MAX_HEIGHT)];
    scene *made = seeded_scenes(13, SLAT_TINY_MAX_MAP_SIDE);
    int drawn = 0;
    for (int i = 0; i < 3000; i++) {
        const slat_tiny_desc desc = {(uint16_t)(1 + scene_random(made, 400 >> i % 7)),
                                     (uint16_t)(1 + scene_random(made, 240 >> i % 5)),
                                     scene_random(made, 0x8000),
                                     scene_random(made, 0xFFFF >> i % 16)};
        slat_tiny_renderer *renderer = NULL;
        if (slat_tiny_init(&renderer, memory, sizeof memory, &desc) != SLAT_TINY_OK) continue;
        assert_int_equal(scene_next(made, SCENE_SPRITES), SLAT_TINY_OK);
        const shot *taken = shoot(&made->world, desc, false);
        for (int x = 0; x < desc.width; x++)
            assert_in_range(taken->hits[x].top, 0, (desc.height + 1) / 2);
        drawn++;
    }
    assert_true(drawn > 1000);
}

/* The hash is what release 1.0 gives, which cast every column. */
TEST(frames_keep_the_bytes_that_they_had)
{
    scene *made = seeded_scenes(17, SLAT_TINY_MAX_MAP_SIDE);
    uint32_t hash = 0;
    for (int i = 0; i < 3000; i++) {
        made->longest_side = (uint8_t)(SLAT_TINY_MAX_MAP_SIDE >> i % 4);
        assert_int_equal(scene_next(made, 8), SLAT_TINY_OK);
        slat_tiny_desc desc = {.width = 1 + scene_random(made, 240)};
        desc.height = 1 + scene_random(made, i % 8 ? 8 : 128);
        desc.fov = SLAT_TINY_DEGREES(30) + scene_random(made, SLAT_TINY_DEGREES(90));
        desc.aspect = 200 + scene_random(made, 57);
        const shot *taken = shoot(&made->world, desc, i % 5 == 0);
        for (int x = 0; x < desc.width; x++) {
            hash = hash * 31 + (uint32_t)(taken->hits[x].cell * 256 + taken->hits[x].top);
            for (int y = 0; y < desc.height; y++) hash = hash * 31 + (uint32_t)grey_at(taken, x, y);
        }
    }
    assert_int_equal(hash, 0xAA2D7DAE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_ray_passes_a_closed_wall_or_door),
        cmocka_unit_test(a_wall_seen_square_on_is_level_and_as_tall_as_its_depth_says),
        cmocka_unit_test(a_ray_along_a_grid_line_lies_south_or_east_of_it),
        cmocka_unit_test(a_nose_against_the_wall_or_in_it_fills_the_view),
        cmocka_unit_test(past_an_open_border_there_is_only_floor_and_ceiling),
        cmocka_unit_test(walls_and_shut_doors_hide_sprites),
        cmocka_unit_test(of_too_many_sprites_the_nearest_are_drawn),
        cmocka_unit_test(one_plane_shows_each_grey_as_a_steady_pattern),
        cmocka_unit_test(it_writes_the_bytes_of_the_view_and_no_others),
        cmocka_unit_test(frames_keep_the_bytes_that_they_had),
        cmocka_unit_test(bad_options_get_a_named_status),
        cmocka_unit_test(any_view_that_is_accepted_can_be_drawn)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
