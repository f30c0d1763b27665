/* Seeded worlds, sprites and cameras. Texels are noise, so a wrong one is a wrong colour. */
#ifndef TESTS_ENGINE_RANDOM_SCENE_H
#define TESTS_ENGINE_RANDOM_SCENE_H

#include "guarded.h"
#include "slat/slat.h"
#include "support/rng.h"

/* What a scene may have beyond textured walls between a flat floor and ceiling. */
enum {
    WITH_DOORS = 1 << 0,
    WITH_PUSHWALLS = 1 << 1,
    WITH_SPRITES = 1 << 2,
    WITH_FLOORS = 1 << 3,
    WITH_LIGHT = 1 << 4, /* And fog. */
    WITH_HEIGHTS = 1 << 5,
    WITH_SKY = 1 << 6, /* And gaps in the border. */
    WITH_GRATES = 1 << 7,
    WITH_ANIMATION = 1 << 8,
    WITH_LOOKING = 1 << 9, /* Shear, eye height and aspect. */
    WITH_GLOWS = 1 << 10,
    WITH_FLICKER = 1 << 11, /* Which the reference does not have. */
    WITH_MIPMAPS = 1 << 12,
    WITH_SKYLINE = 1 << 13,
    WITH_GLASS = 1 << 14,
    CLASSIC = WITH_DOORS | WITH_PUSHWALLS | WITH_SPRITES,
    EVERYTHING = (1 << 10) - 1, /* That is drawn in one pass, and has one window. */
    EFFECTS = WITH_GLOWS | WITH_MIPMAPS | WITH_SKYLINE | WITH_GLASS
};

enum {
    SCENE_SIDE = 40,
    SCENE_CELLS = SCENE_SIDE * SCENE_SIDE,
    SCENE_TILES = 32,
    SCENE_TEXTURES = 16,
    SCENE_SPRITES = 24,
    SCENE_LIGHTS = 6
};

typedef struct {
    slat_scene scene;
    slat_world world;
    unsigned features;
    rng random;
    uint16_t cells[SCENE_CELLS];
    slat_tile tiles[SCENE_TILES];
    slat_door doors[SCENE_CELLS];
    slat_pushwall pushwalls[SCENE_CELLS];
    slat_sprite sprites[SCENE_SPRITES];
    slat_texture textures[SCENE_TEXTURES];
    slat_light lights[SCENE_LIGHTS];
    guarded texels[SCENE_TEXTURES], mipmaps[SCENE_TEXTURES];
} random_scene;

random_scene *random_scene_new(uint64_t seed, unsigned features);
void random_scene_free(random_scene *made);

/* A point in a cell that no wall or pushwall covers any of. */
slat_vec random_open_point(random_scene *made);

/* Gives the scene another camera, with its eye between floor and ceiling. */
void random_scene_look(random_scene *made);

static inline bool one_in(rng *random, int32_t times)
{
    return rng_between(random, 1, times) == 1;
}

#endif
