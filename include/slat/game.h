/** @file The rules of play: libslat-game. A game lives in the caller's memory and needs no C
 * library. The same level, options and inputs give the same game on every CPU. */
#ifndef SLAT_GAME_H
#define SLAT_GAME_H

#include "slat/body.h"
#include "slat/level.h"

#ifdef __cplusplus
extern "C" {
#endif

/** It goes up with any correction that makes old inputs play differently. */
#define SLAT_GAME_RULES_VERSION 2

#define SLAT_GAME_DEFAULT_SKILL 2
#define SLAT_GAME_FULL_SPEED 127
#define SLAT_GAME_FULL_VOLUME 255
#define SLAT_GAME_FULL_PAN 127
#define SLAT_GAME_MAX_CHOICES 9
#define SLAT_GAME_MAX_VARIABLES 2048

typedef struct slat_game slat_game;

/** Buttons. Say what is held, and the game finds the presses: a tap must last one tick at least. */
enum {
    SLAT_GAME_RUN = 1,
    SLAT_GAME_FIRE = 2,
    SLAT_GAME_USE = 4,
    SLAT_GAME_NEXT_WEAPON = 8,
    SLAT_GAME_PREVIOUS_WEAPON = 16,
    SLAT_GAME_RESTART = 32
};

/** The player's controls for one tick. */
typedef struct slat_game_input {
    int32_t turn;          /**< In slat_angle's units, to the right. It is added exactly. */
    slat_fixed look;       /**< Added to the camera's shear, which stays within 0.5 each way. */
    int8_t forward, right; /**< Up to SLAT_GAME_FULL_SPEED each way. A diagonal is no faster. */
    uint8_t buttons;
    uint8_t weapon; /**< The number of one to take up, or 0. */
    uint8_t answer; /**< To a page: the number of a choice, from 1, or 1 if it has none. */
} slat_game_input;

/** What the player takes from level to level. All zeros starts afresh. */
typedef struct slat_game_carry {
    uint32_t score;
    uint16_t health, ammo;
    uint16_t weapons; /**< Bit n - 1 for weapon number n. */
    uint8_t weapon;   /**< The number of the one in hand. 0: none. */
} slat_game_carry;

/** What scripts have settled in the levels so far. All zeros starts afresh. It holds no pointer and
 * may be copied, but only slat_game_pass_on writes its members. */
typedef struct slat_game_variables {
    uint64_t arrival;
    uint32_t count;
    struct slat_game_variable {
        uint64_t name;
        int32_t value;
    } entries[SLAT_GAME_MAX_VARIABLES];
} slat_game_variables;

/** An action of your own: a script has reached {call: NAME, value: EXPR}. This may read the game
 * and set variables, which the script's next action sees, but may not tick or restore it. For
 * `on_start`, it is called before slat_game_init returns. */
typedef void slat_game_callback(void *user, slat_game *game, const char *name, int32_t value);

typedef struct slat_game_options {
    uint8_t skill; /**< 1 to SLAT_SKILLS. 0: SLAT_GAME_DEFAULT_SKILL. */
    bool explore;  /**< No enemies. What they would drop lies where they would stand. */
    bool invulnerable;
    slat_game_carry carry;
    uint16_t rules; /**< The version that stored inputs were played by. 0: the newest. */
    uint32_t seed;  /**< Of all that is left to chance. */
    const slat_game_variables *variables; /**< Read by slat_game_init alone. May be NULL. */
    slat_game_callback *call;             /**< NULL: `call` does nothing. */
    void *user;
} slat_game_options;

typedef enum slat_game_phase {
    SLAT_GAME_PLAYING,
    SLAT_GAME_DYING,    /**< The view sinks and turns to the killer. */
    SLAT_GAME_DEAD,     /**< Fire or use goes back to the last checkpoint, or to the start. */
    SLAT_GAME_LEAVING,  /**< A moment to see the switch thrown. */
    SLAT_GAME_FINISHED, /**< Ticks change nothing more. */
    SLAT_GAME_READING   /**< A page is up, and the game stands still until a tick answers it. */
} slat_game_phase;

typedef struct slat_game_count {
    uint32_t got, of;
} slat_game_count;

typedef struct slat_game_tally {
    slat_game_count kills, secrets, treasure;
    uint32_t ticks; /**< Played since the last start. */
} slat_game_tally;

/** What a HUD and a tally show. */
typedef struct slat_game_status {
    slat_game_phase phase;
    slat_game_carry player; /**< Pass it on to the next level. */
    uint16_t most_health, most_ammo;
    uint16_t keys; /**< Bit n - 1 for key number n. */
    slat_game_tally tally;
    uint32_t onward;      /**< Above 0 once the player has left for another level. */
    bool skips_tally;     /**< A script's `go` or `end`, or `keeps_place`, ended the level. */
    uint8_t hurt, bonus;  /**< Flashes for a wound and a pick-up, fading from up to 255. */
    uint8_t struck;       /**< The same, for a blow of the player's that landed. */
    slat_angle hurt_from; /**< Where the last wound came from; 0 is ahead, a quarter turn right. */
    uint16_t hand_ammo, most_hand_ammo; /**< Of the kind that the weapon in hand uses. */
    uint16_t lives;                     /**< To spare, in a level that counts them. */
    bool game_over; /**< The player has died with no life to spare, and stays SLAT_GAME_DEAD. */
    /** Once an exit has finished the level: its bonus, which is in the score by then, and the part
     * of that which is for the time. */
    uint32_t tally_bonus, time_bonus;
} slat_game_status;

/** The weapon in hand, to draw over the scene. Lengths are parts of the view's height. */
typedef struct slat_game_hand {
    const slat_texture *texture; /**< NULL: nothing to draw. */
    uint16_t frame;
    slat_fixed height;
    slat_fixed right, down; /**< From the middle of the view's lower edge. `down` is 0 or more. */
    uint8_t dim;            /**< Of the player's cell; 0 in a shot's flash. */
    slat_colour glow;       /**< What the lights of the last scene add there, as 0xRRGGBB. */
} slat_game_hand;

typedef struct slat_game_sound {
    const slat_sound *sound; /**< One of the level's. */
    int8_t pan;              /**< From -SLAT_GAME_FULL_PAN, the left, to SLAT_GAME_FULL_PAN. */
    uint8_t volume;          /**< Up to SLAT_GAME_FULL_VOLUME. */
} slat_game_sound;

/** A page that a script has put up, or the ending. Its texts are UTF-8, with variables filled in.
 */
typedef struct slat_game_page {
    const char *text;            /**< NULL: there is no page. */
    const slat_texture *picture; /**< May be NULL. */
    const char *choices[SLAT_GAME_MAX_CHOICES];
    uint32_t choice_count;
} slat_game_page;

/** A thing as it is now. */
typedef struct slat_game_thing {
    uint32_t number; /**< From 1. Once a thing has gone, a new one may take its number. */
    const slat_thing_kind *kind;
    slat_body body;
    slat_angle heading;
    uint16_t health; /**< 0 for one that is dead or broken, or is only scenery. */
} slat_game_thing;

/** For exported C: enough memory for a game that took `bytes` in release 1.1. A later release that
 * needs more makes this larger. */
#define SLAT_GAME_BYTES_SINCE_1_1(bytes) ((size_t)(bytes))

/** The memory that a game of this level needs, whatever its options. */
SLAT_API size_t slat_game_bytes(const slat_level *level);

/** The most sprites that a scene of this level can hold, for the renderer's max_sprites. */
SLAT_API uint32_t slat_game_max_sprites(const slat_level *level);

/** The most lights that a scene of this level can have in view, for SLAT_LIGHT_BYTES. */
SLAT_API uint32_t slat_game_max_lights(const slat_level *level);

/** Starts a game in `memory`, which may have any alignment and must stay where it is. The level
 * must outlive the game, and there is nothing to free. `options` may be NULL. SLAT_BLOCKED if the
 * player would start in a wall or outside the map. */
SLAT_API slat_status slat_game_init(slat_game **made, void *memory, size_t bytes,
                                    const slat_level *level, const slat_game_options *options);

/** Plays one tick, of SLAT_TICKS_PER_SECOND. */
SLAT_API void slat_game_tick(slat_game *game, const slat_game_input *input);

/** What the player sees, `blend` (0 to SLAT_ONE) of the way from the tick before to the last one.
 * It is good until the next call or tick. The camera's fov is left to you. */
SLAT_API slat_scene slat_game_scene(slat_game *game, slat_fixed blend);

SLAT_API slat_game_hand slat_game_hand_of(const slat_game *game, slat_fixed blend);

/** To add to the scene's eye_rise, for a view that bobs. It is 0 unless the level has a `bob`. */
SLAT_API slat_fixed slat_game_bob(const slat_game *game, slat_fixed blend);

SLAT_API slat_game_status slat_game_status_of(const slat_game *game);

/** The player's. */
SLAT_API slat_body slat_game_body_of(const slat_game *game);

/** The line over the game, or NULL. It is good until the next tick. */
SLAT_API const char *slat_game_message(const slat_game *game);

/** The page that is being read or, once a script has ended the game, its ending. It is good until
 * the next call or tick. */
SLAT_API slat_game_page slat_game_page_of(slat_game *game);

/** Points to the sounds that began in the last tick, and returns how many they are. */
SLAT_API uint32_t slat_game_sounds(const slat_game *game, const slat_game_sound **sounds);

/** A variable, to read or to set, for as long as the game lasts. NULL if the level has none of that
 * name. */
SLAT_API int32_t *slat_game_variable_named(slat_game *game, const char *name);

/** A tag, which lists the cells that have it. NULL if the level has none of that name. */
SLAT_API const slat_tag *slat_game_tag_named(const slat_game *game, const char *name);

/** Steps `thing`, which starts as all zeros, to the next that has the tag or, with NULL, to the
 * next of all. What was taken or removed is left out. False after the last. */
SLAT_API bool slat_game_next_thing(const slat_game *game, const char *tag, slat_game_thing *thing);

/** The level that the player has left for, as slat_load_next takes it. NULL until then, and when
 * the game is won. */
SLAT_API const char *slat_game_destination(const slat_game *game);

/** Once the level is finished, brings `store` up to date for the next one's options. False if some
 * variables found no room there. */
SLAT_API bool slat_game_pass_on(const slat_game *game, slat_game_variables *store);

/** Writes the whole state, as the same bytes on every CPU, and returns its size, which changes from
 * tick to tick. With NULL it only measures. */
SLAT_API size_t slat_game_snapshot(const slat_game *game, void *bytes);

/** Takes on a snapshot of a game of the same level, and keeps its own callback. After false, the
 * game must be started afresh. */
SLAT_API bool slat_game_restore(slat_game *game, const void *bytes, size_t size);

/** Sums up the whole state: games with the same sum go on in the same way. A later release may
 * give another sum. */
SLAT_API uint64_t slat_game_full_hash(const slat_game *game);

#ifdef __cplusplus
}
#endif

#endif
