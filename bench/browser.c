/* Linked with the page's own objects, to draw the scene `level`, unlit, in WebAssembly. */
#include "level/sprites.h"
#include "web/web.h"

static slat_renderer *renderer;
static slat_scene scene;
static slat_frame frame;

EXPORT("benchOpen") bool bench_open(const void *levels, size_t size, int32_t width, int32_t height)
{
    static pack campaign;
    if (pack_read(&campaign, levels, size, web_allocate_for_pack, NULL)) return false;
    const slat_level *level = &campaign.levels[0].level;
    const slat_renderer_desc desc = {width, height, level->thing_count,
                                     .max_spans = SLAT_MAX_SPANS};
    const size_t bytes = slat_renderer_bytes(&desc);
    slat_sprite *sprites = web_allocate(level->thing_count * sizeof *sprites);
    frame.pixels = web_allocate((size_t)width * (size_t)height * sizeof *frame.pixels);
    if (!sprites || !frame.pixels) return false;
    list_placed_sprites(level, sprites);
    scene = (slat_scene){
        .world = &level->world, .sprites = sprites, .sprite_count = level->thing_count};
    return slat_renderer_init(&renderer, web_allocate(bytes), bytes, &desc) == SLAT_OK;
}

/* Returns the pixels, or NULL. */
EXPORT("benchDraw") const slat_colour *bench_draw(double x, double y, double degrees)
{
    scene.camera = (slat_camera){.at = {SLAT_FIXED(x), SLAT_FIXED(y)},
                                 .angle = SLAT_DEGREES(degrees),
                                 .fov = SLAT_DEGREES(72.4)};
    return slat_render(renderer, &scene, &frame) == SLAT_OK ? frame.pixels : NULL;
}
