/* The classic mistakes, made on purpose.
 *
 * Each column is drawn as a frame one pixel wide that looks along its ray. Such a frame's depth is
 * the ray's range, which is the fisheye mistake as it stands; the others first stretch it back.
 */
#include "explain/parts.h"

static slat_angle angle_of_slope(int64_t aside, int64_t ahead)
{
    while (aside > INT32_MAX || ahead > INT32_MAX) {
        aside /= 2;
        ahead /= 2;
    }
    return slat_direction_angle((slat_direction){(int32_t)ahead, (int32_t)aside});
}

slat_angle half_of_view(const explainer *view)
{
    return angle_of_slope((int64_t)view->desc.picture_width * SLAT_ONE / 2, view->focal);
}

slat_ray equal_angle_ray(const explainer *view, int32_t column)
{
    const int32_t width = view->desc.picture_width;
    const int64_t half_view = half_of_view(view);
    const slat_angle turn = (slat_angle)(half_view * (2 * column + 1 - width) / width);
    slat_ray ray = column_ray(view, column);
    ray.along = slat_angle_direction(view->scene.camera.angle + turn);
    ray.forward = max32(slat_angle_direction(turn).x, 1);
    return ray;
}

static bool is_in_a_wall(const slat_world *world, const slat_ray *ray)
{
    slat_walk walk;
    slat_walk_start(&walk, world, ray, &(slat_rule){.flat = true});
    return walk.state == SLAT_WALK_HIT && walk.hit.range == 0;
}

/* Samples short of the exact hit can find nothing, so it skips to the first one past it. A door or
 * a step stops it there too, as if the marcher had code for those. */
march march_along(const explainer *view, const slat_ray *ray)
{
    const slat_world *world = view->scene.world;
    march result = {0};
    for (slat_ray rest = *ray;; result.corners_missed++) {
        const slat_walk walk = walk_of(view, &rest, INT32_MAX);
        const bool hit = walk.state == SLAT_WALK_HIT;
        result.hit = hit ? walk.hit : (slat_hit){0};
        result.samples +=
            (hit ? walk.hit.range : slat_walk_measure(&walk).entered) / MARCH_STEP + 1;
        rest.from = ray_point(ray, result.samples * MARCH_STEP);
        const bool block = walk.hit.kind == SLAT_HIT_WALL || walk.hit.kind == SLAT_HIT_PUSHWALL;
        if (!hit || !block || is_in_a_wall(world, &rest)) return result;
    }
}

static slat_fixed aspect_of(const slat_camera *camera)
{
    return camera->aspect ? camera->aspect : SLAT_ONE;
}

static slat_camera camera_along(const explainer *view, const slat_ray *ray, bool with_fisheye)
{
    slat_camera camera = view->scene.camera;
    camera.angle = slat_direction_angle(ray->along);
    camera.fov = 2 * angle_of_slope(SLAT_ONE / 2, view->focal);
    if (with_fisheye) return camera;
    const slat_fixed cosine = max32(ray_depth(ray, SLAT_ONE), 1);
    camera.aspect = min32(scaled(aspect_of(&camera), SLAT_ONE, cosine), 16 * SLAT_ONE);
    camera.shear = scaled(camera.shear, cosine, SLAT_ONE);
    return camera;
}

static slat_colour texel_at(const slat_texture *texture, slat_fixed u, slat_fixed v,
                            slat_colour otherwise)
{
    if (!texture || !texture->texels || !texture->width || !texture->height) return otherwise;
    const uint32_t x = ((uint32_t)u & 0xFFFF) * texture->width >> 16;
    const uint32_t y = ((uint32_t)v & 0xFFFF) * texture->height >> 16;
    return texture->texels[x * texture->height + y];
}

static slat_colour lit(const slat_world *world, slat_colour texel, uint32_t dim, slat_fixed depth)
{
    const slat_fog *fog = &world->fog;
    const slat_colour dimmed = colour_mix(texel, 0, dim);
    if (fog->end <= fog->start) return dimmed;
    const int32_t share = scaled(256, (int64_t)depth - fog->start, (int64_t)fog->end - fog->start);
    return colour_mix(dimmed, fog->colour, (uint32_t)clamp(share, 0, 256));
}

/* What a marcher knows of one column. */
typedef struct {
    const slat_world *world;
    const slat_ray *ray;
    march found;
    const slat_tile *room; /* Where its last free sample lies. */
    slat_fixed range, eye;
} marched_column;

static slat_colour marched_wall(const marched_column *column, slat_fixed z, slat_colour otherwise)
{
    const slat_hit *hit = &column->found.hit;
    const slat_tile *tile = hit->tile;
    /* Past a missed corner, what it finds may not fill the rows that the corner did. */
    if (!tile || tile->see_through ||
        (hit->kind == SLAT_HIT_DOOR && z - SLAT_ONE > tile->ceiling_rise))
        return otherwise;
    const slat_vec sample = ray_point(column->ray, column->range);
    const slat_fixed along_face[] = {~sample.y, sample.x, sample.y, ~sample.x};
    const slat_fixed u = hit->kind == SLAT_HIT_WALL ? along_face[hit->face & 3] : hit->u;
    const uint32_t side =
        hit->face == SLAT_EAST || hit->face == SLAT_WEST ? column->world->side_dim : 0;
    const uint32_t light = (256U - column->room->dim) * (256 - side) >> 8;
    return lit(column->world, texel_at(hit->texture, u, ~z, otherwise), 256 - light,
               ray_depth(column->ray, column->range));
}

