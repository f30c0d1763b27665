/** @file Reading levels from files: bare grids, YAML, Tiled maps and Wolfenstein 3D's data.
 *
 *     const slat_loaded *loaded = slat_load("level.yaml", NULL);
 *     if (loaded->error) fprintf(stderr, "%s\n", loaded->error);
 *     else play(loaded->level);
 *     slat_unload(loaded);
 *
 * Link with libslat-io. Loads share nothing, so threads may run them side by side.
 */
#ifndef SLAT_IO_H
#define SLAT_IO_H

#include "slat/level.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A path that starts with this names a file inside the library, such as "builtin:keep.yaml". */
#define SLAT_BUILT_IN "builtin:"

#define SLAT_MAX_FILE_BYTES ((size_t)256 << 20)
/** All that one load may hold at a time. */
#define SLAT_MAX_LOAD_BYTES ((size_t)1 << 30)

/** Takes a piece of a file, or one name in a folder. It returns false when it wants no more. */
typedef bool slat_take(void *taker, const void *bytes, size_t count);

/** Where files come from. Each function returns 0 or an errno value, such as ENOENT. */
typedef struct slat_files {
    /** Passes the file to `take`, whole or in pieces. NULL: the real file system. */
    int (*read)(void *user, const char *path, slat_take *take, void *taker);
    /** Passes each name in a folder to `take`. NULL, with a `read`: there are no folders. */
    int (*list)(void *user, const char *folder, slat_take *take, void *taker);
    void *user;
} slat_files;

/** Some parsers, such as libyaml, take their own working memory from the C library regardless. */
typedef struct slat_allocator {
    /** As realloc, except that 0 bytes always frees. NULL: the C library's. */
    void *(*resize)(void *user, void *block, size_t bytes);
    void *user;
} slat_allocator;

/** The strings are copied. The two `user` pointers must last until slat_unload. */
typedef struct slat_load_options {
    uint32_t map;        /**< Of a Wolfenstein set, from 1. 0: the first. */
    const char *walls;   /**< The Tiled layer that holds the walls. NULL: found by its name. */
    const char *palette; /**< A file of 256 colours for Wolfenstein art. NULL: the game's own. */
    bool check;          /**< Also warn of faults in the design, such as a room with no way in. */
    slat_files files;
    slat_allocator allocator;
    /** As in slat_game_options. A Wolfenstein set is read as it was under that version. */
    uint16_t rules;
} slat_load_options;

/** The outcome of a load. Messages read "file:line:column: cause", less what is not known. */
typedef struct slat_loaded {
    slat_level *level; /**< NULL on failure. The caller may change it, and move its doors. */
    const char *error; /**< NULL on success. */
    const char *const *warnings;
    uint32_t warning_count;
    /** Each file that was read or looked for, even by a load that failed: watch them to reload on
     * save. Built-in files are left out. */
    const char *const *files;
    uint32_t file_count;
    const char *path;          /**< With `options`, what loads this level again. */
    slat_load_options options; /**< As given, but for a `map` that slat_load_next chose. */
} slat_loaded;

/** Loads a file, or a folder that holds level.yaml or Wolfenstein data. A NULL path is the built-in
 * level, and `options` may be NULL. The result is never NULL, and always goes to slat_unload. */
SLAT_API const slat_loaded *slat_load(const char *path, const slat_load_options *options);

/** Loads the level that `from` names as its next, with the same options. `next` is a path from the
 * folder of that level's file, or "#N" for map N of the same set. */
SLAT_API const slat_loaded *slat_load_next(const slat_loaded *from, const char *next);

/** Frees a load, with its level and messages. NULL is allowed. */
SLAT_API void slat_unload(const slat_loaded *loaded);

#ifdef __cplusplus
}
#endif

#endif
