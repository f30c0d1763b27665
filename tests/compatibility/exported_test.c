/* C that release 1.0 exported from 1.0/level.yaml still compiles. The sums are what 1.0 draws. */
#include "exported-1.0/full.inc"
#include "exported-1.0/tiny.inc"
#include "support/test.h"

enum { WIDTH = 96, HEIGHT = 64, TURNS = 16 };

static uint64_t sum_onto(uint64_t sum, uint32_t value)
{
    return (sum ^ value) * 0x100000001B3U;
}

TEST(for_the_full_engine)
{
    static unsigned char memory[SLAT_RENDERER_BYTES(WIDTH, HEIGHT, 2)];
    static slat_colour pixels[WIDTH * HEIGHT];
    slat_renderer *renderer = NULL;
    const slat_renderer_desc desc = {.width = WIDTH, .height = HEIGHT, .max_sprites = 2};
    assert_int_equal(slat_renderer_init(&renderer, memory, sizeof memory, &desc), SLAT_OK);
    slat_scene scene = old_scene;
    uint64_t sum = 0;
    for (int i = 0; i < TURNS; i++, scene.camera.angle += SLAT_DEGREES(23)) {
        assert_int_equal(slat_render(renderer, &scene, &(slat_frame){.pixels = pixels}), SLAT_OK);
        for (size_t at = 0; at < COUNT_OF(pixels); at++) sum = sum_onto(sum, pixels[at]);
    }
    assert_int_equal(sum, 0x66F401849D4E8A9CU);
}

TEST(for_the_tiny_engine)
{
    static unsigned char memory[SLAT_TINY_BYTES(WIDTH, HEIGHT)];
    static uint8_t planes[2][WIDTH * HEIGHT / 8];
    slat_tiny_renderer *renderer = NULL;
    slat_tiny_world world;
    const slat_tiny_desc desc = {.width = WIDTH, .height = HEIGHT, .aspect = oldtiny.aspect};
    assert_int_equal(slat_tiny_start(&world, &oldtiny), SLAT_TINY_OK);
    assert_int_equal(slat_tiny_init(&renderer, memory, sizeof memory, &desc), SLAT_TINY_OK);
    uint64_t sum = 0;
    for (int i = 0; i < TURNS; i++, world.eye.angle += SLAT_TINY_DEGREES(23)) {
        const slat_tiny_frame frame = {.dark = planes[0], .light = planes[1]};
        assert_int_equal(slat_tiny_render(renderer, &world, &frame), SLAT_TINY_OK);
        for (size_t at = 0; at < sizeof planes[0]; at++)
            sum = sum_onto(sum, planes[0][at] * 256U + planes[1][at]);
    }
    assert_int_equal(sum, 0x3650F05A79AA8DFU);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(for_the_full_engine),
                                       cmocka_unit_test(for_the_tiny_engine)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
