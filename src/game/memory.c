/* A game's memory: as much of each list as its level can come to need, and no more. */
#include "game/rules.h"
#include "level/glows.h"

static bool has_thrown_switch(const slat_world *world)
{
    for (uint32_t i = 0; i < world->tile_count; i++)
        if (SLAT_FLAG_THROWN_OF(world->tiles[i].flags)) return true;
    return false;
}

static bool has_missiles(const slat_level *level)
{
    for (uint32_t i = 0; i < level->actor_count; i++)
        for (uint32_t also = 0; also <= level->actors[i].also_count; also++)
            if (attack_numbered(&level->actors[i], also)->missile) return true;
    for (uint32_t i = 0; i < level->weapon_count; i++)
        if (level->weapons[i].attack.missile) return true;
    return false;
}

static uint32_t at_most(uint64_t count, uint32_t most)
{
    return count < most ? (uint32_t)count : most;
}

/* Of what comes and goes in play. */
static uint32_t at_once(const slat_level *level, uint32_t usual)
{
    return level->most_at_once ? at_most(usual, level->most_at_once) : usual;
}

static uint32_t bytes_for_page(const slat_events *events)
{
    uint64_t longest = 0;
    for (uint32_t i = 0; i < events->phrase_count; i++) {
        uint64_t bytes = 0;
        for (const char *next = events->phrases[i].text; next && *next; next++)
            bytes += *next == '{' ? NUMBER_BYTES : 1;
        if (bytes > longest) longest = bytes;
    }
    return at_most(longest + NUMBER_BYTES, TEXT_BYTES);
}

/* Cells that a script can run for or aim at. */
static uint32_t count_eventful_cells(const slat_level *level)
{
    uint32_t count = 0;
    for (int32_t i = 0; level->tile_rule_count && i < level->world.width * level->world.height;
         i++) {
        if (level->world.cells[i] >= level->tile_rule_count) continue;
        const slat_tile_rules *rules = &level->tile_rules[level->world.cells[i]];
        count += rules->tag || rules->on_use || rules->on_shot || rules->on_enter ||
                 rules->on_stay || rules->on_leave;
    }
    return count;
}

static void add_room_for_events(game_room *needed, const slat_level *level)
{
    enum { EVENTS_EACH = 5, SPARE = 64, ONCES_EACH = 16 };
    const slat_world *world = &level->world;
    uint32_t uses[OP_COUNT] = {0};
    EACH_INSTRUCTION (each, &level->events) uses[each.op]++;
    if (uses[OP_SPAWN]) needed->things += at_once(level, MAX_SPAWNED);
    const uint64_t selves = (uint64_t)count_eventful_cells(level) + needed->things + SPARE;
    needed->tasks = at_most(EVENTS_EACH * selves, at_once(level, MAX_TASKS));
    needed->marks = needed->tasks + at_most(uses[OP_ONCE] * selves,
                                            ONCES_EACH * at_once(level, MAX_ONCES / ONCES_EACH));
    needed->page_bytes = bytes_for_page(&level->events);
    needed->checkpoints = uses[OP_CHECKPOINT] > 0;
    if (uses[OP_MOVE])
        needed->movers = at_most(at_most(selves, at_once(level, MAX_MOVERS)),
                                 SLAT_MAX_TILES - world->tile_count);
    if (uses[OP_CHANGE]) {
        needed->doors += at_most(selves, at_once(level, MAX_NEW_DOORS));
        needed->pushwalls += at_most(selves, at_once(level, MAX_NEW_DOORS));
    }
    if (uses[OP_MOVE] || uses[OP_CHANGE]) needed->cells = (uint32_t)(world->width * world->height);
}

/* A thing may have two, its own and its attack's, as may the player. */
static void add_room_for_lights(game_room *needed, const slat_level *level)
{
    uint32_t of_sprites = 0, of_cells = 0;
    for (uint32_t i = 0; i < level->kind_count; i++) of_sprites |= level->kinds[i].glow != 0;
    for (uint32_t i = 0; i < level->explosion_count; i++)
        of_sprites |= level->explosions[i].glow != 0;
    for (uint32_t i = 0; i < level->actor_count; i++)
        if (level->actors[i].attack.glow) of_sprites = 2;
    for (uint32_t i = 0; i < level->tile_rule_count; i++) of_cells |= level->tile_rules[i].glow;
    if (of_cells) needed->glowing = slat_count_glowing_cells(level);
    /* A thing that walks can change cell after cell. */
    enum { MAX_KINDLED_BY_THINGS = 1024 };
    if (of_cells && needed->cells)
        needed->glowing =
            at_most((uint64_t)needed->glowing + count_eventful_cells(level) + needed->things +
                        (needed->things ? at_once(level, MAX_KINDLED_BY_THINGS) : 0),
                    needed->cells);
    needed->lights = of_sprites * needed->sprites + MAX_LIGHTS_OF_CELL * (needed->glowing + 1) + 2;
}

