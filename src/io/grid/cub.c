/* A scene of cub3D, the raycaster of the 42 schools, as the keys and grid of a level file. */
#include "io/grid/grid.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NORTH, SOUTH, WEST, EAST, FLOOR, CEILING, SPRITE, DOOR, RESOLUTION, ELEMENTS };
enum { MOST_FOLDERS_UP = 4, TAB_WIDTH = 4, OUTSIDE = '~' };

/* The subject's own, and then what students add. */
static const struct {
    const char *name;
    int element;
} NAMES[] = {{"no", NORTH},  {"so", SOUTH},  {"we", WEST},      {"ea", EAST},  {"f", FLOOR},
             {"c", CEILING}, {"s", SPRITE},  {"r", RESOLUTION}, {"do", DOOR},  {"d", DOOR},
             {"door", DOOR}, {"dr", DOOR},   {"sp", SPRITE},    {"ft", FLOOR}, {"ct", CEILING},
             {"fl", FLOOR},  {"ce", CEILING}};

typedef struct {
    io_loader *loader;
    grid *lines; /* The map's, as the file has them. */
    struct {
        grid_span value;
        io_place place;
    } elements[ELEMENTS];
    char *cells; /* Row by row, each with a line end. */
    size_t width, height;
    io_node *root, *tiles;
    io_place origin; /* Of the map. */
} scene;

static bool is_letter(char byte)
{
    return io_lower(byte) >= 'a' && io_lower(byte) <= 'z';
}

/* -1 for a name that is not known. It moves the line on to the value. */
static int element_of(grid_span *line)
{
    char name[8] = "";
    size_t length = 0;
    while (line->start + length < line->end && is_letter(line->start[length])) length++;
    if (length < sizeof name) memcpy(name, line->start, length);
    const bool is_whole =
        line->start[length] != '_' &&
        (!is_digit(line->start[length]) || memchr(line->start, ',', span_length(*line)));
    for (size_t i = 0; i < IO_COUNT(NAMES) && is_whole; i++) {
        if (!slat_io_same_key(name, NAMES[i].name)) continue;
        *line = span_trimmed((grid_span){line->start + length, line->end});
        return NAMES[i].element;
    }
    return -1;
}

/* A row may start with a letter too, but has no path or colour in it. */
static bool is_element(grid_span line)
{
    const size_t plain = strcspn(line.start, ",./\n");
    const bool is_alone = span_length(line) <= 2 && is_letter(line.end[-1]);
    const bool has_figures = strchr("RFC", *line.start) && is_blank(line.start[1]);
    const bool is_for_symbol =
        is_blank(line.start[1]) && memchr(line.start, '/', span_length(line));
    if (is_for_symbol) return true;
    return is_letter(*line.start) && (plain < span_length(line) || is_alone || has_figures ||
                                      (is_letter(line.start[1]) && is_blank(line.start[2])));
}

/* Such as "LIFE 100" or "2_TYPE DOOR", which no map starts with. */
static bool is_setting(grid_span line)
{
    const size_t name = strcspn(line.start, " \t\n");
    return name < span_length(line) && (is_letter(*line.start) || memchr(line.start, '_', name));
}

bool slat_io_is_cub(const io_file *file)
{
    int faces = 0;
    for (const char *line = file->bytes; *line && faces < 4; line += strcspn(line, "\n")) {
        line += strspn(line, " \t\n");
        const bool is_face = !strncmp(line, "NO", 2) || !strncmp(line, "SO", 2) ||
                             !strncmp(line, "WE", 2) || !strncmp(line, "EA", 2);
        faces += is_face && is_blank(line[2]) && line[strcspn(line, ".=\n")] == '.';
    }
    return faces == 4 || slat_io_ends_with(file->path, ".cub");
}

static bool read_element(scene *read, grid_span line, io_place place)
{
    grid_span value = line;
    const int element = element_of(&value);
    if (element < 0) {
        slat_io_warn(read->loader, place,
                     "'%.*s' is no element of a scene that is known, and is ignored",
                     (int)strcspn(line.start, " \t\n"), line.start);
        return true;
    }
    if (read->elements[element].value.start) {
        /* Bonus scenes list several sprites or doors, or a texture beside a colour. */
        if (element < FLOOR)
            return io_fail(read->loader, place, "line %u gives this texture too; keep one",
                           read->elements[element].place.line);
        slat_io_warn(read->loader, place, "line %u gives this too, so this line is ignored",
                     read->elements[element].place.line);
        return true;
    }
    read->elements[element].value = value;
    read->elements[element].place = place;
    return span_length(value) || io_fail(read->loader, place, "this element has no value");
}

