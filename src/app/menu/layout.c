#include "app/menu/layout.h"

#include "level/integers.h"

/* In dots. */
static const struct {
    int32_t width, head, row;
} SIZES[] = {
    [PAGE_PAUSE] = {400, 104, 46},    [PAGE_SETTINGS] = {620, 82, 42}, [PAGE_KEYS] = {700, 62, 26},
    [PAGE_NEW_GAME] = {400, 104, 46}, [PAGE_SAVE] = {680, 82, 80},     [PAGE_LOAD] = {680, 82, 80},
    [PAGE_REPLACE] = {520, 104, 46},  [PAGE_REFUSED] = {620, 104, 46}};

enum { PADDING = 18, FOOT = 54 };

static void add(menu_layout *layout, item_kind kind, unsigned which, word_id label)
{
    layout->items[layout->count++] = (item){.kind = kind, .which = which, .label = label};
}

static void add_fixed(menu_layout *layout, word_id label, word_id key, word_id pad)
{
    layout->items[layout->count++] = (item){ITEM_FIXED_KEY, 0, label, key, pad};
}

static void list_pause(menu_layout *layout, const menu *m)
{
    add(layout, ITEM_ACTION, MENU_DONE, WORD_RESUME);
    add(layout, ITEM_ACTION, MENU_EXPLAIN, CONTROL_RULES[CONTROL_EXPLAIN].label);
    add(layout, ITEM_PAGE, PAGE_SETTINGS, WORD_SETTINGS);
    add(layout, ITEM_PAGE, PAGE_KEYS, WORD_KEYS);
    if (m->saves) add(layout, ITEM_PAGE, PAGE_SAVE, WORD_SAVE_GAME);
    if (m->saves) add(layout, ITEM_PAGE, PAGE_LOAD, WORD_LOAD_GAME);
    add(layout, ITEM_ACTION, MENU_RESTART, WORD_RESTART);
    add(layout, ITEM_PAGE, PAGE_NEW_GAME, WORD_NEW_GAME);
    if (!m->in_browser) add(layout, ITEM_ACTION, MENU_QUIT, WORD_QUIT);
}

static void list_new_game(menu_layout *layout)
{
    add(layout, ITEM_BACK, 0, WORD_NEW_GAME_NO);
    add(layout, ITEM_ACTION, MENU_NEW_GAME, WORD_NEW_GAME_YES);
}

static void list_slots(menu_layout *layout, unsigned first)
{
    for (unsigned slot = first; slot < SLOT_COUNT; slot++) add(layout, ITEM_SLOT, slot, WORD_NONE);
}

static void list_replace(menu_layout *layout)
{
    add(layout, ITEM_BACK, 0, WORD_REPLACE_NO);
    add(layout, ITEM_ACTION, MENU_SAVE, WORD_REPLACE_YES);
}

static void list_refused(menu_layout *layout, const slot_list *saves)
{
    if (saves->can_start) add(layout, ITEM_ACTION, MENU_START_SAVED, WORD_START_SAVED_LEVEL);
    add(layout, ITEM_PAGE, PAGE_LOAD, WORD_LOAD_GAME);
    add(layout, ITEM_BACK, 0, WORD_BACK);
}

static void list_settings(menu_layout *layout)
{
    for (setting each = 0; each < SETTING_COUNT; each++)
        add(layout, ITEM_SETTING, each, SETTING_RULES[each].label);
    add(layout, ITEM_BACK, 0, WORD_DONE);
}

static void list_keys(menu_layout *layout)
{
    for (control each = 0; each < CONTROL_COUNT; each++) {
        if (each == CONTROL_RUN) add_fixed(layout, WORD_LOOK, WORD_KEY_MOUSE, WORD_KEY_RIGHT_STICK);
        if (each == CONTROL_NEXT_WEAPON) add_fixed(layout, WORD_WEAPONS, WORD_NONE, WORD_NONE);
        if (each == CONTROL_KEYS) add_fixed(layout, WORD_MENU, WORD_KEY_ESC, WORD_KEY_PAD_START);
        add(layout, ITEM_CONTROL, each, CONTROL_RULES[each].label);
    }
    add(layout, ITEM_USUAL_KEYS, 0, WORD_USUAL_KEYS);
    add(layout, ITEM_BACK, 0, WORD_DONE);
}

static bool is_hidden(const screen *on, const item *row)
{
    if (row->kind == ITEM_ACTION) return row->which == MENU_EXPLAIN && on->hidden.teaching_view;
    if (row->kind == ITEM_SETTING) return row->which == SETTING_SKILL && on->hidden.skill;
    return row->kind == ITEM_CONTROL && !offers(on, row->which);
}

static void drop_hidden(menu_layout *layout, const screen *on)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < layout->count; i++)
        if (!is_hidden(on, &layout->items[i])) layout->items[kept++] = layout->items[i];
    layout->count = kept;
}

