/* Play a level on a 240x240 ST7789, with Slat's full engine and its game.
 * For your own level: slat export my.yaml --game --paletted --texture-size 64 --ram 80 -o level.c
 */
#include <SPI.h>
#include <Slat.h>

/* The screen's clock and data are on the board's usual SPI pins. Each key joins its pin to ground.
 */
#ifdef CONFIG_IDF_TARGET_ESP32
enum { PIN_CS = 5, PIN_DC = 2, PIN_RESET = 4 };
enum { PIN_UP = 32, PIN_DOWN = 33, PIN_LEFT = 25, PIN_RIGHT = 26, PIN_USE = 27, PIN_FIRE = 14 };
#else /* These suit a Pico. */
#ifdef ARDUINO_ARCH_ESP32
#error "On a later ESP32 these may be the flash's pins or the USB's: change them, and delete this"
#endif
enum { PIN_CS = 17, PIN_DC = 20, PIN_RESET = 21 };
enum { PIN_UP = 10, PIN_DOWN = 11, PIN_LEFT = 12, PIN_RIGHT = 13, PIN_USE = 14, PIN_FIRE = 15 };
#endif

/* Taller bands are faster. Each step, grate, or change of floor in a column takes a span. */
enum { WIDTH = 240, HEIGHT = 240, BAND_ROWS = 40, SPRITES = 16, SPANS = 6 };
enum { MICROSECONDS_A_TICK = 1000000 / SLAT_TICKS_PER_SECOND };

extern "C" {
extern const slat_level level;
extern unsigned char level_game_memory[];
extern const size_t level_game_bytes;
}

static uint16_t *pixels;
static slat_renderer *renderer;
static slat_game *game;
static uint32_t played_until;

static void check(slat_status status)
{
    if (status == SLAT_OK) return;
    for (;;) {
        Serial.println(slat_status_text(status));
        delay(1000);
    }
}

static void command(uint8_t code, uint32_t data, int bytes)
{
    digitalWrite(PIN_DC, LOW);
    SPI.transfer(code);
    digitalWrite(PIN_DC, HIGH);
    while (bytes-- > 0) SPI.transfer(static_cast<uint8_t>(data >> 8 * bytes));
}

static void send_pixels(size_t bytes)
{
#if defined(ARDUINO_ARCH_RP2040) && !defined(ARDUINO_ARCH_MBED)
    SPI.transfer(pixels, nullptr, bytes); /* Its usual transfer stops to read after each byte. */
#else
    SPI.transfer(pixels, bytes);
#endif
}

static void start_screen()
{
    static const uint8_t PINS[] = {PIN_CS, PIN_DC, PIN_RESET};
    SPI.begin();
    for (const uint8_t pin : PINS) pinMode(pin, OUTPUT);
    SPI.beginTransaction(SPISettings(40000000, MSBFIRST, SPI_MODE3));
    digitalWrite(PIN_CS, LOW);
    digitalWrite(PIN_RESET, LOW);
    delay(1);
    digitalWrite(PIN_RESET, HIGH);
    delay(120);
    command(0x11, 0, 0); /* Wake. */
    delay(5);
    command(0x3A, 0x55, 1); /* RGB565. */
    command(0x21, 0, 0);    /* Most of these panels want their colours inverted. */
    command(0x2A, WIDTH - 1, 4);
    command(0x2B, HEIGHT - 1, 4);
    command(0x29, 0, 0); /* Show. */
}

static void start_game()
{
    static slat_level played = level;
#ifdef SLAT_NO_EFFECTS
    played.world.skyline = false; /* slat/config.h leaves it out, and it would be refused. */
#endif
    check(slat_game_init(&game, level_game_memory, level_game_bytes, &played, nullptr));
    played_until = micros();
}

