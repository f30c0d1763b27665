/* One level's game on a handheld with no frame buffer: a band is drawn while the last is sent. */
#include "caption.h"
#include "slat/game.h"
#include "ui/font.h"

extern const slat_level level;
extern unsigned char level_game_memory[];
extern const size_t level_game_bytes;

enum { TALLEST_BAND = 80, SPRITES = 24, SPANS = 3, MOST_TICKS = SLAT_TICKS_PER_SECOND / 4 };
enum { MICROSECONDS_A_TICK = 1000000 / SLAT_TICKS_PER_SECOND };
enum { BAR_WIDTH = 64, BAR_HEIGHT = 6, BAR_MARGIN = 6, MOST_OVERLAYS = 6 + SLAT_MAX_KEYS };

static unsigned char
    renderer_memory[SLAT_RENDERER_BYTES_WITH_SPANS(SCREEN_WIDTH, SCREEN_HEIGHT, SPRITES, SPANS)];
/* Each holds band_rows of pixels or, while it is idle, a caption's line in full colour. */
static void *bands[2];
static int32_t band_rows;
static int idle_band;
static caption words;

/* How far the player has read a page: a line of its text, and then one choice after another. */
typedef struct {
    int32_t line;
    uint32_t choice;
} reading;

static int axis(uint32_t keys, board_key more, board_key less)
{
    return (int)(keys >> more & 1) - (int)(keys >> less & 1);
}

static slat_game_input input_of(uint32_t keys)
{
    const int sideways = axis(keys, KEY_RIGHT, KEY_LEFT);
    const bool stepping = keys >> KEY_SIDESTEP & 1;
    return (slat_game_input){
        .turn = stepping ? 0 : sideways * (int32_t)SLAT_DEGREES(1.5),
        .forward = (int8_t)(axis(keys, KEY_UP, KEY_DOWN) * SLAT_GAME_FULL_SPEED),
        .right = (int8_t)(stepping * sideways * SLAT_GAME_FULL_SPEED),
        .buttons = (uint8_t)((keys >> KEY_FIRE & 1) * SLAT_GAME_FIRE |
                             (keys >> KEY_USE & 1) * SLAT_GAME_USE |
                             (keys >> KEY_WEAPON & 1) * SLAT_GAME_NEXT_WEAPON)};
}

/* Returns the answer, or 0 while there is more to read. */
static uint8_t read_on(reading *place, const slat_game_page *page, uint32_t pressed)
{
    const uint32_t count = page->choice_count;
    if (place->choice && count) {
        const int step = axis(pressed, KEY_DOWN, KEY_UP) + axis(pressed, KEY_RIGHT, KEY_LEFT);
        place->choice = (place->choice - 1 + 2 * count + (uint32_t)step) % count + 1;
    }
    if (!(pressed & (1 << KEY_FIRE | 1 << KEY_USE))) return 0;
    if (!place->choice && words.has_more) {
        place->line += CAPTION_LINES;
    } else if (!place->choice && count) {
        *place = (reading){.choice = 1};
    } else {
        const uint8_t answer = (uint8_t)(count ? place->choice : 1);
        *place = (reading){0};
        return answer;
    }
    return 0;
}

static slat_overlay caption_of(slat_game *game, reading place)
{
    const slat_game_page page = slat_game_page_of(game);
    const slat_game_phase phase = slat_game_status_of(game).phase;
    slat_colour *scratch = bands[idle_band];
    if (place.choice)
        return caption_show(&words,
                            text_format("%d/%d  %s", (int32_t)place.choice,
                                        (int32_t)page.choice_count, page.choices[place.choice - 1])
                                .chars,
                            0, scratch);
    const char *text = page.text                     ? page.text
                       : phase == SLAT_GAME_FINISHED ? "The end. Fire plays again."
                       : phase == SLAT_GAME_DEAD     ? "Fire tries again."
                                                     : slat_game_message(game);
    return caption_show(&words, text, place.line, scratch);
}

static slat_overlay overlay_of_hand(slat_game_hand hand)
{
    if (!hand.texture) return (slat_overlay){0};
    const int32_t height = SCREEN_HEIGHT * hand.height / SLAT_ONE;
    const int64_t square = height * hand.texture->width / hand.texture->height;
    const int32_t width = (int32_t)(square * SLAT_ONE / (level.aspect ? level.aspect : SLAT_ONE));
    return (slat_overlay){
        .texture = hand.texture,
        .x = (int16_t)((SCREEN_WIDTH - width) / 2 + SCREEN_HEIGHT * hand.right / SLAT_ONE),
        .y = (int16_t)(SCREEN_HEIGHT - height + SCREEN_HEIGHT * hand.down / SLAT_ONE),
        .width = (int16_t)width,
        .height = (int16_t)height,
        .frame = hand.frame,
        .dim = hand.dim};
}

/* The overlays of a frame, in the order that they are drawn. */
typedef struct {
    slat_overlay all[MOST_OVERLAYS];
    slat_texture flats[MOST_OVERLAYS];
    slat_colour colours[MOST_OVERLAYS];
    int count;
} hud;

static void add_box(hud *shown, int32_t x, int32_t width, slat_colour colour)
{
    const int at = shown->count++;
    shown->colours[at] = colour | 0xFF000000U;
    shown->flats[at] = (slat_texture){.texels = &shown->colours[at], .width = 1, .height = 1};
    shown->all[at] = (slat_overlay){.texture = &shown->flats[at],
                                    .x = (int16_t)x,
                                    .y = SCREEN_HEIGHT - BAR_MARGIN - BAR_HEIGHT,
                                    .width = (int16_t)width,
                                    .height = BAR_HEIGHT};
}

