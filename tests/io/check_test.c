#include "fixture.h"

#include <stdio.h>
#include <string.h>

#define LEGEND                                                                                     \
    "things: {key: {pickup: {key: gold}}, coin: {pickup: {score: 1}}, post: {solid: true}, ogre: " \
    "{enemy: {drops: key}}}\n"                                                                     \
    "tiles: {G: {door: true, key: gold}, k: {thing: key}, c: {thing: coin}, o: {thing: post}, O: " \
    "{thing: ogre}, x: {exit: true}, "                                                             \
    "X: {wall: true, exit: true}, _: {floor_height: 0.25}, ^: {floor_height: 0.5}, v: "            \
    "{ceiling_height: 0.5}, "                                                                      \
    "=: {thin: true, see_through: true}}\ngrid: |\n"

TEST(each_fault_is_reported_once_at_its_place)
{
    static const mistake FAULTS[] = {
        {"grid: '#.#'", "l.yaml:", "no start"},
        {"start: [0.5, 0.5]\ngrid: '#.#'", "l.yaml:1:8:", "cell (0,0) is in a wall"},
        {"start: [7, 0.5]\ngrid: '#.#'", "l.yaml:1:8:", "outside the map"},
        {"start: [1, 0.5]\ngrid: '#.#'", "l.yaml:1:8:", "no room"},
        {LEGEND "  E..\n  .D.\n  .#.", "l.yaml:5:4:", "door in cell (1,1) lacks a jamb"},
        {LEGEND "  ######\n  #E#..#\n  ######",
         "l.yaml:5:6:", "room in cell (3,1) cannot be reached"},
        {LEGEND "  E#\n  #.", "l.yaml:5:4:", "room in cell (1,1)"},
        {LEGEND "  EG.G.", "l.yaml:4:4:", "gold key, which is not in the level"},
        {LEGEND "  EGk", "l.yaml:4:4:", "gold key, which cannot be reached"},
        {LEGEND "  E^x", "l.yaml:4:5:", "exit in cell (2,0) cannot be reached"},
        {LEGEND "  Ev.X", "l.yaml:4:6:", "exit in cell (3,0) cannot be reached"},
        {LEGEND "  Eox", "l.yaml:4:5:", "exit in cell (2,0) cannot be reached"},
        {LEGEND "  E=c", "l.yaml:4:5:", "'coin' in cell (2,0) cannot be reached"},
        {LEGEND "  EP..c", "l.yaml:4:7:", "'coin' in cell (4,0) cannot be reached"},
        {LEGEND "  EP#\n  #.#", "l.yaml:4:4:", "pushwall in cell (1,0) cannot move"},
        {"place: [{thing: post, at: [1.5, 0.5]}]\n" LEGEND "  E#",
         "l.yaml:1:9:", "'post' in cell (1,0) is in a wall"},
        {"tiles: {x: {wall: builtin:art/bars.png}}\ngrid: Ex", "l.yaml:1:19:", "thin: true"},
        {"next: gone.yaml\n" LEGEND "  Ex", "l.yaml:1:7:", "gone.yaml: cannot read it"},
        {"next: l.yaml\ntiles: {z: {exit: end}}\ngrid: Ez", "l.yaml:1:7:", "no exit"},
        {"next: l.yaml\ntiles: {z: {exit: end}, x: {exit: true}, ^: {floor_height: 1}}\n"
         "grid: zE^x",
         "l.yaml:3:", "exit in cell (3,0) cannot be reached"},
        {"next: l.yaml\n" LEGEND "  E.", "l.yaml:1:7:", "no exit"}};
    assert_warned("l.yaml", FAULTS, COUNT_OF(FAULTS), true);
}

TEST(sound_levels_pass)
{
    static const char *const LEVELS[] = {LEGEND "  kEGx",
                                         LEGEND "  OEG.X",
                                         "ceiling_height: 2\n" LEGEND "  E_^.x",
                                         LEGEND "  E=..",
                                         LEGEND "  x^Ex",
                                         LEGEND "  EP..\n  ##.c",
                                         LEGEND "  .###..\n  ##E#\n  ####",
                                         LEGEND "  E..\n  ^D^\n  ..."};
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        put_text("l.yaml", LEVELS[i]);
        assert_string_equal(messages_of(load_file("l.yaml", true)), "");
    }
}

static const char *said_of_obstacle(const char *gift, const char *more)
{
    char text[300];
    snprintf(text, sizeof text,
             "things: {o: {solid: true, pickup: {%s}}, ogre: {enemy: {attack: {damage: 1}}}}\n"
             "tiles: {o: {thing: o}, x: {exit: true}, O: {thing: ogre}}\ngrid: %sE.ox",
             gift, more);
    put_text("l.yaml", text);
    return messages_of(load_file("l.yaml", true));
}

