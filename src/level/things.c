/* The fields of things, and of their kinds. */
#include "level/fields.h"

/* clang-format off */
#define OWNER slat_sprite
static const field_desc SPRITE[] = {
    {POINT(at)}, {FIELD(heading)},
    {FIELD(texture), KEY("sprite", PICTURE, "Not drawn", "It is drawn as a billboard.")},
    {FIELD(width), KEY("width", NUMBER, "1", "Of the picture.", LEAST_LENGTH, SLAT_MAX_HEIGHT)},
    {FIELD(height), KEY("height", NUMBER, "1", "Of the picture.", LEAST_LENGTH, SLAT_MAX_HEIGHT)},
    {FIELD(lift), KEY("lift", NUMBER, "0", "From the floor to its lower edge.", ANY_HEIGHT)},
    {FIELD(frame), KEY("frame", WHOLE, "0", "The one that it shows, or starts on.", 0, UINT16_MAX)},
    {FIELD(bright), KEY("bright", TRUTH, "`false`", "Neither `light` nor glows change it.")},
    {FIELD(translucent), KEY("translucent", TRUTH, "`false`",
        "Its picture [blends](light.md#glass-and-ghosts) by its alpha.")}};
const record_desc slat_sprite_record = RECORD_OF(slat_sprite, SPRITE);
#undef OWNER

#define OWNER slat_pickup
static const field_desc PICKUP[] = {
    {FIELD(health), .play = 3, KEY("health", WHOLE, "0", "What it adds.", 0, UINT16_MAX)},
    {FIELD(health_below), .play = 5, KEY("health_below", WHOLE, "The most",
        "It heals only a player with less than this.", 0, UINT16_MAX)},
    {FIELD(ammo), .play = 4, KEY("ammo", WHOLE, "0", "What it adds.", 0, UINT16_MAX)},
    {FIELD(ammo_kind), .most = SLAT_MAX_AMMO_KINDS, .play = 30, KEY("ammo_kind", AMMO_KIND,
        "Its `weapon`'s, or plain", "The [kind](#kinds-of-ammunition) that `ammo` adds to.")},
    {FIELD(lives), .play = 31, KEY("lives", WHOLE, "0", "What it adds.", 0, UINT8_MAX)},
    {FIELD(score), .play = 6, KEY("score", WHOLE, "0", "What it adds.", 0, MOST_SCORE)},
    {FIELD(weapon), .most = SLAT_MAX_WEAPONS, .play = 7, KEY("weapon", WEAPON, "None", "")},
    {FIELD(key), .most = SLAT_MAX_KEYS, .play = 8, KEY("key", KEY, "None", "")},
    {FIELD(treasure), .play = 9, KEY("treasure", TRUTH, "`false`", "The tally counts it.")},
    {FIELD(exit), .most = SLAT_EXIT_END, .play = 10,
        KEY("exit", EXIT, "`false`", "Taking it ends the level.")},
    {FIELD(keeps_place), .play = 32, KEY("keeps_place", TRUTH, "`false`",
        "Its `exit` has no tally. The player arrives at the same place, and keeps their keys.")},
    {FIELD(sound), KEY("sound", SOUND, "None", "Played when it is taken.")},
    {FIELD(message), .play = 11, KEY("message", TEXT, "Its name", "Shown when it is taken.")}};
const record_desc slat_pickup_record = RECORD_OF(slat_pickup, PICKUP);
#undef OWNER

#define OWNER slat_thing_kind
static const field_desc KIND[] = {
    {FIELD(name)},
    {KEY("like", THING, "None", "This one starts from its keys.")},
    {PART(sprite, slat_sprite_record)},
    {FIELD(solid), .play = 1, KEY("solid", TRUTH, "`false`", "Bodies collide with it.")},
    {FIELD(half_width), .most = INT32_MAX, .play = 2,
        KEY("half_width", NUMBER, "0.3", "Of its square body.", LEAST_LENGTH, 0.5)},
    {FIELD(ambient), .game_only = true, KEY("ambient", SOUND, "None",
        "It [loops](sound.md#ambient-sound) where the thing is, until that is gone or dead.")},
    {GLOW_KEY("It shines until it is gone or dead. It needs no sprite.")},
    {PART(pickup, slat_pickup_record), .play = PLAY_WITHIN, .game_only = true,
        KEY("pickup", KEYS, "None", "See [pick-ups](#pick-ups).",
        .example = "keys such as {health: 25}")},
    {FIELD(actor), .game_only = true,
        KEY_BY_CODE("enemy", KEYS, "None", "See [enemies](#enemies).",
        .keys = &slat_actor_record)},
    {KEY("walks", KEYS, "None", "See [friends](#friends).",
        .keys = &slat_walks_record)},
    {KEY("breaks", KEYS, "None", "See [things that break](#things-that-break).",
        .keys = &slat_breaks_record)},
    {FIELD(explosion), .game_only = true,
        KEY_BY_CODE("explodes", KEYS, "None", "See [explosions](#explosions).",
        .keys = &slat_explosion_record)},
    {PART(events, slat_thing_events_record), .play = PLAY_WITHIN, .game_only = true}};
const record_desc slat_thing_kind_record = RECORD_OF(slat_thing_kind, KIND);
#undef OWNER

#define OWNER slat_thing
static const field_desc THING[] = {
    {FIELD(kind), KEY_BY_CODE("thing", THING, "None", "What stands here.")},
    {POINT(at), .play = 1, KEY("at", POINT, "Required",
        "In `place` only. A tile's thing stands in the middle of each of its cells.")},
    {FIELD(heading), .play = 3, KEY("facing", DIRECTION, "East", "On a tile, also for the start.")},
    {UNKEPT(heading), KEY("angle", DIRECTION, "East", "Another name for `facing`.")},
    {FIELD(skill), .play = 4, KEY("skill", WHOLE, "1",
        "It is there on this skill (difficulty) and above.", 1, SLAT_SKILLS)},
    {FIELD(patrols), .play = 5, .game_only = true, KEY("patrol", TRUTH, "`false`", "It patrols.")},
    {FIELD(deaf), .play = 6, .game_only = true,
        KEY("deaf", TRUTH, "`false`", "It lies in ambush: noise does not rouse it.")},
    {FIELD(tag), .play = 7, .game_only = true,
        KEY("tag", TAG, "None", "One that it has besides its kind's.")}};
const record_desc slat_thing_record = RECORD_OF(slat_thing, THING);
/* clang-format on */
