/* Turning leaves and choosing. */
#include "app/reader/reader.h"

#include "level/integers.h"

enum { COUNTS_TO_A_ROW = 60 };

static int32_t go_on(reader *r, const reader_layout *layout)
{
    if (r->age < READER_SETTLING_TICKS && !r->settled) return READER_GOES_ON;
    if (r->age < layout->ticks && !layout->choices) {
        r->age = layout->ticks;
        return READER_GOES_ON;
    }
    if (layout->leaf == layout->leaves - 1) return r->row + 1;
    r->leaf = layout->leaf + 1;
    r->row = r->age = 0;
    r->settled = false;
    return READER_GOES_ON;
}

static int32_t choose(reader *r, const reader_layout *layout, int32_t row)
{
    if (row >= layout->choices) return READER_GOES_ON;
    r->row = row;
    return go_on(r, layout);
}

static int32_t move(reader *r, const reader_layout *layout, int32_t way)
{
    if (layout->choices) r->row = (r->row + way + layout->choices) % layout->choices;
    return READER_GOES_ON;
}

/* Across the columns of choices, and from the first of them back a leaf. */
static int32_t move_across(reader *r, const reader_layout *layout, int32_t way)
{
    const int32_t rows = (layout->choices + layout->columns - 1) / layout->columns;
    const int32_t leaf = r->leaf;
    if (way < 0 && (!rows || r->row < rows))
        r->leaf = max32(layout->leaf - 1, 0);
    else if (!rows)
        r->leaf = min32(layout->leaf + 1, layout->leaves - 1);
    else if (layout->columns > 1)
        r->row = min32(r->row + way * rows, layout->choices - 1);
    if (r->leaf == leaf) return READER_GOES_ON;
    r->age = 0;
    r->settled = true;
    return READER_GOES_ON;
}

int32_t reader_key(reader *r, const reader_layout *layout, key_code key)
{
    if (key >= '1' && key <= '9') return choose(r, layout, key - '1');
    switch (key) {
    case KEY_UP: return move(r, layout, -1);
    case KEY_DOWN: return move(r, layout, 1);
    case KEY_LEFT: return move_across(r, layout, -1);
    case KEY_RIGHT: return move_across(r, layout, 1);
    case KEY_ENTER: return go_on(r, layout);
    case KEY_ESCAPE: return READER_WANTS_MENU;
    default: return READER_NOT_MINE;
    }
}

/* Past the last if there is none. */
static int32_t row_at(const reader_layout *layout, point at)
{
    int32_t row = 0;
    while (row < layout->choices && !rect_contains(reader_row(layout, row), at.x, at.y)) row++;
    return row;
}

int32_t reader_click(reader *r, const screen *on, const reader_layout *layout, point at)
{
    const key_code hinted = hint_at(on, &layout->foot, at.x, at.y);
    if (hinted == KEY_LEFT) r->row = 0;
    if (hinted) return reader_key(r, layout, hinted);
    if (!layout->choices) return go_on(r, layout);
    const int32_t row = row_at(layout, at);
    if (layout->rows_are_cramped && row != r->row && row < layout->choices) {
        r->row = row;
        return READER_GOES_ON;
    }
    return choose(r, layout, layout->any_click_answers ? row % layout->choices : row);
}

void reader_hover(reader *r, const reader_layout *layout, point at)
{
    const bool moved = r->has_pointer && (at.x != r->pointer.x || at.y != r->pointer.y);
    if (moved && row_at(layout, at) < layout->choices) r->row = row_at(layout, at);
    r->has_pointer = true;
    r->pointer = at;
}

void reader_slide(reader *r, const reader_layout *layout, int32_t down)
{
    if (!layout->choices || r->age < READER_SETTLING_TICKS) return;
    r->travel += clamp(down, -INT16_MAX, INT16_MAX);
    r->row = clamp(r->row + r->travel / COUNTS_TO_A_ROW, 0, layout->choices - 1);
    r->travel %= COUNTS_TO_A_ROW;
}
