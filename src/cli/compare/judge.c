/* Casts the view again with each set of mistakes, the fewest first, until one gives their numbers.
 */
#include "cli/compare/judge.h"

#include "host/numbers.h"
#include "slat/cast.h"

#include <math.h>
#include <stdlib.h>

enum { PROBES = 24, LEAST_FOV = 10, MOST_FOV = 170, MOST_MISTAKES_AT_ONCE = 4 };

static const double RADIANS_A_DEGREE = 3.14159265358979323846 / 180;
/* For floats, and a pose that was rounded to be typed. In cells, and as a share of the distance. */
static const double SLACK = 0.0006, RELATIVE_SLACK = 0.0001;
/* A ray this near a corner, in cells and in radians, may pass on either side of it. */
static const double GRAZE = 0.0001;
/* In cells. A distance printed as 2 does not pass for 2.4. */
static const double MOST_ROUNDING = 0.05;
/* Of a plane of 0.66, as lodev's tutorial and cub3D have. */
static const double TUTORIAL_FOV = 66.85;
/* A factor nearer to 1 than this is more likely a wrong place than another unit. */
static const double LEAST_SCALE = 1.4;
static const double LEAST_STEP = 0.003, MOST_STEP = 0.51;

typedef struct {
    const slat_world *world;
    slat_vec at;
    double heading; /* In radians. */
    const distances *given;
    double rounding;  /* Half of their last decimal place. */
    int32_t forgiven; /* The columns that an explanation may leave unexplained. */
} trial;

/* In radians, to the right of the view's direction. */
static double ray_angle(const trial *test, const method *way, int32_t column)
{
    const double width = test->given->count;
    const double share = way->sampled == SAMPLE_CENTRE      ? (column + 0.5) / width
                         : way->sampled == SAMPLE_LEFT_EDGE ? column / width
                                                            : column / (width - 1);
    const double across = method_has(way, MISTAKE_MIRRORED) ? 1 - 2 * share : 2 * share - 1;
    const double half = way->fov / 2 * RADIANS_A_DEGREE;
    return method_has(way, MISTAKE_ANGLES) ? across * half : atan(across * tan(half));
}

/* From `start` cells along a ray, which `nudge` moves and turns to the right. */
static double range_from(const trial *test, double angle, double nudge, double start)
{
    const double x = cos(test->heading + angle + nudge);
    const double y = sin(test->heading + angle + nudge);
    const slat_ray ray = {.from = {test->at.x + (slat_fixed)((x * start - y * nudge) * SLAT_ONE),
                                   test->at.y + (slat_fixed)((y * start + x * nudge) * SLAT_ONE)},
                          .along = {(int32_t)(x * (1 << 30)), (int32_t)(y * (1 << 30))}};
    slat_hit hit;
    if (slat_cast(test->world, &ray, NULL, &hit) != SLAT_OK || hit.kind == SLAT_HIT_NONE)
        return INFINITY;
    return (double)hit.range / SLAT_ONE;
}

static bool ends_at_corner(const trial *test, double angle, double range)
{
    const double x = (double)test->at.x / SLAT_ONE + range * cos(test->heading + angle);
    const double y = (double)test->at.y / SLAT_ONE + range * sin(test->heading + angle);
    return hypot(x - round(x), y - round(y)) < GRAZE * (1 + range);
}

/* Rounding can take a ray past one corner on its left and the next on its right, as no straight
 * line would. */
static double range_past_corners(const trial *test, double angle, double range)
{
    const double hop = 0.01;
    while (isfinite(range) && ends_at_corner(test, angle, range)) {
        const double further = range_from(test, angle, 0, range + hop);
        if (further == 0) break;
        range += hop + further;
    }
    return range;
}

static double distance_of(const method *way, double angle, double range)
{
    return method_has(way, MISTAKE_FISHEYE) ? range : range * cos(angle);
}

static double expected(const trial *test, const method *way, int32_t column)
{
    const double angle = ray_angle(test, way, column);
    return distance_of(way, angle, range_from(test, angle, 0, 0));
}

static double rounding_in_cells(const trial *test, const method *way)
{
    /* Whole pixels are more often cut short than rounded. */
    return fmin(test->rounding * (test->given->decimals ? 1 : 2) / way->scale, MOST_ROUNDING);
}

