/* Whether a level needs the skyline: rays are cast with it and without, from places out of doors.
 */
#include "io/check/check.h"

enum { MOST_PLACES = 48, DIRECTIONS = 32, REACH = 48 * SLAT_ONE };

/* Without that, no wall can hide anything but sky. */
static bool has_uneven_tops(const slat_world *world)
{
    bool sky = false, uneven = false;
    for (uint32_t i = 0; i < world->tile_count; i++) {
        const slat_tile *tile = &world->tiles[i];
        sky = sky || tile->sky;
        uneven = uneven || tile->ceiling_rise != world->tiles[0].ceiling_rise ||
                 tile->floor_height + SLAT_ONE / 2 > world->tiles[0].ceiling_rise + SLAT_ONE;
    }
    return sky && uneven;
}

static bool is_outdoors(const survey *state, int32_t index)
{
    const slat_world *world = &state->level->world;
    const slat_tile *tile = &world->tiles[world->cells[index]];
    return state->marks[index] & JOINED && tile->sky && tile->kind == SLAT_TILE_FLOOR;
}

/* The high ceiling of a room behind a wall is no loss, as its maker never meant it to be seen. */
static bool finds_hidden(const slat_world *world, slat_cell from, slat_hit *hit)
{
    static const slat_fixed SLOPES[] = {
        SLAT_FIXED(-0.2), 0, SLAT_FIXED(0.1), SLAT_FIXED(0.2), SLAT_FIXED(0.3), SLAT_FIXED(0.45)};
    const slat_rule sight = {.as = SLAT_SIGHT};
    slat_world with = *world;
    with.skyline = true;
    slat_ray ray = {.from = slat_cell_centre(from), .reach = REACH};
    for (uint32_t i = 0; i < DIRECTIONS * IO_COUNT(SLOPES); i++) {
        ray.along = slat_angle_direction(i % DIRECTIONS * (UINT32_MAX / DIRECTIONS + 1) + 1024);
        ray.slope = SLOPES[i / DIRECTIONS];
        if (slat_cast(world, &ray, &sight, hit) != SLAT_OK || hit->kind != SLAT_HIT_NONE) continue;
        slat_cast(&with, &ray, &sight, hit);
        if (hit->kind != SLAT_HIT_NONE && hit->kind != SLAT_HIT_LINTEL) return true;
    }
    return false;
}

void slat_io_check_skyline(const survey *state)
{
    const slat_world *world = &state->level->world;
    if (slat_io_get(state->loader->keys, "skyline") || !has_uneven_tops(world)) return;
    const int32_t cells = world->width * world->height;
    int64_t outdoors = 0, passed = 0, tried = 0;
    for (int32_t i = 0; i < cells; i++) outdoors += is_outdoors(state, i);
    for (int32_t i = 0; i < cells; i++) {
        if (!is_outdoors(state, i) || passed++ * MOST_PLACES < tried * outdoors) continue;
        tried++;
        const slat_cell from = {i % world->width, i / world->width};
        slat_hit hit;
        if (!finds_hidden(world, from, &hit)) continue;
        slat_io_fault(
            state, hit.kind == SLAT_HIT_WALL ? "wall" : "ground", hit.cell,
            "should show from cell (%d,%d), but the sky above a nearer wall hides it; add "
            "skyline: true to show it, or skyline: false to keep it so",
            from.x, from.y);
        return;
    }
}
