/* Real releases, against the figures of an independent decoder in each folder's expected.json. */
#include "bare_loader.h"
#include "io/adlib/opl.h"
#include "io/wolf3d/set.h"
#include "memfs.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

typedef struct {
    const char *folder, *head, *maps, *pages;
} release;

static const release RELEASES[] = {{"shareware-1.0", "MAPHEAD.WL1", "MAPTEMP.WL1", "VSWAP.WL1"},
                                   {"shareware-1.4", "MAPHEAD.WL1", "GAMEMAPS.WL1", "VSWAP.WL1"},
                                   {"spear-demo", "maphead.sdm", "gamemaps.sdm", "vswap.sdm"},
                                   {"synthetic-escapes", "MAPHEAD.WL1", "GAMEMAPS.WL1", NULL}};

static const char *path_in(const char *folder, const char *name)
{
    char path[128];
    snprintf(path, sizeof path, "wolf3d/%s/%s", folder, name);
    return test_data(path);
}

static wolf_bytes bytes_in(const release *from, const char *name)
{
    wolf_bytes bytes = {0};
    bytes.data = (const uint8_t *)file_bytes(path_in(from->folder, name), &bytes.size);
    assert_non_null(bytes.data);
    return bytes;
}

static json_t *read_expected(const release *from)
{
    json_t *expected = json_load_file(path_in(from->folder, "expected.json"), 0, NULL);
    assert_true(json_array_size(json_object_get(expected, "levels")) > 0);
    return expected;
}

