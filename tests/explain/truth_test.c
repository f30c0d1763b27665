/* What the teaching view shows is what the engine does. */
#include "lesson.h"
#include "support/run.h"

#include <stdlib.h>
#include <string.h>

static void mark_visits(const slat_scene *scene, explain_desc desc, explain_place place,
                        bool visited[SCENE_SIDE][SCENE_SIDE])
{
    slat_ray ray;
    slat_walk walk;
    slat_camera_ray(&scene->camera, desc.width, desc.height, place.column, &ray);
    slat_walk_start(&walk, scene->world, &ray, NULL);
    for (int32_t step = 0; step <= place.step; step++, slat_walk_step(&walk))
        if (slat_world_tile(scene->world, walk.cell)) visited[walk.cell.y][walk.cell.x] = true;
}

/* Judged on pixels alone: the bare plan, tinted with the ray's colour. */
static bool is_lit(const canvas *page, const canvas *bare, rect area)
{
    int32_t tinted = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const slat_colour under = bare->pixels[y * bare->stride + x];
            const slat_colour shown = page->pixels[y * page->stride + x];
            tinted +=
                shown == colour_mix(under, INK_RAY, 44) || shown == colour_mix(under, INK_RAY, 84);
        }
    }
    return tinted > area.width * area.height / 50;
}

static int count_lit_cells(const lesson *open, const slat_scene *scene, explain_desc desc)
{
    bool visited[SCENE_SIDE][SCENE_SIDE] = {0};
    mark_visits(scene, desc, explain_where(open->view), visited);
    lesson_draw(open);
    const canvas bare = canvas_of(malloc(open->page_bytes), desc.width, desc.height, desc.width);
    const plan_view plan = framing_of(open->view);
    plan_draw(&bare, &plan, scene->world, NULL);

    int lit = 0;
    for (int32_t y = 0; y < scene->world->height; y++) {
        for (int32_t x = 0; x < scene->world->width; x++) {
            const rect area = plan_cell(&plan, (slat_cell){x, y});
            const rect shown =
                rect_overlap(area, rect_inset(plan.area, open->view->layout.unit * 2));
            if (shown.width != area.width || shown.height != area.height) continue;
            assert_int_equal(is_lit(&open->page, &bare, area), visited[y][x]);
            lit += visited[y][x];
        }
    }
    free(bare.pixels);
    return lit;
}

TEST(the_cells_lit_are_the_cells_that_the_caster_visits)
{
    const explain_desc desc = {.width = 800, .height = 450};
    int lit = 0;
    for (uint64_t seed = 1; seed <= 16; seed++) {
        random_scene *made = random_scene_new(seed, EVERYTHING & ~WITH_SPRITES);
        made->scene.camera.fov = SLAT_DEGREES(40);
        lesson open = lesson_of(&made->scene, desc);
        for (int i = 0; i < 6; i++) {
            explain_go(open.view, (explain_place){true, rng_between(&made->random, 0, 799), i * i});
            explain_place place = explain_where(open.view);
            place.step = min32(place.step, open.view->walk_steps);
            explain_go(open.view, place);
            lit += count_lit_cells(&open, &made->scene, desc);
        }
        lesson_close(&open);
        random_scene_free(made);
    }
    assert_true(lit > 150);
}

static slat_colour *render_plainly(const slat_scene *scene, int32_t width, int32_t height)
{
    const slat_renderer_desc desc = {width, height, .max_sprites = SCENE_SPRITES,
                                     .max_spans = SLAT_MAX_SPANS};
    void *memory = malloc(slat_renderer_bytes(&desc));
    slat_colour *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    slat_renderer *renderer = NULL;
    assert_int_equal(slat_renderer_init(&renderer, memory, slat_renderer_bytes(&desc), &desc),
                     SLAT_OK);
    assert_int_equal(slat_render(renderer, scene, &(slat_frame){.pixels = pixels}), SLAT_OK);
    free(memory);
    return pixels;
}

/* How many columns, from the left, are the frame's. */
static int32_t columns_built(const lesson *open, const slat_colour *frame)
{
    open->view->has_picked = true; /* Or a hint would lie over the picture. */
    lesson_draw(open);
    const rect area = open->view->layout.picture;
    for (int32_t x = 0; x < area.width; x++)
        for (int32_t y = 0; y < area.height; y++)
            if (open->page.pixels[(area.y + y) * open->page.stride + area.x + x] !=
                frame[y * area.width + x])
                return x;
    return area.width;
}

