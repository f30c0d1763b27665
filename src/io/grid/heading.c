/* What people and spreadsheets put above and beside a grid: titles, sizes and numbering. */
#include "io/grid/grid.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_HEADING_ROWS = 8, LEAST_NUMBERING = 4, LEAST_SIDE = 3 };

#define BETWEEN_CELLS " \t,;"

/* A letter of any script, unless it is a cell. Blocks, lines and emoji are not letters. */
static bool is_foreign_letter(uint32_t code)
{
    if (code >= 0x80) return (code >= 0xC0 && code < 0x2000) || (code >= 0x3040 && code < 0xD800);
    const char letter = io_lower((char)code);
    return letter >= 'a' && letter <= 'z' && !strchr("dpnesw", letter);
}

/* Whether it is a row that a word has strayed into: numbers, # and . outnumber the words. */
static bool is_mostly_cells(grid_span row)
{
    size_t cells = 0;
    size_t words = 0;
    for (const char *at = row.start; at < row.end;) {
        const size_t length = strcspn(at, BETWEEN_CELLS "#.\n");
        const size_t digits = strspn(at, "0123456789");
        words += length > digits;
        cells += length ? length == digits : *at == '#' || *at == '.';
        at += length ? length : 1;
    }
    return cells > words;
}

/* One unknown letter is more likely a slip, or someone's wall; so are several among cells. */
bool slat_io_is_title(grid_span row)
{
    row = span_trimmed(row);
    const size_t hashes = strspn(row.start, "#");
    if (hashes && row.start[hashes] != ' ') return false;
    row.start += hashes;
    if (is_digit(*row.start) || *row.start == '.' || is_mostly_cells(row)) return false;
    uint32_t first = 0;
    while (row.start < row.end) {
        uint32_t code = 0;
        const size_t length = slat_io_character(row.start, &code);
        row.start += length ? length : 1;
        if (!length || !is_foreign_letter(code)) continue;
        if (first && code != first) return true;
        first = code;
    }
    return false;
}

bool slat_io_is_empty_row(grid_span row)
{
    return strspn(row.start, BETWEEN_CELLS) >= span_length(row);
}

/* Such as "24 16" or "24x16", where one of the two is the number of rows below. */
static bool is_size(const grid_span *row, size_t rows_below)
{
    const grid_span text = span_trimmed(*row);
    if (rows_below < LEAST_SIDE || !is_digit(*text.start) ||
        span_length(span_trimmed(row[1])) <= span_length(text))
        return false;
    char *end = NULL;
    const size_t one = strtoul(text.start, &end, 10);
    const char *second = end + strspn(end, BETWEEN_CELLS "xX");
    if (!is_digit(*second)) return false;
    const size_t other = strtoul(second, &end, 10);
    return end == text.end && one >= LEAST_SIDE && other >= LEAST_SIDE &&
           (one == rows_below || other == rows_below);
}

void slat_io_drop_heading(io_loader *loader, grid *map)
{
    grid_span *rows = map->rows.items;
    size_t count = 0;
    const char *first = NULL;
    for (; count < map->rows.count && count <= MAX_HEADING_ROWS; count++) {
        if (slat_io_is_empty_row(rows[count])) continue;
        if (!slat_io_is_title(rows[count]) && !is_size(&rows[count], map->rows.count - count - 1))
            break;
        if (!first) first = rows[count].start;
    }
    if (!first || count == map->rows.count || count > MAX_HEADING_ROWS) return;
    slat_io_warn(loader, slat_io_grid_place(map, first),
                 "this is taken as a heading, and the grid starts on line %u",
                 slat_io_grid_place(map, rows[count].start).line);
    map->rows.count -= count;
    memmove(rows, rows + count, map->rows.count * sizeof *rows);
}

static bool has_separator(grid_span row)
{
    return strcspn(row.start, ",;\t\n") < span_length(row);
}

/* Whether each space has a number on both sides, and there are several. */
static bool is_spaced(grid_span row)
{
    size_t gaps = 0;
    for (const char *at = row.start; at + 1 < row.end; at++) gaps += at[0] == ' ' && at[1] != ' ';
    return gaps >= 2 && strspn(row.start, "0123456789 ") >= span_length(row);
}

bool slat_io_is_wall_row(grid_span row)
{
    row = span_trimmed(row);
    const bool has_fields = has_separator(row) || is_spaced(row);
    size_t walls = 0;
    for (const char *at = row.start; at < row.end; at++) {
        const bool goes_on = has_fields && at > row.start && is_digit(at[-1]) && is_digit(*at);
        if (goes_on || (has_fields && strchr(BETWEEN_CELLS, *at))) continue;
        if (!strchr("#123456789XxW", *at)) return false;
        walls++;
    }
    return walls >= LEAST_SIDE;
}

