/* The kernels in plain C. They define the bytes that the vector kernels must give. */
#include "render/kernels/row_bounds.h"

/* Lanes are drawn this many rows at a time, so that the rows stay in the cache from one to the
 * next; or fewer, if they fall in few of its sets. */
enum { SLICE_ROWS = 32 };

static void scalar_flat(const band *target, const cover *rows, slat_colour colour)
{
#ifdef SLAT_ROW_KERNELS
    if (slat_fill_flat_by_rows(target, rows, colour)) return;
#endif
    const row_bounds bounds = bounds_of(target, rows);
    for (int32_t y = bounds.first; y < bounds.end; y++) {
        slat_colour *out = target->frame.pixels + pixel_offset(target, y);
        if (row_is_solid(&bounds, y)) {
            for (int lane = 0; lane < STRIP; lane++) out[lane] = colour;
        } else {
            for (int lane = 0; lane < STRIP; lane++)
                if (lane_covers(rows, lane, y)) out[lane] = colour;
        }
    }
}

static ALWAYS_INLINE uint32_t texel_on(texture_side side, uint32_t position, bool by_shift)
{
    return by_shift ? position >> side.shift : texel_at(position, side.size);
}

/* Fetching and shading are loops of their own: short ones overlap better, and may be vectorised. */
static ALWAYS_INLINE void fetch_plane_row(const plane_patch *patch, const plane_block *block,
                                          int row, uint32_t x, bool by_shift,
                                          slat_colour *restrict texels)
{
    const slat_colour *art = patch->art.texels;
    const texture_side across = side_of(patch->art.width), down = side_of(patch->art.height);
    const uint32_t u_step = block->u_step[row], v_step = block->v_step[row];
    uint32_t u = block->u[row] + x * u_step, v = block->v[row] + x * v_step;
    for (int lane = 0; lane < STRIP; lane++, u += u_step, v += v_step)
        texels[lane] = art[texel_on(across, u, by_shift) * down.size + texel_on(down, v, by_shift)];
}

static void shade_row(slat_colour *texels, uint32_t shade, slat_colour fog)
{
    for (int lane = 0; lane < STRIP; lane++) texels[lane] = shade_texel(texels[lane], shade, fog);
}

static void scalar_plane(band *target, const plane_patch *patch)
{
#ifdef SLAT_ROW_KERNELS
    if (slat_fill_plane_by_rows(target, patch)) return;
#endif
    const row_bounds bounds = bounds_of(target, &patch->rows);
    const lens *view = &target->renderer->view;
    const bool by_shift = side_of(patch->art.width).shift && side_of(patch->art.height).shift;
    const plane_block *block = NULL;
    for (int32_t y = bounds.first; y < bounds.end; y++) {
        const int row = y % BLOCK_ROWS;
        block = block_of_row(target, patch, block, y, bounds.end);
        const bool solid = row_is_solid(&bounds, y);
        slat_colour spare[STRIP], *out = target->frame.pixels + pixel_offset(target, y);
        slat_colour *texels = solid ? out : spare;
        if (by_shift)
            fetch_plane_row(patch, block, row, (uint32_t)target->x, true, texels);
        else
            fetch_plane_row(patch, block, row, (uint32_t)target->x, false, texels);
        if (!patch->raw)
            shade_row(texels, shade_of(patch->light, block->fog[row]), view->fog.colour);
        for (int lane = 0; !solid && lane < STRIP; lane++)
            if (lane_covers(&patch->rows, lane, y)) out[lane] = spare[lane];
    }
}

/* Some rows of one lane. */
typedef struct {
    slat_colour *out;
    ptrdiff_t stride;
    int32_t rows;
    const slat_colour *texels;
    texture_side side;
    uint32_t v, step, shade;
    slat_colour fog, alpha;
} slice;

static ALWAYS_INLINE void draw_slice(slice part, bool by_shift, bool shaded, bool holes)
{
    for (int32_t row = 0; row < part.rows; row++, part.v += part.step) {
        const slat_colour texel = part.texels[texel_on(part.side, part.v, by_shift)];
        if (holes && texel >> 31 == 0) continue;
        part.out[row * part.stride] =
            shaded ? shade_texel(texel, part.shade, part.fog) : texel | part.alpha;
    }
}

/* A magnified texture is shaded once for each texel, not for each pixel. */
static void draw_magnified(slice part)
{
    slat_colour shaded[SLICE_ROWS / 2 + 2];
    const uint32_t first = part.v >> part.side.shift;
    part.v -= first << part.side.shift;
    const uint32_t last = (part.v + part.step * (uint32_t)(part.rows - 1)) >> part.side.shift;
    for (uint32_t i = 0; i <= last; i++)
        shaded[i] =
            shade_texel(part.texels[(first + i) & (part.side.size - 1)], part.shade, part.fog);
    part.texels = shaded;
    draw_slice(part, true, false, false);
}

static ALWAYS_INLINE void choose_slice(slice part, bool holes)
{
    if (holes)
        draw_slice(part, false, true, true);
    else if (part.shade == FULL_LIGHT && part.side.shift)
        draw_slice(part, true, false, false);
    else if (part.shade == FULL_LIGHT)
        draw_slice(part, false, false, false);
    else if (!part.side.shift)
        draw_slice(part, false, true, false);
    else if (part.side.size >= SLICE_ROWS && part.step >> (part.side.shift - 1) == 0)
        draw_magnified(part);
    else
        draw_slice(part, true, true, false);
}

