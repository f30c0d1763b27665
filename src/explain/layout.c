/* Where the parts of the teaching view go, and their titles. */
#include "explain/parts.h"

/* In lines of text: what the page needs each way, on its side and upright. */
enum { WIDE_ACROSS = 64, WIDE_DOWN = 36, TALL_ACROSS = 32, TALL_DOWN = 60, PANEL_LINES = 12 };
/* In a browser's pixels, a finger takes 44. With lines of 17, the smallest capitals are as tall as
 * those of a common font of 12. Without a touch screen, lines under 10 cannot be read. */
enum { FINGER = 44, LEAST_LINE = 17, LEAST_LINE_WITH_MOUSE = 10, LEAST_COMPACT_SIDE = 280 };
enum { COMPACT_SENTENCE_LINES = 4 };

static rect cut_top(rect *area, int32_t height)
{
    height = clamp(height, 0, area->height);
    const rect part = {area->x, area->y, area->width, height};
    area->y += height;
    area->height -= height;
    return part;
}

static rect cut_bottom(rect *area, int32_t height)
{
    height = clamp(height, 0, area->height);
    area->height -= height;
    return (rect){area->x, area->y + area->height, area->width, height};
}

static rect fitted(rect room, int32_t width, int32_t height)
{
    const int32_t across = min32(room.width, scaled(room.height, width, height));
    const int32_t down = min32(room.height, scaled(room.width, height, width));
    /* Within a line's rounding, a picture is shown pixel for pixel. */
    if (width <= across && across - width < 8)
        return (rect){room.x + (room.width - width) / 2, room.y, width, min32(height, room.height)};
    return (rect){room.x + (room.width - across) / 2, room.y, across, down};
}

/* A title, a picture of at most that height, and room under it for the column's pointer. */
static rect cut_picture(rect *area, const explain_desc *desc, int32_t unit, int32_t height,
                        rect *title)
{
    *title = cut_top(area, unit * 3 / 2);
    const rect room = {area->x, area->y, area->width, clamp(height, 0, area->height)};
    const rect picture = fitted(room, desc->picture_width, desc->picture_height);
    cut_top(area, picture.height + unit * 2 / 3);
    return picture;
}

static void add_wrong_picture(page_layout *page, rect *area, const explain_desc *desc, int32_t most)
{
    page->wrong = cut_picture(area, desc, page->unit, most, &page->other_title);
    page->wrong.width = min32(page->wrong.width, page->picture.width);
    page->wrong.height = min32(page->wrong.height, page->picture.height);
}

static void cut_buttons(page_layout *page, rect *area, int32_t height, int first, int count)
{
    explain_command commands[BUTTON_COUNT];
    for (int i = 0; i < count; i++) commands[i] = (explain_command)(first + i);
    lay_out_buttons(page, cut_bottom(area, height), commands, count);
}

static void lay_out_roomy(page_layout *page, rect body, const explain_desc *desc, bool wide,
                          bool with_mistake)
{
    const int32_t unit = page->unit;
    const int32_t row = max32(wide ? unit * 7 / 4 : unit * 2, desc->finger + unit / 4);
    const int per_row = wide ? EXPLAIN_WALLS : EXPLAIN_WALLS / 3;
    const int tabs = EXPLAIN_NEXT_TOPIC - EXPLAIN_WALLS;
    for (int first = EXPLAIN_WALLS - per_row; first >= 0 && !desc->no_controls; first -= per_row)
        cut_buttons(page, &body, row, first, per_row);

    rect other = body;
    if (wide) {
        body.width = other.width = max32(body.width - unit / 2, 0) / 2;
        other.x += body.width + unit / 2;
    }
    if (!desc->no_controls) {
        cut_buttons(page, wide ? &other : &body, row, EXPLAIN_WALLS, tabs);
        cut_bottom(&body, unit / 4);
        cut_bottom(&other, unit / 4);
    }
    const int32_t most = (body.height - (PANEL_LINES + 2) * unit) * (wide ? 10 : 3) / 10;
    page->picture = cut_picture(&body, desc, unit, most, &page->title);
    page->panel = wide ? body : cut_bottom(&body, PANEL_LINES * unit);
    if (!wide) other = body;
    if (!wide) cut_bottom(&other, unit / 4);

    if (with_mistake) {
        add_wrong_picture(page, &other, desc, min32(most, other.height - 10 * unit));
    } else {
        page->other_title = cut_top(&other, unit * 3 / 2);
        page->aside = cut_bottom(&other, (CODE_LINES + 1) * page->small);
    }
    page->legend = cut_bottom(&other, unit * 3 / 2);
    page->plan = other;
}

/* The picture and the sentence, and one of the plan, the numbers and the code. The page's own
 * button goes at the end of the title, in the top right corner. */
