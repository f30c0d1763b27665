/* How mipmaps are made, and that they do away with shimmer and bring no seam, fringe or thinning.
 */
#include "engine/shot.h"
#include "engine/sketch.h"

#include <stdlib.h>

enum { SIDE = 64, WIDTH = 128, HEIGHT = 400 };

typedef struct {
    slat_texture texture;
    slat_colour texels[SIDE * SIDE];
    unsigned char mipmaps[2 * SIDE * SIDE];
} art;

static const slat_texture *with_mipmaps(art *made, uint16_t width, uint16_t height,
                                        bool translucent)
{
    made->texture = (slat_texture){.texels = made->texels, .width = width, .height = height};
    assert_int_equal(
        slat_mipmaps_make(&made->texture, translucent, made->mipmaps + 1, sizeof made->mipmaps - 1),
        SLAT_OK);
    return &made->texture;
}

TEST(holes_count_for_alpha_and_not_for_colour)
{
    static art made = {.texels = {0xFFFF0000, 0x00000000, 0xC00000FF, 0x4000FF00}};
    assert_int_equal(with_mipmaps(&made, 2, 2, false)->smaller->texels[0], 0x80800080);
    assert_int_equal(with_mipmaps(&made, 2, 2, true)->smaller->texels[0], 0x807F2060);
    assert_null(made.texture.smaller->smaller);
    assert_int_equal(slat_mipmaps_make(&made.texture, false, made.mipmaps,
                                       slat_mipmaps_bytes(&made.texture) - 1),
                     SLAT_BAD_MEMORY);
    assert_int_equal(slat_mipmaps_bytes(made.texture.smaller), 0);
}

TEST(an_odd_side_loses_no_texel)
{
    static art made = {.texels = {0xFF000000, 0xFF000000, 0xFF00005A}};
    const slat_texture *half = with_mipmaps(&made, 1, 3, false)->smaller;
    assert_int_equal(half->height, 2);
    assert_int_equal(half->texels[1], 0xFF00003C);
    assert_int_equal(half->smaller->texels[0], 0xFF00001E);
}

static int contrast_of_row(const shot *taken, int row)
{
    int least = 255, most = 0;
    for (int x = 0; x < taken->width; x++) {
        const int value = (uint8_t)taken->pixels[row * taken->width + x];
        least = value < least ? value : least;
        most = value > most ? value : most;
    }
    return most - least;
}

TEST(a_chequered_floor_fades_to_grey_with_no_seam)
{
    static art made;
    for (int i = 0; i < SIDE * SIDE; i++)
        made.texels[i] = (i + i / SIDE) % 2 ? 0xFFFFFFFF : 0xFF000000;
    sketch *map = sketch_box(400, 400);
    map->world.floor = with_mipmaps(&made, SIDE, SIDE, false);
    const slat_scene scene = {.world = &map->world,
                              .camera = {.at = point(9, 9), .angle = SLAT_DEGREES(30)}};
    const shot plain = shot_colours(&scene, WIDTH, HEIGHT);
    map->world.mipmaps = true;
    const shot smooth = shot_colours(&scene, WIDTH, HEIGHT);
    assert_int_equal(contrast_of_row(&plain, 220), 255);
    assert_int_equal(contrast_of_row(&smooth, 220), 0);
    assert_int_equal(contrast_of_row(&smooth, HEIGHT - 1), 255);
    for (int row = 221; row < HEIGHT; row++)
        assert_in_range(contrast_of_row(&smooth, row) - contrast_of_row(&smooth, row - 1), 0, 32);
    shot_free(plain);
    shot_free(smooth);
}

/* Thin yellow bars among black holes, before yellow and before black. */
TEST(far_bars_keep_their_colour_and_their_share)
{
    static art made;
    for (int i = 0; i < SIDE * SIDE; i++) made.texels[i] = i / SIDE % 8 ? 0 : 0xFFFFFF00;
    const slat_texture *bars = with_mipmaps(&made, SIDE, SIDE, false);
    sketch *map = sketch_of(".........................................");
    map->world.mipmaps = true;
    map->tiles['|'] = (slat_tile){.kind = SLAT_TILE_THIN, .wall = bars, .see_through = true};
    for (int turn = 0; turn < 16; turn++) {
        const int32_t cell = 6 + turn / 4 * 7;
        const bool as_sprite = turn & 1, on_yellow = turn & 2;
        const slat_sprite sprite = {.at = point(cell + 0.5, 0.5), .texture = bars};
        const slat_scene scene = {
            &map->world, {.at = point(0.5, 0.5)}, &sprite, .sprite_count = as_sprite};
        map->cells[cell] = as_sprite ? '.' : '|';
        map->world.sky = map->world.floor = map->world.ceiling =
            on_yellow ? SLAT_FLAT(0xFFFF00) : SLAT_FLAT(0);
        const shot taken = shot_colours(&scene, WIDTH, HEIGHT);
        double sum = 0;
        for (int x = 0; x < WIDTH; x++) sum += taken.pixels[HEIGHT / 2 * WIDTH + x] >> 16 & 255;
        const double across =
            (double)slat_camera_focal(&scene.camera, WIDTH, HEIGHT) / SLAT_ONE / cell;
        if (on_yellow)
            assert_true(sum >= 254 * WIDTH);
        else
            assert_in_range(800 * sum / 255 / across, 80, 120);
        map->cells[cell] = '.';
        shot_free(taken);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(holes_count_for_alpha_and_not_for_colour),
        cmocka_unit_test(an_odd_side_loses_no_texel),
        cmocka_unit_test(a_chequered_floor_fades_to_grey_with_no_seam),
        cmocka_unit_test(far_bars_keep_their_colour_and_their_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
