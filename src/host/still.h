/* A level as it starts, to be drawn without being played. */
#ifndef HOST_STILL_H
#define HOST_STILL_H

#include "slat/level.h"

typedef struct {
    slat_scene scene; /* With a sprite for each of the level's things, in order. */
    slat_sprite *sprites;
    slat_light *lights;
    const slat_glow *carried; /* The player's, whose light is the last. May be NULL. */
} still;

/* False for want of memory, which it has said. */
bool still_open(still *made, const slat_level *level, slat_camera camera);
/* Moves the camera, and the light that the player carries. */
void still_look(still *shown, slat_camera camera);
void still_close(still *shown);

#endif
