/* Finds a column's spans where walls and roofs have tops.
 *
 * The column's rays may then be on both sides of a roof. The walk keeps one window round those
 * that are under it and another round those out of doors, and ends when both have shut or when the
 * second looks over all that there is. They are generous enough for SKYLINE_BEAM columns. */
#include "render/beam.h"

/* The window out of doors is tried against the highest roof after this many cells with no span. */
enum { CELLS_BETWEEN_TRIES = 8 };

typedef struct {
    int32_t top, bottom;
} row_window;

/* Part of a ray's way: a cell, or a pushwall's block. */
typedef struct {
    uint16_t index;
    bool solid;
} stretch;

typedef struct {
    beam *ray;
    stretch in;
    row_window indoors, outdoors;
} skyline_walk;

slat_fixed slat_highest_roof(const slat_world *world)
{
    slat_fixed highest = SLAT_ONE; /* That of a tile past the table. */
    for (uint32_t i = 0; i < world->tile_count; i++)
        highest = max32(highest, roof_of(&world->tiles[i]));
    return highest;
}

static bool is_open(row_window rows)
{
    return rows.top < rows.bottom;
}

/* The rows within which a height on an edge lies, in all of the beam. */
static row_window rows_of_height(const beam *ray, grid_edge edge, slat_fixed z)
{
    const ramp line = project_height(ray->view, edge.axis, (slat_fixed)edge.at, z, ray->column);
    const int64_t last = ramp_at(line, min32(SKYLINE_BEAM, ray->view->width - ray->column) - 1);
    return (row_window){clamp32(row_below(min64(line.first, last)) - 1, 0, ray->view->height),
                        clamp32(row_below(max64(line.first, last)) + 1, 0, ray->view->height)};
}

static void raise_sill(const beam *ray, row_window *rows, grid_edge edge, slat_fixed z)
{
    if (is_open(*rows)) rows->bottom = min32(rows->bottom, rows_of_height(ray, edge, z).bottom);
}

static stretch stretch_of_cell(const slat_world *world, uint16_t index)
{
    const slat_tile *tile = tile_by_index(world, index);
    return (stretch){index, tile->kind == SLAT_TILE_WALL && !tile->see_through};
}

static stretch stretch_of_block(const slat_world *world, const slat_tile *block)
{
    return (stretch){(uint16_t)(block - world->tiles), true};
}

static slat_fixed upper_surface(const slat_tile *tile, bool solid)
{
    return solid || !tile->sky ? roof_of(tile) : floor_of(tile);
}

static void narrow_windows(skyline_walk *walk, grid_edge edge, const slat_tile *from, stretch next)
{
    const beam *ray = walk->ray;
    const slat_tile *to = tile_by_index(ray->world, next.index);
    const bool from_open = !walk->in.solid && from->sky, to_open = !next.solid && to->sky;
    const span probe = {.from = walk->in.index, .to = next.index};
    const opening gap = span_opening(ray->world, &probe);
    row_window *indoors = &walk->indoors, *outdoors = &walk->outdoors;
    if (from_open) *indoors = *outdoors;
    if (walk->in.solid || next.solid || gap.headless || gap.sill >= gap.head)
        *indoors = (row_window){0};
    if (is_open(*indoors) &&
        (from->floor_height != to->floor_height || ceilings_differ(from, to))) {
        raise_sill(ray, indoors, edge, gap.sill);
        indoors->top = max32(indoors->top, rows_of_height(ray, edge, gap.head).top);
    }
    raise_sill(ray, outdoors, edge,
               max32(upper_surface(from, walk->in.solid), upper_surface(to, next.solid)));
    if (!to_open || !is_open(*indoors)) return;
    *outdoors = is_open(*outdoors) ? (row_window){min32(outdoors->top, indoors->top),
                                                  max32(outdoors->bottom, indoors->bottom)}
                                   : *indoors;
    *indoors = (row_window){0};
}

