#include "app/hud/own_screen.h"

#include "app/hud/element.h"
#include "level/integers.h"

const slat_screen *own_screen_of(const slat_level *level, slat_screen_kind kind, int32_t page)
{
    for (uint32_t i = 0; level && i < level->hud.screen_count; i++)
        if (level->hud.screens[i].kind == kind && !page--) return &level->hud.screens[i];
    return NULL;
}

int32_t own_screen_count(const slat_level *level, slat_screen_kind kind)
{
    int32_t count = 0;
    while (own_screen_of(level, kind, count)) count++;
    return count;
}

int32_t own_screen_ticks(const slat_screen *layout)
{
    int32_t ticks = 0;
    for (uint32_t i = 0; i < layout->element_count; i++)
        ticks = max32(ticks, layout->elements[i].after + layout->elements[i].count_up);
    return ticks;
}

static void begin(placing *each, const screen *on, const own_screen *shown)
{
    const slat_screen *layout = shown->layout;
    *each = (placing){.on = on,
                      .game = shown->game,
                      .next = layout->elements,
                      .left = layout->element_count,
                      .age = shown->age,
                      .rows = &shown->rows};
    const rect size =
        placing_fit(each, (rect){0, 0, on->width, on->height}, layout->size, layout->aspect);
    each->room = each->sight = centre_on(on, size.width, size.height);
}

rect own_screen_rows(const screen *on, const own_screen *shown)
{
    placing each;
    for (begin(&each, on, shown); placing_next(&each);)
        if (each.element->kind == SLAT_HUD_ROWS) return each.area;
    return (rect){.height = shown->rows.count};
}

void own_screen_draw_background(const screen *on, const slat_screen *layout)
{
    canvas_fill(&on->canvas, on->canvas.clip,
                layout->background ? layout->background : colour_with_alpha(background(on), 140));
}

void own_screen_draw(const screen *on, const own_screen *shown)
{
    own_screen_draw_background(on, shown->layout);
    placing each;
    for (begin(&each, on, shown); placing_next(&each);) element_draw(&each);
}
