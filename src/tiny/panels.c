/* Where a ray meets a door. */
#include "cast.h"

/* How a ray in a door's cell fares. Each holds for one unbroken range of slopes. */
typedef enum { HITS_PANEL, PASSES_SHALLOW, PASSES_STEEP, PASSES_GAP } door_outcome;

/* Where a run falls in the cell that ends at `ahead`. The cotangent is the coarser table, so it is
 * trusted for the texture only. */
static inline uint8_t run_within(uint16_t run, int16_t ahead)
{
    const int16_t u = (int16_t)((int16_t)(run >> RUN_SHIFT) - ahead + CELL);
    return (uint8_t)(u < 0 ? 0 : u >= CELL ? CELL - 1 : u);
}

/* The panel is half a step back from the cell's far side. */
static door_outcome try_panel(const octant *view, uint16_t slope, int16_t ahead, int16_t beside,
                              cell_face *hit)
{
    const uint8_t index = *hit->cell - SLAT_TINY_DOOR;
    const uint16_t tangent = slat_tiny_tangents[slope];
    const uint32_t near_side = (uint32_t)(uint16_t)(beside - view->across.line) << DRIFT_SHIFT;
    hit->is_ahead = view->world->level->doors[index].east_west == (view->along.name & 1);
    hit->distance = (int16_t)((hit->is_ahead ? ahead : beside) - CELL / 2);
    hit->end = (int16_t)(hit->is_ahead ? beside : ahead);
    if (hit->distance < 0) return PASSES_STEEP;

    uint8_t u;
    if (hit->is_ahead) {
        const uint32_t drift = drift_at(view, tangent, hit->distance);
        if (drift < near_side) return PASSES_SHALLOW;
        if (drift - near_side >= DRIFT_CELL) return PASSES_STEEP;
        u = (uint8_t)((uint16_t)drift >> DRIFT_SHIFT);
    } else {
        const uint32_t panel = near_side + DRIFT_CELL / 2, drift = drift_at(view, tangent, ahead);
        if (drift < panel) return PASSES_SHALLOW;
        if (ahead > CELL && drift - tangent >= panel) return PASSES_STEEP;
        u = run_within(run_at(slat_tiny_cotangents[slope], hit->distance), ahead);
    }
    if ((hit->is_ahead ? view->across.name : view->along.name) >= WEST) u ^= CELL - 1;
    return u < view->world->open[index] ? PASSES_GAP : HITS_PANEL;
}

bool slat_tiny_stops_at_door(const octant *view, uint16_t slope, int16_t ahead, int16_t beside,
                             cell_face *hit)
{
    if (view->world->open[*hit->cell - SLAT_TINY_DOOR] >= CELL) return false;
    const door_outcome outcome = try_panel(view, slope, ahead, beside, hit);
    if (outcome == HITS_PANEL) return true;
    const uint16_t cell = (uint16_t)(hit->cell - view->world->level->cells);
    hit->passed = hit->passed ? PAST_DOORS : (uint16_t)(cell * 4U + outcome);
    return false;
}
