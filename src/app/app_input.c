/* Who gets each key: the menu, the teaching view, the tally or the game. */
#include "app/app_state.h"

#include "app/hud/hud.h"
#include "app/hud/tally.h"
#include "level/integers.h"

void app_let_go(app *a)
{
    const controls old = a->controls;
    a->controls = (controls){.waiting = old.waiting, .taken = old.taken, .sticks = old.sticks};
}

static void open_menu(app *a, menu_page page)
{
    app_let_go(a);
    menu_open(&a->menu, page);
}

static void level_the_view(app *a)
{
    a->controls.taken.look = 0;
    a->controls.waiting.look = -slat_game_scene(a->stage->game, SLAT_ONE).camera.shear;
}

/* What was given for this run alone lasts until the person changes that very setting. */
void app_store_settings(app *a)
{
    for (setting each = 0; each < SETTING_COUNT; each++) {
        const int32_t value = a->settings.values[each];
        if (value == a->last_values[each]) continue;
        a->stored.values[each] = a->last_values[each] = value;
        if (each == SETTING_FOV) a->desc.fov = 0;
        if (each == SETTING_LOOK && !value) level_the_view(a);
        if (each == SETTING_FULLSCREEN) a->requests |= APP_FULLSCREEN;
    }
    __builtin_memcpy(a->stored.keys, a->settings.keys, sizeof a->stored.keys);
    a->requests |= APP_SETTINGS_CHANGED;
}

/* A game that is made afresh would have all its lives again, so one with lives restarts itself. */
static void restart(app *a)
{
    if (!a->stage->level.lives.variable || app_is_finished(a) || a->screens.showing)
        app_restart(a);
    else if (slat_game_status_of(a->stage->game).game_over)
        app_close_game(a);
    else
        a->restarts = true;
}

static void follow(app *a, menu_outcome outcome)
{
    if (outcome == MENU_CHANGED) app_store_settings(a);
    if (outcome == MENU_RESTART) restart(a);
    if (outcome == MENU_NEW_GAME) app_begin_again(a);
    if (outcome == MENU_SAVE) app_ask_save(a, a->menu.slot);
    if (outcome == MENU_LOAD) app_ask_load(a, a->menu.slot, false);
    if (outcome == MENU_START_SAVED) app_ask_load(a, a->saves.loading, true);
    if (outcome == MENU_EXPLAIN) app_explain(a, -1);
    if (outcome == MENU_QUIT) a->requests |= APP_QUIT;
}

static void leave_tally(app *a)
{
    /* The first press only hurries the count, so that a last shot does not skip it. */
    if (a->stage->finished_age < app_tally_ticks(a))
        a->stage->finished_age = app_tally_ticks(a);
    else
        app_go_onward(a);
}

/* Each of the next three returns whether the key was its own. */
static bool menu_takes(app *a, key_code key, bool repeated)
{
    const screen on = app_screen(a, NULL);
    const menu_outcome outcome = menu_key(&a->menu, &on, &a->settings, key, repeated);
    follow(a, outcome);
    return outcome != MENU_NOT_MINE;
}

static bool plan_takes(app *a, key_code key)
{
    const bool unbound = settings_control_of(&a->settings, key) == CONTROL_COUNT;
    const bool in = key == KEY_WHEEL_UP || (key == '=' && unbound);
    const bool out = key == KEY_WHEEL_DOWN || (key == '-' && unbound);
    automap_zoom(&a->stage->automap, in - out);
    return in || out;
}

static void toggle_fullscreen(app *a)
{
    a->settings.values[SETTING_FULLSCREEN] ^= 1;
    app_store_settings(a);
}

static void toggle_explainer(app *a)
{
    menu_open(&a->menu, PAGE_CLOSED);
    if (a->explainer)
        a->explainer = NULL;
    else
        app_explain(a, -1);
}

