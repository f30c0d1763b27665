/* A program written against Slat 1.1, which calls every function that 1.0 lacked. It is frozen:
 * each later release must build and pass it as it stands, from the project's root. */
#include <slat/game.h>
#include <slat/io.h>
#include <slat/slat.h>
#include <slat/tiny.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(claim) ((claim) ? (void)0 : give_up(#claim, __LINE__))

static _Noreturn void give_up(const char *claim, int line)
{
    fprintf(stderr, "1.1/client.c:%d: this no longer holds: %s\n", line, claim);
    exit(1);
}

enum { SIDE = 32, MIDDLE = SIDE * SIDE / 2 + SIDE / 2 };

static const uint16_t CELLS[] = {
    1, 1, 1, 1, 1, 1, 1, 1, //
    1, 0, 2, 0, 2, 0, 0, 1, //
    1, 1, 1, 1, 1, 1, 1, 1,
};
static const slat_texture BLUE = {.width = 1,
                                  .height = 1,
                                  .indices = (const uint8_t[]){1},
                                  .palette = (const slat_colour[]){0, 0xFF0000F8}};
static const slat_tile TILES[] = {
    {.kind = SLAT_TILE_FLOOR}, {.kind = SLAT_TILE_WALL, .wall = &BLUE}, {.dim = 128}};
static const slat_world CORRIDOR = {
    .width = 8, .height = 3, .cells = CELLS, .tiles = TILES, .tile_count = 3};
static const slat_scene VIEW = {.world = &CORRIDOR,
                                .camera = {.at = {.x = SLAT_FIXED(1.5), .y = SLAT_FIXED(1.5)}}};
static slat_colour pixels[SIDE * SIDE];
static const slat_frame FRAME = {.pixels = pixels};

static slat_renderer *new_renderer(uint32_t spans)
{
    static unsigned char memory[SLAT_RENDERER_BYTES(SIDE, SIDE, 1)];
    const slat_renderer_desc desc = {
        .width = SIDE, .height = SIDE, .max_sprites = 1, .max_spans = spans};
    slat_renderer *renderer = NULL;
    EXPECT(slat_renderer_init(&renderer, memory, sizeof memory, &desc) == SLAT_OK);
    return renderer;
}

static void *grow(void *user, void *memory, size_t bytes)
{
    ++*(int *)user;
    return realloc(memory, bytes);
}

static void span_pools(void)
{
    slat_renderer *renderer = new_renderer(2);
    EXPECT(slat_render(renderer, &VIEW, &FRAME) == SLAT_OK);
    EXPECT(slat_renderer_stats(renderer).columns_cut > 0);
    int calls = 0;
    slat_span_pool pool = {.grow = grow, .user = &calls};
    slat_renderer_set_span_pool(renderer, &pool);
    EXPECT(slat_render(renderer, &VIEW, &FRAME) == SLAT_OK && pixels[MIDDLE] == 0xFF0000F8);
    EXPECT(slat_renderer_stats(renderer).columns_cut == 0 && calls > 0 && pool.bytes > 0);
    free(pool.memory);
}

static void lights_and_glass(void)
{
    static unsigned char memory[SLAT_LIGHT_BYTES(1)];
    const slat_light lamp = {.at = {.x = SLAT_FIXED(6), .y = SLAT_FIXED(1.5)},
                             .radius = 2 * SLAT_ONE,
                             .colour = 0xFF000080,
                             .strength = SLAT_ONE};
    slat_scene scene = VIEW;
    scene.lights = &lamp;
    scene.light_count = 1;
    /* 128 (1 - 1/4)^2 is 72. */
    const slat_colour glow = slat_glow_at(&scene, (slat_vec){.x = 5 * SLAT_ONE, .y = lamp.at.y}, 0);
    EXPECT(glow >= 70 && glow <= 74);
    slat_renderer *renderer = new_renderer(0);
    EXPECT(slat_render(renderer, &scene, &FRAME) == SLAT_OK && pixels[MIDDLE] == 0xFF0000F8);
    EXPECT(slat_renderer_stats(renderer).lights_dropped == 1);
    EXPECT(slat_renderer_set_light_memory(renderer, memory, sizeof memory) == SLAT_OK);
    EXPECT(slat_render(renderer, &scene, &FRAME) == SLAT_OK && pixels[MIDDLE] == 0xFF0000FF);
    const slat_render_stats stats = slat_renderer_stats(renderer);
    EXPECT(stats.lights_drawn == 1 && stats.lights_traced == 1 && stats.lights_cut == 0);

    const slat_texture haze = {
        .texels = (const slat_colour[]){0x80FF0000}, .width = 1, .height = 1};
    const slat_sprite ghost = {
        .at = {.x = SLAT_FIXED(3.5), .y = SLAT_FIXED(1.5)}, .texture = &haze, .translucent = true};
    scene = VIEW;
    scene.sprites = &ghost;
    scene.sprite_count = 1;
    EXPECT(slat_render(renderer, &scene, &FRAME) == SLAT_OK);
    EXPECT(abs((int)(pixels[MIDDLE] >> 16 & 255) - 128) <= 2);
    EXPECT(abs((int)(pixels[MIDDLE] & 255) - 124) <= 2);
}

