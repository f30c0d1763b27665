/* Running out of lives, and the table of high scores. */
#include "app/app_state.h"
#include "rig.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static rig r;

/* Using the wall ahead gives 100 points, and walking back kills. */
static void open_game(void)
{
    rig_open_game(&r,
                  scratch_text("pit.yaml",
                               "name: Pit\ntitle: Pit\nhigh_scores: 2\nlives: 1\n"
                               "things: {coin: {sprite: \"#fff\", pickup: {score: 100}}}\n"
                               "tiles:\n  L: {wall: \"#808080\", on_use: [{give: coin}]}\n"
                               "  X: {wall: \"#808080\", exit: true}\n"
                               "  \"~\": {on_enter: [{hurt: 100}]}\n"
                               "grid: |\n  ##X#\n  #~EL\n  ####\n"),
                  NULL);
}

static void die_with(int coins)
{
    while (coins--) {
        rig_hold(&r, 'e', 1);
        rig_wait(&r, 1);
    }
    rig_hold(&r, 's', 30);
    rig_wait(&r, 3 * SLAT_TICKS_PER_SECOND);
    assert_true(app_is_dead(r.app));
}

static void lose_with(int coins)
{
    rig_choose(&r, "New game");
    die_with(0);
    rig_press(&r, KEY_ENTER);
    rig_wait(&r, 2);
    assert_true(app_wants_steering(r.app));
    die_with(coins);
    rig_press(&r, KEY_ENTER);
    rig_wait(&r, READER_SETTLING_TICKS);
}

static void type(const uint32_t *characters)
{
    while (*characters) assert_true(app_type(r.app, *characters++));
}

static const char *stored(void)
{
    static phrase list;
    score_table table;
    assert_true(scores_read(&table, r.scores.bytes, r.scores.size));
    list = (phrase){0};
    for (int32_t i = 0; i < table.count; i++)
        list = text_format("%s%s %d %s;", list.chars, table.places[i].name,
                           (int32_t)table.places[i].points, table.places[i].level);
    return list.chars;
}

TEST(a_lost_game_enters_its_score_and_a_name)
{
    open_game();
    lose_with(2);
    assert_string_equal(stored(), " 200 Pit;");
    assert_true(app_wants_text(r.app));
    type(U" Zoë%s€x");
    assert_false(app_type(r.app, 0x1F600) || app_type(r.app, '\b'));
    rig_taps(&r, KEY_BACKSPACE, KEY_BACKSPACE, 'e');
    rig_picture(&r);
    rig_press(&r, KEY_ENTER);
    assert_string_equal(stored(), "Zoë%s 200 Pit;");
    rig_press(&r, KEY_ENTER);
    assert_true(app_shows_title(r.app));

    /* With a pad. */
    rig_reopen_game(&r);
    lose_with(3);
    rig_taps(&r, KEY_PAD_UP, KEY_PAD_UP, KEY_PAD_RIGHT, KEY_PAD_DOWN, KEY_PAD_RIGHT, KEY_PAD_LEFT);
    rig_press(&r, KEY_PAD_A);
    rig_press(&r, KEY_PAD_A);
    assert_string_equal(stored(), "B- 300 Pit;Zoë%s 200 Pit;");

    /* A tie for the last place does not take it. */
    lose_with(2);
    assert_false(app_wants_text(r.app));
    rig_press(&r, KEY_ENTER);
    rig_choose(&r, "High scores");
    assert_int_equal(app_passage(r.app).own.rows.count, 2);
    assert_string_equal(stored(), "B- 300 Pit;Zoë%s 200 Pit;");
    rig_close(&r);
}

TEST(a_score_from_another_window_is_kept)
{
    open_game();
    lose_with(1);
    score_table table;
    assert_true(scores_read(&table, r.scores.bytes, r.scores.size));
    scores_insert(&table, &(high_score){500, "Other", "Far"});
    r.scores.bytes = realloc(r.scores.bytes, HIGH_SCORES_MAX_BYTES);
    r.scores.size = scores_write(&table, r.scores.bytes);
    type(U"A name that runs on and on");
    rig_press(&r, KEY_ENTER);
    assert_string_equal(stored(), "Other 500 Far;A name that ru 100 Pit;");
    rig_close(&r);
}

