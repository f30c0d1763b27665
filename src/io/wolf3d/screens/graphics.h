/* VGAGRAPH, with its VGAHEAD and VGADICT: the pictures, fonts and texts of the game's screens. */
#ifndef IO_WOLF3D_SCREENS_GRAPHICS_H
#define IO_WOLF3D_SCREENS_GRAPHICS_H

#include "io/memory.h"
#include "io/wolf3d/bytes.h"

enum { WOLF_SMALL_FONT = 1, WOLF_LARGE_FONT = 2, WOLF_FIRST_PICTURE = 3 };

typedef struct {
    wolf_bytes *chunks; /* Decoded, in scratch. One that is absent is empty. */
    int chunk_count;
    int end_of_pictures; /* The chunk after the last. */
    int damaged;         /* The chunk that a fault is in, or -1. */
} wolf_graphics;

/* Decodes and checks every chunk. Returns NULL, or what is wrong. */
const char *slat_wolf_read_graphics(io_loader *loader, wolf_bytes dictionary, wolf_bytes head,
                                    wolf_bytes data, wolf_graphics *graphics);

typedef struct {
    int width, height; /* 0 for a chunk that is no picture. */
    const uint8_t *planes;
} wolf_image;

wolf_image slat_wolf_image(const wolf_graphics *graphics, int chunk);

/* Each of four planes has every fourth column, row by row. */
static inline uint8_t wolf_pixel(wolf_image image, int x, int y)
{
    return image.planes[(x % 4 * image.height + y) * (image.width / 4) + x / 4];
}

typedef struct {
    int width, height;
    const uint8_t *ink; /* Row by row; 0 where there is none. */
} wolf_glyph;

wolf_glyph slat_wolf_glyph(const wolf_graphics *graphics, int font, uint8_t character);

/* The chunk of each picture that is used, or of the first of a run; 0 if the release has none. */
typedef struct {
    int status_bar, weapons, keys, digits, faces;
    int title, title_palette; /* With a palette, the title is in two halves. */
    int credits, backdrop, options, cursor, menu_keys, skills, skill_heading, episodes;
    int scores, score_headings;
    int hero, capitals, capital_count, breathing_hero, winner;
    int text_frame;
    int collapse, end_pictures;
} wolf_catalogue;

/* False if the pictures are not those of any release. */
bool slat_wolf_find_pictures(const wolf_graphics *graphics, bool spear, wolf_catalogue *found);
/* The text that ends an episode, from 0. It is empty if there is none. */
wolf_bytes slat_wolf_end_text(const wolf_graphics *graphics, int episode);

#endif
