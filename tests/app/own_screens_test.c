/* Screens that a level lays out, their bitmap fonts, episodes and the choice of skill. */
#include "app/app_state.h"
#include "app/menu/layout.h"
#include "rig.h"
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROOM "tiles:\n  X: {wall: \"#808080\", exit: true}\ngrid: |\n  ###\n  #EX\n  ###\n"

enum { WIDTH = 640, HEIGHT = 400 };
static const slat_colour RED = 0xFFFF0000, BLUE = 0xFF0000FF;
static slat_colour pixels[HEIGHT][WIDTH];
static rig r;

static const char *write_level(const char *name, const char *keys)
{
    char text[2000];
    snprintf(text, sizeof text, "%s\nname: %s\n" ROOM, keys, name);
    return scratch_text(name, text);
}

static void open_game(const char *keys)
{
    rig_open_game(&r, write_level("first.yaml", keys), NULL);
    if (r.first->warning_count) fail_msg("%s", r.first->warnings[0]);
}

/* The least rectangle that holds all the pixels of a colour. */
static rect extent_of(slat_colour colour)
{
    memset(pixels, 0, sizeof pixels);
    const canvas target = canvas_of(pixels[0], WIDTH, HEIGHT, WIDTH);
    app_draw(r.app, &target);
    int32_t left = WIDTH, top = HEIGHT, right = 0, bottom = 0;
    for (int32_t y = 0; y < HEIGHT; y++)
        for (int32_t x = 0; x < WIDTH; x++) {
            if (pixels[y][x] != colour) continue;
            left = x < left ? x : left;
            right = x >= right ? x + 1 : right;
            top = y < top ? y : top;
            bottom = y + 1;
        }
    return right ? (rect){left, top, right - left, bottom - top} : (rect){0};
}

#define assert_extent(colour, ...)                                                                 \
    assert_string_equal(describe(extent_of(colour)).chars, describe((rect){__VA_ARGS__}).chars)

static phrase describe(rect area)
{
    return text_format("%dx%d at %d,%d", area.width, area.height, area.x, area.y);
}

static void win(void)
{
    rig_tap(&r, 'e');
    for (int i = 0; i < 200 && !app_is_finished(r.app); i++) rig_wait(&r, 1);
    assert_true(app_is_finished(r.app));
}

