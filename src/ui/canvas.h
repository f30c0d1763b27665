/* Flat drawing over a frame, in integers, so that every machine gives the same bytes.
 *
 * Everything is clipped. A colour's alpha is its opacity: 0xFF...... covers, 0x80...... tints.
 * Rectangles are in whole pixels, and smooth shapes in 256ths of one.
 */
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include "slat/level.h"

enum { SUBPIXELS = 256 };

typedef struct {
    int32_t x, y, width, height;
} rect;

/* In subpixels, within a million pixels of the origin. A pixel's centre is 128 from its edges. */
typedef struct {
    int32_t x, y;
} point;

typedef struct {
    slat_colour *pixels; /* Pixel (0, 0), whatever the clip. */
    int32_t stride;      /* Pixels from row to row. */
    rect clip;
} canvas;

canvas canvas_of(slat_colour *pixels, int32_t width, int32_t height, int32_t stride);
/* The same canvas and coordinates, clipped to `area` as well. */
canvas canvas_clipped(const canvas *whole, rect area);

rect rect_overlap(rect one, rect other);
/* Smaller by `margin` on each side; larger if that is below 0. */
rect rect_inset(rect area, int32_t margin);
bool rect_contains(rect area, int32_t x, int32_t y);

static inline point point_at(int32_t pixel_x, int32_t pixel_y)
{
    return (point){pixel_x * SUBPIXELS, pixel_y * SUBPIXELS};
}

static inline slat_colour colour_with_alpha(slat_colour colour, uint32_t alpha)
{
    return (colour & 0xFFFFFFU) | alpha << 24;
}

/* An opaque colour `share` 256ths of the way from one to the other. */
static inline slat_colour colour_mix(slat_colour from, slat_colour to, uint32_t share)
{
    const uint32_t rest = 256 - share;
    const uint32_t red_blue = ((from & 0xFF00FFU) * rest + (to & 0xFF00FFU) * share) >> 8;
    const uint32_t green = ((from & 0xFF00U) * rest + (to & 0xFF00U) * share) >> 8;
    return 0xFF000000U | (red_blue & 0xFF00FFU) | (green & 0xFF00U);
}

void canvas_fill(const canvas *target, rect area, slat_colour colour);
/* A border just inside `area`, `thickness` pixels wide. */
void canvas_outline(const canvas *target, rect area, int32_t thickness, slat_colour colour);
/* `radius` is in pixels. */
void canvas_fill_rounded(const canvas *target, rect area, int32_t radius, slat_colour colour);

/* Copies rows of pixels, the first of them to the corner of `area`. */
void canvas_copy(const canvas *target, rect area, const slat_colour *pixels, int32_t stride);
/* Stretches one of a texture's pictures (frame * views + view) over `area`, leaving its holes.
 * A missing texture or picture draws nothing. */
void canvas_texture(const canvas *target, rect area, const slat_texture *texture, uint32_t picture);
/* The same shape, all in one colour. With 0 it keeps its own. */
void canvas_stencil(const canvas *target, rect area, const slat_texture *texture, uint32_t picture,
                    slat_colour paint);

typedef struct {
    point from, to;
} segment;

/* The point `done` / `pieces` of the way along a cubic curve. */
point point_on_curve(const point curve[4], int done, int pieces);

/* Smooth lines with round ends; `width` is in subpixels. Where they overlap, they blend once. */
void canvas_stroke(const canvas *target, const segment *segments, int count, int32_t width,
                   slat_colour colour);
void canvas_line(const canvas *target, point from, point to, int32_t width, slat_colour colour);
/* Dashes and gaps, each `dash` subpixels long. */
void canvas_dashes(const canvas *target, point from, point to, int32_t width, int32_t dash,
                   slat_colour colour);
void canvas_disc(const canvas *target, point centre, int32_t radius, slat_colour colour);
void canvas_ring(const canvas *target, point centre, int32_t radius, int32_t width,
                 slat_colour colour);
/* A smooth convex polygon, with its corners in either order. */
void canvas_polygon(const canvas *target, const point *corners, int count, slat_colour colour);
/* Fills a glyph that starts `at` a point of the baseline. Its capitals would be `capital_height`
 * subpixels high, up to 2^19, and its strokes come out `swell` subpixels thicker. */
void canvas_glyph(const canvas *target, const slat_glyph *shape, point at, int32_t capital_height,
                  int32_t swell, slat_colour colour);

#endif
