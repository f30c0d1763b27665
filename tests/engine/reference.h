/* The slow, obvious renderer: a ray in three dimensions through each pixel, in doubles.
 * It takes the engine's types and calls none of its functions. */
#ifndef TESTS_ENGINE_REFERENCE_H
#define TESTS_ENGINE_REFERENCE_H

#include "slat/slat.h"

#define PI 3.14159265358979323846

static inline double real(slat_fixed value)
{
    return value / 65536.0;
}

static inline double radians(slat_angle angle)
{
    return angle * (2 * PI / 4294967296.0);
}

/* How far a range or depth may be from the exact one. */
static inline double allowed_error(double exact)
{
    return 0.001 + 0.0001 * exact;
}

/* The points from + t * along, for t from 0 up. */
typedef struct {
    double from[3], along[3];
} real_ray;

typedef struct {
    slat_hit_kind kind; /* SLAT_HIT_NONE is the sky. */
    slat_cell cell;
    slat_face face;
    double t, u, v;
    const slat_texture *texture;
    int dim;
    bool over_roof; /* The ray first passed over a wall or roof at roof_t; of that height. */
    double roof_t, roof;
    bool translucent;
    double room[2]; /* The floor and ceiling before an upright. */
} surface;

/* What a ray has passed through, nearest first. */
typedef struct {
    surface each[256];
    int count;
} surface_list;

/* Whole texels and steps of fog to be wrong by; twentieths of an octave of mipmaps; and whether to
 * allow for the light of the points round about. */
typedef struct {
    int x, y, fog, detail;
    bool blurred;
} slip;

/* The first surface on a ray that starts in an open cell. With `passed`, it goes through what is
 * see-through, and lists that there. */
surface reference_trace(const slat_world *world, const real_ray *ray, surface_list *passed);

const slat_tile *reference_tile(const slat_world *world, slat_cell cell);
slat_colour reference_texel(const slat_texture *texture, uint32_t tick, unsigned frame,
                            unsigned view, double u, double v, slip wrong);

/* The north-west corner of a pushwall's block. */
slat_vec reference_block(const slat_pushwall *pushwall);
slat_fixed reference_door_open(const slat_world *world, slat_cell cell);

typedef struct {
    const slat_scene *scene;
    int32_t width, height;
    double eye[3], forward[2], focal, row_focal;
    slat_world for_light; /* With only what stops sight, and that opaque. */
} reference_view;

typedef struct {
    slat_colour colour;
    slat_id id;
    double depth; /* Infinite for the sky. */
    bool level;   /* It is a floor or ceiling, and is met at x and y. */
    double x, y;
    double leeway; /* How far a channel may be off, where lights or mipmaps are rounded. */
} sample;

reference_view reference_view_of(const slat_scene *scene, int32_t width, int32_t height);

void reference_view_free(reference_view view);

/* What the lights add to a point, by channel from blue, of 256. `normal` is 0 for a sprite, and
 * shadows are looked for at `shaded`. */
void reference_glow(const reference_view *view, const double point[3], const double normal[3],
                    const double shaded[3], double glow[3]);

/* What shows at a point of the frame; the centre of the first pixel is (0.5, 0.5). */
sample reference_sample(const reference_view *view, double x, double y, slip wrong);

#endif
