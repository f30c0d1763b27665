/* VGAGRAPH. The input's first byte has flags. With RAW, the rest is the three files. A whole set of
 * pictures would not fit in an input, so otherwise it is their table, a font and a text, each after
 * its length in two bytes, and the files are made from those. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "game/stored/byte_stream.h"

enum { RAW = 1, SPEAR = 2, LAST_FLOOR = 4 };
enum { SLOTS = 21, MOST_CHUNKS = 256, MOST_BYTES = 1 << 18, PALETTES = 10, PALETTE_BYTES = 768 };

static void start_file(byte_writer *out, const char *stem, unsigned flags)
{
    out->at += (size_t)sprintf((char *)out->bytes + out->at, "\n=== %s.%s\n", stem,
                               flags & SPEAR ? "SOD" : "WL6");
}

/* Every slot has a map of one cell. */
static void put_maps(byte_writer *out, unsigned flags)
{
    static const uint16_t MAP[] = {0, 40, 0, 44, 0, 0, 0, 4, 4, 0, 1, 1, [20] = 2, 108, 2, 20};
    for (size_t i = 0; i < sizeof MAP / sizeof *MAP; i++) bytes_put(out, MAP[i], 2);
    start_file(out, "MAPHEAD", flags);
    bytes_put(out, 0xABCD, 2);
    for (int slot = 0; slot < SLOTS; slot++) bytes_put(out, 2, 4);
}

static byte_reader get_part(byte_reader *in)
{
    const size_t wanted = (size_t)bytes_get(in, 2);
    const size_t size = wanted < in->size - in->at ? wanted : in->size - in->at;
    in->at += size;
    return (byte_reader){.bytes = in->bytes + in->at - size, .size = size};
}

typedef struct {
    byte_writer *out;
    size_t start, offsets[MOST_CHUNKS + 1], count;
} chunks;

/* A byte's code is so many ones and then a zero, but for 255. With NULL the bytes are all 0, whose
 * codes the buffer has already. */
static void put_chunk(chunks *all, const uint8_t *bytes, size_t size)
{
    byte_writer *out = all->out;
    if (all->count == MOST_CHUNKS || out->at + (bytes ? 32 * size : size / 8) > MOST_BYTES) return;
    all->offsets[all->count++] = out->at - all->start;
    bytes_put(out, size, 4);
    size_t bit = bytes ? 0 : size;
    for (size_t i = 0; bytes && i < size; bit += bytes[i++] < 255)
        for (int ones = bytes[i]; ones--; bit++)
            out->bytes[out->at + bit / 8] |= (uint8_t)(1U << bit % 8);
    out->at += (bit + 7) / 8;
}

static void put_dictionary(byte_writer *out)
{
    for (unsigned node = 0; node < 255; node++) {
        bytes_put(out, 254 - node, 2);
        bytes_put(out, 255 + node, 2);
    }
}

static void put_graphics(byte_writer *out, byte_reader *in, unsigned flags)
{
    byte_reader table = get_part(in);
    const byte_reader font = get_part(in), text = get_part(in);
    chunks all = {.out = out, .start = out->at};
    put_chunk(&all, table.bytes, table.size);
    for (int i = 0; i < 2; i++) put_chunk(&all, font.bytes, font.size);
    while (table.at + 4 <= table.size) {
        const size_t width = (size_t)bytes_get(&table, 2);
        put_chunk(&all, NULL, width * (size_t)bytes_get(&table, 2));
    }
    for (int i = 0; i <= PALETTES; i++) put_chunk(&all, NULL, PALETTE_BYTES);
    for (int i = 0; i < 2; i++) put_chunk(&all, text.bytes, text.size);
    all.offsets[all.count] = out->at - all.start;
    start_file(out, "VGAHEAD", flags);
    for (size_t i = 0; i <= all.count; i++) bytes_put(out, all.offsets[i], 3);
    start_file(out, "VGADICT", flags);
    put_dictionary(out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    byte_reader in = {.bytes = data, .size = size};
    const unsigned flags = (unsigned)bytes_get(&in, 1);
    if (in.failed) return 0;
    byte_writer out = {.bytes = calloc(2 * (size_t)MOST_BYTES, 1)};
    require(out.bytes);
    put_maps(&out, flags);
    start_file(&out, "VGAGRAPH", flags);
    if (!(flags & RAW)) put_graphics(&out, &in, flags);
    /* Failing each of a whole set's allocations in turn would take seconds. */
    fuzz_fail_every_allocation &= flags & RAW;
    const uint32_t map = !(flags & LAST_FLOOR) ? 0 : flags & SPEAR ? SLOTS : 9;
    fuzz_load_after(out.bytes, out.at, data + in.at, size - in.at,
                    flags & SPEAR ? "GAMEMAPS.SOD" : "GAMEMAPS.WL6",
                    (slat_load_options){.map = map});
    free(out.bytes);
    return 0;
}
