#ifndef TESTS_SPI_H
#define TESTS_SPI_H

#include "Arduino.h"

enum { MSBFIRST, SPI_MODE3 };

struct SPISettings {
    SPISettings(uint32_t /*clock*/, int /*order*/, int /*mode*/)
    {
    }
};

struct SPIClass {
    static void begin()
    {
    }
    static void beginTransaction(SPISettings /*settings*/)
    {
    }
    static uint8_t transfer(uint8_t byte);
    static void transfer(void *bytes, size_t count);
};
extern SPIClass SPI;

#endif
