/** @file A level as plain data: libslat-io writes it, and a game reads it.
 *
 * A level points only to textures, strings (UTF-8), samples and its own tables. One entry names
 * another by its *number*: its index plus 1, with 0 for none. Times are in ticks, and
 * speeds in cells a second. All zeros is a level with no rules, which is simply walked.
 */
#ifndef SLAT_LEVEL_H
#define SLAT_LEVEL_H

#include "slat/presentation.h"
#include "slat/render.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SLAT_SKILLS 4
#define SLAT_MAX_KEYS 15
#define SLAT_MAX_WEAPONS 9
#define SLAT_MAX_POSES 16
#define SLAT_MAX_AMMO_KINDS 16
#define SLAT_MAX_FALLOFFS 3
#define SLAT_MAX_ALSO 8
#define SLAT_MAX_DEATH_SOUNDS 8

/** What a level keeps in slat_tile's flags. Combine them with |, and with the macros below. */
enum {
    SLAT_FLAG_KEY = 0xF,     /**< A door's or switch's key number. */
    SLAT_FLAG_SWITCH = 0xF0, /**< Using any face of this wall ends the level. */
    SLAT_FLAG_EXIT = 0x100,  /**< Stepping here ends the level. */
    /** An exit here, or a switch used from here, leads to the secret level. */
    SLAT_FLAG_SECRET_EXIT = 0x200,
    SLAT_FLAG_TURN = 0x400,      /**< A patrol's turning point. Set it with SLAT_FLAG_TURN_TO. */
    SLAT_FLAG_LAST_EXIT = 0x4000 /**< This exit or switch wins the game, whatever is `next`. */
};
/** A switch on one slat_face only. */
#define SLAT_FLAG_SWITCH_ON(face) (0x10U << (face))
/** In eighths of a turn: 0 is east, 1 south-east, 2 south. */
#define SLAT_FLAG_TURN_TO(eighths) (SLAT_FLAG_TURN | ((uint32_t)(eighths)&7U) << 11)
#define SLAT_FLAG_TURN_OF(flags) ((flags) >> 11 & 7U)
/** The index in the tiles of what a switch becomes when thrown. 0: it stays as it is. */
#define SLAT_FLAG_THROWN(tile) ((uint32_t)(tile) << 16)
#define SLAT_FLAG_THROWN_OF(flags) ((flags) >> 16)

typedef struct slat_sound {
    const int16_t *samples; /**< One channel. */
    uint32_t sample_count;
    uint32_t rate; /**< Samples a second. */
    /** The Ogg, FLAC or MP3 file that it came from, which a web page carries instead. Or NULL. */
    const uint8_t *file;
    uint32_t file_size;
} slat_sound;

/** A piece of music, which is decoded as it plays. */
typedef struct slat_track {
    /** WAV, Ogg, FLAC or MP3. Or, if it starts with 0, AdLib music as an IMF of type 0, whose
     *  ticks then stand for samples below. */
    const uint8_t *file;
    uint32_t file_size;
    uint32_t checksum;     /**< Of the file, to know the same track in another level. */
    uint32_t sample_count; /**< In each channel. 0: the file does not say. */
    uint32_t rate;
} slat_track;

typedef struct slat_pose {
    uint16_t ticks; /**< 0: the texture's frame_ticks, or failing that 10. */
    uint8_t frame;
    bool strikes; /**< An attack lands as this pose begins. If none does, the middle one does. */
} slat_pose;

/** Something that an actor or a weapon does, as frames of one texture. */
typedef struct slat_action {
    const slat_texture *texture; /**< NULL: it looks as it does at rest. */
    uint16_t sound;              /**< Played as it begins; for an attack, at each strike. */
    uint16_t pose_count;         /**< 0: each of the texture's frames in turn. */
    slat_pose poses[SLAT_MAX_POSES];
} slat_action;

