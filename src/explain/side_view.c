/* A column's spans from the side: depth runs to the right, and height upwards. */
#include "explain/parts.h"

typedef struct {
    const canvas *target;
    rect area;
    slat_fixed deepest, low, high;
    int32_t pen;
} elevation;

static point place_of(const elevation *side, slat_fixed depth, slat_fixed z)
{
    const int32_t across = side->area.width * SUBPIXELS, down = side->area.height * SUBPIXELS;
    const int64_t heights = (int64_t)side->high - side->low;
    return (point){
        side->area.x * SUBPIXELS + clamp(scaled(depth, across, side->deepest), 0, 2 * across),
        side->area.y * SUBPIXELS +
            clamp(scaled((int64_t)side->high - z, down, heights), -40 * down, 40 * down)};
}

static void draw_level(const elevation *side, slat_fixed from, slat_fixed to, slat_fixed z,
                       slat_colour colour)
{
    canvas_line(side->target, place_of(side, from, z), place_of(side, to, z), side->pen, colour);
}

static void draw_upright(const elevation *side, slat_fixed depth, slat_fixed from, slat_fixed to,
                         slat_colour colour)
{
    canvas_line(side->target, place_of(side, depth, from), place_of(side, depth, to), side->pen,
                colour);
}

static void draw_span(const elevation *side, const traced_span *each, slat_fixed start,
                      slat_colour colour)
{
    const slat_tile *from = each->from, *to = each->to;
    draw_level(side, start, each->depth, from->floor_height, colour);
    if (!from->sky) draw_level(side, start, each->depth, ceiling_height(from), colour);
    if (each->kind == EDGE_OF_MAP) return;
    if (each->kind == EDGE_WALL || each->kind == EDGE_PANEL) {
        draw_upright(side, each->depth, from->floor_height,
                     max32(ceiling_height(from), ceiling_height(to)), colour);
        return;
    }
    draw_upright(side, each->depth, from->floor_height, to->floor_height, colour);
    if (!from->sky || !to->sky)
        draw_upright(side, each->depth, ceiling_height(from), ceiling_height(to), colour);
    if (each->kind == EDGE_GRATE)
        canvas_dashes(side->target, place_of(side, each->depth, to->floor_height),
                      place_of(side, each->depth, ceiling_height(to)), side->pen, 2 * side->pen,
                      colour);
}

static elevation elevation_of(const explainer *view, const canvas *target, rect area,
                              slat_fixed deepest)
{
    elevation side = {target,
                      area,
                      max32(deepest, SLAT_ONE),
                      view->lens.eye - SLAT_ONE / 2,
                      view->lens.eye + SLAT_ONE / 2,
                      view->layout.unit * SUBPIXELS / 7};
    for (int32_t i = 0; i < view->span_count; i++) {
        side.low = min32(side.low, view->spans[i].from->floor_height);
        side.high = max32(side.high, ceiling_height(view->spans[i].from));
        if (view->spans[i].depth > deepest) break;
    }
    return side;
}

void draw_side_view(const explainer *view, const canvas *target, rect area, slat_fixed depth,
                    int32_t row, int32_t end)
{
    const int32_t small = view->layout.small;
    text_draw(target, area.x, area.y, &(text_style){.size = small, .colour = INK_QUIET},
              "The column, from the side");
    area = rect_inset((rect){area.x, area.y + small, area.width, area.height - small}, small / 2);
    if (area.width <= 0 || area.height <= 0 || !view->span_count) return;
    const bool is_window = end != 0;
    const slat_fixed deepest =
        is_window ? view->spans[view->span_count - 1].depth : depth + depth / 4;
    const elevation side = elevation_of(view, target, area, deepest);
    const canvas within = canvas_clipped(target, rect_inset(area, -small / 4));
    const point eye = place_of(&side, 0, view->lens.eye);
    if (end > row) {
        const point wedge[] = {
            eye, place_of(&side, side.deepest, height_seen(view, row, side.deepest)),
            place_of(&side, side.deepest, height_seen(view, end - 1, side.deepest))};
        canvas_polygon(&within, wedge, 3, colour_with_alpha(INK_RAY, 70));
    }
    for (int32_t i = view->span_count; i-- > 0;)
        draw_span(&side, &view->spans[i], i ? view->spans[i - 1].depth : 0,
                  !is_window || view->spans[i].depth <= depth
                      ? INK_TEXT
                      : colour_mix(INK_CARD, INK_QUIET, 110));
    if (!is_window) {
        const point seen = place_of(&side, depth, height_seen(view, row, depth));
        const point corner = {eye.x, seen.y};
        canvas_dashes(&within, eye, place_of(&side, side.deepest, view->lens.eye), side.pen / 2,
                      2 * side.pen, INK_QUIET);
        canvas_line(target, eye, corner, side.pen, INK_HORIZONTAL);
        canvas_line(target, corner, seen, side.pen, INK_CAMERA);
        canvas_line(target, eye, seen, side.pen, INK_RAY);
        draw_mark(target, MARK_HIT, seen, view->layout.unit);
    }
    canvas_disc(target, eye, 2 * side.pen, INK_TEXT);
}
