#include "rig.h"

#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

const char HALL[] = "########################################\n"
                    "#......................................#\n"
                    "#......................................#\n"
                    "#E.....................................#\n"
                    "#......................................#\n"
                    "#......................................#\n"
                    "########################################\n";

const slat_loaded *load_grid(const char *grid)
{
    const slat_loaded *loaded = slat_load(scratch_text("level.txt", grid), NULL);
    assert_null(loaded->error);
    return loaded;
}

const slat_loaded *with_rules(const slat_loaded *loaded)
{
    static const int16_t SAMPLES[] = {0, 1000};
    static const slat_sound BANG = {
        .samples = SAMPLES, .sample_count = COUNT_OF(SAMPLES), .rate = 8000};
    static const slat_colour TEXELS[] = {0, 0xFF804020, 0xFF204080, 0};
    static const slat_texture PICTURE = {.texels = TEXELS, .width = 2, .height = 2};
    static const slat_weapon GUN = {.name = "gun",
                                    .texture = &PICTURE,
                                    .attack = {.action = {.sound = 1}, .most = 9},
                                    .rounds = 1,
                                    .owned = true};
    slat_level *level = loaded->level;
    level->weapons = &GUN;
    level->sounds = &BANG;
    level->weapon_count = level->sound_count = 1;
    level->player.ammo = 20;
    level->next = "next.txt";
    slat_tile *tiles = (slat_tile *)level->world.tiles;
    for (uint32_t i = 0; i < level->world.tile_count; i++)
        if (tiles[i].kind == SLAT_TILE_WALL) tiles[i].flags |= SLAT_FLAG_SWITCH;
    return loaded;
}

static void note_start(void *user, const slat_level *level, const slat_game_options *options)
{
    (void)level;
    ((rig *)user)->options = *options;
}

static void note_tick(void *user, game *played, const slat_game_input *input)
{
    rig *r = user;
    for (int bit = 0; bit < 8; bit++)
        r->presses[bit] += (input->buttons & ~r->input.buttons) >> bit & 1 ? 1U : 0U;
    r->game = played;
    r->input = *input;
    r->ticks++;
}

void rig_open(rig *r, const slat_loaded *loaded, const app_desc *desc)
{
    app_desc whole = desc ? *desc : (app_desc){0};
    whole.started = note_start;
    whole.ticked = note_tick;
    whole.user = r;
    *r = (rig){.app = app_init(malloc(app_bytes()), &whole)};
    rig_resize(r, 640, 400);
    assert_int_equal(rig_start(r, loaded, APP_AFRESH), SLAT_OK);
}

slat_status rig_start(rig *r, const slat_loaded *loaded, app_entry entry)
{
    void *memory = malloc(app_level_bytes(loaded->level));
    const slat_status status = app_start(r->app, memory, loaded->level, entry);
    free(status == SLAT_OK ? r->level_memory : memory);
    slat_unload(status == SLAT_OK ? r->loaded : loaded);
    if (status != SLAT_OK) return status;
    r->level_memory = memory;
    r->loaded = loaded;
    r->game = NULL;
    return status;
}

void rig_resize(rig *r, int32_t width, int32_t height)
{
    void *memory = malloc(app_screen_bytes(width, height) + 1);
    app_resize(r->app, memory, width, height);
    free(r->screen_memory);
    r->screen_memory = memory;
    r->width = width;
    r->height = height;
}

void rig_close(rig *r)
{
    slat_unload(r->first);
    for (int slot = 0; slot < SLOT_COUNT; slot++) free(r->slots[slot].bytes);
    free(r->scores.bytes);
    slat_unload(r->loaded);
    free(r->level_memory);
    free(r->screen_memory);
    free(r->app);
}

void rig_tap(rig *r, key_code key)
{
    rig_hold(r, key, 0);
}

void rig_tap_all(rig *r, const key_code *keys)
{
    while (*keys) rig_tap(r, *keys++);
}

void rig_wait(rig *r, int ticks)
{
    while (ticks--) app_advance(r->app, TICK);
}

void rig_hold(rig *r, key_code key, int ticks)
{
    app_key(r->app, key, true);
    rig_wait(r, ticks);
    app_key(r->app, key, false);
}

slat_camera rig_camera(rig *r)
{
    slat_scene scene;
    assert_true(app_scene(r->app, &scene));
    return scene.camera;
}

uint64_t rig_picture(rig *r)
{
    enum { BORDER = 3, GREY = 0x77 };
    const int32_t stride = r->width + 2 * BORDER;
    const size_t count = (size_t)stride * (size_t)(r->height + 2 * BORDER);
    slat_colour *pixels = memset(malloc(count * sizeof *pixels), GREY, count * sizeof *pixels);
    const canvas target = canvas_of(pixels + BORDER * stride + BORDER, r->width, r->height, stride);
    slat_scene scene;
    app_scene(r->app, &scene);
    app_draw(r->app, &target);

    uint64_t sum = 0;
    for (int32_t i = 0; i < (int32_t)count; i++) {
        sum = sum * 1000003 + pixels[i];
        if (!rect_contains(target.clip, i % stride - BORDER, i / stride - BORDER))
            assert_int_equal(pixels[i], 0x01010101U * GREY);
    }
    free(pixels);
    return sum;
}
