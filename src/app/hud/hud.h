/* What lies over the view in play. */
#ifndef APP_HUD_H
#define APP_HUD_H

#include "game/game.h"
#include "ui/hints.h"

void hud_draw_hand(const screen *on, const slat_game_hand *hand, slat_fixed aspect);

/* The flashes of wounds and pick-ups, and the dark of death. */
void hud_draw_flashes(const screen *on, const slat_game_status *status);

/* The crosshair, health, ammunition, keys and score: whichever the level has a use for. */
void hud_draw(const screen *on, const slat_level *level, const slat_game_status *status,
              bool aiming);

/* Parts of it, for a level's own HUD. */
void hud_draw_crosshair(const screen *on, const slat_game_status *status);
void hud_draw_wound(const screen *on, const slat_game_status *status);
void hud_draw_key(const screen *on, rect plate, const slat_key *key);

void hud_draw_death(const screen *on, bool game_over);
hint_row hud_death_hints(const screen *on, bool game_over);

#endif
