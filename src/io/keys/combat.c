/* The keys of enemies and weapons, and of the actions and attacks that they share. */
#include "io/keys/schema.h"

#include <string.h>

static io_key byte_between(uint32_t low, uint32_t high)
{
    return (io_key){.read = slat_io_whole, .size = 1, .low = low, .high = high};
}

/* "0,5" is more likely a decimal comma than two numbers. */
static bool lists_values(const io_node *node)
{
    return node->kind == IO_LIST || strstr(node->text, ", ");
}

/* One number, or [least, most]. */
static bool read_bounds(io_loader *loader, const io_node *node, io_key key, uint16_t *least,
                        uint16_t *most)
{
    if (!node) return true;
    const io_node *items[2] = {node, node};
    const size_t count = lists_values(node) ? slat_io_items(loader, node, 2, items) : 1;
    if (!count || !slat_io_read_one(loader, items[0], key, least) ||
        !slat_io_read_one(loader, items[count - 1], key, most))
        return false;
    return *least <= *most ||
           io_fail(loader, node->place, "'%s' takes the least first: [least, most]", node->key);
}

static uint32_t frames_of(const slat_texture *texture)
{
    return texture && texture->frames ? texture->frames : 1;
}

static bool read_frames(io_loader *loader, const io_node *node, slat_action *action)
{
    const io_node *items[SLAT_MAX_POSES];
    const bool missing = !action->texture || action->texture == slat_io_placeholder();
    const uint32_t frames = frames_of(action->texture);
    const uint32_t last = missing || frames > UINT8_MAX ? UINT8_MAX : frames - 1;
    action->pose_count = (uint16_t)slat_io_items(loader, node, SLAT_MAX_POSES, items);
    for (size_t i = 0; i < action->pose_count; i++) {
        if (!slat_io_read_one(loader, items[i], byte_between(0, last), &action->poses[i].frame))
            return false;
        if (missing) action->poses[i].frame = 0;
    }
    return action->pose_count > 0;
}

static bool pose_each_frame(io_loader *loader, const io_node *node, slat_action *action)
{
    const uint32_t frames = frames_of(action->texture);
    if (frames > SLAT_MAX_POSES)
        return io_fail(loader, node->place,
                       "the sprite has %u frames; list up to %d of them in 'frames'", frames,
                       SLAT_MAX_POSES);
    action->pose_count = (uint16_t)frames;
    for (uint8_t i = 0; i < frames; i++) action->poses[i].frame = i;
    return true;
}

static bool read_times(io_loader *loader, const io_node *node, slat_action *action)
{
    if (!node) return true;
    const io_node *items[SLAT_MAX_POSES] = {node};
    const size_t count =
        lists_values(node) ? slat_io_items(loader, node, SLAT_MAX_POSES, items) : 1;
    if (count != 1 && count != action->pose_count)
        return io_fail(loader, node->place,
                       "'seconds' takes one number, or one for each of the %u frames",
                       action->pose_count);
    const io_key key = slat_io_key_of(&slat_action_record, "seconds", sizeof action->poses->ticks);
    for (size_t i = 0; i < action->pose_count; i++)
        if (!slat_io_read_one(loader, items[count == 1 ? 0 : i], key, &action->poses[i].ticks))
            return false;
    return true;
}

static bool read_strikes(io_loader *loader, const io_node *node, slat_action *action)
{
    if (!node) return true;
    const io_node *items[SLAT_MAX_POSES];
    const size_t count = slat_io_items(loader, node, SLAT_MAX_POSES, items);
    for (size_t i = 0; i < count; i++) {
        uint8_t pose = 1;
        if (!slat_io_read_one(loader, items[i], byte_between(1, action->pose_count), &pose))
            return false;
        action->poses[pose - 1].strikes = true;
    }
    return count > 0;
}

/* What it looks like is taken whole, from this node or from the kind that this one is like.
 * An action is the first member of an attack or an explosion, so `form` may be theirs. */
static bool read_action(io_loader *loader, const io_node *node, const record_desc *form,
                        const slat_texture *at_rest, slat_action *action)
{
    if (!node) return true;
    if (node->kind == IO_MAP && !slat_io_read_keys(loader, node, form, action)) return false;
    const io_node *sprite = node->kind == IO_MAP ? slat_io_get(node, "sprite") : node;
    const io_node *frames = slat_io_get(node, "frames");
    const io_node *seconds = slat_io_get(node, "seconds");
    const io_node *strikes = slat_io_get(node, "strikes");
    slat_io_need(loader, node, "strikes", form == &slat_attack_record, "this is no attack");
    if (sprite || frames) *action = (slat_action){.texture = at_rest, .sound = action->sound};
    if (sprite && !slat_io_picture(loader, sprite, NULL, &action->texture)) return false;
    if (frames && !read_frames(loader, frames, action)) return false;
    /* A missing sheet cannot tell how many frames there are to time. */
    if ((!seconds && !strikes) || (!frames && action->texture == slat_io_placeholder()))
        return true;
    if (!action->pose_count && !pose_each_frame(loader, node, action)) return false;
    return read_times(loader, seconds, action) && read_strikes(loader, strikes, action);
}

