#include "io/wolf3d/screens/graphics.h"

enum { OFFSET_BYTES = 3, ABSENT = 0xFFFFFF, MOST_CHUNKS = 4096 };
enum { NODES = 255, ROOT = NODES - 1, NODE_BYTES = 4, SCREEN_WIDTH = 320, SCREEN_HEIGHT = 200 };
/* A font is its height, where each glyph starts, and each glyph's width. */
enum { GLYPHS = 256, STARTS_AT = 2, WIDTHS_AT = STARTS_AT + 2 * GLYPHS, MOST_GLYPH_SIDE = 64 };

static size_t offset_of(wolf_bytes head, int chunk)
{
    const uint8_t *at = head.data + (size_t)chunk * OFFSET_BYTES;
    return wolf_u16(at) | (size_t)at[2] << 16;
}

/* Each bit, the lowest first, takes a branch: to a byte, or from 256 on to another node. */
static const char *expand(wolf_bytes dictionary, wolf_bytes coded, uint8_t *out, size_t size)
{
    size_t node = ROOT, done = 0;
    for (size_t bit = 0; done < size; bit++) {
        if (bit / 8 == coded.size) return "it is cut short";
        const size_t branch = coded.data[bit / 8] >> bit % 8 & 1;
        const uint16_t next = wolf_u16(dictionary.data + node * NODE_BYTES + 2 * branch);
        if (next >= 256 + NODES) return "VGADICT is damaged, or is another release's";
        if (next < 256) out[done++] = (uint8_t)next;
        node = next < 256 ? ROOT : next - 256U;
    }
    return NULL;
}

static const char *read_chunk(io_loader *loader, wolf_bytes dictionary, wolf_bytes stored,
                              wolf_bytes *chunk)
{
    if (stored.size < 4) return "it is cut short";
    const wolf_bytes coded = {stored.data + 4, stored.size - 4};
    const size_t size = wolf_u32(stored.data);
    if (size / 8 > coded.size) return "it is cut short";
    uint8_t *out = slat_io_scratch(loader, size + 1, 1);
    *chunk = (wolf_bytes){out, size};
    return out ? expand(dictionary, coded, out, size) : IO_NO_MEMORY;
}

static const char *check_font(wolf_bytes font)
{
    if (font.size < WIDTHS_AT + GLYPHS) return "its font is cut short";
    const size_t height = wolf_u16(font.data);
    if (!height || height > MOST_GLYPH_SIDE) return "it is no font";
    for (size_t i = 0; i < GLYPHS; i++) {
        const size_t width = font.data[WIDTHS_AT + i];
        if (width > MOST_GLYPH_SIDE ||
            (width && !wolf_holds(font, wolf_u16(font.data + STARTS_AT + 2 * i), width * height)))
            return "a letter lies outside its font";
    }
    return NULL;
}

static const char *check_chunk(wolf_graphics *graphics, int chunk)
{
    const wolf_bytes bytes = graphics->chunks[chunk];
    if (chunk == 0) {
        if (bytes.size / 4 + WOLF_FIRST_PICTURE > (size_t)graphics->chunk_count)
            return "it lists more pictures than there are";
        graphics->end_of_pictures = WOLF_FIRST_PICTURE + (int)(bytes.size / 4);
        return NULL;
    }
    if (chunk < WOLF_FIRST_PICTURE) return check_font(bytes);
    const wolf_image image = slat_wolf_image(graphics, chunk);
    if (image.width % 4 || image.width > SCREEN_WIDTH || image.height > SCREEN_HEIGHT)
        return "the size listed for its picture is impossible";
    return chunk >= graphics->end_of_pictures ||
                   bytes.size == (size_t)image.width * (size_t)image.height
               ? NULL
               : "its picture is not of the size listed";
}

const char *slat_wolf_read_graphics(io_loader *loader, wolf_bytes dictionary, wolf_bytes head,
                                    wolf_bytes data, wolf_graphics *graphics)
{
    *graphics = (wolf_graphics){.damaged = -1};
    const size_t offsets = head.size / OFFSET_BYTES;
    if (dictionary.size < (size_t)NODES * NODE_BYTES) return "VGADICT is cut short";
    if (offsets <= WOLF_FIRST_PICTURE) return "VGAHEAD is cut short";
    if (offsets > MOST_CHUNKS) return "VGAHEAD lists more chunks than the limit of 4,095";
    graphics->chunk_count = (int)offsets - 1;
    graphics->chunks = slat_io_scratch(loader, offsets, sizeof *graphics->chunks);
    if (!graphics->chunks) return IO_NO_MEMORY;

    for (int chunk = 0; chunk < graphics->chunk_count; chunk++) {
        graphics->damaged = chunk;
        const size_t start = offset_of(head, chunk);
        int next = chunk + 1;
        while (next < graphics->chunk_count && offset_of(head, next) == ABSENT) next++;
        const size_t end = offset_of(head, next);
        /* The small tiles follow the pictures. They alone do not give their size, and go unused. */
        const bool is_read = start != ABSENT && (!chunk || chunk != graphics->end_of_pictures);
        if (start != ABSENT && (start > end || end > data.size)) return "it lies outside the file";
        const char *damage =
            is_read ? read_chunk(loader, dictionary, (wolf_bytes){data.data + start, end - start},
                                 &graphics->chunks[chunk])
                    : NULL;
        if (damage || (damage = check_chunk(graphics, chunk))) return damage;
    }
    graphics->damaged = -1;
    return NULL;
}

wolf_image slat_wolf_image(const wolf_graphics *graphics, int chunk)
{
    if (chunk < WOLF_FIRST_PICTURE || chunk >= graphics->end_of_pictures) return (wolf_image){0};
    const uint8_t *listed = graphics->chunks[0].data + 4 * (size_t)(chunk - WOLF_FIRST_PICTURE);
    return (wolf_image){wolf_u16(listed), wolf_u16(listed + 2), graphics->chunks[chunk].data};
}

wolf_glyph slat_wolf_glyph(const wolf_graphics *graphics, int font, uint8_t character)
{
    const uint8_t *bytes = graphics->chunks[font].data;
    const int width = bytes[WIDTHS_AT + character];
    return (wolf_glyph){width, wolf_u16(bytes),
                        width ? bytes + wolf_u16(bytes + STARTS_AT + 2 * (size_t)character) : NULL};
}
