/* What stands around the game: its title and the choices that follow, its ending, its credits and
 * its high scores. */
#include "app/app_state.h"

#include "app/saves.h"

void app_present(app *a, const slat_level *first)
{
    a->first = first;
}

const slat_level *app_first_level(const app *a)
{
    return a->first ? a->first : a->stage ? &a->stage->level : NULL;
}

slat_presentation app_presentation(const app *a)
{
    const slat_level *first = app_first_level(a);
    slat_presentation own = first ? first->presentation : (slat_presentation){0};
    own.hidden.teaching_view &= !a->desc.teaches;
    return own;
}

bool app_offers(const app *a, control which)
{
    const screen on = app_screen(a, NULL);
    return offers(&on, which);
}

uint32_t app_weapon_count(const app *a)
{
    return a->stage ? a->stage->level.weapon_count : 0;
}

const slat_screen *app_screen_layout(const app *a)
{
    static const int8_t KINDS[] = {[SCREEN_NONE] = -1,
                                   [SCREEN_COVER] = SLAT_SCREEN_TITLE,
                                   [SCREEN_TITLE] = SLAT_SCREEN_MENU,
                                   [SCREEN_EPISODES] = SLAT_SCREEN_EPISODES,
                                   [SCREEN_SKILLS] = SLAT_SCREEN_SKILLS,
                                   [SCREEN_OLD_SCORES] = SLAT_SCREEN_SCORES,
                                   [SCREEN_ENDING] = SLAT_SCREEN_ENDING,
                                   [SCREEN_CREDITS] = -1,
                                   [SCREEN_NEW_SCORES] = SLAT_SCREEN_SCORES};
    const int8_t kind = KINDS[a->screens.showing];
    return kind < 0 ? NULL
                    : own_screen_of(&a->stage->level, (slat_screen_kind)kind, a->reader.leaf);
}

static bool lays_out(const app *a, slat_screen_kind kind)
{
    return own_screen_of(&a->stage->level, kind, 0) != NULL;
}

static void put_up(app *a, screen_kind kind, const char *heading, const char *text)
{
    screens *own = &a->screens;
    /* A press that comes as play ends was meant for the game. */
    a->reader = (reader){.settled = app_shows_title(a)};
    own->showing = kind;
    own->heard_row = -1;
    slat_game_fill_in(a->stage->game, heading, own->heading, sizeof own->heading);
    slat_game_fill_in(a->stage->game, text, own->text, sizeof own->text);
    app_let_go(a);
}

static bool asks_skill(const app *a)
{
    const slat_presentation own = app_presentation(a);
    return !own.hidden.skill &&
           (own.title.asks_skill || own_screen_of(app_first_level(a), SLAT_SCREEN_SKILLS, 0));
}

/* For those before play. One that the game lacks gives way to the next. */
static void put_up_front(app *a, screen_kind kind)
{
    const slat_presentation own = app_presentation(a);
    if (kind == SCREEN_COVER && !lays_out(a, SLAT_SCREEN_TITLE)) kind = SCREEN_TITLE;
    if (kind == SCREEN_EPISODES && !own.episode_count) kind = SCREEN_SKILLS;
    if (kind == SCREEN_EPISODES) {
        put_up(a, kind, NULL, app_word(a, WORD_WHICH_EPISODE));
        a->reader.row = (int32_t)((uint32_t)a->screens.episode % own.episode_count);
    } else if (kind == SCREEN_SKILLS) {
        put_up(a, kind, NULL, app_word(a, WORD_WHICH_SKILL));
        a->reader.row = a->settings.values[SETTING_SKILL] - 1;
    } else {
        put_up(a, kind, NULL, own.title.subtitle);
    }
    slat_game_fill_in(a->stage->game, own.title.text ? own.title.text : app_first_level(a)->name,
                      a->screens.heading, sizeof a->screens.heading);
}

void app_show_title(app *a)
{
    put_up_front(a, SCREEN_COVER);
    a->screens.has_title = a->reader.settled = true;
}

bool app_shows_title(const app *a)
{
    return a->screens.showing && a->screens.showing <= SCREEN_OLD_SCORES;
}

