/* Every kernel that this CPU has, in bands and at odd strides, against one frame of plain C.
 * It does without cmocka, so that a bare cross compiler can build it. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "os/memory.h"
#include "random_scene.h"
#include "seeds.h"

enum { PIXELS, DEPTHS, IDS, PLANES };
enum { MARGIN = 48, GUARD = 0xCD };
#define GUARD_WORD 0xCDCDCDCDU

static const char *const CPU_NAMES[] = {"best", "scalar", "avx2", "avx512", "neon", "wasm"};
static const char *const PLANE_NAMES[] = {"colour", "depth", "id"};

/* Three planes with guard words before, after and between their rows. */
typedef struct {
    int32_t width, height, stride;
    size_t words, first;
    uint32_t *planes[PLANES];
} canvas;

static canvas canvas_new(int32_t width, int32_t height, int32_t stride, int32_t misalignment)
{
    canvas made = {.width = width, .height = height, .stride = stride};
    const size_t pitch = (size_t)abs(stride);
    made.words = (pitch * (size_t)height + (size_t)3 * MARGIN) / 16 * 16;
    made.first = (size_t)(MARGIN + misalignment) + (stride < 0 ? pitch * (size_t)(height - 1) : 0);
    for (int plane = 0; plane < PLANES; plane++) {
        made.planes[plane] = os_aligned_alloc(64, made.words * sizeof(uint32_t));
        if (!made.planes[plane]) abort();
        memset(made.planes[plane], GUARD, made.words * sizeof(uint32_t));
    }
    return made;
}

static void canvas_free(const canvas *drawn)
{
    for (int plane = 0; plane < PLANES; plane++) os_aligned_free(drawn->planes[plane]);
}

static uint32_t *row_of(const canvas *drawn, int plane, int32_t row)
{
    return drawn->planes[plane] + drawn->first + (ptrdiff_t)row * drawn->stride;
}

/* `planes` has a bit for each plane to draw. */
static slat_frame frame_at(const canvas *drawn, int32_t row, unsigned planes)
{
    return (slat_frame){.pixels = row_of(drawn, PIXELS, row),
                        .stride = drawn->stride,
                        .depths =
                            planes >> DEPTHS & 1 ? (slat_fixed *)row_of(drawn, DEPTHS, row) : NULL,
                        .ids = planes >> IDS & 1 ? row_of(drawn, IDS, row) : NULL};
}

/* Compares the rows, and wipes them, so that nothing but guard words should then be left. */
static bool rows_match(const canvas *drawn, const canvas *plain, int plane, int32_t first_row,
                       int32_t rows)
{
    for (int32_t y = first_row; y < first_row + rows; y++) {
        uint32_t *row = row_of(drawn, plane, y);
        const uint32_t *right = row_of(plain, plane, y);
        for (int32_t x = 0; x < drawn->width; x++) {
            if (row[x] == right[x] && row[x] != GUARD_WORD) continue;
            printf("%s at (%d, %d) is %08X; plain C gives %08X\n", PLANE_NAMES[plane], x, y, row[x],
                   right[x]);
            return false;
        }
        memset(row, GUARD, (size_t)drawn->width * sizeof *row);
    }
    return true;
}

static bool only_guards_left(const canvas *drawn)
{
    for (int plane = 0; plane < PLANES; plane++) {
        for (size_t i = 0; i < drawn->words; i++) {
            if (drawn->planes[plane][i] == GUARD_WORD) continue;
            printf("stray %s written %td words from the frame's start\n", PLANE_NAMES[plane],
                   (ptrdiff_t)i - (ptrdiff_t)drawn->first);
            return false;
        }
    }
    return true;
}

/* Bands are wiped as they are checked, from the bottom up or the top down, so one that spills
 * into a band already checked leaves words behind. */
