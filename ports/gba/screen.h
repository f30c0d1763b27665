/* The Game Boy Advance's screen, in four greys. */
#ifndef PORTS_GBA_SCREEN_H
#define PORTS_GBA_SCREEN_H

#include <stdint.h>

/* Rows of whole words let the engine and screen_show move four bytes at a time. */
enum { SCREEN_WIDTH = 240, SCREEN_HEIGHT = 160, SCREEN_ROW_WORDS = 8 };

typedef struct {
    uint32_t dark[SCREEN_HEIGHT][SCREEN_ROW_WORDS], light[SCREEN_HEIGHT][SCREEN_ROW_WORDS];
} screen_planes;

void screen_open(void);

/* Sleeps until the picture shows. Returns how many refreshes, of some 60 a second, the last had. */
uint32_t screen_show(const screen_planes *planes);

#endif
