/* What the cells of a grid mean where no level file says otherwise. */
#include "io/grid/grid.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_QUOTE = 40 };

static const char STARTS[] = "eswn";

bool slat_io_is_symbol(const io_table *tiles, grid_span character)
{
    if (tiles && slat_io_find(tiles, character.start, span_length(character))) return true;
    return is_digit(*character.start) ||
           (*character.start && strchr(" .#dpnesw", io_lower(*character.start)));
}

static void make_wall(io_loader *loader, io_draft *draft, int picture)
{
    char name[] = "wall1";
    name[4] = (char)('1' + picture);
    draft->tile.kind = SLAT_TILE_WALL;
    draft->tile.wall = slat_io_built_in_art(loader, name);
}

/* The level file's tile of that character, if it is of that kind and holds nothing. */
static bool borrow(const io_loader *loader, const grid *map, char symbol, slat_tile_kind kind,
                   io_draft *draft)
{
    const io_value *own = map->tiles ? slat_io_find(map->tiles, &symbol, 1) : NULL;
    if (!own) return false;
    const io_draft found = slat_io_draft(loader, (uint16_t)(own->number - 1));
    if (found.tile.kind != kind || found.thing || found.start) return false;
    *draft = found;
    return true;
}

static void draft_character(io_loader *loader, grid *map, const char *at, io_draft *draft)
{
    const char letter = io_lower(*at);
    if (letter == '#' || letter == 'p') {
        if (!borrow(loader, map, '#', SLAT_TILE_WALL, draft)) make_wall(loader, draft, 0);
        if (letter == '#') return;
        draft->tile.kind = SLAT_TILE_PUSHWALL;
        if (!map->first_pushwall) map->first_pushwall = at;
    } else if (letter == 'd') {
        draft->tile.kind = SLAT_TILE_DOOR;
        draft->tile.wall = slat_io_built_in_art(loader, "door");
        draft->tile.jamb = loader->jamb ? loader->jamb : slat_io_built_in_art(loader, "jamb");
    } else {
        const char *start = strchr(STARTS, letter);
        borrow(loader, map, '.', SLAT_TILE_FLOOR, draft);
        if (!start) return;
        draft->start = true;
        draft->placed.heading = (slat_angle)(start - STARTS) << 30;
        loader->start_advice = " (in a grid N, E, S and W are starts, and # is a wall)";
    }
}

grid_span slat_io_whole_number(grid_span field, grid_digits *room)
{
    const char *end = field.start;
    while (end < field.end && is_digit(*end)) end++;
    if (end == field.start) return (grid_span){0};
    if (end == field.end) {
        while (span_length(field) > 1 && *field.start == '0') field.start++;
        return field;
    }
    double value = 0;
    if (span_length(field) >= sizeof room->chars) return (grid_span){0};
    memcpy(room->chars, field.start, span_length(field));
    room->chars[span_length(field)] = '\0';
    if (!strpbrk(room->chars, ".+") || !slat_io_parse_decimal(room->chars, &value) || value > 1e9)
        return (grid_span){0};
    const long whole = (long)(value + 0.5);
    if (value > (double)whole + 1e-6 || value < (double)whole - 1e-6) return (grid_span){0};
    return (grid_span){room->chars,
                       room->chars + snprintf(room->chars, sizeof room->chars, "%ld", whole)};
}

/* (number - 1) modulo the pictures, for a number of any length. */
static int picture_of(grid_span digits)
{
    int remainder = 0;
    for (const char *at = digits.start; at < digits.end; at++)
        remainder = (remainder * 10 + *at - '0') % WALL_PICTURES;
    return (remainder + WALL_PICTURES - 1) % WALL_PICTURES;
}

static void draft_number(io_loader *loader, grid *map, grid_span digits, io_draft *draft)
{
    if (*digits.start == '0')
        draft_character(loader, map, ".", draft);
    else
        make_wall(loader, draft, picture_of(digits));
}

bool slat_io_draft_usual(io_loader *loader, const char *symbol, io_draft *draft)
{
    if (strlen(symbol) != 1 || !strchr(" .#DPdp0123456789", *symbol)) return false;
    grid map = {.tiles = &loader->tiles};
    if (is_digit(*symbol))
        draft_number(loader, &map, (grid_span){symbol, symbol + 1}, draft);
    else
        draft_character(loader, &map, *symbol == ' ' ? "." : symbol, draft);
    return true;
}

