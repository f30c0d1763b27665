#include "app/menu/thumbnail.h"

#include "level/integers.h"

/* It is rendered at twice the size, so that far textures do not turn to noise. */
enum {
    WIDTH = 2 * THUMBNAIL_WIDTH,
    HEIGHT = 2 * THUMBNAIL_HEIGHT,
    FRAME_BYTES = WIDTH * HEIGHT * sizeof(slat_colour),
    LIGHT_BYTES = SLAT_LIGHT_BYTES(32)
};

static slat_renderer_desc renderer_for(uint32_t max_sprites)
{
    return (slat_renderer_desc){.width = WIDTH, .height = HEIGHT, .max_sprites = max_sprites};
}

size_t thumbnail_scratch_bytes(uint32_t max_sprites)
{
    const slat_renderer_desc desc = renderer_for(max_sprites);
    return FRAME_BYTES + LIGHT_BYTES + SLAT_ALIGN + slat_renderer_bytes(&desc);
}

/* Shares are in 256ths. */
static slat_colour mix_four(const slat_colour corners[4], uint32_t right, uint32_t down)
{
    return colour_mix(colour_mix(corners[0], corners[1], right),
                      colour_mix(corners[2], corners[3], right), down);
}

void thumbnail_take(uint8_t *picture, const slat_scene *scene, void *scratch)
{
    const slat_renderer_desc desc = renderer_for(scene->sprite_count);
    slat_colour *pixels = __builtin_memset(scratch, 0, FRAME_BYTES);
    uint8_t *lights = (uint8_t *)scratch + FRAME_BYTES, *rest = lights + LIGHT_BYTES;
    slat_renderer *renderer = NULL;
    if (slat_renderer_init(&renderer, rest + -(uintptr_t)rest % SLAT_ALIGN,
                           slat_renderer_bytes(&desc), &desc) == SLAT_OK &&
        slat_renderer_set_light_memory(renderer, lights, LIGHT_BYTES) == SLAT_OK)
        slat_render(renderer, scene, &(slat_frame){.pixels = pixels});
    for (int32_t y = 0; y < HEIGHT; y += 2)
        for (int32_t x = 0; x < WIDTH; x += 2) {
            const slat_colour *at = &pixels[y * WIDTH + x];
            const slat_colour mean =
                mix_four((slat_colour[]){at[0], at[1], at[WIDTH], at[WIDTH + 1]}, 128, 128);
            const uint32_t packed = (mean >> 8 & 0xF800) | (mean >> 5 & 0x7E0) | (mean >> 3 & 0x1F);
            *picture++ = (uint8_t)packed;
            *picture++ = (uint8_t)(packed >> 8);
        }
}

static slat_colour pixel_at(const uint8_t *picture, int32_t x, int32_t y)
{
    picture +=
        2 * (min32(y, THUMBNAIL_HEIGHT - 1) * THUMBNAIL_WIDTH + min32(x, THUMBNAIL_WIDTH - 1));
    const uint32_t packed = picture[0] | (uint32_t)picture[1] << 8;
    return (packed & 0xF800) << 8 | (packed & 0x7E0) << 5 | (packed & 0x1F) << 3;
}

void thumbnail_draw(const canvas *target, rect area, const uint8_t *picture)
{
    const rect shown = rect_overlap(area, target->clip);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++)
        for (int32_t x = shown.x; x < shown.x + shown.width; x++) {
            const int32_t across = scaled(x - area.x, 256 * THUMBNAIL_WIDTH, area.width);
            const int32_t down = scaled(y - area.y, 256 * THUMBNAIL_HEIGHT, area.height);
            slat_colour corners[4];
            for (int i = 0; i < 4; i++)
                corners[i] = pixel_at(picture, across / 256 + i % 2, down / 256 + i / 2);
            target->pixels[y * target->stride + x] =
                mix_four(corners, (uint32_t)across % 256, (uint32_t)down % 256);
        }
}
