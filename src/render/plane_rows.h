/* A level plane has one depth along each row, so a row's texture coordinates are worked out once,
 * and kept from strip to strip. */
#ifndef SLAT_RENDER_PLANE_ROWS_H
#define SLAT_RENDER_PLANE_ROWS_H

#include "render/lens.h"

enum { BLOCK_ROWS = 16 };

/* Rows of one plane, from a multiple of BLOCK_ROWS on. Coordinates are Q32, at column 0. */
typedef struct {
    uint32_t u[BLOCK_ROWS], v[BLOCK_ROWS], u_step[BLOCK_ROWS], v_step[BLOCK_ROWS], fog[BLOCK_ROWS];
    slat_fixed depth[BLOCK_ROWS];
} plane_block;

typedef struct {
    slat_fixed z;
    uint16_t block;
    uint16_t known; /* A bit for each row that has been worked out. */
} plane_tag;

/* A block may lie in any of its set's `ways`. The tags start as zeros. */
typedef struct {
    plane_block *blocks;
    plane_tag *tags;
    uint32_t set_mask, ways, evictions;
} plane_cache;

/* The block of rows `first` up to `end`, with at least those filled in. */
const plane_block *slat_plane_rows(plane_cache *cache, const lens *view, slat_fixed z,
                                   int32_t first, int32_t end);

#endif
