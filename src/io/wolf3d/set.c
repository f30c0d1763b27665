#include "io/wolf3d/set.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef enum { WOLFENSTEIN, SPEAR, EITHER_GAME } game_kind;

typedef struct {
    const char *ending; /* NULL: there is no such release. */
    game_kind game;
} release;

/* Of several in one folder, the earliest here is opened, and then a mod with its own ending. */
static const release RELEASES[] = {
    {".WL6", WOLFENSTEIN}, {".WL3", WOLFENSTEIN}, {".WL1", WOLFENSTEIN}, {".SOD", SPEAR},
    {".SD1", SPEAR},       {".SD2", SPEAR},       {".SD3", SPEAR},       {".SDM", SPEAR}};

static const char *const STEMS[] = {"MAPHEAD", "GAMEMAPS", "MAPTEMP", "VSWAP",   "AUDIOHED",
                                    "AUDIOT",  "VGADICT",  "VGAHEAD", "VGAGRAPH"};

typedef struct {
    io_loader *loader;
    const char *path;
    io_array names;
} folder;

/* What follows the stem, in any letter case, or NULL. It is one ending or none. */
static const char *after_stem(const char *path, const char *stem)
{
    const char *name = slat_io_base_name(path);
    while (*stem && io_lower(*name) == io_lower(*stem)) name++, stem++;
    return !*stem && (!*name || strrchr(name, '.') == name) ? name : NULL;
}

static release release_of(const char *path)
{
    for (size_t i = 0; i < IO_COUNT(RELEASES); i++) {
        if (slat_io_ends_with(path, RELEASES[i].ending)) return RELEASES[i];
    }
    for (size_t i = 0; i < IO_COUNT(STEMS); i++) {
        const char *ending = after_stem(path, STEMS[i]);
        if (ending) return (release){ending, EITHER_GAME};
    }
    return (release){0};
}

static bool is_named(const char *path, const char *name)
{
    const char *base = slat_io_base_name(path);
    return strlen(base) == strlen(name) && slat_io_ends_with(base, name);
}

bool slat_io_names_wolf3d(const char *path)
{
    return release_of(path).ending || is_named(path, "WOLF3D.EXE") || is_named(path, "SPEAR.EXE");
}

/* A level of another kind may be called gamemaps.h or maptemp.png. A pipe cannot be read twice. */
bool slat_io_is_wolf3d(io_loader *loader, const char *path)
{
    if (release_of(path).game != EITHER_GAME) return slat_io_names_wolf3d(path);
    const char *copy = slat_io_copy(loader, path, strlen(path));
    io_file file;
    if (!copy || slat_io_try_read(loader, copy, &file) != 0) return false;
    const bool is_utf16 =
        !strncmp(file.bytes, "\xFF\xFE", 2) || !strncmp(file.bytes, "\xFE\xFF", 2);
    const bool is_data = strlen(file.bytes) < file.size && !is_utf16 && !slat_io_is_image(&file);
    slat_io_release(loader, file.bytes);
    return is_data;
}

/* The path of a file in any letter case, or NULL. */
static const char *find(const folder *in, const char *stem, const char *ending)
{
    char *const *names = in->names.items;
    for (size_t i = 0; i < in->names.count; i++) {
        const char *its = after_stem(names[i], stem);
        if (its && is_named(its, ending)) return slat_io_inside(in->loader, in->path, names[i]);
    }
    return NULL;
}

static const char *find_maps(const folder *in, const char *ending)
{
    const char *path = find(in, "GAMEMAPS", ending);
    return path ? path : find(in, "MAPTEMP", ending);
}

