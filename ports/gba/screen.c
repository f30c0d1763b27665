/* The picture is a background of 16-colour tiles, which take half the writes of a bitmap mode. The
 * tiles are numbered down each column, so that eight pixels' width is one run of words. */
#include "screen.h"

/* NOLINTBEGIN(performance-no-int-to-ptr) */
#define DISPCNT (*(volatile uint16_t *)0x04000000)
#define BG0CNT (*(volatile uint16_t *)0x04000008)
#define PALETTE ((volatile uint16_t *)0x05000000)
#define VRAM ((uint32_t *)0x06000000)
#define TILE_MAP ((volatile uint16_t *)0x0600F800)
/* NOLINTEND(performance-no-int-to-ptr) */

enum { TILE = 8, MAP_SIDE = 32, PAGE_WORDS = 0x8000 / 4 };
enum { SHOW_BG0 = 0x100, MAP_AT_F800 = 31 << 8, TILES_AT_8000 = 2 << 2 };

/* start.S: sleeps until the screen has been drawn, and returns how many times it has. */
uint32_t await_refresh(void);

/* A plane's byte as a row of a tile, whose lowest four bits are leftmost. */
static uint32_t spread[256];
static uint32_t hidden_page, shown_at;

void screen_open(void)
{
    static const uint16_t LEVELS[] = {31, 21, 10, 0};
    for (int grey = 0; grey < 4; grey++) PALETTE[grey] = (uint16_t)(LEVELS[grey] * 0x421);
    for (uint32_t byte = 0; byte < 256; byte++)
        for (int x = 0; x < TILE; x++) spread[byte] |= (byte >> (7 - x) & 1) << 4 * x;
    for (int x = 0; x < SCREEN_WIDTH / TILE; x++)
        for (int y = 0; y < SCREEN_HEIGHT / TILE; y++)
            TILE_MAP[y * MAP_SIDE + x] = (uint16_t)(x * (SCREEN_HEIGHT / TILE) + y);
}

uint32_t screen_show(const screen_planes *planes)
{
    uint32_t *restrict row = VRAM + hidden_page * PAGE_WORDS;
    for (int y = 0; y < SCREEN_HEIGHT; y++, row++)
#pragma GCC unroll 30
        for (int x = 0; x < SCREEN_WIDTH / TILE; x++) {
            const int shift = x % 4 * 8;
            row[x * SCREEN_HEIGHT] = spread[planes->dark[y][x / 4] >> shift & 0xFF] << 1 |
                                     spread[planes->light[y][x / 4] >> shift & 0xFF];
        }

    const uint32_t before = shown_at;
    shown_at = await_refresh();
    BG0CNT = hidden_page ? MAP_AT_F800 | TILES_AT_8000 : MAP_AT_F800;
    DISPCNT = SHOW_BG0;
    hidden_page ^= 1;
    return before ? shown_at - before : 0;
}
