/* How much like a map some rows are, and so where the rows of a flat one end. */
#include "io/source/source.h"

#include <stdlib.h>
#include <string.h>

enum { FLOOR_CELL, WALL_CELL, ODD_CELL };

/* Goes through the cells of a row. Its `rest` has no start after the last. */
typedef struct {
    grid_span rest;
    char separator;
} row_reader;

static row_reader reader_of(grid_span row, bool is_string)
{
    const bool has_commas = memchr(row.start, ',', span_length(row));
    return (row_reader){row, (char)(has_commas ? ',' : is_string ? '\0' : ' ')};
}

static grid_span next_cell(row_reader *reader)
{
    if (reader->separator) return next_field(reader->separator, &reader->rest);
    grid_span cell = {reader->rest.start, reader->rest.start};
    if (cell.end < reader->rest.end) cell.end++;
    while (cell.end < reader->rest.end && io_continues_character(*cell.end)) cell.end++;
    reader->rest.start = cell.end < reader->rest.end ? cell.end : NULL;
    return cell;
}

static uint8_t class_of(const source_scan *scan, grid_span cell, bool is_string)
{
    if (!is_string) cell = slat_io_value_of_cell(&scan->constants, cell);
    if (!span_length(cell)) return FLOOR_CELL;
    if (span_length(cell) == 1 && is_one_of(*cell.start, " .0_")) return FLOOR_CELL;
    if (span_length(cell) == 1 && is_one_of(io_lower(*cell.start), "#xw123456789"))
        return WALL_CELL;
    if (span_length(cell) == 2 && !strncmp(cell.start, "-1", 2)) return FLOOR_CELL;
    grid_digits room;
    const grid_span digits = slat_io_whole_number(cell, &room);
    return !digits.start ? ODD_CELL : *digits.start == '0' ? FLOOR_CELL : WALL_CELL;
}

typedef struct {
    size_t border[3], inside[3]; /* By class. */
} census;

static map_shape judge(census counts, size_t width, size_t height)
{
    const size_t border = counts.border[0] + counts.border[1] + counts.border[2];
    const size_t inside = counts.inside[0] + counts.inside[1] + counts.inside[2];
    const size_t floors = counts.border[FLOOR_CELL] + counts.inside[FLOOR_CELL];
    const size_t odd = counts.border[ODD_CELL] + counts.inside[ODD_CELL];
    map_shape shape = {.width = width, .height = height};
    shape.is_plain = width >= LEAST_SIDE && height >= LEAST_SIDE && floors &&
                     floors < border + inside && 4 * odd <= border + inside;
    shape.is_closed = shape.is_plain && 10 * counts.border[FLOOR_CELL] <= border &&
                      7 * counts.inside[FLOOR_CELL] >= inside;
    shape.is_inverse = counts.border[FLOOR_CELL] == border && 2 * counts.inside[WALL_CELL] > inside;
    return shape;
}

/* A cell that is not known is taken for wall if the map starts with three of it. */
static grid_span leading_symbol(grid_span row, bool is_string)
{
    row_reader reader = reader_of(row, is_string);
    const grid_span first = next_cell(&reader);
    for (int i = 1; i < LEAST_SIDE; i++)
        if (!reader.rest.start || !spans_equal(next_cell(&reader), first)) return (grid_span){0};
    return first;
}

/* What two symbols mean in this map. */
typedef struct {
    grid_span wall;
    bool zero_is_wall;
} local_symbols;

static local_symbols symbols_of(const grid_span *rows, size_t count, bool are_strings)
{
    size_t zeros = 0, spaces = 0;
    for (size_t y = 0; are_strings && y < count; y++) {
        const grid_span row = span_trimmed(rows[y]);
        for (const char *at = row.start; at < row.end && *at != ','; at++) {
            zeros += *at == '0';
            spaces += *at == ' ';
        }
    }
    return (local_symbols){count ? leading_symbol(span_trimmed(rows[0]), are_strings)
                                 : (grid_span){0},
                           spaces > zeros};
}

static uint8_t class_among(const source_scan *scan, grid_span cell, bool is_string,
                           local_symbols own)
{
    if (own.zero_is_wall && span_length(cell) == 1 && *cell.start == '0') return WALL_CELL;
    const uint8_t usual = class_of(scan, cell, is_string);
    return usual == ODD_CELL && spans_equal(cell, own.wall) ? WALL_CELL : usual;
}

map_shape slat_io_shape_of(const source_scan *scan, const io_array *rows, bool are_strings)
{
    const grid_span *each = rows->items;
    const local_symbols symbols = symbols_of(each, rows->count, are_strings);
    census counts = {0};
    size_t width = 0, side_gaps = 0, top_gaps = 0, bottom_gaps = 0;
    for (size_t y = 0; y < rows->count; y++) {
        size_t x = 0;
        for (row_reader reader = reader_of(span_trimmed(each[y]), are_strings); reader.rest.start;
             x++) {
            const uint8_t own = class_among(scan, next_cell(&reader), are_strings, symbols);
            const bool on_border = !x || !y || y + 1 == rows->count || !reader.rest.start;
            (on_border ? counts.border : counts.inside)[own]++;
            if (own != FLOOR_CELL) continue;
            side_gaps += !x || !reader.rest.start;
            top_gaps += !y;
            bottom_gaps += y + 1 == rows->count;
        }
        if (x > width) width = x;
    }
    map_shape shape = judge(counts, width, rows->count);
    shape.lacks_top = !side_gaps && 4 * top_gaps > width;
    shape.lacks_bottom = !side_gaps && 4 * bottom_gaps > width;
    return shape;
}

