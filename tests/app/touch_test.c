/* The layout for fingers, and what they can do. */
#include "app/app_state.h"
#include "app/hud/hud.h"
#include "app/hud/layout.h"
#include "app/hud/tally.h"
#include "app/menu/layout.h"
#include "rig.h"
#include "support/test.h"

/* In CSS pixels, and the frame's pixels to each. Browsers' own bars leave the lower sizes. */
static const struct {
    int32_t width, height, density;
} PHONES[] = {{390, 844, 1}, {844, 390, 1}, {390, 664, 3}, {750, 292, 2},
              {320, 568, 2}, {568, 320, 1}, {1024, 768, 1}};

static screen phone(size_t which)
{
    const int32_t density = PHONES[which].density;
    const int32_t width = PHONES[which].width * density;
    const int32_t height = PHONES[which].height * density;
    const int32_t side = width > height ? 168 * density : 0;
    static settings usual;
    usual = settings_usual();
    return (screen){.width = width,
                    .height = height,
                    .settings = &usual,
                    .touch = {44 * density,
                              {width - 188 * density, 0, 188 * density, 52 * density},
                              {side, 0, width - 2 * side, side ? height : height - 176 * density}}};
}

static screen open_on_phone(rig *r, const slat_loaded *loaded, size_t which)
{
    const screen on = phone(which);
    rig_open(r, loaded, &(app_desc){.in_browser = true});
    rig_resize(r, on.width, on.height);
    app_set_touch(r->app, &on.touch);
    return on;
}

static void assert_within(const screen *on, rect area)
{
    const rect shown = rect_overlap(area, (rect){0, 0, on->width, on->height});
    assert_memory_equal(&shown, &area, sizeof area);
}

static void assert_target(const screen *on, rect area)
{
    assert_within(on, area);
    assert_true(area.width >= on->touch.finger && area.height >= on->touch.finger);
}

static int count_buttons(const screen *on, const hint_row *row)
{
    int count = 0;
    for (int i = 0; i < row->count; i++) {
        if (!row->hints[i].key) continue;
        assert_target(on, hint_rect(on, row, i));
        count++;
    }
    return count;
}

static void tap(rig *r, rect area)
{
    app_point(r->app, area.x + area.width / 4, area.y + area.height / 2, POINTER_PRESSED);
    app_point(r->app, area.x + area.width / 4, area.y + area.height / 2, POINTER_LIFTED);
}

static void drag(rig *r, point from, point to)
{
    app_point(r->app, from.x, from.y, POINTER_PRESSED);
    app_point(r->app, to.x, to.y, POINTER_DRAGGED);
    app_point(r->app, to.x, to.y, POINTER_LIFTED);
}

static void assert_page_fits(const screen *on, const passage *shown)
{
    const reader_layout layout = reader_lay_out(&(reader){.leaf = INT32_MAX}, on, shown);
    assert_int_equal(layout.choices, shown->page.choice_count);
    assert_true(layout.text.height >= layout.style.size);
    assert_within(on, layout.text);
    assert_within(on, layout.sheet);
    count_buttons(on, &layout.foot);
    for (int32_t i = 0; i < layout.choices; i++) {
        const rect row = reader_row(&layout, i);
        assert_target(on, row);
        assert_true(row.y >= layout.text.y + layout.text.height);
        assert_true(!layout.foot.count || row.y + row.height <= layout.foot.area.y);
    }
}

TEST(every_choice_on_a_page_is_as_large_as_a_finger)
{
    static const slat_texture PICTURE = {.width = 16, .height = 9};
    static const uint32_t MOST_CHOICES[] = {
        [READ_DIALOGUE] = 9, [READ_TITLE] = 9, [READ_ENDING] = 0};
    for (size_t i = 0; i < COUNT_OF(PHONES); i++) {
        const screen on = phone(i);
        for (passage_kind kind = READ_DIALOGUE; kind <= READ_ENDING; kind++) {
            passage shown = {kind, "Heading",
                             .page = {"One\ntwo\nthree\nfour\nfive\nsix", &PICTURE, {0}, 0}};
            for (slat_game_page *page = &shown.page;; page->choices[page->choice_count++] = "Yes") {
                assert_page_fits(&on, &shown);
                if (page->choice_count == MOST_CHOICES[kind]) break;
            }
        }
    }
}

TEST(every_row_and_hint_is_as_large_as_a_finger)
{
    const slat_game_status full = {.player.score = 1, .tally = {{0, 1}, {0, 1}, {0, 1}, 0}};
    for (size_t i = 0; i < COUNT_OF(PHONES); i++) {
        const screen on = phone(i);
        for (menu_page page = PAGE_PAUSE; page <= PAGE_NEW_GAME; page++) {
            for (menu shown = {.page = page}; shown.row < menu_lay_out(&shown, &on).count;
                 shown.row++) {
                const menu_layout layout = menu_lay_out(&shown, &on);
                assert_target(&on, menu_row(&layout, shown.row));
                assert_true(count_buttons(&on, &layout.foot) >=
                            (layout.shown < layout.count ? 2 : 0));
            }
        }
        const hint_row rows[] = {hud_death_hints(&on, false), tally_hints(&on, &full, true)};
        for (size_t row = 0; row < COUNT_OF(rows); row++)
            assert_true(count_buttons(&on, &rows[row]) > 0);
    }
}

