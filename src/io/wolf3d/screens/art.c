/* VGAGRAPH's pictures and fonts as a level's. */
#include "io/wolf3d/screens/screens.h"

enum { MOST_FRAMES = 48, LETTERS = '~' - ' ' + 1 };

static void paint(slat_colour *texels, const slat_texture *shape, int top, wolf_image image,
                  const slat_colour *palette)
{
    for (int x = 0; x < image.width && x < shape->width; x++)
        for (int y = 0; y < image.height && top + y < shape->height; y++)
            texels[x * shape->height + top + y] = palette[wolf_pixel(image, x, y)];
}

static const slat_texture *sheet_of(wolf_screens *s, const int *chunks, slat_texture shape)
{
    slat_colour *texels = NULL;
    const slat_texture *sheet =
        shape.width && shape.height ? slat_io_new_texture(s->loader, shape, &texels) : NULL;
    for (size_t i = 0; sheet && i < shape.frames; i++)
        paint(texels + i * shape.width * shape.height, &shape, 0,
              slat_wolf_image(&s->graphics, chunks[i]), s->import->set.palette);
    return sheet;
}

const slat_texture *slat_wolf_frames(wolf_screens *s, const int *chunks, size_t count,
                                     uint16_t frame_ticks)
{
    const wolf_image first = slat_wolf_image(&s->graphics, chunks[0]);
    io_value *known = slat_io_enter(s->loader, &s->pictures, chunks, count * sizeof *chunks);
    if (known && !known->pointer)
        known->pointer = sheet_of(s, chunks,
                                  (slat_texture){.width = (uint16_t)first.width,
                                                 .height = (uint16_t)first.height,
                                                 .frames = (uint16_t)count,
                                                 .frame_ticks = frame_ticks});
    return known ? known->pointer : NULL;
}

const slat_texture *slat_wolf_run(wolf_screens *s, int first, size_t count, uint16_t frame_ticks)
{
    int chunks[MOST_FRAMES];
    for (size_t i = 0; i < MOST_FRAMES; i++) chunks[i] = first + (int)i;
    return slat_wolf_frames(s, chunks, count, frame_ticks);
}

const slat_texture *slat_wolf_plate(wolf_screens *s, int upper, int lower, int palette)
{
    slat_colour colours[WOLF_COLOURS] = {0};
    for (size_t i = 0; i < 3 * (size_t)WOLF_COLOURS; i++) {
        const uint32_t level = s->graphics.chunks[palette].data[i] & 63U;
        colours[i / 3] |= 0xFF000000U | (level * 4 + level / 16) << (16 - 8 * (i % 3));
    }
    slat_colour *texels = NULL;
    const slat_texture *plate = slat_io_new_texture(
        s->loader, (slat_texture){.width = WOLF_WIDTH, .height = WOLF_HEIGHT}, &texels);
    if (!plate) return NULL;
    const wolf_image top = slat_wolf_image(&s->graphics, upper);
    paint(texels, plate, 0, top, colours);
    paint(texels, plate, top.height, slat_wolf_image(&s->graphics, lower), colours);
    return plate;
}

static wolf_glyph glyph_at(const wolf_screens *s, int font, int index)
{
    return slat_wolf_glyph(&s->graphics, font, (uint8_t)(' ' + index));
}

static bool has_ink(wolf_glyph glyph, int x, int y)
{
    return x < glyph.width && glyph.ink[y * glyph.width + x];
}

static wolf_letters letters_of(wolf_screens *s, int font)
{
    slat_texture shape = {
        .width = 1, .height = (uint16_t)glyph_at(s, font, 0).height, .frames = LETTERS};
    uint8_t *advances = slat_io_keep(s->loader, LETTERS, 1);
    for (int i = 0; advances && i < LETTERS; i++) {
        advances[i] = (uint8_t)glyph_at(s, font, i).width;
        if (advances[i] > shape.width) shape.width = advances[i];
    }
    slat_colour *texels = NULL;
    const slat_texture *sheet = slat_io_new_texture(s->loader, shape, &texels);
    if (!sheet || !advances) return (wolf_letters){0};
    for (int i = 0; i < LETTERS; i++)
        for (int x = 0; x < shape.width; x++)
            for (int y = 0; y < shape.height; y++)
                *texels++ = has_ink(glyph_at(s, font, i), x, y) ? 0xFFFFFFFFU : 0;
    return (wolf_letters){sheet, NULL, advances};
}

