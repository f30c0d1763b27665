/* Which kernels this machine can run. */
#include "render/light/lights.h"

#ifdef SLAT_X86_KERNELS
#include <cpuid.h>

enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xE6 };

/* The processor must have the instructions, and the system must save their registers. */
static bool x86_offers(unsigned instructions, unsigned registers)
{
    unsigned a = 0, b = 0, c = 0, d = 0;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !(c & bit_OSXSAVE)) return false;
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & registers) != registers || !__get_cpuid_count(7, 0, &a, &b, &c, &d)) return false;
    return (b & instructions) == instructions;
}
#endif

const kernel_set *slat_kernels_for(slat_cpu cpu)
{
    const bool any = cpu == SLAT_CPU_BEST;
#if defined(SLAT_X86_KERNELS)
    const unsigned avx2 = bit_AVX2 | bit_BMI | bit_BMI2;
    const unsigned avx512 = avx2 | bit_AVX512F | bit_AVX512BW | bit_AVX512DQ;
    if ((any || cpu == SLAT_CPU_AVX512) && x86_offers(avx512, SAVES_ZMM))
        return &slat_avx512_kernels;
    if ((any || cpu == SLAT_CPU_AVX2) && x86_offers(avx2, SAVES_YMM)) return &slat_avx2_kernels;
#elif defined(SLAT_NEON_KERNELS)
    if (any || cpu == SLAT_CPU_NEON) return &slat_neon_kernels;
#elif defined(SLAT_WASM_KERNELS)
    if (any || cpu == SLAT_CPU_WASM) return &slat_wasm_kernels;
#endif
    return any || cpu == SLAT_CPU_SCALAR ? &slat_scalar_kernels : NULL;
}

const shine_kernels *slat_shine_for(slat_cpu cpu)
{
    switch (cpu) {
#if defined(SLAT_X86_KERNELS)
    case SLAT_CPU_AVX512: return &slat_shine_avx512;
    case SLAT_CPU_AVX2: return &slat_shine_avx2;
#elif defined(SLAT_NEON_KERNELS)
    case SLAT_CPU_NEON: return &slat_shine_neon;
#elif defined(SLAT_WASM_KERNELS)
    case SLAT_CPU_WASM: return &slat_shine_wasm;
#endif
    default: return &slat_shine_scalar;
    }
}
