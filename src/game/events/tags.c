/* Finding what has a tag, for the game's caller. */
#include "game/events/events.h"

#include "level/same_text.h"

const slat_tag *slat_game_tag_named(const game *g, const char *name)
{
    const slat_events *events = &g->level->events;
    for (uint32_t i = 0; name && i < events->tag_count; i++)
        if (events->tags[i].name && is_same_text(events->tags[i].name, name))
            return &events->tags[i];
    return NULL;
}

bool slat_game_next_thing(const game *g, const char *tag, slat_game_thing *found)
{
    const slat_tag *named = slat_game_tag_named(g, tag);
    const int32_t number = named ? (int32_t)(named - g->level->events.tags) + 1 : 0;
    for (uint32_t i = found->number; i < g->thing_count; i++) {
        const thing *one = &g->things[i];
        if (one->state == THING_GONE || (tag && !thing_has_tag(g, one, number))) continue;
        const bool has_health = is_alive(one) || has_role(g, one, SLAT_ROLE_BREAKABLE);
        *found = (slat_game_thing){.number = i + 1,
                                   .kind = kind_of(g, one),
                                   .body = one->body,
                                   .heading = one->heading,
                                   .health = has_health ? one->health : 0};
        return true;
    }
    return false;
}
