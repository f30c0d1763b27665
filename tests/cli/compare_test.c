#include "cli/compare/advice.h"
#include "host/numbers.h"
#include "io/loader.h"
#include "rooms.h"
#include "support/test.h"

#include <math.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 20, WIDEST = 320 };

static const double DEGREE = 3.14159265358979323846 / 180;

typedef struct {
    uint16_t cells[SIDE * SIDE];
    double x, y, angle, fov;
    int width;
} scene;

/* A learner's raycaster. It shares no code with the engine or the judge. */
typedef struct {
    bool fisheye, even_angles, mirrored, floats, steps_in_depth;
    double fov, unit, step; /* 0: the scene's, cells, and a DDA. */
    int sampling;
} learner;

static distances given;
static verdict result;

static double uniform(rng *random, double low, double high)
{
    return low + (high - low) * rng_between(random, 0, 1000000) / 1e6;
}

static bool is_wall(const scene *view, int x, int y)
{
    return x < 0 || y < 0 || x >= SIDE || y >= SIDE || view->cells[y * SIDE + x];
}

/* One pose in three is as people type them, where rays run exactly through corners. */
static scene random_scene(rng *random)
{
    static const int WIDTHS[] = {40, 60, 64, 101, 160, WIDEST};
    scene view = {.width = WIDTHS[rng_between(random, 0, COUNT_OF(WIDTHS) - 1)]};
    const int right = rng_between(random, 5, SIDE - 1);
    const int bottom = rng_between(random, 5, SIDE - 1);
    const int clutter = rng_between(random, 0, 20);
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            view.cells[y * SIDE + x] =
                !x || !y || x >= right || y >= bottom || rng_between(random, 0, 99) < clutter;
    const int x = rng_between(random, 1, right - 1);
    const int y = rng_between(random, 1, bottom - 1);
    view.cells[y * SIDE + x] = 0;
    const bool typed = rng_between(random, 0, 2) == 0;
    view.x = x + (typed ? 0.5 : uniform(random, 0.05, 0.95));
    view.y = y + (typed ? 0.5 : uniform(random, 0.05, 0.95));
    view.angle = typed ? 45 * rng_between(random, 0, 7) : uniform(random, 0, 360);
    view.fov = typed ? 30 * rng_between(random, 2, 3) : uniform(random, 45, 110);
    return view;
}

static double rounded(const learner *program, double value)
{
    return program->floats ? (float)value : value;
}

/* Each returns how many times (dx, dy) the wall is away. */
static double walk(const scene *view, const learner *program, double dx, double dy)
{
    int x = (int)view->x;
    int y = (int)view->y;
    const double across = dx == 0 ? 1e30 : rounded(program, fabs(1 / dx));
    const double down = dy == 0 ? 1e30 : rounded(program, fabs(1 / dy));
    double next_x = fabs(x + (dx >= 0) - rounded(program, view->x)) * across;
    double next_y = fabs(y + (dy >= 0) - rounded(program, view->y)) * down;
    for (;;) {
        const double reached = fmin(next_x, next_y);
        if (next_x < next_y) {
            next_x = rounded(program, next_x + across);
            x += dx < 0 ? -1 : 1;
        } else {
            next_y = rounded(program, next_y + down);
            y += dy < 0 ? -1 : 1;
        }
        if (is_wall(view, x, y)) return reached;
    }
}

static double march(const scene *view, const learner *program, double dx, double dy)
{
    const double step = program->step / (program->steps_in_depth ? 1 : hypot(dx, dy));
    double far = 0;
    while (!is_wall(view, (int)(view->x + far * dx), (int)(view->y + far * dy))) far += step;
    return far;
}