static bool column_agrees(const trial *test, const method *way, int32_t column)
{
    const double theirs = test->given->values[column] / way->scale;
    const double slack = rounding_in_cells(test, way) + SLACK + way->step +
                         (isfinite(theirs) ? fabs(theirs) * RELATIVE_SLACK : 0);
    const double angle = ray_angle(test, way, column);
    const double range = range_from(test, angle, 0, 0);
    if (fabs(theirs - distance_of(way, angle, range)) <= slack) return true;

    double least = range;
    double most = range_past_corners(test, angle, range);
    for (int side = -1; side <= 1; side += 2) {
        const double beside = range_from(test, angle, side * GRAZE, 0);
        if (beside == 0) continue; /* The nudge put the eye in a wall. */
        least = fmin(least, beside);
        most = fmax(most, range_past_corners(test, angle, beside));
    }
    return theirs >= distance_of(way, angle, least) - slack &&
           theirs <= distance_of(way, angle, most) + slack;
}

/* It stops counting once past `limit`. */
static int32_t count_wrong(const trial *test, const method *way, int32_t limit)
{
    int32_t wrong = 0;
    for (int32_t column = 0; column < test->given->count && wrong <= limit; column++)
        wrong += !column_agrees(test, way, column);
    return wrong;
}

/* Their distance along the ray, or else along the view: a march may step evenly in either. */
static double marched(const trial *test, const method *way, int32_t column, bool along_ray)
{
    const double slant = cos(ray_angle(test, way, column));
    return test->given->values[column] / way->scale * (along_ray ? 1 / slant : 1) *
           (method_has(way, MISTAKE_FISHEYE) ? slant : 1);
}

/* Whether each distance is a whole number of steps. If all are the same, that proves nothing. */
static bool is_in_steps(const trial *test, const method *way, bool along_ray)
{
    const double slack = 2.5 * rounding_in_cells(test, way) + way->step / 50;
    if (3 * slack > way->step) return false;
    int32_t strays = 0;
    int32_t changes = 0;
    double before = 0;
    for (int32_t column = 0; column < test->given->count; column++) {
        const double steps = marched(test, way, column, along_ray) / way->step;
        if (!isfinite(steps)) continue;
        strays += fabs(steps - round(steps)) * way->step > slack;
        if (strays > test->forgiven) return false;
        changes += round(steps) != before;
        before = round(steps);
    }
    return changes > 1;
}

/* The step divides the longest distance, so each whole fraction of that is tried. */
static bool fit_step(const trial *test, method *way, bool along_ray)
{
    const int32_t width = test->given->count;
    double longest = 0;
    for (int32_t column = 0; column < width; column++) {
        const double length = marched(test, way, column, along_ray);
        if (length < 2 * SLAT_MAX_MAP_SIDE) longest = fmax(longest, length);
    }
    for (int32_t steps = (int32_t)(longest / MOST_STEP) + 1; longest / steps >= LEAST_STEP;
         steps++) {
        way->step = longest / steps;
        /* A march steps over the tips of corners, and so is far out in some columns. */
        if (is_in_steps(test, way, along_ray))
            return count_wrong(test, way, width / 4) <= width / 4;
    }
    return false;
}

static bool explains(const trial *test, method *way)
{
    if (!method_has(way, MISTAKE_MARCHING))
        return count_wrong(test, way, test->forgiven) <= test->forgiven;
    const int32_t limit = test->given->count / 4;
    way->step = MOST_STEP; /* A cheap look first: most methods are not within a step. */
    return count_wrong(test, way, limit) <= limit &&
           (fit_step(test, way, true) || fit_step(test, way, false));
}

static int by_size(const void *one, const void *other)
{
    const double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

/* Theirs over ours, in columns spread across the view. Returns how many have such a ratio. */
static size_t probe_ratios(const trial *test, const method *way, double ratios[PROBES])
{
    size_t count = 0;
    for (int32_t i = 0; i < PROBES; i++) {
        const int32_t column = i * (test->given->count - 1) / (PROBES - 1);
        const double ratio = test->given->values[column] / expected(test, way, column);
        if (isnormal(ratio) && ratio > 0) ratios[count++] = ratio;
    }
    return count;
}

static double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, by_size);
    return count ? values[count / 2] : 1;
}

/* A cell is usually a power of two, or some other whole number, of pixels. */
static bool fit_scale(const trial *test, method *way)
{
    if (!method_has(way, MISTAKE_SCALE)) return explains(test, way);
    double ratios[PROBES];
    const double ratio = median(ratios, probe_ratios(test, way, ratios));
    if (ratio < LEAST_SCALE && ratio > 1 / LEAST_SCALE) return false;
    const double scales[] = {exp2(round(log2(ratio))), round(ratio), ratio};
    for (size_t i = 0; i < IO_COUNT(scales); i++) {
        way->scale = scales[i];
        if (fabs(way->scale / ratio - 1) < 0.1 && explains(test, way)) return true;
    }
    return false;
}

