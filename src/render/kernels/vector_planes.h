/* Floors and ceilings. Near the camera, a row of a strip lies within a window of four texels each
 * way, and a few small loads and a permute do the work of a gather. What each row needs is decided
 * for a block of rows at once, with a row in each lane. */

/* Every lane covers these. */
VECTOR void v_put_flat_rows(const v_stencil *where, int32_t y, int32_t rows, slat_colour colour)
{
    words colours[PARTS];
    EACH_PART (p) colours[p] = v_splat(colour);
    slat_colour *out = v_row_start(where, y);
    const ptrdiff_t stride = where->stride;
    const uintptr_t ahead = where->ahead;
    if (ahead)
        for (ptrdiff_t at = 0; rows > 0; rows--, at += stride)
            v_put_solid_row(out + at, colours, ahead);
    else
        for (ptrdiff_t at = 0; rows > 0; rows--, at += stride)
            v_put_solid_row(out + at, colours, 0);
}

VECTOR void v_draw_flat(const v_stencil *stencil, slat_colour colour, int32_t y, int32_t end)
{
    const v_stencil where = *stencil;
    words colours[PARTS];
    EACH_PART (p) colours[p] = v_splat(colour);
    while (y < end) {
        const int32_t rows = v_solid_from(&where, y, end);
        if (rows)
            v_put_flat_rows(&where, y, rows, colour);
        else
            v_put_row(&where, y, colours, false);
        y += rows ? rows : 1;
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

/* Along one axis, the first texel of a row's window. `misses` turns negative if it wraps round. */
VECTOR words v_window_start(words position, words step, texture_side side, words *misses)
{
    const words zero = v_splat(0), other_end = position + step * STRIP - step;
    const words first = v_texel_at(v_if_below(step, zero, other_end, position), side, true);
    *misses |= v_texel_at(v_if_below(step, zero, position, other_end), side, true) - first;
    return v_min(first, v_splat(side.size - 4));
}

/* Returns the least shading that the rows need, and fills in their tints for that. */
VECTOR plane_shading v_plan_tints(plane_plan *plan, const band *target, const plane_patch *patch,
                                  bool lit)
{
    const slat_colour fog_colour = target->renderer->view.fog.colour;
    const words zero = v_splat(0);
    words fog[PARTS], foggy = zero;
    EACH_PART (p) {
        fog[p] = patch->raw ? zero
                            : v_in_lanes(p, plan->rows, v_load(&plan->block->fog[p * LANES]), zero);
        foggy |= -fog[p];
    }
    const bool clear = !v_any_negative(foggy);
    if (!lit && clear && patch->light == FULL_LIGHT) return AS_THEY_ARE;
    const plane_shading shading = lit ? LIT : clear || !(fog_colour << 8) ? DIMMED : TINTED;
    EACH_PART (p) {
        v_tint tint = v_tint_of((256 - fog[p]) * patch->light >> 8 | fog[p] << 16, fog_colour);
        v_make_opaque(&tint);
        if (shading == DIMMED)
            v_store(&plan->tint[p * LANES], (words)tint.outer_light);
        else
            v_store_tint(&plan->tint[p * LANES], BLOCK_ROWS, &tint);
    }
    return shading;
}

/* Whether each row's fifteen steps go under three texels. */
VECTOR bool v_all_near(const plane_plan *plan)
{
    words too_fast = v_splat(0);
    EACH_PART (p) {
        const words u_step = v_load(&plan->block->u_step[p * LANES]),
                    v_step = v_load(&plan->block->v_step[p * LANES]);
        too_fast |= v_in_lanes(p, plan->rows,
                               v_beyond(u_step, plan->near_steps[0]) |
                                   v_beyond(v_step, plan->near_steps[1]),
                               v_splat(0));
    }
    return !v_any_negative(too_fast);
}

/* Where each row starts. In a `near` one that is measured from its window's corner, unless it
 * misses. */
VECTOR void v_plan_rows(plane_plan *plan, uint32_t x, bool near)
{
    const plane_block *block = plan->block;
    const words zero = v_splat(0);
    EACH_PART (p) {
        const int row = p * LANES;
        const words u_step = v_load(&block->u_step[row]), v_step = v_load(&block->v_step[row]);
        words u = v_load(&block->u[row]) + u_step * x, v = v_load(&block->v[row]) + v_step * x;
        if (near) {
            words misses = zero;
            const words left = v_window_start(u, u_step, plan->across, &misses);
            const words top = v_window_start(v, v_step, plan->down, &misses);
            u = v_if_below(misses, zero, u, u - (left << v_splat(plan->across.shift)));
            v = v_if_below(misses, zero, v, v - (top << v_splat(plan->down.shift)));
            v_store(&plan->corner[row], (left * plan->down.size + top) | (misses & SIGN_BIT));
        }
        v_store(&plan->u[row], u);
        v_store(&plan->v[row], v);
    }
    KEEP_IN_MEMORY(plan);
}

/* Each pixel's index among the texels. With `by_shift`, a column of those has 2^bits. */
VECTOR void v_index_row(const plane_plan *plan, size_t row, texture_side across, texture_side down,
                        bool by_shift, uint32_t bits, words index[PARTS])
{
    const uint32_t u_step = plan->block->u_step[row], v_step = plan->block->v_step[row];
    words u = v_iota(0) * u_step + plan->u[row], v = v_iota(0) * v_step + plan->v[row];
    EACH_PART (p) {
        const words column = v_texel_at(u, across, by_shift);
        index[p] = (by_shift ? column << v_splat(shift_count(bits)) : column * down.size) +
                   v_texel_at(v, down, by_shift);
        u += v_splat(u_step) * LANES;
        v += v_splat(v_step) * LANES;
    }
}

/* A loop of its own, as the processor overlaps short chains of work better than long ones. */
VECTOR void v_index_rows(plane_plan *plan, bool by_shift)
{
    const slat_colour *texels = plan->texels;
    const texture_side across = plan->across, down = plan->down;
    for (size_t row = (size_t)plan->rows.first, end = (size_t)plan->rows.end; row < end; row++) {
        words index[PARTS];
        v_index_row(plan, row, across, down, by_shift, 32 - down.shift, index);
        EACH_PART (p) v_store(&plan->index[row][p * LANES], v_addresses(&texels, 0, index[p]));
    }
    KEEP_IN_MEMORY(plan);
}

VECTOR void v_fetch_near(const plane_plan *plan, size_t row, const slat_colour *texels,
                         texture_side across, texture_side down, words colours[PARTS])
{
    words index[PARTS];
    if (__builtin_expect(plan->corner[row] >> 31, 0)) {
        uint32_t each[STRIP];
        v_index_row(plan, row, across, down, true, 32 - down.shift, index);
        EACH_PART (p) v_store(&each[p * LANES], v_addresses(&texels, 0, index[p]));
        KEEP_IN_MEMORY(each);
        EACH_PART (p) colours[p] = v_gather(&texels, 0, &each[p * LANES]);
        return;
    }
    words table[4];
    UNROLLED
    for (int i = 0; i < 4; i++)
        table[i] = v_load_fours(
            texels + plan->corner[row] + (size_t)(i % PARTS * LANES / 4) * down.size, down.size);
    v_index_row(plan, row, across, down, true, 2, index);
    EACH_PART (p)
        colours[p] = LANES == 4 ? v_permute4(table, index[p]) : v_permute2(table, index[p]);
}

VECTOR void v_shade_row(const uint32_t *tints, plane_shading shading, const glow_row *glow,
                        words colours[PARTS])
{
    v_tint tint = {0};
    if (shading == DIMMED) tint.outer_light = tint.inner_light = (halves)v_splat(*tints);
    if (shading > DIMMED) tint = v_splat_tint(tints, BLOCK_ROWS);
    EACH_PART (p) {
        if (shading != AS_THEY_ARE)
            colours[p] =
                shading == LIT ? v_lit(colours[p], &tint, glow, p) : v_shade(colours[p], &tint);
        if (shading <= DIMMED) colours[p] |= OPAQUE_ALPHA;
    }
}

/* `glow` starts at the first of the plan's rows, which is `y`. */
VECTOR void v_plane_rows(const v_stencil *stencil, const plane_plan *plan, int32_t y, bool near,
                         plane_shading shading, const glow_row *glow)
{
    const v_stencil where = *stencil;
    const slat_colour *texels = plan->texels;
    const texture_side across = plan->across, down = plan->down;
    slat_colour *out = v_row_start(&where, y);
    for (size_t row = (size_t)plan->rows.first, end = (size_t)plan->rows.end;;) {
        words colours[PARTS];
        if (near) {
            v_fetch_near(plan, row, texels, across, down, colours);
        } else {
            const uint32_t *addresses = unshared(plan->index[row]);
            EACH_PART (p) colours[p] = v_gather(&texels, 0, addresses + p * LANES);
        }
        v_shade_row(unshared(&plan->tint[row]), shading, glow, colours);
        v_put_row_at(&where, out, y++, colours, false);
        if (++row == end) return;
        out += where.stride;
        if (shading == LIT) glow++;
    }
}

/* Each shading gets a loop of its own. */
VECTOR void v_plane_block(const v_stencil *where, const plane_plan *plan, int32_t y, bool near,
                          plane_shading shading, const glow_row *glow)
{
    switch (shading) {
    case AS_THEY_ARE: v_plane_rows(where, plan, y, near, AS_THEY_ARE, NULL); break;
    case DIMMED: v_plane_rows(where, plan, y, near, DIMMED, NULL); break;
    case TINTED: v_plane_rows(where, plan, y, near, TINTED, NULL); break;
    case LIT: v_plane_rows(where, plan, y, near, LIT, glow); break;
    }
}

VECTOR void v_plane_blocks(band *target, const plane_patch *patch, const v_stencil *where,
                           const glow_row *glow, bool lit)
{
    _Alignas(SLAT_ALIGN) plane_plan plan;
    start_plane_plan(&plan, patch->art);
    for (int32_t y = where->first, end; y < where->end; y = end) {
        const int32_t top = y & -BLOCK_ROWS;
        end = min32(top + BLOCK_ROWS, where->end);
        plan.block =
            slat_plane_rows(&target->plane_rows, &target->renderer->view, patch->z, y, end);
        plan.rows = (lane_range){y - top, end - top};
        const glow_row *own = lit ? glow + (y - target->first_row) : NULL;
        const plane_shading shading = v_plan_tints(&plan, target, patch, lit);
        if (USES_WINDOWS && v_all_near(&plan)) {
            v_plan_rows(&plan, (uint32_t)target->x, true);
            v_plane_block(where, &plan, y, true, shading, own);
            continue;
        }
        v_plan_rows(&plan, (uint32_t)target->x, false);
        if (plan.across.shift && plan.down.shift)
            v_index_rows(&plan, true);
        else
            v_index_rows(&plan, false);
        v_plane_block(where, &plan, y, false, shading, own);
    }
}

static TARGETED void v_draw_plane(band *target, const plane_patch *patch, const v_stencil *where)
{
    v_plane_blocks(target, patch, where, NULL, false);
}

static TARGETED void v_fill_plane(band *target, const plane_patch *patch)
{
    v_stencil where;
    if (v_stencil_of(&where, target, &patch->rows)) v_draw_plane(target, patch, &where);
}

static TARGETED void v_fill_lit_plane(band *target, const plane_patch *patch, const glow_row *glow)
{
    v_stencil where;
    if (v_stencil_of(&where, target, &patch->rows))
        v_plane_blocks(target, patch, &where, glow, true);
}
