/* One light by itself: where it stands, how it flickers, and what it gives to a point. */
#include "render/light/lights.h"

/* No occluder comes nearer, so each is several units away even for the largest radius. */
#define CLEARANCE (SLAT_ONE / 64)
#define MAX_STRENGTH (4 * SLAT_ONE)

static slat_fixed clear_of_sides(slat_fixed at)
{
    const slat_fixed low = at & -SLAT_ONE;
    return clamp32(at, low + CLEARANCE, low + SLAT_ONE - CLEARANCE);
}

bool slat_light_origin(const slat_world *world, const slat_light *light, slat_fixed at[AXES])
{
    const slat_tile *tile = tile_at(world, slat_cell_of(light->at));
    if (!tile || light->radius <= 0 || light->strength < 0) return false;
    at[AXIS_X] = clear_of_sides(light->at.x);
    at[AXIS_Y] = clear_of_sides(light->at.y);
    if (has_panel(tile)) {
        slat_fixed *across = &at[panel_axis(tile)];
        const slat_fixed panel = (*across & -SLAT_ONE) + HALF_CELL;
        *across =
            *across < panel ? min32(*across, panel - CLEARANCE) : max32(*across, panel + CLEARANCE);
    }
    const slat_fixed z = eye_height(world, light->at, light->rise);
    if (world->skyline && z > roof_of(tile) && !(tile->blocks & SLAT_SIGHT)) {
        at[AXIS_Z] = max32(z, roof_of(tile) + CLEARANCE);
        return true;
    }
    at[AXIS_Z] = max32(z, floor_of(tile) + CLEARANCE);
    if (!tile->sky) at[AXIS_Z] = min32(at[AXIS_Z], ceiling_of(tile) - CLEARANCE);
    return !is_lightproof(tile) && at[AXIS_Z] > floor_of(tile);
}

/* Value noise from 0 to 255: a hash for every 2^shift ticks, and a straight line between them. */
static uint32_t noise_at(uint32_t tick, uint32_t seed, int shift)
{
    uint32_t ends[2];
    for (uint32_t i = 0; i < 2; i++) {
        const uint32_t mixed = ((tick >> shift) + i + (seed << 16)) * 0x9E3779B1U;
        ends[i] = (mixed ^ mixed >> 15) * 0x85EBCA6BU >> 24;
    }
    const uint32_t into = tick & ((1U << shift) - 1);
    return (ends[0] * ((1U << shift) - into) + ends[1] * into) >> shift;
}

/* A slow sway and a quick flutter, of 256. */
static uint32_t flickering(const slat_light *light, uint32_t tick)
{
    tick += light->seed;
    const uint32_t dip = noise_at(tick, light->seed, 4) + noise_at(tick, ~(uint32_t)light->seed, 2);
    return 256 - (light->flicker * dip >> 9);
}

static void aim_beam(lamp *made)
{
    const slat_light *light = made->source;
    const int64_t cosine = slat_angle_direction(light->cone / 2).x;
    made->spread = (uint32_t)max64((1 << 15) - (cosine * abs64(cosine) >> 45), 1);
    const slat_direction heading = slat_angle_direction(light->heading);
    const int64_t length = slat_hypotenuse(SLAT_ONE, (uint32_t)abs64(light->slope));
    made->aim[AXIS_X] = (int32_t)floor_div(heading.x + length / 2, length);
    made->aim[AXIS_Y] = (int32_t)floor_div(heading.y + length / 2, length);
    made->aim[AXIS_Z] = (int32_t)floor_div((int64_t)light->slope * (1 << 14) + length / 2, length);
}

