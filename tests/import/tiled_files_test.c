/* Tiled's syntaxes and encodings, and files that are wrong. */
#include "tiled_map.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

enum { CELLS = 12, TEXT_BYTES = 512 };

static const uint8_t GIDS[CELLS] = {1, 2, 3, 4, 5, 0, 0, 6, 7, 8, 9, 12};
#define CSV "1,2,3,4,\n5,0,0,6,\n7,8,9,12"

static void check_cells(const slat_level *level)
{
    assert_int_equal(level->world.width, 4);
    assert_int_equal(level->world.height, 3);
    for (int i = 0; i < CELLS; i++) {
        assert_int_equal(gid_of(tile_at(level, i % 4, i / 4)->wall), GIDS[i]);
    }
    assert_string_equal(memfs_warnings(), "");
}

static size_t pack(const char *compression, const uint8_t *bytes, size_t size, uint8_t *packed)
{
    if (strcmp(compression, "zstd") == 0) return ZSTD_compress(packed, 256, bytes, size, 1);
    if (*compression == '\0') return memcpy(packed, bytes, size) ? size : 0;
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size, .avail_out = 256};
    stream.next_out = packed;
    const int window = strcmp(compression, "gzip") == 0 ? 31 : 15;
    assert_int_equal(deflateInit2(&stream, 6, Z_DEFLATED, window, 8, 0), Z_OK);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return stream.total_out;
}

/* The first `count` gids, with empty cells past the twelfth. */
static const char *encode(const char *compression, size_t count)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static char text[TEXT_BYTES];
    uint8_t bytes[128] = {0}, packed[260] = {0};
    for (size_t i = 0; i < CELLS; i++) bytes[4 * i] = GIDS[i];
    const size_t size = pack(compression, bytes, 4 * count, packed);
    size_t length = 0;
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        text[length++] =
            digits[(packed[bit / 8] << 8 | packed[bit / 8 + 1]) >> (10 - bit % 8) & 63];
    }
    while (length % 4) text[length++] = '=';
    text[length] = '\0';
    return text;
}

static void put_base64(const char *compression, size_t count)
{
    char body[2 * TEXT_BYTES];
    snprintf(body, sizeof body,
             PLAIN_SHEET "<layer width='4' height='3'><data encoding='base64' compression='%s'>\n"
                         "  %s\n </data></layer>",
             compression, encode(compression, count));
    put_map(body);
    memfs_print(
        "map.tmj",
        "{\"layers\": [{\"compression\": \"%s\", \"data\": \"%s\", \"encoding\": \"base64\","
        "\"type\": \"tilelayer\", \"width\": 4, \"height\": 3}], \"width\": 4, \"height\": 3,"
        "\"tilewidth\": 4, \"tileheight\": 4, \"tilesets\": [" JSON_SHEET "]}",
        compression, encode(compression, count));
}

static const char *const COMPRESSIONS[] = {"", "zlib", "gzip", "zstd"};

#define JSON_MAP(cells)                                                                            \
    "{\"width\": 4, \"height\": 3, \"tilewidth\": 4, \"tileheight\": 4, \"type\": \"map\",\n"      \
    "\"layers\": [{\"type\": \"tilelayer\", \"width\": 4, \"height\": 3, \"data\": [" cells "]}]," \
    "\"tilesets\": [" JSON_SHEET "]}"

TEST(every_encoding_gives_the_same_cells)
{
    check_cells(map_level(PLAIN_SHEET LAYER("any name", CSV)));
    memfs_print("map.json", JSON_MAP(CSV));
    check_cells(memfs_level("map.json"));
    check_cells(map_level(PLAIN_SHEET
                          "<layer width='4' height='3'><data>"
                          "<tile gid='1'/><tile gid='2'/><tile gid='3'/><tile gid='4'/>"
                          "<tile gid='5'/><tile/><tile gid='0'/><tile gid='6'/>\n"
                          "<tile gid='7'/><tile gid='8'/><tile gid='9'/><tile gid='12'/>"
                          "</data></layer>"));
    for (size_t i = 0; i < COUNT_OF(COMPRESSIONS); i++) {
        put_base64(COMPRESSIONS[i], CELLS);
        check_cells(memfs_level("map.tmx"));
        check_cells(memfs_level("map.tmj"));
    }
}

TEST(a_layer_must_have_all_its_cells_and_no_more)
{
    for (size_t i = 0; i < COUNT_OF(COMPRESSIONS); i++) {
        put_base64(COMPRESSIONS[i], CELLS - 1);
        assert_mentions(memfs_error("map.tmx"), "fewer than the 12 cells");
        put_base64(COMPRESSIONS[i], CELLS + 9);
        assert_mentions(memfs_error("map.tmj"), "more than the 12 cells");
    }
    assert_mentions(map_error(LAYER("walls", "1,2,3")), "\"walls\" has fewer");
    assert_mentions(map_error(LAYER("walls", CSV ",1")), "\"walls\" has more");
    map_level(PLAIN_SHEET "<layer width='3' height='4'><data>" CSV "</data></layer>");
    assert_mentions(memfs_warnings(), "is 3x4 cells, but the map is 4x3");
}

