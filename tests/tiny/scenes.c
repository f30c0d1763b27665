#include "scenes.h"

#include "tiny/numbers.h"

uint16_t scene_random(scene *made, uint16_t limit)
{
    made->seed ^= made->seed << 13;
    made->seed ^= made->seed >> 17;
    made->seed ^= made->seed << 5;
    return (uint16_t)(multiply((uint16_t)(made->seed >> 16), limit) >> 16);
}

static uint8_t one_to(scene *made, uint8_t max)
{
    return (uint8_t)(1 + scene_random(made, max));
}

static uint8_t *random_cell(scene *made, slat_tiny_pose *at)
{
    at->x = (int16_t)scene_random(made, (uint16_t)(made->level.width * CELL));
    at->y = (int16_t)scene_random(made, (uint16_t)(made->level.height * CELL));
    return &made->cells[multiply((uint16_t)at->y / CELL, made->level.width) +
                        (uint16_t)at->x / CELL];
}

static void build_walls(scene *made)
{
    const bool border = scene_random(made, 4);
    const uint16_t per_cent = scene_random(made, 30);
    uint8_t *cell = made->cells;
    for (int y = 1; y <= made->level.height; y++)
        for (int x = 1; x <= made->level.width; x++) {
            const bool edge = x == 1 || y == 1 || x == made->level.width || y == made->level.height;
            const bool wall = (border && edge) || scene_random(made, 100) < per_cent;
            *cell++ = wall ? one_to(made, made->wall_count) : 0;
        }
}

static void hang_doors(scene *made)
{
    for (int i = 0; i < SCENE_DOORS; i++) {
        slat_tiny_door *door = &made->doors[i];
        door->texture = one_to(made, made->wall_count);
        door->jamb = (uint8_t)scene_random(made, made->wall_count);
        door->east_west = scene_random(made, 2);
        door->open = (uint8_t)(scene_random(made, 2) ? scene_random(made, CELL + 1) : 0);
        slat_tiny_pose at;
        *random_cell(made, &at) = (uint8_t)(SLAT_TINY_DOOR + i);
    }
}

static void place_eye(scene *made)
{
    slat_tiny_pose *eye = &made->level.start;
    uint8_t *cell = random_cell(made, eye);
    if (*cell < SLAT_TINY_DOOR) *cell = 0;
    eye->angle = scene_random(made, UINT16_MAX);
    if (!scene_random(made, 8)) eye->x &= -CELL;
    if (!scene_random(made, 8)) eye->y &= -CELL;
    if (!scene_random(made, 4)) eye->angle &= (slat_tiny_angle)-EIGHTH_TURN;
}

slat_tiny_status scene_next(scene *made, uint16_t most_sprites)
{
    slat_tiny_level *level = &made->level;
    *level = (slat_tiny_level){.cells = made->cells,
                               .textures = made->textures,
                               .texture_count = made->texture_count,
                               .doors = made->doors,
                               .door_count = SCENE_DOORS,
                               .sprites = made->sprites};
    level->width = (uint8_t)(3 + one_to(made, made->longest_side - 3));
    level->height = (uint8_t)(3 + one_to(made, made->longest_side - 3));
    level->floor = (uint8_t)scene_random(made, 4);
    level->ceiling = (uint8_t)scene_random(made, 4);
    level->sprite_count = scene_random(made, most_sprites + 1);
    build_walls(made);
    hang_doors(made);
    place_eye(made);
    for (uint16_t i = 0; i < level->sprite_count; i++) {
        slat_tiny_pose at;
        random_cell(made, &at);
        made->sprites[i] = (slat_tiny_sprite){.x = at.x, .y = at.y, .solid = i & 1};
        made->sprites[i].texture = one_to(made, made->texture_count);
    }
    return slat_tiny_start(&made->world, level);
}