static bool refuse(io_loader *loader, const grid *map, grid_span symbol)
{
    const io_place place = slat_io_grid_place(map, symbol.start);
    const int length =
        span_length(symbol) < LONGEST_QUOTE ? (int)span_length(symbol) : LONGEST_QUOTE;
    uint32_t code = 0;
    if (!slat_io_character(symbol.start, &code))
        return io_fail(loader, place, "this is not UTF-8 text; save the file as UTF-8");
    if (code == '\t')
        return io_fail(loader, place, "a tab is not a cell; write spaces or . for floor");
    if (code == 0xA0)
        return io_fail(loader, place,
                       "a no-break space is not a cell; write a plain space or . for floor");
    if (map->separator && slat_io_grapheme_end(symbol) < symbol.end)
        return io_fail(
            loader, place,
            "'%.*s' is not a cell; between %s write one character, or a whole number from 0 up",
            length, symbol.start, slat_io_separator_name(map->separator));
    if (map->tiles)
        return io_fail(loader, place,
                       "no tile defines '%.*s'; add it under 'tiles', where letter case counts",
                       length, symbol.start);
    return io_fail(
        loader, place,
        "'%.*s' is not a cell; a grid has . or 0 for floor, # or 1 to 9 for a wall, D for a "
        "door, P for a pushwall and N, E, S or W for the start",
        length, symbol.start);
}

/* In a level file, a small letter is more often a forgotten tile than a door or a start. */
static bool allow_letter(io_loader *loader, const grid *map, grid_span symbol)
{
    const char letter = *symbol.start;
    if (!map->tiles || letter < 'a') return true;
    const char capital = (char)(letter - 'a' + 'A');
    if (grid_defines(map, &capital, 1)) return refuse(loader, map, symbol);
    slat_io_warn(
        loader, slat_io_grid_place(map, symbol.start),
        "no tile defines '%c', so it is read as '%c', %s; write that, or add it under 'tiles'",
        letter, capital,
        letter == 'd'   ? "a door"
        : letter == 'p' ? "a pushwall"
                        : "the start");
    return true;
}

static bool look_up(io_loader *loader, grid *map, grid_span symbol, uint16_t *number)
{
    grid_digits room;
    const grid_span digits = slat_io_whole_number(symbol, &room);
    const io_value *own = NULL;
    if (map->tiles) own = slat_io_find(map->tiles, symbol.start, span_length(symbol));
    if (map->tiles && !own && digits.start)
        own = slat_io_find(map->tiles, digits.start, span_length(digits));
    const bool is_built_in =
        digits.start || (span_length(symbol) == 1 && slat_io_is_symbol(NULL, symbol));
    if (!own && !is_built_in) own = slat_io_respelt_tile(map, symbol);
    if (own) {
        *number = (uint16_t)(own->number - 1);
        return true;
    }
    io_draft draft = loader->plain;
    if (digits.start) {
        draft_number(loader, map, digits, &draft);
    } else {
        if (!is_built_in) return refuse(loader, map, symbol);
        if (!allow_letter(loader, map, symbol)) return false;
        draft_character(loader, map, symbol.start, &draft);
    }
    return !io_failed(loader) && slat_io_add_draft(loader, &draft, number);
}

/* Where a symbol's draft is remembered. Numbers that pick the same picture share a place. */
static io_value *memory_of(io_loader *loader, grid *map, grid_span symbol)
{
    grid_digits room;
    const grid_span digits = slat_io_whole_number(symbol, &room);
    if (digits.start && *digits.start != '0' &&
        !grid_defines(map, digits.start, span_length(digits)) &&
        !grid_defines(map, symbol.start, span_length(symbol)))
        return &map->walls[picture_of(digits)];
    return slat_io_enter(loader, &map->met, symbol.start, span_length(symbol));
}

bool slat_io_symbol_draft(io_loader *loader, grid *map, grid_span symbol, uint16_t *number)
{
    grid_digits room;
    symbol = slat_io_plain_symbol(map, symbol, &room);
    io_value *known = memory_of(loader, map, symbol);
    if (!known || (!known->number && !look_up(loader, map, symbol, number))) return false;
    if (!known->number) known->number = *number + 1U;
    *number = (uint16_t)(known->number - 1);
    return true;
}
