/* A copy of a level as it goes into firmware: only the art that can show, made as small as asked.
 */
#ifndef EXPORT_FIRMWARE_H
#define EXPORT_FIRMWARE_H

#include "level/record.h"

typedef struct {
    bool paletted;
    int32_t texture_size; /* The longest side that a picture keeps. 0: any. */
    bool game;            /* With the rules, and the art that only play shows. */
    int32_t ram;          /* The kilobytes, of 1,024, that the game must fit. 0: any. */
    bool sounds;          /* With their samples. */
} firmware_options;

typedef struct firmware firmware;

/* The copy borrows from `level`. It says what was given up, or with NULL why there is none.
 */
firmware *firmware_open(const slat_level *level, const firmware_options *options);
const slat_level *firmware_level(const firmware *made);
void firmware_close(firmware *made);

/* Sets a flag, of those that start false, for each kind of thing that is placed or, in a game, that
 * can come to be there. */
void mark_kinds_in_play(const slat_level *level, bool game, bool *kinds);

static inline bool row_is_exported(const field_desc *row, bool game)
{
    return row->type && (game || !row->game_only);
}

#endif
