/* `slat export` and `slat render --tiny`. Exported C is compiled, loaded and drawn. */
#include "cli/level.h"
#include "export/reduce.h"
#include "firmware/exported.h"
#include "fixture.h"
#include "host/still.h"
#include "support/run.h"
#include "support/test.h"

#include <dlfcn.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEMO "ports/ti89/demo.yaml"
#define EVERY_FEATURE "tests/tiny/every-feature.yaml"

/* As greys from 0, white, to 3. */
static const uint8_t *read_greys(const char *path, unsigned width, unsigned height)
{
    static uint8_t greys[SLAT_TINY_MAX_WIDTH * SLAT_TINY_MAX_HEIGHT];
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    assert_int_equal(image.width, width);
    assert_int_equal(image.height, height);
    image.format = PNG_FORMAT_GRAY;
    assert_true(png_image_finish_read(&image, NULL, greys, 0, NULL));
    for (unsigned i = 0; i < width * height; i++) greys[i] = (uint8_t)(3 - (greys[i] + 42) / 85);
    return greys;
}

static void assert_shows(const char *path, const slat_tiny_world *world, slat_tiny_desc desc,
                         bool mono)
{
    const uint8_t *greys = read_greys(path, desc.width, desc.height);
    const shot *taken = shoot(world, desc, mono);
    for (int i = 0; i < desc.width * desc.height; i++)
        assert_int_equal(greys[i], grey_at(taken, i % desc.width, i / desc.width));
}

TEST(the_desktop_shows_what_the_exported_level_draws)
{
    const char *source = scratch_path("lodge.c"), *picture = scratch_path("lodge.png");
    const run_result exported =
        run_slat("export", DEMO, "--tiny", "--open", "0.5", "--name", "lodge", "-o", source);
    assert_int_equal(exported.status, 0);
    const slat_tiny_level *level = dlsym(compile_and_load(source), "lodge");
    slat_tiny_world world;
    assert_int_equal(slat_tiny_start(&world, level), SLAT_TINY_OK);
    assert_int_equal(world.open[0], SLAT_TINY_CELL / 2);

    const size_t art = level->texture_count * sizeof *level->textures;
    assert_in_range(strtoul(exported.out + strlen(source) + 1, NULL, 10), art + 1, art + 1000);

    assert_int_equal(run_slat("render", DEMO, "--tiny", "--open", "0.5", "-o", picture).status, 0);
    assert_shows(picture, &world, (slat_tiny_desc){.width = 96, .height = 96}, false);
    run_slat("render", DEMO, "--tiny", "--mono", "--open", "0.5", "--size", "240x127", "--fov",
             "90", "-o", picture);
    assert_shows(picture, &world, (slat_tiny_desc){240, 127, SLAT_TINY_DEGREES(90), 0}, true);

    run_slat("render", DEMO, "--tiny", "--dither", "--open", "0.5", "--size", "400x240", "-o",
             picture);
    const uint8_t *dots = read_greys(picture, 400, 240);
    const shot *greys = shoot(&world, (slat_tiny_desc){.width = 400, .height = 240}, false);
    for (int i = 0; i < 400 * 240; i++) {
        static const int FIRST_BLACK[2][2] = {{1, 2}, {3, 2}};
        const int x = i % 400, y = i / 400;
        assert_int_equal(dots[i], grey_at(greys, x, y) >= FIRST_BLACK[y % 2][x % 2] ? 3 : 0);
    }
}

TEST(colours_become_greys_by_brightness)
{
    const char *level = scratch_text("greys.yaml", "slat: 1\n"
                                                   "floor: '#ff0000'\n"
                                                   "ceiling: '#ffffe0'\n"
                                                   "tiles:\n"
                                                   "  '#': {wall: '#00ff00'}\n"
                                                   "  b: {thing: box}\n"
                                                   "things:\n"
                                                   "  box: {sprite: '#000080', height: 0.25}\n"
                                                   "grid: |\n"
                                                   "  ####\n"
                                                   "  E.b#\n"
                                                   "  ####\n");
    const char *picture = scratch_path("greys.png");
    assert_int_equal(run_slat("render", level, "--tiny", "-o", picture).status, 0);
    const uint8_t *middle = read_greys(picture, 96, 96) + 48;
    assert_int_equal(middle[0], 0);
    assert_int_equal(middle[48 * 96], 1);
    assert_int_equal(middle[62 * 96], 3);
    assert_int_equal(middle[95 * 96], 2);
    run_slat("render", level, "--tiny", "--no-sprites", "-o", picture);
    assert_int_equal(read_greys(picture, 96, 96)[62 * 96 + 48], 1);
}

