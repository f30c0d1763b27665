/* A game as one program. */
#include "export/program/pe.h"
#include "io/files.h"
#include "slat/io.h"
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#define ENDING ".exe"
#define OTHER_ENDING ".linux"
#else
#define ENDING ".linux"
#define OTHER_ENDING ".exe"
#endif

#define GRID "grid: |\n  ####\n  #E.#\n  ####\n"
#define run(...) run_program("", (const char *const[]){__VA_ARGS__, NULL})

/* Two levels, exported once for all the tests. */
static const char *game(void)
{
    static const char *path;
    if (path) return path;
    scratch_text("second.yaml", "slat: 1\nname: Second\n" GRID);
    const char *level = scratch_text("first.yaml", "slat: 1\nname: Zoë\nnext: second.yaml\n" GRID);
    assert_int_equal(run_slat("export", level, "-o", scratch_path("game" ENDING)).status, 0);
    remove(level);
    remove(scratch_path("second.yaml"));
    return path = scratch_path("game" ENDING);
}

TEST(the_program_is_a_level_that_leads_to_the_next)
{
    const slat_loaded *first = slat_load(game(), NULL);
    assert_null(first->error);
    assert_string_equal(first->level->name, "Zoë");
    const slat_loaded *second = slat_load_next(first, "second.yaml");
    assert_null(second->error);
    assert_string_equal(second->level->name, "Second");
    slat_unload(second);
    slat_unload(first);
}

TEST(it_has_the_notices_and_none_of_the_commands)
{
    assert_mentions(run(game(), "--notices").out, "Permission is hereby granted");
    assert_string_equal(run(game(), "--notices").out, run_slat("--notices").out);
    assert_mentions(run(game(), "--help").out, "Usage: game" ENDING);
}

#ifndef _WIN32
/* It asks for a window only once the game has loaded. On Windows the error would wait in a box. */
TEST(under_any_name_it_loads_its_own_game)
{
    const char *renamed = scratch_path("renamed");
    assert_int_equal(rename(game(), renamed), 0);
    const run_result played = run(renamed), other = run(renamed, "info");
    assert_int_equal(rename(renamed, game()), 0);
    assert_mentions(played.err, "there is no display");
    assert_mentions(other.err, "plays its own game");
}
#endif

static const char *scratch_program(const char *name, const char *bytes, size_t size)
{
    const char *path = scratch_bytes(name, bytes, size);
    assert_int_equal(chmod(path, 0700), 0);
    return path;
}

TEST(a_game_that_is_cut_short_does_not_turn_into_the_command)
{
    size_t size = 0;
    const char *bytes = file_bytes(game(), &size);
    const char *cut = scratch_program("short" ENDING, bytes, size - 100);
    assert_mentions(run(cut, "--help").out, "Usage: short" ENDING);
#ifndef _WIN32
    assert_mentions(run(cut).err, "cut short");
#endif
}

TEST(a_signature_may_follow_the_game)
{
    enum { SIGNATURE_BYTES = 9000 };
    size_t size = 0;
    const char *bytes = file_bytes(game(), &size);
    char *longer = calloc(size + SIGNATURE_BYTES, 1);
    assert_non_null(longer);
    const char *path =
        scratch_bytes("signed.exe", memcpy(longer, bytes, size), size + SIGNATURE_BYTES);
    free(longer);
    assert_mentions(run_slat("info", path).out, "Zoë");
    assert_mentions(run_slat("info", scratch_bytes("cut.exe", bytes, size - 100)).err, "cut short");
}

static void assert_player_refused(const char *player, const char *name, const char *cause)
{
    const run_result result = run_slat("export", "--player", player, "-o", scratch_path(name));
    assert_int_equal(result.status, 1);
    assert_mentions(result.err, cause);
    assert_null(file_bytes(scratch_path(name), NULL));
}

