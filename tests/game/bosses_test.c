/* The keys for bosses and for noise by areas, as a level file gives them. Their figures are tried
 * at length on Wolfenstein's enemies, in tests/import. */
#include "arena.h"
#include "game/stored/replay.h"
#include "support/run.h"

#include <stdio.h>
#include <string.h>

static const char *const HALL = "#########/#E......#/#.......#/#########";

static const char *boss_with(const char *keys)
{
    static char text[1024];
    snprintf(text, sizeof text,
             "things: {boss: {sprite: \"#ff0000\", enemy: {chase_speed: 0, %s}}}\n"
             "place: [{thing: boss, at: [5.5, 1.5], facing: west}]",
             keys);
    return text;
}

static game *facing(const char *keys)
{
    return arena_with(HALL, boss_with(keys), (slat_game_options){0});
}

TEST(further_attacks_land_at_their_own_frames)
{
    game *g =
        facing("hunts: true, pause: 0.01, attack: {frames: [0, 0, 0], seconds: [0.1, 0.1, 60], "
               "strikes: [1], damage: 1}, also: [{strikes: [2], damage: 20}, {damage: 4}, "
               "{strikes: [3], damage: 50, missile: bolt, veer: -90}]");
    stand(g, 1);
    assert_int_equal(PLAYER(g).health, 95);
    stand(g, 7);
    assert_int_equal(PLAYER(g).health, 75);
    stand(g, 7);
    assert_int_equal(g->missile_count, 1);
    assert_int_equal(g->missiles->heading, SLAT_DEGREES(90));
    assert_int_equal(attack_of(g, g->missiles)->most, 50);
}

TEST(damage_falls_off_by_the_range_that_is_felt)
{
    static const struct {
        const char *keys;
        int damage;
    } cases[] = {{"", 7}, {"range_scale: 0.9", 20}, {"range_scale: 0.4", 50}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char keys[200];
        snprintf(keys, sizeof keys, "attack: {damage: 50, falloff: {2: [20, 20], 4: 7}, %s}",
                 cases[i].keys);
        game *g = facing(keys);
        combat_strike_player(g, enemy(g, 0), 0);
        assert_int_equal(100 - PLAYER(g).health, cases[i].damage);
    }
}

TEST(one_that_revives_is_not_in_the_tally_and_waits_for_room)
{
    game *g = facing("health: 5, revive_health: 3, die: {frames: [0], seconds: 2}");
    fire(g);
    walk(g, 80);
    stand(g, SECONDS(2));
    assert_false(is_alive(enemy(g, 0)));
    walk(g, SECONDS(1));
    assert_int_equal(enemy(g, 0)->health, 3);
    assert_int_equal(STATUS(g).tally.kills.got + STATUS(g).tally.kills.of, 0);
}

TEST(an_exit_may_end_the_game_though_there_is_a_next_level)
{
    const char *keys = "next: level.yaml\ntiles: {\"!\": {exit: end}}";
    game *g = arena_with("#####/#E!x#/#####", keys, (slat_game_options){0});
    walk(g, SECONDS(2));
    assert_int_equal(STATUS(g).phase, SLAT_GAME_FINISHED);
    assert_null(slat_game_destination(g));
}

TEST(noise_fills_an_area_and_outside_one_goes_by_earshot)
{
    const char *keys = "tiles: {\"1\": {area: 1}, \"P\": {area: 1, start: south}, "
                       "\"A\": {like: b, area: 1}, \"B\": {like: b, area: 2}}";
    game *g = arena_with("########/#P1Bb#A#/########", keys, (slat_game_options){0});
    fire(g);
    assert_false(has_noticed(enemy(g, 0)));
    assert_true(has_noticed(enemy(g, 1)));
    assert_true(has_noticed(enemy(g, 2)));
}

static const slat_loaded *load_boss(const char *keys)
{
    static const slat_loaded *loaded;
    slat_unload(loaded);
    return loaded = slat_load(arena_file("boss.yaml", HALL, boss_with(keys)),
                              &(slat_load_options){.check = true});
}

TEST(slips_in_those_keys_are_named)
{
    assert_mentions(load_boss("attack: {damage: 5, falloff: {4: 1, 2: 3}}")->error,
                    "nearest first");
    assert_mentions(load_boss("attack: {damage: 5, falloff: {far: 1}}")->error, "'falloff' takes");
    assert_mentions(load_boss("attack: {damage: 5, falloff: {1: 4, 2: 3, 3: 2, 4: 1}}")->error,
                    "up to 3");
    assert_mentions(load_boss("attack: {frames: [0], damage: 5}, also: [{strikes: [2]}]")->error,
                    "'strikes'");
    const slat_loaded *loaded = load_boss("attack: {damage: 5}, also: [{damage: 1, seconds: 2}]");
    assert_int_equal(loaded->warning_count, 1);
    assert_mentions(loaded->warnings[0], "only 'attack' has that");
}