static double cast_column(const scene *view, const learner *program, int column)
{
    const double shares[] = {(double)column / view->width, (column + 0.5) / view->width,
                             column / (view->width - 1.0)};
    const double camera_x = (2 * shares[program->sampling] - 1) * (program->mirrored ? -1 : 1);
    const double half = (program->fov > 0 ? program->fov : view->fov) * DEGREE / 2;
    const double aside = program->even_angles ? tan(camera_x * half) : camera_x * tan(half);
    const double heading = view->angle * DEGREE;
    const double dx = rounded(program, cos(heading) - sin(heading) * aside);
    const double dy = rounded(program, sin(heading) + cos(heading) * aside);
    const double depth = (program->step > 0 ? march : walk)(view, program, dx, dy);
    return depth * (program->fisheye ? hypot(dx, dy) : 1) * (program->unit > 0 ? program->unit : 1);
}

static void print_distances(const scene *view, const learner *program)
{
    given.count = view->width;
    given.decimals = 3;
    for (int column = 0; column < view->width; column++)
        given.values[column] = round(cast_column(view, program, column) * 1000) / 1000;
}

static const char *judge_given(const scene *view)
{
    static const slat_tile TILES[] = {{0}, {.kind = SLAT_TILE_WALL}};
    const slat_world world = {
        .width = SIDE, .height = SIDE, .cells = view->cells, .tiles = TILES, .tile_count = 2};
    slat_camera camera = {.angle = to_angle(view->angle), .fov = to_angle(view->fov)};
    assert_true(to_fixed(view->x, &camera.at.x) && to_fixed(view->y, &camera.at.y));
    judge(&result, &world, &camera, &given);
    return likely_name(&result) ? likely_name(&result) : "right";
}

/* Whether, however a right raycaster samples, three columns are more than 0.004 from it. */
static bool can_be_seen(const scene *view)
{
    for (int choice = 0; choice < 3; choice++) {
        const learner right = {.sampling = choice};
        int differing = 0;
        for (int column = 0; column < view->width && differing < 3; column++)
            differing += fabs(given.values[column] - cast_column(view, &right, column)) > 0.004;
        if (differing < 3) return false;
    }
    return true;
}

static learner random_learner(rng *random, const char *fault)
{
    static const double UNITS[] = {64, 32, 100, 24, 1.0 / 8};
    static const double STEPS[] = {0.01, 1.0 / 64, 0.02, 0.05, 0.1, 0.25};
    learner program = {.fisheye = !strcmp(fault, "fisheye"),
                       .even_angles = !strcmp(fault, "angles"),
                       .mirrored = !strcmp(fault, "mirrored")};
    program.floats = rng_between(random, 0, 1);
    program.sampling = rng_between(random, 0, 2);
    program.steps_in_depth = rng_between(random, 0, 3) == 0;
    if (!strcmp(fault, "scale")) program.unit = UNITS[rng_between(random, 0, COUNT_OF(UNITS) - 1)];
    if (!strcmp(fault, "marching"))
        program.step = STEPS[rng_between(random, 0, COUNT_OF(STEPS) - 1)];
    if (!strcmp(fault, "fov"))
        program.fov =
            rng_between(random, 0, 1) ? 2 * atan(0.66) / DEGREE : uniform(random, 30, 130);
    return program;
}

static int seed_count(int usual)
{
    const char *text = getenv("SLAT_SEEDS");
    int32_t count = usual;
    assert_true(!text || parse_whole(text, 1, INT32_MAX, &count));
    return count;
}

TEST(a_right_raycaster_is_never_faulted)
{
    for (int seed = 0; seed < seed_count(1000); seed++) {
        rng random = {(uint64_t)seed};
        const scene view = random_scene(&random);
        const learner program = random_learner(&random, "right");
        print_distances(&view, &program);
        const char *name = judge_given(&view);
        if (strcmp(name, "right") != 0) fail_msg("seed %d: %s", seed, name);
    }
}

