/* What layers, properties and objects become. */
#include "tiled_map.h"

TEST(layers_are_known_by_name_hidden_or_not)
{
    const slat_level *level = map_level(
        PLAIN_SHEET MIDDLE("GROUND", "2,3") "<group visible='0'><group>" MIDDLE("Ceil", "4,0") ROOM
        "</group></group>" MIDDLE("floor", "0,5") LAYER("Doors", "0,6,0,0, 0,0,0,0, 0,0,0,0")
            MIDDLE("things", "0,7"));
    assert_int_equal(gid_of(tile_at(level, 1, 1)->floor), 2);
    assert_int_equal(gid_of(tile_at(level, 2, 1)->floor), 5);
    assert_int_equal(gid_of(tile_at(level, 1, 1)->ceiling), 4);
    assert_null(tile_at(level, 2, 1)->ceiling);
    assert_int_equal(tile_at(level, 1, 0)->kind, SLAT_TILE_DOOR);
    assert_true(tile_at(level, 1, 0)->east_west);
    assert_int_equal(gid_of(tile_at(level, 1, 0)->wall), 6);
    assert_int_equal(gid_of(kind_in(level, 2, 1)->sprite.texture), 7);
    assert_string_equal(memfs_warnings(), "");
}

TEST(the_walls_must_be_told_from_the_rest)
{
    const char *error = map_error(PLAIN_SHEET MIDDLE("Back", "1,0") MIDDLE("floor", "0,2"));
    assert_mentions(error, "\"Back\", \"floor\" with --walls");
    memfs_options.walls = "back";
    assert_int_equal(gid_of(tile_at(memfs_level("map.tmx"), 1, 1)->wall), 1);
    memfs_options.walls = "floor";
    assert_int_equal(gid_of(tile_at(memfs_level("map.tmx"), 2, 1)->wall), 2);
    assert_mentions(memfs_warnings(), "layer \"Back\" has tiles that are left out");
    memfs_options.walls = "Front";
    assert_mentions(memfs_error("map.tmx"), "no tile layer is named \"Front\"");

    assert_int_equal(gid_of(tile_at(map_level(PLAIN_SHEET MIDDLE("floor", "1,0")), 1, 1)->wall), 1);
    assert_mentions(memfs_warnings(), "only tile layer");
    assert_mentions(map_error(OBJECTS("")), "no tile layer");
}

TEST(with_no_start_it_is_the_first_cell_with_a_floor)
{
    check_place(map_level(PLAIN_SHEET MIDDLE("walls", "1,0") MIDDLE("floor", "2,2"))->start, 2.5,
                1.5);
    check_place(
        map_level(PLAIN_SHEET MIDDLE("walls", "1,0") LAYER("floor", "0,2,0,2, 2,0,2,2, 2,2,0,0"))
            ->start,
        2.5, 1.5);
    check_place(map_level(PLAIN_SHEET MIDDLE("walls", "1,0"))->start, 0.5, 0.5);
}

TEST(properties_of_the_map_are_level_keys)
{
    const slat_level *level = map_level(KEYS(
        KEY("Name", "Caf\xC3\xA9") KEY("ceiling", "#ff102030") KEY("floor", "sheet.png")
            KEY("sky", "") KEY("start.at", "2.25, 1.5")
                KEY("light",
                    "0.5") "<property name='message'>One\nTwo</property>"
                           "<property name='fog' type='class'>" KEYS(KEY("color", "#ff000080") KEY(
                               "end", "9")) "</property>" KEY("celing", "x")) PLAIN_SHEET ROOM);
    assert_string_equal(level->name, "Caf\xC3\xA9");
    assert_string_equal(level->message, "One\nTwo");
    assert_int_equal(level->world.ceiling->texels[0], 0xFF102030);
    assert_int_equal(level->world.floor->height, 16);
    assert_int_equal(level->world.fog.colour, 0xFF000080);
    assert_int_equal(level->world.fog.end, 9 * SLAT_ONE);
    assert_int_equal(tile_at(level, 1, 1)->dim, 128);
    check_place(level->start, 2.25, 1.5);
    assert_mentions(memfs_warnings(), "map.tmx:3:");
    assert_mentions(memfs_warnings(), "celing");
}

