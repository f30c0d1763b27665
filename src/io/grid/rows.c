/* Finds where a grid's cells are, before any is given a meaning. */
#include "io/grid/grid.h"

#include <string.h>

io_place slat_io_grid_place(const grid *map, const char *at)
{
    return map->exact ? slat_io_place_after(map->origin, map->text, at) : map->origin;
}

const char *slat_io_separator_name(char separator)
{
    return separator == ','   ? "commas"
           : separator == ';' ? "semicolons"
           : separator == ' ' ? "spaces"
                              : "tabs";
}

bool slat_io_add_row(io_loader *loader, grid *map, grid_span row)
{
    if (map->rows.count == SLAT_MAX_MAP_SIDE)
        return io_fail(loader, slat_io_grid_place(map, row.start),
                       "the map has more rows than the limit of %d", SLAT_MAX_MAP_SIDE);
    grid_span *added = slat_io_push(loader, &map->rows, 1, sizeof row);
    if (added) *added = row;
    return added != NULL;
}

bool slat_io_add_lines(io_loader *loader, grid *map, grid_span text)
{
    while (text.start < text.end) {
        const char *end = memchr(text.start, '\n', span_length(text));
        const grid_span line = {text.start, end ? end : text.end};
        const bool may_be_row =
            span_length(span_trimmed(line)) || memchr(line.start, '\t', span_length(line));
        if (may_be_row && !slat_io_add_row(loader, map, line)) return false;
        text.start = end ? end + 1 : text.end;
    }
    return true;
}

/* Rows such as "#..#", with or without a comma after each, as in an array of strings. */
static void unquote_rows(grid *map)
{
    grid_span *rows = map->rows.items;
    for (int unquoting = 0; unquoting < 2; unquoting++) {
        for (size_t i = 0; i < map->rows.count; i++) {
            grid_span row = span_trimmed(rows[i]);
            if (span_length(row) && strchr(",;", row.end[-1])) row.end--;
            if (!is_quoted(row) || grid_defines(map, row.start, 1) ||
                memchr(row.start + 1, *row.start, span_length(row) - 2))
                return;
            if (unquoting) rows[i] = (grid_span){row.start + 1, row.end - 1};
        }
    }
}

/* How many numbers a row splits into at spaces, doors and starts among them; 0 if not all are. */
static size_t count_numbers(const grid *map, grid_span row)
{
    size_t count = 0;
    bool any_number = false;
    for (grid_span rest = row; rest.start; count++) {
        const grid_span field = next_field(' ', &rest);
        grid_digits room;
        const char *at = field.start;
        const bool is_empty = !map->tiles && span_length(field) == 2 && !strncmp(at, "-1", 2);
        if ((span_length(field) == 1 && is_digit(*at)) || is_empty ||
            slat_io_whole_number(field, &room).start)
            any_number = true;
        else if (span_length(field) != 1 || *at == '#' || *at == '.' ||
                 !slat_io_is_symbol(map->tiles, field))
            return 0;
    }
    return any_number ? count : 0;
}

/* The first row that does not split into that many numbers, or NULL. */
static const char *find_odd_row(const grid *map, size_t numbers)
{
    const grid_span *rows = map->rows.items;
    for (size_t i = 0; i < map->rows.count; i++)
        if (count_numbers(map, rows[i]) != numbers) return rows[i].start;
    return NULL;
}

/* Spaces among digits are often floor, but seldom in every row, or twice in an outer wall. */
static bool spaces_separate(io_loader *loader, const grid *map)
{
    const grid_span *rows = map->rows.items;
    size_t numbers = count_numbers(map, rows[0]);
    if (numbers > 1 && !find_odd_row(map, numbers)) return true;
    size_t split = 0;
    while (split < map->rows.count && count_numbers(map, rows[split]) > 1) split++;
    if (numbers < 2) numbers = count_numbers(map, rows[map->rows.count - 1]);
    if (numbers > 2 || split == map->rows.count)
        slat_io_warn(loader, slat_io_grid_place(map, find_odd_row(map, numbers)),
                     "this row is not %zu numbers between spaces, as another is, so each space is "
                     "read as floor; if spaces separate the cells, give every row as many numbers",
                     numbers);
    return false;
}

