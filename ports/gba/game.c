#include "game.h"

enum {
    /* In one refresh. */
    WALK = 3,
    RUN = 5,
    TURN = SLAT_TINY_DEGREES(2),
    /* In refreshes. A turn gathers speed, so that a tap aims finely. */
    TURN_RAMP = 8,
    DOOR_TICK = 3,
    LONGEST_FRAME = 8
};

bool game_start(game *played, const slat_tiny_level *level)
{
    const slat_tiny_desc desc = {.width = SCREEN_WIDTH,
                                 .height = SCREEN_HEIGHT,
                                 .fov = SLAT_TINY_DEGREES(72),
                                 .aspect = level->aspect};
    played->door_time = played->turn_time = 0;
    return slat_tiny_start(&played->world, level) == SLAT_TINY_OK &&
           slat_tiny_init(&played->renderer, played->memory, sizeof played->memory, &desc) ==
               SLAT_TINY_OK;
}

static int axis(uint16_t keys, uint16_t less, uint16_t more)
{
    return !!(keys & more) - !!(keys & less);
}

static void step(game *played, uint16_t keys)
{
    slat_tiny_world *world = &played->world;
    const int pace = keys & KEY_B ? RUN : WALK, turn = axis(keys, KEY_LEFT, KEY_RIGHT);
    if (!turn)
        played->turn_time = 0;
    else if (played->turn_time < TURN_RAMP)
        played->turn_time++;
    world->eye.angle += (slat_tiny_angle)(turn * TURN * played->turn_time / TURN_RAMP);
    slat_tiny_walk(world, (int8_t)(axis(keys, KEY_DOWN, KEY_UP) * pace),
                   (int8_t)(axis(keys, KEY_L, KEY_R) * pace));
    if (keys & KEY_A) slat_tiny_use(world);
    if (++played->door_time < DOOR_TICK) return;
    played->door_time = 0;
    slat_tiny_tick(world);
}

void game_advance(game *played, uint16_t keys, uint32_t refreshes)
{
    for (uint32_t i = 0; i < refreshes && i < LONGEST_FRAME; i++) step(played, keys);
}

void game_draw(game *played, screen_planes *planes)
{
    const slat_tiny_frame frame = {.dark = (uint8_t *)planes->dark,
                                   .light = (uint8_t *)planes->light,
                                   .stride = sizeof planes->dark[0]};
    slat_tiny_render(played->renderer, &played->world, &frame);
}
