/* A DDA for each column.
 *
 * Mirroring turns every ray into one of the first 45 degrees. It then runs *along* one axis of the
 * map and drifts *across* the other, and meets two kinds of grid line: those *ahead*, where it has
 * drifted by a constant tangent each time, and those *beside* it, where it has run on by a constant
 * cotangent. The two searches take turns, nearer crossing first, and each moves one cell from the
 * last, so rounding can never slip a ray between two walls.
 */
#include "renderer.h"

enum { EAST, SOUTH, WEST, NORTH, HEADINGS };

/* A whole cell of drift, and the shifts from positions to the scales of the two tables. */
#define DRIFT_CELL 0x10000UL
enum { DRIFT_SHIFT = 16 - CELL_BITS, RUN_SHIFT = 10 - CELL_BITS };

/* For the teaching view, which compiles this file again. */
#ifndef NOTE_RAY
#define NOTE_RAY(view, slope)
#define NOTE_CROSSING(view, cell, is_ahead, distance, found)
#endif

/* The map as seen from the eye in one of the four headings. Lengths are in positions. */
typedef struct {
    ptrdiff_t stride; /* From a cell to the next. */
    int16_t line;     /* To the first grid line. */
    int16_t edge;     /* To the edge of the map. */
    uint8_t name;
    /* How far the column's ray goes this way for focal_y of depth, times 2^16. Taking heights from
     * this rather than from the rounded angle is what keeps walls straight. */
    uint32_t ray, ray_step;
} heading;

typedef struct {
    const slat_tiny_world *world;
    const uint8_t *texels, *cells, *eye_cell;
    heading along, across;
    uint32_t eye_drift; /* From the near side of the eye's cell. */
    uint8_t flip;       /* CELL - 1 if `across` is to the left of `along`, or else 0. */
} octant;

/* The grid line or panel that stopped a ray. */
typedef struct {
    const uint8_t *cell;
    int16_t distance; /* From the eye, square to the line. */
    int16_t ray;      /* The heading's, in that same direction. */
    uint8_t texture, u;
} surface;

