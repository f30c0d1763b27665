/* The screens that a level lays out for itself, with the elements of a HUD. */
#ifndef APP_HUD_OWN_SCREEN_H
#define APP_HUD_OWN_SCREEN_H

#include "app/high_scores.h"
#include "game/game.h"
#include "ui/widgets.h"

/* What a screen's `rows` show: the texts or, if there are any, the scores. */
typedef struct {
    int32_t count, chosen; /* Below 0, none is. */
    const char *const *texts;
    const high_score *scores;
    bool typing; /* The chosen score's name. */
} row_list;

/* A screen as it is now. */
typedef struct {
    const slat_screen *layout; /* NULL: the level has none, so the usual one shows. */
    const game *game;
    int32_t age; /* In ticks. */
    row_list rows;
} own_screen;

int32_t own_screen_count(const slat_level *level, slat_screen_kind kind);
/* One of those, from 0; or NULL. */
const slat_screen *own_screen_of(const slat_level *level, slat_screen_kind kind, int32_t page);
/* The ticks until all has come up and been counted. */
int32_t own_screen_ticks(const slat_screen *layout);

/* Its rows share it equally, with a pixel each at least. */
rect own_screen_rows(const screen *on, const own_screen *shown);
void own_screen_draw_background(const screen *on, const slat_screen *layout);
void own_screen_draw(const screen *on, const own_screen *shown);

#endif
