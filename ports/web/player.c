/* The app in a web page: its levels and its frame. */
#include "web/web.h"

#include "ui/font.h"

app *web_app;
pack web_campaign;
const packed_level *web_playing;

/* A level starts while the last is still in use, so they take turns with two blocks. */
static void *level_memory[2];
static uint32_t most_sprites, most_lights;
static void *light_memory;

static struct {
    int32_t width, height;
    unsigned char *memory;
    size_t room;
    slat_renderer *renderer;
    slat_colour *pixels;
} screen;

static void *grow_spans(void *user, void *memory, size_t bytes)
{
    (void)user, (void)memory;
    void *grown = web_allocate(bytes);
    if (!grown) app_say(web_app, "Out of memory: far walls are left out");
    return grown;
}

static slat_span_pool span_pool = {.grow = grow_spans};

void *web_spare_memory(void)
{
    return level_memory[0];
}

void web_note_started(const packed_level *started)
{
    void *taken = level_memory[0];
    level_memory[0] = level_memory[1];
    level_memory[1] = taken;
    web_playing = started;
}

static slat_status start_level(uint32_t number, app_entry entry)
{
    const packed_level *chosen = &web_campaign.levels[number - 1];
    const slat_status status = app_start(web_app, web_spare_memory(), &chosen->level, entry);
    if (status == SLAT_OK) web_note_started(chosen);
    return status;
}

/* Returns NULL, or what is wrong. */
EXPORT("open") const char *web_open(const void *bytes, size_t size, bool saves, bool title)
{
    const char *fault = pack_read(&web_campaign, bytes, size, web_allocate_for_pack, NULL);
    if (fault) return fault;
    size_t most_bytes = 0;
    for (uint32_t i = 0; i < web_campaign.level_count; i++) {
        const slat_level *level = &web_campaign.levels[i].level;
        if (app_level_bytes(level) > most_bytes) most_bytes = app_level_bytes(level);
        if (slat_game_max_sprites(level) > most_sprites)
            most_sprites = slat_game_max_sprites(level);
        if (slat_game_max_lights(level) > most_lights) most_lights = slat_game_max_lights(level);
    }
    if (most_lights) light_memory = web_allocate(SLAT_LIGHT_BYTES(most_lights));
    if (most_lights && !light_memory) return "there is no memory for it";
    void *memory = web_allocate(app_bytes());
    level_memory[0] = web_allocate(most_bytes);
    level_memory[1] = web_allocate(most_bytes);
    if (!memory || !level_memory[0] || !level_memory[1]) return "there is no memory for it";
    web_app = app_init(memory, &(app_desc){.settings = web_starting_settings(),
                                           .in_browser = true,
                                           .saves = saves,
                                           .span_pool = &span_pool});
    app_present(web_app, &web_campaign.levels[0].level);
    if (start_level(1, APP_AFRESH) != SLAT_OK) return "the player has no room to start";
    if (title) app_show_title(web_app);
    return NULL;
}

static size_t aligned(size_t bytes)
{
    return (bytes + SLAT_ALIGN - 1) / SLAT_ALIGN * SLAT_ALIGN;
}

/* If there is no memory for that size, the frame stays as it was. */
EXPORT("resize") bool web_resize(int32_t width, int32_t height)
{
    const slat_renderer_desc desc = {
        .width = width, .height = height, .max_sprites = most_sprites, .max_spans = SLAT_MAX_SPANS};
    const size_t renderer_bytes = aligned(slat_renderer_bytes(&desc));
    if (!renderer_bytes) return false;
    const size_t frame_bytes = aligned((size_t)width * (size_t)height * sizeof(slat_colour));
    const size_t needed = renderer_bytes + frame_bytes + app_screen_bytes(width, height);
    if (needed > screen.room) {
        /* Doubling bounds what is left behind as a window is dragged larger. */
        const size_t room = needed > 2 * screen.room ? needed : 2 * screen.room;
        unsigned char *memory = web_allocate(room);
        if (!memory) return false;
        screen.memory = memory;
        screen.room = room;
    }
    screen.width = width;
    screen.height = height;
    screen.pixels = (slat_colour *)screen.memory;
    slat_renderer_init(&screen.renderer, screen.memory + frame_bytes, renderer_bytes, &desc);
    slat_renderer_set_span_pool(screen.renderer, &span_pool);
    slat_renderer_set_light_memory(screen.renderer, light_memory, SLAT_LIGHT_BYTES(most_lights));
    app_resize(web_app, screen.memory + frame_bytes + renderer_bytes, width, height);
    return true;
}

static uint32_t next_number(void)
{
    return packed_next(web_playing, app_onward(web_app));
}

/* Runs the ticks that are due, and returns the requests that are the page's to meet. */
EXPORT("advance") unsigned web_advance(uint32_t microseconds)
{
    app_advance(web_app, microseconds);
    const unsigned requests = app_take_requests(web_app);
    slat_status status = SLAT_OK;
    if (requests & APP_FIRST_LEVEL)
        status = start_level(1, APP_AFRESH);
    else if (requests & APP_NEXT_LEVEL && next_number())
        status = start_level(next_number(), APP_ONWARD);
    if (status != SLAT_OK)
        app_say(web_app,
                text_format("That level cannot start: %s", slat_status_text(status)).chars);
    return requests;
}

/* Returns the frame in a canvas's order of bytes: red, green, blue, alpha. */
EXPORT("draw") const slat_colour *web_draw(void)
{
    slat_colour *pixels = screen.pixels;
    slat_scene scene;
    if (app_scene(web_app, &scene))
        slat_render(screen.renderer, &scene, &(slat_frame){.pixels = pixels});
    const canvas target = canvas_of(pixels, screen.width, screen.height, screen.width);
    app_draw(web_app, &target);
    for (int32_t i = 0, count = screen.width * screen.height; i < count; i++)
        pixels[i] = (pixels[i] & 0xFF00FF00U) | (pixels[i] >> 16 & 255) | (pixels[i] & 255) << 16;
    return pixels;
}

EXPORT("measure") void web_measure(uint32_t draw_microseconds, uint32_t frame_microseconds)
{
    const bool simd = slat_renderer_stats(screen.renderer).cpu == SLAT_CPU_WASM;
    app_measure(web_app, draw_microseconds, frame_microseconds, simd ? "wasm" : "scalar", 1);
}
