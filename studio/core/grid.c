/* A grid's cells as they are written. */
#include "io/grid/grid.h"
#include "core.h"

#include <string.h>

typedef struct {
    io_loader *loader;
    grid *map;
    json_t *symbols;
    io_table numbers;
    io_value by_byte[256]; /* Quicker than the table, for the symbols that most cells have. */
} alphabet;

static uint32_t number_of(alphabet *met, grid_span symbol)
{
    static const char FLOOR[] = ".";
    if (!span_length(symbol)) symbol = (grid_span){FLOOR, FLOOR + 1};
    io_value *known = span_length(symbol) == 1 ? &met->by_byte[(unsigned char)*symbol.start]
                                               : slat_io_enter(met->loader, &met->numbers,
                                                               symbol.start, span_length(symbol));
    uint16_t draft = 0;
    if (known && !known->number && slat_io_symbol_draft(met->loader, met->map, symbol, &draft)) {
        const bool is_start = slat_io_draft(met->loader, draft).start;
        json_array_append_new(met->symbols,
                              json_pack("{ss% si sb}", "name", symbol.start, span_length(symbol),
                                        "tile", draft, "start", is_start));
        known->number = json_array_size(met->symbols);
    }
    return known ? (uint32_t)known->number - 1 : 0;
}

json_t *give_symbols(io_loader *loader)
{
    if (!loader->grid) return NULL;
    const slat_world *world = &loader->level.world;
    const size_t count = (size_t)world->width * (size_t)world->height;
    uint32_t *cells = slat_io_scratch(loader, count, sizeof *cells), *cell = cells;
    if (!cells) return NULL;
    alphabet met = {.loader = loader, .map = loader->grid, .symbols = json_array()};
    for (size_t y = 0; y < (size_t)world->height; y++) {
        grid_span rest = slat_io_grid_row(met.map, y);
        for (int32_t x = 0; x < world->width; x++)
            *cell++ = number_of(&met, rest.start ? next_symbol(met.map, &rest) : (grid_span){0});
    }
    page_give(cells, count * sizeof *cells);
    return json_pack("{so ss% sb}", "symbols", met.symbols, "separator", &met.map->separator,
                     (size_t)(met.map->separator != 0), "margin", met.map->margin != 0);
}
