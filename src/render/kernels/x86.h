/* What AVX2 and AVX-512 share. */
#ifndef SLAT_RENDER_X86_H
#define SLAT_RENDER_X86_H

#include "render/kernels/kernels.h"

#ifdef SLAT_X86_KERNELS
#include <immintrin.h>

/* Loads and blends beat the gather instruction on AMD's processors, and overlap other work. */
static ALWAYS_INLINE __attribute__((target("avx2"))) __m256i
collect_eight(const slat_colour *const *from, int stride, const uint32_t *index)
{
    __m256i pairs[4];
    _Pragma("GCC unroll 4") for (int i = 0; i < 4; i++)
    {
        uint64_t both; /* Loads are the limit, so one serves two indices. */
        __builtin_memcpy(&both, &index[2 * i], sizeof both);
        __asm__("" : "+r"(both));
        const slat_colour even = from[2 * i * stride][(uint32_t)both];
        const slat_colour odd = from[(2 * i + 1) * stride][both >> 32];
        pairs[i] =
            _mm256_blend_epi32(_mm256_set1_epi32((int)even), _mm256_set1_epi32((int)odd), 0xAA);
    }
    return _mm256_blend_epi32(_mm256_blend_epi32(pairs[0], pairs[1], 0xCC),
                              _mm256_blend_epi32(pairs[2], pairs[3], 0xCC), 0xF0);
}

static ALWAYS_INLINE __attribute__((target("avx2"))) uint32_t least_halves(__m256i eight)
{
    __m128i four = _mm_min_epu16(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
    four = _mm_min_epu16(four, _mm_shuffle_epi32(four, 0x4E));
    return (uint32_t)_mm_cvtsi128_si32(_mm_min_epu16(four, _mm_shuffle_epi32(four, 0xB1)));
}
#endif

#endif
