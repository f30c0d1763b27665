/* One pass over a program, which lists its rows, the runs that they form, and its constants. */
#include "io/source/source.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 64, LONGEST_GLUE = 120, LONGEST_DECLARATION = 200, REMEMBERED = 5 };

/* The code between two rows, without spaces or indices. */
typedef struct {
    enum { TOO_LONG, JOINS, STATEMENT } kind; /* JOINS: commas, or signs that join strings. */
    bool has_comma;
    uint64_t hash;
    long index; /* The last number in it, or -1. */
} glue;

typedef struct {
    source_scan *scan;
    source_token recent[REMEMBERED]; /* The latest first. */
    const char *open[MOST_DEPTH];
    size_t depth;
    const char *row; /* The innermost open bracket, while it holds only plain values. */
    size_t values;
    glue last_glue;
    bool has_used_names; /* In a list. */
} scanner;

static glue glue_between(const char *at, const char *end)
{
    glue found = {.kind = JOINS, .index = -1};
    for (size_t length = 0; at < end; at++) {
        if (is_blank(*at)) continue;
        if (++length > LONGEST_GLUE) return (glue){.kind = TOO_LONG};
        const bool is_line_end =
            is_one_of(*at, "\"'") && !strncmp(at + 1, "\\n", 2) && at[3] == *at;
        if (is_line_end || !strncmp(at, "Line(", 5)) { /* AppendLine is an Append. */
            at += 3;
        } else if (is_digit(*at) && !is_word_byte(at[-1])) {
            found.index = strtol(at, (char **)&at, 10);
            found.kind = STATEMENT;
            at--;
        } else {
            if (!is_one_of(*at, ",+.\\")) found.kind = STATEMENT;
            found.has_comma = found.has_comma || *at == ',';
            found.hash = (found.hash ^ (unsigned char)*at) * 0x100000001B3;
        }
    }
    return found;
}

static bool goes_on(glue before, glue next)
{
    return before.kind == next.kind &&
           (next.kind == JOINS ||
            (before.hash == next.hash && (next.index < 0 || next.index > before.index)));
}

static bool start_run(source_scan *scan, size_t first, size_t count, glue between)
{
    source_run *run = slat_io_push(scan->loader, &scan->runs, 1, sizeof *run);
    if (run)
        *run = (source_run){first, count, count > 1 && between.kind == JOINS && between.has_comma};
    return run != NULL;
}

/* Any two rows have some statement between them, so it takes a third to show that they belong
 * together. */
static bool end_run(scanner *state)
{
    source_scan *scan = state->scan;
    source_run *run =
        scan->runs.count ? (source_run *)scan->runs.items + scan->runs.count - 1 : NULL;
    if (!run || run->count != 2 || state->last_glue.kind != STATEMENT) return true;
    run->count = 1;
    return start_run(scan, run->first + 1, 1, (glue){0});
}

static bool add_row(scanner *state, source_row row)
{
    source_scan *scan = state->scan;
    const size_t index = scan->rows.count;
    row.holder =
        (char)(state->depth && state->depth <= MOST_DEPTH ? *state->open[state->depth - 1] : 0);
    source_row *added = slat_io_push(scan->loader, &scan->rows, 1, sizeof row);
    if (!added) return false;
    *added = row;
    glue next = index && added[-1].is_string == row.is_string
                    ? glue_between(added[-1].whole.end, row.whole.start)
                    : (glue){.kind = TOO_LONG};
    source_run *run = index ? (source_run *)scan->runs.items + scan->runs.count - 1 : NULL;
    const glue before = state->last_glue;
    bool done = true;
    if (run && next.kind != TOO_LONG && (run->count == 1 || goes_on(before, next))) {
        run->has_commas = run->has_commas || (next.kind == JOINS && next.has_comma);
        run->count++;
    } else if (run && next.kind != TOO_LONG && before.kind == STATEMENT &&
               (run->count == 2 || next.kind == JOINS)) {
        run->count--; /* Its last row was the first of this map. */
        done = end_run(state) && start_run(scan, index - 1, 2, next);
    } else {
        done = end_run(state) && start_run(scan, index, 1, next);
    }
    state->last_glue = next;
    return done;
}

static bool is_sign(source_token token, const char *signs)
{
    return token.kind == TOKEN_SIGN && is_one_of(*token.whole.start, signs);
}

static bool names_width(grid_span name)
{
    static const char *const WIDTHS[] = {"wid", "col", "size", "dim", NULL};
    static const char *const OTHERS[] = {"scr", "win",   "tile", "cell",
                                         "tex", "block", "colo", NULL};
    const bool by_letter = is_one_of(io_lower(name.end[-1]), "wx");
    return (by_letter || slat_io_mentions(name, WIDTHS)) && !slat_io_mentions(name, OTHERS);
}

static bool is_word(source_token token, const char *word)
{
    return token.kind == TOKEN_WORD &&
           spans_equal(token.whole, (grid_span){word, word + strlen(word)});
}

