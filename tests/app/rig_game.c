/* The platform's part in a whole game. */
#include "app/app_state.h"
#include "rig.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const slat_loaded *checked(const slat_loaded *loaded)
{
    if (loaded->error) fail_msg("%s", loaded->error);
    return loaded;
}

static void note_files(rig *r)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const save file = save_open(r->slots[slot].bytes, r->slots[slot].size);
        app_note_slot(r->app, slot, r->slots[slot].bytes ? &file : NULL, 0);
    }
    app_note_scores(r->app, r->scores.bytes, r->scores.size);
}

void rig_open_game(rig *r, const char *path, const slat_load_options *options)
{
    rig_open(r, checked(slat_load(path, options)), &(app_desc){.saves = true});
    r->first = checked(slat_load(path, options));
    app_present(r->app, r->first->level);
    if (r->first->level->presentation.title.shown) app_show_title(r->app);
}

void rig_reopen_game(rig *r)
{
    rig old = *r;
    rig_open_game(r, old.first->path, &old.first->options);
    memcpy(r->slots, old.slots, sizeof r->slots);
    r->scores = old.scores;
    memset(old.slots, 0, sizeof old.slots);
    old.scores.bytes = NULL;
    rig_close(&old);
    note_files(r);
}

static void store(rig_file *file, const uint8_t *bytes, size_t size)
{
    free(file->bytes);
    *file = (rig_file){memcpy(malloc(size), bytes, size), size};
}

static void write_slot(rig *r, int slot)
{
    const bool is_first_file = strcmp(r->loaded->path, r->first->path) == 0;
    const save_label label = {.level = is_first_file ? "" : strrchr(r->loaded->path, '/') + 1,
                              .map = r->loaded->options.map};
    void *memory = malloc(app_save_bytes(r->app, &label));
    const save_bytes file = app_save(r->app, memory, &label);
    store(&r->slots[slot], file.bytes, file.size);
    free(memory);
    app_note_saved(r->app, slot, true);
    note_files(r);
}

static void read_slot(rig *r, int slot)
{
    const save file = save_open(r->slots[slot].bytes, r->slots[slot].size);
    char map[16];
    snprintf(map, sizeof map, "#%u", (unsigned)file.label.map);
    const slat_loaded *loaded =
        checked(slat_load_next(r->first, *file.label.level ? file.label.level : map));
    void *memory = malloc(app_level_bytes(loaded->level));
    assert_true(app_load(r->app, memory, loaded->level, &file));
    free(r->level_memory);
    slat_unload(r->loaded);
    r->level_memory = memory;
    r->loaded = loaded;
}

void rig_serve(rig *r)
{
    const unsigned requests = app_take_requests(r->app);
    r->has_quit |= (requests & APP_QUIT) != 0;
    if (requests & APP_FIRST_LEVEL) {
        const slat_loaded *first = checked(slat_load(r->first->path, &r->first->options));
        assert_int_equal(rig_start(r, first, APP_AFRESH), SLAT_OK);
    } else if (requests & APP_NEXT_LEVEL) {
        const slat_loaded *next = checked(slat_load_next(r->loaded, app_next_level(r->app)));
        assert_int_equal(rig_start(r, next, APP_ONWARD), SLAT_OK);
    }
    for (int slot; (slot = app_take_save(r->app)) >= 0;) write_slot(r, slot);
    if (app_take_score(r->app)) {
        uint8_t bytes[HIGH_SCORES_MAX_BYTES];
        assert_true(app_note_scores(r->app, r->scores.bytes, r->scores.size));
        store(&r->scores, bytes, app_store_scores(r->app, bytes));
    }
    const int wanted = app_take_load(r->app);
    if (wanted >= 0) read_slot(r, wanted);
    r->game = r->app->stage->game;
}

void rig_press(rig *r, key_code key)
{
    if (app_has_page(r->app)) rig_wait(r, READER_SETTLING_TICKS);
    rig_tap(r, key);
    rig_serve(r);
}

void rig_choose(rig *r, const char *text)
{
    assert_true(app_has_page(r->app));
    const slat_game_page page = app_passage(r->app).page;
    uint32_t row = 0;
    while (row < page.choice_count && strncmp(page.choices[row], text, strlen(text)) != 0) row++;
    if (row == page.choice_count) fail_msg("no row starts with '%s'", text);
    while (r->app->reader.row != (int32_t)row) rig_tap(r, KEY_DOWN);
    rig_press(r, KEY_ENTER);
}
