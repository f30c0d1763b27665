/* What the libraries show to a linker. */
#include "slat/game.h"
#include "slat/io.h"
#include "slat/tiny.h"
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

#define LIST "tests/compatibility/symbols.txt"

static const char *const LIBRARIES[][2] = {{"libslat", SLAT_BUILD_DIR},
                                           {"libslat-game", SLAT_BUILD_DIR "/src/game"},
                                           {"libslat-io", SLAT_BUILD_DIR "/src/io"},
                                           {"libslat-tiny", SLAT_BUILD_DIR "/src/tiny"}};

/* The global symbols that a file defines, a line each. */
static const char *symbols(const char *folder, const char *name, const char *ending)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s%s", folder, name, ending);
    const char *which = strcmp(ending, ".so") == 0 ? "--dynamic" : "--extern-only";
    const run_result nm = run_program(
        "", (const char *const[]){"nm", which, "--defined-only", "--just-symbols", path, NULL});
    assert_int_equal(nm.status, 0);
    assert_mentions(nm.out, "slat_");
    return nm.out;
}

static int line_length(const char *line)
{
    return (int)strcspn(line, "\n");
}

static bool has_line(const char *text, const char *wanted)
{
    for (const char *line = text; *line; line += line_length(line) + 1)
        if (strncmp(line, wanted, (size_t)line_length(wanted) + 1) == 0) return true;
    return false;
}

TEST(shared_libraries_export_just_the_listed_symbols)
{
    if (!SHARED) skip();
    char exported[8192] = "";
    for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
        const char *names = symbols(SLAT_BUILD_DIR, LIBRARIES[i][0], ".so");
        for (const char *name = names; *name; name += line_length(name) + 1) {
            const size_t used = strlen(exported);
            snprintf(exported + used, sizeof exported - used, "%s %.*s\n", LIBRARIES[i][0],
                     line_length(name), name);
        }
    }
    const char *listed = file_bytes(LIST, NULL);
    for (const char *line = listed; *line; line += line_length(line) + 1)
        if (!has_line(exported, line)) fail_msg("%.*s has gone", line_length(line), line);
    for (const char *line = exported; *line; line += line_length(line) + 1)
        if (!has_line(listed, line)) fail_msg("%.*s is not in " LIST, line_length(line), line);
}

/* A name that starts with an underscore is the compiler's. */
TEST(static_libraries_take_no_name_from_a_program)
{
    for (size_t i = 0; i < COUNT_OF(LIBRARIES); i++) {
        const char *names = symbols(LIBRARIES[i][1], LIBRARIES[i][0], ".a");
        for (const char *name = names; *name; name += line_length(name) + 1)
            if (strncmp(name, "slat_", 5) != 0 && name[0] != '_')
                fail_msg("%s defines %.*s", LIBRARIES[i][0], line_length(name), name);
    }
}

/* A program built with the old sizes cannot run with new ones: raise SLAT_SOVERSION, then change
 * this test. */
