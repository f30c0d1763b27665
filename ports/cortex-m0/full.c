/* The full engine on a 160x128 colour screen, with no frame buffer: each band of rows is drawn
 * and sent. The camera turns once on the spot while the doors open. */
#include "../bare/host.h"
#include "slat/level.h"

extern const slat_level level;
extern const slat_scene level_scene;

enum { WIDTH = 160, HEIGHT = 128, BAND_ROWS = 8, SPRITES = 4, SPANS = 2 };
enum { STEPS_IN_A_TURN = 8, TICKS_PER_FRAME = 5 };

static unsigned char memory[SLAT_RENDERER_BYTES_WITH_SPANS(WIDTH, HEIGHT, SPRITES, SPANS)];
static uint16_t pixels[WIDTH * BAND_ROWS];

static slat_status draw(slat_renderer *renderer, const slat_scene *scene)
{
    const slat_rgb565_frame band = {.pixels = pixels, .big_endian = true};
    slat_status status = slat_render_cast(renderer, scene);
    for (int32_t row = 0; row < HEIGHT && status == SLAT_OK; row += BAND_ROWS) {
        status = slat_render_band_rgb565(renderer, &band, row, BAND_ROWS);
        host_write(pixels, sizeof pixels);
    }
    return status;
}

int main(void)
{
    static const slat_renderer_desc DESC = {
        .width = WIDTH, .height = HEIGHT, .max_sprites = SPRITES, .max_spans = SPANS};
    slat_renderer *renderer = NULL;
    if (slat_renderer_init(&renderer, memory, sizeof memory, &DESC) != SLAT_OK) return 1;

    slat_world world = level.world;
    slat_scene scene = level_scene;
    scene.world = &world;
    for (uint32_t i = 0; i < world.door_count; i++) world.doors[i].state = SLAT_DOOR_OPENING;

    for (int frame = 0; frame <= STEPS_IN_A_TURN; frame++) {
        if (draw(renderer, &scene) != SLAT_OK) return 1;
        scene.camera.angle += SLAT_DEGREES(360.0 / STEPS_IN_A_TURN);
        for (int tick = 0; tick < TICKS_PER_FRAME; tick++) slat_world_tick(&world, NULL, 0);
    }
    return 0;
}
