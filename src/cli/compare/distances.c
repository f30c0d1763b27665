/* A printout is any titles and then either one row, a list, or a row for each column, a table. */
#include "cli/compare/distances.h"

#include "cli/compare/printout.h"
#include "host/messages.h"
#include "io/loader.h"

#include <errno.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

enum { MAX_TITLES = 8, LONGEST_QUOTE = 40, CONVINCING_COUNT = 4 };

/* Tutorials write 1e30 for infinity. */
static const double NO_HIT_FROM = 1e9;

typedef struct {
    const printout *page;
    const printed_row *rows, *heading; /* The heading may be NULL. */
    size_t count;
} table;

#define refuse(page, at, ...) io_fail((page)->loader, printout_place(page, at), __VA_ARGS__)

static void add(distances *found, double value, int decimals)
{
    found->values[found->count++] = value >= NO_HIT_FROM ? INFINITY : value;
    if (value < NO_HIT_FROM && decimals > found->decimals)
        found->decimals = decimals < MAX_DECIMALS ? decimals : MAX_DECIMALS;
}

static bool add_printed(distances *found, const printout *page, const printed_number *number)
{
    if (found->count == SLAT_MAX_FRAME_SIDE)
        return refuse(page, number->digits.text,
                      "there are more distances than the limit of %d; print one frame only",
                      SLAT_MAX_FRAME_SIDE);
    add(found, number->value, number->decimals);
    return true;
}

static int decimals_needed(double value)
{
    int decimals = 0;
    for (; decimals < MAX_DECIMALS && fabs(value - round(value)) > 1e-7; decimals++) value *= 10;
    return decimals;
}

/* Anything but a plain array is left to the reader of text, which knows the line of each value. */
static bool take_json(distances *found, const char *text)
{
    if (!strchr(text, '.')) return false; /* [2,5, 3,25] is JSON, but may have decimal commas. */
    json_t *list = json_loads(text, JSON_DECODE_INT_AS_REAL, NULL);
    const size_t count = json_array_size(list);
    bool plain = count > 0 && count <= SLAT_MAX_FRAME_SIDE;
    for (size_t i = 0; plain && i < count; i++) {
        const json_t *item = json_array_get(list, i);
        const double value = json_number_value(item);
        plain = json_is_null(item) || json_is_number(item);
        add(found, json_is_null(item) ? INFINITY : value, decimals_needed(value));
    }
    json_decref(list);
    if (!plain) found->count = found->decimals = 0;
    return plain;
}

static const printed_number *numbers_of(const printout *page, const printed_row *row)
{
    return (const printed_number *)page->numbers.items + row->first_number;
}

static const token *words_of(const printout *page, const printed_row *row)
{
    return (const token *)page->words.items + row->first_word;
}

static const char *end_of(const printed_number *number)
{
    return number->digits.text + number->digits.length;
}

static bool refuse_word(const printout *page, token word)
{
    return refuse(page, word.text, "'%.*s' is not a distance; print only the distances",
                  word.length < LONGEST_QUOTE ? word.length : LONGEST_QUOTE, word.text);
}

static bool refuse_comma(const printout *page, const printed_number *before)
{
    return refuse(page, end_of(before),
                  "this comma may be inside a number; print 1234.5, not 1234,5 or 1,234.5");
}

/* Whether this number and the next could be the halves of one, as in 3,456. */
static bool may_be_split(const printed_number *number)
{
    const char *end = end_of(number);
    return !number->decimals && *end == ',' && end[1] >= '0' && end[1] <= '9';
}

/* Bare commas separate numbers only in a row where nothing else does. */
static bool check_commas(const printout *page, const printed_row *row)
{
    const printed_number *numbers = numbers_of(page, row);
    const printed_number *split = NULL;
    bool mixed = false;
    for (size_t i = 0; i + 1 < row->numbers; i++) {
        const char *end = end_of(&numbers[i]);
        if (!split && may_be_split(&numbers[i])) split = &numbers[i];
        mixed |= end[0] != ',' || end[1] == ' ';
    }
    return !(split && mixed) || refuse_comma(page, split);
}

/* Whether every other number counts the columns, as in {0: 2.5, 1: 2.6}. */
static bool is_list_of_pairs(const printed_number *numbers, size_t count)
{
    bool counts = count % 2 == 0 && count / 2 >= CONVINCING_COUNT &&
                  (numbers[0].value == 0 || numbers[0].value == 1);
    for (size_t i = 2; counts && i < count; i += 2)
        counts = numbers[i].value == numbers[i - 2].value + 1;
    return counts;
}