static void lay_out_compact(page_layout *page, rect body, const explain_desc *desc,
                            bool with_mistake, pane shown)
{
    const explain_command commands[] = {
        EXPLAIN_NEXT_TOPIC, EXPLAIN_NEXT_MISTAKE, with_mistake ? EXPLAIN_SHOW_ME : EXPLAIN_BUILD,
        EXPLAIN_ZOOM_IN,    EXPLAIN_ZOOM_OUT,     EXPLAIN_LEAVE,
        EXPLAIN_BACK,       EXPLAIN_FORWARD,      EXPLAIN_PAUSE,
        EXPLAIN_SWITCH,     EXPLAIN_NEXT_PANE};
    enum { COUNT = sizeof commands / sizeof *commands, UPPER = 6 };
    const int32_t unit = page->unit, row = desc->finger + unit / 4;
    const bool wide = body.width > body.height;
    const int upper = wide && body.width >= COUNT * row * 7 / 6 ? 0 : UPPER;
    lay_out_buttons(page, cut_bottom(&body, row), commands + upper, COUNT - upper);
    if (upper) lay_out_buttons(page, cut_bottom(&body, row), commands, upper);
    cut_bottom(&body, unit / 4);

    rect other = body;
    if (wide) {
        body.width = other.width = max32(body.width - unit / 2, 0) / 2;
        body.x += body.width + unit / 2;
    }
    const int32_t words = (2 * COMPACT_SENTENCE_LINES + 1) * unit / 2;
    const int32_t spare = body.height - desc->finger - words - unit;
    const int32_t most =
        wide ? spare : min32(spare * 2 / 5, spare - (CODE_LINES + 1) * page->small);
    cut_top(&body, desc->finger - unit * 7 / 4);
    page->picture = cut_picture(
        &body, desc, unit, max32(most, (shown == PANE_PLAN && !wide ? 5 : 3) * unit), &page->title);
    page->title.width = max32(page->title.width - desc->finger * 4 / 3, 0);
    if (with_mistake) add_wrong_picture(page, wide ? &other : &body, desc, page->picture.height);
    page->sentence = cut_top(&body, words);
    if (!wide) other = body;

    if (shown == PANE_PLAN || with_mistake) {
        page->legend = cut_bottom(&other, with_mistake ? 0 : unit * 3 / 2);
        page->plan = other;
    } else {
        *(shown == PANE_NUMBERS ? &page->panel : &page->aside) = other;
    }
}

page_layout layout_of(const explain_desc *desc, bool with_mistake, pane shown)
{
    const int32_t wide_unit = min32(desc->width / WIDE_ACROSS, desc->height / WIDE_DOWN);
    const int32_t tall_unit = min32(desc->width / TALL_ACROSS, desc->height / TALL_DOWN);
    const int32_t unit = max32(max32(wide_unit, tall_unit), 1);
    explain_desc own = *desc;
    if (!own.finger && unit < LEAST_LINE_WITH_MOUSE &&
        min32(own.width, own.height) >= LEAST_COMPACT_SIDE)
        own.finger = FINGER;
    const int32_t least = own.no_controls ? 0 : (own.finger * LEAST_LINE + FINGER - 1) / FINGER;
    page_layout page = {.unit = max32(unit, least), .is_compact = unit < least};
    page.small = max32(page.unit * 4 / 5, least * 9 / 10);
    const rect body =
        rect_inset((rect){0, 0, desc->width, desc->height}, page.unit / (page.is_compact ? 3 : 2));
    if (page.is_compact)
        lay_out_compact(&page, body, &own, with_mistake, shown);
    else
        lay_out_roomy(&page, body, &own, wide_unit >= tall_unit, with_mistake);
    return page;
}

static phrase pace_of(const explainer *view)
{
    if (at_the_end(view)) return text_format("done");
    if (view->paused) return text_format("paused");
    if (view->speed < USUAL_SPEED)
        return text_format("speed ÷%d", 1 << (USUAL_SPEED - view->speed));
    return text_format("speed ×%d", 1 << (view->speed - USUAL_SPEED));
}

static void draw_title(const canvas *target, rect area, text_style style, const char *title,
                       const char *aside)
{
    const canvas within = canvas_clipped(target, area);
    const int32_t y = area.y + style.size / 8;
    const int32_t used = text_draw(&within, area.x, y, &style, title) + style.size * 2 / 3;
    text_draw(&within, area.x + used, y, &(text_style){.size = style.size, .colour = INK_QUIET},
              aside);
}

void draw_titles(const explainer *view, const canvas *target, const card *said)
{
    static const char *const OTHER_TITLES[] = {"The plan", "Mistake: range used as depth",
                                               "Mistake: rays at equal angles",
                                               "Mistake: marching in fixed steps"};
    const page_layout *page = &view->layout;
    text_style style = {.size = page->is_compact ? page->unit : page->unit * 11 / 10,
                        .colour = INK_TEXT,
                        .bold = true};
    draw_title(target, page->title, style, said->title.chars,
               view->desc.no_controls || page->is_compact ? "" : pace_of(view).chars);

    if (view->shown != NO_MISTAKE) style.colour = INK_WRONG;
    draw_title(target, view->layout.other_title, style, OTHER_TITLES[view->shown],
               view->shown == NO_MISTAKE ? pose_words(view).chars : "");
}
