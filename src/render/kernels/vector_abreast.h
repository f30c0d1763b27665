/* Draws the solid patches of several strips abreast, a few rows of each in turn.
 *
 * At a stride such as 4096 bytes, all the rows of a strip fall in one set of the cache, and past a
 * dozen each store waits for the last: a strip alone then takes ten times as long to write. So the
 * patches wait here, and no set gets more than a few stores in a row. Solids do not overlap, so
 * their order is free. What is slow to work out anyway is not worth keeping, and is drawn at once.
 */

typedef struct {
    v_stencil where;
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
} v_waiting_wall;

typedef struct {
    v_waiting_flat flats[MOST_WAITING];
    v_waiting_plane planes[MOST_WAITING];
    v_waiting_wall walls[MOST_WAITING_WALLS];
    int flat_count, plane_count, wall_count;
} v_waiting;

/* Leaves in the stencil the rows from `row` on. */
VECTOR void v_skip_to(v_stencil *where, int32_t row)
{
    if (row < where->end) where->out += (row - where->first) * where->stride;
    where->first = row;
}

static TARGETED void v_draw_flats(v_waiting *all, const band *target)
{
    for (int32_t until = target->first_row & -ROWS_AT_ONCE;
         until < target->end_row && all->flat_count;) {
        until += ROWS_AT_ONCE;
        for (v_waiting_flat *each = all->flats; each < all->flats + all->flat_count; each++) {
            const int32_t end = min32(until, each->where.end);
            if (max32(until - ROWS_AT_ONCE, each->where.first) >= end) continue;
            v_draw_flat(&each->where, each->colour, max32(until - ROWS_AT_ONCE, each->where.first),
                        end);
        }
    }
    all->flat_count = 0;
}

static TARGETED void v_draw_planes(v_waiting *all, band *target)
{
    const int32_t x = target->x;
    for (int32_t until = target->first_row & -BLOCK_ROWS;
         until < target->end_row && all->plane_count;) {
        until += BLOCK_ROWS;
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
    all->plane_count = 0;
}

static TARGETED void v_draw_walls(v_waiting *all, const band *target)
{
    for (int32_t until = target->first_row & -ROWS_AT_ONCE;
         until < target->end_row && all->wall_count;) {
        until += ROWS_AT_ONCE;
        for (v_waiting_wall *each = all->walls; each < all->walls + all->wall_count; each++) {
            const int32_t stop = min32(until, each->wall.where.end);
            if (each->wall.y < stop) v_stretch_to(&each->wall, stop, false, false);
        }
    }
    all->wall_count = 0;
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
    all->flat_count += v_stencil_of(&next->where, target, rows);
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