static void add_bar(hud *shown, int32_t x, int32_t value, int32_t most, slat_colour colour)
{
    if (!most) return;
    add_box(shown, x, BAR_WIDTH, 0x181818);
    add_box(shown, x, value < most ? (value * BAR_WIDTH + most - 1) / most : BAR_WIDTH, colour);
}

static void lay_out_hud(hud *shown, slat_game *game, reading place)
{
    const slat_game_status status = slat_game_status_of(game);
    shown->all[0] = overlay_of_hand(slat_game_hand_of(game, SLAT_ONE));
    shown->all[1] = caption_of(game, place);
    shown->count = 2;
    add_bar(shown, BAR_MARGIN, status.player.health, status.most_health,
            status.hurt ? 0xFFFFFF : 0xD83828);
    if (level.weapon_count)
        add_bar(shown, SCREEN_WIDTH - BAR_MARGIN - BAR_WIDTH, status.hand_ammo,
                status.most_hand_ammo, 0xE8C040);
    for (int32_t key = 0, x = 2 * BAR_MARGIN + BAR_WIDTH; key < (int32_t)level.key_count; key++) {
        if (!(status.keys >> key & 1)) continue;
        add_box(shown, x, BAR_HEIGHT, level.keys[key].colour);
        x += BAR_HEIGHT + 1;
    }
}

static slat_status draw(slat_renderer *renderer, slat_game *game, reading place)
{
    static hud shown;
    lay_out_hud(&shown, game, place);
    slat_scene scene = slat_game_scene(game, SLAT_ONE);
    slat_world world = *scene.world;
    world.mipmaps = false; /* They are too slow here, as are lights, which get no memory. */
    scene.world = &world;
    slat_status status = slat_render_cast(renderer, &scene);
    for (int32_t row = 0; row < SCREEN_HEIGHT && status == SLAT_OK; row += band_rows) {
        const int32_t rows = SCREEN_HEIGHT - row < band_rows ? SCREEN_HEIGHT - row : band_rows;
        const slat_rgb565_frame band = {.pixels = bands[idle_band], .big_endian = true};
        status = slat_render_band_rgb565(renderer, &band, row, rows);
        for (int i = 0; i < shown.count; i++)
            slat_render_overlay_rgb565(renderer, &band, row, rows, &shown.all[i]);
        board_send(band.pixels, SCREEN_WIDTH * (size_t)rows);
        idle_band = !idle_band;
    }
    return status;
}

static slat_status play(slat_renderer *renderer)
{
    board_state before = board_poll();
    slat_game *game = NULL;
    slat_status status = slat_game_init(&game, level_game_memory, level_game_bytes, &level, NULL);
    for (reading place = {0}; status == SLAT_OK;) {
        status = draw(renderer, game, place);
        const board_state now = board_poll();
        const uint32_t ticks = (now.microseconds - before.microseconds) / MICROSECONDS_A_TICK;
        const slat_game_phase phase = slat_game_status_of(game).phase;
        if (phase == SLAT_GAME_READING || phase == SLAT_GAME_FINISHED) {
            const slat_game_page page = slat_game_page_of(game);
            const uint8_t answer = read_on(&place, &page, now.keys & ~before.keys);
            if (answer && phase == SLAT_GAME_FINISHED) break;
            /* With the keys that are held, lest the game take them for new presses. */
            const slat_game_input input = {.buttons = input_of(now.keys).buttons, .answer = answer};
            if (answer) slat_game_tick(game, &input);
        } else {
            const slat_game_input input = input_of(now.keys);
            for (uint32_t i = 0; i < ticks && i < MOST_TICKS; i++) slat_game_tick(game, &input);
        }
        before = (board_state){now.keys, before.microseconds + ticks * MICROSECONDS_A_TICK};
    }
    return status;
}

/* Neighbouring columns share their spans, so a pool goes further than more for each. It is asked
 * first for twice the renderer's own. */
static void *lend_spans(void *user, void *memory, size_t bytes)
{
    static uint64_t room[2 * SCREEN_WIDTH * SPANS * 16 / sizeof(uint64_t)];
    (void)user;
    (void)memory;
    return bytes <= sizeof room ? room : NULL;
}

/* Taller bands are faster, so they get what RAM the level's game leaves. */
static bool place_bands(void)
{
    const size_t row_bytes = SCREEN_WIDTH * sizeof(uint16_t);
    size_t bytes = 0;
    bands[0] = board_spare_ram(&bytes);
    const size_t fitting = bytes / 2 / row_bytes,
                 rows = fitting < TALLEST_BAND ? fitting : TALLEST_BAND;
    bands[1] = (char *)bands[0] + rows * row_bytes;
    band_rows = (int32_t)rows;
    return rows * sizeof(uint16_t) >= LINE_ROWS * sizeof(slat_colour);
}

int main(void)
{
    static slat_span_pool pool = {.grow = lend_spans};
    static const slat_renderer_desc DESC = {
        .width = SCREEN_WIDTH, .height = SCREEN_HEIGHT, .max_sprites = SPRITES, .max_spans = SPANS};
    board_start();
    if (!place_bands()) return 1;
    slat_renderer *renderer = NULL;
    slat_status status =
        slat_renderer_init(&renderer, renderer_memory, sizeof renderer_memory, &DESC);
    slat_renderer_set_span_pool(renderer, &pool);
    while (status == SLAT_OK) status = play(renderer);
    return 1;
}
