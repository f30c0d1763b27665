#include "io/grid/grid.h"

#include <string.h>

grid_span slat_io_grid_row(const grid *map, size_t y)
{
    grid_span rest = ((const grid_span *)map->rows.items)[y];
    for (size_t x = 0; x < map->margin && rest.start; x++) next_symbol(map, &rest);
    return rest;
}

static size_t count_cells(const grid *map, grid_span row)
{
    size_t count = 0;
    if (!row.start) return 0;
    if (map->separator == ' ') {
        row = span_trimmed(row);
        for (count = 1; row.start + 1 < row.end; row.start++)
            count += (row.start[0] == ' ') & (row.start[1] != ' ');
    } else if (map->separator) {
        for (count = 1; row.start < row.end; row.start++) count += *row.start == map->separator;
    } else {
        for (; row.start; count++) next_symbol(map, &row);
    }
    return count;
}

static io_place locate(const void *layout, slat_cell cell)
{
    const grid *map = layout;
    grid_span rest = slat_io_grid_row(map, (size_t)cell.y);
    const char *end = rest.end;
    for (int32_t x = 0; x < cell.x && rest.start; x++) next_symbol(map, &rest);
    return slat_io_grid_place(map, rest.start ? next_symbol(map, &rest).start : end);
}

static bool measure(io_loader *loader, const grid *map)
{
    size_t width = 0;
    const char *widest = map->text;
    for (size_t y = 0; y < map->rows.count; y++) {
        const grid_span row = slat_io_grid_row(map, y);
        const size_t count = count_cells(map, row);
        grid_span rest = row;
        if (map->separator && count == 1 && span_length(next_field(map->separator, &rest)) > 1 &&
            map->rows.count > 1)
            return io_fail(loader, slat_io_grid_place(map, row.start),
                           "other rows have %s between their cells, but this one has none; write "
                           "all rows alike, with no title",
                           slat_io_separator_name(map->separator));
        if (count <= width) continue;
        width = count;
        widest = row.start;
    }
    return slat_io_set_size(loader, (int64_t)width, (int64_t)map->rows.count,
                            slat_io_grid_place(map, widest));
}

/* A large map is a few short symbols, millions of times. */
static inline bool draft_of(io_loader *loader, grid *map, grid_span symbol, uint16_t *number)
{
    if (span_length(symbol) > sizeof(uint64_t))
        return slat_io_symbol_draft(loader, map, symbol, number);
    uint64_t bytes = 0;
    for (const char *at = symbol.start; at < symbol.end; at++)
        bytes = bytes << 8 | (unsigned char)*at;
    grid_recent *recent = &map->recent[bytes * 0x9E3779B97F4A7C15U >> (64 - RECENT_BITS)];
    if (!recent->number || recent->bytes != bytes) {
        if (!slat_io_symbol_draft(loader, map, symbol, number)) return false;
        *recent = (grid_recent){bytes, *number + 1U};
    }
    *number = (uint16_t)(recent->number - 1);
    return true;
}

static bool fill_row(io_loader *loader, grid *map, grid_span rest, uint16_t *cell,
                     const uint16_t *end)
{
    for (; rest.start && cell < end; cell++)
        if (!draft_of(loader, map, next_symbol(map, &rest), cell)) return false;
    uint16_t padding = 0;
    if (cell < end &&
        !slat_io_symbol_draft(loader, map, (grid_span){map->text, map->text}, &padding))
        return false;
    while (cell < end) *cell++ = padding;
    return true;
}

static bool has_start(const io_loader *loader)
{
    for (size_t i = 0; i < loader->drafts.count; i++)
        if (slat_io_draft(loader, (uint16_t)i).start) return true;
    return loader->has_start;
}

bool slat_io_fill_grid(io_loader *loader, grid *map)
{
    if (!slat_io_shape_rows(loader, map) || !measure(loader, map) ||
        !slat_io_choose_dialect(loader, map))
        return false;
    slat_io_warn_of_numbering(loader, map);
    loader->locate = locate;
    loader->layout = loader->grid = map;
    const size_t width = (size_t)loader->level.world.width;
    for (size_t y = 0; y < map->rows.count; y++) {
        uint16_t *cells = loader->cells + y * width;
        if (!fill_row(loader, map, slat_io_grid_row(map, y), cells, cells + width)) return false;
    }
    if (map->first_pushwall && !has_start(loader))
        slat_io_warn(
            loader, slat_io_grid_place(map, map->first_pushwall),
            "P is a pushwall, and the grid has no start; write N, E, S or W for the player");
    return true;
}

static bool starts_a_line(const char *text, const char *word)
{
    for (; *text; text += strcspn(text, "\n")) {
        text += strspn(text, " \t\n");
        if (!strncmp(text, word, strlen(word))) return true;
    }
    return false;
}

/* A program may have a member that is called grid. */
static bool is_level_file(const char *text)
{
    return starts_a_line(text, "grid:") &&
           (starts_a_line(text, "grid: |") || starts_a_line(text, "slat:") ||
            starts_a_line(text, "- ") || !strpbrk(text, "=;{"));
}

/* A map that is copied from Markdown may bring the lines that fenced it. */
static void blank_fences(char *text)
{
    for (char *line = text; *line; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        if (!strncmp(line, "```", strlen("```"))) memset(line, ' ', length);
        line += length;
    }
}

bool slat_io_check_only_map(io_loader *loader, const char *path)
{
    const uint32_t wanted = loader->loaded.options.map;
    return wanted <= 1 || io_fail(loader, io_in_file(path),
                                  "there is no map %u: this file holds one level", wanted);
}

bool slat_io_read_grid(io_loader *loader, const char *path)
{
    io_file file;
    grid *map = slat_io_scratch(loader, 1, sizeof *map);
    if (!map || !slat_io_read(loader, path, io_in_file(path), &file) ||
        !slat_io_check_not_foreign(loader, &file))
        return false;
    if (slat_io_is_image(&file))
        return slat_io_check_only_map(loader, path) && slat_io_read_picture_map(loader, &file);
    if (!slat_io_decode_text(loader, &file)) return false;
    if (is_level_file(file.bytes))
        return io_fail(loader, io_in_file(path),
                       "this is a level file; its name must end in .yaml");
    if (starts_a_line(file.bytes, "<map ") ||
        (starts_a_line(file.bytes, "<?xml") && strstr(file.bytes, "<map ")))
        return io_fail(loader, io_in_file(path), "this is a Tiled map; its name must end in .tmx");
    blank_fences(file.bytes);
    map->text = file.bytes;
    map->origin = (io_place){path, 1, 1};
    map->exact = true;
    if (slat_io_is_cub(&file))
        return slat_io_check_only_map(loader, path) && slat_io_read_cub(loader, &file, map);
    return slat_io_add_source_rows(loader, map) &&
           (map->rows.count || slat_io_add_plain_rows(loader, map, file.bytes)) &&
           slat_io_fill_grid(loader, map);
}
