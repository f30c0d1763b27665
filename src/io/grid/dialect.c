/* Other programs' ways of writing a cell. Each is taken only where a grid would mean nothing
 * otherwise. */
#include "io/grid/grid.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_VALUE = 30, MOST_ALIASES = 4, LEAST_WALLS = 3 };

static grid_span span_of(const char *text)
{
    return (grid_span){text, text + strlen(text)};
}

static bool is_letter(grid_span symbol, char letter)
{
    return span_length(symbol) == 1 && io_lower(*symbol.start) == letter;
}

/* Without the "f" or "u8" of its type. */
static grid_span bare_number(grid_span number)
{
    const char *end = number.start + (*number.start == '-');
    if (span_length(number) > 2 && !strncmp(number.start, "0x", 2)) {
        const unsigned long value = strtoul(number.start, NULL, 16);
        const char *digit = &"0123456789"[value ? (value - 1) % WALL_PICTURES + 1 : 0];
        return (grid_span){digit, digit + 1};
    }
    while (end < number.end && (is_digit(*end) || *end == '.')) end++;
    return end < number.end && strchr("fFuUiLl_", *end) ? (grid_span){number.start, end} : number;
}

grid_span slat_io_value_of_cell(const io_table *constants, grid_span cell)
{
    static const char *const WORDS[][2] = {{"true", "1"},  {"wall", "1"},  {"door", "D"},
                                           {"false", "0"}, {"none", "0"},  {"null", "0"},
                                           {"nil", "0"},   {"empty", "0"}, {"floor", "0"},
                                           {"space", "0"}, {"air", "0"},   {"path", "0"}};
    if (!span_length(cell) || (span_length(cell) == 1 && is_digit(*cell.start))) return cell;
    if (*cell.end == '\'' || *cell.end == '"') return cell;
    if (span_length(cell) == 4 && cell.start[1] == '\'' && cell.start[3] == '\'') /* L'#' */
        return (grid_span){cell.start + 2, cell.start + 3};
    char word[LONGEST_VALUE + 1] = "";
    for (int step = 0;
         step < MOST_ALIASES && !is_digit(*cell.start) && span_length(cell) <= LONGEST_VALUE;
         step++) {
        /* A name says more than the number that one program gave it. */
        const char *last = cell.end;
        while (last > cell.start && !strchr(".:_", last[-1])) last--;
        snprintf(word, sizeof word, "%.*s", (int)(cell.end - last), last);
        const bool is_denied = io_lower(*cell.start) == 'n' && io_lower(cell.start[1]) == 'o' &&
                               last > cell.start && last <= cell.start + strlen("not_");
        for (size_t i = 0; i < IO_COUNT(WORDS) && !is_denied; i++)
            if (slat_io_same_key(word, WORDS[i][0])) return span_of(WORDS[i][1]);
        const io_value *known = slat_io_find(constants, cell.start, span_length(cell));
        if (!known) return cell;
        cell = (grid_span){known->pointer, (const char *)known->pointer + known->number};
    }
    return span_length(cell) && is_digit(*cell.start) ? bare_number(cell) : cell;
}

/* Tiled writes -1 for an empty cell, and a tile that is flipped as a number far below 0. */
static grid_span tiled_symbol(grid_span symbol, grid_digits *room)
{
    const bool is_negative = *symbol.start == '-';
    const grid_span digits =
        slat_io_whole_number((grid_span){symbol.start + is_negative, symbol.end}, room);
    if (!digits.start) return symbol;
    const long long size = span_length(digits) <= 10 ? strtoll(digits.start, NULL, 10) : 0;
    const long long tile = is_negative ? -size : size;
    if (tile == -1) return span_of("0");
    if (tile < 0 && span_length(digits) < 9) return symbol;
    snprintf(room->chars, sizeof room->chars, "%lld", (tile & 0x0FFFFFFF) + 1);
    return span_of(room->chars);
}

grid_span slat_io_plain_symbol(const grid *map, grid_span symbol, grid_digits *room)
{
    if (map->has_values) symbol = slat_io_value_of_cell(&map->constants, symbol);
    if (!span_length(symbol)) return span_of(".");
    if (map->tiles) return symbol;
    if (map->is_from_tiled) return tiled_symbol(symbol, room);
    if (map->zero_is_wall && is_letter(symbol, '0')) return span_of("9");
    if (is_letter(symbol, '_') || spans_equal(symbol, map->floor_symbol)) return span_of(".");
    if (map->has_drawn_walls && span_length(symbol) == 1 && strchr("+-|", *symbol.start))
        return span_of("#");
    const bool is_wall = is_letter(symbol, 'x') || (map->w_is_wall && is_letter(symbol, 'w')) ||
                         spans_equal(symbol, map->border_symbol);
    return is_wall ? span_of("#") : symbol;
}

typedef struct {
    size_t count, inside;
    const char *first;
} tally;

typedef struct {
    tally w, x, walls, empties, zeros, spaces;
} survey;

static tally *tally_for(survey *found, grid_span symbol)
{
    grid_digits room;
    if (span_length(symbol) > 1 && *symbol.start == '-')
        return is_letter(slat_io_whole_number((grid_span){symbol.start + 1, symbol.end}, &room),
                         '1')
                   ? &found->empties
                   : NULL;
    if (span_length(symbol) > 1 && is_digit(*symbol.start)) {
        const bool is_zero = is_letter(slat_io_whole_number(symbol, &room), '0');
        return is_zero ? &found->zeros : &found->walls;
    }
    if (span_length(symbol) != 1) return NULL;
    if (*symbol.start == '0') return &found->zeros;
    if (*symbol.start == ' ') return &found->spaces;
    if (*symbol.start == '#' || is_digit(*symbol.start)) return &found->walls;
    return is_letter(symbol, 'w') ? &found->w : is_letter(symbol, 'x') ? &found->x : NULL;
}

