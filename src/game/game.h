/* What the game offers to the rest of Slat, beyond its public header. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "slat/game.h"

/* With a change that makes old inputs play differently, raise SLAT_GAME_RULES_VERSION, and keep the
 * old way for slat_game_options.rules.
 *   2: a chaser's route minds which doors it can open, and an enemy rises again only when it
 *      has room. */

#define SLAT_GAME_MAX_LOOK (SLAT_ONE / 2)

typedef slat_game game;
/* Its name is a sum, as is slat_game_variables.arrival: that of a tag, or 0. */
typedef struct slat_game_variable slat_game_variable;

/* For slat_game_status.onward, a level's ways on are numbered as slat_exit's are, and then come its
 * events' destinations. */
static inline uint32_t slat_game_onward_count(const slat_level *level)
{
    return SLAT_EXIT_SECRET + level->events.destination_count;
}

/* The path of the level that follows, or NULL. */
static inline const char *slat_game_next_level(const slat_level *level, uint32_t onward)
{
    if (!onward || onward > slat_game_onward_count(level)) return NULL;
    if (onward > SLAT_EXIT_SECRET)
        return level->events.destinations[onward - SLAT_EXIT_SECRET - 1].path;
    return onward == SLAT_EXIT_SECRET ? level->secret_next : level->next;
}

/* Copies a text, with each {name} of a variable, health, ammo or score as its value. */
void slat_game_fill_in(const game *g, const char *text, char *filled, size_t size);

/* What the last tick did, besides playing on. */
enum { SLAT_GAME_TOOK_CHECKPOINT = 1, SLAT_GAME_WENT_BACK = 2 /* To the start or a checkpoint. */ };
unsigned slat_game_news(const game *g);

/* The sum that replays store. */
uint64_t slat_game_hash(const game *g);

/* Turns a player who is playing, with no tick. */
void game_turn(game *g, slat_angle angle);
uint8_t game_buttons_held(const game *g);
/* Whether the player's attack is under way, or is about to be. */
bool game_is_attacking(const game *g);
/* For showing, so `random` makes it 0. With no expression it is `otherwise`. */
int32_t game_value_of(const game *g, const slat_expression *expression, int32_t otherwise);
/* It changes whenever a message is given, even the same one again. */
uint32_t game_messages_given(const game *g);

#endif
