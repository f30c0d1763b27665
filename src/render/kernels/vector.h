/* The vector kernels, written once. An instruction set's file defines
 *
 *   VARIANT(name)  `name` made its own, so that several sets can share the amalgamation's one file
 *   TARGETED       the attribute that enables its instructions
 *   LANES          32-bit lanes in a register: 4, 8 or 16
 *
 * then includes this header, defines the operations declared here, and includes vector_set.h.
 */
#include "render/kernels/vector_names.h"
#include "render/kernels/vector_plans.h"

typedef uint32_t words __attribute__((vector_size(4 * LANES)));
typedef int32_t signed_words __attribute__((vector_size(4 * LANES)));
typedef uint16_t halves __attribute__((vector_size(4 * LANES)));
typedef uint32_t loose_words __attribute__((vector_size(4 * LANES), aligned(4), may_alias));

/* Comparisons are signed. */
VECTOR words v_min(words a, words b);
VECTOR words v_max(words a, words b);
VECTOR int32_t v_reduce_min(words a);
/* These two are unsigned, and take the low and the high halves of words apart. */
VECTOR words v_min_halves(words a, words b);
VECTOR uint32_t v_reduce_min_halves(words a);
VECTOR bool v_any_negative(words a);
VECTOR words v_if_below(words a, words b, words then, words otherwise);
/* It may write back the other lanes as they were. */
VECTOR void v_store_if_negative(slat_colour *to, words signs, words colours);
/* Of the 2 * LANES words in the table, number index % (2 * LANES). */
VECTOR words v_permute2(const words table[2], words index);
/* Four texels from each of LANES / 4 addresses, `stride` apart. */
VECTOR words v_load_fours(const slat_colour *from, size_t stride);
/* from[lane * stride][index[lane]], given v_addresses of the indices. */
VECTOR words v_gather(const slat_colour *const *from, int stride, const uint32_t *addresses);
VECTOR void v_transpose(words square[LANES]);
/* In each half of a word, up to 65535. */
VECTOR words v_add_saturated(words a, words b);
/* In each half of a word, a * b in Q15, rounded. Neither is over 32767. */
VECTOR words v_times(words a, words b);

VECTOR words v_splat(uint32_t value)
{
    return (words){0} + value;
}

VECTOR words v_load(const void *from)
{
    return *(const loose_words *)from;
}

VECTOR void v_store(void *to, words value)
{
    *(loose_words *)to = value;
}

/* The indices of the lanes in a part of a strip. */
VECTOR words v_iota(int part)
{
    static const uint32_t indices[STRIP] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return v_load(&indices[part * LANES]);
}

/* Where a pointer fits in a lane, a gather is spared the arithmetic. Elsewhere it takes indices. */
VECTOR words v_addresses(const slat_colour *const *from, int stride, words index)
{
    if (!GATHERS_BY_ADDRESS) return index;
    return (stride ? v_load(from) : v_splat((uint32_t)(uintptr_t)*from)) + index * 4;
}

VECTOR words v_permute4(const words table[4], words index)
{
    return v_if_below(index, v_splat(2 * LANES), v_permute2(table, index),
                      v_permute2(table + 2, index));
}

VECTOR words v_texel_at(words position, texture_side side, bool by_shift)
{
    return by_shift ? position >> v_splat(shift_count(side.shift))
                    : (position >> 12) * side.size >> 20;
}

/* A shade, ready for channels that have 16 bits each. Alpha is left as it is. */
typedef struct {
    halves outer_light, outer_fog, inner_light, inner_fog;
} v_tint;

VECTOR v_tint v_tint_of(words shade, slat_colour fog_colour)
{
    const words light = shade & 0xFFFF, fog = shade >> 16;
    return (v_tint){(halves)(light | light << 16),
                    (halves)(fog | fog << 16) * (halves)v_splat(fog_colour & RED_AND_BLUE),
                    (halves)(light | FULL_LIGHT << 16),
                    (halves)fog * (halves)v_splat(fog_colour >> 8 & 0xFF)};
}

/* It then sets alpha too, at no cost. */
VECTOR void v_make_opaque(v_tint *tint)
{
    tint->inner_light &= (halves)v_splat(0xFFFF);
    tint->inner_fog |= (halves)v_splat(OPAQUE_ALPHA);
}

/* Tints by row are kept as four arrays, `stride` apart, so that a row's parts can be splatted. */
VECTOR void v_store_tint(uint32_t *to, size_t stride, const v_tint *tint)
{
    v_store(to, (words)tint->outer_light);
    v_store(to + stride, (words)tint->outer_fog);
    v_store(to + 2 * stride, (words)tint->inner_light);
    v_store(to + 3 * stride, (words)tint->inner_fog);
}

VECTOR v_tint v_splat_tint(const uint32_t *from, size_t stride)
{
    return (v_tint){(halves)v_splat(from[0]), (halves)v_splat(from[stride]),
                    (halves)v_splat(from[2 * stride]), (halves)v_splat(from[3 * stride])};
}

