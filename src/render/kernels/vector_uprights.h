/* Walls, sprites and sky. Textures are stored by columns and frames by rows, so texels are fetched
 * a square at a time: loads and a permute for each column, and then a transpose. */

/* Where v_draw_stretched has got to in a stint. */
typedef struct {
    words travel[PARTS], lead[PARTS], step[PARTS];
    uint32_t slowest, min_step;
    texture_side side;
} v_stretch;

typedef struct {
    v_stencil where;
    v_tint tint[PARTS];
    words v[PARTS];           /* Of the next row to fetch. */
    words tile[STRIP][PARTS]; /* Rows of texels, or of their addresses for a gather. */
    v_stretch at;
    struct {
        uint32_t travel, lead;
    } all; /* In place of `at`, if it is level. */
    int32_t y, stint_end;
    int32_t stint; /* 0: it is not stretched. */
    bool level;    /* Every lane has the same v and step, as a sprite's and the sky's do. */
    uint32_t max_step;
    const slat_colour *const *texels;
    texture_side side;
    bool holes;
    slat_colour alpha;    /* Set in every texel. */
    bool shaded;          /* As they are fetched. */
    const glow_row *glow; /* From the stencil's first row on, if they are lit as they are put. */
} v_wall;

VECTOR void v_put_texels(const v_wall *wall, const v_stencil *where, int32_t y,
                         const words texels[PARTS], bool holes, bool lit)
{
    words colours[PARTS];
    EACH_PART (p)
        colours[p] =
            lit ? v_lit(texels[p], &wall->tint[p], &wall->glow[y - where->first], p) : texels[p];
    v_put_row(where, y, colours, holes);
}

/* The height is a power of two, so a column divides into windows of LANES texels. The rows of a
 * square lie in 2 or 4 of those that follow one another round it, or that are the `whole` of it. */
VECTOR void v_fetch_square(const v_wall *wall, int p, int windows, bool whole, words square[LANES])
{
    const texture_side side = wall->side;
    const words v = wall->v[p];
    const words first = whole ? v_splat(0) : v_texel_at(v, side, true) & (0U - LANES);
    struct {
        uint32_t start[4][LANES], v[LANES], step[LANES];
    } each;
    UNROLLED
    for (int i = 0; i < windows; i++)
        if (!whole) v_store(each.start[i], (first + (uint32_t)i * LANES) & (side.size - 1));
    v_store(each.v, v - (first << v_splat(shift_count(side.shift))));
    v_store(each.step, wall->at.step[p]);
    KEEP_IN_MEMORY(&each);
    UNROLLED
    for (int lane = 0; lane < LANES; lane++) {
        const slat_colour *column = wall->texels[p * LANES + lane];
        const words index = v_texel_at(v_iota(0) * each.step[lane] + each.v[lane], side, true);
        words table[4];
        UNROLLED
        for (int i = 0; i < windows; i++)
            table[i] = v_load(column + (whole ? (uint32_t)i * LANES : each.start[i][lane]));
        square[lane] = windows == 2 ? v_permute2(table, index) : v_permute4(table, index);
    }
}

/* LANES texels in a row from `first` on, for a height of LANES or more. */
VECTOR void v_fetch_run(const v_wall *wall, int p, words first, words square[LANES])
{
    const words start = v_min(first, v_splat(wall->side.size - LANES));
    struct {
        uint32_t start[LANES], skipped[LANES];
    } each;
    v_store(each.start, start);
    v_store(each.skipped, first - start);
    KEEP_IN_MEMORY(&each);
    const bool wraps = v_any_negative(start - first);
    UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        square[lane] = v_load(wall->texels[p * LANES + lane] + each.start[lane]);
    if (!wraps) return;
    UNROLLED
    for (int lane = 0; lane < LANES; lane++) {
        const words table[2] = {square[lane], v_load(wall->texels[p * LANES + lane])};
        square[lane] = v_permute2(table, v_iota(0) + each.skipped[lane]);
    }
}

/* Each of these two puts shaded rows in a tile, and returns whether any texel of them shows. */
VECTOR bool v_turn_square(const v_wall *wall, int p, words square[LANES], words tile[][PARTS])
{
    const words opaque = v_splat(wall->alpha);
    words seen = v_splat(OPAQUE_ALPHA);
    if (wall->holes) {
        seen = v_splat(0);
        UNROLLED
        for (int lane = 0; lane < LANES; lane++) seen |= square[lane];
    }
    const v_tint tint = wall->tint[p];
    if (!v_any_negative(seen)) {
        UNROLLED
        for (int row = 0; row < LANES; row++) tile[row][p] = opaque;
        return false;
    }
    v_transpose(square);
    if (wall->shaded) {
        UNROLLED
        for (int row = 0; row < LANES; row++) tile[row][p] = v_shade(square[row], &tint) | opaque;
    } else {
        UNROLLED
        for (int row = 0; row < LANES; row++) tile[row][p] = square[row] | opaque;
    }
    return true;
}

