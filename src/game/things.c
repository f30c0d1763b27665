/* Things are filed in a hash table by cell, so finding one's neighbours takes constant time, and
 * memory follows the number of things and not the size of the map. */
#include "game/rules.h"

#define DEFAULT_HALF_WIDTH SLAT_FIXED(0.3)
enum { DEFAULT_HEALTH = 20 };

const slat_thing_kind *kind_numbered(const slat_level *level, uint32_t number)
{
    return number && number <= level->kind_count ? &level->kinds[number - 1] : NULL;
}

const slat_actor *actor_of_kind(const slat_level *level, const slat_thing_kind *kind)
{
    if (!kind || !kind->actor || kind->actor > level->actor_count) return NULL;
    return &level->actors[kind->actor - 1];
}

const slat_explosion *explosion_of_kind(const slat_level *level, const slat_thing_kind *kind)
{
    if (!kind || kind->explosion - 1 >= level->explosion_count) return NULL;
    return &level->explosions[kind->explosion - 1];
}

static uint32_t *bucket_of(const game *g, slat_cell cell)
{
    const uint32_t row_start = (uint32_t)cell.y * 0x9E3779B1U >> 12;
    return &g->buckets[(row_start + (uint32_t)cell.x) & (g->room.buckets - 1)];
}

static void file(game *g, thing *one, slat_cell cell)
{
    uint32_t *bucket = bucket_of(g, cell);
    one->cell = cell;
    one->next = *bucket;
    *bucket = (uint32_t)(one - g->things) + 1;
}

static void unfile(game *g, const thing *one)
{
    uint32_t *link = bucket_of(g, one->cell);
    while (&g->things[*link - 1] != one) link = &g->things[*link - 1].next;
    *link = one->next;
}

void thing_refile(game *g, thing *one, slat_cell cell)
{
    unfile(g, one);
    file(g, one, cell);
}

void thing_remove(game *g, thing *one)
{
    unfile(g, one);
    one->state = THING_GONE;
    one->doorway = one->door_ahead = 0;
}

static uint16_t health_on(const slat_actor *actor, int skill)
{
    while (skill > 0 && !actor->health[skill - 1]) skill--;
    return skill ? actor->health[skill - 1] : DEFAULT_HEALTH;
}

slat_fixed half_width_of(const slat_thing_kind *kind)
{
    return clamp(or_default(kind->half_width, DEFAULT_HALF_WIDTH), 1, SLAT_ONE / 2);
}

void thing_become(game *g, thing *one, const slat_thing_kind *kind)
{
    one->kind = (uint32_t)(kind - g->level->kinds) + 1;
    one->actor = actor_of_kind(g->level, kind) ? kind->actor : 0;
    one->state =
        one->actor && !has_role(g, one, SLAT_ROLE_BREAKABLE) ? THING_STANDING : THING_LYING;
    one->health = one->actor ? health_on(actor_of(g, one), g->options.skill) : 0;
    one->head = (playhead){0};
    one->body.half_width = half_width_of(kind);
}

static void place(game *g, thing *one, const slat_thing_kind *kind, slat_vec at)
{
    *one = (thing){.body = {.at = at, .z = floor_under(g, at)}, .was = at};
    thing_become(g, one, kind);
    file(g, one, slat_cell_of(at));
}

/* Once all slots have been used, those of things that are gone are used again, and then corpses'.
 */
static thing *free_slot(game *g)
{
    if (g->thing_count < g->room.things) return &g->things[g->thing_count++];
    for (int corpses = 0; corpses < 2; corpses++)
        for (uint32_t i = g->level->thing_count; i < g->thing_count; i++) {
            thing *one = &g->things[i];
            if (one->state != (corpses ? THING_DEAD : THING_GONE) || !scripts_forget(g, i + 1))
                continue;
            if (corpses) unfile(g, one);
            return one;
        }
    return NULL;
}

