/* Cells that become another tile, with the doors and pushwalls that come and go as they do. */
#include "game/events/events.h"
#include "game/lights.h"
#include "level/roofs.h"

const slat_tile_rules *rules_at(const game *g, slat_cell cell)
{
    static const slat_tile_rules NONE = {0};
    if (!g->level->tile_rule_count || !slat_world_tile(&g->world, cell)) return &NONE;
    const uint32_t index = index_of_cell(g, cell);
    const mover *moved = mover_at(g, index);
    const uint32_t tile = moved ? moved->tile : g->world.cells[index];
    return tile < g->level->tile_rule_count ? &g->level->tile_rules[tile] : &NONE;
}

void cell_set(game *g, slat_cell cell, uint32_t tile)
{
    mover_release(g, index_of_cell(g, cell));
    g->cells[index_of_cell(g, cell)] = (uint16_t)tile;
    if (tile < g->level->world.tile_count) glowing_cells_note(g, index_of_cell(g, cell));
}

/* Opens or closes a gap at `index` in a list of `count`. */
static void shift(void *list, size_t size, uint32_t count, uint32_t index, bool opens)
{
    unsigned char *at = (unsigned char *)list + index * size;
    __builtin_memmove(opens ? at + size : at, opens ? at : at + size,
                      (count - index - !opens) * size);
}

static uint32_t renumbered(uint32_t door, uint32_t index, bool added)
{
    if (door <= index) return door;
    return added ? door + 1 : door == index + 1 ? 0 : door - 1;
}

/* The engine wants doors in the order of their cells. */
static void list_door(game *g, slat_cell cell, bool added)
{
    slat_world *world = &g->world;
    uint32_t index = 0;
    while (index < world->door_count &&
           index_of_cell(g, world->doors[index].cell) < index_of_cell(g, cell))
        index++;
    shift(world->doors, sizeof *world->doors, world->door_count, index, added);
    shift(g->door_flags, sizeof *g->door_flags, world->door_count, index, added);
    world->door_count = added ? world->door_count + 1 : world->door_count - 1;
    if (added) {
        world->doors[index] = (slat_door){.cell = cell};
        g->door_flags[index] = 0;
    }
    for (uint32_t i = 0; i < g->thing_count; i++) {
        g->things[i].doorway = renumbered(g->things[i].doorway, index, added);
        g->things[i].door_ahead = renumbered(g->things[i].door_ahead, index, added);
    }
}

/* One that was there has gone, wherever it had got to. */
static void list_pushwall(game *g, slat_cell cell, bool wanted)
{
    slat_world *world = &g->world;
    uint32_t index = 0;
    while (index < world->pushwall_count &&
           index_of_cell(g, world->pushwalls[index].cell) < index_of_cell(g, cell))
        index++;
    const bool listed =
        index < world->pushwall_count && same_cell(world->pushwalls[index].cell, cell);
    if (listed != wanted) {
        shift(world->pushwalls, sizeof *world->pushwalls, world->pushwall_count, index, wanted);
        world->pushwall_count = wanted ? world->pushwall_count + 1 : world->pushwall_count - 1;
    }
    if (wanted) world->pushwalls[index] = (slat_pushwall){.cell = cell};
}

/* A panel runs as the last one did, or else between the walls beside it. */
static bool runs_east_west(const game *g, slat_cell cell, const slat_tile *was)
{
    if (was->kind == SLAT_TILE_DOOR || was->kind == SLAT_TILE_THIN) return was->east_west;
    int balance = 0;
    for (unsigned eighth = 0; eighth < 8; eighth += 2) {
        const slat_tile *beside = slat_world_tile(&g->world, cell_beside(cell, eighth));
        if (beside && beside->kind != SLAT_TILE_FLOOR) balance += eighth % 4 ? -1 : 1;
    }
    return balance > 0;
}

/* The copy of a tile that the level would have had in this cell from the start. */
static uint32_t with_usual_roof(const slat_level *level, slat_cell cell, uint32_t tile)
{
    const slat_tile *tiles = level->world.tiles, *beside[4];
    for (unsigned i = 0; i < 4; i++)
        beside[i] = slat_world_tile(&level->world, cell_beside(cell, 2 * i));
    const slat_fixed height = usual_roof_height(&tiles[tile], beside);
    while (tile < level->tile_rule_count) {
        const uint32_t higher = level->tile_rules[tile].higher - 1;
        if (higher >= tile || tiles[higher].roof_height > height) break;
        tile = higher;
    }
    return tile;
}

void cell_change(game *g, uint32_t index, uint32_t tile, uint32_t east_west_tile)
{
    const slat_cell cell = cell_of_index(g, index);
    const slat_tile *was = slat_world_tile(&g->world, cell);
    if (runs_east_west(g, cell, was)) tile = east_west_tile;
    if (!g->cells || tile >= g->level->world.tile_count) return;
    tile = with_usual_roof(g->level, cell, tile);
    const slat_tile_kind kind = g->world.tiles[tile].kind;
    const bool had_door = door_number_at(g, cell), has_door = kind == SLAT_TILE_DOOR;
    if ((has_door && !had_door && g->world.door_count == g->room.doors) ||
        (kind == SLAT_TILE_PUSHWALL && g->world.pushwall_count == g->room.pushwalls)) {
        signal_message(g, MESSAGE_LIMIT, LIMIT_DOORS);
        return;
    }
    if (had_door != has_door) list_door(g, cell, has_door);
    if (was->kind == SLAT_TILE_PUSHWALL || kind == SLAT_TILE_PUSHWALL)
        list_pushwall(g, cell, kind == SLAT_TILE_PUSHWALL);
    cell_set(g, cell, tile);
    for (uint32_t i = 0; i < g->room.routes; i++) g->routes[i].good_until = 0;
    thing_search search = things_around(g, cell, 0);
    for (thing *one; (one = things_next(g, &search));)
        if (one->state == THING_LYING) one->body.z = floor_under(g, one->body.at);
}
