/* Plain C for a processor with a cache and a deep stack. These give the bytes of scalar.c, but go
 * by whole rows of a strip, in loops of a fixed length that a compiler can vectorise. */
#include "render/kernels/row_bounds.h"
#include "render/kernels/vector_names.h"

#ifdef SLAT_ROW_KERNELS

enum { CHANGE_ROWS = 64 };

/* A row of a strip. Each half of a pixel has two channels. */
typedef union {
    slat_colour pixels[STRIP];
    uint16_t pairs[2 * STRIP];
} strip_row;

static inline void prefetch_later_strip(const slat_colour *out)
{
#ifdef __GNUC__
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the frame. */
    __builtin_prefetch((const void *)((uintptr_t)out + 2 * SLAT_ALIGN), 0, 2);
#else
    (void)out;
#endif
}

static inline void put_row(slat_colour *restrict out, const slat_colour *restrict colours)
{
    prefetch_later_strip(out);
    for (int lane = 0; lane < STRIP; lane++) out[lane] = colours[lane];
}

/* Those that have the top bit of alpha. */
static inline void put_some(slat_colour *restrict out, const slat_colour *restrict colours)
{
    prefetch_later_strip(out);
    for (int lane = 0; lane < STRIP; lane++) {
        const uint32_t shows = 0 - (colours[lane] >> 31);
        out[lane] = (colours[lane] & shows) | (out[lane] & ~shows);
    }
}

static inline void put_covered(slat_colour *restrict out, const slat_colour *restrict colours,
                               const cover *restrict rows, int32_t y)
{
    prefetch_later_strip(out);
    for (int lane = 0; lane < STRIP; lane++) {
        const uint32_t inside =
            (uint32_t)(((rows->top[lane] - 1 - y) & (y - rows->bottom[lane])) >> 31);
        out[lane] = (colours[lane] & inside) | (out[lane] & ~inside);
    }
}

bool slat_fill_flat_by_rows(const band *target, const cover *rows, slat_colour colour)
{
    if (target->renderer->view.width < STRIP) return false;
    const row_bounds bounds = bounds_of(target, rows);
    if (bounds.first >= bounds.end) return true;
    slat_colour colours[STRIP], *first = target->frame.pixels + pixel_offset(target, bounds.first);
    const ptrdiff_t stride = target->frame.stride;
    for (int lane = 0; lane < STRIP; lane++) colours[lane] = colour;
    const int32_t solid_end = min32(bounds.solid_end, bounds.end);
    for (int32_t y = bounds.first; y < bounds.end;) {
        for (; bounds.solid_first <= y && y < solid_end; y++) {
            slat_colour *out = first + (y - bounds.first) * stride;
            prefetch_later_strip(out);
            UNROLLED
            for (int lane = 0; lane < STRIP; lane++) out[lane] = colour;
        }
        if (y == bounds.end) break;
        put_covered(first + (y - bounds.first) * stride, colours, rows, y);
        y++;
    }
    return true;
}

static ALWAYS_INLINE void index_row(uint32_t *restrict index, const plane_block *block, int row,
                                    uint32_t x, texture_side across, texture_side down)
{
    const uint32_t u_step = block->u_step[row], v_step = block->v_step[row];
    uint32_t u = block->u[row] + x * u_step, v = block->v[row] + x * v_step;
    for (int lane = 0; lane < STRIP; lane++, u += u_step, v += v_step)
        index[lane] = u >> across.shift << (32 - down.shift) | v >> down.shift;
}

/* As shade_texel, on the low and the high bytes of halves. */
static ALWAYS_INLINE void shade_halves(strip_row *restrict row, uint32_t shade,
                                       const strip_row *restrict fog_colour)
{
    const uint16_t light = (uint16_t)shade, fog = (uint16_t)(shade >> 16);
    for (int i = 0; i < 2 * STRIP; i++) {
        const uint16_t texel = row->pairs[i], mist = fog_colour->pairs[i];
        const uint16_t low = (uint16_t)((texel & 255) * light + (mist & 255) * fog);
        const uint16_t high = (uint16_t)((texel >> 8) * light + (mist >> 8) * fog);
        row->pairs[i] = (uint16_t)(low >> 8 | (high & 0xFF00));
    }
}

/* Indexing, fetching and shading each take a block of rows, so that none waits on the last. */
bool slat_fill_plane_by_rows(band *target, const plane_patch *patch)
{
    const texture_side across = side_of(patch->art.width), down = side_of(patch->art.height);
    const lens *view = &target->renderer->view;
    if (!across.shift || !down.shift || view->width < STRIP || patch->raw) return false;
    const row_bounds bounds = bounds_of(target, &patch->rows);
    const slat_colour *restrict texels = patch->art.texels;
    strip_row fog_colour, rows[BLOCK_ROWS];
    for (int lane = 0; lane < STRIP; lane++) fog_colour.pixels[lane] = view->fog.colour;
    for (int32_t y = bounds.first; y < bounds.end;) {
        const int32_t top = y & -BLOCK_ROWS, end = min32(top + BLOCK_ROWS, bounds.end);
        const plane_block *block = slat_plane_rows(&target->plane_rows, view, patch->z, y, end);
        for (int row = y - top; row < end - top; row++)
            index_row(rows[row].pixels, block, row, (uint32_t)target->x, across, down);
        for (int row = y - top; row < end - top; row++) {
            UNROLLED
            for (int lane = 0; lane < STRIP; lane++)
                rows[row].pixels[lane] = texels[rows[row].pixels[lane]];
        }
        for (; y < end; y++) {
            strip_row *row = &rows[y - top];
            shade_halves(row, shade_of(patch->light, block->fog[y - top]), &fog_colour);
            slat_colour *out = target->frame.pixels + pixel_offset(target, y);
            for (int lane = 0; lane < STRIP; lane++) row->pixels[lane] |= OPAQUE_ALPHA;
            if (row_is_solid(&bounds, y))
                put_row(out, row->pixels);
            else
                put_covered(out, row->pixels, &patch->rows, y);
        }
    }
    return true;
}

