/* Every number on each card, against the slow reference. */
#include "engine/reference.h"
#include "lesson.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 96, HEIGHT = 60, SEEDS = 40 };

static card said;
static int checked[MOST_FIGURES];

static void go(const lesson *open, int32_t column, int32_t step)
{
    explain_go(open->view, (explain_place){true, column, step});
    describe_step(open->view, &said);
}

static const char *value_of(const char *name)
{
    for (int i = 0; i < said.variables.count; i++)
        if (!strcmp(said.variables.each[i].name, name)) return said.variables.each[i].value;
    for (int i = 0; i < said.figures.count; i++) {
        if (strcmp(said.figures.each[i].name, name) != 0) continue;
        checked[i]++;
        return said.figures.each[i].value;
    }
    fail_msg("%s has no %s", said.title.chars, name);
    return "";
}

/* The first or a later one of a figure's numbers. */
static double number(const char *name, int place)
{
    const char *at = value_of(name);
    if (strstr(at, "∞")) return INFINITY;
    double found = NAN;
    for (int i = 0; i <= place && *(at += strcspn(at, "-0123456789")); i++)
        found = strtod(at, (char **)&at);
    return found;
}

static void expect_within(const char *name, int place, double right, double slack)
{
    const double shown = number(name, place);
    if (!(fabs(shown - right) <= slack) && !(isinf(shown) && right > 30000))
        fail_msg("%s: %s is %s, and not %f", said.title.chars, name, value_of(name), right);
}

static void expect(const char *name, int place, double right)
{
    expect_within(name, place, right, 0.0005 + allowed_error(fabs(right)));
}

/* Each figure has been checked, and often. */
static void assert_all_checked(int first, int count, int least)
{
    for (int i = first; i < count; i++)
        if (checked[i] < least) fail_msg("figure %d was checked %d times", i, checked[i]);
    memset(checked, 0, sizeof checked);
}

typedef struct {
    random_scene *made;
    lesson open;
    slat_scene bare; /* With no sprites. */
    reference_view view;
} trial;

/* Doors are too few to be met by chance. */
static void stand_before_a_door(random_scene *made)
{
    for (uint32_t i = 0; i < made->world.door_count; i++) {
        const slat_cell door = made->doors[i].cell;
        const int along_y = reference_tile(&made->world, door)->east_west;
        const slat_cell before = {door.x - !along_y, door.y - along_y};
        const slat_tile *tile = reference_tile(&made->world, before);
        if (!tile || tile->kind != SLAT_TILE_FLOOR) continue;
        made->scene.camera.at = (slat_vec){before.x * SLAT_ONE + SLAT_FIXED(0.37),
                                           before.y * SLAT_ONE + SLAT_FIXED(0.41)};
        made->scene.camera.angle = along_y ? SLAT_DEGREES(80) : SLAT_DEGREES(10);
    }
}

static void open_trial(trial *run, uint64_t seed, unsigned features, explain_command which)
{
    run->made = random_scene_new(seed, features);
    if (features == WITH_DOORS) stand_before_a_door(run->made);
    run->open =
        lesson_of(&run->made->scene, (explain_desc){64, 36, WIDTH, .picture_height = HEIGHT});
    explain_do(run->open.view, which);
    run->bare = run->open.view->scene;
    run->bare.sprite_count = 0;
    run->view = reference_view_of(&run->bare, WIDTH, HEIGHT);
}

static void close_trial(trial *run)
{
    reference_view_free(run->view);
    lesson_close(&run->open);
    random_scene_free(run->made);
}

static int32_t pick(trial *run)
{
    run->open.view->picked_row = rng_between(&run->made->random, 0, HEIGHT - 1);
    return rng_between(&run->made->random, 0, WIDTH - 1);
}

static double horizon_of(const trial *run)
{
    return HEIGHT / 2.0 + fmax(-4, fmin(4, real(run->bare.camera.shear))) * run->view.row_focal;
}