void app_clear_screens(app *a)
{
    const screen_kind due = a->screens.due;
    a->screens.showing = a->screens.due = SCREEN_NONE;
    a->screens.onward = 0;
    a->reader = (reader){0};
    a->answer = 0;
    a->restarts = false;
    a->scores.wants_storing |= a->scores.typing && a->desc.saves;
    a->scores.typing = false;
    if (due) put_up_front(a, due);
}

static void return_to_title(app *a)
{
    if (a->screens.has_title || app_presentation(a).title.shown) a->screens.due = SCREEN_COVER;
    a->requests |= APP_FIRST_LEVEL;
}

static bool has_choices(const app *a)
{
    return app_presentation(a).episode_count || asks_skill(a);
}

void app_begin_again(app *a)
{
    if (has_choices(a)) a->screens.due = SCREEN_EPISODES;
    a->scores.is_provisional = false;
    a->requests |= APP_FIRST_LEVEL;
}

static void put_up_scores(app *a, screen_kind kind)
{
    put_up(a, kind, NULL, NULL);
    app_lay_out_scores(a);
}

void app_close_game(app *a)
{
    if (!app_presentation(a).high_scores) {
        return_to_title(a);
        return;
    }
    app_enter_score(a);
    a->scores.is_provisional = false;
    a->scores.typing = a->scores.entry.points != 0;
    put_up_scores(a, SCREEN_NEW_SCORES);
}

void app_roll_credits(app *a)
{
    const char *credits = app_presentation(a).credits;
    if (credits && *credits)
        put_up(a, SCREEN_CREDITS, app_word(a, WORD_CREDITS), credits);
    else
        app_close_game(a);
}

static bool has_ending_page(const app *a)
{
    const slat_ending own = app_presentation(a).ending;
    return own.text || own.picture || lays_out(a, SLAT_SCREEN_ENDING);
}

bool app_has_ending(const app *a)
{
    return has_ending_page(a) || app_presentation(a).credits || app_presentation(a).high_scores;
}

/* With neither a tally nor an ending, the player must still be told. */
void app_end_game(app *a)
{
    const slat_presentation own = app_presentation(a);
    if (has_ending_page(a))
        put_up(a, SCREEN_ENDING, NULL, own.ending.text);
    else if (own.hidden.tally)
        put_up(a, SCREEN_ENDING, app_word(a, WORD_WON), NULL);
    else
        app_roll_credits(a);
}

/* Returns how many there are. */
static uint32_t list_title_rows(const app *a, word_id rows[SLAT_GAME_MAX_CHOICES])
{
    uint32_t count = 0;
    if (app_has_save(a)) rows[count++] = WORD_CONTINUE_SAVED;
    rows[count++] = WORD_NEW_GAME;
    if (app_has_save(a)) rows[count++] = WORD_LOAD_GAME;
    rows[count++] = WORD_SETTINGS;
    if (!a->touch.finger) rows[count++] = WORD_KEYS;
    if (app_presentation(a).high_scores) rows[count++] = WORD_HIGH_SCORES;
    if (!a->desc.in_browser) rows[count++] = WORD_QUIT;
    return count;
}

static void list_choices(const app *a, slat_game_page *page)
{
    const slat_presentation look = app_presentation(a);
    word_id rows[SLAT_GAME_MAX_CHOICES] = {WORD_EASY, WORD_NORMAL, WORD_HARD, WORD_FIERCE};
    const screen_kind showing = a->screens.showing;
    page->choice_count = showing == SCREEN_TITLE      ? list_title_rows(a, rows)
                         : showing == SCREEN_EPISODES ? look.episode_count
                         : showing == SCREEN_SKILLS   ? SLAT_SKILLS
                                                      : 0;
    for (uint32_t i = 0; i < page->choice_count; i++) {
        const char *name =
            showing == SCREEN_EPISODES ? look.episodes[i].name : app_word(a, rows[i]);
        page->choices[i] = name ? name : "";
    }
}