static bool add_span(io_loader *loader, io_array *rows, grid_span row)
{
    grid_span *added = slat_io_push(loader, rows, 1, sizeof row);
    if (added) *added = row;
    return added != NULL;
}

bool slat_io_add_string_rows(io_loader *loader, io_array *rows, grid_span string)
{
    const char *start = string.start;
    for (const char *at = start; at <= string.end; at++) {
        const bool is_escape = at + 1 < string.end && *at == '\\' && is_one_of(at[1], "nr\n");
        if (at < string.end && *at != '\n' && !is_escape) continue;
        grid_span line = {start, at};
        /* Rust drops the indentation of a line that a backslash continues. */
        const grid_span *above = rows->count ? (grid_span *)rows->items + rows->count - 1 : NULL;
        if (above && start > string.start + 1 && !strncmp(start - 2, "\\\n", 2) &&
            span_length(span_trimmed(line)) == span_length(*above))
            line = span_trimmed(line);
        const bool is_row =
            span_length(span_trimmed(line)) || (span_length(line) && spans_equal(line, string));
        if (is_row && !add_span(loader, rows, line)) return false;
        at += is_escape;
        start = at + 1;
    }
    return true;
}

static bool is_named_width(const source_scan *scan, size_t width)
{
    const io_value *use = slat_io_find(&scan->numbers, &width, sizeof width);
    return use && use->number == NAMED_AS_WIDTH;
}

bool slat_io_unwrap_rows(const source_scan *scan, source_map *map)
{
    enum { MOST_IN_ONE = 8 };
    const grid_span *strings = map->rows.items;
    const size_t length = map->shape.width;
    if (is_named_width(scan, length)) return true;
    for (size_t i = 0; i < map->rows.count; i++)
        if (span_length(strings[i]) != length) return true;
    for (size_t parts = 2; parts <= MOST_IN_ONE; parts++) {
        const size_t width = length / parts;
        if (length % parts || !is_named_width(scan, width)) continue;
        io_array rows = {0};
        for (size_t i = 0; i < map->rows.count * parts; i++) {
            const char *start = strings[i / parts].start + i % parts * width;
            if (!add_span(scan->loader, &rows, (grid_span){start, start + width})) return false;
        }
        const map_shape shape = slat_io_shape_of(scan, &rows, true);
        slat_io_release(scan->loader, shape.is_closed ? map->rows.items : rows.items);
        if (!shape.is_closed) continue;
        map->rows = rows;
        map->shape = shape;
        break;
    }
    return true;
}

/* A flat map's cells, by class. */
typedef struct {
    const source_scan *scan;
    const source_row *whole;
    const uint8_t *cells;
    size_t count;
    size_t totals[3];
} flat_map;

/* It looks only at the border, so trying every width takes little longer than reading the map. */
static map_shape shape_at_width(const flat_map *flat, size_t width)
{
    if (!width || flat->count % width) return (map_shape){0};
    const size_t height = flat->count / width;
    census counts = {0};
    for (size_t y = 0; y < height; y++) {
        const size_t step = !y || y + 1 == height || width == 1 ? 1 : width - 1;
        for (size_t x = 0; x < width; x += step) counts.border[flat->cells[y * width + x]]++;
    }
    for (int i = 0; i < 3; i++) counts.inside[i] = flat->totals[i] - counts.border[i];
    map_shape shape = judge(counts, width, height);
    shape.gaps = counts.border[FLOOR_CELL];
    return shape;
}

/* The 6 of "map[4][6] = {", or 0. */
static size_t declared_width(const flat_map *flat)
{
    const grid_span text = slat_io_declaration_of(flat->scan, flat->whole);
    const char *end = text.end;
    while (end > text.start && (is_blank(end[-1]) || end[-1] == '=')) end--;
    if (end == text.start || *--end != ']') return 0;
    const char *start = end;
    while (start > text.start && is_word_byte(start[-1])) start--;
    if (start - text.start < 2 || strncmp(start - 2, "][", 2) != 0) return 0;
    return strtoul(slat_io_value_of_cell(&flat->scan->constants, (grid_span){start, end}).start,
                   NULL, 10);
}

