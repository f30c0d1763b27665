/* The engine's functions, with any numbers at all in their worlds, bodies, rays and cameras. */
#include <stdlib.h>

#include "fuzz.h"

enum { TEXTURES = 4, TILES = 6, MOVERS = 32, BODIES = 3, SPRITES = 4, LIGHTS = 3 };
enum { MOST_CELLS = 16384, MOST_TEXELS = 16384, MOST_PIXELS = 1024 };

typedef struct {
    const uint8_t *next, *end;
    slat_world world;
    slat_texture textures[TEXTURES];
    void *mipmaps[TEXTURES];
    slat_tile tiles[TILES];
    slat_door doors[MOVERS];
    slat_pushwall pushwalls[MOVERS];
    slat_body bodies[BODIES];
} stage;

/* Zeros, once the input is used up. */
static uint32_t take(stage *on, int bytes)
{
    uint32_t value = 0;
    while (bytes-- > 0) value = value << 8 | (on->next < on->end ? *on->next++ : 0);
    return value;
}

/* One byte is a round number; more give those next to it, and the extremes. */
static int32_t number(stage *on)
{
    static const int32_t extremes[] = {INT32_MIN,
                                       INT32_MIN + 1,
                                       INT32_MAX,
                                       -1,
                                       1,
                                       2,
                                       SLAT_MAX_HEIGHT * SLAT_ONE,
                                       -SLAT_MAX_HEIGHT * SLAT_ONE};
    const int32_t first = (int32_t)take(on, 1);
    switch (first >> 5) {
    case 0:
    case 1: return first * SLAT_ONE / 8;
    case 2: return (first - 96) * SLAT_ONE / 16;
    case 3: return (first - 96) * SLAT_ONE / 4 + (int32_t)take(on, 1) - 128;
    case 4: return (first - 128) % 8 * SLAT_ONE + (int32_t)take(on, 2);
    case 5: return extremes[first % 8];
    default: return (int32_t)take(on, 4) >> first % 32;
    }
}

static slat_vec place(stage *on)
{
    const slat_fixed x = number(on);
    return (slat_vec){x, number(on)};
}

/* From 1 to `most`: small as a rule, and now and then at the limit. */
static int32_t side(stage *on, int32_t most)
{
    const int32_t first = (int32_t)take(on, 1);
    if (first < 224) return 1 + first % most;
    return first < 240 ? most : 1 + (int32_t)take(on, 2) % most;
}

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static const slat_texture *some_texture(stage *on)
{
    const uint32_t choice = take(on, 1) % (TEXTURES + 1);
    return choice ? &on->textures[choice - 1] : NULL;
}

static void make_texture(stage *on, slat_texture *texture)
{
    const uint32_t shape = take(on, 1);
    texture->frames = shape & 3;
    texture->views = (uint16_t)(shape & 4 ? shape >> 4 : 0);
    texture->frame_ticks = shape & 8 ? (uint16_t)take(on, 2) : 0;
    const int32_t pictures =
        (texture->frames + !texture->frames) * (texture->views + !texture->views);
    texture->width = (uint16_t)side(on, least(SLAT_MAX_TEXTURE_SIDE, MOST_TEXELS / pictures));
    texture->height =
        (uint16_t)side(on, least(SLAT_MAX_TEXTURE_SIDE, MOST_TEXELS / pictures / texture->width));
    const size_t count = (size_t)pictures * texture->width * texture->height;
    slat_colour *texels = fuzz_allocate(count * sizeof *texels);
    for (size_t i = 0; i < count; i++) texels[i] = (slat_colour)((i + shape) * 0x9E3779B9U);
    texture->texels = texels;
}

static void make_mipmaps(stage *on, int which)
{
    const size_t bytes = slat_mipmaps_bytes(&on->textures[which]);
    if (on->mipmaps[which]) return;
    on->mipmaps[which] = fuzz_allocate(bytes);
    require(slat_mipmaps_make(&on->textures[which], which % 2, on->mipmaps[which], bytes) ==
            SLAT_OK);
}

static void make_tile(stage *on, slat_tile *tile)
{
    const uint32_t bits = take(on, 2);
    *tile = (slat_tile){.kind = (slat_tile_kind)(bits % 8),
                        .east_west = bits & 8,
                        .see_through = bits & 16,
                        .sky = bits & 32,
                        .flags = bits >> 6 & 3,
                        .passes = bits >> 8 & 7,
                        .blocks = bits >> 11 & 7};
    tile->wall = some_texture(on);
    if (bits & 1 << 14) {
        tile->floor_height = number(on);
        tile->ceiling_rise = number(on);
    }
    if (bits & 1 << 15) {
        tile->dim = (uint8_t)take(on, 1);
        tile->faces[bits >> 6 & 3] = some_texture(on);
        tile->jamb = some_texture(on);
        tile->floor = tile->lintel = some_texture(on);
        tile->ceiling = tile->riser = some_texture(on);
    }
}

