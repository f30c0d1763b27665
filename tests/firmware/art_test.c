/* --paletted and --texture-size. */
#include "export/firmware/firmware.h"
#include "export/firmware/palette.h"
#include "exported.h"
#include "slat/io.h"
#include "support/test.h"

#include <dlfcn.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#define KEEP "bench/level/keep.yaml"

enum { WIDTH = 200, HEIGHT = 120, TEXELS = 4096 };

static int channel_gap(slat_colour one, slat_colour other, int shift)
{
    return abs((int)(one >> shift & 255) - (int)(other >> shift & 255));
}

TEST(up_to_256_colours_are_kept_and_more_keep_their_holes)
{
    for (uint64_t seed = 1; seed <= 60; seed++) {
        rng random = {seed};
        const int32_t colours = seed < 4 ? 254 + (int32_t)seed : rng_between(&random, 1, 600);
        static slat_colour texels[TEXELS];
        for (int32_t i = 0; i < TEXELS; i++) {
            const uint32_t alpha = seed % 2 ? 0xFF000000U : rng_next(&random) << 24;
            texels[i] = i < colours ? alpha | (rng_next(&random) & 0xFFFC00) | (uint32_t)i
                                    : texels[rng_between(&random, 0, colours - 1)];
        }
        palette made;
        uint8_t indices[TEXELS];
        assert_true(palette_make(&made, indices, texels, TEXELS));
        assert_int_equal(made.exact, colours <= 256);
        assert_int_equal(made.count, made.exact ? colours : 256);
        for (int i = 0; i < TEXELS; i++) {
            const int kept_from = made.exact ? 0 : seed % 2 ? 24 : 31;
            assert_int_equal(made.colours[indices[i]] >> kept_from, texels[i] >> kept_from);
        }
    }
}

/* 64 by 64 shades, 4 apart, fall into 16 by 16 boxes whose corners are 6 from their means. */
TEST(a_gradient_is_reduced_evenly)
{
    static slat_colour texels[TEXELS];
    for (uint32_t i = 0; i < TEXELS; i++) texels[i] = 0xFF000000U | i / 64 << 18 | i % 64 << 10;
    palette made;
    uint8_t indices[TEXELS];
    assert_true(palette_make(&made, indices, texels, TEXELS));
    for (int i = 0; i < TEXELS; i++)
        for (int shift = 0; shift < 32; shift += 8)
            assert_in_range(channel_gap(made.colours[indices[i]], texels[i], shift), 0, 6);
}

static void assert_draws_as(const slat_scene *scene, const char *picture)
{
    static unsigned char memory[SLAT_RENDERER_BYTES_WITH_SPANS(WIDTH, HEIGHT, 256, SLAT_MAX_SPANS)];
    static unsigned char lights[SLAT_LIGHT_BYTES(128)];
    static slat_colour drawn[WIDTH * HEIGHT];
    static uint8_t shown[WIDTH * HEIGHT][3];
    const slat_renderer_desc desc = {WIDTH, HEIGHT, 256, .max_spans = SLAT_MAX_SPANS};
    slat_renderer *renderer = NULL;
    assert_int_equal(slat_renderer_init(&renderer, memory, sizeof memory, &desc), SLAT_OK);
    slat_renderer_set_light_memory(renderer, lights, sizeof lights);
    assert_int_equal(slat_render(renderer, scene, &(slat_frame){.pixels = drawn}), SLAT_OK);
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, picture));
    image.format = PNG_FORMAT_RGB;
    assert_true(png_image_finish_read(&image, NULL, shown, 0, NULL));
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        assert_int_equal(drawn[i] & 0xFFFFFF, shown[i][0] << 16 | shown[i][1] << 8 | shown[i][2]);
}

/* The built-in level has mipmaps, lights, and pictures of more than 256 colours. */
TEST(render_shows_what_is_exported)
{
    const char *source = scratch_path("small.c"), *picture = scratch_path("small.png");
    const run_result exported =
        run_slat("export", "--paletted", "--texture-size", "32", "-o", source);
    assert_mentions(exported.err, "pictures have more than 256 colours");
    const run_result drawn = run_slat("render", "--paletted", "--texture-size", "32", "--size",
                                      "200x120", "-o", picture);
    assert_string_equal(drawn.err, exported.err);
    assert_draws_as(dlsym(compile_and_load(source), "level_scene"), picture);
}

TEST(art_of_few_colours_loses_nothing_and_takes_a_quarter)
{
    const char *source = scratch_path("keep.c");
    const char *pictures[] = {scratch_path("full.png"), scratch_path("paletted.png")};
    const run_result exported = run_slat("export", KEEP, "--paletted", "-o", source);
    assert_string_equal(exported.err, "");
    char *line = NULL;
    const unsigned long flash = strtoul(exported.out + strlen(source) + 1, &line, 10);
    assert_in_range(flash, 1900000, 2100000);
    unsigned long shares = 0;
    while ((line = strchr(line, '\n'))[1]) shares += strtoul(line, &line, 10);
    assert_int_equal(shares, flash);
    assert_mentions(exported.out, "  the sky\n");
    assert_mentions(exported.out, "  the thing skeleton\n");

    size_t sizes[2] = {0};
    run_slat("render", KEEP, "--size", "200x120", "-o", pictures[0]);
    run_slat("render", KEEP, "--size", "200x120", "--paletted", "-o", pictures[1]);
    const char *full = file_bytes(pictures[0], &sizes[0]);
    const char *paletted = file_bytes(pictures[1], &sizes[1]);
    assert_int_equal(sizes[0], sizes[1]);
    assert_memory_equal(full, paletted, sizes[0]);
}