VECTOR bool v_fetch_row(const v_wall *wall, int p, words index, words *row)
{
    uint32_t each[LANES];
    v_store(each, v_addresses(&wall->texels[p * LANES], 1, index));
    KEEP_IN_MEMORY(each);
    const words texels = v_gather(&wall->texels[p * LANES], 1, each);
    *row = (wall->shaded ? v_shade(texels, &wall->tint[p]) : texels) | wall->alpha;
    return !wall->holes || v_any_negative(*row);
}

/* LANES rows of the frame, from the wall's `v` on. */
static TARGETED bool v_fetch(v_wall *wall, int windows)
{
    bool seen = false;
    for (int p = 0; p < PARTS; p++) {
        words square[LANES];
        if (LANES == STRIP && wall->side.size == 4 * LANES)
            v_fetch_square(wall, p, 4, true, square);
        else if (windows == 2)
            v_fetch_square(wall, p, 2, false, square);
        else
            v_fetch_square(wall, p, 4, false, square);
        seen |= v_turn_square(wall, p, square, wall->tile);
    }
    return seen;
}

/* Up to 16 rows of the texture, from the wall's `v` on. */
static TARGETED bool v_fetch_texels(v_wall *wall, int32_t rows)
{
    const words height = v_splat(wall->side.size);
    bool seen = false;
    for (int p = 0; p < PARTS; p++) {
        words square[LANES], first = v_texel_at(wall->v[p], wall->side, false);
        for (int32_t row = 0, fetched; row < rows; row += fetched) {
            fetched = wall->side.size < LANES || rows - row <= LANES / 4 ? 1 : LANES;
            if (fetched == 1) {
                seen |= v_fetch_row(wall, p, first, &wall->tile[row][p]);
            } else {
                v_fetch_run(wall, p, first, square);
                seen |= v_turn_square(wall, p, square, &wall->tile[row]);
            }
            first += (uint32_t)fetched;
            first = v_if_below(first, height, first, first - height);
        }
    }
    return seen;
}

/* A load for each pixel, from row `y` on. Addresses are a loop of their own, as in v_index_rows. */
VECTOR void v_draw_gathered(v_wall *wall, int32_t y, bool holes, bool lit)
{
    const v_stencil where = wall->where;
    const texture_side side = wall->side;
    while (y < where.end) {
        const int32_t rows = min32(where.end - y, STRIP);
        EACH_PART (p) {
            const words step = wall->at.step[p];
            words v = wall->v[p];
            for (int32_t row = 0; row < rows; row++, v += step)
                wall->tile[row][p] =
                    v_addresses(&wall->texels[p * LANES], 1, v_texel_at(v, side, false));
            wall->v[p] = v;
        }
        KEEP_IN_MEMORY(wall);
        const slat_colour *const *texels = wall->texels;
        const words alpha = v_splat(wall->alpha);
        const bool shaded = wall->shaded;
        for (int32_t row = 0; row < rows; row++, y++) {
            const uint32_t *addresses = unshared((const uint32_t *)wall->tile[row]);
            words colours[PARTS];
            EACH_PART (p)
                colours[p] = v_gather(&texels[p * LANES], 1, addresses + p * LANES) | alpha;
            if (shaded)
                EACH_PART (p) colours[p] = v_shade(colours[p], &wall->tint[p]);
            v_put_texels(wall, &where, y, colours, holes, lit);
        }
    }
}

VECTOR void v_draw_tiles(v_wall *wall, bool holes, bool lit)
{
    const v_stencil where = wall->where;
    const int windows = USES_WINDOWS ? windows_needed(wall->side, wall->max_step, LANES) : 0;
    int32_t y = where.first;
    for (; windows && where.end - y > LANES / 4; y += LANES) {
        if (v_fetch(wall, windows))
            for (int32_t row = 0; row < min32(where.end - y, LANES); row++)
                v_put_texels(wall, &where, y + row, wall->tile[row], holes, lit);
        EACH_PART (p) wall->v[p] += wall->at.step[p] * LANES;
    }
    v_draw_gathered(wall, y, holes, lit);
}

