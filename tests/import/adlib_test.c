/* AdLib tunes and effects, heard against what their data says. */
#include "adlib_data.h"
#include "bare_loader.h"
#include "io/adlib/effects.h"
#include "io/adlib/opl.h"
#include "io/samples.h"

#include <string.h>

static const adlib_note MELODY[] = {{580, 4, 70}, {730, 4, 35},  {0, 0, 49}, {434, 5, 77},
                                    {434, 5, 42}, {1023, 3, 63}, {0}};
enum { MELODY_TICKS = 336, EDGE = 150 };

static const slat_level *level_with(const char *name, const void *bytes, size_t size)
{
    if (slat_opl_bytes() == 0) skip();
    memfs_clear();
    memfs_put(name, bytes, size);
    memfs_print("level.yaml", "slat: 1\nmusic: %s\ngrid: E.\n", name);
    return memfs_load("level.yaml")->level;
}

/* Each note must fill its ticks, to within 3 ms at either end. */
static void assert_notes(const int16_t *samples, const adlib_note *notes, size_t tick, size_t rate)
{
    for (; notes->ticks; tick += notes->ticks, notes++) {
        const size_t start = tick * CHIP_RATE / rate, count = notes->ticks * CHIP_RATE / rate;
        const double hertz = hertz_of(notes->pitch, notes->octave);
        const size_t half = count / 2 - EDGE;
        assert_tone(samples + start + EDGE, half, hertz);
        assert_tone(samples + start + count / 2, half, hertz);
    }
}

TEST(a_tune_has_its_notes_at_the_rate_of_its_ending)
{
    for (int kind = 0; kind < 4; kind++) {
        const size_t rate = kind & 1 ? 700 : 560;
        const adlib_chunk tune = tune_of(MELODY, kind & 2);
        const slat_level *level = level_with(kind & 1 ? "a.WLF" : "a.imf", tune.bytes, tune.size);
        assert_string_equal(memfs_warnings(), "");
        assert_int_equal(level->music, 1);
        assert_int_equal(level->tracks->sample_count, MELODY_TICKS);
        assert_int_equal(level->tracks->rate, rate);
        int16_t *samples = capture(level->tracks, MELODY_TICKS * CHIP_RATE / rate);
        assert_notes(samples, MELODY, 0, rate);
        free(samples);
    }
}

TEST(a_loop_does_not_drift)
{
    enum { LOOPS = 100, TICKS = 13 };
    const adlib_chunk tune = tune_of((adlib_note[]){{0, 0, 9}, {580, 6, TICKS - 9}, {0}}, false);
    const size_t count = LOOPS * TICKS * CHIP_RATE / 560;
    int16_t *samples = capture(level_with("a.imf", tune.bytes, tune.size)->tracks, count);
    const size_t due = ((LOOPS - 1) * TICKS + 9) * CHIP_RATE / 560;
    size_t onset = due - 200;
    while (onset < count && abs(samples[onset]) < 1000) onset++;
    assert_in_range(onset, due, due + 8);
    free(samples);
}

TEST(a_recording_has_the_tunes_length_and_notes)
{
    const adlib_chunk tune = tune_of(MELODY, true);
    slat_track recording;
    assert_true(
        slat_io_record_track(level_with("a.wlf", tune.bytes, tune.size)->tracks, &recording));
    assert_memory_equal(recording.file, "OggS", 4);

    /* Its bytes count for more than its name. */
    const slat_track *read = level_with("a.imf", recording.file, recording.file_size)->tracks;
    assert_int_equal(read->sample_count, MELODY_TICKS * CHIP_RATE / 700);
    assert_int_equal(read->sample_count, recording.sample_count);
    int16_t *samples = capture(read, read->sample_count);
    assert_tone(samples + 1000, 3000, hertz_of(580, 4));
    assert_tone(samples + 160 * CHIP_RATE / 700, 3000, hertz_of(434, 5));
    free(samples);
    free((void *)recording.file);
}

TEST(a_tune_is_recorded_as_the_same_bytes_each_time)
{
    const adlib_chunk tune = tune_of(MELODY, true);
    const slat_track *track = level_with("a.wlf", tune.bytes, tune.size)->tracks;
    slat_track first, second;
    assert_true(slat_io_record_track(track, &first));
    assert_true(slat_io_record_track(track, &second));
    assert_int_equal(first.file_size, second.file_size);
    assert_memory_equal(first.file, second.file, first.file_size);
    free((void *)first.file);
    free((void *)second.file);
}

