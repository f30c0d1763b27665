/* The files of one release, which share an ending such as .WL1. */
#ifndef IO_WOLF3D_SET_H
#define IO_WOLF3D_SET_H

#include "io/loader.h"
#include "io/wolf3d/maps.h"
#include "io/wolf3d/pages.h"

enum { WOLF_COLOURS = 256 };

typedef struct {
    bool spear; /* Spear of Destiny gives some codes and numbers other meanings. */
    const char *head_path, *maps_path;
    const char *pages_path; /* NULL: the set has no art. */
    const char *folder, *ending;
    io_array names; /* Of the folder's files. */
    wolf_maps maps;
    wolf_pages pages;
    slat_colour palette[WOLF_COLOURS];
} wolf_set;

/* `path` is a folder, or any one file of the set. */
bool slat_wolf_open_set(io_loader *loader, const char *path, wolf_set *set);

typedef struct {
    const char *path; /* NULL if there is none. */
    wolf_bytes bytes; /* Scratch. */
} wolf_file;

/* A file that the game can do without, by a stem such as "VGAGRAPH". It has no path if it is
 * missing, or if it cannot be read, which is a warning. */
wolf_file slat_wolf_read_file(io_loader *loader, const wolf_set *set, const char *stem);

/* guess.c: sets `spear` by what the files hold, for a mod whose ending does not say. */
bool slat_wolf_guess_game(io_loader *loader, wolf_set *set);

/* The game's own colours, or those of the file that the load's options name. */
bool slat_wolf_read_palette(io_loader *loader, wolf_set *set);

#endif
