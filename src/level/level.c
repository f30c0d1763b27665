/* The fields of a level as a whole, and of its player. */
#include "level/fields.h"

/* A pack holds a sound's file or its samples, and never both. */
static uint64_t sample_count(const void *data)
{
    const slat_sound *sound = data;
    return sound->file_size ? 0 : sound->sample_count;
}

static uint64_t sound_file_size(const void *data)
{
    return ((const slat_sound *)data)->file_size;
}

static uint64_t track_file_size(const void *data)
{
    return ((const slat_track *)data)->file_size;
}

static uint64_t outline_length(const void *data)
{
    return ((const slat_glyph *)data)->outline_length;
}

/* clang-format off */
#define OWNER slat_glyph
static const field_desc GLYPH[] = {
    {FIELD(code_point)}, {FIELD(advance)}, {FIELD(outline_length)},
    {ARRAY(outline, outline_length)}};
const record_desc slat_glyph_record = RECORD_OF(slat_glyph, GLYPH);
#undef OWNER

#define OWNER slat_sound
static const field_desc SOUND[] = {
    {FIELD(sample_count)}, {FIELD(rate)}, {FIELD(file_size)}, {ARRAY(samples, sample_count)},
    {ARRAY(file, sound_file_size)}};
const record_desc slat_sound_record = RECORD_OF(slat_sound, SOUND);
#undef OWNER

#define OWNER slat_track
static const field_desc TRACK[] = {
    {FIELD(file_size)}, {FIELD(checksum)}, {FIELD(sample_count)}, {FIELD(rate)},
    {ARRAY(file, track_file_size)}};
const record_desc slat_track_record = RECORD_OF(slat_track, TRACK);
#undef OWNER

#define OWNER slat_key
static const field_desc DOOR_KEY[] = {{FIELD(name)}, {FIELD(colour)}};
const record_desc slat_key_record = RECORD_OF(slat_key, DOOR_KEY);
#undef OWNER

#define OWNER slat_word
static const field_desc WORD[] = {{FIELD(name)}, {FIELD(text)}};
const record_desc slat_word_record = RECORD_OF(slat_word, WORD);
#undef OWNER

#define OWNER slat_player_rules
static const field_desc PLAYER[] = {
    {FIELD(speed), .most = INT32_MAX, .play = 6,
        KEY("speed", NUMBER, "3.5", "Walking.", LEAST_LENGTH, MOST_SPEED)},
    {FIELD(run_speed), .most = INT32_MAX, .play = 7,
        KEY("run_speed", NUMBER, "5/3 of `speed`", "Running.", LEAST_LENGTH, MOST_SPEED)},
    {FIELD(health), .play = 8,
        KEY("health", WHOLE, "100", "At the start, and the most.", 1, UINT16_MAX)},
    {FIELD(ammo), .play = 9,
        KEY("ammo", WHOLE, "0", "At the start, for weapons with no `ammo_kind`.", 0, UINT16_MAX)},
    {FIELD(most_ammo), .play = 10, KEY("most_ammo", WHOLE, "99, or `ammo` if more",
        "The most that can be carried.", 1, UINT16_MAX)},
    {FIELDS(damage), .play = PLAY_APART, KEY("damage", BY_SKILL, "`[40, 70, 100, 130]`",
        "The per cent of damage that is taken.", 1, 1000)},
    {FIELD(damage_rounds_down), .play = 31, KEY("damage_rounds_down", TRUTH, "`false`",
        "That share is rounded down, even to 0. Otherwise it is the nearest, and at least 1.")},
    {FIELD(bob), .most = SLAT_ONE / 8, KEY("bob", NUMBER, "0",
        "How far the view dips with each step; try 0.03. A player can turn it off.", 0, 0.125)},
    {GLOW_KEY("A light that the player carries. With a `cone` it is a flashlight.")},
    {KEY("half_width", NUMBER, "0.25", "Of the player's square body.", LEAST_LENGTH, 8)}};
const record_desc slat_player_rules_record = RECORD_OF(slat_player_rules, PLAYER);
#undef OWNER

