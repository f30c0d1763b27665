/* No save may harm a game, even with the right checksums. An input is a save or, if it does not
 * begin as one, a list of changes to make to a game before it is saved. */
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "game/digest.h"
#include "game/rules.h"
#include "game/stored/byte_stream.h"
#include "game/stored/save.h"

enum { TICKS = 40 };

static const slat_level *level;

static game *start(void **memory, const slat_game_options *options)
{
    const size_t bytes = slat_game_bytes(level);
    *memory = memset(fuzz_allocate(bytes), 0, bytes);
    game *g = NULL;
    require(slat_game_init(&g, *memory, bytes, level, options) == SLAT_OK);
    return g;
}

static void play(game *g, int ticks, uint8_t last_buttons)
{
    for (int tick = 0; tick < ticks; tick++) {
        const uint8_t buttons = tick % 2 ? SLAT_GAME_FIRE | SLAT_GAME_USE : 0;
        slat_game_tick(g, &(slat_game_input){.turn = tick << 16,
                                             .forward = SLAT_GAME_FULL_SPEED,
                                             .buttons = tick + 1 < ticks ? buttons : last_buttons,
                                             .answer = tick % 8 == 7});
    }
}

static void look(game *g)
{
    static slat_game_variables store;
    store.count = 0;
    require(slat_game_pass_on(g, &store));
    require(slat_game_page_of(g).choice_count <= SLAT_GAME_MAX_CHOICES);
    fuzz_draw_game(g);
}

static void load(const uint8_t *bytes, size_t size)
{
    static slat_game_variables store;
    save file = save_open(bytes, size);
    file.label.identity = save_identity(level);
    slat_game_options options = {0};
    save_start(&file, &options, &store);
    void *memory = NULL;
    game *g = start(&memory, &options);
    if (save_restore(&file, g) == SAVE_OK) {
        look(g);
        play(g, TICKS, 0);
        look(g);
        play(g, 1, SLAT_GAME_RESTART);
    }
    free(memory);
}

static void seal(uint8_t *bytes, size_t end)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < end; i++) sum = digest(sum, bytes[i]);
    bytes_put(&(byte_writer){bytes, end}, sum, 8);
}

static void load_sealed(const uint8_t *data, size_t size)
{
    uint8_t *bytes = memcpy(fuzz_allocate(size), data, size);
    byte_reader in = {.bytes = bytes, .size = size};
    bytes_get(&in, 8);
    bytes_get(&in, 2);
    bytes_get_block(&in);
    if (size - in.at >= 8) seal(bytes, in.at);
    seal(bytes, size - 8);
    load(bytes, size);
    free(bytes);
}

static void change(byte_reader *in, const record_desc *form, uint8_t *data)
{
    const field_desc *row = form->fields + bytes_get(in, 1) % (size_t)(form->end - form->fields);
    const bool is_list = row->type == FIELD_LIST;
    const uint32_t count = is_list ? *field_count(row, data) : row->type ? row->repeats : 0;
    if (!count) return;
    const size_t size = row->of ? row->of->size : is_list ? row->element_size : row->size;
    uint8_t *member = is_list ? field_pointer(row, data) : field_in(row, data, 0);
    member += bytes_get(in, 1) % count * size;
    if (row->of) {
        change(in, row->of, member);
        return;
    }
    const uint64_t how = bytes_get(in, 1), by = (uint64_t)(int8_t)bytes_get(in, 1) << how % 32;
    uint64_t value = how & 32 ? slat_integer_get(member, size) + by : by;
    if (row->room_offset) value %= *(const uint32_t *)(data + row->room_offset) + 1;
    slat_integer_set(member, size, value);
}

static void load_changed(const uint8_t *data, size_t size)
{
    byte_reader in = {.bytes = data, .size = size};
    const slat_game_options options = {0};
    void *memory = NULL;
    game *g = start(&memory, &options);
    play(g, (int)bytes_get(&in, 1), 0);
    while (in.at < size) change(&in, &GAME_RECORD, (uint8_t *)g);
    uint8_t *bytes = fuzz_allocate(save_write(NULL, &(save_label){0}, &options, g));
    load(bytes, save_write(bytes, &(save_label){0}, &options, g));
    free(bytes);
    free(memory);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (!level) level = slat_load(SAVED_LEVEL, NULL)->level;
    require(level);
    if (save_open(data, size).fault == SAVE_NOT_ONE)
        load_changed(data, size);
    else
        load_sealed(data, size);
    return 0;
}
