#include "io/keys/schema.h"

#include <string.h>

static bool is_empty(const io_node *node)
{
    return node->kind == IO_TEXT && !*node->text;
}

bool slat_io_mismatch(io_loader *loader, const io_node *node, const char *wanted)
{
    if (is_empty(node))
        return io_fail(loader, node->place, "'%s' has no value; it takes %s", node->key, wanted);
    if (node->kind == IO_TEXT)
        return io_fail(loader, node->place, "'%s' takes %s, not '%.60s'", node->key, wanted,
                       node->text);
    return io_fail(loader, node->place, "'%s' takes %s, not %s", node->key, wanted,
                   node->kind == IO_LIST ? "this list" : "keys of its own");
}

bool slat_io_expect_map(io_loader *loader, const io_node *node, const char *example)
{
    return !node || node->kind == IO_MAP || is_empty(node) ||
           slat_io_mismatch(loader, node, example);
}

const char *slat_io_text_of(io_loader *loader, const io_node *node, const char *wanted)
{
    if (node->kind == IO_TEXT && *node->text) return node->text;
    slat_io_mismatch(loader, node, wanted);
    return NULL;
}

bool slat_io_no_such(io_loader *loader, const io_node *node, const char *section,
                     const io_guess *guess)
{
    if (!guess->nearest)
        return io_fail(loader, node->place, "there is no '%s'; add it under '%s'", node->text,
                       section);
    return io_fail(loader, node->place, "there is no '%s' under '%s'; did you mean '%s'?",
                   node->text, section, guess->nearest);
}

/* A record's keys include those of its parts that have no key themselves. Adds the row's offset to
 * `offset`. With a guess, it also tries each name that it passes. */
static const field_desc *find_key(const record_desc *form, const char *name, size_t *offset,
                                  io_guess *guess)
{
    EACH_FIELD (row, form) {
        const field_desc *found = row->key && slat_io_same_key(name, row->key->name) ? row : NULL;
        if (row->key && guess) slat_io_guess(guess, row->key->name);
        if (!row->key && row->type == FIELD_PART) found = find_key(row->of, name, offset, guess);
        if (!found) continue;
        *offset += row->offset;
        return found;
    }
    return NULL;
}

const field_key *slat_io_find_key(const record_desc *form, const char *name)
{
    const field_desc *row = find_key(form, name, &(size_t){0}, NULL);
    return row ? row->key : NULL;
}

static io_key key_of(const field_key *key, size_t size)
{
    static io_reader *const READERS[VALUE_TYPES] = {[VALUE_WHOLE] = slat_io_whole,
                                                    [VALUE_NUMBER] = slat_io_length,
                                                    [VALUE_CEILING_HEIGHT] = slat_io_ceiling_height,
                                                    [VALUE_SECONDS] = slat_io_seconds,
                                                    [VALUE_CHANCE] = slat_io_chance,
                                                    [VALUE_LIGHT] = slat_io_shade,
                                                    [VALUE_DEGREES] = slat_io_degrees,
                                                    [VALUE_BY_SKILL] = slat_io_by_skill,
                                                    [VALUE_DIRECTION] = slat_io_facing,
                                                    [VALUE_POINT] = slat_io_point,
                                                    [VALUE_TRUTH] = slat_io_truth,
                                                    [VALUE_TEXT] = slat_io_text,
                                                    [VALUE_COLOUR] = slat_io_colour,
                                                    [VALUE_PICTURE] = slat_io_picture,
                                                    [VALUE_SOUND] = slat_io_sound,
                                                    [VALUE_MUSIC] = slat_io_music,
                                                    [VALUE_THING] = slat_io_kind_number,
                                                    [VALUE_WEAPON] = slat_io_weapon_number,
                                                    [VALUE_AMMO_KIND] = slat_io_ammo_kind_number,
                                                    [VALUE_KEY] = slat_io_key_number,
                                                    [VALUE_EXIT] = slat_io_exit,
                                                    [VALUE_GLOW] = slat_io_glow,
                                                    [VALUE_TAG] = slat_io_tag,
                                                    [VALUE_ACTIONS] = slat_io_actions};
    return (io_key){READERS[key->value], size, key->low, key->high};
}

io_key slat_io_key_of(const record_desc *form, const char *name, size_t size)
{
    return key_of(find_key(form, name, &(size_t){0}, NULL)->key, size);
}