/* Tabs only indent, unless one comes between cells or no row has two cells otherwise. */
static bool tabs_separate(const grid *map)
{
    const grid_span *rows = map->rows.items;
    bool any_tab = false;
    size_t longest = 0;
    for (size_t i = 0; i < map->rows.count; i++) {
        const grid_span row = span_trimmed(rows[i]);
        if (memchr(row.start, '\t', span_length(row))) return true;
        any_tab = any_tab || memchr(rows[i].start, '\t', span_length(rows[i]));
        if (span_length(row) > longest) longest = span_length(row);
    }
    return any_tab && longest == 1;
}

static void drop_blank_rows(grid *map)
{
    grid_span *rows = map->rows.items;
    size_t kept = 0;
    for (size_t i = 0; i < map->rows.count; i++)
        if (span_length(span_trimmed(rows[i]))) rows[kept++] = rows[i];
    map->rows.count = kept;
}

static char choose_separator(io_loader *loader, const grid *map)
{
    const grid_span *rows = map->rows.items;
    for (const char *each = ",;"; *each; each++)
        for (size_t i = 0; i < map->rows.count && !grid_defines(map, each, 1); i++)
            if (memchr(rows[i].start, *each, span_length(rows[i]))) return *each;
    if (tabs_separate(map)) return '\t';
    return spaces_separate(loader, map) ? ' ' : '\0';
}

static size_t indent_of(grid_span row)
{
    return (size_t)(span_trimmed(row).start - row.start);
}

/* A row that is as long as all the others, but alone starts elsewhere, has slipped. */
static void warn_of_slip(io_loader *loader, const grid *map)
{
    const grid_span *rows = map->rows.items;
    const char *last_of[2] = {NULL, NULL}; /* By whether it is indented. */
    size_t indented = 0;
    for (size_t i = 0; i < map->rows.count; i++) {
        if (span_length(span_trimmed(rows[i])) != span_length(span_trimmed(rows[0]))) return;
        const size_t indent = indent_of(rows[i]);
        if (indent && indented && indent != indent_of((grid_span){last_of[1], rows[i].end})) return;
        indented += indent > 0;
        last_of[indent > 0] = rows[i].start;
    }
    if (indented == 1 || (indented && indented + 1 == map->rows.count))
        slat_io_warn(loader, slat_io_grid_place(map, last_of[indented == 1]),
                     "only this row is %sindented, and spaces are read as floor; line it up with "
                     "the others",
                     indented == 1 ? "" : "not ");
}

static void warn_of_spacing(io_loader *loader, const grid *map)
{
    const grid_span *rows = map->rows.items;
    if (map->rows.count < 2 || span_length(rows[0]) < 5 || count_numbers(map, rows[0]) > 1) return;
    for (size_t i = 0; i < map->rows.count; i++)
        for (size_t x = 1; x < span_length(rows[i]); x += 2)
            if (rows[i].start[x] != ' ') return;
    slat_io_warn(loader, slat_io_grid_place(map, rows[0].start + 1),
                 "every second column is spaces, which are read as floor; if they only separate "
                 "the cells, take them out");
}

static void trim_characters(io_loader *loader, grid *map)
{
    grid_span *rows = map->rows.items;
    size_t indent = SIZE_MAX;
    for (size_t i = 0; i < map->rows.count; i++)
        if (indent_of(rows[i]) < indent) indent = indent_of(rows[i]);
    for (size_t i = 0; i < map->rows.count; i++)
        rows[i] = (grid_span){rows[i].start + indent, span_trimmed(rows[i]).end};
    warn_of_slip(loader, map);
    warn_of_spacing(loader, map);
}

static bool is_padding(const grid *map, char letter)
{
    return letter == map->separator || is_blank(letter);
}

