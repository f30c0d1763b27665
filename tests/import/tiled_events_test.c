/* Events as custom properties. */
#include "tiled_map.h"

#include "level/script.h"

#define TEXT(name, lines) "<property name='" name "'>" lines "</property>"
#define POINT(x, keys) OBJECT("x='" #x "' y='6'", KEYS(keys) "<point/>")

static const slat_tile_rules *rules_in(const slat_level *level, int x, int y)
{
    const uint16_t tile = level->world.cells[y * level->world.width + x];
    assert_true(tile < level->tile_rule_count);
    return &level->tile_rules[tile];
}

static instruction first_of(const slat_level *level, uint32_t script)
{
    return instruction_at(&level->events, script_address(&level->events, script));
}

static const char *tag_named(const slat_level *level, uint32_t tag)
{
    assert_int_not_equal(tag, 0);
    return level->events.tags[tag - 1].name;
}

/* clang-format off */
TEST(the_map_its_tiles_layers_and_points_hold_events)
{
    const slat_level *level = map_level(
        KEYS(TEXT("vars", "  power: 2\n  fuel: 3") KEY("vars.coins", "7")
             TEXT("scripts", "a:\n- wait: 1") KEY("scripts.b", "run: a")
             TEXT("on_start", "- run: b\n- open: gate"))
        SHEET TILE(0, KEY("on_use", "{change: self, to: thrown}"))
        "<tile id='4' type='thrown'>" KEYS(KEY("on_use", "{change: self, to: pit}")) "</tile>"
        "<tile id='5' class='pit'>" KEYS(KEY("floor_height", "-1")) "</tile></tileset>" ROOM
        "<layer name='doors' width='4' height='3'>" KEYS(KEY("tag", "gate") KEY("remote", "true"))
        "<data encoding='csv'>0,0,0,0, 0,0,2,0, 0,0,0,0</data></layer>"
        OBJECTS(POINT(6, KEY("start", "true") KEY("tag", "home") KEY("facing", "south"))
                OBJECT("x='0' y='0' width='16' height='4'", KEYS(KEY("tag", "north")))));
    assert_string_equal(memfs_warnings(), "");
    assert_int_equal(level->events.variable_count, 3);
    assert_int_equal(level->events.variables[2].value, 7);
    assert_int_equal(first_of(level, level->events.on_start).op, OP_RUN);
    assert_true(rules_in(level, 2, 1)->remote);
    assert_string_equal(tag_named(level, rules_in(level, 2, 1)->tag), "gate");
    assert_string_equal(tag_named(level, rules_in(level, 3, 0)->tag), "north");
    assert_string_equal(tag_named(level, rules_in(level, 1, 1)->tag), "home");
    assert_int_equal(level->events.tags[rules_in(level, 1, 1)->tag - 1].facing, SLAT_DEGREES(90));
    assert_int_equal(rules_in(level, 0, 0)->on_use, rules_in(level, 0, 2)->on_use);

    const int32_t thrown = first_of(level, rules_in(level, 0, 0)->on_use).operands[1];
    assert_int_equal(gid_of(level->world.tiles[thrown].wall), 5);
    const int32_t pit = first_of(level, level->tile_rules[thrown].on_use).operands[1];
    assert_int_equal(level->world.tiles[pit].kind, SLAT_TILE_FLOOR);
    assert_int_equal(gid_of(level->world.tiles[pit].floor), 6);
}

TEST(an_object_holds_the_events_of_its_thing)
{
    const slat_level *level = map_level(
        KEYS(KEY("things", "cat: {solid: true}")) PLAIN_SHEET ROOM
        OBJECTS(POINT(6, KEY("thing", "cat") KEY("tag", "tom") KEY("on_touch", "remove: self"))
                POINT(10, KEY("thing", "cat") KEY("on_touch", "hurt: 1")))
        "<objectgroup name='walls'>"
        OBJECT("gid='3' x='0' y='4' width='4' height='4'", KEYS(KEY("on_use", "heal: 1")))
        "</objectgroup>");
    assert_string_equal(memfs_warnings(), "");
    assert_int_equal(level->thing_count, 2);
    assert_true(kind_in(level, 1, 1)->solid);
    assert_string_equal(tag_named(level, thing_in(level, 1, 1)->tag), "tom");
    assert_int_equal(first_of(level, kind_in(level, 1, 1)->events.on_touch).op, OP_REMOVE);
    assert_int_equal(first_of(level, kind_in(level, 2, 1)->events.on_touch).op, OP_HURT);
    assert_int_equal(first_of(level, rules_in(level, 0, 0)->on_use).op, OP_HEAL);
}

TEST(a_points_rotation_aims_its_cone_of_light)
{
    const slat_level *level = map_level(
        PLAIN_SHEET ROOM
        OBJECTS(OBJECT("x='6' y='6' rotation='270'", KEYS(KEY("glow.cone", "60")) "<point/>")));
    assert_string_equal(memfs_warnings(), "");
    assert_int_equal(level->glows[rules_in(level, 1, 1)->glow - 1].light.heading,
                     SLAT_DEGREES(270));
}

TEST(a_path_starts_from_the_file_that_holds_the_script)
{
    put_map(KEYS(KEY("on_start", "sound: a.wav"))
            "<tileset firstgid='1' source='art/set.tsx'/>" ROOM);
    memfs_print("art/set.tsx", "<tileset tilewidth='4' tileheight='4'>"
                TILE(0, KEY("on_use", "sound: a.wav")) "</tileset>");
    memfs_level("map.tmx");
    assert_mentions(memfs_warnings(), "art/a.wav");
    assert_mentions(memfs_warnings(), "map.tmx:2:13: ");
}

TEST(an_error_is_placed_in_the_map)
{
    assert_mentions(map_error(KEYS(TEXT("on_start", "- wait: 1\n- opne: a")) PLAIN_SHEET ROOM),
                    "map.tmx:3:3: there is no action 'opne'");
    assert_mentions(map_error(KEYS(TEXT("on_start", "- wait: 1\n- say: a: b")) PLAIN_SHEET ROOM),
                    "map.tmx:3:8: a text or an expression");
    assert_mentions(map_error(KEYS(KEY("on_start", "{change: self, to: levr}"))
                              SHEET "<tile id='1' type='lever'/></tileset>" ROOM),
                    "map.tmx:2:13: there is no tile 'levr'; did you mean 'lever'?");
    const char *const json =
        "{\"width\": 1, \"height\": 1, \"tilewidth\": 4, \"tileheight\": 4, \"tilesets\": ["
        JSON_SHEET "], \"layers\": [{\"type\": \"tilelayer\", \"width\": 1, \"height\": 1, "
        "\"data\": [0]}], \"properties\": [{\"name\": \"vars.n\", \"type\": \"int\", \"value\": 4},"
        "\n{\"name\": \"on_start\", \"type\": \"string\", \"value\": \"- wait: 1\\n- hurt: ";
    memfs_print("map.tmj", "%sn\"}]}", json);
    assert_int_equal(memfs_level("map.tmj")->events.variables[0].value, 4);
    memfs_print("map.tmj", "%szzz\"}]}", json);
    assert_mentions(memfs_error("map.tmj"), "map.tmj:2:1: there is no variable 'zzz'");
}
/* clang-format on */

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_its_tiles_layers_and_points_hold_events),
        cmocka_unit_test(an_object_holds_the_events_of_its_thing),
        cmocka_unit_test(a_points_rotation_aims_its_cone_of_light),
        cmocka_unit_test(a_path_starts_from_the_file_that_holds_the_script),
        cmocka_unit_test(an_error_is_placed_in_the_map)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
