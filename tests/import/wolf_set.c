#include "wolf_set.h"

#include <stdio.h>
#include <string.h>

enum { MARKER = 0xFEFE, SOUNDS = 46, TEXELS = 64 * 64, MAX_PAGES = 700, SOUND_PAGE_BYTES = 4096 };

typedef struct {
    uint8_t bytes[1 << 23];
    size_t size;
} buffer;

static void add_u8(buffer *to, size_t value)
{
    assert_true(to->size < sizeof to->bytes);
    to->bytes[to->size++] = (uint8_t)value;
}

static void add_u16(buffer *to, size_t value)
{
    add_u8(to, value);
    add_u8(to, value >> 8);
}

static void add_u32(buffer *to, size_t value)
{
    add_u16(to, value);
    add_u16(to, value >> 16);
}

static void put_as(const char *stem, const char *ending, buffer *file)
{
    char name[32];
    snprintf(name, sizeof name, "%s.%s", stem, ending);
    memfs_put(name, file->bytes, file->size);
    file->size = 0;
}

wolf_plan wolf_room(void)
{
    wolf_plan plan = {.ending = "WL6", .slots = 1, .sprites = 436};
    for (int y = 0; y < MAP_HEIGHT; y++) {
        for (int x = 0; x < MAP_WIDTH; x++) {
            const bool edge = x == 0 || y == 0 || x == MAP_WIDTH - 1 || y == MAP_HEIGHT - 1;
            plan.walls[y][x] = edge ? 1 : 108;
        }
    }
    plan.things[1][1] = 20;
    return plan;
}

/* Runs, and then Carmack's layer with nothing but literals and their escapes. */
static void add_plane(buffer *to, const uint16_t (*rows)[MAP_WIDTH], bool runs_only)
{
    uint16_t codes[MAP_CELLS], words[1 + 3 * MAP_CELLS] = {2 * MAP_CELLS};
    memcpy(codes, rows, sizeof codes);
    size_t count = 1;
    for (size_t at = 0, end = 0; at < MAP_CELLS; at = end) {
        while (end < MAP_CELLS && codes[end] == codes[at]) end++;
        if (end - at > 1 || codes[at] == MARKER) {
            words[count++] = MARKER;
            words[count++] = (uint16_t)(end - at);
        }
        words[count++] = codes[at];
    }
    if (!runs_only) add_u16(to, 2 * count);
    for (size_t i = 0; i < count; i++) {
        const bool escape = !runs_only && (words[i] >> 8 == 0xA7 || words[i] >> 8 == 0xA8);
        add_u16(to, escape ? words[i] & 0xFF00U : words[i]);
        if (escape) add_u8(to, words[i]);
    }
}

static void put_maps(const wolf_plan *plan, const uint8_t *walls, size_t size)
{
    static buffer file;
    static const uint16_t empty_plane[MAP_HEIGHT][MAP_WIDTH];
    const size_t planes = plan->planes ? plan->planes : 3;
    size_t starts[17] = {0};
    add_u32(&file, 0);
    starts[0] = file.size;
    for (size_t i = 0; i < size; i++) add_u8(&file, walls[i]);
    if (!walls) add_plane(&file, plan->walls, plan->runs_only);
    starts[1] = file.size;
    add_plane(&file, plan->things, plan->runs_only);
    for (size_t i = 2; i < planes; i++) {
        starts[i] = file.size;
        const bool is_used = plan->last_plane_used && i + 1 == planes;
        if (plan->planes) add_plane(&file, is_used ? plan->walls : empty_plane, plan->runs_only);
    }
    starts[planes] = file.size;
    for (size_t i = 0; i < planes; i++)
        add_u32(&file, starts[i + 1] > starts[i] || i < 2 ? starts[i] : 0);
    for (size_t i = 0; i < planes; i++) add_u16(&file, starts[i + 1] - starts[i]);
    add_u16(&file, MAP_WIDTH);
    add_u16(&file, MAP_HEIGHT);
    for (const char *name = "Sixteen letters!"; *name; name++) add_u8(&file, (size_t)*name);
    put_as(plan->runs_only ? "MAPTEMP" : "GAMEMAPS", plan->ending, &file);

    add_u16(&file, MARKER);
    if (plan->head_has_count) add_u16(&file, planes);
    for (int slot = 0; slot < 100; slot++) {
        const size_t empty = plan->runs_only ? UINT32_MAX : 0;
        add_u32(&file, slot < 64 && (plan->slots >> slot & 1) ? starts[planes] : empty);
    }
    put_as("MAPHEAD", plan->ending, &file);
}