TEST(a_bad_cell_is_placed)
{
    assert_mentions(map_error(LAYER("walls", "1,2,3,4,\n5,x")), "map.tmx:3: cell 6 of layer");
    assert_mentions(map_error(LAYER("walls", "1,2,3,4\n5")), "map.tmx:2: cell 4 of layer");
    assert_mentions(map_error(LAYER("walls", "4294967296")), "cell 1 of layer");
    memfs_print("map.json", JSON_MAP("1,2,3,4,\n5,,0"));
    assert_mentions(memfs_error("map.json"), "map.json:3: cell 6");
    memfs_print("map.json", JSON_MAP("1,-2"));
    assert_mentions(memfs_error("map.json"), "whole numbers from 0 up");
}

TEST(a_fault_in_json_is_placed_at_its_object)
{
    put_map("");
    memfs_print("map.json",
                "{\"width\": 3, \"height\": 1, \"tilewidth\": 4, \"tileheight\": 4, \"layers\": [\n"
                "{\"type\": \"tilelayer\", \"width\": 3, \"height\": 1, \"data\": [0,\n0,\n0]}],\n"
                "\"\xC3\xA9\": {}, \"properties\": [{\"name\": \"light\", \"value\": 7}]}");
    assert_mentions(memfs_error("map.json"), "map.json:5:25: 'light' takes");
}

TEST(other_ways_of_saving_give_the_same_cells)
{
    static const char text[] =
        "\xEF\xBB\xBF\r\n<?xml version='1.0' encoding='UTF-8'?>\r\n<!-- caf\xC3\xA9 -->\r\n"
        "<map width='4' height='3' tilewidth='4' tileheight='4' new='1'><new><layer/></new>\r\n"
        "<tileset firstgid='1' source='T\xC3\xBCr &amp; Tor.TSX'/>\r\n" LAYER(
            " WALLS ", "\r\n1, 2, 3, 4,\r\n\r\n\t5,0,0,6,\r7,8,9,12,\r\n") "</map>\r\n\r\n";
    put_map("");
    memfs_print("MAP.TMX", text);
    memfs_print("T\xC3\xBCr & Tor.TSX", PLAIN_SHEET);
    check_cells(memfs_level("MAP.TMX"));

    static const char json[] = JSON_MAP(CSV);
    uint8_t wide[2 * sizeof json] = {0xFF, 0xFE};
    for (size_t i = 0; json[i]; i++) wide[2 + 2 * i] = (uint8_t)json[i];
    memfs_put("map.tmj", wide, sizeof wide);
    check_cells(memfs_level("map.tmj"));
}

TEST(what_is_no_orthogonal_map_is_named)
{
    static const char *const files[][2] = {
        {"<map orientation='isometric'/>", "orientation is isometric"},
        {"{\"orientation\": \"hexagonal\"}", "orientation is hexagonal"},
        {"<tileset/>", "this is a \"tileset\", not a Tiled map"},
        {"{\"name\": \"package\"}", "not a Tiled map"},
        {"\n", "the file is empty"},
        {"<map>\n<layer>\n</map>", "map.tmx:3:3: cannot read this as XML"},
        {"{\n\"width\": 4,\n}", "map.tmx:3: cannot read this as JSON"},
        {"<map tilewidth='4px'/>", "tilewidth is \"4px\""}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        memfs_clear();
        memfs_print("map.tmx", "%s", files[i][0]);
        assert_mentions(memfs_error("map.tmx"), files[i][1]);
    }
    assert_mentions(map_error("<tileset source='gone.tsx'/>" ROOM), "map.tmx:2:1: cannot read");
    assert_mentions(map_error("<layer width='4' height='3'><data encoding='hex'/></layer>"), "hex");
}

static void put_repeated(const char *before, const char *piece, size_t count, const char *after)
{
    char *text = malloc(strlen(before) + count * strlen(piece) + strlen(after) + 1);
    assert_non_null(text);
    char *end = stpcpy(text, before);
    while (count-- > 0) end = stpcpy(end, piece);
    memfs_put("map.tmx", text, (size_t)(stpcpy(end, after) - text));
    free(text);
}

#define LARGEST "<map width='4096' height='4096' tilewidth='4' tileheight='4'>"

TEST(limits_are_named)
{
    memfs_clear();
    memfs_print("map.tmx", "<map width='4097' height='9' tilewidth='4' tileheight='4'/>");
    assert_mentions(memfs_error("map.tmx"), "the limit is 4096");
    put_repeated(LARGEST, "<layer width='4096' height='4096'/>", 17, "</map>");
    assert_mentions(memfs_error("map.tmx"), "the limit is 268435456 cells");
    put_repeated(LARGEST, "<group>", 10000, "");
    assert_mentions(memfs_error("map.tmx"), "nest too deeply");
    put_repeated("{\"layers\": ", "[", 10000, "");
    assert_mentions(memfs_error("map.tmx"), "nest too deeply");
    put_repeated("{\"layers\": [", "0,", 2000000, "0]}");
    assert_mentions(memfs_error("map.tmx"), "the limit is 2000000 values");
    put_repeated("<map width='4' height='3' tilewidth='4' tileheight='4'>" ROOM, KEY("a", "b"),
                 1025, "</map>");
    assert_mentions(memfs_error("map.tmx"), "the limit is 1024 properties");
}

