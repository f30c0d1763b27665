/* A board with both screens. It writes their first frame, and the one after three seconds of
 * holding up and use, as raw RGB. */
#include "SPI.h"
#include "Wire.h"

#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <vector>

enum { PIN_UP = 10, PIN_USE = 14, PIN_CS = 17, PIN_DC = 20 };

SerialPort Serial;
SPIClass SPI;
TwoWire Wire;

static uint32_t now, modes[32], levels[32];
static bool walking;
static std::vector<uint8_t> message, pages, pixels;

void pinMode(int pin, int mode)
{
    modes[pin] = mode;
}
void digitalWrite(int pin, int level)
{
    levels[pin] = level;
}
void delay(uint32_t milliseconds)
{
    now += 1000 * milliseconds;
}
uint32_t millis()
{
    return now / 1000;
}
uint32_t micros()
{
    return now;
}

int digitalRead(int pin)
{
    return modes[pin] == INPUT_PULLUP &&
           !(walking && (pin == PIN_UP || (pin == PIN_USE && millis() / 200 % 2)));
}

void SerialPort::println(const char *text)
{
    fprintf(stderr, "%s\n", text);
    abort();
}

uint8_t SPIClass::transfer(uint8_t byte)
{
    static uint8_t command;
    assert(levels[PIN_CS] == LOW);
    if (levels[PIN_DC] == LOW) command = byte;
    if (levels[PIN_DC] == HIGH && command == 0x2C) pixels.push_back(byte);
    now += pixels.size() % 4 == 0;
    return 0;
}

/* What comes back takes the place of what was sent. */
void SPIClass::transfer(void *bytes, size_t count)
{
    for (auto *byte = static_cast<uint8_t *>(bytes); count--; byte++) *byte = transfer(*byte);
}

void TwoWire::beginTransmission(uint8_t address)
{
    assert(address == 0x3C);
    message.clear();
}

size_t TwoWire::write(uint8_t byte)
{
    return write(&byte, 1);
}

size_t TwoWire::write(const uint8_t *bytes, size_t count)
{
    message.insert(message.end(), bytes, bytes + count);
    return count;
}

uint8_t TwoWire::endTransmission()
{
    assert(message.size() <= 32);
    if (message[0] == 0x40) pages.insert(pages.end(), message.begin() + 1, message.end());
    return 0;
}

static void show_frame()
{
    pages.clear();
    pixels.clear();
    loop();
    for (size_t i = 0; i < pixels.size(); i += 2) {
        const int pixel = pixels[i] << 8 | pixels[i + 1];
        printf("%c%c%c", pixel >> 8 & 0xF8, pixel >> 3 & 0xFC, pixel << 3 & 0xF8);
    }
    for (size_t i = 0; i < 3 * 8 * pages.size(); i++) {
        const size_t x = i / 3 % 128, y = i / 3 / 128;
        putchar(pages[y / 8 * 128 + x] >> y % 8 & 1 ? 255 : 0);
    }
}

int main()
{
    setup();
    show_frame();
    walking = true;
    for (const uint32_t start = millis(); millis() - start < 3000;) loop();
    show_frame();
}
