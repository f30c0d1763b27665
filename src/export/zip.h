/* A game as one zip. Each function gives bytes for free(), or NULL once it has said why not. */
#ifndef EXPORT_ZIP_H
#define EXPORT_ZIP_H

#include "slat/io.h"

typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
} zip_member;

/* zip.c. The same files give the same bytes. */
void *zip_of_files(const zip_member *files, size_t count, size_t *size);

/* gather.c: the files of that level and of those that it leads to. It refuses a `destination`,
 * which may be NULL, that is one of them. With `warns`, it prints the later levels' warnings. */
void *zip_of_game(const slat_loaded *first, const char *destination, bool warns, size_t *size);

#endif
