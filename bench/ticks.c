/* Times slat_game_tick among 1,000 and 10,000 enemies, on maps of the same density: rooms with
 * doors between them. The player runs in circles and fires all the while. */
#include "game/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    ROOM = 8,
    ENEMIES_PER_ROOM = 5,
    WARM_UP_TICKS = 140,
    TICKS = 700,
    ROUNDS = 5,
    SCRIPT_ROUNDS = 21
};
enum { FLOOR, WALL, DOOR, DOOR_EAST_WEST };

static const slat_tile TILES[] = {[FLOOR] = {.kind = SLAT_TILE_FLOOR},
                                  [WALL] = {.kind = SLAT_TILE_WALL},
                                  [DOOR] = {.kind = SLAT_TILE_DOOR},
                                  [DOOR_EAST_WEST] = {.kind = SLAT_TILE_DOOR, .east_west = true}};
static const slat_actor GUARD = {
    .health = {UINT16_MAX}, /* So that there are as many at the end. */
    .walk = {.pose_count = 4},
    .pain = {.pose_count = 1},
    .attack = {.action = {.pose_count = 3}, .least = 1, .most = 10, .miss_per_cell = 8}};
static const slat_thing_kind KIND = {.actor = 1};
static const slat_weapon GUN = {.attack = {.action = {.pose_count = 2}, .least = 1, .most = 10},
                                .aim = SLAT_DEGREES(8),
                                .rounds = 1,
                                .repeat = 6,
                                .owned = true};

/* One script waits for an hour, and the other counts on every tick. */
enum { NO_SCRIPT, WAITS, COUNTS };
/* clang-format off */
static const int32_t CODE[] = {
    2, 3, 8,
    OP_WAIT, 3, 3600 * SLAT_TICKS_PER_SECOND, OP_RETURN, 2,
    OP_ADD, 5, 1, TERM_NUMBER, 1, OP_WAIT, 3, 1, OP_LOOP, 4, 8, 0};
/* clang-format on */
static const slat_events EVENTS = {.code = CODE,
                                   .code_length = sizeof CODE / sizeof *CODE,
                                   .variables = &(const slat_variable){.name = "n"},
                                   .variable_count = 1};

static void *allocate(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (!block) abort();
    return block;
}

static uint16_t tile_for(int32_t x, int32_t y, int32_t side)
{
    if (x % ROOM && y % ROOM) return FLOOR;
    if (x == 0 || y == 0 || x == side - 1 || y == side - 1) return WALL;
    if (y % ROOM == ROOM / 2) return DOOR;
    return x % ROOM == ROOM / 2 ? DOOR_EAST_WEST : WALL;
}

static slat_world make_world(int32_t rooms_across)
{
    const int32_t side = rooms_across * ROOM + 1;
    uint16_t *cells = allocate((size_t)side * (size_t)side, sizeof *cells);
    for (int32_t i = 0; i < side * side; i++) cells[i] = tile_for(i % side, i / side, side);
    slat_world world = {
        .width = side, .height = side, .cells = cells, .tiles = TILES, .tile_count = 4};
    const uint32_t doors = slat_world_list_doors(&world, NULL, 0);
    world.doors = allocate(doors, sizeof *world.doors);
    world.door_count = slat_world_list_doors(&world, world.doors, doors);
    return world;
}

static slat_level make_level(int32_t enemies)
{
    int32_t across = 1;
    while (across * across * ENEMIES_PER_ROOM < enemies) across++;
    slat_thing *things = allocate((size_t)enemies, sizeof *things);
    for (int32_t i = 0; i < enemies; i++) {
        const int32_t room = i / ENEMIES_PER_ROOM;
        const int32_t place = 2 + i % ENEMIES_PER_ROOM;
        const slat_cell cell = {room % across * ROOM + place, room / across * ROOM + ROOM - place};
        things[i] = (slat_thing){.at = slat_cell_centre(cell),
                                 .heading = (slat_angle)i * 2 * EIGHTH_TURN,
                                 .patrols = true};
    }
    const int32_t middle = across / 2 * ROOM + 2;
    return (slat_level){.name = "",
                        .world = make_world(across),
                        .start = slat_cell_centre((slat_cell){middle, middle}),
                        .kinds = &KIND,
                        .kind_count = 1,
                        .things = things,
                        .thing_count = (uint32_t)enemies,
                        .actors = &GUARD,
                        .actor_count = 1,
                        .weapons = &GUN,
                        .weapon_count = 1,
                        .player = {.ammo = UINT16_MAX}};
}

