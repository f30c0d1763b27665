/* Draws the patches that may need more than the usual kernels: lights, two mipmaps, or blending.
 * Their texels are fetched into a buffer, and `compose` takes them from there. Rows that need only
 * lights may have a kernel of their own, and those that need nothing go the usual way. All three
 * give the same bytes. */
#include "render/detail.h"
#include "render/light/lights.h"
#include "render/strip.h"

/* The kernels gain from long runs, but a microcontroller's stack is small. */
#if defined(SLAT_X86_KERNELS) || defined(SLAT_NEON_KERNELS) || defined(SLAT_WASM_KERNELS)
enum { BUFFER_ROWS = 4 * GLOW_ROWS };
#else
enum { BUFFER_ROWS = GLOW_ROWS };
#endif

/* The level of detail of a plane's rows. With r rows from the horizon, depth = h * Fy / r, and a
 * pixel covers depth / F cells across and depth / r along. These are those two at r = 1. */
typedef struct {
    int32_t across, along;
    int levels;
} plane_detail;

typedef struct {
    _Alignas(SLAT_ALIGN) slat_colour buffers[2][BUFFER_ROWS * STRIP];
    glow_row glow[BUFFER_ROWS];
    uint32_t shade[GLOW_ROWS], mix[GLOW_ROWS]; /* Of a plane's rows. */
    band *target;
    upright_patch *upright;
    const plane_patch *plane; /* With the picture of its mipmap. */
    picture smaller;          /* The plane's next mipmap. No texels: none is mixed in. */
    plane_detail scale;
    bool layered;     /* Even with no light. */
    bool waiting_lit; /* The rows from drawn_to to the block in hand. */
    int32_t drawn_to, end;
    int32_t fetched_first, fetched_end;
} composition;

static inline int32_t level_of_row(const lens *view, plane_detail scale, int32_t y)
{
    const int32_t rows = log2_of((uint64_t)abs64(below_horizon(view, y))) - 24 * OCTAVE;
    return max32(scale.across - rows, scale.along - 2 * rows);
}

static inline detail detail_of_row(const lens *view, plane_detail scale, int32_t y)
{
    return scale.levels ? detail_at(level_of_row(view, scale, y), scale.levels) : (detail){0};
}

/* The same band, but for these rows alone. */
static band rows_of(const band *target, int32_t first, int32_t end)
{
    band part = *target;
    if (part.frame.pixels)
        part.frame.pixels += (ptrdiff_t)(first - target->first_row) * target->frame.stride;
    part.first_row = first;
    part.end_row = end;
    return part;
}

static void draw_waiting(composition *work, int32_t end)
{
    if (work->drawn_to >= end) return;
    band part = rows_of(work->target, work->drawn_to, end);
    const kernel_set *kernels = part.kernels;
    const glow_row *glow = &work->glow[work->drawn_to % BUFFER_ROWS];
    if (work->plane && work->waiting_lit)
        kernels->fill_lit_plane(&part, work->plane, glow);
    else if (work->plane)
        fill_plane_patch(&part, work->plane);
    else if (work->waiting_lit)
        kernels->fill_lit_upright(&part, work->upright, glow);
    else
        fill_upright_patch(&part, work->upright);
    work->target->plane_rows.evictions = part.plane_rows.evictions;
    work->drawn_to = end;
}

static void fetch_plane(const composition *work, band *buffer, const cover *rows, bool smaller)
{
    const plane_patch raw = {.rows = *rows,
                             .art = smaller ? work->smaller : work->plane->art,
                             .z = work->plane->z,
                             .light = FULL_LIGHT,
                             .raw = true};
    if (raw.art.width * raw.art.height == 1)
        buffer->kernels->fill_flat(buffer, rows, colour_at(raw.art, 0) | OPAQUE_ALPHA);
    else
        fill_textured_plane(buffer, &raw);
    work->target->plane_rows.evictions = buffer->plane_rows.evictions;
}

