/* A script's moves, as a player's input. Nothing is kept between lines but the game itself, so a
 * game may be saved and loaded between any two. */
#include "cli/simulate/simulation.h"

static const slat_game_input IDLE = {0};

static slat_game_phase phase_of(const simulation *s)
{
    return slat_game_status_of(s->game).phase;
}

static bool tick(simulation *s, slat_game_input input)
{
    if (phase_of(s) == SLAT_GAME_FINISHED) return true;
    slat_game_tick(s->game, &input);
    if (s->recorder) recorder_tick(s->recorder, s->game, &input);
    return simulation_follow_go(s);
}

bool simulation_walk(simulation *s, int8_t forward, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++)
        if (!tick(s, (slat_game_input){.forward = forward})) return false;
    return true;
}

void simulation_turn(simulation *s, slat_angle angle)
{
    game_turn(s->game, angle);
    if (s->recorder) recorder_turn(s->recorder, s->game, angle);
}

static bool press(simulation *s, uint8_t button)
{
    if (game_buttons_held(s->game) & button && !tick(s, IDLE)) return false;
    return tick(s, (slat_game_input){.buttons = button});
}

bool simulation_use(simulation *s)
{
    return press(s, SLAT_GAME_USE);
}

bool simulation_fire(simulation *s)
{
    bool going = press(s, SLAT_GAME_FIRE);
    while (going && phase_of(s) == SLAT_GAME_PLAYING && game_is_attacking(s->game))
        going = tick(s, IDLE);
    return going;
}

static bool warn(const simulation *s, const char *cause)
{
    print_line(stderr, "warning: %s:%lu: %s", s->script.path, s->script.line, cause);
    return true;
}

static bool pass_page(simulation *s)
{
    if (slat_game_page_of(s->game).choice_count)
        return warn(s, "next does nothing here, as the page has choices; use choose");
    return tick(s, (slat_game_input){.answer = 1});
}

bool simulation_next(simulation *s)
{
    while (phase_of(s) == SLAT_GAME_DYING || phase_of(s) == SLAT_GAME_LEAVING) {
        const bool was_leaving = phase_of(s) == SLAT_GAME_LEAVING;
        if (!tick(s, IDLE)) return false;
        if (was_leaving && phase_of(s) == SLAT_GAME_PLAYING) return true; /* By a late `go`. */
    }
    switch (phase_of(s)) {
    case SLAT_GAME_READING: return pass_page(s);
    case SLAT_GAME_DEAD:
        if (!slat_game_status_of(s->game).game_over) return press(s, SLAT_GAME_USE);
        return warn(s, "next does nothing here, as the last life is gone");
    case SLAT_GAME_FINISHED:
        if (!slat_game_status_of(s->game).onward) return true;
        return simulation_go_on(s) && simulation_follow_go(s);
    default: return warn(s, "next does nothing here, as there is no page, tally or death to pass");
    }
}

bool simulation_choose(simulation *s, int32_t number)
{
    if (phase_of(s) != SLAT_GAME_READING) return simulation_fail(s, "no page is showing");
    const uint32_t count = slat_game_page_of(s->game).choice_count;
    if (!count) return simulation_fail(s, "the page has no choices; use next");
    if ((uint32_t)number > count)
        return simulation_fail(s, "there is no choice %d: the page shows %u", number, count);
    return tick(s, (slat_game_input){.answer = (uint8_t)number});
}