static heading look(const slat_tiny_renderer *renderer, const slat_tiny_world *world, uint8_t name,
                    uint16_t column)
{
    const slat_tiny_level *level = world->level;
    const bool in_y = name & 1;
    const int16_t at = (int16_t)(in_y ? world->eye.y : world->eye.x);
    const ptrdiff_t stride = in_y ? level->width : 1;
    const int16_t side = (int16_t)((in_y ? level->height : level->width) * CELL);
    const int16_t within = (int16_t)(at & (CELL - 1));

    const slat_tiny_angle turn =
        (slat_tiny_angle)(world->eye.angle - name * (uint16_t)QUARTER_TURN);
    const int16_t drift = (int16_t)-slat_tiny_sine(turn);
    /* Aspects are in 256ths, so a pixel is aspect / 4 in the scale of focal_y. */
    const int16_t half_pixels = (int16_t)(2 * column + 1 - renderer->width);
    const int16_t offset = (int16_t)(multiply_signed(half_pixels, (int16_t)renderer->aspect) / 8);
    const int32_t ray =
        multiply_signed(cosine(turn), (int16_t)renderer->focal_y) + multiply_signed(drift, offset);

    const bool forwards = name < WEST;
    return (heading){.stride = forwards ? stride : -stride,
                     .line = (int16_t)(forwards ? CELL - within : within),
                     .edge = (int16_t)(forwards ? side - at : at),
                     .name = name,
                     .ray = (uint32_t)ray * 4 + 0x8000U,
                     .ray_step = (uint32_t)multiply_signed(drift, (int16_t)renderer->aspect)};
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

/* Where a run falls in the cell that ends at `ahead`. The cotangent is the coarser table, so it is
 * trusted for the texture only. */
static inline uint8_t run_within(uint16_t run, int16_t ahead)
{
    const int16_t u = (int16_t)((int16_t)(run >> RUN_SHIFT) - ahead + CELL);
    return (uint8_t)(u < 0 ? 0 : u >= CELL ? CELL - 1 : u);
}

static inline int16_t ray_of(const heading *way)
{
    return (int16_t)(way->ray >> 16);
}

/* Tries the panel of the door cell whose far sides are `ahead` and `beside`: half a step back. */
static bool hits_door(const octant *view, uint16_t slope, int16_t ahead, int16_t beside,
                      surface *hit)
{
    const uint8_t index = *hit->cell - SLAT_TINY_DOOR;
    const slat_tiny_door *door = &view->world->level->doors[index];
    const uint16_t tangent = slat_tiny_tangents[slope];
    const uint32_t near_side = (uint32_t)(uint16_t)(beside - view->across.line) << DRIFT_SHIFT;
    const bool faces_us = door->east_west == (view->along.name & 1);

    uint8_t u;
    hit->distance = (int16_t)((faces_us ? ahead : beside) - CELL / 2);
    if (hit->distance < 0) return false;
    if (faces_us) {
        const uint32_t drift = drift_at(view, tangent, hit->distance) - near_side;
        if (drift >= DRIFT_CELL) return false;
        u = (uint8_t)(drift >> DRIFT_SHIFT);
    } else {
        const uint32_t panel = near_side + DRIFT_CELL / 2;
        if (drift_at(view, tangent, ahead) < panel) return false;
        if (ahead > CELL && drift_at(view, tangent, (int16_t)(ahead - CELL)) >= panel) return false;
        u = run_within(run_at(slat_tiny_cotangents[slope], hit->distance), ahead);
    }
    if ((faces_us ? view->across.name : view->along.name) >= WEST) u ^= CELL - 1;
    if (u < view->world->open[index]) return false;

    hit->u = u - view->world->open[index];
    hit->texture = door->texture;
    hit->ray = ray_of(faces_us ? &view->along : &view->across);
    return true;
}

static inline void hit_wall(const octant *view, const heading *way, const uint8_t *cell,
                            int16_t distance, uint8_t u, surface *hit)
{
    *hit = (surface){cell, distance, ray_of(way), *cell, u};
    const uint8_t from = cell[-way->stride];
    if (from < SLAT_TINY_DOOR) return;
    const uint8_t jamb = view->world->level->doors[from - SLAT_TINY_DOOR].jamb;
    if (jamb) hit->texture = jamb;
}

static inline bool stops_at_door(const octant *view, uint16_t slope, const uint8_t *cell,
                                 int16_t ahead, int16_t beside, surface *hit)
{
    /* A copy, so that the caller's can stay in registers. */
    surface panel;
    panel.cell = cell;
    if (!hits_door(view, slope, ahead, beside, &panel)) return false;
    *hit = panel;
    return true;
}

/* Returns false if the ray leaves the map. */
static inline bool walk_ray(const octant *view, uint16_t slope, surface *hit)
{
    const uint16_t tangent = slat_tiny_tangents[slope], cotangent = slat_tiny_cotangents[slope];
    const uint8_t *cell = view->eye_cell;
    int16_t ahead = view->along.line, beside = view->across.line;
    const uint32_t first_drift = drift_at(view, tangent, ahead);
    uint16_t drift = (uint16_t)first_drift;
    bool beside_is_nearer = first_drift >= DRIFT_CELL;
    uint16_t run = run_at(cotangent, beside);

    NOTE_RAY(view, slope);
    if (*cell && stops_at_door(view, slope, cell, ahead, beside, hit)) return true;
    for (;;) {
        if (beside_is_nearer) {
            if (beside == view->across.edge) return false;
            cell += view->across.stride;
            NOTE_CROSSING(view, cell, false, beside, run);
            if ((int8_t)*cell > 0) {
                const uint8_t u = run_within(run, ahead) ^ view->flip ^ (CELL - 1);
                hit_wall(view, &view->across, cell, beside, u, hit);
                return true;
            }
            beside += CELL;
            run += cotangent;
            if (*cell && stops_at_door(view, slope, cell, ahead, beside, hit)) return true;
        }
        if (ahead == view->along.edge) return false;
        cell += view->along.stride;
        NOTE_CROSSING(view, cell, true, ahead, drift);
        if ((int8_t)*cell > 0) {
            const uint8_t u = (uint8_t)(drift >> DRIFT_SHIFT) ^ view->flip;
            hit_wall(view, &view->along, cell, ahead, u, hit);
            return true;
        }
        ahead += CELL;
        if (*cell && stops_at_door(view, slope, cell, ahead, beside, hit)) return true;
        drift += tangent;
        beside_is_nearer = drift < tangent; /* It has wrapped, into the next cell. */
    }
}

/* depth = distance * focal_y / ray, and a texel is one position high, so a row passes
 * depth / focal_y = distance / ray texels. The ray has FOCAL_BITS and the step TEXEL_BITS, 16 in
 * all, so the quotient fits just when distance < ray. */
static inline void show(const slat_tiny_renderer *renderer, const octant *view, const surface *hit,
                        tiny_column *column)
{
    uint16_t step = hit->distance ? STEP_TOO_FAR : 0;
    if (hit->distance < hit->ray) step = divide((uint32_t)hit->distance << 16, (uint16_t)hit->ray);
    column->texels =
        view->texels + (size_t)(uint16_t)((hit->texture - 1) * CELL + hit->u) * (CELL / 2);
    column->step = step;
    column->pairs = pairs_covered(renderer, step);
    column->cell = (int16_t)(hit->cell - view->cells);
}

static inline void show_nothing(tiny_column *column)
{
    column->step = STEP_TOO_FAR;
    column->pairs = 0;
    column->cell = -1;
}

/* A ray along a grid line lies south or east of it, so due south and due west are the last angles
 * of an octant rather than the first of the next. */
static inline bool ends_octant(slat_tiny_angle angle)
{
    return angle == SOUTH * (uint16_t)QUARTER_TURN || angle == WEST * (uint16_t)QUARTER_TURN;
}

/* Casts from `column` for as long as the rays stay in its octant. Returns the next. */
static tiny_column *cast_octant(const slat_tiny_renderer *renderer, octant *view,
                                tiny_column *column)
{
    const slat_tiny_angle forward = view->world->eye.angle;
    const uint16_t first =
        divide((uint16_t)((char *)column - (char *)renderer->columns), sizeof *column);
    const slat_tiny_angle start = forward + column->offset;
    const uint8_t index = (uint8_t)(start / EIGHTH_TURN - ends_octant(start));
    const uint8_t along = (uint8_t)(index + 1) / 2 % HEADINGS;
    view->flip = index & 1 ? CELL - 1 : 0;
    view->along = look(renderer, view->world, along, first);
    view->across =
        look(renderer, view->world, (uint8_t)(along + (index & 1 ? 3 : 1)) % HEADINGS, first);
    view->eye_drift = (uint32_t)(uint16_t)(CELL - view->across.line) << DRIFT_SHIFT;

    const slat_tiny_angle origin = (slat_tiny_angle)(forward - index * (uint16_t)EIGHTH_TURN);
    const uint16_t angles =
        EIGHTH_TURN + ends_octant((slat_tiny_angle)((index + 1U) * EIGHTH_TURN));
    for (const tiny_column *const end = &renderer->columns[renderer->width]; column < end;
         column++) {
        uint16_t angle = origin + column->offset;
        if (angle >= angles) break;
        if (view->flip) angle = EIGHTH_TURN - angle;

        surface hit;
        if (walk_ray(view, (uint16_t)(angle + ANGLES_PER_SLOPE / 2) / ANGLES_PER_SLOPE, &hit))
            show(renderer, view, &hit, column);
        else
            show_nothing(column);
        view->along.ray += view->along.ray_step;
        view->across.ray += view->across.ray_step;
    }
    return column;
}

void slat_tiny_cast_columns(slat_tiny_renderer *renderer, const slat_tiny_world *world)
{
    const slat_tiny_level *level = world->level;
    const uint16_t x = (uint16_t)world->eye.x / CELL, y = (uint16_t)world->eye.y / CELL;
    if (x >= level->width || y >= level->height) {
        for (uint16_t i = 0; i < renderer->width; i++) show_nothing(&renderer->columns[i]);
        return;
    }

    octant view;
    view.world = world;
    view.texels = (const uint8_t *)level->textures;
    view.cells = level->cells;
    view.eye_cell = &level->cells[multiply(y, level->width) + x];
    if (*view.eye_cell && *view.eye_cell < SLAT_TINY_DOOR) {
        const surface inside = {.cell = view.eye_cell, .texture = *view.eye_cell};
        for (uint16_t i = 0; i < renderer->width; i++)
            show(renderer, &view, &inside, &renderer->columns[i]);
        return;
    }
    for (tiny_column *next = renderer->columns; next < &renderer->columns[renderer->width];)
        next = cast_octant(renderer, &view, next);
}
