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

/* Negative where seven steps would hardly stay within four texels, or the texture has no four. */
VECTOR words v_too_fast(words step, texture_side side)
{
    return max_window_step(side) - 1 - v_if_below(step, v_splat(0), ~step, step);
}

/* Along one axis, the first texel of the window for half a row. `misses` turns negative if there is
 * none: the texels are too many, or wrap round. */
VECTOR words v_window_start(words position, words step, texture_side side, bool by_shift,
                            words *misses)
{
    const words zero = v_splat(0), other_end = position + step * 8 - step;
    const words first = v_texel_at(v_if_below(step, zero, other_end, position), side, by_shift);
    const words last = v_texel_at(v_if_below(step, zero, position, other_end), side, by_shift);

    *misses |= (last - first) | (first + 3 - last);
    return v_min(first, v_splat(side.size - 4));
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
        words misses = USES_WINDOWS ? v_too_fast(u_step, across) | v_too_fast(v_step, down)
                                    : v_splat(SIGN_BIT);
        const int halves_to_plan = v_any_negative(~misses) ? 2 : 0;
        for (int half = 0; half < halves_to_plan; half++) {
            const words left = v_window_start(u, u_step, across, by_shift, &misses);
            const words top = v_window_start(v, v_step, down, by_shift, &misses);
            v_store(&plan->corner[half][row], left * down.size + top);
            v_store(&plan->origin[half][row],
                    left * 4 + top - (LANES == STRIP ? 16U * (uint32_t)half : 0));
            u += u_step * 8;
            v += v_step * 8;
        }
        v_store(&plan->misses[row], misses);
        v_store(&plan->pitch[row], v_if_below(misses, v_splat(0), v_splat(down.size), v_splat(4)));

        const words fog = patch->raw ? v_splat(0) : v_load(&block->fog[row]);
        const v_tint tint = v_tint_of((256 - fog) * patch->light >> 8 | fog << 16,
                                      target->renderer->view.fog.colour);
        v_store_tint(&plan->tint[row], BLOCK_ROWS, &tint);
    }
    KEEP_IN_MEMORY(plan);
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
            const v_tint tint = v_splat_tint(&plan.tint[row], BLOCK_ROWS);
            EACH_PART (p) {
                if (shaded)
                    colours[p] = lit ? v_lit(colours[p], &tint, &glow[y - where.first], p)
                                     : v_shade(colours[p], &tint);
                colours[p] |= OPAQUE_ALPHA;
            }
            v_put_row(&where, y, colours, false);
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
