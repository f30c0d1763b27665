/* The teaching view's keys, pointer and page. */
#include "lesson.h"

#include <string.h>

static int32_t steps_in(lesson *open, int seconds)
{
    explain_go(open->view, (explain_place){true, 8, 0});
    explain_do(open->view, EXPLAIN_PAUSE);
    for (int tick = 0; tick <= seconds * SLAT_TICKS_PER_SECOND; tick++) explain_tick(open->view);
    return explain_where(open->view).step;
}

TEST(a_walk_keeps_its_pace_and_stops_at_its_hit)
{
    lesson open = lesson_in("##########\n#........#\n##########\n", 1.5, 1.5, 0);
    assert_int_equal(steps_in(&open, 2), 2);
    explain_do(open.view, EXPLAIN_FASTER);
    assert_int_equal(steps_in(&open, 2), 4);
    assert_int_equal(steps_in(&open, 20), 8);
    explain_do(open.view, EXPLAIN_SLOWER);
    explain_do(open.view, EXPLAIN_SLOWER);
    assert_int_equal(steps_in(&open, 2), 1);

    explain_do(open.view, EXPLAIN_PAUSE);
    const uint64_t paused = lesson_draw(&open);
    for (int tick = 0; tick < 500; tick++) explain_tick(open.view);
    assert_int_equal(lesson_draw(&open), paused);
    lesson_close(&open);
}

TEST(the_pointer_picks_a_column_on_the_picture_and_on_the_plan)
{
    lesson open = lesson_in(ROOM, 2.5, 3.5, 25);
    const rect picture = open.view->layout.picture;
    for (int32_t column = 0; column < 16; column++) {
        explain_point(open.view, picture.x + (2 * column + 1) * picture.width / 32, picture.y,
                      column == 0);
        assert_int_equal(explain_where(open.view).column, column);
    }
    explain_point(open.view, -500, 0, false);
    assert_int_equal(explain_where(open.view).column, 0);

    explain_do(open.view, EXPLAIN_SWITCH);
    const plan_view plan = framing_of(open.view);
    for (int32_t column = 0; column < 16; column++) {
        const slat_ray ray = column_ray(open.view, column);
        const point on_ray = plan_point(&plan, ray_point(&ray, 2 * SLAT_ONE));
        explain_point(open.view, on_ray.x >> 8, on_ray.y >> 8, column == 0);
        assert_int_equal(explain_where(open.view).column, column);
    }
    lesson_close(&open);
}

TEST(the_row_of_keys_works_as_buttons)
{
    for (explain_command each = 0; each <= EXPLAIN_LEAVE; each++) {
        lesson clicked = lesson_in(ROOM, 2.5, 3.5, 25);
        lesson typed = lesson_in(ROOM, 2.5, 3.5, 25);
        const uint64_t before = lesson_draw(&typed);
        const rect button = clicked.view->layout.buttons[each];
        explain_point(clicked.view, button.x + 1, button.y + 1, true);
        explain_do(typed.view, each);
        assert_int_equal(lesson_draw(&clicked), lesson_draw(&typed));
        assert_int_equal(lesson_draw(&typed) == before, each == EXPLAIN_LEAVE);
        assert_int_equal(explain_wants_to_leave(clicked.view), each == EXPLAIN_LEAVE);
        lesson_close(&clicked);
        lesson_close(&typed);
    }
}

static void assert_apart(const explain_desc *desc, bool with_mistake)
{
    const page_layout page = layout_of(desc, with_mistake, PANE_PLAN);
    rect parts[9 + BUTTON_COUNT] = {page.title, page.picture,  page.other_title,
                                    page.wrong, page.plan,     page.legend,
                                    page.panel, page.sentence, page.aside};
    memcpy(parts + 9, page.buttons, sizeof page.buttons);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const rect inside = rect_overlap(parts[i], (rect){0, 0, desc->width, desc->height});
        assert_int_equal(inside.width * inside.height, parts[i].width * parts[i].height);
        for (size_t j = 0; j < i; j++) assert_int_equal(rect_overlap(parts[i], parts[j]).width, 0);
    }
    if (page.is_compact) return;
    assert_true(page.plan.height >= 6 * page.unit);
    assert_true(page.panel.height >= 11 * page.unit);
    if (!with_mistake) return;
    assert_int_equal(page.wrong.width, page.picture.width);
    assert_int_equal(page.wrong.height, page.picture.height);
}

TEST(the_parts_of_the_page_never_overlap)
{
    rng random = {1};
    for (int i = 0; i < 2000; i++) {
        explain_desc desc = {rng_between(&random, 320, 3840), rng_between(&random, 320, 2400),
                             .no_controls = i & 1};
        desc.picture_width = desc.width;
        desc.picture_height = desc.height;
        assert_apart(&desc, i & 2);
    }
}

static void misbehave(lesson *open, rng *random)
{
    for (int i = 0; i < 12; i++) {
        explain_do(open->view, (explain_command)rng_between(random, 0, EXPLAIN_NEXT_PANE));
        explain_point(open->view, rng_between(random, -9, 300), rng_between(random, -9, 300),
                      one_in(random, 2));
        for (int tick = rng_between(random, 0, 80); tick > 0; tick--) explain_tick(open->view);
        memset(open->page.pixels, 0, open->page_bytes);
        lesson_draw(open);
        size_t bare = 0;
        for (size_t pixel = 0; pixel < open->page_bytes / 4; pixel++)
            bare += open->page.pixels[pixel] >> 24 != 255;
        assert_int_equal(bare, 0);
    }
}

TEST(any_size_camera_and_keys_cover_the_canvas_and_leave_the_scene_alone)
{
    static const slat_angle FOVS[] = {0, 1, SLAT_DEGREES(2), SLAT_DEGREES(170), INT32_MAX};
    static random_scene before;
    for (uint64_t seed = 1; seed <= 60; seed++) {
        random_scene *made = random_scene_new(seed, EVERYTHING);
        rng random = {seed};
        slat_camera *camera = &made->scene.camera;
        camera->fov = FOVS[seed % COUNT_OF(FOVS)];
        if (seed % 4 == 0)
            camera->at = (slat_vec){(int32_t)rng_next(&random), (int32_t)rng_next(&random)};
        if (seed % 7 == 0) camera->at = (slat_vec){0, rng_between(&random, 0, 5) * SLAT_ONE};
        if (seed % 3 == 0) camera->angle = SLAT_DEGREES(45) * (rng_next(&random) % 8);
        const int32_t most = seed % 6 == 1 ? 8 : 300;
        memcpy(&before, made, sizeof before);
        lesson open =
            lesson_of(&made->scene,
                      (explain_desc){rng_between(&random, 1, most), rng_between(&random, 1, most),
                                     .picture_width = rng_between(&random, 0, 99),
                                     .picture_height = rng_between(&random, 0, 99)});
        misbehave(&open, &random);
        assert_memory_equal(&before, made, sizeof before);
        lesson_close(&open);
        random_scene_free(made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_keeps_its_pace_and_stops_at_its_hit),
        cmocka_unit_test(the_pointer_picks_a_column_on_the_picture_and_on_the_plan),
        cmocka_unit_test(the_row_of_keys_works_as_buttons),
        cmocka_unit_test(the_parts_of_the_page_never_overlap),
        cmocka_unit_test(any_size_camera_and_keys_cover_the_canvas_and_leave_the_scene_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
