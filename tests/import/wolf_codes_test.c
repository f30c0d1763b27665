/* What the codes of a Wolfenstein map become. */
#include "wolf_set.h"

static const slat_level *load(const wolf_plan *plan, uint32_t map)
{
    put_wolf_set(plan);
    use_plain_palette();
    memfs_options.map = map;
    return memfs_level(".");
}

static const slat_actor *actor_in(const slat_level *level, int x, int y)
{
    const uint32_t number = kind_in(level, x, y)->actor;
    assert_in_range(number, 1, level->actor_count);
    return &level->actors[number - 1];
}

TEST(walls_have_a_light_and_a_dark_picture)
{
    wolf_plan plan = wolf_room();
    plan.walls[3][3] = 9;
    plan.things[3][3] = 98;
    plan.things[3][6] = 98;
    const slat_level *level = load(&plan, 0);
    const slat_tile *tile = tile_at(level, 3, 3);
    assert_int_equal(tile->kind, SLAT_TILE_PUSHWALL);
    assert_int_equal(page_of(tile->wall), 16);
    assert_int_equal(page_of(tile->faces[SLAT_EAST]), 17);
    assert_int_equal(page_of(tile->faces[SLAT_WEST]), 17);
    assert_null(tile->faces[SLAT_NORTH]);
    assert_int_equal(level->world.side_dim, 0);
    assert_int_equal(level->aspect, SLAT_FIXED(1.2));
    assert_int_equal(level->world.pushwall_count, 1);
    assert_mentions(memfs_warnings(), "cell (6,3) is marked as a pushwall");
}

TEST(doors_have_an_axis_a_key_and_jambs)
{
    static const int panels[] = {99, 98, 105, 104, 105, 104, 105, 104, 105, 104, 103, 102};
    wolf_plan plan = wolf_room();
    for (int i = 0; i < 12; i++) plan.walls[3][i + 1] = (uint16_t)(90 + i);
    const slat_level *level = load(&plan, 0);
    assert_int_equal(level->key_count, 4);
    assert_string_equal(level->keys[1].name, "silver");
    for (int i = 0; i < 12; i++) {
        const slat_tile *tile = tile_at(level, i + 1, 3);
        assert_int_equal(tile->kind, SLAT_TILE_DOOR);
        assert_int_equal(tile->east_west, i % 2);
        assert_int_equal(tile->flags, i < 10 ? i / 2 : 0);
        assert_int_equal(page_of(tile->wall), panels[i]);
        assert_int_equal(page_of(tile->jamb), 100 + i % 2);
    }
}

TEST(lifts_exits_and_turning_points_are_flags)
{
    wolf_plan plan = wolf_room();
    plan.walls[2][0] = 21;
    plan.walls[2][1] = 107;
    plan.things[2][2] = 99;
    for (int i = 0; i < 8; i++) plan.things[4][i + 1] = (uint16_t)(90 + i);
    const slat_level *level = load(&plan, 0);
    const uint32_t flags = tile_at(level, 0, 2)->flags;
    assert_int_equal(flags & SLAT_FLAG_SWITCH,
                     SLAT_FLAG_SWITCH_ON(SLAT_EAST) | SLAT_FLAG_SWITCH_ON(SLAT_WEST));
    assert_int_equal(page_of(level->world.tiles[SLAT_FLAG_THROWN_OF(flags)].faces[SLAT_EAST]), 43);
    assert_int_equal(tile_at(level, 1, 2)->flags, SLAT_FLAG_SECRET_EXIT);
    assert_int_equal(tile_at(level, 2, 2)->flags, SLAT_FLAG_EXIT | SLAT_FLAG_LAST_EXIT);
    static const int eighths[] = {0, 7, 6, 5, 4, 3, 2, 1};
    for (int i = 0; i < 8; i++) {
        assert_int_equal(tile_at(level, i + 1, 4)->flags, SLAT_FLAG_TURN_TO(eighths[i]));
    }
    assert_int_equal(level->thing_count, 0);
}

TEST(the_last_start_wins)
{
    static const int degrees[] = {270, 0, 90, 180};
    for (int i = 0; i < 4; i++) {
        wolf_plan plan = wolf_room();
        plan.things[5][7] = (uint16_t)(19 + i);
        const slat_level *level = load(&plan, 0);
        assert_int_equal(level->start.x, SLAT_FIXED(7.5));
        assert_int_equal(level->start.y, SLAT_FIXED(5.5));
        assert_int_equal(level->angle, SLAT_DEGREES(degrees[i]));
    }
}

