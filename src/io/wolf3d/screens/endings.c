/* The tally, and all that follows a game's last floor. Text stands on a grid of 8 pixels. */
#include "io/wolf3d/screens/screens.h"
#include "level/roles.h"

#include <stdio.h>

enum { GRID = 8, BREATH_TICKS = 35, COUNT_TICKS = 45, PAUSE_TICKS = 20 };
enum { BOSS_FLOOR = 8, SPEAR_LAST_FLOOR = 20, BLACK = 0 };

static slat_hud_element *put_words(wolf_screens *s, int column, int row, const char *text)
{
    return slat_wolf_put_text(s, column * GRID, row * GRID, &s->capitals, text);
}

/* It ends at `column`. */
static slat_hud_element *put_number(wolf_screens *s, int column, int row, slat_expression value)
{
    slat_hud_element *added =
        slat_wolf_put(s, SLAT_HUD_NUMBER, WOLF_WIDTH - column * GRID, row * GRID);
    slat_wolf_use_letters(added, &s->capitals);
    added->across = added->align = SLAT_HUD_END;
    added->value = value;
    return added;
}

static void put_time(wolf_screens *s, int column, int row, slat_expression seconds)
{
    slat_hud_element *added = slat_wolf_put(s, SLAT_HUD_TIME, column * GRID, row * GRID);
    slat_wolf_use_letters(added, &s->capitals);
    added->value = seconds;
}

/* A box with no colour, which is only heard. */
static void put_sound(wolf_screens *s, int after, wolf_effect effect, slat_expression condition)
{
    slat_hud_element *added = slat_wolf_put(s, SLAT_HUD_BOX, 0, 0);
    added->after = (uint16_t)after;
    added->sound = slat_wolf_effect(s->import, effect);
    added->condition = condition;
}

static void count_up(wolf_screens *s, slat_hud_element *number, int after)
{
    enum { TICKS_TO_A_CLICK = 9 };
    const slat_expression value = number->value;
    number->after = (uint16_t)after;
    number->count_up = COUNT_TICKS;
    for (int tick = 0; tick < COUNT_TICKS; tick += TICKS_TO_A_CLICK)
        put_sound(s, after + tick, SND_TALLY_TICK, value);
}

static void put_hero(wolf_screens *s)
{
    slat_wolf_put(s, SLAT_HUD_PICTURE, 0, 16)->picture =
        slat_wolf_frames(s, (const int[]){s->has.hero, s->has.breathing_hero}, 2, BREATH_TICKS);
}

static void put_floor_completed(wolf_screens *s)
{
    static const struct {
        int column;
        const char *text;
        int32_t term;
    } RATIOS[] = {{9, "kill ratio    %", TERM_KILLS},
                  {5, "secret ratio    %", TERM_SECRETS},
                  {1, "treasure ratio    %", TERM_TREASURE}};
    const int slot = s->import->slot;
    char heading[32];
    snprintf(heading, sizeof heading, "floor %d\ncompleted",
             (s->import->set.spear ? slot : slot % WOLF_FLOORS) + 1);
    put_hero(s);
    put_words(s, 14, 2, slat_io_keep_text(s->loader, heading));
    put_words(s, 14, 7, "bonus");
    put_words(s, 16, 10, "time\n par");
    put_time(s, 26, 10, WOLF_EXPRESSION(s, TERM_SECONDS));
    put_time(
        s, 26, 12,
        WOLF_EXPRESSION(s, TERM_NUMBER, (int32_t)(s->loader->level.par / SLAT_TICKS_PER_SECOND)));
    int tick = PAUSE_TICKS;
    for (int i = 0; i < (int)IO_COUNT(RATIOS); i++, tick += COUNT_TICKS + PAUSE_TICKS) {
        const int32_t term = RATIOS[i].term;
        const int done = tick + COUNT_TICKS;
        put_words(s, RATIOS[i].column, 14 + 2 * i, RATIOS[i].text);
        count_up(s, put_number(s, 37, 14 + 2 * i, WOLF_EXPRESSION(s, term)), tick);
        put_sound(s, done, SND_TALLY_NONE, WOLF_EXPRESSION(s, term, TERM_NOT));
        put_sound(s, done, SND_TALLY_DONE,
                  WOLF_EXPRESSION(s, term, TERM_NUMBER, 100, TERM_REMAINDER));
        put_sound(s, done, SND_TALLY_FULL, WOLF_EXPRESSION(s, term, TERM_NUMBER, 100, TERM_EQUAL));
    }
    count_up(s, put_number(s, 36, 7, WOLF_EXPRESSION(s, TERM_BONUS)), tick);
}

