/* Where the parts of a page lie. */
#include "app/reader/reader.h"

#include "level/integers.h"

/* In dots. */
enum {
    MARGIN = 12,
    PADDING = 22,
    WIDEST = 940,
    PORTRAIT = 150,
    TEXT = 32,
    CHOICE = 28,
    ROW = 40,
    FOOT = 46,
    TITLE_ROW = 50,
    TITLE_COLUMN = 320
};

static bool has_text(const char *text)
{
    return text && *text;
}

static rect take_bottom(rect *area, int32_t height)
{
    area->height -= height;
    return (rect){area->x, area->y + area->height, area->width, height};
}

/* The largest rectangle of the picture's shape, in the middle of `room`. */
static rect fit(const slat_texture *picture, rect room)
{
    const int32_t across = max32(picture->width, 1);
    const int32_t down = max32(picture->height, 1);
    const int32_t width = max32(min32(room.width, scaled(room.height, across, down)), 0);
    const int32_t height = scaled(width, down, across);
    return (rect){room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                  height};
}

/* Takes as few columns as will bring the choices within `room`, and returns their height. */
static int32_t stack_choices(reader_layout *layout, int32_t count, int32_t room)
{
    const int32_t most_rows = max32(room / layout->row_height, 1);
    layout->columns = max32((count + most_rows - 1) / most_rows, 1);
    return (count + layout->columns - 1) / layout->columns * layout->row_height;
}

/* Shares the text out evenly among leaves, and returns the height of one. */
static int32_t paginate(reader_layout *layout, const reader *r, const char *text, rect room)
{
    const int32_t size = layout->style.size;
    const int32_t lines = text ? text_draw_wrapped(NULL, room, &layout->style, text) / size : 0;
    const int32_t most = max32(room.height / size, 1);
    layout->leaves = max32((lines + most - 1) / most, 1);
    const int32_t each = (lines + layout->leaves - 1) / layout->leaves;
    layout->leaf = min32(r->leaf, layout->leaves - 1);
    layout->first_line = layout->leaf * each;
    return each * size;
}

static hint_row page_hints(const screen *on, const reader_layout *layout, rect area)
{
    const bool pad = on->pad_in_use;
    const key_code back = pad ? KEY_PAD_LEFT : KEY_LEFT;
    hint_row foot = {
        area,
        3,
        {{layout->leaf ? back : KEY_NONE, translate(on, WORD_BACK)},
         {pad ? KEY_PAD_A : KEY_ENTER, translate(on, layout->choices ? WORD_CHOOSE : WORD_GO_ON)},
         {on->touch.finger ? KEY_ESCAPE : KEY_NONE, translate(on, WORD_MENU)}}};
    if (on->touch.finger && layout->choices) foot.hints[1].key = KEY_NONE;
    return foot;
}

/* Rows grow for choices that need more than a line, as far as there is room. */
static int32_t size_choices(reader_layout *layout, const screen *on, const slat_game_page *page,
                            rect room)
{
    const int32_t count = (int32_t)page->choice_count;
    layout->row_height = max32(dots(on, ROW), on->touch.finger);
    const int32_t rows = stack_choices(layout, count, room.height) / layout->row_height;
    const text_style style = lettering(on, CHOICE, 0);
    const rect cell = {.width = room.width / layout->columns - dots(on, 60)};
    for (int32_t i = 0; i < count; i++) {
        const int32_t wanted = text_draw_wrapped(NULL, cell, &style, page->choices[i]);
        layout->row_height =
            max32(layout->row_height, min32(wanted + dots(on, 10), room.height / rows));
    }
    return rows * layout->row_height;
}

