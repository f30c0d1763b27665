/* Lives, and the bonus at an exit. */
#include "arena.h"

#include <stdlib.h>

#define LIFE "things: {life: {pickup: {lives: 1}}}\n"

static game *with(const char *rows, const char *keys)
{
    return arena_with(rows, keys, (slat_game_options){0});
}

static int lives_of(const game *g)
{
    return slat_game_status_of(g).lives;
}

static void die_and_rise(game *g)
{
    player_hurt(g, 1000, g->player.body.at);
    stand(g, DYING_TICKS);
    press(g, SLAT_GAME_USE);
}

TEST(each_death_takes_a_life_and_one_with_none_ends_the_game)
{
    game *g = with("####/#E.#/####", "lives: 2");
    for (int left = 1; left >= 0; left--) {
        die_and_rise(g);
        assert_int_equal(STATUS(g).phase, SLAT_GAME_PLAYING);
        assert_int_equal(lives_of(g), left);
    }
    die_and_rise(g);
    press(g, SLAT_GAME_RESTART);
    assert_int_equal(STATUS(g).phase, SLAT_GAME_DEAD);
    assert_true(STATUS(g).game_over);
}

TEST(starting_again_neither_costs_a_life_nor_saves_one)
{
    game *g = with("####/#E.#/####", LIFE "lives: 2\nplace: [{thing: life, at: [2.5, 1.5]}]");
    walk(g, SECONDS(1));
    assert_int_equal(lives_of(g), 3);
    press(g, SLAT_GAME_RESTART);
    assert_int_equal(lives_of(g), 2);
    player_hurt(g, 1000, g->player.body.at);
    press(g, SLAT_GAME_RESTART);
    assert_int_equal(lives_of(g), 1);
    press(g, SLAT_GAME_RESTART);
    assert_int_equal(lives_of(g), 1);
}

TEST(a_checkpoint_gives_no_life_back)
{
    game *g = with("####/#E.#/####", "lives: 2\non_start: [{checkpoint: true}]");
    die_and_rise(g);
    die_and_rise(g);
    assert_int_equal(lives_of(g), 0);
    press(g, SLAT_GAME_RESTART);
    assert_int_equal(lives_of(g), 0);
}

TEST(a_life_is_left_lying_at_the_most)
{
    game *g = with("#####/#E..#/#####",
                   LIFE "lives: {start: 1, most: 2}\n"
                        "place: [{thing: life, at: [2.5, 1.5]}, {thing: life, at: [3.5, 1.5]}]");
    walk(g, SECONDS(1));
    assert_int_equal(lives_of(g), 2);
    assert_int_equal(g->things[0].state, THING_GONE);
    assert_int_equal(g->things[1].state, THING_LYING);
}

TEST(points_earn_each_life_once)
{
    game *g = with("#######/#E$$$.#/#######", "lives: {start: 1, every: 60}");
    walk(g, SECONDS(2));
    assert_int_equal(lives_of(g), 3);
    die_and_rise(g);
    assert_int_equal(PLAYER(g).score, 0);
    walk(g, SECONDS(2));
    assert_int_equal(lives_of(g), 2);
    assert_int_equal(*slat_game_variable_named(g, "next_life"), 180);
}

TEST(a_death_may_cost_the_weapons_but_not_the_score_brought_in)
{
    const slat_game_options armed = {
        .carry = {.score = 700, .health = 5, .ammo = 90, .weapons = 7, .weapon = REPEATER}};
    game *g = arena_with("####/#E.#/####", "lives: 3", armed);
    die_and_rise(g);
    assert_int_equal(PLAYER(g).weapon, REPEATER);
    assert_int_equal(PLAYER(g).ammo, 90);
    g = arena_with("####/#E.#/####", "lives: {lose_weapons: true}", armed);
    die_and_rise(g);
    assert_int_equal(PLAYER(g).weapons, 3);
    assert_int_equal(PLAYER(g).weapon, PISTOL);
    assert_int_equal(PLAYER(g).ammo, 20);
    assert_int_equal(PLAYER(g).health, 100);
    assert_int_equal(PLAYER(g).score, 700);
}

TEST(lives_go_on_to_the_next_level_and_into_a_snapshot)
{
    static slat_game_variables store;
    game *g = with("####/#Ex#/####", "lives: {start: 5, every: 100}\nbonus: {finish: 250}");
    die_and_rise(g);
    const size_t size = slat_game_snapshot(g, NULL);
    void *bytes = malloc(size);
    slat_game_snapshot(g, bytes);
    die_and_rise(g);
    assert_true(slat_game_restore(g, bytes, size));
    free(bytes);
    assert_int_equal(lives_of(g), 4);
    walk(g, SECONDS(2));
    assert_true(slat_game_pass_on(g, &store));
    g = arena_with("####/#E.#/####", "lives: {start: 1, every: 100}",
                   (slat_game_options){.carry = PLAYER(g), .variables = &store});
    stand(g, 1);
    assert_int_equal(lives_of(g), 6);
}

