/* The wall plane, with the marks of the thing plane that belong to a cell. */
#include "io/wolf3d/bestiary.h"

enum {
    LAST_PICTURED_WALL = 63,
    FIRST_DOOR = 90,
    LIFT_DOOR = 100,
    LAST_DOOR = 101,
    SECRET_LIFT_FLOOR = 107,
    FIRST_AREA = SECRET_LIFT_FLOOR
};

/* The last eight walls, counted back from the first sprite. Each is light, and the next dark. */
enum { PLAIN_DOOR_PAGE = 8, JAMB_PAGE = 6, LIFT_DOOR_PAGE = 4, LOCKED_DOOR_PAGE = 2 };

static bool is_door(int code)
{
    return code >= FIRST_DOOR && code <= LAST_DOOR;
}

static bool is_wall(int code)
{
    return code > 0 && code < WOLF_AMBUSH_FLOOR && !is_door(code);
}

/* A wall is two pictures, which are not always one picture shaded. */
static slat_tile wall_tile(wolf_import *import, int code)
{
    const int door_pages = import->set.pages.first_sprite - PLAIN_DOOR_PAGE;
    const bool pictured = code <= LAST_PICTURED_WALL && 2 * code <= door_pages;
    const slat_texture *light = slat_wolf_wall(import, pictured ? 2 * code - 2 : -1, "wall", code);
    const slat_texture *dark = slat_wolf_wall(import, pictured ? 2 * code - 1 : -1, "wall", code);
    return (slat_tile){
        .kind = SLAT_TILE_WALL, .wall = light, .faces = {[SLAT_EAST] = dark, [SLAT_WEST] = dark}};
}

static slat_tile door_tile(wolf_import *import, int code)
{
    const bool east_west = code % 2 == 1, lift = code >= LIFT_DOOR;
    const uint32_t key = lift ? 0 : (uint32_t)(code - FIRST_DOOR) / 2;
    const int end = import->set.pages.first_sprite;
    const int panel = end - (lift ? LIFT_DOOR_PAGE : key ? LOCKED_DOOR_PAGE : PLAIN_DOOR_PAGE);
    slat_level *level = &import->loader->level;
    if (key > level->key_count) level->key_count = key;

    slat_tile tile = {.kind = SLAT_TILE_DOOR, .flags = key, .east_west = east_west};
    tile.wall = slat_wolf_wall(import, panel + !east_west, "door", code);
    tile.jamb = slat_wolf_wall(import, end - JAMB_PAGE + east_west, "door", code);
    return tile;
}

static bool add_tile(wolf_import *import, slat_tile tile, slat_tile_rules rules, uint16_t *number)
{
    const io_draft draft = {
        .tile = tile, .rules = rules, .axis_given = true, .see_through_given = true};
    return !io_failed(import->loader) && slat_io_add_draft(import->loader, &draft, number);
}

/* The other two faces are the lift's handrails. */
static bool add_switch(wolf_import *import, slat_tile *tile)
{
    uint16_t thrown = 0;
    if (!add_tile(import, wall_tile(import, WOLF_LIFT_SWITCH + 1), (slat_tile_rules){0}, &thrown))
        return false;
    tile->flags =
        SLAT_FLAG_SWITCH_ON(SLAT_EAST) | SLAT_FLAG_SWITCH_ON(SLAT_WEST) | SLAT_FLAG_THROWN(thrown);
    return true;
}

static uint32_t floor_flags(const wolf_import *import, int code, int mark)
{
    uint32_t flags = code == SECRET_LIFT_FLOOR ? SLAT_FLAG_SECRET_EXIT : 0;
    if (mark == WOLF_EPISODE_END)
        flags |= SLAT_FLAG_EXIT | (import->first_rules ? 0 : SLAT_FLAG_LAST_EXIT);
    /* The game counts its turns anticlockwise. */
    if (mark >= WOLF_FIRST_TURN && mark < WOLF_PUSHWALL) {
        flags |= SLAT_FLAG_TURN_TO(WOLF_FIRST_TURN - mark);
    }
    return flags;
}

