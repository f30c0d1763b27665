#include <math.h>

#include "reference.h"

enum { X, Y, Z };

typedef struct {
    const slat_world *world;
    const real_ray *ray;
    surface_list *passed;
    slat_cell cell;
    const slat_tile *tile;
    surface block; /* The nearest pushwall, wherever it is. */
    double block_top;
} tracer;

static const surface SKY = {.t = INFINITY};

static double frac(double value)
{
    return value - floor(value);
}

static double at(const tracer *trace, int axis, double t)
{
    return trace->ray->from[axis] + t * trace->ray->along[axis];
}

/* When the ray reaches a plane across one axis; infinite if it runs beside it. */
static double t_at_plane(const tracer *trace, int axis, double plane)
{
    const double along = trace->ray->along[axis];
    return along == 0 ? INFINITY : (plane - trace->ray->from[axis]) / along;
}

static double floor_of(const slat_tile *tile)
{
    return real(tile->floor_height);
}

static double ceiling_of(const slat_tile *tile)
{
    return 1 + real(tile->ceiling_rise);
}

static const slat_texture *either(const slat_texture *first, const slat_texture *second)
{
    return first ? first : second;
}

static const slat_texture *lintel_of(const slat_world *world, const slat_tile *tile)
{
    return either(either(tile->lintel, world->lintel), either(tile->ceiling, world->ceiling));
}

static bool is_grate(const slat_tile *tile)
{
    return tile->kind == SLAT_TILE_WALL && tile->see_through;
}

static slat_face face_met(const tracer *trace, int axis)
{
    if (axis == X) return trace->ray->along[X] > 0 ? SLAT_WEST : SLAT_EAST;
    return trace->ray->along[Y] > 0 ? SLAT_NORTH : SLAT_SOUTH;
}

/* Looking east, left to right is southward; and so on round. */
static double left_to_right(slat_face face, double position)
{
    return face == SLAT_WEST || face == SLAT_SOUTH ? position : 1 - position;
}

/* The upright surface across `axis` that the ray meets at t, lit as the cell that it is in. */
static surface upright(const tracer *trace, slat_hit_kind kind, slat_cell cell, int axis, double t)
{
    const slat_face face = face_met(trace, axis);
    return (surface){
        .kind = kind,
        .cell = cell,
        .face = face,
        .t = t,
        .u = left_to_right(face, frac(at(trace, !axis, t))),
        .v = frac(1 - at(trace, Z, t)),
        .dim = trace->tile->dim,
        .room = {floor_of(trace->tile), trace->tile->sky ? INFINITY : ceiling_of(trace->tile)}};
}

static bool passes_through(const tracer *trace, surface met, const slat_tile *tile)
{
    surface_list *passed = trace->passed;
    met.translucent = tile->translucent;
    if (passed && passed->count < (int)(sizeof passed->each / sizeof met))
        passed->each[passed->count++] = met;
    return passed != NULL;
}

static bool passes_over(const tracer *trace, double top, double t)
{
    return trace->tile->sky && at(trace, Z, t) > fmax(ceiling_of(trace->tile), top);
}

static surface sky_over(const tracer *trace, double top, double t)
{
    return (surface){
        .t = INFINITY, .over_roof = true, .roof_t = t, .roof = fmax(ceiling_of(trace->tile), top)};
}

static void find_nearest_block(tracer *trace)
{
    for (uint32_t i = 0; i < trace->world->pushwall_count; i++) {
        const slat_pushwall *pushwall = &trace->world->pushwalls[i];
        const slat_tile *tile = reference_tile(trace->world, pushwall->cell);
        const slat_vec corner = reference_block(pushwall);
        const double low[2] = {real(corner.x), real(corner.y)};
        for (int axis = X; axis <= Y; axis++) {
            const double t = t_at_plane(trace, axis, low[axis] + (trace->ray->along[axis] < 0));
            if (t < 0 || t >= trace->block.t) continue;
            const double position = at(trace, !axis, t) - low[!axis];
            if (position < 0 || position >= 1) continue;
            trace->block = upright(trace, SLAT_HIT_PUSHWALL, trace->cell, axis, t);
            trace->block.u = left_to_right(trace->block.face, position);
            trace->block.texture = either(tile->faces[trace->block.face], tile->wall);
            trace->block_top = ceiling_of(tile);
        }
    }
}

