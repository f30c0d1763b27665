/* Bands of RGB565. Only their two public functions lead here, so other programs link none of it. */
#include "render/kernels/runs.h"

static void rgb565_flat(const band *target, const cover *rows, slat_colour colour)
{
    const row_bounds bounds = bounds_of(target, rows);
    const uint16_t pixel = pack_rgb565(colour, byte_turn(target->narrow));
    for (int32_t y = bounds.first; y < bounds.end; y++) {
        uint16_t *out = narrow_pixels(target, y);
        if (row_is_solid(&bounds, y)) {
            for (int lane = 0; lane < STRIP; lane += 4)
                out[lane] = out[lane + 1] = out[lane + 2] = out[lane + 3] = pixel;
            continue;
        }
        for (int lane = 0; lane < STRIP; lane++)
            if (lane_covers(rows, lane, y)) out[lane] = pixel;
    }
}

static void rgb565_plane(band *target, const plane_patch *patch)
{
    if (patch->art.palette)
        draw_plane_runs(target, patch, (run_style){.narrow = true, .paletted = true});
    else
        draw_plane_runs(target, patch, (run_style){.narrow = true});
}

static void rgb565_upright(const band *target, upright_patch *patch)
{
    draw_upright_runs(target, patch, true);
}

/* To the middle of the colours that pack to it, so that blending does not darken. */
static slat_colour unpack_rgb565(uint32_t pixel)
{
    return (pixel & 0xF800) << 8 | (pixel & 0x07E0) << 5 | (pixel & 0x001F) << 3 | 0xFF040204U;
}

/* The renderer's own kernel composes the rows in full colour, over a copy of what is behind. */
static void rgb565_compose(const band *target, const layers *from)
{
    _Alignas(SLAT_ALIGN) slat_colour block[GLOW_ROWS][STRIP] = {{0}};
    const uint32_t turn = byte_turn(target->narrow);
    for (int32_t y = from->first; from->alpha != ALPHA_IGNORED && y < from->end; y++)
        for (int lane = 0; lane < STRIP; lane++)
            if (lane_covers(from->rows, lane, y))
                block[y - from->first][lane] =
                    unpack_rgb565(turn_bytes(narrow_pixels(target, y)[lane], turn));

    const band wide = {.renderer = target->renderer,
                       .frame = {.pixels = block[0], .stride = STRIP},
                       .first_row = from->first,
                       .end_row = from->end,
                       .x = target->x};
    target->renderer->kernels->compose(&wide, from);
    for (int32_t y = from->first; y < from->end; y++)
        for (int lane = 0; lane < STRIP; lane++)
            if (lane_covers(from->rows, lane, y))
                narrow_pixels(target, y)[lane] = pack_rgb565(block[y - from->first][lane], turn);
}

static const kernel_set RGB565_KERNELS = {.fill_flat = rgb565_flat,
                                          .fill_plane = rgb565_plane,
                                          .fill_upright = rgb565_upright,
                                          .compose = HAS_EFFECTS ? rgb565_compose : NULL};

static slat_status open_band(band *target, narrow_frame *narrow, const slat_renderer *renderer,
                             const slat_rgb565_frame *frame, int32_t first_row, int32_t rows)
{
    if (!renderer || !frame || !frame->pixels) return SLAT_NULL_ARGUMENT;
    const slat_status status = slat_check_band(renderer, frame->stride, first_row, rows);
    if (status != SLAT_OK) return status;
    *narrow = (narrow_frame){*frame, first_row};
    if (!frame->stride) narrow->frame.stride = renderer->desc.width;
    *target = (band){.renderer = renderer,
                     .kernels = &RGB565_KERNELS,
                     .narrow = narrow,
                     .first_row = first_row,
                     .end_row = first_row + rows};
    return SLAT_OK;
}

slat_status slat_render_band_rgb565(const slat_renderer *renderer, const slat_rgb565_frame *frame,
                                    int32_t first_row, int32_t rows)
{
    band target;
    narrow_frame narrow;
    const slat_status status = open_band(&target, &narrow, renderer, frame, first_row, rows);
    if (status == SLAT_OK && rows) renderer->kernels->draw_band(&target);
    return status;
}

/* Pixel i of n shows the texel under its centre, at (i + 1/2) / n. The step is rounded up, so that
 * a centre on the edge of two texels takes the second; a pixel alone has a step of 0. */
static uint32_t overlay_step(int32_t pixels)
{
    return UINT32_MAX / (uint32_t)pixels + 1;
}

static uint32_t overlay_start(int32_t pixels)
{
    return (HALF_TURN - 1) / (uint32_t)pixels + 1;
}

/* Whether the first lane has nothing but holes in the band, as most of a weapon's picture has. */
static bool is_clear(const band *target, const upright_patch *patch)
{
    const uint32_t top = (uint32_t)max32(patch->rows.top[0], target->first_row);
    const uint32_t last = (uint32_t)min32(patch->rows.bottom[0], target->end_row) - 1;
    const uint32_t end = texel_at(patch->v[0] + last * patch->step[0], patch->style.height) + 1;
    for (uint32_t i = texel_at(patch->v[0] + top * patch->step[0], patch->style.height); i < end;
         i++)
        if (colour_in(patch->bytes[0], patch->palettes[0][0], i) >> 31) return false;
    return true;
}

slat_status slat_render_overlay_rgb565(const slat_renderer *renderer,
                                       const slat_rgb565_frame *frame, int32_t first_row,
                                       int32_t rows, const slat_overlay *overlay)
{
    band target;
    narrow_frame narrow;
    const slat_status status = overlay
                                   ? open_band(&target, &narrow, renderer, frame, first_row, rows)
                                   : SLAT_NULL_ARGUMENT;
    if (status != SLAT_OK || !rows || !overlay->texture || overlay->width <= 0 ||
        overlay->height <= 0 || overlay->y >= target.end_row ||
        overlay->y + overlay->height <= first_row)
        return status;

    const slat_texture *texture = drawable(overlay->texture);
    const picture art = nth_picture(texture, picture_index(texture, 0, overlay->frame, 0));
    const uint32_t u_step = overlay_step(overlay->width), u = overlay_start(overlay->width);
    upright_patch patch;
    patch.bytes[0] = NULL;
    patch.lanes = 0;
    patch.style = (upright_style){
        .height = (uint16_t)art.height, .alpha = ALPHA_CUTS, .paletted = art.palette != NULL};
    patch.raw = false;
    patch.rows.top[0] = overlay->y;
    patch.rows.bottom[0] = overlay->y + overlay->height;
    patch.step[0] = overlay_step(overlay->height);
    patch.v[0] = overlay_start(overlay->height) + TIE_BREAK - (uint32_t)overlay->y * patch.step[0];
    patch.shade[0] = FULL_LIGHT - overlay->dim;
    patch.palettes[0][0] = art.palette;
    const int32_t end = min32(overlay->x + overlay->width, renderer->desc.width);
    for (target.x = max32(overlay->x, 0); target.x < end; target.x++) {
        const uint32_t across = u + TIE_BREAK + (uint32_t)(target.x - overlay->x) * u_step;
        const uint8_t *column = art.bytes + texel_at(across, art.width) * column_bytes(art);
        const bool fresh = column != patch.bytes[0];
        patch.bytes[0] = column;
        if (fresh) patch.lanes = !is_clear(&target, &patch);
        if (patch.lanes) rgb565_upright(&target, &patch);
    }
    return SLAT_OK;
}
