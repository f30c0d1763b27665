/* Shows that a frame's cost follows what is seen, and times a batch of rays in the level given. */
#include <slat/io.h>
#include <slat/slat.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    WIDTH = 1920,
    HEIGHT = 1080,
    ROOM = 12,
    SIDE = 64,
    CROWD = 10000,
    LIT_MAP_SIDE = 1024,
    LIGHTS = 1000,
    LIGHTS_IN_VIEW = 8,
    RAYS = 4096,
    ROUNDS = 300
};
enum { SMALL_MAP, LARGE_MAP, UNSEEN_CROWD, SPRITE_ON_NOSE, CASES };

static _Alignas(SLAT_ALIGN) slat_colour texels[SIDE * SIDE], pixels[WIDTH * HEIGHT];
static unsigned char memory[SLAT_RENDERER_BYTES(WIDTH, HEIGHT, CROWD)];
static uint16_t small_cells[64 * 64], large_cells[SLAT_MAX_MAP_SIDE * SLAT_MAX_MAP_SIDE];
static slat_sprite crowd[CROWD];

static const slat_texture ART = {.texels = texels, .width = SIDE, .height = SIDE};
static const slat_tile TILES[] = {{.kind = SLAT_TILE_FLOOR},
                                  {.kind = SLAT_TILE_WALL, .wall = &ART}};

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void keep_fastest(double *best, double start)
{
    const double taken = now_ms() - start;
    if (*best == 0 || taken < *best) *best = taken;
}

static uint32_t scatter(uint32_t i)
{
    return i * 0x9E3779B9U;
}

/* Open floor, with a closed room in the middle. */
static slat_world room_in(uint16_t *cells, int32_t side)
{
    const int32_t low = (side - ROOM) / 2, high = low + ROOM;
    for (int32_t i = low; i <= high; i++)
        cells[low * side + i] = cells[high * side + i] = cells[i * side + low] =
            cells[i * side + high] = 1;
    return (slat_world){
        .width = side, .height = side, .cells = cells, .tiles = TILES, .tile_count = 2};
}

static slat_scene view_from_middle(const slat_world *world)
{
    const slat_cell middle = {world->width / 2, world->height / 2};
    return (slat_scene){.world = world,
                        .camera = {.at = slat_cell_centre(middle), .angle = SLAT_DEGREES(20)}};
}

/* All round the room in the small map, right up to its walls. */
static void spread_crowd(void)
{
    for (uint32_t i = 0, count = 0; count < CROWD; i++) {
        const slat_vec at = {(slat_fixed)(scatter(i) >> 10), (slat_fixed)(i * 0xC13FA9A9U >> 10)};
        const slat_cell cell = slat_cell_of(at);
        if (abs(cell.x - 32) > ROOM / 2 || abs(cell.y - 32) > ROOM / 2)
            crowd[count++] = (slat_sprite){.at = at, .texture = &ART};
    }
}

static bool time_frames(void)
{
    for (uint32_t i = 0; i < SIDE * SIDE; i++) texels[i] = scatter(i) | 0xFF000000U;
    spread_crowd();
    const slat_world small = room_in(small_cells, 64),
                     large = room_in(large_cells, SLAT_MAX_MAP_SIDE);
    const slat_vec from = view_from_middle(&small).camera.at,
                   ahead = slat_vec_along(SLAT_DEGREES(20), SLAT_ONE / 2);
    const slat_sprite on_nose = {.at = {from.x + ahead.x, from.y + ahead.y}, .texture = &ART};

    const slat_renderer_desc desc = {.width = WIDTH, .height = HEIGHT, .max_sprites = CROWD};
    slat_renderer *renderer = NULL;
    if (slat_renderer_init(&renderer, memory, sizeof memory, &desc) != SLAT_OK) return false;
    double ms[CASES] = {0};
    for (int turn = 0; turn < ROUNDS * CASES; turn++) {
        const int which = turn % CASES;
        slat_scene scene = view_from_middle(which == LARGE_MAP ? &large : &small);
        scene.sprites = which == UNSEEN_CROWD ? crowd : &on_nose;
        scene.sprite_count = which == UNSEEN_CROWD ? CROWD : which == SPRITE_ON_NOSE;
        const double start = now_ms();
        if (slat_render(renderer, &scene, &(slat_frame){.pixels = pixels}) != SLAT_OK) return false;
        keep_fastest(&ms[which], start);
    }
    printf("A closed room at %dx%d, in a 64x64 map: %.3f ms\n", WIDTH, HEIGHT, ms[SMALL_MAP]);
    printf("  in a 4096x4096 map: %.2f times that\n", ms[LARGE_MAP] / ms[SMALL_MAP]);
    printf("  with 10,000 sprites out of sight: %+.3f ms\n", ms[UNSEEN_CROWD] - ms[SMALL_MAP]);
    printf("  with a sprite over every pixel: %.2f times that\n",
           ms[SPRITE_ON_NOSE] / ms[SMALL_MAP]);
    return true;
}

