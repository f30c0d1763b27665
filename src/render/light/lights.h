/* Lights: which of them may show, what stands in their way, and what they add to each pixel.
 *
 * A light measures in its own *units*, of 2^shift in Q16, in which its radius is under 2^14. An
 * offset from it is held to MAX_OFFSET units, so a product of two fits in a vector's lane.
 */
#ifndef SLAT_RENDER_LIGHTS_H
#define SLAT_RENDER_LIGHTS_H

#include "render/kernels/kernels.h"

enum { AXIS_Z = 2, AXES = 3, MAX_OFFSET = INT16_MAX, MAX_OCCLUDERS = 255 };
enum { MAX_REACH_SIDE = 2 * SLAT_MAX_LIGHT_RADIUS + 1 };

/* A rectangle that casts a shadow, in units from its light. It lies across `axis`, and its sides
 * run along the next two axes round. */
typedef struct {
    int16_t at, low[2], high[2];
    uint8_t axis;
} occluder;

/* All that stands in the way of a light. It is kept from frame to frame. */
typedef struct {
    slat_fixed at[AXES];
    slat_fixed radius_asked, radius; /* The second is less if the occluders would not fit. */
    slat_cell low, high;             /* The cells that it depends on, */
    uint64_t signature;              /* and a hash of what they held. */
    uint8_t shift, count;
    bool taken; /* By a light of this frame. */
    occluder occluders[MAX_OCCLUDERS];
} shadow_set;

/* A light as it is in this frame. */
typedef struct {
    shadow_set *shadows;
    const slat_light *source;
    slat_fixed at[AXES];
    int32_t eye[AXES];     /* In units. */
    uint32_t colour[AXES]; /* Red, green and blue at its brightest, of 256. */
    int shift;
    /* With w = reach - d^2 / 4 >> reach_shift, 1 - d^2 / radius^2 in Q15 is w * (1 + per_reach). */
    uint32_t reach, reach_shift, per_reach;
    int32_t aim[AXES];  /* Q14. */
    uint32_t spread;    /* Q15: 1 - cos * |cos| of half its cone. 0: it has none. */
    int16_t first, end; /* The columns that it may light. */
} lamp;

/* The shadow of an occluder on pixels whose offsets from the light are d. With a = +-d[axis], so
 * that a grows towards the occluder, a pixel is in it if a > beyond and, for both of its sides,
 *
 *     low / gap <= d[side] / a <= high / gap
 */
typedef struct {
    int32_t axis, side[2];
    int32_t flip; /* -1 if a is -d[axis], or else 0. */
    int32_t gap, beyond, low[2], high[2];
} shadow;

typedef struct {
    int32_t low[AXES], high[AXES];
} site_box;

/* Where a row of a plane lies: its lane n is at first + (n * step >> 4), as the step is Q20. */
typedef struct {
    int32_t first[2], step[2];
    uint32_t clear; /* Q15: what the fog leaves. */
} row_site;

/* What is the same in all the rows of a patch. Shadows are looked for at the `shaded` points. */
typedef struct {
    /* For an upright, whose row y is at z_first + y * z_step >> 6. Those are Q22, and may wrap. */
    int32_t at[2][STRIP], shaded[2][STRIP], z_first[STRIP], z_step[STRIP];
    int32_t normal[2][STRIP]; /* -1, 0 or 1. Both are 0 for a sprite, which faces every light. */
    int32_t share[STRIP];     /* Of 256: of the light that falls on it, what the fog leaves. */
    /* For a plane. */
    slat_fixed z, shaded_z;
    int32_t up;
    bool level;
} receiver;

enum { MAX_SAMPLES = GLOW_ROWS };

/* Some blocks of a patch. Light is sampled in every 1, 2, 4, 8 or 16 rows, and interpolated between
 * them with no rounding. So the sum is the same whether a light is added to the samples or, as one
 * with a shadow here must be, to the pixels: it does not depend on how patches and bands fall. */
