#include "io/wolf3d/set.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const char *ending;
    bool spear;
} release;

/* Of several in one folder, the earliest here is opened. */
static const release RELEASES[] = {{".WL6", false}, {".WL3", false}, {".WL1", false},
                                   {".SOD", true},  {".SD1", true},  {".SD2", true},
                                   {".SD3", true},  {".SDM", true}};

typedef struct {
    io_loader *loader;
    const char *path;
    io_array names;
} folder;

static const release *release_of(const char *path)
{
    for (size_t i = 0; i < IO_COUNT(RELEASES); i++) {
        if (slat_io_ends_with(path, RELEASES[i].ending)) return &RELEASES[i];
    }
    return NULL;
}

static bool is_named(const char *path, const char *name)
{
    const char *base = slat_io_base_name(path);
    return strlen(base) == strlen(name) && slat_io_ends_with(base, name);
}

bool slat_io_is_wolf3d(const char *path)
{
    return release_of(path) || is_named(path, "WOLF3D.EXE") || is_named(path, "SPEAR.EXE");
}

/* The path of a file in any letter case, or NULL. */
static const char *find(const folder *in, const char *stem, const release *of)
{
    char name[16];
    snprintf(name, sizeof name, "%s%s", stem, of->ending);
    char *const *names = in->names.items;
    for (size_t i = 0; i < in->names.count; i++) {
        if (is_named(names[i], name)) return slat_io_inside(in->loader, in->path, names[i]);
    }
    return NULL;
}

static const char *find_maps(const folder *in, const release *of)
{
    const char *path = find(in, "GAMEMAPS", of);
    return path ? path : find(in, "MAPTEMP", of);
}

/* A caller's files may have no folders. Then the set is taken to be named like the one given. */
static bool guess_names(folder *in, const char *path)
{
    static const char *const stems[][2] = {
        {"MAPHEAD", "maphead"}, {"GAMEMAPS", "gamemaps"}, {"MAPTEMP", "maptemp"},
        {"VSWAP", "vswap"},     {"AUDIOHED", "audiohed"}, {"AUDIOT", "audiot"},
        {"VGADICT", "vgadict"}, {"VGAHEAD", "vgahead"},   {"VGAGRAPH", "vgagraph"}};
    const char *base = slat_io_base_name(path);
    for (size_t i = 0; i < IO_COUNT(stems); i++) {
        char name[16];
        snprintf(name, sizeof name, "%s%s", stems[i][base[0] >= 'a'], strrchr(base, '.'));
        const char *guess = slat_io_inside(in->loader, in->path, name);
        io_file file;
        if (!guess || slat_io_try_read(in->loader, guess, &file) != 0) continue;
        slat_io_release(in->loader, file.bytes);
        char **entry = slat_io_push(in->loader, &in->names, 1, sizeof *entry);
        if (entry) *entry = slat_io_copy(in->loader, name, strlen(name));
    }
    return !io_failed(in->loader);
}

static bool holds(const folder *in, const char *name)
{
    char *const *names = in->names.items;
    for (size_t i = 0; i < in->names.count; i++) {
        if (is_named(names[i], name)) return true;
    }
    return false;
}

static bool list_folder(io_loader *loader, const char *path, folder *in)
{
    *in = (folder){.loader = loader, .path = path};
    int error = slat_io_list(loader, path, &in->names);
    if (error != 0 && slat_io_is_wolf3d(path)) {
        in->path = slat_io_folder(loader, path);
        if (!in->path) return false;
        if (slat_io_list(loader, in->path, &in->names) != 0) {
            io_file given;
            return slat_io_read(loader, path, io_in_file(NULL), &given) && guess_names(in, path);
        }
        error = holds(in, slat_io_base_name(path)) ? 0 : ENOENT;
    }
    return error == 0 || slat_io_unreadable(loader, path, io_in_file(NULL), error);
}

/* Shops install the games a folder further down, in "base" or "M1". */
static const char *find_set_below(const folder *in)
{
    char *const *names = in->names.items;
    for (size_t i = 0; i < in->names.count; i++) {
        folder below = {.loader = in->loader,
                        .path = slat_io_inside(in->loader, in->path, names[i])};
        if (!below.path || slat_io_list(in->loader, below.path, &below.names) != 0) continue;
        for (const release *each = RELEASES; each < RELEASES + IO_COUNT(RELEASES); each++) {
            if (find_maps(&below, each)) return below.path;
        }
    }
    return NULL;
}

