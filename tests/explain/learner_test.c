/* What a learner does with the view: moves, builds, resizes, and reads it on a phone. */
#include "lesson.h"
#include "support/run.h"

#include <stdlib.h>
#include <string.h>

static point on_plan(const lesson *open, double x, double y)
{
    const plan_view plan = framing_of(open->view);
    const point at = plan_point(&plan, (slat_vec){SLAT_FIXED(x), SLAT_FIXED(y)});
    return (point){at.x >> 8, at.y >> 8};
}

static void drag(const lesson *open, point from, point to)
{
    explain_point(open->view, from.x, from.y, true);
    explain_point(open->view, to.x, to.y, false);
}

TEST(the_camera_is_dragged_and_turned_but_not_into_a_wall)
{
    lesson open = lesson_in(ROOM, 2.5, 3.5, 0);
    const slat_camera *camera = &open.view->scene.camera;
    drag(&open, on_plan(&open, 2.5, 3.5), on_plan(&open, 3.5, 2.5));
    assert_true(abs(camera->at.x - SLAT_FIXED(3.5)) < SLAT_ONE / 10);
    assert_true(abs(camera->at.y - SLAT_FIXED(2.5)) < SLAT_ONE / 10);
    const slat_vec moved = camera->at;
    drag(&open, on_plan(&open, 3.5, 2.5), on_plan(&open, 6.5, 2.5));
    assert_memory_equal(&camera->at, &moved, sizeof moved);
    drag(&open, on_plan(&open, 4.5, 2.5), on_plan(&open, 3.5, 5.5));
    assert_in_range(camera->angle, SLAT_DEGREES(87), SLAT_DEGREES(93));
    lesson_close(&open);
}

TEST(a_click_makes_a_wall_then_a_door_then_floor_in_a_copy_of_the_map)
{
    static const char *const SAYS[] = {"stops at the wall in cell (4, 3)", "in cell (6, 3)",
                                       "in cell (6, 3)"};
    lesson open = lesson_in(ROOM, 1.5, 3.1, 0);
    explain_pick(open.view, 8);
    explain_do(open.view, EXPLAIN_BUILD);
    for (int i = 0; i < 3; i++) {
        const point cell = on_plan(&open, 4.5, 3.5);
        drag(&open, cell, cell);
        assert_int_equal(slat_world_tile(open.view->scene.world, (slat_cell){4, 3})->kind,
                         ((slat_tile_kind[]){SLAT_TILE_WALL, SLAT_TILE_DOOR, SLAT_TILE_FLOOR})[i]);
        explain_pick(open.view, 8);
        assert_mentions(lesson_says(&open), SAYS[i]);
        assert_int_equal(slat_world_tile(&open.loaded->level->world, (slat_cell){4, 3})->kind,
                         SLAT_TILE_FLOOR);
    }
    assert_int_equal(open.view->built.edit_count, 0);
    lesson_close(&open);
}

TEST(a_state_is_the_same_step_on_any_screen_and_any_state_is_safe)
{
    for (uint64_t seed = 1; seed <= 40; seed++) {
        random_scene *made = random_scene_new(seed, EVERYTHING | EFFECTS);
        explain_desc desc = {320, 180, 48, .picture_height = 27};
        lesson one = lesson_of(&made->scene, desc);
        desc = (explain_desc){200, 340, 48, 27, .finger = 22};
        lesson other = lesson_of(&made->scene, desc);
        for (int i = 0; i < 6; i++) {
            explain_do(one.view, (explain_command)rng_between(&made->random, 0, EXPLAIN_NEXT_PANE));
            explain_point(one.view, rng_between(&made->random, 0, 320),
                          rng_between(&made->random, 0, 110), true);
        }
        explain_state saved;
        explain_save(one.view, &saved);
        explain_restore(other.view, &saved);
        assert_string_equal(explain_text(other.view), explain_text(one.view));
        for (size_t i = 0; i < sizeof saved / sizeof(int32_t); i++)
            if (one_in(&made->random, 3))
                ((uint32_t *)&saved)[i] =
                    rng_next(&made->random) >> rng_between(&made->random, 0, 31);
        explain_restore(other.view, &saved);
        lesson_draw(&other);
        lesson_close(&one);
        lesson_close(&other);
        random_scene_free(made);
    }
}

static bool fits(const char *text, int32_t size, rect area)
{
    return text_draw_wrapped(NULL, area, &(text_style){.size = size}, text) <= area.height;
}

