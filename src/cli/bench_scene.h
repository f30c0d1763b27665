/* What `slat bench` draws: a level made into one of its scenes, and the poses to draw it from. */
#ifndef CLI_BENCH_SCENE_H
#define CLI_BENCH_SCENE_H

#include "cli/level.h"
#include "host/still.h"

/* Those after SCENE_LEVEL are the level with one feature more. */
typedef enum {
    SCENE_CLASSIC,
    SCENE_FULL,
    SCENE_LEVEL,
    SCENE_LIT,
    SCENE_MIPMAPS,
    SCENE_COUNT
} scene_kind;

enum { MAX_POSES = 4096, MOVING_LIGHTS = 8 };

/* It points into itself, so it may not be copied. */
typedef struct {
    still shown;
    scene_kind kind;
    slat_world world;
    slat_tile *tiles;
    slat_light moving[MOVING_LIGHTS];
    uint32_t frame;
} bench_scene;

/* Returns false once it has printed an error. Close it either way. */
bool bench_scene_open(bench_scene *made, const slat_level *level, scene_kind kind);
/* Takes from a scene of the level the feature that it adds, or that the level had already. */
void bench_scene_strip(bench_scene *made);
/* Good until the next call. */
const slat_scene *bench_scene_from(bench_scene *made, slat_camera pose);
void bench_scene_close(bench_scene *made);

/* Gives the level's textures mipmaps, which it does not use unless it did. They last as long as the
 * program. */
bool bench_add_mipmaps(const slat_level *level);

/* Those of --poses; or the one of --at and --angle; or 64 spread over the floor, the same each
 * time. Returns how many, or 0 once it has printed an error. */
uint32_t bench_poses(slat_camera poses[MAX_POSES], const slat_level *level, const arguments *args);

#endif
