/* A level's mipmaps are not stored, but made again wherever it is read. */
#ifndef LEVEL_MIPMAPS_H
#define LEVEL_MIPMAPS_H

#include "slat/level.h"

/* NULL for want of memory. */
typedef void *mipmap_allocator(void *user, size_t bytes);

/* If the level asks for mipmaps, gives them to each texture of its world and things that has none.
 * It writes to those textures, but for `constant`. False for want of memory. */
bool slat_level_add_mipmaps(const slat_level *level, const slat_texture *constant,
                            mipmap_allocator *allocate, void *user);

#endif
