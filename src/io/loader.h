/* The state of one load. Readers include this header alone. */
#ifndef IO_LOADER_H
#define IO_LOADER_H

#include "io/art.h"
#include "io/build.h"
#include "io/events/events.h"
#include "io/files.h"
#include "io/font.h"
#include "io/keys.h"
#include "io/zip/zip.h"
#include "slat/io.h"

#define IO_MESSAGE_BYTES 1024

struct io_loader {
    slat_loaded loaded; /* First, so that slat_unload finds the rest. It has the options. */

    bool outline; /* Only the level's keys are wanted: see slat_io_outline_next. */

    /* For readers to fill in. */
    slat_level level;
    uint16_t *cells; /* Numbers of drafts; after slat_io_finish, of tiles. */
    /* May stay NULL. It is called until the load ends, so `layout` belongs in scratch. */
    io_place (*locate)(const void *layout, slat_cell cell);
    const void *layout;
    struct grid *grid;        /* If the cells are written as one. */
    const char *start_advice; /* Ends the message about a second start. May stay NULL. */
    const char *main_file;    /* Of a set that opens by any of its files. It lasts. */

    /* memory.c */
    slat_allocator allocator;
    struct io_block *blocks;
    size_t bytes_held;

    /* report.c and files.c */
    char error[IO_MESSAGE_BYTES];
    io_array warnings, files;
    io_array sources; /* The path of each file that was read, built in or not. They last. */
    io_table warnings_seen, files_seen, sources_seen;
    io_zip zip;
    const char *callers_path; /* The level, unless another named it. It may be a pipe. */

    /* art.c */
    io_table images, sheets, flats, faded, holes, sounds, tracks;
    const slat_texture *fireball;

    /* sound.c */
    uint64_t sound_bytes, sound_samples;

    /* font.c */
    io_array shown_texts;

    /* build.c */
    io_array drafts, kinds, things, thing_places;
    io_table draft_numbers, kind_numbers;
    bool has_start;
    io_place start_place;

    io_events events;

    /* keys/ and yaml/ */
    const io_node *keys; /* The level's, with those that it includes. */
    io_table tiles;      /* 1 + the draft of each. */
    io_array sound_list, track_list, actor_list, explosion_list, glow_drafts;
    io_table glow_numbers;
    const slat_fixed *roof_heights; /* Each that a top may take by default, highest first. */
    size_t roof_height_count;
    io_array suspect_keys; /* idle.c's, as are the next three. */
    io_table keys_used, base_tiles, tiles_thrown;
    slat_key *key_list;
    int like_depth;
    io_table yaml_properties;
    size_t yaml_values, property_steps;
    io_place next_place, secret_next_place;
    io_draft plain;
    const slat_texture *jamb; /* For doors that name none. */
};

static inline bool io_failed(const io_loader *loader)
{
    return loader->error[0] != '\0';
}

/* A loader that has read nothing, or NULL for want of memory. Its `loaded` goes to slat_unload. */
io_loader *slat_io_open_loader(const char *path, const slat_load_options *options);

/* The two halves of slat_load. Between them the keys and the grid are still there to be seen. */
void slat_io_run(io_loader *loader);
const slat_loaded *slat_io_close_loader(io_loader *loader);

/* As slat_load_next, but quick: it reads no art, sound or YAML grid. Of the level, only `next` and
 * `secret_next` may be used. */
const slat_loaded *slat_io_outline_next(const slat_loaded *from, const char *next);

/* What a level that has loaded is known by: its path, or for a set of files the same one whichever
 * was named. */
const char *slat_io_main_file(const slat_loaded *loaded);

/* Warns of faults in the design of a finished level. */
bool slat_io_check(io_loader *loader);

/* Each fails with the cause: for a file of a kind that is not read, and if another map is asked
 * for. */
bool slat_io_check_not_foreign(io_loader *loader, const io_file *file);
bool slat_io_check_only_map(io_loader *loader, const char *path);

/* A reader for each format. load.c chooses among them. */
bool slat_io_read_grid(io_loader *loader, const char *path);
bool slat_io_read_yaml(io_loader *loader, const char *path);
/* The same from a tree of keys that has a `grid`, which another format may have been made into. */
bool slat_io_read_keyed_level(io_loader *loader, const io_node *root);
bool slat_io_read_tiled(io_loader *loader, const char *path);
bool slat_io_is_tiled(const char *path);
/* The path is a folder, or a file for which slat_io_is_wolf3d holds. */
bool slat_io_read_wolf3d(io_loader *loader, const char *path);
bool slat_io_is_wolf3d(io_loader *loader, const char *path);
/* Whether it may be, by its name alone. */
bool slat_io_names_wolf3d(const char *path);

#endif
