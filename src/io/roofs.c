/* With the skyline: how high and how light the tops of walls and roofs are, unless a level says. */
#include "io/loader.h"

static const io_draft *draft_at(const io_loader *loader, int32_t x, int32_t y)
{
    const slat_world *world = &loader->level.world;
    if (!io_has_cell(world, (slat_cell){x, y})) return NULL;
    return (const io_draft *)loader->drafts.items + loader->cells[y * world->width + x];
}

static bool is_block(const slat_tile *tile)
{
    return (tile->kind == SLAT_TILE_WALL && !tile->see_through && !tile->translucent) ||
           tile->kind == SLAT_TILE_PUSHWALL;
}

static bool is_open(const slat_tile *tile)
{
    return tile->sky && !is_block(tile);
}

/* As high as it looks from the sky beside it with no skyline, so that turning that on lowers
 * nothing. Over a door, as high as the lower of the walls that hold it. */
static slat_fixed usual_rise(const io_loader *loader, const slat_tile *own, int32_t x, int32_t y)
{
    static const slat_cell BESIDE[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    slat_fixed rise = own->ceiling_rise, lower_wall = INT32_MAX;
    for (size_t i = 0; i < IO_COUNT(BESIDE); i++) {
        const io_draft *next = draft_at(loader, x + BESIDE[i].x, y + BESIDE[i].y);
        if (!next) continue;
        const slat_fixed its = next->tile.ceiling_rise;
        if (is_open(&next->tile) && its > rise) rise = its;
        if (is_block(&next->tile) && its < lower_wall) lower_wall = its;
    }
    return io_is_panel(own) && lower_wall != INT32_MAX && lower_wall > rise ? lower_wall : rise;
}

static bool raise_roof(io_loader *loader, int32_t x, int32_t y)
{
    const io_draft *own = draft_at(loader, x, y);
    if (is_open(&own->tile) || own->tile.roof_height || (own->height_given && is_block(&own->tile)))
        return true;
    const slat_fixed rise = usual_rise(loader, &own->tile, x, y);
    if (rise == own->tile.ceiling_rise) return true;
    io_draft raised = *own;
    raised.tile.roof_height = rise + SLAT_ONE;
    return slat_io_add_draft(loader, &raised, &loader->cells[y * loader->level.world.width + x]);
}

bool slat_io_settle_roofs(io_loader *loader)
{
    slat_world *world = &loader->level.world;
    if (!world->skyline) return true;
    uint32_t cells_by_dim[UINT8_MAX + 1] = {0};
    world->roof_dim = loader->plain.tile.dim;
    for (int32_t y = 0; y < world->height; y++) {
        for (int32_t x = 0; x < world->width; x++) {
            const slat_tile *tile = &draft_at(loader, x, y)->tile;
            if (is_open(tile) && ++cells_by_dim[tile->dim] > cells_by_dim[world->roof_dim])
                world->roof_dim = tile->dim;
            if (!raise_roof(loader, x, y)) return false;
        }
    }
    return true;
}
