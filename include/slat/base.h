/** @file Numbers, angles, limits and statuses.
 *
 * x grows east, y south and z up, in cells. Angle 0 looks east and 90 degrees south.
 * The three pairs in this file stay pairs. Every other struct may gain fields at its end, and zero
 * keeps the old behaviour: fill them with designated initialisers.
 */
#ifndef SLAT_BASE_H
#define SLAT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SLAT_VERSION "1.1.0"

#if defined(__GNUC__) && defined(__ELF__)
#define SLAT_API __attribute__((visibility("default")))
#else
#define SLAT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define SLAT_MAX_MAP_SIDE 4096
#define SLAT_MAX_FRAME_SIDE 8192
#define SLAT_MAX_TEXTURE_SIDE 4096
#define SLAT_MAX_TILES 65536
#define SLAT_MAX_SPRITES 65535
/** In view at once. A scene may hold any number. */
#define SLAT_MAX_LIGHTS 1024
/** Cells. A larger radius is taken as this. */
#define SLAT_MAX_LIGHT_RADIUS 64
/** Cells above or below 0. Heights and sizes beyond it are taken as this. */
#define SLAT_MAX_HEIGHT 256
#define SLAT_TICKS_PER_SECOND 70

/** 16.16 fixed point; a length is in cells. */
typedef int32_t slat_fixed;
#define SLAT_ONE 65536
/** The depth or range of nothing. */
#define SLAT_FAR INT32_MAX
/** The nearest slat_fixed. With a constant it costs no floating point at run time. */
#define SLAT_FIXED(value) ((slat_fixed)((value)*65536.0 + ((value) < 0 ? -0.5 : 0.5)))

/** A whole turn is 2^32, clockwise on the plan, so sums wrap by themselves. */
typedef uint32_t slat_angle;
#define SLAT_DEGREES(value)                                                                        \
    ((slat_angle)(int64_t)((value)*4294967296.0 / 360.0 + ((value) < 0 ? -0.5 : 0.5)))

/** 0xAARRGGBB. Where a texture may have holes, alpha under 128 is one, unless it is translucent.
 * Frames have alpha 255. */
typedef uint32_t slat_colour;

/** A position or a move on the plan. */
typedef struct slat_vec {
    slat_fixed x, y;
} slat_vec;

/** A direction of any scale: {1, 0} and {1000, 0} both point east. */
typedef struct slat_direction {
    int32_t x, y;
} slat_direction;

/** Column and row. Cell (c, r) covers c <= x < c + 1 and r <= y < r + 1. */
typedef struct slat_cell {
    int32_t x, y;
} slat_cell;

typedef enum slat_status {
    SLAT_OK,
    SLAT_NULL_ARGUMENT,
    SLAT_BAD_MAP_SIZE,
    SLAT_BAD_TILE_COUNT,
    SLAT_BAD_FRAME_SIZE,
    SLAT_BAD_STRIDE,
    SLAT_BAD_BAND,
    SLAT_BAD_FOV,
    SLAT_BAD_ASPECT,
    SLAT_BAD_MAX_SPANS,
    SLAT_BAD_MEMORY,
    SLAT_TOO_MANY_SPRITES,
    SLAT_NO_DIRECTION,
    SLAT_NO_SUCH_CPU,
    SLAT_NOT_CAST,
    SLAT_NOT_PUSHABLE,
    SLAT_BLOCKED,
    SLAT_NOT_IN_BUILD
} slat_status;

/** What went wrong, in lower case, naming the limit where there is one. Never NULL. */
SLAT_API const char *slat_status_text(slat_status status);

/** Cosine and sine times 2^30: within 2 of the truth, and exact along the axes. */
SLAT_API slat_direction slat_angle_direction(slat_angle angle);

/** The angle of a direction, within a millionth of a degree or so. 0 for no direction. */
SLAT_API slat_angle slat_direction_angle(slat_direction direction);

/** The move of `length` cells along `angle`. */
SLAT_API slat_vec slat_vec_along(slat_angle angle, slat_fixed length);

/** Straight-line length, rounded down; SLAT_FAR if it does not fit. */
SLAT_API slat_fixed slat_vec_length(slat_vec vec);

static inline slat_cell slat_cell_of(slat_vec point)
{
    const slat_cell cell = {point.x >> 16, point.y >> 16};
    return cell;
}

/** `cell` must lie within 32767 cells of the origin. */
static inline slat_vec slat_cell_centre(slat_cell cell)
{
    const slat_vec centre = {cell.x * SLAT_ONE + SLAT_ONE / 2, cell.y * SLAT_ONE + SLAT_ONE / 2};
    return centre;
}

#ifdef __cplusplus
}
#endif

#endif
