/* A file that is only a grid, or several, with perhaps a title and comments. */
#include "io/grid/grid.h"

#include <string.h>

enum { LEAST_ROWS = 3, LEAST_WORD = 3 };

static void blank(char *from, const char *to)
{
    for (; from < to; from++)
        if (*from != '\n') *from = ' ';
}

/* None of these can be a row of cells, since each has a letter that means no cell. */
static bool is_directive(const char *line)
{
    static const char *const WORDS[] = {"define", "undef", "include", "pragma",
                                        "if",     "else",  "elif",    "endif"};
    if (*line != '#') return !strncmp(line, "sep=", strlen("sep="));
    line += 1 + strspn(line + 1, " \t");
    for (size_t i = 0; i < IO_COUNT(WORDS); i++)
        if (!strncmp(line, WORDS[i], strlen(WORDS[i]))) return true;
    return false;
}

static bool blank_comments(io_loader *loader, const grid *map, char *text)
{
    for (char *at = strchr(text, '/'); at; at = strchr(at + 1, '/')) {
        if (at[1] == '/') blank(at, at + strcspn(at, "\n"));
        if (at[1] != '*') continue;
        const char *end = at + 2;
        while (*end && (end[0] != '*' || end[1] != '/')) end++;
        if (!*end)
            return io_fail(loader, slat_io_grid_place(map, at),
                           "this comment has no end; close it with */");
        blank(at, end + 2);
    }
    for (char *line = text; *line;) {
        line += strspn(line, " \t\n");
        char *end = line + strcspn(line, "\n");
        if (is_directive(line)) blank(line, end);
        line = end;
    }
    return true;
}

/* Rows with no title or empty line among them. */
typedef struct {
    size_t first, count;
} block;

/* A title of cells, such as "2" or "7 5", shows as one only between maps that are closed. */
static bool is_title_at(const grid *map, size_t y)
{
    enum { LONGEST = 7 };
    const grid_span *rows = map->rows.items, row = span_trimmed(rows[y]);
    if (slat_io_is_title(row)) return true;
    if (span_length(row) > LONGEST || y + 1 == map->rows.count) return false;
    const grid_span below = span_trimmed(rows[y + 1]);
    return span_length(row) < span_length(below) &&
           (span_length(row) <= 2 || *row.start != *below.start) && !slat_io_is_wall_row(row) &&
           slat_io_is_wall_row(below) && (!y || slat_io_is_wall_row(rows[y - 1]));
}

/* The next one from `*row` on that is tall enough to be a map, or one with no rows. */
static block next_block(const grid *map, size_t *row)
{
    const grid_span *rows = map->rows.items;
    block found = {*row, 0};
    for (; *row < map->rows.count; ++*row) {
        const bool is_break = is_title_at(map, *row) || slat_io_is_empty_row(rows[*row]);
        const bool follows_gap = *row && rows[*row].start > rows[*row - 1].end + 1;
        if ((is_break || follows_gap) && found.count >= LEAST_ROWS) break;
        if (is_break || follows_gap) found = (block){*row + is_break, 0};
        found.count += !is_break;
    }
    return found.count >= LEAST_ROWS ? found : (block){0};
}

static bool is_closed(const grid_span *rows, block some)
{
    return slat_io_is_wall_row(rows[some.first]) &&
           slat_io_is_wall_row(rows[some.first + some.count - 1]);
}

/* Empty lines mean nothing within a map, so only walls or titles show that there are several. */
static bool choose_block(io_loader *loader, grid *map)
{
    grid_span *rows = map->rows.items;
    const uint32_t wanted = loader->loaded.options.map;
    block chosen = {0}, second = {0};
    size_t count = 0, row = 0;
    bool are_apart = true, are_alike = true;
    for (block each; (each = next_block(map, &row)).count;) {
        if (++count == (wanted ? wanted : 1)) chosen = each;
        if (count == 2) second = each;
        const bool is_titled = count > 1 ? is_title_at(map, each.first - 1)
                                         : row < map->rows.count && is_title_at(map, row);
        are_apart = are_apart && (is_titled || is_closed(rows, each));
        are_alike = are_alike && each.count == chosen.count;
    }
    if (wanted > 1 && wanted > count)
        return io_fail(loader, io_in_file(map->origin.file),
                       "there is no map %u: this file holds %s", wanted,
                       count > 1 ? "fewer" : "one level");
    if (count < 2) return true;
    const io_place place = slat_io_grid_place(map, rows[second.first].start);
    if (!wanted && are_apart)
        slat_io_warn(loader, place,
                     "the file holds %zu maps, and the second starts here; the first is read, and "
                     "--map N takes another",
                     count);
    else if (!wanted && (are_alike || is_closed(rows, chosen)) &&
             !slat_io_is_empty_row(rows[second.first - 1]))
        slat_io_warn(loader, place,
                     "these rows are read as more of the map above; if they are another map or "
                     "layer, choose one with --map N");
    if (!wanted && !are_apart) return true;
    memmove(rows, rows + chosen.first, chosen.count * sizeof *rows);
    map->rows.count = chosen.count;
    return true;
}

static bool has_word(grid_span row)
{
    size_t length = 0;
    bool is_foreign = false;
    for (const char *at = row.start; at < row.end; at++) {
        const char letter = io_lower(*at);
        const bool goes_on = letter >= 'a' && letter <= 'z';
        length = goes_on ? length + (!length || letter != io_lower(at[-1])) : 0;
        is_foreign = goes_on && (is_foreign || !strchr("dpneswxo", letter));
        if (length >= LEAST_WORD && is_foreign) return true;
    }
    return false;
}

static size_t count_wordy(const grid *map)
{
    const grid_span *rows = map->rows.items;
    size_t wordy = 0;
    for (size_t i = 0; i < map->rows.count; i++) wordy += has_word(rows[i]);
    return wordy;
}

/* Otherwise its first comma or semicolon would get the blame. Code may have passed for a heading.
 */
static bool check_is_grid(io_loader *loader, const grid *map, size_t wordy_with_heading)
{
    const grid_span *rows = map->rows.items;
    const bool is_code = map->rows.count && strpbrk(rows->start, "=({}[]");
    const size_t wordy = is_code ? wordy_with_heading : count_wordy(map);
    if (wordy < (is_code ? 1U : 2U) ||
        (4 * wordy < map->rows.count && !(is_code && strpbrk(rows->start, "{["))))
        return true;
    return io_fail(loader, io_in_file(map->origin.file), "%s",
                   is_code ? "no map was found among this code; one is an array or strings that "
                             "spell out at least 3 by 3 cells of wall and floor"
                           : "this is text, and no grid of cells; write a row on each line, with # "
                             "for a wall and . for floor");
}

bool slat_io_add_plain_rows(io_loader *loader, grid *map, char *text)
{
    if (!blank_comments(loader, map, text) ||
        !slat_io_add_lines(loader, map, (grid_span){text, text + strlen(text)}) ||
        !choose_block(loader, map))
        return false;
    const size_t wordy = count_wordy(map);
    slat_io_drop_heading(loader, map);
    slat_io_drop_stray_rows(loader, map);
    return check_is_grid(loader, map, wordy);
}
