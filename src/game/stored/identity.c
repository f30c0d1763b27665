/* A level's identity: a sum of the fields that src/level marks as bearing on play. Replays and
 * saves store it, so the order in which things are summed here may never change. */
#include "game/digest.h"
#include "game/rules.h"
#include "game/stored/replay.h"
#include "game/stored/save.h"
#include "level/fields.h"

static void fill_slots(int64_t *slots, const record_desc *form, const void *data)
{
    EACH_FIELD (row, form) {
        if (row->play == PLAY_WITHIN) fill_slots(slots, row->of, field_in(row, data, 0));
        for (size_t i = 0; row->play && row->play <= PLAY_SLOTS && i < row->repeats; i++) {
            const int64_t value = slat_field_value(row, data, i);
            slots[row->play - 1 + i] = row->play_if_set ? value != 0 : value;
        }
    }
}

static uint64_t sum_slots(uint64_t sum, const record_desc *form, const void *data)
{
    int64_t slots[PLAY_SLOTS] = {0};
    fill_slots(slots, form, data);
    return digest_list(sum, slots, PLAY_SLOTS);
}

/* As it plays, with the defaults that its texture gives it. */
static uint64_t sum_action(uint64_t sum, const slat_action *action)
{
    for (uint16_t i = 0; i < action_pose_count(action); i++) {
        const slat_pose pose = action_pose(action, i);
        sum = sum_slots(sum, &slat_pose_record, &pose);
    }
    return digest(sum, action_shows(action));
}

static uint64_t sum_record(uint64_t sum, const record_desc *form, const void *data);

static uint64_t sum_apart(uint64_t sum, const record_desc *form, const void *data)
{
    EACH_FIELD (row, form)
        for (size_t i = 0; row->play == PLAY_APART && i < row->repeats; i++)
            sum = row->of ? sum_record(sum, row->of, field_in(row, data, i))
                          : digest(sum, (uint64_t)slat_field_value(row, data, i));
    return sum;
}

static uint64_t sum_record(uint64_t sum, const record_desc *form, const void *data)
{
    if (form == &slat_action_record) return sum_action(sum, data);
    return sum_slots(sum_apart(sum, form, data), form, data);
}

static uint64_t sum_tile(const slat_level *level, slat_tile tile, uint32_t index)
{
    static const slat_tile_rules NONE;
    const slat_tile_rules *rules =
        index < level->tile_rule_count ? &level->tile_rules[index] : &NONE;
    tile.flags &= ~SLAT_FLAG_THROWN(UINT16_MAX);
    const uint64_t sum = sum_record(0, &slat_tile_record, &tile);
    return sum_record(0, &slat_tile_rules_record, rules) ==
                   sum_record(0, &slat_tile_rules_record, &NONE)
               ? sum
               : sum_record(sum, &slat_tile_rules_record, rules);
}

/* By what each cell is, and not by its number, which depends on the art and on the reader. The sums
 * of recent tiles are kept, since a large map has many cells of few tiles. */
static uint64_t sum_map(uint64_t sum, const slat_level *level)
{
    const slat_world *world = &level->world;
    enum { KEPT = 64 };
    const slat_tile *tiles[KEPT] = {0};
    uint64_t sums[KEPT] = {0};
    for (int32_t y = 0; y < world->height; y++)
        for (int32_t x = 0; x < world->width; x++) {
            const slat_tile *tile = slat_world_tile(world, (slat_cell){x, y});
            const uint32_t index = world->cells[y * world->width + x], slot = index % KEPT;
            if (tile != tiles[slot]) sums[slot] = sum_tile(level, *tile, index);
            tiles[slot] = tile;
            sum = digest(sum, sums[slot]);
        }
    return sum_record(sum_moving_parts(sum, world), &slat_world_record, world);
}

static uint64_t sum_explosion(uint64_t sum, const slat_level *level, const slat_thing_kind *kind)
{
    const slat_explosion *explosion = explosion_of_kind(level, kind);
    return explosion ? sum_record(sum, &slat_explosion_record, explosion) : sum;
}

/* What an attack's own record leaves out. */
static uint64_t sum_effects(uint64_t sum, const slat_level *level, const slat_attack *attack)
{
    for (const slat_falloff *step = attack->falloff; step < attack->falloff + SLAT_MAX_FALLOFFS;
         step++)
        if (step->from) sum = DIGEST(sum, step->from, step->least, step->most);
    return sum_explosion(sum, level, kind_numbered(level, attack->missile));
}