TEST(json_has_the_same_properties)
{
    put_map("");
    memfs_print("map.tmj",
                "{\"width\": 2, \"height\": 1, \"tilewidth\": 4, \"tileheight\": 4, \"layers\": ["
                "{\"type\": \"group\", \"layers\": [{\"type\": \"tilelayer\", \"width\": 2,"
                "\"height\": 1, \"data\": [1, 0]}]}, {\"type\": \"objectgroup\", \"objects\": ["
                "{\"class\": \"start\", \"x\": 5.5, \"y\": 2, \"rotation\": -90}]}],"
                "\"properties\": [{\"name\": \"fog\", \"value\": {\"end\": 2.5}},"
                "{\"name\": \"name\", \"value\": \"data\"}, {\"name\": \"start\", \"value\": {}}],"
                "\"tilesets\": [{\"firstgid\": 1, \"tilewidth\": 4, \"tileheight\": 4, \"image\":"
                "\"sheet.png\", \"tiles\": [{\"id\": 0, \"properties\": [{\"name\": \"door\","
                "\"type\": \"bool\", \"value\": true}, {\"name\": \"blocks\", \"type\": \"list\","
                "\"value\": [{\"value\": \"bodies\"}, {\"value\": \"shots\"}]}]}]}]}");
    const slat_level *level = memfs_level("map.tmj");
    assert_string_equal(level->name, "data");
    assert_int_equal(level->world.fog.end, SLAT_FIXED(2.5));
    assert_int_equal(tile_at(level, 0, 0)->kind, SLAT_TILE_DOOR);
    assert_int_equal(tile_at(level, 0, 0)->passes, SLAT_SIGHT);
    check_place(level->start, 1.375, 0.5);
    assert_int_equal(level->angle, SLAT_DEGREES(270));
}

TEST(properties_of_tiles_are_tile_keys)
{
    const slat_level *level = map_level(
        SHEET TILE(1, KEY("door", "true") KEY("key", "gold")) TILE(2, KEY("door", "false"))
            TILE(3, KEY("floor_height", "0.25")) TILE(4, KEY("start", "south"))
                TILE(5, KEY("thing", "urn")
                            KEY("solid", "true")) "<tile id='6' type='Pushwall'/>"
                                                  "</tileset>" LAYER("walls",
                                                                     "2,3,4,5, 6,7,0,0, 0,0,0,0")
                                                      MIDDLE("floor", "9,2"));
    assert_int_equal(tile_at(level, 0, 0)->kind, SLAT_TILE_DOOR);
    assert_int_equal(tile_at(level, 0, 0)->flags & SLAT_FLAG_KEY, 1);
    assert_int_equal(gid_of(tile_at(level, 0, 0)->wall), 2);
    assert_int_equal(tile_at(level, 1, 0)->kind, SLAT_TILE_WALL);
    assert_int_equal(tile_at(level, 2, 0)->kind, SLAT_TILE_FLOOR);
    assert_int_equal(tile_at(level, 2, 0)->floor_height, SLAT_ONE / 4);
    assert_int_equal(gid_of(tile_at(level, 2, 0)->riser), 4);
    check_place(level->start, 3.5, 0.5);
    assert_int_equal(level->angle, SLAT_DEGREES(90));
    assert_int_equal(tile_at(level, 0, 1)->kind, SLAT_TILE_FLOOR);
    assert_true(kind_in(level, 0, 1)->solid);
    assert_string_equal(kind_in(level, 0, 1)->name, "urn");
    assert_int_equal(tile_at(level, 1, 1)->kind, SLAT_TILE_PUSHWALL);
    assert_int_equal(gid_of(tile_at(level, 1, 1)->floor), 9);
    assert_int_equal(tile_at(level, 2, 1)->kind, SLAT_TILE_FLOOR);
    assert_string_equal(memfs_warnings(), "map.tmx:2:775: a door tile on layer \"floor\" is only a "
                                          "picture; for a door, paint it on the walls layer\n");
}

