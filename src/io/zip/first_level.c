/* Which level of a zip a game starts in. */
#include "io/loader.h"

#include <string.h>

/* The higher wins. */
typedef enum { NO_LEVEL, PERHAPS_A_MAP, WOLF_DATA, SOME_YAML, LEVEL, NAMED_MAP, NAMED_YAML } claim;

static bool has_stem(const char *name, const char *stem)
{
    const char *base = slat_io_base_name(name);
    while (*stem && io_lower(*base) == *stem) base++, stem++;
    return !*stem && *base == '.' && !strchr(base + 1, '.');
}

/* Other YAML files are there to be included. */
static bool has_grid(io_loader *loader, const char *name)
{
    const char *path = slat_io_inside(loader, loader->zip.path, name);
    io_file file;
    if (!path || !slat_io_read(loader, path, io_in_file(NULL), &file)) return false;
    bool found = false;
    const bool is_text = slat_io_decode_text(loader, &file);
    for (const char *line = file.bytes; is_text && *line && !found;) {
        char key[sizeof "grid"] = "";
        line += strspn(line, " \"'");
        const size_t length = strcspn(line, " \"':\n");
        memcpy(key, line, length < sizeof key ? length : 0);
        found =
            slat_io_same_key(key, "grid") && line[length + strspn(line + length, " \"'")] == ':';
        line += strcspn(line, "\n");
        line += *line != '\0';
    }
    slat_io_release(loader, file.bytes);
    return found;
}

static claim claim_of(const char *name)
{
    const bool is_named = has_stem(name, "level");
    if (slat_io_is_yaml(name)) return is_named ? NAMED_YAML : SOME_YAML;
    if (slat_io_ends_with(name, ".tmx") || slat_io_ends_with(name, ".tmj"))
        return is_named ? NAMED_MAP : LEVEL;
    if (slat_io_ends_with(name, ".cub")) return LEVEL;
    const bool is_text = slat_io_ends_with(name, ".txt") || slat_io_ends_with(name, ".csv") ||
                         slat_io_ends_with(name, ".json");
    if (!is_text && !slat_io_names_image(name) && slat_io_names_wolf3d(name)) return WOLF_DATA;
    if (has_stem(name, "readme") || has_stem(name, "license") || has_stem(name, "licence"))
        return NO_LEVEL;
    return is_text || slat_io_ends_with(name, ".map") ? PERHAPS_A_MAP : NO_LEVEL;
}

static size_t depth_of(const char *name)
{
    size_t depth = 0;
    for (; *name; name++) depth += *name == '/';
    return depth;
}

typedef struct {
    claim best;
    const char *name, *rival;
} contest;

static void enter(contest *so_far, const char *name, claim its)
{
    const bool tied = so_far->name && its == so_far->best;
    const bool by_depth = tied && its >= NAMED_MAP && depth_of(name) != depth_of(so_far->name);
    if (its > so_far->best || (by_depth && depth_of(name) < depth_of(so_far->name)))
        *so_far = (contest){.best = its, .name = name};
    else if (tied && !by_depth && its != WOLF_DATA && !so_far->rival)
        so_far->rival = name;
}

const char *slat_io_first_level_in_zip(io_loader *loader)
{
    const io_zip_entry *entries = loader->zip.entries.items;
    const size_t count = loader->zip.entries.count;
    contest result = {0};
    for (size_t i = 0; i < count; i++) enter(&result, entries[i].name, claim_of(entries[i].name));
    for (size_t i = 0; i < count && result.best < NAMED_MAP && !io_failed(loader); i++)
        if (slat_io_is_yaml(entries[i].name) && has_grid(loader, entries[i].name))
            enter(&result, entries[i].name, LEVEL);

    /* Such as a program or a picture, which among others would be no level. */
    if (!result.name && count == 1 && !slat_io_ends_with(entries->name, ".zip"))
        enter(&result, entries->name, PERHAPS_A_MAP);

    const io_place place = io_in_file(loader->zip.path);
    if (!result.name)
        slat_io_error(loader, place, "it holds no level; a game starts in level.yaml");
    if (result.rival)
        slat_io_error(loader, place,
                      "the game could start in '%s' or in '%s'; name the first level level.yaml, "
                      "and no other",
                      result.name, result.rival);
    return io_failed(loader) ? NULL : result.name;
}
