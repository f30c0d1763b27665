#include "host/settings_file.h"
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static settings_file file;

static settings read_text(const char *text)
{
    snprintf(file.path, sizeof file.path, "%s", scratch_text("settings.yaml", text));
    return settings_file_read(&file);
}

TEST(the_file_is_in_the_config_folder)
{
#ifdef _WIN32
    setenv("APPDATA", "C:\\Zoë", 1);
    file = settings_file_of_user();
    assert_string_equal(file.path, "C:/Zoë/slat/settings.yaml");
#else
    setenv("HOME", "/home/ada", 1);
    setenv("XDG_CONFIG_HOME", "/config", 1);
    file = settings_file_of_user();
    assert_string_equal(file.path, "/config/slat/settings.yaml");
    setenv("XDG_CONFIG_HOME", "", 1);
    file = settings_file_of_user();
    assert_string_equal(file.path, "/home/ada/.config/slat/settings.yaml");
#endif
}

TEST(any_settings_come_back_as_they_were_written)
{
    setenv("XDG_CONFIG_HOME", scratch_path("not/yet/made"), 1);
    setenv("APPDATA", scratch_path("not/yet/made"), 1);
    file = settings_file_of_user();
    settings chosen = settings_file_read(&file);
    rng random = {5};
    for (int key = 0; key < KEY_COUNT; key++) {
        if (!settings_can_bind((key_code)key)) continue;
        const setting changed = (setting)rng_between(&random, 0, SETTING_COUNT - 1);
        chosen.values[changed] =
            rng_between(&random, SETTING_RULES[changed].low, SETTING_RULES[changed].high);
        settings_clear(&chosen, (control)rng_between(&random, 0, CONTROL_COUNT / 3));
        settings_bind(&chosen, (control)rng_between(&random, 0, CONTROL_COUNT - 1), (key_code)key);
        assert_true(settings_file_write(&file, &chosen));
        const settings back = settings_file_read(&file);
        assert_string_equal(file.mistake, "");
        assert_memory_equal(&back, &chosen, sizeof chosen);
    }
}

TEST(it_reads_the_same_however_it_was_typed)
{
    static const char *const SAME[] = {
        "volume: 35\nalways_run: on\nkeys:\n  fire: [E, Mouse Left]\n",
        "\uFEFFVolume: 35%\r\n\r\nAlways Run: TRUE # mine\r\nKEYS:\r\n  Fire: [e, mouse_left]",
        "---\nkeys:\n  fire:\n  - 'E'\n  - MouseLeft\nalways-run: yes\nvolume: \"35.0\"\n",
        "{\"volume\": 35, \"always_run\": 1, \"keys\": {\"fire\": [\"E\", \"Mouse Left\"]}}"};
    settings wanted = settings_usual();
    wanted.values[SETTING_VOLUME] = 35;
    wanted.values[SETTING_ALWAYS_RUN] = 1;
    settings_clear(&wanted, CONTROL_FIRE);
    settings_bind(&wanted, CONTROL_FIRE, 'e');
    settings_bind(&wanted, CONTROL_FIRE, KEY_MOUSE_LEFT);
    for (size_t i = 0; i < COUNT_OF(SAME); i++) {
        const settings read = read_text(SAME[i]);
        assert_string_equal(file.mistake, "");
        assert_memory_equal(&read, &wanted, sizeof wanted);
    }
}

TEST(a_mistake_is_named_changes_nothing_and_is_not_written_over)
{
    static const char *const WRONG[][2] = {
        {"volume: 0.5\n", ":1:9: volume wants a whole number from 0 to 100, not '0.5'"},
        {"fov: 200\n", "from 50 to 120"},
        {"invert: maybe\n", "on or off"},
        {"volum: 5\n", ":1:1: there is no setting called 'volum'"},
        {"volume: 70\nvolume: 5\n", ":2:1: 'volume' is given twice"},
        {"volume = 5\n", "expected lines such as 'volume: 70'"},
        {"forward: I\n", "belongs under 'keys:'"},
        {"keys:\n\tforward: I\n", "not tabs"},
        {"keys:\n  forward: I, K\n", "[I, K]"},
        {"keys:\n  forward: [Banana]\n", ":2:13: no key is called 'Banana'"},
        {"keys:\n  fire: Esc\n", "fixed use"},
        {"keys:\n  step_left: A\n  fire: a\n", "the key A is given twice"},
        {"keys:\n  jump: J\n", "no control called 'jump'"},
        {"# caf\xE9\n", "UTF-8"}};
    const settings usual = settings_usual();
    for (size_t i = 0; i < COUNT_OF(WRONG); i++) {
        const settings read = read_text(WRONG[i][0]);
        assert_mentions(file.mistake, WRONG[i][1]);
        assert_memory_equal(&read, &usual, sizeof usual);
        assert_false(settings_file_write(&file, &usual));
        assert_string_equal(file_bytes(file.path, NULL), WRONG[i][0]);
    }
    assert_int_equal(read_text("fov: wide\nvolume: 5\n").values[SETTING_VOLUME], 5);
}

