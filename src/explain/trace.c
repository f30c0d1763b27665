#include "explain/trace.h"

#include "render/light/lights.h"
#include "render/scene.h"

static edge_kind kind_of(const span *edge)
{
    if (edge->kind == SPAN_SKY) return EDGE_OF_MAP;
    if (edge->flags & HAS_HOLES) return EDGE_GRATE;
    return edge->kind == SPAN_WALL    ? EDGE_WALL
           : edge->kind == SPAN_PANEL ? EDGE_PANEL
                                      : EDGE_OF_TILE;
}

int32_t trace_spans(const slat_renderer *cast, int32_t column, traced_span spans[MOST_SPANS])
{
    const lens *view = &cast->view;
    const column_run *run = cast->runs;
    while (run->end <= column) run++;
    for (int32_t i = 0; i < run->span_count; i++) {
        const span *edge = &cast->spans[run->first_span + (uint32_t)i];
        spans[min32(i, MOST_SPANS - 1)] = (traced_span){
            kind_of(edge),
            depth_at_t(view, t_across(span_gap(view, edge), span_pace(view, edge, column))),
            tile_by_index(cast->world, edge->from), tile_by_index(cast->world, edge->to)};
    }
    return min32(run->span_count, MOST_SPANS);
}

traced_sprite trace_sprite(const slat_renderer *cast, uint32_t order)
{
    const billboard *placed = &cast->billboards[order];
    return (traced_sprite){placed->index,      placed->depth,      placed->across.first,
                           placed->across.end, placed->down.first, placed->down.end};
}

traced_lens trace_lens(const slat_renderer *cast)
{
    return (traced_lens){cast->view.eye, cast->view.horizon >> 8, cast->view.row_focal};
}

bool trace_light_height(const slat_world *world, const slat_light *light, slat_fixed *z)
{
    slat_fixed origin[AXES] = {0};
    const bool shines =
        light->radius > 0 && light->strength >= 0 && slat_light_origin(world, light, origin);
    *z = origin[AXIS_Z];
    return shines;
}
