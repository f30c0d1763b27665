/* Finds the spans of every column.
 *
 * A ray that turns to the right crosses the same edges until it sweeps over the end of one of
 * them. So each walk notes which end would come first, and its spans serve every column up to
 * there. The result is that of a walk for each column; the cost follows the corners in view.
 */
#include "render/open_ground.h"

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

static bool add_obstacle(beam *ray, span_kind kind, grid_edge edge, uint16_t to, unsigned flags)
{
    flags |= NARROWS;
    const span probe = {.from = ray->index, .to = to, .kind = (uint8_t)kind};
    const opening gap = span_opening(ray->world, &probe);
    if (!gap.headless && gap.sill >= gap.head) return add_span(ray, kind, edge, to, flags, true);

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

static bool add_block(beam *ray, const pushed_block *block, grid_edge face)
{
    return add_span(ray, SPAN_WALL, face, (uint16_t)(block->tile - ray->world->tiles), 0, true);
}

/* A wall or pushwall on the way into a cell. */
static bool meet_solid(beam *ray, slat_cell cell, uint16_t index, grid_edge edge)
{
    const slat_tile *tile = tile_by_index(ray->world, index);
    if (tile->kind == SLAT_TILE_WALL && !tile->see_through)
        return add_span(ray, SPAN_WALL, edge, index, 0, true);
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
                             : add_obstacle(ray, SPAN_PANEL, face.edge, ray->index, ENDS_FLOOR);
}

static bool meet_change(beam *ray, grid_edge edge, uint16_t index)
{
    const slat_world *world = ray->world;
    const slat_tile *from = tile_by_index(world, ray->index), *to = tile_by_index(world, index);
    const unsigned flags = changes_between(world, from, to);
    if (!flags) {
        if (to->kind == SLAT_TILE_FLOOR) note_seamless(ray->seams, ray->index, index);
        return false;
    }

    const bool floor_steps = from->floor_height != to->floor_height;
    const bool ceiling_steps = ceilings_differ(from, to);
    const bool upright = floor_of(to) > floor_of(from) || ceiling_steps || flags & HAS_HOLES;
    /* An edge with no texture on it is the same span all along its line. */
    if (!upright) edge.low = 0;
    return floor_steps || ceiling_steps ? add_obstacle(ray, SPAN_STEP, edge, index, flags)
                                        : add_span(ray, SPAN_STEP, edge, index, flags, false);
}

static bool enter_cell(beam *ray, int axis)
{
    const slat_world *world = ray->world;
    const slat_cell cell = ray->line.cell;
    grid_edge edge = entry_edge(&ray->line, cell, axis);
    if (!ray->alone) limit_by_right_end(ray, edge);
    if (!in_map(world, cell)) {
        edge.low = 0;
        return add_span(ray, SPAN_SKY, edge, ray->index, 0, true);
    }
    const uint16_t index = tile_index_at(world, cell);
    const slat_tile *tile = tile_by_index(world, index);
    const bool bare = tile->kind == SLAT_TILE_FLOOR && !pushed_near(world, cell);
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

/* `before` are the spans of the last walk, which left `marks`. Returns how many of them it kept. */
static uint32_t walk_column(beam *ray, trail *marks, const span *before)
{
    bool ended = false;
    uint32_t kept = 0;
    if (resume_walk(ray, marks)) {
        for (; kept < ray->count; kept++) ray->spans[kept] = before[kept];
    } else {
        start_beam(ray);
        ray->bottom.first = (int64_t)ray->view->height << 24;
        ended = meet_within(ray, tile_by_index(ray->world, ray->index));
    }
    while (!ended) {
        cross_open_ground(ray, marks);
        const slat_vec limit = ray->limit;
        const bool marked = leave_mark(marks, ray, ray->line.cell);
        const int axis = line_next_axis(&ray->line);
        const bool corner = line_advance(&ray->line);
        ended = (corner && (graze(ray, AXIS_X) || graze(ray, AXIS_Y))) || enter_cell(ray, axis);
        if (ray->alone) continue;
        if (limit.x != ray->limit.x || limit.y != ray->limit.y)
            ray->alone = next_ray_passes(ray, ray->limit);
        else if (marked && !ended)
            marks->count--;
    }
    return kept;
}

/* The first column that the walk's spans may not hold for. They hold while ray x limit > 0. That
 * cross product is under 2^60, and linear in the column but for rounding. So its zero is found by
 * interpolating to the last column, and then checked on the very rays. */
static int32_t end_of_beam(const beam *ray)
{
    const lens *view = ray->view;
    const int32_t next = ray->column + 1;
    if (ray->alone || next == view->width || !lies_right_of(view, next, ray->limit)) return next;

    const slat_direction near = column_ray(view, ray->column),
                         far = column_ray(view, view->width - 1);
    const int64_t near_turn = cross_product((slat_vec){near.x, near.y}, ray->limit);
    const int64_t far_turn = cross_product((slat_vec){far.x, far.y}, ray->limit);
    int32_t last = view->width - 1;
    if (far_turn <= 0) {
        const int64_t fall = max64((near_turn - far_turn) / (last - ray->column), 1);
        last = clamp32(ray->column + near_turn / fall, next, last);
        while (!lies_right_of(view, last, ray->limit)) last--;
    }
    while (ray->shut_by_steps && !window_shut(ray, last - ray->column))
        last = (ray->column + last) / 2;
    return last + 1;
}

static bool same_spans(const span *a, const span *b, uint32_t count)
{
    for (uint32_t i = count; i-- > 0;)
        if (a[i].low != b[i].low || a[i].at != b[i].at || a[i].face != b[i].face ||
            a[i].from != b[i].from || a[i].to != b[i].to || a[i].kind != b[i].kind ||
            a[i].flags != b[i].flags)
            return false;
    return true;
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
    if (tile->kind != SLAT_TILE_WALL || tile->see_through) {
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
                                .flags = ENDS_FLOOR | ENDS_CEILING};
    return true;
}

void slat_cast_columns(slat_renderer *renderer, size_t spare)
{
    renderer->starts_over_roof = has_skyline(renderer->world) && slat_starts_over_roof(renderer);
    if (fill_from_nowhere(renderer)) return;
    const uint32_t share = renderer->desc.max_spans;
    const bool skyline = has_skyline(renderer->world);
    const slat_fixed highest = skyline ? slat_highest_roof(renderer->world) : 0;
    uint32_t runs = 0, spans = 0;
    const span *before = NULL;
    trail marks;
    marks.count = 0;
    seam_memo seams = {{0}};
    for (int32_t column = 0, end; column < renderer->view.width; column = end) {
        beam ray = {.world = renderer->world,
                    .view = &renderer->view,
                    .column = column,
                    .seams = &seams,
                    .next_along =
                        column_ray(&renderer->view, min32(column + 1, renderer->view.width - 1)),
                    .spans = &renderer->spans[spans],
                    .capacity = (uint32_t)min64(share + (int64_t)spare, MAX_COLUMN_SPANS)};
        uint32_t kept = 0;
        if (skyline)
            slat_walk_skyline(&ray, highest);
        else
            kept = walk_column(&ray, &marks, before);
        end = end_of_beam(&ray);
        if (skyline) end = min32(end, column + SKYLINE_BEAM);
        if (ray.cut) renderer->stats.columns_cut += (uint32_t)(end - column);

        if (runs == 0 || renderer->runs[runs - 1].span_count != ray.count ||
            !same_spans(before + kept, ray.spans + kept, ray.count - kept)) {
            column_run run = {.first_span = spans, .span_count = ray.count & MAX_COLUMN_SPANS};
            for (uint32_t i = 0; i < ray.count; i++)
                run.has_holes = run.has_holes || ray.spans[i].flags & HAS_HOLES;
            renderer->runs[runs++] = run;
            spans += ray.count;
            before = ray.spans;
            if (ray.count > share) spare -= ray.count - share;
        }
        renderer->runs[runs - 1].end = (uint16_t)end;
    }
}
