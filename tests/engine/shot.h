/* A frame drawn by the engine, with its depths and ids, and how it compares with the reference. */
#ifndef TESTS_ENGINE_SHOT_H
#define TESTS_ENGINE_SHOT_H

#include "slat/slat.h"

typedef struct {
    int32_t width, height;
    slat_colour *pixels;
    slat_fixed *depths;
    slat_id *ids;
    slat_render_stats stats;
} shot;

/* With pools that do not fill. */
shot shot_take(const slat_scene *scene, int32_t width, int32_t height);
shot shot_take_with(const slat_scene *scene, const slat_renderer_desc *desc);
shot shot_take_growing(const slat_scene *scene, const slat_renderer_desc *desc,
                       slat_span_pool *pool);
/* With no depths or ids. */
shot shot_colours(const slat_scene *scene, int32_t width, int32_t height);
void shot_free(shot taken);

typedef struct {
    long equal;
    long near; /* Off by one texel, one pixel or one step of fog, or with the light of a point
                  nearby. */
    long wrong;
} verdict;

/* Judges colour, depth and id, and prints the first pixel that is wrong. */
verdict shot_judge(const shot *taken, const slat_scene *scene);

#endif
