/* Finds the spans of every column.
 *
 * A ray that turns to the right crosses the same edges until it sweeps over the end of one of
 * them. So each walk notes which end would come first, and its spans serve every column up to
 * there. Unless spans run out, the result is that of a walk for each column. The cost follows the
 * corners in view.
 */
#include "render/ground.h"

/* Q24 rows. A window counts as shut only by this margin, which covers drawing's rounding. */
#define SHUT_MARGIN (1 << 14)

static bool lies_right_of(const lens *view, int32_t column, slat_vec point)
{
    const slat_direction ray = column_ray(view, column);
    return cross_product((slat_vec){ray.x, ray.y}, point) > 0;
}

static bool window_shut(const beam *ray, int32_t columns_on)
{
    return ramp_at(ray->top, columns_on) >= ramp_at(ray->bottom, columns_on) + SHUT_MARGIN;
}

static bool add_obstacle(beam *ray, span_kind kind, grid_edge edge, uint16_t to, unsigned flags,
                         opening gap)
{
    flags |= NARROWS;
    if (!gap.headless & (gap.sill >= gap.head)) return add_span(ray, kind, edge, to, flags, true);

    const slat_fixed at = (slat_fixed)edge.at;
    const ramp sill = project_height(ray->view, edge.axis, at, gap.sill, ray->column);
    if (sill.first < ray->bottom.first) ray->bottom = sill;
    if (!gap.headless) {
        const ramp head = project_height(ray->view, edge.axis, at, gap.head, ray->column);
        if (head.first > ray->top.first) ray->top = head;
    }
    ray->shut_by_steps = window_shut(ray, 0);
    return add_span(ray, kind, edge, to, flags, ray->shut_by_steps);
}

static bool add_wall(beam *ray, grid_edge edge, uint16_t index)
{
    return add_span(ray, SPAN_WALL, edge, index,
                    tile_by_index(ray->world, ray->index)->sky ? MEETS_SKY : 0, true);
}

static bool add_block(beam *ray, const pushed_block *block, grid_edge face)
{
    return add_wall(ray, face, (uint16_t)(block->tile - ray->world->tiles));
}

/* A wall or pushwall on the way into a cell. */
static bool meet_solid(beam *ray, slat_cell cell, uint16_t index, grid_edge edge)
{
    const slat_tile *tile = tile_by_index(ray->world, index);
    if (is_solid_wall(tile)) return add_wall(ray, edge, index);
    const pushed_block block = block_in(ray->world, cell, tile);
    note_block(ray, &block);
    return meets_on_entry(&ray->line, &block, &edge) && add_block(ray, &block, edge);
}

static bool meet_within(beam *ray, const slat_tile *tile)
{
    const bool panel = has_panel(tile);
    inner_face face;
    const bool met = meets_within(ray->world, &ray->line, tile, &face);
    note_block(ray, &face.block);
    if (panel) limit_by_both_ends(ray, face.edge);
    if (!met) return false;
    if (face.block.tile) return add_block(ray, &face.block, face.edge);
    return tile->see_through ? add_span(ray, SPAN_BARS, face.edge, ray->index, HAS_HOLES, false)
                             : add_obstacle(ray, SPAN_PANEL, face.edge, ray->index, ENDS_FLOOR,
                                            opening_between(tile, tile, SPAN_PANEL));
}

static bool meet_change(beam *ray, grid_edge edge, uint16_t index)
{
    const slat_world *world = ray->world;
    const slat_tile *from = tile_by_index(world, ray->index), *to = tile_by_index(world, index);
    const unsigned flags = changes_between(world, from, to);
    if (!flags) return false;

    const bool ceiling_steps = ceilings_differ(from, to);
    const bool upright = (floor_of(to) > floor_of(from)) | ceiling_steps | !!(flags & HAS_HOLES);
    /* An edge with no texture on it is the same span all along its line. */
    edge.low = upright ? edge.low : 0;
    if ((from->floor_height == to->floor_height) & !ceiling_steps)
        return add_span(ray, SPAN_STEP, edge, index, flags, false);
    return add_obstacle(ray, SPAN_STEP, edge, index,
                        flags | (from->sky && !to->sky ? MEETS_SKY : 0),
                        opening_between(from, to, SPAN_STEP));
}

/* The ray has come across `axis` into a cell of the map, which holds that tile. */
static bool enter_tile(beam *ray, int axis, uint16_t index)
{
    const slat_cell cell = ray->line.cell;
    const grid_edge edge = entry_edge(&ray->line, cell, axis);
    const slat_tile *tile = tile_by_index(ray->world, index);
    if (is_solid_wall(tile)) return add_wall(ray, edge, index); /* As meet_solid, but sooner. */
    const bool bare = tile->kind == SLAT_TILE_FLOOR && !pushed_near(ray->world, cell);
    if (!bare && meet_solid(ray, cell, index, edge)) return true;
    if (index != ray->index && meet_change(ray, edge, index)) return true;
    ray->index = index;
    return !bare && meet_within(ray, tile);
}

