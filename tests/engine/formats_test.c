/* Paletted art and RGB565 bands, against full colour on the same seeded scenes. */
#include "random_scene.h"
#include "seeds.h"
#include "shot.h"
#include "support/test.h"

#include <string.h>

enum { MOST_LEVELS = 10, GUARD = 0xCDCD };

typedef struct {
    slat_texture *texture;
    guarded indices;
    slat_colour palette[256];
} indexed;

static size_t texels_in(const slat_texture *art)
{
    return (size_t)art->width * art->height * (art->frames ? art->frames : 1U) *
           (art->views ? art->views : 1U);
}

/* Paints it again in 256 colours, with runs of each. */
static void repaint(indexed *made, slat_texture *texture, rng *random)
{
    made->texture = texture;
    made->indices = guarded_new(texels_in(texture), one_in(random, 2));
    for (size_t i = 0; i < COUNT_OF(made->palette); i++) made->palette[i] = rng_next(random);
    uint8_t *indices = made->indices.data, index = 0;
    for (size_t i = 0; i < texels_in(texture); i++) {
        if (one_in(random, 2)) index = (uint8_t)rng_next(random);
        indices[i] = index;
        ((slat_colour *)texture->texels)[i] = made->palette[index];
    }
}

static void take_palette(const indexed *made)
{
    made->texture->texels = NULL;
    made->texture->indices = made->indices.data;
    made->texture->palette = made->palette;
}

/* Repaints every texture and mipmap of a scene, and returns how many they are. */
static size_t repaint_scene(random_scene *made, indexed *all)
{
    size_t count = 0;
    for (int i = 0; i < SCENE_TEXTURES; i++)
        for (const slat_texture *level = &made->textures[i]; level; level = level->smaller)
            repaint(&all[count++], (slat_texture *)level, &made->random);
    return count;
}

static unsigned features_of(unsigned seed)
{
    rng random = {seed};
    return seed % 2 ? EVERYTHING : EVERYTHING | rng_next(&random);
}

TEST(paletted_art_draws_the_same_pixels_depths_and_ids)
{
    static indexed all[SCENE_TEXTURES * MOST_LEVELS];
    for (unsigned seed = first_seed(); seed < end_seed(80); seed++) {
        random_scene *made = random_scene_new(seed, features_of(seed));
        const size_t count = repaint_scene(made, all);
        const slat_renderer_desc desc = {.width = rng_between(&made->random, 1, 120),
                                         .height = rng_between(&made->random, 1, 160),
                                         .max_sprites = SCENE_SPRITES,
                                         .cpu = seed % 3 ? SLAT_CPU_BEST : SLAT_CPU_SCALAR};
        const shot full = shot_take_with(&made->scene, &desc);
        for (size_t i = 0; i < count; i++)
            if (!one_in(&made->random, 4)) take_palette(&all[i]);
        const shot paletted = shot_take_with(&made->scene, &desc);
        const size_t bytes = (size_t)desc.width * (size_t)desc.height * sizeof(slat_colour);
        if (memcmp(full.pixels, paletted.pixels, bytes) != 0 ||
            memcmp(full.depths, paletted.depths, bytes) != 0 ||
            memcmp(full.ids, paletted.ids, bytes) != 0)
            fail_msg("seed %u", seed);
        shot_free(full);
        shot_free(paletted);
        for (size_t i = 0; i < count; i++) guarded_free(all[i].indices);
        random_scene_free(made);
    }
}

TEST(paletted_art_gets_the_same_mipmaps)
{
    rng random = {1};
    static slat_colour texels[2 * 12 * 10];
    static unsigned char memory[2][2048];
    slat_texture full = {.texels = texels, .width = 12, .height = 10, .frames = 2}, paletted = full;
    indexed made;
    repaint(&made, &paletted, &random);
    take_palette(&made);
    assert_int_equal(slat_mipmaps_make(&full, false, memory[0], sizeof memory[0]), SLAT_OK);
    assert_int_equal(slat_mipmaps_make(&paletted, false, memory[1], sizeof memory[1]), SLAT_OK);
    assert_non_null(full.smaller);
    for (const slat_texture *one = full.smaller, *other = paletted.smaller; one;
         one = one->smaller, other = other->smaller)
        assert_memory_equal(one->texels, other->texels, texels_in(one) * sizeof(slat_colour));
    guarded_free(made.indices);
}

