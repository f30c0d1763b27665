#include "random_scene.h"

#include <stdlib.h>

/* Where each kind begins in the tables of tiles and of textures. */
enum { FLOORS = 0, WALLS = 12, DOORS = 20, THINS = 24, GRATES = 28, PUSHWALLS = 30 };
enum { FLATS = 0, PICTURES = 2, SHEETS = 12 };

static bool has(const random_scene *made, unsigned feature)
{
    return (made->features & feature) != 0;
}

static bool sometimes(random_scene *made, unsigned feature, int32_t times)
{
    return has(made, feature) && one_in(&made->random, times);
}

static int32_t between(random_scene *made, int32_t low, int32_t high)
{
    return rng_between(&made->random, low, high);
}

static uint16_t texture_side(random_scene *made, int32_t longest)
{
    static const int32_t usual[] = {1, 2, 3, 4, 7, 8, 15, 16, 17, 32, 64, 64, 64, 128, 256};
    const int32_t side = usual[between(made, 0, (int32_t)COUNT_OF(usual) - 1)];
    return (uint16_t)(side > longest || one_in(&made->random, 4) ? between(made, 1, longest)
                                                                 : side);
}

/* Alpha is noise too: it makes holes where holes count, and must be ignored elsewhere. */
static void make_texture(random_scene *made, int index)
{
    slat_texture *texture = &made->textures[index];
    const int32_t longest = index < PICTURES ? 1 : index < SHEETS ? 256 : 64;
    texture->width = texture_side(made, longest);
    texture->height = texture_side(made, longest);
    if (sometimes(made, WITH_ANIMATION, 3)) {
        texture->frames = (uint16_t)between(made, 0, 3);
        texture->frame_ticks = (uint16_t)between(made, 0, 9);
    }
    if (index >= SHEETS && sometimes(made, WITH_ANIMATION, 2))
        texture->views = (uint16_t)(one_in(&made->random, 2) ? 8 : between(made, 1, 5));

    const size_t count = (size_t)texture->width * texture->height *
                         (texture->frames ? texture->frames : 1U) *
                         (texture->views ? texture->views : 1U);
    made->texels[index] = guarded_new(count * sizeof(slat_colour), !one_in(&made->random, 4));
    slat_colour *texels = made->texels[index].data;
    for (size_t i = 0; i < count; i++) texels[i] = rng_next(&made->random);
    texture->texels = texels;
    const size_t bytes = has(made, WITH_MIPMAPS) ? slat_mipmaps_bytes(texture) : 0;
    if (!bytes) return;
    made->mipmaps[index] = guarded_new(bytes, true);
    if (slat_mipmaps_make(texture, index % 2, made->mipmaps[index].data, bytes) != SLAT_OK) abort();
}

static const slat_texture *picture(random_scene *made)
{
    return &made->textures[between(made, PICTURES - 1, SHEETS - 1)];
}

static const slat_texture *maybe_picture(random_scene *made, unsigned feature)
{
    return sometimes(made, feature, 2) ? picture(made) : NULL;
}

static slat_fixed height_between(random_scene *made, int32_t low_eighths, int32_t high_eighths)
{
    const slat_fixed round = between(made, low_eighths, high_eighths) * (SLAT_ONE / 8);
    return one_in(&made->random, 2) ? round : round + between(made, 0, SLAT_ONE / 8);
}

static void make_room(random_scene *made, slat_tile *tile)
{
    tile->floor = maybe_picture(made, WITH_FLOORS);
    tile->ceiling = maybe_picture(made, WITH_FLOORS);
    tile->riser = maybe_picture(made, WITH_HEIGHTS);
    tile->lintel = maybe_picture(made, WITH_HEIGHTS);
    if (sometimes(made, WITH_LIGHT, 2)) tile->dim = (uint8_t)between(made, 0, 255);
    if (sometimes(made, WITH_HEIGHTS, 2)) tile->floor_height = height_between(made, -6, 4);
    if (sometimes(made, WITH_HEIGHTS, 2)) tile->ceiling_rise = height_between(made, -2, 16);
    tile->sky = sometimes(made, WITH_SKY, 3) || sometimes(made, WITH_SKYLINE, 2);
    tile->translucent = sometimes(made, WITH_GLASS, 2);
    tile->roof = maybe_picture(made, WITH_SKYLINE);
    if (sometimes(made, WITH_SKYLINE, 3)) tile->roof_height = height_between(made, 4, 24);
}