static bool bands_match(const slat_renderer *renderer, const canvas *plain, rng *random)
{
    const int32_t width = plain->width, height = plain->height;
    const bool aligned = one_in(random, 3), upwards = one_in(random, 2);
    /* At these multiples rows fall in four, two or one of the cache's sets, and go abreast. */
    static const int32_t few_sets[] = {768, 512, 1024};
    const int32_t multiple = width % 768 == 0    ? 768
                             : one_in(random, 3) ? few_sets[rng_between(random, 0, 2)]
                             : aligned           ? 16
                                                 : 1;
    const int32_t pitch = (width + multiple - 1) / multiple * multiple +
                          (multiple == 1 ? rng_between(random, 0, 19) : 0);
    const int32_t stride = one_in(random, 4) ? -pitch : pitch;
    const canvas drawn =
        canvas_new(width, height, stride, aligned ? 0 : rng_between(random, 0, 15));
    const unsigned planes = 1U << PIXELS | (one_in(random, 3) ? rng_next(random) : 0);
    const int32_t tallest = one_in(random, 2) ? rng_between(random, 1, 50) : 0;

    bool same = true;
    for (int32_t done = 0, rows = 0; same && done < height; done += rows) {
        rows = tallest ? rng_between(random, 1, tallest) : height;
        if (rows > height - done) rows = height - done;
        const int32_t first_row = upwards ? height - done - rows : done;
        const slat_frame frame = frame_at(&drawn, first_row, planes);
        same = slat_render_band(renderer, &frame, first_row, rows) == SLAT_OK;
        for (int plane = 0; same && plane < PLANES; plane++)
            same = !(planes >> plane & 1) || rows_match(&drawn, plain, plane, first_row, rows);
        if (!same) printf("in %d rows from %d, at stride %d\n", rows, first_row, stride);
    }
    same = same && only_guards_left(&drawn);
    canvas_free(&drawn);
    return same;
}

static slat_renderer_desc random_desc(rng *random, unsigned seed)
{
    static const int32_t largest[][2] = {{3, 3},     {20, 20},   {70, 70},   {70, 70},
                                         {200, 150}, {400, 300}, {2000, 40}, {40, 2000}};
    const int32_t *limit = largest[rng_next(random) % COUNT_OF(largest)];
    slat_renderer_desc desc = {.max_sprites = SCENE_SPRITES, .cpu = SLAT_CPU_SCALAR};
    desc.width = seed % 100 < 2 ? 1920 : rng_between(random, 1, limit[0]);
    desc.height = seed % 100 < 2 ? 1080 : rng_between(random, 1, limit[1]);
    if (seed % 400 == 3) { /* Large enough to outgrow any cache. */
        desc.width = 2304;
        desc.height = 1400;
    }
    desc.max_spans = (uint32_t)(one_in(random, 6) ? rng_between(random, 2, 8) : 64);
    if (one_in(random, 8)) desc.max_sprites = (uint32_t)rng_between(random, 0, 3);
    return desc;
}

/* Kernels choose their paths by how much a texture is magnified, so go to both extremes. */
static void strain_camera(random_scene *made)
{
    rng *random = &made->random;
    slat_camera *camera = &made->scene.camera;
    const slat_fixed gap = rng_between(random, 0, SLAT_ONE / 2 >> rng_between(random, 0, 15));
    if (one_in(random, 5)) camera->at.x = (camera->at.x | (SLAT_ONE - 1)) - gap;
    if (one_in(random, 8)) camera->eye_rise = gap - SLAT_ONE / 2;
    if (one_in(random, 5)) camera->angle &= 7U << 29;
    if (one_in(random, 5)) camera->fov = (slat_angle)rng_between(random, 1, INT32_MAX);
    if (one_in(random, 8)) camera->fov = SLAT_DEGREES(30) >> rng_between(random, 0, 10);
}