TEST(inherited_properties_have_a_limit)
{
    static char layer[1 << 16] =
        "<map width='4' height='3' tilewidth='4' tileheight='4'>" ROOM "<objectgroup>";
    char *end = layer + strlen(layer);
    for (int i = 0; i < 1000; i++) end = stpcpy(end, KEY("light", "1"));
    memfs_clear();
    put_repeated(layer, "<object x='5' y='5'/>", 1000, "</objectgroup></map>");
    assert_mentions(memfs_error("map.tmx"), "past the limit for properties");
}

#define CHUNK(x, y, cells) "<chunk x='" #x "' y='" #y "' width='2' height='2'>" cells "</chunk>"
#define INFINITE(layers)                                                                           \
    "<map infinite='1' width='1' height='1' tilewidth='4' tileheight='4'>" PLAIN_SHEET layers      \
    "</map>"
#define CHUNKS(name, chunks)                                                                       \
    "<layer name='" name "' width='1' height='1'><data encoding='csv'>" chunks "</data></layer>"

TEST(an_infinite_map_is_the_box_around_its_cells)
{
    put_map("");
    memfs_print(
        "map.tmx",
        INFINITE(
            CHUNKS("walls", CHUNK(-4, -2, "0,0,0,5") CHUNK(8, 8, "0,0,0,0"))
                CHUNKS("floor", CHUNK(0, 0, "0,0,7,0")) CHUNKS(
                    "empty", "") "<objectgroup><object name='start' x='-2' y='2'/></objectgroup>"));
    const slat_level *level = memfs_level("map.tmx");
    assert_int_equal(level->world.width, 4);
    assert_int_equal(level->world.height, 3);
    assert_int_equal(gid_of(tile_at(level, 0, 0)->wall), 5);
    assert_int_equal(gid_of(tile_at(level, 3, 2)->floor), 7);
    assert_int_equal(level->start.x, SLAT_FIXED(2.5));
    assert_int_equal(level->start.y, SLAT_FIXED(1.5));

    memfs_print("map.tmx", INFINITE(CHUNKS("walls", CHUNK(-2147483648, 0, "1,0,0,0")
                                                        CHUNK(2147483647, 0, "0,1,0,0"))));
    assert_mentions(memfs_error("map.tmx"), "4294967297x1 cells; the limit is 4096");
    memfs_print("map.tmx", INFINITE(CHUNKS("walls", "")));
    assert_mentions(memfs_error("map.tmx"), "no cells");
}

static const char BUSY[] = KEYS(KEY("fog.end", "9")) SHEET "<tile id='1'>" KEYS(KEY(
    "door",
    "true")) "<animation><frame tileid='1' duration='100'/>"
             "<frame tileid='2' duration='50'/></animation></tile></tileset>"
             "<group offsetx='4'>" LAYER("floor", CSV) "</group>" LAYER(
                 "walls",
                 "1,2,1,1, 1,0,0,1, 1,1,1,1") "<objectgroup><object name='start' x='6' y='6' "
                                              "rotation='90'/>"
                                              "<object gid='3' x='8' y='8' width='4' "
                                              "height='4'>" KEYS(KEY(
                                                  "solid",
                                                  "true")) "</object>"
                                                           "<object x='4' y='4' width='8' "
                                                           "height='4'>" KEYS(KEY(
                                                               "light",
                                                               "0.5")) "</object></objectgroup>";

TEST(damage_gives_a_level_or_a_message)
{
    put_map(BUSY);
    assert_true(memfs_damage("map.tmx", "map.tmx", 1) > strlen(BUSY) + 80);
    memfs_print("map.json", JSON_MAP(CSV));
    assert_int_equal(memfs_damage("map.json", "map.json", 1), strlen(JSON_MAP(CSV)));
    for (size_t i = 0; i < COUNT_OF(COMPRESSIONS); i++) {
        put_base64(COMPRESSIONS[i], CELLS);
        assert_true(memfs_damage("map.tmj", "map.tmj", 10) > 20);
    }
}

TEST(no_memory_gives_a_message)
{
    put_map(BUSY);
    memfs_starve("map.tmx");
    put_base64("zlib", CELLS);
    memfs_starve("map.tmj");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_cells),
        cmocka_unit_test(a_layer_must_have_all_its_cells_and_no_more),
        cmocka_unit_test(a_bad_cell_is_placed),
        cmocka_unit_test(a_fault_in_json_is_placed_at_its_object),
        cmocka_unit_test(other_ways_of_saving_give_the_same_cells),
        cmocka_unit_test(what_is_no_orthogonal_map_is_named),
        cmocka_unit_test(limits_are_named),
        cmocka_unit_test(inherited_properties_have_a_limit),
        cmocka_unit_test(an_infinite_map_is_the_box_around_its_cells),
        cmocka_unit_test(damage_gives_a_level_or_a_message),
        cmocka_unit_test(no_memory_gives_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
