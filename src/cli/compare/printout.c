#include "cli/compare/printout.h"

#include "host/numbers.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_EXPONENT = 400 };

static const char SEPARATORS[] = " \t\n,;:=|>#\"'`()[]{}";
static const char NO_BREAK_SPACE[] = "\xC2\xA0";

io_place printout_place(const printout *page, const char *at)
{
    return slat_io_place_after((io_place){.line = 1, .column = 1}, page->text, at);
}

bool token_contains(token word, const char *part)
{
    const int length = (int)strlen(part);
    for (int start = 0; start + length <= word.length; start++) {
        int same = 0;
        while (same < length && io_lower(word.text[start + same]) == part[same]) same++;
        if (same == length) return true;
    }
    return false;
}

static bool is_one_of(token word, const char *const *names)
{
    for (; *names; names++)
        if (strlen(*names) == (size_t)word.length && token_contains(word, *names)) return true;
    return false;
}

static int separator_length(const char *at)
{
    if (!strncmp(at, "->", 2) || !strncmp(at, NO_BREAK_SPACE, 2)) return 2;
    return *at && strchr(SEPARATORS, *at);
}

/* Of the number written out in full: 1.25e-1 has three. */
static int count_decimals(token digits)
{
    const char *at = digits.text + strspn(digits.text, "+-0123456789");
    const int places = *at == '.' ? (int)strspn(++at, "0123456789") : 0;
    at += places;
    const long exponent = io_lower(*at) == 'e' ? strtol(at + 1, NULL, 10) : 0;
    return exponent < -LONGEST_EXPONENT || exponent > places ? 0 : places - (int)exponent;
}

static bool read_number(token word, printed_number *number)
{
    static const char *const NO_HIT[] = {"inf", "+inf", "infinity", "∞", "null", "none", "nil", 0};
    static const char *const BROKEN[] = {"nan", "-nan", "-inf", "-infinity", "undefined", "n/a", 0};
    const char *end = word.text;
    number->digits = word;
    if (scan_number(&end, &number->value)) {
        number->decimals = count_decimals(word);
        return end == word.text + word.length;
    }
    number->value = is_one_of(word, NO_HIT) ? INFINITY : NAN;
    return isinf(number->value) || is_one_of(word, BROKEN);
}

static bool add_token(printout *page, printed_row *row, token word, token *label)
{
    static const char *const NUMPY_WRAPPING[] = {"array",      "dtype",      "float32", "float64",
                                                 "np.float32", "np.float64", NULL};
    static const char *const ELLIPSES[] = {"...", "…", NULL};
    if (is_one_of(word, NUMPY_WRAPPING)) return true;
    if (is_one_of(word, ELLIPSES) && row->numbers)
        return io_fail(page->loader, printout_place(page, word.text),
                       "'...' stands for distances that were left out; print each on its own line");
    if (!row->start) row->start = word.text;

    printed_number number = {.label = *label};
    if (read_number(word, &number)) {
        printed_number *slot = slat_io_push(page->loader, &page->numbers, 1, sizeof *slot);
        if (slot) *slot = number;
        row->numbers++;
        *label = (token){0};
        return slot != NULL;
    }
    token *slot = slat_io_push(page->loader, &page->words, 1, sizeof *slot);
    if (slot) *slot = word;
    row->words++;
    *label = word;
    return slot != NULL;
}

static bool end_row(printout *page, printed_row *row, token *label)
{
    if (row->start) {
        printed_row *slot = slat_io_push(page->loader, &page->rows, 1, sizeof *slot);
        if (!slot) return false;
        *slot = *row;
    }
    *row = (printed_row){.first_number = page->numbers.count, .first_word = page->words.count};
    *label = (token){0};
    return true;
}

/* "ray #3" and a spreadsheet's "#N/A" are not comments. */
static bool starts_comment(const char *at)
{
    return !strncmp(at, "//", 2) ||
           (*at == '#' && !isdigit((unsigned char)at[1]) && !isupper((unsigned char)at[1]));
}

bool printout_split(printout *page)
{
    printed_row row = {0};
    token label = {0};
    const char *opened = NULL;
    int depth = 0;
    bool in_call = false; /* The brackets of np.float64(2.5) make no row. */
    for (const char *at = page->text; *at;) {
        if (starts_comment(at)) {
            at += strcspn(at, "\n");
        } else if (separator_length(at)) {
            const bool closes = depth && strchr(")]}", *at);
            const bool opens = strchr("([{", *at);
            if (opens && depth++ == 0) opened = at;
            if (opens) in_call = *at == '(' && at > page->text && isalnum((unsigned char)at[-1]);
            depth -= closes;
            const bool ends_row = depth ? closes && !in_call : *at == '\n';
            in_call &= !closes;
            if (ends_row && !end_row(page, &row, &label)) return false;
            at += separator_length(at);
        } else {
            token word = {at, 0};
            for (; *at && !separator_length(at); at++) word.length++;
            if (!add_token(page, &row, word, &label)) return false;
        }
    }
    if (depth)
        return io_fail(page->loader, printout_place(page, opened),
                       "this bracket is never closed; was the output cut short?");
    return end_row(page, &row, &label);
}
