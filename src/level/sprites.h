/* A level's things, as they look before play. */
#ifndef LEVEL_SPRITES_H
#define LEVEL_SPRITES_H

#include "slat/level.h"

/* There is room for thing_count of them. */
static inline void list_placed_sprites(const slat_level *level, slat_sprite *sprites)
{
    for (uint32_t i = 0; i < level->thing_count; i++) {
        const slat_thing *thing = &level->things[i];
        sprites[i] = level->kinds[thing->kind].sprite;
        sprites[i].at = thing->at;
        sprites[i].heading = thing->heading;
    }
}

#endif
