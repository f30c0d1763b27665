/* Seeded rays against the exact caster, and sloping ones against the reference tracer. */
#include <math.h>

#include "exact.h"
#include "random_scene.h"
#include "seeds.h"
#include "sketch.h"

enum { RAYS = 400 };

static const slat_rule FLAT = {.flat = true};

static bool close_to(slat_fixed found, double exact, double range)
{
    return fabs(real(found) - exact) <= allowed_error(range);
}

static bool same_hit(const slat_hit *hit, const exact_hit *exact)
{
    if (hit->kind != exact->kind) return false;
    if (hit->kind == SLAT_HIT_NONE) return hit->range == SLAT_FAR;
    if (hit->cell.x != exact->cell.x || hit->cell.y != exact->cell.y) return false;
    if (hit->u < 0 || hit->u >= SLAT_ONE || hit->depth != hit->range) return false;
    if (!close_to(hit->point.x, exact->x, 0) || !close_to(hit->point.y, exact->y, 0)) return false;
    if (exact->inside) return hit->range == 0;
    return hit->face == exact->face && close_to(hit->range, exact->range, exact->range) &&
           close_to(hit->u, exact->u, 0);
}

static void print_hit(const slat_ray *ray, const slat_hit *hit)
{
    print_message("from (%.6f, %.6f) along (%d, %d), slope %.5f, eye rise %.5f\n",
                  real(ray->from.x), real(ray->from.y), ray->along.x, ray->along.y,
                  real(ray->slope), real(ray->eye_rise));
    print_message("  cast  kind %d, cell %d,%d, face %d, range %.5f, u %.5f, at (%.5f, %.5f)\n",
                  (int)hit->kind, hit->cell.x, hit->cell.y, (int)hit->face, real(hit->range),
                  real(hit->u), real(hit->point.x), real(hit->point.y));
}

/* Returns whether the geometry settles the answer. */
static bool check_ray(const slat_world *world, const slat_ray *ray, unsigned seed)
{
    slat_hit hit;
    assert_int_equal(slat_cast(world, ray, &FLAT, &hit), SLAT_OK);
    const exact_hit exact = exact_cast(world, ray->from, ray->along);
    if (exact.grazes || same_hit(&hit, &exact)) return !exact.grazes;
    print_hit(ray, &hit);
    fail_msg("seed %u: exact kind %d, cell %d,%d, face %d, range %.5f, u %.5f", seed,
             (int)exact.kind, exact.cell.x, exact.cell.y, (int)exact.face, exact.range, exact.u);
    return true;
}

static int32_t any_scale(rng *random)
{
    const int32_t value = (int32_t)rng_next(random);
    if (one_in(random, 20)) return value < 0 ? INT32_MIN : INT32_MAX;
    return one_in(random, 2) ? value : value >> rng_between(random, 0, 31);
}

static slat_ray any_ray(rng *random, const slat_world *world)
{
    slat_ray ray = {0};
    ray.from.x = rng_between(random, -SLAT_ONE / 4, world->width * SLAT_ONE + SLAT_ONE / 4);
    ray.from.y = rng_between(random, -SLAT_ONE / 4, world->height * SLAT_ONE + SLAT_ONE / 4);
    while (!ray.along.x && !ray.along.y) {
        ray.along.x = any_scale(random);
        ray.along.y = any_scale(random);
    }
    return ray;
}

/* Round numbers run along grid lines and through corners. */
static slat_ray round_ray(rng *random, const slat_world *world)
{
    slat_ray ray = any_ray(random, world);
    const slat_fixed grain = SLAT_ONE >> rng_between(random, 0, 2);
    const int32_t scale = one_in(random, 2) ? 1 : rng_between(random, 1, INT32_MAX / 4);
    ray.from = (slat_vec){ray.from.x & -grain, ray.from.y & -grain};
    do {
        ray.along.x = rng_between(random, -4, 4) * scale;
        ray.along.y = rng_between(random, -4, 4) * scale;
    } while (!ray.along.x && !ray.along.y);
    return ray;
}

