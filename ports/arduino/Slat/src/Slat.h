/* All of Slat, for a sketch. */
#ifndef SLAT_FOR_ARDUINO_H
#define SLAT_FOR_ARDUINO_H

#if __SIZEOF_INT__ < 4
#error "Slat needs a 32-bit board, such as an ESP32 or a Raspberry Pi Pico"
#endif

#include "slat/config.h"
#include "slat/game.h"
#include "slat/slat.h"
#include "slat/tiny.h"

#endif