#define DOOR_SHEET(name, value) SHEET TILE(1, KEY(name, value)) "</tileset>"

TEST(a_door_is_not_lost_in_silence)
{
    const slat_level *level = map_level(DOOR_SHEET("door ", " true ") MIDDLE("walls", "2,0"));
    assert_int_equal(tile_at(level, 1, 1)->kind, SLAT_TILE_DOOR);
    assert_string_equal(memfs_warnings(), "");
    map_level(DOOR_SHEET("door", "") MIDDLE("walls", "2,0"));
    assert_mentions(memfs_warnings(), "'door' has no value");
    map_level(DOOR_SHEET("door", "true") ROOM MIDDLE("floor", "2,0"));
    assert_mentions(memfs_warnings(), "paint it on the walls layer");
    memfs_print("map.tmj", "[[1, 1], [1, 0]]");
    assert_mentions(memfs_error("map.tmj"), "name it .txt");
}

TEST(a_tile_overrules_its_layer_and_the_layer_its_set)
{
    const slat_level *level = map_level(
        SHEET KEYS(KEY("light", "0.5") KEY("floor_height", "1"))
            TILE(1, KEY("floor_height", "3")) "</tileset>" LAYER(
                "walls",
                "0,0,0,0,0,0,0,0,0,0,0,0") "<layer name='floor' width='4' height='3' "
                                           "offsety='4'>" KEYS(
                                               KEY("floor_height", "2")) "<data "
                                                                         "encoding='csv'>1,2,0,0,0,"
                                                                         "0,0,0,1,1,1,1</data></"
                                                                         "layer>");
    assert_int_equal(tile_at(level, 0, 1)->dim, 128);
    assert_int_equal(tile_at(level, 0, 1)->floor_height, 2 * SLAT_ONE);
    assert_int_equal(tile_at(level, 1, 1)->floor_height, 3 * SLAT_ONE);
    assert_null(tile_at(level, 0, 0)->floor);
}

TEST(a_group_passes_its_properties_down)
{
    const slat_level *level = map_level(PLAIN_SHEET ROOM "<group>" KEYS(
        KEY("light", "0.5") KEY("floor_height", "1")) MIDDLE("ceiling", "2,0") "</group>");
    assert_int_equal(tile_at(level, 1, 1)->dim, 128);
    assert_int_equal(tile_at(level, 1, 1)->floor_height, 0);
    assert_int_equal(tile_at(level, 2, 1)->dim, 0);
}

TEST(the_start_is_an_object_s_centre)
{
    static const struct {
        const char *body;
        int degrees;
    } maps[] = {
        {PLAIN_SHEET ROOM OBJECTS(OBJECT("name='Start' x='10' y='6'", "<point/>")), 0},
        {PLAIN_SHEET ROOM OBJECTS(OBJECT("type='player' x='8' y='4' width='4' height='4'", "")), 0},
        {PLAIN_SHEET ROOM OBJECTS(OBJECT("name='Player Start' gid='2' x='8' y='8'", "")), 0},
        {PLAIN_SHEET ROOM OBJECTS(OBJECT("name='start' gid='2' x='8' y='4' rotation='90'", "")),
         90},
        {PLAIN_SHEET ROOM OBJECTS(OBJECT("x='10' y='6'", KEYS(KEY("start", "west")))), 180},
        {PLAIN_SHEET ROOM OBJECTS(OBJECT("name='start' x='10' y='6'", KEYS(KEY("facing", "45")))),
         45},
        {PLAIN_SHEET ROOM "<group offsetx='3'><objectgroup offsetx='1.5' offsety='-2'>"
                          "<object name='start' x='5.5' y='8'/></objectgroup></group>",
         0},
        {"<tileset firstgid='1' tilewidth='4' tileheight='4' objectalignment='top'>"
         "<image source='sheet.png'/></tileset>" ROOM OBJECTS(
             OBJECT("name='start' gid='1' x='10' y='4'", "")),
         0}};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        const slat_level *level = map_level(maps[i].body);
        check_place(level->start, 2.5, 1.5);
        assert_int_equal(level->angle, SLAT_DEGREES(maps[i].degrees));
        assert_int_equal(level->thing_count, 0);
        assert_string_equal(memfs_warnings(), "");
    }
    assert_mentions(map_error(ROOM OBJECTS(OBJECT("name='start' x='1e300'", ""))),
                    "outside the map");
    assert_mentions(map_error(ROOM OBJECTS(OBJECT("name='start' x='1,5'", ""))), "not a number");
    assert_mentions(map_error(ROOM OBJECTS("<object name='start'/>\n<object name='start'/>")),
                    "map.tmx:3:1: there are two starts");
}