TEST(an_exit_pays_for_time_and_for_each_whole_count)
{
    game *g = with("######/#E$.x#/######",
                   "par: 10\nbonus: {finish: 1, second: 20, kills: 300, secrets: 4000, "
                   "treasure: 50000}");
    stand(g, SECONDS(3));
    walk(g, SECONDS(2));
    assert_int_equal(STATUS(g).time_bonus, 7 * 20);
    assert_int_equal(STATUS(g).tally_bonus, 1 + 7 * 20 + 50000);
    assert_int_equal(PLAYER(g).score, 50 + 1 + 7 * 20 + 50000);

    g = with("######/#Ex.$#/######", "par: 1\nbonus: {second: 20, treasure: 50000}");
    stand(g, SECONDS(3));
    walk(g, SECONDS(2));
    assert_int_equal(STATUS(g).phase, SLAT_GAME_FINISHED);
    assert_int_equal(PLAYER(g).score, 0);
}

TEST(the_tally_and_its_totals_can_be_read_by_name)
{
    static slat_game_variables store;
    const char *const keys[] = {"totals: true\npar: 5", "totals: true", "totals: true\npar: 5"};
    game *g = NULL;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        g = arena_with("########/#$$.E$x#/########", keys[i],
                       (slat_game_options){.variables = &store});
        stand(g, SECONDS(2));
        walk(g, SECONDS(2));
        assert_true(slat_game_pass_on(g, &store));
    }
    char text[64];
    slat_game_fill_in(g,
                      "{seconds} {kills_percent} {treasure_percent}; {total_levels} "
                      "{total_seconds} {total_treasure}",
                      text, sizeof text);
    assert_string_equal(text, "2 0 33; 2 4 66");
}

TEST(neither_a_checkpoint_nor_starting_again_gives_lost_weapons_back)
{
    const slat_game_options armed = {
        .carry = {.score = 700, .health = 60, .ammo = 90, .weapons = 7, .weapon = REPEATER}};
    game *g = arena_with("####/#E.#/####",
                         "lives: {lose_weapons: true}\nammo_kinds: {shells: {start: 4}}\n"
                         "on_start: [{checkpoint: true}, {wait: 60}]",
                         armed);
    *slat_game_variable_named(g, "shells") = 30;
    g->cache->wants_checkpoint = true;
    stand(g, 1);
    die_and_rise(g);
    assert_int_equal(PLAYER(g).health, 60);
    for (int again = 0; again < 2; again++) {
        assert_int_equal(PLAYER(g).weapons, 3);
        assert_int_equal(PLAYER(g).weapon, PISTOL);
        assert_int_equal(PLAYER(g).ammo, 20);
        assert_int_equal(*slat_game_variable_named(g, "shells"), 4);
        assert_int_equal(PLAYER(g).score, 700);
        press(g, SLAT_GAME_RESTART);
    }
}

TEST(the_score_stops_at_its_most)
{
    const slat_game_options rich = {.carry = {.score = UINT32_MAX - 60, .health = 1}};
    game *g = arena_with("######/#E$$x#/######", "bonus: {finish: 1000}\nlives: {every: 1}", rich);
    walk(g, SECONDS(2));
    assert_int_equal(STATUS(g).phase, SLAT_GAME_FINISHED);
    assert_int_equal(PLAYER(g).score, UINT32_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_death_takes_a_life_and_one_with_none_ends_the_game),
        cmocka_unit_test(starting_again_neither_costs_a_life_nor_saves_one),
        cmocka_unit_test(a_checkpoint_gives_no_life_back),
        cmocka_unit_test(a_life_is_left_lying_at_the_most),
        cmocka_unit_test(points_earn_each_life_once),
        cmocka_unit_test(a_death_may_cost_the_weapons_but_not_the_score_brought_in),
        cmocka_unit_test(lives_go_on_to_the_next_level_and_into_a_snapshot),
        cmocka_unit_test(an_exit_pays_for_time_and_for_each_whole_count),
        cmocka_unit_test(the_tally_and_its_totals_can_be_read_by_name),
        cmocka_unit_test(neither_a_checkpoint_nor_starting_again_gives_lost_weapons_back),
        cmocka_unit_test(the_score_stops_at_its_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
