/* Walls, sprites and sky. Textures are stored by columns and frames by rows, so texels are fetched
 * a square at a time: loads and a permute for each column, and then a transpose. */

typedef struct {
    const upright_patch *patch;
    texture_side side;
    v_stencil where;
    v_tint tint[PARTS];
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
 * square lie in 2 or 4 of those that follow one another round it. */
VECTOR void v_fetch_square(const v_wall *wall, int p, words v, words step, int windows,
                           words square[LANES])
{
    const texture_side side = wall->side;
    const words first = v_texel_at(v, side, true) & (0U - LANES);
    struct {
        uint32_t start[4][LANES], v[LANES], step[LANES];
    } each;
    UNROLLED
    for (int i = 0; i < windows; i++)
        v_store(each.start[i], (first + (uint32_t)i * LANES) & (side.size - 1));
    v_store(each.v, v - (first << v_splat(shift_count(side.shift))));
    v_store(each.step, step);
    KEEP_IN_MEMORY(&each);
    UNROLLED
    for (int lane = 0; lane < LANES; lane++) {
        const slat_colour *column = wall->patch->texels[p * LANES + lane];
        const words index = v_texel_at(v_iota(0) * each.step[lane] + each.v[lane], side, true);
        words table[4];
        UNROLLED
        for (int i = 0; i < windows; i++) table[i] = v_load(column + each.start[i][lane]);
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
        square[lane] = v_load(wall->patch->texels[p * LANES + lane] + each.start[lane]);
    if (!wraps) return;
    UNROLLED
    for (int lane = 0; lane < LANES; lane++) {
        const words table[2] = {square[lane], v_load(wall->patch->texels[p * LANES + lane])};
        square[lane] = v_permute2(table, v_iota(0) + each.skipped[lane]);
    }
}

/* Each of these two puts shaded rows in a tile, and returns whether any texel of them shows. */
VECTOR bool v_turn_square(const v_wall *wall, int p, words square[LANES], words tile[][PARTS])
{
    const words opaque = v_splat(wall->alpha);
    words seen = v_splat(OPAQUE_ALPHA);
    if (has_holes(wall->patch)) {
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
    v_store(each, index);
    KEEP_IN_MEMORY(each);
    const words texels = v_gather(&wall->patch->texels[p * LANES], 1, each);
    *row = (wall->shaded ? v_shade(texels, &wall->tint[p]) : texels) | wall->alpha;
    return !has_holes(wall->patch) || v_any_negative(*row);
}

/* Up to LANES rows of the frame, from `v` on. */
static TARGETED bool v_fetch(const v_wall *wall, const words v[PARTS], const words step[PARTS],
                             int windows, int32_t rows, words tile[][PARTS])
{
    bool seen = false;
    for (int p = 0; p < PARTS; p++) {
        words square[LANES], position = v[p];
        if (windows == 0 || rows <= LANES / 4) {
            for (int32_t row = 0; row < rows; row++, position += step[p])
                seen |=
                    v_fetch_row(wall, p, v_texel_at(position, wall->side, false), &tile[row][p]);
            continue;
        }
        if (windows == 2)
            v_fetch_square(wall, p, position, step[p], 2, square);
        else
            v_fetch_square(wall, p, position, step[p], 4, square);
        seen |= v_turn_square(wall, p, square, tile);
    }
    return seen;
}

/* Up to 16 rows of the texture, from `v` on. */
static TARGETED bool v_fetch_texels(const v_wall *wall, const words v[PARTS], int32_t rows,
                                    words tile[][PARTS])
{
    const words height = v_splat(wall->side.size);
    bool seen = false;
    for (int p = 0; p < PARTS; p++) {
        words square[LANES], first = v_texel_at(v[p], wall->side, false);
        for (int32_t row = 0, fetched; row < rows; row += fetched) {
            fetched = wall->side.size < LANES || rows - row <= LANES / 4 ? 1 : LANES;
            if (fetched == 1) {
                seen |= v_fetch_row(wall, p, first, &tile[row][p]);
            } else {
                v_fetch_run(wall, p, first, square);
                seen |= v_turn_square(wall, p, square, &tile[row]);
            }
            first += (uint32_t)fetched;
            first = v_if_below(first, height, first, first - height);
        }
    }
    return seen;
}

VECTOR void v_draw_tiles(const v_wall *wall, words v[PARTS], const words step[PARTS],
                         uint32_t max_step, bool holes, bool lit)
{
    const v_stencil where = wall->where;
    const int windows = USES_WINDOWS ? windows_needed(wall->side, max_step, LANES) : 0;
    for (int32_t y = where.first; y < where.end; y += LANES) {
        const int32_t rows = min32(where.end - y, LANES);
        words tile[LANES][PARTS];
        if (v_fetch(wall, v, step, windows, rows, tile))
            for (int32_t row = 0; row < rows; row++)
                v_put_texels(wall, &where, y + row, tile[row], holes, lit);
        EACH_PART (p) v[p] += step[p] * LANES;
    }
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
VECTOR void v_draw_stretched(const v_wall *wall, words v[PARTS], const words steps[PARTS],
                             uint32_t min_step, int32_t stint, bool by_shift, bool holes, bool lit)
{
    const v_stencil where = wall->where;
    const uint32_t height = wall->side.size, shift = by_shift ? wall->side.shift : 20,
                   texel = 1U << shift;
    words step[PARTS];
    EACH_PART (p) step[p] = steps[p];
    for (int32_t first = where.first; first < where.end; first += stint) {
        const int32_t end = min32(first + stint, where.end);
        words tile[STRIP][PARTS], travel[PARTS], lead[PARTS];
        const uint32_t last_row = texel_at(min_step * (uint32_t)(end - first - 1), height);
        const bool seen = v_fetch_texels(wall, v, (int32_t)last_row + 3, tile);
        EACH_PART (p) {
            travel[p] = v[p] & (by_shift ? texel - 1 : 0xFFF);
            lead[p] = (v[p] >> 12) * height & (texel - 1);
            v[p] += step[p] * (uint32_t)stint;
        }
        uint32_t slowest = 0;
        for (int32_t y = seen ? first : end; y < end; y++, slowest += min_step) {
            const uint32_t passed = (by_shift ? slowest : (slowest >> 12) * height) & (0 - texel);
            words(*three)[PARTS] = &tile[passed >> shift];
            words colours[PARTS];
            EACH_PART (p) {
                const words past =
                    (by_shift ? travel[p] : (travel[p] >> 12) * height + lead[p]) - passed;
                colours[p] =
                    v_if_below(past, v_splat(texel), three[0][p],
                               v_if_below(past, v_splat(texel * 2), three[1][p], three[2][p]));
                travel[p] += step[p];
            }
            v_put_texels(wall, &where, y, colours, holes, lit);
        }
    }
}

VECTOR void v_draw_wall(const v_wall *wall, words v[PARTS], const words step[PARTS], bool holes,
                        bool lit)
{
    words minima = v_splat(INT32_MAX), maxima = minima;
    EACH_PART (p) {
        minima = v_min(minima, step[p] ^ SIGN_BIT);
        maxima = v_min(maxima, ~step[p] ^ SIGN_BIT);
    }
    const uint32_t min_step = (uint32_t)v_reduce_min(minima) ^ SIGN_BIT;
    const uint32_t max_step = ~((uint32_t)v_reduce_min(maxima) ^ SIGN_BIT);
    const int32_t stint = rows_to_stretch(wall->side, min_step, max_step);
    if (!stint)
        v_draw_tiles(wall, v, step, max_step, holes, lit);
    else if (wall->side.shift && wall->side.size >= 8)
        v_draw_stretched(wall, v, step, min_step, stint, true, holes, lit);
    else
        v_draw_stretched(wall, v, step, min_step, stint, false, holes, lit);
}

VECTOR void v_fill_wall(const band *target, upright_patch *patch, const glow_row *glow, bool lit)
{
    v_wall wall;
    if (!v_stencil_of(&wall.where, target, &patch->rows)) return;
    fill_unused_lanes(patch);
    wall.patch = patch;
    wall.shaded = patch->shaded && !lit;
    wall.glow = lit ? glow + (wall.where.first - target->first_row) : NULL;
    wall.side = side_of(patch->style.height);
    wall.alpha = patch->raw || has_holes(patch) ? 0 : OPAQUE_ALPHA;
    words v[PARTS], step[PARTS];
    EACH_PART (p) {
        step[p] = v_load(&patch->step[p * LANES]);
        v[p] = v_load(&patch->v[p * LANES]) + step[p] * (uint32_t)wall.where.first;
        wall.tint[p] =
            v_tint_of(v_load(&patch->shade[p * LANES]), target->renderer->view.fog.colour);
    }
    if (lit)
        v_draw_wall(&wall, v, step, has_holes(patch), true);
    else if (has_holes(patch))
        v_draw_wall(&wall, v, step, true, false);
    else
        v_draw_wall(&wall, v, step, false, false);
}

static TARGETED void v_fill_upright(const band *target, upright_patch *patch)
{
    v_fill_wall(target, patch, NULL, false);
}

static TARGETED void v_fill_lit_upright(const band *target, upright_patch *patch,
                                        const glow_row *glow)
{
    v_fill_wall(target, patch, glow, true);
}