/* Two pixels, in rows 20 and 21 of column 3. They come early, so the bias is below 0. */
static void add_sprite(buffer *to, size_t number, size_t shift)
{
    const size_t x = 3 + shift, top = 20 + shift;
    const size_t words[] = {x, x, 8, number, 2 * (top + 2), 0x10000 + 6 - top, 2 * top, 0};
    for (size_t i = 0; i < COUNT_OF(words); i++) add_u16(to, words[i]);
}

/* The last sound fills the pages up to the list. */
static void add_page(buffer *to, const wolf_plan *plan, size_t page, size_t list_page)
{
    const size_t first_sound = (size_t)WALL_PAGES + plan->sprites;
    const size_t texels = plan->wall_side ? (size_t)plan->wall_side * plan->wall_side : TEXELS;
    if (page < WALL_PAGES) {
        for (size_t i = 0; i < texels; i++) add_u8(to, i == 1 ? 255 : page);
    } else if (page < first_sound) {
        add_sprite(to, page - WALL_PAGES, plan->sprite_shift);
    } else if (page < first_sound + SOUNDS) {
        add_u16(to, 128 + page - first_sound);
    } else if (page < list_page) {
        for (size_t i = 0; i < SOUND_PAGE_BYTES; i++) add_u8(to, 128);
    } else {
        for (size_t sound = 0; sound < SOUNDS; sound++) {
            add_u16(to, sound);
            add_u16(to, plan->long_sound && sound + 1 == SOUNDS ? plan->long_sound : 2);
        }
    }
}

static void put_pages(const wolf_plan *plan)
{
    static buffer file;
    const size_t first_sound = (size_t)WALL_PAGES + plan->sprites;
    const size_t count =
        first_sound + SOUNDS + (plan->long_sound + SOUND_PAGE_BYTES - 1) / SOUND_PAGE_BYTES + 1;
    size_t starts[MAX_PAGES] = {0};
    file.size = 6 + 6 * count;
    for (size_t page = 0; page < count; page++) {
        starts[page] = file.size;
        if (page == 0 || page != plan->absent) add_page(&file, plan, page, count - 1);
    }
    starts[count] = file.size;
    file.size = 0;
    add_u16(&file, count);
    add_u16(&file, WALL_PAGES);
    add_u16(&file, first_sound);
    for (size_t i = 0; i < count; i++) add_u32(&file, starts[i + 1] > starts[i] ? starts[i] : 0);
    for (size_t i = 0; i < count; i++) add_u16(&file, starts[i + 1] - starts[i]);
    file.size = starts[count];
    put_as("VSWAP", plan->ending, &file);
}

void put_wolf_set(const wolf_plan *plan)
{
    memfs_clear();
    put_maps(plan, NULL, 0);
    put_pages(plan);
}

void put_wolf_plane(const uint8_t *bytes, size_t size)
{
    const wolf_plan plan = wolf_room();
    put_wolf_set(&plan);
    put_maps(&plan, bytes, size);
}

void use_plain_palette(void)
{
    uint8_t channels[256][3] = {{0}};
    for (size_t i = 0; i < 256; i++) channels[i][2] = (uint8_t)i;
    memfs_put("plain.pal", channels, sizeof channels);
    memfs_options.palette = "plain.pal";
}

int page_of(const slat_texture *wall)
{
    assert_int_equal(wall->texels[1], 0xFF0000FF);
    return (int)(wall->texels[0] & 0xFF);
}

int sprite_of(const slat_texture *texture, int picture)
{
    const slat_colour *column = texture->texels + picture * TEXELS + 3 * 64;
    assert_int_equal(column[19] | column[22], 0);
    assert_int_equal((column[20] & column[21]) >> 24, 0xFF);
    return (int)((column[20] & 0xFF) | (column[21] & 0xFF) << 8);
}

int sound_of(const slat_level *level, int number)
{
    assert_in_range(number, 1, level->sound_count);
    const slat_sound *sound = &level->sounds[number - 1];
    assert_int_equal(sound->sample_count, 2);
    assert_true(sound->samples[1] == INT16_MIN);
    return sound->samples[0] / 256;
}
