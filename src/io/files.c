#include "os/files.h"
#include "io/loader.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where the pieces of a file, or the names in a folder, go. */
typedef struct {
    io_loader *loader;
    io_array *items;
    bool too_big;
} collector;

/* By address, since a level could spell the same path. */
static bool is_callers_choice(const io_loader *loader, const char *path)
{
    return path == loader->callers_path || path == loader->loaded.options.palette;
}

static int read_real(const io_loader *loader, const char *path, slat_take *take, void *taker)
{
    if (!is_callers_choice(loader, path) && !slat_os_is_exact(path)) return ENOENT;
    const os_stat facts = slat_os_stat(path);
    if (facts.kind == OS_FOLDER) return EISDIR;
    /* Even opening a pipe or a device may block for good. */
    if (facts.kind == OS_SPECIAL && !is_callers_choice(loader, path)) return ESPIPE;
    FILE *file = fopen(path, "rb");
    if (!file) return errno;
    int problem = facts.size > SLAT_MAX_FILE_BYTES ? EFBIG : 0;
    char piece[1 << 14];
    while (!problem && !feof(file)) {
        const size_t count = fread(piece, 1, sizeof piece, file);
        if (ferror(file))
            problem = errno;
        else if (!take(taker, piece, count))
            break;
    }
    fclose(file);
    return problem;
}

static int list_real(const char *folder, slat_take *take, void *taker)
{
    return slat_os_is_exact(folder) ? slat_os_list(folder, take, taker) : ENOENT;
}

static int read_built_in(const char *name, slat_take *take, void *taker)
{
    for (size_t i = 0; i < slat_io_embedded_count; i++) {
        if (strcmp(slat_io_embedded[i].name, name) != 0) continue;
        take(taker, slat_io_embedded[i].bytes, slat_io_embedded[i].size);
        return 0;
    }
    return ENOENT;
}

static int list_built_in(const char *folder, slat_take *take, void *taker)
{
    const size_t length = strlen(folder);
    int problem = ENOENT;
    for (size_t i = 0; i < slat_io_embedded_count; i++) {
        const char *name = slat_io_embedded[i].name;
        const char *base = slat_io_base_name(name);
        if (base != name + length + (length > 0) || strncmp(name, folder, length) != 0) continue;
        problem = 0;
        if (!take(taker, base, strlen(base))) break;
    }
    return problem;
}

static bool take_piece(void *taker, const void *bytes, size_t count)
{
    collector *file = taker;
    if (count > SLAT_MAX_FILE_BYTES - file->items->count) file->too_big = true;
    char *room = file->too_big ? NULL : slat_io_push(file->loader, file->items, count, 1);
    if (room && count) memcpy(room, bytes, count);
    return room != NULL;
}

static bool take_name(void *taker, const void *bytes, size_t count)
{
    const collector *folder = taker;
    char *name = slat_io_copy(folder->loader, bytes, count);
    char **slot = name ? slat_io_push(folder->loader, folder->items, 1, sizeof name) : NULL;
    if (slot) *slot = name;
    return slot != NULL;
}

static bool note_once(io_loader *loader, io_array *paths, io_table *known, const char *path)
{
    io_value *seen = slat_io_enter(loader, known, path, strlen(path));
    return seen && (seen->number++ || slat_io_push_text(loader, paths, path));
}

