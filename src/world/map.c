/* Checking a world, and finding the doors and pushwalls of its cells. */
#include "world/map.h"

const slat_tile slat_plain_wall = {.kind = SLAT_TILE_WALL};

slat_status slat_world_check(const slat_world *world)
{
    if (!world || !world->cells || !world->tiles) return SLAT_NULL_ARGUMENT;
    if ((world->door_count && !world->doors) || (world->pushwall_count && !world->pushwalls))
        return SLAT_NULL_ARGUMENT;
    if (min32(world->width, world->height) < 1 ||
        max32(world->width, world->height) > SLAT_MAX_MAP_SIDE)
        return SLAT_BAD_MAP_SIZE;
    if (world->tile_count < 1 || world->tile_count > SLAT_MAX_TILES) return SLAT_BAD_TILE_COUNT;
    if (world->skyline && !HAS_EFFECTS) return SLAT_NOT_IN_BUILD;
    return SLAT_OK;
}

const slat_tile *slat_world_tile(const slat_world *world, slat_cell cell)
{
    return tile_at(world, cell);
}

/* Moves `cell` on, in the order of the cells, to the next of that kind. */
static bool next_of_kind(const slat_world *world, slat_tile_kind kind, slat_cell *cell)
{
    for (; cell->y < world->height; cell->y++, cell->x = -1) {
        const uint16_t *row = &world->cells[cell->y * world->width];
        while (++cell->x < world->width)
            if (tile_by_index(world, row[cell->x])->kind == kind) return true;
    }
    return false;
}

uint32_t slat_world_list_doors(const slat_world *world, slat_door *doors, uint32_t capacity)
{
    uint32_t count = 0;
    for (slat_cell cell = {-1, 0}; next_of_kind(world, SLAT_TILE_DOOR, &cell); count++)
        if (doors && count < capacity) doors[count] = (slat_door){.cell = cell};
    return count;
}

uint32_t slat_world_list_pushwalls(const slat_world *world, slat_pushwall *pushwalls,
                                   uint32_t capacity)
{
    uint32_t count = 0;
    for (slat_cell cell = {-1, 0}; next_of_kind(world, SLAT_TILE_PUSHWALL, &cell); count++)
        if (pushwalls && count < capacity) pushwalls[count] = (slat_pushwall){.cell = cell};
    return count;
}

/* A binary search of entries that each begin with their cell. */
static void *find_by_cell(void *entries, uint32_t count, size_t entry_bytes, slat_cell cell)
{
    for (uint32_t low = 0, high = count; low < high;) {
        const uint32_t middle = low + (high - low) / 2;
        slat_cell *found = (slat_cell *)((char *)entries + middle * entry_bytes);
        if (same_cell(*found, cell)) return found;
        if (found->y != cell.y ? found->y < cell.y : found->x < cell.x)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

slat_door *slat_door_at(const slat_world *world, slat_cell cell)
{
    return find_by_cell(world->doors, world->door_count, sizeof(slat_door), cell);
}

slat_pushwall *slat_pushwall_from(const slat_world *world, slat_cell cell)
{
    const slat_tile *tile = tile_at(world, cell);
    if (!tile || tile->kind != SLAT_TILE_PUSHWALL) return NULL;
    return find_by_cell(world->pushwalls, world->pushwall_count, sizeof(slat_pushwall), cell);
}