TEST(troops_have_a_heading_a_skill_and_habits)
{
    static const struct {
        const char *name;
        int code, degrees, skill;
        bool patrols;
    } troops[] = {
        {"guard", 108, 0, 0, false}, {"guard", 113, 270, 0, true},   {"guard", 146, 180, 3, false},
        {"guard", 187, 90, 4, true}, {"officer", 152, 0, 3, false},  {"SS", 205, 90, 4, true},
        {"dog", 138, 0, 0, true},    {"mutant", 235, 270, 3, false}, {"mutant", 259, 90, 4, true}};
    wolf_plan plan = wolf_room();
    for (size_t i = 0; i < COUNT_OF(troops); i++) {
        plan.things[2][i + 1] = plan.things[3][i + 1] = (uint16_t)troops[i].code;
        plan.walls[3][i + 1] = 106;
    }
    const slat_level *level = load(&plan, 0);
    for (int i = 0; i < (int)COUNT_OF(troops); i++) {
        const slat_thing *thing = thing_in(level, i + 1, 2);
        assert_string_equal(level->kinds[thing->kind].name, troops[i].name);
        assert_int_equal(thing->heading, SLAT_DEGREES(troops[i].degrees));
        assert_int_equal(thing->skill, troops[i].skill);
        assert_int_equal(thing->patrols, troops[i].patrols);
        assert_false(thing->deaf);
        assert_int_equal(thing_in(level, i + 1, 3)->deaf, !troops[i].patrols);
    }
    assert_int_equal(level->actor_count, 5);
    assert_string_equal(memfs_warnings(), "");
}

TEST(each_release_numbers_its_art_in_its_own_way)
{
    static const struct {
        const char *ending;
        uint16_t sprites;
        int scenery, troops, shot;
    } releases[] = {{"WL6", 436, 0, 0, 21},
                    {"WL1", 434, 0, 0, 21},
                    {"WL1", 388, -1, -1, 21},
                    {"SOD", 421, 0, 4, 17}};
    for (size_t i = 0; i < COUNT_OF(releases); i++) {
        wolf_plan plan = wolf_room();
        plan.ending = releases[i].ending;
        plan.sprites = releases[i].sprites;
        plan.things[2][1] = 26;
        plan.things[2][2] = 108;
        plan.things[2][3] = 124;
        const slat_level *level = load(&plan, 0);
        const int troops = releases[i].troops;
        const slat_actor *guard = actor_in(level, 2, 2);
        assert_int_equal(sprite_of(kind_in(level, 1, 2)->sprite.texture, 0),
                         5 + releases[i].scenery);
        assert_int_equal(sprite_of(kind_in(level, 2, 2)->sprite.texture, 7), 57 + troops);
        assert_int_equal(sprite_of(kind_in(level, 3, 2)->sprite.texture, 0), 95 + troops);
        assert_int_equal(sprite_of(guard->walk.texture, 31), 89 + troops);
        assert_int_equal(sprite_of(guard->die.texture, 3), 95 + troops);
        assert_int_equal(sound_of(level, guard->attack.action.sound), releases[i].shot);

        const slat_thing_kind *clip = &level->kinds[guard->drops - 1];
        assert_int_equal(clip->pickup.ammo, 4);
        assert_int_equal(sprite_of(clip->sprite.texture, 0), 28 + releases[i].scenery);
        assert_int_equal(sprite_of(level->weapons[0].texture, 0), plan.sprites - 20);
        assert_int_equal(sprite_of(level->weapons[3].attack.action.texture, 3), plan.sprites - 1);
    }
}

TEST(spear_of_destiny_has_its_own_codes)
{
    wolf_plan plan = wolf_room();
    const uint16_t codes[] = {38, 63, 71, 72, 74, 125};
    for (size_t i = 0; i < COUNT_OF(codes); i++) plan.things[2][i + 1] = codes[i];
    const slat_level *level = load(&plan, 0);
    assert_false(kind_in(level, 1, 2)->solid);
    assert_true(kind_in(level, 2, 2)->solid);
    assert_int_equal(level->thing_count, 3);
    assert_mentions(memfs_warnings(), "thing 72, first seen in cell (4,2)");

    plan.ending = "SOD";
    level = load(&plan, 0);
    assert_true(kind_in(level, 1, 2)->solid);
    assert_false(kind_in(level, 2, 2)->solid);
    assert_int_equal(sprite_of(kind_in(level, 3, 2)->sprite.texture, 0), 50);
    assert_int_equal(kind_in(level, 4, 2)->pickup.ammo, 25);
    assert_int_equal(kind_in(level, 5, 2)->pickup.exit, SLAT_EXIT_SECRET);
    assert_int_equal(sprite_of(kind_in(level, 6, 2)->sprite.texture, 0), 326);
}

