/* Puts a level's events together: the code of each script, and the cells of each tag. */
#include "io/events/compiler.h"

void slat_io_emit(io_loader *loader, int32_t word)
{
    int32_t *added = slat_io_push(loader, &loader->events.code, 1, sizeof word);
    if (added) *added = word;
}

static bool compile_scripts(io_loader *loader)
{
    io_events *events = &loader->events;
    const size_t count = events->scripts.count;
    if (!count) return true;
    int32_t *table = slat_io_push(loader, &events->code, 1 + count, sizeof *table);
    if (!table) return false;
    table[0] = (int32_t)count;
    for (size_t i = 0; i < count; i++) {
        ((int32_t *)events->code.items)[1 + i] = (int32_t)events->code.count;
        if (!slat_io_compile_script(loader, (const io_node *)events->scripts.items + i))
            return false;
    }
    return true;
}

void slat_io_note_tag_facing(io_loader *loader, uint32_t tag, uint32_t facing)
{
    slat_tag *tags = loader->events.tags.items;
    if (tag && !tags[tag - 1].facing) tags[tag - 1].facing = facing;
}

/* A counting sort: each tag gets its run of one list. */
static bool list_tagged_cells(io_loader *loader)
{
    slat_tag *tags = loader->events.tags.items;
    const io_draft *drafts = loader->drafts.items;
    const uint32_t count = (uint32_t)(loader->level.world.width * loader->level.world.height);
    size_t total = 0;
    for (uint32_t i = 0; tags && i < count; i++) {
        const uint32_t tag = drafts[loader->cells[i]].rules.tag;
        if (tag) tags[tag - 1].cell_count++;
        total += tag != 0;
    }
    uint32_t *cells = total ? slat_io_keep(loader, total, sizeof *cells) : NULL;
    if (!cells) return !total;
    for (size_t i = 0, start = 0; i < loader->events.tags.count; i++) {
        if (tags[i].cell_count) tags[i].cells = cells + start;
        start += tags[i].cell_count;
        tags[i].cell_count = 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t tag = drafts[loader->cells[i]].rules.tag;
        if (tag) cells[(size_t)(tags[tag - 1].cells - cells) + tags[tag - 1].cell_count++] = i;
    }
    return true;
}

bool slat_io_finish_events(io_loader *loader)
{
    if (!list_tagged_cells(loader) || !compile_scripts(loader)) return false;
    const io_events *gathered = &loader->events;
    slat_events *events = &loader->level.events;
    events->tags = slat_io_retain(gathered->tags.items);
    events->tag_count = (uint32_t)gathered->tags.count;
    events->phrases = slat_io_retain(gathered->phrases.items);
    events->phrase_count = (uint32_t)gathered->phrases.count;
    events->destinations = slat_io_retain(gathered->destinations.items);
    events->destination_count = (uint32_t)gathered->destinations.count;
    events->code = slat_io_retain(gathered->code.items);
    events->code_length = (uint32_t)gathered->code.count;
    return true;
}
