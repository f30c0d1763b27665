/* AdLib tunes as Ogg Vorbis, for a page. Each is recorded once, however many levels have it. */
#ifndef EXPORT_RECORDINGS_H
#define EXPORT_RECORDINGS_H

#include "slat/level.h"

/* All zeros is none. */
typedef struct {
    struct recording *made;
    slat_track *tracks; /* Of the last level. */
} recordings;

/* Gives the level a list of tracks that lasts until the next call. Returns NULL, or what is wrong.
 */
const char *recordings_replace_tunes(recordings *all, slat_level *level);
void recordings_free(recordings *all);

#endif
