/* What part a kind of thing plays. */
#ifndef LEVEL_ROLES_H
#define LEVEL_ROLES_H

#include "slat/level.h"

enum { DEFAULT_MOST_AMMO = 99, DEFAULT_MOST_LIVES = 9 };

/* The variables from a level's `totals` on. */
enum { TOTAL_LEVELS, TOTAL_SECONDS, TOTAL_KILLS, TOTAL_SECRETS, TOTAL_TREASURE, TOTALS };

/* Where a tile with these flags leads, if it is an exit or a switch. */
static inline slat_exit exit_of_flags(uint32_t flags)
{
    if (flags & SLAT_FLAG_LAST_EXIT) return SLAT_EXIT_END;
    return flags & SLAT_FLAG_SECRET_EXIT ? SLAT_EXIT_SECRET : SLAT_EXIT_NEXT;
}

/* `kind` may be NULL. */
static inline bool kind_has_role(const slat_level *level, const slat_thing_kind *kind,
                                 slat_role role)
{
    return kind && kind->actor - 1 < level->actor_count &&
           level->actors[kind->actor - 1].role == role;
}

static inline bool level_has_role(const slat_level *level, slat_role role)
{
    for (uint32_t i = 0; i < level->actor_count; i++)
        if (level->actors[i].role == role) return true;
    return false;
}

#endif
