/* Draws seeded frames with the 16-bit engine and hands them to the host, which compares the bytes
 * from each CPU. The art is the TI-89 demo's. */
#include "../../ports/bare/host.h"
#include "../tiny/scenes.h"
#include "tiny/numbers.h"

extern const slat_tiny_level level;

/* A renderer and its planes share the pool, which fits the Cortex-M0's RAM. */
enum { FRAMES = 240, MAP_SIDE = 16, POOL_BYTES = 13000, UNTOUCHED = 0xA5 };

typedef enum { TWO_PLANES, ONE_PLANE, DITHERED_ROWS, DITHERED_PAGES } layout;

static _Alignas(4) uint8_t pool[POOL_BYTES];
static uint8_t cells[MAP_SIDE * MAP_SIDE];
static scene made;

static uint16_t even_stride(slat_tiny_desc desc)
{
    return (uint16_t)(desc.width / 16 * 2 + 2);
}

/* With room for an odd start, an even stride or a whole last page. */
static uint16_t plane_bytes(slat_tiny_desc desc)
{
    return (uint16_t)(multiply(even_stride(desc), desc.height + 8));
}

/* One in four is the default, one in eight the widest and one in eight the tallest. */
static slat_tiny_desc random_view(int frame)
{
    slat_tiny_desc desc = {.width = 96, .height = 96};
    if (frame % 4 == 0) return desc;
    desc.width =
        frame % 8 == 1 ? SLAT_TINY_MAX_WIDTH : 1 + scene_random(&made, SLAT_TINY_MAX_WIDTH);
    desc.height = 1 + scene_random(&made, SLAT_TINY_MAX_HEIGHT);
    if (frame % 8 == 2) desc = (slat_tiny_desc){.width = 64, .height = SLAT_TINY_MAX_HEIGHT};
    /* The renderer's own size differs from CPU to CPU, so this takes the largest. */
    while (16UL * desc.width + 17UL * desc.height + 900 + 2UL * plane_bytes(desc) > POOL_BYTES)
        desc.height /= 2;
    desc.fov = SLAT_TINY_DEGREES(30) + scene_random(&made, SLAT_TINY_DEGREES(90));
    desc.aspect = 200 + scene_random(&made, 200);
    return desc;
}

static void wander(void)
{
    for (uint16_t ticks = scene_random(&made, 8); ticks; ticks--) {
        const int8_t forward = (int8_t)(scene_random(&made, 64) - 20);
        slat_tiny_walk(&made.world, forward, (int8_t)(scene_random(&made, 32) - 16));
        slat_tiny_use(&made.world);
        slat_tiny_tick(&made.world);
    }
}

/* Odd addresses, odd strides and each layout take another path on the 68000. */
static bool draw(int number)
{
    const slat_tiny_desc desc = random_view(number);
    const layout chosen = scene_random(&made, 2) ? TWO_PLANES : (layout)scene_random(&made, 4);
    uint8_t *const start = pool + !scene_random(&made, 8);
    const uint16_t stride = scene_random(&made, 4) ? even_stride(desc) : 0;
    const uint16_t used = 2 * plane_bytes(desc);
    for (uint16_t i = 0; i < used; i++) pool[i] = UNTOUCHED;

    slat_tiny_renderer *renderer = NULL;
    if (slat_tiny_init(&renderer, pool + used, POOL_BYTES - used, &desc) != SLAT_TINY_OK)
        return false;
    const slat_tiny_frame frame = {start, chosen == TWO_PLANES ? pool + used / 2 : NULL, stride};
    const bool paged = chosen == DITHERED_PAGES;
    const slat_tiny_bitmap bitmap = {start, paged ? 0 : stride, paged, number & 1};
    const slat_tiny_status status = chosen < DITHERED_ROWS
                                        ? slat_tiny_render(renderer, &made.world, &frame)
                                        : slat_tiny_render_dithered(renderer, &made.world, &bitmap);
    host_write(pool, used);
    return status == SLAT_TINY_OK;
}

int main(void)
{
    made.textures = level.textures;
    made.wall_count = level.sprites[0].texture - 1;
    made.texture_count = level.texture_count;
    made.cells = cells;
    made.longest_side = MAP_SIDE;
    made.seed = 1;
    for (int frame = 0; frame < FRAMES; frame++) {
        if (scene_next(&made, SCENE_SPRITES) != SLAT_TINY_OK) return 1;
        wander();
        if (!draw(frame)) return 1;
    }
    return 0;
}
