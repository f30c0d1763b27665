/* Kernels for slow CPUs, written once for any art and both kinds of frame. There a pixel costs more
 * to look up, shade and pack than to compare, so that is done once for each run of like texels. */
#ifndef SLAT_RENDER_RUNS_H
#define SLAT_RENDER_RUNS_H

#include "render/kernels/row_bounds.h"

/* What a loop is compiled for. */
typedef struct {
    bool narrow, paletted, holes;
} run_style;

/* What turns a texel into a pixel. */
typedef struct {
    const slat_colour *palette;
    uint32_t turn; /* 8 swaps the bytes of an RGB565 pixel. */
    bool raw;      /* It is left as it is, alpha and all. */
    /* The terms of shade_texel that the texel has no part in. */
    uint32_t light, outer_fog, green_fog;
} run_finish;

/* A pixel is opaque, or has 16 bits. */
enum { NO_PIXEL = 1 << 16 };

static inline void set_shade(run_finish *how, uint32_t shade, slat_colour fog_colour)
{
    how->light = shade & 0xFFFF;
    how->outer_fog = (fog_colour & RED_AND_BLUE) * (shade >> 16);
    how->green_fog = (fog_colour & 0xFF00) * (shade >> 16);
}

static inline uint32_t byte_turn(const narrow_frame *narrow)
{
    const uint16_t one = 1;
    const bool cpu_is_big_endian = *(const uint8_t *)&one == 0;
    return narrow && narrow->frame.big_endian != cpu_is_big_endian ? 8 : 0;
}

static inline uint16_t turn_bytes(uint32_t pixel, uint32_t turn)
{
    return (uint16_t)((pixel | pixel << 16) >> turn);
}

static ALWAYS_INLINE uint16_t pack_rgb565(slat_colour colour, uint32_t turn)
{
    return turn_bytes(colour << 8 >> 27 << 11 | colour << 16 >> 26 << 5 | colour << 24 >> 27, turn);
}

static inline uint16_t *narrow_pixels(const band *target, int32_t y)
{
    const narrow_frame *narrow = target->narrow;
    return narrow->frame.pixels + (ptrdiff_t)(y - narrow->first_row) * narrow->frame.stride +
           target->x;
}

static ALWAYS_INLINE char *row_start(const band *target, int32_t y, run_style style)
{
    return style.narrow ? (char *)narrow_pixels(target, y)
                        : (char *)(target->frame.pixels + pixel_offset(target, y));
}

static ALWAYS_INLINE ptrdiff_t pixel_bytes(run_style style)
{
    return style.narrow ? sizeof(uint16_t) : sizeof(slat_colour);
}

static ALWAYS_INLINE void store_pixel(char *out, uint32_t pixel, run_style style)
{
    if (style.narrow)
        *(uint16_t *)out = (uint16_t)pixel;
    else
        *(slat_colour *)out = pixel;
}

static ALWAYS_INLINE uint32_t load_texel(const void *texels, uint32_t index, run_style style)
{
    return style.paletted ? ((const uint8_t *)texels)[index] : ((const slat_colour *)texels)[index];
}

static ALWAYS_INLINE uint32_t finish_texel(uint32_t texel, const run_finish *how, run_style style)
{
    const slat_colour colour = style.paletted ? how->palette[texel] : texel;
    if (style.holes && colour >> 31 == 0) return NO_PIXEL;
    if (!style.narrow && how->raw) return colour;
    const uint32_t outer = (colour & RED_AND_BLUE) * how->light + how->outer_fog;
    const uint32_t green = (colour & 0xFF00) * how->light + how->green_fog;
    if (!style.narrow) return ((outer & ~RED_AND_BLUE) | (green & 0xFF0000)) >> 8 | OPAQUE_ALPHA;
    return turn_bytes(outer >> 27 << 11 | green >> 18 << 5 | outer << 16 >> 27, how->turn);
}

