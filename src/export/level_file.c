#include "export/level_file.h"

#include "host/messages.h"
#include "host/output.h"
#include "io/grid/grid.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

typedef struct {
    io_loader *source; /* It has run, and still has its keys and grid. */
    const char *way;   /* From the new file's folder to the source's. */
    yaml_emitter_t emitter;
    yaml_event_t event;
} writer;

static bool emit(writer *out, int is_made)
{
    return is_made && yaml_emitter_emit(&out->emitter, &out->event);
}

static bool write_text(writer *out, const char *text, yaml_scalar_style_t style)
{
    return text && emit(out, yaml_scalar_event_initialize(&out->event, NULL, NULL,
                                                          (yaml_char_t *)text, -1, 1, 1, style));
}

static bool write_word(writer *out, const char *text)
{
    /* These would be read as no value, or as a merge. */
    const bool is_sign = text && strlen(text) == 1 && strchr("~<=-?:", *text);
    return write_text(out, text, is_sign ? YAML_SINGLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
}

static bool open_map(writer *out)
{
    return emit(out, yaml_mapping_start_event_initialize(&out->event, NULL, NULL, 1,
                                                         YAML_BLOCK_MAPPING_STYLE));
}

static bool close_map(writer *out)
{
    return emit(out, yaml_mapping_end_event_initialize(&out->event));
}

static const char *moved_value(const writer *out, const char *text)
{
    io_loader *source = out->source;
    const bool is_path = slat_io_names_image(text) || strchr(text, '/');
    if (!is_path || os_is_rooted(text) || slat_io_built_in_name(text)) return text;
    if (source->zip.handle) {
        slat_io_error(source, io_in_file(source->zip.path),
                      "a level file cannot name pictures in a zip; unpack it first");
        return NULL;
    }
    char *path = slat_io_inside(source, out->way, text);
    if (path) slat_io_shorten(path);
    return path;
}

/* The readers that make keys make only maps and texts. */
static bool write_keys(writer *out, const io_node *map)
{
    for (const io_node *node = map ? map->first : NULL; node; node = node->next) {
        if (!strcmp(node->key, "grid")) continue;
        const bool written =
            write_word(out, node->key) &&
            (node->kind == IO_MAP ? open_map(out) && write_keys(out, node) && close_map(out)
                                  : write_word(out, moved_value(out, node->text)));
        if (!written) return false;
    }
    return true;
}

static grid_span cell_of(const grid *map, grid_span *rest, grid_digits room[2])
{
    static const char FLOOR[] = ".";
    const grid_span symbol =
        rest->start ? slat_io_plain_symbol(map, next_symbol(map, rest), &room[0]) : (grid_span){0};
    if (!symbol.start || *symbol.start == ' ') return (grid_span){FLOOR, FLOOR + 1};
    const grid_span digits = slat_io_whole_number(symbol, &room[1]);
    if (digits.start || map->tiles) return digits.start ? digits : symbol;
    /* A level file takes a small letter for a forgotten tile. */
    const bool is_small = *symbol.start >= 'a' && *symbol.start <= 'z';
    room[1].chars[0] = (char)(*symbol.start - (is_small ? 'a' - 'A' : 0));
    return (grid_span){room[1].chars, room[1].chars + 1};
}

/* `widest` is at least the length of each cell afterwards. With more than 1, commas part them. */
static char *rows_of(io_loader *source, size_t *widest)
{
    const size_t width = (size_t)source->level.world.width, padded = *widest;
    io_array text = {0};
    for (size_t y = 0; y < source->grid->rows.count; y++) {
        grid_span rest = slat_io_grid_row(source->grid, y);
        for (size_t x = 0; x < width; x++) {
            grid_digits room[2];
            const grid_span cell = cell_of(source->grid, &rest, room);
            const size_t length = span_length(cell), taken = length > padded ? length : padded;
            const bool has_end = padded > 1 || x + 1 == width;
            char *at = slat_io_push(source, &text, taken + has_end, 1);
            if (!at) return NULL;
            /* Spaces before the first would be taken for the block's indentation. */
            memcpy((char *)memset(at, ' ', taken) + (x ? taken - length : 0), cell.start, length);
            if (has_end) at[taken] = x + 1 == width ? '\n' : ',';
            if (length > *widest) *widest = length;
        }
    }
    char *end = slat_io_push(source, &text, 1, 1);
    if (end) *end = '\0';
    return end ? text.items : NULL;
}

static bool write_grid(writer *out)
{
    enum { MOST_PADDING = 4 };
    size_t widest = 1;
    char *rows = rows_of(out->source, &widest);
    if (rows && widest > 1) {
        slat_io_release(out->source, rows);
        rows = rows_of(out->source, &(size_t){widest < MOST_PADDING ? widest : MOST_PADDING});
    }
    return write_word(out, "grid") && write_text(out, rows, YAML_LITERAL_SCALAR_STYLE);
}

static const char *way_between(io_loader *source, const char *from, const char *to)
{
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/') shared = i + 1;
    const char *way =
        slat_io_copy(source, to + shared, (size_t)(slat_io_base_name(to) - to) - shared);
    for (const char *at = from + shared; way && *at; at++)
        if (*at == '/') way = slat_io_inside(source, "..", way);
    return way;
}

static bool write_level(writer *out, const char *destination)
{
    io_loader *source = out->source;
    const char *path = source->loaded.path;
    if (slat_io_is_yaml(path))
        return io_fail(source, io_in_file(path), "this is a level file already");
    if (!source->grid)
        return io_fail(
            source, io_in_file(path),
            "only a grid, a program's map, a cub3D scene or a picture becomes a level file");
    char *from = absolute_path(destination), *to = absolute_path(path);
    out->way = from && to ? way_between(source, from, to) : NULL;
    free(from);
    free(to);
    yaml_event_t *event = &out->event;
    return out->way && emit(out, yaml_stream_start_event_initialize(event, YAML_UTF8_ENCODING)) &&
           emit(out, yaml_document_start_event_initialize(event, NULL, NULL, NULL, 1)) &&
           open_map(out) && write_word(out, "slat") && write_word(out, "1") &&
           write_keys(out, source->keys) && write_grid(out) && close_map(out) &&
           emit(out, yaml_document_end_event_initialize(event, 1)) &&
           yaml_emitter_flush(&out->emitter);
}

bool export_level_file(FILE *file, const slat_loaded *loaded, const char *destination)
{
    writer out = {.source = slat_io_open_loader(loaded->path, &loaded->options)};
    if (!out.source || !yaml_emitter_initialize(&out.emitter)) {
        slat_unload(out.source ? &out.source->loaded : NULL);
        fail("out of memory");
        return false;
    }
    yaml_emitter_set_output_file(&out.emitter, file);
    yaml_emitter_set_unicode(&out.emitter, 1);
    yaml_emitter_set_width(&out.emitter, -1);
    slat_io_run(out.source);
    const bool written = !io_failed(out.source) && write_level(&out, destination);
    if (!written && io_failed(out.source))
        fail("%s", out.source->error);
    else if (!written)
        fail("%s: cannot write it: %s", destination,
             out.emitter.problem ? out.emitter.problem : "a path is not UTF-8");
    yaml_emitter_delete(&out.emitter);
    slat_unload(&out.source->loaded);
    return written;
}
