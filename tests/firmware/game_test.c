/* --game: exported C plays as its level does, in the memory that it brings. */
#include "exported.h"
#include "game/stored/replay.h"
#include "slat/io.h"
#include "support/test.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#define BUSY "tests/compatibility/saves/busy.yaml"
#define LIGHTHOUSE "levels/lighthouse/level.yaml"

static slat_game *start(void *library)
{
    slat_game *made = NULL;
    assert_int_equal(slat_game_init(&made, dlsym(library, "level_game_memory"),
                                    *(const size_t *)dlsym(library, "level_game_bytes"),
                                    dlsym(library, "level"), NULL),
                     SLAT_OK);
    return made;
}

static void assert_has_art(const slat_texture *art)
{
    assert_true(!art || art->texels || art->indices);
}

static void assert_same_text(const char *one, const char *other)
{
    assert_string_equal(one ? one : "(none)", other ? other : "(none)");
}

static void assert_same_game(slat_game *board, slat_game *desktop)
{
    assert_int_equal(slat_game_status_of(board).player.health,
                     slat_game_status_of(desktop).player.health);
    assert_same_text(slat_game_message(board), slat_game_message(desktop));
    assert_same_text(slat_game_page_of(board).text, slat_game_page_of(desktop).text);
    const slat_scene scene = slat_game_scene(board, SLAT_ONE);
    const slat_scene right = slat_game_scene(desktop, SLAT_ONE);
    assert_memory_equal(&scene.camera, &right.camera, sizeof scene.camera);
    assert_int_equal(scene.sprite_count, right.sprite_count);
    for (uint32_t i = 0; i < scene.sprite_count; i++) {
        assert_has_art(scene.sprites[i].texture);
        assert_int_equal(scene.sprites[i].frame, right.sprites[i].frame);
    }
    assert_has_art(slat_game_hand_of(board, SLAT_ONE).texture);
}

/* With lower limits the state has another shape, and so another hash. */
static void play_both(const char *path, void *library, bool same_limits)
{
    const slat_loaded *loaded = slat_load(path, NULL);
    if (same_limits)
        assert_int_equal(replay_identity(dlsym(library, "level")), replay_identity(loaded->level));
    const size_t bytes = slat_game_bytes(loaded->level);
    void *memory = malloc(bytes);
    slat_game *desktop = NULL, *board = start(library);
    assert_int_equal(slat_game_init(&desktop, memory, bytes, loaded->level, NULL), SLAT_OK);
    rng random = {1};
    slat_game_input input = {0};
    for (int tick = 0; tick < 3000; tick++) {
        if (tick % 15 == 0)
            input = (slat_game_input){.turn = rng_between(&random, -20000000, 20000000),
                                      .forward = SLAT_GAME_FULL_SPEED,
                                      .buttons = (uint8_t)(rng_next(&random) % 16),
                                      .answer = 1};
        slat_game_tick(board, &input);
        slat_game_tick(desktop, &input);
        assert_same_game(board, desktop);
    }
    if (same_limits) assert_int_equal(slat_game_full_hash(board), slat_game_full_hash(desktop));
    free(memory);
    slat_unload(loaded);
}

TEST(an_exported_game_plays_as_its_level_does)
{
    static const char *const LEVELS[] = {"levels/foundry.yaml", LIGHTHOUSE, BUSY,
                                         "tests/compatibility/1.0/level.yaml"};
    const char *source = scratch_path("game.c");
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        const run_result exported = run_slat("export", LEVELS[i], "--game", "--paletted",
                                             "--texture-size", "4", "-o", source);
        assert_int_equal(exported.status, 0);
        play_both(LEVELS[i], compile_and_load(source), true);
    }
}

TEST(only_what_can_appear_has_art_and_sounds_come_if_asked)
{
    const char *source = scratch_path("kinds.c");
    const char *path =
        scratch_text("kinds.yaml", "slat: 1\n"
                                   "tiles: {o: {tag: spot}}\n"
                                   "things:\n"
                                   "  unused: {sprite: '#000001'}\n"
                                   "  coin: {sprite: '#000002'}\n"
                                   "  bolt: {sprite: '#000003'}\n"
                                   "  imp: {sprite: '#000004', enemy: {drops: coin, attack:\n"
                                   "    {damage: 1, missile: bolt}}}\n"
                                   "on_start: [{spawn: imp, at: spot}]\n"
                                   "grid: E..o\n");
    assert_string_equal(run_slat("export", path, "--game", "-o", source).err, "");
    const slat_level *level = dlsym(compile_and_load(source), "level");
    int seen = 0;
    for (uint32_t i = 0; i < level->kind_count; i++) {
        const slat_colour *texels = level->kinds[i].sprite.texture->texels;
        seen |= texels ? 1 << (*texels & 7) : 0;
    }
    assert_int_equal(seen, 1 << 2 | 1 << 3 | 1 << 4);

    const slat_loaded *loaded = slat_load("tests/compatibility/1.0/level.yaml", NULL);
    const slat_sound *sound = loaded->level->sounds;
    run_slat("export", "tests/compatibility/1.0/level.yaml", "--game", "-o", source);
    level = dlsym(compile_and_load(source), "level");
    assert_true(level->sound_count == 1 && !level->sounds->sample_count);
    run_slat("export", "tests/compatibility/1.0/level.yaml", "--game", "--sounds", "-o", source);
    level = dlsym(compile_and_load(source), "level");
    assert_int_equal(level->sounds->sample_count, sound->sample_count);
    assert_memory_equal(level->sounds->samples, sound->samples, 2 * sound->sample_count);
    slat_unload(loaded);
}

TEST(a_game_is_fitted_to_the_ram_or_refused)
{
    const char *source = scratch_path("fitted.c");
    const run_result fitted = run_slat("export", LIGHTHOUSE, "--game", "--texture-size", "2",
                                       "--ram", "120", "-o", source);
    assert_mentions(fitted.err, "to fit --ram 120, the game holds ");
    void *library = compile_and_load(source);
    assert_in_range(*(const size_t *)dlsym(library, "level_game_bytes"), 110 * 1024, 120 * 1024);
    play_both(LIGHTHOUSE, library, false);

    const char *ram =
        strstr(run_slat("export", "--game", "--texture-size", "1", "--ram", "86", "-o", source).out,
               "flash, and ");
    assert_in_range(strtoul(ram + strlen("flash, and "), NULL, 10), 85 * 1024, 86 * 1024);

    const char *kept = scratch_text("kept.c", "kept");
    const run_result refused = run_slat("export", LIGHTHOUSE, "--game", "--ram", "10", "-o", kept);
    assert_int_equal(refused.status, 1);
    assert_mentions(refused.err, "--ram 10 is too little: this level's game needs ");
    assert_string_equal(file_bytes(kept, NULL), "kept");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exported_game_plays_as_its_level_does),
        cmocka_unit_test(only_what_can_appear_has_art_and_sounds_come_if_asked),
        cmocka_unit_test(a_game_is_fitted_to_the_ram_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
