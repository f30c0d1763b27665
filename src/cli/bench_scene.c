#include "cli/bench_scene.h"

#include "cli/rows.h"
#include "io/art.h"
#include "level/mipmaps.h"

#include <math.h>
#include <stdlib.h>

enum { USUAL_POSES = 64, FULL_FOG_END = 24 * SLAT_ONE };

static const slat_colour GREY_TEXELS[] = {0xFF707070U, 0xFF383838U};
static const slat_texture GREY_FLOOR = {.texels = &GREY_TEXELS[0], .width = 1, .height = 1};
static const slat_texture GREY_CEILING = {.texels = &GREY_TEXELS[1], .width = 1, .height = 1};

/* The tile as a classic raycaster would have it: one cell high, evenly lit and opaque. */
static slat_tile classic_tile(const slat_tile *tile)
{
    slat_tile plain = {.kind = tile->kind,
                       .wall = tile->wall ? tile->wall : &GREY_FLOOR,
                       .jamb = tile->jamb,
                       .east_west = tile->east_west};
    for (int face = SLAT_EAST; face <= SLAT_NORTH; face++) plain.faces[face] = tile->faces[face];
    return plain;
}

/* The first two textures of its walls become its floor and ceiling. */
static void texture_planes(slat_world *world)
{
    const slat_texture *first = NULL;
    for (uint32_t i = 0; i < world->tile_count; i++) {
        const slat_tile *tile = &world->tiles[i];
        if (tile->kind != SLAT_TILE_WALL || tile->wall->height == 1 || tile->wall == first)
            continue;
        world->ceiling = tile->wall;
        if (first) return;
        world->floor = first = tile->wall;
    }
}

bool bench_scene_open(bench_scene *made, const slat_level *level, scene_kind kind)
{
    slat_world *world = &made->world;
    *made = (bench_scene){.kind = kind, .world = level->world};
    if (!still_open(&made->shown, level, (slat_camera){0})) return false;
    slat_scene *scene = &made->shown.scene;
    slat_sprite *sprites = made->shown.sprites;
    scene->world = world;
    world->mipmaps = kind == SCENE_MIPMAPS || (kind >= SCENE_LEVEL && world->mipmaps);
    if (kind < SCENE_LEVEL || kind == SCENE_LIT) {
        made->shown.carried = NULL;
        scene->lights = made->moving;
        scene->light_count = kind == SCENE_LIT ? MOVING_LIGHTS : 0;
    }
    if (kind >= SCENE_LEVEL) return true;

    made->tiles = calloc(world->tile_count, sizeof *made->tiles);
    if (!made->tiles) return !fail("out of memory");
    for (uint32_t i = 0; i < world->tile_count; i++)
        made->tiles[i] = classic_tile(&world->tiles[i]);
    world->tiles = made->tiles;
    world->floor = &GREY_FLOOR;
    world->ceiling = &GREY_CEILING;
    world->fog = (slat_fog){0};
    world->skyline = false;
    scene->sprite_count = 0;
    if (kind == SCENE_CLASSIC) return true;

    texture_planes(world);
    world->fog.end = FULL_FOG_END;
    for (uint32_t i = 0; i < level->thing_count; i++)
        if (!level->kinds[level->things[i].kind].actor && sprites[i].texture)
            sprites[scene->sprite_count++] =
                (slat_sprite){.at = sprites[i].at, .texture = sprites[i].texture};
    return true;
}

void bench_scene_strip(bench_scene *made)
{
    if (made->kind == SCENE_LIT) made->shown.scene.light_count = 0;
    if (made->kind == SCENE_MIPMAPS) made->world.mipmaps = false;
    made->kind = SCENE_LEVEL;
}

/* Across the view, each some way to what stops sight there or to 12 cells off. None is where it was
 * in the frame before, so all their shadows are found afresh. */
