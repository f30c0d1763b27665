#include <math.h>
#include <stdlib.h>

#include "reference.h"

static int texel_index(double position, int size, int wrong_by)
{
    const int index = (int)fmin(fmax(floor(position * size), 0), size - 1);
    return (index + wrong_by + size) % size;
}

slat_colour reference_texel(const slat_texture *texture, uint32_t tick, unsigned frame,
                            unsigned view, double u, double v, slip wrong)
{
    const uint64_t frames = texture->frames ? texture->frames : 1;
    const uint64_t views = texture->views ? texture->views : 1;
    const uint64_t advanced = texture->frame_ticks ? tick / texture->frame_ticks : 0;
    const uint64_t picture = (frame + advanced) % frames * views + view;
    const uint64_t x = (uint64_t)texel_index(u, texture->width, wrong.x);
    const uint64_t y = (uint64_t)texel_index(v, texture->height, wrong.y);
    return texture->texels[(picture * texture->width + x) * texture->height + y];
}

static int channel_of(slat_colour colour, int channel)
{
    return (int)(colour >> 8 * channel & 255);
}

static slat_colour mixed(slat_colour from, slat_colour to, int share)
{
    slat_colour colour = 0;
    for (int i = 0; i < 4; i++)
        colour |=
            (slat_colour)((channel_of(from, i) * (256 - share) + channel_of(to, i) * share) / 256)
            << 8 * i;
    return colour;
}