/* A sheet at the foot of the frame, no taller than it need be, so that the speaker shows. */
static void lay_out_dialogue(reader_layout *layout, const reader *r, const screen *on,
                             const slat_game_page *page)
{
    const int32_t padding = dots(on, PADDING);
    const int32_t margin = dots(on, on->touch.finger ? MARGIN : 2 * MARGIN);
    const rect most =
        centre_on(on, min32(dots(on, WIDEST), on->width - 2 * margin), on->height - 2 * margin);
    rect room = {most.x + padding, most.y + padding, most.width - 2 * padding,
                 most.height - padding};
    const rect foot = take_bottom(&room, hints_height(on, FOOT));
    const int32_t gap = page->choice_count ? padding / 2 : 0;
    rect for_choices = room;
    for_choices.height -= 2 * layout->style.size + gap;
    const int32_t choices = size_choices(layout, on, page, for_choices);

    rect text = room;
    text.height = min32(room.height - choices - gap, max32(on->height * 2 / 5, dots(on, 200)));
    const int32_t side =
        page->picture ? max32(min32(min32(dots(on, PORTRAIT), room.width / 4), text.height), 0) : 0;
    if (side) text.x += side + padding;
    text.width -= text.x - room.x;
    text.height = paginate(layout, r, page->text, text);

    if (layout->leaf == layout->leaves - 1) layout->choices = (int32_t)page->choice_count;
    layout->rows = take_bottom(&room, layout->choices ? choices : 0);
    text.y = layout->rows.y - (layout->choices ? gap : 0) - max32(text.height, side);
    layout->text = text;
    if (side) layout->picture = fit(page->picture, (rect){room.x, text.y, side, side});
    layout->sheet =
        (rect){most.x, text.y - padding, most.width, foot.y + foot.height - text.y + padding};
    layout->foot = page_hints(on, layout, foot);
}

/* The whole frame, with the picture above the text or, on a low screen, beside it. */
static void lay_out_ending(reader_layout *layout, const reader *r, const screen *on,
                           const passage *shown)
{
    const int32_t padding = dots(on, PADDING);
    const slat_texture *picture = shown->page.picture;
    rect room = rect_inset(centre_on(on, dots(on, WIDEST), on->height), padding);
    const rect foot = take_bottom(&room, hints_height(on, FOOT));
    const int32_t heading = shown->heading ? dots(on, 76) : 0;
    const bool beside = room.height < dots(on, 440) && room.width > room.height;
    int32_t above = 0;
    if (picture && beside) {
        layout->picture = fit(picture, (rect){room.x, room.y, room.width * 2 / 5, room.height});
        room.x += room.width * 2 / 5 + padding;
        room.width -= room.width * 2 / 5 + padding;
    } else if (picture) {
        layout->picture = fit(picture, (rect){room.x, 0, room.width, room.height * 3 / 5});
        above = layout->picture.height + padding;
    }
    layout->style.align = ALIGN_CENTRE;
    const rect for_text = {0, 0, room.width, room.height - above - heading};
    const int32_t text = paginate(layout, r, shown->page.text, for_text);
    take_top(&room, (for_text.height - text) / 2);
    if (above) layout->picture.y = take_top(&room, above).y;
    layout->heading = take_top(&room, heading);
    layout->text = take_top(&room, text);
    layout->foot = page_hints(on, layout, foot);
}

/* A picture fills the frame if that costs under a quarter of it. Otherwise it is shown whole, and
 * on an upright screen the rest goes below it. */
static rect place_backdrop(const screen *on, const slat_texture *picture, rect *room)
{
    rect whole = fit(picture, (rect){0, 0, on->width, on->height});
    if (!whole.width || !whole.height) return whole;
    if (whole.width * 4 >= on->width * 3 && whole.height * 4 >= on->height * 3) {
        const int32_t width = max32(scaled(whole.width, on->height, whole.height), on->width);
        const int32_t height = max32(scaled(whole.height, on->width, whole.width), on->height);
        return (rect){(on->width - width) / 2, (on->height - height) / 2, width, height};
    }
    if (whole.height * 2 < on->height) {
        whole.y = (on->height / 2 - whole.height) / 3;
        take_top(room, whole.y + whole.height - room->y);
    }
    return whole;
}