TEST(a_score_is_stored_as_the_game_ends_and_once_for_each_game)
{
    open_game();
    rig_choose(&r, "New game");
    die_with(0);
    rig_press(&r, KEY_ENTER);
    rig_wait(&r, 2);
    rig_press(&r, KEY_F(5));
    die_with(1);
    rig_serve(&r);
    assert_string_equal(stored(), " 100 Pit;");
    rig_press(&r, KEY_F(9));
    die_with(2);
    rig_serve(&r);
    assert_string_equal(stored(), " 200 Pit;");

    /* Another game is won, and its window is closed on the tally. */
    rig_taps(&r, KEY_ESCAPE, KEY_UP, KEY_UP, KEY_ENTER, KEY_DOWN);
    rig_press(&r, KEY_ENTER);
    rig_hold(&r, 'e', 1);
    rig_hold(&r, KEY_LEFT, 5);
    while (rig_camera(&r).angle > SLAT_DEGREES(280)) rig_hold(&r, KEY_LEFT, 1);
    rig_hold(&r, 'e', SLAT_TICKS_PER_SECOND);
    assert_true(app_is_finished(r.app));
    rig_serve(&r);
    assert_string_equal(stored(), " 200 Pit; 100 Pit;");
    rig_close(&r);
}

static void restart(void)
{
    rig_taps(&r, KEY_ESCAPE, KEY_UP, KEY_UP, KEY_UP);
    rig_press(&r, KEY_ENTER);
    rig_wait(&r, 2);
}

TEST(restarting_a_level_gives_no_life_back)
{
    open_game();
    rig_choose(&r, "New game");
    die_with(0);
    restart();
    restart();
    assert_true(app_wants_steering(r.app));
    assert_int_equal(slat_game_status_of(r.game).lives, 0);
    die_with(0);
    restart();
    assert_int_equal(r.app->screens.showing, SCREEN_NEW_SCORES);
    rig_close(&r);
}

TEST(nor_does_restarting_from_a_dialogue)
{
    rig_open_game(&r,
                  scratch_text("talk.yaml", "lives: 2\non_start: [{say: Hi}]\n"
                                            "tiles: {\"~\": {on_enter: [{hurt: 100}]}}\n"
                                            "grid: |\n  ####\n  #~E#\n  ####\n"),
                  NULL);
    rig_press(&r, KEY_ENTER);
    rig_wait(&r, 2);
    die_with(0);
    rig_press(&r, KEY_ENTER);
    rig_wait(&r, 2);
    assert_true(app_is_reading(r.app));
    const uint32_t ticks = r.ticks;
    restart();
    assert_true(r.ticks > ticks && app_is_reading(r.app));
    assert_int_equal(slat_game_status_of(r.game).lives, 1);
    rig_close(&r);
}

TEST(the_format_is_fixed_and_any_damage_is_noticed)
{
    static const char HEAD[] = "SLATSCOR\1\0\1\x0B\0\0\0\x39\x30\0\0Al\0Pit";
    uint8_t bytes[HIGH_SCORES_MAX_BYTES];
    score_table table = {{{12345, "Al", "Pit"}}, 1};
    const size_t size = scores_write(&table, bytes);
    assert_int_equal(size, sizeof HEAD + 8);
    assert_memory_equal(bytes, HEAD, sizeof HEAD);
    for (size_t i = 0; i < size; i++) {
        assert_false(scores_read(&table, bytes, i));
        bytes[i] ^= 2;
        assert_false(scores_read(&table, bytes, size));
        assert_int_equal(table.count, 0);
        bytes[i] ^= 2;
    }
    assert_true(scores_read(&table, bytes, size));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_game_enters_its_score_and_a_name),
        cmocka_unit_test(a_score_from_another_window_is_kept),
        cmocka_unit_test(a_score_is_stored_as_the_game_ends_and_once_for_each_game),
        cmocka_unit_test(restarting_a_level_gives_no_life_back),
        cmocka_unit_test(nor_does_restarting_from_a_dialogue),
        cmocka_unit_test(the_format_is_fixed_and_any_damage_is_noticed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
