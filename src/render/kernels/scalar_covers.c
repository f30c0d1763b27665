/* The kernels for covers, in plain C. */
#include "render/kernels/covers.h"

row_range slat_range_of(const cover *rows, lane_range lanes)
{
    row_range found = {INT32_MAX, 0};
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        const bool some = rows->top[lane] < rows->bottom[lane];
        found.top = min32(found.top, some ? rows->top[lane] : INT32_MAX);
        found.bottom = max32(found.bottom, some ? rows->bottom[lane] : 0);
    }
    return found;
}

row_range slat_take_above(cover *open, ramp line, lane_range lanes, cover *taken)
{
    line.first = ramp_at(line, lanes.first);
    for (int lane = lanes.first; lane < lanes.end; lane++, line.first += line.step) {
        const int32_t top = open->top[lane];
        open->top[lane] = taken->bottom[lane] =
            clamp32(row_below(line.first), top, open->bottom[lane]);
        taken->top[lane] = top;
    }
    return slat_range_of(taken, lanes);
}

row_range slat_take_below(cover *open, ramp line, lane_range lanes, cover *taken)
{
    line.first = ramp_at(line, lanes.first);
    for (int lane = lanes.first; lane < lanes.end; lane++, line.first += line.step) {
        const int32_t bottom = open->bottom[lane];
        open->bottom[lane] = taken->top[lane] =
            clamp32(row_below(line.first), open->top[lane], bottom);
        taken->bottom[lane] = bottom;
    }
    return slat_range_of(taken, lanes);
}

void slat_hide_above(cover *rows, ramp line, lane_range lanes)
{
    line.first = ramp_at(line, lanes.first);
    for (int lane = lanes.first; lane < lanes.end; lane++, line.first += line.step)
        rows->top[lane] = clamp32(row_below(line.first), rows->top[lane], SLAT_MAX_FRAME_SIDE);
}

void slat_hide_below(cover *rows, ramp line, lane_range lanes)
{
    line.first = ramp_at(line, lanes.first);
    for (int lane = lanes.first; lane < lanes.end; lane++, line.first += line.step)
        rows->bottom[lane] = clamp32(row_below(line.first), 0, rows->bottom[lane]);
}

void slat_copy_lanes(cover *to, const cover *from, lane_range lanes)
{
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        to->top[lane] = from->top[lane];
        to->bottom[lane] = from->bottom[lane];
    }
}
