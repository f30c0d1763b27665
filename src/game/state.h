/* What a game holds, and what its files ask of each other. Its state holds no pointer: as in a
 * level, one entry names another by its number, from 1, with 0 for none. snapshot.c lists it all.
 */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "game/action.h"
#include "game/game.h"
#include "game/stored/columns.h"
#include "level/integers.h"
#include "level/record.h"
#include "level/roles.h"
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
    TEXT_BYTES = SCRIPT_MAX_TEXT + 12 * SCRIPT_MAX_INSERTS,
    LONGEST_LINE_OF_FORMS = 16, /* An actor that rises more often is taken never to die. */
    MESSAGE_BYTES = 128,
    PHRASE_BYTES = 512,
    DYING_TICKS = 70,
    RAISE_TICKS = 12,
    FLASH_TICKS = 5,
    FLOOD_RADIUS = 40,
    FLOOD_SIDE = 2 * FLOOD_RADIUS + 1,
    UNREACHED = 255
};

#define EIGHTH_TURN ((slat_angle)1 << 29)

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
} player_state;

/* How many of each a game has memory for. */
typedef struct {
    uint32_t things, buckets, missiles, sprites, cells, doors, pushwalls;
    uint32_t variables, tasks, marks, movers, checkpoints, texts;
    uint32_t routes; /* By slat_opens, as far as the level's actors have need. */
    uint32_t blasts;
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
    uint16_t queue[FLOOD_SIDE * FLOOD_SIDE];
    slat_body *nearby; /* Room for every thing and the player. */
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
    char *texts;      /* Of TEXT_BYTES each: the message, a page and its choices. */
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

static inline int32_t or_default(int32_t value, int32_t otherwise)
{
    return value ? value : otherwise;
}

static inline slat_vec vec_between(slat_vec from, slat_vec to)
{
    return (slat_vec){to.x - from.x, to.y - from.y};
}

/* As one who faces along a unit direction has it: x ahead, and y to the right. */
static inline slat_vec vec_seen_along(slat_vec to, slat_direction along)
{
    enum { DIRECTION_BITS = 30 };
    return (slat_vec){
        (slat_fixed)(((int64_t)to.x * along.x + (int64_t)to.y * along.y) >> DIRECTION_BITS),
        (slat_fixed)(((int64_t)to.y * along.x - (int64_t)to.x * along.y) >> DIRECTION_BITS)};
}

static inline slat_angle angle_towards(slat_vec from, slat_vec to)
{
    return slat_direction_angle((slat_direction){to.x - from.x, to.y - from.y});
}

static inline slat_fixed range_between(slat_vec from, slat_vec to)
{
    return slat_vec_length(vec_between(from, to));
}

/* The larger of the gaps in x and in y. */
static inline slat_fixed gap_between(slat_vec one, slat_vec other)
{
    return max32(abs32(one.x - other.x), abs32(one.y - other.y));
}

static inline bool same_cell(slat_cell one, slat_cell other)
{
    return one.x == other.x && one.y == other.y;
}

/* The nearest eighth of a turn: 0 is east, 1 south-east. */
static inline unsigned eighth_of(slat_angle angle)
{
    return (slat_angle)(angle + EIGHTH_TURN / 2) / EIGHTH_TURN;
}

static inline slat_cell cell_beside(slat_cell cell, unsigned eighth)
{
    static const int8_t EASTWARD[8] = {1, 1, 0, -1, -1, -1, 0, 1};
    return (slat_cell){cell.x + EASTWARD[eighth % 8], cell.y + EASTWARD[(eighth + 6) % 8]};
}

static inline slat_fixed floor_under(const game *g, slat_vec point)
{
    const slat_tile *tile = slat_world_tile(&g->world, slat_cell_of(point));
    return tile ? clamp(tile->floor_height, -SLAT_MAX_HEIGHT * SLAT_ONE, SLAT_MAX_HEIGHT * SLAT_ONE)
                : 0;
}

static inline slat_fixed eye_height(const game *g, const slat_body *body)
{
    return floor_under(g, body->at) + SLAT_ONE / 2 + slat_body_eye_rise(&g->world, body);
}

/* From 0 to below - 1. */
static inline uint32_t roll(game *g, uint32_t below)
{
    g->rng = g->rng * 6364136223846793005U + 1442695040888963407U; /* Knuth's, from MMIX. */
    return (uint32_t)((g->rng >> 32) * below >> 32);
}

static inline uint32_t roll_between(game *g, uint32_t least, uint32_t most)
{
    return most > least ? least + roll(g, most - least + 1) : least;
}

static inline bool is_alive(const thing *one)
{
    return one->state >= THING_STANDING;
}

static inline const slat_thing_kind *kind_of(const game *g, const thing *one)
{
    return &g->level->kinds[one->kind - 1];
}

static inline const slat_actor *actor_of(const game *g, const thing *one)
{
    return &g->level->actors[one->actor - 1];
}

static inline bool has_role(const game *g, const thing *one, slat_role role)
{
    return one->actor && actor_of(g, one)->role == role;
}

static inline bool is_solid(const game *g, const thing *one)
{
    return is_alive(one) || (one->state == THING_LYING && kind_of(g, one)->solid);
}

static inline const slat_attack *attack_of(const game *g, const missile *one)
{
    return one->players ? &g->level->weapons[one->source - 1].attack
                        : &g->level->actors[one->source - 1].attack;
}

static inline uint32_t door_number_at(const game *g, slat_cell cell)
{
    const slat_door *door = slat_door_at(&g->world, cell);
    return door ? (uint32_t)(door - g->world.doors) + 1 : 0;
}

/* memory.c. With no memory it only counts the bytes. */
size_t game_lay_out(const slat_level *level, void *aligned);
enum { GAME_ALIGNMENT = 16 };

/* snapshot.c: between games of one level. It leaves out the checkpoint. */
void state_copy(game *to, const game *from);
void caches_rebuild(game *g);
/* As slat_game_restore, but it says why not. */
columns_fault snapshot_read(game *g, const void *bytes, size_t size);

/* state_check.c: of all but the checkpoint and the buckets. New state that names anything, or that
 * could overflow, is checked there. */
bool state_is_valid(const game *g);

/* things.c: what stands where. Lookups by number give NULL for 0, or for one past the table. */
const slat_thing_kind *kind_numbered(const slat_level *level, uint32_t number);
const slat_actor *actor_of_kind(const slat_level *level, const slat_thing_kind *kind);
/* NULL if the kind is, or has none. */
const slat_explosion *explosion_of_kind(const slat_level *level, const slat_thing_kind *kind);
void things_start(game *g);
/* Fills the buckets from the things' chains. False if those are tangled. */
bool things_refile_all(game *g);
void thing_become(game *g, thing *one, const slat_thing_kind *kind);
void thing_drop(game *g, const slat_thing_kind *kind, slat_vec at);
/* False if there is no room. */
bool thing_spawn(game *g, const slat_thing_kind *kind, slat_vec at);
void thing_refile(game *g, thing *one, slat_cell cell);
void thing_remove(game *g, thing *one);
/* Whether anything solid but `self` is filed there. */
bool things_fill(const game *g, slat_cell cell, const thing *self);

/* Visits what is filed within `radius` cells of one. The thing in hand may be removed. */
typedef struct {
    slat_cell low, high, cell;
    uint32_t next;
} thing_search;
thing_search things_around(const game *g, slat_cell centre, int32_t radius);
thing *things_next(const game *g, thing_search *search);
/* Appends the solid ones' bodies to the `count` in g->cache->nearby, and returns the new count. */
uint32_t things_gather(game *g, slat_cell centre, int32_t radius, uint32_t count);

/* routes.c: the ways from cell to cell, for feet and for noise. */
bool route_is_open(const game *g, slat_cell from, unsigned eighth, slat_opens opens);
/* Whether a step goes down further than it could be climbed back. */
bool route_drops(const game *g, slat_cell from, slat_cell to);
/* Steps from a cell to the player through the doors that `opens` allows, or UNREACHED. */
uint8_t route_steps(game *g, slat_cell cell, slat_opens opens);
void noise_make(game *g);
bool noise_reaches(const game *g, slat_cell cell);

/* doors.c: doors, pushwalls and switches. */
void door_open(game *g, slat_door *door);
/* As a script opens or shuts it. */
void door_hold(game *g, uint32_t number, bool open);
void doors_use(game *g);
void doors_tick(game *g);

/* actors.c and steps.c: what enemies decide, and how they walk. */
void actors_tick(game *g);
void actor_wound(game *g, thing *one, uint32_t damage);
void steps_patrol(game *g, thing *one);
void steps_chase(game *g, thing *one);

/* friends.c: those who walk about and do no harm. */
void friend_greet(thing *one);
/* Minds the player, and returns whether it must stand still for them. */
bool friend_waits(const game *g, thing *one);

/* explosions.c. Starts that of the kind, if it has one. */
void explosion_start(game *g, const slat_thing_kind *kind, slat_vec at, slat_fixed z, bool hostile);
void explosions_tick(game *g);

/* ammo.c: by the number of a kind, or 0 for plain ammunition. */
uint16_t ammo_count(const game *g, uint32_t kind);
uint16_t ammo_most(const game *g, uint32_t kind);
void ammo_add(game *g, uint32_t kind, int32_t rounds);
/* Holds each kind's variable to what can be carried. */
void ammo_settle(game *g);
/* Makes what was brought in that of a new game or, if it `keeps`, no less. */
void ammo_top_up(game *g, bool keeps);

/* lives.c. In a level that does not count them, these do nothing. */
uint16_t lives_left(const game *g);
bool lives_have_room(const game *g);
void lives_add(game *g, int32_t more);
void lives_reward_score(game *g);
/* For a death: it takes one, or ends the game. */
void lives_take(game *g);
/* Has the start and the checkpoint count them as they are now. */
void lives_outlast_death(game *g);

/* tally.c. Of none it is 0. */
int32_t tally_per_cent(slat_game_count count);
void tally_close(game *g);

/* combat.c: attacks, whoever makes them. */
bool combat_takes_shots(const game *g, const thing *one);
void combat_strike_thing(game *g, thing *one, uint32_t damage);
void combat_strike_player(game *g, const thing *attacker);
void combat_strike_ahead(game *g, const slat_weapon *weapon);
void combat_fly_missiles(game *g);

/* player.c, pickups.c and hand.c. */
void player_start(game *g);
void player_tick(game *g, const slat_game_input *input);
void player_wound(game *g, uint32_t damage, slat_vec from);
/* The same, but whatever the skill. */
void player_hurt(game *g, int32_t damage, slat_vec from);
void player_heal(game *g, int32_t health);
void player_put(game *g, slat_vec at, slat_angle angle);
void player_leave(game *g, slat_exit exit);
void pickups_take(game *g);
/* Acts as taking a thing of that kind does. `taken` may be NULL. */
void pickup_give(game *g, uint32_t kind, const thing *taken);
bool is_walled_off(const game *g, const thing *one);
/* NULL with none in hand. */
const slat_weapon *hand_weapon(const game *g);
void hand_start(game *g);
void hand_tick(game *g, const slat_game_input *input);
void hand_rearm(game *g);

/* events/. Triggers take 0 for no script. */
void variables_bring(game *g, const slat_game_variables *store);
void events_start(game *g);
void events_tick(game *g);
void trigger_cell(game *g, uint32_t script, slat_cell cell);
void trigger_thing(game *g, uint32_t script, const thing *one);
/* The nearest thing ahead that has a use, if it is within `reach`. */
thing *thing_to_use(const game *g, slat_fixed reach);
/* Clears the way for another thing with that number. False if a script still runs for it. */
bool scripts_forget(game *g, uint32_t number);
void page_answer(game *g, uint32_t answer);
/* As slat_game_fill_in. `values`, if given, records the first values or, with `recall`, supplies
 * them.
 */
void text_fill_in(const game *g, const char *text, char *filled, size_t size, int32_t *values,
                  bool recall);
/* Never NULL. */
const slat_tile_rules *rules_at(const game *g, slat_cell cell);
void cell_set(game *g, slat_cell cell, uint32_t tile);
void movers_make_tiles(game *g);

/* soundscape.c */
void soundscape_start(game *g);
void footsteps_tick(game *g);

/* replay_hash.c */
uint64_t sum_moving_parts(uint64_t sum, const slat_world *world);

/* signals.c: what the player is told. */
void signal_sound(game *g, uint16_t number, slat_vec at);
/* As slat_game_sound has it. */
int32_t pan_towards(const game *g, slat_vec at);
void signal_message(game *g, message_kind message, uint32_t about);
/* Makes the cache's message that of the state: see text_fill_in for `recall`. */
void signals_word_message(game *g, bool recall);
void signals_fade(game *g);

#endif
