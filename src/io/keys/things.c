/* The keys of kinds of thing, and of the list that places them. */
#include "io/keys/schema.h"
#include "level/roles.h"

#include <string.h>

bool slat_io_kind_number(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    (void)key;
    uint32_t *number = field;
    const char *name = slat_io_text_of(loader, node, "the name of a thing");
    if (!name) return false;
    if (slat_io_find_kind(loader, name, number)) {
        ++*number;
        return true;
    }
    io_guess guess = {.typed = name};
    for (uint32_t i = 0; i < loader->kinds.count; i++)
        slat_io_guess(&guess, slat_io_kind(loader, i)->name);
    return slat_io_no_such(loader, node, "things", &guess);
}

static io_value *entry_of(const io_loader *loader, const char *name)
{
    return slat_io_find(&loader->kind_numbers, name, strlen(name));
}

static bool read_kind(io_loader *loader, const io_node *map, slat_thing_kind *kind);

/* A kind is read when its turn comes, or sooner if another is like it. Until then its entry points
 * to its keys. */
static bool read_entry(io_loader *loader, io_value *entry)
{
    slat_thing_kind *kind = slat_io_kind(loader, (uint32_t)entry->number - 1);
    if (entry->pointer && !read_kind(loader, entry->pointer, kind)) return false;
    entry->pointer = NULL;
    return true;
}

static bool read_like(io_loader *loader, const io_node *node, slat_thing_kind *kind)
{
    if (!node) return true;
    uint32_t number = 0;
    if (!slat_io_kind_number(loader, node, NULL, &number) ||
        !slat_io_follow_like(loader, node, read_entry, entry_of(loader, node->text)))
        return false;
    const char *name = kind->name;
    *kind = *slat_io_kind(loader, number - 1);
    kind->name = name;
    return true;
}

static bool read_kind(io_loader *loader, const io_node *map, slat_thing_kind *kind)
{
    if (!slat_io_expect_map(loader, map, "keys such as {sprite: barrel.png}") ||
        !read_like(loader, slat_io_get(map, "like"), kind))
        return false;
    const slat_texture *was = kind->sprite.texture;
    if (!slat_io_read_keys(loader, map, &slat_thing_kind_record, kind) ||
        !slat_io_read_role(loader, map, kind, was) ||
        !slat_io_read_explosion(loader, slat_io_get(map, "explodes"), kind))
        return false;
    slat_io_check_sprite(loader, slat_io_get(map, "sprite"), &kind->sprite);
    if (kind->sprite.translucent)
        slat_io_warn_if_opaque(loader, slat_io_get(map, "translucent"), kind->sprite.texture);
    const slat_pickup *gift = &kind->pickup;
    const bool gives = gift->health || gift->ammo || gift->score || gift->weapon || gift->key ||
                       gift->lives || gift->treasure || gift->exit || gift->message ||
                       kind->events.on_take;
    const slat_level *level = &loader->level;
    const bool is_enemy = kind_has_role(level, kind, SLAT_ROLE_ENEMY);
    const bool is_friend = kind_has_role(level, kind, SLAT_ROLE_FRIEND);
    slat_io_need(loader, map, "pickup", !gives || !(is_enemy || is_friend),
                 is_friend
                     ? "what walks cannot be picked up; use 'on_touch', with 'give'"
                     : "an enemy cannot be picked up; have it leave another thing, with 'drops'");
    const io_node *pickup = slat_io_get(map, "pickup");
    if (slat_io_get(pickup, "weapon") && !slat_io_get(pickup, "ammo_kind"))
        kind->pickup.ammo_kind = level->weapons[gift->weapon - 1].ammo_kind;
    slat_io_need(loader, pickup, "ammo_kind", gift->ammo, "this gives no 'ammo'");
    slat_io_need(loader, pickup, "lives", level->lives.variable, "the level has no 'lives'");
    slat_io_need(loader, pickup, "keeps_place", gift->exit || !gift->keeps_place,
                 "this is no 'exit'");
    slat_io_need(loader, pickup, "health_below", gift->health || !gift->health_below,
                 "this gives no health");
    slat_io_need(loader, pickup, "sound", gives, "what gives nothing is left lying; add a message");
    return true;
}

/* NULL for 0. */
static const slat_thing_kind *kind_numbered(io_loader *loader, uint32_t number)
{
    return number ? slat_io_kind(loader, number - 1) : NULL;
}

