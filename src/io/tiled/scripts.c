#include "io/tiled/scripts.h"

#include "io/keys/schema.h"
#include "io/yaml/yaml.h"

#include <string.h>

static bool is_event(const char *name)
{
    const record_desc *const forms[] = {&slat_events_record, &slat_tile_rules_record,
                                        &slat_thing_kind_record, NULL};
    const char *dot = strrchr(name, '.');
    for (size_t i = 0; forms[i]; i++) {
        const field_key *key = slat_io_find_key(forms[i], dot ? dot + 1 : name);
        if (key && key->value == VALUE_ACTIONS && key->many == JUST_ONE) return true;
    }
    return false;
}

/* A whole section, or one entry of it. */
static bool is_section(const char *name)
{
    static const char *const SECTIONS[] = {"vars", "scripts", "tiles", "things"};
    char first[sizeof "scripts"] = "";
    const size_t length = strcspn(name, ".");
    if (length >= sizeof first || (name[length] && strchr(name + length + 1, '.'))) return false;
    memcpy(first, name, length);
    for (size_t i = 0; i < IO_COUNT(SECTIONS); i++) {
        if (slat_io_same_key(first, SECTIONS[i])) return true;
    }
    return false;
}

bool slat_tiled_holds_yaml(const char *name, bool of_map)
{
    return is_event(name) || (of_map && is_section(name));
}

/* Copies of an object are many, and share one tree. Its paths start from its file. */
static io_value *enter_text(io_loader *loader, const char *file, const char *name, const char *text)
{
    io_array bytes = {0};
    const bool described = slat_tiled_append(loader, &bytes, &file, sizeof file) &&
                           slat_tiled_append(loader, &bytes, name, strlen(name) + 1) &&
                           slat_tiled_append(loader, &bytes, text, strlen(text));
    io_value *known =
        described ? slat_io_enter(loader, &loader->yaml_properties, bytes.items, bytes.count)
                  : NULL;
    slat_io_release(loader, bytes.items);
    return known;
}

/* A lone action is put in a list, to which no name with dots can add. */
static const io_node *parse(io_loader *loader, const char *name, const char *text,
                            const io_node *property)
{
    const io_node *root =
        slat_io_parse_yaml_text(loader, text, property->place, text == property->text);
    if (!root || root->kind != IO_MAP || !is_event(name)) return root;
    io_node *list = slat_io_add_node(loader, NULL, IO_LIST, NULL, NULL, root->place);
    return list && slat_io_add_copy(loader, list, root) ? list : NULL;
}

bool slat_tiled_set_yaml(io_loader *loader, io_node *keys, const char *name, const char *text,
                         const io_node *property)
{
    io_value *known = enter_text(loader, property->place.file, name, text);
    if (known && !known->pointer) known->pointer = parse(loader, name, text, property);
    const io_node *value = known ? known->pointer : NULL;
    io_node *node = value ? slat_io_set(loader, keys, name, "", value->place) : NULL;
    if (!node) return false;
    node->kind = value->kind;
    node->text = value->text;
    node->first = value->first;
    node->last = value->last;
    return true;
}

typedef struct {
    tiled_import *import;
    io_table gids; /* Of the first tile of each class. */
    io_array classes;
} tile_namer;

static bool list_classes(tile_namer *namer)
{
    io_loader *loader = namer->import->loader;
    const tiled_tileset_use *uses = namer->import->tilesets.entries.items;
    for (size_t i = 0; i < namer->import->tilesets.entries.count; i++) {
        const io_node *element = uses[i].set->element;
        for (const io_node *tile = element ? element->first : NULL; tile; tile = tile->next) {
            const char *name = slat_tiled_is(tile, "tile") ? slat_tiled_class(tile) : "";
            int64_t id = 0;
            if (!*name || slat_io_find(&namer->gids, name, strlen(name))) continue;
            io_value *known = slat_io_enter(loader, &namer->gids, name, strlen(name));
            if (!known || !slat_tiled_whole(loader, tile, "id", 0, TILED_NUMBER_BITS, &id) ||
                !slat_io_push(loader, &namer->classes, 1, sizeof name)) {
                return false;
            }
            ((const char **)namer->classes.items)[namer->classes.count - 1] = name;
            known->number = (size_t)(uses[i].first_gid + id);
        }
    }
    return true;
}

static bool refuse_tile(const tile_namer *namer, const io_node *to)
{
    io_loader *loader = namer->import->loader;
    io_guess guess = {.typed = to->text};
    for (size_t i = 0; i < namer->classes.count; i++) {
        slat_io_guess(&guess, ((const char **)namer->classes.items)[i]);
    }
    const io_node *tiles = slat_io_get(loader->keys, "tiles");
    for (const io_node *each = tiles ? tiles->first : NULL; each; each = each->next) {
        slat_io_guess(&guess, each->key);
    }
    return guess.nearest
               ? io_fail(loader, to->place, "there is no tile '%.60s'; did you mean '%s'?",
                         to->text, guess.nearest)
               : io_fail(loader, to->place,
                         "there is no tile '%.60s'; give a tile of a tileset that Class", to->text);
}

static bool name_tile(tile_namer *namer, const io_node *to)
{
    io_loader *loader = namer->import->loader;
    const size_t length = strlen(to->text);
    if (!length || slat_io_find(&loader->tiles, to->text, length)) return true;
    const io_value *gid = slat_io_find(&namer->gids, to->text, length);
    if (!gid)
        return slat_io_draft_usual(loader, to->text, &(io_draft){0}) || refuse_tile(namer, to);
    uint16_t number = 0;
    io_value *entry = slat_tiled_draft_of(namer->import, (uint32_t)gid->number, &number)
                          ? slat_io_enter(loader, &loader->tiles, to->text, length)
                          : NULL;
    if (entry) entry->number = number + 1U;
    return entry != NULL;
}

/* What lies too deep is refused when it is compiled. */
static bool name_tiles_in(tile_namer *namer, const io_node *first, int depth)
{
    for (const io_node *node = first; node && depth < 2 * IO_MAX_YAML_DEPTH; node = node->next) {
        const io_node *to = slat_io_get(node, "change") ? slat_io_get(node, "to") : NULL;
        if (!(to ? name_tile(namer, to) : name_tiles_in(namer, node->first, depth + 1))) {
            return false;
        }
    }
    return true;
}

/* A tile that is named may bring more scripts. */
bool slat_tiled_name_tiles(tiled_import *import)
{
    const io_array *scripts = &import->loader->events.scripts;
    tile_namer namer = {.import = import};
    if (scripts->count && !list_classes(&namer)) return false;
    for (size_t i = 0; i < scripts->count; i++) {
        io_node script = ((const io_node *)scripts->items)[i];
        script.next = NULL;
        if (!name_tiles_in(&namer, &script, 0)) return false;
    }
    return true;
}