static uint64_t sum_actor(uint64_t sum, const slat_level *level, const slat_actor *actor)
{
    sum = sum_effects(sum_record(sum, &slat_actor_record, actor), level, &actor->attack);
    for (uint32_t i = 0; i < actor->also_count; i++)
        sum = sum_effects(sum_record(sum, &slat_attack_record, &actor->also[i]), level,
                          &actor->also[i]);
    const uint32_t others[] = {actor->drops_instead, actor->remains};
    for (uint32_t i = 0; i < 2; i++) {
        const slat_thing_kind *left = kind_numbered(level, others[i]);
        if (left) sum = sum_record(digest(sum, i), &slat_thing_kind_record, left);
    }
    return sum;
}

/* With all that it may leave behind, for the same reason as the cells. */
static uint64_t sum_kind(uint64_t sum, const slat_level *level, const slat_thing_kind *kind)
{
    for (int forms = 0; kind && forms < LONGEST_LINE_OF_FORMS; forms++) {
        sum = sum_explosion(sum_record(sum, &slat_thing_kind_record, kind), level, kind);
        const slat_actor *actor = actor_of_kind(level, kind);
        if (actor) sum = sum_actor(sum, level, actor);
        kind = actor ? kind_numbered(level, actor->drops) : NULL;
    }
    return sum;
}

/* Which sound or track an action names does not bear on play. */
static uint64_t sum_code(uint64_t sum, const slat_events *events)
{
    uint32_t at = 0;
    EACH_INSTRUCTION (each, events) {
        if (each.op != OP_SOUND && each.op != OP_MUSIC) continue;
        while (at < each.next - each.operand_count) sum = digest(sum, (uint32_t)events->code[at++]);
        at = each.next;
    }
    while (at < events->code_length) sum = digest(sum, (uint32_t)events->code[at++]);
    return sum;
}

/* A script may spawn or give any kind. */
static uint64_t sum_events(uint64_t sum, const slat_level *level)
{
    const slat_events *events = &level->events;
    sum = sum_code(sum, events);
    for (uint32_t i = 0; i < events->variable_count; i++)
        sum = sum_record(sum, &slat_variable_record, &events->variables[i]);
    for (uint32_t i = 0; i < events->tag_count; i++)
        sum = sum_record(sum, &slat_tag_record, &events->tags[i]);
    for (uint32_t i = 0; events->code_length && i < level->kind_count; i++)
        sum = sum_kind(sum, level, &level->kinds[i]);
    return sum;
}

uint64_t replay_identity(const slat_level *level)
{
    uint64_t sum = sum_record(0, &slat_level_record, level);
    sum = sum_apart(sum, &slat_player_rules_record, &level->player);
    if (level->bonus.second) sum = digest(sum, level->par);
    for (uint32_t i = 0; i < level->weapon_count; i++) {
        sum = sum_record(sum, &slat_weapon_record, &level->weapons[i]);
        sum = sum_effects(sum, level, &level->weapons[i].attack);
    }
    for (uint32_t i = 0; i < level->ammo_kind_count; i++)
        sum = sum_record(sum, &slat_ammo_kind_record, &level->ammo_kinds[i]);
    for (uint32_t i = 0; i < level->thing_count; i++) {
        sum = sum_kind(sum, level, kind_numbered(level, level->things[i].kind + 1));
        sum = sum_record(sum, &slat_thing_record, &level->things[i]);
    }
    return sum_map(sum_events(sum, level), level);
}

/* A cell is saved only if it has changed, and without scripts only a switch does. */
static uint64_t sum_tile_numbers(uint64_t sum, const slat_level *level)
{
    const slat_world *world = &level->world;
    for (uint32_t i = 0; i < world->tile_count; i++) {
        const uint32_t thrown = SLAT_FLAG_THROWN_OF(world->tiles[i].flags);
        if (thrown && thrown < world->tile_count)
            sum = DIGEST(sum, thrown, (int64_t)sum_tile(level, world->tiles[thrown], thrown));
    }
    bool changes = false;
    EACH_INSTRUCTION (each, &level->events) changes |= each.op == OP_CHANGE || each.op == OP_MOVE;
    for (uint32_t i = 0; changes && i < world->tile_count; i++)
        sum = digest(sum, sum_tile(level, world->tiles[i], i));
    return sum;
}

uint64_t save_identity(const slat_level *level)
{
    uint64_t sum = replay_identity(level);
    for (uint32_t i = 0; i < level->thing_count; i++) sum = digest(sum, level->things[i].kind);
    for (uint32_t i = 0; i < level->kind_count; i++) {
        const slat_actor *actor = actor_of_kind(level, &level->kinds[i]);
        sum = DIGEST(sum_kind(sum, level, &level->kinds[i]), level->kinds[i].actor,
                     actor ? actor->drops : 0);
    }
    return sum_tile_numbers(sum, level);
}
