/* The values that the game's rules take: door keys, weapons, exits and lists by skill. */
#include "io/keys/schema.h"

#include <string.h>

static slat_colour colour_named(const char *name)
{
    static const slat_key USUAL[] = {
        {"gold", 0xFFE8C040},   {"silver", 0xFFC0C8D8}, {"bronze", 0xFFB87838},
        {"red", 0xFFE04040},    {"green", 0xFF48C050},  {"blue", 0xFF4878F0},
        {"yellow", 0xFFF0E040}, {"orange", 0xFFF09030}, {"purple", 0xFFA858E0}};
    for (size_t i = 0; i < IO_COUNT(USUAL); i++)
        if (slat_io_same_key(name, USUAL[i].name)) return USUAL[i].colour;
    return 0xFFFFFFFF;
}

/* A key comes to be when it is first named. */
static slat_key *key_named(io_loader *loader, const char *name, io_place place)
{
    slat_level *level = &loader->level;
    if (!loader->key_list) loader->key_list = slat_io_keep(loader, SLAT_MAX_KEYS, sizeof(slat_key));
    if (!loader->key_list) return NULL;
    level->keys = loader->key_list;
    slat_key *key = loader->key_list;
    for (; key < level->keys + level->key_count; key++)
        if (slat_io_same_key(name, key->name)) return key;
    if (level->key_count == SLAT_MAX_KEYS) {
        slat_io_error(loader, place, "the level has more keys than the limit of %d", SLAT_MAX_KEYS);
        return NULL;
    }
    *key =
        (slat_key){.name = slat_io_shown_text(loader, name, place), .colour = colour_named(name)};
    if (!key->name) return NULL;
    level->key_count++;
    return key;
}

bool slat_io_key_number(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    (void)key;
    const char *name = slat_io_text_of(loader, node, "a name, such as gold");
    const slat_key *named = name ? key_named(loader, name, node->place) : NULL;
    if (named) *(uint8_t *)field = (uint8_t)(named - loader->key_list + 1);
    return named != NULL;
}

bool slat_io_read_key_colours(io_loader *loader, const io_node *keys)
{
    if (!slat_io_expect_map(loader, keys, "names and colours, such as {gold: \"#e8c040\"}"))
        return false;
    for (const io_node *node = keys ? keys->first : NULL; node; node = node->next) {
        slat_key *key = key_named(loader, node->key, node->key_place);
        if (!key || !slat_io_colour(loader, node, NULL, &key->colour)) return false;
    }
    return true;
}

bool slat_io_exit(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    (void)key;
    int choice =
        slat_io_word_among(node, (const char *const[]){"none", "next", "secret", "end", NULL});
    if (choice < 0) choice = slat_io_truth_of(node);
    if (choice < 0) return slat_io_mismatch(loader, node, "true, false, secret or end");
    *(slat_exit *)field = (slat_exit)choice;
    return true;
}

/* A short list's last number holds for the skills above it. */
bool slat_io_by_skill(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    uint16_t *values = field;
    const io_key each = {.size = sizeof *values, .low = key->low, .high = key->high};
    const io_node *items[SLAT_SKILLS];
    const size_t count = slat_io_items(loader, node, SLAT_SKILLS, items);
    for (size_t i = 0; count && i < SLAT_SKILLS; i++)
        if (!slat_io_whole(loader, items[i < count ? i : count - 1], &each, &values[i]))
            return false;
    return count > 0;
}

bool slat_io_weapon_number(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    (void)key;
    const slat_level *level = &loader->level;
    io_guess guess = {.typed = slat_io_text_of(loader, node, "the name of a weapon")};
    if (!guess.typed) return false;
    for (uint32_t i = 0; i < level->weapon_count; i++) {
        *(uint8_t *)field = (uint8_t)(i + 1);
        if (!strcmp(level->weapons[i].name, guess.typed)) return true;
        slat_io_guess(&guess, level->weapons[i].name);
    }
    return slat_io_no_such(loader, node, "weapons", &guess);
}
