/* Floors and ceilings. Near the camera, half a row of a strip lies within a window of four texels
 * each way, and a few small loads and a permute do the work of a gather. What each row needs is
 * decided for a block of rows at once, with a row in each lane. */

VECTOR void v_draw_flat(const v_stencil *stencil, slat_colour colour, int32_t y, int32_t end)
{
    const v_stencil where = *stencil;
    words colours[PARTS];
    EACH_PART (p) colours[p] = v_splat(colour);
    while (y < end) {
        if (!v_solid_from(&where, y, end)) {
            v_put_row(&where, y++, colours, false);
            continue;
        }
        slat_colour *out = v_row_start(&where, y);
        UNROLLED
        for (int row = 0; row < ROWS_AT_ONCE; row++)
            v_put_solid_row(&where, out + row * where.stride, colours);
        y += ROWS_AT_ONCE;
    }
}

static TARGETED void v_fill_flat(const band *target, const cover *rows, slat_colour colour)
{
    v_stencil where;
    if (v_stencil_of(&where, target, rows)) v_draw_flat(&where, colour, where.first, where.end);
}

/* Negative where a step, either way, is not under the limit. */
VECTOR words v_beyond(words step, uint32_t limit)
{
    return limit - 1 - v_if_below(step, v_splat(0), ~step, step);
}

/* Along one axis, the first texel of the window for so many pixels. `misses` turns negative if
 * there is none: the texels are too many, or wrap round. */
VECTOR words v_window_start(words position, words step, uint32_t pixels, texture_side side,
                            bool by_shift, words *misses)
{
    const words zero = v_splat(0), other_end = position + step * pixels - step;
    const words first = v_texel_at(v_if_below(step, zero, other_end, position), side, by_shift);
    const words last = v_texel_at(v_if_below(step, zero, position, other_end), side, by_shift);

    *misses |= (last - first) | (first + 3 - last);
    return v_min(first, v_splat(side.size - 4));
}

VECTOR void v_plan_tints(plane_plan *plan, const plane_block *block, const band *target,
                         const plane_patch *patch, int row)
{
    const words fog = patch->raw ? v_splat(0) : v_load(&block->fog[row]);
    const v_tint tint =
        v_tint_of((256 - fog) * patch->light >> 8 | fog << 16, target->renderer->view.fog.colour);
    v_store_tint(&plan->tint[row], BLOCK_ROWS, &tint);
}

VECTOR void v_plan_rows(plane_plan *plan, const plane_block *block, const band *target,
                        const plane_patch *patch, texture_side across, texture_side down,
                        bool by_shift)
{
    const uint32_t x = (uint32_t)target->x;
    EACH_PART (p) {
        const int row = p * LANES;
        const words u_step = v_load(&block->u_step[row]), v_step = v_load(&block->v_step[row]);
        words u = v_load(&block->u[row]) + u_step * x, v = v_load(&block->v[row]) + v_step * x;
        v_store(&plan->u[row], u);
        v_store(&plan->v[row], v);
        words misses = USES_WINDOWS ? v_beyond(u_step, max_window_step(across)) |
                                          v_beyond(v_step, max_window_step(down))
                                    : v_splat(SIGN_BIT);
        const int halves_to_plan = v_any_negative(~misses) ? 2 : 0;
        for (int half = 0; half < halves_to_plan; half++) {
            const words left = v_window_start(u, u_step, 8, across, by_shift, &misses);
            const words top = v_window_start(v, v_step, 8, down, by_shift, &misses);
            v_store(&plan->corner[half][row], left * down.size + top);
            v_store(&plan->origin[half][row],
                    left * 4 + top - (LANES == STRIP ? 16U * (uint32_t)half : 0));
            u += u_step * 8;
            v += v_step * 8;
        }
        v_store(&plan->misses[row], misses);
        v_store(&plan->pitch[row], v_if_below(misses, v_splat(0), v_splat(down.size), v_splat(4)));
        v_plan_tints(plan, block, target, patch, row);
    }
    KEEP_IN_MEMORY(plan);
}