/* Eight in the room ahead of the camera, and then the rest all round it, right up to its walls. */
static void spread_lights(slat_light *lights, const slat_scene *scene)
{
    const slat_vec from = scene->camera.at;
    for (uint32_t i = 0, count = 0; count < LIGHTS; i++) {
        slat_vec at = {(slat_fixed)(scatter(i) >> 6), (slat_fixed)(i * 0xC13FA9A9U >> 6)};
        const slat_vec off =
            slat_vec_along(i * SLAT_DEGREES(6), (slat_fixed)(2 + i % 4) * SLAT_ONE);
        const bool in_room = abs(at.x - from.x) < (ROOM / 2 + 1) * SLAT_ONE &&
                             abs(at.y - from.y) < (ROOM / 2 + 1) * SLAT_ONE;
        if (i < LIGHTS_IN_VIEW) at = (slat_vec){from.x + off.x, from.y + off.y};
        if (i < LIGHTS_IN_VIEW || !in_room)
            lights[count++] = (slat_light){.at = at, .radius = 4 * SLAT_ONE, .colour = 0x806040};
    }
}

static bool time_lights(void)
{
    static uint16_t cells[LIT_MAP_SIDE * LIT_MAP_SIDE];
    static unsigned char light_memory[SLAT_LIGHT_BYTES(LIGHTS)];
    static slat_light lights[LIGHTS];
    const slat_world world = room_in(cells, LIT_MAP_SIDE);
    slat_scene scene = view_from_middle(&world);
    scene.lights = lights;
    spread_lights(lights, &scene);

    const slat_renderer_desc desc = {.width = WIDTH, .height = HEIGHT};
    slat_renderer *renderer = NULL;
    if (slat_renderer_init(&renderer, memory, sizeof memory, &desc) != SLAT_OK ||
        slat_renderer_set_light_memory(renderer, light_memory, sizeof light_memory) != SLAT_OK)
        return false;
    double ms[2] = {0};
    for (int turn = 0; turn < 2 * ROUNDS; turn++) {
        scene.light_count = turn % 2 ? LIGHTS : LIGHTS_IN_VIEW;
        const double start = now_ms();
        if (slat_render(renderer, &scene, &(slat_frame){.pixels = pixels}) != SLAT_OK) return false;
        keep_fastest(&ms[turn % 2], start);
    }
    printf("The room with 8 lights, in a 1024x1024 map: %.3f ms\n", ms[0]);
    printf("  with 992 more outside it: %.2f times that\n", ms[1] / ms[0]);
    return true;
}

/* From the cells where the level's things stand, in all directions. */
static bool time_rays(const slat_level *level)
{
    static slat_ray rays[RAYS];
    static slat_fixed ranges[RAYS];
    for (uint32_t i = 0; i < RAYS; i++)
        rays[i] =
            (slat_ray){.from = level->thing_count ? level->things[i / 64 % level->thing_count].at
                                                  : level->start,
                       .along = slat_angle_direction(i << 26 | scatter(i / 64) >> 6)};
    double ms = 0, cells = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = now_ms();
        if (slat_cast_ranges(&level->world, rays, RAYS, NULL, ranges) != SLAT_OK) return false;
        keep_fastest(&ms, start);
    }
    uint32_t hits = 0;
    for (uint32_t i = 0; i < RAYS; i++) {
        if (ranges[i] == SLAT_FAR) continue;
        cells += (double)ranges[i] / SLAT_ONE;
        hits++;
    }
    printf("slat_cast_ranges: %.1f million rays a second, at a mean range of %.1f cells\n",
           RAYS / ms / 1e3, hits ? cells / hits : 0);
    return true;
}

int main(int argc, char **argv)
{
    const slat_loaded *loaded = slat_load(argc > 1 ? argv[1] : NULL, NULL);
    if (loaded->error) fprintf(stderr, "%s\n", loaded->error);
    const bool done = loaded->level && time_frames() && time_lights() && time_rays(loaded->level);
    slat_unload(loaded);
    printf("The renderer's memory at 3840x2160, with 1,000 sprites: %zu bytes\n",
           SLAT_RENDERER_BYTES(3840, 2160, 1000));
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
