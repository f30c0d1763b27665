#include "render/plane_rows.h"

/* A row sees a plane at one depth (see plane_depth), so its column i sees the point
 *
 *     from + depth * U(i) = (from + depth * U(0)) + i * (depth * U's step)
 *
 * whose x and y are u and v. A Q24 depth times a Q40 ray is Q64, and the top 32 bits are kept. The
 * product overflows on purpose: only whole cells are lost, and the texture repeats in each. */
static uint32_t start_along(const lens *view, int axis, uint64_t depth)
{
    return ((uint32_t)vec_part(view->from, axis) << 16) + TIE_BREAK +
           (uint32_t)(depth * (uint64_t)view->unit_ray[axis].first >> 32);
}

static uint32_t step_along(const lens *view, int axis, uint64_t depth)
{
    return (uint32_t)((depth * (uint64_t)view->unit_ray[axis].step + HALF_TURN) >> 32);
}

static void compute_rows(plane_block *block, const lens *view, slat_fixed z, int32_t top,
                         uint32_t wanted)
{
    for (int row = 0; wanted >> row; row++) {
        if (!(wanted >> row & 1)) continue;
        const uint64_t depth = plane_depth(view, (uint32_t)abs64(view->eye - z), top + row);
        block->u[row] = start_along(view, AXIS_X, depth);
        block->v[row] = start_along(view, AXIS_Y, depth);
        block->u_step[row] = step_along(view, AXIS_X, depth);
        block->v_step[row] = step_along(view, AXIS_Y, depth);
        block->fog[row] = fog_at(view, (int64_t)depth);
        block->depth[row] = (slat_fixed)(depth >> 8);
    }
}

static uint32_t find_slot(plane_cache *cache, slat_fixed z, uint16_t block)
{
    const uint32_t set = (block & cache->set_mask) * cache->ways;
    uint32_t slot = set;
    for (; slot < set + cache->ways && cache->tags[slot].known; slot++)
        if (cache->tags[slot].z == z && cache->tags[slot].block == block) return slot;
    if (slot == set + cache->ways) slot = set + cache->evictions++ % cache->ways;
    cache->tags[slot] = (plane_tag){z, block, 0};
    /* Kernels look at all of a block's steps to choose their method. Unknown rows ask for none. */
    for (int row = 0; row < BLOCK_ROWS; row++)
        cache->blocks[slot].u_step[row] = cache->blocks[slot].v_step[row] = INT32_MAX;
    return slot;
}

const plane_block *slat_plane_rows(plane_cache *cache, const lens *view, slat_fixed z,
                                   int32_t first, int32_t end)
{
    const int32_t top = first & -BLOCK_ROWS;
    const uint32_t slot = find_slot(cache, z, (uint16_t)(top / BLOCK_ROWS));
    const uint32_t rows = (1U << (end - top)) - (1U << (first - top));
    plane_tag *tag = &cache->tags[slot];
    if (rows & ~(uint32_t)tag->known)
        compute_rows(&cache->blocks[slot], view, z, top, rows & ~(uint32_t)tag->known);
    tag->known |= (uint16_t)rows;
    return &cache->blocks[slot];
}
