/* Which of a program's runs of rows are maps, and which of those is meant. */
#include "io/source/source.h"

#include <stdio.h>
#include <string.h>

enum { MOST_LISTED = 6, LONGEST_QUOTE = 40, LEAST_FLAT = 9 };
/* A map with a wall round it beats one that is only named as a map. */
enum { NO_MAP = -2, UNREADABLE, UNLIKELY, NAMED, CLOSED };

static io_place place_of(const source_scan *scan, const char *at)
{
    return slat_io_place_after(scan->origin, scan->text, at);
}

/* Rows of unknown cells count if they are named as a map, so that a refusal can name the cell. */
static int rank_of(const source_scan *scan, const source_map *map)
{
    static const char *const MAPS[] = {"map",    "level", "world",   "maze", "grid", "board",
                                       "layout", "plan",  "dungeon", "room", NULL};
    static const char *const OTHERS[] = {"floor",  "ceil", "tex",     "sprite", "colo", "palette",
                                         "bitmap", "font", "visited", "light",  "icon", NULL};
    const grid_span name = slat_io_declaration_of(scan, map->first);
    const bool is_other = slat_io_mentions(name, OTHERS);
    const bool is_named = !is_other && slat_io_mentions(name, MAPS);
    const bool is_large = map->shape.width >= LEAST_SIDE && map->shape.height >= LEAST_SIDE;
    if (!map->shape.is_plain)
        return !is_named ? NO_MAP : map->shape.is_flat ? UNLIKELY : is_large ? UNREADABLE : NO_MAP;
    if (is_other) return map->shape.is_closed ? UNLIKELY : NO_MAP;
    return (map->shape.is_closed ? CLOSED : 0) + (is_named ? NAMED : 0);
}

/* A Lua table may hold "width = 10" beside its rows. */
static bool is_named_field(const char *at)
{
    while (is_word_byte(*at)) at++;
    return *skip_blanks(at) == '=';
}

static bool follows_other_item(const char *text, const char *row)
{
    if (char_before(text, row) != ',') return is_one_of(char_before(text, row), "+*");
    const char *item = row;
    while (*item != ',') item--;
    while (item > text && !is_one_of(item[-1], ",[]{}()")) item--;
    return !is_named_field(skip_blanks(item));
}

/* In a list, a row that is not plain values would otherwise cut the map short there. */
static void check_ends(const source_scan *scan, source_map *map, const source_row *last)
{
    const char *before = map->first->whole.start, *after = skip_blanks(last->whole.end);
    if (!is_one_of(last->holder, "[{")) return;
    after = skip_blanks(after + (*after == ','));
    const bool is_last = is_one_of(*after, "]}") || is_named_field(after);
    if (!*after) {
        map->fault = "this bracket is never closed; is the file cut short?";
        map->fault_at = scan->unclosed;
    } else if (!is_last || follows_other_item(scan->text, before)) {
        map->fault =
            "this list also holds something that is not a row of plain cells; write out every row";
        map->fault_at = is_last ? before : after;
    }
}

static bool opens_with_wall(const char *at)
{
    return is_one_of(*at, "\"'[{") && is_one_of(at[1 + (at[1] == ' ')], "#1XW");
}

/* Where a row of wall starts, within a line or so of `from` in that direction; or NULL. */
static const char *wall_near(const source_scan *scan, const char *from, int step)
{
    enum { REACH = 400 };
    int lines = 0;
    for (const char *at = from; *at && lines < 2 && (at - from) * step < REACH; at += step) {
        if (opens_with_wall(at)) return at;
        lines += *at == '\n';
        if (at == scan->text) break;
    }
    return NULL;
}

/* Statements and joined strings have no brackets to show that a row is missing. */
static void check_walls(const source_scan *scan, source_map *map, const source_row *last)
{
    const char *start = map->first->whole.start;
    if (map->shape.lacks_top && start > scan->text) map->fault_at = wall_near(scan, start - 1, -1);
    if (map->shape.lacks_bottom && !map->fault_at)
        map->fault_at = wall_near(scan, last->whole.end, 1);
    if (map->fault_at)
        map->fault = "this may be a row of the map beside it, but is written another way; write "
                     "out every row alike";
}

static bool map_of_run(const source_scan *scan, source_run run, source_map *map)
{
    const source_row *rows = (const source_row *)scan->rows.items + run.first;
    *map = (source_map){.first = rows};
    if (run.count == 1) return slat_io_cut_into_rows(scan, map);
    for (size_t i = 0; i < run.count; i++) {
        grid_span *row =
            rows[i].is_string ? NULL : slat_io_push(scan->loader, &map->rows, 1, sizeof *row);
        if (row) *row = rows[i].inner;
        if (!row && (!rows[i].is_string ||
                     !slat_io_add_string_rows(scan->loader, &map->rows, rows[i].inner)))
            return false;
    }
    map->shape = slat_io_shape_of(scan, &map->rows, rows->is_string);
    if (run.has_commas) check_ends(scan, map, &rows[run.count - 1]);
    if (!map->fault) check_walls(scan, map, &rows[run.count - 1]);
    return !rows->is_string || run.has_commas || slat_io_unwrap_rows(scan, map);
}

