/* What sprites and grates share: each is clipped by the spans that come before it. */
#ifndef SLAT_RENDER_OVERLAYS_H
#define SLAT_RENDER_OVERLAYS_H

#include "render/window.h"

static inline void hide_below(const strip *part, const span *edge, slat_fixed z, lane_range lanes,
                              cover *rows)
{
    part->covers->hide_below(rows, strip_rows(part, edge, z), lanes);
}

static inline void hide_above(const strip *part, const span *edge, slat_fixed z, lane_range lanes,
                              cover *rows)
{
    part->covers->hide_above(rows, strip_rows(part, edge, z), lanes);
}

static inline void set_rows(cover *rows, lane_range lanes, int32_t top, int32_t bottom)
{
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        rows->top[lane] = top;
        rows->bottom[lane] = bottom;
    }
}

/* Takes from `rows` all but what shows through a span's opening. Of the spans before something,
 * only those that narrow the window count: a level floor or ceiling hides less than its far end
 * does. */
void slat_hide_behind(const strip *part, const span *edge, lane_range lanes, cover *rows);

/* Those that are deeper than `near`, and no deeper than `far`. */
void slat_add_grates(strip *part, slat_fixed near, slat_fixed far);

#endif