static void note_attack_needs(io_loader *loader, const io_node *map, const slat_attack *attack,
                              bool is_weapon)
{
    static const char FLIES[] = "a missile misses only by flying wide; give it a 'spread'";
    slat_io_need(loader, map, "missile_speed", attack->missile, "there is no 'missile'");
    static const char *const ENEMYS[] = {"miss_unseen", "missile_reach", "veer", "begins_within",
                                         "breaks_off"};
    for (size_t i = 0; i < IO_COUNT(ENEMYS); i++)
        slat_io_need(loader, map, ENEMYS[i], !is_weapon, "it counts only in an enemy's attack");
    if (!is_weapon) {
        slat_io_need(loader, map, "veer", attack->missile, "there is no 'missile'");
        slat_io_need(loader, map, "missile_reach", attack->missile, "there is no 'missile'");
    }
    slat_io_need(loader, map, "miss", !attack->missile || !attack->miss, FLIES);
    slat_io_need(loader, map, "miss_per_cell", !attack->missile || !attack->miss_per_cell, FLIES);
    slat_io_need(loader, map, "miss_moving",
                 !attack->miss_moving || !(is_weapon || attack->missile),
                 is_weapon ? "it counts only in an enemy's attack" : FLIES);
    slat_io_need(loader, map, "spread", is_weapon || attack->missile || !attack->spread,
                 "only an enemy's missiles stray; give it a chance to 'miss'");
}

static bool read_falloff(io_loader *loader, const io_node *node, io_key damage, slat_attack *attack)
{
    if (!node) return true;
    if (!slat_io_expect_map(loader, node, "ranges and their damage, such as {2: [0, 30], 4: 5}"))
        return false;
    memset(attack->falloff, 0, sizeof attack->falloff);
    const io_key range = slat_io_key_of(&slat_attack_record, "reach", sizeof(slat_fixed));
    slat_falloff *step = attack->falloff;
    for (const io_node *each = node->first; each; each = each->next, step++) {
        if (step == attack->falloff + SLAT_MAX_FALLOFFS)
            return io_fail(loader, each->key_place, "'falloff' takes up to %d ranges",
                           SLAT_MAX_FALLOFFS);
        const io_node from = {
            .kind = IO_TEXT, .key = node->key, .text = each->key, .place = each->key_place};
        if (!slat_io_read_one(loader, &from, range, &step->from) ||
            !read_bounds(loader, each, damage, &step->least, &step->most))
            return false;
        if (step > attack->falloff && step->from <= step[-1].from)
            return io_fail(loader, each->key_place, "'falloff' takes its ranges nearest first");
    }
    return true;
}

static bool read_damage(io_loader *loader, const io_node *map, slat_attack *attack)
{
    const io_key damage = slat_io_key_of(&slat_attack_record, "damage", sizeof attack->most);
    return read_bounds(loader, slat_io_get(map, "damage"), damage, &attack->least, &attack->most) &&
           read_falloff(loader, slat_io_get(map, "falloff"), damage, attack);
}

static bool read_attack(io_loader *loader, const io_node *node, const slat_texture *at_rest,
                        bool is_weapon, slat_attack *attack)
{
    if (!node) return true;
    if (!slat_io_expect_map(loader, node, "keys such as {damage: [5, 15]}") ||
        !read_action(loader, node, &slat_attack_record, at_rest, &attack->action) ||
        !read_damage(loader, node, attack))
        return false;
    if (!attack->most)
        slat_io_warn(loader, node->key_place,
                     "an attack with no damage never happens; add damage: [5, 15]");
    note_attack_needs(loader, node, attack, is_weapon);
    return true;
}

