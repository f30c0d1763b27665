#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

void fuzz_fail(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: it does not hold that %s\n", file, line, condition);
    abort();
}

void *fuzz_allocate(size_t bytes)
{
    void *block = calloc(1, bytes ? bytes : 1);
    require(block);
    return block;
}

static slat_frame frame_new(size_t bytes, bool all_planes)
{
    return (slat_frame){.pixels = fuzz_allocate(bytes),
                        .depths = all_planes ? fuzz_allocate(bytes) : NULL,
                        .ids = all_planes ? fuzz_allocate(bytes) : NULL};
}

static void frame_free(slat_frame frame)
{
    free(frame.pixels);
    free(frame.depths);
    free(frame.ids);
}

static void check_pixels(const slat_scene *scene, const slat_frame *frame, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const slat_id id = frame->ids[i];
        require(frame->pixels[i] >> 24 == 255);
        require(frame->depths[i] >= 0);
        if (SLAT_ID_IS_SPRITE(id))
            require(SLAT_ID_SPRITE(id) < scene->sprite_count);
        else if (SLAT_ID_IS_CELL(id))
            require(SLAT_ID_X(id) < scene->world->width && SLAT_ID_Y(id) < scene->world->height);
        else
            require(id == 0 && frame->depths[i] == SLAT_FAR);
    }
}

static slat_status draw(const slat_scene *scene, const slat_renderer_desc *desc,
                        const slat_frame *frame, int32_t first_row, int32_t rows)
{
    const size_t bytes = slat_renderer_bytes(desc);
    void *memory = malloc(bytes);
    slat_renderer *renderer = NULL;
    slat_status status = slat_renderer_init(&renderer, memory, bytes, desc);
    void *lights = scene->light_count ? malloc(SLAT_LIGHT_BYTES(2)) : NULL;
    if (status == SLAT_OK)
        status = slat_renderer_set_light_memory(renderer, lights, SLAT_LIGHT_BYTES(2));
    if (status == SLAT_OK) status = slat_render_cast(renderer, scene);
    if (status == SLAT_OK) status = slat_render_band(renderer, frame, first_row, rows);
    free(lights);
    free(memory);
    return status;
}

void fuzz_draw(const slat_scene *scene, slat_renderer_desc desc, int32_t first_row, int32_t rows)
{
    const size_t count = (size_t)desc.width * (size_t)rows, bytes = count * sizeof(slat_colour);
    const slat_frame plain = frame_new(bytes, true);
    desc.cpu = SLAT_CPU_SCALAR;
    const slat_status status = draw(scene, &desc, &plain, first_row, rows);
    require((status == SLAT_OK) ==
            (slat_camera_focal(&scene->camera, desc.width, desc.height) > 0));
    if (status == SLAT_OK) check_pixels(scene, &plain, count);

    while (status == SLAT_OK && ++desc.cpu <= SLAT_CPU_WASM) {
        const slat_frame other = frame_new(bytes, false);
        if (draw(scene, &desc, &other, first_row, rows) != SLAT_NO_SUCH_CPU)
            require(memcmp(other.pixels, plain.pixels, bytes) == 0);
        frame_free(other);
    }
    frame_free(plain);
}
