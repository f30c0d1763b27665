/* Saved games, between the app and the platform that stores them. Before each app_advance:
 *
 *     if ((slot = app_take_save(a)) >= 0)   app_save, write it, app_note_saved, app_note_slot
 *     if ((slot = app_take_load(a)) >= 0)   read it, find its level, app_load
 *     if (app_take_score(a))                read the table, app_note_scores, write app_store_scores
 */
#ifndef APP_SAVES_H
#define APP_SAVES_H

#include "app/app.h"
#include "app/high_scores.h"
#include "app/menu/slots.h"

/* What a slot holds: NULL if it is empty. `zone` is the seconds that local time was ahead of
 * UTC. Tell it of all at the start. */
void app_note_slot(app *a, int slot, const save *file, int32_t zone);
bool app_has_save(const app *a);

/* Each gives a slot that has been asked for, or -1. */
int app_take_save(app *a);
int app_take_load(app *a);

/* Of the label, the platform gives what the game and the level are, and the time. The result lies
 * in `memory`. */
size_t app_save_bytes(const app *a, const save_label *label);
save_bytes app_save(app *a, void *memory, const save_label *label);
void app_note_saved(app *a, int slot, bool written);

/* As app_start, with the level that the save names, or NULL if that cannot be had. After false, the
 * player has been told why. */
bool app_load(app *a, void *memory, const slat_level *level, const save *file);

/* Whether it would load, tried in memory as for app_start. An autosave must not replace one that
 * would not. */
bool app_could_load(void *memory, const slat_level *level, const save *file);

/* What the stored table of high scores holds: NULL if there is none. Tell it at the start. After
 * false the bytes cannot be read, and must not be written over. */
bool app_note_scores(app *a, const uint8_t *bytes, size_t size);
bool app_take_score(app *a);
/* The table last noted, with this game's score in it. Returns its size. */
size_t app_store_scores(app *a, uint8_t bytes[HIGH_SCORES_MAX_BYTES]);

#endif