void setup()
{
    static const uint8_t KEYS[] = {PIN_UP, PIN_DOWN, PIN_LEFT, PIN_RIGHT, PIN_USE, PIN_FIRE};
    for (const uint8_t pin : KEYS) pinMode(pin, INPUT_PULLUP);
    Serial.begin(115200);
    start_screen();

    slat_renderer_desc desc = {};
    desc.width = WIDTH;
    desc.height = HEIGHT;
    desc.max_sprites = SPRITES;
    desc.max_spans = SPANS;
    /* From the heap, as an ESP32 has only some 100 KB for variables, and the game's are there. */
    const size_t bytes = slat_renderer_bytes(&desc);
    pixels = static_cast<uint16_t *>(malloc(sizeof *pixels * WIDTH * BAND_ROWS));
    check(pixels ? slat_renderer_init(&renderer, malloc(bytes), bytes, &desc) : SLAT_BAD_MEMORY);
    start_game();
}

static int held(int pin)
{
    return digitalRead(pin) == LOW;
}

/* A page goes to the serial monitor, and a digit typed there answers it. */
static uint8_t answer_to_page()
{
    static bool printed;
    const slat_game_page page = slat_game_page_of(game);
    if (page.text && !printed) {
        Serial.println(page.text);
        for (uint32_t i = 0; i < page.choice_count; i++) {
            Serial.print(i + 1);
            Serial.print(": ");
            Serial.println(page.choices[i]);
        }
        if (!page.choice_count) Serial.println("1: Go on");
    }
    const int typed = Serial.read();
    const uint8_t answer = typed >= '1' && typed <= '9' ? typed - '0' : 0;
    printed = page.text && !answer;
    return answer;
}

static void play()
{
    slat_game_input input = {};
    input.turn = (held(PIN_RIGHT) - held(PIN_LEFT)) * static_cast<int32_t>(SLAT_DEGREES(1.5));
    input.forward = static_cast<int8_t>((held(PIN_UP) - held(PIN_DOWN)) * SLAT_GAME_FULL_SPEED);
    input.buttons = held(PIN_USE) * SLAT_GAME_USE | held(PIN_FIRE) * SLAT_GAME_FIRE;
    const uint32_t now = micros();
    if (now - played_until > 250000) played_until = now - 250000;
    for (; now - played_until >= MICROSECONDS_A_TICK; played_until += MICROSECONDS_A_TICK) {
        input.answer = answer_to_page();
        slat_game_tick(game, &input);
    }
    if (slat_game_status_of(game).phase == SLAT_GAME_FINISHED && held(PIN_FIRE)) start_game();
}

static slat_overlay weapon_in_hand()
{
    const slat_game_hand hand = slat_game_hand_of(game, SLAT_ONE);
    slat_overlay weapon = {};
    if (!hand.texture) return weapon;
    weapon.texture = hand.texture;
    weapon.frame = hand.frame;
    weapon.dim = hand.dim;
    weapon.height = static_cast<int16_t>(HEIGHT * hand.height / SLAT_ONE);
    weapon.width = static_cast<int16_t>(weapon.height * hand.texture->width / hand.texture->height);
    weapon.x = static_cast<int16_t>((WIDTH - weapon.width) / 2 + HEIGHT * hand.right / SLAT_ONE);
    weapon.y = static_cast<int16_t>(HEIGHT - weapon.height + HEIGHT * hand.down / SLAT_ONE);
    return weapon;
}

void loop()
{
    play();
    const slat_scene scene = slat_game_scene(game, SLAT_ONE);
    const slat_overlay weapon = weapon_in_hand();
    check(slat_render_cast(renderer, &scene));

    slat_rgb565_frame band = {};
    band.pixels = pixels;
    band.big_endian = true;
    command(0x2C, 0, 0); /* Pixels follow. */
    for (int32_t row = 0; row < HEIGHT; row += BAND_ROWS) {
        const int32_t rows = HEIGHT - row < BAND_ROWS ? HEIGHT - row : BAND_ROWS;
        slat_render_band_rgb565(renderer, &band, row, rows);
        slat_render_overlay_rgb565(renderer, &band, row, rows, &weapon);
        send_pixels(sizeof *pixels * rows * WIDTH);
    }
}
