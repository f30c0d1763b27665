/* C that release 1.1 exported from 1.1/game, with --game --paletted --sounds --ram 64, still
 * compiles, fits its memory, and plays and looks as that level does. */
#include "1.1/exported.inc"
#include "game/stored/replay.h"
#include "slat/io.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>

#define FROZEN "tests/compatibility/1.1/"

static replay_outcome play_first_part(const slat_level *level)
{
    size_t size = 0;
    const char *bytes = file_bytes(FROZEN "replays/game.replay", &size);
    replay file = replay_open(bytes, size);
    replay_part part;
    assert_true(file.fault == REPLAY_OK && replay_next(&file, &part));
    replay_outcome outcome = {0};
    void *memory = malloc(replay_play_bytes(level));
    assert_int_equal(replay_play(&part, level, SLAT_CPU_BEST, memory, &outcome), SLAT_OK);
    free(memory);
    return outcome;
}

TEST(it_fits_the_memory_that_it_came_with)
{
    slat_game *played = NULL;
    assert_int_equal(slat_game_init(&played, frozen_game_memory, frozen_game_bytes, &frozen, NULL),
                     SLAT_OK);
}

TEST(it_plays_the_replay_with_the_frames_of_its_level_file)
{
    const replay_outcome outcome = play_first_part(&frozen);
    assert_false(outcome.strayed);
    assert_int_equal(outcome.status.phase, SLAT_GAME_FINISHED);
    const slat_loaded *loaded = slat_load(FROZEN "game", NULL);
    assert_int_equal(outcome.frame_hash, play_first_part(loaded->level).frame_hash);
    slat_unload(loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_fits_the_memory_that_it_came_with),
        cmocka_unit_test(it_plays_the_replay_with_the_frames_of_its_level_file)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
