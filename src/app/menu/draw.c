#include "app/menu/layout.h"
#include "game/game.h"
#include "level/integers.h"

enum { INDENT = 18, NARROW = 640, PAD_COLUMN = 120 };

static const word_id TITLES[] = {[PAGE_PAUSE] = WORD_PAUSED,
                                 [PAGE_SETTINGS] = WORD_SETTINGS,
                                 [PAGE_KEYS] = WORD_KEYS,
                                 [PAGE_NEW_GAME] = WORD_NEW_GAME_QUESTION,
                                 [PAGE_SAVE] = WORD_SAVE_GAME,
                                 [PAGE_LOAD] = WORD_LOAD_GAME,
                                 [PAGE_REPLACE] = WORD_REPLACE_QUESTION,
                                 [PAGE_REFUSED] = WORD_SLOT_UNUSABLE};
static const word_id FAULTS[] = {[SAVE_NOT_ONE] = WORD_SAVE_DAMAGED,
                                 [SAVE_DAMAGED] = WORD_SAVE_DAMAGED,
                                 [SAVE_NEWER] = WORD_SAVE_NEWER,
                                 [SAVE_CHANGED] = WORD_SAVE_CHANGED};
static const word_id SKILLS[SLAT_SKILLS] = {WORD_EASY, WORD_NORMAL, WORD_HARD, WORD_FIERCE};

static rect indented(const screen *on, rect area)
{
    area.x += dots(on, INDENT);
    area.width -= 2 * dots(on, INDENT);
    return area;
}

static phrase value_text(const screen *on, setting which, int32_t value)
{
    if (setting_is_switch(which))
        return text_format("%s", translate(on, value ? WORD_ON : WORD_OFF));
    if (which == SETTING_SKILL)
        return text_format("%s", translate(on, SKILLS[clamp(value, 1, SLAT_SKILLS) - 1]));
    return text_format("%d%s", value, SETTING_RULES[which].unit);
}

static void draw_setting(const screen *on, rect row, setting which, slat_colour colour)
{
    const setting_rule *rule = &SETTING_RULES[which];
    const int32_t value = on->settings->values[which];
    rect track = menu_slider(on, row);
    int32_t knob = scaled(track.width, value - rule->low, rule->high - rule->low);
    const text_style style = flush_right(lettering(on, 26, colour));
    const phrase text = value_text(on, which, value);
    const rect line = indented(on, row);
    /* A skill with a long name takes the slider's room. */
    if (which == SETTING_SKILL &&
        text_width(&style, text.chars) > line.x + line.width - track.x - track.width) {
        draw_fitted(on, (rect){track.x, row.y, line.x + line.width - track.x, row.height}, style,
                    text.chars);
        return;
    }
    if (setting_is_switch(which)) {
        const int32_t travel = dots(on, 18);
        track = (rect){track.x + track.width - travel, track.y, travel, track.height};
        knob = value * travel;
        const rect pill = rect_inset(track, -dots(on, 8));
        canvas_fill_rounded(&on->canvas, pill, pill.height,
                            value ? colour_with_alpha(colour, 110) : groove(on));
    } else {
        draw_bar(on, track, knob, track.width, colour);
    }
    canvas_disc(&on->canvas,
                (point){(track.x + knob) * SUBPIXELS, (2 * track.y + track.height) * SUBPIXELS / 2},
                dots(on, 8) * SUBPIXELS,
                value || !setting_is_switch(which) ? colour : faint_ink(on));
    draw_label(on, line, style, text.chars);
}

/* The keyboard's and the mouse's keys make one column, and the pad's another. */
static void draw_keys(const screen *on, rect row, int32_t left, const item *shown, bool listening)
{
    rect keys = {row.x + left, row.y, row.width, row.height};
    rect pads = row;
    pads.x += min32(row.width * 80 / 100, row.width - dots(on, PAD_COLUMN));
    if (listening) {
        draw_label(on, keys, lettering(on, 22, accent(on)), translate(on, WORD_PRESS_KEY));
        return;
    }
    if (shown->kind == ITEM_FIXED_KEY)
        draw_keycap(on, keys, shown->key ? translate(on, shown->key) : "1 – 9", ink(on));
    if (shown->pad) draw_keycap(on, pads, translate(on, shown->pad), faint_ink(on));
    if (shown->kind != ITEM_CONTROL) return;

    const key_code *bound = on->settings->keys[shown->which];
    for (int i = 0; i < KEYS_PER_CONTROL; i++)
        if (bound[i] && !key_is_on_pad(bound[i]))
            keys.x += draw_keycap(on, keys, key_caption(on, bound[i]), ink(on)) + dots(on, 6);
    int pad_count = 0;
    for (int i = 0; i < KEYS_PER_CONTROL; i++) pad_count += key_is_on_pad(bound[i]);
    if (!pad_count && shown->which <= CONTROL_STEP_RIGHT && keys.x <= pads.x)
        draw_keycap(on, pads, translate(on, WORD_KEY_LEFT_STICK), faint_ink(on));
    pads.x = max32(pads.x - (pad_count - 1) * dots(on, 96), keys.x);
    for (int i = 0; i < KEYS_PER_CONTROL; i++)
        if (key_is_on_pad(bound[i]))
            pads.x += draw_keycap(on, pads, key_caption(on, bound[i]), faint_ink(on)) + dots(on, 6);
}

