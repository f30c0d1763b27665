/* Bad input, and output that cannot be written: one message, status 1 and nothing half done. */
#include "export/campaign.h"
#include "rooms.h"
#include "support/test.h"

#include <dirent.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_refused(run_result result, const char *named)
{
    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, "");
    assert_mentions(result.err, named);
    assert_string_equal(strchr(result.err, '\n'), "\n");
}

static int count_files(const char *folder)
{
    DIR *listing = opendir(folder);
    int count = -2;
    while (listing && readdir(listing)) count++;
    if (listing) closedir(listing);
    return count;
}

static void assert_all_refuse(const char *level, const char *named)
{
    const char *folder = scratch_path("refused");
    const char *picture = scratch_path("refused/frame.png");
    mkdir(folder, 0700);
    assert_refused(run_slat("play", level), named);
    assert_refused(run_slat("render", level, "-o", picture), named);
    assert_refused(run_slat("explain", level, "-o", picture), named);
    assert_refused(run_slat("export", level, "-o", scratch_path("refused/level.c")), named);
    assert_refused(run_slat("cast", level, "--columns", "4"), named);
    assert_refused(run_slat("info", level), named);
    assert_refused(run_slat("bench", level), named);
    assert_int_equal(count_files(folder), 0);
}

static void assert_render_refuses(const char *level, const char *named)
{
    assert_refused(run_slat("render", level, "-o", "-"), named);
}

TEST(a_missing_or_empty_level)
{
    assert_all_refuse(scratch_path("absent.txt"), "absent.txt");
    assert_render_refuses(scratch_text("empty.txt", ""), "empty.txt");
    mkdir(scratch_path("nothing"), 0700);
    assert_render_refuses(scratch_path("nothing"), "nothing");
    mkdir(scratch_path("nothing/base"), 0700);
    scratch_text("nothing/base/GAMEMAPS.WL6", "");
    assert_render_refuses(scratch_path("nothing"), "nothing/base");
}

TEST(a_damaged_or_cut_short_level)
{
    assert_render_refuses(scratch_bytes("noise.txt", "\x7F\x00\x01\xFE\x00\x00", 6), "noise.txt");
    assert_all_refuse(scratch_text("cut.yaml", "slat: 1\ntiles: {\"#\": {wa"), "cut.yaml:");
    assert_render_refuses(scratch_text("cut.tmx", "<map orientation=\"orthogonal\"><lay"),
                          "cut.tmx:");
    assert_render_refuses(scratch_text("cut.tmj", "{\"layers\": [{\"da"), "cut.tmj:");
}

static void copy_part(const char *name, bool whole)
{
    char path[64];
    size_t size = 0;
    snprintf(path, sizeof path, "wolf3d/shareware-1.4/%s", name);
    const char *bytes = file_bytes(test_data(path), &size);
    assert_non_null(bytes);
    snprintf(path, sizeof path, "set/%s", name);
    scratch_bytes(path, bytes, whole ? size : 1);
}

TEST(cut_short_wolfenstein_data)
{
    static const char *const NAMES[] = {"MAPHEAD.WL1", "GAMEMAPS.WL1", "VSWAP.WL1"};
    mkdir(scratch_path("set"), 0700);
    for (size_t cut = 0; cut < COUNT_OF(NAMES); cut++) {
        for (size_t i = 0; i < COUNT_OF(NAMES); i++) copy_part(NAMES[i], i != cut);
        assert_render_refuses(scratch_path("set"), NAMES[cut]);
    }
}

TEST(an_output_that_cannot_be_opened)
{
    const char *picture = scratch_path("frame.png");
    assert_refused(run_slat("render", room(), "-o", scratch_path("no/frame.png")), "no/frame.png");
    assert_refused(run_slat("render", room(), "-o", scratch_path(".")), "cannot write it");
    assert_refused(run_slat("render", room(), "-o", picture, "--depth", scratch_path("no/d.pfm")),
                   "no/d.pfm");
    assert_null(file_bytes(picture, NULL));
}

TEST(an_output_that_runs_out_of_room_leaves_the_old_file)
{
    static const char SCRIPT[] = "ulimit -f 2; exec \"$0\" render \"$1\" -o \"$2\"";
    mkdir(scratch_path("small"), 0700);
    const char *old = scratch_text("small/frame.png", "the old picture");
    assert_refused(
        run_program("", (const char *[]){"sh", "-c", SCRIPT, SLAT_PROGRAM, room(), old, NULL}),
        "frame.png: cannot write it");
    assert_string_equal(file_bytes(old, NULL), "the old picture");
    assert_int_equal(count_files(scratch_path("small")), 1);
}