static slat_tile_kind kind_of(int index)
{
    if (index < WALLS) return SLAT_TILE_FLOOR;
    if (index < DOORS) return SLAT_TILE_WALL;
    if (index < THINS) return SLAT_TILE_DOOR;
    if (index < GRATES) return SLAT_TILE_THIN;
    return index < PUSHWALLS ? SLAT_TILE_WALL : SLAT_TILE_PUSHWALL;
}

static void make_tile(random_scene *made, int index)
{
    slat_tile *tile = &made->tiles[index];
    tile->kind = kind_of(index);
    if (index != FLOORS) make_room(made, tile);
    if (index == FLOORS) tile->sky = has(made, WITH_SKYLINE) && !one_in(&made->random, 4);
    if (tile->kind == SLAT_TILE_FLOOR) return;

    tile->wall = picture(made);
    if (tile->kind == SLAT_TILE_DOOR || tile->kind == SLAT_TILE_THIN) {
        tile->east_west = index % 2 != 0;
        tile->see_through = sometimes(made, WITH_GRATES, 2);
        tile->jamb = maybe_picture(made, WITH_DOORS);
        return;
    }
    tile->see_through = index >= GRATES && index < PUSHWALLS;
    for (int face = SLAT_EAST; face <= SLAT_NORTH; face++)
        tile->faces[face] = one_in(&made->random, 3) ? picture(made) : NULL;
    if (tile->kind == SLAT_TILE_PUSHWALL) tile->floor_height = tile->ceiling_rise = 0;
}

static int32_t obstacle(random_scene *made)
{
    if (sometimes(made, WITH_GRATES, 3)) return between(made, THINS, PUSHWALLS - 1);
    if (sometimes(made, WITH_DOORS, 4)) return between(made, DOORS, THINS - 1);
    if (sometimes(made, WITH_PUSHWALLS, 5)) return between(made, PUSHWALLS, SCENE_TILES - 1);
    return between(made, WALLS, DOORS - 1);
}

static void make_map(random_scene *made)
{
    slat_world *world = &made->world;
    const int32_t longest = one_in(&made->random, 3) ? SCENE_SIDE : 12;
    const int32_t width = world->width = between(made, 3, longest);
    const int32_t height = world->height = between(made, 3, longest);
    const int32_t emptiness = between(made, 3, longest), sameness = between(made, 1, 4);
    for (int32_t i = 0; i < width * height; i++) {
        const bool border = i < width || i >= width * (height - 1) || (i + 1) % width < 2;
        int32_t tile = one_in(&made->random, sameness) ? between(made, FLOORS, WALLS - 1) : FLOORS;
        if (border && !sometimes(made, WITH_SKY, 4))
            tile = between(made, WALLS, DOORS - 1);
        else if (one_in(&made->random, emptiness))
            tile = obstacle(made);
        made->cells[i] = (uint16_t)tile;
    }
    made->cells[width + 1] = FLOORS;
}

static void work_doors(random_scene *made)
{
    slat_world *world = &made->world;
    world->doors = made->doors;
    world->door_count = slat_world_list_doors(world, made->doors, SCENE_CELLS);
    for (uint32_t i = 0; i < world->door_count; i++) {
        const bool ajar = one_in(&made->random, 2);
        made->doors[i].open =
            ajar ? between(made, 0, SLAT_ONE) : between(made, 0, 2) * SLAT_ONE / 2;
    }
}

