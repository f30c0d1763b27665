/* Which mipmap a pixel takes. Its level of detail is the base 2 logarithm of the texels that it
 * covers, in Q8, so that products and quotients become sums and need no division. */
#ifndef SLAT_RENDER_DETAIL_H
#define SLAT_RENDER_DETAIL_H

#include "render/lens.h"
#include "render/picture.h"

enum {
    OCTAVE = 256,
    /* A surface seen at a slant may cover twice as many texels one way, or it would only blur. */
    SLANT_ALLOWED = OCTAVE
};

/* Q8, within 1/100. Between powers of two, log2(1 + m) is about m + 0.34 * m * (1 - m). */
static inline int32_t log2_of(uint64_t value)
{
    const int whole = bit_length(value | 1) - 1;
    const int32_t m = (int32_t)(value << (63 - whole) >> 55 & 255);
    return whole * OCTAVE + m + (m * (256 - m) * 88 >> 16);
}

/* A mipmap, from 0 for the texture itself, and the share of the next that is mixed in. */
typedef struct {
    int level;
    uint32_t mix;
} detail;

/* One fades into the next over the middle half of each octave, which leaves no seam and spares the
 * other half a second fetch. */
static inline detail detail_at(int32_t level_of_detail, int levels)
{
    const uint32_t shifted = (uint32_t)clamp32(level_of_detail + OCTAVE / 4, 0, levels * OCTAVE);
    return (detail){(int)(shifted / OCTAVE),
                    (uint32_t)max32((int32_t)(shifted % OCTAVE) - OCTAVE / 2, 0) * 2};
}

static inline bool is_minified(int32_t level_of_detail)
{
    return level_of_detail > OCTAVE / 4;
}

static inline bool same_layers(detail one, detail other)
{
    return one.level == other.level && !one.mix == !other.mix;
}

/* How many of a drawable texture's mipmaps can stand in for it, as far as a level of detail needs.
 */
int slat_mipmap_count(const slat_texture *texture, int32_t level_of_detail);

/* `level` is at most the texture's count of mipmaps. */
static inline picture mipmap_of(const slat_texture *texture, uint32_t index, int level)
{
    while (level-- > 0) texture = texture->smaller;
    return nth_picture(texture, index);
}

#endif
