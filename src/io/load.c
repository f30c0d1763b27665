#include "io/loader.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

#define FIRST_LEVEL SLAT_BUILT_IN "keep.yaml"
#define FOLDER_LEVEL "level.yaml"

/* The outcome when there is no memory even for an outcome. */
static const slat_loaded NO_MEMORY = {.error = IO_NO_MEMORY, .path = ""};

static void *resize_on_heap(void *user, void *block, size_t bytes)
{
    (void)user;
    if (bytes) return realloc(block, bytes);
    free(block);
    return NULL;
}

static bool keep_option(io_loader *loader, const char **text)
{
    if (!*text) return true;
    *text = slat_io_keep_text(loader, *text);
    return *text != NULL;
}

/* A caller's own `read` has its own rules for names. */
static bool keep_path(io_loader *loader, const char **path)
{
    if (!keep_option(loader, path)) return false;
    if (*path && !loader->loaded.options.files.read && !slat_io_built_in_name(*path))
        slat_os_respell((char *)*path);
    return true;
}

io_loader *slat_io_open_loader(const char *path, const slat_load_options *options)
{
    slat_allocator allocator = options->allocator;
    if (!allocator.resize) allocator.resize = resize_on_heap;
    io_loader *loader = allocator.resize(allocator.user, NULL, sizeof *loader);
    if (!loader) return NULL;
    *loader = (io_loader){.loaded = {.path = "", .options = *options}, .allocator = allocator};
    loader->level.world.side_dim = IO_USUAL_SIDE_DIM;

    uint16_t plain = 0;
    if (keep_path(loader, &path) && keep_option(loader, &loader->loaded.options.walls) &&
        keep_path(loader, &loader->loaded.options.palette) &&
        slat_io_add_draft(loader, &(io_draft){0}, &plain)) {
        loader->loaded.path = path;
        return loader;
    }
    slat_unload(&loader->loaded);
    return NULL;
}

/* A program may keep its map in JSON that is not Tiled's. A pipe cannot be read twice. */
static bool is_plain_json(io_loader *loader, const char *path)
{
    const char *pipe = loader->callers_path;
    io_file file = {0};
    loader->callers_path = NULL;
    const bool is_read = slat_io_ends_with(path, ".json") && !slat_io_try_read(loader, path, &file);
    loader->callers_path = pipe;
    if (!is_read) return false;
    const bool is_plain = strchr(file.bytes, '[') && !strstr(file.bytes, "\"layers\"") &&
                          !strstr(file.bytes, "\"tilewidth\"") &&
                          !strstr(file.bytes, "\"template\"");
    slat_io_release(loader, file.bytes);
    return is_plain;
}

static bool read_file(io_loader *loader, const char *path)
{
    if (loader->loaded.options.palette)
        slat_io_warn(loader, io_in_file(path),
                     "the palette is ignored: this is not Wolfenstein data");
    if (is_plain_json(loader, path) || (!slat_io_is_tiled(path) && !slat_io_is_yaml(path)))
        return slat_io_read_grid(loader, path);
    return slat_io_check_only_map(loader, path) &&
           (slat_io_is_yaml(path) ? slat_io_read_yaml : slat_io_read_tiled)(loader, path);
}

/* A folder is a level that `slat new` began, or else a set of Wolfenstein data. */
static bool read_folder(io_loader *loader, const char *folder, const io_array *names)
{
    for (size_t i = 0; i < names->count; i++) {
        if (strcmp(((char **)names->items)[i], FOLDER_LEVEL) != 0) continue;
        const char *path = slat_io_retain(slat_io_inside(loader, folder, FOLDER_LEVEL));
        if (path) loader->loaded.path = path;
        return path && read_file(loader, path);
    }
    return slat_io_read_wolf3d(loader, folder);
}

static bool read_level(io_loader *loader)
{
    if (!slat_io_enter_zip(loader)) return false;
    const char *path = loader->loaded.path;
    io_array names = {0};
    if (slat_io_list(loader, path, &names) == 0) return read_folder(loader, path, &names);
    return slat_io_is_wolf3d(loader, path) ? slat_io_read_wolf3d(loader, path)
                                           : read_file(loader, path);
}

const slat_loaded *slat_io_close_loader(io_loader *loader)
{
    slat_loaded *loaded = &loader->loaded;
    if (io_failed(loader))
        loaded->error = loader->error;
    else
        loaded->level = &loader->level;
    loaded->warnings = slat_io_retain(loader->warnings.items);
    loaded->warning_count = (uint32_t)loader->warnings.count;
    loaded->files = slat_io_retain(loader->files.items);
    loaded->file_count = (uint32_t)loader->files.count;
    slat_io_retain(loader->sources.items);
    slat_io_close_zip(loader);
    slat_io_free_scratch(loader);
    return loaded;
}

void slat_io_run(io_loader *loader)
{
    const bool read = read_level(loader);
    if (read) slat_io_warn_of_idle_keys(loader);
    if (!read || io_failed(loader) || !slat_io_finish(loader) ||
        (loader->loaded.options.check && !slat_io_check(loader)))
        slat_io_error(loader, io_in_file(NULL), "the level cannot be read");
}

const slat_loaded *slat_load(const char *path, const slat_load_options *options)
{
    io_loader *loader =
        slat_io_open_loader(path ? path : FIRST_LEVEL, options ? options : &(slat_load_options){0});
    if (!loader) return &NO_MEMORY;
    loader->callers_path = loader->loaded.path;
    slat_io_run(loader);
    return slat_io_close_loader(loader);
}

/* Points a loader that was opened on one level at the next. */
static bool follow(io_loader *loader, const char *next)
{
    slat_loaded *loaded = &loader->loaded;
    if (!next) return io_fail(loader, io_in_file(NULL), "there is no next level");
    const size_t digits = next[0] == '#' ? strspn(next + 1, "0123456789") : 0;
    if (digits && digits < 10 && !next[1 + digits]) {
        loaded->options.map = (uint32_t)strtoul(next + 1, NULL, 10);
        return true;
    }
    const char *path = slat_io_retain(slat_io_beside(loader, loaded->path, next));
    if (!path) return false;
    loaded->path = path;
    loaded->options.map = 0;
    return true;
}

const slat_loaded *slat_load_next(const slat_loaded *from, const char *next)
{
    io_loader *loader = slat_io_open_loader(from->path, &from->options);
    if (!loader) return &NO_MEMORY;
    if (follow(loader, next)) slat_io_run(loader);
    return slat_io_close_loader(loader);
}

const slat_loaded *slat_io_outline_next(const slat_loaded *from, const char *next)
{
    io_loader *loader = slat_io_open_loader(from->path, &from->options);
    if (!loader) return &NO_MEMORY;
    loader->outline = true;
    if (follow(loader, next) && !read_level(loader))
        slat_io_error(loader, io_in_file(NULL), "the level cannot be read");
    return slat_io_close_loader(loader);
}

const char *slat_io_main_file(const slat_loaded *loaded)
{
    const char *of_set = ((const io_loader *)loaded)->main_file;
    return of_set ? of_set : loaded->path;
}

void slat_unload(const slat_loaded *loaded)
{
    if (!loaded || loaded == &NO_MEMORY) return;
    io_loader *loader = (io_loader *)loaded;
    slat_io_close_zip(loader);
    slat_io_free_all(loader);
    loader->allocator.resize(loader->allocator.user, loader, 0);
}