typedef struct {
    glow_row sums[MAX_SAMPLES + 1];
    int32_t sites[MAX_SAMPLES + 1][2][STRIP]; /* A plane's x and y, or an upright's z. */
    receiver on;
    int32_t sample_rows[MAX_SAMPLES + 1];
    row_site sample_sites[MAX_SAMPLES + 1], row_sites[GLOW_ROWS];
    glow_row *glow;   /* The block in hand. */
    int sample_count; /* Not counting the last, which only ends the rows before it. */
    bool has_glow;
    bool shadows_upright; /* Those being added fall on all the rows of a lane, or on none. */
} glow_job;

/* `first` and `last` are samples; for the last two kernels, those at the ends of one block. */
typedef struct {
    void (*locate)(glow_job *job); /* It also clears the sums. */
    /* Returns whether the light gave anything. */
    bool (*add)(glow_job *job, int first, int last, const lamp *light);
    /* These two add to the glow. */
    void (*spread)(glow_job *job, int first, int last);
    void (*add_shadowed)(glow_job *job, int first, int last, const lamp *light,
                         const shadow *shadows, int count);
} shine_kernels;

extern const shine_kernels slat_shine_scalar, slat_shine_avx2, slat_shine_avx512, slat_shine_neon,
    slat_shine_wasm;
const shine_kernels *slat_shine_for(slat_cpu cpu);

/* Who takes a patch's glow, a block at a time. */
typedef struct {
    glow_row *ring;    /* Row y goes at y % ring_rows, */
    int32_t ring_rows; /* which is GLOW_ROWS times a power of two. */
    /* For rows of one block. If they are not `lit`, they have nothing in the ring. */
    void (*paint)(void *user, int32_t first, int32_t end, bool lit);
    void *user;
} block_painter;

/* The renderer comes here only through these pointers, so a program with no lights links none of
 * their code. */
struct lighting {
    void (*place)(slat_renderer *renderer, const slat_scene *scene, backdrop overall);
    /* Each hands the painter the blocks of those rows, or returns false if no light is near. */
    bool (*light_plane)(band *target, const plane_patch *patch, int32_t first, int32_t end,
                        const block_painter *painter);
    bool (*light_upright)(band *target, const upright_patch *patch, int32_t first, int32_t end,
                          const block_painter *painter);
    const shine_kernels *kernels;
    uint32_t capacity, shadows_used;
    lamp *lamps; /* stats.lights_drawn of them. */
    shadow_set *shadows;
    uint8_t reached[MAX_REACH_SIDE * MAX_REACH_SIDE]; /* For finding occluders. */
};

bool slat_light_plane(band *target, const plane_patch *patch, int32_t first, int32_t end,
                      const block_painter *painter);
bool slat_light_upright(band *target, const upright_patch *patch, int32_t first, int32_t end,
                        const block_painter *painter);

/* Fills in the rest of a set that has its `at` and `radius_asked`. */
void slat_find_occluders(shadow_set *set, const slat_world *world, uint8_t *reached);
uint64_t slat_sign_surroundings(const shadow_set *set, const slat_world *world);

/* Where a light shines from. False if it is off, or shut in. */
bool slat_light_origin(const slat_world *world, const slat_light *light, slat_fixed at[AXES]);
/* Fills in all of a lamp that follows from its source, for shadows of that radius. */
void slat_lamp_make(lamp *made, slat_fixed radius, uint32_t tick);

static inline slat_fixed radius_of(const slat_light *light)
{
    return clamp32(light->radius, SLAT_ONE / 16, SLAT_MAX_LIGHT_RADIUS * SLAT_ONE);
}

/* A unit is never so fine that a pixel's site could be wrong by one. */
static inline int unit_shift(slat_fixed radius)
{
    return max32(bit_length((uint32_t)radius) - 14, 3);
}

static inline int32_t offset_in_units(int64_t offset, int shift)
{
    return clamp32(offset >> shift, -MAX_OFFSET, MAX_OFFSET);
}

/* Whether a cell stops light all the way across. */
static inline bool is_lightproof(const slat_tile *tile)
{
    return tile->blocks & SLAT_SIGHT ||
           (tile->kind == SLAT_TILE_WALL && !(tile->passes & SLAT_SIGHT));
}

#endif
