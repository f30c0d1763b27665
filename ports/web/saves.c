/* Saved games in a web page. saves.js stores them, and hands each over in one buffer. */
#include "web/web.h"

#include "app/saves.h"
#include "game/digest.h"

static struct {
    uint8_t *bytes;
    size_t room;
} buffer;
static save_bytes made;

/* Room for a save, or NULL. Doubling bounds what is left behind. */
EXPORT("saveRoom") void *web_save_room(size_t size)
{
    if (size >= buffer.room && size <= SAVE_MAX_BYTES) {
        uint8_t *bytes = web_allocate(2 * size + 1);
        if (!bytes) return NULL;
        buffer.bytes = bytes;
        buffer.room = 2 * size + 1;
    }
    return size < buffer.room ? buffer.bytes : NULL;
}

EXPORT("slotName") const char *web_slot_name(int slot)
{
    return slot_name(slot);
}

EXPORT("gameName") const char *web_game_name(void)
{
    return web_campaign.levels->level.name;
}

/* How its first few levels play, as a number that JavaScript holds exactly. */
EXPORT("gameIdentity") double web_game_identity(uint32_t level_count)
{
    uint64_t sum = 0;
    for (uint32_t i = 0; i < level_count && i < web_campaign.level_count; i++)
        sum = digest(sum, save_identity(&web_campaign.levels[i].level));
    return (double)(sum >> 11);
}

/* Below 0, the slot is empty. */
EXPORT("noteSlot") void web_note_slot(int slot, int32_t size, int32_t zone)
{
    const save file = save_open(buffer.bytes, size < 0 ? 0 : (size_t)size);
    app_note_slot(web_app, slot, size < 0 ? NULL : &file, zone);
}

EXPORT("saveTime") double web_save_time(size_t size)
{
    return (double)save_open(buffer.bytes, size).label.time;
}

EXPORT("takeSave") int web_take_save(void)
{
    return app_take_save(web_app);
}

EXPORT("takeLoad") int web_take_load(void)
{
    return app_take_load(web_app);
}

/* NULL if there is no memory. */
EXPORT("save") const uint8_t *web_save(double time)
{
    const save_label label = {.game = web_game_name(),
                              .level = web_playing->path,
                              .map = web_playing->map,
                              .time = (uint64_t)time};
    void *memory = web_save_room(app_save_bytes(web_app, &label));
    made = memory ? app_save(web_app, memory, &label) : (save_bytes){0};
    return made.bytes;
}

EXPORT("saveSize") size_t web_save_size(void)
{
    return made.size;
}

EXPORT("noteSaved") void web_note_saved(int slot, bool written)
{
    app_note_saved(web_app, slot, written);
}

static bool is_named_by(const packed_level *packed, const save_label *label)
{
    const char *one = packed->path ? packed->path : "", *other = label->level;
    while (*one && *one == *other) one++, other++;
    return *one == *other && packed->map + !packed->map == label->map + !label->map;
}

static const packed_level *level_of(const save *file)
{
    for (uint32_t i = 0; file->has_start && i < web_campaign.level_count; i++)
        if (is_named_by(&web_campaign.levels[i], &file->label)) return &web_campaign.levels[i];
    return NULL;
}

EXPORT("couldLoad") bool web_could_load(size_t size)
{
    const save file = save_open(buffer.bytes, size);
    const packed_level *packed = level_of(&file);
    return packed && app_could_load(web_spare_memory(), &packed->level, &file);
}

EXPORT("load") void web_load(size_t size)
{
    const save file = save_open(buffer.bytes, size);
    const packed_level *packed = level_of(&file);
    if (app_load(web_app, web_spare_memory(), packed ? &packed->level : NULL, &file))
        web_note_started(packed);
}

/* Below 0, there is no table. */
EXPORT("noteScores") bool web_note_scores(int32_t size)
{
    static const uint8_t EMPTY;
    return app_note_scores(web_app,
                           size > 0 ? buffer.bytes
                           : size   ? NULL
                                    : &EMPTY,
                           size < 0 ? 0 : (size_t)size);
}

EXPORT("takeScore") bool web_take_score(void)
{
    return app_take_score(web_app);
}

/* saveSize then gives its size. */
EXPORT("storeScores") const uint8_t *web_store_scores(void)
{
    static uint8_t bytes[HIGH_SCORES_MAX_BYTES];
    made = (save_bytes){bytes, app_store_scores(web_app, bytes)};
    return bytes;
}