static int by_value(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

/* The median of five texels of an edge, round one of 16 bearings. */
static slat_colour sky_knot(const slat_world *world, double knot, double v)
{
    slat_colour median = 0;
    for (int channel = 0; channel < 3; channel++) {
        int values[5];
        for (int i = 0; i < 5; i++) {
            const double turns = (knot + (i - 2) / 2.0) / 16;
            values[i] = channel_of(
                reference_texel(world->sky, world->tick, 0, 0, turns - floor(turns), v, (slip){0}),
                channel);
        }
        qsort(values, 5, sizeof *values, by_value);
        median |= (slat_colour)values[2] << 8 * channel;
    }
    return median;
}

static sample sky_sample(const slat_world *world, const real_ray *ray, slip wrong)
{
    slat_colour colour = world->fog.colour;
    const double turns = atan2(ray->along[1], ray->along[0]) / (2 * PI),
                 v = (1 - ray->along[2]) / 2;
    const double knot = floor(16 * turns);
    if (world->sky && v >= 0 && v < 1)
        colour = reference_texel(world->sky, world->tick, 0, 0, turns - floor(turns), v, wrong);
    else if (world->sky)
        colour = mixed(sky_knot(world, knot, v), sky_knot(world, knot + 1, v),
                       (int)(256 * (16 * turns - knot)));
    return (sample){.colour = colour | 0xFF000000U, .depth = INFINITY};
}

typedef enum { OPAQUE, CUT_OUT, TRANSLUCENT } alpha_kind;

/* Something on a pixel's ray, with all that its colour depends on. */
typedef struct {
    sample shown;
    const slat_texture *texture;
    unsigned frame, view;
    double u, v;
    double footprint; /* Texels to a pixel. */
    alpha_kind alpha;
    int light, glow_share;
    double normal[3];
    const slat_sprite *sprite;
    bool marks; /* Its texel is no hole. */
} layer;

static slat_colour texel_of(const slat_world *world, layer *met, slip wrong)
{
    const slat_texture *texture = met->texture;
    double octaves = world->mipmaps ? log2(met->footprint) + wrong.detail / 20.0 : 0;
    for (; octaves >= 0.75 && texture->smaller; octaves--) texture = texture->smaller;
    slat_colour texel =
        reference_texel(texture, world->tick, met->frame, met->view, met->u, met->v, wrong);
    met->marks = met->alpha == OPAQUE || texel >> 24 >= 128;
    if (met->alpha == OPAQUE || (met->alpha == CUT_OUT && texture == met->texture))
        texel = met->marks ? texel | 0xFF000000U : 0;
    if (octaves < 0.2 || !texture->smaller) return texel;

    slat_colour smaller = reference_texel(texture->smaller, world->tick, met->frame, met->view,
                                          met->u, met->v, wrong);
    if (met->alpha == OPAQUE) smaller |= 0xFF000000U;
    if (texel >> 24 == 0) texel = smaller & 0xFFFFFF;
    int apart = 0;
    for (int i = 0; i < 3; i++)
        apart = (int)fmax(apart, abs(channel_of(texel, i) - channel_of(smaller, i)));
    met->shown.leeway += 2 + (apart + abs(channel_of(texel, 3) - channel_of(smaller, 3))) / 12.0;
    return mixed(texel, smaller, (int)fmax(512 * (octaves - 0.25), 0));
}

static void glow_near(const reference_view *view, const layer *met, const double point[3],
                      double glow[3])
{
    double shaded[3];
    for (int i = 0; i < 3; i++) shaded[i] = point[i] + met->normal[i] / 1024;
    for (int i = 0; met->sprite && i < 2; i++) {
        const double middle = real(i ? met->sprite->at.y : met->sprite->at.x);
        shaded[i] = fmin(fmax(point[i], middle - 0.2), middle + 0.2);
    }
    reference_glow(view, point, met->normal, shaded, glow);
}

/* Light is interpolated down a column, over up to an eighth of the depth on a floor and a 32nd on a
 * wall, and a shadow's edge may be out by a unit of its light's, times the
 * leverage of a corner near that light. */
static double glow_spread(const reference_view *view, const real_ray *ray, const layer *met,
                          const double point[3], const double glow[3])
{
    double spread = 0;
    for (int i = 0; i < 14; i++) {
        const double sign = i % 2 ? 1 : -1, depth = met->shown.depth;
        double near[3] = {point[0], point[1], point[2]}, other[3];
        if (i < 12)
            near[i / 4] += met->normal[i / 4] != 0 ? 0 : sign / (i % 4 < 2 ? 250 : 25);
        else if (met->shown.level)
            for (int axis = 0; axis < 2; axis++) near[axis] += sign * depth / 16 * ray->along[axis];
        else
            near[2] += sign * depth / 64;
        glow_near(view, met, near, other);
        for (int channel = 0; channel < 3; channel++)
            spread = fmax(spread, fabs(other[channel] - glow[channel]));
    }
    return spread;
}

static slat_colour lit(const reference_view *view, const real_ray *ray, layer *met,
                       slat_colour texel, slip wrong)
{
    const slat_fog *fog = &view->scene->world->fog;
    int taken = 0;
    if (fog->end > fog->start) {
        const double share =
            (met->shown.depth - real(fog->start)) / (real(fog->end) - real(fog->start));
        taken = (int)fmin(fmax(floor(256 * share) + wrong.fog, 0), 256);
    }
    double point[3], glow[3] = {0};
    for (int i = 0; i < 3; i++) point[i] = ray->from[i] + met->shown.depth * ray->along[i];
    if (view->scene->light_count) {
        glow_near(view, met, point, glow);
        const double most = fmax(glow[0], fmax(glow[1], glow[2]));
        if (most > 0) met->shown.leeway += 3 + fmin(most, 256) / 64;
        if (wrong.blurred) met->shown.leeway += 3 + glow_spread(view, ray, met, point, glow);
    }
    slat_colour colour = 0xFF000000U;
    for (int i = 0; i < 3; i++) {
        const int added =
            (int)fmin(round(glow[i] * met->glow_share / 256 * (256 - taken) / 256), 255);
        const int sum = channel_of(texel, i) * (met->light * (256 - taken) / 256 + added) +
                        channel_of(fog->colour, i) * taken;
        colour |= (slat_colour)fmin(sum >> 8, 255) << 8 * i;
    }
    return colour;
}

static void lay_over(const reference_view *view, const real_ray *ray, layer met, slip wrong,
                     sample *behind)
{
    const slat_colour texel = texel_of(view->scene->world, &met, wrong);
    const int share = channel_of(texel, 3) + channel_of(texel, 3) / 128;
    const slat_colour colour =
        share ? mixed(behind->colour, lit(view, ray, &met, texel, wrong), share) | 0xFF000000U
              : behind->colour;
    const double leeway = met.shown.leeway + behind->leeway * (256 - share) / 256;
    if (met.marks) *behind = met.shown;
    behind->colour = colour;
    behind->leeway = ceil(leeway);
}

static layer layer_of(const reference_view *view, const real_ray *ray, const surface *met,
                      alpha_kind alpha)
{
    const int axis = met->face >= SLAT_UP ? 2 : (int)met->face % 2;
    const int side = axis == 0 ? 256 - view->scene->world->side_dim : 256;
    layer made = {.shown = {.id = 1U << 30 | (slat_id)met->face << 24 |
                                  (slat_id)(met->cell.y << 12 | met->cell.x),
                            .depth = met->t,
                            .level = axis == 2,
                            .x = met->cell.x + met->u,
                            .y = met->cell.y + met->v},
                  .texture = met->texture,
                  .u = met->u,
                  .v = met->v,
                  .alpha = alpha,
                  .light = (256 - met->dim) * side / 256,
                  .glow_share = side};
    made.normal[axis] = ray->along[axis] > 0 ? -1 : 1;
    /* At a slant, twice as many texels are allowed. */
    const double width = met->texture->width, height = met->texture->height;
    const double slanting = met->t / fabs(ray->along[axis]) / 2;
    made.footprint =
        axis == 2 ? fmax(width, height) * fmax(met->t / view->focal, slanting / view->row_focal)
                  : fmax(height * met->t / view->row_focal, width * slanting / view->focal);
    return made;
}

static unsigned view_shown(const reference_view *view, const slat_sprite *sprite)
{
    const long views = sprite->texture->views ? sprite->texture->views : 1;
    const double bearing =
        atan2(view->eye[1] - real(sprite->at.y), view->eye[0] - real(sprite->at.x));
    const long turned = lround((radians(sprite->heading) - bearing) / (2 * PI) * (double)views);
    return (unsigned)((turned + views) % views);
}

static real_ray ray_through(const reference_view *view, double x, double y)
{
    const double k = (x - view->width / 2.0) / view->focal;
    const double slope =
        real(view->scene->camera.shear) + (view->height / 2.0 - y) / view->row_focal;
    return (real_ray){.from = {view->eye[0], view->eye[1], view->eye[2]},
                      .along = {view->forward[0] - k * view->forward[1],
                                view->forward[1] + k * view->forward[0], slope}};
}

/* A sprite, in cells. */
typedef struct {
    const slat_sprite *sprite;
    const slat_tile *tile;
    double depth, right, width, foot, height;
} placing;

static placing place_sprite(const reference_view *view, const slat_sprite *sprite)
{
    const double x = real(sprite->at.x) - view->eye[0], y = real(sprite->at.y) - view->eye[1];
    const slat_tile *tile = reference_tile(view->scene->world, slat_cell_of(sprite->at));
    return (placing){sprite,
                     tile,
                     .depth = x * view->forward[0] + y * view->forward[1],
                     .right = y * view->forward[0] - x * view->forward[1],
                     .width = sprite->width ? real(sprite->width) : 1,
                     .foot = real(tile->floor_height) + real(sprite->lift),
                     .height = sprite->height ? real(sprite->height) : 1};
}

/* The centre of the middle one of the pixels from one point to another. */
static double middle_pixel(double from, double to, int32_t pixels)
{
    const double first = fmax(ceil(from - 0.5), 0), end = fmin(ceil(to - 0.5), pixels);
    return floor((first + end - 1) / 2) + 0.5;
}

static bool middle_is_seen(const reference_view *view, placing at)
{
    const double across = view->focal / at.depth, down = view->row_focal / at.depth;
    const double left = view->width / 2.0 + (at.right - at.width / 2) * across;
    const double foot = view->height / 2.0 + real(view->scene->camera.shear) * view->row_focal +
                        (view->eye[2] - at.foot) * down;
    const real_ray ray =
        ray_through(view, middle_pixel(left, left + at.width * across, view->width),
                    middle_pixel(foot - at.height * down, foot, view->height));
    surface_list passed;
    passed.count = 0;
    const surface met = reference_trace(view->scene->world, &ray, &passed);
    return met.t > at.depth && !(met.over_roof && met.roof_t <= at.depth);
}

/* Whether a wall is in line with one beside the sprite, and so does not cut it. */
static bool leans_on(const reference_view *view, const real_ray *ray, const surface *met,
                     placing at)
{
    if (met->kind != SLAT_HIT_WALL && met->kind != SLAT_HIT_PUSHWALL) return false;
    const int axis = (int)met->face % 2, step = met->face >= SLAT_WEST ? 1 : -1;
    const double middle = real(axis ? at.sprite->at.y : at.sprite->at.x),
                 line = floor(middle) + (step > 0);
    const slat_cell own = slat_cell_of(at.sprite->at);
    const slat_tile *beside =
        reference_tile(view->scene->world, (slat_cell){own.x + step * !axis, own.y + step * axis});
    return fabs(ray->from[axis] + met->t * ray->along[axis] - line) < 1e-9 && beside &&
           beside->kind == SLAT_TILE_WALL && !beside->see_through &&
           at.width / 2 * fabs(view->forward[!axis]) > fabs(line - middle) &&
           middle_is_seen(view, at);
}

static bool is_roofed_over(const slat_world *world, const surface *met, placing at, double z)
{
    const slat_tile *tile = at.tile;
    if (!world->skyline)
        return met->over_roof && at.depth >= met->roof_t &&
               (!tile->sky || at.foot + at.height <= met->roof);
    const double ceiling = 1 + real(tile->ceiling_rise);
    return !tile->sky && z > ceiling && at.foot < fmax(ceiling, real(tile->roof_height));
}

static bool meets_sprite(const reference_view *view, const real_ray *ray, const surface *met,
                         uint32_t index, layer *made)
{
    const slat_sprite *sprite = &view->scene->sprites[index];
    const placing at = place_sprite(view, sprite);
    if (!sprite->texture || at.depth <= 0) return false;
    const double rightward =
        at.depth * (ray->along[1] * view->forward[0] - ray->along[0] * view->forward[1]);
    const double z = ray->from[2] + at.depth * ray->along[2];
    const double u = 0.5 + (rightward - at.right) / at.width, v = 1 - (z - at.foot) / at.height;
    if (u < 0 || u >= 1 || v < 0 || v >= 1 || is_roofed_over(view->scene->world, met, at, z))
        return false;
    if (at.depth >= met->t &&
        !(z >= met->room[0] && z <= met->room[1] && leans_on(view, ray, met, at)))
        return false;
    *made =
        (layer){.shown = {.id = 1U << 31 | index, .depth = at.depth},
                .texture = sprite->texture,
                .frame = sprite->frame,
                .view = view_shown(view, sprite),
                .u = u,
                .v = v,
                .footprint = at.depth * fmax(sprite->texture->width / at.width / view->focal,
                                             sprite->texture->height / at.height / view->row_focal),
                .alpha = sprite->translucent ? TRANSLUCENT : CUT_OUT,
                .light = sprite->bright ? 256 : 256 - at.tile->dim,
                .glow_share = sprite->bright ? 0 : 256,
                .sprite = sprite};
    return true;
}

static int farthest_first(const void *one, const void *other)
{
    const sample *a = one, *b = other;
    return a->depth != b->depth ? (a->depth < b->depth) - (a->depth > b->depth)
                                : (a->id < b->id) - (a->id > b->id);
}

reference_view reference_view_of(const slat_scene *scene, int32_t width, int32_t height)
{
    const slat_camera *camera = &scene->camera;
    const slat_tile *tile = reference_tile(scene->world, slat_cell_of(camera->at));
    const double eye = real(tile->floor_height) + 0.5 + real(camera->eye_rise);
    const double focal = camera->fov ? width / 2.0 / tan(radians(camera->fov) / 2)
                                     : height * 4.0 / 3 / 2 / tan(36 * PI / 180);
    slat_world for_light = *scene->world;
    slat_tile *tiles = calloc(for_light.tile_count, sizeof *tiles);
    if (!tiles) abort();
    for (uint32_t i = 0; i < for_light.tile_count; i++) {
        tiles[i] = for_light.tiles[i];
        tiles[i].see_through = false;
        if (tiles[i].passes & SLAT_SIGHT) tiles[i].kind = SLAT_TILE_FLOOR;
    }
    for_light.tiles = tiles;
    return (reference_view){.scene = scene,
                            .for_light = for_light,
                            .width = width,
                            .height = height,
                            .eye = {real(camera->at.x), real(camera->at.y), eye},
                            .forward = {cos(radians(camera->angle)), sin(radians(camera->angle))},
                            .focal = focal,
                            .row_focal = focal * (camera->aspect ? real(camera->aspect) : 1)};
}

void reference_view_free(reference_view view)
{
    free((void *)view.for_light.tiles);
}

sample reference_sample(const reference_view *view, double x, double y, slip wrong)
{
    enum { MOST_LAYERS = 512 };
    const slat_scene *scene = view->scene;
    const real_ray ray = ray_through(view, x, y);
    surface_list passed;
    passed.count = 0;
    const surface met = reference_trace(scene->world, &ray, &passed);
    sample shown = met.kind == SLAT_HIT_NONE ? sky_sample(scene->world, &ray, wrong) : (sample){0};
    if (met.kind != SLAT_HIT_NONE)
        lay_over(view, &ray, layer_of(view, &ray, &met, OPAQUE), wrong, &shown);

    layer layers[MOST_LAYERS];
    size_t count = 0;
    for (const surface *each = passed.each; each < passed.each + passed.count; each++)
        layers[count++] = layer_of(view, &ray, each, each->translucent ? TRANSLUCENT : CUT_OUT);
    for (uint32_t i = 0; i < scene->sprite_count && count < MOST_LAYERS; i++)
        count += meets_sprite(view, &ray, &met, i, &layers[count]);
    if (count > 1) qsort(layers, count, sizeof *layers, farthest_first);
    for (size_t i = 0; i < count; i++) lay_over(view, &ray, layers[i], wrong, &shown);
    return shown;
}
