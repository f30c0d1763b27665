#include "cli/bench_scene.h"
#include "cli/bench_textbook.h"
#include "host/painter.h"
#include "io/tree.h"
#include "os/clock.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_WIDTH = 1920, USUAL_HEIGHT = 1080, USUAL_ROUNDS = 5, SHORTEST_ROUND_MS = 50 };

typedef enum { BY_SLAT, BY_TEXTBOOK, BY_MEMSET, BY_SLAT_WITHOUT, CONTENDERS } contender;

static const char *const SCENE_NAMES[SCENE_COUNT] = {"classic", "full", "level", "lit", "mipmaps"};

typedef struct {
    slat_camera poses[MAX_POSES];
    uint32_t pose_count;
    int32_t rounds;
    painter artist;
    textbook book;
    slat_frame frame;
    bench_scene own, plain; /* The textbook renderer has no heights, so it cannot draw a level. */
    bench_scene without;    /* `own`, less the feature that it adds to the level. */
} trial;

static void draw_pose(trial *test, contender who, uint32_t pose)
{
    /* Through a pointer that the compiler cannot see into, so that no fill is left out. */
    void *(*volatile fill)(void *, int, size_t) = memset;
    const slat_camera camera = test->poses[pose];
    if (who == BY_SLAT || who == BY_SLAT_WITHOUT)
        painter_draw(&test->artist,
                     bench_scene_from(who == BY_SLAT ? &test->own : &test->without, camera),
                     &test->frame);
    else if (who == BY_TEXTBOOK)
        textbook_draw(&test->book, bench_scene_from(&test->plain, camera), &test->frame);
    else
        fill(test->frame.pixels, (int)pose,
             (size_t)test->book.width * (size_t)test->book.height * sizeof(slat_colour));
}

/* Milliseconds a frame, over every pose. Small frames get several passes, of which the fastest
 * counts. */
static double time_round(trial *test, contender who)
{
    double best = INFINITY;
    const uint64_t began = nanoseconds_now();
    for (uint64_t start = began; (start - began) / 1000000 < SHORTEST_ROUND_MS;) {
        for (uint32_t pose = 0; pose < test->pose_count; pose++) draw_pose(test, who, pose);
        const uint64_t end = nanoseconds_now();
        best = fmin(best, (double)(end - start) / 1e6);
        start = end;
    }
    return best / test->pose_count;
}

/* The contenders take turns, so that a busy moment cannot favour one. */
static bool time_scene(trial *test, const slat_level *level, scene_kind kind, double ms[CONTENDERS])
{
    test->own = test->plain = test->without = (bench_scene){0};
    const bool ready =
        (kind != SCENE_MIPMAPS || bench_add_mipmaps(level)) &&
        bench_scene_open(&test->own, level, kind) &&
        bench_scene_open(&test->without, level, kind) &&
        bench_scene_open(&test->plain, level, kind >= SCENE_LEVEL ? SCENE_FULL : kind);
    bench_scene_strip(&test->without);
    for (int32_t round = 0; ready && round < test->rounds; round++) {
        for (contender who = 0; who < (kind > SCENE_LEVEL ? CONTENDERS : BY_SLAT_WITHOUT); who++) {
            const double taken = time_round(test, who);
            if (round == 0 || taken < ms[who]) ms[who] = taken;
        }
    }
    bench_scene_close(&test->own);
    bench_scene_close(&test->plain);
    bench_scene_close(&test->without);
    return ready;
}

static void report(const trial *test, scene_kind kind, const double ms[CONTENDERS], json_t *results)
{
    const painter *artist = &test->artist;
    const char *cpu = cpu_name(slat_renderer_stats(artist->renderer).cpu);
    if (results) {
        json_array_append_new(results,
                              json_pack("{ss s[ii] ss si sf sf sf}", "scene", SCENE_NAMES[kind],
                                        "size", artist->width, artist->height, "cpu", cpu,
                                        "threads", artist->threads, "ms", ms[BY_SLAT],
                                        "textbook_ms", ms[BY_TEXTBOOK], "fill_ms", ms[BY_MEMSET]));
        if (kind > SCENE_LEVEL)
            json_object_set_new(json_array_get(results, json_array_size(results) - 1), "without_ms",
                                json_real(ms[BY_SLAT_WITHOUT]));
        return;
    }
    printf("%-7s %4dx%-4d %-6s x%d  Slat %7.4f ms %5.1f fills %6.0f fps  textbook %7.4f ms %5.1f "
           "fills  "
           "fill %.4f ms",
           SCENE_NAMES[kind], artist->width, artist->height, cpu, artist->threads, ms[BY_SLAT],
           ms[BY_SLAT] / ms[BY_MEMSET], 1000 / ms[BY_SLAT], ms[BY_TEXTBOOK],
           ms[BY_TEXTBOOK] / ms[BY_MEMSET], ms[BY_MEMSET]);
    if (kind > SCENE_LEVEL) printf("  %.2f times without", ms[BY_SLAT] / ms[BY_SLAT_WITHOUT]);
    putchar('\n');
    fflush(stdout);
}

