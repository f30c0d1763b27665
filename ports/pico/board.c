/* A Raspberry Pi Pico under Waveshare's Pico-LCD-1.3: an ST7789 on SPI1, a joystick and four keys.
 */
#include "board.h"

#include "rp2040.h"

enum { PIN_DATA = 8, PIN_SELECT, PIN_CLOCK, PIN_OUT, PIN_RESET, PIN_BACKLIGHT };

/* Each joins its pin to ground. */
static const uint8_t KEY_PINS[KEYS] = {
    [KEY_UP] = 2,    [KEY_DOWN] = 18, [KEY_LEFT] = 16,     [KEY_RIGHT] = 20,
    [KEY_FIRE] = 15, [KEY_USE] = 17,  [KEY_SIDESTEP] = 19, [KEY_WEAPON] = 21};

static void pause(uint32_t milliseconds)
{
    for (const uint32_t start = TIMER_RAWL; TIMER_RAWL - start <= 1000 * milliseconds;) {
    }
}

static void finish_sending(void)
{
    enum { BUSY = 1 << 4 };
    while (SPI1_SR & BUSY) {
    }
}

/* The screen takes what follows as the command's data. */
static void send_command(uint8_t code)
{
    finish_sending();
    GPIO_OUT_CLR = 1 << PIN_DATA;
    SPI1_DR = code;
    finish_sending();
    GPIO_OUT_SET = 1 << PIN_DATA;
}

static void start_screen(void)
{
    /* Each is a command, how many bytes follow it, and those. */
    /* clang-format off */
    static const uint8_t SETUP[] = {
        0x11, 0,                               /* Wake. */
        0x3A, 1, 0x55,                         /* RGB565. */
        0x36, 1, 0x60,                         /* The joystick is to the left. */
        0x21, 0,                               /* This panel wants its colours inverted. */
        0x2A, 4, 0, 0, 0, SCREEN_WIDTH - 1,
        0x2B, 4, 0, 0, 0, SCREEN_HEIGHT - 1,
        0x29, 0};                              /* Show. */
    /* clang-format on */
    pause(1);
    GPIO_OUT_SET = 1 << PIN_RESET;
    pause(120);
    GPIO_OUT_CLR = 1 << PIN_SELECT;
    for (const uint8_t *next = SETUP; next < SETUP + sizeof SETUP; next += 2 + next[1]) {
        send_command(next[0]);
        for (int i = 0; i < next[1]; i++) SPI1_DR = next[2 + i]; /* Its queue holds eight. */
        pause(5);
    }
    GPIO_OUT_SET = 1 << PIN_BACKLIGHT;
}

void board_start(void)
{
    leave_reset(RESET_DMA | RESET_IO_BANK0 | RESET_PADS_BANK0 | RESET_SPI1 | RESET_TIMER);
    for (int key = 0; key < KEYS; key++) {
        GPIO_PAD(KEY_PINS[key]) = PAD_INPUT | PAD_PULL_UP | PAD_SCHMITT;
        GPIO_CTRL(KEY_PINS[key]) = FUNCTION_SIO;
    }
    GPIO_OUT_SET = 1 << PIN_SELECT;
    GPIO_OE_SET = 1 << PIN_DATA | 1 << PIN_SELECT | 1 << PIN_RESET | 1 << PIN_BACKLIGHT;
    for (uint32_t pin = PIN_DATA; pin <= PIN_BACKLIGHT; pin++)
        GPIO_CTRL(pin) = pin == PIN_CLOCK || pin == PIN_OUT ? FUNCTION_SPI : FUNCTION_SIO;

    /* Bytes at 62.5 MHz. In mode 3 the controller leaves no gap between them. */
    enum { BYTES = 7, MODE_3 = 3 << 6, ENABLE = 1 << 1, SENDS_BY_DMA = 1 << 1 };
    SPI1_CPSR = 2;
    SPI1_CR0 = BYTES | MODE_3;
    SPI1_DMACR = SENDS_BY_DMA;
    SPI1_CR1 = ENABLE;
    start_screen();
}

board_state board_poll(void)
{
    const uint32_t pins = GPIO_IN;
    board_state state = {.microseconds = TIMER_RAWL};
    for (int key = 0; key < KEYS; key++) state.keys |= (~pins >> KEY_PINS[key] & 1) << key;
    return state;
}

void *board_spare_ram(size_t *bytes)
{
    extern uint32_t bss_end[], ram_end[]; /* From pico.ld. */
    *bytes = (uintptr_t)ram_end - (uintptr_t)bss_end;
    return bss_end;
}

void board_send(const uint16_t *pixels, size_t count)
{
    enum { ENABLE = 1, STEPS_THROUGH = 1 << 4, PACED_BY_SPI1 = 18 << 15, BUSY = 1 << 24 };
    static size_t sent;
    while (DMA0_CTRL_TRIG & BUSY) {
    }
    /* Each frame is a write of its own: a screen may ignore pixels past the end of one, and a
     * byte lost on the wire would otherwise spoil every frame after it. */
    if (sent == 0) send_command(0x2C);
    sent = (sent + count) % (SCREEN_WIDTH * SCREEN_HEIGHT);
    DMA0_READ_ADDR = (uintptr_t)pixels;
    DMA0_WRITE_ADDR = (uintptr_t)&SPI1_DR;
    DMA0_TRANS_COUNT = count * sizeof *pixels;
    DMA0_CTRL_TRIG = ENABLE | STEPS_THROUGH | PACED_BY_SPI1;
}
