/* Expressions. A result is held to within INT32_MAX of 0, and dividing by 0 gives 0. */
#include "game/events/events.h"

static int32_t count_tagged(const game *g, int32_t tag)
{
    int32_t count = 0;
    for (const thing *one = g->things; g->things && one < g->things + g->thing_count; one++)
        count += (is_alive(one) || one->state == THING_LYING) && thing_has_tag(g, one, tag);
    return count;
}

int32_t term_value(const game *g, script_term term, int32_t word)
{
    const slat_game_status *status = &g->player.status;
    switch (term) {
    case TERM_VARIABLE: return HAS_NUMBER(g, variable, word) ? g->variables[word - 1] : 0;
    case TERM_HAS: return word >= 1 && word <= SLAT_MAX_KEYS && status->keys >> (word - 1) & 1;
    case TERM_COUNT: return count_tagged(g, word);
    case TERM_HEALTH: return status->player.health;
    case TERM_AMMO: return status->player.ammo;
    case TERM_SCORE: return clamp(status->player.score, 0, INT32_MAX);
    case TERM_WEAPON: return status->player.weapon;
    case TERM_TICKS: return clamp(status->tally.ticks, 0, INT32_MAX);
    case TERM_SECONDS: return (int32_t)(status->tally.ticks / SLAT_TICKS_PER_SECOND);
    case TERM_BONUS: return clamp(status->tally_bonus, 0, INT32_MAX);
    case TERM_KILLS: return tally_per_cent(status->tally.kills);
    case TERM_SECRETS: return tally_per_cent(status->tally.secrets);
    case TERM_TREASURE: return tally_per_cent(status->tally.treasure);
    default: return word;
    }
}

static int64_t apply(game *g, script_term term, int64_t left, int64_t right)
{
    switch (term) {
    case TERM_RANDOM: return right > 0 ? roll(g, (uint32_t)right) : 0;
    case TERM_NEGATE: return -right;
    case TERM_NOT: return !right;
    case TERM_ADD: return left + right;
    case TERM_SUBTRACT: return left - right;
    case TERM_MULTIPLY: return left * right;
    case TERM_DIVIDE: return right ? left / right : 0;
    case TERM_REMAINDER: return right ? left % right : 0;
    case TERM_EQUAL: return left == right;
    case TERM_UNEQUAL: return left != right;
    case TERM_LESS: return left < right;
    case TERM_AT_MOST: return left <= right;
    case TERM_GREATER: return left > right;
    case TERM_AT_LEAST: return left >= right;
    case TERM_AND: return left && right;
    default: return left || right;
    }
}

int32_t evaluate(game *g, const instruction *action, uint32_t first, int32_t otherwise)
{
    int32_t stack[SCRIPT_MAX_TERMS];
    uint32_t held = 0;
    for (uint32_t i = first; i < action->operand_count; i++) {
        if ((uint32_t)action->operands[i] >= TERMS) return 0;
        const script_term term = (script_term)action->operands[i];
        const uint32_t takes = term > TERM_OR ? 0 : term >= TERM_ADD ? 2 : term >= TERM_RANDOM;
        if (held < takes || held - takes == SCRIPT_MAX_TERMS) return 0;
        const int64_t value =
            takes ? apply(g, term, stack[held - takes], stack[held - 1])
                  : term_value(g, term, term <= TERM_COUNT ? operand(action, ++i) : 0);
        held -= takes;
        stack[held++] = clamp(value, -INT32_MAX, INT32_MAX);
    }
    return held ? stack[held - 1] : otherwise;
}

int32_t game_value_of(const game *g, const slat_expression *expression, int32_t otherwise)
{
    if (expression_is_random(expression)) return 0; /* Nothing else changes the game. */
    const instruction whole = {.operands = expression->terms, .operand_count = expression->length};
    return evaluate((game *)g, &whole, 0, otherwise);
}
