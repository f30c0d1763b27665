/* What fans' maps ask of the rules, and how floors lead to one another. */
#include "wolf_play.h"

#include <stdlib.h>

enum { WALL = 1, LIFT = 21, DOOR = 90, GOLD_DOOR = 92, AMBUSH = 106, AREA = 108 };
enum { SPEAR = 74, PUSH = 98, VICTORY = 99, GUARD_EAST = 108, PATROL_WEST = 114, CORPSE = 124 };

/* A wall from north to south, with that code in row 1. */
static void divide(wolf_plan *plan, int x, uint16_t code)
{
    for (int y = 1; y < MAP_HEIGHT; y++) plan->walls[y][x] = y == 1 ? code : WALL;
}

static int column_of_player(const game *g)
{
    return slat_cell_of(g->player.body.at).x;
}

static void push(game *g)
{
    walk(g, SECONDS(1));
    press(g, SLAT_GAME_USE);
    stand(g, SECONDS(4));
}

TEST(a_pushwall_that_stops_on_a_mark_can_be_pushed_again)
{
    wolf_plan plan = wolf_room();
    for (int x = 1; x < 6; x++) plan.walls[2][x] = x == 5 ? AREA : WALL;
    plan.walls[1][2] = WALL;
    plan.things[1][2] = plan.things[1][4] = PUSH;
    plan.things[5][9] = VICTORY;
    game *g = play_wolf_room(&plan);
    assert_string_equal(memfs_warnings(), "");
    push(g);
    assert_non_null(slat_pushwall_at(&g->world, (slat_cell){4, 1}));
    push(g);
    assert_null(slat_pushwall_at(&g->world, (slat_cell){4, 1}));
    assert_non_null(slat_pushwall_at(&g->world, (slat_cell){6, 1}));

    const size_t size = slat_game_snapshot(g, NULL);
    void *bytes = malloc(size);
    slat_game_snapshot(g, bytes);
    g = play_wolf_room(&plan);
    assert_true(slat_game_restore(g, bytes, size));
    free(bytes);
    push(g);
    assert_non_null(slat_pushwall_at(&g->world, (slat_cell){6, 1}));
    assert_int_equal(column_of_player(g), 5);
    assert_int_equal(g->player.status.tally.secrets.got, 2);
    assert_int_equal(g->player.status.tally.secrets.of, 2);
}

TEST(a_guard_comes_through_a_locked_door)
{
    wolf_plan plan = wolf_room();
    divide(&plan, 3, GOLD_DOOR);
    plan.walls[6][3] = AREA;
    plan.things[1][5] = GUARD_EAST;
    game *g = play_wolf(&plan, 0, (slat_game_options){.invulnerable = true});
    press(g, SLAT_GAME_FIRE);
    stand(g, SECONDS(4));
    assert_true(g->world.doors->open > 0);
    assert_in_range(g->things->cell.y, 1, 2);
}