TEST(structs_keep_their_sizes_while_the_soname_stays)
{
    if (sizeof(void *) != 8) skip();
    assert_int_equal(SOVERSION, 2);
    assert_int_equal(sizeof(slat_vec), 8);
    assert_int_equal(sizeof(slat_direction), 8);
    assert_int_equal(sizeof(slat_cell), 8);
    assert_int_equal(sizeof(slat_texture), 48);
    assert_int_equal(sizeof(slat_tile), 120);
    assert_int_equal(sizeof(slat_door), 20);
    assert_int_equal(sizeof(slat_pushwall), 20);
    assert_int_equal(sizeof(slat_fog), 12);
    assert_int_equal(sizeof(slat_world), 144);
    assert_int_equal(sizeof(slat_body), 32);
    assert_int_equal(sizeof(slat_ray), 32);
    assert_int_equal(sizeof(slat_hit), 64);
    assert_int_equal(sizeof(slat_rule), 24);
    assert_int_equal(sizeof(slat_walk_line), 40);
    assert_int_equal(sizeof(slat_walk), 184);
    assert_int_equal(sizeof(slat_walk_figures), 40);
    assert_int_equal(sizeof(slat_camera), 28);
    assert_int_equal(sizeof(slat_sprite), 40);
    assert_int_equal(sizeof(slat_light), 40);
    assert_int_equal(sizeof(slat_glow), 64);
    assert_int_equal(sizeof(slat_scene), 64);
    assert_int_equal(sizeof(slat_frame), 32);
    assert_int_equal(sizeof(slat_rgb565_frame), 16);
    assert_int_equal(sizeof(slat_overlay), 24);
    assert_int_equal(sizeof(slat_renderer_desc), 20);
    assert_int_equal(sizeof(slat_render_stats), 32);
    assert_int_equal(sizeof(slat_sound), 32);
    assert_int_equal(sizeof(slat_track), 24);
    assert_int_equal(sizeof(slat_pose), 4);
    assert_int_equal(sizeof(slat_action), 80);
    assert_int_equal(sizeof(slat_falloff), 8);
    assert_int_equal(sizeof(slat_attack), 160);
    assert_int_equal(sizeof(slat_actor), 504);
    assert_int_equal(sizeof(slat_weapon), 200);
    assert_int_equal(sizeof(slat_key), 16);
    assert_int_equal(sizeof(slat_explosion), 96);
    assert_int_equal(sizeof(slat_ammo_kind), 8);
    assert_int_equal(sizeof(slat_pickup), 40);
    assert_int_equal(sizeof(slat_thing_kind), 144);
    assert_int_equal(sizeof(slat_thing), 24);
    assert_int_equal(sizeof(slat_player_rules), 36);
    assert_int_equal(sizeof(slat_lives), 20);
    assert_int_equal(sizeof(slat_bonus), 20);
    assert_int_equal(sizeof(slat_level_sounds), 16);
    assert_int_equal(sizeof(slat_hud_element), 168);
    assert_int_equal(sizeof(slat_screen), 40);
    assert_int_equal(sizeof(slat_episode), 16);
    assert_int_equal(sizeof(slat_hud), 48);
    assert_int_equal(sizeof(slat_presentation), 120);
    assert_int_equal(sizeof(slat_level), 712);
    assert_int_equal(sizeof(slat_thing_events), 24);
    assert_int_equal(sizeof(slat_tile_rules), 44);
    assert_int_equal(sizeof(slat_variable), 16);
    assert_int_equal(sizeof(slat_tag), 24);
    assert_int_equal(sizeof(slat_phrase), 16);
    assert_int_equal(sizeof(slat_destination), 16);
    assert_int_equal(sizeof(slat_events), 64);
    assert_int_equal(sizeof(slat_span_pool), 32);
    assert_int_equal(sizeof(slat_glyph), 16);
    assert_int_equal(sizeof(slat_font), 16);
    assert_int_equal(sizeof(slat_files), 24);
    assert_int_equal(sizeof(slat_allocator), 16);
    assert_int_equal(sizeof(slat_load_options), 80);
    assert_int_equal(sizeof(slat_loaded), 136);
    assert_int_equal(sizeof(slat_game_input), 16);
    assert_int_equal(sizeof(slat_game_carry), 12);
    assert_int_equal(sizeof(slat_game_variables), 32784);
    assert_int_equal(sizeof(slat_game_options), 48);
    assert_int_equal(sizeof(slat_game_tally), 28);
    assert_int_equal(sizeof(slat_game_status), 80);
    assert_int_equal(sizeof(slat_game_hand), 32);
    assert_int_equal(sizeof(slat_game_sound), 16);
    assert_int_equal(sizeof(slat_game_page), 96);
    assert_int_equal(sizeof(slat_game_thing), 56);
    assert_int_equal(sizeof(slat_tiny_texture), 2048);
    assert_int_equal(sizeof(slat_tiny_door), 5);
    assert_int_equal(sizeof(slat_tiny_sprite), 8);
    assert_int_equal(sizeof(slat_tiny_pose), 6);
    assert_int_equal(sizeof(slat_tiny_level), 72);
    assert_int_equal(sizeof(slat_tiny_world), 280);
    assert_int_equal(sizeof(slat_tiny_desc), 8);
    assert_int_equal(sizeof(slat_tiny_frame), 24);
    assert_int_equal(sizeof(slat_tiny_bitmap), 16);
    assert_int_equal(sizeof(slat_tiny_hit), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shared_libraries_export_just_the_listed_symbols),
        cmocka_unit_test(static_libraries_take_no_name_from_a_program),
        cmocka_unit_test(structs_keep_their_sizes_while_the_soname_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