/* East, north, west and south, as the game counts them. */
static slat_cell cell_towards(slat_cell cell, int way, int steps)
{
    return (slat_cell){cell.x + steps * ((way == 0) - (way == 2)),
                       cell.y + steps * ((way == 3) - (way == 1))};
}

/* 0 beyond the map. */
static int code_at(const wolf_import *import, const uint16_t *plane, slat_cell cell)
{
    return io_has_cell(&import->loader->level.world, cell)
               ? plane[cell.y * import->map.width + cell.x]
               : 0;
}

/* An ambush takes the area of a neighbour: the first of these that has one. */
static uint8_t area_of(const wolf_import *import, slat_cell cell)
{
    static const int WAYS[] = {2, 3, 1, 0};
    int code = code_at(import, import->walls, cell);
    for (size_t i = 0; code == WOLF_AMBUSH_FLOOR && i < IO_COUNT(WAYS); i++) {
        const int beside = code_at(import, import->walls, cell_towards(cell, WAYS[i], 1));
        if (beside >= FIRST_AREA) code = beside;
    }
    return (uint8_t)(code >= FIRST_AREA && code < FIRST_AREA + UINT8_MAX ? code - FIRST_AREA + 1
                                                                         : 0);
}

/* The game notes walls and actors in one table, so an actor wipes out the wall that it is put in.
 * A patrol is put in the cell ahead of it as well. */
static bool is_hollow(const wolf_import *import, slat_cell cell)
{
    const int mark = code_at(import, import->things, cell);
    if (mark == WOLF_DEAD_GUARD || slat_wolf_find_enemy(mark, import->set.spear)) return true;
    for (int way = 0; way < 4; way++) {
        const int code = code_at(import, import->things, cell_towards(cell, way, -1));
        const wolf_enemy *enemy = slat_wolf_find_enemy(code, import->set.spear);
        if (enemy && enemy->skill_step && (code - enemy->code) % enemy->skill_step == 4 + way)
            return true;
    }
    return false;
}

static bool add_cell(wolf_import *import, slat_cell cell, uint16_t *number)
{
    const int code = code_at(import, import->walls, cell),
              mark = code_at(import, import->things, cell);
    slat_tile_rules rules = {0};
    if (!is_wall(code)) {
        slat_tile tile = is_door(code) ? door_tile(import, code) : (slat_tile){0};
        tile.flags |= floor_flags(import, code, mark);
        if (!import->first_rules)
            rules = (slat_tile_rules){.area = area_of(import, cell),
                                      .push_again = mark == WOLF_PUSHWALL && !is_door(code)};
        return add_tile(import, tile, rules, number);
    }
    slat_tile tile = wall_tile(import, code);
    if (mark == WOLF_PUSHWALL) {
        tile.kind = SLAT_TILE_PUSHWALL;
        return add_tile(import, tile, rules, number);
    }
    if (code == WOLF_LIFT_SWITCH && !add_switch(import, &tile)) return false;
    if (!import->first_rules && is_hollow(import, cell)) tile.passes = SLAT_BODIES;
    return add_tile(import, tile, rules, number);
}

/* A mark on the floor is for a wall that another push brings there. */
static bool is_stray_mark(const wolf_import *import, slat_cell cell)
{
    if (code_at(import, import->things, cell) != WOLF_PUSHWALL ||
        is_wall(code_at(import, import->walls, cell)))
        return false;
    for (int i = 0; i < 8; i++)
        if (code_at(import, import->things, cell_towards(cell, i / 2, 1 + i % 2)) == WOLF_PUSHWALL)
            return false;
    return true;
}

bool slat_wolf_add_tiles(wolf_import *import)
{
    io_loader *loader = import->loader;
    const int width = import->map.width;
    for (int i = 0; i < width * import->map.height; i++) {
        const slat_cell cell = {i % width, i / width};
        if (!add_cell(import, cell, &loader->cells[i])) return false;
        if (is_stray_mark(import, cell)) {
            slat_io_warn(loader, io_in_file(import->set.maps_path),
                         "map %d: cell (%d,%d) is marked as a pushwall, but is no wall",
                         import->slot + 1, cell.x, cell.y);
        }
    }
    return true;
}