/* For a texture that is much magnified. The next 16 texels of every lane are fetched and shaded
 * once, into `tile`, and serve `stint` rows. In texels, k rows on, a lane has come to
 *
 *     at     = lead + k * step          lead < 1 is how far into its first texel it began
 *     passed = floor(k * min_step)      the same in every lane
 *     past   = at - passed = lead + frac(k * min_step) + k * (step - min_step)
 *
 * rows_to_stretch keeps passed <= 13 and the last term under 8/9. So 0 <= past < 3, and each row is
 * a choice among tile[passed] and the two after it.
 *
 * With `by_shift` a texel is 2^shift and `travel` is `at` itself. It may wrap, but `past` is still
 * right; it is compared as signed, so 3 texels must be under 2^31, and the height 8 or more.
 * Otherwise a texel is 2^20 and the rounding must be that of texel_at, (v >> 12) * height. So
 * `travel` starts as the 12 bits that the shift drops, and `lead` is kept apart. */
VECTOR void v_next_stretched(const v_wall *wall, v_stretch *at, bool by_shift, words colours[PARTS])
{
    const uint32_t height = at->side.size, shift = by_shift ? at->side.shift : 20,
                   texel = 1U << shift;
    const uint32_t passed = (by_shift ? at->slowest : (at->slowest >> 12) * height) & (0 - texel);
    const words *three = (const words *)unshared((const uint32_t *)wall->tile[passed >> shift]);
    EACH_PART (p) {
        const words past =
            (by_shift ? at->travel[p] : (at->travel[p] >> 12) * height + at->lead[p]) - passed;
        colours[p] = v_if_below(
            past, v_splat(texel), three[p],
            v_if_below(past, v_splat(texel * 2), three[PARTS + p], three[2 * PARTS + p]));
        at->travel[p] += at->step[p];
    }
    at->slowest += at->min_step;
}

VECTOR void v_stretch_rows(const v_wall *wall, v_stretch *at, slat_colour *out, ptrdiff_t stride,
                           int32_t rows, bool by_shift, uintptr_t ahead)
{
    for (ptrdiff_t offset = 0; rows > 0; rows--, offset += stride) {
        words colours[PARTS];
        v_next_stretched(wall, at, by_shift, colours);
        v_put_solid_row(out + offset, colours, ahead);
    }
}

/* Every lane covers these. */
VECTOR void v_put_stretched_rows(const v_wall *wall, const v_stencil *where, v_stretch *at,
                                 int32_t y, int32_t rows, bool by_shift)
{
    if (where->ahead)
        v_stretch_rows(wall, at, v_row_start(where, y), where->stride, rows, by_shift,
                       where->ahead);
    else
        v_stretch_rows(wall, at, v_row_start(where, y), where->stride, rows, by_shift, 0);
}

VECTOR void v_keep_place(v_wall *wall, const v_stretch *at, int32_t y)
{
    EACH_PART (p) wall->at.travel[p] = at->travel[p];
    wall->at.slowest = at->slowest;
    wall->y = y;
}

/* On to the row `until`. */
VECTOR void v_draw_stretched(v_wall *wall, int32_t until, bool by_shift, bool holes, bool lit)
{
    const v_stencil where = wall->where;
    const uint32_t height = wall->side.size, texel = 1U << (by_shift ? wall->side.shift : 20);
    while (wall->y < until) {
        if (wall->y == wall->stint_end) {
            wall->stint_end = min32(wall->y + wall->stint, where.end);
            const uint32_t last_row =
                texel_at(wall->at.min_step * (uint32_t)(wall->stint_end - wall->y - 1), height);
            const bool seen = v_fetch_texels(wall, (int32_t)last_row + 3);
            EACH_PART (p) {
                wall->at.travel[p] = wall->v[p] & (by_shift ? texel - 1 : 0xFFF);
                wall->at.lead[p] = (wall->v[p] >> 12) * height & (texel - 1);
                wall->v[p] += wall->at.step[p] * (uint32_t)(wall->stint_end - wall->y);
            }
            wall->at.slowest = 0;
            if (!seen) wall->y = wall->stint_end;
        }
        v_stretch at = wall->at;
        int32_t y = wall->y;
        for (const int32_t end = min32(until, wall->stint_end); y < end;) {
            words colours[PARTS];
            const int32_t rows = holes || lit ? 0 : v_solid_from(&where, y, end);
            if (!rows) {
                v_next_stretched(wall, &at, by_shift, colours);
                v_put_texels(wall, &where, y++, colours, holes, lit);
                continue;
            }
            v_put_stretched_rows(wall, &where, &at, y, rows, by_shift);
            y += rows;
        }
        v_keep_place(wall, &at, y);
    }
}

/* The same for a level patch, in which each row of the frame is one of the texture's. Positions are
 * as without `by_shift`, from the start of the first texel that was fetched. */
