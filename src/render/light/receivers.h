/* Where in the world a patch's pixels lie, for the lights that fall on them. */
#ifndef SLAT_RENDER_RECEIVERS_H
#define SLAT_RENDER_RECEIVERS_H

#include "render/light/lights.h"

/* Round the points at which light is sampled, and those at which shadows are looked for. */
typedef struct {
    site_box lit, shaded;
} patch_boxes;

typedef struct {
    _Alignas(SLAT_ALIGN) glow_job job;
    band *target;
    patch_boxes boxes;           /* `lit` lacks the axes on which rows differ. */
    slat_fixed z;                /* A plane's, as are the next. */
    int64_t ray[2], ray_step[2]; /* Q24 and Q32: its first lane's, and from that to the next. */
} surface_sites;

/* Returns a box round the samples of those rows, as seen from above. */
site_box slat_lay_plane(surface_sites *sites, band *target, slat_fixed z, int32_t first,
                        int32_t end);
/* Narrows the search for shadows to the pixels that a plane covers. Those end at the foot of a
 * wall, where whole rows would reach into its shadow. */
void slat_box_cover(surface_sites *sites, const cover *rows, int32_t first, int32_t end);
/* False if none of it takes light. */
bool slat_stand_upright(surface_sites *sites, band *target, const upright_patch *patch);

/* Gives the job the samples of as many blocks from `first` on as it can hold. Returns their end. */
int32_t slat_choose_samples(surface_sites *sites, int32_t first, int32_t end);
/* Round all rows from one of those samples to another. */
patch_boxes slat_box_samples(const surface_sites *sites, int first, int last);
/* Gives the job the sites of each row of the block between two samples. */
void slat_aim_rows(surface_sites *sites, int first, int last);

#endif
