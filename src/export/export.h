/* The writers behind `slat export`. Each that returns false has said why. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "export/firmware/firmware.h"
#include "host/messages.h"
#include "slat/io.h"

#include <stdio.h>

enum { FOOTPRINT_SHARES = 8 };

typedef struct {
    const char *kind, *name; /* "the thing ", "guard". The name is the level's own string. */
    size_t bytes;
} flash_share;

/* What exported data takes on a machine like this one. Narrower pointers take less. */
typedef struct {
    size_t flash, ram;
    flash_share shares[FOOTPRINT_SHARES]; /* The largest first, for the full engine. */
} footprint;

/* C source for each engine. `name` is an identifier, and begins every name in the file. */
bool export_full(FILE *file, const slat_level *level, const char *name,
                 const firmware_options *options, footprint *needs);
bool export_tiny(FILE *file, const slat_level *level, const char *name, footprint *needs);

/* One web page that plays that level and those after it. Its sources are for the studio. */
bool export_page(const slat_loaded *first, const char *path, bool with_sources);
/* A page that opens in the teaching view. `link` is a fragment that says where, without its #. */
bool export_lesson(const slat_loaded *first, const char *path, const char *link);
/* A game to an open file, with a zip of them or none. `destination` may be NULL. */
bool export_page_to(FILE *file, const slat_loaded *first, const char *destination,
                    const void *sources, size_t sources_size);

/* The studio's page, which opens that zip if there is one. The build must have it. */
bool export_has_studio(void);
bool export_studio(const char *path, const void *zip, size_t size);

#endif