/* What ends at an edge, for the rays that are still going. */
static unsigned flags_of_edge(const skyline_walk *walk, const slat_tile *from, stretch next)
{
    const slat_world *world = walk->ray->world;
    const slat_tile *to = tile_by_index(world, next.index);
    const bool solid = walk->in.solid;
    const unsigned holes = is_grate(from) != is_grate(to) && !next.solid ? HAS_HOLES : 0;
    if (solid != next.solid || (!solid && from->sky != to->sky))
        return ENDS_FLOOR | ENDS_CEILING | ENDS_ROOF | holes;
    if (!solid && from->sky) return changes_between(world, from, to);
    const bool roof_ends = roof_of(from) != roof_of(to) ||
                           roof_texture(world, from, solid) != roof_texture(world, to, solid);
    return (is_open(walk->indoors) ? changes_between(world, from, to) : 0) |
           (is_open(walk->outdoors) && roof_ends ? ENDS_ROOF : 0U);
}

static bool add_layered_span(skyline_walk *walk, span_kind kind, grid_edge edge, uint16_t to,
                             unsigned flags)
{
    beam *ray = walk->ray;
    const bool last = kind == SPAN_SKY || !(is_open(walk->indoors) || is_open(walk->outdoors));
    ray->index = walk->in.index;
    const bool ended = add_span(ray, kind, edge, to, flags, last);
    span *added = &ray->spans[ray->count - 1];
    added->flags |= (uint16_t)((walk->in.solid ? FROM_SOLID : 0) | (ended ? ENDS_ROOF : 0));
    if (added->kind == SPAN_SKY)
        added->low = kind == SPAN_SKY && !is_open(walk->indoors) ? walk->outdoors.bottom : 0;
    return ended;
}

static bool cross_into(skyline_walk *walk, grid_edge edge, stretch next)
{
    if (next.index == walk->in.index && next.solid == walk->in.solid) return false;
    const slat_world *world = walk->ray->world;
    const slat_tile *from = tile_by_index(world, walk->in.index),
                    *to = tile_by_index(world, next.index);
    unsigned flags = flags_of_edge(walk, from, next);
    bool ended = false;
    if (flags) {
        const bool indoors = is_open(walk->indoors), outdoors = is_open(walk->outdoors);
        narrow_windows(walk, edge, from, next);
        /* No later span will end the planes of a window that has shut. */
        if (indoors && !is_open(walk->indoors)) flags |= ENDS_FLOOR | ENDS_CEILING;
        if (outdoors && !is_open(walk->outdoors)) flags |= ENDS_ROOF;
        const bool bare = !(flags & (ENDS_ROOF | HAS_HOLES)) && floor_of(to) <= floor_of(from) &&
                          !ceilings_differ(from, to);
        if (bare) edge.low = 0;
        ended = add_layered_span(walk, next.solid ? SPAN_WALL : SPAN_STEP, edge, next.index, flags);
    }
    walk->in = next;
    return ended;
}

static bool cross_panel(skyline_walk *walk, const slat_tile *tile)
{
    beam *ray = walk->ray;
    inner_face face;
    const bool met = meets_within(ray->world, &ray->line, tile, &face);
    limit_by_both_ends(ray, face.edge);
    if (!met || !(tile->sky || is_open(walk->indoors))) return false;
    if (tile->see_through)
        return add_layered_span(walk, SPAN_BARS, face.edge, walk->in.index, HAS_HOLES);
    walk->indoors = (row_window){0};
    if (tile->sky) raise_sill(ray, &walk->outdoors, face.edge, ceiling_of(tile));
    return add_layered_span(walk, SPAN_PANEL, face.edge, walk->in.index, ENDS_FLOOR | ENDS_CEILING);
}

/* A block on the move has one side within the cell, by which the ray may enter it or leave it. */
static bool cross_within(skyline_walk *walk, uint16_t index)
{
    beam *ray = walk->ray;
    const slat_world *world = ray->world;
    const slat_tile *tile = tile_by_index(world, index);
    if (has_panel(tile)) return cross_panel(walk, tile);
    inner_face face;
    const bool enters = meets_within(world, &ray->line, tile, &face);
    note_block(ray, &face.block);
    if (enters) return cross_into(walk, face.edge, stretch_of_block(world, face.block.tile));
    return leaves_block(&ray->line, &face) &&
           cross_into(walk, face.edge, stretch_of_cell(world, index));
}