TEST(what_would_be_a_slip_in_a_level_is_none_here)
{
    static const char *const FINE[] = {
        "volume: 5\nkeys:\n  plan: #none\n", "volume: 5\nkeys:\n  #: a note\n",
        "fov: 72\n---\nvolume: 5\n", "volume: !mine 5\n", "keys:\nvolume: 5\nkeys:\n"};
    for (size_t i = 0; i < COUNT_OF(FINE); i++) {
        assert_int_equal(read_text(FINE[i]).values[SETTING_VOLUME], 5);
        assert_string_equal(file.mistake, "");
    }
    assert_int_equal(read_text("fov: 80\nfov: 90\nvolume: 5\n").values[SETTING_VOLUME], 5);
}

static void expect_written(const settings *chosen, const char *text)
{
    assert_true(settings_file_write(&file, chosen));
    assert_string_equal(file_bytes(file.path, NULL), text);
}

TEST(edits_made_by_hand_while_the_game_runs_are_kept)
{
    settings chosen = read_text("volume: 40\nfov: 80\n");
    scratch_text("settings.yaml", "# Mine\nfov: 90 # wide\nvolume:   40 # soft\n");
    chosen.values[SETTING_VOLUME] = 45;
    expect_written(&chosen, "# Mine\nfov: 90 # wide\nvolume:   45 # soft\n");

    scratch_text("settings.yaml", "volume: 5\nkeys: [");
    chosen.values[SETTING_INVERT] = 1;
    assert_false(settings_file_write(&file, &chosen));
    assert_string_equal(file_bytes(file.path, NULL), "volume: 5\nkeys: [");
    scratch_text("settings.yaml", "volume: 5\nkeys:\n  plan: [J, K]\n");
    expect_written(&chosen, "volume: 5\nkeys:\n  plan: [J, K]\ninvert: on\n");

    settings_bind(&chosen, CONTROL_STEP_LEFT, 'j');
    expect_written(&chosen, "volume: 5\nkeys:\n  plan: [K]\n  step_left: [A, J]\ninvert: on\n");
}

TEST(a_change_keeps_the_file_as_it_was_typed)
{
    static const char *const EDITS[][2] = {
        {"", "volume: 5\nkeys:\n  plan: [J]\n"},
        {"# \u0416", "# \u0416\nvolume: 5\nkeys:\n  plan: [J]\n"},
        {"---\n", "---\nvolume: 5\nkeys:\n  plan: [J]\n"},
        {"\uFEFFVolume: 35% # \u0416\r\n\r\nKEYS: # none\r\n",
         "\uFEFFVolume: 5 # \u0416\r\n\r\nKEYS: # none\r\n  plan: [J]\r\n"},
        {"  keys:\n      run: Alt\n# End\n...\n",
         "  keys:\n      run: Alt\n      plan: [J]\n  volume: 5\n# End\n...\n"},
        {"keys:\n  plan:\n  - M # one\n  - N # two\nvolume: '9'",
         "keys:\n  plan: [J] # two  # one\nvolume: 5"},
        {"keys:\n  plan: # a:\n  - M\n", "keys:\n  plan: # a:\n    [J]\nvolume: 5\n"},
        {"keys:\n  plan: # none\n", "keys:\n  plan: [J] # none\nvolume: 5\n"},
        {"fov: &a 60\nvolume: *a\nkeys: {}\n", "fov: &a 60\nvolume: 5\nkeys: {plan: [J]}\n"},
        {"{\"fov\":60}", "{\"fov\":60, volume: 5, keys: {plan: [J]}}"}};
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        settings chosen = read_text(EDITS[i][0]);
        chosen.values[SETTING_VOLUME] = 5;
        settings_clear(&chosen, CONTROL_PLAN);
        settings_bind(&chosen, CONTROL_PLAN, 'j');
        expect_written(&chosen, EDITS[i][1]);
    }
}

TEST(a_change_that_would_alter_another_setting_is_refused)
{
    static const char SHARED[] = "volume: &a 60\nfov: *a\n";
    settings chosen = read_text(SHARED);
    chosen.values[SETTING_VOLUME] = 5;
    assert_false(settings_file_write(&file, &chosen));
    assert_string_equal(file_bytes(file.path, NULL), SHARED);
}

TEST(the_null_device_is_an_empty_file)
{
    snprintf(file.path, sizeof file.path, "/dev/null");
    settings_file_read(&file);
    assert_string_equal(file.mistake, "");
}

TEST(a_file_past_the_limit_is_refused)
{
    static char text[MAX_SETTINGS_BYTES + 2];
    memset(text, '[', sizeof text - 1);
    read_text(text);
    assert_mentions(file.mistake, "limit of 16384 bytes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_file_is_in_the_config_folder),
        cmocka_unit_test(any_settings_come_back_as_they_were_written),
        cmocka_unit_test(it_reads_the_same_however_it_was_typed),
        cmocka_unit_test(a_mistake_is_named_changes_nothing_and_is_not_written_over),
        cmocka_unit_test(what_would_be_a_slip_in_a_level_is_none_here),
        cmocka_unit_test(edits_made_by_hand_while_the_game_runs_are_kept),
        cmocka_unit_test(a_change_keeps_the_file_as_it_was_typed),
        cmocka_unit_test(a_change_that_would_alter_another_setting_is_refused),
        cmocka_unit_test(the_null_device_is_an_empty_file),
        cmocka_unit_test(a_file_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
