/* Turns spans into the patches that hide what is behind them. */
#include "render/window.h"

static void add_solid_face(window *rows, const span_group *group, const slat_texture *texture,
                           const piece *taken)
{
    slat_add_face(rows->part, group, (facing){.texture = texture}, &taken->rows, lanes_of(rows),
                  taken->covered);
}

static void end_sky(window *rows, const span *edge, const slat_tile *from, const slat_tile *to)
{
    piece taken;
    take_top(rows, edge_rows(rows, edge, max32(ceiling_of(from), ceiling_of(to))), &taken);
    add_sky(rows, &taken);
}

static void add_step(window *rows, const span_group *group, const slat_tile *from,
                     const slat_tile *to)
{
    const span *edge = group->edge;
    const slat_world *world = rows->part->world;
    piece taken;
    if (floor_of(to) > floor_of(from)) {
        take_bottom(rows, edge_rows(rows, edge, floor_of(to)), &taken);
        add_solid_face(rows, group, texture_or(riser_texture(world, to), &slat_grey_floor), &taken);
    }
    if (to->sky) return;
    if (from->sky) end_sky(rows, edge, from, to);
    if (ceiling_of(to) < ceiling_of(from)) {
        take_top(rows, edge_rows(rows, edge, ceiling_of(to)), &taken);
        add_solid_face(rows, group, texture_or(lintel_texture(world, to), &slat_grey_ceiling),
                       &taken);
    }
}

/* Returns whether any of the window may still be open. */
static bool add_span_solids(window *rows, const span_group *group)
{
    const span *edge = group->edge;
    const slat_tile *from = tile_by_index(rows->part->world, edge->from);
    const slat_tile *to = tile_by_index(rows->part->world, edge->to);
    piece taken;
    end_planes(rows, edge, from);
    switch (edge->kind) {
    case SPAN_STEP: add_step(rows, group, from, to); break;
    case SPAN_PANEL:
        take_bottom(rows, edge_rows(rows, edge, ceiling_of(to)), &taken);
        add_solid_face(rows, group, to->wall, &taken);
        break;
    case SPAN_WALL:
        if (from->sky) end_sky(rows, edge, from, to);
        slat_add_face(rows->part, group,
                      (facing){.texture = face_texture(from, to, (slat_face)edge->face)},
                      &rows->open, lanes_of(rows), open_rows(rows));
        return false;
    default: break;
    }
    return true;
}

/* Returns whether any of the band is left open. A window only closes, so once it has left the band
 * nothing farther shows there. */
static bool add_solids_of_rank(window *rows, uint32_t rank, bool whole_frame)
{
    strip *part = rows->part;
    bool going = false;
    for (span_group group = groups_of_rank(part, rank); next_group(part, &group);) {
        rows->first = group.first;
        rows->end = group.end;
        if (!whole_frame && !in_band(part->target, open_rows(rows))) continue;
        if (!add_span_solids(rows, &group)) continue;
        going = true;
        if (!(group.edge->flags & ENDS_FLOOR && group.edge->flags & ENDS_CEILING)) continue;
        for (const segment *each = group.from; each < group.to; each++) {
            if (each->count != rank + 1) continue;
            rows->first = each->first;
            rows->end = each->end;
            end_in_sky(rows);
        }
    }
    return going;
}

void slat_draw_solids(strip *part)
{
    const band *target = part->target;
    window rows;
    rows.part = part;
    for (int lane = 0; lane < STRIP; lane++) {
        rows.open.top[lane] = 0;
        rows.open.bottom[lane] = part->view->height;
    }
    if (has_skyline(part->world) || !part->segments[0].count) {
        EACH_SEGMENT (each, part) {
            rows.first = each->first;
            rows.end = each->end;
            if (has_skyline(part->world))
                slat_draw_skyline(&rows, each);
            else
                end_in_sky(&rows);
        }
    } else {
        const bool whole_frame = target->end_row - target->first_row == part->view->height;
        for (uint32_t rank = 0; add_solids_of_rank(&rows, rank, whole_frame);) rank++;
    }
    slat_flush_planes(part);
    slat_flush_uprights(part);
}