TEST(each_of_them_is_part_of_a_levels_identity)
{
    static const char *const KEYS[] = {"attack: {damage: 5}",
                                       "attack: {damage: 5, falloff: {2: 1}}",
                                       "attack: {damage: 5, falloff: {2: 2}}",
                                       "attack: {damage: 5}, also: [{damage: 1}]",
                                       "attack: {damage: 5}, also: [{damage: 2}]",
                                       "attack: {damage: 5}, drops: repeater",
                                       "attack: {damage: 5}, drops: repeater, drops_instead: clip",
                                       "attack: {damage: 5}, drops: repeater, remains: clip"};
    uint64_t sums[COUNT_OF(KEYS)];
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        sums[i] = replay_identity(load_boss(KEYS[i])->level);
        for (size_t earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(sums[i], sums[earlier]);
    }
}

static void slay(game *g, thing *one)
{
    actor_wound(g, one, one->health);
    stand(g, SECONDS(1));
}

static int count_lying(const game *g, const char *name)
{
    int count = 0;
    for (slat_game_thing one = {0}; slat_game_next_thing(g, NULL, &one);)
        count += !strcmp(one.kind->name, name);
    return count;
}

TEST(what_is_left_again_and_again_does_not_crowd_out_a_key)
{
    static const char *const KEYS[] = {"revive_health: 1, drops: coin",
                                       "drops: boss, remains: coin"};
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        game *g = arena_with("#########/#E......#/#w......#/#########", boss_with(KEYS[i]),
                             (slat_game_options){0});
        const uint32_t boss = strcmp(kind_of(g, enemy(g, 0))->name, "boss") != 0;
        for (int deaths = 0; deaths < 20; deaths++) slay(g, enemy(g, boss));
        slay(g, enemy(g, !boss));
        assert_int_equal(count_lying(g, "gold key"), 1);
        assert_int_equal(count_lying(g, "coin"), i ? 16 : 1);
        assert_int_equal(STATUS(g).tally.treasure.of, count_lying(g, "coin"));
    }
}

TEST(treasure_that_is_left_instead_joins_the_tally)
{
    game *g = facing("drops: repeater, drops_instead: coin");
    PLAYER(g).weapons |= 1U << (LAUNCHER - 1);
    slay(g, enemy(g, 0));
    assert_int_equal(count_lying(g, "coin"), 1);
    assert_int_equal(STATUS(g).tally.treasure.of, 1);
}

TEST(drops_that_cannot_work_are_named)
{
    assert_mentions(load_boss("drops: guard, remains: dog")->error, "scenery or a pick-up");
    assert_mentions(load_boss("drops: repeater, drops_instead: dog")->error, "scenery or a");
    assert_mentions(load_boss("drops: guard, revive_health: 5")->error, "keep one");
    static const char *const IDLE[][2] = {{"drops: clip, drops_instead: coin", "no weapon"},
                                          {"drops: clip, remains: coin", "no second form"},
                                          {"pause: 1, hesitation: 1", "'pause' sets"}};
    for (size_t i = 0; i < COUNT_OF(IDLE); i++) {
        const slat_loaded *loaded = load_boss(IDLE[i][0]);
        assert_int_equal(loaded->warning_count, 1);
        assert_mentions(loaded->warnings[0], IDLE[i][1]);
    }
}

TEST(a_jump_into_the_edge_of_a_wall_lands_in_the_middle_of_the_cell)
{
    static slat_game_variables store;
    game *g = arena_with("######/#E...#/######",
                         "things: {orb: {pickup: {exit: true, keeps_place: true}}}\n"
                         "place: [{thing: orb, at: [3.1, 1.5]}]",
                         (slat_game_options){0});
    player_put(g, (slat_vec){SLAT_FIXED(2.9), SLAT_FIXED(1.4)}, 0);
    stand(g, SECONDS(1));
    assert_true(slat_game_pass_on(g, &store));
    const slat_game_options brought = {.variables = &store};
    assert_int_equal(arena_with("#####/#E..#/#####", "", brought)->player.body.at.x,
                     SLAT_FIXED(2.9));
    assert_int_equal(arena_with("#####/#E.##/#####", "", brought)->player.body.at.x,
                     SLAT_FIXED(2.5));
    assert_int_equal(arena_with("#####/#E###/#####", "", brought)->player.body.at.x,
                     SLAT_FIXED(1.5));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(further_attacks_land_at_their_own_frames),
        cmocka_unit_test(damage_falls_off_by_the_range_that_is_felt),
        cmocka_unit_test(one_that_revives_is_not_in_the_tally_and_waits_for_room),
        cmocka_unit_test(an_exit_may_end_the_game_though_there_is_a_next_level),
        cmocka_unit_test(noise_fills_an_area_and_outside_one_goes_by_earshot),
        cmocka_unit_test(slips_in_those_keys_are_named),
        cmocka_unit_test(each_of_them_is_part_of_a_levels_identity),
        cmocka_unit_test(what_is_left_again_and_again_does_not_crowd_out_a_key),
        cmocka_unit_test(treasure_that_is_left_instead_joins_the_tally),
        cmocka_unit_test(drops_that_cannot_work_are_named),
        cmocka_unit_test(a_jump_into_the_edge_of_a_wall_lands_in_the_middle_of_the_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
