/* A zip is a level wherever one is asked for, and `slat export` makes one. */
#include "export/web_parts.h"
#include "export/zip.h"
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a file's text is joined from these. */
#define GRID "grid: |\n  ####\n  #E.#\n  ####\n"
#define FLOORED(path) "floor: " path "\n" GRID
#define PICTURE NULL

/* Names and texts in turn. */
#define ZIP(...)                                                                                   \
    zip_of((const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})) / 2)

static const char *zip_of(const char *const *pairs, size_t count)
{
    zip_member files[8];
    for (size_t i = 0; i < count; i++) {
        const char *text = pairs[2 * i + 1];
        files[i] = (zip_member){pairs[2 * i], text, text ? strlen(text) : 0};
        if (!text) files[i].bytes = file_bytes("levels/starter/stone.png", &files[i].size);
    }
    size_t size = 0;
    void *bytes = zip_of_files(files, count, &size);
    const char *path = scratch_bytes("game.zip", bytes, size);
    free(bytes);
    return path;
}

/* Changes each header of the zip that has that signature. */
static const char *patched(const char *path, const char *signature, size_t offset, uint32_t value,
                           size_t width)
{
    size_t size = 0;
    char *bytes = (char *)file_bytes(path, &size);
    for (size_t at = 0; at + offset + width <= size; at++)
        for (size_t i = 0; i < width && !memcmp(bytes + at, signature, 4); i++)
            bytes[at + offset + i] = (char)(value >> 8 * i);
    return scratch_bytes("game.zip", bytes, size);
}

#define ENTRY "PK\1\2"
enum { ENTRY_FLAGS = 8, ENTRY_METHOD = 10, ENTRY_CHECKSUM = 16, ENTRY_SIZE = 24 };

static run_result frame_of(const char *level)
{
    const run_result drawn = run_slat("render", level, "--size", "32x24", "-o", "-");
    assert_string_equal(drawn.err, "");
    assert_true(drawn.out_size > 0);
    return drawn;
}

static void expect_same_frame(const char *level, const char *other)
{
    const run_result one = frame_of(level), right = frame_of(other);
    assert_int_equal(one.out_size, right.out_size);
    assert_memory_equal(one.out, right.out, one.out_size);
}

static void expect_floored(const char *zip)
{
    expect_same_frame(zip, scratch_text("right.yaml", FLOORED("builtin:starter/stone.png")));
}

static void expect_refused(const char *level, const char *cause)
{
    const run_result result = run_slat("render", level, "-o", scratch_path("frame.png"));
    assert_int_equal(result.status, 1);
    assert_mentions(result.err, "game.zip");
    assert_mentions(result.err, cause);
}

TEST(a_folder_zipped_by_any_system_is_read_alike)
{
    expect_floored(ZIP("level.yaml", FLOORED("art/a.png"), "art/a.png", PICTURE));
    expect_floored(ZIP("My Game/", "", "My Game/level.yaml", FLOORED("caf\xC3\xA9.png"),
                       "My Game/cafe\xCC\x81.png", PICTURE, "My Game/.DS_Store", "?",
                       "__MACOSX/My Game/._level.yaml", "?"));
    expect_floored(ZIP("game\\level.yaml", FLOORED("art/a.png"), "game\\art\\a.png", PICTURE,
                       "game\\art\\Thumbs.db", "?"));
    expect_floored(ZIP("./level.yaml", FLOORED("x/../a.png"), "./a.png", PICTURE));
}

/* Explorer writes names in the DOS code page, with no flag to say so. */
TEST(a_name_that_is_not_utf8_is_in_code_page_437)
{
    const char *zip = ZIP("level.yaml", FLOORED("\xC3\xA9.png"), "E.png", PICTURE);
    size_t size = 0;
    char *bytes = (char *)file_bytes(zip, &size);
    for (size_t at = 0; at + 5 <= size; at++)
        if (!memcmp(bytes + at, "E.png", 5)) bytes[at] = '\x82';
    expect_floored(scratch_bytes("game.zip", bytes, size));
}

TEST(the_first_level_is_level_yaml_or_the_only_one)
{
    expect_floored(ZIP("a.yaml", GRID, "level.yaml", FLOORED("a.png"), "a.png", PICTURE,
                       "old/level.yaml", GRID));
    expect_floored(ZIP("cave.yaml", "include: rules.yaml\n" GRID, "rules.yaml", "floor: a.png\n",
                       "a.png", PICTURE, "README.txt", "Hello"));
    expect_refused(ZIP("a.yaml", GRID, "b.yaml", GRID), "could start in 'a.yaml' or in 'b.yaml'");
    expect_refused(ZIP("a.png", PICTURE, "b.png", PICTURE), "it holds no level");
    ZIP("level.yaml", GRID, "b.yaml", FLOORED("a.png"), "a.png", PICTURE);
    expect_floored(scratch_path("game.zip/b.yaml"));
}