static bool prepare(trial *test, const slat_level *level, const arguments *args)
{
    const slat_renderer_desc desc = {.width = args->width ? args->width : USUAL_WIDTH,
                                     .height = args->height ? args->height : USUAL_HEIGHT,
                                     .max_sprites = level->thing_count,
                                     .max_spans = SLAT_MAX_SPANS,
                                     .cpu = args->cpu};
    test->book = (textbook){desc.width, desc.height, calloc((size_t)desc.width, sizeof(double)),
                            calloc((size_t)desc.height, sizeof(textbook_row)),
                            calloc(level->thing_count + 1, sizeof(textbook_sprite))};
    if (!test->book.depths || !test->book.rows || !test->book.sprites)
        return !fail("out of memory");
    test->pose_count = bench_poses(test->poses, level, args);
    return test->pose_count &&
           painter_open(&test->artist, &desc, args->threads ? args->threads : 1) &&
           frame_open(&test->frame, desc.width, desc.height, false);
}

static bool time_scenes(trial *test, const slat_level *level, const arguments *args,
                        scene_kind only)
{
    json_t *results = option_text(args, "json") ? json_array() : NULL;
    bool going = prepare(test, level, args);
    for (scene_kind kind = 0; going && kind < SCENE_COUNT; kind++) {
        double ms[CONTENDERS] = {0};
        if (only == SCENE_COUNT ? kind > SCENE_LEVEL : kind != only) continue;
        going = time_scene(test, level, kind, ms);
        if (going) report(test, kind, ms, results);
    }
    if (going && results) {
        json_dumpf(results, stdout, JSON_COMPACT | JSON_REAL_PRECISION(6));
        putchar('\n');
    }
    json_decref(results);
    frame_close(&test->frame);
    painter_close(&test->artist);
    free(test->book.depths);
    free(test->book.rows);
    free(test->book.sprites);
    return going;
}

static int run(const arguments *args)
{
    const char *name = option_text(args, "scene");
    scene_kind only = 0;
    while (only < SCENE_COUNT && !(name && slat_io_same_key(name, SCENE_NAMES[only]))) only++;
    if (name && only == SCENE_COUNT)
        return misuse(args, "--scene is classic, full, level, lit or mipmaps, not '%s'", name);
    int32_t rounds = USUAL_ROUNDS;
    if (!option_whole(args, "rounds", 1, 1000, &rounds)) return STATUS_BAD_USAGE;

    const slat_loaded *loaded = level_open(args);
    if (!loaded) return STATUS_BAD_INPUT;
    trial *test = calloc(1, sizeof *test);
    if (test) test->rounds = rounds;
    const bool done = test ? time_scenes(test, loaded->level, args, only) : !fail("out of memory");
    free(test);
    slat_unload(loaded);
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}

const command bench_command = {
    .name = "bench",
    .usage = "[LEVEL]",
    .summary = "Time frames, beside a textbook raycaster and memset",
    .about = "Times whole frames, at 1920x1080, fov 72.4, aspect 1 and on one thread unless\n"
             "told otherwise. A fill is the time that memset takes on the same frame.\n"
             "  classic  textured walls, a flat floor and ceiling, no sprites\n"
             "  full     also a textured floor and ceiling, distance shading and scenery\n"
             "  level    the level as it is (the textbook raycaster draws full)\n"
             "  lit      the level with eight moving lights in view, beside itself with none\n"
             "  mipmaps  the level with mipmaps, beside itself without\n",
    .options =
        (const option[]){{"scene", "NAME", "one of those; otherwise the first three", 0},
                         {"poses", "FILE", "lines of x y angle; otherwise 64 across the floor", 0},
                         {"rounds", "N", "how many rounds to take the fastest of; 5", 0},
                         {"json", NULL, "print the times as JSON", 0},
                         {0}},
    .takes = TAKES_ALL,
    .examples = "  slat bench\n"
                "  slat bench --scene full --size 3840x2160 --threads 2\n"
                "  slat bench wolf3d --poses poses.txt --cpu avx2 --json\n",
    .run = run};