TEST(each_mistake_is_named_where_it_can_be_seen)
{
    static const char *const FAULTS[] = {"fisheye", "angles", "mirrored",
                                         "fov",     "scale",  "marching"};
    for (size_t fault = 0; fault < COUNT_OF(FAULTS); fault++) {
        int seen = 0;
        int named = 0;
        for (int seed = 0; seed < seed_count(100); seed++) {
            rng random = {(uint64_t)seed};
            const scene view = random_scene(&random);
            const learner program = random_learner(&random, FAULTS[fault]);
            print_distances(&view, &program);
            if (!can_be_seen(&view)) continue;
            const char *name = judge_given(&view);
            seen++;
            if (strcmp(name, FAULTS[fault]) == 0)
                named++;
            else
                print_message("seed %d: %s taken for %s\n", seed, FAULTS[fault], name);
        }
        print_message("%s: named in %d of %d\n", FAULTS[fault], named, seen);
        assert_true(seen > seed_count(100) / 2 && named * 100 >= seen * 95);
    }
}

/* ROOM_GRID, looking into a corner. */
static scene corner_view(void)
{
    scene view = {.x = 2.3, .y = 3.4, .angle = 20, .fov = 60, .width = 60};
    for (int i = 0; i < SIDE * SIDE; i++)
        view.cells[i] = i % SIDE < 1 || i % SIDE > 5 || i / SIDE < 1 || i / SIDE > 5;
    return view;
}

TEST(mistakes_made_together_are_all_found)
{
    const scene view = corner_view();
    print_distances(&view, &(learner){.even_angles = true, .unit = 64, .step = 1.0 / 64});
    assert_string_equal(judge_given(&view), "angles");
    assert_int_equal(result.theirs.mistakes,
                     1 << MISTAKE_ANGLES | 1 << MISTAKE_SCALE | 1 << MISTAKE_MARCHING);
    assert_true(result.theirs.scale == 64);
}

TEST(a_ray_may_thread_corners_on_both_sides)
{
    scene view = corner_view();
    view.x = view.y = 1.5;
    view.angle = 45;
    view.cells[1 * SIDE + 2] = view.cells[3 * SIDE + 2] = 1;
    print_distances(&view, &(learner){0});
    given.values[view.width / 2] = 4.5 * sqrt(2);
    assert_string_equal(judge_given(&view), "right");
    given.values[view.width / 2] += 0.1;
    assert_string_not_equal(judge_given(&view), "right");
}

TEST(one_bad_column_is_found_and_not_explained_away)
{
    const scene view = corner_view();
    const double BAD[] = {NAN, INFINITY, 0, -3, 3.9};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        print_distances(&view, &(learner){0});
        given.values[17] = BAD[i];
        assert_string_equal(judge_given(&view), "unknown");
        assert_int_equal(result.wrong_columns, 1);
        assert_int_equal(result.worst_column, 17);
    }
}

TEST(a_wrong_pose_is_not_taken_for_a_mistake)
{
    enum { SEEDS = 4 };
    for (int seed = 0; seed < SEEDS; seed++) {
        rng random = {(uint64_t)seed};
        scene view = corner_view();
        print_distances(&view, &(learner){0});
        view.x += uniform(&random, -0.3, 0.3);
        view.angle += seed % 2 * uniform(&random, -20, 20);
        assert_string_equal(judge_given(&view), "unknown");
    }
}

/* The error, or "" if there is none. */
static const char *parse(const char *bytes, size_t size)
{
    static char error[IO_MESSAGE_BYTES];
    io_loader *loader = slat_io_open_loader("mine", &(slat_load_options){0});
    distances_parse(&given, loader, bytes, size);
    memcpy(error, loader->error, sizeof error);
    slat_unload(&loader->loaded);
    return error;
}

static void assert_reads(const char *bytes, size_t size)
{
    const double WANTED[] = {2.5, 3, INFINITY, 0.125};
    assert_string_equal(parse(bytes, size), "");
    assert_int_equal(given.count, COUNT_OF(WANTED));
    assert_memory_equal(given.values, WANTED, sizeof WANTED);
    assert_int_equal(given.decimals, 3);
}

