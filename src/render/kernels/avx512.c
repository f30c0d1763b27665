#include "render/light/lights.h"

#ifdef SLAT_X86_KERNELS
#include "render/kernels/x86.h"

#define VARIANT(name) name##_avx512
#define TARGETED __attribute__((target("avx512f,avx512bw,avx512dq,bmi,bmi2")))
#define LANES 16
#include "render/kernels/vector.h"

VECTOR words v_min(words a, words b)
{
    return (words)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

VECTOR words v_max(words a, words b)
{
    return (words)_mm512_max_epi32((__m512i)a, (__m512i)b);
}

VECTOR int32_t v_reduce_min(words a)
{
    return _mm512_reduce_min_epi32((__m512i)a);
}

VECTOR words v_min_halves(words a, words b)
{
    return (words)_mm512_min_epu16((__m512i)a, (__m512i)b);
}

VECTOR uint32_t v_reduce_min_halves(words a)
{
    return least_halves(_mm256_min_epu16(_mm512_castsi512_si256((__m512i)a),
                                         _mm512_extracti64x4_epi64((__m512i)a, 1)));
}

VECTOR bool v_any_negative(words a)
{
    return _mm512_movepi32_mask((__m512i)a) != 0;
}

VECTOR words v_if_below(words a, words b, words then, words otherwise)
{
    const __mmask16 below = _mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b);
    return (words)_mm512_mask_mov_epi32((__m512i)otherwise, below, (__m512i)then);
}

VECTOR void v_store_if_negative(slat_colour *to, words signs, words colours)
{
    _mm512_mask_storeu_epi32(to, _mm512_movepi32_mask((__m512i)signs), (__m512i)colours);
}

VECTOR words v_permute2(const words table[2], words index)
{
    return (words)_mm512_permutex2var_epi32((__m512i)table[0], (__m512i)index, (__m512i)table[1]);
}

VECTOR words v_load_fours(const slat_colour *from, size_t stride)
{
    __m512i all = _mm512_castsi128_si512(_mm_loadu_si128((const __m128i *)from));
    all = _mm512_inserti32x4(all, _mm_loadu_si128((const __m128i *)(from + stride)), 1);
    all = _mm512_inserti32x4(all, _mm_loadu_si128((const __m128i *)(from + 2 * stride)), 2);
    return (words)_mm512_inserti32x4(all, _mm_loadu_si128((const __m128i *)(from + 3 * stride)), 3);
}

VECTOR words v_gather(const slat_colour *const *from, int stride, const uint32_t *index)
{
    return (words)_mm512_inserti64x4(_mm512_castsi256_si512(collect_eight(from, stride, index)),
                                     collect_eight(from + 8 * stride, stride, index + 8), 1);
}

VECTOR words v_times(words a, words b)
{
    return (words)_mm512_mulhrs_epi16((__m512i)a, (__m512i)b);
}

VECTOR words v_add_saturated(words a, words b)
{
    return (words)_mm512_adds_epu16((__m512i)a, (__m512i)b);
}

VECTOR void v_transpose(words square[LANES])
{
    __m512i a[16], b[16];
    UNROLLED
    for (int i = 0; i < 16; i += 2) {
        a[i] = _mm512_unpacklo_epi32((__m512i)square[i], (__m512i)square[i + 1]);
        a[i + 1] = _mm512_unpackhi_epi32((__m512i)square[i], (__m512i)square[i + 1]);
    }
    UNROLLED
    for (int i = 0; i < 8; i++) {
        const int from = i / 2 * 4 + i % 2;
        b[2 * i] = _mm512_unpacklo_epi64(a[from], a[from + 2]);
        b[2 * i + 1] = _mm512_unpackhi_epi64(a[from], a[from + 2]);
    }
    UNROLLED
    for (int i = 0; i < 8; i++) {
        const int from = i / 4 * 8 + i % 4;
        a[from] = _mm512_shuffle_i32x4(b[from], b[from + 4], 0x88);
        a[from + 4] = _mm512_shuffle_i32x4(b[from], b[from + 4], 0xDD);
    }
    UNROLLED
    for (int i = 0; i < 8; i++) {
        square[i] = (words)_mm512_shuffle_i32x4(a[i], a[i + 8], 0x88);
        square[i + 8] = (words)_mm512_shuffle_i32x4(a[i], a[i + 8], 0xDD);
    }
}

#include "render/kernels/vector_set.h"

const kernel_set slat_avx512_kernels = VECTOR_KERNELS(SLAT_CPU_AVX512);

#undef VARIANT
#undef TARGETED
#undef LANES
#endif
