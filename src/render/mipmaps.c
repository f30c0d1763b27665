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

picture slat_mipmap_of(const slat_texture *texture, picture art, int level)
{
    const size_t index = art.texels == texture->texels
                             ? 0
                             : (size_t)(art.texels - texture->texels) / (art.width * art.height);
    while (level-- > 0) texture = texture->smaller;
    return (picture){texture->texels + index * texture->width * texture->height, texture->width,
                     texture->height};
}

static slat_texture halved(slat_texture texture)
{
    texture.width = (uint16_t)((texture.width + 1) / 2);
    texture.height = (uint16_t)((texture.height + 1) / 2);
    texture.smaller = NULL;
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

/* How much of texel `own` of `size` lies under texel `other` of `other_size`. With an odd size, a
 * smaller texel covers parts of three. */
static uint32_t overlap_of(uint32_t own, uint32_t size, uint32_t other, uint32_t other_size)
{
    return (uint32_t)(min64((own + 1) * other_size, (other + 1) * size) -
                      max64(own * other_size, other * size));
}

/* Colours count by their alpha, so that holes do not darken what is beside them. */
static slat_colour mean_under(picture from, const slat_texture *copy, uint32_t x, uint32_t y,
                              bool cuts)
{
    uint64_t seen[3] = {0}, all[3] = {0}, cover = 0;
    for (uint32_t i = x * from.width / copy->width; i * copy->width < (x + 1) * from.width; i++) {
        for (uint32_t j = y * from.height / copy->height; j * copy->height < (y + 1) * from.height;
             j++) {
            const slat_colour texel = from.texels[i * from.height + j];
            const uint64_t area = (uint64_t)overlap_of(i, from.width, x, copy->width) *
                                  overlap_of(j, from.height, y, copy->height);
            const uint64_t weight = area * (cuts ? (texel >> 31) * 255 : texel >> 24);
            cover += weight;
            for (int channel = 0; channel < 3; channel++) {
                seen[channel] += weight * (texel >> 8 * channel & 255);
                all[channel] += area * (texel >> 8 * channel & 255);
            }
        }
    }
    const uint64_t area = (uint64_t)from.width * from.height;
    slat_colour mean = (slat_colour)((cover + area / 2) / area) << 24;
    for (int channel = 0; channel < 3; channel++)
        mean |= (slat_colour)(cover ? (seen[channel] + cover / 2) / cover
                                    : (all[channel] + area / 2) / area)
                << 8 * channel;
    return mean;
}

static void shrink_pictures(const slat_texture *from, const slat_texture *copy, slat_colour *texels,
                            bool cuts)
{
    picture art = {from->texels, from->width, from->height};
    for (size_t i = 0; i < pictures_in(from); i++, art.texels += art.width * art.height)
        for (uint32_t x = 0; x < copy->width; x++)
            for (uint32_t y = 0; y < copy->height; y++)
                *texels++ = mean_under(art, copy, x, y, cuts);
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
