/* A step's card as it is drawn: the sentence, the numbers and the texture; and the code. */
#include "explain/parts.h"

enum { ROWS = MOST_FIGURES / 2, SENTENCE_LINES = 3 };

/* `row` is the first. */
static void draw_figures(const canvas *target, rect row, int32_t size, const figure *figures,
                         int count)
{
    for (int i = 0; i < count; i++, row.y += row.height) {
        text_draw(target, row.x, row.y, &(text_style){.size = size, .colour = INK_QUIET},
                  figures[i].name);
        text_draw(target, row.x + row.width, row.y,
                  &(text_style){.size = size, .colour = figures[i].colour, .align = ALIGN_RIGHT},
                  figures[i].value);
    }
}

static void draw_texture(const canvas *target, rect area, const card *said, int32_t unit)
{
    const slat_texture *texture = said->texture;
    if (!texture || !texture->width || !texture->height) return;
    canvas_fill(target, area, INK_PAGE);
    canvas_texture(target, area, texture, 0);

    const int32_t column = said->texel.x;
    const int32_t left = area.x + column * area.width / texture->width;
    const int32_t right = max32(area.x + (column + 1) * area.width / texture->width, left + 1);
    const int32_t line = max32(unit / 12, 1);
    rect strip = {left, area.y, right - left, area.height};
    if (said->texel.y >= 0) {
        strip.y += said->texel.y * area.height / texture->height;
        strip.height = max32(area.height / texture->height, 1);
    }
    canvas_outline(target, rect_inset(strip, -line - 1), 1, INK_PAGE);
    canvas_outline(target, rect_inset(strip, -line), line, INK_RAY);
    text_draw(target, area.x + area.width / 2, area.y + area.height + unit / 4,
              &(text_style){.size = unit * 9 / 10, .colour = INK_QUIET, .align = ALIGN_CENTRE},
              text_format("%d × %d", texture->width, texture->height).chars);
}

static void draw_compact_panel(const explainer *view, const canvas *target, const card *said)
{
    const page_layout *page = &view->layout;
    const int32_t unit = page->unit;
    const canvas words = canvas_clipped(target, page->sentence),
                 within = canvas_clipped(target, page->panel);
    text_draw_wrapped(&words, page->sentence, &(text_style){.size = unit, .colour = INK_TEXT},
                      said->sentence.chars);
    canvas_fill_rounded(&within, page->panel, unit / 4, INK_CARD);
    const rect area = rect_inset(page->panel, unit / 3);
    const int32_t side = said->texture ? area.width / 5 : 0;
    const int32_t pitch = clamp(area.height / MOST_FIGURES, page->small, unit * 3 / 2);
    draw_figures(&within, (rect){area.x, area.y, area.width - side * 5 / 4, pitch},
                 min32(unit, pitch), said->figures.each, said->figures.count);
    draw_texture(&within, (rect){area.x + area.width - side, area.y + unit / 4, side, side}, said,
                 unit);
}

void draw_panel(const explainer *view, const canvas *target, const card *said)
{
    if (view->layout.is_compact) {
        draw_compact_panel(view, target, said);
        return;
    }
    const int32_t unit = view->layout.unit;
    const canvas within = canvas_clipped(target, view->layout.panel);
    canvas_fill_rounded(&within, view->layout.panel, unit / 4, INK_CARD);
    const rect area = rect_inset(view->layout.panel, unit * 2 / 3);
    const text_style style = {.size = unit * 11 / 10, .colour = INK_TEXT};
    text_draw_wrapped(&within, area, &style, said->sentence.chars);
    const int32_t rule = area.y + SENTENCE_LINES * style.size;
    canvas_fill(&within, (rect){area.x, rule, area.width, 1}, colour_with_alpha(INK_QUIET, 60));

    const int32_t top = rule + unit / 2;
    const int32_t pitch = clamp((area.y + area.height - top) / ROWS, unit, unit * 3 / 2);
    const int32_t side = said->texture ? min32(area.width / 7, (ROWS - 1) * pitch) : 0;
    const int32_t room = area.width - side - (side ? 2 : 1) * unit;
    const rect left = {area.x, top, room * 53 / 100, pitch};
    const rect right = {left.x + left.width + unit, top, room - left.width, pitch};
    const int on_left = (said->figures.count + 1) / 2;
    draw_figures(&within, left, unit, said->figures.each, on_left);
    draw_figures(&within, right, unit, said->figures.each + on_left, said->figures.count - on_left);
    draw_texture(&within, (rect){area.x + area.width - side, top + unit / 4, side, side}, said,
                 unit);
}

static void draw_code(const canvas *target, rect area, int32_t small, const card *said)
{
    const int32_t pitch = clamp(area.height / CODE_LINES, small, small * 3 / 2);
    const int32_t beside = said->variables.count ? min32(area.width * 2 / 5, 10 * small) : 0;
    const rect lit = {area.x - small / 4, area.y + said->first_lit * pitch, area.width - beside,
                      said->lit_count * pitch};
    canvas_fill(target, lit, colour_with_alpha(INK_RAY, 44));
    canvas_fill(target, (rect){lit.x, lit.y, max32(small / 8, 1), lit.height}, INK_RAY);
    const int32_t top = area.y + (pitch - small) / 2;
    for (int i = 0; said->code && said->code[i]; i++) {
        const bool is_lit = i >= said->first_lit && i < said->first_lit + said->lit_count;
        text_draw(target, area.x + small / 8, top + i * pitch,
                  &(text_style){.size = small, .colour = is_lit ? INK_TEXT : INK_QUIET},
                  said->code[i]);
    }
    draw_figures(target,
                 (rect){area.x + area.width - beside + small / 4, top, beside - small / 4, pitch},
                 small, said->variables.each, said->variables.count);
}

void draw_aside(const explainer *view, const canvas *target, const card *said)
{
    const page_layout *page = &view->layout;
    const canvas within = canvas_clipped(target, page->aside);
    const rect area = rect_inset(page->aside, page->small / 2);
    if (area.width <= 0 || area.height <= 0) return;
    canvas_fill_rounded(&within, page->aside, page->unit / 4, INK_CARD);
    if (said->code)
        draw_code(&within, area, page->small, said);
    else if (topic_now(view)->draw_aside)
        topic_now(view)->draw_aside(view, &within, area);
}
