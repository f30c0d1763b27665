/* Turning one map's codes into a level. Only what the map uses is decoded.
 *
 * Functions that give art or a number give none once the load has failed, so that a caller can fill
 * in a whole struct and then test io_failed.
 */
#ifndef IO_WOLF3D_IMPORT_H
#define IO_WOLF3D_IMPORT_H

#include "io/wolf3d/audio.h"
#include "io/wolf3d/set.h"
#include "io/wolf3d/sounds.h"

enum { WOLF_MAX_FRAMES = 9, WOLF_VIEWS = 8 };

/* Codes that both the tiles and the things look at. */
enum {
    WOLF_LIFT_SWITCH = 21,
    WOLF_AMBUSH_FLOOR = 106,
    WOLF_FIRST_TURN = 90,
    WOLF_PUSHWALL = 98,
    WOLF_EPISODE_END = 99,
    WOLF_GOLD_KEY = 43,
    WOLF_MACHINE_GUN = 50,
    WOLF_USED_CLIP = 71,
    WOLF_SPEAR = 74,
    WOLF_DEAD_GUARD = 124
};

/* The sprite that each frame starts at. A 0 ends the list early. */
typedef struct {
    uint16_t sprites[WOLF_MAX_FRAMES];
} wolf_frames;

typedef struct {
    io_loader *loader;
    wolf_set set;
    int slot;
    bool first_rules; /* For a replay of release 1.0: see first_rules.h. */
    wolf_map map;
    uint16_t *walls, *things; /* The two planes. */
    io_table wall_art, sprite_art, sound_numbers, unknown_codes;
    io_array sounds, actors;

    uint16_t *sprite_room; /* For one picture. */
    const char *audio_path;
    wolf_audio audio;
    io_table tune_numbers;
    io_array adlib_effects; /* Those that have yet to be synthesised. */
} wolf_import;

/* art.c */

/* `what` and `code` name the picture in the warning that comes with a placeholder. */
const slat_texture *slat_wolf_wall(wolf_import *import, int page, const char *what, int code);
/* NULL if the set lacks any of the pictures. The numbers are the file's own. */
const slat_texture *slat_wolf_sprites(wolf_import *import, wolf_frames frames, uint16_t views,
                                      uint16_t frame_ticks);
/* The file's own numbers for sprites of Wolfenstein 1.4, which other releases have moved. */
wolf_frames slat_wolf_shift(const wolf_import *import, wolf_frames frames);
/* A card of that texture; for NULL, a small placeholder and a warning. */
slat_sprite slat_wolf_billboard(wolf_import *import, const slat_texture *texture, const char *name);

/* sounds.c */

/* Before any is asked for, and after the last. The second also sets the floor's music. */
void slat_wolf_open_sounds(wolf_import *import);
bool slat_wolf_finish_sounds(wolf_import *import);
/* The sound's number in the level: the digitised one, or else the AdLib's, or else 0. */
uint16_t slat_wolf_effect(wolf_import *import, wolf_effect effect);

/* music.c: the track's number in the level, or 0 if the set lacks it. */
uint16_t slat_wolf_tune(wolf_import *import, wolf_tune tune);

/* tiles.c */
bool slat_wolf_add_tiles(wolf_import *import);

/* things.c */
bool slat_wolf_add_things(wolf_import *import);

/* Each of the next three gives 1 + the kind, which it adds at its first use, or 0 if the code is
 * not one of its own. */

/* scenery.c: a code of the thing plane. */
uint32_t slat_wolf_scenery(wolf_import *import, int code);
/* What an enemy drops: the part-used clip has no code of its own in Spear of Destiny. */
uint32_t slat_wolf_dropped(wolf_import *import, int code);
/* Something that only lies there. The numbers are those of Wolfenstein 1.4. */
uint32_t slat_wolf_remains(wolf_import *import, const char *name, uint16_t sprite);

/* enemies.c: it also sets the thing's heading, skill and habits. */
uint32_t slat_wolf_enemy(wolf_import *import, int code, slat_thing *thing);

/* player.c: speeds, weapons, keys and the sounds of the level itself. */
bool slat_wolf_add_player(wolf_import *import);

/* floors.c: what the game's program knows of each floor: colours, par and the way on. */
bool slat_wolf_add_floor_facts(wolf_import *import);
/* Where the Spear leads from this floor. */
slat_exit slat_wolf_spear_exit(const wolf_import *import);
/* Whether the player has the gold key here without finding it. */
bool slat_wolf_floor_gives_key(const wolf_import *import);

/* screens/: all that VGAGRAPH gives. It comes after the player and the floor's facts. */
bool slat_wolf_add_screens(wolf_import *import);

#endif
