#include "io/loader.h"
#include "level/record.h"

#include <stdio.h>
#include <string.h>

static const io_image *open_image(io_loader *loader, const char *path, bool one_picture,
                                  io_place from)
{
    io_value *known = slat_io_enter(loader, &loader->images, path, strlen(path));
    if (!known) return NULL;
    if (known->pointer) return known->pointer;

    io_image *image = slat_io_scratch(loader, 1, sizeof *image);
    if (!image) return NULL;
    image->path = slat_io_copy(loader, path, strlen(path));
    image->one_picture = one_picture;
    io_file file;
    if (!image->path || !slat_io_read_art(loader, path, from, &file)) return NULL;
    if (file.bytes && !slat_io_decode_image(loader, &file, image)) return NULL;
    slat_io_release(loader, file.bytes);
    known->pointer = image;
    return image;
}

const io_image *slat_io_image(io_loader *loader, const char *path, io_place from)
{
    return open_image(loader, path, false, from);
}

static uint32_t at_least_one(uint32_t count)
{
    return count ? count : 1;
}

slat_texture *slat_io_new_texture(io_loader *loader, slat_texture shape, slat_colour **texels)
{
    const uint64_t count = texels_in(&shape);
    slat_texture *texture = slat_io_keep(loader, 1, sizeof *texture);
    const size_t line = SLAT_ALIGN / sizeof **texels;
    *texels = slat_io_keep(loader, count < UINT32_MAX - line ? (size_t)count + line : UINT32_MAX,
                           sizeof **texels);
    if (!texture || !*texels) return NULL;
    /* The kernels are fastest when columns start on cache lines. */
    *texels += (0 - (uintptr_t)*texels) % SLAT_ALIGN / sizeof **texels;
    *texture = shape;
    texture->texels = *texels;
    return texture;
}

/* Views run across a sheet and frames down it, unless it is plainly one row of squares. */
static uint32_t usual_columns(const io_image *image, const slat_texture *shape)
{
    const uint32_t views = at_least_one(shape->views);
    const bool strip = views == 1 && image->width == image->height * shape->frames;
    return strip ? at_least_one(shape->frames) : views;
}

/* Rows into columns. It takes a few rows at a time, whose cache lines then serve many columns. */
static void transpose(slat_colour *restrict columns, const slat_colour *restrict rows, size_t width,
                      size_t height, size_t stride)
{
    enum { BAND = 8 };
    size_t top = 0;
    for (; top + BAND <= height; top += BAND)
        for (size_t x = 0; x < width; x++)
            for (size_t y = 0; y < BAND; y++)
                columns[x * height + top + y] = rows[(top + y) * stride + x];
    for (; top < height; top++)
        for (size_t x = 0; x < width; x++) columns[x * height + top] = rows[top * stride + x];
}

static const slat_texture *cut_sheet(io_loader *loader, const io_image *image, slat_texture shape,
                                     uint32_t across, io_place from)
{
    const uint32_t pictures = at_least_one(shape.frames) * at_least_one(shape.views);
    const uint32_t down = at_least_one((pictures + across - 1) / across);
    const uint32_t width = image->width / across;
    const uint32_t height = image->height / down;
    if (image->width % across || image->height % down) {
        slat_io_error(loader, from,
                      "'%s' is %ux%u, which does not divide into %u pictures across and %u down; "
                      "check frames, views and columns",
                      image->path, image->width, image->height, across, down);
        return NULL;
    }
    if (width > SLAT_MAX_TEXTURE_SIDE || height > SLAT_MAX_TEXTURE_SIDE) {
        slat_io_error(loader, from, "a picture of '%s' is %ux%u; the limit is %d pixels a side",
                      image->path, width, height, SLAT_MAX_TEXTURE_SIDE);
        return NULL;
    }
    shape.width = (uint16_t)width;
    shape.height = (uint16_t)height;
    slat_colour *texels = NULL;
    const slat_texture *texture = slat_io_new_texture(loader, shape, &texels);
    for (size_t picture = 0; texture && picture < pictures; picture++) {
        const slat_colour *corner =
            image->pixels + picture / across * height * image->width + picture % across * width;
        transpose(texels + picture * width * height, corner, width, height, image->width);
    }
    return texture;
}

const slat_texture *slat_io_sheet(io_loader *loader, const char *path, slat_texture shape,
                                  io_place from)
{
    return slat_io_sheet_of_columns(loader, path, shape, 0, from);
}

