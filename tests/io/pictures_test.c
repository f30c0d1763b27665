/* Each format of picture, and a picture as a map. The files are the fuzzer's seeds: four quarters,
 * red and green above, blue and white below. */
#include "fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WALLED(picture) "tiles: {'#': {wall: " picture "}}\ngrid: E#"

static const char *const QUARTERS[] = {
    "quarters.jpg", "quarters-progressive.jpg", "quarters.bmp", "quarters-palette.bmp",
    "quarters.tga", "quarters-runs.tga",        "quarters.gif", "quarters.xpm"};
static const slat_colour RED = 0xFFFF0000, GREEN = 0xFF00FF00, BLUE = 0xFF0000FF,
                         WHITE = 0xFFFFFFFF;

static const char *seed(const char *name, size_t *size)
{
    char path[64];
    snprintf(path, sizeof path, "fuzz/seeds/media/%s", name);
    const char *bytes = file_bytes(path, size);
    assert_non_null(bytes);
    return bytes;
}

static const slat_loaded *walled_with(const char *name, const void *bytes, size_t size)
{
    char text[128];
    snprintf(text, sizeof text, WALLED("%s"), name);
    put_bytes(name, bytes, size);
    return load_text("l.yaml", text);
}

/* JPEG rounds. */
static void assert_near(slat_colour got, slat_colour right)
{
    for (int shift = 0; shift < 32; shift += 8)
        if (abs((int)(got >> shift & 255) - (int)(right >> shift & 255)) > 2)
            fail_msg("%08x is not %08x", got, right);
}

static void assert_quarters(const slat_colour *texels, const slat_colour *right)
{
    for (int i = 0; i < 256; i++) assert_near(texels[i], right[(i / 16 >= 8) + 2 * (i % 16 >= 8)]);
}

TEST(each_format_gives_the_same_picture)
{
    for (size_t i = 0; i < COUNT_OF(QUARTERS); i++) {
        size_t size = 0;
        const char *bytes = seed(QUARTERS[i], &size);
        const slat_loaded *loaded = walled_with(QUARTERS[i], bytes, size);
        assert_string_equal(messages_of(loaded), "");
        const slat_texture *wall = tile_in(loaded->level, 1, 0)->wall;
        assert_int_equal(wall->width, 16);
        assert_int_equal(wall->height, 16);
        assert_quarters(wall->texels, (slat_colour[]){RED, GREEN, BLUE, WHITE});
        if (!strstr(QUARTERS[i], ".tga"))
            assert_string_equal(messages_of(walled_with("misnamed.png", bytes, size)), "");
    }
}

TEST(a_picture_that_is_cut_short_is_refused)
{
    for (size_t i = 0; i < COUNT_OF(QUARTERS); i++) {
        size_t size = 0;
        const char *bytes = seed(QUARTERS[i], &size);
        /* Some end in bytes that hold no pixel. */
        for (size_t kept = 0; kept + 30 < size; kept += 7) {
            const slat_loaded *loaded = walled_with(QUARTERS[i], bytes, kept);
            if (!loaded->error) fail_msg("%zu bytes of %s were taken", kept, QUARTERS[i]);
            assert_mentions(loaded->error, QUARTERS[i]);
        }
    }
}

TEST(an_animated_gif_is_a_sheet_at_its_own_pace)
{
    size_t size = 0;
    const char *bytes = seed("turning.gif", &size);
    const slat_texture *wall = tile_in(walled_with("a.gif", bytes, size)->level, 1, 0)->wall;
    assert_int_equal(wall->frames, 3);
    assert_int_equal(wall->frame_ticks, SLAT_TICKS_PER_SECOND / 5);
    assert_quarters(wall->texels + 256, (slat_colour[]){GREEN, RED, BLUE, WHITE});
    assert_quarters(wall->texels + 512, (slat_colour[]){GREEN, RED, WHITE, BLUE});
    wall = tile_in(clean_yaml(WALLED("{image: a.gif, frames: 3, seconds: 1}")), 1, 0)->wall;
    assert_int_equal(wall->frame_ticks, SLAT_TICKS_PER_SECOND);
}

