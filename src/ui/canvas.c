/* Rectangles and pictures. The smooth shapes are in canvas_shapes.c. */
#include "ui/canvas.h"

#include "level/integers.h"

canvas canvas_of(slat_colour *pixels, int32_t width, int32_t height, int32_t stride)
{
    return (canvas){.pixels = pixels, .stride = stride, .clip = {0, 0, width, height}};
}

canvas canvas_clipped(const canvas *whole, rect area)
{
    canvas part = *whole;
    part.clip = rect_overlap(whole->clip, area);
    return part;
}

rect rect_overlap(rect one, rect other)
{
    const int32_t left = max32(one.x, other.x);
    const int32_t top = max32(one.y, other.y);
    const int32_t right = min32(one.x + one.width, other.x + other.width);
    const int32_t bottom = min32(one.y + one.height, other.y + other.height);
    if (right <= left || bottom <= top) return (rect){left, top, 0, 0};
    return (rect){left, top, right - left, bottom - top};
}

rect rect_inset(rect area, int32_t margin)
{
    return (rect){area.x + margin, area.y + margin, max32(area.width - 2 * margin, 0),
                  max32(area.height - 2 * margin, 0)};
}

bool rect_contains(rect area, int32_t x, int32_t y)
{
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static slat_colour *pixel_at(const canvas *target, int32_t x, int32_t y)
{
    return target->pixels + (ptrdiff_t)y * target->stride + x;
}

/* Compilers turn a run of a fixed length into vector code even at -O2. */
enum { RUN = 8 };

static void cover_row(slat_colour *row, int32_t width, slat_colour colour)
{
    int32_t x = 0;
    for (; x + RUN <= width; x += RUN)
        for (int i = 0; i < RUN; i++) row[x + i] = colour;
    for (; x < width; x++) row[x] = colour;
}

static void tint_row(slat_colour *row, int32_t width, slat_colour colour, uint32_t share)
{
    int32_t x = 0;
    for (; x + RUN <= width; x += RUN)
        for (int i = 0; i < RUN; i++) row[x + i] = colour_mix(row[x + i], colour, share);
    for (; x < width; x++) row[x] = colour_mix(row[x], colour, share);
}

void canvas_fill(const canvas *target, rect area, slat_colour colour)
{
    const rect shown = rect_overlap(area, target->clip);
    const uint32_t alpha = colour >> 24;
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        slat_colour *row = pixel_at(target, shown.x, y);
        if (alpha == 255)
            cover_row(row, shown.width, colour);
        else
            tint_row(row, shown.width, colour, alpha + (alpha >> 7));
    }
}

void canvas_outline(const canvas *target, rect area, int32_t thickness, slat_colour colour)
{
    const rect hole = rect_inset(area, thickness);
    if (hole.width == 0 || hole.height == 0) {
        canvas_fill(target, area, colour);
        return;
    }
    canvas_fill(target, (rect){area.x, area.y, area.width, thickness}, colour);
    canvas_fill(target, (rect){area.x, hole.y + hole.height, area.width, thickness}, colour);
    canvas_fill(target, (rect){area.x, hole.y, thickness, hole.height}, colour);
    canvas_fill(target, (rect){hole.x + hole.width, hole.y, thickness, hole.height}, colour);
}

void canvas_fill_rounded(const canvas *target, rect area, int32_t radius, slat_colour colour)
{
    radius = clamp(radius, 0, min32(area.width, area.height) / 2);
    const rect core = rect_inset(area, radius);
    canvas_fill(target, (rect){area.x, core.y, area.width, core.height}, colour);
    canvas_fill(target, (rect){core.x, area.y, core.width, radius}, colour);
    canvas_fill(target, (rect){core.x, core.y + core.height, core.width, radius}, colour);
    for (int corner = 0; corner < 4; corner++) {
        const bool right = corner & 1;
        const bool lower = corner & 2;
        const int32_t x = right ? core.x + core.width : core.x;
        const int32_t y = lower ? core.y + core.height : core.y;
        const canvas quarter =
            canvas_clipped(target, (rect){right ? x : area.x, lower ? y : area.y, radius, radius});
        canvas_disc(&quarter, point_at(x, y), radius * SUBPIXELS, colour);
    }
}

void canvas_copy(const canvas *target, rect area, const slat_colour *pixels, int32_t stride)
{
    const rect shown = rect_overlap(area, target->clip);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++)
        __builtin_memcpy(pixel_at(target, shown.x, y),
                         pixels + (ptrdiff_t)(y - area.y) * stride + (shown.x - area.x),
                         (size_t)shown.width * sizeof *pixels);
}

void canvas_texture(const canvas *target, rect area, const slat_texture *texture, uint32_t picture)
{
    canvas_stencil(target, area, texture, picture, 0);
}

void canvas_stencil(const canvas *target, rect area, const slat_texture *texture, uint32_t picture,
                    slat_colour paint)
{
    const slat_colour kept = paint ? 0 : 0xFFFFFFU, added = paint | 0xFF000000U;
    const rect shown = rect_overlap(area, target->clip);
    if (!texture || !texture->texels || !texture->width || !texture->height || !shown.width) return;
    if (picture >= (uint32_t)max32(texture->frames, 1) * (uint32_t)max32(texture->views, 1)) return;

    /* Texels to a pixel, in 32.32, sampled at the pixels' centres. */
    const int64_t across = ((int64_t)texture->width << 32) / area.width;
    const int64_t down = ((int64_t)texture->height << 32) / area.height;
    const slat_colour *texels =
        texture->texels + (size_t)picture * texture->width * texture->height;
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        const slat_colour *texel_row = texels + (((y - area.y) * down + down / 2) >> 32);
        slat_colour *row = pixel_at(target, shown.x, y);
        int64_t u = (shown.x - area.x) * across + across / 2;
        for (int32_t x = 0; x < shown.width; x++, u += across) {
            const slat_colour texel = texel_row[(u >> 32) * texture->height];
            if (texel >> 31) row[x] = (texel & kept) | added;
        }
    }
}
