/* What the game's program knows of its enemies, in its own units. */
#ifndef IO_WOLF3D_BESTIARY_H
#define IO_WOLF3D_BESTIARY_H

#include "io/wolf3d/import.h"

typedef enum { WOLF_IN_BOTH, WOLF_IN_WOLFENSTEIN, WOLF_IN_SPEAR } wolf_game;
enum { WOLF_MAX_ATTACKS = 3 };

/* clang-format off */
#define POSE(length, number) {.ticks = (length), .frame = (number)}
#define STRIKE(length, number) {.ticks = (length), .frame = (number), .strikes = true}
#define POSES(...)                                                                                 \
    .action = {.pose_count = sizeof((slat_pose[]){__VA_ARGS__}) / sizeof(slat_pose),               \
               .poses = {__VA_ARGS__}}
#define MISSILE(damage, speed)                                                                     \
    .least = (damage), .most = (damage) + 31, .missile_speed = (speed)*SLAT_TICKS_PER_SECOND
/* clang-format on */

typedef struct {
    const char *name;
    wolf_frames frames;
    uint16_t views;
    wolf_frames burst; /* Where it ends. */
} wolf_missile;

/* An attack as Slat has it, less its art and sound. */
typedef struct {
    const slat_attack *attack;
    wolf_effect sound;
    const wolf_missile *missile;
} wolf_attack;

/* How long each frame of a walk lasts, and for how much of the whole it stands still. */
typedef struct {
    uint8_t ticks[4], still;
} wolf_gait;

typedef struct wolf_enemy {
    const char *name;
    wolf_game game;
    /* Troops have eight codes from here, and eight more at each `skill_step`. Others have one. */
    uint16_t code, skill_step;
    slat_angle heading; /* Of one that has a single code. */

    /* Sprites, numbered as in Wolfenstein 1.4 unless the enemy is only in Spear of Destiny. */
    uint16_t stand; /* 0: its first walking frame. */
    wolf_frames walk, pain, attack, die;
    const wolf_gait *gait; /* NULL: the usual one. */
    /* It stands through its last words, falls a frame at a time, and then lies for a while. */
    uint16_t speech_ticks, dying_ticks, lying_ticks;

    uint16_t patrol_speed, chase_speed; /* 65536ths of a cell in a tick, while it moves. */
    slat_actor rules;                   /* Those that need no translating. */
    wolf_attack does[WOLF_MAX_ATTACKS]; /* The first has the poses. */
    wolf_effect alert_sound, step_sound, death_sounds[SLAT_MAX_DEATH_SOUNDS];
    uint16_t drops, drops_instead; /* The codes of pick-ups. */
    const struct wolf_enemy *becomes;
    bool opens_none;
} wolf_enemy;

/* The enemy that a code of the thing plane places, or NULL. */
const wolf_enemy *slat_wolf_find_enemy(int code, bool spear);

#endif
