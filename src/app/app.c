/* The app's clock and its picture. */
#include "app/app_state.h"

#include "app/hud/hud.h"
#include "app/hud/layout.h"
#include "app/hud/own.h"
#include "app/hud/tally.h"
#include "level/integers.h"

enum {
    MILLION = 1000000,
    LONGEST_STALL = MILLION / 4,
    FIRST_KEYS_TICKS = 8 * SLAT_TICKS_PER_SECOND
};

size_t app_bytes(void)
{
    return sizeof(app);
}

app *app_init(void *memory, const app_desc *desc)
{
    app *a = memory;
    const settings usual = desc->in_browser ? settings_usual_in_browser() : settings_usual();
    *a = (app){.desc = *desc,
               .settings = desc->settings ? *desc->settings : usual,
               .menu = {.in_browser = desc->in_browser, .saves = desc->saves ? &a->saves : NULL},
               .first_keys_ticks = FIRST_KEYS_TICKS};
    for (setting each = 0; each < SETTING_COUNT; each++)
        a->settings.values[each] =
            clamp(a->settings.values[each], SETTING_RULES[each].low, SETTING_RULES[each].high);
    a->stored = a->settings;
    if (desc->skill) a->settings.values[SETTING_SKILL] = min32(desc->skill, SLAT_SKILLS);
    if (desc->windowed) a->settings.values[SETTING_FULLSCREEN] = 0;
    __builtin_memcpy(a->last_values, a->settings.values, sizeof a->last_values);
    return a;
}

void app_resize(app *a, void *memory, int32_t width, int32_t height)
{
    a->screen_memory = memory;
    a->width = width;
    a->height = height;
    app_reopen_explainer(a);
}

void app_set_touch(app *a, const touch_layout *touch)
{
    const bool changed = touch->finger != a->touch.finger;
    a->touch = *touch;
    if (changed) app_reopen_explainer(a);
}

screen app_screen(const app *a, const canvas *target)
{
    const slat_presentation own = app_presentation(a);
    /* A level's font holds only the characters of its own texts. */
    const bool is_its_own = a->stage && (!a->screens.showing || app_screen_layout(a));
    const slat_level *level = is_its_own ? &a->stage->level : app_first_level(a);
    return (screen){.canvas = target ? *target : (canvas){0},
                    .width = a->width,
                    .height = a->height,
                    .settings = &a->settings,
                    .font = level ? &level->font : NULL,
                    .level = level,
                    .game = is_its_own ? a->stage->game : NULL,
                    .ticks = a->ticks,
                    .colours = own.colours,
                    .hidden = own.hidden,
                    .before_play = app_shows_title(a),
                    .key_label = a->desc.key_label,
                    .pad_in_use = a->pad_in_use,
                    .touch = a->touch};
}

/* The setting is the angle across the middle 4:3 of the frame. */
static slat_angle field_of_view(const app *a)
{
    const int32_t degrees = a->settings.values[SETTING_FOV];
    if (a->desc.fov || degrees == SETTING_RULES[SETTING_FOV].usual) return a->desc.fov;
    const slat_direction edge = slat_angle_direction((slat_angle)degrees * SLAT_DEGREES(0.5));
    const int32_t scale = 4 * SLAT_MAX_FRAME_SIDE;
    return 2 * slat_direction_angle((slat_direction){scaled(edge.x, 4 * a->height, scale),
                                                     scaled(edge.y, 3 * a->width, scale)});
}

static bool is_running(const app *a)
{
    return !a->explainer && a->menu.page == PAGE_CLOSED && !a->away && !a->screens.showing;
}

static slat_fixed blend_of(const app *a)
{
    const bool is_still = app_is_finished(a) || app_has_page(a);
    return is_still ? SLAT_ONE : scaled((int32_t)a->time_owed, SLAT_ONE, MILLION);
}

void app_update_scene(app *a)
{
    a->scene = slat_game_scene(a->stage->game, blend_of(a));
    a->scene.camera.fov = field_of_view(a);
    if (a->settings.values[SETTING_BOB])
        a->scene.camera.eye_rise += slat_game_bob(a->stage->game, blend_of(a));
    if (slat_game_status_of(a->stage->game).phase == SLAT_GAME_PLAYING)
        controls_lead(&a->controls, blend_of(a), &a->scene.camera);
}

static void collect_sounds(app *a)
{
    const slat_game_sound *sounds = NULL;
    const uint32_t count = slat_game_sounds(a->stage->game, &sounds);
    for (uint32_t i = 0; i < count; i++) app_sound(a, sounds[i]);
}

