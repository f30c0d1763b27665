/* A level's own HUD, made of the elements that it lists. The level is the screen's. */
#ifndef APP_HUD_OWN_H
#define APP_HUD_OWN_H

#include "game/game.h"
#include "ui/widgets.h"

void hud_own_draw(const screen *on, const game *g, bool aiming);

/* For notices to keep clear of: all that hangs from the top, with a touch screen's bar; and the
 * height of all that stands at the foot. */
rect hud_own_head(const screen *on, const game *g);
int32_t hud_own_foot(const screen *on, const game *g);
/* The height of the part of the frame whose middle the player aims at. */
int32_t hud_own_view_height(const screen *on, const game *g);
/* The screen, down to the edge that the weapon in hand stands on. */
screen hud_own_view(const screen *on, const game *g);

#endif
