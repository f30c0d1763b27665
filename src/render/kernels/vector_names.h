/* The macros of vector.h. Each name there stands for that of the instruction set being compiled. */
#ifndef SLAT_RENDER_VECTOR_NAMES_H
#define SLAT_RENDER_VECTOR_NAMES_H

#define VECTOR static ALWAYS_INLINE TARGETED
#define PARTS (STRIP / LANES) /* Registers in a row of a strip. */
#ifdef __GNUC__
#define UNROLLED _Pragma("GCC unroll 16")
#define FEW_UNROLLED _Pragma("GCC unroll 4")
#else
#define UNROLLED
#define FEW_UNROLLED
#endif
#define EACH_PART(p)                                                                               \
    UNROLLED                                                                                       \
    for (int p = 0; p < PARTS; p++) /* NOLINT(bugprone-macro-parentheses) */
/* The same, for what plain C builds too: it has too many parts to unroll. */
#define EACH_VECTOR(p)                                                                             \
    FEW_UNROLLED                                                                                   \
    for (int p = 0; p < PARTS; p++) /* NOLINT(bugprone-macro-parentheses) */
#define SIGN_BIT 0x80000000U

#define halves VARIANT(halves)
#define loose_words VARIANT(loose_words)
#define signed_words VARIANT(signed_words)
#define slat_shine VARIANT(slat_shine)
#define v_add_samples VARIANT(v_add_samples)
#define v_add_samples_of VARIANT(v_add_samples_of)
#define v_add_saturated VARIANT(v_add_saturated)
#define v_add_shadowed VARIANT(v_add_shadowed)
#define v_add_shadowed_of VARIANT(v_add_shadowed_of)
#define v_add_to VARIANT(v_add_to)
#define v_along_row VARIANT(v_along_row)
#define v_any_negative VARIANT(v_any_negative)
#define v_beam VARIANT(v_beam)
#define v_clamp VARIANT(v_clamp)
#define v_compose VARIANT(v_compose)
#define v_compose_rows VARIANT(v_compose_rows)
#define v_draw_band VARIANT(v_draw_band)
#define v_draw_stretched VARIANT(v_draw_stretched)
#define v_draw_tiles VARIANT(v_draw_tiles)
#define v_draw_wall VARIANT(v_draw_wall)
#define v_expose VARIANT(v_expose)
#define v_exposure VARIANT(v_exposure)
#define v_fetch VARIANT(v_fetch)
#define v_fetch_row VARIANT(v_fetch_row)
#define v_fetch_run VARIANT(v_fetch_run)
#define v_fetch_square VARIANT(v_fetch_square)
#define v_fetch_texels VARIANT(v_fetch_texels)
#define v_fetch_windows VARIANT(v_fetch_windows)
#define v_fill_flat VARIANT(v_fill_flat)
#define v_fill_lit_plane VARIANT(v_fill_lit_plane)
#define v_fill_lit_upright VARIANT(v_fill_lit_upright)
#define v_fill_plane VARIANT(v_fill_plane)
#define v_fill_upright VARIANT(v_fill_upright)
#define v_fill_wall VARIANT(v_fill_wall)
#define v_gather VARIANT(v_gather)
#define v_glow_of VARIANT(v_glow_of)
#define v_height VARIANT(v_height)
#define v_if_below VARIANT(v_if_below)
#define v_index_rows VARIANT(v_index_rows)
#define v_iota VARIANT(v_iota)
#define v_layered_texels VARIANT(v_layered_texels)
#define v_light VARIANT(v_light)
#define v_lit VARIANT(v_lit)
#define v_load VARIANT(v_load)
#define v_load_fours VARIANT(v_load_fours)
#define v_locate VARIANT(v_locate)
#define v_make_tints VARIANT(v_make_tints)
#define v_max VARIANT(v_max)
#define v_min VARIANT(v_min)
#define v_mix VARIANT(v_mix)
#define v_offset VARIANT(v_offset)
#define v_permute2 VARIANT(v_permute2)
#define v_permute4 VARIANT(v_permute4)
#define v_plan_rows VARIANT(v_plan_rows)
#define v_plane_rows VARIANT(v_plane_rows)
#define v_put_row VARIANT(v_put_row)
#define v_put_texels VARIANT(v_put_texels)
#define v_reduce_min VARIANT(v_reduce_min)
#define v_shade VARIANT(v_shade)
#define v_shift_signed VARIANT(v_shift_signed)
#define v_slope VARIANT(v_slope)
#define v_splat VARIANT(v_splat)
#define v_splat_tint VARIANT(v_splat_tint)
#define v_spread VARIANT(v_spread)
#define v_spread_over VARIANT(v_spread_over)
#define v_stencil VARIANT(v_stencil)
#define v_stencil_of VARIANT(v_stencil_of)
#define v_store VARIANT(v_store)
#define v_store_if_negative VARIANT(v_store_if_negative)
#define v_store_tint VARIANT(v_store_tint)
#define v_texel_at VARIANT(v_texel_at)
#define v_times VARIANT(v_times)
#define v_tint VARIANT(v_tint)
#define v_tint_of VARIANT(v_tint_of)
#define v_tints VARIANT(v_tints)
#define v_too_fast VARIANT(v_too_fast)
#define v_transpose VARIANT(v_transpose)
#define v_turn_square VARIANT(v_turn_square)
#define v_unshadowed VARIANT(v_unshadowed)
#define v_wall VARIANT(v_wall)
#define v_window_start VARIANT(v_window_start)
#define words VARIANT(words)

#endif
