/* A level seen from above. Its cost follows what is shown, not the size of the map. */
#ifndef UI_PLAN_H
#define UI_PLAN_H

#include "slat/render.h"
#include "ui/canvas.h"

/* Which part of the map shows where. */
typedef struct {
    rect area;
    slat_vec centre; /* The place in the middle of the area. */
    int32_t scale;   /* Subpixels to a cell: 1 to 1024 * SUBPIXELS. */
} plan_view;

typedef struct {
    /* If set, only cells for which it returns true are drawn, with the things in them. */
    bool (*shows)(const void *user, slat_cell cell);
    const void *user;
    bool hide_secrets;  /* Pushwalls look like walls. */
    bool overlay;       /* Let what is already on the canvas show through. */
    int32_t least_text; /* The least height of a line of its text. */
} plan_style;

/* The view that shows a whole map. */
plan_view plan_fit(const slat_world *world, rect area);

/* Where a place falls on the canvas, and the reverse. */
point plan_point(const plan_view *view, slat_vec place);
slat_vec plan_place(const plan_view *view, point spot);
/* The pixels of a cell. Neighbours meet exactly. */
rect plan_cell(const plan_view *view, slat_cell cell);

/* Floors and their heights, walls, doors, grates and pushwalls. `style` may be NULL. */
void plan_draw(const canvas *target, const plan_view *view, const slat_world *world,
               const plan_style *style);
/* Each as its own picture where there is room, and otherwise as a dot. */
void plan_draw_things(const canvas *target, const plan_view *view, const slat_sprite *sprites,
                      uint32_t count, const plan_style *style);
void plan_draw_player(const canvas *target, const plan_view *view, slat_vec at, slat_angle angle);
/* Numbers the columns and rows along the edges, in text of that size. */
void plan_draw_rulers(const canvas *target, const plan_view *view, const slat_world *world,
                      int32_t size);

#endif
