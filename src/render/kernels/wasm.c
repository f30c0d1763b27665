#include "render/light/lights.h"

#ifdef SLAT_WASM_KERNELS
#include <wasm_simd128.h>

#define VARIANT(name) name##_wasm
#define TARGETED
#define LANES 4
#include "render/kernels/vector.h"

#include "render/kernels/vector_128.h"

VECTOR words v_min(words a, words b)
{
    return (words)wasm_i32x4_min((v128_t)a, (v128_t)b);
}

VECTOR words v_max(words a, words b)
{
    return (words)wasm_i32x4_max((v128_t)a, (v128_t)b);
}

VECTOR int32_t v_reduce_min(words a)
{
    const words two = v_min(a, __builtin_shufflevector(a, a, 2, 3, 0, 1));
    return min32((int32_t)two[0], (int32_t)two[1]);
}

VECTOR words v_min_halves(words a, words b)
{
    return (words)wasm_u16x8_min((v128_t)a, (v128_t)b);
}

VECTOR bool v_any_negative(words a)
{
    return wasm_i32x4_bitmask((v128_t)a) != 0;
}

/* A swizzle gives 0 for the bytes that its register does not hold. */
VECTOR words v_permute2(const words table[2], words index)
{
    const words bytes = bytes_of_words(index & 7);
    return (words)wasm_i8x16_swizzle((v128_t)table[0], (v128_t)bytes) |
           (words)wasm_i8x16_swizzle((v128_t)table[1], (v128_t)(bytes ^ 0x10101010));
}

VECTOR words v_gather(const slat_colour *const *from, int stride, const uint32_t *addresses)
{
    (void)from;
    (void)stride;
    words texels = {0};
    UNROLLED
    for (int lane = 0; lane < LANES; lane++) /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
        texels[lane] = *(const slat_colour *)(uintptr_t)addresses[lane];
    return texels;
}

VECTOR words v_times(words a, words b)
{
    return (words)wasm_i16x8_q15mulr_sat((v128_t)a, (v128_t)b);
}

VECTOR words v_add_saturated(words a, words b)
{
    return (words)wasm_u16x8_add_sat((v128_t)a, (v128_t)b);
}

VECTOR void v_transpose(words square[LANES])
{
    UNROLLED
    for (int pass = 0; pass < 2; pass++) {
        const words a = square[0], b = square[1], c = square[2], d = square[3];
        square[0] = __builtin_shufflevector(a, c, 0, 4, 1, 5);
        square[1] = __builtin_shufflevector(a, c, 2, 6, 3, 7);
        square[2] = __builtin_shufflevector(b, d, 0, 4, 1, 5);
        square[3] = __builtin_shufflevector(b, d, 2, 6, 3, 7);
    }
}

#include "render/kernels/vector_set.h"

const kernel_set slat_wasm_kernels = VECTOR_KERNELS(SLAT_CPU_WASM);

#undef VARIANT
#undef TARGETED
#undef LANES
#endif
