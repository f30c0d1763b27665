/* The window's music and ambient sound, as SDL's disk driver captures them. */
#include "io/adlib/opl.h"
#include "sdl/speaker.h"
#include "slat/io.h"
#include "support/run.h"
#include "support/test.h"

#include <SDL.h>
#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* A tone that starts and ends on a crest, where a gap or a slip shows most. */
enum { RATE = 32000, PERIOD = 100, LENGTH = 125 * PERIOD, LOUD = 16000 };
enum { SECOND = SPEAKER_RATE, SETTLED = SECOND / 4 };
#define PACE (2 * acos(-1) * RATE / PERIOD / SPEAKER_RATE)
#define WAV (SF_FORMAT_WAV | SF_FORMAT_PCM_16)

static void write_tone(const char *name, int format, int loudness)
{
    SF_INFO info = {.samplerate = RATE, .channels = 1, .format = format};
    SNDFILE *file = sf_open(scratch_path(name), SFM_WRITE, &info);
    sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &(double){1}, sizeof(double));
    for (int i = 0; i < LENGTH; i++)
        sf_write_short(file, &(short){(short)lround(loudness * cos(2 * acos(-1) * i / PERIOD))}, 1);
    assert_int_equal(sf_close(file), 0);
}

static struct {
    app *app;
    speaker voice;
    const slat_loaded *loaded;
    void *memory;
    const char *capture;
    const int16_t *samples; /* From the first that is not silent. */
    size_t count;
} run;

static void load(const char *keys, app_entry entry)
{
    char text[256];
    snprintf(text, sizeof text, "slat: 1\n%s\ngrid: '#E.#'\n", keys);
    const slat_loaded *loaded = slat_load(scratch_text("level.yaml", text), NULL);
    assert_null(loaded->error);
    assert_int_equal(loaded->warning_count, 0);
    void *memory = malloc(app_level_bytes(loaded->level));
    assert_int_equal(app_start(run.app, memory, loaded->level, entry), SLAT_OK);
    speaker_use(&run.voice, loaded->level);
    slat_unload(run.loaded);
    free(run.memory);
    run.loaded = loaded;
    run.memory = memory;
}

static void begin(const char *keys)
{
    settings full = settings_usual();
    full.values[SETTING_VOLUME] = full.values[SETTING_MUSIC_VOLUME] = 100;
    memset(&run, 0, sizeof run);
#ifdef _WIN32
    /* There SDL reads every variable into one buffer, so a delay would replace the file's name. */
    run.capture = SLAT_BUILD_DIR "/capture.raw";
#else
    run.capture = scratch_path("capture.raw");
    setenv("SDL_DISKAUDIODELAY", "1", 1);
#endif
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", run.capture, 1);
    run.app = app_init(malloc(app_bytes()), &(app_desc){.settings = &full});
    load(keys, APP_AFRESH);
}

static long frames_captured(void)
{
    struct stat status;
    assert_int_equal(stat(run.capture, &status), 0);
    return status.st_size / 4;
}

/* By the device's count, and not the clock's. */
static void play(long frames)
{
    speaker_follow(&run.voice, run.app);
    for (const long end = frames_captured() + frames; frames_captured() < end; SDL_Delay(1))
        speaker_follow(&run.voice, run.app);
}

static void end(void)
{
    speaker_close(&run.voice);
    SDL_Quit();
    slat_unload(run.loaded);
    free(run.memory);
    free(run.app);
    run.samples = (const int16_t *)file_bytes(run.capture, &run.count);
    for (run.count /= 4; run.count && !*run.samples; run.count--) run.samples += 2;
    run.count -= SECOND / 8; /* Closing cuts it off. */
}