static void fetch_upright(const upright_patch *patch, const band *buffer, const cover *rows,
                          bool smaller)
{
    upright_patch raw;
    raw.rows = *rows;
    for (int lane = 0; lane < STRIP; lane++) {
        const int from = patch->lanes >> lane & 1 ? lane : lowest_bit(patch->lanes);
        raw.bytes[lane] = smaller ? patch->smaller[from] : patch->bytes[from];
        raw.v[lane] = patch->v[from];
        raw.step[lane] = patch->step[from];
        raw.shade[lane] = FULL_LIGHT;
    }
    raw.lanes = lane_bits(0, STRIP);
    raw.top = buffer->first_row;
    raw.bottom = buffer->end_row;
    raw.style =
        (upright_style){.height = smaller ? patch->style.smaller_height : patch->style.height};
    raw.style.paletted = patch->style.paletted;
    for (int lane = 0; raw.style.paletted && lane < STRIP; lane++)
        raw.palettes[0][lane] =
            patch->palettes[smaller][patch->lanes >> lane & 1 ? lane : lowest_bit(patch->lanes)];
    raw.shaded = false;
    raw.raw = true;
    fill_upright_patch(buffer, &raw);
}

static bool mixes_mipmaps(const composition *work)
{
    return work->plane ? work->smaller.texels != NULL : work->upright->style.smaller_height != 0;
}

static void fetch_rows(composition *work, int32_t first)
{
    work->fetched_first = first;
    work->fetched_end = min32((first & -GLOW_ROWS) + BUFFER_ROWS, work->end);
    cover rows;
    for (int lane = 0; lane < STRIP; lane++) {
        rows.top[lane] = first;
        rows.bottom[lane] = work->fetched_end;
    }
    for (int layer = 0; layer <= mixes_mipmaps(work); layer++) {
        band buffer = rows_of(work->target, first, work->fetched_end);
        buffer.frame = (slat_frame){.pixels = work->buffers[layer], .stride = STRIP};
        buffer.frame_x = 0;
        buffer.kernels = buffer.renderer->kernels;
        buffer.narrow = NULL;
        if (work->plane)
            fetch_plane(work, &buffer, &rows, layer);
        else
            fetch_upright(work->upright, &buffer, &rows, layer);
    }
}

static void shade_plane_rows(const composition *work, const layers *from, uint32_t *restrict shade,
                             uint32_t *mix)
{
    const lens *view = &work->target->renderer->view;
    for (int32_t top = from->first & -GLOW_ROWS, y = top; y < top + GLOW_ROWS; y += BLOCK_ROWS) {
        const int32_t first = max32(y, from->first), end = min32(y + BLOCK_ROWS, from->end);
        const uint32_t light = work->plane->light;
        if (first >= end) continue;
        const uint32_t *fog =
            slat_plane_rows(&work->target->plane_rows, view, work->plane->z, first, end)->fog;
        for (int row = 0; row < BLOCK_ROWS; row++) shade[y - top + row] = shade_of(light, fog[row]);
    }
    for (int32_t y = from->first; from->smaller && y < from->end; y++)
        mix[y % GLOW_ROWS] = detail_of_row(view, work->scale, y).mix;
}

static void compose_block(composition *work, int32_t first, int32_t end, bool lit)
{
    if (first >= work->fetched_end) fetch_rows(work, first);
    const size_t at = (size_t)(first - work->fetched_first) * STRIP;
    uint32_t *shade = work->shade, *mix = work->mix;
    layers from = {.first = first,
                   .end = end,
                   .texels = work->buffers[0] + at,
                   .smaller = mixes_mipmaps(work) ? work->buffers[1] + at : NULL,
                   .glow = lit ? &work->glow[first % BUFFER_ROWS] : NULL,
                   .by_row = work->plane != NULL};
    if (work->plane) {
        shade_plane_rows(work, &from, shade, mix);
        from.rows = &work->plane->rows;
        from.shade = shade;
        from.mix = mix;
    } else {
        from.rows = &work->upright->rows;
        from.shade = work->upright->shade;
        from.mix = work->upright->mix;
        from.alpha = (alpha_use)work->upright->style.alpha;
    }
    work->target->kernels->compose(work->target, &from);
    work->drawn_to = end;
}

static bool lights_in_one_pass(const composition *work)
{
    return work->target->kernels->fill_lit_plane &&
           !(work->plane ? work->plane->art.palette != NULL : work->upright->style.paletted);
}