static bool stands_in_way(const slat_tile *from, const slat_tile *to)
{
    const bool hangs_lower = !to->sky && (from->sky || ceiling_of(to) < ceiling_of(from));
    return floor_of(to) > floor_of(from) || hangs_lower || (is_grate(to) && !is_grate(from));
}

/* A cell beside a corner. What stands in it hides as much as if the ray went in and out again. */
static bool graze(beam *ray, int axis)
{
    const slat_cell cell = beside_corner(&ray->line, axis);
    ray->alone = true;
    if (!in_map(ray->world, cell)) return false;
    const uint16_t own = ray->index, beside = tile_index_at(ray->world, cell);
    const grid_edge edge = entry_edge(&ray->line, cell, axis);
    if (meet_solid(ray, cell, beside, edge)) return true;
    if (!stands_in_way(tile_by_index(ray->world, own), tile_by_index(ray->world, beside)))
        return false;
    if (meet_change(ray, edge, beside)) return true;
    ray->index = beside;
    if (meet_change(ray, edge, own)) return true;
    ray->index = own;
    return false;
}

/* Takes the step that goes through a corner, or out of the map. */
static NEVER_INLINE bool take_rare_step(beam *ray)
{
    const int axis = line_next_axis(&ray->line);
    ray->index = tile_index_at(ray->world, ray->line.cell); /* A graze may need its riser. */
    if (line_advance(&ray->line) && (graze(ray, AXIS_X) || graze(ray, AXIS_Y))) return true;
    const slat_cell cell = ray->line.cell;
    if (in_map(ray->world, cell)) return enter_tile(ray, axis, tile_index_at(ray->world, cell));
    grid_edge edge = entry_edge(&ray->line, cell, axis);
    limit_by_right_end(ray, edge);
    edge.low = 0;
    return add_span(ray, SPAN_SKY, edge, ray->index, 0, true);
}

/* Goes on until the column ends, or returns false short of a rare step. */
static ALWAYS_INLINE bool cross_cells(beam *ray, trail *marks, int axis)
{
    slat_walk_line *line = &ray->line;
    for (crossing walk = start_crossing(ray, axis);; settle_in_cell(&walk, ray)) {
        const int across = cross_ground(&walk, ray, marks);
        line->cell = cell_of_corner(line, axis, walk.at);
        /* The map's edge, and the ends of a panel, narrow the beam with no mark of their own. */
        if (across == AT_RARE_STEP || has_panel(tile_by_index(ray->world, *walk.cell)))
            mark_shared_cell(&walk, ray, marks);
        if (across == AT_RARE_STEP) {
            line->error = axis == AXIS_X ? walk.error : -walk.error;
            return false;
        }
        if (enter_tile(ray, across, *walk.cell)) return true;
    }
}

/* By the ray after the last. A quarter of it is under 2^28.5, as a vector in the map is. Whichever
 * way that rounds, a narrower beam is still right. */
static void limit_by_frame(beam *ray)
{
    const slat_direction past = column_ray(ray->view, ray->view->width);
    const slat_vec end = {past.x / 4, past.y / 4};
    if (cross_product(end, ray->limit) > 0) ray->limit = end;
    ray->alone = next_ray_passes(ray, ray->limit);
}

/* `before` are the spans of the last walk, which left `marks`. Returns how many of them it kept. */
static uint32_t walk_column(beam *ray, trail *marks, const span *before)
{
    uint32_t kept = 0;
    if (resume_walk(ray, marks)) {
        for (; kept < ray->count; kept++) {
            ray->spans[kept] = before[kept];
            ray->spans[kept].flags |= LIKE_LEFT;
        }
    } else {
        start_beam(ray);
        limit_by_frame(ray);
        ray->top = (ramp){0};
        ray->bottom = (ramp){(int64_t)ray->view->height << 24, 0};
        if (meet_within(ray, tile_by_index(ray->world, ray->index))) return 0;
    }
    const int axis = ray->line.step.x == ray->line.step.y ? AXIS_X : AXIS_Y;
    while (!cross_cells(ray, marks, axis) && !take_rare_step(ray)) continue;
    return kept;
}

/* The first column that the walk's spans may not hold for. They hold while ray x limit > 0. That
 * cross product is under 2^60, and linear in the column but for rounding. So its zero is found by
 * its fall from one column to the next, and then checked on the very rays. A ray's step is 2^10 or
 * more, so cutting it to a whole number moves it by under one in 2^9.5 of its length. */