/* How far it strays from one unbroken tone, as a share of that. A slip of one sample is 0.06. */
static double worst_error(void)
{
    double along = 0, across = 0, worst = 0;
    const double half = (double)(run.count - SETTLED) / 2;
    for (size_t i = SETTLED; i < run.count; i++) {
        along += run.samples[2 * i] * cos(PACE * (double)i) / half;
        across += run.samples[2 * i] * sin(PACE * (double)i) / half;
    }
    for (size_t i = SETTLED; i < run.count; i++)
        worst = fmax(worst, fabs(along * cos(PACE * (double)i) + across * sin(PACE * (double)i) -
                                 run.samples[2 * i]));
    assert_in_range(hypot(along, across), LOUD * 0.98, LOUD * 1.02);
    return worst / LOUD;
}

static void assert_unbroken(const char *keys, int format, double most)
{
    write_tone("tone", format, LOUD);
    begin(keys);
    play(2 * SECOND);
    end();
    const double worst = worst_error();
    print_message("%s, format %x: %.5f\n", keys, format, worst);
    assert_true(worst < most);
}

TEST(a_loop_has_no_gap_or_click)
{
    assert_unbroken("music: tone", WAV, 0.002);
    assert_unbroken("music: tone", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 0.002);
    assert_unbroken("music: tone", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 0.02);
    assert_unbroken("tiles: {E: {start: true, ambient: tone}}", WAV, 0.002);
}

TEST(one_track_goes_on_through_a_restart_a_reload_and_the_next_level)
{
    write_tone("tone", WAV, LOUD);
    write_tone("copy", WAV, LOUD);
    begin("music: tone");
    play(SECOND / 2);
    app_restart(run.app);
    play(SECOND / 4);
    load("music: tone", APP_IN_PLACE);
    play(SECOND / 4);
    load("on_start: [{music: copy}]", APP_ONWARD);
    play(SECOND / 2);
    end();
    assert_true(worst_error() < 0.002);
}

/* Frames from the last that is near full loudness to silence. Nothing on the way may be a step. */
static size_t fade_length(void)
{
    size_t loud = 0, last = 0;
    for (size_t i = 1; i < run.count; i++) {
        assert_true(abs(run.samples[2 * i] - run.samples[2 * i - 2]) < LOUD * PACE * 1.02);
        if (run.samples[2 * i] > LOUD * 0.99) loud = i;
        if (run.samples[2 * i]) last = i;
    }
    assert_true(loud && last < run.count - PERIOD);
    return last - loud;
}

TEST(what_stops_fades)
{
    write_tone("tone", WAV, LOUD);
    begin("music: tone");
    play(SECOND / 2);
    load("music: none", APP_ONWARD);
    play(SECOND * 3 / 2);
    end();
    assert_in_range(fade_length(), SECOND * 0.95, SECOND);

    begin("tiles: {E: {start: true, ambient: tone}}\nmusic: none");
    play(SECOND / 2);
    app_key(run.app, KEY_ESCAPE, true);
    play(SECOND / 2);
    end();
    assert_in_range(fade_length(), SECOND / 10, SECOND / 5);

    begin("music: tone");
    play(SECOND / 2);
    app_pause(run.app);
    play(SECOND / 2);
    end();
    assert_in_range(fade_length(), SECOND / 25, SECOND / 15);
}

TEST(an_adlib_tune_is_heard)
{
    /* A sine of 580 * 49716 / 2^16 = 440 Hz, for 350 ticks. */
    static const uint8_t tune[][4] = {
        {0}, {0x23, 0x21}, {0x63, 0xF0}, {0xA0, 0x44}, {0xB0, 0x32, 0x5E, 1}};
    if (slat_opl_bytes() == 0) skip();
    scratch_bytes("a.wlf", tune, sizeof tune);
    begin("music: a.wlf");
    play(2 * SECOND);
    end();
    int periods = 0;
    for (size_t i = SETTLED; i < SETTLED + SECOND; i++)
        periods += run.samples[2 * i] <= LOUD / 2 && run.samples[2 * i + 2] > LOUD / 2;
    assert_in_range(periods, 439, 441);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_has_no_gap_or_click),
        cmocka_unit_test(one_track_goes_on_through_a_restart_a_reload_and_the_next_level),
        cmocka_unit_test(an_adlib_tune_is_heard), cmocka_unit_test(what_stops_fades)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
