/* Random scenes against the reference renderer, feature by feature and then all at once. */
#include "random_scene.h"
#include "seeds.h"
#include "shot.h"
#include "support/test.h"

static void check_scenes(unsigned features, unsigned count, int32_t width, int32_t height)
{
    double worst = 1;
    long equal = 0, pixels = 0, failures = 0;
    for (unsigned seed = first_seed(); seed < end_seed(count); seed++) {
        random_scene *made = random_scene_new(seed, features);
        const shot taken =
            shot_take(&made->scene, width + (int32_t)(seed % 19), height + (int32_t)(seed % 7));
        const verdict found = shot_judge(&taken, &made->scene);
        const long all = found.equal + found.near + found.wrong;
        const double share = (double)found.equal / (double)all;
        if (found.wrong || share < 0.99) {
            print_message("seed %u: %.2f%% equal, %ld near, %ld wrong or after a wrong one\n", seed,
                          100 * share, found.near, found.wrong);
            failures++;
        }
        if (share < worst) worst = share;
        equal += found.equal;
        pixels += all;
        shot_free(taken);
        random_scene_free(made);
    }
    print_message("%.3f%% of %ld pixels equal; %.3f%% in the worst frame\n",
                  100 * (double)equal / (double)pixels, pixels, 100 * worst);
    assert_int_equal(failures, 0);
}

static void check_small(unsigned features, unsigned count)
{
    check_scenes(features, count, 160, 120);
}

TEST(walls)
{
    check_small(0, 8);
}

TEST(classic)
{
    check_small(CLASSIC, 30);
}

TEST(floors)
{
    check_small(WITH_FLOORS | WITH_LOOKING, 8);
}

TEST(light_and_fog)
{
    check_small(WITH_LIGHT | WITH_SPRITES, 8);
}

TEST(heights)
{
    check_small(WITH_HEIGHTS | WITH_SPRITES, 8);
}

TEST(sky)
{
    check_small(WITH_SKY | WITH_HEIGHTS | WITH_LOOKING, 8);
}

TEST(grates)
{
    check_small(WITH_GRATES | WITH_DOORS | WITH_SPRITES, 8);
}

TEST(animation)
{
    check_small(WITH_ANIMATION | WITH_SPRITES, 8);
}

TEST(glows)
{
    check_small(WITH_GLOWS | CLASSIC | WITH_LIGHT | WITH_HEIGHTS | WITH_GRATES | WITH_SKY, 12);
}

TEST(mipmaps)
{
    check_small(WITH_MIPMAPS | WITH_FLOORS | WITH_SPRITES | WITH_GRATES | WITH_LOOKING, 8);
}

TEST(skyline)
{
    check_small(EVERYTHING | WITH_SKYLINE, 16);
}

TEST(glass)
{
    check_small(WITH_GLASS | WITH_GRATES | WITH_DOORS | WITH_SPRITES | WITH_LIGHT, 8);
}

TEST(effects_together)
{
    check_small(EVERYTHING | EFFECTS, 12);
}

/* Only in a tall frame is light interpolated over many rows. */
TEST(glows_in_tall_frames)
{
    check_scenes(EVERYTHING | WITH_GLOWS, 2, 33, 1500);
}

TEST(everything)
{
    check_small(EVERYTHING, 80);
}

/* Errors that are added up pixel by pixel only show along many. */
TEST(wide_frames)
{
    check_scenes(EVERYTHING, 2, 4000, 101);
}

TEST(tall_frames)
{
    check_scenes(EVERYTHING, 2, 101, 4000);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls),
        cmocka_unit_test(classic),
        cmocka_unit_test(floors),
        cmocka_unit_test(light_and_fog),
        cmocka_unit_test(heights),
        cmocka_unit_test(sky),
        cmocka_unit_test(grates),
        cmocka_unit_test(animation),
        cmocka_unit_test(everything),
        cmocka_unit_test(wide_frames),
        cmocka_unit_test(tall_frames),
        cmocka_unit_test(glows),
        cmocka_unit_test(mipmaps),
        cmocka_unit_test(skyline),
        cmocka_unit_test(glass),
        cmocka_unit_test(effects_together),
        cmocka_unit_test(glows_in_tall_frames),
    };
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
