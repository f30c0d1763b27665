/* `slat export -o F.yaml`. */
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define XPM(size, rows)                                                                            \
    "/* XPM */ {\"" size " 3 1\", \"# c navy\", \". c white\", \"r c red\"," rows "}"

static void assert_same_output(run_result one, run_result other)
{
    assert_int_equal(other.status, 0);
    assert_int_equal(one.out_size, other.out_size);
    assert_memory_equal(one.out, other.out, one.out_size);
}

static const char *converted(const char *source)
{
    const char *made = scratch_path("out #1/level.yaml");
    mkdir(scratch_path("out #1"), 0700);
    remove(made);
    assert_int_equal(run_slat("export", source, "-o", made).status, 0);
    for (int turn = 0; turn < 2; turn++) {
        const char *angle = turn ? "200" : "20";
        const run_result drawn =
            run_slat("render", made, "--angle", angle, "--size", "48x32", "-o", "-");
        assert_string_equal(drawn.err, "");
        assert_same_output(
            run_slat("render", source, "--angle", angle, "--size", "48x32", "-o", "-"), drawn);
    }
    return file_bytes(made, NULL);
}

TEST(a_grid_is_written_in_the_usual_cells)
{
    assert_string_equal(converted(scratch_text("a.txt", "XXXXX\nXe d_\nXXp")),
                        "slat: 1\ngrid: |\n  #####\n  #E.D.\n  ##P..\n");
    assert_string_equal(converted(scratch_text("a.csv", "11,0,0\n0,-1,2\n0,0,0")),
                        "slat: 1\ngrid: |\n  12, 1, 1\n  1 , 0, 3\n  1 , 1, 1\n");
    converted(scratch_text("a.py", "_ = False\nmap = [[1,2,3],[1,_,1],[4.0,5,6]]\nrun(map)"));
    converted(scratch_text("a.xpm", XPM("4 3", "\"####\",\"#..r\",\"####\"")));
}

TEST(a_scene_keeps_its_pictures_from_the_project_s_root)
{
    mkdir(scratch_path("maps"), 0700);
    mkdir(scratch_path("#art"), 0700);
    scratch_text("#art/a.xpm", XPM("2 1", "\"#r\""));
    scratch_text("#art/b.xpm", XPM("2 1", "\"r.\""));
    const char *text = converted(scratch_text(
        "maps/a.cub",
        "NO ./#art/a.xpm\nSO ./#art/b.xpm\nWE #art/a.xpm\nEA #art/b.xpm\nS #art/a.xpm\n"
        "F 9,9,9\nC 1,2,3\n  1111\n111021\n1N0001\n111111\n"));
    assert_mentions(text, "north: ../#art/a.xpm");
}

TEST(it_replaces_nothing_and_refuses_what_it_cannot_hold)
{
    const char *grid = scratch_text("a.txt", "#E#"), *mine = scratch_text("mine.yaml", "grid: E");
    assert_mentions(run_slat("export", grid, "-o", mine).err, "is there already");
    assert_string_equal(file_bytes(mine, NULL), "grid: E");
    const char *made = scratch_path("new.yaml");
    assert_mentions(run_slat("export", mine, "-o", made).err, "a level file already");
    assert_int_equal(run_slat("export", grid, "--at", "1,1", "-o", made).status, 2);
    assert_null(file_bytes(made, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_is_written_in_the_usual_cells),
        cmocka_unit_test(a_scene_keeps_its_pictures_from_the_project_s_root),
        cmocka_unit_test(it_replaces_nothing_and_refuses_what_it_cannot_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