VECTOR words v_shade(words texels, const v_tint *tint)
{
    const halves outer = (halves)(texels & RED_AND_BLUE) * tint->outer_light + tint->outer_fog;
    const halves inner = ((halves)texels >> 8) * tint->inner_light + tint->inner_fog;
    return (words)(outer >> 8) | ((words)inner & ~RED_AND_BLUE);
}

/* Two channels of texels, times their light and their glow. */
VECTOR halves v_light(halves texels, halves light, halves fog, words glow)
{
    const halves held = (halves)v_add_saturated(glow, v_splat(0xF000F000)) << 4 >> 8;
    return (halves)v_add_saturated((words)(texels * light + fog), (words)(texels * held));
}

VECTOR words v_lit(words texels, const v_tint *tint, const glow_row *glow, int p)
{
    const halves outer = v_light((halves)(texels & RED_AND_BLUE), tint->outer_light,
                                 tint->outer_fog, v_load(&glow->channels[0][p * LANES]));
    const halves inner = v_light((halves)texels >> 8, tint->inner_light, tint->inner_fog,
                                 v_load(&glow->channels[1][p * LANES]));
    return (words)(outer >> 8) | ((words)inner & ~RED_AND_BLUE);
}

/* Where a patch's rows go, and which of their lanes it covers. */
typedef struct {
    words above[PARTS], bottom[PARTS];
    slat_colour *out; /* Row `first`. */
    ptrdiff_t stride;
    uintptr_t ahead; /* Bytes from a row to the line that is worth prefetching, or 0. */
    int32_t first, end;
    uint32_t solid_first, solid_rows; /* Those that every lane covers. */
} v_stencil;

VECTOR bool v_stencil_of(v_stencil *made, const band *target, const cover *rows)
{
    const words none = v_splat(UINT32_MAX);
    words some = none, all = none; /* Rows fit in 16 bits, so each of these finds two ends. */
    EACH_PART (p) {
        const words top = v_load(&rows->top[p * LANES]), bottom = v_load(&rows->bottom[p * LANES]);
        made->above[p] = top - 1;
        made->bottom[p] = bottom;
        const words ends = top | ~bottom << 16;
        some = v_min_halves(some, v_if_below(top, bottom, ends, none));
        all = v_min_halves(all, ~ends);
    }
    const uint32_t outer = v_reduce_min_halves(some), inner = ~v_reduce_min_halves(all);
    made->first = max32((int32_t)(outer & 0xFFFF), target->first_row);
    made->end = min32((int32_t)(~outer >> 16), target->end_row);
    if (made->first >= made->end) return false;
    made->solid_first = inner & 0xFFFF;
    made->solid_rows = (uint32_t)max32((int32_t)(~inner >> 16) - (int32_t)made->solid_first, 0);
    made->stride = target->frame.stride;
    made->ahead = (uintptr_t)prefetch_distance(target) * sizeof(slat_colour);
    made->out = target->frame.pixels + pixel_offset(target, made->first);
    return true;
}

/* No processor guesses a stride this long. The line may lie past the frame, so it is not reached as
 * a pointer. */
VECTOR void v_prefetch(const slat_colour *out, uintptr_t ahead)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    __builtin_prefetch((const void *)((uintptr_t)out + ahead), 0, 2);
}

VECTOR slat_colour *v_row_start(const v_stencil *where, int32_t y)
{
    return where->out + (y - where->first) * where->stride;
}

/* How many rows from `y` on, before `end`, every lane covers. */
VECTOR int32_t v_solid_from(const v_stencil *where, int32_t y, int32_t end)
{
    const uint32_t into = (uint32_t)y - where->solid_first;
    return into < where->solid_rows ? min32(end - y, (int32_t)(where->solid_rows - into)) : 0;
}

/* The stores are ordinary ones: streaming stores are no faster, and would evict the lines that
 * sprites and grates go over next. */
VECTOR void v_put_solid_row(slat_colour *out, const words colours[PARTS], uintptr_t ahead)
{
    if (ahead) v_prefetch(out, ahead);
    EACH_PART (p) v_store(out + p * LANES, colours[p]);
}

/* Without holes, the colours must be opaque already. */
VECTOR void v_put_row_at(const v_stencil *where, slat_colour *out, int32_t y,
                         const words colours[PARTS], bool holes)
{
    v_prefetch(out, where->ahead);
    if (__builtin_expect((uint32_t)y - where->solid_first < where->solid_rows, 1)) {
        EACH_PART (p) {
            if (holes)
                v_store_if_negative(out + p * LANES, colours[p], colours[p] | OPAQUE_ALPHA);
            else
                v_store(out + p * LANES, colours[p]);
        }
        return;
    }
    EACH_PART (p) {
        const words inside = (where->above[p] - (uint32_t)y) & ((uint32_t)y - where->bottom[p]);
        if (holes)
            v_store_if_negative(out + p * LANES, inside & colours[p], colours[p] | OPAQUE_ALPHA);
        else
            v_store_if_negative(out + p * LANES, inside, colours[p]);
    }
}

VECTOR void v_put_row(const v_stencil *where, int32_t y, const words colours[PARTS], bool holes)
{
    v_put_row_at(where, v_row_start(where, y), y, colours, holes);
}
