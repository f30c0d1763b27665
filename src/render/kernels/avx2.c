#include "render/light/lights.h"

#ifdef SLAT_X86_KERNELS
#include "render/kernels/x86.h"

#define VARIANT(name) name##_avx2
#define TARGETED __attribute__((target("avx2,bmi,bmi2")))
#define LANES 8
#include "render/kernels/vector.h"

VECTOR words avx2_if_negative(words signs, words then, words otherwise)
{
    return (words)_mm256_blendv_ps((__m256)otherwise, (__m256)then, (__m256)signs);
}

VECTOR words v_min(words a, words b)
{
    return (words)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

VECTOR words v_max(words a, words b)
{
    return (words)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

VECTOR int32_t v_reduce_min(words a)
{
    __m128i four =
        _mm_min_epi32(_mm256_castsi256_si128((__m256i)a), _mm256_extracti128_si256((__m256i)a, 1));
    four = _mm_min_epi32(four, _mm_shuffle_epi32(four, 0x4E));
    return _mm_cvtsi128_si32(_mm_min_epi32(four, _mm_shuffle_epi32(four, 0xB1)));
}

VECTOR words v_min_halves(words a, words b)
{
    return (words)_mm256_min_epu16((__m256i)a, (__m256i)b);
}

VECTOR uint32_t v_reduce_min_halves(words a)
{
    return least_halves((__m256i)a);
}

VECTOR bool v_any_negative(words a)
{
    return _mm256_movemask_ps((__m256)a) != 0;
}

VECTOR words v_if_below(words a, words b, words then, words otherwise)
{
    return avx2_if_negative((words)_mm256_cmpgt_epi32((__m256i)b, (__m256i)a), then, otherwise);
}

/* The masked store is many times slower than this on AMD's processors. */
VECTOR void v_store_if_negative(slat_colour *to, words signs, words colours)
{
    v_store(to, avx2_if_negative(signs, colours, v_load(to)));
}

VECTOR words v_permute2(const words table[2], words index)
{
    return avx2_if_negative(index << 28,
                            (words)_mm256_permutevar8x32_epi32((__m256i)table[1], (__m256i)index),
                            (words)_mm256_permutevar8x32_epi32((__m256i)table[0], (__m256i)index));
}

VECTOR words v_load_fours(const slat_colour *from, size_t stride)
{
    return (words)_mm256_loadu2_m128i((const __m128i *)(from + stride), (const __m128i *)from);
}

VECTOR words v_gather(const slat_colour *const *from, int stride, const uint32_t *index)
{
    return (words)collect_eight(from, stride, index);
}

VECTOR words v_times(words a, words b)
{
    return (words)_mm256_mulhrs_epi16((__m256i)a, (__m256i)b);
}

VECTOR words v_add_saturated(words a, words b)
{
    return (words)_mm256_adds_epu16((__m256i)a, (__m256i)b);
}

VECTOR void v_transpose(words square[LANES])
{
    __m256i a[8], b[8];
    UNROLLED
    for (int i = 0; i < 8; i += 2) {
        a[i] = _mm256_unpacklo_epi32((__m256i)square[i], (__m256i)square[i + 1]);
        a[i + 1] = _mm256_unpackhi_epi32((__m256i)square[i], (__m256i)square[i + 1]);
    }
    UNROLLED
    for (int i = 0; i < 4; i++) {
        const int from = i / 2 * 4 + i % 2;
        b[2 * i] = _mm256_unpacklo_epi64(a[from], a[from + 2]);
        b[2 * i + 1] = _mm256_unpackhi_epi64(a[from], a[from + 2]);
    }
    UNROLLED
    for (int i = 0; i < 4; i++) {
        square[i] = (words)_mm256_permute2x128_si256(b[i], b[i + 4], 0x20);
        square[i + 4] = (words)_mm256_permute2x128_si256(b[i], b[i + 4], 0x31);
    }
}

#include "render/kernels/vector_set.h"

const kernel_set slat_avx2_kernels = VECTOR_KERNELS(SLAT_CPU_AVX2);

#undef VARIANT
#undef TARGETED
#undef LANES
#endif
