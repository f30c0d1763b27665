/* The renderer's memory, and the checks in front of its two stages. */
#include "render/light/lights.h"

_Static_assert(sizeof(slat_renderer) + SLAT_ALIGN + sizeof(backdrop) <=
                       SLAT_RENDERER_BYTES_WITH_SPANS(0, 0, 0, 0) &&
                   sizeof(column_run) < SLAT_RENDERER_BYTES_WITH_SPANS(1, 0, 0, 0) -
                                            SLAT_RENDERER_BYTES_WITH_SPANS(0, 0, 0, 0) &&
                   sizeof(span) <= SLAT_RENDERER_BYTES_WITH_SPANS(1, 0, 0, 1) -
                                       SLAT_RENDERER_BYTES_WITH_SPANS(1, 0, 0, 0) &&
                   sizeof(billboard) <= SLAT_RENDERER_BYTES_WITH_SPANS(0, 0, 1, 0) -
                                            SLAT_RENDERER_BYTES_WITH_SPANS(0, 0, 0, 0),
               "the public bound must cover the renderer's parts");

static uint32_t spans_asked(const slat_renderer_desc *desc)
{
    return desc->max_spans ? desc->max_spans : SLAT_DEFAULT_SPANS;
}

static slat_status check_desc(const slat_renderer_desc *desc)
{
    if (!desc) return SLAT_NULL_ARGUMENT;
    if (min32(desc->width, desc->height) < 1 ||
        max32(desc->width, desc->height) > SLAT_MAX_FRAME_SIDE)
        return SLAT_BAD_FRAME_SIZE;
    if (desc->max_sprites > SLAT_MAX_SPRITES) return SLAT_TOO_MANY_SPRITES;
    return spans_asked(desc) < 2 || spans_asked(desc) > SLAT_MAX_SPANS ? SLAT_BAD_MAX_SPANS
                                                                       : SLAT_OK;
}

size_t slat_renderer_bytes(const slat_renderer_desc *desc)
{
    if (check_desc(desc) != SLAT_OK) return 0;
    return SLAT_RENDERER_BYTES_WITH_SPANS(desc->width, desc->height, desc->max_sprites,
                                          spans_asked(desc));
}

slat_status slat_renderer_init(slat_renderer **renderer, void *memory, size_t bytes,
                               const slat_renderer_desc *desc)
{
    if (!renderer) return SLAT_NULL_ARGUMENT;
    *renderer = NULL;
    const slat_status status = memory ? check_desc(desc) : SLAT_NULL_ARGUMENT;
    if (status != SLAT_OK) return status;
    if (bytes < slat_renderer_bytes(desc)) return SLAT_BAD_MEMORY;
    const kernel_set *kernels = slat_kernels_for(desc->cpu);
    if (!kernels) return SLAT_NO_SUCH_CPU;
    if (desc->width < STRIP) kernels = &slat_scalar_kernels; /* Vectors fill whole strips. */

    slat_renderer *made = (slat_renderer *)((char *)memory + (0 - (uintptr_t)memory) % SLAT_ALIGN);
    *made = (slat_renderer){.desc = *desc, .kernels = kernels, .stats.cpu = kernels->cpu};
    made->desc.max_spans = spans_asked(desc);
    made->billboards = (billboard *)(made + 1);
    made->own_spans = (span *)(made->billboards + desc->max_sprites);
    made->runs = (column_run *)(made->own_spans + (size_t)desc->width * made->desc.max_spans);
    made->backdrops = (backdrop *)(made->runs + desc->width);
    *renderer = made;
    return SLAT_OK;
}

void slat_renderer_set_span_pool(slat_renderer *renderer, slat_span_pool *pool)
{
    if (renderer) renderer->pool = pool;
}

/* Doubling keeps few the casts that are thrown away. Later frames start with the grown pool. */
static void cast_spans(slat_renderer *renderer)
{
    slat_span_pool *pool = renderer->pool;
    const size_t own = (size_t)renderer->desc.width * renderer->desc.max_spans * sizeof(span);
    for (;;) {
        const size_t bytes = pool && pool->bytes > own ? pool->bytes : own;
        renderer->spans = bytes > own ? pool->memory : renderer->own_spans;
        renderer->stats.columns_cut = 0;
        slat_cast_columns(renderer, (bytes - own) / sizeof(span));
        if (!renderer->stats.columns_cut || !pool || !pool->grow || bytes > SIZE_MAX / 2) return;
        void *grown = pool->grow(pool->user, pool->memory, 2 * bytes);
        if (!grown) return;
        pool->memory = grown;
        pool->bytes = 2 * bytes;
    }
}

slat_status slat_render_cast(slat_renderer *renderer, const slat_scene *scene)
{
    if (!renderer) return SLAT_NULL_ARGUMENT;
    renderer->world = NULL;
    renderer->stats = (slat_render_stats){.cpu = renderer->stats.cpu};
    if (!scene || (scene->sprite_count && !scene->sprites)) return SLAT_NULL_ARGUMENT;
    if (scene->light_count && !scene->lights) return SLAT_NULL_ARGUMENT;
    if (scene->sprite_count > SLAT_MAX_SPRITES) return SLAT_TOO_MANY_SPRITES;
    slat_status status = slat_world_check(scene->world);
    if (status == SLAT_OK)
        status = slat_lens_make(&renderer->view, &scene->camera, renderer->desc.width,
                                renderer->desc.height);
    if (status != SLAT_OK) return status;

    renderer->world = scene->world;
    slat_lens_enter(&renderer->view, scene->world, scene->camera.eye_rise);
    cast_spans(renderer);
    if (!scene->sprite_count && !scene->light_count) return SLAT_OK;

    const backdrop overall = slat_measure_backdrops(renderer);
    renderer->sprites = scene->sprites;
    slat_place_sprites(renderer, scene->sprite_count, overall);
    if (renderer->lights)
        renderer->lights->place(renderer, scene, overall);
    else
        renderer->stats.lights_dropped = scene->light_count;
    return SLAT_OK;
}

slat_status slat_check_band(const slat_renderer *renderer, int32_t stride, int32_t first_row,
                            int32_t rows)
{
    if (!renderer->world) return SLAT_NOT_CAST;
    if (stride && abs64(stride) < renderer->desc.width) return SLAT_BAD_STRIDE;
    return first_row < 0 || rows < 0 || rows > renderer->desc.height - first_row ? SLAT_BAD_BAND
                                                                                 : SLAT_OK;
}

slat_status slat_render_band(const slat_renderer *renderer, const slat_frame *frame,
                             int32_t first_row, int32_t rows)
{
    if (!renderer || !frame || !frame->pixels) return SLAT_NULL_ARGUMENT;
    const slat_status status = slat_check_band(renderer, frame->stride, first_row, rows);
    if (status != SLAT_OK) return status;

    band target = {.renderer = renderer,
                   .kernels = renderer->kernels,
                   .frame = *frame,
                   .first_row = first_row,
                   .end_row = first_row + rows};
    if (!frame->stride) target.frame.stride = renderer->desc.width;
    if (rows) renderer->kernels->draw_band(&target);
    return SLAT_OK;
}

slat_status slat_render(slat_renderer *renderer, const slat_scene *scene, const slat_frame *frame)
{
    const slat_status status = slat_render_cast(renderer, scene);
    return status != SLAT_OK ? status : slat_render_band(renderer, frame, 0, renderer->desc.height);
}

slat_render_stats slat_renderer_stats(const slat_renderer *renderer)
{
    return renderer ? renderer->stats : (slat_render_stats){0};
}
