/* What each half of src/os must do alike. */
#include "host/output.h"
#include "os/paths.h"
#include "os/watch.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define GRID "grid: |\n  ###\n  #E#\n  ###\n"

static bool count_name(void *count, const void *name, size_t length)
{
    (void)name, (void)length;
    return ++*(int *)count;
}

static int names_in(const char *folder)
{
    int count = 0;
    assert_int_equal(slat_os_list(scratch_path(folder), count_name, &count), 0);
    return count;
}

static void make_folders(const char *path)
{
    assert_true(os_make_folders(scratch_path(path), false, &(size_t){0}));
}

TEST(a_file_is_replaced_whole_or_not_at_all)
{
    make_folders("Zoë's 城/");
    const char *path = scratch_text("Zoë's 城/ö.txt", "old");
    for (int commits = 0; commits < 2; commits++) {
        output out;
        assert_true(output_open(&out, path));
        fputs("new\n\x1A\r\n", out.file);
        assert_true(output_flush(&out));
        assert_string_equal(file_bytes(path, NULL), "old");
        if (commits) assert_true(output_commit(&out));
        output_discard(&out);
        assert_int_equal(names_in("Zoë's 城"), 1);
    }
    assert_string_equal(file_bytes(path, NULL), "new\n\x1A\r\n");
    assert_false(write_file(scratch_path("Zoë's 城"), "", 0));
    assert_false(write_file(scratch_path("absent/a.txt"), "", 0));
}

TEST(a_file_is_known_by_any_of_its_paths)
{
    make_folders("a/b/");
    const char *path = scratch_text("a/one", ""), *roundabout = scratch_path("a/b/../one");
    assert_true(os_same_file(slat_os_stat(path), slat_os_stat(roundabout)));
    assert_false(os_same_file(slat_os_stat(path), slat_os_stat(scratch_text("a/two", ""))));
    char *real = os_real_path(roundabout), *folder = os_real_folder(path);
    assert_true(os_is_rooted(real) && slat_io_ends_with(real, "/a/one"));
    assert_int_equal(strlen(folder), strlen(real) - strlen("/one"));
    assert_null(os_real_folder(scratch_path("a/one/within")));
    free(real);
    free(folder);
}

TEST(a_save_is_seen_once_the_file_is_still)
{
    const char *path = scratch_text("watched", "one");
    const uint64_t written = slat_os_stat(path).changed, now = watch_clock();
    assert_in_range(written, now - UINT64_C(60000000000), now + UINT64_C(2000000000));
    watch files = watch_start(&path, 1, UINT64_MAX);
    assert_false(watch_saw_save(&files));
    scratch_text("watched", "another");
    assert_false(watch_saw_save(&files));
    assert_true(watch_saw_save(&files));
}

TEST(a_level_may_lie_deeper_than_260_characters)
{
    char deep[400] = "";
    for (size_t i = 0; i < sizeof deep - 1; i++) deep[i] = i % 50 == 49 ? '/' : 'x';
    assert_int_equal(run_slat("new", scratch_path(deep)).status, 0);
    const run_result checked = run_slat("info", scratch_path(deep));
    assert_int_equal(checked.status, 0);
    assert_string_equal(checked.err, "");
}

static const char *warning_for(const char *level, const char *picture)
{
    char text[100];
    snprintf(text, sizeof text, "floor: '%s'\n" GRID, picture);
    scratch_text("Game/level.yaml", text);
    const run_result drawn = run_slat("render", level, "--size", "8x8", "-o", "-");
    assert_int_equal(drawn.status, 0);
    return drawn.err;
}

TEST(letter_case_counts_in_a_level_and_slashes_do_not)
{
    make_folders("Game/Art/");
    size_t size = 0;
    const char *bytes = file_bytes("levels/starter/brick.png", &size);
    scratch_bytes("Game/Art/Zoë.png", bytes, size);
    const char *level = scratch_path("Game");
    assert_string_equal(warning_for(level, "Art\\Zoë.png"), "");
    assert_mentions(warning_for(level, "Art/zoë.png"), "did you mean 'Zoë.png'");
    assert_mentions(warning_for(level, "art/Zoë.png"), "letter case counts");
    static const char *const ONLY_FOR_WINDOWS[] = {"Art./Zoë.png", "Art/Zoë.png.", "Art/Zoë.png/",
                                                   "absent/../Art/Zoë.png", "NUL"};
    for (size_t i = 0; i < COUNT_OF(ONLY_FOR_WINDOWS); i++)
        assert_mentions(warning_for(level, ONLY_FOR_WINDOWS[i]), "is missing");
    assert_string_equal(warning_for(level, "Art/../Art/Zoë.png"), "");
#ifdef _WIN32
    assert_string_equal(warning_for(scratch_path("GAME\\LEVEL.yaml"), "Art/Zoë.png"), "");
    assert_string_equal(warning_for(scratch_path("game./level.yaml. "), "Art/Zoë.png"), "");
#endif
}

#ifdef _WIN32
TEST(a_file_that_is_in_use_is_kept_and_the_cause_is_named)
{
    const char *path = scratch_text("held.png", "old");
    FILE *held = fopen(path, "rb");
    assert_non_null(held);
    const run_result result = run_slat("render", "--size", "8x8", "-o", path);
    fclose(held);
    assert_mentions(result.err, "another program has it open");
    assert_string_equal(file_bytes(path, NULL), "old");
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_replaced_whole_or_not_at_all),
        cmocka_unit_test(a_file_is_known_by_any_of_its_paths),
        cmocka_unit_test(a_save_is_seen_once_the_file_is_still),
        cmocka_unit_test(a_level_may_lie_deeper_than_260_characters),
#ifdef _WIN32
        cmocka_unit_test(a_file_that_is_in_use_is_kept_and_the_cause_is_named),
#endif
        cmocka_unit_test(letter_case_counts_in_a_level_and_slashes_do_not)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
