/* The whole interactive program, but for the platform: events and time go in; a picture, sounds
 * and requests come out. All its memory is the platform's, aligned as malloc's is.
 *
 *     app_init, app_resize, app_start; then for each frame:
 *         app_key, app_mouse, app_point, app_sticks   as things happened
 *         app_advance
 *         if (app_scene(a, &scene)) slat_render(renderer, &scene, &frame);
 *         app_draw, app_take_silence, app_take_sounds, app_soundscape, app_take_requests
 */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/controls.h"
#include "explain/explain.h"
#include "game/soundscape.h"
#include "ui/canvas.h"
#include "ui/touch.h"

typedef struct app app;

/* Zero is the default for each. */
typedef struct {
    const settings *settings; /* Copied. */
    uint8_t skill;            /* Instead of the settings', until the menu changes it. */
    slat_angle fov;           /* The same. */
    bool windowed;            /* The same. */
    bool explore;
    bool teaches;    /* The teaching view is there even in a game that hides it. */
    slat_cpu cpu;    /* For the teaching view. */
    bool in_browser; /* The menu has no Quit, and Ctrl and F5 are not among the usual keys. */
    bool saves;      /* The platform does what saves.h asks. */

    slat_span_pool *span_pool; /* For the teaching view. */

    /* What this keyboard has printed on a key. NULL, or returning it: key_name. */
    const char *(*key_label)(key_code key);
    /* For a recorder: a game has been made, and it has been given a tick. */
    void (*started)(void *user, const slat_level *level, const slat_game_options *options);
    void (*ticked)(void *user, game *played, const slat_game_input *input);
    void *user;
} app_desc;

size_t app_bytes(void);
app *app_init(void *memory, const app_desc *desc);

/* Sets the frame's size. The last call's memory may be the same, or may be freed afterwards. */
size_t app_screen_bytes(int32_t width, int32_t height);
void app_resize(app *a, void *memory, int32_t width, int32_t height);

/* Names the game's first level, whose title, ending, colours and switches then hold. It must last
 * until the next call. With NULL, as at first, each level has its own. */
void app_present(app *a, const slat_level *first);
/* Over the first level, once that has started. Nothing is played until the player chooses to. */
void app_show_title(app *a);
/* Or any of the screens that it leads to before play. */
bool app_shows_title(const app *a);
/* False for a control that the game has switched off. */
bool app_offers(const app *a, control which);
/* Those that this level has, held or not. */
uint32_t app_weapon_count(const app *a);

typedef enum {
    APP_AFRESH,   /* A new game. */
    APP_ONWARD,   /* The next level, with what the player carries. */
    APP_IN_PLACE, /* The same level after an edit, from where the player stands. */
} app_entry;

/* Starts a level in memory that is not the last level's. Once it succeeds, that memory and that
 * level may be freed; if it fails (see slat_game_init), the last level plays on. */
size_t app_level_bytes(const slat_level *level);
slat_status app_start(app *a, void *memory, const slat_level *level, app_entry entry);

/* The same level from its start, with what the player came in with. */
void app_restart(app *a);

/* Repeats of a held key may be passed on: they move through menus, and do nothing in play. */
void app_key(app *a, key_code key, bool down);
/* A button on the screen, which works whatever keys its control has. */
void app_control(app *a, control which, bool down);
/* Counts that a captured mouse has moved, right and down. */
void app_mouse(app *a, int32_t x, int32_t y);

/* A free pointer or a finger, in the frame's pixels. It takes the place of KEY_MOUSE_LEFT. Only a
 * finger need be lifted, and not one that the platform has taken for a gesture of its own. */
typedef enum { POINTER_MOVED, POINTER_PRESSED, POINTER_DRAGGED, POINTER_LIFTED } pointer_event;
void app_point(app *a, int32_t x, int32_t y, pointer_event event);

/* Lays out for fingers until it is changed. */
void app_set_touch(app *a, const touch_layout *touch);

