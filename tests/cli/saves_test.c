/* Which folder a game's saves go to, and how a save finds its level. */
#include "host/save_folder.h"
#include "host/save_level.h"
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *write_game(const char *file, const char *name, const char *row)
{
    char text[200];
    snprintf(text, sizeof text, "slat: 1\nname: %s\ngrid: |\n  ####\n  %s\n  ####\n", name, row);
    return scratch_text(file, text);
}

static save_folder folder_of(const char *path)
{
    const slat_loaded *first = slat_load(path, NULL);
    assert_null(first->error);
    const save_folder folder = save_folder_find(first, save_identity(first->level));
    slat_unload(first);
    return folder;
}

static bool save_in(const char *path)
{
    save_folder folder = folder_of(path);
    const bool written = save_folder_write(&folder, "quick", (save_bytes){(const void *)"ab", 2});
    save_folder_close(&folder);
    return written;
}

static bool has_save(const char *path)
{
    save_folder folder = folder_of(path);
    size_t size = 0;
    free(save_folder_read(&folder, "quick", &size));
    save_folder_close(&folder);
    return size == 2;
}

static void keep_data_in(const char *name)
{
    setenv("XDG_DATA_HOME", scratch_path(name), 1);
    setenv("APPDATA", scratch_path(name), 1);
}

TEST(two_games_never_share_saves)
{
    keep_data_in("two");
    const char *first = write_game("a.yaml", "Cave", "#E.#");
    assert_true(save_in(first));
    assert_true(has_save(first));
    assert_false(has_save(write_game("copy.yaml", "Cave", "#E.#")));
    assert_false(has_save(write_game("namesake.yaml", "Cave", "#.E#")));
    assert_false(has_save("builtin:lighthouse"));
    assert_false(has_save(write_game("a.yaml", "Tower", "#.E#")));
}

TEST(a_game_keeps_its_saves_when_edited_renamed_or_moved)
{
    keep_data_in("one");
    assert_true(save_in(write_game("b.yaml", "Cave", "#E.#")));
    assert_true(has_save(write_game("b.yaml", "Cave", "#.E#")));
    assert_true(has_save(write_game("b.yaml", "Tower", "#.E#")));
    assert_int_equal(rename(scratch_path("b.yaml"), scratch_path("c.yaml")), 0);
    assert_true(has_save(scratch_path("c.yaml")));
}

TEST(a_set_has_the_same_saves_by_its_folder_and_by_any_file)
{
    keep_data_in("set");
    assert_true(save_in(test_data("wolf3d/shareware-1.4")));
    assert_true(has_save(test_data("wolf3d/shareware-1.4/VSWAP.WL1")));
    assert_true(has_save(test_data("wolf3d/shareware-1.4/GAMEMAPS.WL1")));
    assert_false(has_save(test_data("wolf3d/shareware-1.0")));
}

TEST(nothing_is_made_until_a_save_and_a_failure_is_known)
{
    const char *cave = write_game("d.yaml", "Cave", "#E.#");
    keep_data_in("unmade");
    assert_false(has_save(cave));
    assert_int_equal(access(scratch_path("unmade"), F_OK), -1);
    scratch_text("unmade", "a file is in the way");
    assert_false(save_in(cave));
    assert_string_equal(file_bytes(scratch_path("unmade"), NULL), "a file is in the way");
}

TEST(autosaves_are_counted_by_number)
{
    keep_data_in("counted");
    save_folder folder = folder_of("builtin:lighthouse");
    assert_int_equal(save_folder_last(&folder, "auto"), 0);
    static const char *const NAMES[] = {"auto-9", "auto-10", "auto-11.old", "slot-12"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        assert_true(save_folder_write(&folder, NAMES[i], (save_bytes){(const void *)"x", 1}));
    assert_int_equal(save_folder_last(&folder, "auto"), 10);
    save_folder_close(&folder);
}

TEST(a_level_is_named_from_the_first_however_it_was_reached)
{
    mkdir(scratch_path("cellar"), 0700);
    write_game("cellar/deep.yaml", "Deep", "#E.#");
    const slat_loaded *first = slat_load(write_game("top.yaml", "Top", "#E.#"), NULL);
    const slat_loaded *deep = slat_load_next(first, "./cellar/../cellar/deep.yaml");
    const slat_loaded *back = slat_load_next(deep, "../top.yaml");
    char *down = save_level_path(first, deep), *up = save_level_path(first, back);
    assert_string_equal(down, "cellar/deep.yaml");
    assert_string_equal(up, "");
    const slat_loaded *found = save_level_load(first, &(save_label){.level = down});
    assert_string_equal(found->level->name, "Deep");
    free(down);
    free(up);
    slat_unload(found);
    slat_unload(back);
    slat_unload(deep);
    slat_unload(first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_games_never_share_saves),
        cmocka_unit_test(a_game_keeps_its_saves_when_edited_renamed_or_moved),
        cmocka_unit_test(a_set_has_the_same_saves_by_its_folder_and_by_any_file),
        cmocka_unit_test(nothing_is_made_until_a_save_and_a_failure_is_known),
        cmocka_unit_test(autosaves_are_counted_by_number),
        cmocka_unit_test(a_level_is_named_from_the_first_however_it_was_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