/* Each probe counts for only so much, or one that looks past a corner would outweigh the rest. */
static double misfit(const trial *test, const method *way)
{
    const double most = 0.2;
    double ratios[PROBES];
    const size_t count = probe_ratios(test, way, ratios);
    const double scale = method_has(way, MISTAKE_SCALE) ? median(ratios, count) : 1;
    double sum = most * (double)(PROBES - count);
    for (size_t i = 0; i < count; i++) sum += fmin(fabs(ratios[i] / scale - 1), most);
    return sum;
}

/* Looks at every second degree, and then ever more closely round the best. */
static double nearest_fov(const trial *test, method way)
{
    static const double SPACINGS[] = {2, 0.5, 0.1, 0.03, 0.01};
    double best = (LEAST_FOV + MOST_FOV) / 2.0;
    double least = INFINITY;
    for (size_t pass = 0; pass < IO_COUNT(SPACINGS); pass++) {
        const double middle = best;
        const int reach = pass ? 4 : (MOST_FOV - LEAST_FOV) / 4;
        for (int i = -reach; i <= reach; i++) {
            way.fov = middle + i * SPACINGS[pass];
            const double error = misfit(test, &way);
            if (error < least) best = way.fov;
            least = fmin(least, error);
        }
    }
    return best;
}

/* Samplings differ by a sliver of fov, so several may fit. The roundest figure is the one meant. */
static bool fit(const trial *test, method *way)
{
    const bool free_fov = method_has(way, MISTAKE_FOV);
    double nearest[SAMPLE_COUNT];
    for (sampling sampled = 0; sampled < SAMPLE_COUNT; sampled++) {
        way->sampled = sampled;
        nearest[sampled] = free_fov ? nearest_fov(test, *way) : way->fov;
    }
    for (int choice = free_fov ? 0 : 2; choice < 3; choice++) {
        for (sampling sampled = 0; sampled < SAMPLE_COUNT; sampled++) {
            const double fovs[] = {TUTORIAL_FOV, round(nearest[sampled]), nearest[sampled]};
            *way = (method){way->mistakes, sampled, fovs[choice], .scale = 1};
            if (fit_scale(test, way)) return true;
        }
    }
    return false;
}

static int count_bits(unsigned bits)
{
    return bits ? (int)(bits & 1) + count_bits(bits >> 1) : 0;
}

/* Leaves `found` alone if nothing fits. */
static void find_mistakes(const trial *test, method *found)
{
    for (int count = 1; count <= MOST_MISTAKES_AT_ONCE; count++) {
        for (unsigned mistakes = 1; mistakes < 1U << MISTAKE_COUNT; mistakes++) {
            method way = {.mistakes = mistakes, .fov = found->fov, .scale = 1};
            if (count_bits(mistakes) != count || !fit(test, &way)) continue;
            *found = way;
            return;
        }
    }
}

static void measure(verdict *result, const trial *test, const method *right)
{
    double worst = -1;
    result->wrong_columns = result->worst_column = 0;
    for (int32_t column = 0; column < test->given->count; column++) {
        result->ours[column] = expected(test, right, column);
        if (column_agrees(test, right, column)) continue;
        result->wrong_columns++;
        const double gap = fabs(test->given->values[column] - result->ours[column]);
        const double error = isnan(gap) ? INFINITY : gap;
        if (error > worst) result->worst_column = column;
        worst = fmax(worst, error);
    }
}

void judge(verdict *result, const slat_world *world, const slat_camera *camera,
           const distances *given)
{
    trial test = {.world = world,
                  .at = camera->at,
                  .heading = to_degrees(camera->angle) * RADIANS_A_DEGREE,
                  .given = given,
                  .rounding = pow(10, -given->decimals) / 2};
    method right = {.fov = to_degrees(camera->fov), .scale = 1};
    int32_t fewest = INT32_MAX;
    for (right.sampled = 0; right.sampled < SAMPLE_COUNT; right.sampled++) {
        const int32_t wrong = count_wrong(&test, &right, fewest);
        if (wrong >= fewest) continue;
        fewest = wrong;
        result->theirs = right;
    }
    /* An explanation must account for nearly all that is wrong. */
    test.forgiven = fewest / 20;
    if (fewest) find_mistakes(&test, &result->theirs);
    right.sampled = result->theirs.sampled;
    measure(result, &test, &right);
}
