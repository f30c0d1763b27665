#include "renderer.h"

enum { DEFAULT_SIDE = 96, SQUARE_ASPECT = 256, MAX_COARSE = 2 };

#define ALIGNMENT _Alignof(slat_tiny_renderer)

_Static_assert(sizeof(slat_tiny_renderer) + ALIGNMENT +
                       SLAT_TINY_MAX_IN_SIGHT * sizeof(tiny_billboard) +
                       SLAT_TINY_MAX_WIDTH * sizeof(tiny_column) + sizeof(strip_row) +
                       2 * sizeof(uint16_t) <=
                   SLAT_TINY_BYTES(SLAT_TINY_MAX_WIDTH, 1),
               "SLAT_TINY_BYTES must hold every part");

/* Sets the focal lengths, and returns whether every column's ray then fits in 15 bits. */
static bool focus(slat_tiny_renderer *renderer, slat_tiny_angle fov)
{
    if (fov / QUARTER_TURN >= 2 || renderer->aspect > INT16_MAX) return false;
    const uint16_t sine = (uint16_t)slat_tiny_sine(fov / 2);
    const uint16_t half_width = (uint16_t)(renderer->width << (FOCAL_BITS - 1));
    renderer->focal_x =
        divide_or_max(multiply(half_width, (uint16_t)cosine(fov / 2)) + sine / 2, sine);

    const uint16_t edge_ray = divide_or_max((uint32_t)half_width << SINE_BITS, sine);
    uint32_t max_ray = multiply(edge_ray, renderer->aspect) / SQUARE_ASPECT;
    for (renderer->coarse = 0; max_ray > INT16_MAX - 256; max_ray /= 2) renderer->coarse++;
    renderer->focal_y = (uint16_t)(multiply(renderer->focal_x, renderer->aspect) / SQUARE_ASPECT >>
                                   renderer->coarse);
    return renderer->focal_y > 0 && edge_ray < UINT16_MAX && renderer->coarse <= MAX_COARSE;
}

/* Rays pass through evenly spaced points of the camera plane, so their angles are not even. */
static void aim_columns(slat_tiny_renderer *renderer)
{
    for (uint16_t left = 0, right = renderer->width; left < right--; left++) {
        const uint16_t from_middle = (uint16_t)((right - left) << (FOCAL_BITS - 1));
        const slat_tiny_angle offset = slat_tiny_arctangent(from_middle, renderer->focal_x);
        renderer->columns[left] = (tiny_column){.cell = -1, .offset = (slat_tiny_angle)-offset};
        renderer->columns[right] = (tiny_column){.cell = -1, .offset = offset};
    }
}

/* Pair n's centre is 2n + 1 half rows out, or 2n with an odd height. It is on a wall while that is
 * under 32 texels, which is while half rows * step < 2^16. */
static void bound_steps(slat_tiny_renderer *renderer)
{
    uint16_t *bound = renderer->bounds;
    *bound++ = STEP_TOO_FAR;
    for (uint16_t halves = 3 - renderer->height % 2; halves < renderer->height; halves += 2)
        *bound++ = divide(UINT16_MAX, halves) + 1;
    *bound = 0;
}

slat_tiny_status slat_tiny_init(slat_tiny_renderer **renderer, void *memory, size_t bytes,
                                const slat_tiny_desc *desc)
{
    if (!renderer || !memory || !desc) return SLAT_TINY_NULL_ARGUMENT;
    const uint16_t width = desc->width ? desc->width : DEFAULT_SIDE;
    const uint16_t height = desc->height ? desc->height : DEFAULT_SIDE;
    if (width > SLAT_TINY_MAX_WIDTH || height > SLAT_TINY_MAX_HEIGHT)
        return SLAT_TINY_BAD_FRAME_SIZE;
    if (bytes < SLAT_TINY_BYTES(width, height)) return SLAT_TINY_BAD_MEMORY;

    slat_tiny_renderer *made = (void *)((uint8_t *)memory + -(uintptr_t)memory % ALIGNMENT);
    made->width = width;
    made->height = height;
    made->pairs = (uint16_t)(height + 1) / 2;
    made->aspect = desc->aspect ? desc->aspect : SQUARE_ASPECT;
    made->billboards = (void *)(made + 1);
    made->columns = (void *)(made->billboards + SLAT_TINY_MAX_IN_SIGHT);
    made->strip = (void *)(made->columns + width);
    made->bounds = (void *)(made->strip + made->pairs);
    if (!focus(made, desc->fov ? desc->fov : SLAT_TINY_DEGREES(60))) return SLAT_TINY_BAD_FOV;
    aim_columns(made);
    bound_steps(made);
    *renderer = made;
    return SLAT_TINY_OK;
}

slat_tiny_hit slat_tiny_column_hit(const slat_tiny_renderer *renderer, uint16_t column)
{
    if (column >= renderer->width) return (slat_tiny_hit){-1, (uint8_t)renderer->pairs};
    const tiny_column *shown = &renderer->columns[column];
    return (slat_tiny_hit){shown->cell, (uint8_t)(renderer->pairs - shown->pairs)};
}

void slat_tiny_paint(slat_tiny_texture *texture, uint8_t u, uint8_t v, uint8_t grey)
{
    const bool below = v & CELL / 2;
    const uint8_t half = grey >= SLAT_TINY_CLEAR ? PAIR_HOLES & 0x0F : half_pair(grey);
    uint8_t *pair = &texture->pairs[u % CELL][(below ? v : CELL - 1U - v) % (CELL / 2)];
    *pair = (uint8_t)(below ? (*pair & 0x0F) | half << 4 : (*pair & 0xF0) | half);
}