/** A kind of light that something gives. */
typedef struct slat_glow {
    slat_light light;  /**< Its place and `seed` are its owner's, as is any heading that has. */
    slat_fixed height; /**< Above the floor. 0: a sprite's middle, the player's eye, or 0.5. */
    slat_expression condition; /**< It shines while this is not 0. With none, always. */
} slat_glow;

/** An attack's damage from some range on. */
typedef struct slat_falloff {
    slat_fixed from; /**< 0: this one is unused. */
    uint16_t least, most;
} slat_falloff;

/** A blow, a shot or a missile: an actor's or a weapon's. */
typedef struct slat_attack {
    slat_action action;
    uint16_t least, most;  /**< Damage, evenly spread. With `most` 0 there is no attack. */
    slat_fixed reach;      /**< From centre to centre. 0: no limit. */
    slat_fixed half_range; /**< Damage is times half_range / (half_range + range). 0: whole. */
    uint8_t miss;          /**< The chance in 256 of missing at no range. */
    uint8_t miss_per_cell; /**< Added for each cell of range. */
    uint8_t miss_moving;   /**< Added when the target is the player, on the move. */
    uint8_t pellets;       /**< In each strike, each hitting by itself. 0: 1. */
    slat_angle spread;     /**< A weapon's pellets, and all missiles, stray up to this each way. */
    uint32_t missile;      /**< The number of a kind that flies instead, and can be dodged. */
    slat_fixed missile_speed;                /**< 0: 6. */
    uint32_t glow;                           /**< The number of one that shines while it strikes. */
    slat_falloff falloff[SLAT_MAX_FALLOFFS]; /**< Nearest first. */
    slat_fixed sure_range;  /**< Nearer than this, `miss_per_cell` does not count. */
    slat_fixed range_scale; /**< For misses and damage, a range counts so many times. 0: 1. */
    bool whole_cells;       /**< A range is in cells along the longer axis, rounded down. */
    /* The rest are for an enemy's. */
    uint8_t miss_unseen;      /**< `miss_per_cell` while out of the player's view. 0: the same. */
    uint8_t breaks_off;       /**< The chance in 256 of stopping between one strike and the next. */
    slat_fixed begins_within; /**< It is begun only so near. 0: `reach`. */
    slat_fixed missile_reach; /**< It hits a player whose centre is so near on both axes. */
    slat_angle veer;          /**< A missile flies so far to the right of its aim. */
} slat_attack;

typedef enum slat_exit {
    SLAT_EXIT_NONE,
    SLAT_EXIT_NEXT,
    SLAT_EXIT_SECRET,
    SLAT_EXIT_END /**< The game is won, whatever is `next`. */
} slat_exit;

typedef enum slat_opens { SLAT_OPENS_UNLOCKED, SLAT_OPENS_NONE, SLAT_OPENS_ALL } slat_opens;

typedef enum slat_role {
    SLAT_ROLE_ENEMY,
    SLAT_ROLE_FRIEND,   /**< It only patrols: it heeds `patrol_speed`, `walk` and `opens`. */
    SLAT_ROLE_BREAKABLE /**< It only dies: it heeds `health`, `die`, `score`, `drops` and `exit`. */
} slat_role;

