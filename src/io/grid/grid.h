/* Grids as people type and save them: a character a cell, or fields between separators. */
#ifndef IO_GRID_GRID_H
#define IO_GRID_GRID_H

#include "io/loader.h"

enum { WALL_PICTURES = 9, RECENT_BITS = 11 };

typedef struct {
    const char *start, *end;
} grid_span;

typedef struct {
    char chars[40];
} grid_digits;

/* A symbol of up to 8 bytes, and 1 + its draft. */
typedef struct {
    uint64_t bytes;
    uint32_t number;
} grid_recent;

typedef struct grid {
    const char *text;
    io_place origin; /* Of the text. */
    bool exact;      /* The text's lines are the file's. */
    /* 1 + the draft of each symbol that a level file defines. NULL for a bare grid. */
    const io_table *tiles;
    io_table spellings; /* The same, by the plain spelling of each name. */

    io_array rows;         /* Of grid_span. */
    char separator;        /* 0: a character a cell. */
    size_t margin;         /* Cells at the start of each row that are no part of the map. */
    bool has_literal_rows; /* A program gave them, so even one of spaces is a row. */

    /* dialect.c */
    bool has_values; /* Its cells are a program's numbers and names. */
    io_table constants;
    bool w_is_wall, zero_is_wall, is_from_tiled, has_drawn_walls;
    grid_span border_symbol, floor_symbol;

    /* 1 + the draft of each symbol that has been met. */
    grid_recent recent[1 << RECENT_BITS];
    io_value walls[WALL_PICTURES];
    io_table met;
    const char *first_pushwall;
} grid;

/* Sets the level's size and cells from the rows. `map` belongs in scratch. */
bool slat_io_fill_grid(io_loader *loader, grid *map);
/* A row from its first cell on. */
grid_span slat_io_grid_row(const grid *map, size_t y);

/* heading.c: drops a title or the like from above the rows, with a warning. */
void slat_io_drop_heading(io_loader *loader, grid *map);
/* The same for short lines, such as a number, above or below a map that is whole without them. */
void slat_io_drop_stray_rows(io_loader *loader, grid *map);
bool slat_io_is_title(grid_span row);
bool slat_io_is_empty_row(grid_span row);
bool slat_io_is_wall_row(grid_span row);
/* A first row or column of 0, 1, 2... could be walls, so it stays. */
void slat_io_warn_of_numbering(io_loader *loader, const grid *map);

/* rows.c */
bool slat_io_add_row(io_loader *loader, grid *map, grid_span row);
/* Adds each line that holds more than spaces. */
bool slat_io_add_lines(io_loader *loader, grid *map, grid_span text);
/* Chooses the separator, and drops what surrounds the cells. */
bool slat_io_shape_rows(io_loader *loader, grid *map);

const char *slat_io_separator_name(char separator);
io_place slat_io_grid_place(const grid *map, const char *at);

/* source/: adds the rows of a map among the code of a program. Finding none is no error. */
bool slat_io_add_source_rows(io_loader *loader, grid *map);
/* plain.c: adds the lines of the map's own text, in which it blanks comments. */
bool slat_io_add_plain_rows(io_loader *loader, grid *map, char *text);

/* dialect.c: looks at the rows for other programs' ways of writing a cell. */
bool slat_io_choose_dialect(io_loader *loader, grid *map);
/* What Slat's own grids would have for a symbol. It may be put in `room`. */
grid_span slat_io_plain_symbol(const grid *map, grid_span symbol, grid_digits *room);
/* The same for a value in a program, such as False, 1u8, Tile.Wall or a constant. */
grid_span slat_io_value_of_cell(const io_table *constants, grid_span cell);

/* cub.c. The file is decoded text, and `lines` is an empty grid of it. */
bool slat_io_is_cub(const io_file *file);
bool slat_io_read_cub(io_loader *loader, const io_file *file, grid *lines);

/* picture_map.c: a picture by itself, and the one that a level file gives as its grid. */
bool slat_io_read_picture_map(io_loader *loader, const io_file *file);
bool slat_io_fill_from_picture(io_loader *loader, const io_node *node);

/* graphemes.c: the end of what a reader takes for the first character of a text that is not empty,
 * such as an emoji with its skin tone. */
const char *slat_io_grapheme_end(grid_span text);
/* The same, but that it ends before a part that is a cell itself, unless a tile names the whole. */
const char *slat_io_cell_end(const grid *map, grid_span text);
/* Fills in `spellings` from the level file's `tiles`, which may be NULL. */
bool slat_io_index_spellings(io_loader *loader, grid *map, const io_node *tiles);
/* The tile whose name differs from the symbol only by variation selectors, or in whether its
 * accents are characters of their own; or NULL. */
const io_value *slat_io_respelt_tile(const grid *map, grid_span symbol);

/* alphabet.c: the draft of a cell that is written so. */
bool slat_io_symbol_draft(io_loader *loader, grid *map, grid_span symbol, uint16_t *number);
/* The digits of a whole number, however it is written: "012", "12.0", "1.2e+01". They may be put in
 * `room`. No start if it is none. */
grid_span slat_io_whole_number(grid_span field, grid_digits *room);
/* Whether a character is a tile of the level file or of every grid. */
bool slat_io_is_symbol(const io_table *tiles, grid_span character);

static inline size_t span_length(grid_span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool spans_equal(grid_span one, grid_span other)
{
    return one.start && other.start && span_length(one) == span_length(other) &&
           !__builtin_memcmp(one.start, other.start, span_length(one));
}

static inline bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t' || letter == '\n';
}

static inline bool is_ascii(char byte)
{
    return (unsigned char)byte < 0x80;
}

static inline bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static inline grid_span span_trimmed(grid_span span)
{
    while (span.start < span.end && is_blank(*span.start)) span.start++;
    while (span.start < span.end && is_blank(span.end[-1])) span.end--;
    return span;
}

static inline bool is_quoted(grid_span span)
{
    return span_length(span) >= 2 && (*span.start == '"' || *span.start == '\'') &&
           span.end[-1] == *span.start;
}

/* The field at the head of `rest`, which moves on; its start is NULL after the last one. */
static inline grid_span next_field(char separator, grid_span *rest)
{
    grid_span field = {rest->start, rest->start};
    if (separator == ' ') {
        *rest = span_trimmed(*rest);
        field.start = field.end = rest->start;
    }
    while (field.end < rest->end && *field.end != separator) field.end++;
    rest->start = field.end < rest->end ? field.end + 1 : NULL;
    field = span_trimmed(field);
    return is_quoted(field) ? span_trimmed((grid_span){field.start + 1, field.end - 1}) : field;
}

/* The next cell of a row. The start of `rest` is NULL after the last. */
static inline grid_span next_symbol(const grid *map, grid_span *rest)
{
    if (map->separator) return next_field(map->separator, rest);
    grid_span symbol = {rest->start, rest->start};
    if (symbol.end < rest->end) symbol.end++;
    if (symbol.end < rest->end && !(is_ascii(*symbol.start) && is_ascii(*symbol.end)))
        symbol.end = slat_io_cell_end(map, *rest);
    rest->start = symbol.end < rest->end ? symbol.end : NULL;
    return symbol;
}

static inline bool grid_defines(const grid *map, const char *symbol, size_t length)
{
    return map->tiles && slat_io_find(map->tiles, symbol, length);
}

#endif