TEST(bosses_lie_in_ambush_and_leave_a_key_or_another_form)
{
    wolf_plan plan = wolf_room();
    plan.things[2][1] = 214;
    const slat_level *level = load(&plan, 0);
    assert_string_equal(memfs_warnings(), "");
    assert_true(thing_in(level, 1, 2)->deaf);
    assert_int_equal(actor_in(level, 1, 2)->health[3], 1200);
    assert_int_equal(level->kinds[actor_in(level, 1, 2)->drops - 1].pickup.key, 1);

    plan.things[2][2] = 178;
    plan.things[2][3] = 224;
    level = load(&plan, 0);
    const slat_thing_kind *risen = &level->kinds[actor_in(level, 2, 2)->drops - 1];
    assert_int_equal(level->actors[risen->actor - 1].exit, SLAT_EXIT_END);
    assert_true(actor_in(level, 3, 2)->immortal);
    assert_string_equal(memfs_warnings(), "");
}

static void check_poses(const slat_action *action)
{
    for (int i = 0; action->texture && i < action->pose_count; i++) {
        assert_true(action->poses[i].frame < action->texture->frames);
    }
}

TEST(every_enemy_has_art_for_its_poses_and_can_attack)
{
    for (int spear = 0; spear < 2; spear++) {
        wolf_plan plan = wolf_room();
        plan.ending = spear ? "SOD" : "WL6";
        for (int i = 0; i < MAP_CELLS; i++) {
            plan.things[i / MAP_WIDTH][i % MAP_WIDTH] = (uint16_t)(100 + i);
        }
        const slat_level *level = load(&plan, 0);
        assert_int_equal(level->actor_count, spear ? 11 : 17);
        for (uint32_t i = 0; i < level->actor_count; i++) {
            const slat_actor *actor = &level->actors[i];
            assert_non_null(actor->walk.texture);
            assert_true(actor->immortal || actor->die.texture);
            assert_true(actor->attack.most > 0);
            check_poses(&actor->walk);
            check_poses(&actor->die);
            check_poses(&actor->attack.action);
        }
    }
}

TEST(floors_lead_on_as_in_the_game)
{
    static const struct {
        const char *ending;
        uint32_t map, ceiling;
        const char *next, *secret_next;
    } floors[] = {{"WL6", 1, 0x1D, "#2", "#10"}, {"WL6", 9, 0x1D, "", ""},
                  {"WL6", 10, 0xBF, "#2", ""},   {"WL6", 27, 0xDD, "#28", "#30"},
                  {"WL6", 30, 0x98, "#28", ""},  {"WL6", 61, 0x1D, "#62", ""},
                  {"SOD", 4, 0xDE, "#5", "#19"}, {"SOD", 20, 0x1D, "#13", ""},
                  {"SOD", 18, 0xDC, "#21", ""},  {"SOD", 21, 0xDC, "", ""}};
    for (size_t i = 0; i < COUNT_OF(floors); i++) {
        wolf_plan plan = wolf_room();
        plan.ending = floors[i].ending;
        plan.slots = UINT64_MAX;
        const slat_level *level = load(&plan, floors[i].map);
        assert_int_equal(level->world.ceiling->texels[0] & 0xFF, floors[i].ceiling);
        assert_string_equal(level->next ? level->next : "", floors[i].next);
        assert_string_equal(level->secret_next ? level->secret_next : "", floors[i].secret_next);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_have_a_light_and_a_dark_picture),
        cmocka_unit_test(doors_have_an_axis_a_key_and_jambs),
        cmocka_unit_test(lifts_exits_and_turning_points_are_flags),
        cmocka_unit_test(the_last_start_wins),
        cmocka_unit_test(troops_have_a_heading_a_skill_and_habits),
        cmocka_unit_test(each_release_numbers_its_art_in_its_own_way),
        cmocka_unit_test(spear_of_destiny_has_its_own_codes),
        cmocka_unit_test(bosses_lie_in_ambush_and_leave_a_key_or_another_form),
        cmocka_unit_test(every_enemy_has_art_for_its_poses_and_can_attack),
        cmocka_unit_test(floors_lead_on_as_in_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
