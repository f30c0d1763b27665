#include "cli/render_tiny.h"

#include "export/reduce.h"
#include "host/output.h"

#include <stdlib.h>

enum { USUAL_SIDE = 96, STRIDE = SLAT_TINY_MAX_WIDTH / 8 };

typedef enum { FOUR_GREYS, PATTERNS, DITHERED } look;

typedef struct {
    unsigned char memory[SLAT_TINY_BYTES(SLAT_TINY_MAX_WIDTH, SLAT_TINY_MAX_HEIGHT)];
    uint8_t dark[STRIDE * SLAT_TINY_MAX_HEIGHT], light[STRIDE * SLAT_TINY_MAX_HEIGHT];
    slat_colour pixels[SLAT_TINY_MAX_WIDTH * SLAT_TINY_MAX_HEIGHT];
} screen;

static slat_tiny_status draw(screen *shown, const slat_tiny_level *level,
                             const slat_tiny_desc *desc, look wanted)
{
    slat_tiny_renderer *renderer = NULL;
    slat_tiny_world world;
    slat_tiny_status status = slat_tiny_start(&world, level);
    if (status == SLAT_TINY_OK)
        status = slat_tiny_init(&renderer, shown->memory, sizeof shown->memory, desc);
    if (status != SLAT_TINY_OK) return status;
    if (wanted == DITHERED)
        return slat_tiny_render_dithered(
            renderer, &world, &(slat_tiny_bitmap){.bytes = shown->dark, .stride = STRIDE});
    const slat_tiny_frame frame = {shown->dark, wanted == FOUR_GREYS ? shown->light : NULL, STRIDE};
    return slat_tiny_render(renderer, &world, &frame);
}

static bool write_screen(const char *path, screen *shown, int width, int height, look drawn)
{
    const uint8_t *light = drawn == FOUR_GREYS ? shown->light : shown->dark;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            const int byte = y * STRIDE + x / 8, bit = 7 - x % 8;
            const int grey = (shown->dark[byte] >> bit & 1) * 2 + (light[byte] >> bit & 1);
            shown->pixels[y * width + x] = 0xFFFFFFFFU - 0x555555U * (unsigned)grey;
        }
    return write_png(path, shown->pixels, width, height, width);
}

int render_tiny(const arguments *args, const slat_level *level)
{
    if (args->width > SLAT_TINY_MAX_WIDTH || args->height > SLAT_TINY_MAX_HEIGHT)
        return fail("the frame is %dx%d; the tiny engine's limit is %dx%d", args->width,
                    args->height, SLAT_TINY_MAX_WIDTH, SLAT_TINY_MAX_HEIGHT);
    reduced_level *reduced = reduce_level(level, !option_text(args, "no-sprites"));
    if (!reduced) return STATUS_BAD_INPUT;

    /* A field of view must not round to 0, which means the usual one. */
    const slat_angle fov = args->fov && args->fov < 0x10000U ? 0x10000U : args->fov;
    const slat_tiny_desc desc = {.width = (uint16_t)(args->width ? args->width : USUAL_SIDE),
                                 .height = (uint16_t)(args->height ? args->height : USUAL_SIDE),
                                 .fov = (slat_tiny_angle)((fov + 0x8000U) >> 16),
                                 .aspect = reduced->level.aspect};
    const look wanted = option_text(args, "dither") ? DITHERED
                        : option_text(args, "mono") ? PATTERNS
                                                    : FOUR_GREYS;
    screen *shown = malloc(sizeof *shown);
    int status = STATUS_BAD_INPUT;
    if (!shown)
        fail("out of memory");
    else if (draw(shown, &reduced->level, &desc, wanted) != SLAT_TINY_OK)
        fail("at this size and aspect, that field of view is past the tiny engine's limit; "
             "try one nearer 60 degrees");
    else if (write_screen(option_text(args, "output"), shown, desc.width, desc.height, wanted))
        status = STATUS_OK;
    free(shown);
    free(reduced);
    return status;
}