static bool check_gap(const printout *page, const printed_number *before,
                      const printed_number *after)
{
    if (after->label.length) return refuse_word(page, after->label);
    int marks = 0;
    for (const char *at = end_of(before); at < after->digits.text && *at != '\n'; at++) {
        if (*at == ':' || *at == '=')
            return refuse(page, at,
                          "the number before this may be no distance; print each column "
                          "on its own line");
        marks += *at == ',' || *at == ';';
        if (marks > 1) return refuse(page, at, "a distance is missing; print inf for no hit");
    }
    return true;
}

static bool take_list(distances *found, const printout *page, const printed_row *row)
{
    const printed_number *numbers = numbers_of(page, row);
    if (!check_commas(page, row)) return false;
    const token last_word = row->words ? words_of(page, row)[row->words - 1] : (token){0};
    if (last_word.length && last_word.text > numbers[row->numbers - 1].digits.text)
        return refuse_word(page, last_word);
    const size_t stride = is_list_of_pairs(numbers, row->numbers) ? 2 : 1;
    for (size_t i = stride - 1; i < row->numbers; i += stride) {
        if (stride == 1 && i && !check_gap(page, &numbers[i - 1], &numbers[i])) return false;
        if (!add_printed(found, page, &numbers[i])) return false;
    }
    return true;
}

static bool same_text(token one, token other)
{
    return one.length == other.length &&
           (!one.length || !memcmp(one.text, other.text, (size_t)one.length));
}

static bool same_shape(const printout *page, const printed_row *one, const printed_row *other)
{
    bool same = one->numbers == other->numbers;
    for (size_t i = 0; same && i < one->numbers; i++)
        same = same_text(numbers_of(page, one)[i].label, numbers_of(page, other)[i].label);
    return same;
}

static bool check_rows(const table *body)
{
    const printout *page = body->page;
    for (const printed_row *row = body->rows; row < body->rows + body->count; row++) {
        if (!row->numbers) return refuse_word(page, words_of(page, row)[0]);
        const char *after = end_of(numbers_of(page, row));
        if (row->numbers == 1 && *after == ',' && body->rows[body->count - 1].numbers == 2)
            return refuse(page, after, "a distance is missing; print inf for no hit");
        if (!check_commas(page, row)) return false;
        if (same_shape(page, row, body->rows)) continue;
        if (row->numbers == 2 && may_be_split(numbers_of(page, row)))
            return refuse_comma(page, numbers_of(page, row));
        return refuse(page, row->start,
                      "this is not laid out like line %u; print each column alike",
                      printout_place(page, body->rows->start).line);
    }
    return true;
}

/* How many rows, from the top, have a first number that counts up from 0 or 1. */
static size_t rows_counted(const table *body)
{
    const double first = numbers_of(body->page, body->rows)->value;
    size_t counted = 0;
    while ((first == 0 || first == 1) && counted < body->count &&
           numbers_of(body->page, &body->rows[counted])->value == first + (double)counted)
        counted++;
    return counted;
}

/* Whether a label or the heading names just one of the numbers as the distance. */
static bool find_named(const table *body, size_t *index)
{
    static const char *const NAMES[] = {"perp", "depth", "dist"};
    const size_t width = body->rows->numbers;
    const bool headed = body->heading && !body->heading->numbers && body->heading->words == width;
    for (size_t name = 0; name < IO_COUNT(NAMES); name++) {
        int times = 0;
        for (size_t i = 0; i < width; i++) {
            const token label = headed ? words_of(body->page, body->heading)[i]
                                       : numbers_of(body->page, body->rows)[i].label;
            if (!token_contains(label, NAMES[name])) continue;
            *index = i;
            times++;
        }
        if (times) return times == 1;
    }
    return false;
}

static bool choose_number(const table *body, size_t *index)
{
    const printout *page = body->page;
    const printed_number *first = numbers_of(page, body->rows);
    const size_t width = body->rows->numbers;
    *index = 0;
    const size_t counted = rows_counted(body);
    if (width == 1)
        return counted < CONVINCING_COUNT || counted < body->count ||
               refuse(page, body->rows->start,
                      "these only count the columns; print a distance for each");
    if (counted < CONVINCING_COUNT && may_be_split(first) && !first[1].decimals)
        return refuse_comma(page, first);
    if (counted >= CONVINCING_COUNT && counted < body->count)
        return refuse(page, body->rows[counted].start,
                      "column %.0f should come here; print each column of one frame, in order",
                      first->value + (double)counted);
    if (find_named(body, index)) return true;
    *index = 1;
    if (width == 2 && counted == body->count) return true;
    return refuse(page, body->rows->start,
                  "which of these %zu numbers is the distance? Print it alone, after the number of "
                  "its column, or as dist=3.456",
                  width);
}