/* t is the depth. */
static real_ray ray_through(const trial *run, int32_t column, double row)
{
    const reference_view *view = &run->view;
    const double aside = (column + 0.5 - WIDTH / 2.0) / view->focal;
    return (real_ray){{view->eye[0], view->eye[1], view->eye[2]},
                      {view->forward[0] - aside * view->forward[1],
                       view->forward[1] + aside * view->forward[0],
                       (horizon_of(run) - row) / view->row_focal}};
}

static sample seen(const trial *run, int32_t column, int32_t row)
{
    return reference_sample(&run->view, column + 0.5, row + 0.5, (slip){0});
}

static const slat_tile *tile_along(const trial *run, const real_ray *ray, double t)
{
    return reference_tile(run->bare.world,
                          (slat_cell){(int32_t)floor(ray->from[0] + t * ray->along[0]),
                                      (int32_t)floor(ray->from[1] + t * ray->along[1])});
}

static void expect_half_step(const trial *run, const real_ray *ray, slat_cell cell, double entered)
{
    const int axis = reference_tile(run->bare.world, cell)->east_west;
    const double corner[] = {cell.x, cell.y}, length = hypot(ray->along[0], ray->along[1]);
    const double t = (corner[axis] + 0.5 - ray->from[axis]) / ray->along[axis];
    const bool is_half = fabs(t - entered - 0.5 / fabs(ray->along[axis])) < 1e-6;
    expect(is_half ? "Half step" : "To the panel", 0, (t - entered) * length);
    expect("Range", 0, t * length);
    expect("Lands at", 0, ray->from[!axis] + t * ray->along[!axis] - corner[!axis]);
    expect("Open by", 0, real(reference_door_open(run->bare.world, cell)));
}

/* The listing itself is run, a turn of its loop for each step. */
static int follow_listing(const trial *run, int32_t column)
{
    static const char *const NAMES[][5] = {
        {"rayDirX", "stepX, stepY", "deltaDistX", "sideDistX", "mapX"},
        {"rayDirY", "stepX, stepY", "deltaDistY", "sideDistY", "mapY"}};
    const real_ray ray = ray_through(run, column, horizon_of(run));
    double map[2], delta[2], side[2], depth = 0;
    for (int i = 0; i < 2; i++) {
        map[i] = floor(ray.from[i]);
        delta[i] = fabs(1 / ray.along[i]);
        side[i] = (ray.along[i] < 0 ? ray.from[i] - map[i] : map[i] + 1 - ray.from[i]) * delta[i];
    }
    int half_steps = 0;
    for (int32_t step = 0; fabs(side[0] - side[1]) > 1e-3 && fmax(delta[0], delta[1]) < 100;
         step++) {
        go(&run->open, column, step);
        for (int i = 0; i < 2; i++) {
            const double right[] = {ray.along[i], ray.along[i] < 0 ? -1 : 1, delta[i], side[i],
                                    map[i]};
            for (int name = 0; name < 5; name++)
                expect(NAMES[i][name], name == 1 ? i : 0, right[name]);
        }
        expect_within("F", 0, run->view.row_focal, 0.06);
        if (!strcmp(said.figures.each[8].name, "Lands at")) {
            expect_half_step(run, &ray, (slat_cell){(int32_t)map[0], (int32_t)map[1]}, depth);
            half_steps++;
        }
        if (step == run->open.view->walk_steps) {
            const surface hit = reference_trace(run->bare.world, &ray, NULL);
            expect("perpWallDist", 0, hit.t);
            expect_within("lineHeight", 0, run->view.focal / hit.t,
                          0.51 + run->view.focal / hit.t / 200);
            assert_int_equal(said.first_lit, CODE_LINES - 1 - (hit.kind == SLAT_HIT_DOOR));
            break;
        }
        const int axis = side[0] >= side[1];
        expect("perpWallDist", 0, depth);
        assert_non_null(strstr(said.code[said.first_lit + 2], NAMES[axis][2]));
        depth = side[axis];
        side[axis] += delta[axis];
        map[axis] += ray.along[axis] < 0 ? -1 : 1;
    }
    return half_steps;
}