/* At a corner, or the least that a direction can pass it by. */
static slat_ray ray_by_corner(rng *random, const slat_world *world)
{
    slat_ray ray = any_ray(random, world);
    const int32_t scale = INT32_MAX / ((world->width + world->height) * SLAT_ONE);
    ray.along.x = (rng_between(random, 0, world->width) * SLAT_ONE - ray.from.x) * scale;
    ray.along.y = (rng_between(random, 0, world->height) * SLAT_ONE - ray.from.y) * scale;
    ray.along.y += ray.along.x ? rng_between(random, -1, 1) : 1;
    return ray;
}

static void check_level_rays(slat_ray (*make)(rng *, const slat_world *))
{
    long settled = 0, all = 0;
    for (unsigned seed = first_seed(); seed < end_seed(60); seed++) {
        random_scene *made = random_scene_new(seed, EVERYTHING);
        for (int i = 0; i < RAYS; i++, all++) {
            const slat_ray ray = make(&made->random, &made->world);
            settled += check_ray(&made->world, &ray, seed);
        }
        random_scene_free(made);
    }
    assert_true(settled > all * 95 / 100);
}

TEST(directions_of_any_scale)
{
    check_level_rays(any_ray);
}

TEST(along_lines_and_through_corners)
{
    check_level_rays(round_ray);
}

TEST(a_hair_from_corners)
{
    check_level_rays(ray_by_corner);
}

TEST(across_the_largest_map)
{
    sketch *map = sketch_box(SLAT_MAX_MAP_SIDE, SLAT_MAX_MAP_SIDE);
    rng random = {first_seed()};
    for (int i = 0; i < 4000; i++) map->cells[rng_next(&random) >> 8] = (uint16_t) "#|-D"[i % 4];
    for (int i = 0; i < 150; i++) {
        const slat_ray ray = (i % 2 ? any_ray : ray_by_corner)(&random, &map->world);
        check_ray(&map->world, &ray, first_seed());
    }
}

static surface traced(const slat_world *world, const slat_ray *ray, double nudge)
{
    const double length = hypot(ray->along.x, ray->along.y);
    const double floor = real(reference_tile(world, slat_cell_of(ray->from))->floor_height);
    const real_ray line = {
        {real(ray->from.x), real(ray->from.y), floor + 0.5 + real(ray->eye_rise) + nudge},
        {ray->along.x / length, ray->along.y / length, real(ray->slope)}};
    return reference_trace(world, &line, NULL);
}

/* Heights are rounded to 1/65536, so within two of those of an edge either answer will do. */
static bool same_surface(const slat_world *world, const slat_ray *ray, const slat_hit *hit)
{
    for (int nudge = -2; nudge <= 2; nudge++) {
        const surface met = traced(world, ray, real(nudge));
        if (met.kind != hit->kind) continue;
        if (met.kind == SLAT_HIT_NONE) return true;
        if (met.cell.x == hit->cell.x && met.cell.y == hit->cell.y && met.face == hit->face &&
            met.texture == hit->texture && close_to(hit->range, met.t, met.t))
            return true;
    }
    return false;
}

/* The inside of a see-through block is drawn but stops no ray, so let none drop into one. */
static void roof_grates(random_scene *made)
{
    for (slat_tile *tile = made->tiles; tile < made->tiles + SCENE_TILES; tile++)
        if (tile->kind == SLAT_TILE_WALL && tile->see_through) tile->sky = false;
}

static void check_sloping_rays(unsigned features)
{
    unsigned kinds = 0;
    for (unsigned seed = first_seed(); seed < end_seed(60); seed++) {
        random_scene *made = random_scene_new(seed, features);
        roof_grates(made);
        for (int i = 0; i < RAYS; i++) {
            random_scene_look(made);
            const slat_camera *eye = &made->scene.camera;
            const slat_ray ray = {.from = eye->at,
                                  .along = slat_angle_direction(eye->angle),
                                  .eye_rise = eye->eye_rise,
                                  .slope = eye->shear / (1 + i % 8)};
            slat_hit hit;
            assert_int_equal(slat_cast(&made->world, &ray, NULL, &hit), SLAT_OK);
            kinds |= 1U << hit.kind;
            if (same_surface(&made->world, &ray, &hit)) continue;
            const surface met = traced(&made->world, &ray, 0);
            print_hit(&ray, &hit);
            fail_msg("seed %u: exact kind %d, cell %d,%d, face %d, range %.5f, %s texture", seed,
                     (int)met.kind, met.cell.x, met.cell.y, (int)met.face, met.t,
                     met.texture == hit.texture ? "the same" : "another");
        }
        random_scene_free(made);
    }
    assert_int_equal(kinds, (1U << SLAT_HIT_CELL) - 1);
}