int slat_io_try_read(io_loader *loader, const char *path, io_file *file)
{
    const slat_files *files = &loader->loaded.options.files;
    const char *built_in = slat_io_built_in_name(path);
    const char *zipped = slat_io_in_zip(loader, path);
    *file = (io_file){.path = path};
    if (!built_in && !zipped && !note_once(loader, &loader->files, &loader->files_seen, path))
        return ENOMEM;

    io_array bytes = {0};
    collector pieces = {.loader = loader, .items = &bytes};
    int problem = built_in      ? read_built_in(built_in, take_piece, &pieces)
                  : zipped      ? slat_io_zip_read(loader, zipped, take_piece, &pieces)
                  : files->read ? files->read(files->user, path, take_piece, &pieces)
                                : read_real(loader, path, take_piece, &pieces);
    if (pieces.too_big || problem == EFBIG) {
        slat_io_error(loader, io_in_file(path), "the file is larger than the limit of %zu MB",
                      SLAT_MAX_FILE_BYTES >> 20);
        return EFBIG;
    }
    if (!problem && (io_failed(loader) || !slat_io_push(loader, &bytes, 1, 1) ||
                     !note_once(loader, &loader->sources, &loader->sources_seen, path)))
        problem = ENOMEM;
    if (problem) {
        slat_io_release(loader, bytes.items);
        return problem;
    }
    file->bytes = bytes.items;
    file->size = bytes.count - 1;
    return 0;
}

bool slat_io_unreadable(io_loader *loader, const char *path, io_place from, int problem)
{
    const char *cause =
        problem == ESPIPE ? "it is a pipe or a device; name a plain file" : strerror(problem);
    if (!from.line && (!from.file || !strcmp(from.file, path)))
        return io_fail(loader, io_in_file(path), "cannot read it: %s", cause);
    return io_fail(loader, from, "cannot read '%s': %s", path, cause);
}

bool slat_io_read(io_loader *loader, const char *path, io_place from, io_file *file)
{
    const int problem = slat_io_try_read(loader, path, file);
    return !problem || slat_io_unreadable(loader, path, from, problem);
}

static int compare_names(const void *one, const void *other)
{
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

int slat_io_list(io_loader *loader, const char *folder, io_array *names)
{
    const slat_files *files = &loader->loaded.options.files;
    const char *built_in = slat_io_built_in_name(folder);
    const char *zipped = slat_io_in_zip(loader, folder);
    collector found = {.loader = loader, .items = names};
    const int problem = built_in      ? list_built_in(built_in, take_name, &found)
                        : zipped      ? slat_io_zip_list(loader, zipped, take_name, &found)
                        : files->list ? files->list(files->user, folder, take_name, &found)
                        : files->read ? ENOTDIR
                                      : list_real(folder, take_name, &found);
    if (io_failed(loader)) return ENOMEM;
    if (names->count) qsort(names->items, names->count, sizeof(char *), compare_names);
    return problem;
}

static bool lacks_ending(const char *typed, const char *name)
{
    return !strncmp(typed, name, strlen(typed)) && name[strlen(typed)] == '.';
}

static void warn_of_missing(io_loader *loader, const char *path, io_place from)
{
    io_array names = {0};
    io_guess guess = {.typed = slat_io_base_name(path)};
    const char *folder = slat_io_folder(loader, path);
    if (folder) slat_io_list(loader, folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = ((char **)names.items)[i];
        slat_io_guess(&guess, name);
        if (lacks_ending(guess.typed, name)) guess = (io_guess){guess.typed, name, 0};
    }
    if (guess.nearest)
        slat_io_warn(loader, from, "'%s' is missing; did you mean '%s'?", path, guess.nearest);
    else if (!strchr(guess.typed, '.'))
        slat_io_warn(loader, from,
                     "'%s' is missing; give a file its ending, and write a colour as \"#rrggbb\"",
                     path);
    else
        slat_io_warn(loader, from,
                     "'%s' is missing; a path starts from the folder of the file that holds it, "
                     "and letter case counts",
                     path);
}

bool slat_io_read_art(io_loader *loader, const char *path, io_place from, io_file *file)
{
    *file = (io_file){.path = path};
    if (loader->outline) return true;
    const int problem = slat_io_try_read(loader, path, file);
    if (problem != ENOENT && problem != ENOTDIR)
        return !problem || slat_io_unreadable(loader, path, from, problem);
    if (slat_io_can_warn(loader)) warn_of_missing(loader, path, from);
    return !io_failed(loader);
}
