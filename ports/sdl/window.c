#include "sdl/window.h"

#include "cli/play.h"
#include "host/painter.h"
#include "level/presentation.h"
#include "os/clock.h"
#include "os/hush.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720,
    USUAL_REFRESH = 60,
    BACKGROUND_REFRESH = 20,
    MILLION = 1000000
};

/* 0x00RRGGBB, as slat_colour is. */
static const Uint32 FRAME_FORMAT = SDL_PIXELFORMAT_RGB888;

static bool sdl_failed(const char *what)
{
    fail("cannot %s: %s", what, SDL_GetError());
    return false;
}

/* Left to itself, SDL would settle for a window that nobody can see. */
static bool start_video(void)
{
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    const char *asked_for = SDL_getenv("SDL_VIDEODRIVER");
    const int hushed = hush_begin();
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    hush_end(hushed);
    if (asked_for && *asked_for) return started || sdl_failed("open a window");
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "dummy";
    if (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0) return true;
    fail("there is no display to open a window on; 'slat render -o frame.png' needs none");
    return false;
}

static SDL_Point usual_size(void)
{
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0) return (SDL_Point){USUAL_WIDTH, USUAL_HEIGHT};
    const int wanted = SDL_max(USUAL_WIDTH, room.w * 2 / 3);
    const int width = SDL_min(wanted, SDL_min(room.w, room.h * USUAL_WIDTH / USUAL_HEIGHT));
    return (SDL_Point){width, width * USUAL_HEIGHT / USUAL_WIDTH};
}

bool window_open(window *shown, int32_t width, int32_t height, bool fullscreen)
{
    *shown = (window){0};
    if (!start_video()) return false;
    const SDL_Point size = width ? (SDL_Point){width, height} : usual_size();
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    shown->handle = SDL_CreateWindow("Slat", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                     size.y, flags);
    if (!shown->handle) return sdl_failed("open a window");
    SDL_StopTextInput(); /* Or an input method would take keys for itself. */

    SDL_RendererInfo info;
    shown->renderer = SDL_CreateRenderer(shown->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!shown->renderer || SDL_GetRendererInfo(shown->renderer, &info) != 0)
        return sdl_failed("draw in the window");
    if (info.flags & SDL_RENDERER_SOFTWARE &&
        SDL_GetWindowSurface(shown->handle)->format->format == FRAME_FORMAT) {
        SDL_DestroyRenderer(shown->renderer);
        shown->renderer = NULL;
    }
    return true;
}

static void drop_texture(window *shown)
{
    if (shown->texture) SDL_DestroyTexture(shown->texture);
    shown->texture = NULL;
    frame_close(&shown->frame);
}

void window_close(window *shown)
{
    if (shown->renderer) {
        drop_texture(shown);
        SDL_DestroyRenderer(shown->renderer);
    }
    if (shown->handle) SDL_DestroyWindow(shown->handle);
    SDL_Quit();
    *shown = (window){0};
}

static int32_t frame_side(int pixels)
{
    return SDL_clamp(pixels, 1, SLAT_MAX_FRAME_SIDE);
}

static bool prepare_surface(window *shown)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(shown->handle);
    if (!surface) return sdl_failed("draw in the window");
    shown->frame = (slat_frame){.pixels = surface->pixels,
                                .stride = surface->pitch / (int)sizeof(slat_colour)};
    shown->width = frame_side(surface->w);
    shown->height = frame_side(surface->h);
    return true;
}

bool window_prepare(window *shown)
{
    if (!shown->renderer) return prepare_surface(shown);
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(shown->renderer, &width, &height);
    if (frame_side(width) == shown->width && frame_side(height) == shown->height) return true;

    drop_texture(shown);
    shown->width = frame_side(width);
    shown->height = frame_side(height);
    shown->texture = SDL_CreateTexture(shown->renderer, FRAME_FORMAT, SDL_TEXTUREACCESS_STREAMING,
                                       shown->width, shown->height);
    if (!shown->texture) return sdl_failed("draw in the window");
    return frame_open(&shown->frame, shown->width, shown->height, false);
}

static int frames_a_second(const window *shown)
{
    const bool in_use =
        shown->holds_mouse || SDL_GetWindowFlags(shown->handle) & SDL_WINDOW_INPUT_FOCUS;
    if (!in_use) return BACKGROUND_REFRESH;
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(shown->handle), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH;
}

/* Where vsync works it has done the waiting. It may not, as when the window is hidden. */
static void wait_for_display(window *shown)
{
    const uint64_t period = MILLION / (uint64_t)frames_a_second(shown);
    const uint64_t spent = microseconds_now() - shown->last_shown;
    if (spent < period * 3 / 4) SDL_Delay((Uint32)((period - spent) / 1000));
    shown->last_shown = microseconds_now();
}

void window_show(window *shown)
{
    if (shown->renderer) {
        SDL_UpdateTexture(shown->texture, NULL, shown->frame.pixels,
                          shown->frame.stride * (int)sizeof(slat_colour));
        SDL_RenderCopy(shown->renderer, shown->texture, NULL, NULL);
        SDL_RenderPresent(shown->renderer);
    } else {
        SDL_UpdateWindowSurface(shown->handle);
    }
    wait_for_display(shown);
}

static void set_icon(window *shown, const slat_texture *icon)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, icon->width, icon->height, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!surface) return;
    slat_colour *row = surface->pixels;
    for (size_t y = 0; y < icon->height; y++, row += (size_t)surface->pitch / sizeof *row)
        for (size_t x = 0; x < icon->width; x++) row[x] = icon->texels[x * icon->height + y];
    SDL_SetWindowIcon(shown->handle, surface);
    SDL_FreeSurface(surface);
}

void window_present(window *shown, const slat_level *first, const slat_level *level)
{
    char title[256];
    if (game_name(first))
        SDL_utf8strlcpy(title, game_name(first), sizeof title);
    else
        snprintf(title, sizeof title, "%.200s%sSlat", level->name, *level->name ? " - " : "");
    for (char *at = title; *at; at++)
        if (*at == '\n') *at = ' ';
    SDL_SetWindowTitle(shown->handle, title);
    if (first->presentation.icon) set_icon(shown, first->presentation.icon);
}

void window_set_fullscreen(window *shown, bool fullscreen)
{
    SDL_SetWindowFullscreen(shown->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_hold_mouse(window *shown, bool hold)
{
    if (hold != shown->holds_mouse) SDL_SetRelativeMouseMode(hold ? SDL_TRUE : SDL_FALSE);
    shown->holds_mouse = hold;
}

void show_error_box(const char *title, const char *text)
{
    const int hushed = hush_begin();
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, text, NULL);
    hush_end(hushed);
}

SDL_Point window_pixel_at(const window *shown, int x, int y)
{
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(shown->handle, &width, &height);
    return (SDL_Point){x * shown->width / SDL_max(width, 1),
                       y * shown->height / SDL_max(height, 1)};
}
