/* Turns spans into the patches that hide what is behind them. */
#include "render/window.h"

static void end_sky(window *rows, const span *edge, const slat_tile *from, const slat_tile *to)
{
    cover taken;
    take_top(rows, edge_rows(rows, edge, max32(ceiling_of(from), ceiling_of(to))), &taken);
    add_sky(rows, &taken);
}

static void add_step(window *rows, const span *edge, const slat_tile *from, const slat_tile *to)
{
    const slat_world *world = rows->part->world;
    cover taken;
    if (floor_of(to) > floor_of(from)) {
        take_bottom(rows, edge_rows(rows, edge, floor_of(to)), &taken);
        add_solid_face(rows, edge, texture_or(riser_texture(world, to), &slat_grey_floor), &taken);
    }
    if (to->sky) return;
    if (from->sky) end_sky(rows, edge, from, to);
    if (ceiling_of(to) < ceiling_of(from)) {
        take_top(rows, edge_rows(rows, edge, ceiling_of(to)), &taken);
        add_solid_face(rows, edge, texture_or(lintel_texture(world, to), &slat_grey_ceiling),
                       &taken);
    }
}

/* Returns whether any of the window may still be open. */
static bool add_span_solids(window *rows, const span *edge)
{
    const slat_tile *from = tile_by_index(rows->part->world, edge->from);
    const slat_tile *to = tile_by_index(rows->part->world, edge->to);
    cover taken;
    end_planes(rows, edge, from);
    switch (edge->kind) {
    case SPAN_STEP: add_step(rows, edge, from, to); break;
    case SPAN_PANEL:
        take_bottom(rows, edge_rows(rows, edge, ceiling_of(to)), &taken);
        add_solid_face(rows, edge, to->wall, &taken);
        break;
    case SPAN_WALL:
        if (from->sky) end_sky(rows, edge, from, to);
        add_solid_face(rows, edge, face_texture(from, to, (slat_face)edge->face), &rows->open);
        return false;
    default: break;
    }
    return true;
}

void slat_draw_solids(strip *part)
{
    const band *target = part->target;
    const bool partial = target->end_row - target->first_row < part->view->height;
    window rows;
    rows.part = part;
    for (int lane = 0; lane < STRIP; lane++) {
        rows.open.top[lane] = 0;
        rows.open.bottom[lane] = part->view->height;
    }
    for (segment lanes = {0}; next_segment(part, &lanes);) {
        rows.first = lanes.first;
        rows.end = lanes.end;
        if (has_skyline(part->world)) {
            slat_draw_skyline(&rows, &lanes);
            continue;
        }
        bool open = true;
        for (uint32_t i = 0; i < lanes.run->span_count; i++) {
            open = add_span_solids(&rows, &lanes.spans[i]);
            /* The window only closes, so once it has left the band nothing farther shows there. */
            if (partial && open &&
                !in_band(target, rows_covered(&rows.open, rows.first, rows.end))) {
                open = false;
                break;
            }
        }
        if (open) add_sky(&rows, &rows.open);
    }
    slat_flush_planes(part);
    slat_flush_uprights(part);
}
