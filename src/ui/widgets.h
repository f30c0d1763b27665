/* The look that the HUD, the menus and the tally share.
 *
 * Lengths are given in dots, of which a frame is 720 high, so that everything scales with it.
 */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/font.h"
#include "ui/settings.h"
#include "ui/touch.h"

#define INK 0xFFF3F1ECU
#define FAINT_INK 0xFFA9B4C8U
#define ACCENT 0xFFF0B860U
#define ALARM 0xFFFF6F5EU
#define NIGHT 0xFF0C1018U
#define GROOVE 0x38FFFFFFU

/* A frame to draw on. One with no pixels will do for measuring. */
typedef struct {
    canvas canvas;
    int32_t width, height;
    const settings *settings;
    const char *(*key_label)(key_code key); /* May be NULL, or return it. */
    const slat_font *font;                  /* The level's. May be NULL. */
    const slat_level *level;                /* For its words. May be NULL. */
    const struct slat_game *game;           /* For what its own screens show. May be NULL. */
    int32_t ticks;                          /* Of a clock that no pause stops. */
    slat_colours colours;
    slat_hidden hidden;
    bool before_play; /* There is no game to resume. */
    touch_layout touch;
    int32_t hud_foot; /* The height that a level's own HUD takes at the foot of the frame. */
    bool pad_in_use;  /* Hints then name its buttons. */
} screen;

/* A word in the game's language. */
const char *translate(const screen *on, word_id id);
/* With a text for each placeholder, in the order that the English has them. */
#define TRANSLATE_WITH(on, id, ...) translate_with(on, id, (const char *const[]){__VA_ARGS__})
phrase translate_with(const screen *on, word_id id, const char *const *values);

/* The game's colours, or the usual ones. */
slat_colour ink(const screen *on);
slat_colour faint_ink(const screen *on);
slat_colour accent(const screen *on);
slat_colour alarm_ink(const screen *on);
slat_colour background(const screen *on);
/* The unfilled part of a bar, and the face of a button. */
slat_colour groove(const screen *on);
slat_colour button_face(const screen *on);

/* In pixels, and never 0 for a length that is not. */
int32_t dots(const screen *on, int32_t length);

/* Changes by value, to be chained: bold(centred(lettering(on, 24, INK))). */
text_style lettering(const screen *on, int32_t size, slat_colour colour);
text_style bold(text_style style);
text_style centred(text_style style);
text_style flush_right(text_style style);

/* One line in the middle of the area's height, cut off at its sides. */
void draw_label(const screen *on, rect area, text_style style, const char *text);
/* The same, with the letters made smaller if they would not fit. */
void draw_fitted(const screen *on, rect area, text_style style, const char *text);
/* Wrapped, in the middle of the area's height, and made smaller if need be. */
void draw_paragraph(const screen *on, rect area, text_style style, const char *text);

/* Takes a strip off the top of `area`. */
rect take_top(rect *area, int32_t height);
rect centre_on(const screen *on, int32_t width, int32_t height);

/* A backing for a few words over the game. */
void draw_plate(const screen *on, rect area);
void draw_sheet(const screen *on, rect area);
/* Darkens the whole frame, and lays a sheet on it. */
void draw_dialogue(const screen *on, rect area);
void draw_bar(const screen *on, rect area, int32_t part, int32_t whole, slat_colour colour);

const char *key_caption(const screen *on, key_code key);
/* False for a control that the game has switched off. */
bool offers(const screen *on, control which);
/* The key to name for a control, or KEY_NONE. */
key_code key_for(const screen *on, control wanted);
int32_t keycap_width(const screen *on, const char *caption);
/* Draws a key at the left of `area`, and returns its width. */
int32_t draw_keycap(const screen *on, rect area, const char *caption, slat_colour colour);

#endif
