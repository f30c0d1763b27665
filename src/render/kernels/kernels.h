/* What the kernels are handed: patches, each a part of one strip with one way of being filled. */
#ifndef SLAT_RENDER_KERNELS_H
#define SLAT_RENDER_KERNELS_H

#include "render/kernels/covers.h"
#include "render/plane_rows.h"
#include "render/scene.h"

#define OPAQUE_ALPHA 0xFF000000U
#define RED_AND_BLUE 0x00FF00FFU
#define FULL_LIGHT 256U

/* A floor, a ceiling or, with no texels, the sky. */
typedef struct {
    cover rows;
    uint32_t lanes; /* A bit for each lane in use. The others cover no row. */
    picture art;
    slat_fixed z;
    uint32_t light;
    const slat_texture *texture;
    bool raw; /* Fog is left out. */
} plane_patch;

typedef enum { ALPHA_IGNORED, ALPHA_CUTS, ALPHA_BLENDS } alpha_use;

/* What all the lanes of an upright patch have in common. */
typedef struct {
    uint16_t height;
    uint16_t smaller_height; /* Of the mipmap that is mixed in. 0: none is. */
    uint8_t alpha;           /* alpha_use. */
    bool paletted;           /* Either of the two is. */
} upright_style;

/* Walls, panels, sprites or sky: a column of texels for each lane, all of one height.
 * Row y shows texel_at(v + y * step, height). Unused lanes hold rubbish. */
typedef struct {
    cover rows;
    uint32_t v[STRIP], step[STRIP];
    uint32_t shade[STRIP]; /* shade_of(). */
    union {
        const slat_colour *texels[STRIP];
        const uint8_t *bytes[STRIP];
    };
    slat_fixed depth[STRIP]; /* These two only for marks and lights. */
    slat_id id[STRIP];
    const uint8_t *smaller[STRIP];         /* These two only if a mipmap is mixed in. */
    uint32_t mix[STRIP];                   /* Its share, of 256. */
    const slat_colour *palettes[2][STRIP]; /* Of the two, if the style is paletted. */
    uint32_t lanes;
    int32_t top, bottom; /* Of all lanes together. */
    upright_style style;
    bool shaded;
    bool raw; /* Every lane covers every row, and gets its texels with their alpha. */
} upright_patch;

static inline const slat_colour *palette_of_lane(const upright_patch *patch, int lane, bool smaller)
{
    return patch->style.paletted ? patch->palettes[smaller][lane] : NULL;
}

/* Lights are worked out for this many rows at a time, from a multiple of it. */
enum { GLOW_ROWS = 32 };

static inline int32_t end_of_block(int32_t first, int32_t end)
{
    return min32((first | (GLOW_ROWS - 1)) + 1, end);
}

/* What lights add to each pixel of a row: Q4 in 16 bits, of which 4095 or more is full. */
typedef struct {
    uint32_t channels[2][STRIP]; /* Red and blue, and then green. */
} glow_row;

/* Rows of a patch whose texels have been fetched, for what one pass cannot draw: two mipmaps
 * mixed, lights, or blending with what is behind. */
typedef struct {
    const cover *rows;
    int32_t first, end;                  /* Within one block of GLOW_ROWS. */
    const slat_colour *texels, *smaller; /* STRIP for each row. `smaller` may be NULL. */
    const glow_row *glow;                /* From `first` on. May be NULL. */
    const uint32_t *shade, *mix; /* For each lane or, with `by_row`, each row of the block. */
    bool by_row;
    alpha_use alpha;
} layers;

/* An RGB565 frame, whole: its pixels start at `first_row` however a band is cut up. */
typedef struct {
    slat_rgb565_frame frame;
    int32_t first_row;
} narrow_frame;

/* Rows being drawn, and the working memory that the kernels lend from their stack. */
typedef struct {
    const slat_renderer *renderer;
    const kernel_set *kernels;  /* The renderer's, or those for `narrow`. */
    slat_frame frame;           /* It starts at first_row. */
    const narrow_frame *narrow; /* In place of `frame`. */
    int32_t first_row, end_row;
    int32_t x;       /* The column of the current strip's lane 0. */
    int32_t frame_x; /* Where that lies in `frame`: the same, but in a buffer of one strip. */
    plane_patch *planes;
    upright_patch *uprights;
    uint32_t plane_capacity, upright_capacity;
    plane_cache plane_rows;
    void *waiting;      /* For `draw_abreast`. */
    int32_t cache_sets; /* How many a strip's rows fall in. Only a roomy band counts them. */
} band;

struct kernel_set {
    slat_cpu cpu;
    cover_kernels covers;
    void (*draw_band)(band *target); /* Lends its memory, and calls slat_draw_strips. */
    void (*fill_flat)(const band *target, const cover *rows, slat_colour colour);
    void (*fill_plane)(band *target, const plane_patch *patch);
    void (*fill_upright)(const band *target, upright_patch *patch);
    void (*compose)(const band *target, const layers *from);
    /* As `compose` would draw them, but in one pass, where the stores to the frame overlap the
     * fetching. `glow` starts at the band's first row. These two may be NULL. */
    void (*fill_lit_plane)(band *target, const plane_patch *patch, const glow_row *glow);
    void (*fill_lit_upright)(const band *target, upright_patch *patch, const glow_row *glow);
    /* Calls `add_solids` with kernels that keep the patches of STRIPS_ABREAST strips, and then
     * draws those together. It may be NULL. */
    void (*draw_abreast)(band *target, void (*add_solids)(void *user), void *user);
};

