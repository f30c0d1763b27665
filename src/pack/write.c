#include "pack/write.h"

#include "pack/addresses.h"
#include "pack/format.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* One of the pack's three lists, growing in memory. */
typedef struct {
    uint8_t *bytes;
    size_t size, room;
    uint32_t count;
    json_t *known; /* Each entry's number and offset, by its checksum. */
    bool failed;
} section;

enum { BLOBS, TEXTURES, LEVELS, SECTIONS };

struct packer {
    section sections[SECTIONS];
    json_t *texture_numbers; /* By address, within one level. */
};

static void put(section *list, uint64_t value, size_t size)
{
    if (list->size + size > list->room) {
        const size_t room = 2 * list->room + 4096;
        uint8_t *grown = list->failed ? NULL : realloc(list->bytes, room);
        list->failed = !grown;
        if (!grown) return;
        list->bytes = grown;
        list->room = room;
    }
    for (size_t i = 0; i < size; i++) list->bytes[list->size++] = (uint8_t)(value >> 8 * i);
}

static void put_word(section *list, uint32_t word)
{
    put(list, word, 4);
}

/* Numbers the entry that was put from `start` on. If the list had it already, it is taken back. */
static uint32_t number_entry(section *list, size_t start)
{
    if (list->failed) return 0;
    const size_t size = list->size - start;
    char key[32];
    snprintf(key, sizeof key, "%lx %zx", crc32_z(0, list->bytes + start, size), size);
    const json_int_t known = json_integer_value(json_object_get(list->known, key));
    if (known && !memcmp(list->bytes + (uint32_t)known, list->bytes + start, size)) {
        list->size = start;
        return (uint32_t)(known >> 32);
    }
    const json_int_t entry = (json_int_t)++list->count << 32 | (uint32_t)start;
    list->failed = json_object_set_new(list->known, key, json_integer(entry)) != 0;
    return list->count;
}

enum { SLOT_BITS = 10, SLOTS = 1 << SLOT_BITS };

typedef struct {
    slat_colour colours[PACK_MAX_PALETTE];
    uint32_t count;
    uint16_t numbers[SLOTS]; /* A hash table of indexes in `colours`, plus 1. */
} palette;

/* Adds the colour if it is new. Below 0 if there is no room. */
static int index_in(palette *known, slat_colour colour)
{
    uint32_t slot = colour * 2654435761U >> (32 - SLOT_BITS);
    while (known->numbers[slot] && known->colours[known->numbers[slot] - 1] != colour)
        slot = (slot + 1) % SLOTS;
    if (!known->numbers[slot] && known->count < PACK_MAX_PALETTE) {
        known->colours[known->count++] = colour;
        known->numbers[slot] = (uint16_t)known->count;
    }
    return known->numbers[slot] - 1;
}

/* Art of few colours compresses better by a third as a byte for each texel. */
static uint32_t blob_number(packer *writer, const uint8_t *integers, size_t count, size_t width)
{
    if (!integers) return 0;
    const slat_colour *texels = width == sizeof *texels ? (const slat_colour *)integers : NULL;
    palette known = {0};
    for (size_t i = 0; texels && i < count; i++)
        if (index_in(&known, texels[i]) < 0) texels = NULL;

    section *blobs = &writer->sections[BLOBS];
    const size_t start = blobs->size;
    put_word(blobs, texels ? known.count : 0);
    for (uint32_t i = 0; texels && i < known.count; i++) put_word(blobs, known.colours[i]);
    const size_t size = texels ? count : count * width;
    put_word(blobs, (uint32_t)size);
    for (size_t i = 0; i < count; i++) {
        if (texels)
            put(blobs, (uint64_t)index_in(&known, texels[i]), 1);
        else
            put(blobs, slat_integer_get(integers + i * width, width), width);
    }
    put(blobs, 0, -size % 4);
    return number_entry(blobs, start);
}

static void put_record(packer *writer, section *list, const record_desc *form, const void *data);

static uint32_t texture_number(packer *writer, const void *texture)
{
    const uint32_t known = (uint32_t)note_at(writer->texture_numbers, texture);
    if (!texture || known) return known;
    section *textures = &writer->sections[TEXTURES];
    const size_t start = textures->size;
    put_record(writer, textures, &slat_texture_record, texture);
    const uint32_t number = number_entry(textures, start);
    textures->failed |= !set_note_at(writer->texture_numbers, texture, number);
    return number;
}

static void put_pointer(packer *writer, section *list, const field_desc *row, const void *data)
{
    const uint8_t *pointer = field_pointer(row, data);
    if (row->type == FIELD_TEXT) {
        put_word(list,
                 blob_number(writer, pointer, pointer ? strlen((const char *)pointer) + 1 : 0, 1));
    } else if (row->type == FIELD_ARRAY) {
        const size_t length = (size_t)row->length(data);
        put_word(list, length ? blob_number(writer, pointer, length, row->element_size) : 0);
    } else if (row->type == FIELD_TEXTURE) {
        put_word(list, texture_number(writer, pointer));
    } else {
        put_word(list, *field_count(row, data));
        for (uint32_t i = 0; i < *field_count(row, data); i++)
            put_record(writer, list, row->of, pointer + i * row->of->size);
    }
}

static void put_record(packer *writer, section *list, const record_desc *form, const void *data)
{
    EACH_FIELD (row, form) {
        for (size_t i = 0; is_packed(row) && i < row->repeats; i++) {
            if (row->type == FIELD_PART)
                put_record(writer, list, row->of, field_in(row, data, i));
            else if (field_is_number(row))
                put(list, slat_integer_get(field_in(row, data, i), row->size), 4);
            else
                put_pointer(writer, list, row, data);
        }
    }
}

/* A table that could not be made takes no entry, which is noticed then. */
packer *packer_open(void)
{
    packer *writer = calloc(1, sizeof *writer);
    if (!writer) return NULL;
    writer->texture_numbers = json_object();
    for (int i = 0; i < SECTIONS; i++) writer->sections[i].known = json_object();
    return writer;
}

void packer_close(packer *writer)
{
    if (!writer) return;
    for (int i = 0; i < SECTIONS; i++) {
        free(writer->sections[i].bytes);
        json_decref(writer->sections[i].known);
    }
    json_decref(writer->texture_numbers);
    free(writer);
}

/* With the magic word and the three counts. */
static size_t total_size(const packer *writer)
{
    size_t size = 4;
    for (int i = 0; i < SECTIONS; i++) size += 4 + writer->sections[i].size;
    return size;
}

const char *packer_add(packer *writer, const packed_level *level)
{
    put_record(writer, &writer->sections[LEVELS], &PACKED_LEVEL_RECORD, level);
    writer->sections[LEVELS].count++;
    /* The next level's textures may be given the same addresses. */
    json_object_clear(writer->texture_numbers);
    for (int i = 0; i < SECTIONS; i++)
        if (writer->sections[i].failed) return "out of memory";
    if (total_size(writer) <= PACK_MAX_BYTES) return NULL;
    return "the levels hold more than 256 MB, which is the limit for a page";
}

void *packer_bytes(const packer *writer, size_t *size)
{
    *size = total_size(writer);
    section whole = {.bytes = malloc(*size), .room = *size};
    if (!whole.bytes) return NULL;
    put_word(&whole, PACK_MAGIC);
    for (const section *list = writer->sections; list < writer->sections + SECTIONS; list++) {
        put_word(&whole, list->count);
        if (list->size) memcpy(whole.bytes + whole.size, list->bytes, list->size);
        whole.size += list->size;
    }
    return whole.bytes;
}
