/* The keys that make variables of their own: lives and totals. */
#include "io/keys/schema.h"
#include "level/roles.h"

#include <string.h>

static bool add_counter(io_loader *loader, const char *name, uint32_t value, io_place place,
                        uint32_t *number)
{
    const slat_events *events = &loader->level.events;
    for (uint32_t i = 0; i < events->variable_count; i++)
        if (!strcmp(events->variables[i].name, name))
            return io_fail(loader, place,
                           "this key makes the variable '%s'; name your own otherwise", name);
    slat_variable *added =
        slat_io_add_variable(loader, &(io_node){.key = name, .key_place = place});
    if (added) added->value = (int32_t)value;
    *number = events->variable_count;
    return added != NULL;
}

bool slat_io_add_lives(io_loader *loader, slat_lives lives, uint16_t start, io_place place)
{
    if (!add_counter(loader, "lives", start, place, &lives.variable) ||
        (lives.every &&
         !add_counter(loader, "next_life", lives.every, place, &lives.next_variable)))
        return false;
    loader->level.lives = lives;
    return true;
}

bool slat_io_read_lives(io_loader *loader, const io_node *node)
{
    enum { USUAL_START = 3 };
    if (!node) return true;
    const record_desc *form = &slat_lives_record;
    const bool has_keys = node->kind == IO_MAP;
    slat_lives lives = {0};
    uint16_t start = USUAL_START;
    if ((has_keys && !slat_io_read_keys(loader, node, form, &lives)) ||
        !slat_io_read_one(loader, has_keys ? slat_io_get(node, "start") : node,
                          slat_io_key_of(form, "start", sizeof start), &start))
        return false;
    if (!lives.most) lives.most = start > DEFAULT_MOST_LIVES ? start : DEFAULT_MOST_LIVES;
    if (start > lives.most)
        return io_fail(loader, node->place, "'start' is %u, which is more than the 'most' of %u",
                       start, lives.most);
    slat_io_need(loader, node, "sound", lives.every, "no points earn a life; add 'every'");
    return slat_io_add_lives(loader, lives, start, node->key_place);
}

bool slat_io_add_totals(io_loader *loader, io_place place)
{
    static const char *const NAMES[TOTALS] = {"total_levels", "total_seconds", "total_kills",
                                              "total_secrets", "total_treasure"};
    uint32_t last = 0;
    for (int i = 0; i < TOTALS; i++)
        if (!add_counter(loader, NAMES[i], 0, place, &last)) return false;
    loader->level.totals = last + 1 - TOTALS;
    return true;
}

bool slat_io_read_totals(io_loader *loader, const io_node *node)
{
    bool wanted = false;
    return !node || (slat_io_truth(loader, node, NULL, &wanted) &&
                     (!wanted || slat_io_add_totals(loader, node->key_place)));
}
