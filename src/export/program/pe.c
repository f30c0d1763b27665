#include "export/program/pe.h"

#include "io/files.h"

#include <string.h>

/* Offsets: in the file; from its PE signature; in a section's header; in a folder of resources. */
enum { TO_SIGNATURE = 0x3C };
enum { SECTION_COUNT = 6, OPTIONAL_BYTES = 20, OPTIONAL = 24 };
enum { CHECKSUM = OPTIONAL + 64, SUBSYSTEM = OPTIONAL + 68, DIRECTORIES = OPTIONAL + 112 };
enum { RESOURCES = DIRECTORIES + 2 * 8, CERTIFICATES = DIRECTORIES + 4 * 8 };
enum { SECTION_ADDRESS = 12, SECTION_FILE_BYTES = 16, SECTION_OFFSET = 20, SECTION_BYTES = 40 };
enum { NAMED_COUNT = 12, NUMBERED_COUNT = 14, ENTRIES = 16, ENTRY_BYTES = 8 };

enum { SIGNATURE = 'P' | 'E' << 8, PE32_PLUS = 0x20B, WINDOWS_GUI = 2 };
enum { ICON_TYPE = 3, VERSION_TYPE = 16, MOST_ENTRIES = 64 };

typedef struct {
    uint8_t *bytes;
    size_t size;
    uint32_t address; /* Where it lies once loaded, if it is a section. */
} part;

/* Empty unless all of it is within. */
static part part_of(part whole, uint64_t at, uint64_t size)
{
    if (!size || at + size > whole.size) return (part){0};
    return (part){whole.bytes + at, (size_t)size, whole.address + (uint32_t)at};
}

static part rest_of(part whole, uint64_t at)
{
    return at < whole.size ? part_of(whole, at, whole.size - at) : (part){0};
}

/* 0 past the end. */
static uint32_t field(part whole, uint64_t at, int width)
{
    return at + (uint64_t)width <= whole.size ? get_little(whole.bytes + at, width) : 0;
}

/* Empty if any section is cut short. */
static part find_resources(part file, part header)
{
    const uint32_t address = field(header, RESOURCES, 4);
    part section = rest_of(header, OPTIONAL + field(header, OPTIONAL_BYTES, 2));
    part tree = {0};
    for (uint32_t left = field(header, SECTION_COUNT, 2); left; left--) {
        const uint32_t size = field(section, SECTION_FILE_BYTES, 4);
        part found = part_of(file, field(section, SECTION_OFFSET, 4), size);
        if (found.size != size) return (part){0};
        found.address = field(section, SECTION_ADDRESS, 4);
        if (address - found.address < found.size) tree = rest_of(found, address - found.address);
        section = rest_of(section, SECTION_BYTES);
    }
    return tree;
}

/* Resources are a tree of three levels: type, number and language. An entry is an id, and then the
 * offset of its child, in which the top bit marks a folder. */
static part entry_of(part folder, uint32_t index)
{
    if (index >= field(folder, NUMBERED_COUNT, 2)) return (part){0};
    return part_of(folder, ENTRIES + (field(folder, NAMED_COUNT, 2) + index) * ENTRY_BYTES,
                   ENTRY_BYTES);
}

static part child_of(part tree, part entry)
{
    return entry.size ? rest_of(tree, field(entry, 4, 4) & INT32_MAX) : (part){0};
}

static part find_resource(part tree, uint32_t type, uint32_t index)
{
    for (uint32_t i = 0; i < MOST_ENTRIES; i++) {
        if (field(entry_of(tree, i), 0, 4) != type) continue;
        const part numbers = child_of(tree, entry_of(tree, i));
        const part languages = child_of(tree, entry_of(numbers, index));
        const part leaf = child_of(tree, entry_of(languages, 0));
        return part_of(tree, field(leaf, 0, 4) - tree.address, field(leaf, 4, 4));
    }
    return (part){0};
}

