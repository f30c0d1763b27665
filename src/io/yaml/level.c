/* A level file: its keys, and then its grid. */
#include "io/grid/grid.h"
#include "io/keys/schema.h"
#include "io/yaml/yaml.h"

#include <string.h>

static bool append(io_loader *loader, io_array *text, const char *piece, char after)
{
    const size_t length = strlen(piece);
    char *room = slat_io_push(loader, text, length + 1, 1);
    if (!room) return false;
    memcpy(room, piece, length + 1);
    room[length] = after;
    return true;
}

/* A list of rows, each a text or a list of cells, as the text of a grid. */
static const char *join_rows(io_loader *loader, const io_node *list)
{
    io_array text = {0};
    for (const io_node *row = list->first; row; row = row->next) {
        const bool of_cells = row->kind == IO_LIST && row->first;
        for (const io_node *cell = of_cells ? row->first : row; cell;
             cell = of_cells ? cell->next : NULL) {
            const char *piece = slat_io_text_of(loader, cell, "rows in quotes, or lists of cells");
            if (!piece || !append(loader, &text, piece, of_cells ? ',' : '\n')) return NULL;
        }
        if (of_cells && !append(loader, &text, "", '\n')) return NULL;
    }
    return append(loader, &text, "", '\0') ? text.items : NULL;
}

/* Whether a list's rows are texts, one under another. */
static bool is_lined_up(const io_node *list)
{
    for (const io_node *row = list->first; row; row = row->next)
        if (row->kind != IO_TEXT || (row->next && (row->next->place.line != row->place.line + 1 ||
                                                   row->next->place.column != row->place.column)))
            return false;
    return list->first != NULL;
}

/* Such as [1, 1, 1, 0], which would be a map one cell wide. */
static bool is_flat_list(const io_node *list)
{
    const io_node *first = list->first;
    return first && first->next && first->kind == IO_TEXT && !first->quoted &&
           strlen(first->text) == 1 && first->next->place.line == first->place.line;
}

static bool check_form(io_loader *loader, const io_node *node)
{
    if (node->kind == IO_MAP) return slat_io_mismatch(loader, node, "| and then rows");
    if (slat_io_ends_with(node->text, ".txt") || slat_io_ends_with(node->text, ".csv"))
        return io_fail(loader, node->place,
                       "'grid' takes the rows themselves, not a file; paste them below 'grid: |'");
    return !is_flat_list(node) ||
           io_fail(loader, node->place,
                   "this list does not show where a row ends; put each row in its own brackets");
}

/* In a grid of characters, a longer name can never be used. */
static void warn_of_long_names(io_loader *loader, const io_node *tiles)
{
    for (const io_node *tile = tiles ? tiles->first : NULL; tile; tile = tile->next) {
        const grid_span name = {tile->key, tile->key + strlen(tile->key)};
        if (*tile->key && slat_io_grapheme_end(name) == name.end) continue;
        slat_io_warn(loader, tile->key_place,
                     "the grid has a character a cell, so the tile '%s' cannot be used; "
                     "name it by one character, or check this line's indent",
                     tile->key);
    }
}

bool slat_io_read_yaml(io_loader *loader, const char *path)
{
    const io_node *root = slat_io_parse_yaml(loader, path, io_in_file(path));
    return root && slat_io_read_keyed_level(loader, root);
}

bool slat_io_read_keyed_level(io_loader *loader, const io_node *root)
{
    if (!slat_io_read_level_keys(loader, root)) return false;
    if (loader->outline) return true;
    const io_node *node = slat_io_get(loader->keys, "grid");
    if (!node)
        return io_fail(loader, root->place,
                       "there is no grid; add 'grid: |', with the rows indented below it");
    if (!check_form(loader, node)) return false;
    if (!node->block && slat_io_names_image(node->text))
        return slat_io_fill_from_picture(loader, node);

    grid *map = slat_io_scratch(loader, 1, sizeof *map);
    const char *text = node->kind == IO_LIST ? join_rows(loader, node) : node->text;
    if (!map || !text) return false;
    *map =
        (grid){.text = text, .origin = node->place, .exact = node->block, .tiles = &loader->tiles};
    if (is_lined_up(node)) {
        map->exact = true;
        map->origin = node->first->place;
        map->origin.column += node->first->quoted;
    }
    const io_node *tiles = slat_io_get(loader->keys, "tiles");
    if (!slat_io_index_spellings(loader, map, tiles) ||
        !slat_io_add_lines(loader, map, (grid_span){text, text + strlen(text)}) ||
        !slat_io_fill_grid(loader, map))
        return false;
    if (!map->separator) warn_of_long_names(loader, tiles);
    return true;
}
