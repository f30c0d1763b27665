/* One strip on its way from spans and billboards to patches.
 *
 * Several runs of columns may meet in a strip. What they have in common, such as the floor at the
 * camera's feet, is gathered into one patch, so that a kernel fills it in one pass.
 */
#ifndef SLAT_RENDER_STRIP_H
#define SLAT_RENDER_STRIP_H

#include "render/kernels/kernels.h"

/* The lanes of a strip that lie in one run. */
typedef struct {
    const span *spans;
    uint16_t count;
    uint8_t first, end;
} segment;

typedef struct {
    band *target;
    const slat_world *world;
    const lens *view;
    const cover_kernels *covers;
    int first_lane, end_lane;
    segment segments[STRIP];
    const segment *segments_end;
    uint32_t holed_segments;             /* A bit for each that has a grate. */
    uint32_t plane_count, upright_count; /* Patches waiting to be drawn. */
    bool marked;                         /* The frame wants depths or ids. */
    bool lit;                            /* Some light may show. */
} strip;

#define EACH_SEGMENT(each, part)                                                                   \
    for (const segment *(each) = (part)->segments; (each) < (part)->segments_end; (each)++)

/* Neighbouring segments whose spans of one rank, counted from the camera, are alike but for where
 * their texture begins. Runs part at far corners and share what is near, and a long wall or step is
 * a span for each cell; in a group these are worked on once. */
typedef struct {
    const span *edge;         /* The first one's. */
    const segment *from, *to; /* The first, and the one after the last. */
    uint32_t rank;
    int first, end;
    /* A bit for each segment: that starts a group still to come, and that continues none. */
    uint32_t starts, breaks;
} span_group;

static inline span_group group_of_one(const segment *whole, const span *edge)
{
    return (span_group){edge,         whole,      whole + 1, (uint32_t)(edge - whole->spans),
                        whole->first, whole->end, 0,         0};
}

/* Every segment has a span. */
static ALWAYS_INLINE span_group groups_of_rank(const strip *part, uint32_t rank)
{
    uint32_t present = 0, alike = 0;
    for (const segment *each = part->segments_end; each-- > part->segments;) {
        const bool has = rank < each->count;
        present = present * 2 + has;
        alike = alike * 2 + !!(each->spans[rank & (0U - has)].flags & LIKE_LEFT);
    }
    alike &= present & ~1U;
    return (span_group){.rank = rank, .starts = present & ~alike, .breaks = ~alike};
}

/* Steps to the next group of that rank. */
static ALWAYS_INLINE bool next_group(const strip *part, span_group *group)
{
    if (!group->starts) return false;
    const int start = lowest_bit(group->starts);
    group->starts &= group->starts - 1;
    group->from = &part->segments[start];
    group->to = group->from + 1 + lowest_bit(group->breaks >> (start + 1));
    group->edge = &group->from->spans[group->rank];
    group->first = group->from->first;
    group->end = group->to[-1].end;
    return true;
}

static inline uint32_t lane_bits(int first, int end)
{
    return (1U << end) - (1U << first);
}

/* From lane 0 on, whichever lanes want it: its rounding must not depend on how they are grouped. */
static inline ramp strip_rows(const strip *part, const span *edge, slat_fixed z)
{
    return span_rows(part->view, edge, z, part->target->x);
}

static inline row_range rows_covered(const band *target, const cover *rows, int first, int end)
{
    return target->renderer->kernels->covers.range_of(rows, (lane_range){first, end});
}

static inline bool in_band(const band *target, row_range rows)
{
    return (rows.top < target->end_row) & (rows.bottom > target->first_row);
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

/* For some of the group's lanes, which cover those rows. */
void slat_add_face(strip *part, const span_group *group, facing look, const cover *rows,
                   lane_range lanes, row_range covered);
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