enum { STRIPS_ABREAST = 8 };
/* As many of a strip's rows as one set of the cache takes at once. */
enum { ROWS_A_SET = 8 };

#if defined(__GNUC__) && defined(__x86_64__) && (defined(__clang__) || !defined(_WIN32))
#define SLAT_X86_KERNELS /* GCC cannot align the stack for them on Windows. */
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define SLAT_NEON_KERNELS
#elif defined(__wasm_simd128__) && defined(__wasm32__)
#define SLAT_WASM_KERNELS
#endif

extern const kernel_set slat_scalar_kernels, slat_avx2_kernels, slat_avx512_kernels,
    slat_neon_kernels, slat_wasm_kernels;

/* NULL if this machine lacks them. */
const kernel_set *slat_kernels_for(slat_cpu cpu);

void slat_draw_strips(band *target);
/* A `draw_band` for machines whose stack is deep. */
void slat_draw_roomy_band(band *target);

/* SLAT_OK if a renderer can draw those rows, at that stride. */
slat_status slat_check_band(const slat_renderer *renderer, int32_t stride, int32_t first_row,
                            int32_t rows);

void slat_fill_paletted_plane(band *target, const plane_patch *patch);
void slat_fill_paletted_upright(const band *target, const upright_patch *patch);

/* The kernels for RGB565 take any art, and the others none that is paletted. */
static inline void fill_textured_plane(band *target, const plane_patch *patch)
{
    if (patch->art.palette && !target->narrow)
        slat_fill_paletted_plane(target, patch);
    else
        target->kernels->fill_plane(target, patch);
}

static inline void fill_upright_patch(const band *target, upright_patch *patch)
{
    if (patch->style.paletted && !target->narrow)
        slat_fill_paletted_upright(target, patch);
    else
        target->kernels->fill_upright(target, patch);
}

typedef struct {
    uint32_t size;
    uint32_t shift; /* For a power of two, all that texel_at comes to. Otherwise 0. */
} texture_side;

static inline texture_side side_of(uint32_t size)
{
    return (texture_side){size,
                          size > 1 && !(size & (size - 1)) ? 33 - (uint32_t)bit_length(size) : 0};
}

static inline ptrdiff_t pixel_offset(const band *target, int32_t y)
{
    return (ptrdiff_t)(y - target->first_row) * target->frame.stride + target->frame_x;
}

/* For the count of a vector's shift. Clang would otherwise splat it outside the loop, and then
 * shift each lane by itself, since WebAssembly shifts only by a scalar. */
static ALWAYS_INLINE uint32_t shift_count(uint32_t count)
{
#ifdef SLAT_WASM_KERNELS
    if (!__builtin_constant_p(count)) __asm__ volatile("" : "+r"(count));
#endif
    return count;
}

static inline alpha_use alpha_of(bool translucent)
{
    return HAS_EFFECTS && translucent ? ALPHA_BLENDS : ALPHA_CUTS;
}

static inline bool is_layered(upright_style style)
{
    return style.smaller_height || style.alpha == ALPHA_BLENDS;
}

static inline bool has_holes(const upright_patch *patch)
{
    return patch->style.alpha != ALPHA_IGNORED;
}

/* The index of the lowest bit that is set. */
static inline int lowest_bit(uint32_t bits)
{
#ifdef __GNUC__
    return __builtin_ctz(bits);
#else
    return bit_length(bits & (0 - bits)) - 1;
#endif
}

/* Vectors and buffers fetch every lane, so those not in use copy one that is. */
static inline void fill_unused_lanes(upright_patch *patch)
{
    const int used = lowest_bit(patch->lanes);
    for (uint32_t unused = ~patch->lanes & ((1U << STRIP) - 1); unused; unused &= unused - 1) {
        const int lane = lowest_bit(unused);
        patch->texels[lane] = patch->texels[used];
        patch->v[lane] = patch->v[used];
        patch->step[lane] = patch->step[used];
        patch->shade[lane] = FULL_LIGHT;
    }
}

/* (from * (256 - share) + to * share) >> 8 in all four channels. */
static inline slat_colour mix_colours(slat_colour from, slat_colour to, uint32_t share)
{
    const uint32_t outer = (from & RED_AND_BLUE) * (256 - share) + (to & RED_AND_BLUE) * share;
    const uint32_t inner =
        (from >> 8 & RED_AND_BLUE) * (256 - share) + (to >> 8 & RED_AND_BLUE) * share;
    return (outer >> 8 & RED_AND_BLUE) | (inner & ~RED_AND_BLUE);
}

/* (texel * light + fog colour * fog) >> 8 in each channel. light + fog <= 256, so a sum fits in 16
 * bits, and red and blue share one multiplication. */
static inline slat_colour shade_texel(slat_colour texel, uint32_t shade, slat_colour fog_colour)
{
    const uint32_t light = shade & 0xFFFF, fog = shade >> 16;
    const uint32_t outer = (texel & RED_AND_BLUE) * light + (fog_colour & RED_AND_BLUE) * fog;
    const uint32_t green = (texel & 0xFF00) * light + (fog_colour & 0xFF00) * fog;
    return ((outer & ~RED_AND_BLUE) | (green & 0xFF0000)) >> 8 | OPAQUE_ALPHA;
}

#endif
