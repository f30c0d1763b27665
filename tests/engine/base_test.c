/* Angles, lengths, statuses and the checks on a world. */
#include <math.h>
#include <string.h>

#include "seeds.h"
#include "sketch.h"

static int32_t any_size(rng *random)
{
    const int32_t value = (int32_t)rng_next(random);
    return value >> rng_between(random, 0, 31);
}

TEST(directions_are_exact_along_the_axes)
{
    assert_pair(slat_angle_direction(0), 1 << 30, 0);
    assert_pair(slat_angle_direction(SLAT_DEGREES(90)), 0, 1 << 30);
    assert_pair(slat_angle_direction(SLAT_DEGREES(180)), -(1 << 30), 0);
    assert_pair(slat_angle_direction(SLAT_DEGREES(-90)), 0, -(1 << 30));
    for (slat_angle eighth = 1; eighth < 8; eighth += 2) {
        const slat_direction diagonal = slat_angle_direction(eighth << 29);
        assert_int_equal(abs(diagonal.x), abs(diagonal.y));
    }
}

TEST(directions_are_within_two)
{
    rng random = {first_seed()};
    for (uint32_t i = 0; i < 200000; i++) {
        const slat_angle angle = (i << 29) + (slat_angle)any_size(&random);
        const slat_direction found = slat_angle_direction(angle);
        if (fabs(found.x - ldexp(cos(radians(angle)), 30)) > 2 ||
            fabs(found.y - ldexp(sin(radians(angle)), 30)) > 2)
            fail_msg("angle %u gives (%d, %d)", angle, found.x, found.y);
    }
}

TEST(angles_of_directions_of_any_scale)
{
    assert_int_equal(slat_direction_angle((slat_direction){0, 0}), 0);
    rng random = {first_seed()};
    for (int i = 0; i < 100000; i++) {
        slat_direction along;
        along.x = i % 100 ? any_size(&random) : INT32_MIN;
        along.y = i % 101 ? any_size(&random) : INT32_MIN;
        const double error = radians(slat_direction_angle(along)) - atan2(along.y, along.x);
        if (fabs(remainder(error, 2 * PI)) * 180 / PI > 2e-6)
            fail_msg("(%d, %d) is %g radians out", along.x, along.y, remainder(error, 2 * PI));
    }
}

TEST(lengths_round_down)
{
    assert_int_equal(slat_vec_length(point(-3, 4)), SLAT_FIXED(5));
    assert_int_equal(slat_vec_length((slat_vec){INT32_MIN, INT32_MIN}), SLAT_FAR);
    rng random = {first_seed()};
    for (int i = 0; i < 100000; i++) {
        const int64_t x = any_size(&random), y = any_size(&random);
        const uint64_t square = (uint64_t)(x * x) + (uint64_t)(y * y);
        const uint64_t root = (uint64_t)slat_vec_length((slat_vec){(int32_t)x, (int32_t)y});
        assert_true(root * root <= square);
        assert_true(root == SLAT_FAR || (root + 1) * (root + 1) > square);
    }
}

TEST(a_move_back_undoes_a_move_forward)
{
    rng random = {first_seed()};
    for (int i = 0; i < 10000; i++) {
        const slat_angle angle = rng_next(&random);
        const slat_fixed length = any_size(&random) / 8;
        const slat_vec move = slat_vec_along(angle, length);
        assert_true(fabs(move.x - length * cos(radians(angle))) <= 1);
        assert_true(fabs(move.y - length * sin(radians(angle))) <= 1);
        assert_pair(slat_vec_along(angle, -length), -move.x, -move.y);
        assert_pair(slat_vec_along(angle + SLAT_DEGREES(180), length), -move.x, -move.y);
    }
}

TEST(cells_west_and_north_of_the_origin_are_negative)
{
    assert_pair(slat_cell_of((slat_vec){-1, SLAT_ONE - 1}), -1, 0);
    assert_at(slat_cell_centre((slat_cell){-1, 2}), -0.5, 2.5);
}

TEST(each_status_has_its_own_text)
{
    for (int one = SLAT_OK; one <= SLAT_NOT_IN_BUILD + 1; one++)
        for (int other = SLAT_OK; other < one; other++)
            assert_string_not_equal(slat_status_text((slat_status)one),
                                    slat_status_text((slat_status)other));
    assert_non_null(strstr(slat_status_text(SLAT_BAD_MAP_SIZE), "4096"));
    assert_non_null(strstr(slat_status_text(SLAT_BAD_FRAME_SIZE), "8192"));
}

#define assert_refused(change, status)                                                             \
    do {                                                                                           \
        slat_world world = map->world;                                                             \
        slat_hit hit;                                                                              \
        world.change;                                                                              \
        assert_int_equal(slat_world_check(&world), status);                                        \
        assert_int_equal(slat_cast(&world, &ray, NULL, &hit), status);                             \
    } while (0)

TEST(a_bad_world_is_refused)
{
    const sketch *map = sketch_of("D.P");
    const slat_ray ray = ray_from(1.5, 0.5, 1, 0);
    assert_int_equal(slat_world_check(NULL), SLAT_NULL_ARGUMENT);
    assert_refused(width = 0, SLAT_BAD_MAP_SIZE);
    assert_refused(height = -1, SLAT_BAD_MAP_SIZE);
    assert_refused(width = SLAT_MAX_MAP_SIDE + 1, SLAT_BAD_MAP_SIZE);
    assert_refused(height = SLAT_MAX_MAP_SIDE + 1, SLAT_BAD_MAP_SIZE);
    assert_refused(tile_count = 0, SLAT_BAD_TILE_COUNT);
    assert_refused(tile_count = SLAT_MAX_TILES + 1, SLAT_BAD_TILE_COUNT);
    assert_refused(cells = NULL, SLAT_NULL_ARGUMENT);
    assert_refused(doors = NULL, SLAT_NULL_ARGUMENT);
    assert_refused(pushwalls = NULL, SLAT_NULL_ARGUMENT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(directions_are_exact_along_the_axes),
        cmocka_unit_test(directions_are_within_two),
        cmocka_unit_test(angles_of_directions_of_any_scale),
        cmocka_unit_test(lengths_round_down),
        cmocka_unit_test(a_move_back_undoes_a_move_forward),
        cmocka_unit_test(cells_west_and_north_of_the_origin_are_negative),
        cmocka_unit_test(each_status_has_its_own_text),
        cmocka_unit_test(a_bad_world_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
