/* Text in a stroke font that scales to any size, or in a level's own font.
 *
 * Text is UTF-8, set from left to right. What the level's font lacks comes from the built-in one
 * (font_repertoire.h), and what both lack shows as a box. The built-in digits have one width, so
 * numbers do not jitter.
 */
#ifndef UI_FONT_H
#define UI_FONT_H

#include "ui/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } text_align;

/* A font of pictures, each as high as the line. See slat_hud_element. */
typedef struct {
    const slat_texture *sheet; /* NULL: there is none. */
    const char *characters;
    const uint8_t *advances;
    int32_t width; /* Of a frame, in subpixels. */
    bool painted;  /* It takes the style's colour. */
} bitmap_font;

typedef struct {
    /* The height of a line in pixels, up to 2048. Capitals take 0.56 of it and sit in its middle.
     * 14 is about the least that reads well. */
    int32_t size;
    slat_colour colour;
    text_align align;
    bool bold;
    slat_colour halo;      /* An edge that sets it off from a picture. 0: none. */
    const slat_font *font; /* May be NULL. */
    bitmap_font bitmap;    /* It comes before that. */
} text_style;

/* In pixels. */
int32_t text_width(const text_style *style, const char *text);

/* Draws one line with its top at `y` and, by the alignment, its left, middle or right at `x`.
 * Returns its width. */
int32_t text_draw(const canvas *target, int32_t x, int32_t y, const text_style *style,
                  const char *text);

/* Draws from the top of `area`, breaking lines to fit its width: at '\n', at spaces, between
 * Chinese or Japanese characters, and within a word that is too long. Returns the height that
 * takes, which may exceed the area's. With a NULL canvas it only measures. */
int32_t text_draw_wrapped(const canvas *target, rect area, const text_style *style,
                          const char *text);

/* The same from line `first`, counted from 0, for as many whole lines as the area holds. */
void text_draw_lines(const canvas *target, rect area, const text_style *style, const char *text,
                     int32_t first);

/* A string by value: text_draw(..., text_format("%d left", ammo).chars). */
typedef struct {
    char chars[320];
} phrase;

/* A small printf, cut short if need be: %s; %d, an int32_t, with a width as in %3d or %02d; %%;
 * and %.Nf, which takes a slat_fixed, rounds it to N decimals (0 to 4) and shows SLAT_FAR as ∞. */
phrase text_format(const char *format, ...);

#endif
