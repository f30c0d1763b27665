/* A game as one zip. A path may run through it, as in "game.zip/art/brick.png". */
#ifndef IO_ZIP_ZIP_H
#define IO_ZIP_ZIP_H

#include "io/files.h"
#include "slat/io.h"

enum { IO_ZIP_MAX_FILES = 10000, IO_ZIP_MAX_NAME = 1024 };
/* Of all its files, unpacked. */
#define IO_ZIP_MAX_BYTES SLAT_MAX_FILE_BYTES

typedef struct {
    const char *name; /* With plain slashes, and its accents composed. */
    uint64_t index;
    size_t size;
} io_zip_entry;

typedef struct {
    struct zip *handle; /* NULL: the level is in no zip. */
    const char *path;
    io_array entries; /* By name, without folders or what a desktop leaves in them. */
} io_zip;

/* An exported game, which is read as the zip at its end. */
static inline bool slat_io_names_program(const char *path)
{
    return slat_io_ends_with(path, ".exe") || slat_io_ends_with(path, ".linux");
}

/* Whether it starts as a program for Windows or Linux does, and is no text. */
bool slat_io_is_program(const io_file *file);

/* archive.c. It fills in loader->zip, which borrows the file's bytes. */
bool slat_io_open_zip(io_loader *loader, const io_file *file);
void slat_io_close_zip(io_loader *loader);
/* These take a path from the zip's root, and return as those of slat_files do. */
int slat_io_zip_read(io_loader *loader, const char *name, slat_take *take, void *taker);
int slat_io_zip_list(io_loader *loader, const char *folder, slat_take *take, void *taker);

/* paths.c. Opens the zip that the level's path runs through, if there is one. If the path is the
 * zip's own, it becomes that of its first level. */
bool slat_io_enter_zip(io_loader *loader);
/* The part of a path that lies within the open zip, or NULL. */
const char *slat_io_in_zip(const io_loader *loader, const char *path);
/* Shortens a path that a file of the zip gives, and fails if it leads out. */
bool slat_io_keep_in_zip(io_loader *loader, char *path, io_place from);

/* first_level.c: its name in the zip, or NULL on an error. */
const char *slat_io_first_level_in_zip(io_loader *loader);

#endif