static bool read_lines(scene *read, const io_file *file)
{
    io_place place = {file->path, 1, 1};
    for (const char *at = file->bytes; *at; place.line++) {
        const grid_span whole = {at, at + strcspn(at, "\n")}, line = span_trimmed(whole);
        const size_t rows = read->lines->rows.count;
        at = whole.end + (*whole.end != '\0');
        if (!span_length(line) || !strncmp(line.start, "//", 2) || (*line.start == '#' && !rows))
            continue;
        if (is_element(line) || (!rows && is_setting(line))) {
            if (!read_element(read, line, place)) return false;
            continue;
        }
        if (!rows) read->origin = place;
        if (place.line != read->origin.line + rows)
            return io_fail(read->loader, place,
                           "the map ended on line %zu, and here is more; a scene has one map, with "
                           "no empty line in it",
                           read->origin.line + rows - 1);
        if (!slat_io_add_row(read->loader, read->lines, (grid_span){whole.start, line.end}))
            return false;
    }
    return read->lines->rows.count ||
           io_fail(
               read->loader, io_in_file(file->path),
               "the scene has no map; write its rows of 1 and 0 below the textures and colours");
}

/* The older subject puts a space between cells. */
static bool is_spaced_out(const grid *lines)
{
    const grid_span *rows = lines->rows.items;
    for (size_t y = 0; y < lines->rows.count; y++)
        for (const char *at = rows[y].start; at + 1 < rows[y].end; at++)
            if (!is_blank(at[0]) && !is_blank(at[1])) return false;
    return true;
}

/* Returns the row's width, and writes its cells unless `cells` is NULL. */
static size_t lay_out_row(grid_span row, size_t columns_a_cell, char *cells)
{
    size_t column = 0;
    for (const char *at = row.start; at < row.end; at++) {
        if (cells && !is_blank(*at)) cells[column / columns_a_cell] = *at;
        column =
            *at == '\t' && columns_a_cell == 1 ? (column / TAB_WIDTH + 1) * TAB_WIDTH : column + 1;
    }
    return (column + columns_a_cell - 1) / columns_a_cell;
}

/* A map that is indented as a whole starts where its tabs end. */
static void drop_shared_tabs(grid *lines)
{
    grid_span *rows = lines->rows.items;
    size_t shared = SIZE_MAX;
    for (size_t y = 0; y < lines->rows.count; y++) {
        const size_t tabs = strspn(rows[y].start, "\t");
        if (tabs < shared) shared = tabs;
    }
    for (size_t y = 0; y < lines->rows.count; y++) rows[y].start += shared;
}

static const char *first_tab(const grid *lines)
{
    const grid_span *rows = lines->rows.items;
    const char *tab = NULL;
    for (size_t y = 0; !tab && y < lines->rows.count; y++)
        tab = memchr(rows[y].start, '\t', span_length(rows[y]));
    return tab;
}

static bool lay_out(scene *read)
{
    drop_shared_tabs(read->lines);
    const grid_span *rows = read->lines->rows.items;
    const size_t step = is_spaced_out(read->lines) ? 2 : 1;
    const char *tab = first_tab(read->lines);
    if (tab && step == 1)
        slat_io_warn(read->loader, slat_io_grid_place(read->lines, tab),
                     "a tab is read as spaces up to the next fourth column; write spaces");
    read->height = read->lines->rows.count;
    for (size_t y = 0; y < read->height; y++) {
        const size_t width = lay_out_row(rows[y], step, NULL);
        if (width > read->width) read->width = width;
    }
    if (read->width > SLAT_MAX_MAP_SIDE)
        return slat_io_set_size(read->loader, (int64_t)read->width, (int64_t)read->height,
                                read->origin);
    read->cells = slat_io_scratch(read->loader, (read->width + 1) * read->height + 1, 1);
    for (size_t y = 0; read->cells && y < read->height; y++) {
        char *row = memset(read->cells + y * (read->width + 1), OUTSIDE, read->width);
        row[read->width] = '\n';
        lay_out_row(rows[y], step, row);
    }
    return read->cells != NULL;
}