TEST(the_code_s_variables_and_a_door_s_half_step_are_the_textbook_s)
{
    int half_steps = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        trial run;
        open_trial(&run, seed, WITH_DOORS, EXPLAIN_WALLS);
        for (int i = 0; i < 12; i++) half_steps += follow_listing(&run, pick(&run));
        close_trial(&run);
    }
    assert_in_range(half_steps, 30, INT32_MAX);
    memset(checked, 0, sizeof checked);
}

static void expect_heights(const slat_tile *tile, const char *floor_name, const char *ceiling_name)
{
    expect(floor_name, 0, real(tile->floor_height));
    if (tile->sky)
        assert_string_equal(value_of(ceiling_name), "sky");
    else
        expect(ceiling_name, 0, 1 + real(tile->ceiling_rise));
}

static void check_spans(const trial *run, int32_t column)
{
    const explainer *view = run->open.view;
    const real_ray ray = ray_through(run, column, 0);
    go(&run->open, column, 0);
    int was_open = HEIGHT;
    for (int32_t step = view->walk_steps + 1; step <= view->last_step; step++) {
        go(&run->open, column, step);
        const double depth = real(view->spans[step - view->walk_steps - 1].depth),
                     nudge = 1e-4 + depth / 8192;
        const double x = 2 * (ray.from[0] + depth * ray.along[0]),
                     y = 2 * (ray.from[1] + depth * ray.along[1]);
        const double off[] = {fabs(x - round(x)), fabs(y - round(y))};
        assert_true(fmin(off[0], off[1]) < 0.002); /* It is on a grid line, or a panel's. */
        expect("Depth", 0, depth);
        if (fmax(off[0], off[1]) > 0.02 && depth > 0.01) {
            expect_heights(tile_along(run, &ray, depth - nudge), "Floor before", "Ceiling before");
            if (!isnan(number("Floor beyond", 0)))
                expect_heights(tile_along(run, &ray, depth + nudge), "Floor beyond",
                               "Ceiling beyond");
        }
        int open = 0, first = HEIGHT, last = 0;
        for (int row = 0; row < HEIGHT && step < view->last_step; row++) {
            if (seen(run, column, row).depth <= depth + nudge) continue;
            if (!open++) first = row;
            last = row;
        }
        expect("Rows still open", 0, open);
        expect("Rows filled", 0, was_open - open);
        if (open) expect("First open row", 0, first);
        if (open) expect("Last open row", 0, last);
        was_open = open;
    }
}

TEST(a_walk_goes_on_through_every_span_as_the_window_closes)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        trial run;
        open_trial(&run, seed, WITH_HEIGHTS | WITH_FLOORS | WITH_SKY | WITH_DOORS | WITH_LOOKING,
                   EXPLAIN_WALLS);
        for (int i = 0; i < 4; i++) check_spans(&run, pick(&run));
        close_trial(&run);
    }
    assert_all_checked(0, 9, 100);
}

static void check_floor(const trial *run, int32_t column)
{
    const int32_t row = run->open.view->row;
    const sample right = seen(run, column, row);
    const real_ray ray = ray_through(run, column, row + 0.5);
    const double spot[] = {right.x, right.y};
    assert_true(right.level);
    expect("Pixel", 0, column);
    expect("Pixel", 1, row);
    expect_within("Horizon's row", 0, horizon_of(run), 0.06);
    expect_within("Rows from it", 0, fabs(row + 0.5 - horizon_of(run)), 0.06);
    expect_within("Focal length, F", 0, run->view.row_focal, 0.06);
    expect("Height to the eye", 0, fabs(ray.along[2] * right.depth));
    expect("Depth", 0, right.depth);
    for (int i = 0; i < 2; i++) {
        const double fraction = spot[i] - floor(spot[i]);
        const double texel = fraction * (i ? said.texture->height : said.texture->width);
        expect("Point", i, spot[i]);
        if (fabs(texel - round(texel)) < 0.05) return;
        expect("Cell", i, floor(spot[i]));
        expect_within("u, v", i, fraction, 0.003);
        expect("Texel", i, floor(texel));
    }
    assert_int_equal(said.texture->texels[said.texel.x * said.texture->height + said.texel.y] &
                         0xFFFFFF,
                     right.colour & 0xFFFFFF);
}

