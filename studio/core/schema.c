/* The table of a level's keys as JSON, from which the page makes its forms. */
#include "core.h"
#include "level/fields.h"

/* clang-format off */
static const char *const TYPE_NAMES[VALUE_TYPES] = {
    [VALUE_OTHER] = "other", [VALUE_WHOLE] = "whole", [VALUE_NUMBER] = "number",
    [VALUE_CEILING_HEIGHT] = "number", [VALUE_SECONDS] = "number", [VALUE_CHANCE] = "number",
    [VALUE_LIGHT] = "number", [VALUE_DEGREES] = "number", [VALUE_BY_SKILL] = "whole",
    [VALUE_DIRECTION] = "direction", [VALUE_POINT] = "point", [VALUE_TRUTH] = "truth",
    [VALUE_TEXT] = "text", [VALUE_COLOUR] = "colour", [VALUE_PICTURE] = "picture",
    [VALUE_SOUND] = "sound", [VALUE_MUSIC] = "music", [VALUE_THING] = "thing",
    [VALUE_WEAPON] = "weapon", [VALUE_AMMO_KIND] = "ammoKind", [VALUE_KEY] = "key",
    [VALUE_EXIT] = "exit", [VALUE_TAG] = "tag", [VALUE_ACTIONS] = "actions", [VALUE_GLOW] = "keys",
    [VALUE_KEYS] = "keys", [VALUE_WORD] = "word", [VALUE_EXPRESSION] = "expression",
    [VALUE_TILE] = "tile", [VALUE_LEVEL] = "level", [VALUE_FONT] = "font",
    [VALUE_TARGET] = "target", [VALUE_SCRIPT] = "script", [VALUE_ASSIGNMENTS] = "assignments"};
static const char *const COUNT_NAMES[] = {
    [JUST_ONE] = "one", [BY_NAME] = "byName", [IN_A_LIST] = "list"};
/* clang-format on */

static json_t *describe_record(const record_desc *form);

static json_t *describe_key(const field_key *key, json_t *keys)
{
    return json_pack("{ss ss ss ss ss sf sf ss* so*}", "name", key->name, "type",
                     TYPE_NAMES[key->value], "many", COUNT_NAMES[key->many], "usual", key->usual,
                     "help", key->help, "low", key->low, "high", key->high, "words", key->words,
                     "keys", keys);
}

static const record_desc *record_within(const field_desc *row)
{
    if (row->key->value == VALUE_GLOW) return &slat_glow_record;
    if (row->key->value != VALUE_KEYS) return NULL;
    /* A level file writes a tile's rules and its thing among its own keys. */
    if (row->of == &slat_tile_record) return &slat_io_draft_record;
    return row->key->keys ? row->key->keys : row->of;
}

static void add_keys(json_t *list, const record_desc *form)
{
    EACH_FIELD (row, form) {
        if (!row->key && row->type == FIELD_PART) add_keys(list, row->of);
        if (!row->key || row->key->warning) continue;
        const record_desc *within = record_within(row);
        json_array_append_new(list,
                              describe_key(row->key, within ? describe_record(within) : NULL));
    }
}

static json_t *describe_record(const record_desc *form)
{
    json_t *list = json_array();
    add_keys(list, form);
    return list;
}

static json_t *describe_action(const field_key *keys)
{
    json_t *list = json_array();
    for (; keys->name; keys++)
        json_array_append_new(list, describe_key(keys, keys->value == VALUE_KEYS
                                                           ? describe_action(slat_io_choice_keys)
                                                           : NULL));
    return list;
}

EXPORT("schema") void core_schema(void)
{
    json_t *actions = json_array();
    for (size_t i = 0; slat_io_action_keys(i); i++)
        json_array_append_new(actions, describe_action(slat_io_action_keys(i)));
    give_json(json_pack("{so so so s{si si si si}}", "level", describe_record(&slat_level_record),
                        "sheet", describe_record(&slat_texture_record), "actions", actions,
                        "limits", "mapSide", SLAT_MAX_MAP_SIDE, "pictureSide",
                        SLAT_MAX_TEXTURE_SIDE, "files", IO_ZIP_MAX_FILES, "bytes",
                        (int)IO_ZIP_MAX_BYTES));
}

EXPORT("sameKey") bool core_same_key(const char *typed, const char *known)
{
    return slat_io_same_key(typed, known);
}
