/* Picks the nearest sprites that may show, and lays them on the frame as billboards. */
#include "render/scene.h"

/* Q32 cells a pixel. No sprite is wide enough for more to matter, and it keeps products small. */
#define MAX_PITCH ((int64_t)1 << 42)
#define MAX_SPRITE_DEPTH (SLAT_MAX_MAP_SIDE * (SLAT_ONE * 3 / 2))

/* Q32 cells a pixel: depth / F. A Q24 depth up to MAX_SPRITE_DEPTH is under 2^37, so it shifts. */
static int64_t pitch_at(int64_t fine_depth, int64_t focal)
{
    return clamp64((fine_depth << 24) / focal, 1, MAX_PITCH);
}

/* Of `pixels` that lie `pitch` apart, those whose centres fall on a billboard of `size`, which
 * begins `edge` past the frame's middle. Pixel i lies this far into it, in Q32 cells:
 *
 *     at(i) = (i + 1/2 - pixels/2) * pitch - edge
 *
 * It is covered if 0 <= at(i) < size, and its texture coordinate is at(i) / size. at(0) is under
 * 2^55; a covered pixel's is under 2^40, which leaves room for the 2^16 of that division. */
static billboard_side cover_side(int32_t pixels, int64_t pitch, int64_t edge, slat_fixed size)
{
    const int64_t at_zero = (pitch * (1 - pixels) >> 1) - edge + TIE_BREAK;
    const int32_t first = clamp32(-floor_div(at_zero, pitch), 0, pixels);
    const int32_t end = clamp32(-floor_div(at_zero - (int64_t)size * SLAT_ONE, pitch), 0, pixels);
    if (first == end) return (billboard_side){0};
    return (billboard_side){(int16_t)first, (int16_t)end,
                            (uint32_t)((at_zero + first * pitch) * SLAT_ONE / size),
                            (uint32_t)(pitch * SLAT_ONE / size)};
}

static bool behind_walls(const slat_renderer *renderer, const billboard *placed)
{
    for (int32_t strip = placed->across.first / STRIP; strip * STRIP < placed->across.end; strip++)
        if (!hidden_by(renderer->backdrops[strip], placed)) return false;
    return true;
}

/* Fills in where the sprite lies, and returns whether it may show. The divisions come last. */
static bool project_sprite(const slat_renderer *renderer, const slat_sprite *sprite,
                           backdrop overall, billboard *placed)
{
    const lens *view = &renderer->view;
    const int64_t fine_depth = fine_depth_of(view, sprite->at);
    const int64_t limit = min32(overall.skyline ? SLAT_FAR : overall.depth, MAX_SPRITE_DEPTH);
    if ((uint64_t)(fine_depth - 1) >> 8 > (uint64_t)limit) return false;
    placed->depth = (slat_fixed)(fine_depth >> 8);

    const slat_fixed width = size_or_one(sprite->width), height = size_or_one(sprite->height);
    const int64_t right = right_of_axis(view, sprite->at);
    if (is_past((abs64(right) >> 16) - width / 2, placed->depth + 1, view->focal,
                view->width * HALF_CELL))
        return false;
    if (!sprite->texture || width < 0 || height < 0) return false;
    const slat_tile *tile = tile_at(renderer->world, slat_cell_of(sprite->at));
    const slat_fixed top =
        (tile ? floor_of(tile) : 0) + height + clamp32(sprite->lift, -MAX_HEIGHT, MAX_HEIGHT);
    const int64_t drop = view->eye - top;
    placed->peak = tile && !tile->sky && !has_skyline(renderer->world) ? INDOORS : top;
    if (placed->depth > overall.depth &&
        (placed->peak == INDOORS ||
         is_past(drop, placed->depth, view->row_focal,
                 (int64_t)overall.skyline * SLAT_ONE - (view->horizon >> 8))))
        return false;

    placed->across = cover_side(view->width, pitch_at(fine_depth, view->focal),
                                right - (int64_t)width * HALF_CELL, width);
    placed->down = cover_side(view->height, pitch_at(fine_depth, view->row_focal),
                              drop * SLAT_ONE + (view->shear * fine_depth >> 8), height);
    return placed->down.end != 0 && !behind_walls(renderer, placed);
}

static bool is_behind(const billboard *a, const billboard *b)
{
    return a->depth != b->depth ? a->depth > b->depth : a->index > b->index;
}

/* The heap has the farthest at its root. This puts `placed` in for the one at `hole`. */
static void sift_down(billboard *heap, uint32_t count, uint32_t hole, billboard placed)
{
    for (uint32_t child; (child = 2 * hole + 1) < count; hole = child) {
        if (child + 1 < count && is_behind(&heap[child + 1], &heap[child])) child++;
        if (!is_behind(&heap[child], &placed)) break;
        heap[hole] = heap[child];
    }
    heap[hole] = placed;
}