/* They hold until changed. */
void app_sticks(app *a, sticks held);

/* For when the window loses the keyboard or the mouse: lets go of all keys, and pauses until the
 * next press, or app_resume. */
void app_pause(app *a);
void app_resume(app *a);
bool app_is_paused(const app *a);

/* For when the platform, and not the setting, has had the last word. It asks for nothing. */
void app_note_fullscreen(app *a, bool fullscreen);

/* Enters the teaching view, stopped on a column of its picture or, below 0, sweeping. */
void app_explain(app *a, int32_t column);
/* The same, where a link or an earlier view was. */
void app_explain_from(app *a, const explain_state *state);
/* NULL outside the teaching view. */
explainer *app_explainer(const app *a);
/* Offers the code point that a key would type, before the key itself: for a name, and as + and -
 * lie elsewhere on each keyboard. Returns whether it was taken. */
bool app_type(app *a, uint32_t character);
/* Whether that has a use now. */
bool app_wants_text(const app *a);

/* A passing line of text. It is copied, as is the next. */
void app_say(app *a, const char *text);
/* One of the table's, with the value of its placeholder if it has one. */
void app_say_word(app *a, word_id id, const char *value);
/* A word in the language of the level that is on. */
const char *app_word(const app *a, word_id id);
/* A mistake that stays on the screen until it is replaced, or cleared with NULL. */
void app_show_error(app *a, const char *text);
/* What the timing display reports: the last frame's time to render, and time since the one before.
 */
void app_measure(app *a, uint32_t render_microseconds, uint32_t frame_microseconds,
                 const char *kernels, int32_t threads);

/* Runs the ticks that are due. A stall counts as a quarter of a second at most. */
void app_advance(app *a, uint32_t microseconds);

/* Whether there is a scene to render before app_draw. It holds up to slat_game_max_sprites. */
bool app_scene(app *a, slat_scene *scene);
/* Draws all the rest, over the scene. */
void app_draw(app *a, const canvas *target);

/* For a picture alone: shows a game of the level just started, which is played elsewhere, with all
 * that comes and goes by the clock settled. The app must not be advanced after it. */
void app_show_still(app *a, game *played);

/* Whether a level has started, or started again, since the last call. Stop the sounds begun if so.
 */
bool app_take_silence(app *a);
/* The sounds begun since the last call, with the volume setting applied. */
uint32_t app_take_sounds(app *a, const slat_game_sound **sounds);

/* The loops that should be playing now, with the volume settings applied. */
typedef struct {
    const slat_level *level; /* Whose they are. */
    const slat_track *track; /* NULL for none. */
    uint8_t music_volume;
    bool music_paused;
    slat_game_sound ambient[MAX_AMBIENT_SOUNDS];
    uint32_t ambient_count;
} soundscape;
soundscape app_soundscape(const app *a);

enum {
    APP_QUIT = 1,
    APP_SCREENSHOT = 2,
    APP_SETTINGS_CHANGED = 4, /* Store app_settings. */
    APP_FULLSCREEN = 8,       /* Follow SETTING_FULLSCREEN. */
    APP_NEXT_LEVEL = 16,      /* Start app_next_level, APP_ONWARD; or show why not. */
    APP_FIRST_LEVEL = 32      /* Start the first level, APP_AFRESH. */
};
/* What has been asked for since the last call. */
unsigned app_take_requests(app *a);

const settings *app_settings(const app *a);
const char *app_next_level(const app *a);
/* The number of the way to it. */
uint32_t app_onward(const app *a);

/* Whether play is on, and so the mouse should be captured. */
bool app_wants_mouse(const app *a);
/* A dialogue keeps a mouse that is captured, but a free one is to point, and stay free. */
bool app_is_reading(const app *a);
/* Play, less dialogues and the wait after a death: fingers are to steer, and not to point. */
bool app_wants_steering(const app *a);

#endif
