/* Paths that run through a zip. */
#include "io/loader.h"
#include "os/files.h"

#include <string.h>

const char *slat_io_in_zip(const io_loader *loader, const char *path)
{
    const size_t length = loader->zip.handle ? strlen(loader->zip.path) : 0;
    if (!length || strncmp(path, loader->zip.path, length) != 0) return NULL;
    return path[length] == '/' ? path + length + 1 : path[length] ? NULL : path + length;
}

bool slat_io_keep_in_zip(io_loader *loader, char *path, io_place from)
{
    if (!loader->zip.handle || slat_io_built_in_name(path)) return true;
    char *name = (char *)slat_io_in_zip(loader, path);
    if (name) slat_io_shorten(name);
    return (name && !slat_io_leads_up(name)) ||
           io_fail(loader, from,
                   "'%s' is outside the zip; put it in the game's folder, and name it from there",
                   name ? name : path);
}

/* A folder may be named as a zip is, and a caller's own `read` may know the whole path. */
static bool try_to_open(io_loader *loader, const char *start, bool is_whole_path)
{
    io_file file;
    if (slat_io_list(loader, start, &(io_array){0}) == 0) return true;
    const int problem = slat_io_try_read(loader, start, &file);
    if (!problem) return slat_io_open_zip(loader, &file);
    if (is_whole_path) slat_io_unreadable(loader, start, io_in_file(NULL), problem);
    return !io_failed(loader);
}

/* An exported game is a program with a zip after it. A level may have such a name too. */
static bool try_to_open_program(io_loader *loader, const char *start, bool is_whole_path)
{
    if (is_whole_path && !slat_io_names_program(start)) return true;
    io_file file;
    if (loader->loaded.options.files.read || slat_os_stat(start).kind != OS_FILE ||
        slat_io_try_read(loader, start, &file))
        return !io_failed(loader);
    if (slat_io_is_program(&file)) return slat_io_open_zip(loader, &file);
    slat_io_release(loader, file.bytes);
    return true;
}

bool slat_io_enter_zip(io_loader *loader)
{
    const char *path = loader->loaded.path;
    for (const char *end = path; *end && !loader->zip.handle;) {
        end += 1 + strcspn(end + 1, "/");
        const char *start = *end ? slat_io_copy(loader, path, (size_t)(end - path)) : path;
        if (!start) return false;
        const bool is_zip = slat_io_ends_with(start, ".zip");
        if (!(is_zip ? try_to_open : try_to_open_program)(loader, start, !*end)) return false;
    }
    const char *name = slat_io_in_zip(loader, path);
    if (!name) return true;
    if (!*name) name = slat_io_first_level_in_zip(loader);
    char *whole = name ? slat_io_retain(slat_io_inside(loader, loader->zip.path, name)) : NULL;
    if (!whole || !slat_io_keep_in_zip(loader, whole, io_in_file(NULL))) return false;
    loader->loaded.path = whole;
    return true;
}
