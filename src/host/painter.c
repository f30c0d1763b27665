#include "host/painter.h"

#include "host/messages.h"
#include "os/memory.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    BAND_MULTIPLE = 16,   /* The rows that the kernels fill at a time. */
    BANDS_PER_THREAD = 4, /* So that a thread with easy rows can help the others. */
    PIXELS_WORTH_A_THREAD = 400000,
    MOST_USEFUL_THREADS = 8, /* Past this, memory is the limit. */
    MAX_SPAN_POOL_MB = 2048,
    PIXELS_PER_LINE = SLAT_ALIGN / sizeof(slat_colour)
};

static void *grow_spans(void *user, void *memory, size_t bytes)
{
    static bool said; /* In play it would be asked again at every frame. */
    (void)user;
    void *grown = bytes >> 20 <= MAX_SPAN_POOL_MB ? realloc(memory, bytes) : NULL;
    if (!grown && !said) {
        notify("far walls are left out: there is no room for the %zu MB that this view asks for; "
               "a narrower frame needs less",
               bytes >> 20);
        said = true;
    }
    return grown;
}

slat_span_pool shared_span_pool = {.grow = grow_spans};

static int32_t round_up(int32_t value, int32_t multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}

static int32_t suitable_threads(const slat_renderer_desc *desc)
{
    const long cores = os_core_count();
    long threads = (long)desc->width * desc->height / PIXELS_WORTH_A_THREAD;
    if (threads > cores) threads = cores;
    if (threads > MOST_USEFUL_THREADS) threads = MOST_USEFUL_THREADS;
    return threads < 1 ? 1 : (int32_t)threads;
}

static const char *const CPU_NAMES[] = {
    [SLAT_CPU_BEST] = "best",     [SLAT_CPU_SCALAR] = "scalar", [SLAT_CPU_AVX2] = "avx2",
    [SLAT_CPU_AVX512] = "avx512", [SLAT_CPU_NEON] = "neon",     [SLAT_CPU_WASM] = "wasm"};

const char *cpu_name(slat_cpu cpu)
{
    return CPU_NAMES[cpu];
}

bool check_cpu(slat_cpu cpu)
{
    unsigned char memory[SLAT_RENDERER_BYTES(1, 1, 0)];
    slat_renderer *renderer = NULL;
    const slat_renderer_desc desc = {.width = 1, .height = 1, .cpu = cpu};
    if (slat_renderer_init(&renderer, memory, sizeof memory, &desc) == SLAT_OK) return true;
    fail("--cpu %s: this machine cannot run those kernels", cpu_name(cpu));
    return false;
}

bool painter_open(painter *artist, const slat_renderer_desc *desc, int32_t threads)
{
    *artist = (painter){.width = desc->width,
                        .height = desc->height,
                        .threads = threads ? threads : suitable_threads(desc)};
    if (!check_cpu(desc->cpu)) return false;
    const size_t bytes = slat_renderer_bytes(desc);
    artist->memory = malloc(bytes + 1);
    artist->workers = pool_open(artist->threads);
    if (!artist->memory) {
        fail("out of memory");
    } else if (!artist->workers) {
        fail("cannot start %d threads", artist->threads);
    } else {
        const slat_status status =
            slat_renderer_init(&artist->renderer, artist->memory, bytes, desc);
        if (desc->max_spans == SLAT_MAX_SPANS)
            slat_renderer_set_span_pool(artist->renderer, &shared_span_pool);
        if (status == SLAT_OK) return true;
        fail("%s", slat_status_text(status));
    }
    painter_close(artist);
    return false;
}

void painter_close(painter *artist)
{
    pool_close(artist->workers);
    free(artist->memory);
    free(artist->light_memory);
    *artist = (painter){0};
}

typedef struct {
    const painter *artist;
    const slat_frame *frame;
    int32_t rows;
    _Atomic slat_status status;
} bands;

static void draw_band(void *user, int32_t part)
{
    bands *job = user;
    const int32_t first = part * job->rows;
    const int32_t left = job->artist->height - first;
    slat_frame band = *job->frame;
    const ptrdiff_t offset = (ptrdiff_t)first * (band.stride ? band.stride : job->artist->width);
    band.pixels += offset;
    if (band.depths) band.depths += offset;
    if (band.ids) band.ids += offset;
    const slat_status status =
        slat_render_band(job->artist->renderer, &band, first, left < job->rows ? left : job->rows);
    if (status != SLAT_OK) job->status = status;
}

static slat_status make_room_for_lights(painter *artist, uint32_t count)
{
    if (count <= artist->light_room || artist->light_room == SLAT_MAX_LIGHTS) return SLAT_OK;
    const uint32_t room = count < SLAT_MAX_LIGHTS / 2 ? 2 * count : SLAT_MAX_LIGHTS;
    void *memory = malloc(SLAT_LIGHT_BYTES(room));
    if (!memory) return SLAT_BAD_MEMORY;
    free(artist->light_memory);
    artist->light_memory = memory;
    artist->light_room = room;
    return slat_renderer_set_light_memory(artist->renderer, memory, SLAT_LIGHT_BYTES(room));
}

slat_status painter_draw(painter *artist, const slat_scene *scene, const slat_frame *frame)
{
    const slat_status room = make_room_for_lights(artist, scene->light_count);
    if (room != SLAT_OK) return room;
    if (artist->threads == 1) return slat_render(artist->renderer, scene, frame);

    const slat_status status = slat_render_cast(artist->renderer, scene);
    if (status != SLAT_OK) return status;
    const int32_t share = 1 + (artist->height - 1) / (artist->threads * BANDS_PER_THREAD);
    bands job = {artist, frame, round_up(share, BAND_MULTIPLE), SLAT_OK};
    pool_run(artist->workers, draw_band, &job, 1 + (artist->height - 1) / job.rows);
    return job.status;
}

bool frame_open(slat_frame *frame, int32_t width, int32_t height, bool with_depths)
{
    *frame = (slat_frame){.stride = round_up(width, PIXELS_PER_LINE)};
    const size_t count = (size_t)frame->stride * (size_t)height;
    frame->pixels = os_aligned_alloc(SLAT_ALIGN, count * sizeof *frame->pixels);
    if (with_depths) frame->depths = os_aligned_alloc(SLAT_ALIGN, count * sizeof *frame->depths);
    if (frame->pixels && (frame->depths || !with_depths)) return true;
    frame_close(frame);
    fail("out of memory for a frame of %dx%d", width, height);
    return false;
}

void frame_close(slat_frame *frame)
{
    os_aligned_free(frame->pixels);
    os_aligned_free(frame->depths);
    *frame = (slat_frame){0};
}
