/* Times a pixel at common sizes, in a tightly packed frame, against the widths either side. */
#include "cli/bench_scene.h"
#include "host/painter.h"
#include "os/clock.h"

#include <stdlib.h>

enum { WIDTHS = 3, APART = 16, ROUNDS = 21, EVERY_NTH_POSE = 4 };

static const int32_t SIZES[][2] = {{320, 200},   {512, 384},   {640, 480},  {800, 600},
                                   {1024, 768},  {1280, 720},  {1366, 768}, {1920, 1080},
                                   {2048, 1152}, {2560, 1440}, {3840, 2160}};

static slat_camera poses[MAX_POSES];
static uint32_t pose_count;

/* Nanoseconds a pixel, or 0 once it has printed an error. The first frame is not timed. */
static double time_round(bench_scene *scene, uint32_t sprites, int32_t width, int32_t height)
{
    const slat_renderer_desc desc = {width, height, sprites, .max_spans = SLAT_MAX_SPANS};
    painter artist = {0};
    slat_frame frame = {0};
    double taken = 0;
    if (painter_open(&artist, &desc, 1) && frame_open(&frame, width, height, false)) {
        frame.stride = width;
        painter_draw(&artist, bench_scene_from(scene, poses[0]), &frame);
        const uint64_t start = nanoseconds_now();
        uint32_t frames = 0;
        for (uint32_t i = 0; i < pose_count; i += EVERY_NTH_POSE, frames++)
            painter_draw(&artist, bench_scene_from(scene, poses[i]), &frame);
        taken = (double)(nanoseconds_now() - start) / frames / width / height;
    }
    frame_close(&frame);
    painter_close(&artist);
    return taken;
}

static int ascending(const void *one, const void *other)
{
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

/* The three widths take turns. A shared host has slow spells, so each round gives a ratio. */
static double median_ratio(bench_scene *scene, uint32_t sprites, const int32_t size[2])
{
    double ratios[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        double taken[WIDTHS];
        for (int which = 0; which < WIDTHS; which++) {
            taken[which] = time_round(scene, sprites, size[0] + (which - 1) * APART, size[1]);
            if (taken[which] <= 0) return 0;
        }
        ratios[round] = 2 * taken[1] / (taken[0] + taken[2]);
    }
    qsort(ratios, ROUNDS, sizeof *ratios, ascending);
    return ratios[ROUNDS / 2];
}

static bool sweep(const slat_level *level, scene_kind kind, const char *name)
{
    static bench_scene scene;
    bool going = bench_scene_open(&scene, level, kind);
    printf("%-7s", name);
    for (size_t size = 0; going && size < sizeof SIZES / sizeof SIZES[0]; size++) {
        const double ratio = median_ratio(&scene, level->thing_count, SIZES[size]);
        going = ratio > 0;
        if (going) printf(" %5.2f", ratio);
        fflush(stdout);
    }
    putchar('\n');
    bench_scene_close(&scene);
    return going;
}

int main(int argc, char **argv)
{
    const command bench = {.name = "widths",
                           .options = (const option[]){{"poses", "FILE", "", 0}, {0}},
                           .takes = TAKES_LEVEL};
    arguments args;
    const slat_loaded *loaded =
        arguments_parse(&args, &bench, argc - 1, argv + 1) ? level_open(&args) : NULL;
    if (!loaded) return EXIT_FAILURE;
    pose_count = bench_poses(poses, loaded->level, &args);
    printf("A pixel's time, over its mean in frames %d pixels narrower and wider:\nwidth  ", APART);
    for (size_t size = 0; size < sizeof SIZES / sizeof SIZES[0]; size++)
        printf(" %5d", SIZES[size][0]);
    putchar('\n');
    const bool done = pose_count && sweep(loaded->level, SCENE_CLASSIC, "classic") &&
                      sweep(loaded->level, SCENE_FULL, "full");
    slat_unload(loaded);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