static bool keep_if_likely(const source_scan *scan, io_array *maps, source_map map)
{
    map.rank = rank_of(scan, &map);
    if (map.rank == NO_MAP) slat_io_release(scan->loader, map.rows.items);
    source_map *kept = map.rank == NO_MAP ? NULL : slat_io_push(scan->loader, maps, 1, sizeof map);
    if (kept) *kept = map;
    return !io_failed(scan->loader);
}

/* Each "row" of a list may be a whole map, as where a game keeps its levels together. */
static bool add_maps_of_run(const source_scan *scan, source_run run, io_array *maps)
{
    const source_row *rows = (const source_row *)scan->rows.items + run.first;
    source_map first = {0}, map = {0};
    const bool is_long = span_length(rows->inner) >= LEAST_FLAT;
    if (is_long && !map_of_run(scan, (source_run){.first = run.first, .count = 1}, &first))
        return false;
    if (run.count == 1)
        return keep_if_likely(scan, maps, is_long ? first : (source_map){.first = rows});
    const bool has_lines = first.shape.is_plain && rows->is_string &&
                           memchr(rows->inner.start, '\n', span_length(rows->inner));
    slat_io_release(scan->loader, first.rows.items);
    if (!map_of_run(scan, run, &map)) return false;
    if (!has_lines && (!first.shape.is_closed || first.shape.gaps || map.shape.is_closed))
        return keep_if_likely(scan, maps, map);
    for (size_t i = 0; i < run.count; i++)
        if (!map_of_run(scan, (source_run){.first = run.first + i, .count = 1}, &map) ||
            !keep_if_likely(scan, maps, map))
            return false;
    return true;
}

/* A file that ends with its one array is a map, however small or odd. */
static const source_run *lone_run(const source_scan *scan)
{
    if (!scan->runs.count) return NULL;
    const source_run *run = (const source_run *)scan->runs.items + scan->runs.count - 1;
    const source_row *first = (const source_row *)scan->rows.items + run->first;
    const char *rest = first[run->count - 1].whole.end,
               before = char_before(scan->text, first->whole.start);
    const bool is_declared =
        !before || is_one_of(before, "=:[]{") || (!first->is_string && *first->whole.start != '(');
    const bool is_call = *first->whole.start == '(' && run->count == 1;
    const bool is_label = first->is_string && run->count == 1 && before;
    return is_declared && !is_call && !is_label && !rest[strspn(rest, " \t\n,;)]}")] ? run : NULL;
}

/* Unless there is nothing better. */
static void drop_unreadable(io_array *maps)
{
    source_map *each = maps->items;
    size_t kept = 0;
    for (size_t i = 0; i < maps->count; i++)
        if (each[i].rank != UNREADABLE) each[kept++] = each[i];
    if (kept) maps->count = kept;
}

/* Being last in a program does not make an array its map. */
static bool is_among_others(const source_scan *scan, const source_run *last)
{
    const source_row *rows = scan->rows.items;
    for (size_t i = 0; i < last->first; i++)
        if (!rows[i].is_string && *rows[i].whole.start != '(') return true;
    return last->first && last->count == 1;
}

/* A spreadsheet may put every field in quotes. */
static bool is_quoted_table(const source_scan *scan)
{
    const source_row *rows = scan->rows.items;
    for (size_t i = 0; i < scan->rows.count; i++) {
        const char *after = rows[i].whole.end, *before = rows[i].whole.start;
        const bool shares_line =
            (is_one_of(*after, ",;\t") && !is_one_of(after[1 + strspn(after + 1, " ")], "\n") &&
             after[1]) ||
            (before > scan->text && is_one_of(before[-1], ",;\t"));
        if (rows[i].holder || !rows[i].is_string) return false;
        if (shares_line && !strchr(scan->text, '=')) return true;
        if (shares_line) return false;
    }
    return false;
}

static const char *list_maps(const source_scan *scan, const io_array *maps, char *list, size_t room)
{
    const source_map *each = maps->items;
    size_t used = 0;
    for (size_t i = 0; i < maps->count && i < MOST_LISTED; i++) {
        const grid_span name = slat_io_declaration_of(scan, each[i].first);
        const int length =
            span_length(name) < LONGEST_QUOTE ? (int)span_length(name) : LONGEST_QUOTE;
        used +=
            (size_t)snprintf(list + used, room - used, "%s%zu is %zux%zu on line %u, after '%.*s'",
                             i ? "; " : "", i + 1, each[i].shape.width, each[i].shape.height,
                             place_of(scan, each[i].first->whole.start).line, length, name.start);
    }
    if (maps->count > MOST_LISTED) snprintf(list + used, room - used, "; and so on");
    return list;
}