static void move_lights(bench_scene *made, slat_camera pose)
{
    static const slat_colour COLOURS[] = {0xFFB060, 0x6090FF, 0xFF6050, 0x70FF90};
    made->frame++;
    for (int32_t i = 0; i < MOVING_LIGHTS; i++) {
        const slat_angle angle = pose.angle + (slat_angle)((int32_t)pose.fov / (2 * MOVING_LIGHTS) *
                                                           (2 * i + 1 - MOVING_LIGHTS));
        const slat_ray ray = {.from = pose.at, .along = slat_angle_direction(angle)};
        slat_hit hit;
        slat_cast(&made->world, &ray, &(slat_rule){.as = SLAT_SIGHT}, &hit);
        const slat_fixed range = hit.range < 12 * SLAT_ONE ? hit.range : 12 * SLAT_ONE;
        const slat_vec off = slat_vec_along(angle, range / 10 * (2 + i * 3 % MOVING_LIGHTS) +
                                                       (slat_fixed)(made->frame % 251));
        made->moving[i] = (slat_light){.at = {pose.at.x + off.x, pose.at.y + off.y},
                                       .radius = 4 * SLAT_ONE,
                                       .colour = COLOURS[i % 4]};
    }
}

const slat_scene *bench_scene_from(bench_scene *made, slat_camera pose)
{
    still_look(&made->shown, pose);
    if (made->kind == SCENE_LIT) move_lights(made, pose);
    return &made->shown.scene;
}

/* Each block starts with a pointer to the one before, so that none is lost. */
static void *take_block(void *last, size_t bytes)
{
    void **block = malloc(sizeof *block + bytes);
    if (!block) return NULL;
    *block = *(void **)last;
    *(void **)last = block;
    return block + 1;
}

bool bench_add_mipmaps(const slat_level *level)
{
    static void *last_block;
    slat_level asking = *level;
    asking.world.mipmaps = true;
    return slat_level_add_mipmaps(&asking, slat_io_placeholder(), take_block, &last_block) ||
           !fail("out of memory");
}

void bench_scene_close(bench_scene *made)
{
    free(made->tiles);
    still_close(&made->shown);
}

static uint32_t read_poses(slat_camera *poses, slat_camera pose, const slat_world *world,
                           const char *path)
{
    rows table;
    if (!rows_open(&table, path, "x y angle")) return 0;
    uint32_t count = 0;
    for (double row[3]; rows_next(&table, row, 3);) {
        if (count == MAX_POSES) {
            rows_reject(&table, "the limit is 4096 poses");
            break;
        }
        if (!(row[0] >= 0 && row[1] >= 0 && row[0] < world->width && row[1] < world->height)) {
            rows_reject(&table, "that place is outside the map");
            break;
        }
        pose.at = (slat_vec){SLAT_FIXED(row[0]), SLAT_FIXED(row[1])};
        pose.angle = SLAT_DEGREES(fmod(row[2], 360));
        poses[count++] = pose;
    }
    if (!rows_close(&table)) return 0;
    if (count == 0) fail("%s: it holds no pose; each line is x y angle", path);
    return count;
}

static bool is_floor(const slat_world *world, int32_t index)
{
    return world->tiles[world->cells[index]].kind == SLAT_TILE_FLOOR;
}

static uint32_t spread_poses(slat_camera *poses, slat_camera pose, const slat_world *world)
{
    const slat_angle golden_turn = 0x9E3779B9U; /* Its multiples never bunch. */
    int64_t floors = 0, passed = 0;
    for (int32_t i = 0; i < world->width * world->height; i++) floors += is_floor(world, i);
    uint32_t count = 0;
    for (int32_t i = 0; i < world->width * world->height; i++) {
        passed += is_floor(world, i);
        for (; count * floors < passed * USUAL_POSES; count++) {
            pose.at = slat_cell_centre((slat_cell){i % world->width, i / world->width});
            pose.angle += golden_turn;
            poses[count] = pose;
        }
    }
    if (count == 0) fail("the level has no floor to stand on");
    return count;
}

uint32_t bench_poses(slat_camera poses[MAX_POSES], const slat_level *level, const arguments *args)
{
    slat_camera pose = level_camera(level, args);
    pose.fov = args->fov ? args->fov : SLAT_DEGREES(72.4);
    pose.aspect = args->aspect;
    const char *path = option_text(args, "poses");
    if (path) return read_poses(poses, pose, &level->world, path);
    if (!args->has_at && !args->has_angle) return spread_poses(poses, pose, &level->world);
    if (!slat_world_tile(&level->world, slat_cell_of(pose.at)))
        return !fail("--at lies outside the map");
    poses[0] = pose;
    return 1;
}
