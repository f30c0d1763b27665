/* Spare lives. They are counted in a variable, as is the score that earns the next, and so go from
 * level to level, and are read by scripts and texts, as variables are. */
#include "game/rules.h"

/* NULL for a variable that there is not. */
static int32_t *counter(const game *g, uint32_t variable)
{
    return variable - 1 < g->room.variables ? &g->variables[variable - 1] : NULL;
}

static int32_t most_lives(const game *g)
{
    return or_default(g->level->lives.most, DEFAULT_MOST_LIVES);
}

uint16_t lives_left(const game *g)
{
    const int32_t *count = counter(g, g->level->lives.variable);
    return (uint16_t)(count ? clamp(*count, 0, most_lives(g)) : 0);
}

bool lives_have_room(const game *g)
{
    return counter(g, g->level->lives.variable) && lives_left(g) < most_lives(g);
}

void lives_add(game *g, int32_t more)
{
    int32_t *count = counter(g, g->level->lives.variable);
    if (count) *count = clamp((int64_t)lives_left(g) + more, 0, most_lives(g));
}

void lives_reward_score(game *g)
{
    const slat_lives *lives = &g->level->lives;
    int32_t *next = counter(g, lives->next_variable);
    const int64_t score = clamp(g->player.status.player.score, 0, INT32_MAX - 1);
    if (!next || !lives->every || score < *next) return;
    const int64_t earned = (score - *next) / lives->every + 1;
    *next = clamp(*next + earned * lives->every, -INT32_MAX, INT32_MAX);
    lives_add(g, clamp(earned, 0, UINT16_MAX));
    signal_sound(g, lives->sound, g->player.body.at);
}

void lives_take(game *g)
{
    if (!counter(g, g->level->lives.variable)) return;
    lives_reward_score(g);
    g->player.status.game_over = !lives_left(g);
    lives_add(g, -1);
}

static void keep(const game *g, uint32_t variable)
{
    const int32_t *value = counter(g, variable);
    if (!value) return;
    g->variables_brought[variable - 1] = *value;
    if (!g->checkpoint_count) return;
    g->checkpoint->variables[variable - 1] = *value;
    g->checkpoint->variables_brought[variable - 1] = *value;
}

void lives_outlast_death(game *g)
{
    keep(g, g->level->lives.variable);
    keep(g, g->level->lives.next_variable);
}