TEST(a_sweep_builds_the_normal_frame_byte_for_byte)
{
    enum { WIDTH = 312, HEIGHT = 170 };
    for (uint64_t seed = 1; seed <= 6; seed++) {
        random_scene *made = random_scene_new(seed, EVERYTHING);
        slat_colour *frame = render_plainly(&made->scene, WIDTH, HEIGHT);
        lesson open = lesson_of(&made->scene, (explain_desc){640, 360, .picture_width = WIDTH,
                                                             .picture_height = HEIGHT});
        assert_int_equal(open.view->layout.picture.width, WIDTH);
        assert_int_equal(open.view->layout.picture.height, HEIGHT);
        for (int second = 0; second < 5; second++) {
            assert_int_equal(columns_built(&open, frame), explain_where(open.view).column + 1);
            for (int tick = 0; tick < SLAT_TICKS_PER_SECOND; tick++) explain_tick(open.view);
        }
        assert_int_equal(columns_built(&open, frame), WIDTH);
        lesson_close(&open);
        free(frame);
        random_scene_free(made);
    }
}

TEST(stepping_back_and_forward_gives_the_same_picture)
{
    for (uint64_t seed = 1; seed <= 8; seed++) {
        random_scene *made = random_scene_new(seed, EVERYTHING);
        lesson open = lesson_of(&made->scene, (explain_desc){.width = 480, .height = 270});
        if (seed > 4) explain_do(open.view, (explain_command)(EXPLAIN_FISHEYE + seed % 3));
        explain_go(open.view, (explain_place){seed % 2, 200, 1});
        uint64_t seen[8];
        for (size_t i = 0; i < COUNT_OF(seen); i++) {
            seen[i] = lesson_draw(&open);
            if (i > 0) assert_int_not_equal(seen[i], seen[i - 1]);
            explain_do(open.view, EXPLAIN_BACK);
        }
        for (size_t i = COUNT_OF(seen); i-- > 0;) {
            explain_do(open.view, EXPLAIN_FORWARD);
            assert_int_equal(lesson_draw(&open), seen[i]);
        }
        lesson_close(&open);
        random_scene_free(made);
    }
}

TEST(each_step_has_its_sentence)
{
    lesson open = lesson_in(ROOM, 4, 3.5, 0);
    explain_go(open.view, (explain_place){true, 12, 0});
    assert_string_equal(lesson_says(&open), "The ray starts in cell (4, 3); the next horizontal "
                                            "line is the nearer, so the ray steps south.");
    explain_do(open.view, EXPLAIN_FORWARD);
    assert_string_equal(
        lesson_says(&open),
        "Cell (4, 4) is open; the next vertical line is the nearer, so the ray steps east.");
    explain_pick(open.view, 12);
    assert_string_equal(lesson_says(&open), "The ray stops at the wall in cell (6, 4); at depth "
                                            "2.000, a wall one cell high is 4 pixels tall.");
    lesson_close(&open);

    open = lesson_in("....#\n.....\n", 0.5, 1.5, 0);
    explain_pick(open.view, 8);
    assert_mentions(lesson_says(&open), "outside the map");
    lesson_close(&open);
}

TEST(a_door_tells_its_panel_from_its_gap)
{
    lesson open = lesson_in(DOORWAY, 1.5, 2.5, 0);
    open.loaded->level->world.doors[0].open = SLAT_ONE / 2;
    explain_go(open.view, (explain_place){true, 8, 2});
    assert_mentions(lesson_says(&open), "half step into cell (3, 2) hits the door; at depth 2.000");
    explain_go(open.view, (explain_place){true, 7, 2});
    assert_mentions(lesson_says(&open), "half step finds the gap");
    explain_go(open.view, (explain_place){true, 5, 2});
    assert_mentions(lesson_says(&open), "without meeting its panel");
    lesson_close(&open);
}

TEST(the_sill_under_a_grate_is_not_said_to_have_holes)
{
    lesson open = lesson_in(DOORWAY, 1.5, 2.5, 0);
    slat_world *world = &open.loaded->level->world;
    slat_tile *grate = (slat_tile *)slat_world_tile(world, (slat_cell){3, 2});
    grate->kind = SLAT_TILE_THIN;
    grate->see_through = true;
    explain_pick(open.view, 8);
    assert_mentions(lesson_says(&open), "hits the grate; it has holes");
    grate->floor_height = SLAT_FIXED(0.75);
    assert_mentions(lesson_says(&open), "raised floor in cell (3, 2); the renderer walks on");
    lesson_close(&open);
}

TEST(the_pose_gives_the_field_of_view)
{
    lesson open = lesson_in(ROOM, 2.5, 3.25, 20);
    assert_string_equal(pose_words(open.view).chars,
                        "from (2.500, 3.250), facing 20.0°, fov 90.0°");
    lesson_close(&open);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cells_lit_are_the_cells_that_the_caster_visits),
        cmocka_unit_test(a_sweep_builds_the_normal_frame_byte_for_byte),
        cmocka_unit_test(stepping_back_and_forward_gives_the_same_picture),
        cmocka_unit_test(each_step_has_its_sentence),
        cmocka_unit_test(the_sill_under_a_grate_is_not_said_to_have_holes),
        cmocka_unit_test(a_door_tells_its_panel_from_its_gap),
        cmocka_unit_test(the_pose_gives_the_field_of_view)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