/* For a floor with no par. */
static void put_round_sum(wolf_screens *s)
{
    static const char *const SPEAR[SPEAR_LAST_FLOOR] = {
        [4] = " trans\n grosse\ndefeated!",
        [9] = "barnacle\nwilhelm\ndefeated!",
        [15] = "ubermutant\ndefeated!",
        [17] = " death\n knight\ndefeated!",
        [18] = "secret tunnel\n    area\n  completed!",
        [19] = "secret castle\n    area\n  completed!"};
    const int slot = s->import->slot;
    const char *text = !s->import->set.spear && slot % WOLF_FLOORS > BOSS_FLOOR
                           ? "secret floor\n completed!"
                           : "floor\ncompleted";
    if (s->import->set.spear && slot < SPEAR_LAST_FLOOR && SPEAR[slot]) text = SPEAR[slot];
    put_hero(s);
    put_words(s, 13 + (text[0] != 's' || !s->import->set.spear), 4, text);
    put_words(s, 10, 16, "{bonus} bonus!")->condition = WOLF_EXPRESSION(s, TERM_BONUS);
}

static void put_victory(wolf_screens *s)
{
    static const struct {
        int column;
        const char *text;
        int32_t total;
    } MEANS[] = {{14, "kill    %", TOTAL_KILLS},
                 {10, "secret    %", TOTAL_SECRETS},
                 {6, "treasure    %", TOTAL_TREASURE}};
    const int32_t totals = (int32_t)s->loader->level.totals;
    slat_wolf_put_picture(s, 8, 4, s->has.winner);
    put_words(s, 18, 2, "you win!");
    put_words(s, 14, 6, "total time");
    put_time(s, 14, 8, WOLF_EXPRESSION(s, TERM_VARIABLE, totals + TOTAL_SECONDS));
    put_words(s, 12, 12, "averages");
    for (int i = 0; i < (int)IO_COUNT(MEANS); i++) {
        put_words(s, MEANS[i].column, 14 + 2 * i, MEANS[i].text);
        put_number(s, 30, 14 + 2 * i,
                   WOLF_EXPRESSION(s, TERM_VARIABLE, totals + MEANS[i].total, TERM_VARIABLE,
                                   totals + TOTAL_LEVELS, TERM_DIVIDE));
    }
}

static void end_over_status_bar(wolf_screens *s, slat_screen_kind kind, wolf_tune tune)
{
    slat_wolf_put_status_bar(s);
    slat_wolf_end_screen(s, kind, wolf_colour(s, WOLF_BORDER_COLOUR), tune);
}

/* The hero collapses in place of a tally, and the victory follows. */
static void add_spear_ending(wolf_screens *s)
{
    static const uint16_t FALLS[] = {0, 140, 245, 350};
    /* In the order that they show: each picture's place in their run, which is its palette's. */
    static const uint8_t PICTURES[] = {0, 2, 3, 4, 5, 6, 7, 8, 1};
    for (int i = 0; i < (int)IO_COUNT(FALLS); i++)
        slat_wolf_put_picture(s, 120, 44, s->has.collapse + i)->after = FALLS[i];
    slat_wolf_end_screen(s, SLAT_SCREEN_TALLY, wolf_colour(s, WOLF_BORDER_COLOUR), TUNE_ENDING);
    put_victory(s);
    end_over_status_bar(s, SLAT_SCREEN_ENDING, TUNE_VICTORY);
    for (size_t i = 0; i < IO_COUNT(PICTURES); i++) {
        slat_wolf_put(s, SLAT_HUD_PICTURE, 0, 0)->picture = slat_wolf_plate(
            s, s->has.end_pictures + PICTURES[i], 0, s->has.title_palette + 1 + PICTURES[i]);
        slat_wolf_end_screen(s, SLAT_SCREEN_ENDING, wolf_colour(s, BLACK), TUNE_VICTORY);
    }
}

static void add_tally(wolf_screens *s, bool is_won)
{
    if (is_won)
        put_victory(s);
    else if (s->loader->level.par)
        put_floor_completed(s);
    else
        put_round_sum(s);
    end_over_status_bar(s, SLAT_SCREEN_TALLY, is_won ? TUNE_VICTORY : TUNE_TALLY);
}

/* A set may stop short of the last floor, as Spear of Destiny's demo does. */
void slat_wolf_add_tally_and_ending(wolf_screens *s)
{
    const int slot = s->import->slot;
    const bool spear = s->import->set.spear, leads_on = s->loader->level.next != NULL;
    const bool is_last = spear ? slot == SPEAR_LAST_FLOOR : slot % WOLF_FLOORS == BOSS_FLOOR;
    if (is_last && s->has.end_pictures)
        add_spear_ending(s);
    else
        add_tally(s, is_last && !leads_on);
    if (is_last && !spear)
        slat_wolf_add_article(s, slat_wolf_end_text(&s->graphics, slot / WOLF_FLOORS));
    if (!is_last && !leads_on)
        slat_wolf_add_notice(s, "That was the last floor\nthat these files hold.");
    if ((is_last || !leads_on) && s->has.credits) {
        slat_wolf_put_picture(s, 0, 0, s->has.credits);
        slat_wolf_end_screen(s, SLAT_SCREEN_ENDING, wolf_colour(s, BLACK),
                             is_last ? TUNE_VICTORY : TUNE_TALLY);
    }
}
