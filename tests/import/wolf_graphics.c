#include "wolf_graphics.h"

#include "memfs.h"

#include <stdio.h>
#include <string.h>

/* Each run lasts until the next begins. */
typedef struct {
    int first, width, height;
} picture_run;

static const picture_run REGISTERED[] = {
    {3, 96, 88},   {6, 320, 8},    {7, 8, 192},   {9, 304, 24}, {10, 152, 48}, {11, 24, 16},
    {13, 24, 8},   {15, 136, 16},  {18, 104, 16}, {19, 24, 32}, {23, 32, 32},  {26, 144, 48},
    {30, 48, 24},  {36, 24, 8},    {38, 32, 8},   {41, 72, 48}, {43, 104, 88}, {44, 8, 16},
    {45, 16, 16},  {82, 8, 16},    {84, 104, 88}, {85, 88, 88}, {86, 320, 40}, {87, 320, 200},
    {88, 88, 64},  {89, 320, 200}, {90, 224, 56}, {91, 48, 24}, {95, 8, 16},   {109, 24, 32},
    {133, 64, 32}, {135, 0, 0}};
static const picture_run SPEAR[] = {
    {3, 320, 200}, {4, 104, 16},   {5, 24, 16},    {7, 24, 8},    {9, 152, 48},  {17, 136, 16},
    {21, 24, 32},  {25, 32, 32},   {27, 216, 48},  {29, 320, 72}, {30, 16, 16},  {31, 72, 64},
    {36, 104, 88}, {37, 8, 16},    {38, 16, 16},   {75, 8, 16},   {77, 104, 88}, {78, 88, 88},
    {79, 320, 80}, {80, 320, 120}, {81, 320, 200}, {90, 320, 40}, {91, 88, 64},  {92, 320, 200},
    {93, 64, 32},  {101, 48, 24},  {105, 8, 16},   {119, 24, 32}, {148, 64, 32}, {150, 0, 0}};

static uint8_t data[1 << 18], head[3 * 200];
static size_t data_bits, head_size;

static void put_bits(uint32_t value, int count)
{
    for (int i = 0; i < count; i++, data_bits++)
        data[data_bits / 8] |= (uint8_t)((value >> i & 1) << data_bits % 8);
}

static void note_offset(void)
{
    data_bits = (data_bits + 7) / 8 * 8;
    for (int i = 0; i < 3; i++) head[head_size++] = (uint8_t)(data_bits / 8 >> 8 * i);
}

/* The tree is a ladder: byte n is n ones and a zero, but for 255, which needs no zero. */
static void put_chunk(const void *bytes, size_t size)
{
    note_offset();
    put_bits((uint32_t)size, 32);
    for (const uint8_t *each = bytes; size--; each++) {
        for (int i = 0; i < *each; i++) put_bits(1, 1);
        data_bits += *each < 255;
    }
}

static void put_file(const char *stem, const char *ending, const void *bytes, size_t size)
{
    char name[32];
    snprintf(name, sizeof name, "%s.%s", stem, ending);
    memfs_put(name, bytes, size);
}

static void put_dictionary(const char *ending)
{
    uint8_t nodes[256][4] = {{0}};
    for (int node = 0; node < 255; node++) {
        const int on = node ? 256 + node - 1 : 255;
        memcpy(nodes[node], (uint8_t[]){(uint8_t)(254 - node), 0, (uint8_t)on, (uint8_t)(on >> 8)},
               4);
    }
    put_file("VGADICT", ending, nodes, sizeof nodes);
}

static void put_font(void)
{
    enum { INK_AT = 770, WIDTH = 4, HEIGHT = 8 };
    uint8_t font[INK_AT + WIDTH * HEIGHT] = {HEIGHT};
    for (size_t letter = ' '; letter <= '~'; letter++) {
        memcpy(font + 2 + 2 * letter, (uint8_t[]){INK_AT & 255, INK_AT >> 8}, 2);
        font[514 + letter] = WIDTH;
    }
    for (size_t row = 0; row < 7; row++) memset(font + INK_AT + row * WIDTH, 1, 3);
    put_chunk(font, sizeof font);
}

/* Returns the chunk after them. */
static int put_pictures(const picture_run *runs)
{
    uint8_t table[4 * 160];
    size_t size = 0;
    for (const picture_run *run = runs; run->width; run++)
        for (int chunk = run->first; chunk < run[1].first; chunk++, size += 4)
            memcpy(table + size,
                   (uint8_t[]){(uint8_t)run->width, (uint8_t)(run->width >> 8),
                               (uint8_t)run->height, 0},
                   4);
    put_chunk(table, size);
    put_font();
    put_font();
    for (; runs->width; runs++)
        for (int chunk = runs->first; chunk < runs[1].first; chunk++) {
            static uint8_t planes[320 * 200];
            const int plane = runs->width * runs->height / 4;
            memset(planes, 0, sizeof planes);
            planes[0] = (uint8_t)chunk;
            planes[plane + 2 * (runs->width / 4) + 1] = 200;
            put_chunk(planes, 4 * (size_t)plane);
        }
    return runs->first;
}

void put_wolf_graphics(const char *ending, const char *text)
{
    const bool spear = strcmp(ending, "SOD") == 0;
    memset(data, 0, sizeof data);
    data_bits = head_size = 0;
    const int tiles = put_pictures(spear ? SPEAR : REGISTERED);
    note_offset();
    put_bits(UINT32_MAX, 32); /* The tiles, which give no size. */
    for (int chunk = tiles + 1; chunk < (spear ? 169 : 149); chunk++) {
        char bytes[768] = {0};
        size_t size = 6;
        if (spear && chunk >= 153 && chunk <= 163) {
            for (size = 0; size < sizeof bytes; size += 3) bytes[size] = (char)(chunk - 150);
        } else if (!spear && chunk >= 143) {
            const char *mark = strstr(text, "%d");
            size = (size_t)snprintf(bytes, sizeof bytes, "%s", text);
            if (mark) memcpy(bytes + (mark - text), (char[]){'0', (char)('1' + chunk - 143)}, 2);
        } else if (!spear && chunk == 138) {
            memcpy(bytes, "^P\r\n^E", size + 1);
        }
        put_chunk(bytes, size);
    }
    note_offset();
    put_dictionary(ending);
    put_file("VGAHEAD", ending, head, head_size);
    put_file("VGAGRAPH", ending, data, data_bits / 8);
}

int index_at(const slat_texture *texture, int frame, int x, int y)
{
    return (int)(texture->texels[(frame * texture->width + x) * texture->height + y] & 255);
}
