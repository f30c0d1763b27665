/* `slat export --name`: C that compiles, or a refusal. */
#include "export/c_names.h"
#include "exported.h"
#include "support/test.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#define LEVEL "tests/compatibility/1.0/grid.txt"
#define NAME_BYTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

static const struct {
    const char *option, *header, *endings[6];
} TARGETS[C_TARGETS] = {
    [C_FOR_TINY] = {"--tiny", "tiny", {"", "_cells", "_textures", "_doors", "_sprites"}},
    [C_FOR_ENGINE] = {"--paletted", "level", {"", "_scene"}},
    [C_FOR_GAME] = {"--game", "game", {"", "_scene", "_game_memory", "_game_bytes"}}};

static run_result export_as(const char *name, c_target target)
{
    remove(scratch_path("level.c"));
    return run_slat("export", LEVEL, TARGETS[target].option, "--name", name, "-o",
                    scratch_path("level.c"));
}

static void assert_refused(const char *name, c_target target, const char *clash)
{
    const run_result result = export_as(name, target);
    assert_int_equal(result.status, 2);
    assert_mentions(result.err, clash);
    assert_null(file_bytes(scratch_path("level.c"), NULL));
}

static const char *assert_compiles(const char *name, c_target target)
{
    const run_result result = export_as(name, target);
    assert_int_equal(result.status, 0);
    assert_non_null(dlsym(compile_and_load(scratch_path("level.c")), name));
    return result.err;
}

TEST(a_name_that_is_taken_is_refused_with_what_it_would_define)
{
    assert_refused("slat", C_FOR_ENGINE, "define slat_scene,");
    assert_refused("slat_game", C_FOR_GAME, "define slat_game,");
    assert_refused("slat_tiny_door", C_FOR_TINY, "define slat_tiny_door,");
    assert_refused("NULL", C_FOR_TINY, "define NULL,");
    assert_refused("size_t", C_FOR_ENGINE, "define size_t,");
    assert_refused("while", C_FOR_GAME, "define while,");
}

TEST(names_that_only_look_taken_work_as_in_1_0)
{
    assert_compiles("slat", C_FOR_TINY);
    assert_compiles("slat_game", C_FOR_ENGINE);
    assert_compiles("slat_load_next", C_FOR_ENGINE);
    assert_compiles("SLAT_FIXED", C_FOR_ENGINE);
    assert_compiles("int_t", C_FOR_TINY);
    assert_mentions(assert_compiles("linux", C_FOR_TINY), "-std=c11");
}

TEST(a_name_of_a_built_in_function_gets_a_warning)
{
    static const char *const NAMES[] = {"exit", "floor", "logf"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const run_result result = export_as(NAMES[i], C_FOR_TINY);
        assert_int_equal(result.status, 0);
        assert_mentions(result.err, "-ffreestanding");
    }
    assert_null(strstr(export_as("floors", C_FOR_TINY).err, "--name"));
}

static void define_if_allowed(FILE *out, const char *name, c_target target)
{
    if (!c_name_is_identifier(name) || c_name_clash(name, target) || c_name_needs_plain_c11(name))
        return;
    for (const char *const *ending = TARGETS[target].endings; *ending; ending++)
        fprintf(out, "extern const struct unlike_any %s%s;\n", name, *ending);
}

/* The words of the headers as the compiler sees them, and each start of one before a _. */
TEST(no_word_of_the_headers_clashes_without_a_message)
{
    for (c_target target = 0; target < C_TARGETS; target++) {
        char include[40];
        snprintf(include, sizeof include, "#include <slat/%s.h>\n", TARGETS[target].header);
        const char *source = scratch_text("words.c", include);
        const run_result seen =
            run_program("", (const char *const[]){SLAT_CC, "-std=c11", "-E", "-P", "-dD",
                                                  "-Iinclude", source, NULL});
        assert_mentions(seen.out, "SLAT_API");
        FILE *out = fopen(source, "a");
        assert_non_null(out);
        for (const char *at = seen.out; *at;) {
            const size_t length = strspn(at, NAME_BYTES);
            for (size_t end = 1; end <= length; end++) {
                char name[100];
                snprintf(name, sizeof name, "%.*s", (int)end, at);
                if (end == length || at[end] == '_') define_if_allowed(out, name, target);
            }
            at += length + !length;
        }
        assert_int_equal(fclose(out), 0);
        const run_result compiled =
            run_program("", (const char *const[]){SLAT_CC, "-std=c11", "-fsyntax-only", "-w",
                                                  "-Iinclude", source, NULL});
        assert_string_equal(compiled.err, "");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_that_is_taken_is_refused_with_what_it_would_define),
        cmocka_unit_test(names_that_only_look_taken_work_as_in_1_0),
        cmocka_unit_test(a_name_of_a_built_in_function_gets_a_warning),
        cmocka_unit_test(no_word_of_the_headers_clashes_without_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