static char cell_at(const scene *read, size_t x, size_t y)
{
    return (char)(x < read->width && y < read->height ? read->cells[y * (read->width + 1) + x]
                                                      : OUTSIDE);
}

static io_place place_of(const scene *read, size_t x, size_t y)
{
    return (io_place){read->origin.file, read->origin.line + (uint32_t)y, (uint32_t)x + 1};
}

static bool is_exposed(const scene *read, size_t x, size_t y)
{
    return cell_at(read, x - 1, y) == OUTSIDE || cell_at(read, x + 1, y) == OUTSIDE ||
           cell_at(read, x, y - 1) == OUTSIDE || cell_at(read, x, y + 1) == OUTSIDE;
}

/* Its program runs in the project's root, which is often above the scene. */
static const char *find_file(const scene *read, grid_span written)
{
    io_loader *loader = read->loader;
    char *name = slat_io_copy(loader, written.start, span_length(written));
    char *folder = slat_io_folder(loader, read->origin.file);
    const char *tried = name;
    for (int up = 0; name && folder && tried && up <= MOST_FOLDERS_UP + 1; up++) {
        if (up > MOST_FOLDERS_UP) tried = slat_io_base_name(name);
        char *path = *tried == '/' ? NULL : slat_io_inside(loader, folder, tried);
        const char *zipped = path ? slat_io_in_zip(loader, path) : NULL;
        if (zipped) slat_io_shorten((char *)zipped);
        io_file file;
        if (path && !(zipped && slat_io_leads_up(zipped)) &&
            !slat_io_try_read(loader, path, &file)) {
            slat_io_release(loader, file.bytes);
            return tried;
        }
        tried = slat_io_inside(loader, "..", !strncmp(tried, "./", 2) ? tried + 2 : tried);
    }
    return name;
}

/* Three numbers from 0 to 255. */
static bool parse_colour(grid_span value, char text[sizeof "#rrggbb"])
{
    const char *at = value.start;
    unsigned long parts[3];
    for (int i = 0; i < 3; i++) {
        at += i ? strspn(at, " \t") : 0;
        at += i && *at == ',';
        at += strspn(at, " \t");
        if (at >= value.end || !is_digit(*at) ||
            (parts[i] = strtoul(at, (char **)&at, 10)) > UINT8_MAX)
            return false;
    }
    snprintf(text, sizeof "#rrggbb", "#%02x%02x%02x", (uint8_t)parts[0], (uint8_t)parts[1],
             (uint8_t)parts[2]);
    return at == value.end;
}

/* Sets a key to an element's picture or colour, if the scene has that. */
static bool set_picture(const scene *read, io_node *map, const char *key, int element)
{
    const grid_span value = read->elements[element].value;
    const io_place place = read->elements[element].place;
    if (!value.start) return true;
    char colour[sizeof "#rrggbb"];
    const bool is_colour = memchr(value.start, ',', span_length(value)) ||
                           strspn(value.start, "0123456789 \t-") >= span_length(value);
    if (is_colour && !parse_colour(value, colour))
        return io_fail(read->loader, place,
                       "a colour is three numbers from 0 to 255, such as 220,100,0");
    const char *text = is_colour ? colour : find_file(read, value);
    return text && slat_io_set(read->loader, map, key, text, place);
}

static io_node *add_tile(const scene *read, char symbol)
{
    return slat_io_add_node(read->loader, read->tiles, IO_MAP, (char[]){symbol, '\0'}, NULL,
                            read->origin);
}

static bool set(const scene *read, io_node *map, const char *key, const char *text)
{
    return map && slat_io_set(read->loader, map, key, text, read->origin);
}

static bool add_elements(const scene *read)
{
    static const char *const KEYS[] = {"north", "south", "west", "east", "floor", "ceiling"};
    io_node *wall = add_tile(read, '1');
    if (!wall) return false;
    for (int element = NORTH; element <= CEILING; element++) {
        if (!read->elements[element].value.start)
            slat_io_warn(read->loader, io_in_file(read->origin.file), "the scene has no %s line",
                         (const char *[]){"NO", "SO", "WE", "EA", "F", "C"}[element]);
        if (!set_picture(read, element < FLOOR ? wall : read->root, KEYS[element], element))
            return false;
    }
    io_node *outside = strchr(read->cells, OUTSIDE) ? add_tile(read, OUTSIDE) : NULL;
    return (wall->first || set(read, wall, "wall", "true")) &&
           set(read, read->root, "side_light", "1") &&
           (!outside ||
            (set(read, outside, "floor", "#000000") && set(read, outside, "blocks", "bodies")));
}

