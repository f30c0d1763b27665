/* The fields of a level's events, and of what starts them. */
#include "level/fields.h"
#include "level/script.h"

static uint64_t code_length(const void *data)
{
    return ((const slat_events *)data)->code_length;
}

static uint64_t tagged_cells(const void *data)
{
    return ((const slat_tag *)data)->cell_count;
}

/* clang-format off */
#define EVENT(name, slot, help) FIELD(name), .play = (slot), KEY(#name, ACTIONS, "None", help)

#define OWNER slat_tile_rules
static const field_desc TILE_RULES[] = {
    {FIELD(tag), .play = 1, KEY("tag", TAG, "None",
        "A name for actions to aim at. It is also that of the thing that the tile places.")},
    {FIELD(remote), .play = 2, KEY("remote", TRUTH, "`false`",
        "Neither the player nor an enemy opens this door by hand.")},
    {FIELD(ambient), KEY("ambient", SOUND, "None",
        "It [loops](sound.md#ambient-sound) at these cells.")},
    {FIELD(footsteps), KEY("footsteps", SOUND, "The level's", "The player's, on this floor.")},
    {GLOW_KEY("Over the middle of a floor, or before each open face of a wall or door.")},
    {FIELD(higher)},
    {FIELD(area), .play = 8, KEY("area", WHOLE, "None",
        "Tiles with one number are one room [to noise](game.md#rules).", 1, UINT8_MAX)},
    {FIELD(push_again), .play = 9, KEY("push_again", TRUTH, "`false`",
        "A pushwall that stops on this floor can be pushed once more, as another secret.")},
    {EVENT(on_use, 3, "The player uses it, facing it or standing on it.")},
    {EVENT(on_shot, 4, "The player's shot or missile strikes its wall or panel, or an explosion does.")},
    {EVENT(on_enter, 5, "The player's centre comes into the cell, other than by teleport.")},
    {EVENT(on_stay, 6, "It starts again whenever it has ended, while the player is there.")},
    {EVENT(on_leave, 7, "The player's centre walks out of the cell.")}};
const record_desc slat_tile_rules_record = RECORD_OF(slat_tile_rules, TILE_RULES);
#undef OWNER

#define OWNER slat_thing_events
static const field_desc THING_EVENTS[] = {
    {FIELD(tag), .play = 12, KEY("tag", TAG, "None", "A name for actions to aim at.")},
    {EVENT(on_use, 13, "The player uses it.")},
    {EVENT(on_shot, 14, "The player's shot or missile strikes it, or an explosion does.")},
    {EVENT(on_touch, 15, "It and the player come to touch.")},
    {EVENT(on_take, 16, "The player takes it. With this it is taken even if it gives nothing.")},
    {EVENT(on_die, 17, "It is killed or broken.")}};
const record_desc slat_thing_events_record = RECORD_OF(slat_thing_events, THING_EVENTS);
#undef OWNER

#define OWNER slat_variable
static const field_desc VARIABLE[] = {{FIELD(name)}, {FIELD(value), .play = 1}};
const record_desc slat_variable_record = RECORD_OF(slat_variable, VARIABLE);
#undef OWNER

#define OWNER slat_tag
static const field_desc TAG[] = {
    {FIELD(name)}, {FIELD(facing), .play = 1}, {FIELD(cell_count)}, {ARRAY(cells, tagged_cells)}};
const record_desc slat_tag_record = RECORD_OF(slat_tag, TAG);
#undef OWNER

#define OWNER slat_phrase
static const field_desc PHRASE[] = {{FIELD(text)}, {FIELD(picture)}};
const record_desc slat_phrase_record = RECORD_OF(slat_phrase, PHRASE);
#undef OWNER

#define OWNER slat_destination
static const field_desc DESTINATION[] = {{FIELD(path)}, {FIELD(tag)}};
const record_desc slat_destination_record = RECORD_OF(slat_destination, DESTINATION);
#undef OWNER

#define OWNER slat_events
static const field_desc EVENTS[] = {
    {LIST(variables, variable_count, slat_variable_record), .most = SCRIPT_MAX_VARIABLES,
        KEY_BY_CODE("vars", WHOLE, "None",
        "[Variables](events.md#variables) and their first values.",
        .many = BY_NAME)},
    {KEY("scripts", ACTIONS, "None", "Lists of [actions](events.md#actions) by name, for `run`.",
        .many = BY_NAME)},
    {EVENT(on_start, 11, "The level starts, or starts again.")},
    {LIST(tags, tag_count, slat_tag_record)},
    {LIST(phrases, phrase_count, slat_phrase_record)},
    {LIST(destinations, destination_count, slat_destination_record)},
    {FIELD(code_length)}, {ARRAY(code, code_length)}};
const record_desc slat_events_record = RECORD_OF(slat_events, EVENTS);
/* clang-format on */
