/* The scene on which the FAT-Engine was timed: 96x96, two planes, 64x64 textures, walls only.
 * Then the same with sprites. */
#include "slat/tiny.h"
#include "tiny/numbers.h"

void hatari_mark(void);

enum { SIDE = 96 };

/* clang-format off */
static const uint8_t CELLS[] = {1, 1, 1, 1, 1, 1, 1, 1,
                                1, 0, 0, 0, 0, 2, 0, 1,
                                1, 0, 1, 0, 0, 2, 0, 1,
                                1, 0, 1, 0, 0, 2, 0, 1,
                                1, 0, 1, 0, 0, 2, 0, 1,
                                1, 0, 1, 0, 0, 2, 0, 1,
                                1, 0, 0, 0, 0, 0, 0, 1,
                                1, 1, 1, 1, 1, 1, 1, 1};
/* clang-format on */

/* FAT has 576 angles in a turn. */
#define ANGLE(steps) (((steps)*65536L + 288) / 576)
static const slat_tiny_pose POSES[] = {{300, 224, ANGLE(2)},   {224, 96, ANGLE(100)},
                                       {256, 416, ANGLE(410)}, {96, 416, ANGLE(2)},
                                       {96, 96, ANGLE(150)},   {256, 96, ANGLE(144)}};

/* Half a cell wide and high, like the demo's barrels. */
enum { BALL = 3, RADIUS = 16 };
#define BALL_AT(column, row)                                                                       \
    {                                                                                              \
        (column) * 64 + 32, (row)*64 + 32, BALL, 32 - RADIUS, false                                \
    }
static const slat_tiny_sprite SPRITES[] = {BALL_AT(1, 4), BALL_AT(3, 3), BALL_AT(3, 6),
                                           BALL_AT(4, 5), BALL_AT(3, 1), BALL_AT(6, 6)};

static slat_tiny_texture textures[BALL];
static slat_tiny_level level = {.width = 8,
                                .height = 8,
                                .cells = CELLS,
                                .textures = textures,
                                .texture_count = BALL,
                                .sprites = SPRITES};

static void paint_bricks(slat_tiny_texture *texture)
{
    for (uint8_t u = 0; u < SLAT_TINY_CELL; u++)
        for (uint8_t v = 0; v < SLAT_TINY_CELL; v++) {
            const bool mortar = v % 16 == 0 || (u + (v & 16)) % 32 == 0;
            slat_tiny_paint(texture, u, v, (uint8_t)(mortar ? 3 : 1 + ((7 * u + 3 * v) >> 3 & 1)));
        }
}

static void paint_ball(slat_tiny_texture *texture)
{
    for (uint8_t u = 0; u < SLAT_TINY_CELL; u++)
        for (uint8_t v = 0; v < SLAT_TINY_CELL; v++) {
            const int16_t x = (int16_t)(u - 32), y = (int16_t)(v - 48);
            const bool inside = multiply_signed(x, x) + multiply_signed(y, y) < RADIUS * RADIUS;
            slat_tiny_paint(texture, u, v, inside ? v / 4 % 4 : SLAT_TINY_CLEAR);
        }
}

int main(void)
{
    static unsigned char memory[SLAT_TINY_BYTES(SIDE, SIDE)];
    static _Alignas(2) uint8_t planes[2][SIDE * SIDE / 8];
    static slat_tiny_world world;
    const slat_tiny_frame frame = {.dark = planes[0], .light = planes[1]};
    slat_tiny_renderer *renderer = NULL;

    paint_bricks(&textures[0]);
    paint_bricks(&textures[1]);
    paint_ball(&textures[BALL - 1]);
    if (slat_tiny_start(&world, &level) != SLAT_TINY_OK ||
        slat_tiny_init(&renderer, memory, sizeof memory, &(slat_tiny_desc){0}) != SLAT_TINY_OK)
        return 1;

    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < sizeof POSES / sizeof *POSES; i++) {
            world.eye = POSES[i];
            hatari_mark();
            const slat_tiny_status status = slat_tiny_render(renderer, &world, &frame);
            hatari_mark();
            if (status != SLAT_TINY_OK) return 1;
        }
        level.sprite_count = sizeof SPRITES / sizeof *SPRITES;
    }
    return 0;
}
