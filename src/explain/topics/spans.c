/* The renderer's spans of a column, nearest first, and the window of rows that each leaves open. */
#include "explain/sketch.h"

typedef struct {
    int32_t first, end, count;
} open_rows;

static int32_t study(explainer *view)
{
    const slat_renderer *cast = picture_cast(view, false);
    view->span_count = trace_spans(cast, view->place.column, view->spans);
    picture_read_column(view, cast);
    return view->span_count;
}

static int32_t span_now(const explainer *view)
{
    return view->place.step - view->walk_steps - 1;
}

/* Whether the row shows something beyond that span. The sky is the last span's. */
static bool is_open_after(const explainer *view, int32_t span, int32_t row)
{
    if (span < 0) return true;
    const slat_fixed depth = view->spans[span].depth;
    return span + 1 < view->span_count && view->column_depths[row] - depth / 8192 - 8 > depth;
}

static open_rows window_after(const explainer *view, int32_t span)
{
    open_rows open = {0};
    for (int32_t row = 0; row < view->desc.picture_height; row++) {
        if (!is_open_after(view, span, row)) continue;
        if (!open.count++) open.first = row;
        open.end = row + 1;
    }
    return open;
}

static const char *edge_words(const traced_span *each)
{
    const slat_tile *from = each->from, *to = each->to;
    switch (each->kind) {
    case EDGE_WALL: return "a wall";
    case EDGE_PANEL: return "a panel";
    case EDGE_GRATE: return "a grate";
    case EDGE_OF_MAP: return "the sky";
    default: break;
    }
    if (to->floor_height != from->floor_height)
        return to->floor_height > from->floor_height ? "a step up" : "a step down";
    if (to->sky != from->sky) return "a roof's edge";
    if (to->ceiling_rise != from->ceiling_rise)
        return to->ceiling_rise < from->ceiling_rise ? "a lintel" : "a higher ceiling";
    return "another tile";
}

static phrase ceiling_words(const slat_tile *tile)
{
    return tile->sky ? text_format("sky") : fixed_words(ceiling_height(tile));
}

static void describe(const explainer *view, card *said)
{
    const int32_t index = span_now(view);
    const traced_span *each = &view->spans[index];
    const open_rows before = window_after(view, index - 1), after = window_after(view, index);
    const int32_t filled = before.count - after.count;
    said->title =
        text_format("Column %d: span %d of %d", view->place.column, index + 1, view->span_count);
    said->sentence =
        text_format(after.count ? "This span ends at %s, at depth %.3f. It fills %d of the open "
                                  "rows, and the walk goes on through the window that is left."
                                : "This span ends at %s, at depth %.3f. It fills %d, and no row is "
                                  "left open: the column is done.",
                    edge_words(each), each->depth, filled);
    figure_list *list = &said->figures;
    const int32_t beyond = each->kind == EDGE_WALL || each->kind == EDGE_OF_MAP ? INT32_MAX : 0;
    add_figure(list, "Depth", fixed_words(each->depth), INK_CAMERA);
    add_figure(list, "Floor before", fixed_words(each->from->floor_height), INK_TEXT);
    add_figure_from(said, beyond, "Floor beyond", fixed_words(each->to->floor_height), INK_TEXT);
    add_figure(list, "Ceiling before", ceiling_words(each->from), INK_TEXT);
    add_figure_from(said, beyond, "Ceiling beyond", ceiling_words(each->to), INK_TEXT);
    add_figure(list, "Rows filled", whole_words(filled), INK_TEXT);
    add_figure(list, "Rows still open", whole_words(after.count), INK_RAY);
    add_figure_from(said, after.count ? 0 : INT32_MAX, "First open row", whole_words(after.first),
                    INK_RAY);
    add_figure_from(said, after.count ? 0 : INT32_MAX, "Last open row", whole_words(after.end - 1),
                    INK_RAY);
}

static void draw_on_plan(sketch *draft)
{
    const explainer *view = draft->view;
    const int32_t now = span_now(view);
    draw_camera(draft, ray_range(&draft->ray, view->spans[now].depth));
    for (int32_t i = now; i >= 0; i--) {
        const slat_vec place = point_at_depth(view, view->spans[i].depth);
        mark_at(draft, i == now ? MARK_HIT : MARK_GAP, place);
        put_label(draft, spot(draft, place), whole_words(i + 1).chars,
                  i == now ? INK_RAY : INK_TEXT);
    }
}

static slat_vec subject(const explainer *view)
{
    return point_at_depth(view, view->spans[view->span_count - 1].depth);
}

/* The column is drawn wide, with its open rows left dark. */
static void draw_on_picture(const explainer *view, const canvas *target)
{
    const int32_t now = span_now(view), half = view->layout.unit / 2;
    const rect column =
        shown_rect(view, (rect){view->place.column, 0, 1, view->desc.picture_height});
    canvas_fill(target, view->layout.picture, colour_with_alpha(INK_PAGE, 70));
    for (int32_t y = 0; y < column.height; y++) {
        const int32_t row = y * view->desc.picture_height / column.height;
        canvas_fill(target, (rect){column.x - half, column.y + y, 2 * half, 1},
                    is_open_after(view, now, row) ? INK_PAGE
                                                  : view->column_pixels[row] | 0xFF000000U);
    }
    canvas_outline(target,
                   (rect){column.x - half - 1, column.y - 1, 2 * half + 2, column.height + 2}, 1,
                   INK_TEXT);
    const open_rows open = window_after(view, now);
    const rect window = shown_rect(view, (rect){0, open.first, 1, open.end - open.first});
    if (open.count)
        canvas_outline(target, (rect){column.x - half - 2, window.y, 2 * half + 4, window.height},
                       max32(half / 4, 1), INK_RAY);
}

static void draw_from_side(const explainer *view, const canvas *target, rect area)
{
    const open_rows open = window_after(view, span_now(view));
    draw_side_view(view, target, area, view->spans[span_now(view)].depth, open.first,
                   open.count ? open.end : -1);
}

const topic SPANS_TOPIC = {study, describe, draw_on_plan, subject, draw_on_picture, draw_from_side};