static size_t count_cells(grid_span row, bool has_fields)
{
    row = span_trimmed(row);
    size_t count = 0;
    for (const char *at = row.start; at < row.end; at++)
        count += !has_fields || (!strchr(BETWEEN_CELLS, *at) &&
                                 (at == row.start || strchr(BETWEEN_CELLS, at[-1])));
    return count;
}

/* A row of a ragged map would have that map's wall at both ends. */
static bool is_stray(grid_span row, grid_span wall, bool has_fields)
{
    row = span_trimmed(row);
    const size_t count = count_cells(row, has_fields);
    const char symbol = *span_trimmed(wall).start;
    return count < count_cells(wall, has_fields) &&
           (count <= 2 || *row.start != symbol || row.end[-1] != symbol);
}

void slat_io_drop_stray_rows(io_loader *loader, grid *map)
{
    grid_span *rows = map->rows.items;
    size_t top = 0, end = map->rows.count;
    while (top < end && top <= MAX_HEADING_ROWS && !slat_io_is_wall_row(rows[top])) top++;
    while (end > top && map->rows.count - end <= MAX_HEADING_ROWS &&
           !slat_io_is_wall_row(rows[end - 1]))
        end--;
    /* A title may itself look like a short row of wall. */
    const bool has_fields =
        end > top && (has_separator(rows[end - 1]) || is_spaced(span_trimmed(rows[end - 1])));
    const size_t width = end > top ? count_cells(rows[end - 1], has_fields) : 0;
    if (end > top + 1 && count_cells(rows[top], has_fields) != width &&
        slat_io_is_wall_row(rows[top + 1]))
        top++;
    if (end - top < LEAST_SIDE || (!top && end == map->rows.count) ||
        !slat_io_is_wall_row(rows[top]) || !slat_io_is_wall_row(rows[end - 1]))
        return;
    const char *first = NULL;
    bool are_stray = true;
    for (size_t i = 0; i < map->rows.count; i++) {
        if (i >= top && i < end && count_cells(rows[i], has_fields) != width) return;
        if ((i >= top && i < end) || slat_io_is_empty_row(rows[i])) continue;
        if (count_cells(rows[i], has_fields) >= width) return;
        are_stray = are_stray && is_stray(rows[i], rows[top], has_fields);
        if (!first) first = rows[i].start;
    }
    if (!first) return;
    const uint32_t from = slat_io_grid_place(map, rows[top].start).line;
    const uint32_t to = slat_io_grid_place(map, rows[end - 1].start).line;
    slat_io_warn(loader, slat_io_grid_place(map, first), "lines %u to %u are a whole map, %s", from,
                 to,
                 are_stray ? "so this is taken as a heading or a note, and is left out"
                           : "but this is read as cells too; if it is a heading, take it out");
    if (!are_stray) return;
    map->rows.count = end - top;
    memmove(rows, rows + top, map->rows.count * sizeof *rows);
}

/* Follows cells for as long as they count up from 0 or 1, perhaps after an empty corner. */
typedef struct {
    size_t cells, next;
    bool counting, broken;
} counter;

static void count_on(counter *count, grid_span cell, bool one_digit)
{
    const bool corner = !count->cells++ && !span_length(span_trimmed(cell));
    if (corner) return;
    char *end = NULL;
    const size_t number = is_digit(*cell.start) && !one_digit ? strtoul(cell.start, &end, 10)
                                                              : (size_t)(*cell.start - '0');
    /* In a grid of characters, 1234 is as likely a row of different walls. */
    const bool fits = count->counting ? number == (one_digit ? count->next % 10 : count->next)
                                      : number <= !one_digit;
    count->broken = !fits || (!one_digit && end != cell.end);
    count->counting = true;
    count->next = number + 1;
}

static void warn_if_counted(io_loader *loader, const grid *map, counter count, const char *line)
{
    if (count.broken || count.cells < LEAST_NUMBERING) return;
    slat_io_warn(loader, slat_io_grid_place(map, slat_io_grid_row(map, 0).start),
                 "the first %s counts upwards as a heading does, but is read as cells; if it is "
                 "one, take it out",
                 line);
}

void slat_io_warn_of_numbering(io_loader *loader, const grid *map)
{
    if (map->rows.count < 2) return;
    counter across = {0};
    for (grid_span rest = slat_io_grid_row(map, 0); rest.start && !across.broken;) {
        const grid_span cell = next_symbol(map, &rest);
        if (across.cells || *cell.start != ' ') count_on(&across, cell, !map->separator);
    }
    warn_if_counted(loader, map, across, "row");
    counter down = {0};
    for (size_t y = 0; y < map->rows.count && !down.broken; y++) {
        grid_span rest = slat_io_grid_row(map, y);
        count_on(&down, next_symbol(map, &rest), !map->separator);
    }
    warn_if_counted(loader, map, down, "column");
}