VECTOR void v_draw_level(v_wall *wall, int32_t until, bool holes, bool lit)
{
    const v_stencil where = wall->where;
    const uint32_t height = wall->side.size, step = wall->at.step[0][0];
    while (wall->y < until) {
        if (wall->y == wall->stint_end) {
            const int32_t rows = min32(wall->stint, where.end - wall->y);
            const uint32_t v = wall->v[0][0];
            wall->stint_end += rows;
            wall->all.travel = v & 0xFFF;
            wall->all.lead = (v >> 12) * height & 0xFFFFF;
            const uint32_t last = (wall->all.travel + step * (uint32_t)(rows - 1)) >> 12;
            if (!v_fetch_texels(wall, (int32_t)((last * height + wall->all.lead) >> 20) + 1))
                wall->y = wall->stint_end;
            EACH_PART (p) wall->v[p] += step * (uint32_t)rows;
        }
        const uint32_t lead = wall->all.lead;
        uint32_t travel = wall->all.travel;
        int32_t y = wall->y;
        for (const int32_t end = min32(until, wall->stint_end); y < end; y++, travel += step)
            v_put_texels(wall, &where, y, wall->tile[((travel >> 12) * height + lead) >> 20], holes,
                         lit);
        wall->all.travel = travel;
        wall->y = y;
    }
}

VECTOR void v_stretch_to(v_wall *wall, int32_t until, bool holes, bool lit)
{
    if (wall->level)
        v_draw_level(wall, until, holes, lit);
    else if (is_stretched_by_shift(wall->side))
        v_draw_stretched(wall, until, true, holes, lit);
    else
        v_draw_stretched(wall, until, false, holes, lit);
}

VECTOR void v_draw_wall(v_wall *wall, bool holes, bool lit)
{
    if (wall->stint)
        v_stretch_to(wall, wall->where.end, holes, lit);
    else
        v_draw_tiles(wall, holes, lit);
}

/* False if the band has none of it. */
VECTOR bool v_open_wall(v_wall *wall, const band *target, upright_patch *patch, bool lit)
{
    if (!v_stencil_of(&wall->where, target, &patch->rows)) return false;
    fill_unused_lanes(patch);
    wall->texels = patch->texels;
    wall->holes = has_holes(patch);
    wall->side = wall->at.side = side_of(patch->style.height);
    wall->alpha = patch->raw || wall->holes ? 0 : OPAQUE_ALPHA;
    wall->y = wall->stint_end = wall->where.first;
    words minima = v_splat(INT32_MAX), maxima = minima, uneven = v_splat(0), dimmed = uneven;
    EACH_PART (p) {
        const words step = wall->at.step[p] = v_load(&patch->step[p * LANES]);
        wall->v[p] = v_load(&patch->v[p * LANES]) + step * (uint32_t)wall->y;
        const words shade = v_load(&patch->shade[p * LANES]);
        wall->tint[p] = v_tint_of(shade, target->renderer->view.fog.colour);
        dimmed |= shade ^ FULL_LIGHT;
        uneven |= (v_load(&patch->v[p * LANES]) ^ patch->v[0]) | (step ^ patch->step[0]);
        minima = v_min(minima, step ^ SIGN_BIT);
        maxima = v_min(maxima, ~step ^ SIGN_BIT);
    }
    wall->shaded = !lit && v_any_negative(-dimmed);
    wall->level = !v_any_negative(uneven | -uneven);
    if (wall->level) {
        wall->max_step = patch->step[0];
        wall->stint = level_rows_to_stretch(wall->side, wall->max_step, LANES);
    } else {
        wall->at.min_step = (uint32_t)v_reduce_min(minima) ^ SIGN_BIT;
        wall->max_step = ~((uint32_t)v_reduce_min(maxima) ^ SIGN_BIT);
        wall->stint = rows_to_stretch(wall->side, wall->at.min_step, wall->max_step);
    }
    if (wall->stint) prefetch_columns(patch, wall->where.first, wall->where.end);
    return true;
}

static TARGETED void v_draw_solid_wall(v_wall *wall)
{
    v_draw_wall(wall, false, false);
}

static TARGETED void v_fill_upright(const band *target, upright_patch *patch)
{
    v_wall wall;
    if (is_sparse(patch))
        fill_lane_by_lane(target, patch);
    else if (!v_open_wall(&wall, target, patch, false))
        return;
    else if (wall.holes)
        v_draw_wall(&wall, true, false);
    else
        v_draw_solid_wall(&wall);
}

static TARGETED void v_fill_lit_upright(const band *target, upright_patch *patch,
                                        const glow_row *glow)
{
    v_wall wall;
    if (!v_open_wall(&wall, target, patch, true)) return;
    wall.glow = glow + (wall.where.first - target->first_row);
    v_draw_wall(&wall, wall.holes, true);
}