static const source_map *choose(const source_scan *scan, const io_array *maps)
{
    const source_map *each = maps->items, *best = each;
    const uint32_t wanted = scan->loader->loaded.options.map;
    size_t rivals = 0;
    for (size_t i = 1; i < maps->count; i++) {
        rivals = each[i].rank > best->rank ? 0 : rivals + (each[i].rank == best->rank);
        if (each[i].rank > best->rank) best = &each[i];
    }
    if (wanted && wanted <= maps->count) return &each[wanted - 1];
    char list[IO_MESSAGE_BYTES];
    list_maps(scan, maps, list, sizeof list);
    const io_place file = io_in_file(scan->origin.file);
    if (wanted) slat_io_error(scan->loader, file, "there is no map %u: %s", wanted, list);
    if (rivals)
        slat_io_error(scan->loader, file, "it holds %zu maps; choose one with --map N: %s",
                      maps->count, list);
    if (io_failed(scan->loader)) return NULL;
    const io_place place = place_of(scan, best->first->whole.start);
    if (maps->count > 1)
        slat_io_warn(scan->loader, place,
                     "the map is taken to be the one on line %u; --map N takes another: %s",
                     place.line, list);
    else if (best->rank <= UNLIKELY && !best->is_alone)
        slat_io_warn(scan->loader, place,
                     "the array on line %u is taken for the map, as there is none likelier",
                     place.line);
    return best;
}

static bool use(const source_scan *scan, const source_map *chosen, grid *map)
{
    io_loader *loader = scan->loader;
    const io_place place = place_of(scan, chosen->first->whole.start);
    if (chosen->fault)
        return io_fail(loader, chosen->fault_at ? place_of(scan, chosen->fault_at) : place, "%s",
                       chosen->fault);
    const char *last = ((const grid_span *)chosen->rows.items)[chosen->rows.count - 1].start;
    const char *branch = strstr(map->text + (chosen->first->whole.start - scan->text), "#el");
    if (branch && branch - map->text < last - scan->text && is_one_of(branch[3], "si"))
        return io_fail(loader, slat_io_grid_place(map, branch),
                       "only a compiler can choose among these rows; keep one set");
    if (chosen->shape.is_flat && !chosen->is_alone)
        return io_fail(loader, place,
                       "this array does not show where a row ends; write out every row, each on a "
                       "line of its own");
    if (chosen->doubt)
        slat_io_warn(loader, place, "the array does not show where a row ends, so %s",
                     chosen->doubt);
    if (chosen->shape.is_inverse)
        slat_io_warn(
            loader, place,
            "0 is read as floor, but is all round this map; if it means a wall, swap the numbers");
    map->text = scan->text;
    map->has_literal_rows = true;
    if (!chosen->first->is_string) map->constants = scan->constants;
    map->has_values = !chosen->first->is_string;
    for (size_t i = 0; i < chosen->rows.count; i++)
        if (!slat_io_add_row(loader, map, ((const grid_span *)chosen->rows.items)[i])) return false;
    return true;
}

bool slat_io_add_source_rows(io_loader *loader, grid *map)
{
    if (!strpbrk(map->text, "\"'`([{")) return true;
    source_scan scan = {.loader = loader,
                        .text = slat_io_copy(loader, map->text, strlen(map->text)),
                        .origin = map->origin};
    if (!scan.text || !slat_io_scan_source(&scan)) return false;
    if (is_quoted_table(&scan)) return true;
    io_array maps = {0};
    for (size_t i = 0; i < scan.runs.count; i++)
        if (!add_maps_of_run(&scan, ((const source_run *)scan.runs.items)[i], &maps)) return false;
    drop_unreadable(&maps);
    const char *bits = maps.count ? NULL : strstr(scan.text, "0b1111");
    const source_run *lone = maps.count <= 1 ? lone_run(&scan) : NULL;
    if (lone && !maps.count && is_among_others(&scan, lone)) lone = NULL;
    const source_map *found = maps.items;
    if (lone && (!found || found->first == (const source_row *)scan.rows.items + lone->first)) {
        const int rank = found ? found->rank : UNLIKELY;
        maps.count = 0;
        source_map *only = slat_io_push(loader, &maps, 1, sizeof *only);
        if (!only || !map_of_run(&scan, *lone, only)) return false;
        only->rank = rank;
        only->is_alone = scan.runs.count == 1;
    }
    const bool is_cut =
        scan.unclosed && (!maps.count || lone) &&
        is_one_of(char_before(scan.text, scan.text + strlen(scan.text)), ",[{]}0123456789") &&
        *scan.unclosed != '(';
    if (is_cut)
        return io_fail(loader, place_of(&scan, scan.unclosed),
                       "this bracket is never closed; is the file cut short?");
    if (bits)
        return io_fail(loader, place_of(&scan, bits),
                       "these rows are the bits of numbers, which may run either way; write each "
                       "row as a string of 0 and 1");
    const source_map *chosen = maps.count ? choose(&scan, &maps) : NULL;
    return chosen ? use(&scan, chosen, map) : !io_failed(loader);
}