static ALWAYS_INLINE void draw_lane(const band *target, const upright_patch *patch, int lane,
                                    run_finish *how, run_style style)
{
    const int32_t top = max32(patch->rows.top[lane], target->first_row);
    int32_t rows = min32(patch->rows.bottom[lane], target->end_row) - top;
    if (rows <= 0) return;
    const ptrdiff_t pitch =
        (style.narrow ? target->narrow->frame.stride : target->frame.stride) * pixel_bytes(style);
    const void *texels = patch->bytes[lane];
    const uint32_t step = patch->step[lane], height = patch->style.height;
    uint32_t v = patch->v[lane] + (uint32_t)top * step;
    char *out = row_start(target, top, style) + lane * pixel_bytes(style);
    set_shade(how, patch->shade[lane], target->renderer->view.fog.colour);
    for (uint32_t texel = load_texel(texels, texel_at(v, height), style);;) {
        const uint32_t run = texel, pixel = finish_texel(texel, how, style);
        do {
            if (!style.holes || pixel != NO_PIXEL) store_pixel(out, pixel, style);
            if (--rows == 0) return;
            out += pitch;
            v += step;
            texel = load_texel(texels, texel_at(v, height), style);
        } while (texel == run);
    }
}

static ALWAYS_INLINE void draw_upright_runs(const band *target, const upright_patch *patch,
                                            bool narrow)
{
    run_finish how = {.turn = byte_turn(target->narrow), .raw = patch->raw};
    const bool holes = has_holes(patch);
    for (int lane = 0; patch->lanes >> lane; lane++) {
        if (!(patch->lanes >> lane & 1)) continue;
        how.palette = palette_of_lane(patch, lane, false);
        if (!narrow) /* Every program links this one, so it is a single loop. */
            draw_lane(target, patch, lane, &how, (run_style){false, how.palette != NULL, holes});
        else if (how.palette && holes)
            draw_lane(target, patch, lane, &how, (run_style){narrow, true, true});
        else if (how.palette)
            draw_lane(target, patch, lane, &how, (run_style){narrow, true, false});
        else if (holes)
            draw_lane(target, patch, lane, &how, (run_style){narrow, false, true});
        else
            draw_lane(target, patch, lane, &how, (run_style){narrow, false, false});
    }
}

/* A whole strip's width of one row of a plane. */
static ALWAYS_INLINE void draw_plane_row(char *out, picture art, const plane_block *block, int row,
                                         uint32_t x, const run_finish *how, run_style style)
{
    const uint32_t u_step = block->u_step[row], v_step = block->v_step[row];
    uint32_t u = block->u[row] + x * u_step, v = block->v[row] + x * v_step, run = 0, pixel = 0;
    for (int lane = 0; lane < STRIP; lane++, u += u_step, v += v_step) {
        const uint32_t texel = load_texel(
            art.bytes, texel_at(u, art.width) * art.height + texel_at(v, art.height), style);
        if (lane == 0 || texel != run) pixel = finish_texel(run = texel, how, style);
        store_pixel(out + lane * pixel_bytes(style), pixel, style);
    }
}

static ALWAYS_INLINE void draw_plane_runs(band *target, const plane_patch *patch, run_style style)
{
    const row_bounds bounds = bounds_of(target, &patch->rows);
    const lens *view = &target->renderer->view;
    run_finish how = {
        .palette = patch->art.palette, .turn = byte_turn(target->narrow), .raw = patch->raw};
    const plane_block *block = NULL;
    for (int32_t y = bounds.first; y < bounds.end; y++) {
        const int row = y % BLOCK_ROWS;
        block = block_of_row(target, patch, block, y, bounds.end);
        set_shade(&how, shade_of(patch->light, block->fog[row]), view->fog.colour);
        const bool solid = row_is_solid(&bounds, y);
        union {
            uint16_t narrow[STRIP];
            slat_colour wide[STRIP];
        } spare;
        char *out = row_start(target, y, style);
        draw_plane_row(solid ? out : (char *)&spare, patch->art, block, row, (uint32_t)target->x,
                       &how, style);
        for (int lane = 0; !solid && lane < STRIP; lane++)
            if (lane_covers(&patch->rows, lane, y))
                store_pixel(out + lane * pixel_bytes(style),
                            style.narrow ? spare.narrow[lane] : spare.wide[lane], style);
    }
}

#endif
