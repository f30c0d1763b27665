/* One-bit screens, against the same frame in four greys. */
#include "fixture.h"
#include "support/test.h"

#include <string.h>

enum { GUARD = 64, ROOM = 13000 };

static unsigned char memory[SLAT_TINY_BYTES(SLAT_TINY_MAX_WIDTH, SLAT_TINY_MAX_HEIGHT)];

static slat_tiny_status draw(const scene *made, slat_tiny_desc desc, slat_tiny_bitmap bitmap)
{
    slat_tiny_renderer *renderer = NULL;
    assert_int_equal(slat_tiny_init(&renderer, memory, sizeof memory, &desc), SLAT_TINY_OK);
    return slat_tiny_render_dithered(renderer, &made->world, &bitmap);
}

static bool is_black(const slat_tiny_bitmap *bitmap, int x, int y)
{
    const int bit = bitmap->paged ? bitmap->bytes[y / 8 * bitmap->stride + x] >> y % 8
                                  : bitmap->bytes[y * bitmap->stride + x / 8] >> (7 - x % 8);
    return (bit & 1) != bitmap->one_is_white;
}

static void assert_dithers(const scene *made, slat_tiny_desc desc, slat_tiny_bitmap bitmap)
{
    static const int BAYER[2][2] = {{0, 2}, {3, 1}}, QUARTERS[] = {0, 1, 3, 4};
    static uint8_t bytes[2][GUARD + ROOM];
    for (int fill = 0; fill < 2; fill++) {
        memset(bytes[fill], fill * 0xFF, sizeof bytes[fill]);
        bitmap.bytes = bytes[fill] + GUARD;
        assert_int_equal(draw(made, desc, bitmap), SLAT_TINY_OK);
    }
    const int across = bitmap.paged ? desc.width : (desc.width + 7) / 8;
    const int down = bitmap.paged ? (desc.height + 7) / 8 : desc.height;
    if (!bitmap.stride) bitmap.stride = (uint16_t)across;
    for (int i = -GUARD; i < ROOM; i++) {
        const bool in_view = i >= 0 && i % bitmap.stride < across && i / bitmap.stride < down;
        assert_int_equal(bytes[0][GUARD + i] ^ bytes[1][GUARD + i], in_view ? 0 : 0xFF);
    }
    const shot *greys = shoot(&made->world, desc, false);
    for (int y = 0; y < desc.height; y++)
        for (int x = 0; x < desc.width; x++)
            assert_int_equal(is_black(&bitmap, x, y),
                             QUARTERS[grey_at(greys, x, y)] > BAYER[y % 2][x % 2]);
}

TEST(it_fills_a_playdates_buffer_and_an_ssd1306s)
{
    scene *made = seeded_scenes(3, 12);
    for (int i = 0; i < 8; i++) {
        assert_int_equal(scene_next(made, 8), SLAT_TINY_OK);
        assert_dithers(made, (slat_tiny_desc){.width = 400, .height = 240},
                       (slat_tiny_bitmap){.stride = 52, .one_is_white = true});
        assert_dithers(made, (slat_tiny_desc){.width = 128, .height = 64},
                       (slat_tiny_bitmap){.paged = true, .one_is_white = true});
    }
}

TEST(any_size_and_layout_has_the_same_pixels)
{
    scene *made = seeded_scenes(4, 12);
    for (int i = 0; i < 200; i++) {
        assert_int_equal(scene_next(made, 8), SLAT_TINY_OK);
        const slat_tiny_desc desc = {.width = 1 + scene_random(made, 130),
                                     .height = 1 + scene_random(made, 90)};
        const slat_tiny_bitmap bitmap = {
            .stride = i & 1 ? 131 : 0, .paged = i & 2, .one_is_white = i & 4};
        assert_dithers(made, desc, bitmap);
    }
}

/* Flicker is pixels that flip against the change in their grey, or with no change at all. */
TEST(as_the_view_turns_a_pixel_flips_only_the_way_that_its_grey_went)
{
    enum { WIDTH = 128, HEIGHT = 64 };
    const slat_tiny_desc desc = {.width = WIDTH, .height = HEIGHT};
    static uint8_t bytes[2][WIDTH / 8 * HEIGHT];
    static shot greys[2];
    const slat_tiny_bitmap bitmaps[] = {{.bytes = bytes[0], .stride = WIDTH / 8},
                                        {.bytes = bytes[1], .stride = WIDTH / 8}};
    scene *made = drawn_scene(5, "112331...22...332211", (slat_tiny_pose){150, 130, 0});
    int flips = 0;
    for (int turn = 0; turn < 60; turn++, made->world.eye.angle += SLAT_TINY_DEGREES(3)) {
        const int now = turn % 2, then = !now;
        assert_int_equal(draw(made, desc, bitmaps[now]), SLAT_TINY_OK);
        greys[now] = *shoot(&made->world, desc, false);
        for (int i = 0; turn && i < WIDTH * HEIGHT; i++) {
            const int x = i % WIDTH, y = i / WIDTH;
            const int flip = is_black(&bitmaps[now], x, y) - is_black(&bitmaps[then], x, y);
            if (!flip) continue;
            assert_true(flip * (grey_at(&greys[now], x, y) - grey_at(&greys[then], x, y)) > 0);
            flips++;
        }
    }
    assert_true(flips > 1000);
}

TEST(a_bad_bitmap_gets_a_named_status)
{
    const scene *made = drawn_scene(1, ".", (slat_tiny_pose){0});
    const slat_tiny_desc desc = {.width = 100, .height = 8};
    uint8_t byte = 0;
    assert_int_equal(draw(made, desc, (slat_tiny_bitmap){0}), SLAT_TINY_NULL_ARGUMENT);
    assert_int_equal(draw(made, desc, (slat_tiny_bitmap){.bytes = &byte, .stride = 12}),
                     SLAT_TINY_BAD_STRIDE);
    assert_int_equal(
        draw(made, desc, (slat_tiny_bitmap){.bytes = &byte, .stride = 99, .paged = true}),
        SLAT_TINY_BAD_STRIDE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_fills_a_playdates_buffer_and_an_ssd1306s),
        cmocka_unit_test(any_size_and_layout_has_the_same_pixels),
        cmocka_unit_test(as_the_view_turns_a_pixel_flips_only_the_way_that_its_grey_went),
        cmocka_unit_test(a_bad_bitmap_gets_a_named_status)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
