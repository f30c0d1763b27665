/* Walk through a level on a 128x64 SSD1306, with Slat's tiny engine.
 * For your own level: slat export my.yaml --tiny -o level.c */
#include <Slat.h>
#include <Wire.h>

/* The screen is on the board's usual I2C pins. Each key joins its pin to ground. */
#ifdef CONFIG_IDF_TARGET_ESP32
enum { PIN_UP = 32, PIN_DOWN = 33, PIN_LEFT = 25, PIN_RIGHT = 26, PIN_USE = 27 };
#else /* These suit a Pico. */
#ifdef ARDUINO_ARCH_ESP32
#error "On a later ESP32 these may be the flash's pins or the USB's: change them, and delete this"
#endif
enum { PIN_UP = 10, PIN_DOWN = 11, PIN_LEFT = 12, PIN_RIGHT = 13, PIN_USE = 14 };
#endif

enum { ADDRESS = 0x3C, WIDTH = 128, HEIGHT = 64, MILLISECONDS_A_TICK = 40 };
enum { COMMANDS = 0x00, PIXELS = 0x40 };

extern "C" const slat_tiny_level level;

static unsigned char memory[SLAT_TINY_BYTES(WIDTH, HEIGHT)];
static uint8_t screen[WIDTH * HEIGHT / 8];
static slat_tiny_renderer *renderer;
static slat_tiny_world world;

/* In pieces, as some boards' Wire holds only 32 bytes. */
static void send(uint8_t kind, const uint8_t *bytes, size_t count)
{
    for (size_t sent = 0; sent < count; sent += 16) {
        Wire.beginTransmission(ADDRESS);
        Wire.write(kind);
        Wire.write(bytes + sent, count - sent < 16 ? count - sent : 16);
        Wire.endTransmission();
    }
}

static int held(int pin)
{
    return digitalRead(pin) == LOW;
}

void setup()
{
    static const uint8_t KEYS[] = {PIN_UP, PIN_DOWN, PIN_LEFT, PIN_RIGHT, PIN_USE};
    for (const uint8_t pin : KEYS) pinMode(pin, INPUT_PULLUP);

    /* clang-format off */
    static const uint8_t SETUP[] = {
        0x8D, 0x14,  /* The charge pump. */
        0x20, 0x00,  /* Bytes run across each page, and then down. */
        0xA1, 0xC8,  /* The pins are at the top. */
        0xAF};       /* Show. */
    /* clang-format on */
    delay(100);
    Wire.begin();
    Wire.setClock(400000);
    send(COMMANDS, SETUP, sizeof SETUP);

    slat_tiny_desc desc = {};
    desc.width = WIDTH;
    desc.height = HEIGHT;
    desc.fov = SLAT_TINY_DEGREES(90);
    desc.aspect = level.aspect;
    Serial.begin(115200);
    while (slat_tiny_start(&world, &level) != SLAT_TINY_OK ||
           slat_tiny_init(&renderer, memory, sizeof memory, &desc) != SLAT_TINY_OK) {
        Serial.println("The level does not suit this screen.");
        delay(1000);
    }
}

void loop()
{
    const uint32_t began = millis();
    world.eye.angle += (held(PIN_RIGHT) - held(PIN_LEFT)) * SLAT_TINY_DEGREES(4);
    slat_tiny_walk(&world, static_cast<int8_t>(6 * (held(PIN_UP) - held(PIN_DOWN))), 0);
    if (held(PIN_USE)) slat_tiny_use(&world);
    slat_tiny_tick(&world);

    slat_tiny_bitmap bitmap = {};
    bitmap.bytes = screen;
    bitmap.paged = bitmap.one_is_white = true;
    slat_tiny_render_dithered(renderer, &world, &bitmap);
    static const uint8_t WHOLE_SCREEN[] = {0x21, 0, WIDTH - 1, 0x22, 0, HEIGHT / 8 - 1};
    send(COMMANDS, WHOLE_SCREEN, sizeof WHOLE_SCREEN);
    send(PIXELS, screen, sizeof screen);

    const uint32_t spent = millis() - began;
    if (spent < MILLISECONDS_A_TICK) delay(MILLISECONDS_A_TICK - spent);
}
