/* Writes a VGAGRAPH, with its VGAHEAD and VGADICT, whose pictures say which chunk they are. */
#ifndef TESTS_IMPORT_WOLF_GRAPHICS_H
#define TESTS_IMPORT_WOLF_GRAPHICS_H

#include "slat/level.h"

/* Beside the set that is in the memfs. "WL6" is numbered as id Software's GFXV_WL6.H has it, and
 * "SOD" as its GFXV_SOD.H. Each episode's end text is `text`, with its number for a %d.
 *
 * A picture is all 0, but for its chunk's number at (0, 0) and 200 at (5, 2). Each letter of the
 * fonts is a block 3 wide and 7 high, with a gap of 1. A palette makes every index its chunk's
 * number, less 150, in six-bit red. */
void put_wolf_graphics(const char *ending, const char *text);

/* Under the plain palette. */
int index_at(const slat_texture *texture, int frame, int x, int y);

#endif