static game_room room_for(const slat_level *level)
{
    game_room needed = {.things = level->thing_count,
                        .buckets = 1,
                        .doors = level->world.door_count,
                        .pushwalls = level->world.pushwall_count,
                        .variables = level->events.variable_count};
    for (uint32_t i = 0; i < level->thing_count; i++)
        needed.things += count_drops(level, kind_numbered(level, level->things[i].kind + 1));
    for (uint32_t i = 0; i < level->actor_count; i++)
        if (level->actors[i].role == SLAT_ROLE_ENEMY && level->actors[i].opens >= needed.routes)
            needed.routes = level->actors[i].opens + 1;
    needed.friends = level_has_role(level, SLAT_ROLE_FRIEND);
    if (level->events.code_length) add_room_for_events(&needed, level);
    if (needed.tasks || needed.variables)
        needed.texts = TEXT_BYTES + (1 + SCRIPT_MAX_CHOICES) * needed.page_bytes;
    while (needed.buckets < 2 * needed.things) needed.buckets *= 2;
    needed.missiles = has_missiles(level) ? at_once(level, MAX_MISSILES) : 0;
    needed.blasts = level->explosion_count ? needed.things + needed.missiles : 0;
    needed.sprites = needed.things + needed.missiles + at_most(needed.blasts, MAX_BLASTS_SEEN);
    if (needed.sprites > SLAT_MAX_SPRITES) needed.sprites = SLAT_MAX_SPRITES;
    if (has_thrown_switch(&level->world) || has_second_pushes(level))
        needed.cells = (uint32_t)(level->world.width * level->world.height);
    if (level->glow_count) add_room_for_lights(&needed, level);
    return needed;
}

/* With no base it only counts. */
typedef struct {
    unsigned char *base;
    size_t used;
} arena;

static void *arena_take(arena *memory, size_t count, size_t size)
{
    void *taken = memory->base && count ? memory->base + memory->used : NULL;
    memory->used += (count * size + GAME_ALIGNMENT - 1) / GAME_ALIGNMENT * GAME_ALIGNMENT;
    return taken;
}

#define TAKE(memory, pointer, count) (pointer) = arena_take(memory, count, sizeof *(pointer))

static game *take_state(arena *memory, game made)
{
    const game_room *room = &made.room;
    game *g = arena_take(memory, 1, sizeof made);
    TAKE(memory, made.world.doors, room->doors);
    TAKE(memory, made.door_flags, room->doors);
    TAKE(memory, made.world.pushwalls, room->pushwalls);
    TAKE(memory, made.cells, room->cells);
    TAKE(memory, made.things, room->things);
    TAKE(memory, made.buckets, room->buckets);
    TAKE(memory, made.missiles, room->missiles);
    TAKE(memory, made.blasts, room->blasts);
    TAKE(memory, made.routes, room->routes);
    TAKE(memory, made.variables, room->variables);
    TAKE(memory, made.variables_brought, room->variables);
    TAKE(memory, made.tasks, room->tasks);
    TAKE(memory, made.wakes, room->tasks);
    TAKE(memory, made.marks, room->marks);
    TAKE(memory, made.movers, room->movers);
    if (made.cells) made.world.cells = made.cells;
    if (g) *g = made;
    return g;
}

size_t game_lay_out(const slat_level *level, void *aligned)
{
    arena memory = {.base = aligned};
    game made = {.level = level, .room = room_for(level), .world = level->world};
    const game_room room = made.room;
    game *g = take_state(&memory, made);
    game_cache *cache = arena_take(&memory, 1, sizeof *cache);
    slat_body *nearby = arena_take(&memory, room.things + 1, sizeof *nearby);
    slat_sprite *sprites = arena_take(&memory, room.sprites, sizeof *sprites);
    uint32_t *caught = arena_take(&memory, room.blasts ? room.things : 0, sizeof *caught);
    slat_light *lights = arena_take(&memory, room.lights, sizeof *lights);
    uint32_t *glowing = arena_take(&memory, room.glowing, sizeof *glowing);
    bool *shines = arena_take(&memory, level->glow_count, sizeof *shines);
    char *texts = arena_take(&memory, room.texts, 1);
    const uint32_t tile_count = room.movers ? level->world.tile_count + room.movers : 0;
    slat_tile *tiles = arena_take(&memory, tile_count, sizeof *tiles);
    made.room.checkpoints = 0;
    made.cache = cache;
    game *checkpoint = room.checkpoints ? take_state(&memory, made) : NULL;
    if (!g) return memory.used;

    *cache = (game_cache){.nearby = nearby, .sprites = sprites, .texts = texts, .tiles = tiles};
    cache->caught = caught;
    cache->lights = lights;
    cache->glowing = glowing;
    cache->shines = shines;
    g->cache = cache;
    g->checkpoint = checkpoint;
    for (uint32_t i = 0; i < tile_count; i++)
        tiles[i] = i < level->world.tile_count ? level->world.tiles[i] : (slat_tile){0};
    if (tiles) {
        g->world.tiles = tiles;
        g->world.tile_count = tile_count;
    }
    return memory.used;
}

size_t slat_game_bytes(const slat_level *level)
{
    return game_lay_out(level, NULL) + GAME_ALIGNMENT;
}

uint32_t slat_game_max_sprites(const slat_level *level)
{
    return room_for(level).sprites;
}

uint32_t slat_game_max_lights(const slat_level *level)
{
    return at_most(room_for(level).lights, SLAT_MAX_LIGHTS);
}
