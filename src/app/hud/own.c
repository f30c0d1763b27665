#include "app/hud/own.h"

#include "app/hud/element.h"
#include "level/integers.h"

/* What a touch screen's buttons leave: between or above the thumbs, and beside or under the bar. */
static rect room_of(const screen *on)
{
    if (!on->touch.finger) return (rect){0, 0, on->width, on->height};
    const rect clear = on->touch.clear, bar = on->touch.bar;
    if (!rect_overlap(clear, bar).width) return clear;
    rect beside = clear, under = clear;
    beside.width = max32(bar.x - clear.x, 0);
    take_top(&under, min32(bar.y + bar.height - clear.y, clear.height));
    return beside.width * beside.height > under.width * under.height ? beside : under;
}

static void begin(placing *each, const screen *on, const game *g)
{
    const slat_hud *hud = &on->level->hud;
    *each = (placing){.on = on,
                      .game = g,
                      .next = hud->elements,
                      .left = hud->own ? hud->element_count : 0,
                      .age = clamp(slat_game_status_of(g).tally.ticks, 0, INT32_MAX),
                      .sight = {0, 0, on->width, on->height}};
    placing_fit(each, room_of(on), hud->size, hud->aspect);
}

/* Where the view ends: at the first element that ends it or, for the weapon, lifts that. */
static int32_t view_height(const screen *on, const game *g, bool for_weapon)
{
    int32_t height = on->height;
    placing each;
    for (begin(&each, on, g); placing_next(&each);)
        if (each.element->ends_view || (for_weapon && each.element->lifts_weapon))
            height = clamp(each.area.y, 1, height);
    return height;
}

int32_t hud_own_view_height(const screen *on, const game *g)
{
    return view_height(on, g, false);
}

void hud_own_draw(const screen *on, const game *g, bool aiming)
{
    placing each;
    begin(&each, on, g);
    each.sight.height = hud_own_view_height(on, g);
    each.aiming = aiming;
    while (placing_next(&each)) element_draw(&each);
}

static rect joined(rect one, rect other)
{
    if (!one.width || !other.width) return one.width ? one : other;
    const int32_t x = min32(one.x, other.x), y = min32(one.y, other.y);
    return (rect){x, y, max32(one.x + one.width, other.x + other.width) - x,
                  max32(one.y + one.height, other.y + other.height) - y};
}

/* A border or a vignette, which reaches past the middle, is not worth keeping clear of. */
rect hud_own_head(const screen *on, const game *g)
{
    rect head = on->touch.finger ? on->touch.bar : (rect){0};
    placing each;
    for (begin(&each, on, g); placing_next(&each);)
        if (each.element->down == SLAT_HUD_START &&
            each.area.y + each.area.height <= on->height / 2)
            head = joined(head, each.area);
    return head;
}

int32_t hud_own_foot(const screen *on, const game *g)
{
    int32_t top = on->height;
    placing each;
    for (begin(&each, on, g); placing_next(&each);)
        if (each.area.width && each.element->down == SLAT_HUD_END && each.area.y >= on->height / 2)
            top = min32(top, each.area.y);
    return on->height - top;
}

screen hud_own_view(const screen *on, const game *g)
{
    screen view = *on;
    view.height = view_height(on, g, true);
    view.canvas = canvas_clipped(&on->canvas, (rect){0, 0, view.width, view.height});
    return view;
}
