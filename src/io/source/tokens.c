/* Words, strings and signs, as C and its kin, Python, Rust, Go and Lua all roughly have them. What
 * is misjudged costs no more than the rest of its line. */
#include "io/source/source.h"

#include <string.h>

static bool starts(const char *at, const char *with)
{
    return !strncmp(at, with, strlen(with));
}

static const char *past(const char *at, const char *mark)
{
    for (; *at; at++)
        if (*at == *mark && starts(at, mark)) return at + strlen(mark);
    return at;
}

static const char *line_end(const char *at)
{
    return at + strcspn(at, "\n");
}

/* A # may also be a cell, a length in Lua or a private name in JavaScript. A #define is kept. */
static bool hash_starts_comment(const char *text, const char *at, char before)
{
    const char *after = at + 1 + strspn(at + 1, " \t");
    if (is_one_of(*after, ",]}") && is_one_of(before, ",[{")) return false;
    if (at > text && !is_blank(at[-1]) && at[-1] != ',')
        return at[-1] == '[' && (is_digit(at[1]) || at[1] == ' ');
    const char *end = at + 1;
    while (is_word_byte(*end)) end++;
    return !starts(after, "define") && !(end > at + 1 && end[strspn(end, " ")] == '=');
}

/* The end of the comment that starts here, or NULL. `before` ends the last token. */
static const char *comment_end(const char *text, const char *at, char before)
{
    /* With this a Lua table counts from 0. */
    if (before == '{' && starts(at, "[0]") && *skip_blanks(at + 3) == '=')
        return skip_blanks(at + 3) + 1;
    if (starts(at, "/*")) return past(at + 2, "*/");
    if (starts(at, "--[[")) return past(at + 4, "]]");
    const bool is_lua = starts(at, "--") && (at == text || is_one_of(at[-1], " \t\n,{}"));
    const bool is_comment =
        is_lua || starts(at, "//") || (*at == '#' && hash_starts_comment(text, at, before));
    return is_comment ? line_end(at) : NULL;
}

static source_token string_of(const char *start, size_t opening, const char *end, size_t closing)
{
    return (source_token){TOKEN_STRING, {start, end + closing}, {start + opening, end}};
}

/* Only a string that is marked as raw, or that starts as a map would, may go on past its line. */
static const char *closing_quote(const char *text, const char *quote)
{
    const bool is_raw =
        *quote == '`' || (*quote == '"' && quote > text && is_one_of(quote[-1], "@rR#"));
    const bool like_a_map = *quote == '"' && quote[1 + strspn(quote + 1, "#.0123456789 ")] == '\n';
    for (const char *at = quote + 1; *at; at++) {
        if (*at == *quote) return at;
        if (*at == '\n' && !is_raw && !like_a_map) return NULL;
        if (*at == '\\' && !is_raw && at[1]) at++;
    }
    return NULL;
}

static source_token read_string(const char *text, const char *at)
{
    if (starts(at, "\"\"\"") || starts(at, "'''")) {
        const char quotes[] = {*at, *at, *at, '\0'};
        const char *end = past(at + 3, quotes);
        if (end - at >= 6) return string_of(at, 3, end - 3, 3);
    }
    if (starts(at, "[[")) { /* Lua's, unless it is the start of a list of lists. */
        const char *end = at + 2 + strcspn(at + 2, "[],");
        if (starts(end, "]]") && memchr(at, '\n', (size_t)(end - at)))
            return string_of(at, 2, end, 2);
    }
    const bool opens = is_one_of(*at, "\"'`") && (at == text || at[-1] != '\\');
    const char *end = opens ? closing_quote(text, at) : NULL;
    if (!end) return (source_token){.kind = TOKEN_END};
    /* C++ has R"mark( and )mark". */
    size_t mark = 0;
    while (is_word_byte(at[1 + mark])) mark++;
    const bool is_marked = at > text && at[-1] == 'R' && at[1 + mark] == '(' &&
                           (size_t)(end - at) > 2 * mark + 2 && *(end - 1 - mark) == ')';
    const size_t brackets = is_marked ? mark + 1 : 0;
    return string_of(at, 1 + brackets, end - brackets, 1 + brackets);
}

/* With what qualifies it, as in Tile::Wall or 1.0f, and a number's sign. */
static const char *word_end(const char *start)
{
    const char *at = start + (*start == '-' && is_digit(start[1]));
    while (is_word_byte(*at)) {
        at++;
        const size_t joint = *at == '.' ? 1 : starts(at, "::") ? 2 : 0;
        if (joint && (is_word_byte(at[joint]) || (is_digit(*start) && at[1] != '.'))) at += joint;
        if (is_digit(*start) && io_lower(at[-1]) == 'e' && is_one_of(*at, "+-")) at++;
    }
    return at;
}

source_token slat_io_next_token(const char *text, char **at)
{
    const char before = (char)(*at > text ? (*at)[-1] : '\0');
    char *start = (char *)skip_blanks(*at);
    for (const char *end = NULL; (end = comment_end(text, start, before));) {
        for (; start < end; start++)
            if (*start != '\n') *start = ' ';
        start = (char *)skip_blanks(start);
    }
    source_token token = read_string(text, start);
    if (!token.kind && *start) {
        const char *end = word_end(start);
        token.kind = end > start ? TOKEN_WORD : TOKEN_SIGN;
        token.inner = token.whole = (grid_span){start, end > start ? end : start + 1};
    }
    *at = token.kind ? (char *)token.whole.end : start;
    return token;
}