TEST(a_floor_pixel_finds_the_reference_s_texel)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        trial run;
        open_trial(&run, seed, WITH_FLOORS | WITH_HEIGHTS | WITH_LOOKING, EXPLAIN_FLOOR);
        for (int i = 0; i < 8; i++) {
            const int32_t column = pick(&run);
            go(&run.open, column, INT32_MAX);
            if (said.texture) check_floor(&run, column);
        }
        close_trial(&run);
    }
    assert_all_checked(0, 10, 100);
}

static double depth_of(const trial *run, const slat_sprite *sprite)
{
    return (real(sprite->at.x) - run->view.eye[0]) * run->view.forward[0] +
           (real(sprite->at.y) - run->view.eye[1]) * run->view.forward[1];
}

/* The pixels whose middles lie between two edges. */
static void expect_cover(const char *name, double from, double to, int pixels)
{
    expect_within(name, 0, fmax(ceil(from - 0.5), 0), fabs(from - 0.5 - round(from - 0.5)) < 0.02);
    expect_within(name, 1, fmin(ceil(to - 0.5), pixels) - 1,
                  fabs(to - 0.5 - round(to - 0.5)) < 0.02);
}

static void expect_neighbour(const trial *run, const char *name, double depth, int way)
{
    const double shown = number(name, 0);
    bool is_a_sprite_s = isnan(shown);
    for (uint32_t i = 0; i < run->made->scene.sprite_count; i++)
        is_a_sprite_s =
            is_a_sprite_s || fabs(depth_of(run, &run->made->sprites[i]) - shown) < 0.002;
    assert_true(is_a_sprite_s);
    assert_false((shown - depth) * way < -0.002);
}

static void check_sprite(const trial *run)
{
    const reference_view *view = &run->view;
    const traced_sprite *placed = &run->open.view->sprite.chosen;
    const slat_sprite *sprite = &run->made->sprites[placed->index];
    const double dx = real(sprite->at.x) - view->eye[0], dy = real(sprite->at.y) - view->eye[1];
    const double depth = depth_of(run, sprite),
                 right = dy * view->forward[0] - dx * view->forward[1];
    const double middle = WIDTH / 2.0 + view->focal * right / depth;
    const double width = view->focal * (sprite->width ? real(sprite->width) : 1) / depth;
    const double foot = real(
        reference_tile(run->bare.world, slat_cell_of(sprite->at))->floor_height + sprite->lift);
    const double bottom = horizon_of(run) + (view->eye[2] - foot) * view->row_focal / depth;
    if (depth < 0.2) return;
    expect("dx, dy", 0, dx);
    expect("dx, dy", 1, dy);
    expect("Depth", 0, depth);
    expect("Right", 0, right);
    expect_within("Focal length, F", 0, view->focal, 0.06);
    expect_within("Middle", 0, middle, 0.1);
    expect_within("Width", 0, width, 0.1);
    expect_cover("Columns", middle - width / 2, middle + width / 2, WIDTH);
    expect_cover("Rows",
                 bottom - (sprite->height ? real(sprite->height) : 1) * view->row_focal / depth,
                 bottom, HEIGHT);
    expect_neighbour(run, "The one in front", depth, -1);
    expect_neighbour(run, "The one behind", depth, 1);
    int hidden = 0;
    for (int32_t column = placed->left; column < placed->right; column++)
        hidden += seen(run, column, (placed->top + placed->bottom - 1) / 2).depth <= depth;
    expect("Columns hidden", 0, hidden);
}

TEST(a_sprite_is_placed_and_clipped_as_the_reference_has_it)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        trial run;
        open_trial(&run, seed, WITH_SPRITES | WITH_DOORS | WITH_HEIGHTS | WITH_LOOKING,
                   EXPLAIN_SPRITES);
        for (int i = 0; i < 6; i++) {
            go(&run.open, pick(&run), INT32_MAX);
            if (said.figures.count) check_sprite(&run);
        }
        close_trial(&run);
    }
    assert_all_checked(0, 11, 60);
}

