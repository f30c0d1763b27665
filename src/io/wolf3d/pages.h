/* VSWAP: pages of walls, sprites and digitised sound.
 * A function that returns text returns NULL, or what is wrong with the file. */
#ifndef IO_WOLF3D_PAGES_H
#define IO_WOLF3D_PAGES_H

#include "io/wolf3d/bytes.h"

/* A picture is square, and its side is a power of two. Mods have the larger ones. */
enum { WOLF_USUAL_SIDE = 64, WOLF_MAX_SIDE = 256 };
enum { WOLF_HOLE = 0xFFFF, WOLF_SOUND_RATE = 7042 };

/* Walls come first, then sprites, then sound. All zeros is a file with no pages. */
typedef struct {
    wolf_bytes file;
    int count, first_sprite, first_sound;
    int sprite_side;
} wolf_pages;

/* Checks that every page lies within the file. */
const char *slat_wolf_open_pages(wolf_bytes file, wolf_pages *pages);

/* Empty if the page is absent, as many are from the free releases. */
wolf_bytes slat_wolf_page(const wolf_pages *pages, int page);

/* 0 if no wall has that many bytes. They are palette indices, by columns. */
int slat_wolf_wall_side(wolf_bytes page);
/* `texels` takes the same, or WOLF_HOLE. */
const char *slat_wolf_read_sprite(wolf_bytes page, int side, uint16_t *texels);

/* Returns the count of a sound's unsigned 8-bit samples, 0 if it is absent.
 * `samples` may be NULL. */
size_t slat_wolf_read_sound(const wolf_pages *pages, int sound, uint8_t *samples);

#endif
