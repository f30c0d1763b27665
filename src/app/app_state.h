/* What the app's own files share. */
#ifndef APP_APP_STATE_H
#define APP_APP_STATE_H

#include "app/app.h"
#include "app/hud/automap.h"
#include "app/hud/notices.h"
#include "app/hud/tally.h"
#include "app/menu/menu.h"
#include "app/reader/reader.h"
#include "explain/explain.h"
#include "level/presentation.h"
#include "ui/hints.h"

enum { MAX_BEGUN_SOUNDS = 32, OLD_AGE = 1 << 30 };

/* At the head of a level's memory. The game and the automap's bits follow it. */
typedef struct {
    const slat_level *original;
    slat_level level; /* A copy, as an edited level starts from where the player stood. */
    slat_game_options options;
    slat_game_variables variables; /* What the player came in with. */
    uint64_t arrival;              /* Theirs, which an edit sets aside. */
    game *game;
    automap automap;
    int32_t age;          /* Ticks played. */
    int32_t finished_age; /* Ticks that the tally has been up. */
} stage;

typedef enum {
    SCREEN_NONE,
    SCREEN_COVER, /* A level's own title pages, which come before the title's menu. */
    SCREEN_TITLE,
    SCREEN_EPISODES,
    SCREEN_SKILLS,
    SCREEN_OLD_SCORES, /* From the title. Those before it have no game behind them either. */
    SCREEN_ENDING,
    SCREEN_CREDITS,
    SCREEN_NEW_SCORES
} screen_kind;

/* What stands around the game. A variable's value may be four times as long as its name. */
typedef struct {
    screen_kind showing;
    bool has_title;    /* The game opened on one, though the level may have none. */
    screen_kind due;   /* When the first level has started again. */
    int32_t episode;   /* The one last chosen, from 0. */
    uint32_t onward;   /* The way to it, while its level is awaited. */
    int32_t heard_row; /* The one that the last tick found chosen. */
    char heading[512], text[4 * PRESENTATION_MAX_TEXT];
} screens;

/* The table that shows is `stored`, with `entry` in the place of `stored_entry`. */
typedef struct {
    score_table stored, shown;
    high_score entry, stored_entry; /* With no points, there is none. */
    int32_t place;                  /* The entry's. */
    bool is_provisional; /* The player may yet load a save, and end this same game again. */
    bool typing, wants_storing;
    slat_screen usual; /* For a level that lays out none. */
    slat_hud_element usual_elements[2];
} scoreboard;

struct app {
    app_desc desc;
    settings settings;
    settings stored;                    /* The same, less what was given for this run alone. */
    int32_t last_values[SETTING_COUNT]; /* To tell which the menu has changed. */
    unsigned requests;

    int32_t width, height;
    void *screen_memory;
    touch_layout touch;

    stage *stage;
    uint32_t time_owed, idle_time_owed; /* In millionths of a tick. */
    int32_t ticks;                      /* All of them, in play or not. */
    slat_scene scene;                   /* As last shown. */
    slat_game_sound sounds[MAX_BEGUN_SOUNDS];
    uint32_t sound_count;
    bool wants_silence;

    bool down[KEY_COUNT];
    bool pad_in_use;
    controls controls;

    const slat_level *first; /* May be NULL. */
    screens screens;
    scoreboard scores;
    reader reader;
    bool restarts;  /* The next tick is to ask the game for that. */
    uint8_t answer; /* To the game's page, for the next tick. */

    slot_list saves;
    menu menu;
    notices notices;
    bool away; /* Paused with the view left clear, for someone who is editing the level. */
    bool shows_plan, shows_timing;
    int32_t first_keys_ticks;   /* Left to show them for. */
    explainer *explainer;       /* NULL outside the teaching view. */
    explain_state explained;    /* Its own memory is gone by the time that a resize is known. */
    slat_camera explained_from; /* The player's. Until they move, the view opens as it was left. */
};

/* With no pixels, for measuring, if `target` is NULL. */
screen app_screen(const app *a, const canvas *target);

void app_update_scene(app *a);

/* app_teaching.c. The first two do nothing outside the teaching view. */
void app_reopen_explainer(app *a);
void app_tick_explainer(app *a);
bool app_explainer_takes(app *a, key_code key, bool repeated);
void app_point_in_explainer(app *a, int32_t x, int32_t y, bool pressed);

/* Each makes its part of a stage from the level and the options that are there. */
slat_status stage_make_game(stage *on);
void stage_open_automap(stage *on, const automap *earlier);
/* Plays on in a stage that has come from a saved game. */
void app_take_on(app *a, stage *on);

/* For the platform to do. A slot below 0 is an empty one. */
void app_ask_save(app *a, int slot);
void app_ask_load(app *a, int slot, bool from_start);

/* Follows up the news of the tick that has just been played. */
void app_follow_tick(app *a);

/* app_sound.c: adds one to those begun; and for each tick, those of the level's own screen. */
void app_sound(app *a, slat_game_sound sound);
void app_sound_screen(app *a);

/* The level's own screen that is in front, whose layout is NULL if there is none. */
own_screen app_own_screen(const app *a);
/* The level's layout for the screen that is showing, or NULL. */
const slat_screen *app_screen_layout(const app *a);
/* NULL before any has started. */
const slat_level *app_first_level(const app *a);
slat_presentation app_presentation(const app *a);
/* For each start of a level. */
void app_clear_screens(app *a);
/* For a game that is won through an exit: whether anything follows its tally, and on to that. */
bool app_has_ending(const app *a);
void app_end_game(app *a);
void app_roll_credits(app *a);
/* For a game that is lost, or whose credits are over: the high scores, and then the title. */
void app_close_game(app *a);
/* From the pause menu. */
void app_begin_again(app *a);
passage app_screen_passage(const app *a);
void app_answer_screen(app *a, int32_t answer);
/* For Escape. Returns whether the screen had a use for it. */
bool app_leave_screen(app *a);

/* app_scores.c. The first enters the game's score, if it earns a place. */
void app_enter_score(app *a);
/* Readies the usual screen, before either puts it up. */
void app_lay_out_scores(app *a);
void app_show_scores(const app *a, passage *shown);
/* While a name is being typed. Each returns whether it was taken. */
bool app_name_takes_key(app *a, key_code key);
bool app_name_takes_character(app *a, uint32_t character);

/* Whether a page is up, and which. It is good until the next call or tick. */
bool app_has_page(const app *a);
passage app_passage(const app *a);
/* Returns whether the key was the page's. */
bool app_page_key(app *a, key_code key, bool repeated);
void app_page_mouse(app *a, int32_t down);
void app_page_point(app *a, point at, pointer_event event);

/* What follows a finished level, and on to it. */
tally_sequel app_tally_sequel(const app *a);
void app_go_onward(app *a);
bool app_skips_tally(const app *a);
/* Until the tally has been counted up. */
int32_t app_tally_ticks(const app *a);

bool app_is_finished(const app *a);
bool app_is_dead(const app *a);
/* Follows up a change to any setting. */
void app_store_settings(app *a);
/* Lets go of all that is held, as play stops. */
void app_let_go(app *a);

#endif