#define OWNER slat_lives
static const field_desc LIVES[] = {
    {FIELD(variable), .play = 20}, {FIELD(next_variable), .play = 21},
    {KEY("start", WHOLE, "3", "Spare lives in a new game.", 0, UINT16_MAX)},
    {FIELD(most), .play = 22,
        KEY("most", WHOLE, "9, or `start` if more", "The most that can be held.", 1, UINT16_MAX)},
    {FIELD(every), .most = MOST_SCORE, .play = 23,
        KEY("every", WHOLE, "Never", "Points that earn another.", 1, MOST_SCORE)},
    {FIELD(sound), KEY("sound", SOUND, "None", "Played when points earn one.")},
    {FIELD(lose_weapons), .play = 24, KEY("lose_weapons", TRUTH, "`false`",
        "A death leaves only the weapons and ammunition of a new game.")}};
const record_desc slat_lives_record = RECORD_OF(slat_lives, LIVES);
#undef OWNER

#define OWNER slat_bonus
#define POINTS(name, slot, help) \
    FIELD(name), .play = (slot), KEY(#name, WHOLE, "0", help, 0, MOST_SCORE)
static const field_desc BONUS[] = {
    {POINTS(finish, 25, "For reaching an exit.")},
    {POINTS(second, 26, "For each second under `par`.")},
    {POINTS(kills, 27, "For every enemy, if there are any.")},
    {POINTS(secrets, 28, "For every secret, likewise.")},
    {POINTS(treasure, 29, "For all the treasure, likewise.")}};
const record_desc slat_bonus_record = RECORD_OF(slat_bonus, BONUS);
#undef OWNER

#define OWNER slat_level_sounds
#define SOUND_KEY(name, help) FIELD(name), KEY(#name, SOUND, "None", help)
static const field_desc SOUNDS[] = {
    {SOUND_KEY(door_opens, "")}, {SOUND_KEY(door_shuts, "")},
    {SOUND_KEY(locked, "A lock is tried without its key.")},
    {SOUND_KEY(pushwall, "One begins to move.")},
    {SOUND_KEY(hurt, "The player is wounded.")}, {SOUND_KEY(die, "The player dies.")},
    {SOUND_KEY(exit, "The level ends.")}, {SOUND_KEY(no_ammo, "An empty weapon is fired.")}};
const record_desc slat_level_sounds_record = RECORD_OF(slat_level_sounds, SOUNDS);
#undef OWNER

#define OWNER slat_level
static const field_desc LEVEL[] = {
    {KEY("slat", WHOLE, "1", "The format's version.", 1, 1000)},
    {FIELD(name), KEY("name", TEXT, "None", "Its title.")},
    {KEY("include", LEVEL, "None", "A YAML file, or a list of them, whose keys this file adds to "
        "and overrides. `tiles`, `things`, `weapons`, `ammo_kinds`, `keys`, `sounds`, `player`, "
        "`lives`, `bonus`, `fog`, `vars`, `title`, `ending`, `colours`, `show`, `words` "
        "and `scripts` are overridden an entry at a time.",
        .many = IN_A_LIST)},
    {PART(world, slat_world_record)},
    {POINT(start), .play = 1, KEY_BY_CODE("start", POINT, "The grid's",
        "Or `{at: [x, y], facing: north}`. A level has one start.")},
    {FIELD(angle), .play = 3},
    {FIELD(aspect), .most = 16 * SLAT_ONE,
        KEY("aspect", NUMBER, "1", "How tall a cell looks for its width.", 0.0625, 16)},
    {FIELD(half_width), .most = 8 * SLAT_ONE, .play = 4},
    {LIST(kinds, kind_count, slat_thing_kind_record),
        KEY_BY_CODE("things", KEYS, "None", "The kinds of [thing](#things), by name.",
        .many = BY_NAME)},
    {LIST(things, thing_count, slat_thing_record), .most = SLAT_MAX_SPRITES,
        KEY_BY_CODE("place", KEYS, "None", "A list of [placed things](#placed-things).",
        .many = IN_A_LIST)},
    {LIST(actors, actor_count, slat_actor_record), .game_only = true},
    {LIST(weapons, weapon_count, slat_weapon_record), .most = SLAT_MAX_WEAPONS, .game_only = true,
        KEY_BY_CODE("weapons", KEYS, "None", "Up to 9 [weapons](#weapons) by name, weakest first. "
        "Keep one order in all the levels of a campaign.",
        .many = BY_NAME)},
    {LIST(ammo_kinds, ammo_kind_count, slat_ammo_kind_record), .most = SLAT_MAX_AMMO_KINDS,
        .game_only = true, KEY_BY_CODE("ammo_kinds", KEYS, "None",
        "Up to 16 [kinds of ammunition](#kinds-of-ammunition) by name.",
        .many = BY_NAME)},
    {LIST(explosions, explosion_count, slat_explosion_record), .game_only = true},
    {LIST(glows, glow_count, slat_glow_record), .game_only = true},
    {LIST(keys, key_count, slat_key_record), .most = SLAT_MAX_KEYS, .game_only = true,
        KEY_BY_CODE("keys", COLOUR, "By name",
        "The colour of each key, as `{gold: \"#e8c040\"}`. A level has up to 15.",
        .many = BY_NAME)},
    {LIST(sounds, sound_count, slat_sound_record), .most = UINT16_MAX, .game_only = true},
    {PART(player, slat_player_rules_record), .play = PLAY_WITHIN, .game_only = true,
        KEY("player", KEYS, "", "See [the player](#the-player).",
        .example = "keys such as {health: 100, ammo: 8}")},
    {PART(lives, slat_lives_record), .play = PLAY_WITHIN, .game_only = true,
        KEY_BY_CODE("lives", KEYS, "Without end", "See [lives](#lives). A number is their `start`.")},
    {PART(bonus, slat_bonus_record), .play = PLAY_WITHIN, .game_only = true,
        KEY("bonus", KEYS, "None", "See [the bonus](#the-bonus).",
        .example = "keys such as {second: 500, secrets: 10000}")},
    {FIELD(totals), .play = 30, .game_only = true, KEY_BY_CODE("totals", TRUTH, "`false`",
        "Variables [sum up the tallies](game.md#lives-and-bonuses) of the levels so far.")},
    {PART(sound_of, slat_level_sounds_record), .game_only = true,
        KEY("sounds", KEYS, "None", "See [sounds](#sounds).",
        .example = "keys such as {door_opens: door.wav}")},
    {LIST(tracks, track_count, slat_track_record), .most = UINT16_MAX, .game_only = true},
    {FIELD(music), .game_only = true,
        KEY("music", MUSIC, "`none`", "It [loops](sound.md#music) from the start.")},
    {FIELD(footsteps), .game_only = true,
        KEY("footsteps", SOUND, "None", "The player's, where a tile has none of its own.")},
    {FIELD(next), .game_only = true,
        KEY_BY_CODE("next", LEVEL, "The game is won", "The level that an exit leads to.")},
    {FIELD(secret_next), .game_only = true,
        KEY_BY_CODE("secret_next", LEVEL, "`next`", "The level that a secret exit leads to.")},
    {FIELD(par), .game_only = true,
        KEY("par", SECONDS, "None", "A good time, for the tally.", 0, 86400)},
    {FIELD(most_at_once), .play = 64, .game_only = true},
    {FIELD(earshot), .play = 5, .game_only = true,
        KEY("earshot", WHOLE, "16", "Steps that noise travels.", 1, 40)},
    {FIELD(message), .game_only = true, KEY("message", TEXT, "None", "Shown at the start.")},
    {LIST(font.glyphs, font.glyph_count, slat_glyph_record), .game_only = true,
        KEY_BY_CODE("font", FONT, "The built-in one",
        "A TrueType or OpenType file, for all [text](levels.md#text).")},
    {LIST(words, word_count, slat_word_record), .most = 4096, .game_only = true,
        KEY_BY_CODE("words", TEXT, "English",
        "The game's own [words](#words) in another language, as `{resume: Weiter}`.",
        .many = BY_NAME)},
    {PART(presentation, slat_presentation_record), .game_only = true},
    {PART(hud, slat_hud_record), .game_only = true},
    {LIST(tile_rules, tile_rule_count, slat_tile_rules_record), .most = SLAT_MAX_TILES,
        .game_only = true},
    {PART(events, slat_events_record), .play = PLAY_WITHIN, .game_only = true}};
const record_desc slat_level_record = RECORD_OF(slat_level, LEVEL);
/* clang-format on */