TEST(only_that_systems_slat_is_a_player)
{
    assert_player_refused(game(), "out" ENDING, "a game already");
    assert_player_refused(
        scratch_text("other.exe", "MZ, and then what another program holds, at some length"),
        "out.exe", "make windows");
#ifdef _WIN32
    size_t size = 0;
    const char *bytes = file_bytes(SLAT_PROGRAM, &size);
    const uint8_t *header = (const uint8_t *)bytes + get_little((const uint8_t *)bytes + 0x3C, 4);
    const uint32_t symbols = get_little(header + 12, 4); /* They follow the sections. */
    assert_player_refused(scratch_bytes("most.exe", bytes, (symbols ? symbols : size) - 1000),
                          "out.exe", "damaged");
#endif
    assert_player_refused(scratch_path("absent.exe"), "out.exe", "cannot read it");
    assert_int_equal(run_slat("export", "--player", game(), "-o", scratch_path("a.zip")).status, 2);
    assert_mentions(run_slat("export", game(), "-o", game()).err, "name another");
}

TEST(without_the_other_systems_build_it_says_how_to_get_one)
{
    size_t size = 0;
    const char *bytes = file_bytes(SLAT_PROGRAM, &size);
    const char *alone = scratch_program("alone" ENDING, bytes, size);
    const run_result result = run(alone, "export", "-o", scratch_path("out" OTHER_ENDING));
    assert_int_equal(result.status, 1);
    assert_mentions(result.err, "--player");
    assert_mentions(run(alone, "export", "-o", alone).err, "made from this file");
}

TEST(a_grid_may_be_named_as_a_program_is)
{
    assert_int_equal(run_slat("info", scratch_text("map.exe", "###\n#E#\n###\n")).status, 0);
}

/* The seed is the least that is a program: its headers, an icon of 2x2, and a name of 8 characters.
 */
TEST(a_windows_game_has_no_console_and_its_own_icon_and_name)
{
    enum { SUBSYSTEM = 0x40 + 92, ICON_PIXELS = 0x2C8, NAME = 0x300 };
    size_t size = 0;
    uint8_t *bytes = (uint8_t *)file_bytes("fuzz/seeds/program/least.exe", &size);
    const slat_colour columns[] = {0xFF111111, 0xFF222222, 0x80333333, 0};
    const slat_texture icon = {.texels = columns, .width = 2, .height = 2};
    assert_false(pe_make_game(bytes, 0x200, "", &icon));
    assert_int_equal(bytes[SUBSYSTEM], 3);
    assert_true(pe_make_game(bytes, size, "城\n😀 and more", &icon));
    assert_int_equal(bytes[SUBSYSTEM], 2);
    const uint32_t from_the_bottom[] = {0xFF222222, 0, 0xFF111111, 0x80333333};
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(get_little(bytes + ICON_PIXELS + 4 * i, 4), from_the_bottom[i]);
    const uint16_t name[] = {0x57CE, ' ', 0xD83D, 0xDE00, ' ', 'a', 0, 0};
    for (size_t i = 0; i < 8; i++) assert_int_equal(get_little(bytes + NAME + 2 * i, 2), name[i]);
}

TEST(no_name_in_a_file_is_a_servers)
{
    assert_string_equal(slat_io_local_name("\\\\a\\b.png"), "\\a\\b.png");
    assert_string_equal(slat_io_local_name("/\\/a/b.png"), "/a/b.png");
    assert_string_equal(slat_io_local_name("a//b.png"), "a//b.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_program_is_a_level_that_leads_to_the_next),
        cmocka_unit_test(it_has_the_notices_and_none_of_the_commands),
#ifndef _WIN32
        cmocka_unit_test(under_any_name_it_loads_its_own_game),
#endif
        cmocka_unit_test(a_game_that_is_cut_short_does_not_turn_into_the_command),
        cmocka_unit_test(a_signature_may_follow_the_game),
        cmocka_unit_test(only_that_systems_slat_is_a_player),
        cmocka_unit_test(without_the_other_systems_build_it_says_how_to_get_one),
        cmocka_unit_test(a_grid_may_be_named_as_a_program_is),
        cmocka_unit_test(a_windows_game_has_no_console_and_its_own_icon_and_name),
        cmocka_unit_test(no_name_in_a_file_is_a_servers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
