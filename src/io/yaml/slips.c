#include "io/yaml/slips.h"

#include "io/yaml/yaml.h"

#include <string.h>

#define HASH_ADVICE "an unquoted # starts a comment; put it in quotes"

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line != '\0');
}

static void to_next_line(yaml_cursor *cursor)
{
    cursor->at = next_line(cursor->at);
    cursor->place.line++;
    cursor->place.column = 1;
}

static void move_to(yaml_cursor *cursor, yaml_mark_t mark)
{
    while (*cursor->at && cursor->place.line <= mark.line) to_next_line(cursor);
    while (*cursor->at && *cursor->at != '\n' && cursor->place.line == mark.line + 1 &&
           cursor->place.column <= mark.column) {
        cursor->at++;
        cursor->place.column += !io_continues_character(*cursor->at);
    }
}

static io_place place_of(const yaml_cursor *cursor, const char *at)
{
    return yaml_in_file(cursor, slat_io_place_after(cursor->place, cursor->at, at));
}

static yaml_cursor at_line(yaml_cursor cursor, size_t number)
{
    cursor.at = cursor.text;
    cursor.place.line = cursor.place.column = 1;
    move_to(&cursor, (yaml_mark_t){.line = number});
    return cursor;
}

/* Whether the text starts with one character and a colon, as the line of a tile does. */
static bool is_tile_line(const char *text)
{
    if (!*text || *text == '\n') return false;
    const char *colon = text + 1 + strspn(text + 1, " ");
    return *colon == ':' && strchr(" \n{", colon[1]);
}

bool slat_io_yaml_check_gap(io_loader *loader, yaml_cursor *cursor, yaml_mark_t mark)
{
    for (; *cursor->at && cursor->place.line <= mark.line; to_next_line(cursor)) {
        const char *first = cursor->at + strspn(cursor->at, " {},");
        const bool could_be_tile = first > cursor->at || !strncmp(first, "#: {", 4);
        if (could_be_tile && *first == '#' && is_tile_line(first))
            return io_fail(loader, place_of(cursor, first), HASH_ADVICE ": \"#\"");
    }
    move_to(cursor, mark);
    return true;
}

/* Whether a line, less its indent, looks more like a row than like a comment or a key. */
static bool is_like_a_row(const char *line, bool touches_grid, size_t grid_width)
{
    size_t length = strcspn(line, "\n");
    while (length && line[length - 1] == ' ') length--;
    if (length < 2 || memchr(line, ':', length) || strspn(line, "-") == length ||
        strspn(line, ".") == 3)
        return false;
    const bool walled = line[length - 1] == '#' || !memchr(line, ' ', length);
    return walled &&
           (touches_grid || length == grid_width || *line != '#' || memchr(line, '.', length));
}

/* The first row of a block sets its indent. A row that starts further left ends the block, and if
 * it starts with a wall, YAML takes it for a comment. */
static bool check_after_grid(io_loader *loader, yaml_cursor cursor, const io_node *node)
{
    const bool touches = cursor.at - cursor.text < 2 || cursor.at[-2] != '\n';
    const char *first = cursor.at + strspn(cursor.at, " ");
    const bool indented = (size_t)(first - cursor.at) >= node->key_place.column;
    const size_t width = strcspn(node->text, "\n");
    if (cursor.place.column > 1 || !*first || (!indented && !is_like_a_row(first, touches, width)))
        return true;
    if (!*node->text)
        return io_fail(loader, place_of(&cursor, first),
                       "indent the rows of the grid by two spaces");
    return io_fail(
        loader, place_of(&cursor, first),
        "this row starts left of the grid's first row, so YAML ends the grid above it; indent "
        "every row alike, and write . for any floor that begins the first");
}

/* The spaces before the first line that is not blank. */
static size_t first_indent(const char *text)
{
    const char *first = text + strspn(text, " \n");
    const char *start = first;
    while (start > text && start[-1] == ' ') start--;
    return (size_t)(first - start);
}