/** A thing that moves or can be hurt. Standing, it looks like its kind's sprite. */
typedef struct slat_actor {
    uint16_t health[SLAT_SKILLS];           /**< 0: as on the skill below, and on the first, 20. */
    slat_fixed patrol_speed;                /**< Along each axis, as for the next. 0: 0.75. */
    slat_fixed chase_speed;                 /**< 0: 2. Below 0: it holds its ground. */
    uint16_t least_reaction, most_reaction; /**< From noticing the player to the chase. */
    /** Between attacks it waits, on average, this long for each cell of range. 0: 16. */
    uint16_t hesitation;
    slat_action walk;
    slat_action pain; /**< With no texture and no poses, it does not flinch. */
    slat_action die;  /**< The last pose stays, as the corpse. */
    slat_attack attack;
    uint16_t alert_sound;
    uint32_t score;
    /** The number of a kind that it leaves. An enemy that leaves an enemy rises again as that. */
    uint32_t drops;
    slat_opens opens; /**< Which doors. */
    slat_exit exit;   /**< Where its death leads. */
    bool immortal;    /**< It cannot be hurt, and the tally leaves it out. */
    slat_role role;
    /** Up to SLAT_MAX_ALSO more attacks, made during `attack`. Each lands at those of its poses
     * that its own action marks as strikes or, with no poses, whenever `attack` does. */
    const slat_attack *also;
    uint32_t also_count;
    uint16_t pause; /**< Its mean wait between attacks at any range. 0: `hesitation` sets that. */
    /** The health with which it gets up once `die` is over. The tally then leaves it out. */
    uint16_t revive_health;
    slat_fixed keeps_off; /**< It backs away from a player who is nearer than this on both axes. */
    /** The number of a kind that it leaves in place of a weapon no better than the player's best.
     */
    uint32_t drops_instead;
    uint32_t remains; /**< The number of a kind that it leaves as it rises again. */
    uint16_t death_sounds[SLAT_MAX_DEATH_SOUNDS]; /**< One is played, by chance. A 0 ends them. */
    bool hunts;                                   /**< It chases from the start. */
    bool sees_behind;                             /**< It sees all round. */
} slat_actor;

/** It hurts all that is within its radius and not behind a wall. */
typedef struct slat_explosion {
    slat_action action; /**< With no texture it is not seen. */
    slat_fixed size;    /**< The width and height of its picture. 0: 1. */
    slat_fixed radius;  /**< Up to 16. */
    uint16_t damage;    /**< At its centre. It falls evenly to nothing at the radius. */
    uint32_t glow;      /**< The number of one that shines while it is seen. */
} slat_explosion;

/** Ammunition other than the player's plain `ammo`. */
typedef struct slat_ammo_kind {
    uint32_t variable; /**< The number of the one that names it, starts it and counts it. */
    uint16_t most;     /**< 0: 99. */
} slat_ammo_kind;

typedef struct slat_weapon {
    const char *name;
    /** At rest. The picture stands at the middle of the view's lower edge. */
    const slat_texture *texture;
    slat_fixed height; /**< Of the picture, as a part of the view's. 0: 1. */
    slat_attack attack;
    slat_angle aim;  /**< It finds a target up to this far to each side. */
    uint16_t rounds; /**< Used by each strike. With 0 it is silent, unless it wounds. */
    /** Held, it goes back to its first strike this long after it. 0: each attack takes a press. */
    uint16_t repeat;
    bool owned;        /**< The player starts with it, and holds the last such weapon. */
    uint8_t ammo_kind; /**< The number of what it uses. 0: plain `ammo`. */
} slat_weapon;

typedef struct slat_key {
    const char *name;
    slat_colour colour;
} slat_key;

/** What taking a thing gives. One that would give nothing is left lying. */
typedef struct slat_pickup {
    uint16_t health, ammo;
    uint16_t health_below; /**< It heals only a player with less than this. 0: any. */
    uint16_t sound;
    uint32_t score;
    uint8_t weapon, key; /**< Their numbers. */
    bool treasure;       /**< The tally counts it. */
    slat_exit exit;
    const char *message; /**< Shown when it is taken. NULL: the kind's name. */
    uint8_t ammo_kind;   /**< The number of what its `ammo` is. 0: plain. */
    uint8_t lives;
    /** Its `exit` has no tally, and the player arrives with their keys, at the same place. */
    bool keeps_place;
} slat_pickup;

/** A thing's tag, and the scripts that its events start: their numbers in the level's events. */
typedef struct slat_thing_events {
    uint32_t tag;
    uint32_t on_use, on_shot, on_touch, on_take, on_die;
} slat_thing_events;

