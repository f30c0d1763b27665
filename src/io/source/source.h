/* Finding a map among the code of a program, in any language.
 *
 * A row is a string, or an innermost pair of brackets that holds only plain values. A map is rows
 * that follow each other with the same code between them, be that a comma or "; map += ". One row
 * by itself may be a whole map that has to be cut into rows. */
#ifndef IO_SOURCE_SOURCE_H
#define IO_SOURCE_SOURCE_H

#include "io/grid/grid.h"

enum { LEAST_SIDE = 3 };

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_STRING, TOKEN_SIGN } token_kind;

typedef struct {
    token_kind kind;
    grid_span whole;
    grid_span inner; /* A string's, without its quotes. */
} source_token;

/* tokens.c: moves on past the next token. It blanks the comments before that, and keeps their line
 * ends. */
source_token slat_io_next_token(const char *text, char **at);

typedef struct {
    grid_span whole, inner;
    bool is_string;
    char holder; /* The bracket that it is in, or 0. */
} source_row;

typedef struct {
    size_t first, count; /* Among the rows. */
    bool has_commas;     /* And nothing else between its rows. */
} source_run;

typedef struct {
    io_loader *loader;
    char *text;
    io_place origin;
    io_array rows, runs;
    io_table constants;   /* The span of the value that each name was first given. */
    io_table numbers;     /* Those values, as size_t, each with a number_use. */
    const char *unclosed; /* The outermost bracket that is never closed, or NULL. */
} source_scan;

typedef enum { ANY_CONSTANT = 1, NAMED_AS_WIDTH } number_use;

/* scan.c: fills in all but the first three members. */
bool slat_io_scan_source(source_scan *scan);
/* The code before a row, back to the start of the line that names it. */
grid_span slat_io_declaration_of(const source_scan *scan, const source_row *row);
/* Whether it holds any of the words, which are in lower case, outside square brackets. */
bool slat_io_mentions(grid_span text, const char *const *words);

/* How much like a map some rows are. */
typedef struct {
    size_t width, height;
    size_t gaps;    /* Of a flat map: the floor cells in its border. */
    bool is_flat;   /* It is many cells of floor and wall, but no width could be found. */
    bool is_plain;  /* Most of it is floor and wall, and it has both. */
    bool is_closed; /* Also, it has a wall nearly all round, and floor within. */
    bool lacks_top, lacks_bottom; /* Of the wall that it has down both sides. */
    bool is_inverse;              /* It has floor all round, and little within. */
} map_shape;

typedef struct {
    io_array rows; /* Of grid_span. */
    const source_row *first;
    map_shape shape;
    int rank;
    bool is_alone;                /* The file holds nothing else. */
    const char *fault, *fault_at; /* Why it cannot be read, if it is chosen. */
    const char *doubt;
} source_map;

/* shape.c. The rows are strings, or else lists of values. */
map_shape slat_io_shape_of(const source_scan *scan, const io_array *rows, bool are_strings);
/* Adds a string's rows, which end at its line ends, written out or as \n. */
bool slat_io_add_string_rows(io_loader *loader, io_array *rows, grid_span string);
/* Cuts strings that each hold several rows, as a constant shows. */
bool slat_io_unwrap_rows(const source_scan *scan, source_map *map);
/* Fills in the rows, shape and any fault of a map that is written as `map->first` alone. */
bool slat_io_cut_into_rows(const source_scan *scan, source_map *map);

static inline bool is_word_byte(char byte)
{
    const char letter = io_lower(byte);
    return is_digit(byte) || (letter >= 'a' && letter <= 'z') || byte == '_' || byte == '$' ||
           !is_ascii(byte);
}

static inline bool is_one_of(char byte, const char *set)
{
    while (*set && *set != byte) set++;
    return *set != '\0';
}

/* The nearest character that is not blank, or 0. */
static inline char char_before(const char *text, const char *at)
{
    while (at > text && is_blank(at[-1])) at--;
    return (char)(at > text ? at[-1] : '\0');
}

static inline const char *skip_blanks(const char *at)
{
    while (is_blank(*at)) at++;
    return at;
}

#endif