static surface block_in(const tracer *trace, slat_cell cell)
{
    surface met = trace->block;
    met.cell = cell;
    met.dim = trace->tile->dim;
    met.texture = either(trace->tile->jamb, met.texture);
    return passes_over(trace, trace->block_top, met.t) ? sky_over(trace, trace->block_top, met.t)
                                                       : met;
}

static surface floor_or_ceiling(const tracer *trace)
{
    const slat_tile *tile = trace->tile;
    const double slope = trace->ray->along[Z];
    if (slope == 0 || (slope > 0 && tile->sky)) return SKY;
    const bool down = slope < 0;
    const double t = t_at_plane(trace, Z, down ? floor_of(tile) : ceiling_of(tile));
    return (surface){.kind = down ? SLAT_HIT_FLOOR : SLAT_HIT_CEILING,
                     .cell = trace->cell,
                     .face = down ? SLAT_UP : SLAT_DOWN,
                     .t = t,
                     .u = frac(at(trace, X, t)),
                     .v = frac(at(trace, Y, t)),
                     .texture = down ? either(tile->floor, trace->world->floor)
                                     : either(tile->ceiling, trace->world->ceiling),
                     .dim = tile->dim};
}

static surface panel(const tracer *trace)
{
    const slat_tile *tile = trace->tile;
    const bool door = tile->kind == SLAT_TILE_DOOR;
    if (!door && tile->kind != SLAT_TILE_THIN) return SKY;
    const int axis = tile->east_west ? Y : X;
    const double corner[2] = {trace->cell.x, trace->cell.y};
    const double t = t_at_plane(trace, axis, corner[axis] + 0.5);
    if (t < 0 || isinf(t)) return SKY;

    const double open = door ? real(reference_door_open(trace->world, trace->cell)) : 0;
    const double position = at(trace, !axis, t) - corner[!axis];
    if (position < open || position >= 1 || at(trace, Z, t) > ceiling_of(tile)) return SKY;
    surface met = upright(trace, door ? SLAT_HIT_DOOR : SLAT_HIT_THIN, trace->cell, axis, t);
    met.u = position - open;
    met.texture = tile->wall;
    return met;
}

/* The side of a see-through block, from without or within, if one lies on this boundary. */
static bool meets_grate(const tracer *trace, const slat_tile *next, surface *met)
{
    if (is_grate(trace->tile) == is_grate(next)) return false;
    const slat_tile *grate = is_grate(next) ? next : trace->tile;
    if (trace->world->skyline ? at(trace, Z, met->t) > ceiling_of(grate)
                              : next->sky && passes_over(trace, ceiling_of(next), met->t))
        return false;
    met->kind = SLAT_HIT_WALL;
    if (is_grate(next)) {
        met->texture = either(trace->tile->jamb, either(next->faces[met->face], next->wall));
    } else {
        met->cell = trace->cell;
        met->u = 1 - met->u;
        met->texture = either(trace->tile->faces[(met->face + 2) % 4], trace->tile->wall);
    }
    return !passes_through(trace, *met, grate);
}

/* Whether the ray ends on the boundary with the next cell, and on what. */
static bool stops_entering(const tracer *trace, slat_cell cell, int axis, double t, surface *met)
{
    const slat_world *world = trace->world;
    const slat_tile *next = reference_tile(world, cell);
    const double z = at(trace, Z, t);
    *met = upright(trace, SLAT_HIT_NONE, cell, axis, t);
    if (!next) {
        *met = SKY;
    } else if (trace->block.t == t) {
        *met = block_in(trace, cell);
    } else if (next->kind == SLAT_TILE_WALL && !next->see_through) {
        met->kind = SLAT_HIT_WALL;
        met->texture = either(trace->tile->jamb, either(next->faces[met->face], next->wall));
        if (passes_over(trace, ceiling_of(next), t)) *met = sky_over(trace, ceiling_of(next), t);
    } else if (z < floor_of(next)) {
        met->kind = SLAT_HIT_RISER;
        met->texture = either(either(next->riser, world->riser), either(next->floor, world->floor));
    } else if (z > ceiling_of(next) && !next->sky) {
        met->kind = SLAT_HIT_LINTEL;
        met->texture = lintel_of(world, next);
        if (passes_over(trace, ceiling_of(next), t))
            *met = sky_over(trace, fmax(ceiling_of(next), floor_of(next)), t);
    } else {
        return meets_grate(trace, next, met);
    }
    return true;
}

