/* The elements that the game's screens are made of. */
#include "io/wolf3d/screens/screens.h"
#include "level/hud.h"

#include <string.h>

slat_hud_element *slat_wolf_put(wolf_screens *s, slat_hud_kind kind, int x, int y)
{
    slat_hud_element *added = slat_io_push(s->loader, &s->elements, 1, sizeof *added);
    if (!added) added = &s->spare;
    *added = (slat_hud_element){.kind = kind, .at = {x * SLAT_ONE, y * SLAT_ONE}};
    return added;
}

slat_hud_element *slat_wolf_put_picture(wolf_screens *s, int x, int y, int chunk)
{
    slat_hud_element *added = slat_wolf_put(s, SLAT_HUD_PICTURE, x, y);
    added->picture = slat_wolf_run(s, chunk, 1, 0);
    return added;
}

slat_hud_element *slat_wolf_put_box(wolf_screens *s, int x, int y, int width, int height,
                                    uint8_t colour)
{
    slat_hud_element *added = slat_wolf_put(s, SLAT_HUD_BOX, x, y);
    added->width = width * SLAT_ONE;
    added->height = height * SLAT_ONE;
    added->background = wolf_colour(s, colour);
    return added;
}

slat_hud_element *slat_wolf_put_band(wolf_screens *s, int y, int height, uint8_t colour)
{
    slat_hud_element *added = slat_wolf_put_box(s, 0, y, HUD_MAX_UNITS, height, colour);
    added->across = SLAT_HUD_MIDDLE;
    return added;
}

void slat_wolf_use_letters(slat_hud_element *element, const wolf_letters *letters)
{
    element->letters = letters->sheet;
    element->characters = letters->characters;
    element->advances = letters->advances;
    element->proportional = true;
}

slat_hud_element *slat_wolf_put_text(wolf_screens *s, int x, int y, const wolf_letters *letters,
                                     const char *text)
{
    slat_hud_element *added = slat_wolf_put(s, SLAT_HUD_TEXT, x, y);
    added->text = text;
    slat_wolf_use_letters(added, letters);
    return added;
}

slat_expression slat_wolf_expression(wolf_screens *s, const int32_t *terms, size_t size)
{
    int32_t *kept = slat_io_keep(s->loader, size, 1);
    if (!kept) return (slat_expression){0};
    return (slat_expression){memcpy(kept, terms, size), (uint32_t)(size / sizeof *terms)};
}

void slat_wolf_end_screen(wolf_screens *s, slat_screen_kind kind, slat_colour background,
                          wolf_tune tune)
{
    slat_screen *added = slat_io_push(s->loader, &s->screens, 1, sizeof *added);
    if (added)
        *added = (slat_screen){.kind = kind,
                               .elements = slat_io_retain(s->elements.items),
                               .element_count = (uint32_t)s->elements.count,
                               .size = {WOLF_WIDTH * SLAT_ONE, WOLF_HEIGHT * SLAT_ONE},
                               .aspect = s->loader->level.aspect,
                               .background = background,
                               .music = slat_wolf_tune(s->import, tune)};
    s->elements = (io_array){0};
}