bool slat_io_yaml_check_grid(io_loader *loader, yaml_cursor *cursor, const yaml_event_t *event,
                             io_node *node)
{
    const yaml_scalar_style_t style = event->data.scalar.style;
    if (style != YAML_LITERAL_SCALAR_STYLE) {
        const bool escaped = style == YAML_DOUBLE_QUOTED_SCALAR_STYLE && strchr(node->text, '\n');
        const bool folded =
            style == YAML_FOLDED_SCALAR_STYLE || event->end_mark.line > node->key_place.line - 1;
        move_to(cursor, event->end_mark);
        return escaped || (*node->text && !folded) ||
               io_fail(loader, node->key_place,
                       "write 'grid: |', with the rows indented on the lines below it");
    }
    const char *after_bar = cursor->at + strcspn(cursor->at, "#\n");
    if (*after_bar == '#' && strspn(after_bar, "#.0123456789DP") > 2 &&
        is_like_a_row(after_bar, true, 0))
        return io_fail(loader, place_of(cursor, after_bar),
                       "YAML takes this row for a comment; start it on the line below the |");
    to_next_line(cursor);
    node->block = true;
    node->place.line = cursor->place.line;
    node->place.column =
        *node->text ? (uint32_t)(first_indent(cursor->at) - first_indent(node->text)) + 1 : 1;
    move_to(cursor, event->end_mark);
    return check_after_grid(loader, *cursor, node);
}

/* Whether a comment is likely to be the rest of the value. One that stands well apart is not. */
static bool cuts_prose(const io_node *node, const char *end, const char *hash)
{
    if (slat_io_same_key(node->key, "name")) return hash[1] >= '0' && hash[1] <= '9';
    if (hash - end > 1 && hash[1] == ' ') return false;
    if (slat_io_same_key(node->key, "say") || slat_io_same_key(node->key, "message") ||
        slat_io_same_key(node->key, "choices"))
        return true;
    /* Fog has an `end` too. */
    return (slat_io_same_key(node->key, "end") || slat_io_same_key(node->key, "text")) &&
           !slat_io_parse_decimal(node->text, &(double){0});
}

/* A comment has a space after its #, and a word. */
static bool cuts_row(const char *hash)
{
    const size_t length = strcspn(hash, "\n");
    size_t letters = 0;
    for (size_t i = 1; i < length && letters < 2; i++)
        letters = io_lower(hash[i]) >= 'a' && io_lower(hash[i]) <= 'z' ? letters + 1 : 0;
    return letters < 2;
}

bool slat_io_yaml_check_value(io_loader *loader, yaml_cursor *cursor, const yaml_event_t *event,
                              const io_node *node)
{
    move_to(cursor, event->end_mark);
    if (!node || event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE) return true;
    const char *after = cursor->at + strspn(cursor->at, " \t");
    if (*after != '#') return true;
    if (!*node->text && !strchr(" \n", after[1]))
        return io_fail(loader, place_of(cursor, after), HASH_ADVICE);
    if (slat_io_same_key(node->key, "grid") && cuts_row(after))
        return io_fail(loader, place_of(cursor, after),
                       "YAML takes the rest of this row for a comment; put the row in quotes");
    if (cuts_prose(node, cursor->at, after))
        slat_io_warn(loader, place_of(cursor, after),
                     "an unquoted # starts a comment; put the whole text in quotes");
    return true;
}

/* The value, if a key that takes a text or an expression starts here. */
static const char *after_prose_key(const char *at)
{
    static const char *const KEYS[] = {
        "say: ", "text: ", "end: ", "message: ", "if: ", "while: ", "hurt: ", "heal: ", "value: "};
    for (size_t i = 0; i < IO_COUNT(KEYS); i++) {
        const size_t length = strlen(KEYS[i]);
        if (!strncmp(at, KEYS[i], length)) return at + length + strspn(at + length, " ");
    }
    return NULL;
}

/* The closing quote, or else the line's last character. */
static const char *end_of_quote(const char *quote)
{
    const char *at = quote;
    while (at[1] && at[1] != '\n') {
        at++;
        const bool escapes = *quote == '"' ? *at == '\\' : *at == '\'' && at[1] == '\'';
        if (escapes && at[1] && at[1] != '\n')
            at++;
        else if (*at == *quote)
            break;
    }
    return at;
}