TEST(a_new_level_that_runs_out_of_room_leaves_nothing)
{
    static const char SCRIPT[] = "ulimit -f 2; exec \"$0\" new \"$1\"";
    const char *const folders[] = {scratch_path("full"), scratch_path("full/my/own//level/")};
    mkdir(folders[0], 0700);
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        assert_refused(
            run_program("", (const char *[]){"sh", "-c", SCRIPT, SLAT_PROGRAM, folders[i], NULL}),
            "cannot write it");
        assert_int_equal(count_files(folders[0]), 0);
    }
}

TEST(standard_output_that_runs_out_of_room)
{
    static const char SCRIPT[] =
        "ulimit -f 2; trap '' XFSZ; exec \"$0\" cast \"$1\" --columns 99 >\"$2\"";
    const char *const words[] = {"sh", "-c", SCRIPT, SLAT_PROGRAM, room(), scratch_path("rays"),
                                 NULL};
    assert_refused(run_program("", words), "cannot write to standard output");
}

TEST(a_level_is_not_written_over)
{
    const char *level = room();
    assert_refused(run_slat("render", level, "-o", level), "part of the level");
    assert_refused(run_slat("play", level, "--record", level), "part of the level");
    assert_refused(run_slat("render", "-o", level), "not a .png file");
    assert_refused(run_slat("info", "-o", level), "not a .png file");
    assert_refused(run_slat("render", "-o", "-", "--depth", level), "not a .pfm file");
    assert_string_equal(file_bytes(level, NULL), ROOM_GRID);
    for (int time = 0; time < 2; time++)
        assert_int_equal(run_slat("render", level, "--size", "8x8", "-o", scratch_path("bare"),
                                  "--depth", scratch_path("deep"))
                             .status,
                         0);
}

/* A chain in which every level but the first has `floor`. */
static const char *campaign_of(int count, const char *floor)
{
    const char *first = NULL;
    for (int i = count; i > 0; i--) {
        char name[32];
        char text[200];
        snprintf(name, sizeof name, "%d.yaml", i);
        snprintf(text, sizeof text, "slat: 1\nfloor: %s\n%snext: %d.yaml\ngrid: E.\n",
                 i > 1 ? floor : "'#808080'", i % 2 ? "" : "secret_", i % count + 1);
        first = scratch_text(name, text);
    }
    return first;
}

TEST(too_many_levels_are_refused_before_their_art_is_read)
{
    size_t size = 0;
    const slat_loaded *most = slat_load(campaign_of(256, "'#404040'"), NULL);
    void *pack = campaign_pack(most, NULL, &size);
    assert_non_null(pack);
    free(pack);
    slat_unload(most);

    scratch_text("damaged.png", "not a picture");
    const run_result result =
        run_slat("export", campaign_of(257, "damaged.png"), "-o", scratch_path("game.html"));
    if (strstr(result.err, "missing from this build")) skip();
    assert_mentions(result.err, "257.yaml: an export holds 256 levels at most");
    assert_int_equal(result.status, 1);
}

TEST(play_will_not_start_in_a_wall_or_with_no_display)
{
    assert_refused(run_slat("play", room(), "--at", "0.5,3.5"), "cell (0,3), which is a wall");
    assert_refused(run_slat(room(), "--at", "-1,3.5"), "cell (-1,3), which is outside the map");
    assert_refused(run_slat("play", room()), "there is no display");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_or_empty_level),
        cmocka_unit_test(a_damaged_or_cut_short_level),
        cmocka_unit_test(cut_short_wolfenstein_data),
        cmocka_unit_test(an_output_that_cannot_be_opened),
        cmocka_unit_test(an_output_that_runs_out_of_room_leaves_the_old_file),
        cmocka_unit_test(a_new_level_that_runs_out_of_room_leaves_nothing),
        cmocka_unit_test(standard_output_that_runs_out_of_room),
        cmocka_unit_test(a_level_is_not_written_over),
        cmocka_unit_test(too_many_levels_are_refused_before_their_art_is_read),
        cmocka_unit_test(play_will_not_start_in_a_wall_or_with_no_display),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
