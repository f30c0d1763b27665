/* What the files of the game ask of each other. */
#ifndef GAME_RULES_H
#define GAME_RULES_H

#include "game/queries.h"
#include "game/stored/columns.h"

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
slat_fixed half_width_of(const slat_thing_kind *kind);
void things_start(game *g);
/* Fills the buckets from the things' chains. False if those are tangled. */
bool things_refile_all(game *g);
void thing_become(game *g, thing *one, const slat_thing_kind *kind);
/* The enemy that an actor rises again as, or NULL. */
const slat_thing_kind *next_form(const game *g, const thing *one);
/* The slots that a thing's deaths may fill. An enemy that rises again keeps its own. */
uint32_t count_drops(const slat_level *level, const slat_thing_kind *kind);
void thing_drop(game *g, const slat_thing_kind *kind, slat_vec at);
/* For what may be left again and again: it takes no slot that another's drop needs, and joins the
 * tally as it falls. `kind` may be NULL. */
void thing_drop_extra(game *g, const thing *from, const slat_thing_kind *kind);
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

/* areas.c: noise by the areas of the tiles' rules. A door or a wall that has none takes a
 * neighbour's. */
uint8_t area_at(const game *g, slat_cell cell);
void areas_fill_with_noise(game *g);
bool area_is_noisy(const game *g, uint8_t area);

/* doors.c: doors, pushwalls and switches. */
void door_open(game *g, slat_door *door);
/* As a script opens or shuts it. */
void door_hold(game *g, uint32_t number, bool open);
bool has_second_pushes(const slat_level *level);
uint32_t count_secrets(const slat_level *level);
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
/* Makes what was brought in of each named kind no less than a new game has. */
void ammo_top_up(game *g);
/* Makes both that and what is carried just what a new game has. */
void ammo_reset(game *g);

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
/* `also` is as for attack_numbered. */
void combat_strike_player(game *g, const thing *attacker, uint32_t also);
void combat_strike_ahead(game *g, const slat_weapon *weapon);
void combat_fly_missiles(game *g);

/* player.c, pickups.c and hand.c. */
void player_start(game *g);
void player_tick(game *g, const slat_game_input *input);
void player_wound(game *g, uint32_t damage, slat_vec from);
/* The same, but whatever the skill. */
void player_hurt(game *g, int32_t damage, slat_vec from);
/* The score stops at its most. */
void player_add_score(game *g, uint32_t points);
void player_heal(game *g, int32_t health);
void player_put(game *g, slat_vec at, slat_angle angle);
/* Whether a player can start there. */
bool is_in_the_open(const slat_world *world, slat_vec at);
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
void cell_change(game *g, uint32_t index, uint32_t tile, uint32_t east_west_tile);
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
