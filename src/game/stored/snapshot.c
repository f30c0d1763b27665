/* A game's state, described once, to copy, hash, write and read. Saved games go by the names of its
 * members, so none is ever renamed; one that is added is 0 in an older save. */
#define RECORD_KEEPS_NAMES
#include "game/digest.h"
#include "game/lights.h"
#include "level/fields.h"

/* clang-format off */
#define OWNER slat_body
static const field_desc BODY[] = {
    {POINT(at)}, {FIELD(z)}, {FIELD(fall_speed)}, {FIELD(half_width)}, {FIELD(height)},
    {FIELD(climb)}, {FIELD(ghost)}};
static const record_desc BODY_RECORD = RECORD_OF(slat_body, BODY);
#undef OWNER

#define OWNER thing
static const field_desc THING[] = {
    {PART(body, BODY_RECORD)}, {POINT(was)}, {POINT(cell)}, {FIELD(next)}, {FIELD(kind)},
    {FIELD(actor)}, {FIELD(state), .most = THING_FLINCHING}, {FIELD(heading)}, {FIELD(head.pose)},
    {FIELD(head.ticks)}, {FIELD(health)}, {FIELD(reaction)}, {FIELD(held_up)}, {FIELD(leg)},
    {FIELD(doorway)}, {FIELD(door_ahead)}, {FIELD(deaf)}, {FIELD(walking)}, {FIELD(striding)},
    {FIELD(tag)}, {FIELD(touched_until)}, {FIELD(pushed)}};
static const record_desc THING_RECORD = RECORD_OF(thing, THING);
#undef OWNER

#define OWNER missile
static const field_desc MISSILE[] = {
    {FIELD(source)}, {POINT(at)}, {POINT(was)}, {POINT(from)}, {FIELD(z)}, {FIELD(slope)},
    {FIELD(heading)}, {FIELD(players)}, {FIELD(also)}};
static const record_desc MISSILE_RECORD = RECORD_OF(missile, MISSILE);
#undef OWNER

#define OWNER blast
static const field_desc BLAST[] = {
    {FIELD(explosion)}, {POINT(at)}, {FIELD(z)}, {FIELD(head.pose)}, {FIELD(head.ticks)},
    {FIELD(fuse)}, {FIELD(hostile)}};
static const record_desc BLAST_RECORD = RECORD_OF(blast, BLAST);
#undef OWNER

/* A route is state, since it is kept for a while after the world has moved on. */
#define OWNER flood
static const field_desc FLOOD[] = {{POINT(centre)}, {FIELD(good_until)}, {FIELDS(steps)}};
static const record_desc FLOOD_RECORD = RECORD_OF(flood, FLOOD);
#undef OWNER

#define OWNER viewpoint
static const field_desc VIEW[] = {
    {POINT(at)}, {FIELD(eye)}, {FIELD(angle)}, {FIELD(shear)}, {FIELD(stride)}, {FIELD(sway)}};
static const record_desc VIEW_RECORD = RECORD_OF(viewpoint, VIEW);
#undef OWNER

#define OWNER slat_game_carry
static const field_desc CARRY[] = {
    {FIELD(score)}, {FIELD(health)}, {FIELD(ammo)}, {FIELD(weapons)}, {FIELD(weapon)}};
const record_desc CARRY_RECORD = RECORD_OF(slat_game_carry, CARRY);
#undef OWNER

#define OWNER slat_game_status
static const field_desc STATUS[] = {
    {FIELD(phase), .most = SLAT_GAME_FINISHED}, {PART(player, CARRY_RECORD)}, {FIELD(most_health)},
    {FIELD(most_ammo)}, {FIELD(keys)}, {FIELD(tally.kills.got)}, {FIELD(tally.kills.of)},
    {FIELD(tally.secrets.got)}, {FIELD(tally.secrets.of)}, {FIELD(tally.treasure.got)},
    {FIELD(tally.treasure.of)}, {FIELD(tally.ticks)}, {FIELD(onward)}, {FIELD(skips_tally)},
    {FIELD(hurt)}, {FIELD(bonus)}, {FIELD(struck)}, {FIELD(hurt_from)},
    {UNKEPT(hand_ammo)}, {UNKEPT(most_hand_ammo)}, {UNKEPT(lives)}, {FIELD(game_over)},
    {FIELD(tally_bonus)}, {FIELD(time_bonus)}};