/* Returns whether it is one of the app's own controls, and not the game's. */
static bool obey(app *a, control meant)
{
    if (!app_offers(a, meant) || (meant == CONTROL_EXPLAIN && a->screens.showing)) return true;
    switch (meant) {
    case CONTROL_PLAN: a->shows_plan ^= app_wants_mouse(a) && !app_has_page(a); break;
    case CONTROL_EXPLAIN: toggle_explainer(a); break;
    case CONTROL_QUICK_SAVE: app_ask_save(a, SLOT_QUICK); break;
    case CONTROL_QUICK_LOAD: app_ask_load(a, SLOT_QUICK, false); break;
    case CONTROL_KEYS: open_menu(a, a->menu.page == PAGE_KEYS ? PAGE_CLOSED : PAGE_KEYS); break;
    case CONTROL_TIMING: a->shows_timing = !a->shows_timing; break;
    case CONTROL_FULLSCREEN: toggle_fullscreen(a); break;
    case CONTROL_SCREENSHOT: a->requests |= APP_SCREENSHOT; break;
    default: return false;
    }
    return true;
}

static bool is_game_over(const app *a)
{
    return app_is_dead(a) && slat_game_status_of(a->stage->game).game_over;
}

static void leave_death(app *a)
{
    if (is_game_over(a))
        app_close_game(a);
    else
        controls_tap(&a->controls, CONTROL_USE);
}

static void press(app *a, key_code key)
{
    const control meant = settings_control_of(&a->settings, key);
    if (obey(a, meant)) return;
    if (a->explainer || a->menu.page != PAGE_CLOSED || app_has_page(a)) return;
    const bool goes_on =
        key == KEY_ENTER || key == KEY_PAD_A || meant == CONTROL_USE || meant == CONTROL_FIRE;
    if (key == KEY_ESCAPE || key == KEY_PAD_START)
        open_menu(a, PAGE_PAUSE);
    else if (is_game_over(a) ? goes_on : key == KEY_ENTER && app_is_dead(a))
        leave_death(a);
    else if (!app_is_finished(a))
        controls_press(&a->controls, &a->settings, key);
    else if (goes_on)
        leave_tally(a);
}

void app_key(app *a, key_code key, bool down)
{
    if (key == KEY_NONE || key >= KEY_COUNT) return;
    const bool repeated = a->down[key];
    a->down[key] = down;
    if (!down) {
        controls_release(&a->controls, key);
        return;
    }
    /* The wheel reaches a window that the pointer is only passing over. */
    if (a->away && (key == KEY_WHEEL_UP || key == KEY_WHEEL_DOWN)) return;
    a->pad_in_use = key_is_on_pad(key);
    if (a->down[KEY_ALT] && key == KEY_TAB) return; /* That is for the desktop. */
    if (a->down[KEY_ALT] && key == KEY_ENTER) {
        if (!repeated) toggle_fullscreen(a);
        return;
    }
    if (key != KEY_ALT && !repeated) a->away = false;
    bool taken = false;
    if (a->menu.page != PAGE_CLOSED)
        taken = menu_takes(a, key, repeated);
    else if (a->explainer)
        taken = app_explainer_takes(a, key, repeated);
    else if (app_has_page(a))
        taken = app_page_key(a, key, repeated);
    else if (a->shows_plan)
        taken = plan_takes(a, key);
    if (!taken && !repeated) press(a, key);
}

void app_control(app *a, control which, bool down)
{
    if (which >= CONTROL_COUNT || (down && (obey(a, which) || !app_wants_mouse(a)))) return;
    controls_touch(&a->controls, which, down);
}

void app_mouse(app *a, int32_t x, int32_t y)
{
    if (!app_wants_mouse(a)) return;
    if (app_has_page(a))
        app_page_mouse(a, y);
    else
        controls_mouse(&a->controls, &a->settings, x, y);
}