static slat_renderer *cast(const slat_scene *scene, const slat_renderer_desc *desc)
{
    static unsigned char memory[SLAT_RENDERER_BYTES(128, 160, SCENE_SPRITES)];
    static unsigned char light_memory[SLAT_LIGHT_BYTES(SCENE_LIGHTS + 1)];
    slat_renderer *renderer = NULL;
    assert_int_equal(slat_renderer_init(&renderer, memory, sizeof memory, desc), SLAT_OK);
    slat_renderer_set_light_memory(renderer, light_memory, sizeof light_memory);
    assert_int_equal(slat_render_cast(renderer, scene), SLAT_OK);
    return renderer;
}

/* The most by which a channel differs from the top bits of the colour's. */
static int steps_apart(const uint16_t *pixel, bool big_endian, slat_colour colour)
{
    const uint8_t *bytes = (const uint8_t *)pixel;
    const int value = bytes[!big_endian] << 8 | bytes[big_endian];
    const int red = abs((value >> 11) - (int)(colour >> 19 & 31));
    const int green = abs((value >> 5 & 63) - (int)(colour >> 10 & 63));
    const int blue = abs((value & 31) - (int)(colour >> 3 & 31));
    return red > green && red > blue ? red : green > blue ? green : blue;
}

/* Each band is drawn between guards, at a stride of its own. */
static int worst_of_bands(const slat_renderer *renderer, const shot *full, rng *random)
{
    int worst = 0;
    for (int32_t first = 0, rows; first < full->height; first += rows) {
        rows = rng_between(random, 1, full->height - first);
        const int32_t pitch = full->width + rng_between(random, 0, 3);
        const size_t bytes = (size_t)(pitch * rows) * sizeof(uint16_t);
        const guarded memory = guarded_new(bytes, one_in(random, 2));
        const bool upwards = one_in(random, 4);
        const slat_rgb565_frame frame = {(uint16_t *)memset(memory.data, GUARD & 255, bytes) +
                                             (upwards ? pitch * (rows - 1) : 0),
                                         upwards ? -pitch : pitch, one_in(random, 2)};
        assert_int_equal(slat_render_band_rgb565(renderer, &frame, first, rows), SLAT_OK);
        for (int32_t y = 0; y < rows; y++) {
            const uint16_t *row = frame.pixels + y * frame.stride;
            for (int32_t x = 0; x < full->width; x++) {
                const int apart = steps_apart(&row[x], frame.big_endian,
                                              full->pixels[(first + y) * full->width + x]);
                if (apart > worst) worst = apart;
            }
            for (int32_t x = full->width; x < pitch; x++) assert_int_equal(row[x], GUARD);
        }
        guarded_free(memory);
    }
    return worst;
}

TEST(an_rgb565_band_is_the_top_bits_of_the_full_one)
{
    static indexed all[SCENE_TEXTURES * MOST_LEVELS];
    for (unsigned seed = first_seed(); seed < end_seed(120); seed++) {
        random_scene *made = random_scene_new(seed, features_of(seed));
        const size_t count = repaint_scene(made, all);
        for (size_t i = 0; i < count; i++)
            if (one_in(&made->random, 2)) take_palette(&all[i]);
        const slat_renderer_desc desc = {.width = rng_between(&made->random, 1, 120),
                                         .height = rng_between(&made->random, 1, 160),
                                         .max_sprites = SCENE_SPRITES,
                                         .cpu = seed % 3 ? SLAT_CPU_BEST : SLAT_CPU_SCALAR};
        const shot full = shot_take_with(&made->scene, &desc);
        /* Each layer that blends may lose up to half a step. */
        const int allowed = made->features & (WITH_GLASS | WITH_MIPMAPS) ? 3 : 0;
        const int worst = worst_of_bands(cast(&made->scene, &desc), &full, &made->random);
        if (worst > allowed) fail_msg("seed %u: a channel is %d steps out", seed, worst);
        shot_free(full);
        for (size_t i = 0; i < count; i++) guarded_free(all[i].indices);
        random_scene_free(made);
    }
}

