/* A second copy of the 16-bit caster, which takes notes. The first has no cycles to spare. */
#include "explain/tiny_trace.h"

static void note_crossing(const slat_tiny_world *world, const uint8_t *cell, tiny_crossing noted);

#define NOTE_CROSSING(view, cell, ahead, far, value)                                               \
    note_crossing((view)->world, cell, (tiny_crossing){ahead, far, value, {0, 0}})
#define slat_tiny_cast_ray explain_cast_tiny_ray
#include "tiny/cast.c" /* NOLINT(bugprone-suspicious-include) */

static void note_crossing(const slat_tiny_world *world, const uint8_t *cell, tiny_crossing noted)
{
    tiny_trace *trace = (tiny_trace *)world;
    const int32_t index = (int32_t)(cell - trace->cells), width = trace->level.width;
    noted.cell = (slat_cell){trace->corner.x + index % width, trace->corner.y + index / width};
    trace->crossings[trace->crossing_count++] = noted;
}

void tiny_follow(tiny_trace *trace, int32_t column)
{
    const tiny_column *found = &trace->renderer->columns[column];
    trace->column = (uint16_t)column;
    trace->angle = (slat_tiny_angle)(trace->world.eye.angle + found->offset);
    trace->has_hit = found->cell >= 0;
    trace->step = found->step;
    trace->rows = (uint16_t)(2 * found->pairs);
    trace->crossing_count = 0;

    octant view;
    trace->was_cast = slat_tiny_place_eye(&view, &trace->world) && !is_wall(*view.eye_cell);
    if (!trace->was_cast) return;
    slat_tiny_enter_octant(&view, trace->renderer, trace->column);
    trace->along = (uint8_t)view.along.name;
    trace->slope = slope_of(&view, found);
    trace->tangent = slat_tiny_tangents[trace->slope];
    trace->cotangent = slat_tiny_cotangents[trace->slope];
    cell_face hit;
    slat_tiny_cast_ray(&view, found, &hit);
}