/* Nearer still, a whole row lies within one window: its fifteen steps go under three texels. Then
 * `u` and `v` are measured from the window's corner, but in a row that misses. */
VECTOR bool v_plan_near_rows(plane_plan *plan, const plane_block *block, lane_range rows,
                             const band *target, const plane_patch *patch, texture_side across,
                             texture_side down)
{
    const words zero = v_splat(0);
    words too_fast = zero;
    EACH_PART (p) {
        const words u_step = v_load(&block->u_step[p * LANES]),
                    v_step = v_load(&block->v_step[p * LANES]);
        too_fast |= v_in_lanes(
            p, rows,
            v_beyond(u_step, max_near_step(across)) | v_beyond(v_step, max_near_step(down)), zero);
    }
    if (v_any_negative(too_fast)) return false;
    EACH_PART (p) {
        const int row = p * LANES;
        const words u_step = v_load(&block->u_step[row]), v_step = v_load(&block->v_step[row]);
        const words u = v_load(&block->u[row]) + u_step * (uint32_t)target->x;
        const words v = v_load(&block->v[row]) + v_step * (uint32_t)target->x;
        words misses = zero;
        const words left = v_window_start(u, u_step, STRIP, across, true, &misses);
        const words top = v_window_start(v, v_step, STRIP, down, true, &misses);
        v_store(&plan->u[row], v_if_below(misses, zero, u, u - (left << v_splat(across.shift))));
        v_store(&plan->v[row], v_if_below(misses, zero, v, v - (top << v_splat(down.shift))));
        v_store(&plan->corner[0][row], left * down.size + top);
        v_store(&plan->misses[row], misses);
        v_plan_tints(plan, block, target, patch, row);
    }
    KEEP_IN_MEMORY(plan);
    return true;
}

VECTOR void v_fetch_near(const plane_plan *plan, const plane_block *block, int row, picture art,
                         texture_side across, texture_side down, words texels[PARTS])
{
    words u[PARTS], v[PARTS];
    EACH_PART (p) {
        u[p] = v_texel_at(v_iota(p) * block->u_step[row] + plan->u[row], across, true);
        v[p] = v_texel_at(v_iota(p) * block->v_step[row] + plan->v[row], down, true);
    }
    if (__builtin_expect(plan->misses[row] >> 31, 0)) {
        uint32_t index[STRIP];
        EACH_PART (p) v_store(&index[p * LANES], u[p] * art.height + v[p]);
        KEEP_IN_MEMORY(index);
        EACH_PART (p) texels[p] = v_gather(&art.texels, 0, &index[p * LANES]);
        return;
    }
    words table[4];
    UNROLLED
    for (int i = 0; i < 4; i++)
        table[i] = v_load_fours(art.texels + plan->corner[0][row] +
                                    (size_t)(i % PARTS * LANES / 4) * art.height,
                                art.height);
    EACH_PART (p)
        texels[p] =
            LANES == 4 ? v_permute4(table, u[p] * 4 + v[p]) : v_permute2(table, u[p] * 4 + v[p]);
}

/* Each pixel's index among the texels, or in its row's windows. This is a loop of its own, as the
 * processor overlaps short chains of work better than long ones. */
VECTOR void v_index_rows(plane_plan *plan, const plane_block *block, int first, int end,
                         texture_side across, texture_side down, bool by_shift)
{
    for (int row = first; row < end; row++) {
        EACH_PART (p) {
            const words u =
                v_texel_at(v_iota(p) * block->u_step[row] + plan->u[row], across, by_shift);
            const words v =
                v_texel_at(v_iota(p) * block->v_step[row] + plan->v[row], down, by_shift);
            v_store(&plan->index[row][p * LANES], u * plan->pitch[row] + v);
        }
    }
    KEEP_IN_MEMORY(plan);
}

