/* The learner's own walls and doors, and a lamp or a floor for a world that has none. They go into
 * a copy of the world, which a map that is too large does without. */
#include "explain/parts.h"

enum { LAMP_RADIUS = 8 * SLAT_ONE, DIM_FOR_LAMP = 150 };

bool can_build(const explainer *view)
{
    const slat_world *world = view->given.world;
    return world->width * world->height <= MOST_BUILT_CELLS &&
           world->tile_count <= MOST_BUILT_TILES && world->door_count <= MOST_BUILT_DOORS;
}

static bool may_change(const explainer *view, slat_cell cell)
{
    const slat_tile *tile = slat_world_tile(view->given.world, cell);
    return can_build(view) && tile && tile->kind != SLAT_TILE_PUSHWALL;
}

static edit_kind kind_at(const slat_world *world, slat_cell cell)
{
    const slat_tile *tile = slat_world_tile(world, cell);
    return !tile || tile->kind == SLAT_TILE_WALL || tile->kind == SLAT_TILE_PUSHWALL ? EDIT_WALL
           : tile->kind == SLAT_TILE_FLOOR                                           ? EDIT_FLOOR
                                                                                     : EDIT_DOOR;
}

void cycle_cell(explainer *view, slat_cell cell)
{
    workshop *built = &view->built;
    const slat_cell eye = slat_cell_of(view->scene.camera.at);
    if (!may_change(view, cell) || (cell.x == eye.x && cell.y == eye.y)) return;
    const edit_kind kind = (kind_at(view->scene.world, cell) + 1) % (EDIT_DOOR + 1);
    int32_t kept = 0;
    for (int32_t i = 0; i < built->edit_count; i++)
        if (built->edits[i].x != cell.x || built->edits[i].y != cell.y)
            built->edits[kept++] = built->edits[i];
    if (kind != kind_at(view->given.world, cell) && kept < MOST_EDITS)
        built->edits[kept++] = (cell_edit){cell.x, cell.y, (int32_t)kind};
    built->edit_count = kept;
}

/* The picture of the world's first solid tile of that kind, or NULL. */
static const slat_texture *picture_of(const slat_world *world, slat_tile_kind kind)
{
    for (const slat_tile *tile = world->tiles; tile < world->tiles + world->tile_count; tile++)
        if (tile->kind == kind && !tile->see_through && (tile->wall || tile->faces[0]))
            return tile->wall ? tile->wall : tile->faces[0];
    return NULL;
}

/* It keeps the floor, the ceiling and the light that the cell had. */
static slat_tile tile_for(const slat_world *given, cell_edit edit)
{
    const slat_tile *old = slat_world_tile(given, (slat_cell){edit.x, edit.y});
    const slat_texture *wall = picture_of(given, SLAT_TILE_WALL),
                       *door = picture_of(given, SLAT_TILE_DOOR);
    return (slat_tile){.kind = edit.kind == EDIT_WALL   ? SLAT_TILE_WALL
                               : edit.kind == EDIT_DOOR ? SLAT_TILE_DOOR
                                                        : SLAT_TILE_FLOOR,
                       .wall = edit.kind == EDIT_DOOR && door ? door : wall,
                       .floor = old->floor,
                       .ceiling = old->ceiling,
                       .floor_height = old->floor_height,
                       .ceiling_rise = old->ceiling_rise,
                       .dim = old->dim,
                       .sky = old->sky};
}

static int walls_beside(const slat_world *world, cell_edit edit, int32_t x, int32_t y)
{
    return (kind_at(world, (slat_cell){edit.x - x, edit.y - y}) == EDIT_WALL) +
           (kind_at(world, (slat_cell){edit.x + x, edit.y + y}) == EDIT_WALL);
}

