/* Reads a pack by the table of fields, and then checks how its parts refer to each other. */
#include "level/mipmaps.h"
#include "pack/format.h"

static uint64_t destination_count(const void *data)
{
    return ((const packed_level *)data)->level.events.destination_count;
}

#define OWNER packed_level
static const field_desc PACKED_LEVEL[] = {
    {PART(level, slat_level_record)},         {FIELD(next)}, {FIELD(secret_next)},
    {ARRAY(destinations, destination_count)}, {FIELD(path)}, {FIELD(map)}};
const record_desc PACKED_LEVEL_RECORD = RECORD_OF(packed_level, PACKED_LEVEL);

typedef struct {
    const uint8_t *bytes;
    uint32_t size;
} blob;

typedef struct {
    const uint8_t *next;
    size_t words_left;
    pack_allocator *allocate;
    void *user;
    const char *fault; /* The first. After it, every word reads as 0. */

    blob *blobs;
    uint32_t blob_count;
    slat_texture *textures;
    uint32_t texture_count;
} reader;

static bool require(reader *in, bool holds, const char *fault)
{
    if (!holds && !in->fault) in->fault = fault;
    return !in->fault;
}

static uint32_t read_word(reader *in, uint32_t most)
{
    if (!require(in, in->words_left > 0, "it is cut short")) return 0;
    uint32_t word = 0;
    __builtin_memcpy(&word, in->next, sizeof word);
    in->next += sizeof word;
    in->words_left--;
    return require(in, word <= most, "a number is out of range") ? word : 0;
}

static size_t least_words(const record_desc *form)
{
    size_t words = 0;
    EACH_FIELD (row, form)
        if (is_packed(row))
            words += row->repeats * (row->type == FIELD_PART ? least_words(row->of) : 1);
    return words;
}

/* Memory is given only for as many as the rest of the pack could hold. */
static void *room_for(reader *in, uint32_t *count, size_t size, size_t words_each)
{
    void *room = NULL;
    if (*count && require(in, (uint64_t)*count * words_each <= in->words_left, "it is cut short")) {
        room = in->allocate(in->user, *count * size);
        require(in, room != NULL, "there is no memory for it");
    }
    if (!room) *count = 0;
    return room;
}

static blob read_blob_number(reader *in)
{
    const uint32_t number = read_word(in, in->blob_count);
    return number ? in->blobs[number - 1] : (blob){0};
}

static const void *read_text(reader *in)
{
    const blob text = read_blob_number(in);
    require(in, !text.bytes || (text.size && !text.bytes[text.size - 1]), "a text has no end");
    return text.bytes;
}

static const void *read_array(reader *in, uint64_t length, uint32_t width)
{
    const blob array = read_blob_number(in);
    require(in, array.size == length * width, "a map, picture or sound has the wrong size");
    return array.bytes;
}

static void read_record(reader *in, const record_desc *form, void *data);

static void *read_list(reader *in, const record_desc *form, uint32_t most, uint32_t *count)
{
    *count = read_word(in, most);
    uint8_t *records = room_for(in, count, form->size, least_words(form));
    for (uint32_t i = 0; i < *count && !in->fault; i++)
        read_record(in, form, records + i * form->size);
    return records;
}

static const void *read_pointer(reader *in, const field_desc *row, void *data)
{
    if (row->type == FIELD_TEXT) return read_text(in);
    if (row->type == FIELD_ARRAY) return read_array(in, row->length(data), row->element_size);
    if (row->type == FIELD_LIST)
        return read_list(in, row->of, row->most ? row->most : UINT32_MAX, field_count(row, data));
    const uint32_t number = read_word(in, in->texture_count);
    return number ? &in->textures[number - 1] : NULL;
}

static void read_record(reader *in, const record_desc *form, void *data)
{
    EACH_FIELD (row, form) {
        for (size_t i = 0; is_packed(row) && i < row->repeats; i++) {
            if (row->type == FIELD_PART) {
                read_record(in, row->of, field_in(row, data, i));
            } else if (field_is_number(row)) {
                const uint32_t word = read_word(in, UINT32_MAX);
                if (require(in, slat_field_admits(row, word), "a number is out of range"))
                    slat_integer_set(field_in(row, data, i), row->size, word);
            } else {
                const void *pointer = read_pointer(in, row, data);
                __builtin_memcpy(field_in(row, data, i), &pointer, sizeof pointer);
            }
        }
    }
}

static blob read_blob(reader *in)
{
    uint32_t palette[PACK_MAX_PALETTE] = {0};
    const uint32_t colours = read_word(in, PACK_MAX_PALETTE);
    for (uint32_t i = 0; i < colours; i++) palette[i] = read_word(in, UINT32_MAX);
    const uint32_t size = read_word(in, PACK_MAX_BYTES);
    const size_t words = (size + 3) / 4;
    if (!require(in, words <= in->words_left, "it is cut short")) return (blob){0};
    const uint8_t *bytes = in->next;
    in->next += 4 * words;
    in->words_left -= words;
    if (!colours || !size) return (blob){bytes, size};

    uint32_t *texels = in->allocate(in->user, size * sizeof *texels);
    if (!require(in, texels != NULL, "there is no memory for it")) return (blob){0};
    for (uint32_t i = 0; i < size; i++) texels[i] = palette[bytes[i]];
    return (blob){(const uint8_t *)texels, 4 * size};
}