static int32_t end_of_beam(const beam *ray)
{
    const lens *view = ray->view;
    const int32_t next = ray->column + 1;
    if (ray->alone || next == view->width || next_ray_passes(ray, ray->limit)) return next;

    const int64_t turn = cross_product((slat_vec){ray->along.x, ray->along.y}, ray->limit);
    const int64_t fall = (view->ray[AXIS_Y].step >> 30) * ray->limit.x -
                         (view->ray[AXIS_X].step >> 30) * ray->limit.y;
    int32_t last = clamp32(ray->column + turn / max64(fall, 1), next, view->width - 1);
    while (!lies_right_of(view, last, ray->limit)) last--;
    while (ray->shut_by_steps && !window_shut(ray, last - ray->column))
        last = (ray->column + last) / 2;
    return last + 1;
}

/* Flags those of a walk's spans, from `first` on, that are like the ones of the run before. Returns
 * whether it is the same run. */
static bool compare_with_left(beam *ray, uint32_t first, const span *before, uint32_t before_count)
{
    bool same = ray->count == before_count;
    for (uint32_t i = first; i < ray->count && i < before_count; i++) {
        span *own = &ray->spans[i];
        const span *left = &before[i];
        const bool alike = !((own->at ^ left->at) | (own->from ^ left->from) |
                             (own->to ^ left->to) | (own->kind ^ left->kind) |
                             (own->face ^ left->face) | ((own->flags ^ left->flags) & ~LIKE_LEFT));
        own->flags |= alike ? LIKE_LEFT : 0;
        same &= alike & (own->low == left->low);
    }
    return same;
}

/* From outside the map all is sky, and from inside a wall all is that wall. */
static bool fill_from_nowhere(slat_renderer *renderer)
{
    const slat_world *world = renderer->world;
    const slat_vec from = renderer->view.from;
    const slat_cell cell = slat_cell_of(from);
    const slat_tile *tile = tile_at(world, cell);
    renderer->runs[0] =
        (column_run){.end = (uint16_t)renderer->view.width, .span_count = tile != NULL};
    if (!tile) return true;

    uint16_t index = tile_index_at(world, cell);
    if (!is_solid_wall(tile)) {
        const slat_tile *block = block_around(world, from, tile);
        if (!block) return false;
        index = (uint16_t)(block - world->tiles);
    }
    if (has_skyline(world) && renderer->view.eye > roof_of(tile_by_index(world, index)))
        return false;
    renderer->starts_over_roof = false;
    renderer->spans[0] = (span){.at = from.x,
                                .low = cell.y * SLAT_ONE,
                                .from = index,
                                .to = index,
                                .kind = SPAN_WALL,
                                .face = SLAT_WEST,
                                .flags = ENDS_FLOOR | ENDS_CEILING |
                                         (tile_by_index(world, index)->sky ? MEETS_SKY : 0)};
    return true;
}

void slat_cast_columns(slat_renderer *renderer, size_t spare)
{
    renderer->starts_over_roof = has_skyline(renderer->world) && slat_starts_over_roof(renderer);
    if (fill_from_nowhere(renderer)) return;
    const uint32_t share = renderer->desc.max_spans;
    const bool skyline = has_skyline(renderer->world);
    const slat_fixed highest = skyline ? slat_highest_roof(renderer->world) : 0;
    const lens *view = &renderer->view;
    column_run *run = NULL;
    const span *before = NULL;
    trail marks;
    marks.count = 0;
    beam ray = {.world = renderer->world, .view = view, .spans = renderer->spans};
    for (int32_t end; ray.column < view->width; ray.column = end) {
        ray.along = column_ray(view, ray.column);
        ray.next_along = column_ray(view, min32(ray.column + 1, view->width - 1));
        ray.alone = ray.shut_by_steps = ray.cut = false;
        ray.count = 0;
        ray.capacity = (uint32_t)min64(share + (int64_t)spare, MAX_COLUMN_SPANS);
        uint32_t kept = 0;
        if (skyline)
            slat_walk_skyline(&ray, highest);
        else
            kept = walk_column(&ray, &marks, before);
        end = end_of_beam(&ray);
        if (skyline) end = min32(end, ray.column + SKYLINE_BEAM);
        if (ray.cut) renderer->stats.columns_cut += (uint32_t)(end - ray.column);

        if (!run || !compare_with_left(&ray, kept, before, run->span_count)) {
            unsigned flags = 0;
            for (uint32_t i = 0; i < ray.count; i++) flags |= ray.spans[i].flags;
            run = run ? run + 1 : renderer->runs;
            *run = (column_run){.first_span = (uint32_t)(ray.spans - renderer->spans),
                                .has_holes = (flags & HAS_HOLES) != 0,
                                .span_count = ray.count & MAX_COLUMN_SPANS};
            before = ray.spans;
            ray.spans += ray.count;
            if (ray.count > share) spare -= ray.count - share;
        }
        run->end = (uint16_t)end;
    }
}
