/* Follows a window through spans where walls and roofs have tops. The edge of a roof parts it in
 * two, one under and one over, and each goes on by itself. Solids take their rows on the way; a
 * sprite or a grate gets those of each window that comes as far as it. */
#include "render/window.h"

typedef struct {
    const span *end;
    const billboard *sprite; /* With neither of these, solids are drawn. */
    const span *grate;
} window_goal;

typedef struct {
    window rows;
    const span *next;
    bool over; /* A wall or a roof. */
} window_track;

static bool is_shut(const window *rows)
{
    return open_rows(rows).bottom == 0;
}

static void add_side(window *rows, const span *edge, facing look, const piece *taken, bool draws)
{
    const span_group group = group_of_one(rows->whole, edge);
    if (draws)
        slat_add_face(rows->part, &group, look, &taken->rows, lanes_of(rows), taken->covered);
}

static void rise_to(window *rows, const span *edge, slat_fixed z, facing look, bool draws)
{
    piece taken;
    take_bottom(rows, edge_rows(rows, edge, z), &taken);
    add_side(rows, edge, look, &taken, draws);
}

static facing look_of_riser(const slat_world *world, const slat_tile *to, bool over)
{
    return (facing){texture_or(riser_texture(world, to), &slat_grey_floor), .over_roof = over};
}

static const slat_texture *lintel_of(const slat_world *world, const slat_tile *to)
{
    return texture_or(lintel_texture(world, to), &slat_grey_ceiling);
}

static void cross_over(window_track *track, const span *edge, bool draws)
{
    window *rows = &track->rows;
    const slat_world *world = rows->part->world;
    const slat_tile *from = tile_by_index(world, edge->from), *to = tile_by_index(world, edge->to);
    const bool on_wall = edge->flags & FROM_SOLID;
    if (!(edge->flags & ENDS_ROOF)) return;
    piece taken;
    take_bottom(rows, edge_rows(rows, edge, roof_of(from)), &taken);
    const slat_texture *roof = roof_texture(world, from, on_wall);
    if (draws)
        add_plane(rows, texture_or(roof, on_wall ? &slat_placeholder : &slat_grey_ceiling),
                  roof_of(from), FULL_LIGHT - world->roof_dim, &taken);
    if (edge->kind != SPAN_WALL && edge->kind != SPAN_STEP) return;

    track->over = edge->kind == SPAN_WALL || !to->sky;
    const slat_fixed z = track->over ? roof_of(to) : floor_of(to);
    if (z <= roof_of(from)) return;
    facing look = look_of_riser(world, to, true);
    if (edge->kind == SPAN_WALL)
        look.texture = texture_or(to->faces[edge->face], to->wall);
    else if (track->over)
        look.texture = on_wall ? from->wall : lintel_of(world, to);
    rise_to(rows, edge, z, look, draws);
}

/* Returns whether `above` has been given the rows that pass over a roof. */
static bool cross_step(window *rows, const span *edge, window *above, bool draws)
{
    const slat_world *world = rows->part->world;
    const slat_tile *from = tile_by_index(world, edge->from), *to = tile_by_index(world, edge->to);
    if (floor_of(to) > floor_of(from))
        rise_to(rows, edge, floor_of(to), look_of_riser(world, to, false), draws);
    if (to->sky) return false;
    if (from->sky) {
        *above = *rows;
        rows->part->covers->take_above(&rows->open, edge_rows(rows, edge, roof_of(to)),
                                       lanes_of(rows), &above->open);
    }
    if (from->sky || ceiling_of(to) < ceiling_of(from)) {
        piece taken;
        take_top(rows, edge_rows(rows, edge, ceiling_of(to)), &taken);
        add_side(rows, edge, (facing){.texture = lintel_of(world, to)}, &taken, draws);
    }
    return from->sky;
}

static bool cross_under(window_track *track, const span *edge, window *above, bool draws)
{
    window *rows = &track->rows;
    const slat_world *world = rows->part->world;
    const slat_tile *from = tile_by_index(world, edge->from), *to = tile_by_index(world, edge->to);
    piece taken;
    if (draws) end_planes(rows, edge, from);
    if (!draws && edge->flags & ENDS_FLOOR)
        take_bottom(rows, edge_rows(rows, edge, floor_of(from)), &taken);
    if (!draws && edge->flags & ENDS_CEILING && !from->sky)
        take_top(rows, edge_rows(rows, edge, ceiling_of(from)), &taken);

    if (edge->kind == SPAN_STEP) return cross_step(rows, edge, above, draws);
    if (edge->kind == SPAN_PANEL)
        rise_to(rows, edge, ceiling_of(to), (facing){.texture = to->wall}, draws);
    if (edge->kind != SPAN_WALL) return false;
    const facing look = {.texture = face_texture(from, to, (slat_face)edge->face)};
    track->over = from->sky;
    if (from->sky) {
        rise_to(rows, edge, roof_of(to), look, draws);
    } else {
        add_side(rows, edge, look, &(piece){rows->open, open_rows(rows)}, draws);
        for (int lane = rows->first; lane < rows->end; lane++) rows->open.bottom[lane] = 0;
    }
    return false;
}

