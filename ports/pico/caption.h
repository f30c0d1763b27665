/* A few lines of text as a picture, which is made once and then laid over each frame. */
#ifndef PORTS_PICO_CAPTION_H
#define PORTS_PICO_CAPTION_H

#include "board.h"
#include "slat/render.h"

enum { LINE_ROWS = 16, CAPTION_LINES = 4, CAPTION_GREYS = 16 };

typedef struct {
    slat_texture art;
    uint64_t hash; /* Of the text and the line that it starts at. */
    bool has_more; /* The text goes on below it. */
    slat_colour greys[CAPTION_GREYS];
    uint8_t indices[SCREEN_WIDTH * CAPTION_LINES * LINE_ROWS];
} caption;

/* Across the top of the screen, from a line of the text on. NULL gives an overlay of nothing.
 * `scratch` has room for LINE_ROWS of the screen. */
slat_overlay caption_show(caption *shown, const char *text, int32_t first_line,
                          slat_colour *scratch);

#endif
