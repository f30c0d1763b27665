#include "reference.h"

#include "level/words.h"

#include <string.h>

static void add_record(const record_desc **records, const record_desc *form)
{
    size_t i = 0;
    while (records[i] && records[i] != form) i++;
    if (records[i] || i == MOST_RECORDS - 1) return;
    records[i] = form;
    EACH_FIELD (row, form)
        if (row->of) add_record(records, row->of);
}

void list_level_records(const record_desc *records[MOST_RECORDS])
{
    for (size_t i = 0; i < MOST_RECORDS; i++) records[i] = NULL;
    add_record(records, &slat_level_record);
    add_record(records, &slat_texture_record);
    add_record(records, &slat_walks_record);
    add_record(records, &slat_breaks_record);
}

static void write_row(FILE *out, const field_key *key)
{
    static const char *const TAKES[VALUE_TYPES] = {[VALUE_WHOLE] = "Whole",
                                                   [VALUE_SECONDS] = "Seconds",
                                                   [VALUE_CHANCE] = "Per cent",
                                                   [VALUE_DEGREES] = "Degrees",
                                                   [VALUE_BY_SKILL] = "By skill",
                                                   [VALUE_DIRECTION] = "Direction",
                                                   [VALUE_POINT] = "`[x, y]`",
                                                   [VALUE_TRUTH] = "`true`, `false`",
                                                   [VALUE_TEXT] = "Text",
                                                   [VALUE_COLOUR] = "Colour",
                                                   [VALUE_PICTURE] = "Picture",
                                                   [VALUE_SOUND] = "Sound",
                                                   [VALUE_MUSIC] = "Sound, `none`",
                                                   [VALUE_THING] = "A thing's name",
                                                   [VALUE_WEAPON] = "A weapon's name",
                                                   [VALUE_AMMO_KIND] = "A name",
                                                   [VALUE_KEY] = "A key's name",
                                                   [VALUE_EXIT] = "`true`, `secret`, `end`",
                                                   [VALUE_TAG] = "A name",
                                                   [VALUE_ACTIONS] = "[Actions](events.md#actions)",
                                                   [VALUE_GLOW] = "[Glow](#glows)",
                                                   [VALUE_KEYS] = "Keys",
                                                   [VALUE_EXPRESSION] =
                                                       "[Expression](events.md#expressions)",
                                                   [VALUE_TILE] = "A tile",
                                                   [VALUE_LEVEL] = "Path",
                                                   [VALUE_FONT] = "Path"};
    static const char *const MANY[] = {
        [JUST_ONE] = "", [BY_NAME] = ", by name", [IN_A_LIST] = ", in a list"};
    const char *takes = TAKES[key->value];
    fprintf(out, "| `%s` | %s%s", key->name, takes ? takes : "", MANY[key->many]);
    for (const char *word = key->words; word && *word;) {
        const int length = (int)strcspn(word, " ");
        fprintf(out, "`%.*s`%s", length, word, word[length] ? ", " : "");
        word += length + (word[length] != '\0');
    }
    if (key->high > 0) fprintf(out, "%s%.10g to %.10g", takes ? ", " : "", key->low, key->high);
    fprintf(out, " | %s | ", key->usual);
    for (const char *each = key->help; *each; each++)
        fprintf(out, *each == '|' ? "\\%c" : "%c", *each);
    fputs(" |\n", out);
}

/* A part that has a table of its own is left out of its owner's. */
static void write_rows(FILE *out, const record_desc *form, const record_desc **unwritten)
{
    for (size_t i = 0; i < MOST_RECORDS; i++)
        if (unwritten[i] == form) unwritten[i] = NULL;
    EACH_FIELD (row, form) {
        if (row->key) write_row(out, row->key);
        if (!row->key && row->type == FIELD_PART && row->of != &slat_action_record)
            write_rows(out, row->of, unwritten);
    }
}

static bool write_words(FILE *out)
{
    fputs("| Name | English |\n|---|---|\n", out);
    for (word_id id = WORD_NONE + 1; id < WORD_COUNT; id++)
        fprintf(out, "| `%s` | %s |\n", slat_word_name(id), slat_word_text(NULL, id));
    return true;
}

static bool write_table(FILE *out, const char *type, const record_desc **unwritten)
{
    if (strcmp(type, "words") == 0) return write_words(out);
    for (size_t i = 0; i < MOST_RECORDS; i++) {
        if (!unwritten[i] || strcmp(unwritten[i]->type, type) != 0) continue;
        fputs("| Key | Takes | Default | Means |\n|---|---|---|---|\n", out);
        write_rows(out, unwritten[i], unwritten);
        return true;
    }
    fprintf(stderr, "a level has no %s, or its table is there twice\n", type);
    return false;
}

static bool has_keys(const record_desc *form)
{
    EACH_FIELD (row, form)
        if (row->key) return true;
    return false;
}

bool write_key_reference(FILE *page, FILE *out)
{
    const record_desc *unwritten[MOST_RECORDS];
    list_level_records(unwritten);
    bool whole = true, in_table = false;
    for (char line[1024], type[64]; fgets(line, sizeof line, page);) {
        if (in_table && *line == '|') continue;
        fputs(line, out);
        in_table = sscanf(line, "<!-- %63[a-z_] -->", type) == 1;
        if (in_table) whole &= write_table(out, type, unwritten);
    }
    for (size_t i = 0; i < MOST_RECORDS; i++) {
        if (!unwritten[i] || !has_keys(unwritten[i])) continue;
        fprintf(stderr, "the page needs a line <!-- %s -->\n", unwritten[i]->type);
        whole = false;
    }
    return whole;
}