/* Casts with a new renderer, in the least memory allowed. NULL if the CPU lacks the kernel. */
static slat_renderer *cast_in(guarded memory, const slat_renderer_desc *desc,
                              const slat_scene *scene, int filling)
{
    const size_t bytes = slat_renderer_bytes(desc);
    slat_renderer *renderer = NULL;
    const slat_status status =
        slat_renderer_init(&renderer, memset(memory.data, filling, bytes), bytes, desc);
    if (status == SLAT_NO_SUCH_CPU) return NULL;
    static unsigned char light_memory[SLAT_LIGHT_BYTES(SCENE_LIGHTS - 1)];
    slat_renderer_set_light_memory(renderer, memset(light_memory, filling, sizeof light_memory),
                                   sizeof light_memory);
    if (status != SLAT_OK || slat_render_cast(renderer, scene) != SLAT_OK) abort();
    if (slat_renderer_stats(renderer).cpu != (desc->width < 16 ? SLAT_CPU_SCALAR : desc->cpu))
        abort();
    return renderer;
}

static uint64_t hash_onto(uint64_t hash, const canvas *drawn)
{
    for (int plane = 0; plane < PLANES; plane++)
        for (size_t i = 0; i < drawn->words; i++)
            hash = (hash ^ drawn->planes[plane][i]) * 0x100000001B3U;
    return hash;
}

typedef struct {
    unsigned compared[COUNT_OF(CPU_NAMES)], failures;
    uint64_t hash;
} tally;

static void compare_kernels(unsigned seed, tally *total)
{
    rng random = {~(uint64_t)seed};
    const unsigned features[] = {CLASSIC, EVERYTHING, rng_next(&random),
                                 CLASSIC | WITH_FLOORS | WITH_LIGHT,
                                 EVERYTHING | WITH_GLOWS | WITH_FLICKER | rng_next(&random)};
    random_scene *made = random_scene_new(seed, features[seed % COUNT_OF(features)]);
    strain_camera(made);
    slat_renderer_desc desc = random_desc(&random, seed);
    const guarded memory = guarded_new(slat_renderer_bytes(&desc), true);

    const canvas plain = canvas_new(desc.width, desc.height, desc.width, 0);
    const slat_frame whole = frame_at(&plain, 0, ~0U);
    const slat_renderer *renderer = cast_in(memory, &desc, &made->scene, 0);
    if (slat_render_band(renderer, &whole, 0, desc.height) != SLAT_OK) abort();
    total->hash = hash_onto(total->hash, &plain);

    for (; desc.cpu <= SLAT_CPU_WASM; desc.cpu++) {
        renderer = cast_in(memory, &desc, &made->scene, GUARD);
        if (!renderer) continue;
        total->compared[desc.cpu]++;
        if (bands_match(renderer, &plain, &random)) continue;
        printf("FAILED: %s, seed %u, %dx%d\n", CPU_NAMES[desc.cpu], seed, desc.width, desc.height);
        total->failures++;
    }
    canvas_free(&plain);
    guarded_free(memory);
    random_scene_free(made);
}

/* An argument names a kernel that must be among those compared. */
int main(int argc, char **argv)
{
    tally total = {0};
    const unsigned end = end_seed(400);
    for (unsigned seed = first_seed(); seed < end && total.failures < 10; seed++) {
        fprintf(stderr, "seed %u\r", seed); /* A guard page gives no chance to say it later. */
        compare_kernels(seed, &total);
    }
    bool found = argc < 2;
    for (size_t cpu = 0; cpu < COUNT_OF(CPU_NAMES); cpu++) {
        if (!total.compared[cpu]) continue;
        printf("%s: %u scenes\n", CPU_NAMES[cpu], total.compared[cpu]);
        found = found || strcmp(argv[1], CPU_NAMES[cpu]) == 0;
    }
    printf("seeds %u to %u hash to %016" PRIx64 "\n", first_seed(), end - 1, total.hash);
    if (!found) printf("FAILED: there is no %s kernel here\n", argv[1]);
    return total.failures || !found;
}
