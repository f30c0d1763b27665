/* All that the game asks of a handheld. board.c is the Pico's; another board needs only its own. */
#ifndef PORTS_PICO_BOARD_H
#define PORTS_PICO_BOARD_H

#include <stddef.h>
#include <stdint.h>

enum { SCREEN_WIDTH = 240, SCREEN_HEIGHT = 240 };

typedef enum {
    KEY_UP,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_FIRE,
    KEY_USE,
    KEY_SIDESTEP,
    KEY_WEAPON,
    KEYS
} board_key;

typedef struct {
    uint32_t keys;         /* A bit for each that is held. */
    uint32_t microseconds; /* It wraps. */
} board_state;

void board_start(void);
board_state board_poll(void);

/* The RAM that the program leaves over, aligned for words. */
void *board_spare_ram(size_t *bytes);

/* Waits until the last rows have gone, and starts to send these, in big-endian RGB565. Rows go down
 * the screen, and then from its top again. */
void board_send(const uint16_t *pixels, size_t count);

#endif