TEST(an_overlay_shows_the_texel_under_each_centre)
{
    enum { WIDTH = 40, HEIGHT = 30, ART_WIDTH = 6, ART_HEIGHT = 5 };
    random_scene *made = random_scene_new(1, CLASSIC);
    rng *random = &made->random;
    const slat_renderer *renderer =
        cast(&made->scene, &(slat_renderer_desc){.width = WIDTH, .height = HEIGHT});
    static slat_colour texels[2][ART_WIDTH][ART_HEIGHT];
    slat_texture art = {
        .texels = texels[0][0], .width = ART_WIDTH, .height = ART_HEIGHT, .frames = 2};
    indexed paint;
    repaint(&paint, &art, random);
    for (int round = 0; round < 400; round++) {
        if (round == 200) take_palette(&paint);
        slat_overlay over = {.texture = &art, .frame = (uint16_t)(round % 2)};
        over.x = (int16_t)rng_between(random, -20, WIDTH);
        over.y = (int16_t)rng_between(random, -20, HEIGHT);
        over.width = (int16_t)rng_between(random, 0, 60);
        over.height = (int16_t)rng_between(random, 0, 60);
        over.dim = round % 3 ? 0 : 128;
        const int32_t first = rng_between(random, 0, HEIGHT - 1), rows = HEIGHT - first;
        uint16_t pixels[HEIGHT][WIDTH];
        const slat_rgb565_frame frame = {memset(pixels, GUARD & 255, sizeof pixels), 0, true};
        assert_int_equal(slat_render_overlay_rgb565(renderer, &frame, first, rows, &over), SLAT_OK);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const int x = i % WIDTH - over.x, y = first + i / WIDTH - over.y;
            const bool within =
                i / WIDTH < rows && x >= 0 && x < over.width && y >= 0 && y < over.height;
            const slat_colour texel =
                within ? texels[over.frame][(2 * x + 1) * ART_WIDTH / (2 * over.width)]
                               [(2 * y + 1) * ART_HEIGHT / (2 * over.height)]
                       : 0;
            const uint16_t *pixel = &pixels[i / WIDTH][i % WIDTH];
            if (texel >> 31)
                assert_int_equal(steps_apart(pixel, true, over.dim ? texel >> 1 & 0x7F7F7F : texel),
                                 0);
            else
                assert_int_equal(*pixel, GUARD);
        }
    }
    guarded_free(paint.indices);
    random_scene_free(made);
}

TEST(a_bad_rgb565_band_is_refused)
{
    random_scene *made = random_scene_new(1, CLASSIC);
    const slat_renderer *renderer =
        cast(&made->scene, &(slat_renderer_desc){.width = 8, .height = 8});
    uint16_t pixels[64];
    slat_rgb565_frame frame = {.pixels = pixels};
    assert_int_equal(slat_render_band_rgb565(renderer, NULL, 0, 1), SLAT_NULL_ARGUMENT);
    assert_int_equal(slat_render_band_rgb565(renderer, &frame, 4, 5), SLAT_BAD_BAND);
    assert_int_equal(slat_render_overlay_rgb565(renderer, &frame, 0, 1, NULL), SLAT_NULL_ARGUMENT);
    frame.stride = 7;
    assert_int_equal(slat_render_band_rgb565(renderer, &frame, 0, 1), SLAT_BAD_STRIDE);
    random_scene_free(made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paletted_art_draws_the_same_pixels_depths_and_ids),
        cmocka_unit_test(paletted_art_gets_the_same_mipmaps),
        cmocka_unit_test(an_rgb565_band_is_the_top_bits_of_the_full_one),
        cmocka_unit_test(an_overlay_shows_the_texel_under_each_centre),
        cmocka_unit_test(a_bad_rgb565_band_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
