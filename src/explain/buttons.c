/* The teaching view's buttons. On a roomy page each also names its key. */
#include "explain/parts.h"

typedef struct {
    const char *key, *label;
} button;

/* Those that change have their widest words here. */
static const button BUTTONS[BUTTON_COUNT] = {
    {"Space", "sweep"}, {"P", "pause"},        {"←", "back"},        {"→", "step"},
    {"↑", "faster"},    {"↓", "slower"},       {"+", "closer"},      {"−", "farther"},
    {"1", "fisheye"},   {"2", "equal angles"}, {"3", "fixed steps"}, {"T", "leave"},
    {"4", "walls"},     {"5", "floor"},        {"6", "sprites"},     {"7", "shadow"},
    {"8", "16-bit"},    {"B", "build"},        {"G", "show me"},     {"", "topic"},
    {"", "mistake"},    {"", "numbers"}};

static text_style style_of(const page_layout *page, slat_colour colour, bool bold)
{
    return (text_style){.size = page->unit * 9 / 10, .colour = colour, .bold = bold};
}

/* A compact page has room for a sign or a word, but not both. */
static button shortened(const page_layout *page, explain_command command, button words)
{
    const bool has_sign = command >= EXPLAIN_BACK && command <= EXPLAIN_ZOOM_OUT;
    if (page->is_compact) *(has_sign ? &words.label : &words.key) = "";
    return words;
}

static int32_t gap_in(const page_layout *page, button words)
{
    return *words.key && *words.label ? page->unit / 3 : 0;
}

static int32_t width_of(const page_layout *page, button words)
{
    const text_style key = style_of(page, 0, true), label = style_of(page, 0, false);
    return text_width(&key, words.key) + gap_in(page, words) + text_width(&label, words.label);
}

void lay_out_buttons(page_layout *page, rect row, const explain_command *commands, int count)
{
    const int32_t gap = page->unit / 4;
    const int32_t least = page->is_compact ? row.height - gap : 0;
    int32_t widths[BUTTON_COUNT], spare = row.width + gap;
    for (int i = 0; i < count; i++) {
        widths[i] =
            max32(width_of(page, shortened(page, commands[i], BUTTONS[commands[i]])), least);
        spare -= widths[i];
    }
    for (int i = 0; i < count; i++) {
        const int32_t share = spare / (count - i), width = max32(widths[i] + share, gap);
        page->buttons[commands[i]] =
            (rect){row.x, row.y + gap, width - gap, max32(row.height - gap, 0)};
        row.x += width;
        spare -= share;
    }
}

static button words_of(const explainer *view, explain_command command)
{
    static const char *const NEXT_PANES[PANES] = {"numbers", "how", "plan"};
    button words = BUTTONS[command];
    if (command == EXPLAIN_SWITCH && !view->place.walking) words.label = "walk";
    if (command == EXPLAIN_PAUSE && view->paused) words.label = "play";
    if (command == EXPLAIN_PAUSE && at_the_end(view)) words.label = "again";
    if (command == EXPLAIN_NEXT_PANE) words.label = NEXT_PANES[view->pane];
    return shortened(&view->layout, command, words);
}

static bool is_on(const explainer *view, explain_command command)
{
    if (command == EXPLAIN_BUILD) return view->building;
    if (command == EXPLAIN_NEXT_MISTAKE) return view->shown != NO_MISTAKE;
    return (int)command == EXPLAIN_WALLS + (int)view->topic ||
           (view->shown && (int)command == EXPLAIN_FISHEYE + (int)view->shown - MISTAKE_FISHEYE);
}

void draw_buttons(const explainer *view, const canvas *target)
{
    const page_layout *page = &view->layout;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        const rect area = page->buttons[i];
        const button words = words_of(view, (explain_command)i);
        const bool on = is_on(view, (explain_command)i);
        const bool is_idle = view->shown ? i == EXPLAIN_NEXT_PANE : i == EXPLAIN_SHOW_ME;
        const canvas within = canvas_clipped(target, area);
        canvas_fill_rounded(&within, area, page->unit / 4, on ? INK_TEXT : INK_CARD);
        const uint32_t alpha = is_idle ? 90 : 255;
        const text_style key =
            style_of(page, colour_with_alpha(on ? INK_PAGE : INK_RAY, alpha), true);
        const text_style label =
            style_of(page, colour_with_alpha(on ? INK_PAGE : INK_TEXT, alpha), false);
        const int32_t x = area.x + (area.width - width_of(page, words)) / 2;
        const int32_t y = area.y + (area.height - key.size) / 2;
        const int32_t used = text_draw(&within, x, y, &key, words.key);
        text_draw(&within, x + used + gap_in(page, words), y, &label, words.label);
    }
}
