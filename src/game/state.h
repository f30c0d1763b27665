/* What a game holds. Its state holds no pointer: as in a level, one entry names another by its
 * number, from 1, with 0 for none. snapshot.c lists it all. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "game/action.h"
#include "game/game.h"
#include "level/record.h"
#include "level/script.h"

enum {
    MAX_MISSILES = 256,
    MAX_BLASTS_SEEN = 256,
    MAX_SOUNDS = 16,
    MAX_TASKS = 16384,
    MAX_ONCES = 65536,
    MAX_SPAWNED = 1024,
    MAX_MOVERS = 4096,
    MAX_NEW_DOORS = 1024, /* And as many pushwalls. */
    NUMBER_BYTES = 12,    /* The longest, written out. */
    TEXT_BYTES = SCRIPT_MAX_TEXT + NUMBER_BYTES * SCRIPT_MAX_INSERTS,
    LONGEST_LINE_OF_FORMS = 16, /* An actor that rises more often is taken never to die. */
    MESSAGE_BYTES = 128,
    PHRASE_BYTES = 512,
    DYING_TICKS = 70,
    RAISE_TICKS = 12,
    FLASH_TICKS = 5,
    FLOOD_RADIUS = 40,
    FLOOD_SIDE = 2 * FLOOD_RADIUS + 1,
    UNREACHED = 255,
    AREAS = 256
};

typedef enum {
    THING_GONE,
    THING_LYING, /* Scenery, a pick-up, or what is still to be broken. */
    THING_DEAD,
    THING_DYING,
    THING_STANDING, /* From here on they are alive. */
    THING_PATROLLING,
    THING_CHASING,
    THING_ATTACKING,
    THING_FLINCHING
} thing_state;

typedef struct {
    slat_body body;
    slat_vec was; /* A tick ago. */
    /* The cell it is filed under. An actor walks to this cell's centre, and no other may. */
    slat_cell cell;
    uint32_t next; /* In its bucket. */
    uint32_t kind, actor;
    uint32_t tag;
    uint32_t touched_until; /* The tick after it last touched the player. */
    thing_state state;
    slat_angle heading;
    playhead head;
    uint16_t health;
    uint16_t
        reaction; /* Ticks until it chases the player whom it has noticed; a friend, walks on. */
    uint16_t held_up; /* Ticks for which it has found no way on. */
    uint16_t leg;     /* Steps that a patrol has left before it looks for a turning point. */
    uint32_t doorway; /* The door it is passing through, and so holds open. */
    uint32_t door_ahead;
    bool deaf, walking;
    uint8_t striding; /* Ticks for which it still looks as if it walks, lest stops and starts
                         flicker. */
    uint8_t pushed;   /* Ticks for which the player has pushed against a friend. */
} thing;

typedef struct {
    uint32_t source; /* A weapon if it is the player's, and otherwise an actor. */
    slat_vec at, was, from;
    slat_fixed z, slope;
    slat_angle heading;
    bool players;
    uint8_t also; /* The number of the actor's further attack that it is of, or 0. */
} missile;

/* An explosion, about to go off or still to be seen. */
typedef struct {
    uint32_t explosion;
    slat_vec at;
    slat_fixed z;
    playhead head;
    uint8_t fuse; /* Ticks until it goes off. */
    bool hostile; /* It comes of an enemy's missile. */
} blast;

/* Steps from the player's cell to each cell near it. */
typedef struct {
    slat_cell centre;
    uint32_t good_until; /* A tick. */
    uint8_t steps[FLOOD_SIDE * FLOOD_SIDE];
} flood;

typedef struct {
    slat_vec at;
    slat_fixed eye; /* Its height. It trails the body up steps. */
    slat_angle angle;
    slat_fixed shear;
    slat_angle stride; /* How far the weapon is through its sway, */
    slat_fixed sway;   /* and how wide that is, to 1. */
} viewpoint;

typedef struct {
    playhead head;
    bool attacking;
    bool wanted;     /* Fire was pressed, and that attack has not begun. */
    bool ran_dry;    /* This weapon is in hand for want of ammunition. */
    uint8_t coming;  /* The number of the weapon to change to, or 0. */
    uint8_t lowered; /* Up to RAISE_TICKS. */
    uint8_t flash;   /* Ticks left of a shot's light. */
    uint16_t since_strike;
} hand_state;

typedef enum {
    MESSAGE_NONE,
    MESSAGE_START,
    MESSAGE_PICKUP, /* About a kind. */
    MESSAGE_LOCKED, /* About a key. */
    MESSAGE_SECRET,
    MESSAGE_NO_AMMO,
    MESSAGE_REMOTE,
    MESSAGE_PHRASE, /* This and the next two are about a phrase. */
    MESSAGE_RUNAWAY,
    MESSAGE_TOO_DEEP,
    MESSAGE_LIMIT /* About one of those below. */
} message_kind;
enum { LIMIT_SCRIPTS, LIMIT_ONCES, LIMIT_THINGS, LIMIT_DOORS, LIMIT_MOVERS, LIMITS };

