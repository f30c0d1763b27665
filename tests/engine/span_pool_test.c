/* Views that need more spans than a renderer has of its own. */
#include "guarded.h"
#include "random_scene.h"
#include "seeds.h"
#include "shot.h"
#include "sketch.h"

/* Each block is of just the size asked for, before a guard page. */
typedef struct {
    slat_span_pool pool;
    guarded block;
    size_t limit;
    int calls;
} heap;

static void *grow(void *user, void *memory, size_t bytes)
{
    heap *from = user;
    from->calls++;
    assert_ptr_equal(memory, from->block.data);
    if (bytes > from->limit) return NULL;
    if (memory) guarded_free(from->block);
    from->block = guarded_new(bytes, true);
    return from->block.data;
}

static shot draw(const slat_scene *scene, slat_renderer_desc desc, heap *from)
{
    from->pool.grow = grow;
    from->pool.user = from;
    desc.max_sprites = scene->sprite_count;
    return shot_take_growing(scene, &desc, &from->pool);
}

static void assert_same_and_free(shot one, shot other)
{
    const size_t bytes = (size_t)one.width * (size_t)one.height * sizeof(slat_colour);
    assert_memory_equal(one.pixels, other.pixels, bytes);
    assert_memory_equal(one.ids, other.ids, bytes);
    assert_memory_equal(&one.stats, &other.stats, sizeof one.stats);
    shot_free(one);
    shot_free(other);
}

/* A chequered floor under the sky, within tall walls. */
static sketch *chequer(int32_t side)
{
    static const slat_colour BLUE = 0xFF0000FFU;
    static const slat_texture OTHER_FLOOR = {.texels = &BLUE, .width = 1, .height = 1};
    sketch *map = sketch_box(side, side);
    map->tiles['a'] = (slat_tile){.sky = true};
    map->tiles['b'] = (slat_tile){.sky = true, .floor = &OTHER_FLOOR};
    map->tiles['#'].ceiling_rise = 250 * SLAT_ONE;
    for (int32_t y = 1; y < side - 1; y++)
        for (int32_t x = 1; x < side - 1; x++) map->cells[y * side + x] = (x + y) % 2 ? 'a' : 'b';
    return map;
}

static slat_scene diagonal_view(const sketch *map)
{
    return (slat_scene){.world = &map->world,
                        .camera = {.at = point(1.5, 1.5), .angle = SLAT_DEGREES(45)}};
}

TEST(a_grown_pool_draws_what_enough_spans_would)
{
    int grown = 0;
    for (unsigned seed = first_seed(); seed < end_seed(200); seed++) {
        random_scene *made = random_scene_new(seed, EVERYTHING);
        const slat_renderer_desc desc = {1 + (int32_t)seed % 70, 40, .max_spans = 2 + seed % 3};
        heap from = {.limit = SIZE_MAX};
        assert_same_and_free(draw(&made->scene, desc, &from),
                             shot_take(&made->scene, desc.width, desc.height));
        grown += from.calls > 0;
        if (from.calls) guarded_free(from.block);
        random_scene_free(made);
    }
    assert_true(grown > 20);
}

TEST(a_view_that_fits_asks_for_nothing)
{
    heap from = {.limit = SIZE_MAX};
    const slat_scene scene = diagonal_view(chequer(10));
    assert_same_and_free(draw(&scene, (slat_renderer_desc){.width = 32, .height = 32}, &from),
                         shot_take(&scene, 32, 32));
    assert_int_equal(from.calls, 0);
}

TEST(the_far_corner_of_the_largest_map_shows_in_the_first_frame)
{
    sketch *map = chequer(SLAT_MAX_MAP_SIDE);
    const slat_scene scene = diagonal_view(map);
    const slat_renderer_desc desc = {.width = 17, .height = 64};
    heap from = {.limit = SIZE_MAX};
    /* With steps, the middle ray also grazes two risers at every corner: the most spans of all. */
    for (slat_fixed step = 0; step < 2; step++) {
        map->tiles['a'].floor_height = step;
        const shot first = draw(&scene, desc, &from);
        assert_int_equal(first.stats.columns_cut, 0);
        for (int32_t x = 0; x < desc.width; x++)
            assert_int_equal(first.pixels[31 * desc.width + x], SKETCH_WALL);
        assert_in_range(from.pool.bytes, 1, (size_t)desc.width * 2 * 8192 * 16 * 2);
        from.calls = 0;
        assert_same_and_free(first, draw(&scene, desc, &from));
        assert_int_equal(from.calls, 0);
    }
    guarded_free(from.block);
}

TEST(a_refusal_leaves_cut_columns_and_counts_them)
{
    const slat_scene scene = diagonal_view(chequer(200));
    const slat_renderer_desc desc = {.width = 32, .height = 64};
    heap none = {0}, some = {.limit = (size_t)32 * 100 * 16};
    const shot without = shot_take_with(&scene, &desc), with_some = draw(&scene, desc, &some);
    assert_int_equal(without.stats.columns_cut, 32);
    assert_in_range(with_some.stats.columns_cut, 1, 31);
    assert_same_and_free(draw(&scene, desc, &none), without);
    shot_free(with_some);
    guarded_free(some.block);
}

TEST(hundreds_of_grates_and_steps_are_drawn_in_order)
{
    static const slat_colour BARS[] = {0xFFFF0000U, 0, 0, 0, 0, 0, 0, 0};
    static const slat_texture GRATE = {.texels = BARS, .width = 8, .height = 1};
    sketch *map = sketch_box(400, 40);
    map->tiles['|'].wall = &GRATE;
    map->tiles['|'].see_through = true;
    map->tiles['_'].floor_height = SLAT_FIXED(0.3);
    for (int32_t y = 1; y < 39; y++)
        for (int32_t x = 3; x < 399; x++) map->cells[y * 400 + x] = x % 7 == 6 ? '_' : '|';
    const slat_sprite post = {.at = point(9.2, 20.9), .texture = SLAT_FLAT(0x00FFFF)};
    const slat_scene scene = {
        &map->world,
        {.at = point(1.3, 20.4), .angle = SLAT_DEGREES(1), .fov = SLAT_DEGREES(12)},
        &post,
        .sprite_count = 1};
    heap from = {.limit = SIZE_MAX};
    const shot taken = draw(&scene, (slat_renderer_desc){.width = 48, .height = 48}, &from);
    assert_int_equal(taken.stats.columns_cut, 0);
    assert_int_equal(shot_judge(&taken, &scene).wrong, 0);
    shot_free(taken);
    guarded_free(from.block);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grown_pool_draws_what_enough_spans_would),
        cmocka_unit_test(a_view_that_fits_asks_for_nothing),
        cmocka_unit_test(the_far_corner_of_the_largest_map_shows_in_the_first_frame),
        cmocka_unit_test(a_refusal_leaves_cut_columns_and_counts_them),
        cmocka_unit_test(hundreds_of_grates_and_steps_are_drawn_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
