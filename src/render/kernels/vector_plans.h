/* The choices that the vector kernels make in plain integers, whatever the instruction set. */
#ifndef SLAT_RENDER_VECTOR_PLANS_H
#define SLAT_RENDER_VECTOR_PLANS_H

#include "render/kernels/kernels.h"

#if defined(SLAT_X86_KERNELS) || defined(SLAT_NEON_KERNELS) || defined(SLAT_WASM_KERNELS)

/* A load from memory is free; compilers would rather spend shuffles on keeping to registers. */
#define KEEP_IN_MEMORY(address) __asm__ volatile("" : : "r"(address) : "memory")

/* WebAssembly's loads take no offset below 0, and clang would reach these from a common end. */
static ALWAYS_INLINE const uint32_t *unshared(const uint32_t *address)
{
#ifdef SLAT_WASM_KERNELS
    __asm__("" : "+r"(address));
#endif
    return address;
}

/* A permute takes WebAssembly so many instructions that a load for each pixel is faster. Its
 * pointers fit in a lane, and it has no prefetch. */
#ifdef SLAT_WASM_KERNELS
enum { USES_WINDOWS = 0, GATHERS_BY_ADDRESS = 1, PREFETCHES = 0 };
#else
enum { USES_WINDOWS = 1, GATHERS_BY_ADDRESS = 0, PREFETCHES = 1 };
#endif

/* Rows. Fewer do not repay fetching 16 texels, unless the other way is a gather. */
enum { MIN_STRETCH_ROWS = 24 };
/* The same for a level patch, whose rows then cost less: against windows, and against a gather. */
enum { MIN_LEVEL_ROWS = 14, MIN_LEVEL_ROWS_UNWINDOWED = 5 };

/* See vector_abreast.h. */
enum { MOST_WAITING = 3 * STRIPS_ABREAST, MOST_WAITING_WALLS = STRIPS_ABREAST + 4 };

/* Pixels in a frame that stays in a core's own cache, and in the one that they share. */
enum { SMALL_FRAME = 1 << 18, LARGE_FRAME = 3 << 20 };

static inline int32_t frame_pixels(const band *target)
{
    return target->renderer->view.width * target->renderer->view.height;
}

/* In pixels. A prefetch costs about what a store does, so a small frame is better without.
 * Abreast, the processor follows the rows by itself in all but a large frame; and a later strip's
 * line would be pushed out of its set before its turn, so it is a later row's. */
static inline ptrdiff_t prefetch_distance(const band *target)
{
    enum { STRIPS_AHEAD = 2, ROWS_AHEAD = 32 };
    if (!PREFETCHES || frame_pixels(target) <= (target->waiting ? LARGE_FRAME : SMALL_FRAME))
        return 0;
    return target->waiting ? (ptrdiff_t)target->frame.stride * ROWS_AHEAD : STRIPS_AHEAD * STRIP;
}

/* Of each patch abreast, given as many as one set of the cache should have. Main memory does better
 * with fewer rows open. */
static inline int32_t rows_in_turn(const band *target, int32_t rows_a_set)
{
    const int32_t rows = rows_a_set * target->cache_sets;
    return frame_pixels(target) > LARGE_FRAME ? min32(rows, BLOCK_ROWS) : rows;
}

/* See v_next_stretched. */
static inline bool is_stretched_by_shift(texture_side side)
{
    return side.shift && side.size >= 8;
}

/* Whether a patch has so few lanes, or so few pixels, that vectors would fetch mostly waste. */
static ALWAYS_INLINE bool is_sparse(const upright_patch *patch)
{
    /* In the time of one pixel by itself: to start a lane, to start the vectors, and their row. */
    enum { A_LANE = 3, A_START = 40, A_ROW = 2 };
    const int32_t rows = patch->bottom - patch->top;
    return !patch->raw &&
           __builtin_popcount(patch->lanes) * (rows + A_LANE) < A_START + A_ROW * rows;
}

static ALWAYS_INLINE void fill_lane_by_lane(const band *target, const upright_patch *patch)
{
    const slat_colour fog = target->renderer->view.fog.colour,
                      shows = has_holes(patch) ? 0 : OPAQUE_ALPHA;
    const uint32_t height = patch->style.height;
    const ptrdiff_t stride = target->frame.stride;
    for (uint32_t lanes = patch->lanes; lanes; lanes &= lanes - 1) {
        const int lane = lowest_bit(lanes);
        const int32_t top = max32(patch->rows.top[lane], target->first_row);
        const int32_t end = min32(patch->rows.bottom[lane], target->end_row);
        const slat_colour *texels = patch->texels[lane];
        const uint32_t step = patch->step[lane], shade = patch->shade[lane];
        uint32_t v = patch->v[lane] + (uint32_t)top * step;
        ptrdiff_t at = pixel_offset(target, top) + lane;
        for (int32_t y = top; y < end; y++, v += step, at += stride) {
            const slat_colour texel = texels[texel_at(v, height)] | shows;
            if (texel >> 31) target->frame.pixels[at] = shade_texel(texel, shade, fog);
        }
    }
}

/* A large frame pushes textures out of the cache, and a panorama does not fit; a column's lines
 * would then come one by one. Few rows of a small texture do not repay it. */
