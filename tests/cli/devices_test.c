/* A gamepad and a sound card, as SDL can simulate them. */
#include "cli/play.h"
#include "rooms.h"
#include "sdl/input.h"
#include "sdl/speaker.h"
#include "slat/io.h"
#include "support/test.h"

#include <stdlib.h>

static slat_game_input last_input;

static void note_tick(void *user, game *played, const slat_game_input *given)
{
    (void)user, (void)played;
    last_input = *given;
}

static void play_a_moment(gamepad *devices, app *a)
{
    assert_true(input_poll(devices, &(window){0}, a));
    app_advance(a, 30000);
}

typedef struct {
    const slat_loaded *loaded;
    void *memory;
    app *app;
} played_room;

static played_room open_room(void)
{
    played_room made = {.loaded = slat_load(room(), NULL),
                        .app = app_init(malloc(app_bytes()), &(app_desc){.ticked = note_tick})};
    made.memory = malloc(app_level_bytes(made.loaded->level));
    assert_int_equal(app_start(made.app, made.memory, made.loaded->level, APP_AFRESH), SLAT_OK);
    return made;
}

static void close_room(played_room played)
{
    SDL_Quit();
    free(played.app);
    free(played.memory);
    slat_unload(played.loaded);
}

TEST(a_gamepad_walks_turns_fires_and_pauses_when_pulled_out)
{
    const played_room played = open_room();
    app *a = played.app;
    gamepad devices;
    input_open(&devices);
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    play_a_moment(&devices, a);

    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, 4000);
    play_a_moment(&devices, a);
    assert_int_equal(last_input.forward, 0);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 20000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    play_a_moment(&devices, a);
    assert_int_equal(last_input.forward, SLAT_GAME_FULL_SPEED);
    assert_true(last_input.turn > 0);
    assert_int_equal(last_input.buttons, SLAT_GAME_FIRE | SLAT_GAME_USE);

    SDL_JoystickDetachVirtual(index);
    play_a_moment(&devices, a);
    assert_false(app_wants_mouse(a));
    close_room(played);
}

enum { RATE = 7000, SAMPLES = RATE / 20, LOUD = 10000 };

typedef struct {
    int64_t sums[2];
} ears;

static void listen_in(void *user, Uint8 *bytes, int size)
{
    ears *heard = user;
    Sint16 *samples = (Sint16 *)bytes;
    for (int i = 0; i < size / 2; i++) heard->sums[i % 2] += samples[i];
}

/* In hundredths of the whole sound at full volume. */
static ears hear(const char *driver, int8_t pan, uint8_t volume)
{
    int16_t samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) samples[i] = LOUD;
    const slat_sound hum = {.samples = samples, .sample_count = SAMPLES, .rate = RATE};
    speaker voice = {0};
    ears heard = {{0}};
    setenv("SDL_AUDIODRIVER", driver, 1);
    speaker_use(&voice, &(slat_level){.sounds = &hum, .sound_count = 1});
    Mix_SetPostMix(listen_in, &heard);
    speaker_play(&voice, &(slat_game_sound){&hum, pan, volume});
    while (voice.working && Mix_Playing(-1)) SDL_Delay(5);
    speaker_close(&voice);
    SDL_Quit();
    for (int ear = 0; ear < 2; ear++) heard.sums[ear] /= (int64_t)LOUD * 44100 / 20 / 100;
    return heard;
}

TEST(a_sound_is_placed_and_keeps_its_length)
{
    const ears left = hear("dummy", -SLAT_GAME_FULL_PAN, SLAT_GAME_FULL_VOLUME);
    const ears far_ahead = hear("dummy", 0, SLAT_GAME_FULL_VOLUME / 2);
    assert_in_range(left.sums[0], 90, 115);
    assert_in_range(left.sums[1], 22, 29);
    assert_in_range(far_ahead.sums[0], 45, 57);
    assert_int_equal(far_ahead.sums[1], far_ahead.sums[0]);
}

TEST(with_no_audio_device_there_is_silence)
{
    assert_int_equal(hear("none-such", 0, SLAT_GAME_FULL_VOLUME).sums[0], 0);
}

static void press(gamepad *devices, app *a, SDL_Scancode key)
{
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.scancode = key}});
    play_a_moment(devices, a);
}

TEST(each_key_of_the_keypad_is_the_one_printed_under_its_digit)
{
    static const key_code FROM_1[] = {KEY_END,     KEY_DOWN,   KEY_PAGE_DOWN, KEY_LEFT,
                                      KEY_DOWN,    KEY_RIGHT,  KEY_HOME,      KEY_UP,
                                      KEY_PAGE_UP, KEY_INSERT, KEY_DELETE};
    const played_room played = open_room();
    gamepad devices;
    input_open(&devices);
    press(&devices, played.app, SDL_SCANCODE_F1);
    for (size_t i = 0; i < COUNT_OF(FROM_1); i++) {
        press(&devices, played.app, SDL_SCANCODE_KP_ENTER);
        press(&devices, played.app, (SDL_Scancode)(SDL_SCANCODE_KP_1 + i));
        assert_int_equal(app_settings(played.app)->keys[CONTROL_FORWARD][KEYS_PER_CONTROL - 1],
                         FROM_1[i]);
    }
    close_room(played);
}

TEST(a_restart_stops_the_sounds)
{
    static const int16_t MINUTE[60 * RATE] = {0};
    const slat_sound hum = {.samples = MINUTE, .sample_count = COUNT_OF(MINUTE), .rate = RATE};
    const played_room played = open_room();
    speaker voice = {0};
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    speaker_use(&voice, &(slat_level){.sounds = &hum, .sound_count = 1});
    speaker_follow(&voice, played.app);
    speaker_play(&voice, &(slat_game_sound){&hum, 0, SLAT_GAME_FULL_VOLUME});
    speaker_follow(&voice, played.app);
    assert_int_equal(Mix_Playing(-1), 1);
    app_restart(played.app);
    speaker_follow(&voice, played.app);
    assert_int_equal(Mix_Playing(-1), 0);
    speaker_close(&voice);
    close_room(played);
}

static bool stays_open_after_drop(app *a, const char *path)
{
    static SDL_Event event = {.type = SDL_DROPFILE};
    event.drop.file = SDL_strdup(path);
    SDL_PushEvent(&event);
    return input_poll(&(gamepad){0}, &(window){0}, a);
}

TEST(a_dropped_level_is_taken_if_it_loads_and_is_wanted)
{
    const played_room played = open_room();
    assert_int_equal(SDL_Init(SDL_INIT_EVENTS), 0);
    assert_true(stays_open_after_drop(played.app, room()));
    char *dropped = NULL;
    catch_dropped_level(&dropped);
    assert_true(stays_open_after_drop(played.app, scratch_text("bad.yaml", "grid: [")));
    assert_null(dropped);
    assert_false(stays_open_after_drop(played.app, room()));
    assert_string_equal(dropped, room());
    catch_dropped_level(NULL);
    free(dropped);
    close_room(played);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_walks_turns_fires_and_pauses_when_pulled_out),
        cmocka_unit_test(a_sound_is_placed_and_keeps_its_length),
        cmocka_unit_test(with_no_audio_device_there_is_silence),
        cmocka_unit_test(each_key_of_the_keypad_is_the_one_printed_under_its_digit),
        cmocka_unit_test(a_restart_stops_the_sounds),
        cmocka_unit_test(a_dropped_level_is_taken_if_it_loads_and_is_wanted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
