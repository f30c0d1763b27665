/* A level and all those that it leads to, as a pack. */
#ifndef EXPORT_CAMPAIGN_H
#define EXPORT_CAMPAIGN_H

#include "slat/io.h"

/* The bytes go to free(). NULL once it has printed an error, which it also does if `destination`,
 * a path or NULL, is one of the levels' own files. */
void *campaign_pack(const slat_loaded *first, const char *destination, size_t *size);
/* The same for a browser, which cannot synthesise a tune: each is recorded, which takes a while. */
void *campaign_pack_recorded(const slat_loaded *first, const char *destination, size_t *size);

#endif