TEST(a_solid_pickup_bars_the_way_only_if_it_is_of_no_use)
{
    assert_string_equal(said_of_obstacle("score: 1", ""), "");
    assert_string_equal(said_of_obstacle("key: gold", ""), "");
    assert_string_equal(said_of_obstacle("message: Hello", ""), "");
    assert_string_equal(said_of_obstacle("ammo: 5", ""), "");
    assert_string_equal(said_of_obstacle("health: 5", "O"), "");
    assert_non_null(strstr(said_of_obstacle("health: 5", ""), "exit in cell (3,0) cannot be"));
}

TEST(a_pickup_is_reached_from_the_next_cell_if_it_lies_near_the_edge)
{
    put_text("l.yaml", "place: [{thing: coin, at: [1.2, 0.5]}]\n" LEGEND "  E^");
    assert_string_equal(messages_of(load_file("l.yaml", true)), "");
    put_text("l.yaml", "place: [{thing: coin, at: [1.8, 0.5]}]\n" LEGEND "  E^");
    assert_non_null(strstr(messages_of(load_file("l.yaml", true)), "cannot be reached"));
}

enum { SIDE = 9 };

static void fill(char rows[SIDE][SIDE + 1], int x, int y)
{
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE || rows[y][x] == '#') return;
    rows[y][x] = '#';
    for (int i = -1; i < 2; i += 2) {
        fill(rows, x + i, y);
        fill(rows, x, y + i);
    }
}

TEST(random_mazes_have_a_warning_for_each_closed_room)
{
    rng random = {11};
    for (int round = 0; round < 200; round++) {
        char rows[SIDE][SIDE + 1];
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x <= SIDE; x++)
                rows[y][x] = (char)(x == SIDE ? '\n' : "..#"[rng_next(&random) % 3]);
        rows[0][rng_next(&random) % SIDE] = 'E';
        put_bytes("g.txt", rows, sizeof rows);
        uint32_t rooms = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            rooms += rows[i / SIDE][i % SIDE] != '#';
            fill(rows, i % SIDE, i / SIDE);
        }
        assert_int_equal(load_file("g.txt", true)->warning_count, rooms - 1);
    }
}

TEST(faults_of_design_wait_to_be_asked_for)
{
    clean_grid("#.#.D");
}

TEST(what_a_boss_leaves_or_becomes_may_be_the_way_on)
{
    static const char *const BOSSES[] = {
        "{drops: ghost, remains: key}}, ghost: {enemy: {exit: true}",
        "{drops: ghost, remains: orb}}, ghost: {enemy: {drops: key}",
        "{drops: ghost, remains: note}}, ghost: {enemy: {exit: true}"};
    for (size_t i = 0; i < COUNT_OF(BOSSES); i++) {
        char text[500];
        snprintf(text, sizeof text,
                 "next: l.yaml\nthings: {key: {pickup: {key: gold}}, orb: {pickup: {exit: true}}, "
                 "%s boss: {enemy: %s}}\n"
                 "tiles: {G: {door: true, key: gold}, B: {thing: boss}}\ngrid: EBG.",
                 i == 2 ? "note: {on_take: [{give: key}]}," : "", BOSSES[i]);
        put_text("l.yaml", text);
        assert_string_equal(messages_of(load_file("l.yaml", true)), "");
    }
}

TEST(a_jump_brings_its_keys_along)
{
    put_text("l.yaml", "tiles: {G: {door: true, key: gold}}\ngrid: EG.");
    for (int keeps = 0; keeps < 2; keeps++) {
        char text[300];
        snprintf(text, sizeof text,
                 "next: l.yaml\nthings: {orb: {pickup: {key: gold, exit: true, keeps_place: %s}}}\n"
                 "tiles: {o: {thing: orb}}\ngrid: Eo",
                 keeps ? "true" : "false");
        put_text("level.yaml", text);
        assert_int_equal(load_file("l.yaml", true)->warning_count, !keeps);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_reported_once_at_its_place),
        cmocka_unit_test(sound_levels_pass),
        cmocka_unit_test(a_solid_pickup_bars_the_way_only_if_it_is_of_no_use),
        cmocka_unit_test(a_pickup_is_reached_from_the_next_cell_if_it_lies_near_the_edge),
        cmocka_unit_test(random_mazes_have_a_warning_for_each_closed_room),
        cmocka_unit_test(faults_of_design_wait_to_be_asked_for),
        cmocka_unit_test(what_a_boss_leaves_or_becomes_may_be_the_way_on),
        cmocka_unit_test(a_jump_brings_its_keys_along),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