/* A short pattern, repeated, fills a map of any shape. Its last tile number is past the table. */
static void make_map(stage *on)
{
    slat_world *world = &on->world;
    world->width = side(on, SLAT_MAX_MAP_SIDE);
    world->height = side(on, least(SLAT_MAX_MAP_SIDE, MOST_CELLS / world->width));
    const int32_t count = world->width * world->height, period = side(on, 48);
    uint16_t *cells = fuzz_allocate((size_t)count * sizeof *cells);
    for (int32_t i = 0; i < count; i++)
        cells[i] = i < period ? (uint16_t)(take(on, 1) % (TILES + 1)) : cells[i - period];
    world->cells = cells;
    world->tiles = on->tiles;
    world->tile_count = TILES;
    world->doors = on->doors;
    world->pushwalls = on->pushwalls;
    world->door_count =
        (uint32_t)least((int32_t)slat_world_list_doors(world, on->doors, MOVERS), MOVERS);
    world->pushwall_count =
        (uint32_t)least((int32_t)slat_world_list_pushwalls(world, on->pushwalls, MOVERS), MOVERS);
}

static void change_weather(stage *on)
{
    slat_world *world = &on->world;
    world->floor = some_texture(on);
    world->ceiling = some_texture(on);
    world->sky = some_texture(on);
    world->side_dim = (uint8_t)take(on, 1);
    world->fog.colour = world->tick = (uint32_t)number(on);
    world->fog.start = number(on);
    world->fog.end = number(on);
    world->door_ticks = world->door_wait_ticks = world->pushwall_ticks = (uint16_t)number(on);
}

static void add_effects(stage *on)
{
    const uint32_t how = take(on, 1);
    slat_tile *tile = &on->tiles[take(on, 1) % TILES];
    on->world.skyline = how & 1;
    on->world.mipmaps = how & 2;
    if (how & 2) make_mipmaps(on, (int)(how >> 2 & 3));
    tile->translucent = how & 16;
    tile->roof = some_texture(on);
    tile->roof_height = number(on);
}

static void work_movers(stage *on)
{
    slat_door *door = &on->doors[take(on, 1) % MOVERS];
    door->open = number(on);
    door->state = (slat_door_state)(take(on, 1) % 5);
    slat_pushwall *pushwall = &on->pushwalls[take(on, 1) % MOVERS];
    const uint32_t how = take(on, 1);
    slat_pushwall_push(&on->world, pushwall->cell, (slat_face)(how % 8), on->bodies, BODIES);
    if (how & 8) pushwall->moved = number(on);
    for (uint32_t ticks = how >> 4; ticks > 0; ticks--)
        slat_world_tick(&on->world, on->bodies, BODIES);

    const slat_vec anywhere = place(on);
    const slat_cell cell = {anywhere.x, anywhere.y};
    require(!slat_door_at(&on->world, cell) || slat_world_tile(&on->world, cell));
    require(!slat_pushwall_at(&on->world, cell) || slat_world_tile(&on->world, cell));
}

static void move_body(stage *on)
{
    const uint32_t how = take(on, 1);
    slat_body *body = &on->bodies[how % BODIES];
    if (how & 16) body->at = place(on);
    if (how & 32) {
        body->z = number(on);
        body->fall_speed = number(on);
        body->half_width = number(on);
        body->height = number(on);
        body->climb = number(on);
    }
    body->ghost = how & 64;
    const bool fitted = slat_body_fits(&on->world, body);
    const bool was_inside = slat_world_tile(&on->world, slat_cell_of(body->at)) != NULL;
    const slat_vec by = place(on);
    /* A move takes time by its length, so only one in a while may be as long as can be. */
    const slat_fixed part = how == 255 ? 1 : 64;
    slat_body_move(&on->world, body, (slat_vec){by.x / part, by.y / part}, on->bodies, BODIES);
    slat_body_fall(&on->world, body);
    require(!was_inside || slat_world_tile(&on->world, slat_cell_of(body->at)));
    require(!fitted || slat_body_fits(&on->world, body));
    require(slat_line_clear(&on->world, body, on->bodies, SLAT_SIGHT) ==
            slat_line_clear(&on->world, on->bodies, body, SLAT_SIGHT));
}

static bool stop_when_counted_out(void *user, const slat_hit *candidate)
{
    uint32_t *left = user;
    require(candidate->range >= 0 && candidate->u >= 0 && candidate->u < SLAT_ONE);
    return (*left)-- == 0;
}

