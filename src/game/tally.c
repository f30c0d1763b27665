/* What an exit adds to the score, and to the totals. */
#include "game/rules.h"

static uint32_t if_whole(slat_game_count count, uint32_t points)
{
    return count.of && count.got >= count.of ? points : 0;
}

static void award_bonus(game *g)
{
    const slat_bonus *bonus = &g->level->bonus;
    slat_game_status *status = &g->player.status;
    const slat_game_tally *tally = &status->tally;
    const int64_t seconds_left =
        (int64_t)(g->level->par / SLAT_TICKS_PER_SECOND) - tally->ticks / SLAT_TICKS_PER_SECOND;
    const int64_t for_time = clamp(seconds_left * bonus->second, 0, INT32_MAX);
    const int64_t whole = for_time + bonus->finish + if_whole(tally->kills, bonus->kills) +
                          if_whole(tally->secrets, bonus->secrets) +
                          if_whole(tally->treasure, bonus->treasure);
    status->time_bonus = (uint32_t)for_time;
    status->tally_bonus = (uint32_t)clamp(whole, 0, INT32_MAX);
    player_add_score(g, status->tally_bonus);
}

int32_t tally_per_cent(slat_game_count count)
{
    return count.of ? clamp((int64_t)count.got * 100 / count.of, 0, 100) : 0;
}

static void add_to_totals(game *g)
{
    const slat_game_tally *tally = &g->player.status.tally;
    const uint32_t first = g->level->totals - 1;
    if (!g->level->par || (uint64_t)first + TOTALS > g->room.variables) return;
    const int64_t figures[TOTALS] = {[TOTAL_LEVELS] = 1,
                                     [TOTAL_SECONDS] = tally->ticks / SLAT_TICKS_PER_SECOND,
                                     [TOTAL_KILLS] = tally_per_cent(tally->kills),
                                     [TOTAL_SECRETS] = tally_per_cent(tally->secrets),
                                     [TOTAL_TREASURE] = tally_per_cent(tally->treasure)};
    for (uint32_t i = 0; i < TOTALS; i++)
        g->variables[first + i] =
            clamp(g->variables[first + i] + figures[i], -INT32_MAX, INT32_MAX);
}

void tally_close(game *g)
{
    award_bonus(g);
    add_to_totals(g);
}