TEST(mistakes_have_a_place_and_a_cause)
{
    static const char *const CASES[][2] = {
        {"screens: title", "takes a list"},
        {"screens: [{elements: []}]", "say which this is"},
        {"screens: [{screen: intro}]", "not 'intro'"},
        {"screens: [{screen: menu}]", "needs one element such as {rows: true}"},
        {"screens: [{screen: tally}, {screen: tally}]", "only a title or an ending"},
        {"screens: [{screen: title, elements: [{box: red}]}]", "not 'red'"},
        {"hud: [{text: a, letters: \"#fff\"}]", "a frame for each character"},
        {"episodes: [{level: b.yaml}]", "needs a 'name'"},
        {"episodes: [a, b]", "episodes such as"},
        {"high_scores: 11", "10"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const slat_loaded *loaded = slat_load(write_level("bad.yaml", CASES[i][0]), NULL);
        if (!loaded->error) fail_msg("%s is accepted", CASES[i][0]);
        assert_mentions(loaded->error, "bad.yaml:1:");
        assert_mentions(loaded->error, CASES[i][1]);
        slat_unload(loaded);
    }
}

TEST(a_screen_keeps_its_shape_in_the_middle_of_the_frame)
{
    static const struct {
        const char *keys;
        rect red;
    } CASES[] = {{"size: [100, 100]", {120, 0, 400, 400}},
                 {"size: [100, 100], aspect: 2", {220, 0, 200, 400}},
                 {"size: [160, 40]", {0, 120, 640, 160}},
                 {"size: [320, 200], aspect: 1.2", {0, 0, 640, 400}}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        open_game(text_format("screens: [{screen: title, background: \"#00f\", %s,\n"
                              "  elements: [{box: \"#f00\"}]}]",
                              CASES[i].keys)
                      .chars);
        assert_string_equal(describe(extent_of(RED)).chars, describe(CASES[i].red).chars);
        assert_int_equal(pixels[0][0], CASES[i].red.x + CASES[i].red.y ? BLUE : RED);
        rig_close(&r);
    }
}

/* Three letters of 4 by 2: the first has ink in one column, the second in three, the third in none.
 */
TEST(a_bitmap_font_sets_its_own_letters)
{
    scratch_text("font.xpm",
                 "/* XPM */\nstatic char *f[] = {\"12 2 2 1\", \". c None\", \"x c #FF0000\",\n"
                 "\"x...xxx.....\", \"x...xxx.....\"};\n");
    static const struct {
        const char *keys;
        slat_colour colour;
        rect ink;
    } CASES[] = {
        {"text: IW", RED, {0, 0, 14, 4}},
        {"text: iw, proportional: true", RED, {0, 0, 10, 4}},
        {"text: I W, proportional: true", RED, {0, 0, 14, 4}},
        {"text: W W, width: 6", RED, {0, 0, 6, 8}},
        {"text: W, height: 4, colour: \"#00f\", anchor: top_right", BLUE, {624, 0, 12, 8}}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        open_game(text_format("screens: [{screen: title, size: [320, 200], elements: [{%s,\n"
                              "  characters: \"IW \", letters: {image: font.xpm, frames: 3, "
                              "columns: 3}}]}]",
                              CASES[i].keys)
                      .chars);
        assert_string_equal(describe(extent_of(CASES[i].colour)).chars,
                            describe(CASES[i].ink).chars);
        rig_close(&r);
    }
}

#define MENU(kind)                                                                                 \
    "{screen: " kind ", size: [320, 200], elements: [\n"                                           \
    "  {rows: \"#f00\", at: [100, 50], width: 100, height: 11, row_height: 12, indent: 9},\n"      \
    "  {box: \"#00f\", width: 5, height: 5, choice: 2}]}"

TEST(own_menus_follow_keys_and_the_pointer)
{
    open_game("screens: [{screen: title}, {screen: title}, " MENU("menu") ", " MENU("pause") "]");
    rig_press(&r, 'k');
    assert_int_equal(app_passage(r.app).page.choice_count, 0);
    rig_press(&r, KEY_ENTER);
    assert_extent(RED, 200, 110, 2, 2);
    assert_extent(BLUE, 0);
    rig_tap(&r, KEY_DOWN);
    assert_extent(RED, 200, 134, 2, 2);
    assert_extent(BLUE, 0, 0, 10, 10);
    app_point(r.app, 190, 110, POINTER_PRESSED);
    assert_true(app_shows_title(r.app));
    app_point(r.app, 300, 110, POINTER_PRESSED);
    assert_true(app_wants_steering(r.app));

    rig_taps(&r, KEY_ESCAPE, KEY_DOWN);
    assert_extent(BLUE, 0, 0, 10, 10);
    app_point(r.app, 300, 160, POINTER_PRESSED);
    assert_int_equal(r.app->menu.page, PAGE_SETTINGS);
    rig_close(&r);
}

TEST(a_new_game_asks_for_an_episode_and_a_skill)
{
    write_level("mine.yaml", "player: {ammo: 5}");
    open_game("title: {asks_skill: true}\nplayer: {ammo: 40}\n"
              "episodes: [{name: Cell}, {name: Mine, level: mine.yaml}]");
    rig_choose(&r, "New game");
    rig_choose(&r, "Mine");
    rig_press(&r, KEY_ESCAPE);
    rig_press(&r, KEY_ENTER);
    rig_choose(&r, "Fierce");
    assert_string_equal(r.loaded->level->name, "mine.yaml");
    assert_true(app_wants_steering(r.app));
    assert_int_equal(r.options.skill, 4);
    assert_int_equal(slat_game_status_of(r.game).player.ammo, 5);
    assert_null(r.slots[SLOT_AUTO].bytes);
    assert_null(app_next_level(r.app));

    rig_press(&r, KEY_F(5));
    rig_reopen_game(&r);
    rig_choose(&r, "Continue");
    assert_string_equal(r.loaded->level->name, "mine.yaml");

    /* The pause menu's New game asks again. */
    rig_taps(&r, KEY_ESCAPE, KEY_UP, KEY_UP, KEY_ENTER, KEY_DOWN);
    rig_press(&r, KEY_ENTER);
    rig_choose(&r, "Cell");
    rig_choose(&r, "Easy");
    assert_string_equal(r.loaded->level->name, "first.yaml");
    assert_int_equal(r.options.skill, 1);
    rig_close(&r);
}

TEST(a_missing_episode_is_a_warning)
{
    const slat_loaded *loaded =
        slat_load(write_level("first.yaml", "episodes: [{name: A, level: gone.yaml}]"),
                  &(slat_load_options){.check = true});
    assert_int_equal(loaded->warning_count, 1);
    assert_mentions(loaded->warnings[0], "first.yaml:1:");
    assert_mentions(loaded->warnings[0], "gone.yaml");
    slat_unload(loaded);
}

static void touch(int32_t x, int32_t y)
{
    app_point(r.app, x, y, POINTER_PRESSED);
    app_point(r.app, x, y, POINTER_LIFTED);
}

TEST(a_finger_has_a_way_back_that_covers_no_row)
{
    static const char *const GAMES[] = {
        "title: {asks_skill: true}",
        "title: A\nscreens: [{screen: skills, elements: [{rows: true, anchor: bottom}]}]"};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        open_game(GAMES[i]);
        app_set_touch(r.app, &(touch_layout){.finger = 44});
        rig_choose(&r, "New game");
        const screen on = app_screen(r.app, NULL);
        const passage shown = app_passage(r.app);
        const reader_layout layout = reader_lay_out(&r.app->reader, &on, &shown);
        assert_int_equal(layout.choices, SLAT_SKILLS);
        assert_int_equal(rect_overlap(layout.rows, layout.foot.area).width, 0);
        touch(WIDTH / 2, layout.foot.area.y + layout.foot.area.height / 2);
        assert_int_equal(r.app->screens.showing, SCREEN_TITLE);
        rig_close(&r);
    }
}

