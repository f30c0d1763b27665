/* Working the menu by a mouse, which acts as it is pressed, or a finger, which may mean to scroll.
 */
#include "app/menu/layout.h"
#include "level/integers.h"

/* Returns whether there is a row to choose there. */
static bool point_at_row(menu *m, const menu_layout *layout, int32_t x, int32_t y)
{
    if (!rect_contains(layout->rows, x, y)) return false;
    const int32_t row = layout->first + (y - layout->rows.y) / layout->row_height;
    if (layout->items[row].kind == ITEM_FIXED_KEY) return false;
    m->first_row = layout->first;
    m->row = row;
    return true;
}

void menu_hover(menu *m, const screen *on, int32_t x, int32_t y)
{
    const menu_layout layout = menu_lay_out(m, on);
    /* A pointer that has just been set free has not chosen the row that it appears on. */
    const bool moved = m->has_pointer && (x != m->pointer.x || y != m->pointer.y);
    if (moved && !m->listening) point_at_row(m, &layout, x, y);
    m->has_pointer = true;
    m->pointer = (point){x, y};
    m->grip = GRIP_NONE;
}

static bool is_slider(const item *row)
{
    return row->kind == ITEM_SETTING && !setting_is_switch(row->which);
}

static bool is_on_slider(const menu *m, const screen *on, const menu_layout *layout, point at)
{
    const rect slider = menu_slider(on, menu_row(layout, m->row));
    const int32_t reach = max32(dots(on, 24), (on->touch.finger + 1) / 2);
    return is_slider(&layout->items[m->row]) &&
           rect_contains(rect_inset(slider, -reach), at.x, at.y);
}

static menu_outcome slide(const menu *m, const screen *on, settings *chosen, int32_t x)
{
    const menu_layout layout = menu_lay_out(m, on);
    const item *row = &layout.items[m->row];
    if (!is_slider(row)) return MENU_DONE;
    const setting_rule *rule = &SETTING_RULES[row->which];
    const rect slider = menu_slider(on, menu_row(&layout, m->row));
    const int32_t along = clamp((int64_t)x - slider.x, 0, slider.width);
    const int32_t half_steps =
        scaled(2 * (rule->high - rule->low) / rule->step, along, slider.width);
    return menu_set_value(chosen, row->which, rule->low + (half_steps + 1) / 2 * rule->step);
}

static menu_outcome click(menu *m, const screen *on, settings *chosen, point at)
{
    const menu_layout layout = menu_lay_out(m, on);
    const key_code hinted = hint_at(on, &layout.foot, at.x, at.y);
    m->grip = GRIP_NONE;
    if (hinted) return menu_key(m, on, chosen, hinted, false);
    if (m->listening)
        return menu_key(m, on, chosen, on->touch.finger ? KEY_ESCAPE : KEY_MOUSE_LEFT, false);
    if (!rect_contains(layout.sheet, at.x, at.y)) menu_open(m, PAGE_CLOSED);
    if (!point_at_row(m, &layout, at.x, at.y)) return MENU_DONE;
    /* A level's own rows may be lower than a finger, whose first tap then only points. */
    if (layout.own.layout && layout.row_height < on->touch.finger &&
        m->row != layout.own.rows.chosen)
        return MENU_DONE;
    if (!is_on_slider(m, on, &layout, at)) return menu_key(m, on, chosen, KEY_ENTER, false);
    m->grip = GRIP_SLIDING;
    return slide(m, on, chosen, at.x);
}

menu_outcome menu_press(menu *m, const screen *on, settings *chosen, int32_t x, int32_t y)
{
    m->gripped = (point){x, y};
    m->grip = GRIP_UNDECIDED;
    return on->touch.finger ? MENU_DONE : click(m, on, chosen, m->gripped);
}

/* A finger that has gone a third of its own width is not tapping. */
static menu_grip decide(menu *m, const screen *on, const menu_layout *layout, int32_t x, int32_t y)
{
    const point from = m->gripped;
    const int32_t across = abs32(x - from.x);
    const int32_t down = abs32(y - from.y);
    if (3 * max32(across, down) <= on->touch.finger) return GRIP_UNDECIDED;
    if (m->listening) return GRIP_NONE;
    const bool sliding = across > down && point_at_row(m, layout, from.x, from.y) &&
                         is_on_slider(m, on, layout, from);
    return sliding ? GRIP_SLIDING : GRIP_SCROLLING;
}

menu_outcome menu_drag(menu *m, const screen *on, settings *chosen, int32_t x, int32_t y)
{
    const menu_layout layout = menu_lay_out(m, on);
    if (m->grip == GRIP_UNDECIDED) m->grip = decide(m, on, &layout, x, y);
    if (m->grip == GRIP_SLIDING) return slide(m, on, chosen, x);
    if (m->grip == GRIP_SCROLLING && !m->listening) {
        const int32_t rows = (m->gripped.y - y) / layout.row_height;
        m->gripped.y -= rows * layout.row_height;
        menu_scroll(m, &layout, rows);
    }
    return MENU_DONE;
}

menu_outcome menu_lift(menu *m, const screen *on, settings *chosen)
{
    const menu_outcome outcome =
        m->grip == GRIP_UNDECIDED ? click(m, on, chosen, m->gripped) : MENU_DONE;
    m->grip = GRIP_NONE;
    return outcome;
}