/* It has no frames of its own: its `strikes` are among those of the first attack. */
static bool read_further_attack(io_loader *loader, const io_node *node, const slat_action *first,
                                slat_attack *attack)
{
    static const char *const FIRSTS[] = {"sprite", "frames",        "seconds",
                                         "glow",   "begins_within", "breaks_off"};
    if (!slat_io_expect_map(loader, node, "keys such as {strikes: [2], damage: 10}") ||
        !slat_io_read_keys(loader, node, &slat_attack_record, attack) ||
        !read_damage(loader, node, attack))
        return false;
    for (size_t i = 0; i < IO_COUNT(FIRSTS); i++)
        slat_io_need(loader, node, FIRSTS[i], false, "only 'attack' has that");
    note_attack_needs(loader, node, attack, false);
    const io_node *strikes = slat_io_get(node, "strikes");
    if (!strikes) return true;
    const bool counted = first->texture != slat_io_placeholder();
    const uint32_t frames = first->pose_count ? first->pose_count
                            : counted         ? frames_of(first->texture)
                                              : SLAT_MAX_POSES;
    attack->action.pose_count = (uint16_t)(frames < SLAT_MAX_POSES ? frames : SLAT_MAX_POSES);
    return read_strikes(loader, strikes, &attack->action);
}

static bool read_also(io_loader *loader, const io_node *node, slat_actor *actor)
{
    if (!node) return true;
    const io_node *items[SLAT_MAX_ALSO] = {node};
    const size_t count =
        node->kind == IO_MAP ? 1 : slat_io_items(loader, node, SLAT_MAX_ALSO, items);
    slat_attack *attacks = count ? slat_io_keep(loader, count, sizeof *attacks) : NULL;
    if (!attacks) return false;
    actor->also = attacks;
    actor->also_count = (uint32_t)count;
    for (size_t i = 0; i < count; i++)
        if (!read_further_attack(loader, items[i], &actor->attack.action, &attacks[i]))
            return false;
    return true;
}

static bool read_death_sounds(io_loader *loader, const io_node *node, slat_actor *actor)
{
    if (!node) return true;
    const io_node *items[SLAT_MAX_DEATH_SOUNDS];
    const size_t count = slat_io_items(loader, node, SLAT_MAX_DEATH_SOUNDS, items);
    memset(actor->death_sounds, 0, sizeof actor->death_sounds);
    uint16_t *next = actor->death_sounds;
    for (size_t i = 0; i < count; i++) {
        if (!slat_io_sound(loader, items[i], NULL, next)) return false;
        next += *next != 0;
    }
    return count > 0;
}

static bool read_opens(io_loader *loader, const io_node *node, slat_opens *opens)
{
    if (!node) return true;
    const int word =
        slat_io_word_among(node, (const char *const[]){"unlocked", "none", "all", NULL});
    if (word < 0) return slat_io_mismatch(loader, node, "unlocked, none or all");
    *opens = (slat_opens)word;
    return true;
}

typedef struct {
    const char *key, *example;
    const record_desc *form;
} role_keys;

static const role_keys ROLES[] = {
    [SLAT_ROLE_ENEMY] = {"enemy", "keys such as {health: 20}", &slat_actor_record},
    [SLAT_ROLE_FRIEND] = {"walks", "keys such as {speed: 0.5}", &slat_walks_record},
    [SLAT_ROLE_BREAKABLE] = {"breaks", "keys such as {health: 20}", &slat_breaks_record}};

static bool read_actor(io_loader *loader, const io_node *node, const slat_texture *at_rest,
                       slat_actor *actor)
{
    if (!slat_io_expect_map(loader, node, ROLES[actor->role].example) ||
        !slat_io_read_keys(loader, node, ROLES[actor->role].form, actor))
        return false;
    if (actor->role == SLAT_ROLE_FRIEND)
        return read_opens(loader, slat_io_get(node, "opens"), &actor->opens) &&
               read_action(loader, slat_io_get(node, "walk"), &slat_action_record, at_rest,
                           &actor->walk);
    if (actor->role == SLAT_ROLE_BREAKABLE)
        return read_action(loader, slat_io_get(node, "die"), &slat_action_record, at_rest,
                           &actor->die);
    if (slat_io_get(node, "chase_speed") && !actor->chase_speed) actor->chase_speed = -1;
    static const char *const AFTER_WOUNDS[] = {"health", "pain",          "die",         "score",
                                               "exit",   "revive_health", "death_sounds"};
    for (size_t i = 0; i < IO_COUNT(AFTER_WOUNDS); i++)
        slat_io_need(loader, node, AFTER_WOUNDS[i], !actor->immortal, "this enemy is immortal");
    slat_io_need(loader, node, "hesitation", !actor->pause, "'pause' sets the wait");
    slat_io_need(loader, node, "also", actor->attack.most || slat_io_get(node, "attack"),
                 "it has no 'attack'");
    return read_bounds(loader, slat_io_get(node, "reaction"),
                       slat_io_key_of(&slat_actor_record, "reaction", sizeof actor->most_reaction),
                       &actor->least_reaction, &actor->most_reaction) &&
           read_opens(loader, slat_io_get(node, "opens"), &actor->opens) &&
           read_action(loader, slat_io_get(node, "walk"), &slat_action_record, at_rest,
                       &actor->walk) &&
           read_action(loader, slat_io_get(node, "pain"), &slat_action_record, at_rest,
                       &actor->pain) &&
           read_action(loader, slat_io_get(node, "die"), &slat_action_record, at_rest,
                       &actor->die) &&
           read_attack(loader, slat_io_get(node, "attack"), at_rest, false, &actor->attack) &&
           read_also(loader, slat_io_get(node, "also"), actor) &&
           read_death_sounds(loader, slat_io_get(node, "death_sounds"), actor);
}

