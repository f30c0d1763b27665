/* The limits of a level's own HUD and screens. */
#ifndef LEVEL_HUD_H
#define LEVEL_HUD_H

enum { HUD_MAX_ELEMENTS = 256, HUD_MAX_UNITS = 8192, HUD_MAX_PLACES = 9, HUD_MAX_TEXT = 512 };
enum { HUD_MAX_SCREENS = 64, HUD_MAX_ASPECT = 4 };

#endif