/* Why YAML does not take the value whole, or NULL. `end` is set to where it would end. */
static const char *fault_of_prose(const char *value, bool in_brackets, const char **end)
{
    if (*value == '"' || *value == '\'') {
        *end = end_of_quote(value) + 1;
        return strchr(in_brackets ? ",}]#\n" : "#\n", (*end)[strspn(*end, " ")])
                   ? NULL
                   : "this text goes on after its closing quote; put all of it in the other kind "
                     "of quotes";
    }
    *end = value + strcspn(value, in_brackets ? ",}]\n" : "\n");
    for (const char *at = value; at < *end; at++) {
        if (*at == '#' && at[-1] == ' ') return in_brackets ? HASH_ADVICE : NULL;
        if ((*at == ':' && strchr(" \n", at[1])) || (*at == '{' && (in_brackets || at == value)))
            return IO_QUOTE_ADVICE;
        if (*at == '[' && (in_brackets || at == value)) return "a text with [ in it needs quotes";
    }
    /* After a comma comes a key. */
    const char *after = **end == ',' ? *end + 1 + strcspn(*end + 1, ":,{}[]\n") : NULL;
    return after && (*after == ',' || *after == '{') ? IO_QUOTE_ADVICE : NULL;
}

bool slat_io_yaml_check_quotes(io_loader *loader, const yaml_cursor *from, size_t line)
{
    const yaml_cursor cursor = at_line(*from, line);
    int depth = 0;
    for (const char *at = cursor.at; *at && *at != '\n'; at++) {
        const bool starts = at == cursor.at || strchr(" {[,", at[-1]);
        if (starts && *at == '#') break;
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        const char *value = starts ? after_prose_key(at) : NULL, *end = NULL;
        const char *fault = value ? fault_of_prose(value, depth > 0, &end) : NULL;
        if (fault) return io_fail(loader, place_of(&cursor, value), "%s", fault);
        if (value)
            at = end - 1;
        else if (starts && (*at == '"' || *at == '\''))
            at = end_of_quote(at);
    }
    return true;
}

/* What is likely to be wrong with a line that the parser stopped at or near. */
static bool blame_line(io_loader *loader, const yaml_cursor *from, size_t number)
{
    const yaml_cursor cursor = at_line(*from, number);
    const char *first = cursor.at + strspn(cursor.at, " ");
    const char *end = first + strcspn(first, "\n");
    if (*first == '\t')
        return io_fail(loader, place_of(&cursor, first),
                       "YAML does not allow a tab here; indent with spaces, not tabs");
    if (is_tile_line(first) && strchr("!%&*,>@[]`{|}\"'", *first))
        return io_fail(loader, place_of(&cursor, first),
                       "%c means something in YAML; put it in quotes", *first);
    if (!strncmp(first, "```", 3))
        return io_fail(loader, place_of(&cursor, first), "this line is not YAML; take it out");
    int depth = 0;
    for (const char *at = first; at < end; at++) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        if (depth > 0 && *at == '#' && strchr(" {", at[-1]) && at[1] != ' ')
            return io_fail(loader, place_of(&cursor, at), HASH_ADVICE);
    }
    return slat_io_yaml_check_quotes(loader, from, number);
}

bool slat_io_yaml_explain(io_loader *loader, yaml_cursor *cursor, const yaml_parser_t *parser)
{
    const char *file = cursor->place.file;
    const yaml_cursor start = at_line(*cursor, 0);
    if (parser->error == YAML_MEMORY_ERROR) return io_fail(loader, io_in_file(file), IO_NO_MEMORY);
    if (parser->error == YAML_READER_ERROR) {
        const char *at = cursor->text + parser->problem_offset;
        return io_fail(loader, place_of(&start, at), "%s; save the file as plain UTF-8 text",
                       parser->problem);
    }
    const io_place place = yaml_place(cursor, parser->problem_mark);
    if (strstr(parser->problem, "escape") || strstr(parser->problem, "hexdecimal") ||
        strstr(parser->problem, "hexadecimal"))
        return io_fail(loader, place,
                       "in double quotes a backslash is an escape; write a path with /, and a "
                       "backslash as '\\'");
    const char *odd_space = strstr(cursor->text, ":\xC2\xA0");
    if (odd_space)
        return io_fail(loader, place_of(&start, odd_space + 1),
                       "this is a no-break space; type a plain one");
    const yaml_mark_t context = parser->context ? parser->context_mark : parser->problem_mark;
    if (!blame_line(loader, cursor, parser->problem_mark.line) ||
        !blame_line(loader, cursor, context.line) ||
        !slat_io_yaml_check_gap(loader, cursor, parser->problem_mark))
        return false;
    if (!parser->context)
        return io_fail(loader, place,
                       "%s; check the indent, and put a text that holds ': ' in quotes",
                       parser->problem);
    return io_fail(loader, place,
                   "%s, %s that starts on line %u; check the indents, brackets and quotes",
                   parser->problem, parser->context, yaml_place(cursor, context).line);
}