static void assert_stripes_become(slat_colour left, slat_colour right, uint8_t left_grey,
                                  uint8_t right_grey)
{
    const slat_colour stripes[] = {left, right};
    slat_tiny_texture reduced = {0}, expected = {0};
    reduce_wall(&(slat_texture){.texels = stripes, .width = 2, .height = 1}, &reduced);
    for (uint8_t u = 0; u < SLAT_TINY_CELL; u++)
        for (uint8_t v = 0; v < SLAT_TINY_CELL; v++)
            slat_tiny_paint(&expected, u, v, u < SLAT_TINY_CELL / 2 ? left_grey : right_grey);
    assert_memory_equal(&reduced, &expected, sizeof reduced);
}

TEST(dull_art_gains_contrast_and_art_in_four_greys_is_kept)
{
    assert_stripes_become(0xFF404040, 0xFF686868, 3, 1);
    assert_stripes_become(0xFF080808, 0xFF1C1C1C, 3, 2);
    assert_stripes_become(0xFF555555, 0xFFAAAAAA, 2, 1);
    assert_stripes_become(0xFF101010, 0xFFB0B0B0, 3, 1);
    assert_stripes_become(0x00FFFFFF, 0xFFFFFFFF, 3, 0);
}

static const char *grid_of(int width, int height, char cell)
{
    static char text[66 * 66];
    for (int i = 0; i < (width + 1) * height; i++)
        text[i] = (char)(i % (width + 1) == width ? '\n' : i ? cell : 'E');
    return scratch_bytes("grid.txt", text, (size_t)(width + 1) * (size_t)height);
}

static void assert_refused(const char *level, const char *limit)
{
    const char *source = scratch_text("kept.c", "kept");
    const run_result exported = run_slat("export", level, "--tiny", "-o", source);
    assert_int_equal(exported.status, 1);
    assert_mentions(exported.err, limit);
    assert_string_equal(file_bytes(source, NULL), "kept");
}

TEST(a_level_past_a_limit_is_refused_by_name)
{
    const char *source = scratch_path("fits.c");
    assert_int_equal(run_slat("export", grid_of(64, 64, '#'), "--tiny", "-o", source).status, 0);
    assert_refused(grid_of(65, 3, '#'), "the map is 65x3 cells; the tiny engine's limit is 64x64");
    assert_int_equal(run_slat("export", grid_of(43, 3, 'D'), "--tiny", "-o", source).status, 0);
    assert_refused(grid_of(26, 5, 'D'), "too many doors; the tiny engine's limit is 128");
    assert_refused(scratch_text("tall.yaml", "slat: 1\naspect: 5.5\ngrid: E.#\n"),
                   "the aspect is 5.5; the tiny engine's limit is 5");
    assert_int_equal(
        run_slat("render", DEMO, "--tiny", "--aspect", "5", "-o", scratch_path("tall.png")).status,
        0);

    const run_result drawn =
        run_slat("render", DEMO, "--tiny", "--size", "401x96", "-o", scratch_path("wide.png"));
    assert_int_equal(drawn.status, 1);
    assert_mentions(drawn.err, "limit is 400x240");
}

/* A row of walls that all differ, each with its number in binary for its picture. */
static reduced_level *reduce_walls(int count)
{
    enum { BITS = 8, CELLS = 128 };
    static slat_colour texels[CELLS][BITS];
    static slat_texture textures[CELLS];
    static slat_tile tiles[CELLS];
    static uint16_t cells[CELLS];
    for (int i = 0; i < CELLS; i++) {
        for (int bit = 0; bit < BITS; bit++)
            texels[i][bit] = i >> bit & 1 ? 0xFFFFFFFF : 0xFF000000;
        textures[i] = (slat_texture){.texels = texels[i], .width = BITS, .height = 1};
        tiles[i] = (slat_tile){.kind = SLAT_TILE_WALL, .wall = &textures[i]};
        cells[i] = (uint16_t)(i % count);
    }
    const slat_level level = {
        .world = {
            .width = CELLS / 2, .height = 2, .cells = cells, .tiles = tiles, .tile_count = CELLS}};
    return reduce_level(&level, true);
}

TEST(walls_may_have_127_textures)
{
    reduced_level *most = reduce_walls(127);
    assert_int_equal(most->level.texture_count, 127);
    assert_int_equal(most->cells[126], 127);
    free(most);
    assert_null(reduce_walls(128));
}