/* What can be done with the chosen row, and the way out. */
static hint_row row_hints(const menu *m, const screen *on, const item *row)
{
    const bool pad = on->pad_in_use;
    const bool touch = on->touch.finger;
    hint_row foot = {.count = 3,
                     .hints = {{pad ? KEY_PAD_A : KEY_ENTER, translate(on, WORD_CHOOSE)},
                               {KEY_NONE, ""},
                               {pad ? KEY_PAD_B : KEY_ESCAPE,
                                m->came_from_pause || on->before_play || m->page == PAGE_REPLACE
                                    ? translate(on, WORD_BACK)
                                    : translate(on, WORD_RESUME)}}};
    hint *hints = foot.hints;
    if (m->listening || touch) hints[0].key = KEY_NONE;
    if (m->listening) {
        hints[2] = (hint){pad ? KEY_PAD_START : KEY_ESCAPE, translate(on, WORD_CANCEL)};
    } else if (row->kind == ITEM_CONTROL) {
        hints[0].does = translate(on, WORD_ADD_KEY);
        hints[1] = (hint){pad ? KEY_PAD_X : KEY_DELETE, translate(on, WORD_CLEAR_KEYS)};
    } else if (row->kind == ITEM_SETTING && row->which == SETTING_SKILL) {
        hints[0] = (hint){KEY_LEFT, translate(on, WORD_EASIER)};
        hints[1] = (hint){KEY_RIGHT,
                          touch ? translate(on, WORD_HARDER) : translate(on, WORD_HARDER_LATER)};
    } else if (row->kind == ITEM_SETTING && !setting_is_switch(row->which)) {
        hints[0] = (hint){KEY_LEFT, translate(on, WORD_LESS)};
        hints[1] = (hint){KEY_RIGHT, translate(on, WORD_MORE)};
    }
    return foot;
}

/* Dragging scrolls too, but nothing would show that it does. */
static void add_scroll_buttons(menu_layout *layout)
{
    hint *hints = layout->foot.hints;
    for (int i = layout->foot.count; i-- > 0;) hints[i + 2] = hints[i];
    layout->foot.count += 2;
    hints[0] = (hint){layout->first > 0 ? KEY_PAGE_UP : KEY_NONE, "↑"};
    hints[1] =
        (hint){layout->first + layout->shown < layout->count ? KEY_PAGE_DOWN : KEY_NONE, "↓"};
}

/* A finger has no use for the foot of a page of plain choices, if they all show. */
static bool needs_foot(const menu *m, const screen *on, int32_t height)
{
    return !on->touch.finger || m->page == PAGE_SETTINGS || m->page == PAGE_KEYS ||
           m->page == PAGE_SAVE || m->page == PAGE_LOAD || height + dots(on, PADDING) > on->height;
}

static bool lay_out_own(menu_layout *layout, const menu *m, const screen *on)
{
    if (m->page != PAGE_PAUSE || !on->game) return false;
    layout->own = (own_screen){own_screen_of(on->level, SLAT_SCREEN_PAUSE, 0), on->game, on->ticks,
                               .rows = {.count = layout->count, .chosen = m->row}};
    if (!layout->own.layout) return false;
    layout->shown = layout->count;
    layout->sheet = layout->rows = own_screen_rows(on, &layout->own);
    layout->row_height = layout->rows.height / layout->count;
    return true;
}

menu_layout menu_lay_out(const menu *m, const screen *on)
{
    menu_layout layout = {.row_height = max32(dots(on, SIZES[m->page].row), on->touch.finger)};
    if (m->page == PAGE_PAUSE) list_pause(&layout, m);
    if (m->page == PAGE_SETTINGS) list_settings(&layout);
    if (m->page == PAGE_KEYS) list_keys(&layout);
    if (m->page == PAGE_NEW_GAME) list_new_game(&layout);
    if (m->page == PAGE_SAVE) list_slots(&layout, SLOT_FIRST);
    if (m->page == PAGE_LOAD) list_slots(&layout, SLOT_AUTO);
    if (m->page == PAGE_REPLACE) list_replace(&layout);
    if (m->page == PAGE_REFUSED) list_refused(&layout, m->saves);
    drop_hidden(&layout, on);
    if (lay_out_own(&layout, m, on)) return layout;

    const int32_t head = dots(on, SIZES[m->page].head);
    const bool has_foot = needs_foot(m, on, head + layout.count * layout.row_height);
    const int32_t foot = has_foot ? hints_height(on, FOOT) : dots(on, PADDING);
    layout.shown = clamp((on->height - head - foot) / layout.row_height, 1, layout.count);
    layout.first = clamp(clamp(m->first_row, m->row - layout.shown + 1, m->row), 0,
                         layout.count - layout.shown);
    layout.sheet = centre_on(on, dots(on, SIZES[m->page].width),
                             head + layout.shown * layout.row_height + foot);

    const int32_t padding = dots(on, PADDING);
    rect rest = layout.sheet;
    rest.x += padding;
    rest.width -= 2 * padding;
    layout.head = take_top(&rest, head);
    layout.rows = take_top(&rest, layout.shown * layout.row_height);
    if (has_foot) layout.foot = row_hints(m, on, &layout.items[m->row]);
    if (on->touch.finger && layout.shown < layout.count) add_scroll_buttons(&layout);
    if (m->listening) layout.foot.hints[0].key = layout.foot.hints[1].key = KEY_NONE;
    layout.foot.area = rest;
    return layout;
}

rect menu_row(const menu_layout *layout, int32_t row)
{
    return (rect){layout->rows.x, layout->rows.y + (row - layout->first) * layout->row_height,
                  layout->rows.width, layout->row_height};
}

rect menu_slider(const screen *on, rect row)
{
    const int32_t height = dots(on, 6);
    return (rect){row.x + row.width * 46 / 100, row.y + (row.height - height) / 2,
                  max32(row.width * 33 / 100, 1), height};
}
