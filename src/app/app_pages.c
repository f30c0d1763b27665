/* Which page is up, and what an answer to it does. */
#include "app/app_state.h"

#include "level/integers.h"

bool app_is_reading(const app *a)
{
    return !a->screens.showing && slat_game_status_of(a->stage->game).phase == SLAT_GAME_READING;
}

static bool has_ended_by_script(const app *a)
{
    const slat_game_status status = slat_game_status_of(a->stage->game);
    return status.phase == SLAT_GAME_FINISHED && status.skips_tally && !status.onward;
}

bool app_has_page(const app *a)
{
    return a->screens.showing || app_is_reading(a) || has_ended_by_script(a);
}

passage app_passage(const app *a)
{
    if (a->screens.showing) return app_screen_passage(a);
    return (passage){.kind = app_is_reading(a) ? READ_DIALOGUE : READ_ENDING,
                     .page = slat_game_page_of(a->stage->game)};
}

static reader_layout lay_out(const app *a, const screen *on)
{
    const passage shown = app_passage(a);
    return reader_lay_out(&a->reader, on, &shown);
}

static void follow(app *a, int32_t outcome)
{
    if (outcome == READER_WANTS_MENU && !app_leave_screen(a)) menu_open(&a->menu, PAGE_PAUSE);
    if (outcome <= READER_GOES_ON || a->answer) return;
    if (app_is_reading(a))
        a->answer = (uint8_t)outcome;
    else if (a->screens.showing)
        app_answer_screen(a, outcome);
    else
        app_roll_credits(a);
}

/* The player's own keys work a page too: what walks moves, and what uses or fires goes on. */
static key_code meaning(const app *a, key_code key)
{
    static const key_code BY_CONTROL[CONTROL_COUNT + 1] = {
        [CONTROL_FORWARD] = KEY_UP,       [CONTROL_BACK] = KEY_DOWN, [CONTROL_STEP_LEFT] = KEY_LEFT,
        [CONTROL_STEP_RIGHT] = KEY_RIGHT, [CONTROL_USE] = KEY_ENTER, [CONTROL_FIRE] = KEY_ENTER};
    const key_code own = BY_CONTROL[settings_control_of(&a->settings, key)];
    if (key == KEY_MOUSE_LEFT) return KEY_ENTER;
    return own ? own : menu_meaning(key);
}

/* A key that repeats has been down since before the page. */
bool app_page_key(app *a, key_code key, bool repeated)
{
    if (a->scores.typing) {
        /* A letter's key comes here only if it typed nothing. */
        const bool is_held = repeated && menu_meaning(key) == KEY_ENTER;
        return key < KEY_ESCAPE || is_held || app_name_takes_key(a, menu_meaning(key));
    }
    if (repeated) return true;
    const screen on = app_screen(a, NULL);
    const reader_layout layout = lay_out(a, &on);
    int32_t outcome = reader_key(&a->reader, &layout, meaning(a, key));
    /* Any key that has no other use leaves a title page. */
    if (outcome == READER_NOT_MINE && a->screens.showing == SCREEN_COVER && key != KEY_ALT &&
        settings_control_of(&a->settings, key) == CONTROL_COUNT)
        outcome = reader_key(&a->reader, &layout, KEY_ENTER);
    follow(a, outcome);
    return outcome != READER_NOT_MINE;
}

void app_page_mouse(app *a, int32_t down)
{
    const screen on = app_screen(a, NULL);
    const reader_layout layout = lay_out(a, &on);
    reader_slide(&a->reader, &layout, down);
}

/* A finger acts as it lifts, if it came down on this page and has not wandered. */
void app_page_point(app *a, point at, pointer_event event)
{
    const screen on = app_screen(a, NULL);
    const reader_layout layout = lay_out(a, &on);
    reader *r = &a->reader;
    const int32_t finger = on.touch.finger;
    if (event == POINTER_MOVED) reader_hover(r, &layout, at);
    if (event == POINTER_PRESSED) {
        r->pointer = at;
        r->touched = true;
    }
    if (event != (finger ? POINTER_LIFTED : POINTER_PRESSED) || !r->touched) return;
    r->touched = false;
    if (max32(abs32(at.x - r->pointer.x), abs32(at.y - r->pointer.y)) > finger) return;
    a->away = false;
    if (a->scores.typing)
        app_name_takes_key(a, menu_meaning(hint_at(&on, &layout.foot, r->pointer.x, r->pointer.y)));
    else
        follow(a, reader_click(r, &on, &layout, r->pointer));
}

own_screen app_own_screen(const app *a)
{
    const stage *on = a->stage;
    own_screen front = {.game = on->game, .age = a->ticks, .rows.chosen = a->menu.row};
    if (a->menu.page == PAGE_PAUSE) {
        front.layout = own_screen_of(&on->level, SLAT_SCREEN_PAUSE, 0);
    } else if (a->screens.showing) {
        front = (own_screen){app_screen_layout(a), on->game, a->reader.age,
                             .rows.chosen = a->reader.row};
    } else if (app_is_finished(a) && !app_has_page(a) && !app_skips_tally(a)) {
        front.layout = own_screen_of(&on->level, SLAT_SCREEN_TALLY, 0);
        front.age = on->finished_age;
    }
    return front;
}
