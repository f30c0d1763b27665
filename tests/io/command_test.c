/* slat info and slat new. */
#include "fixture.h"

#include <jansson.h>
#include <png.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(info_gives_the_counts_as_json)
{
    const char *level =
        scratch_text("l.yaml", "name: \"a \\\"b\\\"\\e\"\ngrid: |\n  #####\n  #NDP.\n  ###..\n");
    const run_result ran = run_slat("info", level, "--json");
    assert_int_equal(ran.status, 0);
    json_t *facts = json_loads(ran.out, 0, NULL);
    const char *name = NULL;
    double x = 0, y = 0, angle = 0;
    int width = 0, height = 0, walls = 0, doors = 0, pushwalls = 0;
    assert_int_equal(json_unpack(facts, "{ss si si s[FF] sF si si si s[]}", "name", &name, "width",
                                 &width, "height", &height, "start", &x, &y, "angle", &angle,
                                 "walls", &walls, "doors", &doors, "pushwalls", &pushwalls,
                                 "warnings"),
                     0);
    assert_string_equal(name, "a \"b\"\x1B");
    assert_true(width == 5 && height == 3 && x == 1.5 && y == 1.5 && angle == 270);
    assert_true(walls == 10 && doors == 1 && pushwalls == 1);
    json_decref(facts);
    assert_mentions(run_slat("info", level).out, "a \"b\"?\n");
}

TEST(info_warns_of_faults_and_fails_on_errors)
{
    const run_result faulty = run_slat("info", scratch_text("a.txt", "E#."));
    assert_int_equal(faulty.status, 0);
    assert_mentions(faulty.out, "a.txt:1:3: the room");
    const run_result broken = run_slat("info", scratch_text("b.txt", "E#?"), "--json");
    assert_int_equal(broken.status, 1);
    assert_string_equal(broken.out, "");
    assert_mentions(broken.err, "b.txt:1:3:");
    assert_mentions(run_slat("info", scratch_path("a.txt"), "--at", "1.5,0.5", "--json").out,
                    "cell (1,0) is in a wall");
}

TEST(info_draws_the_plan_but_not_over_the_level)
{
    const char *level = scratch_text("c.txt", "E.#\n..#");
    assert_int_equal(run_slat("info", level, "-o", scratch_path("plan.png")).status, 0);
    static uint8_t greys[160][208];
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, scratch_path("plan.png")));
    assert_true(image.width == 208 && image.height == 160);
    image.format = PNG_FORMAT_GRAY;
    assert_true(png_image_finish_read(&image, NULL, greys, 0, NULL));
    assert_true(greys[104][152] > greys[104][104] + 32);
    assert_int_equal(run_slat("info", level, "-o", level).status, 1);
    assert_string_equal(file_bytes(level, NULL), "E.#\n..#");
}

TEST(new_writes_a_sound_level)
{
    const run_result ran = run_slat("new", scratch_path("jam/it's mine/"));
    assert_int_equal(ran.status, 0);
#ifdef _WIN32
    assert_mentions(ran.out, "it's mine/level.yaml\"\n");
#else
    assert_mentions(ran.out, "it'\\''s mine/level.yaml'\n");
#endif
    assert_mentions(run_slat("info", scratch_path("jam/it's mine")).out, "Nothing is wrong");
    assert_mentions(run_slat("info", scratch_path("jam/it's mine/level.tmx")).out,
                    "Nothing is wrong");
}

TEST(the_tutorial_ends_in_a_sound_level)
{
    const char *start = strstr(file_bytes("docs/levels.md", NULL), "```yaml\nslat: 1");
    assert_non_null(start);
    start += strlen("```yaml\n");
    assert_int_equal(run_slat("new", scratch_path("lesson")).status, 0);
    const char *level =
        scratch_bytes("lesson/level.yaml", start, (size_t)(strstr(start, "```") - start));
    assert_mentions(run_slat("info", level).out, "Nothing is wrong");
}

TEST(new_overwrites_nothing)
{
    assert_int_equal(mkdir(scratch_path("taken"), 0777), 0);
    const char *mine = scratch_text("taken/stone.png", "mine");
    const run_result ran = run_slat("new", scratch_path("taken"));
    assert_int_equal(ran.status, 1);
    assert_mentions(ran.err, "stone.png already exists");
    assert_string_equal(file_bytes(mine, NULL), "mine");
    assert_int_equal(access(scratch_path("taken/level.yaml"), F_OK), -1);
    assert_int_equal(run_slat("new", mine).status, 1);
    assert_int_equal(run_slat("new").status, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(info_gives_the_counts_as_json),
        cmocka_unit_test(info_warns_of_faults_and_fails_on_errors),
        cmocka_unit_test(info_draws_the_plan_but_not_over_the_level),
        cmocka_unit_test(new_writes_a_sound_level),
        cmocka_unit_test(the_tutorial_ends_in_a_sound_level),
        cmocka_unit_test(new_overwrites_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