/* How far back the name is in `name = 8`, `name: type = 8`, `name := 8`, `name: 8`, `name int = 8`
 * or `#define name 8`; or 0. */
static size_t steps_to_name(const source_token *recent)
{
    if (is_word(recent[2], "define")) return 1;
    if (!is_sign(recent[1], "=:")) return 0;
    if (is_sign(recent[2], ":") || is_word(recent[2], "int")) return 3;
    return is_sign(recent[3], ":") && is_sign(recent[1], "=") ? 4 : 2;
}

static bool note_constant(scanner *state)
{
    const source_token *recent = state->recent;
    const size_t back = steps_to_name(recent);
    if (!back) return true;
    const grid_span name = recent[back].whole, value = recent[0].inner;
    const char *after = recent[0].whole.end + strspn(recent[0].whole.end, " \t");
    const bool is_one_of_many = *after == ',' && is_digit(after[1 + strspn(after + 1, " ")]);
    if (recent[back].kind != TOKEN_WORD || is_one_of_many || is_one_of(*after, "*+(<")) return true;

    io_loader *loader = state->scan->loader;
    io_value *known = slat_io_enter(loader, &state->scan->constants, name.start, span_length(name));
    const bool shadows = !state->has_used_names && is_word(recent[3], "const");
    if (known && (!known->pointer || shadows)) *known = (io_value){span_length(value), value.start};
    if (!known || !is_digit(*value.start)) return known != NULL;
    const size_t number = strtoul(value.start, NULL, 10);
    io_value *use = slat_io_enter(loader, &state->scan->numbers, &number, sizeof number);
    if (use && use->number != NAMED_AS_WIDTH)
        use->number = names_width(name) ? NAMED_AS_WIDTH : ANY_CONSTANT;
    return use != NULL;
}

/* Brackets round one value are mostly an index. */
static bool close_bracket(scanner *state, const char *close)
{
    const char *open = state->row;
    state->row = NULL;
    state->depth -= state->depth > 0;
    const bool is_item = open && is_one_of(char_before(state->scan->text, open), ",[{") &&
                         is_one_of(*skip_blanks(close + 1), ",]}");
    if (!open || state->values < (is_item ? 1U : 2U)) return true;
    grid_span inner = span_trimmed((grid_span){open + 1, close});
    inner.end -= inner.end[-1] == ',';
    if (*open != '(' && state->values > 2 && !is_digit(*inner.start)) state->has_used_names = true;
    return add_row(state, (source_row){.whole = {open, close + 1}, .inner = inner});
}

static bool is_one_cell(grid_span string)
{
    return !span_length(string) || slat_io_grapheme_end(string) == string.end ||
           (span_length(string) == 2 && *string.start == '\\');
}

static bool take(scanner *state, source_token token)
{
    memmove(state->recent + 1, state->recent, (REMEMBERED - 1) * sizeof token);
    state->recent[0] = token;
    if (is_sign(token, ")]}")) return close_bracket(state, token.whole.start);
    if (is_sign(token, "([{")) {
        if (state->depth < MOST_DEPTH) state->open[state->depth] = token.whole.start;
        state->depth++;
        state->row = token.whole.start;
        state->values = 0;
    } else if (token.kind == TOKEN_STRING && !is_one_cell(token.inner)) {
        state->row = NULL;
        return add_row(state, (source_row){token.whole, token.inner, .is_string = true});
    } else if (token.kind != TOKEN_SIGN || is_sign(token, ".#")) {
        state->values++;
        return token.kind == TOKEN_SIGN || note_constant(state);
    } else if (!is_sign(token, ",")) {
        state->row = NULL;
    }
    return true;
}

bool slat_io_scan_source(source_scan *scan)
{
    scanner state = {.scan = scan};
    char *at = scan->text;
    for (source_token token; (token = slat_io_next_token(scan->text, &at)).kind;)
        if (!take(&state, token)) return false;
    scan->unclosed = state.depth ? state.open[0] : NULL;
    return end_run(&state);
}

grid_span slat_io_declaration_of(const source_scan *scan, const source_row *row)
{
    const char *end = row->whole.start;
    while (end > scan->text && (is_blank(end[-1]) || is_one_of(end[-1], "([{\\"))) end--;
    const char *start = end;
    while (start > scan->text && start[-1] != '\n' && end - start < LONGEST_DECLARATION) start--;
    return span_trimmed((grid_span){start, end});
}

bool slat_io_mentions(grid_span text, const char *const *words)
{
    size_t depth = 0;
    for (const char *at = text.start; at < text.end; at++) {
        depth += *at == '[';
        depth -= *at == ']' && depth;
        for (const char *const *word = words; *word && !depth; word++) {
            size_t same = 0;
            while ((*word)[same] && at + same < text.end && io_lower(at[same]) == (*word)[same])
                same++;
            if (!(*word)[same]) return true;
        }
    }
    return false;
}
