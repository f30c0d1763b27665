/* A picture as a map, with a pixel for each cell. */
#include "io/grid/grid.h"
#include "io/keys/schema.h"

#include <stdio.h>
#include <string.h>

/* For the colours of a picture that has no level file. None is a cell of every grid. */
static const char SYMBOLS[] = "abcfghijklmoqrtuvxyzABCFGHIJKLMOQRTUVXYZ+*=%&@$~^!?<>/():_-|";
enum { MOST_COLOURS = sizeof SYMBOLS - 1, CLEAR = 0 };

static slat_colour cell_colour(slat_colour pixel)
{
    return pixel >> 24 < 128 ? CLEAR : pixel | 0xFF000000;
}

/* Enters each tile whose name is a colour. */
static bool index_colours(io_loader *loader, io_table *drafts)
{
    const io_node *tiles = slat_io_get(loader->keys, "tiles");
    for (const io_node *tile = tiles ? tiles->first : NULL; tile; tile = tile->next) {
        const size_t length = strlen(tile->key);
        if (*tile->key != '#' || (length != 4 && length != 7) ||
            strspn(tile->key + 1, "0123456789abcdefABCDEF") != length - 1)
            continue;
        slat_colour colour = 0;
        const io_node name = {.key = tile->key, .text = tile->key, .place = tile->key_place};
        io_value *entry = slat_io_colour(loader, &name, NULL, &colour)
                              ? slat_io_enter(loader, drafts, &colour, sizeof colour)
                              : NULL;
        if (!entry) return false;
        if (entry->number)
            return io_fail(loader, tile->key_place, "two tiles have this colour; keep one");
        entry->number = slat_io_find(&loader->tiles, tile->key, length)->number;
    }
    return true;
}

bool slat_io_fill_from_picture(io_loader *loader, const io_node *node)
{
    const char *path = slat_io_path_of(loader, node, "the path of a picture");
    io_image image = {.path = path, .one_picture = true};
    io_file file;
    io_table drafts = {0};
    io_draft floor = loader->plain;
    uint16_t clear = 0;
    if (!path || !slat_io_read(loader, path, node->place, &file) ||
        !slat_io_decode_image(loader, &file, &image) || !index_colours(loader, &drafts) ||
        !slat_io_set_size(loader, image.width, image.height, node->place) ||
        !slat_io_draft_usual(loader, ".", &floor) || !slat_io_add_draft(loader, &floor, &clear))
        return false;
    for (size_t i = 0; i < (size_t)image.width * image.height; i++) {
        const slat_colour colour = cell_colour(image.pixels[i]);
        const io_value *draft = slat_io_find(&drafts, &colour, sizeof colour);
        if (!draft && colour != CLEAR)
            return io_fail(loader, node->place,
                           "no tile has the colour of cell (%zu,%zu); add \"#%06x\" under 'tiles'",
                           i % image.width, i / image.width, colour & 0xFFFFFF);
        loader->cells[i] = draft ? (uint16_t)(draft->number - 1) : clear;
    }
    return true;
}

typedef struct {
    slat_colour colour;
    size_t on_border, inside;
} colour_use;

typedef struct {
    colour_use uses[MOST_COLOURS];
    size_t count;
} palette;

static colour_use *use_of(palette *colours, slat_colour colour)
{
    for (size_t i = 0; i < colours->count; i++)
        if (colours->uses[i].colour == colour) return &colours->uses[i];
    if (colours->count == MOST_COLOURS) return NULL;
    colours->uses[colours->count] = (colour_use){.colour = colour};
    return &colours->uses[colours->count++];
}

/* Writes each pixel's place in the palette, and a line end after each row. */
static bool count_colours(const io_image *image, palette *colours, char *text)
{
    const slat_colour *pixel = image->pixels;
    for (size_t y = 0; y < image->height; y++, *text++ = '\n') {
        for (size_t x = 0; x < image->width; x++) {
            colour_use *use = use_of(colours, cell_colour(*pixel++));
            if (!use) return false;
            const bool is_inside = x && y && x + 1 < image->width && y + 1 < image->height;
            *(is_inside ? &use->inside : &use->on_border) += 1;
            *text++ = SYMBOLS[use - colours->uses];
        }
    }
    return true;
}

