/* Makes a texture's smaller copies, and finds them again. */
#include "render/detail.h"

enum { MAX_MIPMAPS = 12, LINE_TEXELS = SLAT_ALIGN / sizeof(slat_colour) };

static size_t pictures_in(const slat_texture *texture)
{
    return (size_t)(texture->frames ? texture->frames : 1U) *
           (texture->views ? texture->views : 1U);
}

int slat_mipmap_count(const slat_texture *texture, int32_t level_of_detail)
{
    const int needed = min32(level_of_detail / OCTAVE + 1, MAX_MIPMAPS);
    int count = 0;
    for (const slat_texture *next = texture->smaller;
         count < needed && next && drawable(next) == next &&
         pictures_in(next) == pictures_in(texture);
         next = next->smaller)
        count++;
    return count;
}

static slat_texture halved(slat_texture texture)
{
    texture.width = (uint16_t)((texture.width + 1) / 2);
    texture.height = (uint16_t)((texture.height + 1) / 2);
    texture.smaller = NULL;
    texture.indices = NULL;
    texture.palette = NULL;
    return texture;
}

/* A copy's texels start on a cache line, and its slat_texture has the line before them. */
static uint64_t words_of_copy(const slat_texture *copy)
{
    const uint64_t texels = (uint64_t)pictures_in(copy) * copy->width * copy->height;
    return LINE_TEXELS + (texels + LINE_TEXELS - 1) / LINE_TEXELS * LINE_TEXELS;
}

size_t slat_mipmaps_bytes(const slat_texture *texture)
{
    if (!texture || drawable(texture) != texture) return 0;
    uint64_t total = 0;
    for (slat_texture copy = *texture; copy.width * copy.height > 1;) {
        copy = halved(copy);
        total += words_of_copy(&copy);
    }
    return total ? (size_t)total * sizeof(slat_colour) + SLAT_ALIGN : 0;
}

/* The texels of a side that lie under one of its half, and how much each counts. */
typedef struct {
    uint32_t first, weights[3], total;
} mipmap_taps;

/* A side of 2n - 1 becomes n. In nths of a texel, smaller texel i then starts at i * (2n - 1),
 * which is i short of texel 2i, and ends i + 1 short of the end of texel 2i + 1. */
static mipmap_taps taps_of(uint32_t index, uint32_t size)
{
    const uint32_t half = (size + 1) / 2;
    if (size % 2 == 0) return (mipmap_taps){2 * index, {1, 1, 0}, 2};
    if (index == 0) return (mipmap_taps){0, {half, half - 1, 0}, size};
    return (mipmap_taps){2 * index - 1, {index, half, half - index - 1}, size};
}

/* Most sums fit in 32 bits, which divide several times as fast. */
static uint32_t rounded_quotient(uint64_t sum, uint64_t count)
{
    sum += count / 2;
    return (sum | count) >> 32 ? (uint32_t)(sum / count) : (uint32_t)sum / (uint32_t)count;
}

/* Colours count by their alpha, so that holes do not darken what is beside them. Where all are
 * holes they count alike, for a wall that takes no notice of alpha. */
static slat_colour mean_under(picture from, mipmap_taps across, mipmap_taps down, bool cuts)
{
    uint64_t sums[2][3] = {{0}}, weights[2] = {0};
    for (uint32_t i = 0; i < 3 && across.weights[i]; i++) {
        for (uint32_t j = 0; j < 3 && down.weights[j]; j++) {
            const slat_colour texel =
                colour_at(from, (across.first + i) * from.height + down.first + j);
            const uint32_t alpha = cuts ? (texel >> 31) * 255 : texel >> 24;
            const uint64_t weight =
                (uint64_t)(across.weights[i] * down.weights[j]) * (alpha + !alpha);
            weights[!alpha] += weight;
            for (int channel = 0; channel < 3; channel++)
                sums[!alpha][channel] += weight * (texel >> 8 * channel & 255);
        }
    }
    const int which = !weights[0];
    slat_colour mean = rounded_quotient(weights[0], (uint64_t)across.total * down.total) << 24;
    for (int channel = 0; channel < 3; channel++)
        if (sums[which][channel])
            mean |= rounded_quotient(sums[which][channel], weights[which]) << 8 * channel;
    return mean;
}

/* The same as mean_under, for a square of four that are all opaque or all zero, as most are. */
static bool mean_of_plain_square(const slat_colour *left, const slat_colour *right,
                                 slat_colour *mean)
{
    const uint32_t mask = 0x00FF00FF;
    const slat_colour four[] = {left[0], left[1], right[0], right[1]};
    uint32_t outer = 0x00020002, inner = outer, all = UINT32_MAX, any = 0;
    for (int i = 0; i < 4; i++) {
        outer += four[i] & mask;
        inner += four[i] >> 8 & mask;
        all &= four[i];
        any |= four[i];
    }
    *mean = (outer >> 2 & mask) | (inner >> 2 & mask) << 8;
    return all >> 24 == 255 || !any;
}

static void shrink_pictures(const slat_texture *from, const slat_texture *copy, slat_colour *texels,
                            bool cuts)
{
    const bool plain = from->texels && from->width % 2 == 0 && from->height % 2 == 0;
    for (size_t i = 0; i < pictures_in(from); i++) {
        const picture art = nth_picture(from, i);
        for (uint32_t x = 0; x < copy->width; x++) {
            const mipmap_taps across = taps_of(x, art.width);
            const slat_colour *left = plain ? art.texels + across.first * art.height : NULL;
            for (uint32_t y = 0; y < copy->height; y++, texels++)
                if (!plain ||
                    !mean_of_plain_square(left + 2 * y, left + art.height + 2 * y, texels))
                    *texels = mean_under(art, across, taps_of(y, art.height), cuts);
        }
    }
}

slat_status slat_mipmaps_make(slat_texture *texture, bool translucent, void *memory, size_t bytes)
{
    if (!texture) return SLAT_NULL_ARGUMENT;
    const size_t needed = slat_mipmaps_bytes(texture);
    if (!needed) return SLAT_OK;
    if (!memory) return SLAT_NULL_ARGUMENT;
    if (bytes < needed) return SLAT_BAD_MEMORY;
    slat_colour *next = (slat_colour *)((char *)memory + (0 - (uintptr_t)memory) % SLAT_ALIGN);
    for (slat_texture *from = texture; from->width * from->height > 1;) {
        slat_texture *copy = (slat_texture *)next;
        *copy = halved(*from);
        copy->texels = next + LINE_TEXELS;
        shrink_pictures(from, copy, next + LINE_TEXELS, from == texture && !translucent);
        next += words_of_copy(copy);
        from->smaller = copy;
        from = copy;
    }
    return SLAT_OK;
}
