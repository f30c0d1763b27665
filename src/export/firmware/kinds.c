/* Which kinds of thing a level can show. Levels share one file of rules, and each uses a part. */
#include "export/firmware/firmware.h"
#include "level/fields.h"
#include "level/script.h"

typedef struct {
    const slat_level *level;
    bool *kinds;
    bool found;
} search;

static void mark(search *state, int64_t number)
{
    if (number < 1 || number > state->level->kind_count || state->kinds[number - 1]) return;
    state->kinds[number - 1] = state->found = true;
}

static void mark_named_by(search *state, const record_desc *form, const void *data)
{
    EACH_FIELD (row, form) {
        for (size_t i = 0; row->type && i < row->repeats; i++) {
            if (row->type == FIELD_PART) mark_named_by(state, row->of, field_in(row, data, i));
            if (field_is_number(row) && row->key && row->key->value == VALUE_THING)
                mark(state, slat_field_value(row, data, i));
        }
        for (uint32_t i = 0; row->type == FIELD_LIST && i < *field_count(row, data); i++)
            mark_named_by(state, row->of, (char *)field_pointer(row, data) + i * row->of->size);
    }
}

void mark_kinds_in_play(const slat_level *level, bool game, bool *kinds)
{
    search state = {level, kinds, false};
    for (uint32_t i = 0; i < level->thing_count; i++) kinds[level->things[i].kind] = true;
    if (!game) return;
    EACH_INSTRUCTION (each, &level->events)
        if (each.op == OP_SPAWN) mark(&state, operand(&each, 3));
    for (uint32_t i = 0; i < level->weapon_count; i++)
        mark_named_by(&state, &slat_weapon_record, &level->weapons[i]);
    do {
        state.found = false;
        for (uint32_t i = 0; i < level->kind_count; i++) {
            const slat_thing_kind *kind = &level->kinds[i];
            if (kinds[i]) mark_named_by(&state, &slat_thing_kind_record, kind);
            if (kinds[i] && kind->actor)
                mark_named_by(&state, &slat_actor_record, &level->actors[kind->actor - 1]);
        }
    } while (state.found);
}