/** A kind of thing that stands in a level. */
typedef struct slat_thing_kind {
    const char *name;
    slat_sprite sprite; /**< How it looks at rest. `at` and `heading` are each thing's own. */
    bool solid;         /**< Bodies cannot walk through it. A living enemy or friend always is. */
    slat_fixed half_width; /**< Of its body, up to 0.5. 0: 0.3. */
    uint32_t actor;        /**< Its number, if this moves or can be hurt. */
    slat_pickup pickup;
    slat_thing_events events;
    uint16_t ambient;   /**< The number of a sound that loops where it is. */
    uint32_t explosion; /**< The number of one set off by its death or, as a missile, its impact. */
    uint32_t glow;      /**< The number of one that shines until it is gone or dead. */
} slat_thing_kind;

typedef struct slat_thing {
    uint32_t kind; /**< Its index in the level's kinds. */
    slat_vec at;
    slat_angle heading;
    uint8_t skill; /**< It is there on this skill, from 1, and above. 0: on all. */
    bool patrols;  /**< It walks along its heading, and turns at turning points. */
    bool deaf;     /**< Only the sight of the player, or a wound, rouses it. */
    uint32_t tag;  /**< The number of one that it has besides its kind's. */
} slat_thing;

typedef struct slat_player_rules {
    slat_fixed speed;     /**< 0: 3.5. */
    slat_fixed run_speed; /**< 0: 5/3 of `speed`. */
    uint16_t health;      /**< At the start, and the most. 0: 100. */
    uint16_t ammo;        /**< At the start. Weapons with no `ammo_kind` share it. */
    uint16_t most_ammo;   /**< 0: 99, or `ammo` if that is more. */
    /** The per cent of damage that the player takes, by skill. 0: 40, 70, 100 and 130. */
    uint16_t damage[SLAT_SKILLS];
    slat_fixed bob; /**< How far the eye dips with each step, up to 0.125. */
    uint32_t glow;  /**< The number of one that the player carries. */
    /** That share of a wound is rounded down, to 0 too. Otherwise it is the nearest, from 1 up. */
    bool damage_rounds_down;
} slat_player_rules;

/** Spare lives. A death takes one, and a death with none ends the game. */
typedef struct slat_lives {
    /** The number of the one that starts and counts them. 0: the player tries without end. */
    uint32_t variable;
    uint32_t every;         /**< Points that earn one. 0: none do. */
    uint32_t next_variable; /**< With `every`: of the one that holds the score of the next. */
    uint16_t most;          /**< 0: 9. */
    uint16_t sound;         /**< Played when points earn one. */
    bool lose_weapons;      /**< A death leaves the weapons and ammunition of a new game. */
} slat_lives;

/** Points for reaching an exit. */
typedef struct slat_bonus {
    uint32_t finish;
    uint32_t second;                   /**< For each whole one under par. */
    uint32_t kills, secrets, treasure; /**< For all of them, if the level has any. */
} slat_bonus;

/** The numbers of the sounds that belong to no actor, weapon or pick-up. */
typedef struct slat_level_sounds {
    uint16_t door_opens, door_shuts, locked, pushwall, hurt, die, exit, no_ammo;
} slat_level_sounds;

/** What a game knows of a tile, and the engine does not. Tags and scripts go by number. */
typedef struct slat_tile_rules {
    uint32_t tag;
    bool remote; /**< Only a script opens this door. */
    uint32_t on_use, on_shot, on_enter, on_stay, on_leave;
    uint16_t ambient, footsteps; /**< Sounds. With no footsteps it has the level's. */
    uint32_t glow;               /**< The number of one that each of its cells gives. */
    /** The number of an earlier tile that is this one with a higher top. With the skyline, `change`
     * takes it where what stands round the cell calls for that. */
    uint32_t higher;
    /** Noise fills the player's area, and those that open doors join to it. 0: it is in none. */
    uint8_t area;
    bool push_again; /**< A pushwall that stops here can be pushed once more, as another secret. */
} slat_tile_rules;

