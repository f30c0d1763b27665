/* What release 1.0 made of the game's figures. Its replays are played on levels with these, and
 * name them by their identity, so nothing here may change. Those levels also go without lives,
 * bonuses, areas, hollow walls and second pushes. */
#ifndef IO_WOLF3D_FIRST_RULES_H
#define IO_WOLF3D_FIRST_RULES_H

#include "io/wolf3d/bestiary.h"

/* Each takes today's, and keeps its art and sounds. */
slat_actor slat_wolf_first_actor(const wolf_enemy *enemy, const slat_actor *now);
slat_attack slat_wolf_first_weapon(int index, const slat_attack *now);

#endif