/* The mean, by alpha, of the texels under a pixel. The picture is centred, and keeps its shape. */
static uint32_t icon_pixel(const slat_texture *icon, int32_t side, int32_t x, int32_t y)
{
    const int32_t span = icon->width > icon->height ? icon->width : icon->height;
    const int32_t left = x * span / side, top = y * span / side,
                  step = span > side ? span / side : 1;
    uint64_t alpha = 0, sums[3] = {0};
    for (int32_t i = 0; i < step * step; i++) {
        const int32_t u = left + i / step - (span - icon->width) / 2;
        const int32_t v = top + i % step - (span - icon->height) / 2;
        if (u < 0 || v < 0 || u >= icon->width || v >= icon->height) continue;
        const slat_colour texel = icon->texels[(size_t)u * icon->height + (size_t)v];
        alpha += texel >> 24;
        for (int c = 0; c < 3; c++) sums[c] += (uint64_t)(texel >> 8 * c & 0xFF) * (texel >> 24);
    }
    uint32_t pixel = (uint32_t)(alpha / ((uint64_t)step * (uint64_t)step)) << 24;
    for (int c = 0; alpha && c < 3; c++) pixel |= (uint32_t)(sums[c] / alpha) << 8 * c;
    return pixel;
}

/* A bitmap's header, its rows from the bottom up, and a mask, which alpha makes needless. */
static void paint_icon(part image, const slat_texture *icon)
{
    enum { WIDTH = 4, BITS = 14, HEADER_BYTES = 40, LARGEST = 256 };
    const uint32_t side = field(image, WIDTH, 4);
    if (field(image, 0, 4) != HEADER_BYTES || field(image, BITS, 2) != 32 || side > LARGEST) return;
    const part pixels = part_of(image, HEADER_BYTES, (uint64_t)side * side * 4);
    if (!pixels.size) return;
    memset(pixels.bytes, 0, image.size - HEADER_BYTES);
    for (uint32_t i = 0; i < side * side; i++)
        put_little(
            pixels.bytes + (size_t)i * 4, 4,
            icon_pixel(icon, (int32_t)side, (int32_t)(i % side), (int32_t)(side - 1 - i / side)));
}

/* As much as fits in UTF-16, on one line, with zeros after it. */
static void write_utf16(part room, const char *text)
{
    memset(room.bytes, 0, room.size);
    uint32_t code = 0;
    for (size_t at = 0, length; at + 6 <= room.size && (length = slat_io_character(text, &code));
         at += 2) {
        if (code > 0xFFFF) {
            put_little(room.bytes + at, 2, 0xD800 + ((code - 0x10000) >> 10));
            code = 0xDC00 + (code & 0x3FF);
            at += 2;
        }
        put_little(room.bytes + at, 2, code < ' ' ? ' ' : code);
        text += length;
    }
}

/* A string of the version is its length, its value's length in characters, its type, its key, and
 * at the next multiple of four its value. slat.rc leaves room in those that are changed. */
static void set_version_text(part version, const char *key, const char *text)
{
    enum { VALUE_LENGTH = 2, KEY = 6 };
    const size_t length = strlen(key) + 1;
    for (size_t at = 0; at < version.size; at += 4) {
        size_t alike = 0;
        while (alike < length && field(version, at + KEY + 2 * alike, 2) == (uint8_t)key[alike])
            alike++;
        const part value = part_of(version, (at + KEY + 2 * length + 3) / 4 * 4,
                                   2 * (uint64_t)field(version, at + VALUE_LENGTH, 2));
        if (alike == length && value.size) write_utf16(value, text);
    }
}

bool pe_make_game(uint8_t *bytes, size_t size, const char *name, const slat_texture *icon)
{
    part file = {.size = size};
    file.bytes = bytes;
    const part header = rest_of(file, field(file, TO_SIGNATURE, 4));
    const part tree = find_resources(file, header);
    if (field(header, 0, 4) != SIGNATURE || field(header, OPTIONAL, 2) != PE32_PLUS ||
        header.size < CERTIFICATES + 8 || !tree.size)
        return false;
    put_little(header.bytes + SUBSYSTEM, 2, WINDOWS_GUI);
    /* Neither would hold for the new file, and a program needs neither. */
    put_little(header.bytes + CHECKSUM, 4, 0);
    memset(header.bytes + CERTIFICATES, 0, 8);

    for (uint32_t i = 0; icon && i < MOST_ENTRIES; i++)
        paint_icon(find_resource(tree, ICON_TYPE, i), icon);
    if (!name || !*name) return true;
    set_version_text(find_resource(tree, VERSION_TYPE, 0), "FileDescription", name);
    set_version_text(find_resource(tree, VERSION_TYPE, 0), "ProductName", name);
    return true;
}
