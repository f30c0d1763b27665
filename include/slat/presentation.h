/** @file How a game presents itself: its font, words, screens and HUD. They are part of a level,
 * and follow the conventions of level.h. */
#ifndef SLAT_PRESENTATION_H
#define SLAT_PRESENTATION_H

#include "slat/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/** As libslat-io compiles it. Later releases work it out too. */
typedef struct slat_expression {
    const int32_t *terms;
    uint32_t length; /**< 0: there is none. */
} slat_expression;

/** A glyph's units: a capital letter is this high. */
#define SLAT_CAPITAL_HEIGHT 1024

/** A step of an outline. Its points follow it, each an x and a y: one, or three for a curve. */
typedef enum slat_outline_step {
    SLAT_OUTLINE_MOVE, /**< Starts a contour, which must end where it starts. */
    SLAT_OUTLINE_LINE,
    SLAT_OUTLINE_CURVE /**< A cubic Bezier curve. */
} slat_outline_step;

typedef struct slat_glyph {
    uint32_t code_point;
    uint16_t advance;        /**< To the start of the next glyph. */
    uint16_t outline_length; /**< In numbers. */
    /** Steps and their points, with y upwards from the baseline. It is filled by the nonzero rule.
     */
    const int16_t *outline;
} slat_glyph;

/** The part of a typeface that a level needs. */
typedef struct slat_font {
    const slat_glyph *glyphs; /**< In rising order of code point. */
    uint32_t glyph_count;
} slat_font;

/** A level's own text for one of the game's words, which docs/keys.md lists. */
typedef struct slat_word {
    const char *name, *text;
} slat_word;

typedef struct slat_title {
    const char *text, *subtitle; /**< May be NULL. With no `text`, it is the level's name. */
    const slat_texture *picture; /**< NULL: the level's first view. */
    uint16_t music;              /**< The number of a track. 0: the level's. */
    bool shown;                  /**< The game has a title screen. */
    bool asks_skill;             /**< A new game begins with the choice of skill. */
} slat_title;

#define SLAT_MAX_EPISODES 9
#define SLAT_MAX_HIGH_SCORES 10

/** A place where a new game may begin. */
typedef struct slat_episode {
    const char *name;
    uint32_t destination; /**< The number of one of the level's events'. 0: the level itself. */
} slat_episode;

/** For a game that is won through an exit. Either may be NULL. */
typedef struct slat_ending {
    const char *text;
    const slat_texture *picture;
} slat_ending;

/** Of the menus and the HUD. 0: the usual one. */
typedef struct slat_colours {
    slat_colour ink, faint_ink, accent, alarm, background, panel;
} slat_colours;

/** What the player is not offered. */
typedef struct slat_hidden {
    bool teaching_view, plan, tally, skill;
} slat_hidden;

/** How a game presents itself. Its first level's lasts to the end. Each pointer may be NULL. */
typedef struct slat_presentation {
    slat_title title;
    slat_ending ending;
    const char *credits, *window_name;
    const slat_texture *icon;
    slat_colours colours;
    slat_hidden hidden;
    const slat_episode *episodes; /**< Up to SLAT_MAX_EPISODES. */
    uint32_t episode_count;
    uint8_t high_scores; /**< The places in their table, up to SLAT_MAX_HIGH_SCORES. */
} slat_presentation;

typedef enum slat_hud_kind {
    SLAT_HUD_PICTURE,
    SLAT_HUD_TEXT,
    SLAT_HUD_NUMBER,
    SLAT_HUD_BAR,
    SLAT_HUD_KEYS,
    SLAT_HUD_CROSSHAIR,
    SLAT_HUD_BOX,
    SLAT_HUD_TIME,
    SLAT_HUD_ROWS /**< A screen's choices, or its high scores. */
} slat_hud_kind;

/** Where something stands along one axis: left or top, middle, right or bottom. */
typedef enum slat_hud_side { SLAT_HUD_START, SLAT_HUD_MIDDLE, SLAT_HUD_END } slat_hud_side;

/** Lengths are in the HUD's units. docs/hud.md says what each kind makes of the members. */
typedef struct slat_hud_element {
    slat_hud_kind kind;
    slat_hud_side across, down;     /**< Its anchor. */
    slat_hud_side align;            /**< Of a text or a number, within its width. */
    slat_vec at;                    /**< Inwards from an edge, and right or down from the middle. */
    slat_fixed width, height;       /**< 0: its own. */
    slat_colour colour, background; /**< 0: the usual. */
    const slat_texture *picture;    /**< Or a number's digits, or the rows' cursor. */
    const char *text;
    slat_expression condition;
    slat_expression value; /**< A picture's frame, a number, or how full a bar is. */
    slat_expression most;  /**< A bar's. */
    uint8_t places;        /**< A number's. 0: as many as it takes. */
    bool vertical;         /**< A bar fills upwards. */
    bool lifts_weapon;     /**< The weapon in hand stands on its top edge. */
    bool ends_view;        /**< The same, and the view's middle is that of the space above it. */
    uint8_t choice;        /**< It shows only while this row, from 1, is chosen. 0: always. */
    uint16_t after;        /**< Ticks until it shows. */
    uint16_t count_up;     /**< Ticks that a number then takes to rise from 0. */
    uint16_t sound;        /**< The number of one that plays as it comes up on a screen. */
    const slat_texture *letters; /**< A bitmap font, with a frame for each character. */
    const char *characters;      /**< Those, in UTF-8. NULL: Unicode's, from the space on. */
    bool proportional;           /**< Then `advances` has each frame's, in texels. */
    const uint8_t *advances;
    slat_fixed row_height, indent;
    slat_colour chosen_colour;
} slat_hud_element;

typedef enum slat_screen_kind {
    SLAT_SCREEN_TITLE,
    SLAT_SCREEN_MENU,
    SLAT_SCREEN_PAUSE,
    SLAT_SCREEN_EPISODES,
    SLAT_SCREEN_SKILLS,
    SLAT_SCREEN_TALLY,
    SLAT_SCREEN_ENDING,
    SLAT_SCREEN_SCORES
} slat_screen_kind;

/** Takes the place of one of the usual screens. A title or an ending may have several, as pages. */
typedef struct slat_screen {
    slat_screen_kind kind;
    const slat_hud_element *elements;
    uint32_t element_count;
    slat_vec size;          /**< As a HUD's, but it keeps its shape, in the frame's middle. */
    slat_fixed aspect;      /**< As a HUD's. */
    slat_colour background; /**< 0: the view, dimmed. */
    uint16_t music;         /**< The number of a track. 0: what would play without it. */
} slat_screen;

typedef struct slat_hud {
    const slat_hud_element *elements; /**< Later ones lie over earlier. */
    uint32_t element_count;
    bool own;          /**< They take the place of the usual HUD, even if there are none. */
    slat_vec size;     /**< A unit is as large as lets this fit the frame. 0: 320 by 240. */
    slat_fixed aspect; /**< How tall a unit is for its width. 0: 1. */
    const slat_screen *screens;
    uint32_t screen_count;
} slat_hud;

#ifdef __cplusplus
}
#endif

#endif
