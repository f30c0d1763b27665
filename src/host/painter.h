/* A renderer with its memory and threads. Each function that returns false has said why. */
#ifndef HOST_PAINTER_H
#define HOST_PAINTER_H

#include "os/pool.h"
#include "slat/render.h"

typedef struct {
    slat_renderer *renderer;
    int32_t width, height, threads;
    void *memory, *light_memory;
    uint32_t light_room;
    pool *workers;
} painter;

/* For every renderer of the main thread. It says so, once, if it cannot grow. */
extern slat_span_pool shared_span_pool;

/* With 0 threads it picks a number that suits the frame and the machine. With SLAT_MAX_SPANS it
 * takes as many spans as a view needs; with fewer it keeps to them, as a replay's hashes do. */
bool painter_open(painter *artist, const slat_renderer_desc *desc, int32_t threads);
/* Harmless on a closed or zeroed painter. */
void painter_close(painter *artist);

/* slat_render, with the bands shared among the threads, and as much memory as the lights need. */
slat_status painter_draw(painter *artist, const slat_scene *scene, const slat_frame *frame);

/* Allocates a frame whose rows start on cache lines; its stride is never 0. */
bool frame_open(slat_frame *frame, int32_t width, int32_t height, bool with_depths);
void frame_close(slat_frame *frame);

/* The name that --cpu has for a set of kernels. */
const char *cpu_name(slat_cpu cpu);
/* Whether this machine has those kernels. */
bool check_cpu(slat_cpu cpu);

#endif
