/* Saved games, in files. */
#include "app/saves.h"
#include "host/messages.h"
#include "host/save_level.h"
#include "sdl/session.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct {
    char chars[32];
} file_name;

/* Autosaves are numbered, so that one that cannot be loaded is left, and the next number used. */
static file_name name_of(const session *s, int slot, bool fresh)
{
    file_name name;
    const unsigned last = slot == SLOT_AUTO ? save_folder_last(&s->saves, slot_name(slot)) : 0;
    if (slot == SLOT_AUTO)
        snprintf(name.chars, sizeof name.chars, "%s-%u", slot_name(slot), last + (fresh || !last));
    else
        snprintf(name.chars, sizeof name.chars, "%s", slot_name(slot));
    return name;
}

/* The bytes go to free(). NULL for an empty slot. */
static uint8_t *read_slot(const session *s, int slot, save *file)
{
    size_t size = 0;
    uint8_t *bytes = save_folder_read(&s->saves, name_of(s, slot, false).chars, &size);
    *file = save_open(bytes, size);
    return bytes;
}

static int32_t zone_at(uint64_t seconds)
{
    const time_t moment = (time_t)seconds;
    const struct tm *local = localtime(&moment);
    if (!local) return 0;
    const int is_summer = local->tm_isdst;
    const struct tm *universal = gmtime(&moment);
    if (!universal) return 0;
    struct tm as_if_local = *universal;
    as_if_local.tm_isdst = is_summer;
    return (int32_t)SDL_clamp(difftime(moment, mktime(&as_if_local)), -86400, 86400);
}

static void list_slots(session *s)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        save file;
        uint8_t *bytes = read_slot(s, slot, &file);
        app_note_slot(s->app, slot, bytes ? &file : NULL, zone_at(file.label.time));
        free(bytes);
    }
}

#define SCORES "scores"

/* They are numbered as autosaves are, and for the same reason. Returns the file to write. */
static file_name note_scores(session *s)
{
    file_name name;
    const unsigned last = save_folder_last(&s->saves, SCORES);
    snprintf(name.chars, sizeof name.chars, SCORES "-%u", last + !last);
    size_t size = 0;
    uint8_t *bytes = save_folder_read(&s->saves, name.chars, &size);
    if (!app_note_scores(s->app, bytes, size)) {
        notify("%s/%s.sav: these high scores cannot be read, and are left as they are",
               s->saves.path, name.chars);
        snprintf(name.chars, sizeof name.chars, SCORES "-%u", last + 1);
    }
    free(bytes);
    return name;
}

static void store_scores(session *s)
{
    uint8_t bytes[HIGH_SCORES_MAX_BYTES];
    const file_name name = note_scores(s); /* Another window may have added to them. */
    const save_bytes table = {bytes, app_store_scores(s->app, bytes)};
    app_note_saved(s->app, SLOT_AUTO, save_folder_write(&s->saves, name.chars, table));
}

void session_find_saves(session *s)
{
    save_folder_close(&s->saves);
    s->saves = save_folder_find(s->first, s->identity);
    list_slots(s);
    if (s->first->level->presentation.high_scores) note_scores(s);
}

/* One that this run wrote is known to be good, which spares loading its level. */
static bool must_keep_autosave(const session *s)
{
    save file;
    uint8_t *bytes = read_slot(s, SLOT_AUTO, &file);
    bool keep = bytes && file.fault;
    if (bytes && !file.fault && file.label.serial != s->own_autosave) {
        const slat_loaded *load = save_level_load(s->first, &file.label);
        void *memory = load->level ? malloc(app_level_bytes(load->level)) : NULL;
        keep = !app_could_load(memory, load->level, &file);
        free(memory);
        slat_unload(load);
    }
    free(bytes);
    return keep;
}

static void save_game(session *s, int slot)
{
    list_slots(s); /* Another window may have saved since. */
    const file_name name = name_of(s, slot, slot == SLOT_AUTO && must_keep_autosave(s));
    char *path = save_level_path(s->first, s->playing);
    const save_label label = {.game = s->first->level->name,
                              .level = path,
                              .map = s->playing->options.map,
                              .time = (uint64_t)time(NULL),
                              .identity = s->identity};
    void *memory = path ? malloc(app_save_bytes(s->app, &label)) : NULL;
    const save_bytes made = memory ? app_save(s->app, memory, &label) : (save_bytes){0};
    const bool written = memory && save_folder_write(&s->saves, name.chars, made);
    if (written && slot == SLOT_AUTO)
        s->own_autosave = save_open(made.bytes, made.size).label.serial;
    app_note_saved(s->app, slot, written);
    free(memory);
    free(path);
    list_slots(s);
}

static void load_game(session *s, int slot)
{
    if (s->recorder) {
        app_say_word(s->app, WORD_CANNOT_LOAD_RECORDING, NULL);
        return;
    }
    save file;
    uint8_t *bytes = read_slot(s, slot, &file);
    if (slot == SLOT_AUTO) s->own_autosave = 0;
    if (!bytes) {
        list_slots(s);
        app_say_word(s->app, WORD_NOTHING_SAVED, NULL);
    } else if (!session_start_saved(s, &file)) {
        notify("%s/%s.sav cannot be loaded, and is left as it is", s->saves.path,
               name_of(s, slot, false).chars);
    }
    free(bytes);
}

void session_meet_saves(session *s)
{
    for (int slot; (slot = app_take_save(s->app)) >= 0;) save_game(s, slot);
    if (app_take_score(s->app)) store_scores(s);
    const int slot = app_take_load(s->app);
    if (slot >= 0) load_game(s, slot);
}
