/* The Pico's board on the desktop: it polls standard input, and its screen is standard output. */
#include "../../ports/pico/board.h"

#include <stdio.h>
#include <stdlib.h>

void board_start(void)
{
}

board_state board_poll(void)
{
    char line[32], *rest = NULL;
    if (!fgets(line, sizeof line, stdin)) exit(0);
    const uint32_t keys = (uint32_t)strtoul(line, &rest, 10);
    return (board_state){keys, (uint32_t)strtoul(rest, NULL, 10)};
}

/* Bands of 35 rows, which do not divide the screen, must make the same frames as the Pico's 80. */
void *board_spare_ram(size_t *bytes)
{
    *bytes = sizeof(uint16_t) * SCREEN_WIDTH * 35 * 2;
    return malloc(*bytes);
}

void board_send(const uint16_t *pixels, size_t count)
{
    fwrite(pixels, sizeof *pixels, count, stdout);
}
