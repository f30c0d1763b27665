/* One flood from the player's cell guides all the chasers that open the same doors, and another
 * carries each noise, so neither costs more when there are more enemies. */
#include "game/rules.h"

#define CLIMB SLAT_FIXED(0.25)
#define HEADROOM SLAT_FIXED(0.75)
enum { DEFAULT_EARSHOT = 16, ROUTE_LIFE_TICKS = SLAT_TICKS_PER_SECOND / 2 };

static bool is_pushed_clear(const game *g, slat_cell cell, const slat_tile *tile)
{
    const bool any_pushed = g->world.pushed_columns || g->world.pushed_rows;
    if (tile->kind != SLAT_TILE_PUSHWALL && !any_pushed) return true;
    return !slat_pushwall_at(&g->world, cell);
}

static bool may_open(const slat_tile *tile, slat_opens opens)
{
    return opens == SLAT_OPENS_ALL ||
           (opens == SLAT_OPENS_UNLOCKED && !(tile->flags & SLAT_FLAG_KEY));
}

static bool admits_feet(const game *g, slat_cell cell, const slat_tile *tile, slat_opens opens)
{
    if (tile->blocks & SLAT_BODIES) return false;
    if (tile->passes & SLAT_BODIES) return true;
    if (tile->kind == SLAT_TILE_WALL || tile->kind == SLAT_TILE_THIN) return false;
    if (tile->kind != SLAT_TILE_DOOR) return is_pushed_clear(g, cell, tile);
    const slat_door *door = slat_door_at(&g->world, cell);
    return door &&
           (door->open >= SLAT_ONE || (may_open(tile, opens) && !rules_at(g, cell)->remote));
}

/* The height of the gap between two cells. */
static int64_t opening(const slat_tile *one, const slat_tile *other)
{
    const slat_fixed rise =
        min32(one->sky ? SLAT_FAR : one->ceiling_rise, other->sky ? SLAT_FAR : other->ceiling_rise);
    return (int64_t)rise + SLAT_ONE - max32(one->floor_height, other->floor_height);
}

static bool can_walk(const game *g, slat_cell from, slat_cell to, slat_opens opens)
{
    const slat_tile *here = slat_world_tile(&g->world, from);
    const slat_tile *there = slat_world_tile(&g->world, to);
    return here && there && admits_feet(g, to, there, opens) &&
           (int64_t)there->floor_height - here->floor_height <= CLIMB &&
           opening(here, there) >= HEADROOM;
}

static bool is_door(const game *g, slat_cell cell)
{
    return slat_world_tile(&g->world, cell)->kind == SLAT_TILE_DOOR;
}

bool route_is_open(const game *g, slat_cell from, unsigned eighth, slat_opens opens)
{
    const slat_cell to = cell_beside(from, eighth);
    if (!can_walk(g, from, to, opens)) return false;
    if (eighth % 2 == 0) return true;

    /* A diagonal brushes both cells beside it. */
    for (unsigned side = eighth + 7; side <= eighth + 9; side += 2) {
        const slat_cell corner = cell_beside(from, side);
        if (!can_walk(g, from, corner, opens) || !can_walk(g, corner, to, opens)) return false;
        if (is_door(g, corner)) return false;
    }
    return !is_door(g, from) && !is_door(g, to);
}

bool route_drops(const game *g, slat_cell from, slat_cell to)
{
    return floor_under(g, slat_cell_centre(from)) - floor_under(g, slat_cell_centre(to)) > CLIMB;
}

/* Whether a flood that has reached `near` spreads to `far`. */
typedef bool spreads(const game *g, const flood *field, slat_cell near, slat_cell far);

static bool route_spreads(const game *g, const flood *field, slat_cell near, slat_cell far)
{
    const slat_tile *tile = slat_world_tile(&g->world, far);
    if (!tile || !admits_feet(g, far, tile, (slat_opens)(field - g->routes))) return false;
    thing_search search = things_around(g, far, 0);
    for (const thing *one; (one = things_next(g, &search));)
        if (one->state == THING_LYING && is_solid(g, one)) return false;
    return can_walk(g, far, near, SLAT_OPENS_ALL);
}

static bool noise_spreads(const game *g, const flood *field, slat_cell near, slat_cell far)
{
    (void)field;
    const slat_tile *here = slat_world_tile(&g->world, near);
    const slat_tile *there = slat_world_tile(&g->world, far);
    if (!here || !there || opening(here, there) <= 0) return false;
    if (there->passes) return true;
    if (there->kind == SLAT_TILE_WALL || there->kind == SLAT_TILE_THIN) return false;
    if (there->kind != SLAT_TILE_DOOR) return is_pushed_clear(g, far, there);
    const slat_door *door = slat_door_at(&g->world, far);
    return door && door->open > 0;
}

/* Below 0 for a cell that is too far away. */
static int32_t index_in(const flood *field, slat_cell cell)
{
    const int32_t x = cell.x - field->centre.x + FLOOD_RADIUS;
    const int32_t y = cell.y - field->centre.y + FLOOD_RADIUS;
    return x < 0 || x >= FLOOD_SIDE || y < 0 || y >= FLOOD_SIDE ? -1 : y * FLOOD_SIDE + x;
}

static uint8_t steps_in(const flood *field, slat_cell cell)
{
    const int32_t index = index_in(field, cell);
    return index < 0 ? UNREACHED : field->steps[index];
}

static void flood_fill(game *g, flood *field, spreads *rule, int32_t most_steps)
{
    field->centre = slat_cell_of(g->player.body.at);
    for (size_t i = 0; i < sizeof field->steps; i++) field->steps[i] = UNREACHED;
    g->cache->queue[0] = (uint16_t)index_in(field, field->centre);
    field->steps[g->cache->queue[0]] = 0;

    for (uint32_t taken = 0, count = 1; taken < count; taken++) {
        const uint16_t index = g->cache->queue[taken];
        if (field->steps[index] >= most_steps) return;
        const slat_cell near = {field->centre.x + index % FLOOD_SIDE - FLOOD_RADIUS,
                                field->centre.y + index / FLOOD_SIDE - FLOOD_RADIUS};
        for (unsigned eighth = 0; eighth < 8; eighth += 2) {
            const slat_cell far = cell_beside(near, eighth);
            const int32_t onward = index_in(field, far);
            if (onward < 0 || field->steps[onward] != UNREACHED || !rule(g, field, near, far))
                continue;
            field->steps[onward] = (uint8_t)(field->steps[index] + 1);
            g->cache->queue[count++] = (uint16_t)onward;
        }
    }
}

uint8_t route_steps(game *g, slat_cell cell, slat_opens opens)
{
    flood *route = &g->routes[opens];
    if (g->world.tick >= route->good_until ||
        !same_cell(route->centre, slat_cell_of(g->player.body.at))) {
        flood_fill(g, route, route_spreads, FLOOD_RADIUS);
        route->good_until = g->world.tick + ROUTE_LIFE_TICKS;
    }
    return steps_in(route, cell);
}

void noise_make(game *g)
{
    if (g->cache->noisy) return;
    const int32_t earshot = or_default(g->level->earshot, DEFAULT_EARSHOT);
    flood_fill(g, &g->cache->noise, noise_spreads, min32(earshot, FLOOD_RADIUS));
    areas_fill_with_noise(g);
    g->cache->noisy = true;
}

bool noise_reaches(const game *g, slat_cell cell)
{
    if (!g->cache->noisy) return false;
    const uint8_t area = area_is_noisy(g, 0) ? area_at(g, cell) : 0;
    return area ? area_is_noisy(g, area) : steps_in(&g->cache->noise, cell) != UNREACHED;
}
