/* Draws what has holes, sprites and grates, over the solids and from back to front in each lane. */
#include "render/overlays.h"

void slat_hide_behind(const strip *part, const span *edge, lane_range lanes, cover *rows)
{
    if (edge->kind == SPAN_WALL) {
        for (int lane = lanes.first; lane < lanes.end; lane++) rows->bottom[lane] = 0;
        return;
    }
    const opening gap = span_opening(part->world, edge);
    hide_below(part, edge, gap.sill, lanes, rows);
    if (!gap.headless) hide_above(part, edge, gap.head, lanes, rows);
}

static void hide_outside_room(const strip *part, const slat_tile *tile, slat_fixed depth,
                              lane_range lanes, cover *rows)
{
    const int32_t floor = row_at_depth(part->view, floor_of(tile), depth);
    const int32_t ceiling = tile->sky ? 0 : row_at_depth(part->view, ceiling_of(tile), depth);
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        rows->top[lane] = max32(rows->top[lane], ceiling);
        rows->bottom[lane] = min32(rows->bottom[lane], floor);
    }
}

/* A tree shows above a roof as well as through its doorway. What is indoors or lower than the roof
 * does not, as it would hang in the sky with nothing round it. */
static void add_above_roof(strip *part, const span *edge, const billboard *sprite, lane_range lanes,
                           const cover *rows)
{
    const slat_fixed roof = span_roof(part->world, edge);
    if (sprite->peak <= roof) return;
    cover above = *rows;
    hide_below(part, edge, roof, lanes, &above);
    slat_add_billboard(part, sprite, &above, lanes.first, lanes.end);
}

void slat_add_leaning(strip *part, const span *edge, const billboard *sprite, lane_range lanes,
                      const cover *open)
{
    const slat_vec at = part->target->renderer->sprites[sprite->index].at;
    if (edge->kind != SPAN_WALL || !(sprite->leans >> edge->face & 1) ||
        edge->at != side_of_cell(at, (slat_face)edge->face))
        return;
    cover rows = *open;
    hide_outside_room(part, tile_by_index(part->world, edge->from), sprite->depth, lanes, &rows);
    if (tile_by_index(part->world, edge->from)->sky)
        hide_above(part, edge,
                   has_skyline(part->world) ? roof_of(tile_by_index(part->world, edge->to))
                                            : span_roof(part->world, edge),
                   lanes, &rows);
    slat_add_billboard(part, sprite, &rows, lanes.first, lanes.end);
}

static void clip_sprite(strip *part, const segment *whole, const billboard *sprite,
                        lane_range lanes, cover *rows)
{
    for (uint32_t i = 0; i < whole->count && lanes.first < lanes.end; i++) {
        const span *edge = &whole->spans[i];
        const lane_range before = lanes_by_depth(part, edge, lanes, sprite->depth, false);
        if (before.first < before.end) {
            hide_outside_room(part, tile_by_index(part->world, edge->from), sprite->depth, before,
                              rows);
            lanes = before.first == lanes.first ? (lane_range){before.end, lanes.end}
                                                : (lane_range){lanes.first, before.first};
        }
        if (lanes.first == lanes.end) break;
        if (sprite->leans) slat_add_leaning(part, edge, sprite, lanes, rows);
        if (edge->flags & MEETS_SKY) add_above_roof(part, edge, sprite, lanes, rows);
        if (edge->flags & NARROWS || i + 1 == whole->count)
            slat_hide_behind(part, edge, lanes, rows);
    }
}

static void add_sprite(strip *part, const billboard *sprite, lane_range lanes)
{
    cover rows = {{0}, {0}};
    set_rows(&rows, lanes, sprite->down.first, sprite->down.end);
    EACH_SEGMENT (whole, part) {
        const lane_range shared = {max32(whole->first, lanes.first), min32(whole->end, lanes.end)};
        if (has_skyline(part->world))
            slat_add_skyline_sprite(part, whole, sprite, shared);
        else
            clip_sprite(part, whole, sprite, shared, &rows);
    }
    if (!has_skyline(part->world)) slat_add_billboard(part, sprite, &rows, lanes.first, lanes.end);
}

void slat_draw_overlays(strip *part)
{
    const band *target = part->target;
    const slat_renderer *renderer = target->renderer;
    const int32_t column = target->x + part->first_lane, end = target->x + part->end_lane;
    const bool grates = part->holed_segments != 0;

    slat_fixed drawn_to = SLAT_FAR;
    for (uint32_t i = renderer->stats.sprites_drawn; i-- > 0;) {
        const billboard *sprite = &renderer->billboards[i];
        if (sprite->across.first >= end || sprite->across.end <= column ||
            hidden_by(renderer->backdrops[column / STRIP], sprite) ||
            !in_band(target, (row_range){sprite->down.first, sprite->down.end}))
            continue;
        if (grates) slat_add_grates(part, sprite->depth, drawn_to);
        drawn_to = sprite->depth;
        add_sprite(part, sprite,
                   (lane_range){max32(sprite->across.first, column) - target->x,
                                min32(sprite->across.end, end) - target->x});
    }
    if (grates) slat_add_grates(part, -1, drawn_to);
    slat_flush_uprights(part);
}