static survey survey_of(const grid *map)
{
    survey found = {0};
    for (size_t y = 0; y < map->rows.count; y++) {
        grid_span rest = slat_io_grid_row(map, y);
        for (size_t x = 0; rest.start; x++) {
            const grid_span written = next_symbol(map, &rest);
            tally *its =
                tally_for(&found, map->has_values ? slat_io_value_of_cell(&map->constants, written)
                                                  : written);
            if (!its) continue;
            if (!its->count++) its->first = written.start;
            its->inside += x && y && y + 1 < map->rows.count && rest.start;
        }
    }
    return found;
}

/* A sign such as * or a block, if most of the top row is of it and it has no meaning. */
static grid_span border_symbol(const grid *map)
{
    grid_span rest = slat_io_grid_row(map, 0);
    const grid_span first = rest.start ? next_symbol(map, &rest) : (grid_span){0};
    size_t same = 1, count = 1;
    for (; rest.start; count++) same += spans_equal(next_symbol(map, &rest), first);
    grid_digits room;
    uint32_t code = 0;
    const grid_span plain = slat_io_plain_symbol(map, first, &room);
    const bool is_unknown = first.start && plain.start == first.start &&
                            !slat_io_is_symbol(NULL, first) &&
                            slat_io_character(first.start, &code) && code > ' ' && code != 0xA0 &&
                            slat_io_grapheme_end(first) == first.end;
    return is_unknown && same >= LEAST_WALLS && 2 * same > count ? first : (grid_span){0};
}

/* As in +--+--+. */
static bool has_drawn_walls(const grid *map)
{
    const grid_span top = span_trimmed(slat_io_grid_row(map, 0));
    return !map->separator && top.start && *top.start == '+' &&
           strspn(top.start, "+- ") >= span_length(top) && memchr(top.start, '-', span_length(top));
}

/* The one symbol that means nothing, if the grid has walls all round and no floor. */
static grid_span floor_symbol(const grid *map)
{
    grid_span found = {0};
    for (size_t y = 0; y < map->rows.count; y++) {
        grid_span rest = slat_io_grid_row(map, y);
        for (size_t x = 0; rest.start; x++) {
            grid_digits room;
            const grid_span cell = slat_io_plain_symbol(map, next_symbol(map, &rest), &room);
            if (span_length(cell) != 1 || strchr(" .0", *cell.start)) return (grid_span){0};
            if (slat_io_is_symbol(NULL, cell)) continue;
            const bool is_inside = x && y && y + 1 < map->rows.count && rest.start;
            if (!is_inside || *cell.start < ' ' || (found.start && !spans_equal(cell, found)))
                return (grid_span){0};
            if (!found.start) found = cell;
        }
    }
    return found;
}

static void choose_symbols(io_loader *loader, grid *map)
{
    map->has_drawn_walls = has_drawn_walls(map);
    const grid_span border = map->border_symbol = border_symbol(map);
    if (border.start)
        slat_io_warn(loader, slat_io_grid_place(map, border.start),
                     "'%.*s' is read as a wall, since the map's top is made of it",
                     (int)span_length(border), border.start);
    const grid_span floor = map->floor_symbol = floor_symbol(map);
    if (floor.start)
        slat_io_warn(loader, slat_io_grid_place(map, floor.start),
                     "'%c' is read as floor, since the map has no other", *floor.start);
}

bool slat_io_choose_dialect(io_loader *loader, grid *map)
{
    if (map->tiles || !map->rows.count) return true;
    choose_symbols(loader, map);
    const bool may_mix_floors = !map->separator && strchr(map->text, '0') && strchr(map->text, ' ');
    if (!may_mix_floors && !strpbrk(map->text, "-WwXx")) return true;
    const survey found = survey_of(map);
    /* Where spaces are the floor, 0 is only the first of the walls' pictures. */
    map->zero_is_wall = found.zeros.count - found.zeros.inside >= LEAST_WALLS &&
                        found.spaces.inside > found.zeros.inside &&
                        found.spaces.count == found.spaces.inside;
    if (map->zero_is_wall)
        slat_io_warn(loader, slat_io_grid_place(map, found.zeros.first),
                     "0 is read as a wall, since it is on the border and spaces are the floor");
    map->w_is_wall = found.w.count >= LEAST_WALLS;
    if (map->w_is_wall)
        slat_io_warn(loader, slat_io_grid_place(map, found.w.first),
                     "W is read as a wall, and not as a start that faces west, since there are %zu",
                     found.w.count);
    if (found.x.count && found.walls.count > found.x.count)
        slat_io_warn(loader, slat_io_grid_place(map, found.x.first),
                     "X is read as a wall; if it marks something else, change it");
    if (!found.empties.count) return true;
    const io_place place = slat_io_grid_place(map, found.empties.first);
    if (found.zeros.inside > found.empties.inside && found.walls.count)
        return io_fail(loader, place,
                       "'-1' is not a cell here: in Tiled's CSV it is empty and 0 is a wall, but "
                       "this map has more of 0 within it; write 0 for floor and 1 for a wall");
    map->is_from_tiled = true;
    if (found.zeros.inside)
        slat_io_warn(loader, place, "-1 is read as floor and 0 as a wall, as in Tiled's CSV");
    return true;
}
