#include "rooms.h"
#include "slat/base.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static const char *const COMMANDS[] = {"play",  "explain", "render", "cast",   "info",
                                       "bench", "new",     "replay", "export", "simulate"};

static void assert_misuse(run_result result, const char *cause)
{
    assert_int_equal(result.status, 2);
    assert_string_equal(result.out, "");
    assert_mentions(result.err, cause);
    assert_mentions(result.err, "--help");
}

TEST(it_gives_its_version)
{
    assert_string_equal(run_slat("--version").out, "slat " SLAT_VERSION "\n");
}

static void assert_options_in_manual(const char *help)
{
    const char *manual = file_bytes("docs/command-line.md", NULL);
    for (const char *at = strstr(help, " --"); at; at = strstr(at + 1, " --")) {
        char name[32];
        assert_int_equal(sscanf(at, " %31[-a-z]", name), 1);
        assert_mentions(manual, name);
    }
}

TEST(each_command_has_help_that_fits_a_terminal_and_agrees_with_the_manual)
{
    const run_result list = run_slat("--help");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const run_result help = run_slat(COMMANDS[i], "--help");
        assert_mentions(list.out, COMMANDS[i]);
        assert_int_equal(help.status, 0);
        assert_mentions(help.out, "Examples:\n  ");
        assert_options_in_manual(help.out);
        for (const char *line = help.out; *line; line = strchr(line, '\n') + 1)
            if (strcspn(line, "\n") > 80) fail_msg("too long: %.100s", line);
    }
}

TEST(a_mistyped_command_line_is_status_2)
{
    assert_misuse(run_slat("rendr"), "'rendr' is neither a command nor a file");
    assert_misuse(run_slat("render", room()), "-o frame.png");
    assert_misuse(run_slat("render", "--siz", "8x8"), "no option --siz");
    assert_misuse(run_slat("render", "-o", "--size", "8x8"), "--output needs a value");
    assert_misuse(run_slat("render", "-o", scratch_path("a"), "--depth", scratch_path("./a")),
                  "the same file");
    assert_misuse(run_slat("cast", room(), room()), "takes one path");
    assert_misuse(run_slat("cast", room()), "--rays FILE or --columns W");
    assert_misuse(run_slat("play", "--explore=yes"), "takes no value");
}

TEST(a_value_out_of_range_is_named_with_what_is_wanted)
{
    static const char *const WRONG[][2] = {
        {"--size", "8193x1"}, {"--size", "0x5"}, {"--size", "640"},  {"--fov", "180"},
        {"--fov", "0"},       {"--fov", "nan"},  {"--at", "1,5,2"},  {"--at", "1e9,1"},
        {"--open", "1.1"},    {"--map", "0"},    {"--angle", "90d"}, {"--cpu", "sse"},
        {"--threads", "0"},   {"--skill", "5"},  {"--aspect", "0"}};
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        const run_result result = run_slat("play", WRONG[i][0], WRONG[i][1]);
        assert_misuse(result, WRONG[i][0]);
        assert_mentions(result.err, WRONG[i][1]);
    }
}

TEST(options_may_be_spelt_and_placed_in_the_usual_ways)
{
    const run_result plain = run_slat("cast", room(), "--columns", "3", "--angle", "270");
    assert_int_equal(plain.status, 0);
    assert_string_equal(run_slat("help", "cast").out, run_slat("cast", "-h").out);
    assert_string_equal(run_slat("cast", "--angle", "-90", "--columns=3", "--", room()).out,
                        plain.out);
}

TEST(a_common_option_that_does_nothing_is_taken_with_a_note)
{
    const run_result result = run_slat("info", room(), "--size", "8x8", "--cpu", "scalar");
    assert_int_equal(result.status, 0);
    assert_mentions(result.err, "--size has no effect on info");
    assert_misuse(run_slat("new", "--size", "8x8"), "no option --size");
    assert_mentions(run_slat("info", room(), "--palette", "a.pal").out, "palette is ignored");
}

TEST(a_name_may_not_promise_another_format)
{
    const char *jpeg = scratch_path("a.jpg");
    assert_misuse(run_slat("render", room(), "-o", jpeg), "written as .png");
    assert_misuse(run_slat("render", room(), "--tiny", "-o", jpeg), "written as .png");
    assert_misuse(run_slat("render", room(), "-o", "-", "--depth", jpeg), "written as .pfm");
    assert_misuse(run_slat("info", room(), "-o", jpeg), "written as .png");
    assert_null(file_bytes(jpeg, NULL));
    assert_misuse(run_slat("play", room(), "--record", scratch_path("a.MP4")), "not pictures");

    static const char *const FINE[] = {"a.PNG",  "bare",      "./bare",        ".pic",
                                       "a.0001", "a.png.tmp", "tmp.Xq3vTz81Lm"};
    for (size_t i = 0; i < COUNT_OF(FINE); i++) {
        const char *path = scratch_path(FINE[i]);
        assert_int_equal(run_slat("render", room(), "--size", "8x8", "-o", path).status, 0);
        assert_memory_equal(file_bytes(path, NULL), "\x89PNG", 4);
    }
#ifdef _WIN32
    assert_int_equal(run_slat("render", room(), "-o", "NUL").status, 0);
#else
    assert_memory_equal(run_slat("render", room(), "-o", "/dev/stdout").out, "\x89PNG", 4);
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_its_version),
        cmocka_unit_test(each_command_has_help_that_fits_a_terminal_and_agrees_with_the_manual),
        cmocka_unit_test(a_mistyped_command_line_is_status_2),
        cmocka_unit_test(a_value_out_of_range_is_named_with_what_is_wanted),
        cmocka_unit_test(a_common_option_that_does_nothing_is_taken_with_a_note),
        cmocka_unit_test(options_may_be_spelt_and_placed_in_the_usual_ways),
        cmocka_unit_test(a_name_may_not_promise_another_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