static const record_desc STATUS_RECORD = RECORD_OF(slat_game_status, STATUS);
#undef OWNER

#define OWNER player_state
static const field_desc PLAYER[] = {
    {PART(status, STATUS_RECORD)}, {PART(body, BODY_RECORD)}, {PART(view, VIEW_RECORD)},
    {PART(view_was, VIEW_RECORD)}, {FIELD(hand.head.pose)}, {FIELD(hand.head.ticks)},
    {FIELD(hand.attacking)}, {FIELD(hand.wanted)}, {FIELD(hand.ran_dry)}, {FIELD(hand.coming)},
    {FIELD(hand.lowered)}, {FIELD(hand.flash)}, {FIELD(hand.since_strike)}, {FIELD(moving)},
    {POINT(attacker)}, {FIELD(phase_ticks)}, {FIELD(message)}, {FIELD(message_about)},
    {FIELD(message_ticks)}, {FIELDS(message_values)}, {POINT(cell)}, {FIELD(keeps_place)}};
static const record_desc PLAYER_RECORD = RECORD_OF(player_state, PLAYER);
#undef OWNER

#define OWNER script_task
static const field_desc TASK[] = {
    {FIELD(script)}, {FIELD(self)}, {FIELD(address)}, {FIELD(depth), .most = SCRIPT_MAX_CALLS},
    {FIELDS(returns)}};
static const record_desc TASK_RECORD = RECORD_OF(script_task, TASK);
#undef OWNER

#define OWNER slide
static const field_desc SLIDE[] = {{FIELD(from)}, {FIELD(to)}, {FIELD(elapsed)}, {FIELD(ticks)}};
static const record_desc SLIDE_RECORD = RECORD_OF(slide, SLIDE);
#undef OWNER

#define OWNER mover
static const field_desc MOVER[] = {
    {FIELD(tile)}, {FIELD(tag)}, {FIELD(cell_count)}, {PARTS(slides, SLIDE_RECORD)}, {FIELD(held)}};
static const record_desc MOVER_RECORD = RECORD_OF(mover, MOVER);
#undef OWNER

/* The count of a list that grows comes before it, and the checkpoint comes last. */
#define OWNER game
#define COUNT(name, most) FIELD(name), .room_offset = offsetof(game, room.most)
static const field_desc GAME[] = {
    {UNKEPT(level)}, {UNKEPT(room)}, {UNKEPT(cache)}, {UNKEPT(world)},
    {UNKEPT(options.variables)}, {UNKEPT(options.call)}, {UNKEPT(options.user)},
    {FIELD(options.skill), .most = SLAT_SKILLS}, {FIELD(options.explore)},
    {FIELD(options.invulnerable)}, {PART(options.carry, CARRY_RECORD)}, {FIELD(options.rules)},
    {FIELD(options.seed)}, {PART(player, PLAYER_RECORD)}, {FIELD(held)}, {FIELD(rng)},
    {FIELD(world.tick)}, {FIELD(world.pushed_columns)}, {FIELD(world.pushed_rows)},
    {COUNT(world.door_count, doors)}, {LIST(world.doors, world.door_count, slat_door_record)},
    {INTEGERS(door_flags, world.door_count)},
    {COUNT(world.pushwall_count, pushwalls)},
    {LIST(world.pushwalls, world.pushwall_count, slat_pushwall_record)},
    {INTEGERS(cells, room.cells)},
    {COUNT(thing_count, things)}, {LIST(things, thing_count, THING_RECORD)},
    {COUNT(missile_count, missiles)}, {LIST(missiles, missile_count, MISSILE_RECORD)},
    {COUNT(blast_count, blasts)}, {LIST(blasts, blast_count, BLAST_RECORD)},
    {INTEGERS(buckets, room.buckets)}, {LIST(routes, room.routes, FLOOD_RECORD)},
    {INTEGERS(variables, room.variables)}, {INTEGERS(variables_brought, room.variables)},
    {FIELD(keys_brought)}, {FIELD(arrival)}, {FIELD(page)}, {FIELD(choices_shown)}, {FIELD(ending)},
    {FIELD(music)}, {FIELD(place.given)}, {POINT(place.at)}, {FIELD(place.angle)},
    {COUNT(task_count, tasks)}, {LIST(tasks, task_count, TASK_RECORD)},
    {INTEGERS(wakes, task_count)},
    {COUNT(mark_count, marks)}, {INTEGERS(marks, mark_count)},
    {COUNT(mover_count, movers)}, {LIST(movers, mover_count, MOVER_RECORD)},
    {COUNT(checkpoint_count, checkpoints)}, {LIST(checkpoint, checkpoint_count, GAME_RECORD)}};
