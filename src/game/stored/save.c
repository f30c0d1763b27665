/* A save is a head and a body, each with its own checksum, so that harm to the body, which is most
 * of it, leaves the way to the level's start. No later format may change the head but to add to its
 * end. */
#define RECORD_KEEPS_NAMES
#include "game/stored/save.h"

#include "game/digest.h"
#include "game/rules.h"
#include "game/stored/byte_stream.h"
#include "game/stored/columns.h"

static const uint8_t MAGIC[8] = {'S', 'L', 'A', 'T', 'S', 'A', 'V', 'E'};

typedef struct {
    slat_game_options options;
    uint64_t arrival;
    uint32_t count;
    slat_game_variable *entries;
} brought;

/* clang-format off */
#define OWNER slat_game_variable
static const field_desc VARIABLE[] = {{FIELD(name)}, {FIELD(value)}};
static const record_desc VARIABLE_RECORD = RECORD_OF(slat_game_variable, VARIABLE);
#undef OWNER

#define OWNER brought
static const field_desc BROUGHT[] = {
    {FIELD(options.skill), .most = SLAT_SKILLS}, {FIELD(options.explore)},
    {FIELD(options.invulnerable)}, {PART(options.carry, CARRY_RECORD)}, {FIELD(options.seed)},
    {FIELD(arrival)}, {FIELD(count), .most = SLAT_GAME_MAX_VARIABLES},
    {LIST(entries, count, VARIABLE_RECORD)}};
static const record_desc BROUGHT_RECORD = RECORD_OF(brought, BROUGHT);
/* clang-format on */
static const columns_layout BROUGHT_LAYOUT = {.form = &BROUGHT_RECORD};

/* Each checksum is of all the bytes before it. */
static void put_checksum(byte_writer *out)
{
    bytes_put(out, out->bytes ? digest_bytes(out->bytes, out->at) : 0, 8);
}

static bool has_checksum(byte_reader *in)
{
    const uint64_t sum = digest_bytes(in->bytes, in->at);
    return bytes_get(in, 8) == sum && !in->failed;
}

static void *place_of(const byte_writer *out)
{
    return out->bytes ? out->bytes + out->at : NULL;
}

static void put_head(byte_writer *out, const save_label *label, const slat_game_options *start)
{
    const size_t head = bytes_begin_block(out);
    bytes_put_text(out, label->game ? label->game : "");
    bytes_put_text(out, label->level ? label->level : "");
    bytes_put_text(out, label->name ? label->name : "");
    bytes_put(out, label->map, 4);
    bytes_put(out, label->time, 8);
    bytes_put(out, label->serial, 8);

    brought with = {.options = *start};
    if (start->variables)
        with = (brought){*start, start->variables->arrival, start->variables->count,
                         (slat_game_variable *)start->variables->entries};
    const size_t block = bytes_begin_block(out);
    out->at += columns_write(&BROUGHT_LAYOUT, &with, place_of(out));
    bytes_end_block(out, block);
    bytes_end_block(out, head);
}

size_t save_write(void *bytes, const save_label *label, const slat_game_options *start,
                  const game *g)
{
    byte_writer out = {.bytes = bytes};
    for (size_t i = 0; i < sizeof MAGIC; i++) bytes_put(&out, MAGIC[i], 1);
    bytes_put(&out, SAVE_FORMAT, 2);
    put_head(&out, label, start);
    put_checksum(&out);

    bytes_put(&out, bytes && !label->identity ? save_identity(g->level) : label->identity, 8);
    size_t block = bytes_begin_block(&out);
    out.at += slat_game_snapshot(g, place_of(&out));
    bytes_end_block(&out, block);
    bytes_put(&out, SAVE_PARTS, 1);
    for (const save_bytes *part = label->parts; part < label->parts + SAVE_PARTS; part++) {
        block = bytes_begin_block(&out);
        if (bytes && part->size) __builtin_memcpy(place_of(&out), part->bytes, part->size);
        out.at += part->size;
        bytes_end_block(&out, block);
    }
    put_checksum(&out);
    return out.at;
}

static save_bytes get_bytes(byte_reader *in)
{
    const byte_reader block = bytes_get_block(in);
    return (save_bytes){block.bytes, block.size};
}

static void get_head(byte_reader head, save *file)
{
    file->label.game = bytes_get_text(&head);
    file->label.level = bytes_get_text(&head);
    file->label.name = bytes_get_text(&head);
    file->label.map = (uint32_t)bytes_get(&head, 4);
    file->label.time = bytes_get(&head, 8);
    file->label.serial = bytes_get(&head, 8);
    file->start = get_bytes(&head);
    file->has_start = !head.failed;
}

/* Parts that are not known are passed over: none bears on play. */
static bool get_body(byte_reader *in, save *file)
{
    file->label.identity = bytes_get(in, 8);
    file->snapshot = get_bytes(in);
    const uint64_t count = bytes_get(in, 1);
    for (uint64_t i = 0; i < count; i++) {
        const save_bytes part = get_bytes(in);
        if (i < SAVE_PARTS) file->label.parts[i] = part;
    }
    return has_checksum(in) && in->at == in->size;
}

save save_open(const void *bytes, size_t size)
{
    save file = {SAVE_NOT_ONE, .label = {.game = "", .level = "", .name = ""}};
    byte_reader in = {.bytes = bytes, .size = size};
    for (size_t i = 0; i < sizeof MAGIC; i++)
        if (bytes_get(&in, 1) != MAGIC[i]) return file;
    file.fault = SAVE_DAMAGED;
    const uint64_t format = bytes_get(&in, 2);
    const byte_reader head = bytes_get_block(&in);
    if (!has_checksum(&in)) return file;
    get_head(head, &file);
    if (format > SAVE_FORMAT) file.fault = SAVE_NEWER;

    save whole = file;
    whole.fault = SAVE_OK;
    return file.has_start && format == SAVE_FORMAT && get_body(&in, &whole) ? whole : file;
}

bool save_start(const save *file, slat_game_options *options, slat_game_variables *store)
{
    brought with = {.entries = store->entries};
    if (!file->has_start || columns_read(&BROUGHT_LAYOUT, &with, file->start.bytes,
                                         file->start.size) == COLUMNS_DAMAGED)
        return false;
    store->arrival = with.arrival;
    store->count = with.count;
    *options = with.options;
    options->variables = store;
    return true;
}

save_fault save_check(const save *file, const slat_level *level)
{
    if (file->fault) return file->fault;
    return file->label.identity == save_identity(level) ? SAVE_OK : SAVE_CHANGED;
}

save_fault save_restore(const save *file, game *g)
{
    const save_fault fault = save_check(file, g->level);
    if (fault) return fault;
    const columns_fault found = snapshot_read(g, file->snapshot.bytes, file->snapshot.size);
    return found == COLUMNS_UNKNOWN ? SAVE_NEWER : found ? SAVE_DAMAGED : SAVE_OK;
}
