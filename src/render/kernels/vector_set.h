/* Completes an instruction set's kernels; see vector.h. */

#include "render/kernels/shine.h"
#include "render/kernels/vector_compose.h"
#include "render/kernels/vector_planes.h"
#include "render/kernels/vector_uprights.h"

static void v_draw_band(band *target)
{
    enum { PLANES = 16, UPRIGHTS = 8, SETS = 64, WAYS = 3 };
    _Alignas(SLAT_ALIGN) plane_patch planes[PLANES];
    _Alignas(SLAT_ALIGN) upright_patch uprights[UPRIGHTS];
    _Alignas(SLAT_ALIGN) plane_block blocks[SETS * WAYS];
    plane_tag tags[SETS * WAYS] = {{0}};
    band lent = *target;
    lent.planes = planes;
    lent.plane_capacity = PLANES;
    lent.uprights = uprights;
    lent.upright_capacity = UPRIGHTS;
    lent.plane_rows = (plane_cache){blocks, tags, SETS - 1, WAYS, 0};
    slat_draw_strips(&lent);
}

#define VECTOR_KERNELS(cpu)                                                                        \
    {                                                                                              \
        (cpu), v_draw_band, v_fill_flat, v_fill_plane, v_fill_upright, v_compose,                  \
            v_fill_lit_plane, v_fill_lit_upright                                                   \
    }
