#include "app/reader/reader.h"

#include "level/integers.h"

static void draw_picture(const screen *on, const reader_layout *layout, const passage *shown)
{
    if (layout->picture.width > 0 && layout->picture.height > 0)
        canvas_texture(&on->canvas, layout->picture, shown->page.picture, 0);
}

static void draw_leaf(const screen *on, const reader_layout *layout, const char *text)
{
    if (text) text_draw_lines(&on->canvas, layout->text, &layout->style, text, layout->first_line);
    draw_hints(on, &layout->foot);
    if (layout->leaves == 1 || on->touch.finger) return;
    draw_label(on, layout->foot.area, flush_right(lettering(on, 21, faint_ink(on))),
               text_format("%d / %d", layout->leaf + 1, layout->leaves).chars);
}

/* A finger has no current row, so each looks like a button. */
static void draw_choice(const screen *on, rect row, int32_t number, bool current, const char *text)
{
    const slat_colour colour = current || on->touch.finger ? accent(on) : ink(on);
    if (on->touch.finger || current)
        canvas_fill_rounded(&on->canvas, rect_inset(row, dots(on, 2)), dots(on, 6),
                            colour_with_alpha(accent(on), 30));
    row = (rect){row.x + dots(on, 12), row.y, row.width - dots(on, 24), row.height};
    if (!on->touch.finger && !on->pad_in_use) {
        draw_keycap(on, row, text_format("%d", number).chars, current ? accent(on) : faint_ink(on));
        row.x += dots(on, 36);
        row.width -= dots(on, 36);
    }
    draw_paragraph(on, row, lettering(on, 28, colour), text);
}

static void draw_talk(const screen *on, const reader *r, const reader_layout *layout,
                      const passage *shown)
{
    draw_sheet(on, layout->sheet);
    draw_picture(on, layout, shown);
    draw_leaf(on, layout, shown->page.text);
    for (int32_t i = 0; i < layout->choices; i++)
        draw_choice(on, reader_row(layout, i), i + 1, i == r->row, shown->page.choices[i]);
}

static void draw_ending(const screen *on, const reader_layout *layout, const passage *shown)
{
    canvas_fill(&on->canvas, on->canvas.clip, background(on));
    draw_picture(on, layout, shown);
    if (shown->heading)
        draw_fitted(on, layout->heading, bold(centred(lettering(on, 52, accent(on)))),
                    shown->heading);
    draw_leaf(on, layout, shown->page.text);
}

static text_style with_halo(const screen *on, text_style style)
{
    style.halo = colour_with_alpha(background(on), 200);
    return style;
}

static void draw_backdrop(const screen *on, const reader_layout *layout, const passage *shown)
{
    const bool covers = shown->page.picture || shown->kind == READ_ENDING;
    canvas_fill(&on->canvas, on->canvas.clip,
                colour_with_alpha(background(on), covers ? 255 : 110));
    draw_picture(on, layout, shown);
}

static void draw_title(const screen *on, const reader *r, const reader_layout *layout,
                       const passage *shown)
{
    const slat_game_page *page = &shown->page;
    draw_backdrop(on, layout, shown);
    if (shown->heading)
        draw_paragraph(on, layout->heading,
                       with_halo(on, bold(centred(lettering(on, 112, accent(on))))),
                       shown->heading);
    if (page->text) draw_paragraph(on, layout->text, with_halo(on, layout->style), page->text);
    draw_plate(on, layout->sheet);
    for (int32_t i = 0; i < layout->choices; i++) {
        const rect row = reader_row(layout, i);
        if (i == r->row)
            canvas_fill_rounded(&on->canvas, row, dots(on, 6), colour_with_alpha(accent(on), 36));
        draw_fitted(on, rect_inset(row, dots(on, 6)),
                    centred(lettering(on, 34, i == r->row ? accent(on) : ink(on))),
                    page->choices[i]);
    }
}

void reader_draw(const screen *on, const reader *r, const passage *shown)
{
    const reader_layout layout = reader_lay_out(r, on, shown);
    const own_screen own = reader_own_screen(r, shown);
    const screen room = reader_room(on, shown);
    if (own.layout)
        own_screen_draw(&room, &own);
    else if (shown->kind == READ_DIALOGUE)
        draw_talk(on, r, &layout, shown);
    else if (shown->kind == READ_ENDING)
        draw_ending(on, &layout, shown);
    else
        draw_title(on, r, &layout, shown);
    if (!shown->extras.count) return;
    canvas_fill(&on->canvas, layout.foot.area, colour_with_alpha(background(on), 200));
    draw_hints(on, &layout.foot);
}

void reader_draw_backdrop(const screen *on, const passage *shown)
{
    const reader_layout layout = reader_lay_out(&(reader){0}, on, shown);
    if (shown->own.layout)
        own_screen_draw_background(on, shown->own.layout);
    else if (shown->kind != READ_DIALOGUE)
        draw_backdrop(on, &layout, shown);
}
