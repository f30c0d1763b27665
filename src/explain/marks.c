/* The signs on the plan, each a shape of its own, and the legend that names them. */
#include "explain/parts.h"

/* A stroke with a dark edge, which shows on walls and floors alike. */
static void draw_edged(const canvas *target, const segment *segments, int count, int32_t width,
                       slat_colour colour)
{
    canvas_stroke(target, segments, count, width + 2 * SUBPIXELS, INK_PAGE);
    canvas_stroke(target, segments, count, width, colour);
}

/* It lies along the grid line that is crossed. One still to come is hollow. */
static void draw_bar(const canvas *target, point at, int32_t size, bool vertical, bool hollow)
{
    const point half = {vertical ? 0 : size, vertical ? size : 0};
    const segment bar = {{at.x - half.x, at.y - half.y}, {at.x + half.x, at.y + half.y}};
    const slat_colour colour = vertical ? INK_VERTICAL : INK_HORIZONTAL;
    draw_edged(target, &bar, 1, hollow ? size * 11 / 10 : size * 2 / 3, colour);
    if (hollow) canvas_stroke(target, &bar, 1, size * 3 / 5, INK_PAGE);
}

void draw_mark(const canvas *target, mark kind, point at, int32_t unit)
{
    const int32_t size = unit * SUBPIXELS * 3 / 10;
    const segment cross[] = {{{at.x - size, at.y - size}, {at.x + size, at.y + size}},
                             {{at.x - size, at.y + size}, {at.x + size, at.y - size}}};
    const rect square = rect_inset((rect){at.x >> 8, at.y >> 8, 0, 0}, -unit / 3);
    switch (kind) {
    case MARK_VERTICAL: draw_bar(target, at, size, true, false); break;
    case MARK_HORIZONTAL: draw_bar(target, at, size, false, false); break;
    case MARK_NEXT_VERTICAL: draw_bar(target, at, size, true, true); break;
    case MARK_NEXT_HORIZONTAL: draw_bar(target, at, size, false, true); break;
    case MARK_HIT: draw_edged(target, cross, 2, size / 2, INK_TEXT); break;
    case MARK_GAP:
        canvas_ring(target, at, size, size / 2 + 2 * SUBPIXELS, INK_PAGE);
        canvas_ring(target, at, size, size / 2, INK_TEXT);
        break;
    case MARK_SAMPLE:
        canvas_disc(target, at, size * 2 / 3 + SUBPIXELS, INK_PAGE);
        canvas_disc(target, at, size * 2 / 3, INK_WRONG);
        break;
    case MARK_CELL:
        canvas_fill(target, square, colour_with_alpha(INK_RAY, 70));
        canvas_outline(target, square, 1, INK_RAY);
        break;
    case MARK_PLANE: canvas_line(target, cross[1].from, cross[1].to, size / 2, INK_CAMERA); break;
    }
}

static const char *advice_for_plan(const explainer *view)
{
    if (!view->building) return "Drag the camera, or turn it by its green dot.";
    if (!can_build(view)) return "This map is too large to build on.";
    if (view->built.edit_count == MOST_EDITS) return "No more cells can be changed.";
    return view->desc.finger ? "Tap a cell: wall, door, floor."
                             : "Click a cell: wall, door, floor. Or drag the camera.";
}

void draw_legend(const explainer *view, const canvas *target)
{
    const rect area = view->layout.legend;
    const int32_t unit = view->layout.unit;
    const canvas within = canvas_clipped(target, area);
    const text_style style = {.size = unit * 9 / 10, .colour = INK_QUIET};
    const int32_t y = area.y + (area.height - style.size) / 2;
    if (view->building || topic_now(view) != &WALLS_TOPIC || view->layout.is_compact) {
        if (!view->desc.no_controls) text_draw(&within, area.x, y, &style, advice_for_plan(view));
        return;
    }
    const bool marching = view->shown == MISTAKE_MARCHING;
    const struct {
        mark kind;
        const char *name;
    } entries[] = {{MARK_CELL, "cell tried"},
                   {MARK_VERTICAL, "vertical line"},
                   {MARK_HORIZONTAL, "horizontal line"},
                   {MARK_HIT, "hit"},
                   {marching ? MARK_SAMPLE : MARK_PLANE, marching ? "sample" : "camera plane"}};
    int32_t x = area.x;
    for (size_t i = 0; i < sizeof entries / sizeof *entries; i++) {
        draw_mark(&within, entries[i].kind, point_at(x + unit / 2, y + style.size / 2), unit);
        x += unit * 6 / 5;
        x += text_draw(&within, x, y, &style, entries[i].name) + unit * 3 / 4;
    }
}
