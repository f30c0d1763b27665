/* The last step of every load: from drafts to a world that the engine can use. */
#include "io/loader.h"
#include "level/fields.h"
#include "level/mipmaps.h"

#define USUAL_FLOOR 0xFF707070U
#define USUAL_CEILING 0xFF383838U

/* What is known of a draft once a cell has used it. */
typedef struct {
    uint32_t tiles[2]; /* 1 + its tile's number, by whether the panel runs east to west. */
    bool plain;        /* It holds nothing, and its tile is the same in every cell. */
} settled;

/* How well a cell would hold up the end of a panel. */
static int support(const io_loader *loader, const slat_tile *panel, int32_t x, int32_t y)
{
    const slat_world *world = &loader->level.world;
    if (!io_has_cell(world, (slat_cell){x, y})) return 0;
    const io_draft *drafts = loader->drafts.items;
    const slat_tile *tile = &drafts[loader->cells[y * world->width + x]].tile;
    if (tile->kind != SLAT_TILE_FLOOR) return io_is_panel(tile) ? 1 : 2;
    return panel->kind == SLAT_TILE_DOOR && io_is_low_wall(tile, panel);
}

/* A door needs both ends held. A fence may end in the open. */
static int hold(slat_tile_kind kind, int one_end, int other_end)
{
    if (one_end && other_end) return 2 + one_end + other_end;
    return kind == SLAT_TILE_THIN ? one_end + other_end : 0;
}

static bool runs_east_west(const io_loader *loader, const io_draft *draft, slat_cell cell)
{
    if (draft->axis_given || !io_is_panel(&draft->tile)) return draft->tile.east_west;
    const slat_tile_kind kind = draft->tile.kind;
    return hold(kind, support(loader, &draft->tile, cell.x - 1, cell.y),
                support(loader, &draft->tile, cell.x + 1, cell.y)) >
           hold(kind, support(loader, &draft->tile, cell.x, cell.y - 1),
                support(loader, &draft->tile, cell.x, cell.y + 1));
}

static bool place_contents(io_loader *loader, const io_draft *draft, slat_cell cell)
{
    const slat_vec at = slat_cell_centre(cell);
    if (draft->start &&
        !slat_io_set_start(loader, at, draft->placed.heading, slat_io_cell_place(loader, cell)))
        return false;
    if (!draft->thing) return true;
    slat_thing thing = draft->placed;
    thing.kind = draft->thing - 1;
    thing.at = at;
    thing.tag = draft->rules.tag;
    return slat_io_add_thing(loader, thing, io_in_file(NULL));
}

/* Cells that differ only in what stands in them share a tile. */
static bool settle_cell(io_loader *loader, settled *known, uint16_t *number, slat_cell cell)
{
    const io_draft *draft = (const io_draft *)loader->drafts.items + *number;
    if (!place_contents(loader, draft, cell)) return false;
    const bool east_west = runs_east_west(loader, draft, cell);
    if (!known->tiles[east_west]) {
        known->plain = !draft->start && !draft->thing && !io_is_panel(&draft->tile) && !east_west;
        slat_io_note_tag_facing(loader, draft->rules.tag, draft->placed.heading);
        if (!slat_io_add_tile(loader, draft, east_west, number)) return false;
        known->tiles[east_west] = *number + 1U;
    }
    *number = (uint16_t)(known->tiles[east_west] - 1);
    return true;
}

static bool settle_cells(io_loader *loader)
{
    settled *drafts = slat_io_scratch(loader, loader->drafts.count, sizeof *drafts);
    if (!drafts) return false;
    const slat_world *world = &loader->level.world;
    uint16_t *number = loader->cells;
    for (int32_t y = 0; y < world->height; y++) {
        for (int32_t x = 0; x < world->width; x++, number++) {
            settled *known = &drafts[*number];
            if (known->plain)
                *number = (uint16_t)(known->tiles[0] - 1);
            else if (!settle_cell(loader, known, number, (slat_cell){x, y}))
                return false;
        }
    }
    return true;
}

static bool make_tiles(io_loader *loader)
{
    const io_draft *drafts = loader->drafts.items;
    slat_tile *tiles = slat_io_keep(loader, loader->drafts.count, sizeof *tiles);
    if (!tiles) return false;
    for (size_t i = 0; i < loader->drafts.count; i++) {
        slat_tile *tile = &tiles[i];
        *tile = drafts[i].tile;
        if (io_is_panel(tile) && !drafts[i].see_through_given)
            tile->see_through = slat_io_has_holes(loader, tile->wall);
        if (tile->translucent && (io_is_panel(tile) || tile->kind == SLAT_TILE_WALL))
            tile->see_through = true;
        if (tile->see_through && !drafts[i].passes_given) tile->passes |= SLAT_SIGHT | SLAT_SHOTS;
    }
    loader->level.world.tiles = tiles;
    loader->level.world.tile_count = (uint32_t)loader->drafts.count;
    return true;
}

