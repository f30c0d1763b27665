/* A frame of the 16-bit engine, and its own account of one ray. */
#ifndef EXPLAIN_TINY_TRACE_H
#define EXPLAIN_TINY_TRACE_H

#include "slat/render.h"
#include "slat/tiny.h"

enum {
    TINY_WIDTH = 160,
    TINY_HEIGHT = 128,
    TINY_TEXTURES = 12,
    MOST_CROSSINGS = 2 * SLAT_TINY_MAX_MAP_SIDE
};

/* Lengths are in positions. */
typedef struct {
    bool is_ahead;    /* Otherwise the line lies beside the ray. */
    int16_t distance; /* From the eye, square to the line. */
    /* Ahead: the drift into its cell, in 65536ths. Beside: the run, in 16ths of a position. */
    uint16_t found;
    slat_cell cell; /* That it leads into, in the whole map. */
} tiny_crossing;

typedef struct {
    slat_tiny_world world; /* First, so that the caster's notes find the rest. */
    slat_tiny_level level;
    slat_cell corner; /* Of the part of the map that it has. */
    slat_tiny_renderer *renderer;
    uint16_t height;

    uint16_t column;
    bool was_cast; /* Not from within a wall. */
    slat_tiny_angle angle;
    uint8_t along; /* A slat_face: the axis that the ray keeps nearer to. */
    uint16_t slope, tangent, cotangent;
    tiny_crossing crossings[MOST_CROSSINGS];
    int32_t crossing_count;
    bool has_hit;
    uint16_t step,
        rows; /* Texels from row to row, in 1024ths, and the rows that the wall covers. */

    uint8_t dark[TINY_HEIGHT][TINY_WIDTH / 8], light[TINY_HEIGHT][TINY_WIDTH / 8];
    uint8_t cells[SLAT_TINY_MAX_MAP_SIDE * SLAT_TINY_MAX_MAP_SIDE];
    slat_tiny_door doors[SLAT_TINY_MAX_DOORS];
    slat_tiny_texture textures[TINY_TEXTURES];
    const slat_texture *sources[TINY_TEXTURES];
    uint8_t memory[SLAT_TINY_BYTES(TINY_WIDTH, TINY_HEIGHT)];
} tiny_trace;

/* tiny_level.c: draws the walls and doors round the camera. False if it is outside the map. */
bool tiny_draw(tiny_trace *trace, const slat_scene *scene, slat_angle fov, int32_t height);
/* tiny_trace.c: casts a column of that frame again, and notes what it does. */
void tiny_follow(tiny_trace *trace, int32_t column);

static inline uint32_t tiny_grey(const tiny_trace *trace, int32_t x, int32_t y)
{
    const int bit = 7 - x % 8;
    return (uint32_t)(2 * (trace->dark[y][x / 8] >> bit & 1) + (trace->light[y][x / 8] >> bit & 1));
}

#endif
