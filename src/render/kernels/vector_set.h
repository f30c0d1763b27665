/* Completes an instruction set's kernels; see vector.h. */

#include "render/kernels/shine.h"
#include "render/kernels/vector_compose.h"
#include "render/kernels/vector_covers.h"
#include "render/kernels/vector_planes.h"
#include "render/kernels/vector_uprights.h"
/* It uses all of those. */
#include "render/kernels/vector_abreast.h"

#define VECTOR_KERNELS(cpu)                                                                        \
    {                                                                                              \
        (cpu), {v_take_above, v_take_below, v_hide_above, v_hide_below, v_range_of, v_copy_lanes}, \
            slat_draw_roomy_band, v_fill_flat, v_fill_plane, v_fill_upright, v_compose,            \
            v_fill_lit_plane, v_fill_lit_upright, v_draw_abreast                                   \
    }
