/* XPM 3: the strings of an array in C. The one library for it, libXpm, needs X11, and a running X
 * server to know the names of colours. */
#include "io/pictures/pictures.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LETTERS = 8 };

typedef struct {
    io_loader *loader;
    const io_file *file;
    const char *start, *end; /* Of the last string that was read. */
    io_table colours;
    size_t letters; /* For each pixel. */
} xpm_reader;

static bool refuse(const xpm_reader *reader, const char *cause)
{
    const io_place first = {reader->file->path, 1, 1};
    return io_fail(reader->loader, slat_io_place_after(first, reader->file->bytes, reader->start),
                   "this XPM is damaged: %s", cause);
}

static bool next_string(xpm_reader *reader)
{
    const char *at = reader->end ? reader->end + 1 : reader->start;
    while (at && (at = strpbrk(at, "\"/")) && *at == '/') {
        const char *end = at[1] == '*' ? strstr(at + 2, "*/") : at - 1;
        at = end ? end + 2 : NULL;
    }
    const char *end = at ? strchr(at + 1, '"') : NULL;
    if (!end) return refuse(reader, "it is cut short");
    reader->start = at + 1;
    reader->end = end;
    return true;
}

/* One to four digits for each of red, green and blue. */
static bool parse_hexadecimal(const char *digits, size_t length, slat_colour *colour)
{
    const size_t each = length / 3;
    if (!each || each > 4 || length % 3 || strspn(digits, "0123456789abcdefABCDEF") < length)
        return false;
    *colour = 0xFF;
    for (size_t i = 0; i < 3; i++) {
        const char pair[] = {digits[i * each], digits[i * each + (each > 1)], '\0'};
        *colour = *colour << 8 | (uint32_t)strtoul(pair, NULL, 16);
    }
    return true;
}

/* A colour is given for some kinds of screen. The higher is the better, and 0 is not a kind. */
static int rank_of(const char *word, size_t length)
{
    static const char *const KINDS[] = {"s", "m", "g4", "g", "c"};
    for (int i = 0; i < (int)IO_COUNT(KINDS); i++)
        if (strlen(KINDS[i]) == length && !strncmp(word, KINDS[i], length)) return i + 1;
    return 0;
}

static bool read_colour(xpm_reader *reader)
{
    if (!next_string(reader)) return false;
    const char *value = NULL, *end = NULL;
    int best = 1, rank = 0;
    for (const char *at = reader->start + reader->letters; at < reader->end;) {
        const size_t length = strcspn(at, " \t\"");
        if (rank_of(at, length)) {
            rank = rank_of(at, length);
            if (rank > best) value = NULL;
            best = rank > best ? rank : best;
        } else if (length && rank == best && best > 1) {
            value = value ? value : at;
            end = at + length;
        }
        at += length + 1;
    }
    slat_colour colour = 0;
    const size_t length = value ? (size_t)(end - value) : 0;
    if (!value || !(*value == '#' ? parse_hexadecimal(value + 1, length - 1, &colour)
                                  : slat_io_named_colour(value, length, &colour)))
        return refuse(reader, "this is no colour that is known; write it as #rrggbb");
    io_value *entry =
        slat_io_enter(reader->loader, &reader->colours, reader->start, reader->letters);
    if (entry) entry->number = colour;
    return entry != NULL;
}

static bool read_row(xpm_reader *reader, slat_colour *row, size_t width)
{
    if (!next_string(reader)) return false;
    if ((size_t)(reader->end - reader->start) < width * reader->letters)
        return refuse(reader, "this row is too short");
    for (size_t x = 0; x < width; x++) {
        const io_value *colour =
            slat_io_find(&reader->colours, reader->start + x * reader->letters, reader->letters);
        if (!colour) return refuse(reader, "this row has a colour that is not listed");
        row[x] = (slat_colour)colour->number;
    }
    return true;
}

bool slat_io_decode_xpm(io_loader *loader, const io_file *file, io_image *image)
{
    enum { WIDTH, HEIGHT, COLOURS, LETTERS, FIGURES };
    xpm_reader reader = {.loader = loader, .file = file, .start = file->bytes};
    if (!next_string(&reader)) return false;
    uint32_t figures[FIGURES];
    char *at = (char *)reader.start;
    for (int i = 0; i < FIGURES; i++) {
        const unsigned long figure = strtoul(at, &at, 10);
        figures[i] = figure < UINT32_MAX ? (uint32_t)figure : UINT32_MAX;
    }
    reader.letters = figures[LETTERS];
    if (!reader.letters || reader.letters > MOST_LETTERS)
        return refuse(&reader, "this is not its width, height, colours and letters a pixel");
    if (!slat_io_set_image_size(loader, image, figures[WIDTH], figures[HEIGHT])) return false;
    if ((size_t)image->width * image->height > file->size)
        return refuse(&reader, "it is cut short");
    for (uint32_t i = 0; i < figures[COLOURS]; i++)
        if (!read_colour(&reader)) return false;
    slat_colour *pixels = slat_io_new_image(loader, image, image->width, image->height);
    for (size_t y = 0; pixels && y < image->height; y++)
        if (!read_row(&reader, pixels + y * image->width, image->width)) return false;
    return pixels != NULL;
}