/* The pixel that looks along `slope`: the wall, or the floor or ceiling that comes before it. */
static slat_colour marched_pixel(const marched_column *column, slat_fixed slope,
                                 slat_colour otherwise)
{
    const slat_world *world = column->world;
    const slat_tile *room = column->room;
    const int64_t z = column->eye + ((int64_t)slope * column->range >> 16);
    const slat_fixed top = ceiling_height(room);
    if (z >= room->floor_height && (z <= top || room->sky || slope <= 0))
        return marched_wall(column, clamp(z, -INT32_MAX, INT32_MAX), otherwise);
    if (slope == 0) return otherwise;

    const bool below = z < room->floor_height;
    const slat_fixed range =
        clamp(scaled((int64_t)(below ? room->floor_height : top) - column->eye, SLAT_ONE, slope), 0,
              column->range);
    const slat_vec place = ray_point(column->ray, range);
    const slat_texture *own = below ? room->floor : room->ceiling;
    const slat_texture *texture = own ? own : below ? world->floor : world->ceiling;
    return lit(world, texel_at(texture, place.x, place.y, below ? 0xFF707070 : 0xFF383838),
               room->dim, ray_depth(column->ray, range));
}

/* Paints over the rows where the right column shows the wall that its ray hit. */
static void march_column(const explainer *view, const slat_ray *ray, const slat_camera *camera,
                         slat_colour *pixels)
{
    const slat_world *world = view->scene.world;
    const slat_walk exact = walk_of(view, ray, INT32_MAX);
    marched_column column = {.world = world, .ray = ray, .found = march_along(view, ray)};
    column.range = column.found.samples * MARCH_STEP;
    column.room = slat_world_tile(world, slat_cell_of(ray_point(ray, column.range - MARCH_STEP)));
    column.eye = exact.hit.z;
    if (exact.state != SLAT_WALK_HIT || !column.room || exact.hit.tile->see_through) return;

    const int32_t height = view->desc.picture_height;
    const int64_t rows_per_slope = (view->focal >> 4) * aspect_of(camera) >> 20;
    const slat_fixed slack = exact.hit.range / 512 + 64;
    for (int32_t y = 0; y < height; y++, pixels++) {
        const int64_t beyond = (int64_t)view->column_depths[y] - exact.hit.range;
        if (beyond < -slack || beyond > slack) continue;
        const int64_t slope = (int64_t)(height - 2 * y - 1) * SLAT_ONE * 128 /
                              (rows_per_slope > 0 ? rows_per_slope : 1);
        *pixels =
            marched_pixel(&column, clamp(slope + camera->shear, -INT32_MAX, INT32_MAX), *pixels);
    }
}

/* The fog goes by depth, and the sky is the same in every column: neither may be stretched. */
static void render_column(const explainer *view, slat_renderer *renderer, const slat_ray *ray,
                          slat_colour *top)
{
    const int32_t width = view->desc.picture_width;
    slat_scene scene = view->scene;
    scene.camera = camera_along(view, ray, true);
    if (view->shown == MISTAKE_FISHEYE) {
        slat_render(renderer, &scene, &(slat_frame){.pixels = top, .stride = width});
        return;
    }
    slat_scene outside = {.world = scene.world, .camera = scene.camera};
    outside.camera.at = (slat_vec){-SLAT_ONE, -SLAT_ONE};
    slat_render(renderer, &outside, &(slat_frame){.pixels = top, .stride = width});

    slat_world world = *scene.world;
    const slat_fixed cosine = max32(ray_depth(ray, SLAT_ONE), 1);
    world.fog.start = scaled(world.fog.start, SLAT_ONE, cosine);
    world.fog.end = scaled(world.fog.end, SLAT_ONE, cosine);
    scene.world = &world;
    scene.camera = camera_along(view, ray, false);
    slat_colour *strip = view->column_pixels;
    slat_render(renderer, &scene, &(slat_frame){.pixels = strip, .depths = view->column_depths});
    if (view->shown == MISTAKE_MARCHING) march_column(view, ray, &scene.camera, strip);
    for (int32_t y = 0; y < view->desc.picture_height; y++)
        if (view->column_depths[y] != SLAT_FAR) top[(size_t)y * (size_t)width] = strip[y];
}

void mistake_render(const explainer *view)
{
    slat_renderer *renderer = NULL;
    picture_renderer(view, 1, &renderer);
    for (int32_t x = 0; x < view->desc.picture_width; x++) {
        const slat_ray ray =
            view->shown == MISTAKE_EQUAL_ANGLES ? equal_angle_ray(view, x) : column_ray(view, x);
        render_column(view, renderer, &ray, view->frame + x);
    }
}