static bool cross_side(skyline_walk *walk, slat_cell cell, int axis)
{
    beam *ray = walk->ray;
    const uint16_t index = tile_index_at(ray->world, cell);
    const pushed_block block = block_in(ray->world, cell, tile_by_index(ray->world, index));
    grid_edge edge = entry_edge(&ray->line, cell, axis);
    note_block(ray, &block);
    const bool blocked = meets_on_entry(&ray->line, &block, &edge);
    return cross_into(walk, edge,
                      blocked ? stretch_of_block(ray->world, block.tile)
                              : stretch_of_cell(ray->world, index));
}

/* What stands beside a corner hides as much as if the ray went in and out again. */
static bool graze_corner(skyline_walk *walk, int axis)
{
    beam *ray = walk->ray;
    const slat_cell cell = beside_corner(&ray->line, axis);
    const stretch own = walk->in;
    ray->alone = true;
    return in_map(ray->world, cell) && (cross_side(walk, cell, axis) ||
                                        cross_into(walk, entry_edge(&ray->line, cell, axis), own));
}

/* Whether every ray that is left has risen above all that there is. */
static bool sees_only_sky(const skyline_walk *walk, grid_edge edge, slat_fixed highest)
{
    const lens *view = walk->ray->view;
    return !is_open(walk->indoors) && below_horizon(view, walk->outdoors.bottom - 1) < 0 &&
           walk->outdoors.bottom <= rows_of_height(walk->ray, edge, highest).top;
}

static bool is_more_of_the_same(const skyline_walk *walk, slat_cell cell)
{
    const slat_world *world = walk->ray->world;
    return tile_index_at(world, cell) == walk->in.index && !pushed_near(world, cell) &&
           tile_by_index(world, walk->in.index)->kind == SLAT_TILE_FLOOR;
}

static stretch stretch_at(const slat_world *world, slat_vec point)
{
    const uint16_t index = tile_index_at(world, slat_cell_of(point));
    const slat_tile *block = block_around(world, point, tile_by_index(world, index));
    return block ? stretch_of_block(world, block) : stretch_of_cell(world, index);
}

static bool is_over(const slat_world *world, const lens *view, stretch in)
{
    const slat_tile *tile = tile_by_index(world, in.index);
    return (in.solid || !tile->sky) && view->eye > roof_of(tile);
}

bool slat_starts_over_roof(const slat_renderer *renderer)
{
    const lens *view = &renderer->view;
    return in_map(renderer->world, slat_cell_of(view->from)) &&
           is_over(renderer->world, view, stretch_at(renderer->world, view->from));
}

void slat_walk_skyline(beam *ray, slat_fixed highest)
{
    const slat_world *world = ray->world;
    start_beam(ray);
    skyline_walk walk = {.ray = ray, .in = stretch_at(world, ray->view->from)};
    const bool outdoors =
        tile_by_index(world, walk.in.index)->sky || is_over(world, ray->view, walk.in);
    *(outdoors ? &walk.outdoors : &walk.indoors) = (row_window){0, ray->view->height};

    bool ended = cross_within(&walk, ray->index);
    for (uint32_t cells = 1, spans = 0; !ended; cells++) {
        const int axis = line_next_axis(&ray->line);
        if (line_advance(&ray->line) &&
            (graze_corner(&walk, AXIS_X) || graze_corner(&walk, AXIS_Y)))
            return;
        const slat_cell cell = ray->line.cell;
        const grid_edge edge = entry_edge(&ray->line, cell, axis);
        limit_by_right_end(ray, edge);
        const bool worth_trying = ray->count != spans || cells % CELLS_BETWEEN_TRIES == 0;
        spans = ray->count;
        if (!in_map(world, cell) || (worth_trying && sees_only_sky(&walk, edge, highest)))
            ended = add_layered_span(&walk, SPAN_SKY, edge, walk.in.index, 0);
        else if (!is_more_of_the_same(&walk, cell))
            ended =
                cross_side(&walk, cell, axis) || cross_within(&walk, tile_index_at(world, cell));
    }
}