TEST(distances_read_the_same_however_they_were_printed)
{
    static const char *const SAME[] = {
        "2.5\n3\ninf\n0.125\n",
        "\uFEFFMy 4 distances\r\n2.500\r\n3.000\r\nInfinity\r\n1.25e-1\r\n\r\n",
        "2.5,3,1e30,0.125,",
        "# frame 1\ndistances: 2.5; 3; inf; .125",
        "[2.5, 3,\n null, 0.125]",
        "{\"depths\": [2.5, 3, null, 0.125]}",
        "[np.float64(2.5), np.float64(3.0), None, np.float64(0.125)]",
        "[2.5   3.\n   inf 0.125]",
        "array([2.5, 3., inf, 0.125],\n dtype=float32)",
        "{0: 2.5, 1: 3, 2: inf, 3: 0.125}",
        "[(0, 2.5), (1, 3), (2, inf), (3, 0.125)]",
        "1: 2.5\n2: 3\n3: inf\n4: 0.125",
        "x=0 d=2.5\nx=1 d=3\nx=2 d=inf\nx=3 d=0.125",
        "z[0] = 2.5\nz[1] = 3\nz[2] = inf\nz[3] = 0.125",
        "x,dist,side\n0,2.5,1\n1,3,0\n2,inf,0\n3,0.125,1",
        "dist=2.5 side=1\ndist=3 side=0\ndist=inf side=0\ndist=0.125 side=1",
    };
    for (size_t i = 0; i < COUNT_OF(SAME); i++) assert_reads(SAME[i], strlen(SAME[i]));

    char wide[64] = "\xFF\xFE";
    for (size_t i = 0; SAME[0][i]; i++) wide[2 + 2 * i] = SAME[0][i];
    assert_reads(wide, 2 + 2 * strlen(SAME[0]));
}

TEST(what_could_be_misread_is_refused_with_its_line)
{
    static const char *const REFUSED[][2] = {
        {"2,5\n3,25\n", "mine:1:2: this comma"},
        {"3\n3,25\n", "mine:2:2: this comma"},
        {"2,5 3,25", "mine:1:2: this comma"},
        {"[2,5, 3,25]", "mine:1:3: this comma"},
        {"x=0 dist=2,5\nx=1 dist=3,25", "mine:1:11: this comma"},
        {"wall distance\n2,5\n3,25", "mine:2:2: this comma"},
        {"2.5 1\n3.5 0\n", "mine:1:1: which of these 2"},
        {"0 2.5 1\n1 3.5 0\n", "mine:1:1: which of these 3"},
        {"0 2.5\n1 2.5\n2 2.5\n3 2.5\n0 2.5\n", "mine:5:1: column 4 should"},
        {"2.5\n2.5 3\n", "mine:2:1: this is not laid out like line 1"},
        {"2.5\noops\n3.5\n", "mine:2:1: 'oops'"},
        {"2.5 3.5 4.5x", "mine:1:9: '4.5x'"},
        {"0 oops\n1 2.5\n2 2.5\n", "mine:2:1: this is not laid out like line 1"},
        {"0\n1\n2\n3\n", "mine:1:1: these only count"},
        {"0,\n1,2.5\n2,2.5", "mine:1:2: a distance is missing"},
        {"2.5,,3.5", "mine:1:5: a distance is missing"},
        {"[2.5 2.6 ... 3.5]", "mine:1:10: '...'"},
        {"[2.5, 3.5", "mine:1:1: this bracket"},
        {"8\n2.5 \n2\n2\n2\n2\n2\n2\n2", "mine:1:1: this may be the number of columns"},
        {"2.5", "only one distance"},
        {"", "no distances"},
    };
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++)
        assert_mentions(parse(REFUSED[i][0], strlen(REFUSED[i][0])), REFUSED[i][1]);
    assert_mentions(parse("2\0003", 3), "not text");
}

TEST(input_past_a_limit_is_refused)
{
    static char text[MAX_DISTANCES_BYTES + 1];
    for (size_t i = 0; i < sizeof text; i++) text[i] = "2\n"[i % 2];
    assert_string_equal(parse(text, 2 * (size_t)SLAT_MAX_FRAME_SIDE), "");
    assert_mentions(parse(text, 2 * (size_t)SLAT_MAX_FRAME_SIDE + 2),
                    "mine:8193:1: there are more");
    assert_mentions(
        run_slat("cast", room(), "--compare", scratch_bytes("big", text, sizeof text)).err,
        "limit of 4 MB");
}