typedef struct slat_variable {
    const char *name;
    int32_t value; /**< Unless an earlier level has given it one. */
} slat_variable;

/** A name that scripts aim at. */
typedef struct slat_tag {
    const char *name;
    const uint32_t *cells; /**< Those that have it, each as y * width + x, in rising order. */
    uint32_t cell_count;
    slat_angle facing; /**< For a player who arrives here from another level. */
} slat_tag;

typedef struct slat_phrase {
    const char *text;            /**< In it, {name} stands for that variable and {{ for {. */
    const slat_texture *picture; /**< May be NULL. */
} slat_phrase;

/** Where a script leads. */
typedef struct slat_destination {
    const char *path; /**< For slat_load_next. */
    const char *tag;  /**< In that level. NULL: its start. */
} slat_destination;

/** A level's scripts, and the tables that they refer to. */
typedef struct slat_events {
    const int32_t *code; /**< As libslat-io compiles it. Later releases run it too. */
    const slat_variable *variables;
    const slat_tag *tags;
    const slat_phrase *phrases;
    const slat_destination *destinations;
    uint32_t code_length, variable_count, tag_count, phrase_count, destination_count;
    uint32_t on_start; /**< The number of a script. */
} slat_events;

typedef struct slat_level {
    const char *name; /**< Never NULL. */
    slat_world world; /**< As it starts. A game moves its own copy of the doors and pushwalls. */
    slat_vec start;
    slat_angle angle;
    slat_fixed aspect;     /**< For the camera. 0: 1. */
    slat_fixed half_width; /**< The player's. 0: 0.25. */
    const slat_thing_kind *kinds;
    const slat_thing *things; /**< Up to SLAT_MAX_SPRITES. */
    uint32_t kind_count, thing_count;

    const slat_actor *actors;
    const slat_weapon *weapons; /**< Up to SLAT_MAX_WEAPONS, weakest first. */
    const slat_key *keys;       /**< Up to SLAT_MAX_KEYS. */
    const slat_sound *sounds;
    uint32_t actor_count, weapon_count, key_count, sound_count;

    slat_player_rules player;
    slat_level_sounds sound_of;
    /** For slat_load_next. With no `next` the game is won; with no `secret_next`, it is `next`. */
    const char *next, *secret_next;
    uint32_t par;        /**< A good time. 0: none. */
    uint8_t earshot;     /**< Cells that a noise travels round corners, up to 40. 0: 16. */
    const char *message; /**< Shown as it starts. May be NULL. */
    slat_font font; /**< For its texts. A character that it lacks is drawn in the game's own. */

    const slat_tile_rules *tile_rules; /**< In the order of the tiles. Those past them have none. */
    uint32_t tile_rule_count;
    slat_events events;

    const slat_track *tracks;
    uint32_t track_count;
    uint16_t music;     /**< The number of the track that it starts with. */
    uint16_t footsteps; /**< The number of a sound. */

    const slat_word *words; /**< In any order. The rest are in English. */
    uint32_t word_count;

    /** For small machines: a game has memory for only this many each of missiles, spawned things,
     * running scripts, moving floors and new doors, and 16 times as many uses of `once`. 0: the
     * usual limits. */
    uint16_t most_at_once;

    const slat_explosion *explosions;
    const slat_ammo_kind *ammo_kinds; /**< Up to SLAT_MAX_AMMO_KINDS. */
    uint32_t explosion_count, ammo_kind_count;

    slat_presentation presentation;
    slat_hud hud;

    const slat_glow *glows;
    uint32_t glow_count;

    slat_lives lives;
    slat_bonus bonus;
    /** The number of the first of five variables, to which an exit adds if there is a `par`: 1, the
     * seconds played, and the per cent of kills, of secrets and of treasure. */
    uint32_t totals;
} slat_level;

#ifdef __cplusplus
}
#endif

#endif