static bool take_table(distances *found, const table *body)
{
    size_t index = 0;
    if (!check_rows(body) || !choose_number(body, &index)) return false;
    for (size_t i = 0; i < body->count; i++)
        if (!add_printed(found, body->page, &numbers_of(body->page, &body->rows[i])[index]))
            return false;
    return true;
}

/* A title has words, is not laid out like the rest, and is not column 0 with a spoilt distance. */
static bool is_title(const printout *page, const printed_row *row, const printed_row *typical)
{
    if (!row->words || same_shape(page, row, typical)) return false;
    if (!row->numbers || typical->numbers < 2) return true;
    const printed_number *first = numbers_of(page, row);
    return first->value != 0 || !same_text(first->label, numbers_of(page, typical)->label);
}

static table skip_titles(const printout *page)
{
    table body = {.page = page, .rows = page->rows.items, .count = page->rows.count};
    const printed_row *typical =
        &body.rows[body.count > 2 * MAX_TITLES ? body.count / 2 : body.count - 1];
    while (typical > body.rows && !typical->numbers) typical--;
    for (int i = 0; i < MAX_TITLES && is_title(page, body.rows, typical); i++) {
        if (body.rows->numbers || strchr("0123456789+-.", *body.rows->start))
            slat_io_warn(page->loader, printout_place(page, body.rows->start),
                         "this line is taken as a title, and not as distances");
        body.heading = body.rows++;
        body.count--;
    }
    return body;
}

static bool take_text(distances *found, io_loader *loader, const char *text)
{
    printout page = {.loader = loader, .text = text};
    if (!printout_split(&page)) return false;
    if (!page.numbers.count)
        return !page.words.count || refuse_word(&page, *(token *)page.words.items);
    const table body = skip_titles(&page);
    if (body.count == 1 ? !take_list(found, &page, body.rows) : !take_table(found, &body))
        return false;

    const printed_number *first = numbers_of(&page, body.rows);
    if (found->count > 2 * CONVINCING_COUNT && found->decimals && !first->decimals &&
        first->value == found->count - 1 && first->value > 2 * found->values[1])
        return refuse(&page, first->digits.text,
                      "this may be the number of columns, not a distance; leave it out");
    return true;
}

bool distances_parse(distances *found, io_loader *loader, const char *bytes, size_t size)
{
    const io_place whole = io_in_file(NULL);
    found->count = found->decimals = 0;
    if (size > MAX_DISTANCES_BYTES)
        return io_fail(loader, whole, "it is longer than the limit of %d MB; print one frame only",
                       MAX_DISTANCES_BYTES >> 20);
    io_file file = {.bytes = slat_io_copy(loader, bytes, size), .size = size};
    if (!file.bytes) return false;
    if (!slat_io_decode_text(loader, &file)) {
        loader->error[0] = '\0'; /* Its advice is about levels. */
        return io_fail(loader, whole, "this is not text; print the distances, and save as UTF-8");
    }
    if (!take_json(found, file.bytes) && !take_text(found, loader, file.bytes)) return false;
    return found->count >= MIN_DISTANCES ||
           io_fail(loader, whole, "it has %s; print one for each column of the view",
                   found->count ? "only one distance" : "no distances");
}

/* It reads one byte past the limit and no more, for a program may print frames without end. */
static bool read_stream(distances *found, io_loader *loader, FILE *stream)
{
    char *bytes = slat_io_resize(loader, NULL, MAX_DISTANCES_BYTES + 1);
    if (!bytes) return false;
    const size_t size = stream ? fread(bytes, 1, MAX_DISTANCES_BYTES + 1, stream) : 0;
    if (!stream || ferror(stream))
        return io_fail(loader, io_in_file(NULL), "cannot read it: %s", strerror(errno));
    return distances_parse(found, loader, bytes, size);
}

bool distances_read(distances *found, const char *path)
{
    const bool piped = strcmp(path, "-") == 0;
    io_loader *loader =
        slat_io_open_loader(piped ? "standard input" : path, &(slat_load_options){0});
    if (!loader) {
        fail(IO_NO_MEMORY);
        return false;
    }
    FILE *stream = piped ? stdin : fopen(path, "rb");
    const bool done = read_stream(found, loader, stream);
    if (stream && !piped) fclose(stream);

    const char *const *warnings = loader->warnings.items;
    for (size_t i = 0; done && i < loader->warnings.count; i++)
        print_line(stderr, "warning: %s", warnings[i]);
    if (!done) print_line(stderr, "%s", loader->error);
    slat_unload(&loader->loaded);
    return done;
}
