/* Draws the solid patches of several strips abreast, a few rows of each in turn.
 *
 * At a stride such as 4096 bytes, all the rows of a strip fall in one set of the cache, and past a
 * dozen each store waits for the last: a strip alone then takes ten times as long to write. So the
 * patches wait here, and no set gets more than a few stores in a row. Solids do not overlap, so
 * their order is free. What is slow to work out anyway is not worth keeping, and is drawn at once.
 */

typedef struct {
    v_stencil where;
    row_range solid;
    slat_colour colour;
} v_waiting_flat;

typedef struct {
    v_stencil where;
    plane_patch patch;
    int32_t x;
} v_waiting_plane;

typedef struct {
    v_wall wall;
    const slat_colour *texels[STRIP];
    int32_t plain_until; /* Up to this row every lane is covered, and no texels need fetching. */
} v_waiting_wall;

typedef struct {
    v_waiting_flat flats[MOST_WAITING];
    v_waiting_plane planes[MOST_WAITING];
    v_waiting_wall walls[MOST_WAITING_WALLS];
    int flat_count, plane_count, wall_count;
} v_waiting;

/* Those of the band that every lane covers. */
VECTOR row_range v_solid_rows(const v_stencil *where)
{
    return (row_range){max32((int32_t)where->solid_first, where->first),
                       min32((int32_t)(where->solid_first + where->solid_rows), where->end)};
}

/* Leaves in the stencil the rows from `row` on. */
VECTOR void v_skip_to(v_stencil *where, int32_t row)
{
    if (row < where->end) where->out += (row - where->first) * where->stride;
    where->first = row;
}

static NEVER_INLINE TARGETED void v_draw_flat_edge(const v_waiting_flat *flat, int32_t y,
                                                   int32_t end)
{
    v_draw_flat(&flat->where, flat->colour, max32(y, flat->where.first),
                min32(end, flat->where.end));
}

static TARGETED void v_draw_flats(const v_waiting *all, const band *target)
{
    const int32_t rows = rows_in_turn(target, ROWS_A_SET);
    const v_waiting_flat *end = all->flats + all->flat_count;
    for (int32_t y = target->first_row; y < target->end_row && all->flat_count; y += rows) {
        for (const v_waiting_flat *each = all->flats; each < end; each++) {
            const v_stencil *where = &each->where;
            if (y >= where->end || y + rows <= where->first) continue;
            if (y >= each->solid.top && y + rows <= each->solid.bottom)
                v_put_flat_rows(where, y, rows, each->colour);
            else
                v_draw_flat_edge(each, y, y + rows);
        }
    }
}

static TARGETED void v_draw_planes(v_waiting *all, band *target)
{
    const int32_t x = target->x, rows = rows_in_turn(target, BLOCK_ROWS);
    for (int32_t until = target->first_row & -BLOCK_ROWS;
         until < target->end_row && all->plane_count;) {
        until += rows;
        for (v_waiting_plane *each = all->planes; each < all->planes + all->plane_count; each++) {
            const int32_t end = each->where.end, stop = min32(until, end);
            if (each->where.first >= stop) continue;
            target->x = each->x;
            each->where.end = stop;
            v_draw_plane(target, &each->patch, &each->where);
            each->where.end = end;
            v_skip_to(&each->where, stop);
        }
    }
    target->x = x;
}

static NEVER_INLINE TARGETED void v_take_any_turn(v_waiting_wall *each, int32_t until)
{
    v_wall *wall = &each->wall;
    v_stretch_to(wall, min32(until, wall->where.end), false, false);
    const row_range solid = v_solid_rows(&wall->where);
    const bool plain = !wall->level && is_stretched_by_shift(wall->side) && wall->y >= solid.top;
    each->plain_until = plain ? min32(wall->stint_end, solid.bottom) : 0;
    if (wall->y == wall->where.end) wall->y = INT32_MAX;
}

static TARGETED void v_draw_walls(v_waiting *all, const band *target)
{
    const int32_t rows = rows_in_turn(target, ROWS_A_SET);
    v_waiting_wall *end = all->walls + all->wall_count;
    for (int32_t until = target->first_row; until < target->end_row && all->wall_count;) {
        until += rows;
        for (v_waiting_wall *each = all->walls; each < end; each++) {
            v_wall *wall = &each->wall;
            if (wall->y >= until) continue;
            if (until > each->plain_until) {
                v_take_any_turn(each, until);
                continue;
            }
            v_stretch at = wall->at;
            v_put_stretched_rows(wall, &wall->where, &at, wall->y, until - wall->y, true);
            v_keep_place(wall, &at, until);
        }
    }
}

/* With no room, these three draw at once: `target` may be a few rows of the band. */
static TARGETED void v_keep_flat(const band *target, const cover *rows, slat_colour colour)
{
    v_waiting *all = target->waiting;
    if (all->flat_count == MOST_WAITING) {
        v_fill_flat(target, rows, colour);
        return;
    }
    v_waiting_flat *next = &all->flats[all->flat_count];
    next->colour = colour;
    if (!v_stencil_of(&next->where, target, rows)) return;
    next->solid = v_solid_rows(&next->where);
    all->flat_count++;
}

static TARGETED void v_keep_plane(band *target, const plane_patch *patch)
{
    v_waiting *all = target->waiting;
    v_stencil where;
    if (!v_stencil_of(&where, target, &patch->rows)) return;
    if (all->plane_count == MOST_WAITING || where.end - where.first <= BLOCK_ROWS)
        v_draw_plane(target, patch, &where);
    else
        all->planes[all->plane_count++] = (v_waiting_plane){where, *patch, target->x};
}

/* The sky past a panorama's edge is one texel high, and those are on the stack. */
static TARGETED void v_keep_upright(const band *target, upright_patch *patch)
{
    v_waiting *all = target->waiting;
    if (all->wall_count == MOST_WAITING_WALLS || patch->style.height == 1 || is_sparse(patch)) {
        v_fill_upright(target, patch);
        return;
    }
    v_waiting_wall *next = &all->walls[all->wall_count];
    if (!v_open_wall(&next->wall, target, patch, false)) return;
    if (!next->wall.stint) {
        v_draw_solid_wall(&next->wall);
        return;
    }
    for (int lane = 0; lane < STRIP; lane++) next->texels[lane] = patch->texels[lane];
    next->wall.texels = next->texels;
    next->plain_until = 0;
    all->wall_count++;
}

static TARGETED void v_draw_abreast(band *target, void (*add_solids)(void *user), void *user)
{
    static const kernel_set KEEPING = {.fill_flat = v_keep_flat,
                                       .fill_plane = v_keep_plane,
                                       .fill_upright = v_keep_upright,
                                       .compose = v_compose,
                                       .fill_lit_plane = v_fill_lit_plane,
                                       .fill_lit_upright = v_fill_lit_upright};
    v_waiting all;
    all.flat_count = all.plane_count = all.wall_count = 0;
    const kernel_set *own = target->kernels;
    target->kernels = &KEEPING;
    target->waiting = &all;
    add_solids(user);
    target->kernels = own;
    target->waiting = NULL;
    v_draw_flats(&all, target);
    v_draw_planes(&all, target);
    v_draw_walls(&all, target);
}