const slat_texture *slat_io_sheet_of_columns(io_loader *loader, const char *path,
                                             slat_texture shape, uint16_t columns, io_place from)
{
    const bool one_picture = shape.frames <= 1 && shape.views <= 1 && columns <= 1;
    const io_image *image = open_image(loader, path, one_picture, from);
    if (!image) return NULL;
    if (!image->pixels) return slat_io_placeholder();
    const uintptr_t identity = (uintptr_t)image;
    io_image stacked = *image;
    if (image->frames > 1 && (one_picture || (shape.frames == image->frames && shape.views <= 1))) {
        stacked.height *= image->frames;
        image = &stacked;
        columns = 1;
        shape.frames = stacked.frames;
        if (!shape.frame_ticks) shape.frame_ticks = stacked.frame_ticks;
    }
    const uint32_t across = columns ? columns : usual_columns(image, &shape);
    const uintptr_t key[] = {identity, across, at_least_one(shape.frames),
                             at_least_one(shape.views), shape.frame_ticks};
    io_value *known = slat_io_enter(loader, &loader->sheets, key, sizeof key);
    if (!known) return NULL;
    if (!known->pointer) known->pointer = cut_sheet(loader, image, shape, across, from);
    return known->pointer;
}

const slat_texture *slat_io_built_in_art(io_loader *loader, const char *name)
{
    char path[48];
    snprintf(path, sizeof path, SLAT_BUILT_IN "art/%s.png", name);
    return slat_io_sheet(loader, path, (slat_texture){0}, io_in_file(NULL));
}

const slat_texture *slat_io_flat(io_loader *loader, slat_colour colour)
{
    io_value *known = slat_io_enter(loader, &loader->flats, &colour, sizeof colour);
    if (!known) return NULL;
    if (!known->pointer) {
        slat_colour *texel = NULL;
        known->pointer =
            slat_io_new_texture(loader, (slat_texture){.width = 1, .height = 1}, &texel);
        if (known->pointer) *texel = colour;
    }
    return known->pointer;
}

const slat_texture *slat_io_placeholder(void)
{
    static const slat_colour CHEQUER[] = {0xFFFF00FF, 0xFF202020, 0xFF202020, 0xFFFF00FF};
    static const slat_texture PLACEHOLDER = {.texels = CHEQUER, .width = 2, .height = 2};
    return &PLACEHOLDER;
}

const slat_texture *slat_io_faded(io_loader *loader, const slat_texture *texture,
                                  slat_fixed opacity)
{
    const uintptr_t key[] = {(uintptr_t)texture, (uintptr_t)opacity};
    io_value *known = slat_io_enter(loader, &loader->faded, key, sizeof key);
    if (!known || known->pointer) return known ? known->pointer : NULL;
    slat_colour *texels = NULL;
    known->pointer = slat_io_new_texture(loader, *texture, &texels);
    for (size_t i = 0; known->pointer && i < texels_in(texture); i++) {
        const uint32_t alpha =
            ((texture->texels[i] >> 24) * (uint32_t)opacity + SLAT_ONE / 2) >> 16;
        texels[i] = alpha << 24 | (texture->texels[i] & 0xFFFFFF);
    }
    return known->pointer;
}

io_alpha slat_io_alpha_of(io_loader *loader, const slat_texture *texture)
{
    enum { KNOWN = 1, HOLES = 2, PARTIAL = 4, MOSTLY_FAINT = 8, UNSEEN_ALPHA = 8 };
    const uintptr_t key = (uintptr_t)texture;
    io_value *known = texture ? slat_io_enter(loader, &loader->holes, &key, sizeof key) : NULL;
    if (!known) return (io_alpha){0};
    if (!known->number) {
        const uint64_t count = texels_in(texture);
        uint64_t solid = 0, faint = 0, partial = 0;
        for (size_t i = 0; i < count; i++) {
            const uint32_t alpha = texture->texels[i] >> 24;
            solid += alpha >= 128;
            faint += alpha >= UNSEEN_ALPHA && alpha < 128;
            partial += alpha != 0 && alpha != UINT8_MAX;
        }
        known->number = KNOWN | (solid < count ? HOLES : 0U) | (partial ? PARTIAL : 0U) |
                        (faint > 4 * solid ? MOSTLY_FAINT : 0U);
    }
    return (io_alpha){known->number & HOLES, known->number & PARTIAL, known->number & MOSTLY_FAINT};
}

bool slat_io_has_holes(io_loader *loader, const slat_texture *texture)
{
    return slat_io_alpha_of(loader, texture).holes;
}

slat_colour slat_io_mean_colour(const slat_texture *texture)
{
    const size_t count = (size_t)texture->width * texture->height;
    slat_colour mean = 0xFF000000;
    for (int shift = 0; count && shift < 24; shift += 8) {
        uint64_t sum = 0;
        for (size_t i = 0; i < count; i++) sum += texture->texels[i] >> shift & 0xFF;
        mean |= (slat_colour)(sum / count) << shift;
    }
    return mean;
}