/* A lane of a magnified texture, at the next row in which its colour changes. */
typedef struct {
    int32_t row, bottom;
    uint32_t v, step;
    int32_t rows_left;   /* Of the texel that begins there. */
    uint32_t least_rows; /* That a whole texel covers. Some cover one more. */
    slat_colour colour;  /* Until that row. 0 is a hole. */
} lane_run;

/* Notes in `changes`, which starts at row `first`, the bits in which each of a lane's rows differs
 * from the one above. */
static ALWAYS_INLINE void note_changes(lane_run *run, strip_row *restrict changes, int32_t first,
                                       int32_t end, const upright_patch *patch, int lane,
                                       slat_colour fog)
{
    const slat_colour *texels = patch->texels[lane], shows = has_holes(patch) ? 0 : OPAQUE_ALPHA;
    const uint32_t shift = side_of(patch->style.height).shift, shade = patch->shade[lane];
    lane_run at = *run;
    for (const int32_t stop = min32(end, at.bottom); at.row < stop;) {
        const slat_colour texel = texels[at.v >> shift] | shows;
        const slat_colour colour = shade_texel(texel, shade, fog) & (0 - (texel >> 31));
        changes[at.row - first].pixels[lane] = colour ^ at.colour;
        at.colour = colour;
        at.row += at.rows_left;
        at.v += (uint32_t)at.rows_left * at.step;
        const uint32_t into = at.v & ((1U << shift) - 1);
        at.rows_left = (int32_t)(at.least_rows + ((into + at.least_rows * at.step) >> shift == 0));
    }
    if (first <= at.bottom && at.bottom < end) changes[at.bottom - first].pixels[lane] = at.colour;
    *run = at;
}

/* False unless each texel covers enough rows to repay it. */
static bool start_runs(lane_run runs[STRIP], const band *target, const upright_patch *patch)
{
    const uint32_t texel = 1U << side_of(patch->style.height).shift;
    const uint32_t longest_step = texel / (patch->shaded || has_holes(patch) ? 2 : 8);
    for (uint32_t lanes = patch->lanes; lanes; lanes &= lanes - 1) {
        const uint32_t step = patch->step[lowest_bit(lanes)];
        if (step > longest_step || step <= texel / (2 * SLAT_MAX_FRAME_SIDE)) return false;
    }
    for (int lane = 0; lane < STRIP; lane++) {
        const int32_t top = max32(patch->rows.top[lane], target->first_row);
        runs[lane] = (lane_run){.bottom = -1};
        if (top >= patch->rows.bottom[lane]) continue;
        const uint32_t step = patch->step[lane], v = patch->v[lane] + (uint32_t)top * step;
        runs[lane] = (lane_run){top,
                                patch->rows.bottom[lane],
                                v,
                                step,
                                (int32_t)((texel - 1 - (v & (texel - 1))) / step + 1),
                                texel / step,
                                0};
    }
    return true;
}

/* Each texel is shaded once, and a row is the one above but for what changes in it. */
bool slat_fill_upright_by_rows(const band *target, const upright_patch *patch)
{
    const lens *view = &target->renderer->view;
    lane_run runs[STRIP];
    if (!side_of(patch->style.height).shift || view->width < STRIP || patch->raw ||
        !start_runs(runs, target, patch))
        return false;
    const row_bounds bounds = bounds_of(target, &patch->rows);
    const int32_t solid_end = has_holes(patch) ? 0 : bounds.solid_end;
    strip_row changes[CHANGE_ROWS], row = {{0}};
    for (int32_t i = 0; i < min32(CHANGE_ROWS, bounds.end - bounds.first); i++) changes[i] = row;
    for (int32_t first = bounds.first; first < bounds.end; first += CHANGE_ROWS) {
        const int32_t end = min32(first + CHANGE_ROWS, bounds.end);
        for (int lane = 0; lane < STRIP; lane++)
            if (runs[lane].bottom >= first)
                note_changes(&runs[lane], changes, first, end, patch, lane, view->fog.colour);
        for (int32_t y = first; y < end; y++) {
            for (int lane = 0; lane < STRIP; lane++)
                row.pixels[lane] ^= changes[y - first].pixels[lane];
            changes[y - first] = (strip_row){{0}};
            slat_colour *out = target->frame.pixels + pixel_offset(target, y);
            if (bounds.solid_first <= y && y < solid_end)
                put_row(out, row.pixels);
            else
                put_some(out, row.pixels);
        }
    }
    return true;
}

#endif
