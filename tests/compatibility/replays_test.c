/* Games that release 1.0 recorded, each beside what that release printed for it. */
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

/* The built-in levels' look may change, and has. All the rest of what was printed must not. */
static void assert_same_but_for_frames(const char *printed, const char *recorded)
{
    static const char KEY[] = "\"frame_hash\":\"";
    enum { DIGITS = 16 };
    assert_mentions(recorded, KEY);
    const size_t before = (size_t)(strstr(recorded, KEY) - recorded) + strlen(KEY);
    assert_int_equal(strlen(printed), strlen(recorded));
    assert_memory_equal(printed, recorded, before);
    assert_string_equal(printed + before + DIGITS, recorded + before + DIGITS);
}

TEST(replays_of_1_0_play_as_they_did_with_a_warning)
{
    static const char *const LEVELS[] = {"keep", "foundry", "summit"};
    for (size_t i = 0; i < COUNT_OF(LEVELS); i++) {
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "tests/compatibility/replays-1.0/%s.replay", LEVELS[i]);
        const run_result result = run_slat("replay", path, "--json");
        snprintf(path, sizeof path, "tests/compatibility/replays-1.0/%s.json", LEVELS[i]);
        assert_same_but_for_frames(result.out, file_bytes(path, NULL));
        assert_mentions(result.err, "rules version 1, which have since been corrected");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replays_of_1_0_play_as_they_did_with_a_warning)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
