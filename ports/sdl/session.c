/* The window's loop. */
#include "sdl/session.h"

#include "app/saves.h"
#include "cli/level.h"
#include "host/output.h"
#include "os/paths.h"

#include <stdlib.h>

static bool out_of_memory(void)
{
    fail("out of memory");
    return false;
}

/* Gives the painter and the app the size that the window now has. */
static bool fit_window(session *s)
{
    const int32_t old_width = s->window.width;
    const int32_t old_height = s->window.height;
    if (!window_prepare(&s->window)) return false;
    const slat_renderer_desc desc = {.width = s->window.width,
                                     .height = s->window.height,
                                     .max_sprites = s->max_sprites,
                                     .max_spans = SLAT_MAX_SPANS,
                                     .cpu = s->args->cpu};
    if (desc.width != old_width || desc.height != old_height) {
        void *memory = malloc(app_screen_bytes(desc.width, desc.height) + 1);
        if (!memory) return out_of_memory();
        app_resize(s->app, memory, desc.width, desc.height);
        free(s->screen_memory);
        s->screen_memory = memory;
        painter_close(&s->painter);
    }
    return s->painter.renderer || painter_open(&s->painter, &desc, s->args->threads);
}

static bool draw(session *s, uint32_t since_last_frame)
{
    const window *shown = &s->window;
    slat_scene scene;
    if (app_scene(s->app, &scene)) {
        const uint64_t began = microseconds_now();
        const slat_status status = painter_draw(&s->painter, &scene, &shown->frame);
        if (status != SLAT_OK) return fail("%s", slat_status_text(status)) == STATUS_OK;
        app_measure(s->app, (uint32_t)(microseconds_now() - began), since_last_frame,
                    cpu_name(slat_renderer_stats(s->painter.renderer).cpu), s->painter.threads);
    }
    const canvas target =
        canvas_of(shown->frame.pixels, shown->width, shown->height, shown->frame.stride);
    app_draw(s->app, &target);
    return true;
}

static void take_screenshot(session *s)
{
    const window *shown = &s->window;
    char name[32];
    unsigned number = 0;
    do snprintf(name, sizeof name, "slat-%03u.png", ++number);
    while (os_name_is_taken(name));

    const bool saved =
        write_png(name, shown->frame.pixels, shown->width, shown->height, shown->frame.stride);
    app_say_word(s->app, saved ? WORD_SCREENSHOT_SAVED : WORD_SCREENSHOT_FAILED, name);
    if (saved) notify("saved %s", name);
}

/* Once the menu has closed, and not at each step of a slider. */
static void save_settings(session *s)
{
    if (s->settings_unsaved && !settings_file_write(&s->settings_file, app_settings(s->app)))
        app_say_word(s->app,
                     s->settings_file.mistake[0] ? WORD_SETTINGS_MISTAKE : WORD_SETTINGS_FAILED,
                     NULL);
    s->settings_unsaved = false;
}

/* Returns whether to go on. */
static bool meet_requests(session *s, unsigned requests)
{
    if (requests & APP_SETTINGS_CHANGED) s->settings_unsaved = true;
    if (app_wants_mouse(s->app)) save_settings(s);
    if (requests & APP_FULLSCREEN)
        window_set_fullscreen(&s->window, app_settings(s->app)->values[SETTING_FULLSCREEN]);
    if (requests & APP_FIRST_LEVEL)
        session_start_first(s);
    else if (requests & APP_NEXT_LEVEL && app_next_level(s->app))
        session_start_next(s);
    session_meet_saves(s);
    return !(requests & APP_QUIT);
}

static bool run_frames(session *s)
{
    for (uint64_t last = microseconds_now();;) {
        const bool open = input_poll(&s->pad, &s->window, s->app);
        const unsigned requests = app_take_requests(s->app);
        if (!meet_requests(s, requests) || !open) return true;
        session_reload_if_saved(s);
        if (!fit_window(s)) return false;

        const uint64_t now = microseconds_now();
        const uint32_t passed = (uint32_t)SDL_min(now - last, UINT32_MAX);
        last = now;
        app_advance(s->app, passed);
        if (!recorder_keep(s->recorder, now)) app_say(s->app, "The recording could not be saved");
        speaker_follow(&s->speaker, s->app);
        window_hold_mouse(&s->window, app_wants_mouse(s->app));
        if (!draw(s, passed)) return false;
        if (requests & APP_SCREENSHOT) take_screenshot(s);
        window_show(&s->window);
    }
}

static bool open_app(session *s, const play_options *options)
{
    s->settings_file = settings_file_of_user();
    const settings chosen = settings_file_read(&s->settings_file);
    const app_desc desc = {.settings = &chosen,
                           .skill = options->skill,
                           .fov = s->args->fov,
                           .windowed = s->args->width > 0,
                           .explore = options->explore,
                           .teaches = options->explain,
                           .saves = true,
                           .cpu = s->args->cpu,
                           .span_pool = &shared_span_pool,
                           .key_label = input_key_label,
                           .started = session_game_started,
                           .ticked = session_game_ticked,
                           .user = s};
    void *memory = malloc(app_bytes());
    if (!memory) return out_of_memory();
    s->app = app_init(memory, &desc);
    return true;
}

/* A game that has no title of its own needs one to offer Continue. */
static bool opens_on_title(const session *s, const play_options *options)
{
    if (s->args->has_at || s->args->has_angle) return false;
    return options->on_title || s->first->level->presentation.title.shown ||
           (app_has_save(s->app) && !options->explore && !options->record);
}

/* All that can be wrong with the input is found before a window opens. */
static bool open_session(session *s, const play_options *options)
{
    const arguments *args = s->args;
    if (!check_cpu(args->cpu) || !open_app(s, options) || !session_start_first(s)) return false;
    if (options->record && !level_spares(s->playing, options->record)) return false;
    const bool fullscreen = app_settings(s->app)->values[SETTING_FULLSCREEN] && !args->width;
    if (!window_open(&s->window, args->width, args->height, fullscreen)) return false;
    if (options->record) {
        s->recorder = recorder_open(options->record);
        if (!s->recorder) return false;
        app_restart(s->app);
    }
    input_open(&s->pad);
    session_present_level(s, s->playing->level);
    if (!fit_window(s)) return false;
    if (s->settings_file.mistake[0]) app_say(s->app, s->settings_file.mistake);
    if (options->explain)
        app_explain(s->app, options->column);
    else if (opens_on_title(s, options))
        app_show_title(s->app);
    return true;
}

static bool close_session(session *s)
{
    if (s->app) save_settings(s);
    const bool recorded = recorder_close(s->recorder);
    speaker_close(&s->speaker);
    painter_close(&s->painter);
    window_close(&s->window);
    save_folder_close(&s->saves);
    if (s->first != s->playing) slat_unload(s->first);
    slat_unload(s->playing);
    slat_unload(s->failed);
    free(s->screen_memory);
    free(s->level_memory);
    free(s->app);
    return recorded;
}

int play_in_window(const arguments *args, const play_options *options)
{
    session s = {.args = args};
    const bool played = open_session(&s, options) && run_frames(&s);
    return close_session(&s) && played ? STATUS_OK : STATUS_BAD_INPUT;
}