TEST(rows_lower_than_a_finger_are_pointed_at_before_they_are_taken)
{
    open_game("screens: [" MENU("menu") ", " MENU("pause") "]");
    app_set_touch(r.app, &(touch_layout){.finger = 24});
    touch(300, 134);
    assert_int_equal(r.app->menu.page, PAGE_SETTINGS);
    rig_taps(&r, KEY_ESCAPE, KEY_ESCAPE);

    app_set_touch(r.app, &(touch_layout){.finger = 25});
    touch(300, 110);
    assert_true(app_shows_title(r.app));
    touch(300, 110);
    assert_true(app_wants_steering(r.app));
    rig_tap(&r, KEY_ESCAPE);
    touch(300, 160);
    assert_int_equal(r.app->menu.page, PAGE_PAUSE);
    touch(300, 160);
    assert_int_equal(r.app->menu.page, PAGE_SETTINGS);
    rig_close(&r);
}

TEST(a_tally_comes_up_in_its_own_time_and_an_ending_has_pages)
{
    open_game("screens:\n"
              "- {screen: tally, size: [320, 200], elements: [{box: \"#f00\", after: 2}]}\n"
              "- {screen: ending, background: \"#f00\"}\n- {screen: ending, background: \"#00f\"}");
    win();
    rig_wait(&r, SLAT_TICKS_PER_SECOND + 10);
    assert_extent(RED, 0);
    rig_press(&r, KEY_ENTER);
    assert_false(app_has_page(r.app));
    assert_extent(RED, 0, 0, WIDTH, HEIGHT);
    rig_press(&r, KEY_ENTER);
    rig_press(&r, KEY_ENTER);
    assert_extent(BLUE, 0, 0, WIDTH, HEIGHT);
    rig_press(&r, KEY_LEFT);
    assert_extent(RED, 0, 0, WIDTH, HEIGHT);
    rig_press(&r, KEY_ESCAPE);
    assert_true(app_wants_steering(r.app));
    rig_close(&r);
}

