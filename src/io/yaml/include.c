/* `include`: the keys of other files, which the including file may override. */
#include "io/keys/schema.h"
#include "io/yaml/yaml.h"

#include <string.h>

enum { MAX_INCLUDES = 32 };

/* Sections whose entries are overridden one by one. */
static bool is_section(const io_node *node)
{
    static const char *const SECTIONS[] = {
        "tiles",   "things", "weapons", "ammo_kinds", "keys", "sounds", "player", "fog",  "vars",
        "scripts", "title",  "ending",  "colours",    "show", "words",  "lives",  "bonus"};
    for (size_t i = 0; i < IO_COUNT(SECTIONS); i++)
        if (slat_io_same_key(node->key, SECTIONS[i])) return node->kind != IO_LIST && !*node->text;
    return false;
}

/* The names of tiles and things are exact; the keys above them are in any letter case. */
static io_value *enter_key(io_loader *loader, io_table *table, const char *key, bool top)
{
    char *name = slat_io_copy(loader, key, strlen(key));
    for (char *at = name; top && at && *at; at++) *at = io_lower(*at);
    io_value *value = name ? slat_io_enter(loader, table, name, strlen(name)) : NULL;
    slat_io_release(loader, name);
    return value;
}

/* An entry that is overridden keeps its place, since weapons go by their order. */
static const io_node *overlay(io_loader *loader, const io_node *under, const io_node *over,
                              bool top)
{
    io_node *both = slat_io_add_copy(loader, NULL, over);
    if (!both) return NULL;
    both->kind = IO_MAP;
    both->first = both->last = NULL;
    io_table beneath = {0};
    for (const io_node *node = under->first; node; node = node->next) {
        io_value *known = enter_key(loader, &beneath, node->key, top);
        if (!known) return NULL;
        known->pointer = slat_io_add_copy(loader, both, node);
    }
    for (const io_node *node = over->first; node && !io_failed(loader); node = node->next) {
        const io_value *known = enter_key(loader, &beneath, node->key, top);
        io_node *old = known ? (io_node *)known->pointer : NULL;
        const io_node *value = old && top && is_section(old) && is_section(node)
                                   ? overlay(loader, old, node, false)
                                   : node;
        if (!old) slat_io_add_copy(loader, both, node);
        if (!old || !value) continue;
        io_node *next = old->next;
        *old = *value;
        old->next = next;
    }
    return io_failed(loader) ? NULL : both;
}

static const io_node *gather(io_loader *loader, const io_node *map, int *count)
{
    const io_node *include = slat_io_get(map, "include");
    if (!include) return map;
    const io_node *below = NULL;
    const bool several = include->kind == IO_LIST;
    for (const io_node *name = several ? include->first : include; name;
         name = several ? name->next : NULL) {
        if (++*count > MAX_INCLUDES) {
            slat_io_error(loader, name->place,
                          "more than %d files are included; does one include itself?",
                          MAX_INCLUDES);
            return NULL;
        }
        const char *path = slat_io_path_of(loader, name, "the path of a YAML file");
        const io_node *file = path ? slat_io_parse_yaml(loader, path, name->place) : NULL;
        if (file) file = gather(loader, file, count);
        below = file && below ? overlay(loader, below, file, true) : file;
        if (!below) return NULL;
    }
    return below ? overlay(loader, below, map, true) : map;
}

const io_node *slat_io_with_includes(io_loader *loader, const io_node *map)
{
    int count = 0;
    return gather(loader, map, &count);
}