/* Where the cells of a symbol stand. */
typedef struct {
    size_t count, in_doorways, exposed, x, y;
} symbol_use;

static bool add_sprite(const scene *read, io_node *tile)
{
    if (!set(read, tile, "thing", "sprite")) return false;
    if (slat_io_get(read->root, "things")) return true;
    return read->elements[SPRITE].value.start
               ? set_picture(read, read->root, "things.sprite.sprite", SPRITE)
               : set(read, read->root, "things.sprite.sprite", SLAT_BUILT_IN "art/barrel.png") &&
                     set(read, read->root, "things.sprite.width", "0.5") &&
                     set(read, read->root, "things.sprite.height", "0.5");
}

/* Beyond the subject, each student has symbols of their own, so the map has to show what one is. */
static bool add_symbol(const scene *read, char symbol, symbol_use use)
{
    const bool is_sprite = symbol == '2' && read->elements[SPRITE].value.start;
    const bool is_wall = !is_sprite && symbol != 'D' && use.exposed;
    const bool is_door = symbol == 'D' || (!is_sprite && !is_wall && use.in_doorways == use.count);
    if (!is_sprite && symbol != 'D')
        slat_io_warn(read->loader, place_of(read, use.x, use.y),
                     "'%c' is not in the subject, and is read as %s", symbol,
                     is_wall   ? "a wall, since it is on the border"
                     : is_door ? "a door, since each is between two walls"
                               : "a sprite");
    io_node *tile = add_tile(read, symbol);
    if (is_wall) return set(read, tile, "like", "1");
    if (!is_door) return add_sprite(read, tile);
    return tile && (read->elements[DOOR].value.start ? set_picture(read, tile, "door", DOOR)
                                                     : set(read, tile, "door", "true"));
}

static bool add_symbols(const scene *read)
{
    symbol_use uses[128] = {{0}};
    bool is_open = false;
    for (size_t y = 0; y < read->height; y++) {
        for (size_t x = 0; x < read->width; x++) {
            const char symbol = cell_at(read, x, y);
            if (symbol == '1' || symbol == OUTSIDE) continue;
            if (!is_ascii(symbol) || symbol < ' ' || strchr(",;\"'\x7F", symbol))
                return io_fail(
                    read->loader, place_of(read, x, y),
                    "this is not a cell; a scene's map has 0, 1, spaces, and N, S, E or W");
            symbol_use *use = &uses[(int)symbol];
            if (!use->count++) use->x = x, use->y = y;
            use->exposed += is_exposed(read, x, y);
            use->in_doorways +=
                (cell_at(read, x - 1, y) == '1' && cell_at(read, x + 1, y) == '1') ||
                (cell_at(read, x, y - 1) == '1' && cell_at(read, x, y + 1) == '1');
            if (is_open || !use->exposed ||
                !(strchr("0NSEWD", symbol) ||
                  (symbol == '2' && read->elements[SPRITE].value.start)))
                continue;
            is_open = true;
            slat_io_warn(
                read->loader, place_of(read, x, y),
                "the map is open at cell (%zu,%zu), which is beside the outside; close it with a 1",
                x, y);
        }
    }
    for (char symbol = '!'; symbol != OUTSIDE; symbol++)
        if (uses[(int)symbol].count && !strchr("0NSEW", symbol) &&
            !add_symbol(read, symbol, uses[(int)symbol]))
            return false;
    return true;
}

bool slat_io_read_cub(io_loader *loader, const io_file *file, grid *lines)
{
    scene read = {.loader = loader, .lines = lines};
    if (!read_lines(&read, file) || !lay_out(&read)) return false;
    read.root = slat_io_add_node(loader, NULL, IO_MAP, NULL, NULL, read.origin);
    read.tiles =
        read.root ? slat_io_add_node(loader, read.root, IO_MAP, "tiles", NULL, read.origin) : NULL;
    io_node *rows =
        read.tiles ? slat_io_add_node(loader, read.root, IO_TEXT, "grid", NULL, read.origin) : NULL;
    if (!rows) return false;
    rows->text = read.cells;
    rows->block = true;
    return add_elements(&read) && add_symbols(&read) && slat_io_read_keyed_level(loader, read.root);
}
