/* The bot plays Wolfenstein 3D's shareware episode and Spear of Destiny's demo, from the title to
 * the end, with the mouse, a stick and buttons. It is mortal, and has the lives of a new game. */
#include "app/app_state.h"
#include "game/bot.h"
#include "rig.h"
#include "support/test.h"

#include <string.h>

#define QUICK_SAVE KEY_F(5)

enum { MOST_TICKS = 20 * 60 * SLAT_TICKS_PER_SECOND, SAVE_TICK = 20 * SLAT_TICKS_PER_SECOND };

static rig r;

static slat_game_status status_now(void)
{
    return slat_game_status_of(r.app->stage->game);
}

static void work_controls(const slat_game_input *input)
{
    enum { DEGREE = SLAT_DEGREES(1), COUNTS_IN_TWO_DEGREES = 25 };
    app_mouse(r.app, (int32_t)((int64_t)input->turn * COUNTS_IN_TWO_DEGREES / DEGREE / 2), 0);
    app_sticks(r.app, (sticks){.forward = input->forward * SLAT_ONE / SLAT_GAME_FULL_SPEED,
                               .right = input->right * SLAT_ONE / SLAT_GAME_FULL_SPEED});
    app_control(r.app, CONTROL_FIRE, input->buttons & SLAT_GAME_FIRE);
    app_control(r.app, CONTROL_USE, input->buttons & SLAT_GAME_USE);
    if (input->weapon) rig_tap(&r, (key_code)('0' + input->weapon));
}

/* Until the floor is finished, or has been played for that long. */
static void let_bot_play(const bot_orders *orders, uint32_t ticks)
{
    bot *player = bot_open(r.app->stage->game, orders);
    for (uint32_t tick = 0; tick < ticks && !app_is_finished(r.app); tick++) {
        if (bot_is_stuck(player) || status_now().game_over) break;
        const slat_game_input input = bot_think(player);
        work_controls(&input);
        rig_wait(&r, 1);
        rig_serve(&r);
    }
    work_controls(&(slat_game_input){0});
    bot_close(player);
}

static void save_quit_and_load(void)
{
    rig_press(&r, QUICK_SAVE);
    const uint64_t saved = slat_game_full_hash(r.app->stage->game);
    rig_reopen_game(&r);
    assert_true(app_shows_title(r.app));
    rig_press(&r, KEY_ENTER);
    rig_choose(&r, "Continue");
    assert_int_equal(slat_game_full_hash(r.app->stage->game), saved);
}

/* Returns the floors in the order played, a digit each, with 0 for the tenth. */
static uint64_t play_floors(bool by_secret_exit)
{
    uint64_t floors = 0;
    for (bool more = true; more;) {
        const uint32_t map = r.loaded->options.map ? r.loaded->options.map : 1;
        const bot_orders orders = {.secret_exit = by_secret_exit && !floors};
        floors = floors * 10 + map % 10;
        if (map == 2) {
            let_bot_play(&orders, SAVE_TICK);
            save_quit_and_load();
        }
        let_bot_play(&orders, MOST_TICKS);
        const slat_game_status end = status_now();
        print_message("%s: %u s, score %u, %u lives\n", r.loaded->level->name,
                      end.tally.ticks / SLAT_TICKS_PER_SECOND, end.player.score, end.lives);
        assert_int_equal(end.phase, SLAT_GAME_FINISHED);
        more = end.onward;
        rig_wait(&r, app_tally_ticks(r.app) + 1);
        rig_press(&r, KEY_ENTER);
        if (!more) break;
        assert_int_equal(status_now().player.score, end.player.score);
        assert_int_equal(status_now().lives, end.lives);
    }
    return floors;
}

/* Returns how many pages the ending has. The high scores and the title follow it. */
static int read_ending(void)
{
    int pages = 0;
    for (; r.app->screens.showing == SCREEN_ENDING; pages++) {
        assert_non_null(app_screen_layout(r.app));
        assert_true(pages < 10);
        rig_press(&r, KEY_ENTER);
    }
    assert_int_equal(r.app->screens.showing, SCREEN_NEW_SCORES);
    rig_press(&r, KEY_ENTER);
    rig_press(&r, KEY_ENTER);
    assert_non_null(r.scores.bytes);
    assert_true(app_shows_title(r.app));
    return pages;
}

TEST(the_shareware_episode_is_played_from_its_title_to_its_end_text)
{
    rig_open_game(&r, test_data("wolf3d/shareware-1.4"), NULL);
    assert_true(app_shows_title(r.app));
    rig_press(&r, KEY_ENTER);
    rig_choose(&r, "New Game");
    rig_choose(&r, "Episode 1");
    rig_choose(&r, "Can I play");
    assert_int_equal(play_floors(true), 1023456789);
    assert_int_equal(read_ending(), 3); /* The text's two, and the credits. */
    rig_close(&r);
}

TEST(so_is_spear_of_destinys_demo)
{
    rig_open_game(&r, test_data("wolf3d/spear-demo"), NULL);
    assert_true(app_shows_title(r.app));
    rig_press(&r, KEY_ENTER);
    rig_choose(&r, "New Game");
    rig_choose(&r, "Can I play");
    assert_int_equal(play_floors(false), 12);
    assert_int_equal(read_ending(), 2);
    rig_close(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shareware_episode_is_played_from_its_title_to_its_end_text),
        cmocka_unit_test(so_is_spear_of_destinys_demo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
