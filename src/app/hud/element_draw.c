#include "app/hud/element.h"

#include "app/hud/hud.h"
#include "level/integers.h"

enum { USUAL_MOST = 100, CARET_TICKS = SLAT_TICKS_PER_SECOND / 3 };

static void draw_frame(const placing *each, rect area, int32_t frame)
{
    const slat_texture *art = each->element->picture;
    frame = clamp(frame, 0, max32(art->frames, 1) - 1);
    canvas_texture(&each->on->canvas, area, art, (uint32_t)(frame * max32(art->views, 1)));
}

static void draw_picture(const placing *each, rect area)
{
    const slat_texture *art = each->element->picture;
    if (!art) return;
    const uint32_t ticks = (uint32_t)(each->age - each->element->after);
    const uint32_t playing =
        art->frame_ticks && art->frames ? ticks / art->frame_ticks % art->frames : 0;
    draw_frame(each, area, game_value_of(each->game, &each->element->value, (int32_t)playing));
}

static void draw_digits(const placing *each)
{
    int32_t count = 0;
    while (each->text[count]) count++;
    rect digit = each->area;
    digit.width = element_picture_size(each).width;
    digit.x += start_along(each->element->align, each->area.width - count * digit.width, 0);
    for (const char *sign = each->text; *sign; sign++, digit.x += digit.width)
        draw_frame(each, digit, *sign == '-' ? MINUS_FRAME : *sign - '0');
}

/* It looks empty or full only when it is. */
static void draw_fill(const placing *each)
{
    const slat_hud_element *element = each->element;
    const int32_t most = game_value_of(each->game, &element->most, USUAL_MOST);
    const int32_t value = min32(game_value_of(each->game, &element->value, 0), most);
    rect full = each->area;
    int32_t *length = element->vertical ? &full.height : &full.width;
    if (!element->background)
        canvas_fill(&each->on->canvas, full, colour_with_alpha(background(each->on), 160));
    if (value <= 0) return;
    *length = clamp((int64_t)*length * value / most, 1, *length);
    full.y += each->area.height - full.height;
    canvas_fill(&each->on->canvas, full, element->colour ? element->colour : ink(each->on));
}

static void draw_sight(const placing *each)
{
    const slat_game_status status = slat_game_status_of(each->game);
    if (status.phase != SLAT_GAME_PLAYING) return;
    screen view = *each->on;
    view.height = each->sight.height;
    if (status.hurt) hud_draw_wound(&view, &status);
    if (!each->aiming || !each->on->settings->values[SETTING_CROSSHAIR]) return;
    if (each->element->picture)
        draw_picture(each, each->area);
    else
        hud_draw_crosshair(&view, &status);
}

/* The name has the left half, and the level what the figure leaves of the right. */
static void draw_score(const placing *each, rect row, text_style style, const high_score *score,
                       bool has_caret)
{
    const phrase figure = text_format("%d", clamp(score->points, 0, INT32_MAX));
    style.align = ALIGN_LEFT;
    const int32_t gap = text_width(&style, " ");
    draw_label(each->on, row, flush_right(style), figure.chars);
    rect column = {row.x, row.y, row.width / 2 - gap, row.height};
    draw_label(each->on, column, style, text_format(has_caret ? "%s_" : "%s", score->name).chars);
    column.x += row.width / 2;
    column.width -= text_width(&style, figure.chars);
    draw_label(each->on, column, style, score->level);
}

static void draw_rows(const placing *each)
{
    const slat_hud_element *element = each->element;
    const row_list *rows = each->rows;
    const int32_t indent = element_indent(each);
    rect rest = each->area;
    for (int32_t i = 0; rows && i < rows->count; i++) {
        rect row = take_top(&rest, each->area.height / rows->count);
        text_style style = element_style(each);
        if (i == rows->chosen) {
            style.colour = element->chosen_colour ? element->chosen_colour : accent(each->on);
            style.bitmap.painted |= element->chosen_colour || !element->picture;
        }
        if (i == rows->chosen && element->picture) {
            const rect size = element_picture_size(each);
            draw_picture(each, (rect){row.x, row.y + (style.size - size.height) / 2, size.width,
                                      size.height});
        }
        row.x += indent;
        row.width -= indent;
        if (!rows->scores) {
            text_draw_wrapped(&each->on->canvas, row, &style, rows->texts[i]);
            continue;
        }
        row.height = style.size;
        draw_score(each, row, style, &rows->scores[i],
                   rows->typing && i == rows->chosen && each->age / CARET_TICKS % 2 == 0);
    }
}

void element_draw(const placing *each)
{
    const slat_hud_element *element = each->element;
    const text_style style = element_style(each);
    if (element->background) canvas_fill(&each->on->canvas, each->area, element->background);
    switch (element->kind) {
    case SLAT_HUD_PICTURE: draw_picture(each, each->area); break;
    case SLAT_HUD_BOX: break;
    case SLAT_HUD_ROWS: draw_rows(each); break;
    case SLAT_HUD_TIME:
    case SLAT_HUD_NUMBER:
    case SLAT_HUD_TEXT:
        if (element->kind == SLAT_HUD_NUMBER && element->picture)
            draw_digits(each);
        else
            text_draw_wrapped(&each->on->canvas, each->area, &style, each->text);
        break;
    case SLAT_HUD_BAR: draw_fill(each); break;
    case SLAT_HUD_KEYS: element_stack_keys(each, &each->area); break;
    case SLAT_HUD_CROSSHAIR: draw_sight(each); break;
    }
}