static void mipmaps(void)
{
    slat_texture stripes = {
        .texels = (const slat_colour[]){0xFF000000, 0xFF0000C8, 0xFF000000, 0xFF0000C8},
        .width = 2,
        .height = 2};
    const size_t bytes = slat_mipmaps_bytes(&stripes);
    EXPECT(bytes > 0 && slat_mipmaps_bytes(SLAT_FLAT(0x123456)) == 0);
    void *memory = malloc(bytes);
    EXPECT(slat_mipmaps_make(&stripes, false, memory, bytes) == SLAT_OK);
    const slat_colour mean = stripes.smaller->texels[0];
    EXPECT(stripes.smaller->width == 1 && mean > 0xFF000050 && mean < 0xFF0000A0);
    free(memory);
}

static void small_screens(void)
{
    static uint16_t band[SIDE];
    slat_renderer *renderer = new_renderer(0);
    EXPECT(slat_render_cast(renderer, &VIEW) == SLAT_OK);
    slat_rgb565_frame frame = {.pixels = band};
    EXPECT(slat_render_band_rgb565(renderer, &frame, SIDE / 2, 1) == SLAT_OK);
    EXPECT(band[SIDE / 2] == 0x001F);
    frame.big_endian = true;
    const slat_overlay bar = {
        .texture = SLAT_FLAT(0xFF0000), .x = 1, .y = SIDE / 2, .width = 2, .height = 1};
    EXPECT(slat_render_overlay_rgb565(renderer, &frame, SIDE / 2, 1, &bar) == SLAT_OK);
    EXPECT(memcmp(&band[2], (const uint8_t[]){0xF8, 0}, 2) == 0 && band[SIDE / 2] == 0x001F);
}

/* A wall's texels are 0, which is white, and it stands between a black floor and ceiling. */
static void one_bit_screens(void)
{
    static const slat_tiny_texture WHITE = {.pairs = {{0}}};
    static unsigned char memory[SLAT_TINY_BYTES(SIDE, SIDE)];
    static uint8_t bytes[SIDE * SIDE / 8];
    const slat_tiny_level level = {.cells = (const uint8_t[]){1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1},
                                   .width = 4,
                                   .height = 3,
                                   .textures = &WHITE,
                                   .texture_count = 1,
                                   .floor = 3,
                                   .ceiling = 3,
                                   .start = {.x = 32, .y = 96}};
    slat_tiny_world world;
    slat_tiny_renderer *renderer = NULL;
    const slat_tiny_desc desc = {.width = SIDE, .height = SIDE};
    EXPECT(slat_tiny_start(&world, &level) == SLAT_TINY_OK);
    EXPECT(slat_tiny_init(&renderer, memory, sizeof memory, &desc) == SLAT_TINY_OK);
    const slat_tiny_bitmap oled = {.bytes = bytes, .paged = true, .one_is_white = true};
    EXPECT(slat_tiny_render_dithered(renderer, &world, &oled) == SLAT_TINY_OK);
    EXPECT(bytes[SIDE / 2] == 0 && (bytes[2 * SIDE + SIDE / 2] & 1));
    EXPECT(SLAT_TINY_MAX_WIDTH >= 400 && SLAT_TINY_MAX_HEIGHT >= 240);
}

static void greet(void *user, slat_game *game, const char *name, int32_t value)
{
    EXPECT(strcmp(name, "greet") == 0);
    *(int32_t *)user = value;
    *slat_game_variable_named(game, "coins") = 40;
}

static void hold(slat_game *game, int ticks, slat_game_input input)
{
    while (ticks--) slat_game_tick(game, &input);
}

static void turn(slat_game *game, int32_t quarters)
{
    hold(game, 1, (slat_game_input){.turn = quarters * (1 << 30)});
}

static void walk(slat_game *game, int ticks)
{
    hold(game, ticks, (slat_game_input){.forward = SLAT_GAME_FULL_SPEED});
}

static void first_look(slat_game *game, const slat_level *level)
{
    const slat_game_status status = slat_game_status_of(game);
    EXPECT(status.phase == SLAT_GAME_PLAYING && status.player.health == 300);
    EXPECT(status.most_health == 400 && status.hand_ammo == 4 && status.most_hand_ammo == 8);
    EXPECT(status.lives == 2 && !status.game_over && status.tally.secrets.of > 0);
    EXPECT(slat_game_body_of(game).at.x == SLAT_FIXED(1.5) && slat_game_bob(game, SLAT_ONE) == 0);
    const slat_game_hand hand = slat_game_hand_of(game, SLAT_ONE);
    EXPECT(hand.texture == level->weapons[0].texture && hand.height == SLAT_FIXED(0.125));
    const slat_scene scene = slat_game_scene(game, SLAT_ONE);
    EXPECT(scene.world->skyline && scene.world->mipmaps && scene.camera.at.y == SLAT_FIXED(1.5));
    EXPECT(scene.sprite_count > 0 && scene.sprite_count <= slat_game_max_sprites(level));
    EXPECT(scene.light_count > 0 && slat_game_max_lights(level) > 0);

    const slat_tag *gate = slat_game_tag_named(game, "gate");
    EXPECT(gate && gate->cell_count == 1 && gate->cells[0] == 12 + 6);
    EXPECT(!slat_game_tag_named(game, "none") && !slat_game_variable_named(game, "none"));
    slat_game_thing thing = {.number = 0};
    EXPECT(slat_game_next_thing(game, "spirit", &thing) && strcmp(thing.kind->name, "ghost") == 0);
    EXPECT(thing.body.at.y == SLAT_FIXED(4.5) && !slat_game_next_thing(game, "spirit", &thing));
}