bool slat_io_read_role(io_loader *loader, const io_node *map, slat_thing_kind *kind,
                       const slat_texture *was)
{
    const io_node *node = NULL;
    slat_role role = SLAT_ROLE_ENEMY;
    for (size_t i = 0; i < IO_COUNT(ROLES); i++) {
        const io_node *given = slat_io_get(map, ROLES[i].key);
        if (given && node)
            return io_fail(loader, given->key_place,
                           "a thing cannot have both '%s' and '%s'; keep one", node->key,
                           given->key);
        if (given) role = (slat_role)i;
        if (given) node = given;
    }
    const slat_texture *at_rest = kind->sprite.texture;
    if (!node && (!kind->actor || at_rest == was)) return true;
    slat_actor *actor = slat_io_push(loader, &loader->actor_list, 1, sizeof *actor);
    if (!actor) return false;
    slat_level *level = &loader->level;
    level->actors = slat_io_retain(loader->actor_list.items);
    if (kind->actor) *actor = level->actors[kind->actor - 1];
    if (node && actor->role != role) *actor = (slat_actor){.role = role};
    kind->actor = ++level->actor_count;

    slat_action *const actions[] = {&actor->walk, &actor->pain, &actor->die, &actor->attack.action,
                                    NULL};
    for (slat_action *const *each = actions; was && *each; each++)
        if ((*each)->texture == was) (*each)->texture = at_rest;
    return read_actor(loader, node, at_rest, actor);
}

bool slat_io_read_explosion(io_loader *loader, const io_node *node, slat_thing_kind *kind)
{
    enum { USUAL_RADIUS = 2 * SLAT_ONE, USUAL_DAMAGE = 50 };
    if (!node) return true;
    if (!slat_io_expect_map(loader, node, "keys such as {radius: 2, damage: 50}")) return false;
    slat_explosion *added = slat_io_push(loader, &loader->explosion_list, 1, sizeof *added);
    if (!added) return false;
    slat_level *level = &loader->level;
    level->explosions = slat_io_retain(loader->explosion_list.items);
    *added = kind->explosion ? level->explosions[kind->explosion - 1]
                             : (slat_explosion){.radius = USUAL_RADIUS, .damage = USUAL_DAMAGE};
    kind->explosion = ++level->explosion_count;
    slat_action *action = &added->action;
    if (!action->texture && !slat_io_get(node, "sprite"))
        action->texture = slat_io_fireball(loader);
    return !io_failed(loader) &&
           (node->kind != IO_MAP ||
            read_action(loader, node, &slat_explosion_record, action->texture, action));
}

bool slat_io_read_weapons(io_loader *loader, const io_node *weapons)
{
    if (!weapons) return true;
    if (!slat_io_expect_map(loader, weapons,
                            "a line for each weapon, such as knife: {sprite: knife.png}"))
        return false;
    slat_level *level = &loader->level;
    slat_weapon *weapon = slat_io_keep(loader, SLAT_MAX_WEAPONS, sizeof *weapon);
    if (!weapon) return false;
    level->weapons = weapon;
    for (const io_node *node = weapons->first; node; node = node->next, weapon++) {
        if (level->weapon_count++ == SLAT_MAX_WEAPONS)
            return io_fail(loader, node->key_place,
                           "the level has more weapons than the limit of %d", SLAT_MAX_WEAPONS);
        weapon->name = slat_io_shown_text(loader, node->key, node->key_place);
        if (!weapon->name ||
            !slat_io_expect_map(loader, node, "keys such as {sprite: knife.png}") ||
            !slat_io_read_keys(loader, node, &slat_weapon_record, weapon) ||
            !read_attack(loader, slat_io_get(node, "attack"), weapon->texture, true,
                         &weapon->attack))
            return false;
        slat_io_need(loader, node, "ammo_kind", weapon->rounds, "it uses no 'rounds'");
    }
    return true;
}
