/* From columns to the faces that they show.
 *
 * Mirroring turns every ray into one of the first 45 degrees. It then runs *along* one axis of the
 * map and drifts *across* the other, and meets two kinds of grid line: those *ahead*, and those
 * *beside* it. Lengths are in positions. m68000.S knows the layout of each struct here.
 */
#ifndef SLAT_TINY_CAST_H
#define SLAT_TINY_CAST_H

#include "renderer.h"

enum { EAST, SOUTH, WEST, NORTH, HEADINGS };

#define DRIFT_CELL 0x10000UL

/* The shifts from positions to the scales of the tangents and the cotangents. */
enum { DRIFT_SHIFT = 16 - CELL_BITS, RUN_SHIFT = 10 - CELL_BITS };

/* The map as seen from the eye in one of the four headings. */
typedef struct {
    int16_t stride; /* From a cell to the next. */
    int16_t line;   /* To the first grid line. */
    int16_t edge;   /* To the edge of the map. */
    uint16_t name;
    /* How far the ray of the octant's first column goes this way for focal_y of depth, times 2^16.
     * Taking heights from this rather than from the rounded angle is what keeps walls straight. */
    uint32_t ray, ray_step;
} heading;

typedef struct {
    heading along, across;
    uint16_t mirror;    /* All ones if `across` is to the left of `along`, or else 0. */
    uint16_t origin;    /* See slope_of. */
    uint32_t eye_drift; /* From the near side of the eye's cell. */
    const uint8_t *eye_cell;
    const slat_tiny_world *world;
    const uint8_t *cells, *texels; /* The level's. */
    const uint16_t *bounds;        /* These two are the renderer's. */
    uint16_t coarse;
    uint16_t pairs;          /* The last column's, as a guess at the next. */
    int16_t sines[HEADINGS]; /* Of the eye's angle from each heading. */
} octant;

/* More than one door was in a ray's way. */
#define PAST_DOORS UINT16_MAX

/* The side of a cell, or the door's panel, that stopped a ray. */
typedef struct {
    const uint8_t *cell;
    int16_t distance; /* From the eye, square to the face. */
    int16_t end;      /* From the eye to the cell's far side, along the face. */
    uint16_t passed;  /* 0, PAST_DOORS, or which door the ray missed and on which side. */
    uint16_t is_ahead;
} cell_face;

/* How a face is papered. Counted from the eye along the face, the texture begins at `start`. */
typedef struct {
    const uint8_t *texels; /* Its first column, or just past its last if it runs backwards. */
    int16_t start;
    uint16_t width;
    int16_t flip; /* 0, or if it runs backwards, minus the bytes of one of its columns. */
} face_texture;

static inline const heading *towards(const octant *view, const cell_face *face)
{
    return face->is_ahead ? &view->along : &view->across;
}

static inline void show_nothing(tiny_column *column)
{
    column->step = STEP_TOO_FAR;
    column->pairs = 0;
    column->cell = -1;
}

static inline bool is_wall(uint8_t cell)
{
    return cell && cell < SLAT_TINY_DOOR;
}

/* A column's index in the tables of tangents and cotangents. */
static inline uint16_t slope_of(const octant *view, const tiny_column *column)
{
    return (uint16_t)((column->offset ^ view->mirror) + view->origin) / ANGLES_PER_SLOPE;
}

/* The drift after running `distance`, from the near side of the eye's cell. */
static inline uint32_t drift_at(const octant *view, uint16_t tangent, int16_t distance)
{
    return view->eye_drift + (multiply((uint16_t)distance, tangent) >> CELL_BITS);
}

/* The run after drifting `distance`, from the eye. */
static inline uint16_t run_at(uint16_t cotangent, int16_t distance)
{
    return (uint16_t)(multiply((uint16_t)distance, cotangent) >> CELL_BITS);
}

/* octants.c: returns false if the eye is outside the map. */
bool slat_tiny_place_eye(octant *view, const slat_tiny_world *world);
/* Then turns `view` to the octant of column `first`, and returns the first column past that. */
uint16_t slat_tiny_enter_octant(octant *view, const slat_tiny_renderer *renderer, uint16_t first);

/* faces.c: fills in the octant's `count` columns, one or more. */
void slat_tiny_show_faces(octant *view, tiny_column *columns, uint16_t count);
void slat_tiny_lay_texture(const octant *view, const cell_face *face, face_texture *laid);

/* cast.c: returns false if the column's ray leaves the map. The eye must be in no wall. */
bool slat_tiny_cast_ray(const octant *view, const tiny_column *column, cell_face *hit);

/* panels.c: tries the door in `hit->cell`, whose far sides are `ahead` and `beside`. */
bool slat_tiny_stops_at_door(const octant *view, uint16_t slope, int16_t ahead, int16_t beside,
                             cell_face *hit);

#endif