static void lever_and_snapshots(slat_game *game)
{
    void *bytes = malloc(slat_game_snapshot(game, NULL));
    const size_t size = slat_game_snapshot(game, bytes);
    const uint64_t hash = slat_game_full_hash(game);
    const int32_t *power = slat_game_variable_named(game, "power");
    for (int times = 0; times < 2; times++) {
        EXPECT(slat_game_restore(game, bytes, size) && slat_game_full_hash(game) == hash);
        EXPECT(*power == 0);
        turn(game, -1);
        hold(game, 1, (slat_game_input){.buttons = SLAT_GAME_USE});
        const slat_game_sound *sounds = NULL;
        EXPECT(slat_game_sounds(game, &sounds) > 0 && sounds[0].sound->sample_count > 0);
        EXPECT(*power == 1 && slat_game_full_hash(game) != hash);
    }
    free(bytes);
}

static void to_the_exit(slat_game *game)
{
    turn(game, 1);
    walk(game, 40);
    EXPECT(strcmp(slat_game_message(game), "{3 steps") == 0);
    turn(game, -1);
    hold(game, 1, (slat_game_input){.buttons = SLAT_GAME_FIRE});
    hold(game, 40, (slat_game_input){.buttons = 0});
    EXPECT(slat_game_status_of(game).keys == 1);
    turn(game, 1);
    walk(game, 110);
    hold(game, 1, (slat_game_input){.buttons = SLAT_GAME_USE});
    const slat_game_page page = slat_game_page_of(game);
    EXPECT(slat_game_status_of(game).phase == SLAT_GAME_READING && page.picture->width == 8);
    EXPECT(strcmp(page.text, "You have 42 coins.") == 0 && page.choice_count == 2);
    EXPECT(strcmp(page.choices[0], "Pay") == 0);
    hold(game, 1, (slat_game_input){.answer = 1});
    walk(game, 40);
    turn(game, 1);
    walk(game, 40);
    EXPECT(!slat_game_destination(game));
    hold(game, 100, (slat_game_input){.buttons = SLAT_GAME_USE});
    const slat_game_status status = slat_game_status_of(game);
    EXPECT(status.phase == SLAT_GAME_FINISHED && status.onward && !status.skips_tally);
    EXPECT(status.time_bonus > 0 && status.tally_bonus >= 1000 + status.time_bonus);
}

static slat_game *start(void **memory, const slat_loaded *loaded, const slat_game_options *options)
{
    EXPECT(loaded->level != NULL);
    const size_t bytes = slat_game_bytes(loaded->level);
    slat_game *game = NULL;
    *memory = malloc(bytes);
    EXPECT(slat_game_init(&game, *memory, bytes, loaded->level, options) == SLAT_OK);
    return game;
}

static void playing(void)
{
    static slat_game_variables store;
    EXPECT(SLAT_GAME_RULES_VERSION >= 2 && SLAT_GAME_BYTES_SINCE_1_1(100) >= 100);
    const slat_loaded *yard =
        slat_load("tests/compatibility/1.1/game", &(slat_load_options){.rules = 2});
    int32_t greeted = 0;
    void *memory[2];
    slat_game *game =
        start(&memory[0], yard,
              &(slat_game_options){.skill = 3,
                                   .explore = true,
                                   .invulnerable = true,
                                   .carry = {.health = 300, .weapons = 1, .weapon = 1},
                                   .rules = 2,
                                   .seed = 7,
                                   .call = greet,
                                   .user = &greeted});
    first_look(game, yard->level);
    hold(game, 5, (slat_game_input){.buttons = 0});
    EXPECT(greeted == 26);
    lever_and_snapshots(game);
    to_the_exit(game);

    EXPECT(slat_game_pass_on(game, &store));
    const slat_loaded *cellar = slat_load_next(yard, slat_game_destination(game));
    game = start(&memory[1], cellar, &(slat_game_options){.variables = &store});
    EXPECT(*slat_game_variable_named(game, "coins") == 42);
    free(memory[0]);
    free(memory[1]);
    slat_unload(cellar);
    slat_unload(yard);
}

int main(void)
{
    span_pools();
    lights_and_glass();
    mipmaps();
    small_screens();
    one_bit_screens();
    playing();
    return 0;
}