/* Three sines in unison would peak at 36,756, and two at 24,504. */
TEST(a_loud_chord_keeps_its_crests)
{
    if (slat_opl_bytes() == 0) skip();
    opl_chip *chip = malloc(slat_opl_bytes());
    for (unsigned voices = 2; voices <= 3; voices++) {
        static const uint8_t WRITES[][2] = {{0x23, 0x21}, {0x63, 0xF0}, {0xA0, 0x44}, {0xB0, 0x32}};
        slat_opl_reset(chip);
        for (unsigned i = 0; i < voices * COUNT_OF(WRITES); i++)
            slat_opl_write(chip, WRITES[i / voices][0] + i % voices, WRITES[i / voices][1]);
        int peak = 0;
        for (int i = 0; i < 1000; i++) {
            const int level = abs(slat_opl_step(chip));
            if (level > peak) peak = level;
        }
        const int wanted = voices == 2 ? 24504 : 29473;
        assert_in_range(peak, wanted - 10, wanted + 10);
    }
    free(chip);
}

TEST(a_bad_tune_is_named)
{
    const adlib_chunk sized = tune_of(MELODY, true), bare = tune_of(MELODY, false);
    assert_null(level_with("a.imf", sized.bytes, 42));
    assert_mentions(memfs_error("level.yaml"),
                    "a.imf: this is not IMF music, or is damaged: it is cut");
    assert_null(level_with("a.imf", bare.bytes, 42));
    assert_mentions(memfs_error("level.yaml"), "ends within a command");
    uint8_t noise[1000];
    memset(noise, 'x', sizeof noise);
    assert_null(level_with("a.imf", noise, sizeof noise));
    assert_mentions(memfs_error("level.yaml"), "over 30 minutes");
    assert_int_equal(level_with("a.imf", bare.bytes, 32)->track_count, 0);
    assert_mentions(memfs_warnings(), "a.imf: this tune has no length");
    level_with("a.imf", sized.bytes, sized.size);
    memfs_starve("level.yaml");
}

enum { EFFECTS = 2 * OPL_CHANNELS + 1 };

TEST(effects_made_together_keep_their_own_notes)
{
    if (slat_opl_bytes() == 0) skip();
    static adlib_chunk chunks[EFFECTS];
    adlib_note notes[EFFECTS][4] = {0};
    adlib_effect effects[EFFECTS];
    for (unsigned i = 0; i < EFFECTS; i++) {
        notes[i][0] = (adlib_note){100 + 4 * i, 6 + i % 2, 8 + i * 7 % 5};
        notes[i][1] = (adlib_note){0, 0, 4};
        notes[i][2] = (adlib_note){255 - 3 * i, 6 + i % 2, 9};
        chunks[i] = effect_of(notes[i]);
        assert_null(slat_adlib_read_effect(chunks[i].bytes, chunks[i].size, &effects[i]));
        effects[i].sound = i;
    }
    io_loader loader = bare_loader();
    slat_sound sounds[EFFECTS];
    assert_true(slat_adlib_synthesise(&loader, effects, EFFECTS, sounds));
    for (size_t i = 0; i < EFFECTS; i++) {
        const size_t ticks = notes[i][0].ticks + 13;
        assert_int_equal(sounds[i].rate, CHIP_RATE);
        assert_in_range(sounds[i].sample_count, ticks * CHIP_RATE / 140,
                        (ticks + 4) * CHIP_RATE / 140);
        assert_notes(sounds[i].samples, notes[i], 0, 140);
    }

    /* A page stores equal sounds once, so a sound must not depend on its company. */
    const slat_sound in_company = sounds[effects[11].sound];
    assert_true(slat_adlib_synthesise(&loader, &effects[11], 1, sounds));
    assert_int_equal(sounds[effects[11].sound].sample_count, in_company.sample_count);
    assert_memory_equal(sounds[effects[11].sound].samples, in_company.samples,
                        2 * in_company.sample_count);
    slat_io_free_all(&loader);
}

TEST(an_effect_that_never_dies_away_is_faded)
{
    if (slat_opl_bytes() == 0) skip();
    adlib_chunk chunk = effect_of((adlib_note[]){{200, 6, 14}, {0}});
    chunk.bytes[6 + 7] = 0; /* The carrier's rate of release. */
    adlib_effect effect;
    assert_null(slat_adlib_read_effect(chunk.bytes, chunk.size, &effect));
    io_loader loader = bare_loader();
    slat_sound sound;
    assert_true(slat_adlib_synthesise(&loader, &effect, 1, &sound));
    assert_int_equal(sound.sample_count, (14 + 35) * CHIP_RATE / 140);
    assert_true(abs(sound.samples[sound.sample_count - 2]) < 20);
    slat_io_free_all(&loader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tune_has_its_notes_at_the_rate_of_its_ending),
        cmocka_unit_test(a_loop_does_not_drift),
        cmocka_unit_test(a_recording_has_the_tunes_length_and_notes),
        cmocka_unit_test(a_tune_is_recorded_as_the_same_bytes_each_time),
        cmocka_unit_test(a_loud_chord_keeps_its_crests),
        cmocka_unit_test(a_bad_tune_is_named),
        cmocka_unit_test(effects_made_together_keep_their_own_notes),
        cmocka_unit_test(an_effect_that_never_dies_away_is_faded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