/* Returns whether it is in shadow. */
static bool check_shadow(const trial *run, int32_t column)
{
    const int32_t row = run->open.view->row;
    const slat_light *light = run->open.view->shadow.light;
    const real_ray ray = ray_through(run, column, row + 0.5);
    const double depth = seen(run, column, row).depth, less = fmax(depth - 1 / 64.0, 0);
    const slat_tile *room = reference_tile(run->bare.world, slat_cell_of(light->at));
    real_ray way = {{real(light->at.x), real(light->at.y), number("Light's height", 0)}, {0}};
    const double rise = real(room->floor_height + light->rise) + 0.5;
    if (rise > real(room->floor_height) + 0.1 && rise < 0.9 + real(room->ceiling_rise))
        expect("Light's height", 0, way.from[2] = rise);
    double spot[3], before[3], glow[3], square = 0;
    for (int i = 0; i < 3; i++) {
        spot[i] = ray.from[i] + depth * ray.along[i];
        before[i] = ray.from[i] + less * ray.along[i];
        way.along[i] = before[i] - way.from[i];
        square += pow(spot[i] - way.from[i], 2);
    }
    expect("Pixel", 0, column);
    expect("Pixel", 1, row);
    for (int i = 0; i < 2; i++) expect("Point", i, spot[i]), expect("Light", i, way.from[i]);
    expect_within("Its height", 0, spot[2], 0.003 + depth / 500);
    expect_within("Distance, d", 0, sqrt(square), 0.005);
    expect("Radius, r", 0, real(light->radius));
    expect_within("Share", 0, pow(fmax(1 - square / pow(real(light->radius), 2), 0), 2), 0.003);

    slat_scene alone = run->bare;
    alone.lights = light;
    alone.light_count = 1;
    const reference_view lit = reference_view_of(&alone, WIDTH, HEIGHT);
    reference_glow(&lit, before, (double[3]){0}, before, glow);
    for (int i = 0; i < 3; i++)
        expect_within("Red, green, blue", i, fmin(glow[2 - i], 255), 2 + glow[2 - i] / 25);
    const double t = reference_trace(&lit.for_light, &way, NULL).t;
    const bool is_shaded = !isnan(number("Stopped at", 0));
    if (is_shaded) expect_within("Stopped at", 0, t * hypot(way.along[0], way.along[1]), 0.02);
    if (sqrt(square) < real(light->radius)) assert_int_equal(is_shaded, t < 1);
    reference_view_free(lit);
    return is_shaded;
}

TEST(a_shadow_falls_where_the_reference_s_does)
{
    int shaded = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        trial run;
        open_trial(&run, seed, WITH_DOORS | WITH_HEIGHTS | (seed % 4 ? WITH_GLOWS : 0),
                   EXPLAIN_SHADOW);
        for (int i = 0; i < 8; i++) {
            const int32_t column = pick(&run);
            go(&run.open, column, INT32_MAX);
            if (said.figures.count) shaded += check_shadow(&run, column);
        }
        close_trial(&run);
    }
    assert_true(shaded > 20);
    assert_all_checked(0, 10, 100);
}

static void check_planes(const trial *run)
{
    const explainer *view = run->open.view;
    const char *dark = value_of("Dark"), *light = value_of("Light");
    const int32_t row = view->row * view->tiny.height / HEIGHT;
    /* In a column, the wall takes the rows nearest the horizon, with a white ceiling above. */
    const double off = fabs(row + 0.5 - view->tiny.height / 2.0);
    for (int32_t i = 0; i < 8; i++) {
        const int grey = 2 * (dark[i] - '0') + light[i] - '0';
        const slat_tiny_hit hit =
            slat_tiny_column_hit(view->tiny.renderer, (uint16_t)(view->tiny.column / 8 * 8 + i));
        if (off < view->tiny.height / 2.0 - hit.top)
            assert_in_range(grey, 1, 3);
        else
            assert_int_equal(grey, 2 * row >= view->tiny.height);
    }
}

