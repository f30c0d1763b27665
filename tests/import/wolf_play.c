#include "wolf_play.h"

#include <stdlib.h>
#include <string.h>

game *play_wolf(const wolf_plan *plan, uint32_t map, slat_game_options options)
{
    static void *memory;
    put_wolf_set(plan);
    use_plain_palette();
    memfs_options.map = map;
    memfs_options.check = true;
    const slat_level *level = memfs_level(".");
    free(memory);
    memory = malloc(slat_game_bytes(level));
    if (!options.skill) options.skill = 3;
    game *g = NULL;
    assert_int_equal(slat_game_init(&g, memory, slat_game_bytes(level), level, &options), SLAT_OK);
    return g;
}

game *play_wolf_room(const wolf_plan *plan)
{
    return play_wolf(plan, 0, (slat_game_options){0});
}

int count_named(const game *g, const char *name)
{
    int count = 0;
    for (slat_game_thing one = {0}; slat_game_next_thing(g, NULL, &one);)
        count += !strcmp(one.kind->name, name);
    return count;
}