TEST(nothing_in_a_zip_reaches_outside_it)
{
    char level[600];
    size_t size = 0;
    const char *picture = file_bytes("levels/starter/stone.png", &size);
    snprintf(level, sizeof level, FLOORED("%s"), scratch_bytes("private.png", picture, size));
    expect_refused(ZIP("level.yaml", level), "is outside the zip");
    expect_refused(ZIP("level.yaml", FLOORED("../private.png")), "is outside the zip");
    expect_refused(ZIP("level.yaml", FLOORED("a/../../private.png")), "is outside the zip");
    expect_refused(ZIP("level.yaml", "include: ../right.yaml\n"), "is outside the zip");
    expect_refused(ZIP("level.yaml", GRID, "../a.png", PICTURE), "leads outside it");
    expect_refused(ZIP("level.yaml", GRID, "/a.png", PICTURE), "leads outside it");
    expect_refused(ZIP("level.yaml", GRID, "./level.yaml", GRID), "two files named");
}

TEST(a_bomb_or_a_damaged_zip_is_refused)
{
#define PATCHED(...)                                                                               \
    patched(ZIP("level.yaml", GRID "# " GRID GRID, "a.png", PICTURE), ENTRY, __VA_ARGS__)
    expect_refused(PATCHED(ENTRY_SIZE, 200 << 20, 4), "more than the limit of 256 MB");
    expect_refused(PATCHED(ENTRY_SIZE, 5, 4), "'level.yaml' in it is damaged");
    expect_refused(PATCHED(ENTRY_CHECKSUM, 1, 4), "'level.yaml' in it is damaged");
    expect_refused(PATCHED(ENTRY_FLAGS, 1, 2), "has a password");
    expect_refused(PATCHED(ENTRY_METHOD, 12, 2), "with Deflate");
    expect_refused(scratch_bytes("game.zip", file_bytes(ZIP("level.yaml", GRID), NULL), 60),
                   "damaged or cut short");
}

static const char *exported(const char *level)
{
    const run_result result = run_slat("export", level, "-o", scratch_path("made.zip"));
    assert_int_equal(result.status, 0);
    return scratch_path("made.zip");
}

TEST(an_exported_zip_has_every_level_and_the_same_hashes)
{
    const char *replay = scratch_path("run.replay");
    const char *zip = exported("levels/lighthouse");
    expect_same_frame(scratch_path("made.zip/tower.yaml"), "levels/lighthouse/tower.yaml");
    const char *script = scratch_text("script.txt", "wait 30\n");
    assert_int_equal(run_slat("simulate", zip, "--script", script, "--record", replay).status, 0);
    const run_result own = run_slat("replay", replay, "--json");
    const run_result moved = run_slat("replay", replay, "--json", "--level", "levels/lighthouse");
    assert_string_equal(own.err, "");
    assert_string_equal(strstr(own.out, "state_hash"), strstr(moved.out, "state_hash"));
    assert_int_equal(run_slat("export", zip, "-o", zip).status, 1);
}

TEST(a_first_level_of_another_name_and_art_from_above_go_in)
{
    size_t size = 0;
    const char *picture = file_bytes("levels/starter/stone.png", &size);
    mkdir(scratch_path("maps"), 0700);
    scratch_bytes("shared.png", picture, size);
    const char *first = scratch_text("maps/hub.yaml", "next: cave.yaml\n" FLOORED("../shared.png"));
    scratch_text("maps/cave.yaml", GRID);
    expect_floored(exported(first));
    scratch_text("maps/cave.yaml", "next: hub.yaml\n" GRID);
    expect_floored(exported(first));
}

TEST(the_studio_is_written_with_its_game_or_says_what_the_build_lacks)
{
    const char *page = scratch_path("studio.html");
    const run_result result = run_slat("studio", ZIP("level.yaml", "a mistake: ["), "-o", page);
    assert_int_equal(result.status, *studio_page ? 0 : 1);
    if (*studio_page) {
        assert_mentions(file_bytes(page, NULL), "application/octet-stream\">UEsDB");
    } else {
        assert_mentions(result.err, "make studio");
        assert_null(file_bytes(page, NULL));
    }
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folder_zipped_by_any_system_is_read_alike),
        cmocka_unit_test(a_name_that_is_not_utf8_is_in_code_page_437),
        cmocka_unit_test(the_first_level_is_level_yaml_or_the_only_one),
        cmocka_unit_test(nothing_in_a_zip_reaches_outside_it),
        cmocka_unit_test(a_bomb_or_a_damaged_zip_is_refused),
        cmocka_unit_test(an_exported_zip_has_every_level_and_the_same_hashes),
        cmocka_unit_test(a_first_level_of_another_name_and_art_from_above_go_in),
        cmocka_unit_test(the_studio_is_written_with_its_game_or_says_what_the_build_lacks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
