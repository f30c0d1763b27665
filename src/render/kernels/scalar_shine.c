/* The operations of shine.h in plain C. */
#include "render/kernels/vector_names.h"
#include "render/light/lights.h"

#define VARIANT(name) name##_scalar
#define TARGETED
#define LANES 1

typedef uint32_t words;
typedef int32_t signed_words;

VECTOR words v_splat(uint32_t value)
{
    return value;
}

VECTOR words v_load(const void *from)
{
    return *(const words *)from;
}

VECTOR void v_store(void *to, words value)
{
    *(words *)to = value;
}

VECTOR words v_iota(int part)
{
    return (words)part;
}

VECTOR words v_min(words a, words b)
{
    return (words)min32((int32_t)a, (int32_t)b);
}

VECTOR words v_max(words a, words b)
{
    return (words)max32((int32_t)a, (int32_t)b);
}

VECTOR bool v_any_negative(words a)
{
    return a >> 31;
}

VECTOR words v_times(words a, words b)
{
    return ((a >> 16) * (b >> 16) + (1 << 14)) >> 15 << 16 |
           ((a & 0xFFFF) * (b & 0xFFFF) + (1 << 14)) >> 15;
}

VECTOR words v_add_saturated(words a, words b)
{
    return v_min((a >> 16) + (b >> 16), 0xFFFF) << 16 | v_min((a & 0xFFFF) + (b & 0xFFFF), 0xFFFF);
}

#include "render/kernels/shine.h"

#undef VARIANT
#undef TARGETED
#undef LANES
