/* The status bar. Places are from its top left corner. */
#include "io/wolf3d/screens/screens.h"

enum { BAR_HEIGHT = 40, FIGURES_Y = 16 };
enum { HEALTH_TO_A_FACE = 16, LIVING_FACES = 7, GLANCES = 3, GLANCE_TICKS = 35 };
enum { SPEAR_LAST_FLOOR = 20, SHOWN_FOR_IT = 18 };

/* All hang on the middle of the frame's foot, so that they keep together at any width. */
static slat_hud_element *put(wolf_screens *s, slat_hud_kind kind, const slat_texture *picture,
                             int x, int y, int places)
{
    const int width = picture ? picture->width * places : 0, height = picture ? picture->height : 0;
    slat_hud_element *added =
        slat_wolf_put(s, kind, x + width / 2 - WOLF_WIDTH / 2, BAR_HEIGHT - y - height);
    added->across = SLAT_HUD_MIDDLE;
    added->down = SLAT_HUD_END;
    added->picture = picture;
    return added;
}

static slat_hud_element *put_picture(wolf_screens *s, const slat_texture *picture, int x, int y)
{
    return put(s, SLAT_HUD_PICTURE, picture, x, y, 1);
}

static void put_figure(wolf_screens *s, int x, uint8_t places, slat_expression value)
{
    slat_hud_element *added =
        put(s, SLAT_HUD_NUMBER, slat_wolf_run(s, s->has.digits, 10, 0), x, FIGURES_Y, places);
    added->places = places;
    added->align = SLAT_HUD_END;
    added->value = value;
}

/* The game glances left and right at random. A HUD may not, so the time is scrambled instead:
 * squares modulo a prime have no pattern that the eye finds. Half of all glances are ahead. */
static void put_face(wolf_screens *s)
{
    enum { X = 136, Y = 4, PRIME = 1009 };
#define MOMENT                                                                                     \
    TERM_TICKS, TERM_NUMBER, GLANCE_TICKS, TERM_DIVIDE, TERM_NUMBER, 37, TERM_ADD, TERM_NUMBER,    \
        PRIME, TERM_REMAINDER
    const slat_texture *faces = slat_wolf_run(s, s->has.faces, LIVING_FACES * GLANCES + 1, 0);
    /* clang-format off */
    put_picture(s, faces, X, Y)->value = WOLF_EXPRESSION(s,
        /* Past the last frame, which is the dead one, at no health. */
        TERM_HEALTH, TERM_NOT, TERM_NUMBER, LIVING_FACES * GLANCES, TERM_MULTIPLY,
        TERM_NUMBER, 100, TERM_HEALTH, TERM_SUBTRACT, TERM_NUMBER, HEALTH_TO_A_FACE, TERM_DIVIDE,
        TERM_NUMBER, GLANCES, TERM_MULTIPLY, TERM_ADD,
        /* From 0 to 3, and then (n + 1) / 2: 0, 1, 1, 2. */
        MOMENT, MOMENT, TERM_MULTIPLY, TERM_NUMBER, PRIME, TERM_REMAINDER,
        TERM_NUMBER, 4, TERM_REMAINDER, TERM_NUMBER, 1, TERM_ADD, TERM_NUMBER, 2, TERM_DIVIDE,
        TERM_ADD);
    /* clang-format on */
#undef MOMENT
}

static int floor_number(const wolf_import *import)
{
    if (!import->set.spear) return import->slot % WOLF_FLOORS + 1;
    return import->slot == SPEAR_LAST_FLOOR ? SHOWN_FOR_IT : import->slot + 1;
}

void slat_wolf_put_status_bar(wolf_screens *s)
{
    slat_wolf_put_band(s, 0, BAR_HEIGHT, WOLF_BORDER_COLOUR)->down = SLAT_HUD_END;
    put_picture(s, slat_wolf_run(s, s->has.status_bar, 1, 0), 0, 0)->ends_view = true;
    put_figure(s, 16, 2, WOLF_EXPRESSION(s, TERM_NUMBER, floor_number(s->import)));
    put_figure(s, 48, 6, WOLF_EXPRESSION(s, TERM_SCORE));
    put_figure(s, 112, 1,
               WOLF_EXPRESSION(s, TERM_VARIABLE, (int32_t)s->loader->level.lives.variable));
    put_face(s);
    put_figure(s, 168, 3, WOLF_EXPRESSION(s, TERM_HEALTH));
    put_figure(s, 216, 2, WOLF_EXPRESSION(s, TERM_AMMO));
    for (int key = 0; key < 2; key++)
        put_picture(s, slat_wolf_run(s, s->has.keys + key, 1, 0), 240, 4 + 16 * key)->condition =
            WOLF_EXPRESSION(s, TERM_HAS, key + 1);
    put_picture(s, slat_wolf_run(s, s->has.weapons, 4, 0), 256, 8)->value =
        WOLF_EXPRESSION(s, TERM_WEAPON, TERM_NUMBER, 1, TERM_SUBTRACT);
}
