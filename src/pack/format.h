/* The layout of a pack, for its reader and its writer. All is in 32-bit little-endian words:
 *
 *     PACK_MAGIC
 *     the count of blobs; for each, the length of its palette, that, its size and its bytes
 *     the count of textures, and a record for each
 *     the count of levels, and a record for each
 *
 * A record is its fields in the order of src/level's table. Blobs and textures go by number, from
 * 1; 0 is NULL. A blob is padded to a whole word. If it has a palette, each byte stands for one
 * word of that.
 */
#ifndef PACK_FORMAT_H
#define PACK_FORMAT_H

#include "level/fields.h"
#include "pack/pack.h"

#define PACK_MAGIC 0x74616C53U
enum { PACK_MAX_PALETTE = 256 };

extern const record_desc PACKED_LEVEL_RECORD;

static inline bool is_packed(const field_desc *row)
{
    return row->type && !row->derived;
}

#endif