TEST(sloping_rays_among_heights)
{
    check_sloping_rays(EVERYTHING);
}

TEST(sloping_rays_over_the_skyline)
{
    check_sloping_rays(EVERYTHING | WITH_SKYLINE);
}

static void assert_same_hit(const slat_hit *one, const slat_hit *other)
{
    assert_int_equal(one->kind, other->kind);
    assert_int_equal(one->range, other->range);
    if (one->kind == SLAT_HIT_NONE) return;
    assert_pair(one->cell, other->cell.x, other->cell.y);
    assert_pair(one->point, other->point.x, other->point.y);
    assert_int_equal(one->face, other->face);
    assert_int_equal(one->u, other->u);
}

static slat_hit walked(const slat_world *world, const slat_ray *ray, const slat_rule *rule)
{
    slat_walk walk;
    assert_int_equal(slat_walk_start(&walk, world, ray, rule), SLAT_OK);
    while (walk.state == SLAT_WALK_GOING) {
        const slat_cell before = walk.cell;
        const bool goes_on = slat_walk_step(&walk);
        assert_int_equal(goes_on, walk.state == SLAT_WALK_GOING);
        assert_true(abs(walk.cell.x - before.x) <= 1 && abs(walk.cell.y - before.y) <= 1);
    }
    assert_false(slat_walk_step(&walk));
    return walk.state == SLAT_WALK_HIT ? walk.hit : (slat_hit){.range = SLAT_FAR};
}

static bool any_surface(void *user, const slat_hit *candidate)
{
    (void)user;
    return candidate->kind != SLAT_HIT_CELL;
}

TEST(every_way_to_cast_agrees)
{
    for (unsigned seed = first_seed(); seed < end_seed(40); seed++) {
        random_scene *made = random_scene_new(seed, EVERYTHING | (seed % 4 ? 0 : WITH_SKYLINE));
        const slat_rule rule = {.flat = seed % 2}, asked = {.flat = seed % 2, .stops = any_surface};
        slat_ray rays[RAYS];
        slat_fixed ranges[RAYS];
        for (int i = 0; i < RAYS; i++) {
            rays[i] = (i % 2 ? any_ray : round_ray)(&made->random, &made->world);
            rays[i].slope = i % 3 ? 0 : rng_between(&made->random, -SLAT_ONE, SLAT_ONE);
            rays[i].reach = i % 5 ? 0 : rng_between(&made->random, 1, 4 * SLAT_ONE);
        }
        assert_int_equal(slat_cast_ranges(&made->world, rays, RAYS, &rule, ranges), SLAT_OK);
        for (int i = 0; i < RAYS; i++) {
            slat_hit hit;
            assert_int_equal(slat_cast(&made->world, &rays[i], &rule, &hit), SLAT_OK);
            assert_int_equal(ranges[i], hit.range);
            const slat_hit by_steps = walked(&made->world, &rays[i], &rule);
            const slat_hit by_asking = walked(&made->world, &rays[i], &asked);
            assert_same_hit(&hit, &by_steps);
            assert_same_hit(&hit, &by_asking);
        }
        random_scene_free(made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(directions_of_any_scale),
        cmocka_unit_test(along_lines_and_through_corners),
        cmocka_unit_test(a_hair_from_corners),
        cmocka_unit_test(across_the_largest_map),
        cmocka_unit_test(sloping_rays_among_heights),
        cmocka_unit_test(sloping_rays_over_the_skyline),
        cmocka_unit_test(every_way_to_cast_agrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