/* A body keeps the first cell clear, so that there is always somewhere to stand. */
static void work_pushwalls(random_scene *made)
{
    slat_world *world = &made->world;
    const slat_body keeper = {.at = slat_cell_centre((slat_cell){1, 1})};
    world->pushwalls = made->pushwalls;
    world->pushwall_count = slat_world_list_pushwalls(world, made->pushwalls, SCENE_CELLS);
    world->pushwall_ticks = 13;
    for (uint32_t i = 0; i < world->pushwall_count; i++) {
        const slat_face towards = (slat_face)between(made, SLAT_EAST, SLAT_NORTH);
        slat_pushwall_push(world, made->pushwalls[i].cell, towards, &keeper, 1);
    }
    for (int32_t ticks = between(made, 0, 30); ticks > 0; ticks--)
        slat_world_tick(world, &keeper, 1);
}

static void make_weather(random_scene *made)
{
    slat_world *world = &made->world;
    world->floor = sometimes(made, WITH_FLOORS, 1) ? picture(made) : &made->textures[FLATS];
    world->ceiling = sometimes(made, WITH_FLOORS, 1) ? picture(made) : &made->textures[FLATS + 1];
    world->riser = maybe_picture(made, WITH_HEIGHTS);
    world->lintel = maybe_picture(made, WITH_HEIGHTS);
    world->sky = has(made, WITH_SKY) && !one_in(&made->random, 5) ? picture(made) : NULL;
    world->side_dim = (uint8_t)(one_in(&made->random, 3) ? 0 : between(made, 0, 255));
    world->fog.colour = rng_next(&made->random);
    if (has(made, WITH_LIGHT) && !one_in(&made->random, 4)) {
        world->fog.start = between(made, 0, 3 * SLAT_ONE);
        world->fog.end = world->fog.start + between(made, SLAT_ONE, 24 * SLAT_ONE);
    }
    world->mipmaps = has(made, WITH_MIPMAPS);
    world->skyline = has(made, WITH_SKYLINE);
    if (world->skyline) world->roof_dim = (uint8_t)between(made, 0, 255);
    world->tick = rng_next(&made->random);
    world->tick >>= between(made, 0, 24);
}

static void make_sprite(random_scene *made, slat_sprite *sprite)
{
    sprite->at = random_open_point(made);
    sprite->texture = &made->textures[between(made, SHEETS - 2, SCENE_TEXTURES - 1)];
    sprite->heading = rng_next(&made->random);
    sprite->bright = one_in(&made->random, 4);
    sprite->translucent = sometimes(made, WITH_GLASS, 2);
    if (sometimes(made, WITH_ANIMATION, 2)) sprite->frame = (uint16_t)between(made, 0, 7);
    if (sometimes(made, WITH_HEIGHTS, 2)) {
        sprite->width = between(made, SLAT_ONE / 8, 2 * SLAT_ONE);
        sprite->height = between(made, SLAT_ONE / 8, 3 * SLAT_ONE);
        sprite->lift = between(made, -SLAT_ONE / 2, SLAT_ONE);
    }
}

static void make_light(random_scene *made, slat_light *light)
{
    rng *random = &made->random;
    light->at = random_open_point(made);
    light->rise = between(made, -SLAT_ONE / 2, one_in(random, 3) ? 3 * SLAT_ONE : SLAT_ONE / 4);
    light->radius = between(made, SLAT_ONE, 9 * SLAT_ONE);
    light->colour = one_in(random, 4) ? 0 : rng_next(random);
    if (one_in(random, 3)) light->strength = between(made, SLAT_ONE / 4, 2 * SLAT_ONE);
    if (sometimes(made, WITH_FLICKER, 2)) light->flicker = (uint8_t)rng_next(random);
    if (!one_in(random, 4)) return;
    light->cone = (slat_angle)between(made, 30, 300) * SLAT_DEGREES(1);
    light->heading = rng_next(random);
    light->slope = between(made, -SLAT_ONE / 2, SLAT_ONE / 2);
}

