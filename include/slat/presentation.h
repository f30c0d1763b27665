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
} slat_title;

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
} slat_presentation;

typedef enum slat_hud_kind {
    SLAT_HUD_PICTURE,
    SLAT_HUD_TEXT,
    SLAT_HUD_NUMBER,
    SLAT_HUD_BAR,
    SLAT_HUD_KEYS,
    SLAT_HUD_CROSSHAIR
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
    const slat_texture *picture;    /**< Or a number's digits. */
    const char *text;
    slat_expression condition;
    slat_expression value; /**< A picture's frame, a number, or how full a bar is. */
    slat_expression most;  /**< A bar's. */
    uint8_t places;        /**< A number's. 0: as many as it takes. */
    bool vertical;         /**< A bar fills upwards. */
    bool lifts_weapon;     /**< The weapon in hand stands on its top edge. */
} slat_hud_element;

typedef struct slat_hud {
    const slat_hud_element *elements; /**< Later ones lie over earlier. */
    uint32_t element_count;
    bool own;      /**< They take the place of the usual HUD, even if there are none. */
    slat_vec size; /**< A unit is as large as lets this fit the frame. 0: 320 by 240. */
} slat_hud;

#ifdef __cplusplus
}
#endif

#endif
