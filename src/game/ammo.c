/* Ammunition. A named kind is counted in a variable, and so goes from level to level, and is read
 * by scripts and texts, as variables are. */
#include "game/rules.h"

/* NULL for plain ammunition. */
static const slat_ammo_kind *named_kind(const game *g, uint32_t kind)
{
    if (kind - 1 >= g->level->ammo_kind_count) return NULL;
    const slat_ammo_kind *named = &g->level->ammo_kinds[kind - 1];
    return named->variable - 1 < g->room.variables ? named : NULL;
}

uint16_t ammo_most(const game *g, uint32_t kind)
{
    const slat_ammo_kind *named = named_kind(g, kind);
    return named ? (uint16_t)or_default(named->most, DEFAULT_MOST_AMMO)
                 : g->player.status.most_ammo;
}

uint16_t ammo_count(const game *g, uint32_t kind)
{
    const slat_ammo_kind *named = named_kind(g, kind);
    if (!named) return g->player.status.player.ammo;
    return (uint16_t)clamp(g->variables[named->variable - 1], 0, ammo_most(g, kind));
}

void ammo_add(game *g, uint32_t kind, int32_t rounds)
{
    const slat_ammo_kind *named = named_kind(g, kind);
    const int32_t count = clamp(ammo_count(g, kind) + rounds, 0, ammo_most(g, kind));
    if (named)
        g->variables[named->variable - 1] = count;
    else
        g->player.status.player.ammo = (uint16_t)count;
}

void ammo_settle(game *g)
{
    for (uint32_t kind = 1; kind <= g->level->ammo_kind_count; kind++) ammo_add(g, kind, 0);
}

void ammo_top_up(game *g)
{
    for (uint32_t kind = 1; kind <= g->level->ammo_kind_count; kind++) {
        const slat_ammo_kind *named = named_kind(g, kind);
        if (!named) continue;
        int32_t *brought = &g->variables_brought[named->variable - 1];
        *brought = max32(*brought, g->level->events.variables[named->variable - 1].value);
    }
}

void ammo_reset(game *g)
{
    for (uint32_t kind = 1; kind <= g->level->ammo_kind_count; kind++) {
        const slat_ammo_kind *named = named_kind(g, kind);
        if (!named) continue;
        const uint32_t index = named->variable - 1;
        g->variables[index] = g->variables_brought[index] = g->level->events.variables[index].value;
    }
}
