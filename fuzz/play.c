/* What a reader accepts must keep the promises of slat/level.h, and be safe to play. */
#include <stdlib.h>
#include <string.h>

#include "app/hud/own.h"
#include "app/hud/own_screen.h"
#include "fuzz.h"
#include "ui/font.h"

enum { TICKS = 24 };

/* Reads that the compiler must keep, for the sanitizer to judge. */
static volatile size_t sink;

static void check_text(const char *text)
{
    if (text) sink += strlen(text);
}

static void check_texture(const slat_texture *texture)
{
    if (!texture || !texture->texels) return;
    require(texture->width >= 1 && texture->width <= SLAT_MAX_TEXTURE_SIDE);
    require(texture->height >= 1 && texture->height <= SLAT_MAX_TEXTURE_SIDE);
    const size_t pictures =
        (size_t)(texture->frames + !texture->frames) * (size_t)(texture->views + !texture->views);
    sink += texture->texels[pictures * texture->width * texture->height - 1];
}

static void check_tile(const slat_level *level, const slat_tile *tile)
{
    const slat_texture *const textures[] = {
        tile->wall, tile->faces[0], tile->faces[1], tile->faces[2], tile->faces[3],
        tile->jamb, tile->floor,    tile->ceiling,  tile->riser,    tile->lintel};
    for (size_t i = 0; i < sizeof textures / sizeof(void *); i++) check_texture(textures[i]);
    require(SLAT_FLAG_THROWN_OF(tile->flags) < level->world.tile_count);
    require((tile->flags & SLAT_FLAG_KEY) <= level->key_count);
}

static void check_world(const slat_level *level)
{
    const slat_world *world = &level->world;
    require(slat_world_check(world) == SLAT_OK);
    for (int32_t i = 0; i < world->width * world->height; i++)
        require(world->cells[i] < world->tile_count);
    for (uint32_t i = 0; i < world->tile_count; i++) check_tile(level, &world->tiles[i]);
    require(slat_world_list_doors(world, NULL, 0) == world->door_count);
    require(slat_world_list_pushwalls(world, NULL, 0) == world->pushwall_count);
    for (uint32_t i = 0; i < world->door_count; i++)
        require(slat_door_at(world, world->doors[i].cell) == &world->doors[i]);
    check_texture(world->sky);
}

static void check_action(const slat_level *level, const slat_action *action)
{
    check_texture(action->texture);
    require(action->sound <= level->sound_count && action->pose_count <= SLAT_MAX_POSES);
}

static void check_attack(const slat_level *level, const slat_attack *attack)
{
    check_action(level, &attack->action);
    require(attack->missile <= level->kind_count && attack->least <= attack->most);
}

static void check_things(const slat_level *level)
{
    require(level->thing_count <= SLAT_MAX_SPRITES);
    for (uint32_t i = 0; i < level->thing_count; i++)
        require(level->things[i].kind < level->kind_count);
    for (uint32_t i = 0; i < level->kind_count; i++) {
        const slat_thing_kind *kind = &level->kinds[i];
        check_text(kind->name);
        check_text(kind->pickup.message);
        check_texture(kind->sprite.texture);
        require(kind->actor <= level->actor_count && kind->pickup.sound <= level->sound_count);
        require(kind->pickup.weapon <= level->weapon_count && kind->pickup.key <= level->key_count);
    }
    for (uint32_t i = 0; i < level->actor_count; i++) {
        const slat_actor *actor = &level->actors[i];
        check_action(level, &actor->walk);
        check_action(level, &actor->pain);
        check_action(level, &actor->die);
        check_attack(level, &actor->attack);
        require(actor->drops <= level->kind_count && actor->alert_sound <= level->sound_count);
    }
}