const record_desc GAME_RECORD = RECORD_OF(game, GAME);
/* clang-format on */

void state_copy(game *to, const game *from)
{
    EACH_FIELD (row, &GAME_RECORD) {
        if (row->offset == offsetof(game, checkpoint_count)) return;
        const size_t each = row->of ? row->of->size : row->element_size;
        if (row->type == FIELD_LIST && *field_count(row, from))
            __builtin_memcpy(field_pointer(row, to), field_pointer(row, from),
                             *field_count(row, from) * each);
        else if (row->type && row->type != FIELD_LIST)
            __builtin_memcpy(field_in(row, to, 0), field_in(row, from, 0),
                             row->size * row->repeats);
    }
}

void caches_rebuild(game *g)
{
    g->cache->sound_count = 0;
    g->cache->is_fresh = false;
    movers_make_tiles(g);
    glowing_cells_list(g);
    signals_word_message(g, true);
}

static uint64_t sum_record(uint64_t sum, const record_desc *form, const void *data)
{
    EACH_FIELD (row, form) {
        const bool is_list = row->type == FIELD_LIST;
        const uint32_t count = is_list ? *field_count(row, data) : row->type ? row->repeats : 0;
        const uint8_t *first = is_list ? field_pointer(row, data) : field_in(row, data, 0);
        const size_t size = row->of ? row->of->size : is_list ? row->element_size : row->size;
        for (uint32_t i = 0; i < count; i++)
            sum = row->of ? sum_record(sum, row->of, first + i * size)
                          : digest(sum, slat_integer_get(first + i * size, size));
    }
    return sum;
}

uint64_t slat_game_full_hash(const game *g)
{
    return sum_record(0, &GAME_RECORD, g);
}

/* The buckets are left out, so that a later release may have more or fewer. */
static columns_layout layout_of(const game *g)
{
    return (columns_layout){.form = &GAME_RECORD,
                            .derived = offsetof(game, buckets),
                            .edited = offsetof(game, cells),
                            .original = g->level->world.cells};
}

size_t slat_game_snapshot(const game *g, void *bytes)
{
    const columns_layout layout = layout_of(g);
    return columns_write(&layout, g, bytes);
}

columns_fault snapshot_read(game *g, const void *bytes, size_t size)
{
    const columns_layout layout = layout_of(g);
    const columns_fault fault = columns_read(&layout, g, bytes, size);
    if (fault) return fault;
    if (g->options.rules > SLAT_GAME_RULES_VERSION) return COLUMNS_UNKNOWN;
    for (game *each = g; each; each = each->checkpoint_count ? each->checkpoint : NULL)
        if (!state_is_valid(each) || !things_refile_all(each)) return COLUMNS_DAMAGED;
    g->cache->news = 0;
    caches_rebuild(g);
    return COLUMNS_OK;
}

bool slat_game_restore(game *g, const void *bytes, size_t size)
{
    return snapshot_read(g, bytes, size) == COLUMNS_OK;
}
