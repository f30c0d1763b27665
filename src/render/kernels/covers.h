/* The rows that something covers in each lane, and the kernels that work on some lanes of those. A
 * loop over a varying number of lanes ends in a branch that the processor cannot guess. */
#ifndef SLAT_RENDER_COVERS_H
#define SLAT_RENDER_COVERS_H

#include "render/scene.h"

/* Rows top <= y < bottom of each lane, a lane being one column of a strip. */
typedef struct {
    int32_t top[STRIP], bottom[STRIP];
} cover;

/* From the highest row that some lane covers to the lowest. With none, `bottom` is 0. */
typedef struct {
    int32_t top, bottom;
} row_range;

typedef struct {
    int first, end;
} lane_range;

/* A `line` is in Q24 rows, from lane 0 on. Other lanes are left as they are. */
typedef struct {
    /* Moves to `taken` the open rows on one side of the line, and returns their range. The other
     * lanes of `taken` hold rubbish. */
    row_range (*take_above)(cover *open, ramp line, lane_range lanes, cover *taken);
    row_range (*take_below)(cover *open, ramp line, lane_range lanes, cover *taken);
    void (*hide_above)(cover *rows, ramp line, lane_range lanes);
    void (*hide_below)(cover *rows, ramp line, lane_range lanes);
    row_range (*range_of)(const cover *rows, lane_range lanes);
    void (*copy)(cover *to, const cover *from, lane_range lanes);
} cover_kernels;

row_range slat_take_above(cover *open, ramp line, lane_range lanes, cover *taken);
row_range slat_take_below(cover *open, ramp line, lane_range lanes, cover *taken);
void slat_hide_above(cover *rows, ramp line, lane_range lanes);
void slat_hide_below(cover *rows, ramp line, lane_range lanes);
row_range slat_range_of(const cover *rows, lane_range lanes);
void slat_copy_lanes(cover *to, const cover *from, lane_range lanes);

#endif
