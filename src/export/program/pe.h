/* Changes to a program for Windows, in Microsoft's PE format. Nothing in it moves. */
#ifndef EXPORT_PROGRAM_PE_H
#define EXPORT_PROGRAM_PE_H

#include "slat/world.h"

/* Has a copy of slat.exe open no console, and show that name and icon. Either may be empty or NULL.
 * False if it is no 64-bit program, or is cut short. */
bool pe_make_game(uint8_t *bytes, size_t size, const char *name, const slat_texture *icon);

static inline uint32_t get_little(const uint8_t *at, int width)
{
    uint32_t value = 0;
    while (width--) value = value << 8 | at[width];
    return value;
}

static inline void put_little(uint8_t *at, int width, uint32_t value)
{
    for (int i = 0; i < width; i++) at[i] = (uint8_t)(value >> 8 * i);
}

#endif
