/* What the renderer found for a frame, read from its own lists. */
#ifndef EXPLAIN_TRACE_H
#define EXPLAIN_TRACE_H

#include "slat/render.h"

enum { MOST_SPANS = 256 };

typedef enum { EDGE_OF_TILE, EDGE_WALL, EDGE_PANEL, EDGE_GRATE, EDGE_OF_MAP } edge_kind;

/* A floor and a ceiling, up to the edge where they end. */
typedef struct {
    edge_kind kind;
    slat_fixed depth;
    const slat_tile *from, *to; /* Before the edge, and on or behind it. */
} traced_span;

/* Nearest first. Of more than MOST_SPANS, those before the last are left out. Returns how many. */
int32_t trace_spans(const slat_renderer *cast, int32_t column, traced_span spans[MOST_SPANS]);

typedef struct {
    uint32_t index; /* Among the scene's. */
    slat_fixed depth;
    int32_t left, right, top, bottom; /* `right` and `bottom` are just past it. */
} traced_sprite;

/* `order` counts from the nearest, and is less than the renderer's sprites_drawn. */
traced_sprite trace_sprite(const slat_renderer *cast, uint32_t order);

/* The eye's height, and in 65536ths of a pixel the horizon's row and the focal length down. */
typedef struct {
    slat_fixed eye;
    int64_t horizon, row_focal;
} traced_lens;

traced_lens trace_lens(const slat_renderer *cast);

/* False if the light is off, or shines from nowhere. */
bool trace_light_height(const slat_world *world, const slat_light *light, slat_fixed *z);

#endif