TEST(tile_objects_are_things)
{
    const slat_level *level = map_level(
        SHEET TILE(1, KEY("solid", "true")) "</tileset>" LAYER("walls", "0,0,0,0,0,0,0,0,0,0,0,0")
            OBJECTS(OBJECT("gid='2' x='1' y='3' width='2' height='3'", "")
                        OBJECT("gid='2' x='5' y='3' width='2' height='3'", KEYS(KEY("skill", "3")))
                            OBJECT("gid='2' x='8' y='4' name='loaf'",
                                   KEYS(KEY("solid", "false") KEY("pickup.health", "5")))
                                OBJECT("gid='2' x='-80' y='4'", "")));
    check_place(thing_in(level, 0, 0)->at, 0.5, 0.375);
    const slat_thing_kind *kind = kind_in(level, 0, 0);
    assert_true(kind->solid);
    assert_int_equal(gid_of(kind->sprite.texture), 2);
    assert_int_equal(kind->sprite.width, SLAT_FIXED(0.5));
    assert_int_equal(kind->sprite.height, SLAT_FIXED(0.75));
    assert_ptr_equal(kind_in(level, 1, 0), kind);
    assert_int_equal(thing_in(level, 1, 0)->skill, 3);
    assert_false(kind_in(level, 2, 0)->solid);
    assert_string_equal(kind_in(level, 2, 0)->name, "loaf");
    assert_int_equal(kind_in(level, 2, 0)->pickup.health, 5);
    assert_int_equal(level->thing_count, 3);
    assert_mentions(memfs_warnings(), "outside the map");
}

TEST(objects_may_name_the_things_of_an_included_file)
{
    put_map(KEYS(KEY("include", "rules.yaml")) PLAIN_SHEET ROOM OBJECTS(
        OBJECT("type='guard' x='6' y='6' rotation='180'", KEYS(KEY("patrol", "true")))
            OBJECT("x='10' y='6'", KEYS(KEY("thing", "guard") KEY("height", "2")))
                OBJECT("name='guard' gid='3' x='0' y='4'", "")));
    memfs_print("rules.yaml", "things:\n  guard: {sprite: sheet.png, enemy: {health: 7}}\n");
    const slat_level *level = memfs_level("map.tmx");
    assert_true(thing_in(level, 1, 1)->patrols);
    assert_int_equal(thing_in(level, 1, 1)->heading, SLAT_DEGREES(180));
    assert_int_equal(level->actors[kind_in(level, 1, 1)->actor - 1].health[0], 7);
    assert_int_equal(level->actors[kind_in(level, 2, 1)->actor - 1].health[0], 7);
    assert_int_equal(kind_in(level, 2, 1)->sprite.height, 2 * SLAT_ONE);
    assert_ptr_equal(kind_in(level, 0, 0), kind_in(level, 1, 1));
    assert_mentions(map_error(ROOM OBJECTS(OBJECT("", KEYS(KEY("thing", "gaurd"))))), "gaurd");
}

