/* Pixels. Setting single bits is slow, so a strip of 32 columns is drawn a byte a pair, to be
 * packed a word at a time. */
#include "kernels.h"

static void draw_billboard(const slat_tiny_renderer *renderer, const tiny_billboard *sprite,
                           uint16_t first, uint16_t end)
{
    if (first < sprite->first) first = sprite->first;
    if (end > sprite->end) end = sprite->end;
    if (first >= end) return;
    slat_tiny_scale_billboard(renderer->strip, column_at(renderer->columns, first), first,
                              end - first, sprite, renderer->height);
}

uint16_t slat_tiny_draw_strip(const slat_tiny_renderer *renderer, uint16_t first, uint8_t plain)
{
    const uint16_t width = strip_width(renderer, first), end = first + width;
    const tiny_column *columns = column_at(renderer->columns, first);
    const tiny_billboard *const nearest = renderer->billboards;
    const tiny_billboard *const farthest = nearest + renderer->billboard_count;

    pair_range walls;
    slat_tiny_measure_walls(columns, width, &walls);
    const uint16_t covered = width < STRIP_WIDTH ? 0 : walls.least;
    uint16_t used = walls.most;
    for (const tiny_billboard *sprite = nearest; sprite < farthest; sprite++)
        if (sprite->first < end && sprite->end > first && sprite->pairs > used)
            used = sprite->pairs;

    slat_tiny_clear_rows(renderer->strip + covered, used - covered, plain);
    slat_tiny_scale_walls(renderer->strip, columns, width, walls.most, renderer->height);
    for (const tiny_billboard *sprite = farthest; sprite > nearest;)
        draw_billboard(renderer, --sprite, first, end);
    return used;
}