static void scalar_upright(const band *target, upright_patch *patch)
{
#ifdef SLAT_ROW_KERNELS
    if (slat_fill_upright_by_rows(target, patch)) return;
#endif
    const int32_t end = min32(patch->bottom, target->end_row);
    slice part = {.stride = target->frame.stride,
                  .side = side_of(patch->style.height),
                  .fog = target->renderer->view.fog.colour,
                  .alpha = patch->raw ? 0 : OPAQUE_ALPHA};
    const int32_t rows =
        target->cache_sets ? min32(SLICE_ROWS, ROWS_A_SET * target->cache_sets) : SLICE_ROWS;
    for (int32_t first = max32(patch->top, target->first_row); first < end; first += rows) {
        for (uint32_t lanes = patch->lanes; lanes; lanes &= lanes - 1) {
            const int lane = lowest_bit(lanes);
            const int32_t top = max32(patch->rows.top[lane], first);
            part.rows = min32(patch->rows.bottom[lane], min32(first + rows, end)) - top;
            if (part.rows <= 0) continue;
            part.out = target->frame.pixels + pixel_offset(target, top) + lane;
            part.texels = patch->texels[lane];
            part.step = patch->step[lane];
            part.v = patch->v[lane] + (uint32_t)top * part.step;
            part.shade = patch->raw ? FULL_LIGHT : patch->shade[lane];
            choose_slice(part, has_holes(patch));
        }
    }
}

static uint32_t light_channel(slat_colour texel, int shift, uint32_t shade, slat_colour fog_colour,
                              uint32_t glow)
{
    const uint32_t fog = shade >> 16;
    const uint32_t light = (shade & 0xFFFF) + (uint32_t)min32((int32_t)glow >> 4, 255);
    const uint32_t sum = (texel >> shift & 255) * light + (fog_colour >> shift & 255) * fog;
    return (uint32_t)min32((int32_t)sum >> 8, 255) << shift;
}

static slat_colour light_texel(slat_colour texel, uint32_t shade, slat_colour fog,
                               uint32_t red_blue, uint32_t green)
{
    return light_channel(texel, 16, shade, fog, red_blue >> 16) |
           light_channel(texel, 8, shade, fog, green) |
           light_channel(texel, 0, shade, fog, red_blue & 0xFFFF) | OPAQUE_ALPHA;
}

/* A hole's own colour is often black, and would leave a dark fringe. */
static slat_colour layered_texel(const layers *from, size_t at, uint32_t mix)
{
    slat_colour texel = from->texels[at];
    if (from->alpha == ALPHA_CUTS) texel = texel >> 31 ? texel | OPAQUE_ALPHA : 0;
    if (!from->smaller) return texel;
    if (from->alpha != ALPHA_IGNORED && texel >> 24 == 0) texel = from->smaller[at] & ~OPAQUE_ALPHA;
    return mix_colours(texel, from->smaller[at], mix);
}

static void scalar_compose(const band *target, const layers *from)
{
    const slat_colour fog = target->renderer->view.fog.colour;
    for (int32_t y = from->first; y < from->end; y++) {
        slat_colour *out = target->frame.pixels + pixel_offset(target, y);
        const int row = y - from->first;
        for (int lane = 0; lane < STRIP; lane++) {
            if (!lane_covers(from->rows, lane, y)) continue;
            const int which = from->by_row ? y % GLOW_ROWS : lane;
            const slat_colour texel = layered_texel(from, (size_t)row * STRIP + (size_t)lane,
                                                    from->smaller ? from->mix[which] : 0);
            const slat_colour colour = from->glow ? light_texel(texel, from->shade[which], fog,
                                                                from->glow[row].channels[0][lane],
                                                                from->glow[row].channels[1][lane])
                                                  : shade_texel(texel, from->shade[which], fog);
            out[lane] =
                from->alpha == ALPHA_IGNORED
                    ? colour
                    : mix_colours(out[lane], colour, (texel >> 24) + (texel >> 31)) | OPAQUE_ALPHA;
        }
    }
}

/* Small, for microcontrollers. */
static NEVER_INLINE void draw_small_band(band *target)
{
    plane_patch planes[3];
    upright_patch uprights[1];
    plane_block blocks[2];
    plane_tag tags[2] = {{0}};
    band lent = *target;
    lent.planes = planes;
    lent.plane_capacity = sizeof planes / sizeof planes[0];
    lent.uprights = uprights;
    lent.upright_capacity = sizeof uprights / sizeof uprights[0];
    lent.plane_rows = (plane_cache){blocks, tags, .ways = 2};
    slat_draw_strips(&lent);
}

static void scalar_band(band *target)
{
#ifdef SLAT_ROW_KERNELS
    if (target->end_row - target->first_row > BLOCK_ROWS) {
        slat_draw_roomy_band(target);
        return;
    }
#endif
    draw_small_band(target);
}

const kernel_set slat_scalar_kernels = {SLAT_CPU_SCALAR,
                                        {slat_take_above, slat_take_below, slat_hide_above,
                                         slat_hide_below, slat_range_of, slat_copy_lanes},
                                        scalar_band,
                                        scalar_flat,
                                        scalar_plane,
                                        scalar_upright,
                                        HAS_EFFECTS ? scalar_compose : NULL,
                                        NULL,
                                        NULL,
                                        NULL};