VECTOR void v_fetch_windows(const plane_plan *plan, int row, picture art, words texels[PARTS])
{
    words table[32 / LANES]; /* Both windows, by columns. */
    UNROLLED
    for (int i = 0; i < 32 / LANES; i++) {
        const size_t column = (size_t)(i * LANES / 4 % 4);
        table[i] = v_load_fours(
            art.texels + plan->corner[i * LANES / 16][row] + column * art.height, art.height);
    }
    const uint32_t left = plan->origin[0][row], right = plan->origin[1][row];
    EACH_PART (p) {
        const words origin = v_if_below(v_iota(p), v_splat(8), v_splat(left), v_splat(right));
        const words index = v_load(&plan->index[row][p * LANES]) - origin;
        texels[p] =
            LANES == 4 ? v_permute4(&table[p / 2 * 4], index) : v_permute2(&table[2 * p], index);
    }
}

VECTOR void v_put_plane_row(const v_stencil *where, const plane_plan *plan, int32_t y,
                            words colours[PARTS], bool shaded, const glow_row *glow, bool lit)
{
    const v_tint tint = v_splat_tint(&plan->tint[(uint32_t)y % BLOCK_ROWS], BLOCK_ROWS);
    EACH_PART (p) {
        if (shaded)
            colours[p] = lit ? v_lit(colours[p], &tint, &glow[y - where->first], p)
                             : v_shade(colours[p], &tint);
        colours[p] |= OPAQUE_ALPHA;
    }
    v_put_row(where, y, colours, false);
}

VECTOR void v_plane_rows(band *target, const plane_patch *patch, const v_stencil *stencil,
                         bool by_shift, bool shaded, const glow_row *glow, bool lit)
{
    const v_stencil where = *stencil;
    const picture art = patch->art;
    const texture_side across = side_of(art.width), down = side_of(art.height);
    for (int32_t y = where.first; y < where.end;) {
        const int32_t top = y & -BLOCK_ROWS, end = min32(top + BLOCK_ROWS, where.end);
        const plane_block *block =
            slat_plane_rows(&target->plane_rows, &target->renderer->view, patch->z, y, end);
        _Alignas(SLAT_ALIGN) plane_plan plan;
        if (USES_WINDOWS && by_shift &&
            v_plan_near_rows(&plan, block, (lane_range){y - top, end - top}, target, patch, across,
                             down)) {
            for (; y < end; y++) {
                words colours[PARTS];
                v_fetch_near(&plan, block, y - top, art, across, down, colours);
                v_put_plane_row(&where, &plan, y, colours, shaded, glow, lit);
            }
            continue;
        }
        v_plan_rows(&plan, block, target, patch, across, down, by_shift);
        v_index_rows(&plan, block, y - top, end - top, across, down, by_shift);
        for (; y < end; y++) {
            const int row = y - top;
            words colours[PARTS];
            if (!USES_WINDOWS || plan.misses[row] & SIGN_BIT) {
                EACH_PART (p) colours[p] = v_gather(&art.texels, 0, &plan.index[row][p * LANES]);
            } else {
                v_fetch_windows(&plan, row, art, colours);
            }
            v_put_plane_row(&where, &plan, y, colours, shaded, glow, lit);
        }
    }
}

static TARGETED void v_draw_plane(band *target, const plane_patch *patch, const v_stencil *where)
{
    if (!side_of(patch->art.width).shift || !side_of(patch->art.height).shift)
        v_plane_rows(target, patch, where, false, true, NULL, false);
    else if (patch->light != FULL_LIGHT || (target->renderer->view.fog_rate && !patch->raw))
        v_plane_rows(target, patch, where, true, true, NULL, false);
    else
        v_plane_rows(target, patch, where, true, false, NULL, false);
}

static TARGETED void v_fill_plane(band *target, const plane_patch *patch)
{
    v_stencil where;
    if (v_stencil_of(&where, target, &patch->rows)) v_draw_plane(target, patch, &where);
}

static TARGETED void v_fill_lit_plane(band *target, const plane_patch *patch, const glow_row *glow)
{
    v_stencil where;
    if (!v_stencil_of(&where, target, &patch->rows)) return;
    const glow_row *first = glow + (where.first - target->first_row);
    if (side_of(patch->art.width).shift && side_of(patch->art.height).shift)
        v_plane_rows(target, patch, &where, true, true, first, true);
    else
        v_plane_rows(target, patch, &where, false, true, first, true);
}
