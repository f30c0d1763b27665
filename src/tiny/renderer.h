/* What the stages of a frame hand to each other.
 *
 * The eye is halfway up the walls, so the picture's geometry is the same above and below the
 * horizon. Everything is therefore drawn folded: a byte is a *pair* of pixels or texels that lie
 * equally far above and below it, and pairs are counted from the horizon outwards.
 *
 *     bit       7     6     5     4      3     2     1     0
 *              hole  dark  hole  light  hole  dark  hole  light
 *              ------- below --------   ------- above --------
 */
#ifndef SLAT_TINY_RENDERER_H
#define SLAT_TINY_RENDERER_H

#include "numbers.h"

enum {
    PAIR_GREYS = 0x55,
    PAIR_HOLES = 0xAA,
    TEXEL_BITS = 10, /* The fraction of a coordinate in a texture. */
    FOCAL_BITS = 6,
    STRIP_WIDTH = 32
};

/* Depth is kept as the step in a texture from one row to the next, which is in proportion to it. */
#define STEP_TOO_FAR UINT16_MAX

/* m68000.S knows this layout. */
typedef struct {
    const uint8_t *texels; /* The texture's column. */
    uint16_t step;
    uint16_t pairs; /* How many the wall covers. */
    int16_t cell;
    slat_tiny_angle offset; /* Of this column's ray from straight ahead. */
} tiny_column;

/* A sprite in sight. m68000.S knows this layout. */
typedef struct {
    const slat_tiny_texture *texture;
    uint16_t step, pairs;
    uint16_t first, end; /* Columns. */
    uint16_t u, u_step;  /* In the texture, at the first of them. */
} tiny_billboard;

/* One row of pairs, 32 columns wide. Word n holds the columns that become pixel n of each of four
 * bytes, so that those four can be packed at once. */
typedef union {
    uint8_t pairs[STRIP_WIDTH];
    uint32_t words[8];
} strip_row;

struct slat_tiny_renderer {
    uint16_t width, height;
    uint16_t pairs;            /* In a column. With an odd height, the first is one row twice. */
    uint16_t focal_x, focal_y; /* In pixels, with FOCAL_BITS. */
    uint16_t aspect;
    uint16_t coarse; /* Bits that focal_y and the rays give up, to fit in a large frame. */
    uint16_t billboard_count;
    tiny_billboard *billboards; /* Nearest first. */
    tiny_column *columns;
    strip_row *strip;
    uint16_t *bounds; /* For each n up to `pairs`, the least step that covers no more than n. */
};

/* Where the first pair's centre lies in the texture: half a row out, or on the horizon. */
static inline uint16_t first_texel(uint16_t step, uint16_t height)
{
    return height & 1 ? 0 : step / 2;
}

/* How many pairs have their centres on something one cell high. A near guess saves time. */
static inline uint16_t pairs_covered(const uint16_t *bounds, uint16_t step, uint16_t guess)
{
    while (step < bounds[guess]) guess++;
    while (guess && step >= bounds[guess - 1]) guess--;
    return guess;
}

/* &columns[index], which gcc would work out with a chain of 32-bit additions on a 68000. */
static inline tiny_column *column_at(tiny_column *columns, uint16_t index)
{
    return (tiny_column *)((char *)columns + multiply(index, sizeof *columns));
}

static inline uint16_t strip_width(const slat_tiny_renderer *renderer, uint16_t first)
{
    const uint16_t rest = renderer->width - first;
    return rest < STRIP_WIDTH ? rest : STRIP_WIDTH;
}

static inline uint16_t strip_index(uint16_t column)
{
    return (uint16_t)(column % 8 * 4 + column % STRIP_WIDTH / 8);
}

/* One grey in the low half of a pair. */
static inline uint8_t half_pair(uint8_t grey)
{
    return (uint8_t)((grey & 1) | (grey & 2) << 1);
}

/* The floor and the ceiling. */
static inline uint8_t plain_pair(const slat_tiny_level *level)
{
    return (uint8_t)(half_pair(level->floor) << 4 | half_pair(level->ceiling));
}

void slat_tiny_cast_columns(slat_tiny_renderer *renderer, const slat_tiny_world *world);
void slat_tiny_place_billboards(slat_tiny_renderer *renderer, const slat_tiny_world *world);
/* Draws the columns from `first` into the strip. Returns how many rows; the rest are `plain`. */
uint16_t slat_tiny_draw_strip(const slat_tiny_renderer *renderer, uint16_t first, uint8_t plain);

#endif
