/* Going through the elements of a level's own HUD or screen, to measure or draw each. */
#ifndef APP_HUD_ELEMENT_H
#define APP_HUD_ELEMENT_H

#include "app/hud/own_screen.h"
#include "level/hud.h"

enum { MINUS_FRAME = 10 };

typedef struct {
    /* For the caller to fill in, before placing_fit. */
    const screen *on;
    const game *game;
    const slat_hud_element *next;
    uint32_t left;
    int32_t age;          /* In ticks. */
    const row_list *rows; /* NULL where there are none. */
    rect sight;           /* What the centre is the centre of. */
    bool aiming;

    rect room;        /* The part of the frame that the elements have. */
    slat_fixed units; /* So many units across come to `pixels`. */
    int32_t pixels;
    slat_fixed aspect;

    /* The element, as it is now. */
    const slat_hud_element *element;
    rect area;
    char text[2 * HUD_MAX_TEXT];
} placing;

/* Makes a unit as large as lets `size` fit the room, and returns what that size comes to. */
rect placing_fit(placing *each, rect room, slat_vec size, slat_fixed aspect);
/* Moves on to the next element that shows. */
bool placing_next(placing *each);

/* Of the element's picture, or of one digit. */
rect element_picture_size(const placing *each);
text_style element_style(const placing *each);
/* Of its rows' text. */
int32_t element_indent(const placing *each);
/* Measures the column of keys and, given its area, draws it. */
rect element_stack_keys(const placing *each, const rect *area);

void element_draw(const placing *each);

static inline int32_t start_along(slat_hud_side side, int32_t spare, int32_t offset)
{
    if (side == SLAT_HUD_MIDDLE) return spare / 2 + offset;
    return side == SLAT_HUD_END ? spare - offset : offset;
}

#endif