/* Rows wait for the next block, if that may be drawn with them. */
static void paint_block(void *user, int32_t first, int32_t end, bool lit)
{
    composition *work = user;
    if (work->layered || (lit && !lights_in_one_pass(work))) {
        draw_waiting(work, first);
        compose_block(work, first, end, lit);
        return;
    }
    if (lit != work->waiting_lit) draw_waiting(work, first);
    work->waiting_lit = lit;
    if (lit && end % BUFFER_ROWS == 0) draw_waiting(work, end);
}

static void compose_rows(composition *work, int32_t first, int32_t end)
{
    band *target = work->target;
    const lighting *lights = target->renderer->lights;
    work->drawn_to = work->fetched_end = first;
    work->end = end;
    work->waiting_lit = false;
    const block_painter painter = {work->glow, BUFFER_ROWS, paint_block, work};
    const bool painted =
        target->renderer->stats.lights_drawn &&
        (work->plane ? lights->light_plane(target, work->plane, first, end, &painter)
                     : lights->light_upright(target, work->upright, first, end, &painter));
    for (int32_t y = first; !painted && work->layered && y < end; y = work->drawn_to)
        compose_block(work, y, end_of_block(y, end), false);
    draw_waiting(work, end);
}

void slat_compose_upright(band *target, upright_patch *patch)
{
    composition work;
    work.target = target;
    work.upright = patch;
    work.plane = NULL;
    work.layered = is_layered(patch->style);
    fill_unused_lanes(patch);
    for (int lane = 0; lane < STRIP; lane++)
        if (!(patch->lanes >> lane & 1)) patch->mix[lane] = 0;
    compose_rows(&work, max32(patch->top, target->first_row),
                 min32(patch->bottom, target->end_row));
}

static plane_detail detail_of_plane(const slat_renderer *renderer, const plane_patch *patch,
                                    row_range rows)
{
    const lens *view = &renderer->view;
    if (!renderer->world->mipmaps || !patch->texture->smaller) return (plane_detail){0};
    const int32_t at_one_row =
        log2_of((uint64_t)abs64(view->eye - patch->z)) + view->log_row_focal - 32 * OCTAVE +
        log2_of((uint32_t)max32((int32_t)patch->art.width, (int32_t)patch->art.height));
    plane_detail scale = {at_one_row - view->log_focal + 16 * OCTAVE, at_one_row - SLANT_ALLOWED,
                          0};
    const int32_t most =
        level_of_row(view, scale, patch->z <= view->eye ? rows.top : rows.bottom - 1);
    if (is_minified(most)) scale.levels = slat_mipmap_count(patch->texture, most);
    return scale;
}

/* Detail only rises or only falls along a plane's rows, so those like the first lie together. */
static int32_t end_of_detail(const lens *view, plane_detail scale, int32_t first, int32_t end)
{
    const detail own = detail_of_row(view, scale, first);
    if (same_layers(own, detail_of_row(view, scale, end - 1))) return end;
    for (end--; end - first > 1;) {
        const int32_t middle = first + (end - first) / 2;
        if (same_layers(own, detail_of_row(view, scale, middle)))
            first = middle;
        else
            end = middle;
    }
    return end;
}

void slat_compose_plane(band *target, const plane_patch *patch)
{
    const lens *view = &target->renderer->view;
    const row_range covered = rows_covered(target, &patch->rows, 0, STRIP);
    const int32_t end = min32(covered.bottom, target->end_row);
    const plane_detail scale = detail_of_plane(target->renderer, patch, covered);
    if (!scale.levels && !target->renderer->stats.lights_drawn) {
        fill_plane_patch(target, patch);
        return;
    }
    const uint32_t index = picture_index(patch->texture, target->renderer->world->tick, 0, 0);
    plane_patch level = *patch;
    composition work;
    work.target = target;
    work.plane = &level;
    work.scale = scale;
    for (int32_t y = max32(covered.top, target->first_row), stop; y < end; y = stop) {
        const detail shown = detail_of_row(view, work.scale, y);
        stop = end_of_detail(view, work.scale, y, end);
        level.art = mipmap_of(patch->texture, index, shown.level);
        work.smaller = shown.mix ? mipmap_of(patch->texture, index, shown.level + 1) : (picture){0};
        work.layered = shown.mix != 0;
        compose_rows(&work, y, stop);
    }
}