TEST(it_says_what_the_tiny_engine_leaves_out)
{
    const char *source = scratch_path("reduced.c");
    const run_result exported = run_slat("export", EVERY_FEATURE, "--tiny", "-o", source);
    assert_mentions(exported.err, "no heights");
    assert_mentions(exported.err, "holes are black");
    assert_mentions(exported.err, "no pushwalls");
    slat_tiny_world world;
    assert_int_equal(slat_tiny_start(&world, dlsym(compile_and_load(source), "level")),
                     SLAT_TINY_OK);
}

enum { WIDTH = 64, HEIGHT = 48 };

static void draw(slat_scene view, int eighths, slat_colour *pixels)
{
    static unsigned char memory[SLAT_RENDERER_BYTES(WIDTH, HEIGHT, 8)];
    const slat_renderer_desc desc = {.width = WIDTH, .height = HEIGHT, .max_sprites = 8};
    slat_renderer *renderer = NULL;
    slat_world world = *view.world;
    world.tick = 40U * (uint32_t)eighths;
    view.world = &world;
    view.camera.angle += (slat_angle)eighths * SLAT_DEGREES(45);
    assert_int_equal(slat_renderer_init(&renderer, memory, sizeof memory, &desc), SLAT_OK);
    static unsigned char lights[SLAT_LIGHT_BYTES(3)];
    assert_int_equal(slat_renderer_set_light_memory(renderer, lights, sizeof lights), SLAT_OK);
    assert_int_equal(slat_render(renderer, &view, &(slat_frame){.pixels = pixels}), SLAT_OK);
}

TEST(an_export_for_the_full_engine_draws_as_its_level_does)
{
    const char *source = scratch_path("full.c");
    assert_int_equal(run_slat("export", EVERY_FEATURE, "-o", source).status, 0);
    void *library = compile_and_load(source);
    const slat_level *exported = dlsym(library, "level");
    const slat_loaded *loaded = slat_load(EVERY_FEATURE, NULL);
    const slat_level *level = loaded->level;
    assert_string_equal(exported->name, level->name);
    assert_int_equal(exported->world.pushwall_count, 1);
    assert_int_equal(exported->world.door_ticks, level->world.door_ticks);
    assert_true(exported->kinds[exported->things[0].kind].solid);

    still original;
    assert_true(still_open(&original, level, level_camera(level, &(arguments){0})));
    assert_int_equal(original.scene.light_count, 3);
    for (int eighths = 0; eighths < 8; eighths++) {
        static slat_colour frames[2][WIDTH * HEIGHT];
        draw(original.scene, eighths, frames[0]);
        draw(*(const slat_scene *)dlsym(library, "level_scene"), eighths, frames[1]);
        assert_memory_equal(frames[0], frames[1], sizeof frames[0]);
    }
    still_close(&original);
    slat_unload(loaded);
}

TEST(a_level_with_nothing_in_it_exports_as_valid_c)
{
    const char *source = scratch_path("bare.c");
    assert_int_equal(run_slat("export", grid_of(2, 2, '.'), "-o", source).status, 0);
    assert_non_null(dlsym(compile_and_load(source), "level_scene"));
    assert_int_equal(run_slat("export", grid_of(2, 2, '.'), "--tiny", "-o", source).status, 0);
    assert_non_null(dlsym(compile_and_load(source), "level"));
}

TEST(bad_usage_exits_with_2)
{
    const char *source = scratch_path("unused.c"), *picture = scratch_path("unused.png");
    assert_int_equal(run_slat("export", DEMO).status, 2);
    assert_int_equal(run_slat("export", DEMO, "-o", picture).status, 2);
    assert_int_equal(run_slat("export", DEMO, "--name", "a;b", "-o", source).status, 2);
    assert_int_equal(run_slat("export", DEMO, "--name", "int", "-o", source).status, 2);
    assert_int_equal(run_slat("render", DEMO, "--mono", "-o", picture).status, 2);
    assert_int_equal(run_slat("render", DEMO, "--dither", "-o", picture).status, 2);
    assert_int_equal(run_slat("render", DEMO, "--tiny", "--depth", source, "-o", picture).status,
                     2);
    assert_null(file_bytes(source, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_desktop_shows_what_the_exported_level_draws),
        cmocka_unit_test(colours_become_greys_by_brightness),
        cmocka_unit_test(dull_art_gains_contrast_and_art_in_four_greys_is_kept),
        cmocka_unit_test(a_level_past_a_limit_is_refused_by_name),
        cmocka_unit_test(walls_may_have_127_textures),
        cmocka_unit_test(it_says_what_the_tiny_engine_leaves_out),
        cmocka_unit_test(an_export_for_the_full_engine_draws_as_its_level_does),
        cmocka_unit_test(a_level_with_nothing_in_it_exports_as_valid_c),
        cmocka_unit_test(bad_usage_exits_with_2)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