static void cast_ray(stage *on)
{
    slat_ray ray = {.from = place(on)};
    ray.along.x = number(on);
    ray.along.y = number(on);
    ray.reach = number(on);
    ray.eye_rise = number(on);
    ray.slope = number(on);
    ray.forward = number(on);
    const uint32_t how = take(on, 1);
    uint32_t left = take(on, 1);
    const slat_rule rule = {how & 7, how & 8, how >> 4 & 3, how & 64 ? stop_when_counted_out : NULL,
                            &left};
    slat_walk walk;
    if (slat_walk_start(&walk, &on->world, &ray, &rule) != SLAT_OK) return;
    for (int32_t steps = 0; slat_walk_step(&walk); steps++) {
        require(steps < on->world.width + on->world.height);
        require(slat_walk_measure(&walk).entered >= 0);
    }
    slat_hit hit;
    require(slat_hitscan(&on->world, &ray, on->bodies, BODIES, &hit) == SLAT_OK);
    require(hit.depth >= 0 && hit.depth <= hit.range);
    require(hit.kind == SLAT_HIT_NONE || !ray.reach || hit.range < ray.reach);
    slat_vec_along(slat_direction_angle(ray.along), slat_vec_length(ray.from));
}

static void make_sprite(stage *on, slat_sprite *sprite)
{
    *sprite = (slat_sprite){.at = place(on)};
    sprite->texture = some_texture(on);
    sprite->width = number(on);
    sprite->height = number(on);
    sprite->lift = number(on);
    sprite->heading = take(on, 1) << 24;
    sprite->frame = (uint16_t)number(on);
    sprite->bright = sprite->frame & 1;
    sprite->translucent = sprite->frame & 2;
}

static void make_light(stage *on, slat_light *light)
{
    *light = (slat_light){.at = place(on)};
    light->radius = number(on);
    light->rise = number(on);
    light->strength = number(on);
    light->cone = take(on, 1) << 24;
    light->heading = light->colour = (uint32_t)number(on);
    light->slope = number(on);
    light->flicker = (uint8_t)take(on, 1);
}

static void look(stage *on)
{
    slat_sprite sprites[SPRITES];
    slat_scene scene = {.world = &on->world, .camera.at = place(on), .sprites = sprites};
    const uint32_t how = take(on, 1);
    scene.camera.angle = (how << 29) + (uint32_t)number(on);
    scene.camera.fov = (how >> 3 & 3) * (1U << 29) + (uint32_t)number(on);
    scene.camera.aspect = how & 32 ? number(on) : 0;
    scene.camera.eye_rise = how & 64 ? number(on) : 0;
    scene.camera.shear = how & 128 ? number(on) : 0;

    slat_renderer_desc desc = {.width = side(on, SLAT_MAX_FRAME_SIDE)};
    desc.height = side(on, SLAT_MAX_FRAME_SIDE);
    desc.max_spans = (uint32_t)side(on, SLAT_MAX_SPANS - 1) + 1;
    desc.max_sprites = take(on, 1) % (SPRITES + 1);
    const int32_t rows = least(desc.height, 1 + MOST_PIXELS / desc.width);
    const int32_t first_row = side(on, desc.height - rows + 1) - 1;
    scene.sprite_count = take(on, 1) % (SPRITES + 1);
    for (uint32_t i = 0; i < scene.sprite_count; i++) make_sprite(on, &sprites[i]);
    slat_light lights[LIGHTS];
    scene.lights = lights;
    scene.light_count = take(on, 1) % (LIGHTS + 1);
    for (uint32_t i = 0; i < scene.light_count; i++) make_light(on, &lights[i]);
    require(slat_glow_at(&scene, scene.camera.at, scene.camera.eye_rise) >> 24 == 0);
    /* Each column may cross the whole map. */
    if (desc.width * (on->world.width + on->world.height) > 1 << 17) desc.width = 16;

    slat_ray ray;
    slat_camera_ray(&scene.camera, desc.width, desc.height, number(on), &ray);
    fuzz_draw(&scene, desc, first_row, rows);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const acts[])(stage *) = {change_weather, work_movers, move_body, cast_ray,
                                            add_effects};
    stage on = {.next = data, .end = data + size};
    for (int i = 0; i < TEXTURES; i++) make_texture(&on, &on.textures[i]);
    for (int i = 1; i < TILES; i++) make_tile(&on, &on.tiles[i]);
    make_map(&on);
    require(slat_world_check(&on.world) == SLAT_OK);
    for (uint32_t left = take(&on, 1) % 8; left > 0; left--) acts[take(&on, 1) % 5](&on);
    look(&on);

    for (int i = 0; i < TEXTURES; i++) {
        free((void *)on.textures[i].texels);
        free(on.mipmaps[i]);
    }
    free((void *)on.world.cells);
    return 0;
}
