/* The part of a world round the camera, as the 16-bit engine would have it: with no heights,
 * sprites or floors, and in four greys. */
#include "explain/tiny_trace.h"
#include "level/integers.h"

enum { SIDE = SLAT_TINY_MAX_MAP_SIDE, POSITION_BITS = 10 };

static int32_t brightness_at(const slat_texture *texture, uint32_t u, uint32_t v)
{
    if (!texture || !texture->texels || !texture->width || !texture->height) return 0;
    const slat_colour texel =
        texture->texels[u * texture->width / SLAT_TINY_CELL * texture->height +
                        v * texture->height / SLAT_TINY_CELL];
    return (int32_t)((texel >> 16 & 255) + 2 * (texel >> 8 & 255) + (texel & 255));
}

/* Greys go by how each texel stands to the picture's mean. */
static void paint(slat_tiny_texture *made, const slat_texture *source)
{
    enum { TEXELS = SLAT_TINY_CELL * SLAT_TINY_CELL };
    int32_t sum = 0;
    for (uint32_t i = 0; i < TEXELS; i++)
        sum += brightness_at(source, i / SLAT_TINY_CELL, i % SLAT_TINY_CELL);
    const int32_t mean = sum / TEXELS;
    for (uint32_t i = 0; i < TEXELS; i++) {
        const uint8_t u = (uint8_t)(i / SLAT_TINY_CELL), v = i % SLAT_TINY_CELL;
        const int32_t own = brightness_at(source, u, v);
        slat_tiny_paint(made, u, v, (uint8_t)(1 + (16 * own < 15 * mean) + (4 * own < 3 * mean)));
    }
}

static uint8_t number_of(tiny_trace *trace, const slat_texture *source)
{
    uint8_t *count = &trace->level.texture_count;
    for (uint8_t i = 0; i < *count; i++)
        if (trace->sources[i] == source) return i + 1;
    if (*count == TINY_TEXTURES) return 1;
    trace->sources[*count] = source;
    paint(&trace->textures[*count], source);
    return ++*count;
}

static uint8_t cell_for(tiny_trace *trace, const slat_world *world, slat_cell cell)
{
    const slat_tile *tile = slat_world_tile(world, cell);
    if (tile->kind == SLAT_TILE_FLOOR) return 0;
    const uint8_t texture = number_of(trace, tile->wall ? tile->wall : tile->faces[0]);
    const bool is_panel = tile->kind == SLAT_TILE_DOOR || tile->kind == SLAT_TILE_THIN;
    if (!is_panel || trace->level.door_count == SLAT_TINY_MAX_DOORS) return texture;
    const slat_door *door = slat_door_at(world, cell);
    trace->doors[trace->level.door_count] = (slat_tiny_door){
        .texture = texture,
        .east_west = tile->east_west,
        .open = (uint8_t)clamp(door ? door->open >> POSITION_BITS : 0, 0, SLAT_TINY_CELL)};
    return (uint8_t)(SLAT_TINY_DOOR + trace->level.door_count++);
}

bool tiny_draw(tiny_trace *trace, const slat_scene *scene, slat_angle fov, int32_t height)
{
    const slat_world *world = scene->world;
    const slat_camera *camera = &scene->camera;
    const slat_cell eye = slat_cell_of(camera->at);
    if (!slat_world_tile(world, eye)) return false;
    const int32_t across = min32(world->width, SIDE), down = min32(world->height, SIDE);
    const slat_cell corner = trace->corner =
        (slat_cell){clamp(eye.x - SIDE / 2, 0, world->width - across),
                    clamp(eye.y - SIDE / 2, 0, world->height - down)};
    trace->level = (slat_tiny_level){
        .width = (uint8_t)across,
        .height = (uint8_t)down,
        .cells = trace->cells,
        .textures = trace->textures,
        .doors = trace->doors,
        .floor = 1,
        .start = {(int16_t)((camera->at.x >> POSITION_BITS) - corner.x * SLAT_TINY_CELL),
                  (int16_t)((camera->at.y >> POSITION_BITS) - corner.y * SLAT_TINY_CELL),
                  (slat_tiny_angle)(camera->angle >> 16)}};
    for (int32_t i = 0; i < across * down; i++)
        trace->cells[i] =
            cell_for(trace, world, (slat_cell){corner.x + i % across, corner.y + i / across});

    trace->height = (uint16_t)clamp(height & ~1, 2, TINY_HEIGHT);
    const slat_tiny_desc desc = {
        .width = TINY_WIDTH,
        .height = trace->height,
        .fov = (slat_tiny_angle)clamp(fov >> 16, SLAT_TINY_DEGREES(30), SLAT_TINY_DEGREES(120))};
    const slat_tiny_frame frame = {.dark = (uint8_t *)trace->dark,
                                   .light = (uint8_t *)trace->light};
    return slat_tiny_start(&trace->world, &trace->level) == SLAT_TINY_OK &&
           slat_tiny_init(&trace->renderer, trace->memory, sizeof trace->memory, &desc) ==
               SLAT_TINY_OK &&
           slat_tiny_render(trace->renderer, &trace->world, &frame) == SLAT_TINY_OK;
}