/* A caller's files may have no folders. Then the set is taken to be named like the one given. */
static bool guess_names(folder *in, const char *path)
{
    const char *base = slat_io_base_name(path), *ending = strrchr(base, '.');
    for (size_t i = 0; i < IO_COUNT(STEMS); i++) {
        char name[64];
        snprintf(name, sizeof name, "%s%s", STEMS[i], ending ? ending : "");
        for (size_t at = 0; base[0] >= 'a' && STEMS[i][at]; at++) name[at] = io_lower(name[at]);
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
    if (error != 0 && slat_io_names_wolf3d(path)) {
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

/* The index'th release that the folder may have: the known ones, and then one for each file, which
 * has no ending unless that is a mod's MAPHEAD. */
static release candidate(const folder *in, size_t index)
{
    if (index < IO_COUNT(RELEASES)) return RELEASES[index];
    const char *name = ((char **)in->names.items)[index - IO_COUNT(RELEASES)];
    const release its = release_of(name);
    return its.game == EITHER_GAME && after_stem(name, "MAPHEAD") ? its : (release){0};
}

/* Shops install the games a folder further down, in "base" or "M1". */
static const char *find_set_below(const folder *in)
{
    char *const *names = in->names.items;
    for (size_t i = 0; i < in->names.count; i++) {
        folder below = {.loader = in->loader,
                        .path = slat_io_inside(in->loader, in->path, names[i])};
        if (!below.path || slat_io_list(in->loader, below.path, &below.names) != 0) continue;
        for (size_t j = 0; j < IO_COUNT(RELEASES) + below.names.count; j++) {
            const char *ending = candidate(&below, j).ending;
            if (ending && find_maps(&below, ending)) return below.path;
        }
    }
    return NULL;
}

static release choose_release(const folder *in)
{
    release chosen = {0}, partial = {0};
    for (size_t i = 0; i < IO_COUNT(RELEASES) + in->names.count; i++) {
        const release each = candidate(in, i);
        if (!each.ending) continue;
        const char *maps = find_maps(in, each.ending);
        if (maps && chosen.ending) {
            slat_io_warn(in->loader, io_in_file(in->path),
                         "opened the %s files; for the other set here, open %s", chosen.ending,
                         maps);
        }
        if (maps && !chosen.ending) chosen = each;
        if (!partial.ending && (find(in, "MAPHEAD", each.ending) || find(in, "VSWAP", each.ending)))
            partial = each;
    }
    if (chosen.ending || partial.ending) return chosen.ending ? chosen : partial;
    const char *below = find_set_below(in);
    if (below) {
        slat_io_error(in->loader, io_in_file(in->path),
                      "the Wolfenstein 3D data is a folder further down; open %s", below);
    } else {
        slat_io_error(in->loader, io_in_file(in->path),
                      "this folder has no Wolfenstein 3D data, such as GAMEMAPS.WL1, and no "
                      "level.yaml; to open another level, name its file");
    }
    return (release){0};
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
    wolf_bytes head, data;
    if (!read_bytes(loader, set->head_path, &head) || !read_bytes(loader, set->maps_path, &data))
        return false;
    set->maps = slat_wolf_open_maps(head, data);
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
    release of = in.path == path ? (release){0} : release_of(path);
    if (!of.ending) of = choose_release(&in);
    if (!of.ending) return false;

    *set = (wolf_set){.spear = of.game == SPEAR,
                      .head_path = find(&in, "MAPHEAD", of.ending),
                      .maps_path = find_maps(&in, of.ending),
                      .pages_path = find(&in, "VSWAP", of.ending),
                      .folder = in.path,
                      .ending = of.ending,
                      .names = in.names};
    if (!set->head_path || !set->maps_path) {
        return io_fail(loader, io_in_file(in.path),
                       "%s%s is missing; copy it here from the game's folder",
                       set->maps_path ? "MAPHEAD" : "GAMEMAPS", of.ending);
    }
    if (!set->pages_path) {
        slat_io_warn(loader, io_in_file(in.path),
                     "VSWAP%s is missing, so all the art is a placeholder; copy it here from the "
                     "game's folder",
                     of.ending);
    }
    return read_maps(loader, set) && (!set->pages_path || read_pages(loader, set)) &&
           (of.game != EITHER_GAME || slat_wolf_guess_game(loader, set)) &&
           slat_wolf_read_palette(loader, set);
}

wolf_file slat_wolf_read_file(io_loader *loader, const wolf_set *set, const char *stem)
{
    const folder in = {loader, set->folder, set->names};
    const char *path = find(&in, stem, set->ending);
    /* The mission packs have only their own maps and VSWAP. */
    if (!path && set->spear && !is_named(set->ending, ".SDM")) path = find(&in, stem, ".SOD");
    if (!path) return (wolf_file){0};
    io_file file;
    const int problem = slat_io_try_read(loader, path, &file);
    if (problem == 0) return (wolf_file){path, {(const uint8_t *)file.bytes, file.size}};
    slat_io_warn(loader, io_in_file(path), "the game goes without this file: %s",
                 strerror(problem));
    return (wolf_file){0};
}
