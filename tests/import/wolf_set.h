/* Writes small sets in Wolfenstein's formats, with art that says which page it came from. */
#ifndef TESTS_IMPORT_WOLF_SET_H
#define TESTS_IMPORT_WOLF_SET_H

#include "memfs.h"

enum { MAP_WIDTH = 16, MAP_HEIGHT = 8, MAP_CELLS = MAP_WIDTH * MAP_HEIGHT, WALL_PAGES = 106 };

typedef struct {
    uint16_t walls[MAP_HEIGHT][MAP_WIDTH], things[MAP_HEIGHT][MAP_WIDTH];
    const char *ending; /* Such as "WL6". */
    uint64_t slots;     /* A bit for each slot that holds the map. */
    uint16_t sprites;   /* How many the release has. */
    uint16_t absent;    /* A page to leave out, if not 0. */
    bool runs_only;     /* As in version 1.0. */

    /* What mods change. 0 is as the games have it. */
    uint16_t planes;
    bool last_plane_used; /* It is a copy of the walls. */
    bool head_has_count;  /* Of planes, as WDC writes. */
    uint16_t wall_side;
    uint16_t sprite_shift; /* How many columns and rows further on each sprite's pixels are. */
    uint32_t long_sound;   /* The length of the last. */
} wolf_plan;

/* A room with wall 1 round it and the start in cell (1,1), in slot 0 of a .WL6 set. */
wolf_plan wolf_room(void);

/* Clears the memfs, and puts the set in it. */
void put_wolf_set(const wolf_plan *plan);
/* The same for one map whose wall plane is stored as these bytes. */
void put_wolf_plane(const uint8_t *bytes, size_t size);

/* Writes a palette in which index i is the colour i, and has the next load use it. */
void use_plain_palette(void);
/* Under that palette: the page of a wall, and the number of the sprite in one of its pictures. */
int page_of(const slat_texture *wall);
int sprite_of(const slat_texture *texture, int picture);
/* The place in the set's list of the sound with this number in the level. */
int sound_of(const slat_level *level, int number);

#endif