static void read_blobs(reader *in)
{
    in->blob_count = read_word(in, UINT32_MAX);
    in->blobs = room_for(in, &in->blob_count, sizeof *in->blobs, 2);
    for (uint32_t i = 0; i < in->blob_count && !in->fault; i++) in->blobs[i] = read_blob(in);
}

/* Whether the cell has that kind of tile, and comes after the last one. */
static bool is_next_of_kind(const slat_world *world, slat_cell cell, slat_tile_kind kind,
                            int32_t *last)
{
    const slat_tile *tile = slat_world_tile(world, cell);
    const int32_t before = *last;
    *last = cell.y * world->width + cell.x;
    return tile && tile->kind == kind && *last > before;
}

static bool movers_are_placed(const slat_world *world)
{
    int32_t last = -1;
    for (uint32_t i = 0; i < world->door_count; i++)
        if (!is_next_of_kind(world, world->doors[i].cell, SLAT_TILE_DOOR, &last)) return false;
    last = -1;
    for (uint32_t i = 0; i < world->pushwall_count; i++)
        if (!is_next_of_kind(world, world->pushwalls[i].cell, SLAT_TILE_PUSHWALL, &last))
            return false;
    return true;
}

static bool things_are_known(const slat_level *level)
{
    for (uint32_t i = 0; i < level->thing_count; i++)
        if (level->things[i].kind >= level->kind_count ||
            !slat_world_tile(&level->world, slat_cell_of(level->things[i].at)))
            return false;
    for (uint32_t i = 0; i < level->kind_count; i++)
        if (level->kinds[i].actor > level->actor_count) return false;
    return true;
}

static bool tags_are_on_the_map(const slat_level *level)
{
    const uint32_t cells = (uint32_t)(level->world.width * level->world.height);
    for (uint32_t i = 0; i < level->events.tag_count; i++)
        for (uint32_t each = 0; each < level->events.tags[i].cell_count; each++)
            if (level->events.tags[i].cells[each] >= cells) return false;
    return true;
}

static bool outline_is_whole(const slat_glyph *shape)
{
    uint32_t at = 0;
    while (at < shape->outline_length) {
        const int16_t step = shape->outline[at];
        if (step < SLAT_OUTLINE_MOVE || step > (at ? SLAT_OUTLINE_CURVE : SLAT_OUTLINE_MOVE))
            return false;
        at += step == SLAT_OUTLINE_CURVE ? 7 : 3;
    }
    return at == shape->outline_length;
}

static bool font_is_sound(const slat_font *font)
{
    for (uint32_t i = 0; i < font->glyph_count; i++)
        if (!outline_is_whole(&font->glyphs[i]) ||
            (i && font->glyphs[i].code_point <= font->glyphs[i - 1].code_point))
            return false;
    return true;
}

static void check_level(reader *in, const packed_level *packed, uint32_t level_count)
{
    const slat_level *level = &packed->level;
    if (!require(in, slat_world_check(&level->world) == SLAT_OK, "a level has no map")) return;
    require(in, level->name != NULL, "a level has no name");
    require(in, !level->aspect || level->aspect >= SLAT_ONE / 16, "a number is out of range");
    require(in, movers_are_placed(&level->world), "a door or pushwall is out of place");
    require(in, things_are_known(level), "a thing is of no known kind, or outside its map");
    require(in, tags_are_on_the_map(level), "a tag is outside its map");
    require(in, font_is_sound(&level->font), "a glyph is damaged, or out of order");
    require(in,
            packed->next <= level_count && packed->secret_next <= level_count &&
                !packed->next == !level->next && !packed->secret_next == !level->secret_next,
            "a level leads to one that is missing");
    for (uint32_t i = 0; i < level->events.destination_count; i++)
        require(in, packed->destinations[i] - 1 < level_count,
                "a level leads to one that is missing");
}

const char *pack_read(pack *out, const void *bytes, size_t size, pack_allocator *allocate,
                      void *user)
{
    reader in = {.next = bytes, .words_left = size / 4, .allocate = allocate, .user = user};
    require(&in, size <= PACK_MAX_BYTES, "it is over 256 MB");
    require(&in, read_word(&in, UINT32_MAX) == PACK_MAGIC, "it is not level data");
    read_blobs(&in);
    uint32_t texture_count = 0;
    in.textures = read_list(&in, &slat_texture_record, UINT32_MAX, &texture_count);
    in.texture_count = texture_count;

    pack read = {0};
    read.levels = read_list(&in, &PACKED_LEVEL_RECORD, PACK_MAX_LEVELS, &read.level_count);
    require(&in, read.level_count > 0, "it holds no level");
    require(&in, in.words_left == 0 && size % 4 == 0, "it has bytes left over");
    for (uint32_t i = 0; i < read.level_count && !in.fault; i++)
        check_level(&in, &read.levels[i], read.level_count);
    for (uint32_t i = 0; i < read.level_count && !in.fault; i++)
        require(&in, slat_level_add_mipmaps(&read.levels[i].level, NULL, allocate, user),
                "there is no memory for it");
    *out = in.fault ? (pack){0} : read;
    return in.fault;
}
