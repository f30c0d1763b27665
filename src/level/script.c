#include "level/script.h"

static bool is_named(const char *known, const char *name, size_t length)
{
    size_t same = 0;
    while (known && same < length && known[same] == name[same]) same++;
    return known && same == length && !known[length];
}

bool slat_script_find(const slat_events *events, const char *name, size_t length, int32_t term[2])
{
    static const char *const OWN[] = {"health", "ammo", "score"};
    for (int32_t i = 0; i <= TERM_SCORE - TERM_HEALTH; i++) {
        term[0] = TERM_HEALTH + i;
        if (is_named(OWN[i], name, length)) return true;
    }
    term[0] = TERM_VARIABLE;
    for (term[1] = 1; (uint32_t)term[1] <= events->variable_count; term[1]++)
        if (is_named(events->variables[term[1] - 1].name, name, length)) return true;
    /* A variable may have one of these names. */
    static const char *const LATER[TERMS - TERM_WEAPON] = {
        "weapon",        "ticks",           "seconds",         "bonus",
        "kills_percent", "secrets_percent", "treasure_percent"};
    for (term[0] = TERM_WEAPON; term[0] < TERMS; term[0]++)
        if (is_named(LATER[term[0] - TERM_WEAPON], name, length)) return true;
    return false;
}