TEST(pictures_are_halved_until_they_fit_but_the_sky_less)
{
    const slat_loaded *loaded = slat_load(KEEP, NULL);
    const slat_level *level = loaded->level;
    firmware *made = firmware_open(level, &(firmware_options){.texture_size = 20});
    const slat_level *small = firmware_level(made);
    assert_int_equal(small->world.sky->height, 80);
    assert_int_equal(small->world.sky->width,
                     80 * level->world.sky->width / level->world.sky->height);
    for (uint32_t i = 0; i < level->thing_count; i++) {
        const slat_texture *was = level->kinds[level->things[i].kind].sprite.texture;
        const slat_texture *art = small->kinds[level->things[i].kind].sprite.texture;
        assert_in_range(art->width > art->height ? art->width : art->height, 11, 20);
        assert_true(art->frames == was->frames && art->views == was->views && !art->smaller);
        for (size_t at = 0; at < texels_in(art); at++)
            assert_true(art->texels[at] == 0 || art->texels[at] >> 24 == 255);
    }
    firmware_close(made);
    slat_unload(loaded);
}

/* The art of a level of one wall and one thing, as `options` leave it. */
static void convert(const slat_colour *texels, firmware_options options,
                    void (*check)(const slat_texture *wall, const slat_texture *sprite))
{
    const slat_texture art[] = {{.texels = texels, .width = 64, .height = 64},
                                {.texels = texels, .width = 64, .height = 64}};
    const slat_level level = {.world = {.tiles = &(slat_tile){.wall = &art[0]}, .tile_count = 1},
                              .kinds = &(slat_thing_kind){.sprite.texture = &art[1]},
                              .kind_count = 1,
                              .things = &(slat_thing){0},
                              .thing_count = 1};
    firmware *made = firmware_open(&level, &options);
    check(firmware_level(made)->world.tiles->wall, firmware_level(made)->kinds->sprite.texture);
    firmware_close(made);
}

static void assert_keeps_bars(const slat_texture *wall, const slat_texture *sprite)
{
    for (int i = 0; i < 16 * 16; i++) {
        assert_int_equal(wall->texels[i], i / 16 % 4 ? 0x00405060 : 0xFFC0C0C0);
        assert_int_equal(sprite->texels[i], i / 16 % 4 ? 0 : 0xFFC0C0C0);
    }
}

TEST(shrinking_keeps_thin_bars_and_the_colours_of_a_wall)
{
    static slat_colour texels[TEXELS];
    for (int i = 0; i < TEXELS; i++) texels[i] = i / 64 % 16 ? 0x00405060 : 0xFFC0C0C0;
    convert(texels, (firmware_options){.texture_size = 16}, assert_keeps_bars);
}

static void assert_sprite_is_exact(const slat_texture *wall, const slat_texture *sprite)
{
    for (uint32_t i = 0; i < TEXELS; i++)
        assert_int_equal(sprite->palette[sprite->indices[i]], i < 255 ? 0xFF000000U | i : 0);
    assert_int_not_equal(wall->palette[wall->indices[TEXELS - 1]], 0);
}

TEST(colours_under_holes_take_none_of_a_sprites_palette)
{
    static slat_colour texels[TEXELS];
    for (uint32_t i = 0; i < TEXELS; i++) texels[i] = i < 255 ? 0xFF000000U | i : i * 4093;
    convert(texels, (firmware_options){.paletted = true}, assert_sprite_is_exact);
}

TEST(options_that_do_not_go_together_are_refused)
{
    const char *source = scratch_path("unused.c"), *page = scratch_path("unused.html");
    assert_int_equal(run_slat("export", "--paletted", "--tiny", "-o", source).status, 2);
    assert_int_equal(run_slat("export", "--game", "--tiny", "-o", source).status, 2);
    assert_int_equal(run_slat("export", "--texture-size", "0", "-o", source).status, 2);
    assert_mentions(run_slat("export", "--sounds", "-o", source).err, "--sounds needs --game");
    assert_mentions(run_slat("export", "--ram", "9", "-o", source).err, "--ram needs --game");
    assert_mentions(run_slat("export", "--paletted", "-o", page).err, "--paletted is for C alone");
    assert_null(file_bytes(source, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(up_to_256_colours_are_kept_and_more_keep_their_holes),
        cmocka_unit_test(a_gradient_is_reduced_evenly),
        cmocka_unit_test(render_shows_what_is_exported),
        cmocka_unit_test(art_of_few_colours_loses_nothing_and_takes_a_quarter),
        cmocka_unit_test(pictures_are_halved_until_they_fit_but_the_sky_less),
        cmocka_unit_test(shrinking_keeps_thin_bars_and_the_colours_of_a_wall),
        cmocka_unit_test(colours_under_holes_take_none_of_a_sprites_palette),
        cmocka_unit_test(options_that_do_not_go_together_are_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