static const char *printed_by(const learner *program)
{
    static char text[WIDEST * 16];
    const scene view = corner_view();
    for (int column = 0, used = 0; column < view.width; column++)
        used += sprintf(text + used, "%.3f\n", cast_column(&view, program, column));
    return text;
}

#define compare(program, ...)                                                                      \
    run_slat_with_input(printed_by(&(program)), "cast", room(), "--at", "2.3,3.4", "--angle",      \
                        "20", "--compare", "-", __VA_ARGS__)

TEST(the_fov_that_is_advised_makes_them_match)
{
    const learner tutorial = {.fov = 2 * atan(0.66) / DEGREE};
    const run_result wrong = compare(tutorial, "--fov", "66");
    assert_int_equal(wrong.status, 0);
    assert_mentions(wrong.out, "{\"matches\":false,\"likely\":\"fov\",\"worst_column\":");
    assert_mentions(wrong.err, "--fov 66.85,");
    const run_result right = compare(tutorial, "--fov", "66.85");
    assert_int_equal(right.status, 0);
    assert_string_equal(right.out, "{\"matches\":true,\"likely\":null,\"worst_column\":null}\n");
}

TEST(what_cannot_be_judged_gives_no_verdict)
{
    const learner right = {0};
    const run_result narrow = compare(right, "--size", "64x48");
    assert_int_equal(narrow.status, 1);
    assert_string_equal(narrow.out, "");
    assert_mentions(narrow.err, "60 distances, but the view is 64");
    assert_mentions(compare(right, "--at", "0.5,0.5").err, "in a wall");
    assert_int_equal(compare(right, "-o", "-").status, 2);
    assert_int_equal(compare(right, "--trace").status, 2);
    assert_int_equal(run_slat("cast", "--columns", "4", "-o", scratch_path("a.png")).status, 2);
}

static int count_purple(const char *path)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    image.format = PNG_FORMAT_RGB;
    const size_t size = (size_t)image.width * image.height * 3;
    uint8_t *pixels = test_malloc(size);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    int count = 0;
    for (size_t i = 0; i < size; i += 3)
        count += pixels[i] > pixels[i + 1] + 40 && pixels[i + 2] > pixels[i] + 40;
    test_free(pixels);
    return count;
}

TEST(the_picture_marks_the_worst_column_only_if_there_is_one)
{
    const char *path = scratch_path("mine.png");
    const learner fisheye = {.fisheye = true};
    const learner right = {0};
    assert_string_equal(compare(fisheye, "--fov", "60", "-o", path).out,
                        "{\"matches\":false,\"likely\":\"fisheye\",\"worst_column\":0}\n");
    assert_true(count_purple(path) > 200);
    assert_int_equal(compare(right, "--fov", "60", "-o", path).status, 0);
    assert_int_equal(count_purple(path), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_raycaster_is_never_faulted),
        cmocka_unit_test(each_mistake_is_named_where_it_can_be_seen),
        cmocka_unit_test(mistakes_made_together_are_all_found),
        cmocka_unit_test(a_ray_may_thread_corners_on_both_sides),
        cmocka_unit_test(one_bad_column_is_found_and_not_explained_away),
        cmocka_unit_test(a_wrong_pose_is_not_taken_for_a_mistake),
        cmocka_unit_test(distances_read_the_same_however_they_were_printed),
        cmocka_unit_test(what_could_be_misread_is_refused_with_its_line),
        cmocka_unit_test(input_past_a_limit_is_refused),
        cmocka_unit_test(the_fov_that_is_advised_makes_them_match),
        cmocka_unit_test(what_cannot_be_judged_gives_no_verdict),
        cmocka_unit_test(the_picture_marks_the_worst_column_only_if_there_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