/* The tally's, with a blank for the space. */
static wolf_letters capitals_of(wolf_screens *s)
{
    enum { SIDE = 16 };
    const int count = s->has.capital_count + 1;
    int chunks[MOST_FRAMES] = {0};
    uint8_t *advances = slat_io_keep(s->loader, (size_t)count, 1);
    if (!advances) return (wolf_letters){0};
    advances[0] = SIDE;
    for (int i = 1; i < count; i++) {
        chunks[i] = s->has.capitals + i - 1;
        advances[i] = (uint8_t)slat_wolf_image(&s->graphics, chunks[i]).width;
    }
    const slat_texture shape = {.width = SIDE, .height = SIDE, .frames = (uint16_t)count};
    return (wolf_letters){sheet_of(s, chunks, shape), " :0123456789%ABCDEFGHIJKLMNOPQRSTUVWXYZ!'",
                          advances};
}

/* A rectangle for each run of ink. `foot` is the row under a capital, and `row` a row's height. */
static slat_glyph outline_of(wolf_screens *s, int index, int foot, int row)
{
    const int column = row * 5 / 6; /* The game's pixels are 1.2 times as tall as wide. */
    const wolf_glyph glyph = glyph_at(s, WOLF_SMALL_FONT, index);
    io_array outline = {0};
    for (int y = 0; y < glyph.height; y++)
        for (int x = 0, end = 0; x < glyph.width; x = end + 1) {
            for (end = x; has_ink(glyph, end, y);) end++;
            const int corners[][2] = {{x, y}, {end, y}, {end, y + 1}, {x, y + 1}, {x, y}};
            for (size_t i = 0; end > x && i < IO_COUNT(corners); i++) {
                int16_t *step = slat_io_push(s->loader, &outline, 3, sizeof *step);
                if (!step) return (slat_glyph){0};
                step[0] = i ? SLAT_OUTLINE_LINE : SLAT_OUTLINE_MOVE;
                step[1] = (int16_t)(corners[i][0] * column);
                step[2] = (int16_t)((foot - corners[i][1]) * row);
            }
        }
    return (slat_glyph){(uint32_t)(' ' + index), (uint16_t)(glyph.width * column),
                        (uint16_t)outline.count, slat_io_retain(outline.items)};
}

static void make_outline_font(wolf_screens *s)
{
    enum { LEAST_CAPITAL = 4 }; /* Which keeps 64 pixels within an outline's 16 bits. */
    const wolf_glyph capital = glyph_at(s, WOLF_SMALL_FONT, 'H' - ' ');
    int top = capital.height, foot = 0;
    for (int i = 0; i < capital.width * capital.height; i++) {
        if (capital.ink[i] && !foot) top = i / capital.width;
        if (capital.ink[i]) foot = i / capital.width + 1;
    }
    slat_glyph *glyphs = slat_io_keep(s->loader, LETTERS, sizeof *glyphs);
    if (!glyphs || foot - top < LEAST_CAPITAL) return;
    for (int i = 0; i < LETTERS; i++)
        glyphs[i] = outline_of(s, i, foot, SLAT_CAPITAL_HEIGHT / (foot - top));
    s->loader->level.font = (slat_font){glyphs, LETTERS};
}

void slat_wolf_make_fonts(wolf_screens *s)
{
    s->small = letters_of(s, WOLF_SMALL_FONT);
    s->large = letters_of(s, WOLF_LARGE_FONT);
    s->capitals = capitals_of(s);
    make_outline_font(s);
}
