/* The keys of a level file, read from a tree. YAML and Tiled's custom properties both come here.
 * A key sets only its own field, so defaults go in first. An unknown key gets a warning. */
#ifndef IO_KEYS_H
#define IO_KEYS_H

#include "io/build.h"
#include "io/tree.h"

/* Every top-level key but `grid`: name, fog, start, include, things, place and the rest. Call it
 * first, and once; the size need not be known. */
bool slat_io_read_level_keys(io_loader *loader, const io_node *map);

/* Plain floor, with the level's light and heights. Start each draft from it. */
io_draft slat_io_plain_draft(const io_loader *loader);

/* grid/alphabet.c: makes the draft that of ".", "#", "D", "P" or a digit in a bare grid. False for
 * the rest. */
bool slat_io_draft_usual(io_loader *loader, const char *symbol, io_draft *draft);

/* A tile's keys. `door: true`, `pushwall: true` and `wall: true` keep the draft's wall texture. */
bool slat_io_read_tile_keys(io_loader *loader, const io_node *map, io_draft *draft);

/* The keys of a kind of thing: sprite, solid and the rest. */
bool slat_io_read_kind_keys(io_loader *loader, const io_node *map, slat_thing_kind *kind);

/* The keys of an entry of `place`: thing, at, angle and the rest. */
bool slat_io_read_thing_keys(io_loader *loader, const io_node *map, slat_thing *thing);

/* `hud` and `hud_size`, once all the names that an expression may use are known. */
bool slat_io_read_hud(io_loader *loader);
/* Likewise the glows, whose conditions are expressions. */
bool slat_io_finish_glows(io_loader *loader);

/* Warns of each key that has done nothing for want of another. Call it when all are read. */
void slat_io_warn_of_idle_keys(io_loader *loader);

#endif
