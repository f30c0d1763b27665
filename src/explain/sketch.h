/* Drawing over the plan, in the map's own lengths. */
#ifndef EXPLAIN_SKETCH_H
#define EXPLAIN_SKETCH_H

#include "explain/parts.h"

enum { MAX_LABELS = 16 };

struct sketch {
    const explainer *view;
    canvas target;
    plan_view plan;
    int32_t unit;
    int32_t pen;            /* The width of a ray, in subpixels. */
    slat_ray ray;           /* The column's. */
    rect taken[MAX_LABELS]; /* What a label must keep clear of. */
    int taken_count;
};

point spot(const sketch *draft, slat_vec place);
point halfway(segment line);
/* The part of a ray between two ranges, less what is far out of view. */
segment stretch(const sketch *draft, const slat_ray *ray, slat_fixed from, slat_fixed to);
segment whole_ray(const sketch *draft, const slat_ray *ray);

void draw_solid(const sketch *draft, segment line, int32_t width, slat_colour colour);
void draw_dashed(const sketch *draft, segment line, slat_colour colour);
void light_cell(const sketch *draft, slat_cell cell, bool latest);
void mark_at(const sketch *draft, mark kind, slat_vec place);
/* plan.c: the camera, and the column's ray as far as a range. */
void draw_camera(const sketch *draft, slat_fixed range);
/* topics/walls_plan.c */
void draw_walk_on_plan(sketch *draft);

void keep_clear(sketch *draft, rect area);
void keep_clear_of(sketch *draft, point at);
/* Off to that side or, failing room, to the other. The panel says the same, so it may be left out.
 */
void put_label_towards(sketch *draft, point at, slat_angle side, const char *text,
                       slat_colour colour);
/* To the left of the column's ray. */
void put_label(sketch *draft, point at, const char *text, slat_colour colour);

#endif
