/* The teaching view within the app: its keys, and its place through a resize. */
#include "app/app_state.h"

#include "level/integers.h"

/* A picture up to this size can be explained on any screen, so that a link means one ray to all. */
enum { SURE_WIDTH = 1280, SURE_HEIGHT = 720 };

static const struct {
    explain_command command;
    key_code keys[3];
    bool repeats;
} EXPLAIN_KEYS[] = {
    {EXPLAIN_SWITCH, {KEY_SPACE, KEY_PAD_A}, false},
    {EXPLAIN_PAUSE, {'p', KEY_PAD_X}, false},
    {EXPLAIN_BACK, {KEY_LEFT, KEY_PAD_LEFT}, true},
    {EXPLAIN_FORWARD, {KEY_RIGHT, KEY_PAD_RIGHT}, true},
    {EXPLAIN_FASTER, {KEY_UP, KEY_PAD_UP}, true},
    {EXPLAIN_SLOWER, {KEY_DOWN, KEY_PAD_DOWN}, true},
    {EXPLAIN_ZOOM_IN, {'=', KEY_WHEEL_UP, KEY_PAD_RIGHT_BUMPER}, true},
    {EXPLAIN_ZOOM_OUT, {'-', KEY_WHEEL_DOWN, KEY_PAD_LEFT_BUMPER}, true},
    {EXPLAIN_FISHEYE, {'1'}, false},
    {EXPLAIN_EQUAL_ANGLES, {'2'}, false},
    {EXPLAIN_MARCHING, {'3'}, false},
    {EXPLAIN_WALLS, {'4'}, false},
    {EXPLAIN_FLOOR, {'5'}, false},
    {EXPLAIN_SPRITES, {'6'}, false},
    {EXPLAIN_SHADOW, {'7'}, false},
    {EXPLAIN_TINY, {'8'}, false},
    {EXPLAIN_BUILD, {'b'}, false},
    {EXPLAIN_SHOW_ME, {'g'}, false},
    {EXPLAIN_NEXT_TOPIC, {KEY_PAD_Y}, false},
    {EXPLAIN_LEAVE, {'t', KEY_ESCAPE, KEY_PAD_B}, false},
};

size_t app_screen_bytes(int32_t width, int32_t height)
{
    return explain_bytes(&(explain_desc){width, height, max32(width, SURE_WIDTH),
                                         .picture_height = max32(height, SURE_HEIGHT)});
}

static bool open_explainer(app *a, int32_t picture_width, int32_t picture_height)
{
    explain_desc desc = {a->width,
                         a->height,
                         picture_width,
                         picture_height,
                         .cpu = a->desc.cpu,
                         .span_pool = a->desc.span_pool,
                         .finger = a->touch.finger};
    const int32_t widest = max32(a->width, SURE_WIDTH), tallest = max32(a->height, SURE_HEIGHT);
    if (picture_width > widest || picture_height > tallest) {
        desc.picture_width = clamp(scaled(picture_width, tallest, picture_height), 1, widest);
        desc.picture_height = clamp(scaled(picture_height, widest, picture_width), 1, tallest);
    }
    app_let_go(a);
    app_update_scene(a);
    a->explained_from = a->scene.camera;
    const slat_status status =
        explain_open(&a->explainer, a->screen_memory, explain_bytes(&desc), &desc, &a->scene);
    if (status == SLAT_OK) return true;
    a->explainer = NULL;
    app_say(a, text_format("No teaching view: %s", slat_status_text(status)).chars);
    return false;
}

static void follow_explainer(app *a)
{
    explain_save(a->explainer, &a->explained);
    if (explain_wants_to_leave(a->explainer)) a->explainer = NULL;
}

void app_explain(app *a, int32_t column)
{
    app_update_scene(a);
    const slat_camera *now = &a->scene.camera, *then = &a->explained_from;
    const bool has_stayed =
        now->at.x == then->at.x && now->at.y == then->at.y && now->angle == then->angle;
    if (column < 0 && a->explained.width && has_stayed) {
        app_explain_from(a, &a->explained);
        return;
    }
    if (!open_explainer(a, 0, 0)) return;
    if (column >= 0) explain_pick(a->explainer, column);
    follow_explainer(a);
}

void app_explain_from(app *a, const explain_state *state)
{
    if (!open_explainer(a, max32(state->width, 1), max32(state->height, 1))) return;
    explain_restore(a->explainer, state);
    follow_explainer(a);
}

explainer *app_explainer(const app *a)
{
    return a->explainer;
}

void app_reopen_explainer(app *a)
{
    if (a->explainer) app_explain_from(a, &a->explained);
}

void app_tick_explainer(app *a)
{
    if (!a->explainer) return;
    explain_tick(a->explainer);
    follow_explainer(a);
}

bool app_explainer_takes(app *a, key_code key, bool repeated)
{
    for (size_t i = 0; i < sizeof EXPLAIN_KEYS / sizeof *EXPLAIN_KEYS; i++) {
        const key_code *keys = EXPLAIN_KEYS[i].keys;
        if (key != keys[0] && key != keys[1] && key != keys[2]) continue;
        if (!repeated || EXPLAIN_KEYS[i].repeats) explain_do(a->explainer, EXPLAIN_KEYS[i].command);
        follow_explainer(a);
        return true;
    }
    return false;
}

bool app_wants_text(const app *a)
{
    return a->explainer || a->scores.typing;
}

bool app_type(app *a, uint32_t character)
{
    if (app_name_takes_character(a, character)) return true;
    const bool is_sign = character == '+' || character == '=' || character == '-';
    return is_sign && a->explainer && a->menu.page == PAGE_CLOSED &&
           app_explainer_takes(a, character == '-' ? '-' : '=', false);
}

void app_point_in_explainer(app *a, int32_t x, int32_t y, bool pressed)
{
    explain_point(a->explainer, x, y, pressed);
    follow_explainer(a);
}