static json_int_t number(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static uLong hexadecimal(const json_t *text)
{
    return strtoul(json_string_value(text), NULL, 16);
}

static uLong add_word(uLong crc, uint16_t word, uInt size)
{
    return crc32(crc, (const uint8_t[]){(uint8_t)word, (uint8_t)(word >> 8)}, size);
}

static void check_planes(const wolf_maps *maps, const json_t *expected)
{
    static uint16_t cells[WOLF_MAX_CELLS], scratch[WOLF_MAX_CELLS];
    wolf_map map;
    assert_null(slat_wolf_read_map(maps, (int)number(expected, "slot"), &map));
    for (int plane = 0; plane < WOLF_USUAL_PLANES; plane++) {
        assert_null(slat_wolf_read_plane(maps, &map, plane, cells, scratch));
        uLong crc = 0;
        for (int i = 0; i < map.width * map.height; i++) crc = add_word(crc, cells[i], 2);
        const json_t *crcs = json_object_get(expected, "crc32");
        assert_int_equal(crc, hexadecimal(json_array_get(crcs, (size_t)plane)));
    }
}

TEST(planes_match)
{
    for (const release *each = RELEASES; each < RELEASES + COUNT_OF(RELEASES); each++) {
        const wolf_maps maps =
            slat_wolf_open_maps(bytes_in(each, each->head), bytes_in(each, each->maps));
        json_t *expected = read_expected(each);
        const json_t *levels = json_object_get(expected, "levels");
        for (size_t i = 0; i < json_array_size(levels); i++) {
            check_planes(&maps, json_array_get(levels, i));
        }
        json_decref(expected);
    }
}

static void check_pictures(const wolf_pages *pages, int first, int end, const json_t *expected)
{
    const bool walls = first == 0;
    uLong crc = 0;
    int present = 0;
    for (int i = first; i < end; i++) {
        const wolf_bytes page = slat_wolf_page(pages, i);
        if (page.size == 0) continue;
        uint16_t texels[64 * 64];
        assert_int_equal(walls ? slat_wolf_wall_side(page) : pages->sprite_side, 64);
        if (!walls) assert_null(slat_wolf_read_sprite(page, 64, texels));
        for (int at = 0; at < 64 * 64; at++) {
            const int from = at % 64 * 64 + at / 64;
            crc = walls ? add_word(crc, page.data[from], 1) : add_word(crc, texels[from], 2);
        }
        present++;
    }
    assert_int_equal(end - first, number(expected, "slots"));
    assert_int_equal(present, number(expected, "present"));
    assert_int_equal(crc, hexadecimal(json_object_get(expected, "crc32")));
}

static void check_sounds(const wolf_pages *pages, const json_t *expected)
{
    static uint8_t samples[UINT16_MAX];
    uLong crc = 0;
    int present = 0;
    for (int i = 0; i < number(expected, "slots"); i++) {
        const size_t count = slat_wolf_read_sound(pages, i, samples);
        crc = crc32(crc, samples, (uInt)count);
        present += count > 0;
    }
    assert_int_equal(present, number(expected, "present"));
    assert_int_equal(crc, hexadecimal(json_object_get(expected, "crc32")));
}

TEST(art_and_sounds_match)
{
    for (const release *each = RELEASES; each->pages; each++) {
        wolf_pages pages;
        assert_null(slat_wolf_open_pages(bytes_in(each, each->pages), &pages));
        json_t *expected = read_expected(each);
        const json_t *art = json_object_get(expected, "vswap");
        check_pictures(&pages, 0, pages.first_sprite, json_object_get(art, "walls"));
        check_pictures(&pages, pages.first_sprite, pages.first_sound,
                       json_object_get(art, "sprites"));
        check_sounds(&pages, json_object_get(art, "sounds"));
        json_decref(expected);
    }
}

static void check_things(const slat_level *level, const json_t *expected)
{
    int still = 0, solid = 0, pickups = 0, treasure = 0, enemies[SLAT_SKILLS + 1] = {0};
    for (uint32_t i = 0; i < level->thing_count; i++) {
        const slat_thing_kind *kind = &level->kinds[level->things[i].kind];
        const slat_pickup *gives = &kind->pickup;
        still += !kind->actor;
        solid += kind->solid;
        pickups += gives->health || gives->ammo || gives->score || gives->key;
        treasure += gives->treasure;
        for (int skill = level->things[i].skill; kind->actor && skill <= SLAT_SKILLS; skill++) {
            enemies[skill]++;
        }
    }
    assert_int_equal(still, number(expected, "statics") + number(expected, "dead_guards"));
    assert_int_equal(solid, number(expected, "blocking"));
    assert_int_equal(pickups, number(expected, "pickups"));
    assert_int_equal(treasure, number(expected, "treasure"));
    const json_t *by_skill = json_object_get(expected, "enemies");
    assert_int_equal(enemies[2], number(json_object_get(by_skill, "easy"), "total"));
    assert_int_equal(enemies[3], number(json_object_get(by_skill, "medium"), "total"));
    assert_int_equal(enemies[4], number(json_object_get(by_skill, "hard"), "total"));
}

static void check_cells(const slat_level *level, const json_t *expected)
{
    int turns = 0, exits = 0, locks[SLAT_MAX_KEYS + 1] = {0};
    for (int i = 0; i < level->world.width * level->world.height; i++) {
        const slat_tile *tile = &level->world.tiles[level->world.cells[i]];
        turns += (tile->flags & SLAT_FLAG_TURN) != 0;
        exits += (tile->flags & SLAT_FLAG_EXIT) != 0;
        locks[tile->flags & SLAT_FLAG_KEY] += tile->kind == SLAT_TILE_DOOR;
    }
    const json_t *doors = json_object_get(expected, "doors");
    assert_int_equal(locks[0], number(doors, "plain") + number(doors, "elevator"));
    assert_int_equal(locks[1], number(doors, "gold"));
    assert_int_equal(locks[2], number(doors, "silver"));
    assert_int_equal(level->world.pushwall_count, number(expected, "pushwalls"));
    assert_int_equal(turns, number(expected, "turning_points"));
    assert_int_equal(exits, number(expected, "exit_triggers"));
}

static void check_level(const release *from, const json_t *expected)
{
    memfs_options = (slat_load_options){.map = (uint32_t)number(expected, "slot") + 1};
    const slat_level *level = memfs_level(path_in(from->folder, ""));
    assert_string_equal(level->name, json_string_value(json_object_get(expected, "name")));
    const json_t *start = json_array_get(json_object_get(expected, "starts"), 0);
    assert_int_equal(slat_cell_of(level->start).x, json_integer_value(json_array_get(start, 0)));
    assert_int_equal(slat_cell_of(level->start).y, json_integer_value(json_array_get(start, 1)));
    assert_int_equal("ESWN"[level->angle >> 30], *json_string_value(json_array_get(start, 2)));
    check_things(level, expected);
    check_cells(level, expected);
    if (from->pages && slat_opl_bytes() > 0 &&
        json_object_size(json_object_get(expected, "unknown_things")) == 0) {
        assert_string_equal(memfs_warnings(), "");
    }
}

TEST(levels_match)
{
    for (const release *each = RELEASES; each < RELEASES + COUNT_OF(RELEASES); each++) {
        json_t *expected = read_expected(each);
        const json_t *levels = json_object_get(expected, "levels");
        for (size_t i = 0; i < json_array_size(levels); i++) {
            check_level(each, json_array_get(levels, i));
        }
        json_decref(expected);
    }
}

TEST(the_palettes_are_the_games_own)
{
    static const char *const palettes[] = {"wolf3d.pal", "wolf3d.vga", "spear.pal", "spear.vga"};
    for (size_t i = 0; i < COUNT_OF(palettes); i++) {
        const char *path = path_in("palette", palettes[i]);
        io_loader loader = bare_loader();
        wolf_set own = {.spear = i >= 2}, given = {0};
        assert_true(slat_wolf_read_palette(&loader, &own));
        loader.loaded.options.palette = path;
        assert_true(slat_wolf_read_palette(&loader, &given));
        assert_memory_equal(own.palette, given.palette, sizeof own.palette);
        slat_io_free_all(&loader);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planes_match),
        cmocka_unit_test(art_and_sounds_match),
        cmocka_unit_test(levels_match),
        cmocka_unit_test(the_palettes_are_the_games_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
