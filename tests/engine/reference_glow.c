#include <math.h>

#include "reference.h"

static double held(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

/* A light keeps a 64th of a cell from all that could cast a shadow. */
static bool find_origin(const slat_world *world, const slat_light *light, double origin[3])
{
    const double gap = 1.0 / 64;
    const slat_tile *tile = reference_tile(world, slat_cell_of(light->at));
    if (!tile || light->radius <= 0) return false;
    for (int i = 0; i < 2; i++) {
        const double at = real(i ? light->at.y : light->at.x), low = floor(at);
        const bool split =
            (tile->kind == SLAT_TILE_DOOR || tile->kind == SLAT_TILE_THIN) && tile->east_west == i;
        origin[i] = held(at, low + gap + (split && at >= low + 0.5 ? 0.5 : 0),
                         low + 1 - gap - (split && at < low + 0.5 ? 0.5 : 0));
    }
    const double floor = real(tile->floor_height), ceiling = 1 + real(tile->ceiling_rise);
    const double z = floor + 0.5 + real(light->rise), top = fmax(ceiling, real(tile->roof_height));
    if (world->skyline && z > top)
        origin[2] = fmax(z, top + gap);
    else
        origin[2] = held(z, floor + gap, tile->sky ? INFINITY : ceiling - gap);
    return true;
}

static double signed_square(double value)
{
    return value * fabs(value);
}

static double beam_share(const slat_light *light, const double offset[3], double distance)
{
    if (!light->cone) return 1;
    const double heading = radians(light->heading), slope = real(light->slope);
    const double cosine =
        (offset[0] * cos(heading) + offset[1] * sin(heading) + offset[2] * slope) /
        hypot(1, slope) / distance;
    const double inside =
        1 - (1 - signed_square(cosine)) / (1 - signed_square(cos(radians(light->cone) / 2)));
    return pow(held(1.5 * inside, 0, 1), 2);
}

static bool is_shadowed(const slat_world *world, const double origin[3], const double point[3])
{
    real_ray ray;
    for (int i = 0; i < 3; i++) {
        ray.from[i] = origin[i];
        ray.along[i] = point[i] - origin[i];
    }
    const surface met = reference_trace(world, &ray, NULL);
    return met.t < 1 || (!world->skyline && met.over_roof && met.roof_t < 1);
}

void reference_glow(const reference_view *view, const double point[3], const double normal[3],
                    const double shaded[3], double glow[3])
{
    const slat_scene *scene = view->scene;
    glow[0] = glow[1] = glow[2] = 0;
    for (const slat_light *light = scene->lights; light < scene->lights + scene->light_count;
         light++) {
        double origin[3], offset[3], square = 0, before = 0, sided = 0;
        if (!find_origin(scene->world, light, origin)) continue;
        for (int i = 0; i < 3; i++) {
            offset[i] = point[i] - origin[i];
            square += offset[i] * offset[i];
            before -= offset[i] * normal[i];
            sided += fabs(normal[i]);
        }
        const double left = 1 - square / pow(real(light->radius), 2);
        const double facing = sided > 0 ? held(8 * before, 0, 1) : 1;
        if (left <= 0 || facing == 0 || is_shadowed(&view->for_light, origin, shaded)) continue;
        const double share = left * left * facing * beam_share(light, offset, sqrt(square)) *
                             (light->strength ? real(light->strength) : 1);
        for (int i = 0; i < 3; i++)
            glow[i] += share * (light->colour ? light->colour >> 8 * i & 255 : 255);
    }
}