const slat_thing_kind *next_form(const game *g, const thing *one)
{
    const slat_thing_kind *left = kind_numbered(g->level, actor_of(g, one)->drops);
    const bool rises =
        has_role(g, one, SLAT_ROLE_ENEMY) && kind_has_role(g->level, left, SLAT_ROLE_ENEMY);
    return rises ? left : NULL;
}

/* What lies there once every form of an enemy is dead: NULL for nothing. Returns whether they all
 * can be killed. */
static bool find_remains(const slat_level *level, const slat_thing_kind **kind)
{
    bool mortal = true;
    for (int forms = 0; forms < LONGEST_LINE_OF_FORMS; forms++) {
        if (!kind_has_role(level, *kind, SLAT_ROLE_ENEMY)) return mortal;
        const slat_actor *actor = actor_of_kind(level, *kind);
        mortal = mortal && stays_dead(actor);
        *kind = kind_numbered(level, actor->drops);
    }
    *kind = NULL;
    return false;
}

void thing_drop(game *g, const slat_thing_kind *kind, slat_vec at)
{
    if (g->options.explore) find_remains(g->level, &kind);
    thing *slot = kind ? free_slot(g) : NULL;
    if (slot) place(g, slot, kind, at);
}

/* With all that can be got out of it by killing and breaking. */
static void add_to_tally(game *g, const slat_thing_kind *kind)
{
    slat_game_tally *tally = &g->player.status.tally;
    for (int forms = 0; kind && forms < LONGEST_LINE_OF_FORMS; forms++) {
        const bool is_enemy = kind_has_role(g->level, kind, SLAT_ROLE_ENEMY);
        if (!find_remains(g->level, &kind) && !g->options.explore) return;
        tally->kills.of += is_enemy && !g->options.explore;
        tally->treasure.of += kind && kind->pickup.treasure;
        if (!kind_has_role(g->level, kind, SLAT_ROLE_BREAKABLE)) return;
        kind = kind_numbered(g->level, actor_of_kind(g->level, kind)->drops);
    }
}

uint32_t count_drops(const slat_level *level, const slat_thing_kind *kind)
{
    uint32_t count = 0;
    for (int forms = 0; forms < LONGEST_LINE_OF_FORMS; forms++) {
        const slat_actor *actor = actor_of_kind(level, kind);
        if (!actor || !actor->drops) break;
        kind = kind_numbered(level, actor->drops);
        count += actor->remains != 0;
        count += actor->role != SLAT_ROLE_ENEMY || !kind_has_role(level, kind, SLAT_ROLE_ENEMY);
    }
    return count;
}

/* Whether a slot is left over when every other thing has those that its deaths will fill. */
static bool has_spare_slot(const game *g, const thing *asker)
{
    int64_t spare = g->room.things - g->thing_count;
    for (uint32_t i = 0; i < g->thing_count; i++) {
        const thing *one = &g->things[i];
        spare += one->state == THING_GONE && i >= g->level->thing_count;
        if (one == asker || one->state == THING_GONE || !one->actor) continue;
        if ((one->health || next_form(g, one)) && !actor_of(g, one)->revive_health)
            spare -= count_drops(g->level, kind_of(g, one));
    }
    return spare > 0;
}

void thing_drop_extra(game *g, const thing *from, const slat_thing_kind *kind)
{
    if (!kind || !has_spare_slot(g, from)) return;
    add_to_tally(g, kind);
    thing_drop(g, kind, from->body.at);
}