/* The cells on each line, if all have as many; or else 0, and `odd` is the first that differs. */
static size_t line_width(const flat_map *flat, const char **odd)
{
    size_t width = 0;
    for (grid_span rest = flat->whole->inner; !flat->whole->is_string && rest.start;) {
        grid_span line = next_field('\n', &rest);
        if (!span_length(line)) continue;
        line.end -= line.end[-1] == ',';
        size_t count = 0;
        for (row_reader reader = reader_of(line, false); reader.rest.start; count++)
            next_cell(&reader);
        if (width && count != width) *odd = line.start;
        if (*odd) return 0;
        width = count;
    }
    return width < flat->count ? width : 0;
}

/* The evidence for a width: a wall all round it, and a constant that has it. */
static int weight_of(const flat_map *flat, map_shape shape)
{
    const io_value *use = slat_io_find(&flat->scan->numbers, &shape.width, sizeof shape.width);
    const int named = use ? (int)use->number : 0;
    if (shape.is_closed) return (shape.gaps ? 3 : 6) + named;
    return shape.is_plain && named == NAMED_AS_WIDTH;
}

/* 0 unless one is plainly the best. */
static size_t likeliest_width(const flat_map *flat)
{
    size_t best = 0;
    int most = 0;
    for (size_t side = LEAST_SIDE; side <= SLAT_MAX_MAP_SIDE && side * side <= flat->count;
         side++) {
        const size_t widths[] = {side, flat->count / side};
        for (int i = 0; flat->count % side == 0 && i < 1 + (widths[1] != side); i++) {
            const int weight = weight_of(flat, shape_at_width(flat, widths[i]));
            if (weight >= most) best = weight > most ? widths[i] : 0;
            if (weight > most) most = weight;
        }
    }
    return best;
}

/* 0 if so many cells make no square. */
static size_t square_side(size_t count)
{
    size_t side = 0;
    while (side * side < count) side++;
    return side * side == count ? side : 0;
}

static size_t choose_width(const flat_map *flat, source_map *map)
{
    const size_t declared = declared_width(flat);
    if (declared > 1 && declared < flat->count) return declared;
    const size_t lines = line_width(flat, &map->fault_at), likeliest = likeliest_width(flat);
    /* An editor may have wrapped the lines evenly at another width. */
    const map_shape by_lines = shape_at_width(flat, lines), other = shape_at_width(flat, likeliest);
    const bool is_wrapped =
        other.is_closed && !other.gaps && (!by_lines.is_closed || by_lines.gaps);
    const bool is_overruled = likeliest && lines > likeliest && lines % likeliest == 0 &&
                              is_named_width(flat->scan, likeliest) &&
                              !is_named_width(flat->scan, lines) &&
                              (other.is_closed || !by_lines.is_closed);
    if (lines && !is_wrapped && !is_overruled) return lines;
    if (likeliest && !other.is_closed) map->doubt = "its width is taken from a constant";
    if (likeliest) return likeliest;
    const size_t side = square_side(flat->count);
    if (!map->fault_at && shape_at_width(flat, side).is_plain) {
        map->doubt = "it is taken to be square";
        return side;
    }
    if (map->fault_at)
        map->fault =
            "this line of the array is not as long as the first; put each row on a line of its own";
    else
        map->doubt = "it is read as one row; put each row on a line of its own";
    return flat->count;
}

static bool classify(flat_map *flat)
{
    const source_row *whole = flat->whole;
    const local_symbols symbols = symbols_of(&whole->inner, 1, whole->is_string);
    io_array cells = {0};
    for (row_reader reader = reader_of(whole->inner, whole->is_string); reader.rest.start;) {
        uint8_t *cell = slat_io_push(flat->scan->loader, &cells, 1, 1);
        if (!cell) return false;
        *cell = class_among(flat->scan, next_cell(&reader), whole->is_string, symbols);
        flat->totals[*cell]++;
    }
    flat->cells = cells.items;
    flat->count = cells.count;
    return true;
}

bool slat_io_cut_into_rows(const source_scan *scan, source_map *map)
{
    const source_row *whole = map->first;
    if (whole->is_string && !slat_io_add_string_rows(scan->loader, &map->rows, whole->inner))
        return false;
    if (map->rows.count > 1) {
        map->shape = slat_io_shape_of(scan, &map->rows, true);
        return true;
    }
    map->rows.count = 0;
    flat_map flat = {.scan = scan, .whole = whole};
    if (!classify(&flat)) return false;
    const size_t width = choose_width(&flat, map);
    map->shape = shape_at_width(&flat, width);
    map->shape.is_flat = width == flat.count && flat.count >= 16 && flat.totals[FLOOR_CELL] &&
                         flat.totals[WALL_CELL] && !flat.totals[ODD_CELL];
    slat_io_release(scan->loader, (void *)flat.cells);
    for (row_reader reader = reader_of(whole->inner, whole->is_string); reader.rest.start;) {
        const char *start = reader.rest.start;
        for (size_t x = 0; x < width && reader.rest.start; x++) next_cell(&reader);
        const char *end =
            reader.rest.start ? reader.rest.start - (reader.separator != 0) : whole->inner.end;
        if (!add_span(scan->loader, &map->rows, (grid_span){start, end})) return false;
    }
    return true;
}