slat_vec random_open_point(random_scene *made)
{
    for (;;) {
        slat_vec point;
        point.x = between(made, 0, made->world.width * SLAT_ONE - 1);
        point.y = between(made, 0, made->world.height * SLAT_ONE - 1);
        const slat_cell cell = slat_cell_of(point);
        if (slat_world_tile(&made->world, cell)->kind == SLAT_TILE_WALL) continue;
        if (!slat_pushwall_at(&made->world, cell) || (cell.x == 1 && cell.y == 1)) return point;
    }
}

void random_scene_look(random_scene *made)
{
    slat_camera camera = {.at = random_open_point(made)};
    camera.angle = rng_next(&made->random);
    if (!one_in(&made->random, 4))
        camera.fov = (slat_angle)between(made, SLAT_DEGREES(20), SLAT_DEGREES(140));
    if (sometimes(made, WITH_LOOKING, 2)) camera.shear = between(made, -SLAT_ONE, SLAT_ONE);
    if (sometimes(made, WITH_LOOKING, 2)) camera.aspect = between(made, SLAT_ONE / 2, 2 * SLAT_ONE);

    const slat_tile *tile = slat_world_tile(&made->world, slat_cell_of(camera.at));
    const slat_fixed headroom = SLAT_ONE + tile->ceiling_rise - tile->floor_height;
    if (headroom <= SLAT_ONE / 2 || sometimes(made, WITH_LOOKING, 2))
        camera.eye_rise = between(made, headroom / 16, headroom - headroom / 16) - SLAT_ONE / 2;
    if (sometimes(made, WITH_SKYLINE, 2) && (tile->sky || one_in(&made->random, 2)))
        camera.eye_rise = between(made, 0, 2 * SLAT_ONE) + (tile->sky ? 0 : 4 * SLAT_ONE);
    made->scene.camera = camera;
}

random_scene *random_scene_new(uint64_t seed, unsigned features)
{
    random_scene *made = calloc(1, sizeof *made);
    if (!made) abort();
    made->random.state = seed;
    made->features = features;
    made->world =
        (slat_world){.cells = made->cells, .tiles = made->tiles, .tile_count = SCENE_TILES};
    made->scene = (slat_scene){.world = &made->world, .sprites = made->sprites};

    for (int i = 0; i < SCENE_TEXTURES; i++) make_texture(made, i);
    for (int i = 0; i < SCENE_TILES; i++) {
        make_tile(made, i);
        if (made->tiles[i].see_through && has(made, WITH_GLOWS) &&
            (i >= GRATES || !one_in(&made->random, 4)))
            made->tiles[i].passes = SLAT_SIGHT;
    }
    make_map(made);
    work_doors(made);
    work_pushwalls(made);
    make_weather(made);
    if (has(made, WITH_SPRITES)) {
        const int32_t roomy = made->world.width * made->world.height / 8;
        made->scene.sprite_count =
            (uint32_t)between(made, 0, roomy < SCENE_SPRITES ? roomy : SCENE_SPRITES);
    }
    for (uint32_t i = 0; i < made->scene.sprite_count; i++) make_sprite(made, &made->sprites[i]);
    made->scene.lights = made->lights;
    if (has(made, WITH_GLOWS)) made->scene.light_count = (uint32_t)between(made, 1, SCENE_LIGHTS);
    for (uint32_t i = 0; i < made->scene.light_count; i++) make_light(made, &made->lights[i]);
    random_scene_look(made);
    return made;
}

void random_scene_free(random_scene *made)
{
    for (int i = 0; i < SCENE_TEXTURES; i++) {
        guarded_free(made->texels[i]);
        if (made->mipmaps[i].data) guarded_free(made->mipmaps[i]);
    }
    free(made);
}