TEST(a_corpse_or_a_patrol_hollows_out_a_wall)
{
    static const struct {
        uint16_t code;
        int x;
        bool hollow;
    } cases[] = {{CORPSE, 3, true},  {PATROL_WEST, 4, true},      {PATROL_WEST, 3, true},
                 {CORPSE, 4, false}, {PATROL_WEST - 2, 4, false}, {GUARD_EAST + 2, 4, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        wolf_plan plan = wolf_room();
        divide(&plan, 3, WALL);
        plan.things[1][cases[i].x] = cases[i].code;
        game *g = play_wolf(&plan, 0, (slat_game_options){.explore = true});
        if (cases[i].hollow) assert_string_equal(memfs_warnings(), "");
        const slat_body beyond = {.at = slat_cell_centre((slat_cell){5, 1})};
        assert_false(slat_line_clear(&g->world, &g->player.body, &beyond, SLAT_SIGHT));
        walk(g, SECONDS(1));
        assert_int_equal(column_of_player(g), cases[i].hollow ? 7 : 2);
    }
}

TEST(a_patrol_walks_through_the_wall_that_it_starts_into)
{
    wolf_plan plan = wolf_room();
    divide(&plan, 12, WALL);
    plan.things[1][13] = PATROL_WEST;
    game *g = play_wolf_room(&plan);
    stand(g, SECONDS(5));
    assert_true(g->things->body.at.x < 12 * SLAT_ONE);
}

static bool is_roused_by_a_shot(game *g, const thing *guard)
{
    press(g, SLAT_GAME_FIRE);
    stand(g, SECONDS(2));
    return guard->state != THING_STANDING;
}

TEST(a_shot_is_heard_in_its_area_and_in_those_that_open_doors_join_to_it)
{
    wolf_plan plan = wolf_room();
    for (int i = 0; i < MAP_CELLS; i++) {
        uint16_t *code = &plan.walls[i / MAP_WIDTH][i % MAP_WIDTH];
        if (*code == AREA) *code = (uint16_t)(AREA + i % MAP_WIDTH / 3 % 4);
    }
    divide(&plan, 3, DOOR);
    divide(&plan, 6, DOOR);
    divide(&plan, 12, WALL);
    plan.things[5][8] = plan.things[5][10] = plan.things[5][13] = plan.things[6][13] = GUARD_EAST;
    plan.walls[6][13] = AMBUSH;
    game *g = play_wolf(&plan, 0, (slat_game_options){.invulnerable = true});
    const thing *two_doors_off = &g->things[0], *no_door_between = &g->things[1];
    assert_true(is_roused_by_a_shot(g, &g->things[2])); /* Walled off, but in the same area. */
    door_open(g, &g->world.doors[1]);
    assert_false(is_roused_by_a_shot(g, two_doors_off));
    door_open(g, &g->world.doors[0]);
    assert_true(is_roused_by_a_shot(g, two_doors_off));
    assert_int_equal(no_door_between->state, THING_STANDING);
    assert_int_equal(g->things[3].state, THING_STANDING);
}

TEST(the_lift_on_a_bosss_floor_leads_on_but_victory_ends_the_game)
{
    wolf_plan plan = wolf_room();
    plan.slots = UINT64_MAX;
    plan.walls[1][2] = LIFT;
    plan.things[2][1] = VICTORY;
    game *g = play_wolf(&plan, 9, (slat_game_options){0});
    press(g, SLAT_GAME_USE);
    assert_string_equal(slat_game_destination(g), "#10");

    g = play_wolf(&plan, 9, (slat_game_options){0});
    game_turn(g, SLAT_DEGREES(90));
    walk(g, SECONDS(1));
    assert_int_equal(g->player.status.phase, SLAT_GAME_FINISHED);
    assert_null(slat_game_destination(g));
}

TEST(the_spear_leads_to_the_same_place_on_the_last_floor)
{
    static slat_game_variables store;
    static const uint32_t FLOORS[] = {18, 2};
    for (size_t i = 0; i < COUNT_OF(FLOORS); i++) {
        wolf_plan plan = wolf_room();
        plan.ending = "SOD";
        plan.slots = UINT64_MAX;
        plan.things[1][3] = 44;
        plan.things[2][9] = SPEAR;
        game *g = play_wolf(&plan, FLOORS[i], (slat_game_options){0});
        game_turn(g, SLAT_DEGREES(7));
        walk(g, SECONDS(3));
        const slat_game_status status = slat_game_status_of(g);
        const viewpoint view = g->player.view;
        assert_string_equal(slat_game_destination(g), "#21");
        assert_true(status.skips_tally);
        assert_int_equal(status.player.score, 0);
        assert_true(slat_game_pass_on(g, &store));

        plan.things[1][3] = plan.things[2][9] = 0;
        g = play_wolf(&plan, 21, (slat_game_options){.carry = status.player, .variables = &store});
        assert_int_equal(gap_between(g->player.body.at, view.at), 0);
        assert_int_equal(g->player.view.angle, view.angle);
        assert_int_equal(g->player.status.keys, 2);

        /* With a wall in that place it has its own start, and the gold key that it always gives. */
        plan.walls[slat_cell_of(view.at).y][slat_cell_of(view.at).x] = WALL;
        g = play_wolf(&plan, 21, (slat_game_options){.variables = &store});
        stand(g, 1);
        assert_int_equal(column_of_player(g), 1);
        assert_int_equal(g->player.status.keys, 3);
    }
}

TEST(floors_pay_their_bonuses)
{
    static const struct {
        const char *ending;
        uint32_t map, bonus;
    } floors[] = {{"WL6", 1, 90 * 500 + 10000}, {"WL6", 10, 15000}, {"SOD", 5, 15000}};
    for (size_t i = 0; i < COUNT_OF(floors); i++) {
        wolf_plan plan = wolf_room();
        plan.ending = floors[i].ending;
        plan.slots = UINT64_MAX;
        plan.things[1][2] = 56;
        plan.walls[1][3] = LIFT;
        game *g = play_wolf(&plan, floors[i].map, (slat_game_options){0});
        walk(g, 30);
        press(g, SLAT_GAME_USE);
        stand(g, SECONDS(1));
        assert_int_equal(g->player.status.player.score, floors[i].bonus);
        assert_int_equal(slat_game_status_of(g).lives, 4 + floors[i].bonus / 40000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pushwall_that_stops_on_a_mark_can_be_pushed_again),
        cmocka_unit_test(a_guard_comes_through_a_locked_door),
        cmocka_unit_test(a_corpse_or_a_patrol_hollows_out_a_wall),
        cmocka_unit_test(a_patrol_walks_through_the_wall_that_it_starts_into),
        cmocka_unit_test(a_shot_is_heard_in_its_area_and_in_those_that_open_doors_join_to_it),
        cmocka_unit_test(the_lift_on_a_bosss_floor_leads_on_but_victory_ends_the_game),
        cmocka_unit_test(the_spear_leads_to_the_same_place_on_the_last_floor),
        cmocka_unit_test(floors_pay_their_bonuses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