/* What the ray meets inside its cell, before `until`. */
static surface within(const tracer *trace, double until)
{
    const surface level = floor_or_ceiling(trace), thin = panel(trace);
    const bool stopped = thin.t < fmin(level.t, until) &&
                         !(trace->tile->see_through && passes_through(trace, thin, trace->tile));
    return stopped ? thin : level;
}

/* With the skyline, a ray's way is cut at each side of a cell or a block. */
typedef struct {
    const slat_tile *tile;
    slat_cell cell;
    bool solid;
    double low[2];
} region;

static double top_of(const slat_tile *tile)
{
    const double least = fmax(ceiling_of(tile), floor_of(tile));
    return tile->roof_height ? fmax(least, real(tile->roof_height)) : least;
}

static region region_at(const tracer *trace, double t)
{
    const double x = at(trace, X, t), y = at(trace, Y, t);
    region found = {.cell = {(int32_t)floor(x), (int32_t)floor(y)}, .low = {floor(x), floor(y)}};
    found.tile = reference_tile(trace->world, found.cell);
    found.solid = found.tile && found.tile->kind == SLAT_TILE_WALL && !found.tile->see_through;
    for (uint32_t i = 0; i < trace->world->pushwall_count; i++) {
        const slat_pushwall *pushwall = &trace->world->pushwalls[i];
        const double west = real(reference_block(pushwall).x),
                     north = real(reference_block(pushwall).y);
        if (x >= west && x < west + 1 && y >= north && y < north + 1)
            found = (region){
                reference_tile(trace->world, pushwall->cell), found.cell, true, {west, north}};
    }
    return found;
}

static double next_cut(const tracer *trace, double after, int *axis)
{
    double nearest = INFINITY;
    for (uint32_t i = 0; i <= trace->world->pushwall_count; i++) {
        const slat_vec corner =
            i ? reference_block(&trace->world->pushwalls[i - 1]) : (slat_vec){0};
        for (int each = X; each <= Y; each++) {
            const double shift = frac(real(each == X ? corner.x : corner.y));
            const double here = floor(at(trace, each, after) - shift) + shift;
            for (int line = -1; line <= 2; line++) {
                const double t = t_at_plane(trace, each, here + line);
                if (t <= after + 1e-11 || t >= nearest) continue;
                nearest = t;
                *axis = each;
            }
        }
    }
    return nearest;
}

static surface top_met(const tracer *trace, region under)
{
    if (trace->ray->along[Z] >= 0) return SKY;
    const double t = t_at_plane(trace, Z, top_of(under.tile));
    const slat_texture *own = under.solid ? under.tile->wall : lintel_of(trace->world, under.tile);
    return (surface){SLAT_HIT_FLOOR,
                     under.cell,
                     SLAT_UP,
                     t,
                     frac(at(trace, X, t)),
                     frac(at(trace, Y, t)),
                     either(under.tile->roof, own),
                     .dim = trace->world->roof_dim};
}

/* The ray comes to `next` at t, and not over its top. */
static bool stops_at_region(const tracer *trace, region from, bool over, region next, int axis,
                            double t, surface *met)
{
    const slat_tile roof = {.sky = true, .dim = trace->world->roof_dim};
    tracer seen_from = *trace;
    if (over) seen_from.tile = &roof;
    *met = upright(&seen_from, SLAT_HIT_LINTEL, next.cell, axis, t);
    if (over) met->room[0] = INFINITY;
    const slat_tile *tile = next.tile;
    const double z = at(trace, Z, t);
    if (next.solid) {
        met->kind = tile->kind == SLAT_TILE_WALL ? SLAT_HIT_WALL : SLAT_HIT_PUSHWALL;
        met->u = left_to_right(met->face, at(trace, !axis, t) - next.low[!axis]);
        met->texture = either(seen_from.tile->jamb, either(tile->faces[met->face], tile->wall));
    } else if (over && !tile->sky) {
        met->texture = from.solid ? from.tile->wall : lintel_of(trace->world, tile);
    } else if (z < floor_of(tile)) {
        met->kind = SLAT_HIT_RISER;
        met->texture = either(either(tile->riser, trace->world->riser),
                              either(tile->floor, trace->world->floor));
    } else if (z > ceiling_of(tile) && !tile->sky) {
        met->texture = lintel_of(trace->world, tile);
    } else {
        return !(over && is_grate(from.tile)) && meets_grate(&seen_from, tile, met);
    }
    return true;
}

