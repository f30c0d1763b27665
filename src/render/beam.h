/* One column's walk, and how many of its neighbours it stands for. See columns.c. */
#ifndef SLAT_RENDER_BEAM_H
#define SLAT_RENDER_BEAM_H

#include "cast/surfaces.h"
#include "render/scene.h"

typedef struct {
    const slat_world *world;
    slat_direction along, next_along; /* Its column's ray, and the next one's. */
    const lens *view;
    int32_t column;
    slat_walk_line line;
    uint16_t index;   /* Of the tile that the ray is in, or one that is_same_ground. */
    slat_vec limit;   /* From the camera to the first end that a turn to the right would reach. */
    bool alone;       /* These spans hold for no other column. */
    ramp top, bottom; /* The window that steps leave open, from this column on. */
    bool shut_by_steps, cut;
    span *spans;
    uint32_t count, capacity;
} beam;

static inline int64_t cross_product(slat_vec from, slat_vec to)
{
    return (int64_t)from.x * to.y - (int64_t)from.y * to.x;
}

static inline bool next_ray_passes(const beam *ray, slat_vec end)
{
    return cross_product((slat_vec){ray->next_along.x, ray->next_along.y}, end) <= 0;
}

static inline void limit_by(beam *ray, int axis, int64_t at, int64_t along)
{
    const slat_vec from = ray->line.from;
    const slat_vec end = {(slat_fixed)(axis == AXIS_X ? at : along) - from.x,
                          (slat_fixed)(axis == AXIS_X ? along : at) - from.y};
    if (cross_product(end, ray->limit) > 0) ray->limit = end;
}

static inline void limit_by_right_end(beam *ray, grid_edge edge)
{
    const bool high = face_runs_forward(line_face(&ray->line, edge.axis));
    limit_by(ray, edge.axis, edge.at, high ? edge.high : edge.low);
}

/* For an edge that the ray may miss, on either side. */
static inline void limit_by_both_ends(beam *ray, grid_edge edge)
{
    const slat_walk_line *line = &ray->line;
    for (int i = 0; i < 2; i++) {
        const int64_t along = i ? edge.high : edge.low;
        const int64_t x = (edge.axis == AXIS_X ? edge.at : along) - line->from.x;
        const int64_t y = (edge.axis == AXIS_X ? along : edge.at) - line->from.y;
        const int64_t turn = y * line->run * line->step.x - x * line->rise * line->step.y;
        if (turn == 0) ray->alone = true;
        if (turn > 0) limit_by(ray, edge.axis, edge.at, along);
    }
}

/* This, and each add_ and meet_ function of the walks, returns whether the column has ended. */
static inline bool add_span(beam *ray, span_kind kind, grid_edge edge, uint16_t to, unsigned flags,
                            bool last)
{
    if (!last && ray->count + 1 == ray->capacity) {
        ray->cut = last = true;
        kind = SPAN_SKY;
        flags = 0;
    }
    ray->spans[ray->count++] =
        (span){.at = (slat_fixed)edge.at,
               .low = (slat_fixed)edge.low,
               .from = ray->index,
               .to = to,
               .kind = (uint8_t)kind,
               .face = (uint8_t)line_face(&ray->line, edge.axis),
               .flags = (uint16_t)(last ? flags | ENDS_FLOOR | ENDS_CEILING : flags)};
    return last;
}

static inline uint16_t tile_index_at(const slat_world *world, slat_cell cell)
{
    return world->cells[cell.y * world->width + cell.x];
}

/* Any other column may fall on the other side of a moving block's corner. */
static inline void note_block(beam *ray, const pushed_block *block)
{
    if (block->tile && (block->corner.x | block->corner.y) % SLAT_ONE) ray->alone = true;
}

static inline bool ceilings_differ(const slat_tile *from, const slat_tile *to)
{
    const bool roofed = !from->sky;
    return (from->sky != to->sky) | (roofed & (from->ceiling_rise != to->ceiling_rise));
}

/* The flags of a step between two tiles. With none it needs no span. There is no branch, as the
 * processor could not guess it. */
static inline unsigned changes_between(const slat_world *world, const slat_tile *from,
                                       const slat_tile *to)
{
    const unsigned relit = from->dim != to->dim, stepped = ceilings_differ(from, to);
    const unsigned floor = (from->floor_height != to->floor_height) |
                           (floor_texture(world, from) != floor_texture(world, to));
    const unsigned ceiling = ceiling_texture(world, from) != ceiling_texture(world, to);
    const unsigned roofed = !from->sky, grated = is_grate(from) != is_grate(to);
    return grated * HAS_HOLES | (floor | relit) * ENDS_FLOOR |
           (stepped | (roofed & (ceiling | relit))) * ENDS_CEILING;
}

static inline void start_beam(beam *ray)
{
    ray->line = line_start(ray->view->from, ray->along, 0);
    ray->index = tile_index_at(ray->world, ray->line.cell);
    /* The next axis to the right, where the ray would start to step the other way. */
    const slat_direction step = ray->line.step;
    ray->limit = step.x == step.y ? (slat_vec){0, step.y} : (slat_vec){step.x, 0};
}

/* A walk with the skyline serves at most this many columns. */
enum { SKYLINE_BEAM = 32 };

/* The height that nothing in the world rises above. */
slat_fixed slat_highest_roof(const slat_world *world);
bool slat_starts_over_roof(const slat_renderer *renderer);
void slat_walk_skyline(beam *ray, slat_fixed highest);

#endif
