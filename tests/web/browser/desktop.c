/* The desktop's app with no window, on a level read from its files: web-desktop W H [LEVEL].
 *
 * Each line of input is "+KEY", "-KEY", a number of frames of 20 ms, or "shot", which writes the
 * last frame as red, green, blue and alpha bytes. A save that the player asks for fails.
 */
#include "app/saves.h"
#include "slat/io.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static app *player;
static const slat_loaded *loaded;
static slat_renderer *renderer;
static canvas target;

static void *must(void *made)
{
    if (!made) abort();
    return made;
}

static void start(const slat_loaded *next, app_entry entry)
{
    static void *memory;
    void *fresh = must(malloc(app_level_bytes(must(next->level))));
    if (app_start(player, fresh, next->level, entry) != SLAT_OK) abort();
    free(memory);
    slat_unload(loaded);
    memory = fresh;
    loaded = next;
}

static void run_frame(uint32_t microseconds)
{
    for (int slot; (slot = app_take_save(player)) >= 0;)
        if (slot != SLOT_AUTO) app_note_saved(player, slot, false);
    app_advance(player, microseconds);
    if (app_take_requests(player) & APP_NEXT_LEVEL)
        start(slat_load_next(loaded, app_next_level(player)), APP_ONWARD);
    slat_scene scene;
    if (app_scene(player, &scene))
        slat_render(renderer, &scene, &(slat_frame){.pixels = target.pixels});
    app_draw(player, &target);
}

static void obey(const char *line)
{
    for (int key = 0; key < KEY_COUNT && (*line == '+' || *line == '-'); key++)
        if (strcmp(key_name((key_code)key), line + 1) == 0)
            app_key(player, (key_code)key, *line == '+');
    for (long frames = *line >= '0' ? strtol(line, NULL, 10) : 0; frames > 0; frames--)
        run_frame(20000);
    for (int32_t i = 0; strcmp(line, "shot") == 0 && i < target.clip.width * target.clip.height;
         i++) {
        const slat_colour pixel = target.pixels[i];
        const uint8_t bytes[] = {pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255,
                                 (uint8_t)(pixel >> 24)};
        fwrite(bytes, 1, sizeof bytes, stdout);
    }
}

int main(int count, char **words)
{
    if (count < 3) return 2;
    const int32_t width = (int32_t)strtol(words[1], NULL, 10);
    const int32_t height = (int32_t)strtol(words[2], NULL, 10);
    const slat_renderer_desc desc = {width, height, .max_sprites = SLAT_MAX_SPRITES,
                                     .max_spans = SLAT_MAX_SPANS};
    const size_t bytes = slat_renderer_bytes(&desc);
    if (slat_renderer_init(&renderer, must(malloc(bytes)), bytes, &desc) != SLAT_OK) abort();
    const size_t lights = SLAT_LIGHT_BYTES(SLAT_MAX_LIGHTS);
    slat_renderer_set_light_memory(renderer, must(malloc(lights)), lights);
    target = canvas_of(must(calloc((size_t)width * (size_t)height, sizeof(slat_colour))), width,
                       height, width);
    player = app_init(must(malloc(app_bytes())), &(app_desc){.in_browser = true, .saves = true});
    app_resize(player, must(malloc(app_screen_bytes(width, height))), width, height);
    start(slat_load(words[3], NULL), APP_AFRESH);

    run_frame(0);
    for (char line[64]; fgets(line, sizeof line, stdin);) {
        line[strcspn(line, "\n")] = '\0';
        obey(line);
    }
    return 0;
}