TEST(each_format_is_held_to_the_limits)
{
    static const struct {
        const char *name;
        size_t at;
        const char *width; /* 5000 */
    } HEADERS[] = {{"quarters.bmp", 18, "\x88\x13"},
                   {"quarters.tga", 12, "\x88\x13"},
                   {"quarters.gif", 6, "\x88\x13"}};
    for (size_t i = 0; i < COUNT_OF(HEADERS); i++) {
        char copy[2048];
        size_t size = 0;
        const char *bytes = seed(HEADERS[i].name, &size);
        memcpy(copy, bytes, size);
        memcpy(copy + HEADERS[i].at, HEADERS[i].width, 2);
        assert_mentions(walled_with(HEADERS[i].name, copy, size)->error, "5000x16; the limit");
    }
    const char xpm[] = "/* XPM */ {\"5000 16 1 1\", \". c red\"}";
    assert_mentions(walled_with("a.xpm", xpm, sizeof xpm - 1)->error, "5000x16; the limit");
}

#define MAP_XPM(rows)                                                                              \
    "/* XPM */ {\"4 3 4 1\", \"# c black\", \". c white\", \"r c red\", \"_ c None\"," rows "}"

TEST(a_picture_by_itself_is_a_map_whose_floor_is_within)
{
    const uint64_t room = digest_of(clean_grid("####\n#..#\n####"));
    const slat_loaded *loaded = load_text("m.xpm", MAP_XPM("\"####\",\"#..#\",\"####\""));
    assert_string_equal(messages_of(loaded), "");
    assert_int_equal(digest_of(loaded->level), room);
    loaded = load_text("m.xpm", MAP_XPM("\"....\",\".##.\",\"....\""));
    assert_int_equal(tile_in(loaded->level, 1, 1)->kind, SLAT_TILE_FLOOR);
    assert_mentions(messages_of(loaded), "#000000 is read as floor");
    loaded = load_text("m.xpm", MAP_XPM("\"####\",\"#..r\",\"####\""));
    assert_mentions(messages_of(loaded), "#ffffff is read as floor");
    assert_int_equal(tile_in(loaded->level, 3, 1)->wall->texels[0], RED);
}

TEST(a_level_file_gives_each_colour_a_tile)
{
    put_text("m.xpm", MAP_XPM("\"####\",\"#_r.\",\"####\""));
    const slat_level *level = clean_yaml(
        "grid: m.xpm\ntiles: {'#000': {wall: true}, '#FF0000': {door: true}, '#ffffff': {}}");
    assert_int_equal(tile_in(level, 0, 0)->kind, SLAT_TILE_WALL);
    assert_int_equal(tile_in(level, 1, 1)->kind, SLAT_TILE_FLOOR);
    assert_int_equal(tile_in(level, 2, 1)->kind, SLAT_TILE_DOOR);
    static const mistake MISTAKES[] = {
        {"grid: m.xpm\ntiles: {'#000': {wall: true}}", "cell (2,1)", "add \"#ff0000\""},
        {"grid: m.xpm\ntiles: {'#000': {}, '#000000': {}}", "l.yaml:2:21:", "two tiles"},
        {"grid: absent.png", "l.yaml:1:7:", "absent.png"}};
    assert_refused("l.yaml", MISTAKES, COUNT_OF(MISTAKES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_gives_the_same_picture),
        cmocka_unit_test(a_picture_that_is_cut_short_is_refused),
        cmocka_unit_test(an_animated_gif_is_a_sheet_at_its_own_pace),
        cmocka_unit_test(each_format_is_held_to_the_limits),
        cmocka_unit_test(a_picture_by_itself_is_a_map_whose_floor_is_within),
        cmocka_unit_test(a_level_file_gives_each_colour_a_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
