/* Draws the panorama. */
#include "render/strip.h"

/* The edge of a panorama is smoothed between 16 bearings. */
enum { KNOT_SHIFT = 28 };

static void draw_sky_rows(strip *part, upright_patch *patch, const cover *rows, row_range range,
                          uint32_t v, uint32_t step)
{
    if (range.top >= range.bottom) return;
    for (int lane = 0; lane < STRIP; lane++) {
        patch->rows.top[lane] = max32(rows->top[lane], range.top);
        patch->rows.bottom[lane] = min32(rows->bottom[lane], range.bottom);
        patch->v[lane] = v;
        patch->step[lane] = step;
    }
    patch->top = range.top;
    patch->bottom = range.bottom;
    fill_upright_patch(part->target, patch);
}

/* Each channel's median among five texels of a row, round one of the bearings. */
static slat_colour edge_at_knot(picture art, uint32_t row, uint32_t knot)
{
    enum { TRIED = 5 };
    slat_colour texels[TRIED], median = 0;
    for (uint32_t i = 0; i < TRIED; i++) {
        const slat_angle bearing = (knot << KNOT_SHIFT) + (i - TRIED / 2) * (1U << KNOT_SHIFT >> 1);
        texels[i] = colour_at(art, texel_at(bearing, art.width) * art.height + row);
    }
    for (slat_colour channel = 0xFF; channel <= 0xFF0000; channel <<= 8) {
        slat_colour found = channel;
        for (int i = 0; i < TRIED; i++) {
            int at_most = 0;
            for (int other = 0; other < TRIED; other++)
                at_most += (texels[other] & channel) <= (texels[i] & channel);
            if (at_most > TRIED / 2 && (texels[i] & channel) < found) found = texels[i] & channel;
        }
        median |= found;
    }
    return median;
}

/* Past the panorama's edge its last row goes on, but smoothed, or a star in it would be a streak.
 */
static NEVER_INLINE void draw_past_edge(strip *part, const cover *rows, row_range range,
                                        const slat_angle *bearings, picture art, uint32_t row)
{
    upright_patch *patch = part->target->uprights;
    slat_colour colours[STRIP], ends[2] = {0};
    for (int lane = 0; lane < STRIP; lane++) {
        const uint32_t knot = bearings[lane] >> KNOT_SHIFT;
        for (uint32_t i = 0; i < 2 && (!lane || knot != bearings[lane - 1] >> KNOT_SHIFT); i++)
            ends[i] = edge_at_knot(art, row, knot + i);
        colours[lane] = mix_colours(ends[0], ends[1], bearings[lane] >> (KNOT_SHIFT - 8) & 255);
        patch->texels[lane] = &colours[lane];
    }
    patch->style = (upright_style){.height = 1};
    draw_sky_rows(part, patch, rows, range, 0, 0);
}

/* The panorama runs once round, and from a slope of 1 down to -1. So in Q32
 *
 *     v(y) = 1/2 + (y + 1/2 - horizon) / (2 * Fy)
 *
 * whose step is at most 2^43. Rows with v outside 0 to 1 lie past the panorama's edges. */
void slat_draw_sky(strip *part, const cover *rows)
{
    const band *target = part->target;
    const lens *view = part->view;
    const row_range all = rows_covered(target, rows, 0, STRIP);
    if (!in_band(target, all)) return;
    if (!part->world->sky) {
        target->kernels->fill_flat(target, rows, view->fog.colour | OPAQUE_ALPHA);
        return;
    }
    const picture art = picture_of(part->world, part->world->sky);
    upright_patch *patch = target->uprights;
    patch->lanes = lane_bits(0, STRIP);
    patch->style = (upright_style){.height = (uint16_t)art.height, .paletted = art.palette != NULL};
    patch->shaded = patch->raw = false;
    slat_angle bearings[STRIP];
    for (int lane = 0; lane < STRIP; lane++) {
        bearings[lane] =
            art.width > 1
                ? slat_direction_angle(column_ray(view, min32(target->x + lane, view->width - 1)))
                : 0;
        patch->bytes[lane] = art.bytes + texel_at(bearings[lane], art.width) * column_bytes(art);
        patch->palettes[0][lane] = art.palette;
        patch->shade[lane] = FULL_LIGHT;
    }
    const int64_t step = max64(((int64_t)1 << 47) / view->row_focal, 1);
    const int64_t v = HALF_TURN + TIE_BREAK + wide_product(step, (1 << 23) - view->horizon, 24);
    const int32_t first = clamp32(-floor_div(v, step), all.top, all.bottom);
    const int32_t end = clamp32(-floor_div(v - ((int64_t)1 << 32), step), all.top, all.bottom);
    draw_sky_rows(part, patch, rows, (row_range){first, end}, (uint32_t)v, (uint32_t)step);
    if (all.top < first) draw_past_edge(part, rows, (row_range){all.top, first}, bearings, art, 0);
    if (end < all.bottom)
        draw_past_edge(part, rows, (row_range){end, all.bottom}, bearings, art, art.height - 1);
}