static const release *choose_release(const folder *in)
{
    const release *chosen = NULL, *partial = NULL;
    for (const release *each = RELEASES; each < RELEASES + IO_COUNT(RELEASES); each++) {
        const char *maps = find_maps(in, each);
        if (maps && chosen) {
            slat_io_warn(in->loader, io_in_file(in->path),
                         "opened the %s files; for the other set here, open %s", chosen->ending,
                         maps);
        }
        if (maps && !chosen) chosen = each;
        if (!partial && (find(in, "MAPHEAD", each) || find(in, "VSWAP", each))) partial = each;
    }
    if (chosen || partial) return chosen ? chosen : partial;
    const char *below = find_set_below(in);
    if (below) {
        slat_io_error(in->loader, io_in_file(in->path),
                      "the Wolfenstein 3D data is a folder further down; open %s", below);
    } else {
        slat_io_error(in->loader, io_in_file(in->path),
                      "this folder has no Wolfenstein 3D data, such as GAMEMAPS.WL1, and no "
                      "level.yaml; to open another level, name its file");
    }
    return NULL;
}

static bool read_bytes(io_loader *loader, const char *path, wolf_bytes *bytes)
{
    io_file file;
    if (!slat_io_read(loader, path, io_in_file(NULL), &file)) return false;
    *bytes = (wolf_bytes){(const uint8_t *)file.bytes, file.size};
    return true;
}

static bool read_maps(io_loader *loader, wolf_set *set)
{
    if (!read_bytes(loader, set->head_path, &set->maps.head) ||
        !read_bytes(loader, set->maps_path, &set->maps.data)) {
        return false;
    }
    if (!slat_wolf_head_is_whole(&set->maps)) {
        return io_fail(loader, io_in_file(set->head_path), "the file is cut short");
    }
    const int lost = slat_wolf_first_lost_slot(&set->maps);
    return lost < 0 || io_fail(loader, io_in_file(set->maps_path),
                               "map %d lies past the end: the file is cut short, or %s is damaged "
                               "or from another set",
                               lost + 1, slat_io_base_name(set->head_path));
}

static bool read_pages(io_loader *loader, wolf_set *set)
{
    wolf_bytes file;
    if (!read_bytes(loader, set->pages_path, &file)) return false;
    const char *damage = slat_wolf_open_pages(file, &set->pages);
    return !damage || io_fail(loader, io_in_file(set->pages_path), "%s", damage);
}

bool slat_wolf_open_set(io_loader *loader, const char *path, wolf_set *set)
{
    folder in;
    if (!list_folder(loader, path, &in)) return false;
    const release *of = in.path == path ? NULL : release_of(path);
    if (!of) of = choose_release(&in);
    if (!of) return false;

    *set = (wolf_set){.spear = of->spear,
                      .head_path = find(&in, "MAPHEAD", of),
                      .maps_path = find_maps(&in, of),
                      .pages_path = find(&in, "VSWAP", of),
                      .folder = in.path,
                      .ending = of->ending,
                      .names = in.names};
    if (!set->head_path || !set->maps_path) {
        return io_fail(loader, io_in_file(in.path),
                       "%s%s is missing; copy it here from the game's folder",
                       set->maps_path ? "MAPHEAD" : "GAMEMAPS", of->ending);
    }
    if (!set->pages_path) {
        slat_io_warn(loader, io_in_file(in.path),
                     "VSWAP%s is missing, so all the art is a placeholder; copy it here from the "
                     "game's folder",
                     of->ending);
    }
    return read_maps(loader, set) && (!set->pages_path || read_pages(loader, set)) &&
           slat_wolf_read_palette(loader, set);
}

wolf_file slat_wolf_read_file(io_loader *loader, const wolf_set *set, const char *stem)
{
    const folder in = {loader, set->folder, set->names};
    const char *path = find(&in, stem, &(release){.ending = set->ending});
    if (!path) return (wolf_file){0};
    io_file file;
    const int problem = slat_io_try_read(loader, path, &file);
    if (problem == 0) return (wolf_file){path, {(const uint8_t *)file.bytes, file.size}};
    slat_io_warn(loader, io_in_file(path), "the game goes without this file: %s",
                 strerror(problem));
    return (wolf_file){0};
}
