/* The 16-bit engine on a 128x64 monochrome screen. The eye walks ahead, opening doors. */
#include "slat/tiny.h"
#include "../bare/host.h"

extern const slat_tiny_level level;

enum { WIDTH = 128, HEIGHT = 64, FRAMES = 16, TICKS_PER_FRAME = 4, PACE = 8 };

static unsigned char memory[SLAT_TINY_BYTES(WIDTH, HEIGHT)];
static uint8_t plane[WIDTH / 8 * HEIGHT];
static slat_tiny_world world;

/* A plane is already the body of a PBM picture. */
static void send_plane(void)
{
    static const char HEADER[] = "P4 128 64\n";
    host_write(HEADER, sizeof HEADER - 1);
    host_write(plane, sizeof plane);
}

int main(void)
{
    const slat_tiny_desc desc = {
        .width = WIDTH, .height = HEIGHT, .fov = SLAT_TINY_DEGREES(80), .aspect = level.aspect};
    const slat_tiny_bitmap bitmap = {.bytes = plane};
    slat_tiny_renderer *renderer = NULL;
    if (slat_tiny_start(&world, &level) != SLAT_TINY_OK ||
        slat_tiny_init(&renderer, memory, sizeof memory, &desc) != SLAT_TINY_OK)
        return 1;

    for (int frame = 0; frame < FRAMES; frame++) {
        if (slat_tiny_render_dithered(renderer, &world, &bitmap) != SLAT_TINY_OK) return 1;
        send_plane();
        for (int tick = 0; tick < TICKS_PER_FRAME; tick++) {
            slat_tiny_use(&world);
            slat_tiny_walk(&world, PACE, 0);
            slat_tiny_tick(&world);
        }
    }
    return 0;
}
