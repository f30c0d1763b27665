#include "host/still.h"

#include "game/game.h"
#include "host/loaded.h"
#include "host/messages.h"
#include "level/glows.h"

#include <stdlib.h>

/* A glow's condition is worked out in a game that has just started, if one can. */
static const slat_glow *shining(const slat_level *level, const game *begun, uint32_t number)
{
    const slat_glow *glow = glow_numbered(level, number);
    return glow && (!begun || game_value_of(begun, &glow->condition, 1)) ? glow : NULL;
}

static void list_lights(still *made, const slat_level *level, const game *begun)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < level->thing_count; i++) {
        const slat_glow *glow = shining(level, begun, level->kinds[level->things[i].kind].glow);
        if (glow) made->lights[count++] = slat_light_of_sprite(glow, &made->sprites[i], i + 1);
    }
    const slat_world *world = &level->world;
    for (uint32_t i = 0; i < (uint32_t)(world->width * world->height); i++) {
        const slat_glow *glow = shining(level, begun, glow_of_tile(level, world->cells[i]));
        if (glow) count += slat_lights_of_cell(glow, world, i, &made->lights[count]);
    }
    made->carried = shining(level, begun, level->player.glow);
    made->scene.lights = made->lights;
    made->scene.light_count = count + (made->carried != NULL);
}

static bool light_level(still *made, const slat_level *level)
{
    const size_t most =
        level->thing_count + MAX_LIGHTS_OF_CELL * slat_count_glowing_cells(level) + 1;
    const size_t bytes = slat_game_bytes(level);
    void *memory = malloc(bytes);
    made->lights = calloc(most, sizeof *made->lights);
    const bool room = memory && made->lights;
    game *begun = NULL;
    if (room) slat_game_init(&begun, memory, bytes, level, NULL);
    if (room) list_lights(made, level, begun);
    free(memory);
    return room || !fail("out of memory");
}

bool still_open(still *made, const slat_level *level, slat_camera camera)
{
    *made = (still){.sprites = level_sprites(level)};
    made->scene = (slat_scene){
        .world = &level->world, .sprites = made->sprites, .sprite_count = level->thing_count};
    if (!made->sprites || (level->glow_count && !light_level(made, level))) {
        still_close(made);
        return false;
    }
    still_look(made, camera);
    return true;
}

void still_look(still *shown, slat_camera camera)
{
    shown->scene.camera = camera;
    if (shown->carried)
        shown->lights[shown->scene.light_count - 1] = slat_light_of_camera(shown->carried, &camera);
}

void still_close(still *shown)
{
    free(shown->sprites);
    free(shown->lights);
    *shown = (still){0};
}