static ALWAYS_INLINE void prefetch_columns(const upright_patch *patch, int32_t top, int32_t bottom)
{
    const int32_t line = SLAT_ALIGN / sizeof(slat_colour), height = patch->style.height;
    enum { FEW_ROWS = 200, SMALL_TEXTURE = 128 };
    if (!PREFETCHES || (bottom - top <= FEW_ROWS && height <= SMALL_TEXTURE)) return;
    const uint32_t start = patch->v[0] + patch->step[0] * (uint32_t)top;
    const uint64_t stop = start + (uint64_t)patch->step[0] * (uint32_t)(bottom - top);
    const int32_t first = stop >> 32 ? 0 : (int32_t)texel_at(start, (uint32_t)height);
    const int32_t end =
        stop >> 32 ? height : (int32_t)texel_at((uint32_t)stop, (uint32_t)height) + 1;
    for (int lane = 0; lane < STRIP; lane++) {
        if (lane && patch->texels[lane] == patch->texels[lane - 1]) continue;
        for (int32_t i = first & -line; i < end; i += line)
            __builtin_prefetch(patch->texels[lane] + i);
    }
}

/* What is done to a plane's texels. Dimming is tinting with a fog that adds nothing. */
typedef enum { AS_THEY_ARE, DIMMED, TINTED, LIT } plane_shading;

/* For some rows of a plane_block, in the current strip. */
typedef struct {
    uint32_t u[BLOCK_ROWS], v[BLOCK_ROWS];
    uint32_t corner[BLOCK_ROWS]; /* Of the window, as an index into the texels. Negative: none. */
    uint32_t tint[4 * BLOCK_ROWS];
    uint32_t index[BLOCK_ROWS][STRIP];
    const plane_block *block;
    const slat_colour *texels;
    lane_range rows;
    texture_side across, down;
    uint32_t near_steps[2]; /* Q32: a fifth of a texel; or 0, which no step is under. */
} plane_plan;

static inline void start_plane_plan(plane_plan *plan, picture art)
{
    plan->texels = art.texels;
    plan->across = side_of(art.width);
    plan->down = side_of(art.height);
    const bool windows =
        plan->across.shift && plan->down.shift && art.width >= 4 && art.height >= 4;
    plan->near_steps[0] = windows ? (1U << plan->across.shift) / 5 : 0;
    plan->near_steps[1] = windows ? (1U << plan->down.shift) / 5 : 0;
}

/* How many windows of `lanes` texels serve that many rows; or 0 if windows are no use. The first
 * row may be at the very end of its window, and the last is step * (lanes - 1) further on. */
static inline int windows_needed(texture_side side, uint32_t step, uint32_t lanes)
{
    if (!side.shift || side.size < lanes) return 0;
    const uint64_t onward = (((uint64_t)step * (lanes - 1) >> side.shift) + lanes) / lanes;
    if (onward < 2 || side.size <= 2 * lanes) return 2;
    return onward < 4 || side.size <= 4 * lanes ? 4 : 0;
}

/* The most rows n that v_draw_stretched can draw from one fetch, or 0 if too few. Steps are Q32
 * fractions of the texture, so with each limit written as n * share < 2^32:
 *
 *     the slowest lane goes under 14 texels       share = min_step * size / 14
 *     the fastest gains under 8/9 of one on it    share = (max_step - min_step) * size * 9/8
 *     none goes right round the texture           share = max_step
 *
 * No product is over 2^48. 0xFFFF0000 is 2^32 less room for the 12 bits that `travel` starts at. */
static inline int32_t rows_to_stretch(texture_side side, uint32_t min_step, uint32_t max_step)
{
    const uint64_t by_speed = (uint64_t)min_step * side.size / 14,
                   by_spread = (uint64_t)(max_step - min_step) * side.size * 9 / 8;
    const uint64_t share =
        (uint64_t)max64(max64((int64_t)by_speed, (int64_t)by_spread), max_step) + 1;
    if (share > UINT32_MAX / (side.shift ? MIN_STRETCH_ROWS : MIN_STRETCH_ROWS * 2 / 3)) return 0;
    return (int32_t)min64(0xFFFF0000U / (uint32_t)share, SLAT_MAX_FRAME_SIDE);
}

/* The same for a level patch. Its last row, n - 1 steps on, is under 15 texels past the first,
 * and not right round the texture. 0xFFE00000 is 2^32 less 2^21, which leaves 15 * 2^21 for the 12
 * bits that `travel` starts at, times a size of up to 2^12. */
static inline int32_t level_rows_to_stretch(texture_side side, uint32_t step, uint32_t lanes)
{
    const uint64_t share = (uint64_t)max64((int64_t)step * side.size / 15, step) + 1;
    const uint32_t fewest = USES_WINDOWS && windows_needed(side, step, lanes)
                                ? MIN_LEVEL_ROWS
                                : MIN_LEVEL_ROWS_UNWINDOWED;
    if (share > UINT32_MAX / fewest) return 0;
    return (int32_t)min64(0xFFE00000U / (uint32_t)share + 1, SLAT_MAX_FRAME_SIDE);
}

#endif
#endif
