/* The studio's WebAssembly module: the command's own loader, checker, renderer and packer. Its
 * other half is core.js. What goes wrong is printed, as the command prints it. */
#ifndef STUDIO_CORE_H
#define STUDIO_CORE_H

#include "io/loader.h"

#include <jansson.h>

#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("studio"), import_name(name)))

/* The page copies these bytes, as a result of the call that it made. */
IMPORT("give") void page_give(const void *bytes, size_t size);

/* Between a slat_colour and the order of a canvas's bytes. */
static inline slat_colour swap_red_and_blue(slat_colour colour)
{
    return (colour & 0xFF00FF00) | (colour >> 16 & 0xFF) | (colour & 0xFF) << 16;
}

/* files.c: the files of the project that the page has put forward. */
extern const slat_files project_files;
/* Gives a value as text, and lets go of it. */
void give_json(json_t *value);
/* Gives bytes from malloc, and frees them. NULL gives nothing. */
void give_and_free(void *bytes, size_t size);
/* A loader for the functions that need one. It goes to close_reader, which prints its error. */
io_loader *open_reader(const char *path);
void close_reader(io_loader *reader);

/* report.c: what the editor needs to know of a level that has been run but not closed. */
json_t *report_of(io_loader *loader);
/* grid.c: gives the cells as they are written, as numbers in the list that it returns. */
json_t *give_symbols(io_loader *loader);

/* decoders.c: call it only between loads. */
void trim_decoded_pictures(void);

#endif
