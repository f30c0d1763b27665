/* With the skyline: how high and how light the tops of walls and roofs are, unless a level says. */
#include "level/roofs.h"
#include "io/loader.h"

#include <stdlib.h>

static const io_draft *draft_at(const io_loader *loader, int32_t x, int32_t y)
{
    const slat_world *world = &loader->level.world;
    if (!io_has_cell(world, (slat_cell){x, y})) return NULL;
    return (const io_draft *)loader->drafts.items + loader->cells[y * world->width + x];
}

static bool takes_usual_roof(const io_draft *draft)
{
    const slat_tile *tile = &draft->tile;
    return !is_open_to_sky(tile) && !tile->roof_height &&
           !(draft->height_given && is_opaque_block(tile));
}

/* A switch stays as high once it is thrown. */
static bool set_roof(io_loader *loader, io_draft *draft, slat_fixed height)
{
    draft->tile.roof_height = height;
    uint16_t number = (uint16_t)SLAT_FLAG_THROWN_OF(draft->tile.flags);
    if (!number) return true;
    io_draft thrown = slat_io_draft(loader, number);
    thrown.tile.roof_height = height;
    if (!slat_io_add_draft(loader, &thrown, &number)) return false;
    draft->tile.flags =
        (draft->tile.flags & ~SLAT_FLAG_THROWN(UINT16_MAX)) | SLAT_FLAG_THROWN(number);
    return true;
}

static bool raise_roof(io_loader *loader, int32_t x, int32_t y)
{
    static const slat_cell BESIDE[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const io_draft *own = draft_at(loader, x, y);
    if (!takes_usual_roof(own)) return true;
    const slat_tile *beside[IO_COUNT(BESIDE)];
    for (size_t i = 0; i < IO_COUNT(BESIDE); i++) {
        const io_draft *next = draft_at(loader, x + BESIDE[i].x, y + BESIDE[i].y);
        beside[i] = next ? &next->tile : NULL;
    }
    const slat_fixed height = usual_roof_height(&own->tile, beside);
    if (height <= own->tile.ceiling_rise + SLAT_ONE) return true;
    io_draft raised = *own;
    return set_roof(loader, &raised, height) &&
           slat_io_add_draft(loader, &raised, &loader->cells[y * loader->level.world.width + x]);
}

static int highest_first(const void *one, const void *other)
{
    return *(const slat_fixed *)other - *(const slat_fixed *)one;
}

static bool list_roof_heights(io_loader *loader)
{
    slat_fixed *heights = slat_io_scratch(loader, loader->drafts.count, sizeof *heights);
    if (!heights) return false;
    const io_draft *drafts = loader->drafts.items;
    size_t count = 0;
    for (size_t i = 0; i < loader->drafts.count; i++)
        if (drafts[i].tile.sky || is_opaque_block(&drafts[i].tile))
            heights[count++] = drafts[i].tile.ceiling_rise + SLAT_ONE;
    qsort(heights, count, sizeof *heights, highest_first);
    for (size_t i = 0; i < count; i++)
        if (!i || heights[i] != heights[i - 1]) heights[loader->roof_height_count++] = heights[i];
    loader->roof_heights = heights;
    return true;
}

bool slat_io_add_tile_for_any_roof(io_loader *loader, const io_draft *draft, bool east_west,
                                   uint16_t *number)
{
    uint32_t higher = 0;
    for (size_t i = 0; i < loader->roof_height_count && takes_usual_roof(draft); i++) {
        if (loader->roof_heights[i] <= draft->tile.ceiling_rise + SLAT_ONE) break;
        io_draft raised = *draft;
        raised.rules.higher = higher;
        if (!set_roof(loader, &raised, loader->roof_heights[i]) ||
            !slat_io_add_tile(loader, &raised, east_west, number))
            return false;
        higher = *number + 1U;
    }
    io_draft lowest = *draft;
    lowest.rules.higher = higher;
    return slat_io_add_tile(loader, &lowest, east_west, number);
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
            if (is_open_to_sky(tile) && ++cells_by_dim[tile->dim] > cells_by_dim[world->roof_dim])
                world->roof_dim = tile->dim;
            if (!raise_roof(loader, x, y)) return false;
        }
    }
    return list_roof_heights(loader);
}