/* A level without events goes without these. */
static bool make_tile_rules(io_loader *loader)
{
    static const slat_tile_rules NONE;
    const io_draft *drafts = loader->drafts.items;
    size_t count = loader->drafts.count;
    while (count && slat_record_equal(&slat_tile_rules_record, &drafts[count - 1].rules, &NONE))
        count--;
    slat_tile_rules *rules = count ? slat_io_keep(loader, count, sizeof *rules) : NULL;
    for (size_t i = 0; rules && i < count; i++) rules[i] = drafts[i].rules;
    loader->level.tile_rules = rules;
    loader->level.tile_rule_count = (uint32_t)count;
    return rules || !count;
}

static bool has_kind(const slat_world *world, slat_tile_kind kind)
{
    for (uint32_t i = 0; i < world->tile_count; i++)
        if (world->tiles[i].kind == kind) return true;
    return false;
}

static bool list_movers(io_loader *loader)
{
    slat_world *world = &loader->level.world;
    if (has_kind(world, SLAT_TILE_DOOR)) world->door_count = slat_world_list_doors(world, NULL, 0);
    if (has_kind(world, SLAT_TILE_PUSHWALL))
        world->pushwall_count = slat_world_list_pushwalls(world, NULL, 0);
    world->doors = slat_io_keep(loader, world->door_count, sizeof *world->doors);
    world->pushwalls = slat_io_keep(loader, world->pushwall_count, sizeof *world->pushwalls);
    if (!world->doors || !world->pushwalls) return false;
    if (world->door_count) slat_world_list_doors(world, world->doors, world->door_count);
    if (world->pushwall_count)
        slat_world_list_pushwalls(world, world->pushwalls, world->pushwall_count);
    return true;
}

static void choose_start(io_loader *loader)
{
    const slat_world *world = &loader->level.world;
    const int32_t count = world->width * world->height;
    int32_t first = 0;
    while (first < count && world->tiles[world->cells[first]].kind != SLAT_TILE_FLOOR) first++;
    if (first == count) {
        slat_io_warn(loader, io_in_file(NULL),
                     "the level has no floor cell, so there is nowhere to stand");
        first = 0;
    }
    const bool suggested = loader->level.start.x != 0; /* By a reader that knows a better cell. */
    if (!loader->has_start && !suggested)
        loader->level.start =
            slat_cell_centre((slat_cell){first % world->width, first / world->width});
}

/* Where the map has no border, its ceiling and floor seem to run on to the horizon. In fog they
 * end in the fog's colour, which is what no sky gives. */
static bool fill_in_surroundings(io_loader *loader)
{
    slat_world *world = &loader->level.world;
    if (!world->floor) world->floor = slat_io_flat(loader, USUAL_FLOOR);
    if (!world->ceiling) world->ceiling = slat_io_flat(loader, USUAL_CEILING);
    if (!world->floor || !world->ceiling) return false;
    if (world->sky || world->fog.end > world->fog.start) return true;

    slat_colour *halves = NULL;
    world->sky = slat_io_new_texture(loader, (slat_texture){.width = 1, .height = 2}, &halves);
    if (!world->sky) return false;
    halves[0] = slat_io_mean_colour(world->ceiling);
    halves[1] = slat_io_mean_colour(world->floor);
    return true;
}

static void *keep_bytes(void *loader, size_t bytes)
{
    return slat_io_keep(loader, bytes, 1);
}

bool slat_io_finish(io_loader *loader)
{
    if (!slat_io_settle_roofs(loader) || !settle_cells(loader) || !slat_io_finish_events(loader) ||
        !make_tiles(loader) || !make_tile_rules(loader) || !list_movers(loader) ||
        !fill_in_surroundings(loader))
        return false;
    choose_start(loader);
    slat_level *level = &loader->level;
    if (!level->name) level->name = "";
    level->kinds = slat_io_retain(loader->kinds.items);
    level->kind_count = (uint32_t)loader->kinds.count;
    level->things = slat_io_retain(loader->things.items);
    level->thing_count = (uint32_t)loader->things.count;
    return slat_io_read_hud(loader) && slat_io_finish_glows(loader) &&
           slat_io_finish_font(loader) &&
           slat_level_add_mipmaps(level, slat_io_placeholder(), keep_bytes, loader);
}
