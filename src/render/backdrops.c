/* How far each strip sees, so that the sprites and lights beyond that cost little. */
#include "render/scene.h"

static backdrop max_backdrop(backdrop a, backdrop b)
{
    return (backdrop){max32(a.depth, b.depth), max32(a.skyline, b.skyline)};
}

/* A run is deepest, and its sky lowest, at one of its ends. */
static backdrop backdrop_of_run(const slat_renderer *renderer, const column_run *run, int32_t first)
{
    const lens *view = &renderer->view;
    const span *spans = &renderer->spans[run->first_span];
    if (run->span_count == 0) return (backdrop){SLAT_FAR, view->height};
    const span *last = &spans[run->span_count - 1];
    const bool skyline = has_skyline(renderer->world);
    if (last->kind == SPAN_SKY && !(skyline && last->low))
        return (backdrop){SLAT_FAR, view->height};
    const int32_t pace = min32(span_pace(view, last, first), span_pace(view, last, run->end - 1));
    backdrop found = {depth_at_t(view, t_across(span_gap(view, last), pace)), 0};
    if (skyline) return (backdrop){found.depth, last->kind == SPAN_SKY ? last->low : 0};
    for (const span *edge = spans; edge <= last; edge++) {
        if (!(edge->flags & MEETS_SKY)) continue;
        const ramp rows = span_rows(view, edge, span_roof(renderer->world, edge), first);
        const int64_t max_row = max64(rows.first, ramp_at(rows, run->end - 1 - first));
        found.skyline = clamp32(row_below(max_row) + 1, found.skyline, view->height);
    }
    return found;
}

backdrop slat_measure_backdrops(slat_renderer *renderer)
{
    backdrop overall = {0};
    const column_run *run = renderer->runs;
    for (int32_t first = 0; first < renderer->view.width; first = run++->end) {
        const backdrop own = backdrop_of_run(renderer, run, first);
        for (int32_t strip = first / STRIP; strip * STRIP < run->end; strip++)
            renderer->backdrops[strip] =
                strip * STRIP >= first ? own : max_backdrop(renderer->backdrops[strip], own);
        overall = max_backdrop(overall, own);
    }
    return overall;
}
