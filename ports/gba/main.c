/* A level to walk in, on the Game Boy Advance. */
#include "game.h"

/* A bit is clear while its key is down. NOLINTNEXTLINE(performance-no-int-to-ptr) */
#define KEYINPUT (*(const volatile uint16_t *)0x04000130)

extern const slat_tiny_level level;

int main(void)
{
    static game played;
    static screen_planes planes;
    screen_open();
    /* `slat export` writes no level that the engine refuses. There is nowhere to return to. */
    while (!game_start(&played, &level)) {
    }
    for (;;) {
        game_draw(&played, &planes);
        const uint32_t refreshes = screen_show(&planes);
        game_advance(&played, (uint16_t)~KEYINPUT, refreshes);
    }
}
