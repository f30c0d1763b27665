#include "sdl/input.h"

#include "cli/play.h"
#include "io/files.h"
#include "slat/io.h"

#include <math.h>

/* clang-format off */
static const key_code KEYS[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_A] = 'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm',
                       'n', 'o', 'p', 'q', 'r', 's', 't', 'u', 'v', 'w', 'x', 'y', 'z',
    [SDL_SCANCODE_1] = '1', '2', '3', '4', '5', '6', '7', '8', '9', '0',
    [SDL_SCANCODE_RETURN] = KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE, KEY_TAB, KEY_SPACE,
    [SDL_SCANCODE_MINUS] = '-', '=', '[', ']', '\\',
    [SDL_SCANCODE_SEMICOLON] = ';', '\'', '`', ',', '.', '/', KEY_CAPS_LOCK,
    [SDL_SCANCODE_F1] = KEY_F(1), KEY_F(2), KEY_F(3), KEY_F(4), KEY_F(5), KEY_F(6),
                        KEY_F(7), KEY_F(8), KEY_F(9), KEY_F(10), KEY_F(11), KEY_F(12),
    [SDL_SCANCODE_INSERT] = KEY_INSERT, KEY_HOME, KEY_PAGE_UP, KEY_DELETE, KEY_END, KEY_PAGE_DOWN,
    [SDL_SCANCODE_RIGHT] = KEY_RIGHT, KEY_LEFT, KEY_DOWN, KEY_UP,
    [SDL_SCANCODE_KP_DIVIDE] = '/', [SDL_SCANCODE_KP_MINUS] = '-', '=', KEY_ENTER,
    [SDL_SCANCODE_KP_1] = KEY_END, KEY_DOWN, KEY_PAGE_DOWN, KEY_LEFT, KEY_DOWN, KEY_RIGHT,
                          KEY_HOME, KEY_UP, KEY_PAGE_UP, KEY_INSERT, KEY_DELETE,
    [SDL_SCANCODE_LCTRL] = KEY_CONTROL, KEY_SHIFT, KEY_ALT,
    [SDL_SCANCODE_RCTRL] = KEY_CONTROL, KEY_SHIFT, KEY_ALT};

static const key_code PAD_BUTTONS[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_A] = KEY_PAD_A, KEY_PAD_B, KEY_PAD_X, KEY_PAD_Y, KEY_PAD_BACK,
    [SDL_CONTROLLER_BUTTON_START] = KEY_PAD_START, KEY_PAD_LEFT_STICK, KEY_PAD_RIGHT_STICK,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = KEY_PAD_LEFT_BUMPER, KEY_PAD_RIGHT_BUMPER,
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = KEY_PAD_UP, KEY_PAD_DOWN, KEY_PAD_LEFT, KEY_PAD_RIGHT};
/* clang-format on */

static const double DEAD_ZONE = 0.2;
/* Apart, so that a trigger held halfway does not chatter. */
enum { TRIGGER_PULLED = 12000, TRIGGER_RELEASED = 8000 };

void input_open(gamepad *pad)
{
    *pad = (gamepad){0};
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* If it fails, there are no gamepads. */
}

/* Only for letters and marks, and only those that the font has. */
const char *input_key_label(key_code key)
{
    if (key <= KEY_SPACE || key >= KEY_ESCAPE || (key >= '0' && key <= '9')) return NULL;
    for (SDL_Scancode index = 0; index < SDL_NUM_SCANCODES; index++) {
        if (KEYS[index] != key) continue;
        const SDL_Keycode printed = SDL_GetKeyFromScancode(index);
        return printed > ' ' && printed <= 0xFF ? SDL_GetKeyName(printed) : NULL;
    }
    return NULL;
}

static void pass_pointer(const window *shown, app *a, int x, int y, pointer_event event)
{
    const SDL_Point pixel = window_pixel_at(shown, x, y);
    app_point(a, pixel.x, pixel.y, event);
}

static void pass_motion(const window *shown, app *a, const SDL_MouseMotionEvent *motion)
{
    if (shown->holds_mouse)
        app_mouse(a, motion->xrel, motion->yrel);
    else
        pass_pointer(shown, a, motion->x, motion->y,
                     motion->state & SDL_BUTTON_LMASK ? POINTER_DRAGGED : POINTER_MOVED);
}

