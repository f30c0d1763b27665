/* What the keys do, and what is drawn. It touches no hardware, so the desktop can play along. */
#ifndef PORTS_GBA_GAME_H
#define PORTS_GBA_GAME_H

#include "screen.h"
#include "slat/tiny.h"

/* As the hardware numbers them. */
enum {
    KEY_A = 0x001,
    KEY_B = 0x002,
    KEY_RIGHT = 0x010,
    KEY_LEFT = 0x020,
    KEY_UP = 0x040,
    KEY_DOWN = 0x080,
    KEY_R = 0x100,
    KEY_L = 0x200
};

typedef struct {
    slat_tiny_world world;
    slat_tiny_renderer *renderer;
    uint8_t door_time, turn_time; /* In refreshes. */
    unsigned char memory[SLAT_TINY_BYTES(SCREEN_WIDTH, SCREEN_HEIGHT)];
} game;

bool game_start(game *played, const slat_tiny_level *level);
/* Holds `keys` for so many refreshes of the screen. */
void game_advance(game *played, uint16_t keys, uint32_t refreshes);
void game_draw(game *played, screen_planes *planes);

#endif