/* No press carries over from play to a page, or back. */
static void turn_page(app *a)
{
    a->reader = (reader){0};
    a->answer = 0;
    app_let_go(a);
    a->controls.taken = (glance){0};
}

static bool has_ended(const app *a)
{
    return slat_game_status_of(a->stage->game).game_over ||
           (app_is_finished(a) && !app_next_level(a));
}

static void play_tick(app *a)
{
    stage *on = a->stage;
    const bool was_reading = app_is_reading(a), had_ended = has_ended(a);
    slat_game_input input = was_reading ? (slat_game_input){.answer = a->answer}
                                        : controls_tick(&a->controls, &a->settings);
    if (a->restarts) input.buttons |= SLAT_GAME_RESTART;
    a->restarts = false;
    slat_game_tick(on->game, &input);
    if (a->desc.ticked) a->desc.ticked(a->desc.user, on->game, &input);
    app_follow_tick(a);
    if (!had_ended && has_ended(a)) app_enter_score(a);
    if (was_reading || app_has_page(a)) turn_page(a);
    collect_sounds(a);
    notices_count_news(&a->notices, game_messages_given(on->game));
    notices_follow_news(&a->notices, slat_game_message(on->game));
    on->age = min32(on->age + 1, OLD_AGE);
    if (a->first_keys_ticks) a->first_keys_ticks--;
}

void app_go_onward(app *a)
{
    if (app_next_level(a))
        a->requests |= APP_NEXT_LEVEL;
    else if (app_has_ending(a) || app_presentation(a).hidden.tally)
        app_end_game(a);
    else
        a->requests |= APP_FIRST_LEVEL;
}

tally_sequel app_tally_sequel(const app *a)
{
    return app_next_level(a)   ? TALLY_TO_LEVEL
           : app_has_ending(a) ? TALLY_TO_ENDING
                               : TALLY_TO_START;
}

bool app_skips_tally(const app *a)
{
    return slat_game_status_of(a->stage->game).skips_tally || app_presentation(a).hidden.tally;
}

int32_t app_tally_ticks(const app *a)
{
    const slat_screen *own = own_screen_of(&a->stage->level, SLAT_SCREEN_TALLY, 0);
    return own ? max32(own_screen_ticks(own), READER_SETTLING_TICKS) : TALLY_TICKS;
}

/* The next level is asked for once. If it cannot be had, the tally comes up after all. */
static void tally_tick(app *a)
{
    stage *on = a->stage;
    if (!on->finished_age && app_skips_tally(a)) app_go_onward(a);
    on->finished_age = min32(on->finished_age + 1, OLD_AGE);
}

void app_advance(app *a, uint32_t microseconds)
{
    /* The game's clock stands still with the game, so that a pause does not shift the view. */
    uint32_t *owed = is_running(a) ? &a->time_owed : &a->idle_time_owed;
    *owed += (uint32_t)clamp(microseconds, 0, LONGEST_STALL) * SLAT_TICKS_PER_SECOND;
    for (; *owed >= MILLION; *owed -= MILLION) {
        notices_tick(&a->notices);
        app_tick_explainer(a);
        a->ticks = (a->ticks + 1) % OLD_AGE;
        if (!a->away && (a->menu.page == PAGE_CLOSED || a->menu.page == PAGE_PAUSE) &&
            !a->explainer)
            app_sound_screen(a);
        if (app_has_page(a)) a->reader.age = min32(a->reader.age + 1, OLD_AGE);
        if (!is_running(a) || (app_has_page(a) && !a->answer && !a->restarts)) continue;
        if (app_is_finished(a))
            tally_tick(a);
        else
            play_tick(a);
    }
}

/* Moves the horizon up to the middle of what a status bar leaves of the frame. */
static void centre_view(const app *a, slat_camera *camera)
{
    const screen on = app_screen(a, NULL);
    if (a->screens.showing || !a->width) return;
    const int64_t hidden = a->height - hud_own_view_height(&on, a->stage->game);
    const int64_t focal = slat_camera_focal(camera, a->width, a->height);
    /* A shear of 1 moves it by focal * aspect rows, and both of those are in 65536ths. */
    const int64_t rows = focal * (camera->aspect ? camera->aspect : SLAT_ONE) / SLAT_ONE;
    if (rows) camera->shear -= scaled(hidden * SLAT_ONE / 2, SLAT_ONE, rows);
}

bool app_scene(app *a, slat_scene *scene)
{
    if (a->explainer) return false;
    app_update_scene(a);
    automap_look(&a->stage->automap, &a->scene);
    *scene = a->scene;
    centre_view(a, &scene->camera);
    return true;
}