static void lay_out_title(reader_layout *layout, const screen *on, const passage *shown)
{
    const slat_game_page *page = &shown->page;
    rect room = rect_inset((rect){0, 0, on->width, on->height}, dots(on, PADDING));
    if (page->picture) layout->picture = place_backdrop(on, page->picture, &room);
    layout->choices = (int32_t)page->choice_count;
    layout->row_height = max32(dots(on, TITLE_ROW), on->touch.finger);
    const int32_t height = stack_choices(layout, layout->choices, room.height * 11 / 20);
    take_bottom(&room, max32(room.height - height - dots(on, 300), 0) / 4);
    layout->rows = take_bottom(&room, height);
    layout->rows.width = min32(dots(on, TITLE_COLUMN) * layout->columns, room.width);
    layout->rows.x = (on->width - layout->rows.width) / 2;
    layout->sheet = rect_inset(layout->rows, -dots(on, 10));

    take_bottom(&room, dots(on, PADDING));
    layout->style.align = ALIGN_CENTRE;
    const int32_t wanted =
        has_text(page->text) ? text_draw_wrapped(NULL, room, &layout->style, page->text) : 0;
    const int32_t text = min32(wanted, room.height / 3);
    const int32_t heading = min32(dots(on, on->width < on->height ? 190 : 130), room.height - text);
    take_top(&room, (room.height - text - heading) / 2);
    layout->heading = take_top(&room, heading);
    layout->text = take_top(&room, text);
}

screen reader_room(const screen *on, const passage *shown)
{
    screen room = *on;
    if (shown->extras.count && on->touch.finger)
        room.height = max32(on->height - hints_height(on, FOOT), 1);
    return room;
}

own_screen reader_own_screen(const reader *r, const passage *shown)
{
    own_screen own = shown->own;
    own.age = r->age;
    if (!own.rows.scores)
        own.rows =
            (row_list){(int32_t)shown->page.choice_count, r->row, .texts = shown->page.choices};
    return own;
}

static void lay_out_own(reader_layout *layout, const reader *r, const screen *on,
                        const passage *shown)
{
    const own_screen own = reader_own_screen(r, shown);
    layout->leaves = max32(shown->leaves, 1);
    layout->leaf = r->leaf;
    layout->ticks = own_screen_ticks(own.layout);
    layout->choices = (int32_t)shown->page.choice_count;
    layout->rows = own_screen_rows(on, &own);
    layout->row_height = layout->rows.height / max32(layout->choices, 1);
    layout->rows_are_cramped = layout->row_height < on->touch.finger;
}

reader_layout reader_lay_out(const reader *r, const screen *on, const passage *shown)
{
    reader_layout layout = {.style = lettering(on, TEXT, ink(on)), .leaves = 1, .columns = 1};
    const screen room = reader_room(on, shown);
    if (shown->own.layout)
        lay_out_own(&layout, r, &room, shown);
    else if (shown->kind == READ_DIALOGUE)
        lay_out_dialogue(&layout, r, on, &shown->page);
    else if (shown->kind == READ_ENDING)
        lay_out_ending(&layout, r, on, shown);
    else
        lay_out_title(&layout, &room, shown);
    layout.any_click_answers = shown->kind == READ_PLAIN_TITLE;
    if (shown->extras.count) {
        const int32_t height = hints_height(on, FOOT);
        layout.foot = shown->extras;
        layout.foot.area = (rect){0, on->height - height, on->width, height};
    }
    return layout;
}

rect reader_row(const reader_layout *layout, int32_t row)
{
    const int32_t rows = (layout->choices + layout->columns - 1) / layout->columns;
    const int32_t width = layout->rows.width / layout->columns;
    return (rect){layout->rows.x + row / rows * width,
                  layout->rows.y + row % rows * layout->row_height, width, layout->row_height};
}
