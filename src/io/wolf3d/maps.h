/* MAPHEAD and GAMEMAPS: the list of maps, and their compressed planes.
 * A function that returns text returns NULL, or what is wrong with the file. */
#ifndef IO_WOLF3D_MAPS_H
#define IO_WOLF3D_MAPS_H

#include "io/wolf3d/bytes.h"

enum {
    WOLF_WALL_PLANE,
    WOLF_THING_PLANE,
    WOLF_USUAL_PLANES = 3,
    WOLF_MAX_PLANES = 16,
    WOLF_MAX_SLOTS = 100,
    WOLF_MAX_CELLS = 32767, /* A plane states its size in bytes in 16 bits. */
    WOLF_NAME_BYTES = 16
};

typedef struct {
    wolf_bytes head, data;
    int planes;        /* In each map. */
    size_t list_start; /* In the head. */
} wolf_maps;

typedef struct {
    uint32_t plane_offsets[WOLF_MAX_PLANES];
    uint16_t plane_sizes[WOLF_MAX_PLANES];
    uint16_t width, height;
    char name[WOLF_NAME_BYTES + 1]; /* Printable ASCII. */
} wolf_map;

/* Neither file says how many planes a mod has, so this takes the layout that fits the most maps. */
wolf_maps slat_wolf_open_maps(wolf_bytes head, wolf_bytes data);

/* Where the slot's map begins, or 0 if there is none. */
uint32_t slat_wolf_slot_offset(const wolf_maps *maps, int slot);

/* A list may have fewer slots than the most, but not part of one. */
bool slat_wolf_head_is_whole(const wolf_maps *maps);

/* The first slot whose map does not lie within the file, or -1. */
int slat_wolf_first_lost_slot(const wolf_maps *maps);

const char *slat_wolf_read_map(const wolf_maps *maps, int slot, wolf_map *map);

/* `cells` takes width * height codes. `scratch` takes WOLF_MAX_CELLS. */
const char *slat_wolf_read_plane(const wolf_maps *maps, const wolf_map *map, int plane,
                                 uint16_t *cells, uint16_t *scratch);

#endif