/* Draws the sprite in the lanes where it comes before the edge, and leaves the others. */
static void meet_sprite(window_track *track, const span *edge, const billboard *sprite)
{
    window *rows = &track->rows;
    const lane_range before = lanes_by_depth(rows->part, edge, (lane_range){rows->first, rows->end},
                                             sprite->depth, false);
    if (before.first == before.end) return;
    const lens *view = rows->part->view;
    const slat_tile *tile = tile_by_index(rows->part->world, edge->from);
    const int32_t floor =
        row_at_depth(view, track->over ? roof_of(tile) : floor_of(tile), sprite->depth);
    const int32_t ceiling =
        track->over || tile->sky ? 0 : row_at_depth(view, ceiling_of(tile), sprite->depth);
    cover shown = {{0}, {0}};
    for (int lane = before.first; lane < before.end; lane++) {
        shown.top[lane] = max32(rows->open.top[lane], ceiling);
        shown.bottom[lane] = min32(rows->open.bottom[lane], floor);
    }
    slat_add_billboard(rows->part, sprite, &shown, before.first, before.end);
    if (before.first == rows->first)
        rows->first = before.end;
    else
        rows->end = before.first;
}

static void meet_grate(window_track *track, const span *edge, bool was_over)
{
    window *rows = &track->rows;
    const slat_world *world = rows->part->world;
    facing look = look_of_grate(world, edge);
    const slat_tile *grate = tile_by_index(world, look.from_within ? edge->from : edge->to);
    if (track->over || (was_over && look.from_within)) return;
    piece taken;
    look.over_roof = was_over;
    if (was_over) look.texture = texture_or(grate->faces[edge->face], grate->wall);
    take_bottom(rows, edge_rows(rows, edge, floor_of(tile_by_index(world, edge->to))), &taken);
    if (!was_over)
        take_bottom(rows, edge_rows(rows, edge, floor_of(tile_by_index(world, edge->from))),
                    &taken);
    take_top(rows, edge_rows(rows, edge, ceiling_of(grate)), &taken);
    add_side(rows, edge, look, &(piece){rows->open, open_rows(rows)}, true);
}

static int32_t rows_open_in(const window *rows)
{
    int32_t count = 0;
    for (int lane = rows->first; lane < rows->end; lane++)
        count += max32(rows->open.bottom[lane] - rows->open.top[lane], 0);
    return count;
}

/* Only the smaller part of a window takes a call of its own, so at most 17 are ever nested. */
static void follow_window(window_track *track, const window_goal *goal)
{
    const bool draws = !goal->sprite && !goal->grate;
    window *rows = &track->rows;
    while (track->next < goal->end) {
        const span *edge = track->next++;
        const bool was_over = track->over;
        if (goal->sprite) meet_sprite(track, edge, goal->sprite);
        if (edge->kind == SPAN_BARS && edge != goal->grate) continue;
        if (is_shut(rows)) return;
        if (goal->sprite && goal->sprite->leans && !was_over)
            slat_add_leaning(rows->part, edge, goal->sprite, (lane_range){rows->first, rows->end},
                             &rows->open);
        window_track other;
        bool parted = false;
        if (was_over)
            cross_over(track, edge, draws);
        else
            parted = cross_under(track, edge, &other.rows, draws);
        if (edge == goal->grate) meet_grate(track, edge, was_over);
        if (!parted) continue;
        other.next = track->next;
        other.over = true;
        if (rows_open_in(&other.rows) > rows_open_in(rows)) {
            const window_track larger = other;
            other = *track;
            *track = larger;
        }
        follow_window(&other, goal);
    }
    if (draws) end_in_sky(rows);
    if (goal->sprite)
        slat_add_billboard(rows->part, goal->sprite, &rows->open, rows->first, rows->end);
}

void slat_draw_skyline(const window *rows, const segment *lanes)
{
    window_track track = {*rows, lanes->spans, rows->part->target->renderer->starts_over_roof};
    track.rows.whole = lanes;
    follow_window(&track, &(window_goal){.end = lanes->spans + lanes->count});
}

static void follow_rows(strip *part, const segment *whole, lane_range lanes, row_range rows,
                        const window_goal *goal)
{
    window_track track = {{part, lanes.first, lanes.end, {{0}, {0}}, whole},
                          whole->spans,
                          part->target->renderer->starts_over_roof};
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        track.rows.open.top[lane] = rows.top;
        track.rows.open.bottom[lane] = rows.bottom;
    }
    if (lanes.first < lanes.end && rows.top < rows.bottom) follow_window(&track, goal);
}

/* What stands indoors does not show through its roof. */
void slat_add_skyline_sprite(strip *part, const segment *whole, const billboard *sprite,
                             lane_range lanes)
{
    const slat_sprite *source = &part->target->renderer->sprites[sprite->index];
    const slat_tile *tile = tile_at(part->world, slat_cell_of(source->at));
    row_range rows = {sprite->down.first, sprite->down.end};
    if (tile && !tile->sky && source->lift < roof_of(tile) - floor_of(tile))
        rows.top = max32(rows.top, row_at_depth(part->view, ceiling_of(tile), sprite->depth));
    follow_rows(part, whole, lanes, rows,
                &(window_goal){whole->spans + whole->count, .sprite = sprite});
}

void slat_add_skyline_grate(strip *part, const segment *whole, const span *edge, lane_range lanes)
{
    follow_rows(part, whole, lanes, (row_range){0, part->view->height},
                &(window_goal){edge + 1, .grate = edge});
}
