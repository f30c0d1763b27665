#include "render/light/lights.h"

#ifdef SLAT_NEON_KERNELS
#include <arm_neon.h>

#define VARIANT(name) name##_neon
#define TARGETED
#define LANES 4
#include "render/kernels/vector.h"

#include "render/kernels/vector_128.h"

VECTOR words v_min(words a, words b)
{
    return (words)vminq_s32((int32x4_t)a, (int32x4_t)b);
}

VECTOR words v_max(words a, words b)
{
    return (words)vmaxq_s32((int32x4_t)a, (int32x4_t)b);
}

VECTOR int32_t v_reduce_min(words a)
{
    return vminvq_s32((int32x4_t)a);
}

VECTOR words v_min_halves(words a, words b)
{
    return (words)vminq_u16((uint16x8_t)a, (uint16x8_t)b);
}

VECTOR bool v_any_negative(words a)
{
    return v_reduce_min(a) < 0;
}

VECTOR words v_permute2(const words table[2], words index)
{
    const uint8x16x2_t bytes = {{(uint8x16_t)table[0], (uint8x16_t)table[1]}};
    return (words)vqtbl2q_u8(bytes, (uint8x16_t)bytes_of_words(index & 7));
}

VECTOR words v_gather(const slat_colour *const *from, int stride, const uint32_t *index)
{
    return (words){from[0][index[0]], from[stride][index[1]], from[2 * stride][index[2]],
                   from[3 * stride][index[3]]};
}

VECTOR words v_times(words a, words b)
{
    return (words)vqrdmulhq_s16((int16x8_t)a, (int16x8_t)b);
}

VECTOR words v_add_saturated(words a, words b)
{
    return (words)vqaddq_u16((uint16x8_t)a, (uint16x8_t)b);
}

VECTOR void v_transpose(words square[LANES])
{
    const uint32x4x2_t even = vzipq_u32((uint32x4_t)square[0], (uint32x4_t)square[2]);
    const uint32x4x2_t odd = vzipq_u32((uint32x4_t)square[1], (uint32x4_t)square[3]);
    UNROLLED
    for (int i = 0; i < 2; i++) {
        square[2 * i] = (words)vzip1q_u32(even.val[i], odd.val[i]);
        square[2 * i + 1] = (words)vzip2q_u32(even.val[i], odd.val[i]);
    }
}

#include "render/kernels/vector_set.h"

const kernel_set slat_neon_kernels = VECTOR_KERNELS(SLAT_CPU_NEON);

#undef VARIANT
#undef TARGETED
#undef LANES
#endif
