/* One strip on its way from spans and billboards to patches.
 *
 * Several runs of columns may meet in a strip. What they have in common, such as the floor at the
 * camera's feet, is gathered into one patch, so that a kernel fills it in one pass.
 */
#ifndef SLAT_RENDER_STRIP_H
#define SLAT_RENDER_STRIP_H

#include "render/kernels/kernels.h"

typedef struct {
    band *target;
    const slat_world *world;
    const lens *view;
    const column_run *first_run;
    int first_lane, end_lane;
    uint32_t plane_count, upright_count; /* Patches waiting to be drawn. */
    bool marked;                         /* The frame wants depths or ids. */
    bool lit;                            /* Some light may show. */
} strip;

/* The lanes of a strip that lie in one run. */
typedef struct {
    const column_run *run;
    const span *spans;
    int first, end;
} segment;

/* Steps through a strip's segments, from a zeroed one. */
static inline bool next_segment(const strip *part, segment *lanes)
{
    lanes->first = lanes->run ? lanes->end : part->first_lane;
    if (lanes->first == part->end_lane) return false;
    lanes->run = lanes->run ? lanes->run + 1 : part->first_run;
    lanes->spans = &part->target->renderer->spans[lanes->run->first_span];
    lanes->end = min32(lanes->run->end - part->target->x, part->end_lane);
    return true;
}

static inline uint32_t lane_bits(int first, int end)
{
    return (1U << end) - (1U << first);
}

/* The rows from the highest that a piece covers to the lowest. */
typedef struct {
    int32_t top, bottom;
} row_range;

static inline row_range rows_covered(const cover *rows, int first, int end)
{
    row_range found = {INT32_MAX, 0};
    for (int lane = first; lane < end; lane++) {
        const bool some = rows->top[lane] < rows->bottom[lane];
        found.top = min32(found.top, some ? rows->top[lane] : INT32_MAX);
        found.bottom = max32(found.bottom, some ? rows->bottom[lane] : 0);
    }
    return found;
}

static inline bool in_band(const band *target, row_range rows)
{
    return rows.top < target->end_row && rows.bottom > target->first_row;
}

static inline void copy_lanes(cover *restrict to, const cover *restrict from, int first, int end)
{
    if (end - first == STRIP) {
        *to = *from;
        return;
    }
    for (int lane = first; lane < end; lane++) {
        to->top[lane] = from->top[lane];
        to->bottom[lane] = from->bottom[lane];
    }
}

static inline bool is_blank(const cover *rows, int first, int end)
{
    for (int lane = first; lane < end; lane++)
        if (rows->top[lane] < rows->bottom[lane]) return false;
    return true;
}

/* A patch whose lanes `first` to `end` the caller must then fill in. With no texture it is sky. */
plane_patch *slat_claim_plane(strip *part, const slat_texture *texture, slat_fixed z,
                              uint32_t light, int first, int end);
/* In each lane, patches are drawn in the order that they were claimed. */
upright_patch *slat_claim_upright(strip *part, upright_style style, row_range rows, int first,
                                  int end);

void slat_flush_planes(strip *part);
void slat_flush_uprights(strip *part);

/* What stands on a span's edge. */
typedef struct {
    const slat_texture *texture;
    uint8_t alpha;    /* alpha_use. */
    bool from_within; /* The far side of a grate. */
    bool over_roof;
} facing;

void slat_add_face(strip *part, const span *edge, facing look, const cover *rows, int first,
                   int end);
void slat_add_billboard(strip *part, const billboard *sprite, const cover *rows, int first,
                        int end);
/* No upright patch may be waiting. */
void slat_draw_sky(strip *part, const cover *rows);

/* All that hides what is behind it, and then all that has holes, from back to front. */
void slat_draw_solids(strip *part);
void slat_draw_overlays(strip *part);

static inline void fill_plane_patch(band *target, const plane_patch *patch)
{
    if (patch->art.width * patch->art.height == 1 && !target->renderer->view.fog_rate)
        target->kernels->fill_flat(target, &patch->rows,
                                   shade_texel(colour_at(patch->art, 0), patch->light, 0));
    else
        fill_textured_plane(target, patch);
}

/* For patches that may be lit, blended, or mixed from two mipmaps. */
void slat_compose_plane(band *target, const plane_patch *patch);
void slat_compose_upright(band *target, upright_patch *patch);

void slat_mark_plane(const band *target, const plane_patch *patch);
void slat_mark_upright(const band *target, const upright_patch *patch);

#endif