/* Some slips in YAML turn part of a value into a key, and change the rest of the value. */
static bool note_unknown(io_loader *loader, const io_node *node, const record_desc *form)
{
    if (is_empty(node) && strchr(node->key, ':'))
        return io_fail(loader, node->key_place, "put a space after the colon in '%s'", node->key);
    if (is_empty(node) && *node->key >= '0' && *node->key <= '9')
        return io_fail(loader, node->key_place,
                       "'%s' is cut off by a comma; write a fraction as 0.5, and a pair as [1, 2]",
                       node->key);
    if (!slat_io_can_warn(loader)) return true;
    io_guess guess = {.typed = node->key};
    find_key(form, node->key, &(size_t){0}, &guess);
    if (guess.nearest)
        slat_io_warn(loader, node->key_place,
                     "unknown key '%s' is ignored; the nearest known here is '%s'", node->key,
                     guess.nearest);
    else
        slat_io_warn(loader, node->key_place, "unknown key '%s' is ignored", node->key);
    return true;
}

static bool read_key(io_loader *loader, const io_node *node, const field_desc *row, void *member)
{
    const field_key *key = row->key;
    if (key->warning) slat_io_warn(loader, node->key_place, "'%s' %s", key->name, key->warning);
    if (key->by_code || !row->size) return true;
    if (key->value != VALUE_KEYS)
        return slat_io_read_one(loader, node, key_of(key, row->size), member);
    return slat_io_expect_map(loader, node, key->example) &&
           slat_io_read_keys(loader, node, row->of, member);
}

bool slat_io_read_keys(io_loader *loader, const io_node *map, const record_desc *form, void *target)
{
    for (const io_node *node = map ? map->first : NULL; node; node = node->next) {
        size_t offset = 0;
        const field_desc *row = find_key(form, node->key, &offset, NULL);
        if (row && slat_io_get(map, row->key->name) != node)
            return io_fail(loader, node->key_place, "'%s' is given twice; keep one",
                           row->key->name);
        if (row ? !read_key(loader, node, row, (char *)target + offset)
                : !note_unknown(loader, node, form))
            return false;
    }
    return true;
}

bool slat_io_read_one(io_loader *loader, const io_node *node, io_key key, void *variable)
{
    return !node || key.read(loader, node, &key, variable);
}

static const io_node *split_at_commas(io_loader *loader, const io_node *node, size_t most)
{
    io_node *list = slat_io_add_node(loader, NULL, IO_LIST, node->key, NULL, node->place);
    char *rest = slat_io_copy(loader, node->text, strlen(node->text));
    for (size_t count = 0; list && rest && count <= most; count++) {
        char *item = rest + strspn(rest, " [");
        char *end = item + strcspn(item, ",");
        rest = *end ? end + 1 : NULL;
        while (end > item && (end[-1] == ' ' || end[-1] == ']')) end--;
        *end = '\0';
        if (!slat_io_add_node(loader, list, IO_TEXT, NULL, item, node->place)) return NULL;
    }
    return io_failed(loader) ? NULL : list;
}

size_t slat_io_items(io_loader *loader, const io_node *node, size_t most, const io_node **items)
{
    const io_node *list = node->kind == IO_TEXT ? split_at_commas(loader, node, most) : node;
    if (!list) return 0;
    size_t count = 0;
    const io_node *item = list->kind == IO_LIST ? list->first : NULL;
    for (; item && count < most; item = item->next) items[count++] = item;
    if (count && !item) return count;
    slat_io_error(loader, node->place, "'%s' takes a list of 1 to %zu values", node->key, most);
    return 0;
}

int slat_io_word_among(const io_node *node, const char *const *words)
{
    for (int i = 0; node->kind == IO_TEXT && words[i]; i++)
        if (slat_io_same_key(node->text, words[i])) return i;
    return -1;
}

int slat_io_truth_of(const io_node *node)
{
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on", "0", "1", NULL};
    return slat_io_word_among(node, WORDS) % 2;
}

bool slat_io_follow_like(io_loader *loader, const io_node *like,
                         bool (*read)(io_loader *, io_value *), io_value *entry)
{
    if (loader->like_depth == IO_MAX_DEPTH)
        return io_fail(loader, like->place,
                       "'like' goes round in a loop here, or past the limit of %d steps",
                       IO_MAX_DEPTH);
    loader->like_depth++;
    const bool done = read(loader, entry);
    loader->like_depth--;
    return done;
}