/* A row that is made for a finger but narrow has the keys under their name. */
static void draw_key_row(const screen *on, rect row, const item *shown, slat_colour colour,
                         bool listening)
{
    const bool has_keys = shown->kind == ITEM_CONTROL || shown->kind == ITEM_FIXED_KEY;
    const bool stacked = has_keys && on->touch.finger && row.width < dots(on, NARROW);
    if (stacked) row = (rect){row.x, row.y + dots(on, 3), row.width, row.height - dots(on, 8)};
    const rect name = stacked ? take_top(&row, row.height / 2) : row;
    draw_label(on, indented(on, name), lettering(on, on->touch.finger ? 26 : 22, colour),
               translate(on, shown->label));
    draw_keys(on, row, stacked ? dots(on, INDENT) : row.width * 36 / 100, shown, listening);
}

static void draw_row(const screen *on, const menu *m, const menu_layout *layout, int32_t number)
{
    const item *shown = &layout->items[number];
    const rect row = menu_row(layout, number);
    const bool current = number == m->row;
    const slat_colour colour = current ? accent(on) : ink(on);
    if (current) {
        canvas_fill_rounded(&on->canvas, row, dots(on, 6), colour_with_alpha(accent(on), 30));
        canvas_fill_rounded(&on->canvas,
                            (rect){row.x, row.y + row.height / 5, dots(on, 4), row.height * 3 / 5},
                            dots(on, 2), accent(on));
    }
    if (m->page == PAGE_KEYS) {
        draw_key_row(on, row, shown, colour, current && m->listening);
        return;
    }
    if (shown->kind == ITEM_SLOT) {
        slot_draw(on, row, m->saves, (int)shown->which, colour);
        return;
    }
    const int32_t size = m->page == PAGE_SETTINGS ? 26 : 30;
    draw_fitted(on, indented(on, row), lettering(on, size, colour), translate(on, shown->label));
    if (shown->kind == ITEM_SETTING) draw_setting(on, row, shown->which, colour);
}

/* The line under a page's title. */
static phrase aside_of(const screen *on, const menu *m, const char *level_name)
{
    switch (m->page) {
    case PAGE_PAUSE: return text_format("%s", level_name);
    case PAGE_NEW_GAME: return text_format("%s", translate(on, WORD_NEW_GAME_WARNING));
    case PAGE_REPLACE:
        return text_format("%s, %s", m->saves->slots[m->slot].name.chars,
                           m->saves->slots[m->slot].date.chars);
    case PAGE_REFUSED: return text_format("%s", translate(on, FAULTS[m->saves->fault]));
    default: return (phrase){0};
    }
}

static void draw_head(const screen *on, const menu *m, rect head, const char *level_name)
{
    const text_style title_style = bold(lettering(on, 42, ink(on)));
    const text_style aside_style = lettering(on, 22, faint_ink(on));
    head = indented(on, head);
    take_top(&head, dots(on, m->page == PAGE_KEYS ? 10 : 20));
    rect title = take_top(&head, dots(on, 46));
    const rect aside = take_top(&head, dots(on, 24));
    draw_fitted(on, title, title_style, translate(on, TITLES[m->page]));
    draw_fitted(on, aside, aside_style, aside_of(on, m, level_name).chars);

    const int32_t used =
        text_width(&title_style, translate(on, TITLES[m->page])) + dots(on, INDENT);
    title.x += used;
    title.width -= used;
    /* A button has no room to say so, as a hint does. */
    const bool on_skill = on->touch.finger && m->page == PAGE_SETTINGS && m->row == SETTING_SKILL &&
                          !on->hidden.skill;
    draw_paragraph(on, title, flush_right(lettering(on, 22, accent(on))),
                   on_skill ? translate(on, WORD_SKILL_LATER) : m->remark.chars);
}

static void draw_scroll_bar(const screen *on, const menu_layout *layout)
{
    const rect rows = layout->rows;
    const rect thumb = {rows.x + rows.width + dots(on, 6),
                        rows.y + rows.height * layout->first / layout->count, dots(on, 5),
                        rows.height * layout->shown / layout->count};
    canvas_fill_rounded(&on->canvas, thumb, thumb.width, faint_ink(on));
}

static void draw_own(const screen *on, const menu_layout *layout)
{
    const char *texts[MAX_ITEMS];
    for (int32_t i = 0; i < layout->count; i++) texts[i] = translate(on, layout->items[i].label);
    own_screen own = layout->own;
    own.rows.texts = texts;
    own_screen_draw(on, &own);
}

void menu_draw(const screen *on, const menu *m, const char *level_name)
{
    const menu_layout layout = menu_lay_out(m, on);
    if (layout.own.layout) {
        draw_own(on, &layout);
        return;
    }
    draw_dialogue(on, layout.sheet);
    draw_head(on, m, layout.head, level_name);
    for (int32_t row = layout.first; row < layout.first + layout.shown; row++)
        draw_row(on, m, &layout, row);
    if (layout.shown < layout.count) draw_scroll_bar(on, &layout);
    draw_hints(on, &layout.foot);
}