static void draw_page(const app *a, const screen *on)
{
    const passage shown = app_passage(a);
    if (a->menu.page == PAGE_CLOSED)
        reader_draw(on, &a->reader, &shown);
    else
        reader_draw_backdrop(on, &shown);
}

static void draw_play(const app *a, const screen *on, const slat_game_status *status)
{
    const stage *here = a->stage;
    const slat_game_hand hand = slat_game_hand_of(here->game, blend_of(a));
    const screen view = hud_own_view(on, here->game);
    if (!a->shows_plan && !a->screens.showing) hud_draw_hand(&view, &hand, here->level.aspect);
    if (app_has_page(a)) {
        draw_page(a, on);
        return;
    }
    if (a->menu.page != PAGE_CLOSED) return;
    if (status->phase == SLAT_GAME_FINISHED) {
        if (app_skips_tally(a) && here->finished_age < TALLY_TICKS) return;
        const own_screen own = app_own_screen(a);
        if (own.layout)
            own_screen_draw(on, &own);
        else
            tally_draw(on, &here->level, status, app_tally_sequel(a), here->finished_age);
        return;
    }
    hud_draw_flashes(on, status);
    if (a->shows_plan) automap_draw(on, &here->automap, &a->scene);
    if (here->level.hud.own)
        hud_own_draw(on, here->game, !a->shows_plan);
    else
        hud_draw(on, &here->level, status, !a->shows_plan);
    if (a->away)
        notices_draw_away(on);
    else if (status->phase == SLAT_GAME_DEAD)
        hud_draw_death(on, status->game_over);
}

static void draw_notices(const app *a, const screen *on, const slat_game_status *status)
{
    const bool playing = app_wants_mouse(a);
    const slat_level *level = &a->stage->level;
    headroom room = {.hud = level->hud.own ? hud_own_head(on, a->stage->game)
                                           : hud_lay_out(on, level, status).head};
    notices_draw_error(on, &room, &a->notices);
    if (a->shows_timing && !a->explainer)
        notices_draw_timing(on, &room, &a->notices, &a->scene.camera);
    notices_draw_message(on, &room, &a->notices);
    if (app_wants_steering(a)) notices_draw_news(on, &room, &a->notices);
    if (!playing || a->shows_plan || status->phase != SLAT_GAME_PLAYING) return;
    notices_draw_title(on, &room, a->stage->level.name, a->stage->age);
    if (a->first_keys_ticks) notices_draw_first_keys(on);
}

void app_draw(app *a, const canvas *target)
{
    screen on = app_screen(a, target);
    on.hud_foot = hud_own_foot(&on, a->stage->game);
    const slat_game_status status = slat_game_status_of(a->stage->game);
    if (a->explainer)
        explain_draw(a->explainer, &on.canvas);
    else
        draw_play(a, &on, &status);
    if (a->menu.page != PAGE_CLOSED) menu_draw(&on, &a->menu, a->stage->level.name);
    draw_notices(a, &on, &status);
}

void app_say(app *a, const char *text)
{
    notices_say(&a->notices, text);
}

void app_say_word(app *a, word_id id, const char *value)
{
    const screen on = app_screen(a, NULL);
    app_say(a, TRANSLATE_WITH(&on, id, value).chars);
}

const char *app_word(const app *a, word_id id)
{
    return slat_word_text(app_screen(a, NULL).level, id);
}

void app_show_error(app *a, const char *text)
{
    notices_set_error(&a->notices, text);
}

void app_measure(app *a, uint32_t render_microseconds, uint32_t frame_microseconds,
                 const char *kernels, int32_t threads)
{
    notices_measure(&a->notices, render_microseconds, frame_microseconds, kernels, threads);
}

bool app_take_silence(app *a)
{
    const bool wanted = a->wants_silence;
    a->wants_silence = false;
    return wanted;
}

uint32_t app_take_sounds(app *a, const slat_game_sound **sounds)
{
    const uint32_t count = a->sound_count;
    *sounds = a->sounds;
    a->sound_count = 0;
    return count;
}

unsigned app_take_requests(app *a)
{
    const unsigned requests = a->requests;
    a->requests = 0;
    return requests;
}

const settings *app_settings(const app *a)
{
    return &a->stored;
}

bool app_wants_mouse(const app *a)
{
    return is_running(a) && !app_is_finished(a);
}

bool app_wants_steering(const app *a)
{
    return app_wants_mouse(a) && !app_is_dead(a) && !app_is_reading(a);
}