passage app_screen_passage(const app *a)
{
    const screens *own = &a->screens;
    const slat_presentation look = app_presentation(a);
    const slat_screen *layout = app_screen_layout(a);
    passage shown = {.kind = READ_ENDING,
                     .heading = *own->heading ? own->heading : NULL,
                     .page.text = own->text,
                     .own = {.layout = layout, .game = a->stage->game},
                     .leaves = layout ? own_screen_count(&a->stage->level, layout->kind) : 0};
    if (own->showing == SCREEN_ENDING) shown.page.picture = look.ending.picture;
    if (own->showing == SCREEN_OLD_SCORES || own->showing == SCREEN_NEW_SCORES)
        app_show_scores(a, &shown);
    if (own->showing > SCREEN_SKILLS) return shown;

    const bool is_plain = own->showing == SCREEN_TITLE && !look.title.shown;
    shown.kind = is_plain ? READ_PLAIN_TITLE : READ_TITLE;
    shown.page.picture = look.title.picture;
    list_choices(a, &shown.page);
    if (a->touch.finger && own->showing > SCREEN_TITLE)
        shown.extras = (hint_row){.count = 1, .hints = {{KEY_ESCAPE, app_word(a, WORD_BACK)}}};
    return shown;
}

/* Another level is asked for as the next one is, and app_start then knows it for a new game. */
static void begin_episode(app *a)
{
    const slat_presentation own = app_presentation(a);
    const uint32_t chosen = (uint32_t)a->screens.episode;
    const uint32_t destination = chosen < own.episode_count ? own.episodes[chosen].destination : 0;
    if (destination && destination <= a->stage->level.events.destination_count) {
        a->screens.onward = SLAT_EXIT_SECRET + destination;
        a->requests |= APP_NEXT_LEVEL;
    } else {
        app_restart(a);
    }
}

static void choose_on_title(app *a, int32_t row)
{
    word_id rows[SLAT_GAME_MAX_CHOICES];
    if (row >= (int32_t)list_title_rows(a, rows)) return;
    if (rows[row] == WORD_CONTINUE_SAVED) app_ask_load(a, slots_newest(&a->saves), false);
    if (rows[row] == WORD_NEW_GAME && has_choices(a)) put_up_front(a, SCREEN_EPISODES);
    if (rows[row] == WORD_NEW_GAME && !has_choices(a)) app_restart(a);
    if (rows[row] == WORD_LOAD_GAME) menu_open(&a->menu, PAGE_LOAD);
    if (rows[row] == WORD_SETTINGS) menu_open(&a->menu, PAGE_SETTINGS);
    if (rows[row] == WORD_KEYS) menu_open(&a->menu, PAGE_KEYS);
    if (rows[row] == WORD_HIGH_SCORES) put_up_scores(a, SCREEN_OLD_SCORES);
    if (rows[row] == WORD_QUIT) a->requests |= APP_QUIT;
}

void app_answer_screen(app *a, int32_t answer)
{
    switch (a->screens.showing) {
    case SCREEN_NONE: break;
    case SCREEN_COVER:
    case SCREEN_OLD_SCORES: put_up_front(a, SCREEN_TITLE); break;
    case SCREEN_TITLE: choose_on_title(a, answer - 1); break;
    case SCREEN_EPISODES:
        a->screens.episode = answer - 1;
        if (asks_skill(a))
            put_up_front(a, SCREEN_SKILLS);
        else
            begin_episode(a);
        break;
    case SCREEN_SKILLS:
        a->settings.values[SETTING_SKILL] = answer;
        app_store_settings(a);
        begin_episode(a);
        break;
    case SCREEN_ENDING: app_roll_credits(a); break;
    case SCREEN_CREDITS: app_close_game(a); break;
    case SCREEN_NEW_SCORES: return_to_title(a); break;
    }
}

bool app_leave_screen(app *a)
{
    const screen_kind showing = a->screens.showing;
    if (showing == SCREEN_SKILLS && app_presentation(a).episode_count)
        put_up_front(a, SCREEN_EPISODES);
    else if (showing == SCREEN_TITLE && lays_out(a, SLAT_SCREEN_TITLE))
        put_up_front(a, SCREEN_COVER);
    else if (app_shows_title(a) && showing != SCREEN_TITLE)
        put_up_front(a, SCREEN_TITLE);
    else if (showing == SCREEN_NEW_SCORES || (showing == SCREEN_ENDING && app_screen_layout(a)))
        app_answer_screen(a, 1);
    else
        return showing == SCREEN_TITLE;
    return true;
}
