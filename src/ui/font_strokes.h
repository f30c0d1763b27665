/* The built-in font at a size. */
#ifndef UI_FONT_STROKES_H
#define UI_FONT_STROKES_H

#include "ui/font.h"
#include "ui/font_glyphs.h"

/* A style in subpixels. Letters' tops and feet are moved to whole pixels, which keeps them crisp;
 * across the line nothing is rounded, which keeps their spacing even. */
typedef struct {
    int32_t size, pen;
    int32_t baseline; /* Below the top of the line. */
    int32_t small_height, capital_height;
    int curve_pieces;
    int32_t thickening; /* Of the level's own glyphs, which have no bold. */
    const slat_font *own;
    const bitmap_font *bitmap;
} metrics;

metrics metrics_of(const text_style *style);

/* In subpixels. */
int32_t font_advance(const metrics *font, const glyph *letter);
/* `at` is on the baseline, and `pen` is the width of the strokes. */
void font_stroke(const canvas *target, const metrics *font, point at, const character *shape,
                 int32_t pen, slat_colour colour);

#endif