static uint32_t sounds_in(int ticks)
{
    const slat_game_sound *sounds = NULL;
    rig_wait(&r, ticks);
    return app_take_sounds(r.app, &sounds);
}

static void write_tick(void)
{
    size_t size = 0;
    const char *bytes = file_bytes("fuzz/seeds/media/8-bit.wav", &size);
    scratch_bytes("tick.wav", bytes, size);
}

TEST(a_key_that_does_nothing_where_it_stands_is_a_warning)
{
    static const char *const CASES[][2] = {
        {"hud: [{text: a, sound: tick.wav}]", "'sound' is heard only on one of the 'screens'"},
        {"hud: [{rows: true}]", "no rows here"},
        {"hud: [{box: \"#f00\", background: \"#fff\"}]", "'background' does nothing with 'box'"},
        {"screens: [{screen: tally, elements: [{text: a, ends_view: true}]}]",
         "only in the 'hud'"}};
    write_tick();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const slat_loaded *loaded = slat_load(write_level("idle.yaml", CASES[i][0]), NULL);
        assert_int_equal(loaded->warning_count, 1);
        assert_mentions(loaded->warnings[0], "idle.yaml:1:");
        assert_mentions(loaded->warnings[0], CASES[i][1]);
        slat_unload(loaded);
    }
}

TEST(a_page_that_an_arrow_turns_to_starts_at_its_beginning)
{
    write_tick();
    open_game(
        "screens:\n- {screen: title}\n"
        "- {screen: title, elements: [{box: \"#f00\", after: 0.1}, {text: a, sound: tick.wav}]}");
    assert_int_equal(sounds_in(50), 0);
    rig_tap(&r, KEY_RIGHT);
    assert_int_equal(sounds_in(2), 1);
    assert_extent(RED, 0);
    assert_int_equal(sounds_in(10), 0);
    assert_int_equal(extent_of(RED).height, HEIGHT);
    rig_close(&r);
}

/* Only the digit 5 has ink. */
TEST(a_number_counts_up_and_elements_are_heard)
{
    write_tick();
    scratch_text("digits.xpm", "/* XPM */\nstatic char *f[] = {\"10 1 2 1\", \". c None\", "
                               "\"x c #FF0000\", \".....x....\"};\n");
    open_game("screens:\n- {screen: title, size: [320, 200], elements: [\n"
              "  {number: 9, after: 1, count_up: 0.9, sound: tick.wav,\n"
              "   digits: {image: digits.xpm, frames: 10, columns: 10}}]}\n"
              "- {screen: menu, elements: [{rows: true, sound: tick.wav}]}");
    assert_int_equal(sounds_in(SLAT_TICKS_PER_SECOND), 0);
    assert_int_equal(sounds_in(34), 1);
    assert_extent(RED, 0);
    assert_int_equal(sounds_in(1), 0);
    assert_extent(RED, 0, 0, 2, 2);
    rig_wait(&r, SLAT_TICKS_PER_SECOND);
    rig_press(&r, KEY_ENTER);
    assert_int_equal(sounds_in(5), 0);
    rig_tap(&r, KEY_DOWN);
    assert_int_equal(sounds_in(5), 1);
    rig_close(&r);
}

TEST(a_status_bar_may_end_the_view)
{
    open_game("aspect: 1.2\nhud_size: [320, 200]\n"
              "hud: [{box: \"#00f\", height: 40, anchor: bottom, ends_view: true},\n"
              "  {crosshair: \"#f00\", width: 2}]");
    rig_wait(&r, 1);
    assert_extent(BLUE, 0, 320, WIDTH, 80);
    assert_extent(RED, 318, 158, 4, 4);
    /* By the formula in render.h, the horizon is on row H/2 + shear * F * aspect. */
    const slat_camera camera = rig_camera(&r);
    const double focal = (double)slat_camera_focal(&camera, WIDTH, HEIGHT) / SLAT_ONE;
    const double horizon = HEIGHT / 2.0 + camera.shear * focal * 1.2 / SLAT_ONE;
    assert_true(horizon > 159.95 && horizon < 160.05);
    rig_close(&r);
}

