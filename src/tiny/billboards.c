/* Which sprites are in sight, and where. */
#include "renderer.h"

enum {
    /* Nearer than this, in positions, a sprite is a few huge texels and is left out. */
    MIN_DEPTH = 8,
    MAX_OFFSET = SLAT_TINY_MAX_MAP_SIDE * CELL
};

/* The first column at which u reaches `goal`, or the width if none does. */
static uint16_t first_column_at(int32_t goal, int32_t u, uint16_t u_step, uint16_t width)
{
    if (goal <= u) return 0;
    const uint16_t column = divide_or_max((uint32_t)(goal - u) + u_step - 1, u_step);
    return column < width ? column : width;
}

/* Returns whether any column shows it. A position is a texel, so in texels, with TEXEL_BITS,
 *
 *     u(i) = CELL / 2 - right + (i + 1/2 - width/2) * depth / focal_x
 *
 * `depth` and `right` are in positions, with SINE_BITS. MAX_OFFSET keeps them under 2^27, so
 * `scaled` fits. */
static bool project(const slat_tiny_renderer *renderer, int32_t depth, int32_t right,
                    uint8_t margin, tiny_billboard *placed)
{
    const uint32_t scaled = (uint32_t)depth << (TEXEL_BITS + FOCAL_BITS - SINE_BITS);
    placed->step = divide_or_max(scaled >> renderer->coarse, renderer->focal_y);
    placed->u_step = divide_or_max(scaled + renderer->focal_x / 2, renderer->focal_x);
    if (placed->u_step == STEP_TOO_FAR) return false;

    const int32_t texel = 1 << TEXEL_BITS;
    const int32_t u = CELL / 2 * texel - (right >> (SINE_BITS - TEXEL_BITS)) -
                      (int32_t)(multiply(renderer->width - 1, placed->u_step) / 2);
    placed->first = first_column_at(margin * texel, u, placed->u_step, renderer->width);
    placed->end = first_column_at((CELL - margin) * texel, u, placed->u_step, renderer->width);
    while (placed->first < placed->end && renderer->columns[placed->first].step <= placed->step)
        placed->first++;
    if (placed->first >= placed->end) return false;

    placed->u = (uint16_t)(u + (int32_t)multiply(placed->first, placed->u_step));
    placed->pairs =
        pairs_covered(renderer->bounds, placed->step, renderer->columns[placed->first].pairs);
    return true;
}

static void insert(slat_tiny_renderer *renderer, const tiny_billboard *placed)
{
    tiny_billboard *const billboards = renderer->billboards;
    tiny_billboard *slot = billboards + renderer->billboard_count;
    if (renderer->billboard_count < SLAT_TINY_MAX_IN_SIGHT)
        renderer->billboard_count++;
    else if ((--slot)->step <= placed->step)
        return;
    for (; slot > billboards && slot[-1].step > placed->step; slot--) slot[0] = slot[-1];
    *slot = *placed;
}

void slat_tiny_place_billboards(slat_tiny_renderer *renderer, const slat_tiny_world *world)
{
    const slat_tiny_level *level = world->level;
    renderer->billboard_count = 0;
    if (!level->sprite_count) return;
    const int16_t east = cosine(world->eye.angle), south = slat_tiny_sine(world->eye.angle);
    for (uint16_t i = 0; i < level->sprite_count; i++) {
        const slat_tiny_sprite *sprite = &level->sprites[i];
        const int32_t x = (int32_t)sprite->x - world->eye.x, y = (int32_t)sprite->y - world->eye.y;
        if (!sprite->texture || x < -MAX_OFFSET || x > MAX_OFFSET || y < -MAX_OFFSET ||
            y > MAX_OFFSET)
            continue;
        const int32_t depth =
            multiply_signed((int16_t)x, east) + multiply_signed((int16_t)y, south);
        if (depth < (int32_t)MIN_DEPTH << SINE_BITS) continue;
        const int32_t right =
            multiply_signed((int16_t)y, east) - multiply_signed((int16_t)x, south);

        tiny_billboard placed;
        placed.texture = &level->textures[sprite->texture - 1];
        if (project(renderer, depth, right, sprite->margin, &placed)) insert(renderer, &placed);
    }
}