/* Whether some cell is "0" or ".". */
static bool spells_out_floor(const grid *map)
{
    const grid_span *rows = map->rows.items;
    for (size_t i = 0; i < map->rows.count; i++) {
        for (grid_span rest = rows[i]; rest.start;) {
            const grid_span field = next_field(map->separator, &rest);
            if (span_length(field) == 1 && (*field.start == '0' || *field.start == '.'))
                return true;
            if (span_length(field) == 2 && !strncmp(field.start, "-1", 2)) return true;
        }
    }
    return false;
}

/* The row less the empty fields at its ends. */
static grid_span filled_part(const grid *map, grid_span row)
{
    while (row.start < row.end && is_padding(map, *row.start)) row.start++;
    while (row.end > row.start && is_padding(map, row.end[-1])) row.end--;
    return row;
}

static bool has_gaps(const grid *map)
{
    const grid_span *rows = map->rows.items;
    for (size_t i = 0; i < map->rows.count; i++) {
        grid_span rest = filled_part(map, rows[i]);
        while (rest.start && span_length(rest))
            if (!span_length(next_field(map->separator, &rest))) return true;
    }
    return false;
}

/* Where empty fields are floor, an empty row between others may be floor or only a gap. */
static void warn_of_empty_row(io_loader *loader, const grid *map, bool dropped)
{
    const grid_span *rows = map->rows.items;
    size_t first = 0;
    while (first < map->rows.count && !span_length(filled_part(map, rows[first]))) first++;
    while (first < map->rows.count && span_length(filled_part(map, rows[first]))) first++;
    size_t after = first;
    while (after < map->rows.count && !span_length(filled_part(map, rows[after]))) after++;
    if (after == map->rows.count || !has_gaps(map)) return;
    slat_io_warn(loader, slat_io_grid_place(map, rows[first].start), "this empty row is %s",
                 dropped ? "left out; if it is floor, write a 0 in it"
                         : "read as floor; if it is no part of the map, take it out");
}

/* The empty rows and columns that a spreadsheet saves around a table. */
static void drop_empty_surround(grid *map)
{
    grid_span *rows = map->rows.items;
    size_t kept = 0;
    map->margin = SIZE_MAX;
    for (size_t i = 0; i < map->rows.count; i++) {
        grid_span row = rows[i];
        while (row.end > row.start && is_padding(map, row.end[-1])) row.end--;
        if (!span_length(row)) continue;
        size_t margin = 0;
        for (const char *at = row.start; is_padding(map, *at); at++)
            margin += *at == map->separator;
        if (margin < map->margin) map->margin = margin;
        rows[kept++] = row;
    }
    map->rows.count = kept;
}

/* A separator that ends every row, or every row but the last, starts no further cell. */
static void drop_last_separators(grid *map)
{
    grid_span *rows = map->rows.items;
    for (int dropping = 0; dropping < 2; dropping++) {
        for (size_t i = 0; i < map->rows.count; i++) {
            const char *end = rows[i].end;
            while (end > rows[i].start && end[-1] != map->separator && is_blank(end[-1])) end--;
            const bool ends_so = end > rows[i].start && end[-1] == map->separator;
            if (!ends_so && i + 1 < map->rows.count) return;
            if (ends_so && dropping) rows[i].end = end - 1;
        }
    }
}

bool slat_io_shape_rows(io_loader *loader, grid *map)
{
    if (!map->has_literal_rows && (strpbrk(map->text, ",;") || !tabs_separate(map)))
        drop_blank_rows(map);
    if (!map->rows.count)
        return io_fail(
            loader, map->origin,
            "the grid is empty; write a row on each line, with # for a wall and . for floor");
    unquote_rows(map);
    map->separator = choose_separator(loader, map);
    if (!map->separator) trim_characters(loader, map);
    if (!map->separator || map->separator == ' ') return true;
    const bool spelt_out = spells_out_floor(map);
    warn_of_empty_row(loader, map, spelt_out);
    (spelt_out ? drop_empty_surround : drop_last_separators)(map);
    return true;
}
