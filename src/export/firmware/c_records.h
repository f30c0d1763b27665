/* A level's structs as C, written from the tables of their fields. */
#ifndef EXPORT_C_RECORDS_H
#define EXPORT_C_RECORDS_H

#include "export/export.h"
#include "level/record.h"

#include <jansson.h>

typedef struct {
    FILE *file;
    const char *name; /* It begins every name in the file. */
    bool game;
    footprint *needs;
    json_t *numbers; /* Of the textures and lists that are written, by their addresses. */
    json_t *arrays;  /* The same for arrays, by their addresses and sizes. */
    size_t map_width;
    bool failed;
} c_writer;

/* All that a record points to, which C wants defined before it. Nothing is defined twice. */
void c_define_referents(c_writer *to, const record_desc *form, const void *data);
void c_define_texture(c_writer *to, const slat_texture *texture);

/* The members that are not 0, each under its path, which begins with `owner`. Returns how many. */
int c_write_members(c_writer *to, const record_desc *form, const void *data, const char *owner);
void c_write_record(c_writer *to, const record_desc *form, const void *data);

#endif
