/* A build without libadplug: this program has its own opl.c, compiled as in one. */
#include "adlib_data.h"

TEST(a_set_says_so_and_keeps_its_digitised_sounds)
{
    const wolf_plan plan = wolf_room();
    put_wolf_set(&plan);
    put_wolf_audio("WL6", 87, 27, 0, NULL);
    const slat_level *level = memfs_level(".");
    assert_mentions(memfs_warnings(),
                    "AUDIOT.WL6: there is no music and no AdLib effect: this build");
    assert_int_equal(level->track_count + level->music, 0);
    assert_int_equal(sound_of(level, level->sound_of.door_opens), 3);
}

TEST(so_does_a_level_with_a_tune)
{
    const adlib_chunk tune = tune_of((adlib_note[]){{580, 4, 70}, {0}}, true);
    memfs_put("a.imf", tune.bytes, tune.size);
    memfs_print("level.yaml", "slat: 1\nmusic: a.imf\ngrid: E.\n");
    assert_int_equal(memfs_level("level.yaml")->music, 0);
    assert_mentions(memfs_warnings(), "a.imf: this tune is silent, as this build");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_set_says_so_and_keeps_its_digitised_sounds),
        cmocka_unit_test(so_does_a_level_with_a_tune),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
