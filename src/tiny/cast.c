/* A DDA for one ray, in the terms of cast.h.
 *
 * From each line ahead to the next, the ray drifts by a constant tangent. When the drift passes a
 * whole cell, a line beside it came first. Each crossing moves one cell from the last, so rounding
 * can never slip a ray between two walls.
 */
#include "cast.h"

#ifndef SLAT_TINY_M68000

/* For the teaching view, which compiles this file again. */
#ifndef NOTE_CROSSING
#define NOTE_CROSSING(view, cell, is_ahead, distance, found)
#endif

static inline bool stop(cell_face *hit, bool is_ahead, int16_t distance, int16_t end)
{
    hit->is_ahead = is_ahead;
    hit->distance = distance;
    hit->end = end;
    return true;
}

bool slat_tiny_cast_ray(const octant *view, const tiny_column *column, cell_face *hit)
{
    const uint16_t slope = slope_of(view, column);
    const uint16_t tangent = slat_tiny_tangents[slope];
    const uint8_t *cell = view->eye_cell;
    int16_t ahead = view->along.line, beside = view->across.line;
    const uint32_t first_drift = drift_at(view, tangent, ahead);
    uint16_t drift = (uint16_t)first_drift;

    hit->passed = 0;
    hit->cell = cell;
    if (*cell && slat_tiny_stops_at_door(view, slope, ahead, beside, hit)) return true;
    for (bool beside_is_nearer = first_drift >= DRIFT_CELL;;) {
        if (beside_is_nearer) {
            if (beside == view->across.edge) return false;
            cell += view->across.stride;
            NOTE_CROSSING(view, cell, false, beside, run_at(slat_tiny_cotangents[slope], beside));
            if (*cell) {
                hit->cell = cell;
                if (*cell < SLAT_TINY_DOOR) return stop(hit, false, beside, ahead);
                if (slat_tiny_stops_at_door(view, slope, ahead, (int16_t)(beside + CELL), hit))
                    return true;
            }
            beside += CELL;
        }
        if (ahead == view->along.edge) return false;
        cell += view->along.stride;
        NOTE_CROSSING(view, cell, true, ahead, drift);
        if (*cell) {
            hit->cell = cell;
            if (*cell < SLAT_TINY_DOOR) return stop(hit, true, ahead, beside);
            if (slat_tiny_stops_at_door(view, slope, (int16_t)(ahead + CELL), beside, hit))
                return true;
        }
        ahead += CELL;
        drift += tangent;
        beside_is_nearer = drift < tangent; /* It has wrapped, into the next cell. */
    }
}

#endif