static void start_thing(game *g, thing *one, const slat_thing *plan)
{
    *one = (thing){.state = THING_GONE};
    const slat_thing_kind *kind = kind_numbered(g->level, plan->kind + 1);
    if (!kind || plan->skill > g->options.skill) return;
    if (!slat_world_tile(&g->world, slat_cell_of(plan->at))) return;

    add_to_tally(g, kind);
    if (g->options.explore) find_remains(g->level, &kind);
    if (!kind) return;

    place(g, one, kind, plan->at);
    one->heading = plan->heading;
    one->tag = plan->tag;
    if (!is_alive(one)) return;
    if (plan->patrols) one->state = THING_PATROLLING;
    if (has_role(g, one, SLAT_ROLE_ENEMY) && actor_of(g, one)->hunts) one->state = THING_CHASING;
    one->deaf = plan->deaf;
    one->doorway = door_number_at(g, one->cell);
    slat_door *door = slat_door_at(&g->world, one->cell);
    if (!door || door->open >= SLAT_ONE) return;
    door->open = SLAT_ONE;
    door->state = SLAT_DOOR_WAITING;
}

bool thing_spawn(game *g, const slat_thing_kind *kind, slat_vec at)
{
    const slat_thing plan = {.kind = (uint32_t)(kind - g->level->kinds),
                             .at = at,
                             .heading = angle_towards(at, g->player.body.at)};
    thing *slot = free_slot(g);
    if (slot) start_thing(g, slot, &plan);
    return slot != NULL;
}

void things_start(game *g)
{
    for (uint32_t i = 0; i < g->room.buckets; i++) g->buckets[i] = 0;
    g->thing_count = g->level->thing_count;
    for (uint32_t i = 0; i < g->thing_count; i++)
        start_thing(g, &g->things[i], &g->level->things[i]);
}

/* A tick's list of bodies is idle, and lends two numbers for each thing. */
bool things_refile_all(game *g)
{
    _Static_assert(sizeof(slat_body) >= 2 * sizeof(uint32_t), "room for two numbers");
    uint32_t *follows = (uint32_t *)g->cache->nearby, *order = follows + g->thing_count;
    uint32_t filed = 0, count = 0;
    for (uint32_t i = 0; i < g->thing_count; i++) follows[i] = 0;
    for (uint32_t i = 0; i < g->thing_count; i++) {
        const uint32_t next = g->things[i].next;
        if (g->things[i].state == THING_GONE) continue;
        filed++;
        if (!next) continue;
        if (next > g->thing_count || g->things[next - 1].state == THING_GONE || follows[next - 1]++)
            return false;
    }
    for (uint32_t i = 0; i < g->thing_count; i++)
        if (g->things[i].state != THING_GONE && !follows[i])
            for (uint32_t each = i + 1; each; each = g->things[each - 1].next)
                order[count++] = each - 1;
    if (count != filed) return false;

    for (uint32_t i = 0; i < g->room.buckets; i++) g->buckets[i] = 0;
    while (count--) file(g, &g->things[order[count]], g->things[order[count]].cell);
    return true;
}

bool things_fill(const game *g, slat_cell cell, const thing *self)
{
    thing_search search = things_around(g, cell, 0);
    for (const thing *one; (one = things_next(g, &search));)
        if (one != self && is_solid(g, one)) return true;
    return false;
}

thing_search things_around(const game *g, slat_cell centre, int32_t radius)
{
    const slat_cell low = {centre.x - radius, centre.y - radius};
    const slat_cell high = {centre.x + radius, centre.y + radius};
    return (thing_search){.low = low, .high = high, .cell = low, .next = *bucket_of(g, low)};
}

thing *things_next(const game *g, thing_search *search)
{
    for (;;) {
        while (search->next) {
            thing *one = &g->things[search->next - 1];
            search->next = one->next;
            if (same_cell(one->cell, search->cell)) return one;
        }
        if (same_cell(search->cell, search->high)) return NULL;
        if (search->cell.x++ == search->high.x)
            search->cell = (slat_cell){search->low.x, search->cell.y + 1};
        search->next = *bucket_of(g, search->cell);
    }
}

uint32_t things_gather(game *g, slat_cell centre, int32_t radius, uint32_t count)
{
    thing_search search = things_around(g, centre, radius);
    for (const thing *one; count <= g->room.things && (one = things_next(g, &search));)
        if (is_solid(g, one)) g->cache->nearby[count++] = one->body;
    return count;
}
