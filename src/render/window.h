/* Each lane has a window of rows still open. Floors and risers take rows from its bottom, ceilings
 * and lintels from its top, so each pixel is drawn once and no gap can open between them. */
#ifndef SLAT_RENDER_WINDOW_H
#define SLAT_RENDER_WINDOW_H

#include "render/strip.h"

typedef struct {
    strip *part;
    int first, end;
    cover open;
    const segment *whole; /* With the skyline: the one that those lanes are of. */
} window;

static inline ramp edge_rows(const window *rows, const span *edge, slat_fixed z)
{
    return strip_rows(rows->part, edge, z);
}

/* Rows that have been taken from a window. */
typedef struct {
    cover rows;
    row_range covered;
} piece;

static inline lane_range lanes_of(const window *rows)
{
    return (lane_range){rows->first, rows->end};
}

static inline void take_bottom(window *rows, ramp line, piece *taken)
{
    taken->covered =
        rows->part->covers->take_below(&rows->open, line, lanes_of(rows), &taken->rows);
}

static inline void take_top(window *rows, ramp line, piece *taken)
{
    taken->covered =
        rows->part->covers->take_above(&rows->open, line, lanes_of(rows), &taken->rows);
}

static inline row_range open_rows(const window *rows)
{
    return rows->part->covers->range_of(&rows->open, lanes_of(rows));
}

static inline void add_plane(window *rows, const slat_texture *texture, slat_fixed z,
                             uint32_t light, const piece *taken)
{
    if (!in_band(rows->part->target, taken->covered)) return;
    plane_patch *patch = slat_claim_plane(rows->part, texture, z, light, rows->first, rows->end);
    rows->part->covers->copy(&patch->rows, &taken->rows, lanes_of(rows));
}

static inline void add_sky(window *rows, const piece *taken)
{
    add_plane(rows, NULL, 0, FULL_LIGHT, taken);
}

static inline void end_in_sky(window *rows)
{
    const row_range covered = open_rows(rows);
    if (covered.bottom) add_sky(rows, &(piece){rows->open, covered});
}

static inline void end_planes(window *rows, const span *edge, const slat_tile *from)
{
    const slat_world *world = rows->part->world;
    piece taken;
    if (edge->flags & ENDS_FLOOR) {
        const slat_texture *floor = texture_or(floor_texture(world, from), &slat_grey_floor);
        take_bottom(rows, edge_rows(rows, edge, floor_of(from)), &taken);
        add_plane(rows, floor, floor_of(from), FULL_LIGHT - from->dim, &taken);
    }
    if (edge->flags & ENDS_CEILING && !from->sky) {
        const slat_texture *ceiling = texture_or(ceiling_texture(world, from), &slat_grey_ceiling);
        take_top(rows, edge_rows(rows, edge, ceiling_of(from)), &taken);
        add_plane(rows, ceiling, ceiling_of(from), FULL_LIGHT - from->dim, &taken);
    }
}

/* The lanes in which an edge is no deeper than `depth`; or, if not `nearer`, the others. An edge's
 * depth only rises or only falls along a run, so they lie together. */
static inline lane_range lanes_by_depth(const strip *part, const span *edge, lane_range lanes,
                                        slat_fixed depth, bool nearer)
{
    const lens *view = part->view;
    const int32_t x = part->target->x;
    if (lanes.first >= lanes.end) return lanes;
    const bool from_first = span_within(view, edge, x + lanes.first, depth) == nearer;
    const bool to_last = span_within(view, edge, x + lanes.end - 1, depth) == nearer;
    if (from_first == to_last) return (lane_range){from_first ? lanes.first : lanes.end, lanes.end};
    while (span_within(view, edge, x + lanes.first, depth) != nearer) lanes.first++;
    while (span_within(view, edge, x + lanes.end - 1, depth) != nearer) lanes.end--;
    return lanes;
}

/* Draws the part of a sprite that reaches into a wall, if it leans on that. `open` are the rows
 * that come as far as the wall. */
void slat_add_leaning(strip *part, const span *edge, const billboard *sprite, lane_range lanes,
                      const cover *open);

static inline facing look_of_grate(const slat_world *world, const span *edge)
{
    const slat_tile *from = tile_by_index(world, edge->from), *to = tile_by_index(world, edge->to);
    const bool from_within = edge->kind == SPAN_STEP && is_grate(from);
    facing look = {to->wall, (uint8_t)alpha_of((from_within ? from : to)->translucent),
                   .from_within = from_within};
    if (look.from_within)
        look.texture = texture_or(from->faces[edge->face ^ 2], from->wall);
    else if (edge->kind == SPAN_STEP)
        look.texture = face_texture(from, to, (slat_face)edge->face);
    return look;
}

/* With the skyline, in place of what solids.c and overlays.c do for a segment. */
void slat_draw_skyline(const window *rows, const segment *lanes);
void slat_add_skyline_sprite(strip *part, const segment *whole, const billboard *sprite,
                             lane_range lanes);
void slat_add_skyline_grate(strip *part, const segment *whole, const span *edge, lane_range lanes);

#endif