TEST(on_a_phone_each_button_takes_a_finger_and_each_sentence_fits)
{
    static const int32_t PHONES[][2] = {{360, 560}, {390, 664}, {430, 932},
                                        {667, 320}, {844, 340}, {932, 430}};
    random_scene *made = random_scene_new(3, EVERYTHING);
    for (size_t i = 0; i < COUNT_OF(PHONES); i++) {
        lesson open = lesson_of(&made->scene,
                                (explain_desc){PHONES[i][0], PHONES[i][1], 160, 90, .finger = 44});
        const page_layout *page = &open.view->layout;
        for (int shown = 0; shown < TOPICS + MISTAKE_MARCHING; shown++) {
            explain_do(open.view,
                       (explain_command)(shown < TOPICS ? EXPLAIN_WALLS + shown
                                                        : EXPLAIN_FISHEYE + shown - TOPICS));
            assert_true(explain_least_text(open.view) >= 15);
            assert_true((shown < TOPICS ? page->plan.height / 2 : page->wrong.height) >= 50);
            for (int command = 0; command < BUTTON_COUNT; command++) {
                const rect button = page->buttons[command];
                assert_true(!button.width || min32(button.width, button.height) >= 44);
            }
            for (int32_t step = 0; step <= open.view->last_step; step++) {
                card said;
                explain_go(open.view, (explain_place){true, 60, step});
                describe_step(open.view, &said);
                if (!fits(said.sentence.chars, page->unit, page->sentence))
                    fail_msg("%s", said.sentence.chars);
            }
        }
        explain_do(open.view, EXPLAIN_WALLS);
        explain_do(open.view, EXPLAIN_NEXT_PANE);
        assert_true(page->panel.height >= (MOST_FIGURES + 1) * page->small);
        lesson_close(&open);
    }
    random_scene_free(made);
}

static int32_t count_of(const lesson *open, rect area, slat_colour colour)
{
    int32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            count += open->page.pixels[y * open->page.stride + x] == colour;
    return count;
}

TEST(nothing_of_a_ray_is_drawn_past_its_hit)
{
    lesson open = lesson_in("########\n#..#...#\n#..#...#\n########\n", 1.5, 1.4, 12);
    for (int i = 0; i < 3; i++) explain_do(open.view, EXPLAIN_ZOOM_OUT);
    for (int32_t step = 0; step <= 2; step++) {
        explain_go(open.view, (explain_place){true, 8, step});
        lesson_draw(&open);
        const plan_view plan = framing_of(open.view);
        for (int32_t y = 1; y <= 2; y++) {
            const rect beyond = rect_inset(plan_cell(&plan, (slat_cell){4, y}), 2);
            assert_true(beyond.width > 4 && rect_overlap(beyond, plan.area).width == beyond.width);
            assert_int_equal(
                count_of(&open, beyond, open.page.pixels[beyond.y * open.page.stride + beyond.x]),
                beyond.width * beyond.height);
        }
    }
    lesson_close(&open);
}

TEST(the_picture_says_that_it_can_be_clicked_until_it_has_been)
{
    lesson open = lesson_in(ROOM, 2.5, 3.5, 0);
    const rect picture = open.view->layout.picture;
    explain_go(open.view, (explain_place){.column = 15});
    const uint64_t with_hint = lesson_draw(&open);
    explain_point(open.view, picture.x + picture.width - 1, picture.y, true);
    assert_int_equal(explain_where(open.view).column, 15);
    assert_true(lesson_draw(&open) != with_hint);
    lesson_close(&open);
}

/* Of a hundred pixels, how many differ plainly between the two pictures. */
static int32_t share_wrong(const explainer *view)
{
    const int32_t count = view->layout.picture.width * view->layout.picture.height;
    int32_t wrong = 0;
    for (int32_t i = 0; i < count; i++)
        wrong += abs((int)(view->right[i] >> 8 & 255) - (int)(view->wrong[i] >> 8 & 255)) > 12;
    return 100 * wrong / count;
}

TEST(from_the_built_in_start_each_mistake_can_be_shown_plainly)
{
    const slat_loaded *loaded = slat_load(NULL, NULL);
    const slat_level *level = loaded->level;
    const slat_scene scene = {.world = &level->world,
                              .camera = {.at = level->start, .angle = level->angle}};
    for (int which = EXPLAIN_FISHEYE; which <= EXPLAIN_MARCHING; which++) {
        lesson open = lesson_of(&scene, (explain_desc){.width = 640, .height = 360});
        explain_do(open.view, (explain_command)which);
        explain_pick(open.view, 0);
        lesson_draw(&open);
        assert_true(count_of(&open, open.view->layout.wrong, INK_CAMERA) > 0);
        explain_do(open.view, EXPLAIN_SHOW_ME);
        assert_in_range(share_wrong(open.view), 20, 100);
        explain_do(open.view, (explain_command)which);
        assert_int_equal(open.view->scene.camera.fov, 0);
        lesson_close(&open);
    }
    slat_unload(loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_is_dragged_and_turned_but_not_into_a_wall),
        cmocka_unit_test(a_click_makes_a_wall_then_a_door_then_floor_in_a_copy_of_the_map),
        cmocka_unit_test(a_state_is_the_same_step_on_any_screen_and_any_state_is_safe),
        cmocka_unit_test(on_a_phone_each_button_takes_a_finger_and_each_sentence_fits),
        cmocka_unit_test(nothing_of_a_ray_is_drawn_past_its_hit),
        cmocka_unit_test(the_picture_says_that_it_can_be_clicked_until_it_has_been),
        cmocka_unit_test(from_the_built_in_start_each_mistake_can_be_shown_plainly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
