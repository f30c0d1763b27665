/* A second copy of the 16-bit caster, which takes notes. The first has no cycles to spare. */
#include "explain/tiny_trace.h"

static void note_ray(const slat_tiny_world *world, uint8_t along, uint16_t slope);
static void note_crossing(const slat_tiny_world *world, const uint8_t *cell, tiny_crossing noted);

#define NOTE_RAY(view, slope) note_ray((view)->world, (view)->along.name, slope)
#define NOTE_CROSSING(view, cell, ahead, far, value)                                               \
    note_crossing((view)->world, cell, (tiny_crossing){ahead, far, value, {0, 0}})
#define slat_tiny_cast_columns explain_cast_tiny_columns
#include "tiny/cast.c" /* NOLINT(bugprone-suspicious-include) */

static void note_ray(const slat_tiny_world *world, uint8_t along, uint16_t slope)
{
    tiny_trace *trace = (tiny_trace *)world;
    if (trace->rays_cast++ != trace->column) return;
    trace->was_cast = true;
    trace->along = along;
    trace->slope = slope;
    trace->tangent = slat_tiny_tangents[slope];
    trace->cotangent = slat_tiny_cotangents[slope];
}

static void note_crossing(const slat_tiny_world *world, const uint8_t *cell, tiny_crossing noted)
{
    tiny_trace *trace = (tiny_trace *)world;
    const int32_t index = (int32_t)(cell - trace->cells), width = trace->level.width;
    noted.cell = (slat_cell){trace->corner.x + index % width, trace->corner.y + index / width};
    if (trace->rays_cast == trace->column + 1) trace->crossings[trace->crossing_count++] = noted;
}

void tiny_follow(tiny_trace *trace, int32_t column)
{
    trace->column = (uint16_t)column;
    trace->rays_cast = 0;
    trace->crossing_count = 0;
    trace->was_cast = false;
    slat_tiny_cast_columns(trace->renderer, &trace->world);
    const tiny_column *found = &trace->renderer->columns[column];
    trace->angle = (slat_tiny_angle)(trace->world.eye.angle + found->offset);
    trace->has_hit = found->cell >= 0;
    trace->step = found->step;
    trace->rows = (uint16_t)(2 * found->pairs);
}