TEST(a_template_has_its_own_tilesets_and_folder)
{
    put_map(PLAIN_SHEET ROOM OBJECTS(OBJECT("template='parts/lamp.tx' x='4' y='8'", "") OBJECT(
        "template='parts/lamp.tx' x='8' y='8' height='1'",
        KEYS(KEY("solid", "false"))) OBJECT("template='parts/lamp.tx' x='0' y='4' gid='5'", "")));
    put_image("parts/lamp.png", 7, 7);
    memfs_print("parts/set.tsx",
                "<tileset><tile id='0'><image source='lamp.png'/></tile></tileset>");
    memfs_print("parts/lamp.tx",
                "<template><tileset firstgid='1' source='set.tsx'/>" OBJECT(
                    "gid='1' width='2' height='2'", KEYS(KEY("solid", "true"))) "</template>");
    const slat_level *level = memfs_level("map.tmx");
    assert_int_equal(kind_in(level, 1, 1)->sprite.texture->width, 7);
    assert_true(kind_in(level, 1, 1)->solid);
    assert_false(kind_in(level, 2, 1)->solid);
    assert_int_equal(kind_in(level, 2, 1)->sprite.height, SLAT_ONE / 4);
    assert_int_equal(gid_of(kind_in(level, 0, 0)->sprite.texture), 5);
    assert_mentions(map_error(ROOM OBJECTS(OBJECT("template='gone.tx'", ""))), "gone.tx");
}

TEST(a_rectangle_gives_its_properties_to_the_cells_it_covers)
{
    const slat_level *level = map_level(PLAIN_SHEET ROOM OBJECTS(
        OBJECT("x='3' y='3' width='10.5' height='5'", KEYS(KEY("sky", "true")))
            OBJECT("x='-99' y='9' width='999' height='0.5'", KEYS(KEY("light", "0.5")))
                OBJECT("gid='4' x='4' y='4' name='door'", "")));
    for (int i = 0; i < 12; i++) {
        assert_int_equal(tile_at(level, i % 4, i / 4)->sky, i == 5 || i == 6);
        assert_int_equal(tile_at(level, i % 4, i / 4)->dim, i >= 8 ? 128 : 0);
    }
    assert_int_equal(level->world.door_count, 1);
    assert_int_equal(gid_of(tile_at(level, 1, 0)->wall), 4);
    assert_string_equal(memfs_warnings(), "");
}

TEST(objects_of_no_use_are_pointed_out)
{
    map_level(PLAIN_SHEET ROOM OBJECTS(OBJECT("name='start'", "<text>A note</text>")));
    assert_string_equal(memfs_warnings(), "");
    map_level(PLAIN_SHEET ROOM OBJECTS(OBJECT("name='strat'", "")
                                           OBJECT("", KEYS(KEY("sky", "true")) "<polygon/>")));
    assert_mentions(memfs_warnings(), "layer \"objects\" has objects that are left out");
    assert_mentions(memfs_warnings(), "only an upright rectangle");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layers_are_known_by_name_hidden_or_not),
        cmocka_unit_test(the_walls_must_be_told_from_the_rest),
        cmocka_unit_test(with_no_start_it_is_the_first_cell_with_a_floor),
        cmocka_unit_test(properties_of_the_map_are_level_keys),
        cmocka_unit_test(json_has_the_same_properties),
        cmocka_unit_test(properties_of_tiles_are_tile_keys),
        cmocka_unit_test(a_door_is_not_lost_in_silence),
        cmocka_unit_test(a_tile_overrules_its_layer_and_the_layer_its_set),
        cmocka_unit_test(a_group_passes_its_properties_down),
        cmocka_unit_test(the_start_is_an_object_s_centre),
        cmocka_unit_test(tile_objects_are_things),
        cmocka_unit_test(objects_may_name_the_things_of_an_included_file),
        cmocka_unit_test(a_template_has_its_own_tilesets_and_folder),
        cmocka_unit_test(a_rectangle_gives_its_properties_to_the_cells_it_covers),
        cmocka_unit_test(objects_of_no_use_are_pointed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