enum { DOOR_WAS_SHUTTING = 1, DOOR_HELD = 2 /* Open, by a script. */ };

/* A script that is running. */
typedef struct {
    uint32_t script, self;
    uint32_t address; /* Of its next instruction. */
    uint32_t depth;
    uint32_t returns[SCRIPT_MAX_CALLS];
} script_task;

typedef struct {
    int32_t from, to;
    uint16_t elapsed, ticks;
} slide;

/* A tile whose floor, ceiling or light has been moved. */
typedef struct {
    uint32_t tile;       /* The index of the one that it began as. */
    uint32_t tag;        /* That it last moved with. */
    uint32_t cell_count; /* 0: it is free. */
    slide slides[SLIDES];
    bool held; /* In this tick, so as to crush nothing. */
} mover;

/* All that begins again when the level does. */
typedef struct {
    slat_game_status status;
    slat_body body;
    viewpoint view, view_was;
    hand_state hand;
    bool moving;
    slat_vec attacker; /* Where the last wound came from. */
    uint32_t phase_ticks;
    message_kind message;
    uint32_t message_about, message_ticks;
    int32_t message_values[SCRIPT_MAX_INSERTS]; /* Of its variables, when it was given. */
    slat_cell cell;                             /* As the events last saw it. */
    bool keeps_place;                           /* In the level that they are leaving for. */
} player_state;

/* How many of each a game has memory for. */
typedef struct {
    uint32_t things, buckets, missiles, sprites, cells, doors, pushwalls;
    uint32_t variables, tasks, marks, movers, checkpoints, texts;
    uint32_t routes; /* By slat_opens, as far as the level's actors have need. */
    uint32_t blasts;
    uint32_t page_bytes;      /* For the text of a page, and for each choice. */
    uint32_t glowing, lights; /* Cells that glow, and a scene's lights. */
    bool friends;
} game_room;

/* What lasts no longer than a tick, or follows from the state. */
typedef struct {
    uint8_t pressed; /* Buttons. */
    bool noisy;
    bool blasting;    /* An explosion is doing its damage. */
    slat_vec push;    /* The move that the player tried. */
    uint32_t *caught; /* Room for the index of every thing, if anything explodes. */
    flood noise;
    uint16_t queue[2 * FLOOD_RADIUS * (FLOOD_RADIUS + 1) + 1]; /* The cells within its steps. */
    uint8_t noisy_areas[AREAS / 8]; /* A bit for each. That of 0: the player is in one. */
    slat_body *nearby;              /* Room for every thing and the player. */
    slat_sprite *sprites;
    slat_light *lights;
    uint32_t *glowing; /* The indices of cells, in rising order. */
    bool *shines;      /* For each glow, whether its condition holds. */
    uint32_t light_count, glowing_count;
    slat_game_sound sounds[MAX_SOUNDS];
    uint32_t sound_count;
    const char *message;
    uint32_t messages_given;
    char phrase[PHRASE_BYTES];
    char *texts;      /* TEXT_BYTES for the message, and then a page and its choices. */
    slat_tile *tiles; /* The level's, and then one for each mover. */
    unsigned news;
    bool has_ambience;
    bool wants_checkpoint;
    bool is_fresh; /* The sounds and news of the start count as those of the first tick. */
    slat_game_callback *call;
    void *user;
} game_cache;

struct slat_game {
    const slat_level *level;
    game_room room;
    game_cache *cache;
    slat_world world; /* The level's, with its own tick, doors and pushwalls, which are state. */

    /* The rest of the state, and where its lists lie. */
    slat_game_options options;
    player_state player;
    uint8_t held; /* Buttons. */
    uint64_t rng;
    uint32_t thing_count, missile_count;
    thing *things; /* The level's, in its order, and then what has been dropped. */
    uint32_t *buckets;
    missile *missiles;
    uint32_t blast_count;
    blast *blasts;
    flood *routes;
    uint16_t *cells; /* The world's, if a switch or a script can change one. */
    uint8_t *door_flags;

    int32_t *variables, *variables_brought;
    uint16_t keys_brought;
    uint32_t arrival; /* The tag at which the player starts. */
    struct {
        bool given; /* The player starts here, where they were in the level before. */
        slat_vec at;
        slat_angle angle;
    } place;
    uint32_t task_count, mark_count, mover_count, checkpoint_count;
    script_task *tasks;
    uint32_t *wakes; /* The tick on which each task goes on. */
    uint64_t *marks;
    mover *movers;
    uint32_t page;          /* The address of the one that is up. */
    uint16_t choices_shown; /* A bit for each. */
    uint32_t ending;        /* A phrase. */
    uint32_t music;         /* 1 + the number of the track that a script chose. 0: the level's. */
    game *checkpoint;       /* A copy of all this. */
};
extern const record_desc GAME_RECORD, CARRY_RECORD;

#endif
