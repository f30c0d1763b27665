/* Laying out the game's screens from its pictures. Places and colours are id Software's.
 *
 * As in import.h, a function gives nothing once the load has failed, and never NULL for an element.
 */
#ifndef IO_WOLF3D_SCREENS_H
#define IO_WOLF3D_SCREENS_H

#include "io/wolf3d/import.h"
#include "io/wolf3d/screens/graphics.h"
#include "level/script.h"

enum { WOLF_WIDTH = 320, WOLF_HEIGHT = 200, WOLF_FLOORS = 10, WOLF_BORDER_COLOUR = 0x7F };

typedef struct {
    const slat_texture *sheet;
    const char *characters;
    const uint8_t *advances;
} wolf_letters;

typedef struct {
    wolf_import *import;
    io_loader *loader;
    wolf_graphics graphics;
    wolf_catalogue has;
    wolf_letters small, large, capitals;
    io_table pictures;
    io_array elements, screens;
    slat_hud_element spare;
} wolf_screens;

/* art.c */

/* A frame for each chunk, of the first one's size. NULL if that is no picture. */
const slat_texture *slat_wolf_frames(wolf_screens *s, const int *chunks, size_t count,
                                     uint16_t frame_ticks);
const slat_texture *slat_wolf_run(wolf_screens *s, int first, size_t count, uint16_t frame_ticks);
/* A whole screen in the colours of a palette's chunk. `lower` may be 0. */
const slat_texture *slat_wolf_plate(wolf_screens *s, int upper, int lower, int palette);
/* Fills in the three of them, and gives the level the small one for all its other text. */
void slat_wolf_make_fonts(wolf_screens *s);

/* parts.c. Each adds an element, which may be changed until the next is added. Places are
 * those of a top left corner in the game's 320 by 200 pixels. */

slat_hud_element *slat_wolf_put(wolf_screens *s, slat_hud_kind kind, int x, int y);
slat_hud_element *slat_wolf_put_picture(wolf_screens *s, int x, int y, int chunk);
slat_hud_element *slat_wolf_put_box(wolf_screens *s, int x, int y, int width, int height,
                                    uint8_t colour);
/* A box across the whole frame, however wide that is. */
slat_hud_element *slat_wolf_put_band(wolf_screens *s, int y, int height, uint8_t colour);
/* The text must last. */
slat_hud_element *slat_wolf_put_text(wolf_screens *s, int x, int y, const wolf_letters *letters,
                                     const char *text);
void slat_wolf_use_letters(slat_hud_element *element, const wolf_letters *letters);
slat_expression slat_wolf_expression(wolf_screens *s, const int32_t *terms, size_t size);
#define WOLF_EXPRESSION(s, ...)                                                                    \
    slat_wolf_expression(s, (const int32_t[]){__VA_ARGS__}, sizeof((const int32_t[]){__VA_ARGS__}))
/* Makes a screen of the elements put since the last. */
void slat_wolf_end_screen(wolf_screens *s, slat_screen_kind kind, slat_colour background,
                          wolf_tune tune);

/* status_bar.c: its elements stand on the foot of the frame. */
void slat_wolf_put_status_bar(wolf_screens *s);
/* menus.c: the title, the menus, the episodes and the high scores. */
void slat_wolf_add_menus(wolf_screens *s);
/* A page of an ending, with two lines of text in a window. */
void slat_wolf_add_notice(wolf_screens *s, const char *text);
/* endings.c: the tally, and all that follows a game's last floor. */
void slat_wolf_add_tally_and_ending(wolf_screens *s);
/* article.c: a screen for each page of a text. */
void slat_wolf_add_article(wolf_screens *s, wolf_bytes text);

static inline slat_colour wolf_colour(const wolf_screens *s, uint8_t index)
{
    return s->import->set.palette[index];
}

#endif
