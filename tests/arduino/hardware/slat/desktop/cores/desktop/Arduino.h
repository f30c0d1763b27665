/* As much of Arduino's interface as the sketches use. main.cpp is the board. */
#ifndef TESTS_ARDUINO_H
#define TESTS_ARDUINO_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

enum { LOW, HIGH };
enum { OUTPUT, INPUT_PULLUP };

void setup();
void loop();
void pinMode(int pin, int mode);
int digitalRead(int pin);
void digitalWrite(int pin, int level);
void delay(uint32_t milliseconds);
uint32_t millis();
uint32_t micros();

struct SerialPort {
    static void begin(uint32_t /*baud*/)
    {
    }
    static int read()
    {
        return -1;
    }
    template <typename Value> static void print(Value /*value*/)
    {
    }
    static void println(const char *text);
};
extern SerialPort Serial;

#endif