static void pass_button(const window *shown, app *a, const SDL_MouseButtonEvent *button)
{
    const bool down = button->state == SDL_PRESSED;
    if (down && button->button == SDL_BUTTON_LEFT && !app_wants_mouse(a))
        pass_pointer(shown, a, button->x, button->y, POINTER_PRESSED);
    else if (button->button <= SDL_BUTTON_X2)
        app_key(a, (key_code)(KEY_MOUSE_LEFT + button->button - SDL_BUTTON_LEFT), down);
}

static void pass_wheel(app *a, int notches)
{
    if (!notches) return;
    const key_code key = notches > 0 ? KEY_WHEEL_UP : KEY_WHEEL_DOWN;
    app_key(a, key, true);
    app_key(a, key, false);
}

/* The dead zone is round, and the rest of the stick's travel is stretched to start from 0. */
static slat_vec stick_at(Sint16 x, Sint16 y)
{
    const double length = hypot(x, y);
    const double travel = fmin(length / SDL_JOYSTICK_AXIS_MAX, 1);
    if (travel <= DEAD_ZONE) return (slat_vec){0, 0};
    const double scale = (travel - DEAD_ZONE) / (1 - DEAD_ZONE) * SLAT_ONE / length;
    return (slat_vec){(slat_fixed)(x * scale), (slat_fixed)(y * scale)};
}

static void pass_axes(gamepad *pad, app *a)
{
    const Sint16 *axes = pad->axes;
    const slat_vec left =
        stick_at(axes[SDL_CONTROLLER_AXIS_LEFTX], axes[SDL_CONTROLLER_AXIS_LEFTY]);
    const slat_vec right =
        stick_at(axes[SDL_CONTROLLER_AXIS_RIGHTX], axes[SDL_CONTROLLER_AXIS_RIGHTY]);
    app_sticks(a, (sticks){.forward = -left.y, .right = left.x, .turn = right.x, .look = -right.y});
    for (int side = 0; side < 2; side++) {
        const bool pulled = axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT + side] >
                            (pad->pulled[side] ? TRIGGER_RELEASED : TRIGGER_PULLED);
        if (pulled != pad->pulled[side])
            app_key(a, (key_code)(KEY_PAD_LEFT_TRIGGER + side), pulled);
        pad->pulled[side] = pulled;
    }
}

static void pass_pad(gamepad *pad, app *a, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        *pad = (gamepad){0};
        pass_axes(pad, a);
        app_pause(a);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX)
            app_key(a, PAD_BUTTONS[event->cbutton.button], event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (event->caxis.axis >= SDL_CONTROLLER_AXIS_MAX) break;
        pad->axes[event->caxis.axis] = event->caxis.value;
        pass_axes(pad, a);
        break;
    default: break;
    }
}

/* The text follows its key in the queue, and alone allows for Shift. */
static uint32_t typed_by(const SDL_KeyboardEvent *key)
{
    SDL_Event next;
    const bool has_text =
        SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
        next.type == SDL_TEXTINPUT;
    uint32_t code = 0;
    return has_text && slat_io_character(next.text.text, &code) ? code : (uint32_t)key->keysym.sym;
}

static char **dropped_level;

void catch_dropped_level(char **dropped)
{
    dropped_level = dropped;
}

/* Whether to leave for that level. One that does not load leaves the game as it is. */
static bool take_drop(app *a, char *path)
{
    const slat_loaded *trial = dropped_level ? slat_load(path, NULL) : NULL;
    if (trial && trial->error) app_say(a, trial->error);
    if (trial && !trial->error) *dropped_level = format_text("%s", path);
    slat_unload(trial);
    SDL_free(path);
    return dropped_level && *dropped_level;
}

bool input_poll(gamepad *pad, const window *shown, app *a)
{
    /* Otherwise an input method would take keys for itself. */
    if (app_wants_text(a) && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!app_wants_text(a) && SDL_IsTextInputActive()) SDL_StopTextInput();
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        switch (event.type) {
        case SDL_QUIT: return false;
        case SDL_DROPFILE:
            if (take_drop(a, event.drop.file)) return false;
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.type == SDL_KEYDOWN && app_type(a, typed_by(&event.key))) break;
            app_key(a, KEYS[event.key.keysym.scancode], event.type == SDL_KEYDOWN);
            break;
        case SDL_MOUSEMOTION: pass_motion(shown, a, &event.motion); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: pass_button(shown, a, &event.button); break;
        case SDL_MOUSEWHEEL: pass_wheel(a, event.wheel.y); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) app_pause(a);
            break;
        default: pass_pad(pad, a, &event);
        }
    }
    return true;
}
