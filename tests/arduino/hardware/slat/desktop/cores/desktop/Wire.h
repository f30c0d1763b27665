#ifndef TESTS_WIRE_H
#define TESTS_WIRE_H

#include "Arduino.h"

struct TwoWire {
    static void begin()
    {
    }
    static void setClock(uint32_t /*clock*/)
    {
    }
    static void beginTransmission(uint8_t address);
    static size_t write(uint8_t byte);
    static size_t write(const uint8_t *bytes, size_t count);
    static uint8_t endTransmission();
};
extern TwoWire Wire;

#endif