/* Of this thread on the processor, so that a busy machine adds little. */
static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

typedef struct {
    double mean, slowest, walking;
} timing;

static timing time_round(const slat_level *level, thing_state state, uint32_t script)
{
    void *memory = allocate(slat_game_bytes(level), 1);
    game *g = NULL;
    const slat_game_options options = {.invulnerable = true};
    if (slat_game_init(&g, memory, slat_game_bytes(level), level, &options) != SLAT_OK) abort();
    for (uint32_t i = 0; i < level->thing_count; i++) {
        g->things[i].state = state;
        trigger_thing(g, script, &g->things[i]);
    }

    const slat_game_input input = {.turn = (int32_t)SLAT_DEGREES(2),
                                   .forward = SLAT_GAME_FULL_SPEED,
                                   .buttons = SLAT_GAME_RUN | SLAT_GAME_FIRE};
    for (int i = 0; i < WARM_UP_TICKS; i++) slat_game_tick(g, &input);
    timing result = {0};
    for (int i = 0; i < TICKS; i++) {
        const double start = milliseconds();
        slat_game_tick(g, &input);
        const double taken = milliseconds() - start;
        result.mean += taken / TICKS;
        if (taken > result.slowest) result.slowest = taken;
        for (uint32_t n = 0; n < level->thing_count; n++) result.walking += g->things[n].walking;
    }
    result.walking /= (double)TICKS * level->thing_count;
    free(memory);
    return result;
}

static int by_mean(const void *one, const void *other)
{
    const double difference = ((const timing *)one)->mean - ((const timing *)other)->mean;
    return (difference > 0) - (difference < 0);
}

/* The two sizes take turns, and each gives its median round. */
static void compare(const slat_level levels[2], const char *doing, thing_state state)
{
    timing rounds[2][ROUNDS];
    for (int i = 0; i < 2 * ROUNDS; i++)
        rounds[i % 2][i / 2] = time_round(&levels[i % 2], state, NO_SCRIPT);
    for (int size = 0; size < 2; size++) {
        qsort(rounds[size], ROUNDS, sizeof(timing), by_mean);
        const timing *median = &rounds[size][ROUNDS / 2];
        printf("%-10s  %7u  %7.3f  %10.3f  %6.0f%%  %5.1f\n", doing, levels[size].thing_count,
               median->mean, median->slowest, 100 * median->walking,
               median->mean / rounds[0][ROUNDS / 2].mean);
    }
}

/* A tick with a script for each thing, and in `plain`, of the level with no events. */
static double time_scripts(slat_level level, thing_state state, uint32_t script, double *plain)
{
    *plain = time_round(&level, state, NO_SCRIPT).mean;
    level.events = EVENTS;
    return time_round(&level, state, script).mean;
}

static double time_running(const slat_level *level)
{
    double plain = 0;
    const double running = time_scripts(*level, THING_GONE, COUNTS, &plain);
    return running - plain;
}

static double median_of(timing rounds[SCRIPT_ROUNDS])
{
    qsort(rounds, SCRIPT_ROUNDS, sizeof *rounds, by_mean);
    return rounds[SCRIPT_ROUNDS / 2].mean;
}

/* A machine's speed drifts, so each ratio is taken within a round. */
static void compare_scripts(const slat_level levels[2])
{
    timing waiting[SCRIPT_ROUNDS], running[SCRIPT_ROUNDS];
    for (int i = 0; i < SCRIPT_ROUNDS; i++) {
        double plain = 0;
        waiting[i].mean = time_scripts(levels[0], THING_PATROLLING, WAITS, &plain);
        waiting[i].mean /= plain;
        running[i].mean = time_running(&levels[1]) / time_running(&levels[0]);
    }
    printf("1,000 waiting scripts add %.1f%% to a tick with 1,000 patrols\n",
           100 * (median_of(waiting) - 1));
    printf("10,000 running scripts take %.1f times as long as 1,000\n", median_of(running));
}

int main(void)
{
    const slat_level levels[2] = {make_level(1000), make_level(10000)};
    puts("            enemies  mean ms  slowest ms  walking  ratio");
    compare(levels, "chasing", THING_CHASING);
    compare(levels, "patrolling", THING_PATROLLING);
    compare_scripts(levels);
    for (int size = 0; size < 2; size++) {
        free((void *)levels[size].things);
        free((void *)levels[size].world.cells);
        free(levels[size].world.doors);
    }
    return 0;
}
