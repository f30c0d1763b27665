/* What the window of 1.1 keeps in a user's folders: settings, saved games and high scores. */
#include "app/saves.h"
#include "host/save_folder.h"
#include "host/settings_file.h"
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#define FROZEN "tests/compatibility/1.1/"

static void copy_to(const char *folder, const char *from, const char *name)
{
    char path[FILENAME_MAX];
    size_t size = 0;
    const char *bytes = file_bytes(from, &size);
    assert_non_null(bytes);
    snprintf(path, sizeof path, "%s/%s", folder, name);
    assert_true(os_make_folders(scratch_path(path), true, &(size_t){0}));
    scratch_bytes(path, bytes, size);
}

TEST(settings_keep_their_place_and_their_meanings)
{
    static const int32_t VALUES[][2] = {
        {SETTING_SKILL, 4},  {SETTING_VOLUME, 35},       {SETTING_MUSIC_VOLUME, 15},
        {SETTING_FOV, 90},   {SETTING_SENSITIVITY, 250}, {SETTING_LOOK, 0},
        {SETTING_INVERT, 1}, {SETTING_ALWAYS_RUN, 1},    {SETTING_CROSSHAIR, 0},
        {SETTING_BOB, 0},    {SETTING_FULLSCREEN, 1}};
    /* clang-format off */
    static const key_code KEYS[][1 + KEYS_PER_CONTROL] = {
        {CONTROL_FORWARD, 'i', KEY_PAD_UP}, {CONTROL_BACK, 'k'}, {CONTROL_STEP_LEFT, 'j'},
        {CONTROL_STEP_RIGHT, 'l'}, {CONTROL_TURN_LEFT, ','}, {CONTROL_TURN_RIGHT, '.'},
        {CONTROL_RUN, KEY_CAPS_LOCK}, {CONTROL_FIRE, KEY_MOUSE_4}, {CONTROL_USE, KEY_ENTER},
        {CONTROL_NEXT_WEAPON, ']'}, {CONTROL_PREVIOUS_WEAPON, '['}, {CONTROL_PLAN, KEY_PAGE_UP},
        {CONTROL_EXPLAIN}, {CONTROL_QUICK_SAVE, KEY_F(2), KEY_PAD_LEFT_STICK},
        {CONTROL_QUICK_LOAD, KEY_F(4)}, {CONTROL_KEYS, KEY_F(5)}, {CONTROL_TIMING, KEY_F(9)},
        {CONTROL_FULLSCREEN, KEY_F(10)}, {CONTROL_SCREENSHOT, KEY_INSERT}};
    /* clang-format on */
    copy_to("config/slat", FROZEN "settings.yaml", "settings.yaml");
    setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);
    settings_file file = settings_file_of_user();
    const settings read = settings_file_read(&file);
    assert_string_equal(file.mistake, "");
    for (size_t i = 0; i < COUNT_OF(VALUES); i++)
        assert_int_equal(read.values[VALUES[i][0]], VALUES[i][1]);
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        assert_memory_equal(read.keys[KEYS[i][0]], &KEYS[i][1], KEYS_PER_CONTROL);
}

TEST(a_game_finds_its_folder_of_saves)
{
    static const struct {
        int slot;
        const char *file;
    } SLOTS[] = {{SLOT_QUICK, "quick.sav"}, {SLOT_FIRST + 3, "slot-4.sav"}};
    const char *const folder_name = "data/slat/saves/0badcafe";
    copy_to(folder_name, FROZEN "saves/game.txt", "game.txt");
    copy_to(folder_name, FROZEN "saves/lighthouse-1.sav", "auto-2.sav");
    for (size_t i = 0; i < COUNT_OF(SLOTS); i++)
        copy_to(folder_name, FROZEN "saves/lighthouse-1.sav", SLOTS[i].file);
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);

    const slat_loaded *first = slat_load("builtin:lighthouse", NULL);
    save_folder folder = save_folder_find(first, save_identity(first->level));
    assert_int_equal(save_folder_last(&folder, slot_name(SLOT_AUTO)), 2);
    for (size_t i = 0; i < COUNT_OF(SLOTS); i++) {
        size_t size = 0;
        uint8_t *bytes = save_folder_read(&folder, slot_name(SLOTS[i].slot), &size);
        const save file = save_open(bytes, size);
        assert_int_equal(save_check(&file, first->level), SAVE_OK);
        free(bytes);
    }
    save_folder_close(&folder);
    slat_unload(first);
}

TEST(high_scores_are_read_whole)
{
    size_t size = 0;
    const char *bytes = file_bytes(FROZEN "saves/scores-1.sav", &size);
    score_table table;
    assert_true(scores_read(&table, (const uint8_t *)bytes, size));
    assert_int_equal(table.count, 2);
    assert_true(table.places[0].points == 70000 && table.places[1].points == 700);
    assert_string_equal(table.places[0].name, "Één");
    assert_string_equal(table.places[1].name, "Two");
    assert_string_equal(table.places[0].level, "Frozen loft");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_keep_their_place_and_their_meanings),
        cmocka_unit_test(a_game_finds_its_folder_of_saves),
        cmocka_unit_test(high_scores_are_read_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