static void heap_insert(slat_renderer *renderer, const billboard *placed)
{
    billboard *heap = renderer->billboards;
    slat_render_stats *stats = &renderer->stats;
    if (stats->sprites_drawn == renderer->desc.max_sprites) {
        stats->sprites_dropped++;
        if (stats->sprites_drawn && is_behind(&heap[0], placed))
            sift_down(heap, stats->sprites_drawn, 0, *placed);
        return;
    }
    uint32_t hole = stats->sprites_drawn++;
    for (; hole > 0 && is_behind(placed, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = *placed;
}

static void pick_picture(const slat_renderer *renderer, const slat_sprite *sprite,
                         billboard *placed)
{
    const slat_texture *texture = drawable(sprite->texture);
    uint32_t shown = 0;
    if (texture->views > 1) {
        const slat_vec from = renderer->view.from;
        const slat_angle turned =
            sprite->heading -
            slat_direction_angle((slat_direction){saturate32((int64_t)from.x - sprite->at.x),
                                                  saturate32((int64_t)from.y - sprite->at.y)});
        shown = (uint32_t)(((uint64_t)turned * texture->views + HALF_TURN) >> 32) % texture->views;
    }
    placed->picture_index = picture_index(texture, renderer->world->tick, sprite->frame, shown);
    const slat_tile *tile = tile_at(renderer->world, slat_cell_of(sprite->at));
    const uint32_t fog = fog_at(&renderer->view, fine_depth_of(&renderer->view, sprite->at));
    placed->shade = shade_of(tile && !sprite->bright ? 256U - tile->dim : 256, fog);
}

static bool is_plain_wall(const slat_tile *tile)
{
    return tile && is_solid_wall(tile);
}

/* A bit for each face of a wall beside the sprite's cell that its billboard reaches into. */
static unsigned walls_touched(const slat_renderer *renderer, const slat_sprite *sprite)
{
    const lens *view = &renderer->view;
    unsigned faces = 0;
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        const int64_t reach =
            size_or_one(sprite->width) * abs64(axis == AXIS_X ? view->ahead.y : view->ahead.x) >>
            31;
        for (int32_t step = -1; step <= 1; step += 2) {
            const slat_face face = (slat_face)(axis + 1 + step);
            const int32_t into = vec_part(sprite->at, axis) & (SLAT_ONE - 1);
            const slat_cell cell = slat_cell_of(sprite->at);
            if (reach > (step < 0 ? into : SLAT_ONE - into) && in_map(renderer->world, cell) &&
                is_plain_wall(tile_at(renderer->world,
                                      (slat_cell){cell.x + step * !axis, cell.y + step * axis})))
                faces |= 1U << face;
        }
    }
    return faces;
}

/* Whether nothing but grates hides the pixel at the middle of what the frame has of a billboard. */
static bool middle_shows(const slat_renderer *renderer, const billboard *placed)
{
    const lens *view = &renderer->view;
    const int32_t column = (placed->across.first + placed->across.end - 1) / 2;
    const int32_t row = (placed->down.first + placed->down.end - 1) / 2;
    const column_run *run = renderer->runs;
    while (run->end <= column) run++;
    const span *edge = &renderer->spans[run->first_span], *end = edge + run->span_count;
    for (; edge < end && span_within(view, edge, column, placed->depth); edge++) {
        if (edge->kind == SPAN_WALL) return false;
        const opening gap = span_opening(renderer->world, edge);
        if (row >= row_below(span_rows(view, edge, gap.sill, column).first) ||
            (!gap.headless && row < row_below(span_rows(view, edge, gap.head, column).first)))
            return false;
    }
    if (edge == end || renderer->starts_over_roof) return false;
    const slat_tile *room = tile_by_index(renderer->world, edge->from);
    return row < row_at_depth(view, floor_of(room), placed->depth) &&
           (room->sky || row >= row_at_depth(view, ceiling_of(room), placed->depth));
}

/* A billboard turns with the camera, and so into a wall that it stands beside. That wall is not let
 * cut it; but only while it is in plain view, or its end would show through a door that hides it.
 */
static void lean_on_walls(const slat_renderer *renderer, const slat_sprite *sprite,
                          billboard *placed)
{
    const unsigned faces = walls_touched(renderer, sprite);
    placed->leans = (uint8_t)(faces && middle_shows(renderer, placed) ? faces : 0);
}

void slat_place_sprites(slat_renderer *renderer, uint32_t count, backdrop overall)
{
    const slat_sprite *sprites = renderer->sprites;
    billboard placed = {0};
    for (uint32_t i = 0; i < count; i++) {
        if (!project_sprite(renderer, &sprites[i], overall, &placed)) continue;
        placed.index = (uint16_t)i;
        heap_insert(renderer, &placed);
    }
    billboard *billboards = renderer->billboards;
    for (uint32_t left = renderer->stats.sprites_drawn; left-- > 0;) {
        placed = billboards[0];
        sift_down(billboards, left, 0, billboards[left]);
        pick_picture(renderer, &sprites[placed.index], &placed);
        lean_on_walls(renderer, &sprites[placed.index], &placed);
        billboards[left] = placed;
    }
}