TEST(the_fullest_hud_keeps_off_the_bar_and_itself)
{
    slat_key keys[SLAT_MAX_KEYS];
    for (int i = 0; i < SLAT_MAX_KEYS; i++) keys[i] = (slat_key){.name = i % 2 ? "red" : "silver"};
    const slat_level level = {.keys = keys, .key_count = SLAT_MAX_KEYS, .weapon_count = 9};
    const slat_game_status status = {.player = {.score = 9999999, .weapons = 511, .weapon = 1},
                                     .keys = UINT16_MAX};
    for (size_t i = 0; i < COUNT_OF(PHONES); i++) {
        const screen on = phone(i);
        const hud_layout at = hud_lay_out(&on, &level, &status);
        rect plates[SLAT_MAX_KEYS + 5] = {on.touch.bar, at.health, at.weapon, at.arsenal, at.score};
        for (int key = 0; key < SLAT_MAX_KEYS; key++) plates[5 + key] = at.keys[key];
        for (size_t one = 0; one < COUNT_OF(plates); one++) {
            assert_within(&on, plates[one]);
            assert_true(plates[one].width > 0 &&
                        plates[one].y + plates[one].height <= at.head.height);
            for (size_t other = 0; other < one; other++)
                assert_int_equal(rect_overlap(plates[one], plates[other]).width, 0);
        }
    }
}

TEST(any_touch_cancels_the_wait_for_a_key)
{
    const settings usual = settings_usual_in_browser();
    rig r;
    const screen on = open_on_phone(&r, load_grid(HALL), 0);
    rig_tap(&r, KEY_F(1));
    const menu_layout layout = menu_lay_out(&r.app->menu, &on);
    const rect places[] = {
        menu_row(&layout, 3), {0}, hint_rect(&on, &layout.foot, layout.foot.count - 1)};
    const uint64_t list = rig_picture(&r);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        tap(&r, menu_row(&layout, 0));
        assert_int_not_equal(rig_picture(&r), list);
        tap(&r, places[i]);
        assert_int_equal(rig_picture(&r), list);
    }
    assert_memory_equal(app_settings(r.app), &usual, sizeof usual);
    rig_close(&r);
}

TEST(a_drag_scrolls_or_slides_and_never_chooses)
{
    rig r;
    const screen on = open_on_phone(&r, load_grid(HALL), 1);
    rig_taps(&r, KEY_ESCAPE, KEY_DOWN, KEY_DOWN, KEY_ENTER);
    const menu_layout layout = menu_lay_out(&r.app->menu, &on);
    const rect slider = menu_slider(&on, menu_row(&layout, SETTING_VOLUME));
    const point knob = {slider.x + 9, slider.y + 20};
    drag(&r, knob, (point){knob.x + 999, knob.y});
    assert_int_equal(app_settings(r.app)->values[SETTING_VOLUME], 100);
    app_take_requests(r.app);

    drag(&r, knob, (point){knob.x + 3, knob.y - 2 * layout.row_height});
    assert_int_equal(menu_lay_out(&r.app->menu, &on).first, 2);
    tap(&r, hint_rect(&on, &layout.foot, 1));
    assert_int_equal(menu_lay_out(&r.app->menu, &on).first, layout.count - layout.shown);
    assert_int_equal(app_take_requests(r.app), 0);
    rig_close(&r);
}

TEST(a_button_works_a_control_that_has_no_key)
{
    settings chosen = settings_usual();
    settings_clear(&chosen, CONTROL_FIRE);
    rig r;
    rig_open(&r, load_grid(HALL), &(app_desc){.settings = &chosen});
    app_control(r.app, CONTROL_FIRE, true);
    rig_wait(&r, 3);
    assert_int_equal(r.input.buttons, SLAT_GAME_FIRE);
    app_control(r.app, CONTROL_FIRE, false);
    rig_wait(&r, 1);
    assert_int_equal(r.input.buttons, 0);
    rig_close(&r);
}

TEST(a_pause_ends_with_a_tap_but_not_with_a_swipe_or_the_wheel)
{
    rig r;
    open_on_phone(&r, load_grid(HALL), 0);
    app_pause(r.app);
    rig_taps(&r, KEY_WHEEL_DOWN, KEY_WHEEL_UP);
    app_point(r.app, 9, 9, POINTER_PRESSED);
    assert_false(app_wants_mouse(r.app));
    tap(&r, (rect){0});
    rig_wait(&r, 1);
    assert_int_equal(r.ticks, 1);
    assert_int_equal(r.input.buttons, 0);
    rig_close(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_choice_on_a_page_is_as_large_as_a_finger),
        cmocka_unit_test(every_row_and_hint_is_as_large_as_a_finger),
        cmocka_unit_test(the_fullest_hud_keeps_off_the_bar_and_itself),
        cmocka_unit_test(any_touch_cancels_the_wait_for_a_key),
        cmocka_unit_test(a_drag_scrolls_or_slides_and_never_chooses),
        cmocka_unit_test(a_button_works_a_control_that_has_no_key),
        cmocka_unit_test(a_pause_ends_with_a_tap_but_not_with_a_swipe_or_the_wheel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