/* The shareware has one episode, so its third floor is listed again as the start of the second. */
TEST(wolfenstein_is_saved_and_goes_on_in_any_episode)
{
    static const char *const NAMES[] = {"GAMEMAPS.WL1", "VSWAP.WL1",   "VGAGRAPH.WL1",
                                        "VGAHEAD.WL1",  "VGADICT.WL1", "MAPHEAD.WL1"};
    const char *path = NULL;
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        size_t size = 0;
        char *bytes = (char *)file_bytes(
            test_data(text_format("wolf3d/shareware-1.4/%s", NAMES[i]).chars), &size);
        if (i == COUNT_OF(NAMES) - 1) memcpy(bytes + 42, bytes + 10, 4);
        path = scratch_bytes(NAMES[i], bytes, size);
    }
    rig_open_game(&r, path, NULL);
    rig_press(&r, KEY_SPACE);
    rig_choose(&r, "New Game");
    rig_choose(&r, "Episode 2");
    rig_choose(&r, "I am Death");
    assert_int_equal(r.loaded->options.map, 11);
    rig_hold(&r, 'w', 40);
    rig_press(&r, KEY_F(5));
    const uint64_t saved = slat_game_full_hash(r.game);

    rig_reopen_game(&r);
    rig_press(&r, KEY_SPACE);
    rig_choose(&r, "Continue");
    assert_int_equal(r.loaded->options.map, 11);
    assert_int_equal(r.options.skill, 4);
    assert_int_equal(slat_game_full_hash(r.game), saved);
    rig_close(&r);
}

/* The original has three faces for each 16 points lost, and looks about among them. */
TEST(wolfenstein_s_face_follows_health)
{
    enum { FACES = 22 };
    const slat_loaded *loaded = slat_load(test_data("wolf3d/shareware-1.4"), NULL);
    const slat_level *level = loaded->level;
    const slat_hud_element *face = level->hud.elements;
    while (!face->picture || face->picture->frames != FACES) face++;
    void *memory = malloc(slat_game_bytes(level));
    static const uint16_t CASES[][2] = {{100, 0}, {85, 0}, {84, 3}, {5, 15}, {4, 18}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        game *played = NULL;
        const slat_game_options options = {.explore = true, .carry.health = CASES[i][0]};
        assert_int_equal(slat_game_init(&played, memory, slat_game_bytes(level), level, &options),
                         SLAT_OK);
        unsigned shown = 0;
        for (int tick = 0; tick < 10 * SLAT_TICKS_PER_SECOND; tick++) {
            slat_game_tick(played, &(slat_game_input){0});
            shown |= 1U << game_value_of(played, &face->value, 0);
        }
        assert_int_equal(shown, 7U << CASES[i][1]);
    }
    free(memory);
    slat_unload(loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_have_a_place_and_a_cause),
        cmocka_unit_test(a_screen_keeps_its_shape_in_the_middle_of_the_frame),
        cmocka_unit_test(a_bitmap_font_sets_its_own_letters),
        cmocka_unit_test(own_menus_follow_keys_and_the_pointer),
        cmocka_unit_test(a_new_game_asks_for_an_episode_and_a_skill),
        cmocka_unit_test(a_missing_episode_is_a_warning),
        cmocka_unit_test(a_finger_has_a_way_back_that_covers_no_row),
        cmocka_unit_test(rows_lower_than_a_finger_are_pointed_at_before_they_are_taken),
        cmocka_unit_test(a_tally_comes_up_in_its_own_time_and_an_ending_has_pages),
        cmocka_unit_test(a_key_that_does_nothing_where_it_stands_is_a_warning),
        cmocka_unit_test(a_page_that_an_arrow_turns_to_starts_at_its_beginning),
        cmocka_unit_test(a_number_counts_up_and_elements_are_heard),
        cmocka_unit_test(a_status_bar_may_end_the_view),
        cmocka_unit_test(wolfenstein_is_saved_and_goes_on_in_any_episode),
        cmocka_unit_test(wolfenstein_s_face_follows_health)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