static bool refuse_actor(io_loader *loader, const io_node *node, uint32_t number)
{
    return !node || !number || !kind_numbered(loader, number)->actor ||
           io_fail(loader, node->place,
                   "'%s' takes scenery or a pick-up; for anything else, 'spawn' it in 'on_die'",
                   node->key);
}

/* What an enemy leaves can be judged only once those kinds have been read. */
static bool check_drops(io_loader *loader, const io_node *map, const slat_thing_kind *kind)
{
    const slat_level *level = &loader->level;
    const io_node *enemy = slat_io_get(map, "enemy");
    if (!enemy) return true;
    const slat_actor *actor = &level->actors[kind->actor - 1];
    const slat_thing_kind *dropped = kind_numbered(loader, actor->drops);
    const bool has_next_form = kind_has_role(level, dropped, SLAT_ROLE_ENEMY);
    if (has_next_form && actor->revive_health)
        return io_fail(loader, enemy->key_place,
                       "this cannot both rise as the enemy that it 'drops' and have "
                       "'revive_health'; keep one");
    slat_io_need(loader, enemy, "drops_instead", dropped && dropped->pickup.weapon,
                 "it 'drops' no weapon");
    slat_io_need(loader, enemy, "remains", has_next_form,
                 "it has no second form; have it drop an enemy");
    return refuse_actor(loader, slat_io_get(enemy, "drops_instead"), actor->drops_instead) &&
           refuse_actor(loader, slat_io_get(enemy, "remains"), actor->remains);
}

bool slat_io_read_kind_keys(io_loader *loader, const io_node *map, slat_thing_kind *kind)
{
    return read_kind(loader, map, kind) && check_drops(loader, map, kind);
}

void slat_io_need_enemy(io_loader *loader, const io_node *map, uint32_t kind)
{
    static const char *const KEYS[] = {"patrol", "deaf"};
    const slat_thing_kind *its = kind_numbered(loader, kind);
    const bool is_enemy = kind_has_role(&loader->level, its, SLAT_ROLE_ENEMY);
    const bool heeded[] = {is_enemy || kind_has_role(&loader->level, its, SLAT_ROLE_FRIEND),
                           is_enemy};
    for (size_t i = 0; i < IO_COUNT(KEYS); i++) {
        const io_node *node = slat_io_get(map, KEYS[i]);
        if (node && slat_io_truth_of(node) == 1)
            slat_io_need(loader, map, KEYS[i], heeded[i], "no enemy stands here");
    }
}

bool slat_io_name_things(io_loader *loader, const io_node *things)
{
    if (!slat_io_expect_map(loader, things,
                            "a line for each thing, such as barrel: {sprite: barrel.png}"))
        return false;
    uint32_t number = 0;
    for (const io_node *node = things ? things->first : NULL; node; node = node->next) {
        if (!slat_io_add_kind(loader, &(slat_thing_kind){.name = node->key}, &number)) return false;
        entry_of(loader, node->key)->pointer = node;
    }
    return true;
}

bool slat_io_read_things(io_loader *loader, const io_node *things)
{
    for (const io_node *node = things ? things->first : NULL; node; node = node->next)
        if (!read_entry(loader, entry_of(loader, node->key))) return false;
    for (const io_node *node = things ? things->first : NULL; node; node = node->next)
        if (!check_drops(loader, node,
                         kind_numbered(loader, (uint32_t)entry_of(loader, node->key)->number)))
            return false;
    return true;
}

bool slat_io_read_thing_keys(io_loader *loader, const io_node *map, slat_thing *thing)
{
    uint32_t number = thing->kind + 1;
    if (!slat_io_read_keys(loader, map, &slat_thing_record, thing) ||
        !IO_READ_KEY(loader, map, &slat_thing_record, "thing", number))
        return false;
    thing->kind = number - 1;
    slat_io_need_enemy(loader, map, number);
    return true;
}

bool slat_io_read_places(io_loader *loader, const io_node *list)
{
    static const char WANTED[] = "lines such as - {thing: barrel, at: [2.5, 3.5]}";
    if (!list) return true;
    if (list->kind == IO_MAP || *list->text) return slat_io_mismatch(loader, list, WANTED);
    for (const io_node *node = list->first; node; node = node->next) {
        slat_thing thing = {0};
        if (!slat_io_get(node, "thing") || !slat_io_get(node, "at"))
            return io_fail(loader, node->place, "this needs both 'thing' and 'at'; write %s",
                           WANTED);
        if (!slat_io_read_thing_keys(loader, node, &thing) ||
            !slat_io_add_thing(loader, thing, node->place))
            return false;
    }
    return true;
}
