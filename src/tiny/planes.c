/* A frame as bit planes. */
#include "kernels.h"

static void pack(const slat_tiny_renderer *renderer, uint16_t first, uint16_t used, uint8_t plain,
                 const slat_tiny_frame *frame)
{
    const uint32_t above = multiply(renderer->pairs - 1, frame->stride) + first / 8;
    const uint32_t below = renderer->height & 1 ? above : above + frame->stride;
    const strip_target target = {.light_above = frame->light ? frame->light + above : NULL,
                                 .dark_above = frame->dark + above,
                                 .light_below = frame->light ? frame->light + below : NULL,
                                 .dark_below = frame->dark + below,
                                 .stride = (int16_t)frame->stride};
    const uint16_t bytes = (uint16_t)(strip_width(renderer, first) + 7) / 8;
    const uint16_t plain_count = renderer->pairs - used;
    const uintptr_t addresses = (uintptr_t)frame->light | (uintptr_t)frame->dark | frame->stride;
    if (frame->light && bytes == 4 && addresses % _Alignof(packed) == 0)
        slat_tiny_pack_words(renderer->strip, used, plain_count, plain, &target);
    else
        slat_tiny_pack_rows(renderer->strip, used, plain_count, plain, &target, bytes);
}

slat_tiny_status slat_tiny_render(slat_tiny_renderer *renderer, const slat_tiny_world *world,
                                  const slat_tiny_frame *frame)
{
    if (!renderer || !world || !world->level || !frame || !frame->dark)
        return SLAT_TINY_NULL_ARGUMENT;
    const uint16_t row_bytes = (uint16_t)(renderer->width + 7) / 8;
    slat_tiny_frame planes = *frame;
    if (!planes.stride) planes.stride = row_bytes;
    if (planes.stride < row_bytes || planes.stride > INT16_MAX) return SLAT_TINY_BAD_STRIDE;

    slat_tiny_cast_columns(renderer, world);
    slat_tiny_place_billboards(renderer, world);
    const uint8_t plain = plain_pair(world->level);
    for (uint16_t first = 0; first < renderer->width; first += STRIP_WIDTH)
        pack(renderer, first, slat_tiny_draw_strip(renderer, first, plain), plain, &planes);
    return SLAT_TINY_OK;
}