static surface trace_skyline(tracer *trace, surface *passing)
{
    region in = region_at(trace, 0);
    bool over = (in.solid || !in.tile->sky) && at(trace, Z, 0) > top_of(in.tile);
    int axis = X;
    for (double began = 0, t = next_cut(trace, 0, &axis);;) {
        if (over && !passing->over_roof) *passing = (surface){.over_roof = true, .roof_t = began};
        trace->cell = in.cell;
        trace->tile = in.tile;
        surface met = over ? top_met(trace, in) : SKY;
        if (!over) {
            const surface thin = panel(trace);
            met = thin.t >= began && thin.t < t ? within(trace, t) : floor_or_ceiling(trace);
        }
        if (met.t < t || isinf(t)) return met;

        const int crossed = axis;
        began = t;
        t = next_cut(trace, began, &axis);
        const region next = region_at(trace, isinf(t) ? began + 1 : (began + t) / 2);
        if (!next.tile) return SKY;
        const bool clears = (over || in.tile->sky) && (next.solid || !next.tile->sky) &&
                            at(trace, Z, began) > top_of(next.tile);
        if (!clears && stops_at_region(trace, in, over, next, crossed, began, &met)) return met;
        over = clears;
        in = next;
    }
}

surface reference_trace(const slat_world *world, const real_ray *ray, surface_list *passed)
{
    tracer trace = {.world = world, .ray = ray, .passed = passed, .block = SKY};
    trace.cell = (slat_cell){(int32_t)floor(ray->from[X]), (int32_t)floor(ray->from[Y])};
    trace.tile = reference_tile(world, trace.cell);
    if (!trace.tile) return SKY;
    if (world->skyline) {
        surface passing = {0}, met = trace_skyline(&trace, &passing);
        met.over_roof = passing.over_roof;
        met.roof_t = passing.roof_t;
        return met;
    }
    find_nearest_block(&trace);
    for (;;) {
        const double leaves_x = t_at_plane(&trace, X, trace.cell.x + (ray->along[X] > 0));
        const double leaves_y = t_at_plane(&trace, Y, trace.cell.y + (ray->along[Y] > 0));
        const double leaves = fmin(leaves_x, leaves_y);

        surface met = within(&trace, fmin(leaves, trace.block.t));
        if (trace.block.t < fmin(met.t, leaves)) return block_in(&trace, trace.cell);
        if (met.t < leaves) return met;

        const int axis = leaves_x <= leaves_y ? X : Y;
        slat_cell next = trace.cell;
        *(axis == X ? &next.x : &next.y) += ray->along[axis] > 0 ? 1 : -1;
        if (stops_entering(&trace, next, axis, leaves, &met)) return met;
        trace.cell = next;
        trace.tile = reference_tile(world, next);
    }
}

const slat_tile *reference_tile(const slat_world *world, slat_cell cell)
{
    if (cell.x < 0 || cell.y < 0 || cell.x >= world->width || cell.y >= world->height) return NULL;
    return &world->tiles[world->cells[cell.y * world->width + cell.x]];
}

slat_vec reference_block(const slat_pushwall *pushwall)
{
    const slat_face towards = pushwall->towards;
    const int east = (towards == SLAT_EAST) - (towards == SLAT_WEST);
    const int south = (towards == SLAT_SOUTH) - (towards == SLAT_NORTH);
    return (slat_vec){pushwall->cell.x * SLAT_ONE + east * pushwall->moved,
                      pushwall->cell.y * SLAT_ONE + south * pushwall->moved};
}

slat_fixed reference_door_open(const slat_world *world, slat_cell cell)
{
    for (uint32_t i = 0; i < world->door_count; i++) {
        const slat_door *door = &world->doors[i];
        if (door->cell.x == cell.x && door->cell.y == cell.y) return door->open;
    }
    return 0;
}
