/* Too many colours are reduced by splitting: the box of colours that its mean serves worst is cut
 * at that mean, across the channel in which it varies most, until there are 256 boxes.
 * libimagequant is under the GPL, and giflib's quantiser knows no alpha. */
#include "export/firmware/palette.h"

#include <stdlib.h>
#include <string.h>

enum { CHANNELS = 4, ALPHA = 3, HOLE_BELOW = 128 };

/* How much the eye minds an error in blue, green, red and alpha. */
static const double WEIGHTS[CHANNELS] = {2, 4, 3, 4};

typedef struct {
    slat_colour colour;
    uint32_t texels;
    uint8_t index;
} shade;

typedef struct {
    shade *first, *end;
    double mean[CHANNELS], error;
    int widest;
} box;

static double channel_of(slat_colour colour, int channel)
{
    return colour >> 8 * channel & 255;
}

/* What is nearly clear hardly shows, however much there is of it. */
static double weight_of(const shade *one)
{
    return one->texels * (channel_of(one->colour, ALPHA) + 1);
}

static box box_of(shade *first, shade *end)
{
    box made = {.first = first, .end = end};
    double total = 0, errors[CHANNELS] = {0};
    for (const shade *one = first; one < end; one++) {
        total += weight_of(one);
        for (int c = 0; c < CHANNELS; c++)
            made.mean[c] += weight_of(one) * channel_of(one->colour, c);
    }
    for (int c = 0; c < CHANNELS; c++) {
        made.mean[c] /= total;
        for (const shade *one = first; one < end; one++) {
            const double off = channel_of(one->colour, c) - made.mean[c];
            errors[c] += WEIGHTS[c] * weight_of(one) * off * off;
        }
        made.error += errors[c];
        if (errors[c] > errors[made.widest]) made.widest = c;
    }
    return made;
}

/* Puts first the shades whose channel is under `bound`, and returns the end of those. */
static shade *partition(shade *first, shade *end, int channel, double bound)
{
    for (shade *one = first; one < end; one++) {
        if (channel_of(one->colour, channel) >= bound) continue;
        const shade low = *one;
        *one = *first;
        *first++ = low;
    }
    return first;
}

static void reduce(palette *made, shade *shades, size_t count)
{
    box boxes[PALETTE_SIZE];
    shade *solid = partition(shades, shades + count, ALPHA, HOLE_BELOW);
    if (solid > shades) boxes[made->count++] = box_of(shades, solid);
    if (solid < shades + count) boxes[made->count++] = box_of(solid, shades + count);
    /* With more shades than boxes, some box has two, and so an error and something either side. */
    while (made->count < PALETTE_SIZE) {
        box *worst = boxes;
        for (box *each = boxes; each < boxes + made->count; each++)
            if (each->error > worst->error) worst = each;
        shade *cut = partition(worst->first, worst->end, worst->widest, worst->mean[worst->widest]);
        boxes[made->count++] = box_of(cut, worst->end);
        *worst = box_of(worst->first, cut);
    }
    for (uint32_t i = 0; i < made->count; i++) {
        for (int c = 0; c < CHANNELS; c++)
            made->colours[i] |= (slat_colour)(2 * boxes[i].mean[c] + 1) / 2 << 8 * c;
        for (shade *one = boxes[i].first; one < boxes[i].end; one++) one->index = (uint8_t)i;
    }
}

/* For colours, and for shades, which begin with one. */
static int by_colour(const void *one, const void *other)
{
    const slat_colour a = *(const slat_colour *)one, b = *(const slat_colour *)other;
    return (a > b) - (a < b);
}

/* The different colours, in order. */
static shade *list_shades(const slat_colour *texels, size_t count, size_t *found)
{
    slat_colour *sorted = malloc(count * sizeof *sorted);
    if (!sorted) return NULL;
    qsort(memcpy(sorted, texels, count * sizeof *sorted), count, sizeof *sorted, by_colour);
    *found = 1;
    for (size_t i = 1; i < count; i++) *found += sorted[i] != sorted[i - 1];
    shade *shades = calloc(*found, sizeof *shades);
    for (size_t i = 0, at = 0; shades && i < count; i++) {
        at += i && sorted[i] != sorted[i - 1];
        shades[at] = (shade){sorted[i], shades[at].texels + 1, (uint8_t)at};
    }
    free(sorted);
    return shades;
}

bool palette_make(palette *made, uint8_t *indices, const slat_colour *texels, size_t count)
{
    size_t found = 0;
    shade *shades = list_shades(texels, count, &found);
    if (!shades) return false;
    *made = (palette){.exact = found <= PALETTE_SIZE};
    if (made->exact) {
        for (; made->count < found; made->count++)
            made->colours[made->count] = shades[made->count].colour;
    } else {
        reduce(made, shades, found);
        qsort(shades, found, sizeof *shades, by_colour);
    }
    for (size_t i = 0; i < count; i++) {
        const shade *its = bsearch(&texels[i], shades, found, sizeof *shades, by_colour);
        indices[i] = its ? its->index : 0;
    }
    free(shades);
    return true;
}