static void check_tiny(const trial *run, int32_t column)
{
    const tiny_trace *trace = &run->open.view->tiny;
    const int32_t own = column * TINY_WIDTH / WIDTH, last = said.step;
    const double focal = run->view.focal * TINY_WIDTH / WIDTH,
                 aside = atan((own + 0.5 - TINY_WIDTH / 2.0) / focal);
    const double angle = atan2(run->view.forward[1], run->view.forward[0]) + aside;
    expect("Column", 0, own);
    assert_true(fabs(remainder(number("Angle", 0) - angle * 32768 / PI, 65536)) < 12);
    const double shown = number("Angle", 0) * PI / 32768;
    expect_within("Slope", 0, fabs(remainder(shown, PI / 2)) * 4096 / PI, 0.51);
    const double tangent = tan(number("Slope", 0) * PI / 4096);
    expect_within("Tangent × 65536", 0, fmin(tangent * 65536, 65535), 1);
    expect_within("Cotangent × 1024", 0, fmin(1024 / tangent, 65535), 1);
    check_planes(run);

    const real_ray ray = {
        {floor(run->view.eye[0] * 64) / 64, floor(run->view.eye[1] * 64) / 64, 0.5},
        {cos(shown), sin(shown), 0}};
    const surface hit = reference_trace(run->bare.world, &ray, NULL);
    const slat_cell stop = trace->crossings[trace->crossing_count - 1].cell;
    if (hit.cell.x == stop.x && hit.cell.y == stop.y && hit.t > 0.3 && hit.u > 0.05 &&
        hit.u < 0.95) {
        const double rows = focal / (hit.t * cos(aside));
        expect_within("Step × 1024", 0, 65536 / rows, 1 + 65536 / rows / 30);
        expect_within("Rows", 0, fmin(rows, trace->height), 1.1 + rows / 30);
    }
    const int along = fabs(ray.along[1]) > fabs(ray.along[0]);
    for (int32_t step = 2; step < last - 1 && tangent > 0.05 && tangent < 0.99; step++) {
        go(&run->open, column, step);
        const tiny_crossing *crossing = &trace->crossings[step - 2];
        const int axis = crossing->is_ahead ? along : !along;
        const double line = (axis ? crossing->cell.y : crossing->cell.x) + (ray.along[axis] < 0);
        const double distance = fabs(line - ray.from[axis]);
        const double start = ray.along[!axis] < 0 ? -ray.from[!axis] : ray.from[!axis];
        expect("Distance × 64", 0, 64 * distance);
        if (crossing->is_ahead)
            assert_true(
                fabs(remainder(number("Drift × 65536", 0) - 65536 * (start + distance * tangent),
                               65536)) < 2 + distance);
        else
            expect_within("Run × 1024", 0, 1024 * distance / tangent, 2 + distance);
    }
}

TEST(the_16_bit_engine_s_numbers_are_near_the_exact_ones)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        trial run;
        open_trial(&run, seed, 0, EXPLAIN_TINY);
        const double fov = 2 * atan(WIDTH / 2.0 / run.view.focal) * 180 / PI;
        for (int i = 0; i < 8 && fov > 30 && fov < 120; i++) {
            const int32_t column = pick(&run);
            go(&run.open, column, INT32_MAX);
            check_tiny(&run, column);
        }
        close_trial(&run);
    }
    assert_all_checked(0, 11, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_code_s_variables_and_a_door_s_half_step_are_the_textbook_s),
        cmocka_unit_test(a_walk_goes_on_through_every_span_as_the_window_closes),
        cmocka_unit_test(a_floor_pixel_finds_the_reference_s_texel),
        cmocka_unit_test(a_sprite_is_placed_and_clipped_as_the_reference_has_it),
        cmocka_unit_test(a_shadow_falls_where_the_reference_s_does),
        cmocka_unit_test(the_16_bit_engine_s_numbers_are_near_the_exact_ones)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
