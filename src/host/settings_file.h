/* The settings as YAML, in the user's config folder. */
#ifndef HOST_SETTINGS_FILE_H
#define HOST_SETTINGS_FILE_H

#include "os/paths.h"
#include "ui/settings.h"

enum { MAX_SETTINGS_BYTES = 16384 };

typedef struct {
    char path[OS_PATH_BYTES];    /* "" for a user with no home. */
    char mistake[OS_PATH_BYTES]; /* The first, or "". */
    settings base;               /* The game's, when they were last read or written. */
} settings_file;

settings_file settings_file_of_user(void);

/* What the file leaves out or gets wrong stays as usual. Each mistake is printed. */
settings settings_file_read(settings_file *file);

/* Writes what has changed since the last read or write into the file as it now is, and makes the
 * folder if need be. A file with a mistake is left for its owner to mend. Returns false once it has
 * said why not. */
bool settings_file_write(settings_file *file, const settings *chosen);

#endif