void slat_lamp_make(lamp *made, slat_fixed radius, uint32_t tick)
{
    const slat_light *light = made->source;
    const slat_colour colour = light->colour ? light->colour : UINT32_MAX;
    const uint32_t strength =
        (uint32_t)min32(light->strength ? light->strength : SLAT_ONE, MAX_STRENGTH);
    const uint32_t now = strength * flickering(light, tick) >> 8;
    for (int i = 0; i < AXES; i++)
        made->colour[i] = ((colour >> (16 - 8 * i) & 255) * now + HALF_CELL) >> 16;

    made->shift = unit_shift(radius);
    const uint32_t units = (uint32_t)radius >> made->shift;
    made->reach = units * units / 4;
    made->reach_shift = (uint32_t)max32(bit_length(made->reach) - 15, 0);
    const int32_t widest = max32((int32_t)(made->reach >> made->reach_shift), 1);
    made->per_reach = (uint32_t)((INT16_MAX << 15) / widest) - (1U << 15);
    made->spread = 0;
    if (light->cone) aim_beam(made);
}

/* Q14. The kernels' sum, for one point with no side. */
static int64_t brightness_at(const lamp *light, const int32_t offset[AXES])
{
    int64_t square = 0, along = 0;
    for (int i = 0; i < AXES; i++) {
        square += (int64_t)offset[i] * offset[i];
        if (light->spread) along += (int64_t)offset[i] * light->aim[i];
    }
    const int64_t left = max64(light->reach - square / 4, 0) * (1 << 14) / light->reach;
    const int64_t limit = square * light->spread >> 15;
    if (!limit || !left) return left * left >> 14;
    const int64_t inside = limit - square + (along >> 14) * abs64(along >> 14);
    const int64_t beam = clamp64(inside * 384 / limit, 0, 256);
    return left * left * beam * beam >> 30;
}

static bool is_in_sight(const slat_world *world, const slat_fixed from[AXES], slat_vec at,
                        slat_fixed z)
{
    const slat_vec origin = {from[AXIS_X], from[AXIS_Y]};
    slat_ray ray = {.from = origin,
                    .along = {at.x - origin.x, at.y - origin.y},
                    .eye_rise = from[AXIS_Z] - floor_under(world, origin) - HALF_CELL};
    ray.reach = slat_vec_length((slat_vec){ray.along.x, ray.along.y});
    if (!ray.reach) return true;
    ray.slope = saturate32((int64_t)(z - from[AXIS_Z]) * SLAT_ONE / ray.reach);
    slat_walk walk;
    slat_walk_start(&walk, world, &ray, &(slat_rule){.as = SLAT_SIGHT});
    while (slat_walk_step(&walk)) continue;
    return walk.engine.reach_spent;
}

slat_colour slat_glow_at(const slat_scene *scene, slat_vec at, slat_fixed rise)
{
    if (!scene || !scene->lights || slat_world_check(scene->world) != SLAT_OK) return 0;
    const slat_fixed point[AXES] = {at.x, at.y, eye_height(scene->world, at, rise)};
    int64_t sums[AXES] = {0};
    for (uint32_t each = 0; each < scene->light_count; each++) {
        lamp light = {.source = &scene->lights[each]};
        const slat_fixed radius = radius_of(light.source);
        if (max64(abs64((int64_t)at.x - light.source->at.x),
                  abs64((int64_t)at.y - light.source->at.y)) > radius ||
            !slat_light_origin(scene->world, light.source, light.at))
            continue;
        int32_t offset[AXES];
        for (int i = 0; i < AXES; i++)
            offset[i] = offset_in_units(point[i] - light.at[i], unit_shift(radius));
        slat_lamp_make(&light, radius, scene->world->tick);
        const int64_t brightness = brightness_at(&light, offset);
        if (!brightness || !is_in_sight(scene->world, light.at, at, point[AXIS_Z])) continue;
        for (int i = 0; i < AXES; i++) sums[i] += (brightness * light.colour[i] + (1 << 13)) >> 14;
    }
    return (slat_colour)(min64(sums[0], 255) << 16 | min64(sums[1], 255) << 8 |
                         min64(sums[2], 255));
}
