/* A friend patrols as an enemy does, but stops for the player, and in the end lets them by. */
#include "game/rules.h"

#define TOUCH SLAT_FIXED(0.03125)
enum { GREETING_TICKS = 2 * SLAT_TICKS_PER_SECOND, GIVE_WAY_TICKS = SLAT_TICKS_PER_SECOND };

void friend_greet(thing *one)
{
    one->reaction = GREETING_TICKS;
    one->striding = 0;
}

static bool points_along(slat_vec one, slat_vec other)
{
    return (int64_t)one.x * other.x + (int64_t)one.y * other.y > 0;
}

bool friend_waits(const game *g, thing *one)
{
    const slat_body *player = &g->player.body;
    const bool touches =
        gap_between(one->body.at, player->at) <= one->body.half_width + player->half_width + TOUCH;
    const slat_vec from_player = vec_between(player->at, one->body.at);

    /* No way of stepping aside would serve in a passage one cell wide, so it is walked through. */
    if (!touches)
        one->pushed = 0;
    else if (one->pushed < GIVE_WAY_TICKS && points_along(g->cache->push, from_player))
        one->pushed++;
    one->body.ghost = one->pushed >= GIVE_WAY_TICKS;

    if (one->reaction) {
        one->reaction--;
        return true;
    }
    const slat_vec way = vec_between(one->body.at, slat_cell_centre(one->cell));
    return one->body.ghost || (touches && points_along(way, vec_between(one->body.at, player->at)));
}