static void copy_world(explainer *view)
{
    workshop *built = &view->built;
    const slat_world *given = view->given.world;
    slat_world *world = &built->world;
    *world = *given;
    for (int32_t i = 0; i < given->width * given->height; i++)
        built->cells[i] = given->cells[i] < given->tile_count ? given->cells[i] : UINT16_MAX;
    for (uint32_t i = 0; i < given->tile_count; i++) built->tiles[i] = given->tiles[i];
    world->cells = built->cells;
    world->tiles = built->tiles;
    world->doors = built->doors;

    int32_t kept = 0;
    for (int32_t i = 0; i < built->edit_count; i++) {
        const cell_edit edit = built->edits[i];
        if (!may_change(view, (slat_cell){edit.x, edit.y})) continue;
        built->edits[kept++] = edit;
        built->cells[edit.y * given->width + edit.x] = (uint16_t)world->tile_count;
        built->tiles[world->tile_count++] = tile_for(given, edit);
    }
    built->edit_count = kept;
    for (int32_t i = 0; i < kept; i++)
        built->tiles[given->tile_count + (uint32_t)i].east_west =
            walls_beside(world, built->edits[i], 1, 0) > walls_beside(world, built->edits[i], 0, 1);

    enum { ROOM = sizeof built->doors / sizeof *built->doors };
    world->door_count = slat_world_list_doors(world, built->doors, ROOM);
    if (world->door_count > ROOM) world->door_count = ROOM;
    for (slat_door *door = built->doors; door < built->doors + world->door_count; door++) {
        const slat_door *old = slat_door_at(given, door->cell);
        door->open = old ? old->open : SLAT_ONE / 2;
    }
    view->scene.world = world;
}

/* Off to the left, so that its shadows do not hide behind what casts them. */
static void lend_lamp(explainer *view)
{
    workshop *built = &view->built;
    const slat_ray ray = column_ray(view, view->desc.picture_width / 5);
    const slat_walk walk = walk_of(view, &ray, INT32_MAX);
    built->lamp = (slat_light){.at = ray_point(&ray, min32(range_reached(&walk) / 2, 2 * SLAT_ONE)),
                               .radius = LAMP_RADIUS,
                               .colour = 0xFFFFE0B0};
    view->scene.lights = &built->lamp;
    view->scene.light_count = 1;
    for (uint32_t i = 0; view->scene.world == &built->world && i < built->world.tile_count; i++)
        built->tiles[i].dim = (uint8_t)max32(built->tiles[i].dim, DIM_FOR_LAMP);
}

static bool is_plain(const slat_texture *texture)
{
    return !texture || texture->width == 1;
}

/* Dark and light squares, which grow redder to the east and bluer to the south. */
static void lend_floor(explainer *view)
{
    workshop *built = &view->built;
    for (uint32_t x = 0; x < LENT_FLOOR_SIDE; x++)
        for (uint32_t y = 0; y < LENT_FLOOR_SIDE; y++)
            built->floor_texels[x * LENT_FLOOR_SIDE + y] =
                ((x + y) % 2 ? 0xFF303830 : 0xFF586058) + x * 0x100000 + y * 0x10;
    built->floor = (slat_texture){
        .texels = built->floor_texels, .width = LENT_FLOOR_SIDE, .height = LENT_FLOOR_SIDE};
    if (view->scene.world != &built->world) built->world = *view->scene.world;
    if (is_plain(built->world.floor)) built->world.floor = &built->floor;
    if (is_plain(built->world.ceiling)) built->world.ceiling = &built->floor;
    view->scene.world = &built->world;
}

void rebuild_scene(explainer *view)
{
    const slat_camera camera = view->scene.camera;
    view->scene = view->given;
    view->scene.camera = camera;
    const bool needs_lamp = view->topic == TOPIC_SHADOW && !view->given.light_count;
    if (slat_world_check(view->given.world) != SLAT_OK) return;
    if (!can_build(view)) view->built.edit_count = 0;
    if (can_build(view) && (needs_lamp || view->built.edit_count)) copy_world(view);
    if (needs_lamp) lend_lamp(view);
    if (view->topic == TOPIC_FLOOR) lend_floor(view);
}