static void check_rules(const slat_level *level)
{
    require(level->name && level->weapon_count <= SLAT_MAX_WEAPONS &&
            level->key_count <= SLAT_MAX_KEYS);
    check_text(level->name);
    check_text(level->next);
    check_text(level->secret_next);
    check_text(level->message);
    for (uint32_t i = 0; i < level->key_count; i++) check_text(level->keys[i].name);
    for (uint32_t i = 0; i < level->weapon_count; i++) {
        check_text(level->weapons[i].name);
        check_texture(level->weapons[i].texture);
        check_attack(level, &level->weapons[i].attack);
    }
    for (uint32_t i = 0; i < level->sound_count; i++) {
        const slat_sound *sound = &level->sounds[i];
        if (sound->file_size) sink += sound->file[sound->file_size - 1];
        require(sound->samples || sound->file_size || !sound->sample_count);
        if (sound->sample_count && sound->samples)
            sink += (size_t)sound->samples[sound->sample_count - 1];
        require(sound->rate > 0 || !sound->sample_count);
    }
}

void fuzz_check_level(const slat_level *level)
{
    check_world(level);
    check_things(level);
    check_rules(level);
}

void fuzz_draw_game(game *played)
{
    const slat_scene scene = slat_game_scene(played, SLAT_ONE / 3);
    check_texture(slat_game_hand_of(played, SLAT_ONE / 3).texture);
    check_text(slat_game_message(played));
    fuzz_draw(&scene, (slat_renderer_desc){.width = 21, .height = 12, .max_sprites = 16}, 0, 12);
}

static void draw_title(const slat_level *level)
{
    enum { WIDTH = 72, HEIGHT = 24, MOST_BYTES = 64 };
    slat_colour pixels[WIDTH * HEIGHT] = {0};
    const canvas target = canvas_of(pixels, WIDTH, HEIGHT, WIDTH);
    const text_style style = {
        .size = 12, .colour = 0xFFFFFFFF, .halo = 0x80000000, .font = &level->font};
    char title[MOST_BYTES + 1] = "";
    strncat(title, level->name, MOST_BYTES);
    text_draw_wrapped(&target, target.clip, &style, title);
}

static void draw_screens(const slat_level *level, const game *played)
{
    enum { WIDTH = 40, HEIGHT = 27 };
    static const high_score SCORES[] = {{900, "A b", "Z"}, {0}};
    slat_colour pixels[WIDTH * HEIGHT] = {0};
    const settings usual = settings_usual();
    const screen on = {.canvas = canvas_of(pixels, WIDTH, HEIGHT, WIDTH),
                       .width = WIDTH,
                       .height = HEIGHT,
                       .settings = &usual,
                       .font = &level->font,
                       .level = level};
    hud_own_draw(&on, played, true);
    for (uint32_t i = 0; i < level->hud.screen_count; i++) {
        const slat_screen *layout = &level->hud.screens[i];
        const row_list rows = {2, 1, (const char *const[]){"A b!", "c\nD"},
                               layout->kind == SLAT_SCREEN_SCORES ? SCORES : NULL, true};
        const own_screen shown = {layout, played, own_screen_ticks(layout) / 2, rows};
        require(own_screen_rows(&on, &shown).height >= rows.count);
        own_screen_draw(&on, &shown);
    }
}

void fuzz_play(const slat_level *level)
{
    draw_title(level);
    const size_t bytes = slat_game_bytes(level);
    void *memory = malloc(bytes);
    require(memory);
    game *played = NULL;
    const slat_status status =
        slat_game_init(&played, memory, bytes, level, &(slat_game_options){.skill = SLAT_SKILLS});
    require(status == SLAT_OK || status == SLAT_BLOCKED);
    for (int tick = 0; status == SLAT_OK && tick < TICKS; tick++) {
        const uint8_t buttons =
            tick % 2 ? SLAT_GAME_RUN : SLAT_GAME_RUN | SLAT_GAME_FIRE | SLAT_GAME_USE;
        slat_game_tick(played, &(slat_game_input){.turn = tick << 20,
                                                  .forward = SLAT_GAME_FULL_SPEED,
                                                  .buttons = buttons});
    }
    if (status == SLAT_OK) fuzz_draw_game(played);
    if (status == SLAT_OK) draw_screens(level, played);
    free(memory);
}