static bool is_dark(slat_colour colour)
{
    return colour != CLEAR && !(colour & 0xC0C0C0);
}

/* What is clear, or a light colour that fills most of the inside; or else the colour that keeps
 * most to the inside, as walls go round a map. */
static const colour_use *floor_of(const palette *colours, const io_image *image)
{
    const int64_t border = 2 * ((int64_t)image->width + image->height);
    const int64_t inside = (int64_t)image->width * image->height - border + 4;
    const colour_use *best = colours->uses, *filling = NULL;
    int64_t most = INT64_MIN;
    for (const colour_use *use = colours->uses; use < colours->uses + colours->count; use++) {
        const int64_t lead = (int64_t)use->inside * border - (int64_t)use->on_border * inside;
        if (use->colour == CLEAR && (use->inside || !use->on_border)) return use;
        if (!is_dark(use->colour) && 2 * (int64_t)use->inside >= inside && use->inside)
            filling = use;
        if (lead > most) best = use;
        if (lead > most) most = lead;
    }
    return filling ? filling : best;
}

static bool add_tiles(io_loader *loader, io_node *root, const palette *colours,
                      const colour_use *floor)
{
    io_node *tiles = slat_io_add_node(loader, root, IO_MAP, "tiles", NULL, root->place);
    for (size_t i = 0; tiles && i < colours->count; i++) {
        if (&colours->uses[i] == floor) continue;
        const slat_colour colour = colours->uses[i].colour;
        char text[sizeof "#rrggbb"];
        snprintf(text, sizeof text, "#%06x", colour & 0xFFFFFF);
        /* A plain black wall would show no edges. */
        const char *wall = colour & 0xE0E0E0 ? text : SLAT_BUILT_IN "art/wall1.png";
        io_node *tile =
            slat_io_add_node(loader, tiles, IO_MAP, (char[]){SYMBOLS[i], '\0'}, NULL, root->place);
        if (!tile || !slat_io_set(loader, tile, "wall", wall, root->place)) return false;
    }
    return tiles != NULL;
}

bool slat_io_read_picture_map(io_loader *loader, const io_file *file)
{
    const io_place place = io_in_file(file->path);
    io_image image = {.path = file->path, .one_picture = true};
    if (!slat_io_decode_image(loader, file, &image)) return false;
    char *text = slat_io_scratch(loader, ((size_t)image.width + 1) * image.height + 1, 1);
    palette colours = {0};
    if (!text) return false;
    if (!count_colours(&image, &colours, text))
        return io_fail(
            loader, place,
            "this picture has over %d colours, so it is no map of a pixel to a cell; draw one "
            "in a few flat colours, and save it as a PNG",
            MOST_COLOURS);
    const colour_use *floor = floor_of(&colours, &image);
    for (char *at = text; *at; at++)
        if (*at == SYMBOLS[floor - colours.uses]) *at = '.';
    if (colours.count > 2 || floor->on_border || is_dark(floor->colour)) {
        char name[sizeof "what is clear"] = "what is clear";
        if (floor->colour != CLEAR) snprintf(name, sizeof name, "#%06x", floor->colour & 0xFFFFFF);
        slat_io_warn(loader, place,
                     "%s is read as floor, and every other colour as a wall; a level file can give "
                     "each a meaning",
                     name);
    }
    io_node *root = slat_io_add_node(loader, NULL, IO_MAP, NULL, NULL, place);
    io_node *rows = root ? slat_io_add_node(loader, root, IO_TEXT, "grid", NULL, place) : NULL;
    if (rows) rows->text = text;
    return rows && add_tiles(loader, root, &colours, floor) &&
           slat_io_read_keyed_level(loader, root);
}
