/* Points, angles and cells, as the rules measure them. */
#ifndef GAME_GEOMETRY_H
#define GAME_GEOMETRY_H

#include "level/integers.h"
#include "slat/world.h"

#define EIGHTH_TURN ((slat_angle)1 << 29)

static inline slat_vec vec_between(slat_vec from, slat_vec to)
{
    return (slat_vec){to.x - from.x, to.y - from.y};
}

/* As one who faces along a unit direction has it: x ahead, and y to the right. */
static inline slat_vec vec_seen_along(slat_vec to, slat_direction along)
{
    enum { DIRECTION_BITS = 30 };
    return (slat_vec){
        (slat_fixed)(((int64_t)to.x * along.x + (int64_t)to.y * along.y) >> DIRECTION_BITS),
        (slat_fixed)(((int64_t)to.y * along.x - (int64_t)to.x * along.y) >> DIRECTION_BITS)};
}

static inline slat_angle angle_towards(slat_vec from, slat_vec to)
{
    return slat_direction_angle((slat_direction){to.x - from.x, to.y - from.y});
}

static inline slat_fixed range_between(slat_vec from, slat_vec to)
{
    return slat_vec_length(vec_between(from, to));
}

/* The larger of the gaps in x and in y. */
static inline slat_fixed gap_between(slat_vec one, slat_vec other)
{
    return max32(abs32(one.x - other.x), abs32(one.y - other.y));
}

static inline bool same_cell(slat_cell one, slat_cell other)
{
    return one.x == other.x && one.y == other.y;
}

/* The nearest eighth of a turn: 0 is east, 1 south-east. */
static inline unsigned eighth_of(slat_angle angle)
{
    return (slat_angle)(angle + EIGHTH_TURN / 2) / EIGHTH_TURN;
}

static inline slat_cell cell_beside(slat_cell cell, unsigned eighth)
{
    static const int8_t EASTWARD[8] = {1, 1, 0, -1, -1, -1, 0, 1};
    return (slat_cell){cell.x + EASTWARD[eighth % 8], cell.y + EASTWARD[(eighth + 6) % 8]};
}

#endif