static menu_outcome point_in_menu(app *a, const screen *on, int32_t x, int32_t y,
                                  pointer_event event)
{
    switch (event) {
    case POINTER_PRESSED: return menu_press(&a->menu, on, &a->settings, x, y);
    case POINTER_DRAGGED: return menu_drag(&a->menu, on, &a->settings, x, y);
    case POINTER_LIFTED: return menu_lift(&a->menu, on, &a->settings);
    case POINTER_MOVED: menu_hover(&a->menu, on, x, y); break;
    }
    return MENU_DONE;
}

static void press_on_tally(app *a, const screen *on, int32_t x, int32_t y)
{
    const slat_game_status status = slat_game_status_of(a->stage->game);
    const hint_row hints = tally_hints(on, &status, app_tally_sequel(a));
    const key_code hinted = hint_at(on, &hints, x, y);
    if (hinted && !app_own_screen(a).layout && a->stage->finished_age >= TALLY_TICKS)
        press(a, hinted);
    else
        leave_tally(a);
}

static void press_on_death(app *a, const screen *on, int32_t x, int32_t y)
{
    const hint_row hints = hud_death_hints(on, is_game_over(a));
    const key_code hinted = hint_at(on, &hints, x, y);
    if (hinted == KEY_ESCAPE)
        open_menu(a, PAGE_PAUSE);
    else if (hinted)
        leave_death(a);
}

static bool page_is_in_front(const app *a)
{
    return a->menu.page == PAGE_CLOSED && !a->explainer && app_has_page(a);
}

void app_point(app *a, int32_t x, int32_t y, pointer_event event)
{
    const screen on = app_screen(a, NULL);
    const bool pressed = event == POINTER_PRESSED;
    if (pressed) a->pad_in_use = false;
    /* A finger that comes down may mean to scroll the page around the game. */
    if (page_is_in_front(a))
        app_page_point(a, (point){x, y}, event);
    else if (a->away && event == (a->touch.finger ? POINTER_LIFTED : POINTER_PRESSED))
        a->away = false;
    else if (a->menu.page != PAGE_CLOSED)
        follow(a, point_in_menu(a, &on, x, y, event));
    else if (a->explainer && (pressed || event == POINTER_DRAGGED))
        app_point_in_explainer(a, x, y, pressed);
    else if (pressed && app_is_finished(a))
        press_on_tally(a, &on, x, y);
    else if (pressed && app_is_dead(a) && !a->away)
        press_on_death(a, &on, x, y);
}

/* Pushing a stick past halfway is a press of the pad's cross. */
static void flick(app *a, slat_fixed before, slat_fixed now, key_code less, key_code more)
{
    if (abs32(now) <= SLAT_ONE / 2 || abs32(before) > SLAT_ONE / 2) return;
    a->pad_in_use = true;
    if (page_is_in_front(a))
        app_page_key(a, now > 0 ? more : less, false);
    else
        menu_takes(a, now > 0 ? more : less, true);
}

void app_sticks(app *a, sticks held)
{
    if (a->menu.page != PAGE_CLOSED || (a->stage && page_is_in_front(a))) {
        flick(a, a->controls.sticks.forward, held.forward, KEY_PAD_DOWN, KEY_PAD_UP);
        flick(a, a->controls.sticks.right, held.right, KEY_PAD_LEFT, KEY_PAD_RIGHT);
    }
    a->controls.sticks = held;
}

void app_pause(app *a)
{
    for (int key = 0; key < KEY_COUNT; key++) a->down[key] = false;
    a->away |= app_wants_mouse(a) || (app_shows_title(a) && a->menu.page == PAGE_CLOSED);
    app_let_go(a);
}

void app_resume(app *a)
{
    a->away = false;
}

bool app_is_paused(const app *a)
{
    return a->away;
}

void app_note_fullscreen(app *a, bool fullscreen)
{
    a->settings.values[SETTING_FULLSCREEN] = a->stored.values[SETTING_FULLSCREEN] =
        a->last_values[SETTING_FULLSCREEN] = fullscreen;
}
