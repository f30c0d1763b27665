/* The one picture of a texture that shows now. */
#ifndef SLAT_RENDER_PICTURE_H
#define SLAT_RENDER_PICTURE_H

#include "slat/world.h"

typedef struct {
    union { /* By columns. */
        const slat_colour *texels;
        const uint8_t *bytes; /* With a palette, indices into it. */
    };
    const slat_colour *palette;
    uint32_t width, height;
} picture;

extern const slat_texture slat_placeholder, slat_grey_floor, slat_grey_ceiling;

static inline const slat_texture *drawable(const slat_texture *texture)
{
    const bool sound = texture && (texture->texels || (texture->indices && texture->palette)) &&
                       texture->width - 1U < SLAT_MAX_TEXTURE_SIDE &&
                       texture->height - 1U < SLAT_MAX_TEXTURE_SIDE;
    return sound ? texture : &slat_placeholder;
}

static inline uint32_t column_bytes(picture art)
{
    return art.palette ? art.height : art.height * (uint32_t)sizeof(slat_colour);
}

/* NOLINTBEGIN(clang-analyzer-core.NullDereference): what is drawable has texels or indices. */
static inline slat_colour colour_in(const void *texels, const slat_colour *palette, size_t index)
{
    return palette ? palette[((const uint8_t *)texels)[index]]
                   : ((const slat_colour *)texels)[index];
}
/* NOLINTEND(clang-analyzer-core.NullDereference) */

static inline slat_colour colour_at(picture art, size_t index)
{
    return colour_in(art.bytes, art.palette, index);
}

/* `texture` is drawable, and has that picture. */
static inline picture nth_picture(const slat_texture *texture, size_t index)
{
    const size_t first = index * texture->width * texture->height;
    picture art = {.width = texture->width, .height = texture->height};
    if (texture->texels) {
        art.texels = texture->texels + first;
    } else {
        art.bytes = texture->indices + first;
        art.palette = texture->palette;
    }
    return art;
}

/* `texture` has that view. */
static inline uint32_t picture_index(const slat_texture *texture, uint32_t tick, uint32_t frame,
                                     uint32_t view)
{
    uint32_t index = view;
    if (texture->frames > 1) {
        if (texture->frame_ticks) frame += tick / texture->frame_ticks % texture->frames;
        index += frame % texture->frames * (texture->views ? texture->views : 1U);
    }
    return index;
}

static inline picture picture_of(const slat_world *world, const slat_texture *texture)
{
    texture = drawable(texture);
    return nth_picture(texture, picture_index(texture, world->tick, 0, 0));
}

/* `position` is a Q32 fraction of the texture, so it wraps by itself. Its top 20 bits times a size
 * of up to 2^12 fit in 32, which is what a vector lane multiplies. */
static inline uint32_t texel_at(uint32_t position, uint32_t size)
{
    return (position >> 12) * size >> 20;
}

#endif
