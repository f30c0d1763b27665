/* The fields of actors, weapons and explosions, and of the actions and attacks that they share. */
#include "level/fields.h"

#define END_OF(rows) ((rows) + sizeof(rows) / sizeof(field_desc))

/* clang-format off */
#define OWNER slat_pose
static const field_desc POSE[] = {
    {FIELD(ticks), .play = 1}, {FIELD(frame)}, {FIELD(strikes), .play = 2}};
const record_desc slat_pose_record = RECORD_OF(slat_pose, POSE);
#undef OWNER

#define OWNER slat_action
static const field_desc ACTION[] = {
    {FIELD(texture), KEY_BY_CODE("sprite", PICTURE, "The one at rest", "The frames' sheet.")},
    {FIELD(pose_count), .most = SLAT_MAX_POSES},
    {PARTS(poses, slat_pose_record),
        KEY_BY_CODE("frames", OTHER, "All, in turn", "A list of up to 16, numbered from 0.")},
    {KEY("seconds", SECONDS, "The sheet's, or 1/7", "For all frames, or a list with one for each.",
        0, MOST_SECONDS)},
    {KEY("strikes", OTHER, "The middle one",
        "For an attack: the places in `frames`, from 1, at whose start it lands.")},
    {FIELD(sound), KEY("sound", SOUND, "None",
        "Played as it begins; in a walk, each time round; in an attack, at each strike.")}};
const record_desc slat_action_record = RECORD_OF(slat_action, ACTION);
#undef OWNER

#define OWNER slat_falloff
static const field_desc FALLOFF[] = {{FIELD(from), .most = INT32_MAX}, {FIELD(least)}, {FIELD(most)}};
const record_desc slat_falloff_record = RECORD_OF(slat_falloff, FALLOFF);
#undef OWNER

#define OWNER slat_attack
#define RANGE(name, slot, usual, help) FIELD(name), .most = INT32_MAX, .play = (slot), \
    KEY(#name, NUMBER, usual, help, LEAST_LENGTH, SLAT_MAX_MAP_SIDE)
static const field_desc ATTACK[] = {
    {PART(action, slat_action_record), .play = PLAY_APART},
    {FIELD(least), .play = 1}, {FIELD(most), .play = 2},
    {KEY("damage", WHOLE, "Required", "Or `[least, most]`.", 0, UINT16_MAX)},
    {FIELD(reach), .most = INT32_MAX, .play = 3, KEY("reach", NUMBER, "No limit",
        "From centre to centre.", LEAST_LENGTH, SLAT_MAX_MAP_SIDE)},
    {FIELD(half_range), .most = INT32_MAX, .play = 4, KEY("half_range", NUMBER, "Never",
        "The range at which damage is halved: it is scaled by h / (h + range).",
        LEAST_LENGTH, SLAT_MAX_MAP_SIDE)},
    {PARTS(falloff, slat_falloff_record), KEY_BY_CODE("falloff", OTHER, "None",
        "Up to 3 ranges, each with the `damage` from there on: `{2: [0, 30], 4: 5}`.")},
    {FIELD(whole_cells), .play = 12, KEY("whole_cells", TRUTH, "`false`",
        "Range is counted from cell to cell along the longer axis, and rounded down.")},
    {FIELD(range_scale), .most = 16 * SLAT_ONE, .play = 13, KEY("range_scale", NUMBER, "1",
        "For damage and misses, the range is multiplied by this.", LEAST_LENGTH, 16)},
    {FIELD(miss), .play = 5, KEY("miss", CHANCE, "0", "The chance of a miss.", 0, 100)},
    {FIELD(miss_per_cell), .play = 6, KEY("miss_per_cell", CHANCE, "0", "Added to that.", 0, 100)},
    {RANGE(sure_range, 14, "None", "Nearer than this, `miss_per_cell` does not count.")},
    {FIELD(miss_unseen), .play = 15, KEY("miss_unseen", CHANCE, "`miss_per_cell`",
        "An enemy's `miss_per_cell` while the player faces away from it.", 0.4, 100)},
    {FIELD(miss_moving), .play = 7,
        KEY("miss_moving", CHANCE, "0", "Added for an enemy, while the player moves.", 0, 100)},
    {FIELD(pellets), .play = 8,
        KEY("pellets", WHOLE, "1", "In each strike. Each hits or misses by itself.", 1, UINT8_MAX)},
    {FIELD(spread), .play = 9, KEY("spread", DEGREES, "0",
        "How far a weapon's pellets, and all missiles, stray to each side.", 0, 90)},
    {FIELD(missile), .play = 10, .play_if_set = true, KEY("missile", THING, "None",
        "A projectile, which misses only by flying wide. Up to 256 are in the air.")},
    {FIELD(missile_speed), .most = INT32_MAX, .play = 11,
        KEY("missile_speed", NUMBER, "6", "", LEAST_LENGTH, MOST_SPEED)},
    {RANGE(missile_reach, 16, "The player's `half_width`",
        "An enemy's missile hits a player whose centre is this near on both axes.")},
    {FIELD(veer), .play = 17, KEY("veer", DEGREES, "0",
        "An enemy's missile flies this far to the right of its aim.", -180, 180)},
    {RANGE(begins_within, 18, "`reach`", "An enemy begins it only this near.")},
    {FIELD(breaks_off), .play = 19, KEY("breaks_off", CHANCE, "0",
        "The chance that an enemy stops after each frame that strikes, but for the last.", 0, 100)},
    {GLOW_KEY("A flash at the attacker, for each frame that strikes. A missile has its own.")}};
const record_desc slat_attack_record = RECORD_OF(slat_attack, ATTACK);
#undef OWNER

#define OWNER slat_actor
#define ACTION_KEY(name, help) \
    PART(name, slat_action_record), .play = PLAY_APART, KEY_BY_CODE(#name, KEYS, "None", help)
static const field_desc ACTOR[] = {
    {FIELDS(health), .play = PLAY_APART, KEY("health", BY_SKILL, "20", "", 1, UINT16_MAX)},
    {FIELD(patrol_speed), .play = 1,
        KEY("patrol_speed", NUMBER, "0.75", "", LEAST_LENGTH, MOST_SPEED)},
    {FIELD(chase_speed), .play = 2,
        KEY("chase_speed", NUMBER, "2", "With 0 it holds its ground.", 0, MOST_SPEED)},
    {FIELD(least_reaction), .play = 3}, {FIELD(most_reaction), .play = 4},
    {KEY("reaction", SECONDS, "0", "From noticing the player to the chase; or `[least, most]`.",
        0, MOST_SECONDS)},
    {FIELD(hesitation), .play = 5, KEY("hesitation", SECONDS, "0.23",
        "The mean wait between attacks, for each cell of range.", 0.01, MOST_SECONDS)},
    {FIELD(pause), .play = 11, KEY("pause", SECONDS, "By `hesitation`",
        "The mean wait between attacks, whatever the range.", 0.01, MOST_SECONDS)},
    {RANGE(keeps_off, 12, "None", "It backs away from a player who is nearer than this.")},
    {FIELD(hunts), .play = 13, KEY("hunts", TRUTH, "`false`", "It chases from the start.")},
    {FIELD(sees_behind), .play = 14, KEY("sees_behind", TRUTH, "`false`", "It sees all round.")},
    {FIELD(opens), .most = SLAT_OPENS_ALL, .play = 7,
        KEY_BY_CODE("opens", WORD, "`unlocked`", "Which doors.",
        .words = "unlocked all none")},
    {ACTION_KEY(walk, "An [action](#actions).")},
    {ACTION_KEY(pain, "An action. Without one it does not flinch.")},
    {ACTION_KEY(die, "An action, whose last frame stays. Without one it vanishes.")},
    {PART(attack, slat_attack_record), .play = PLAY_APART,
        KEY_BY_CODE("attack", KEYS, "None", "See [attacks](#attacks).")},
    {LIST(also, also_count, slat_attack_record), .most = SLAT_MAX_ALSO,
        KEY_BY_CODE("also", KEYS, "None", "Up to 8 more [attacks](game.md#bosses), which land "
        "during the frames of `attack`.", .many = IN_A_LIST)},
    {FIELDS(death_sounds), KEY_BY_CODE("death_sounds", SOUND, "None",
        "Up to 8, of which one is played as it dies.", .many = IN_A_LIST)},
    {FIELD(alert_sound), KEY("alert_sound", SOUND, "None", "As the chase begins.")},
    {FIELD(score), .play = 6, KEY("score", WHOLE, "0", "For killing it.", 0, MOST_SCORE)},
    {FIELD(drops), KEY("drops", THING, "Nothing",
        "What it leaves. If that is an enemy, it rises again as that.")},
    {FIELD(drops_instead), KEY("drops_instead", THING, "`drops`",
        "What it leaves in place of a weapon, if the player has that one or a better.")},
    {FIELD(remains), KEY("remains", THING, "Nothing",
        "Scenery or a pick-up that it leaves as it rises as another.")},
    {FIELD(revive_health), .play = 15, KEY("revive_health", WHOLE, "Never",
        "The health with which it gets up once `die` is over. The tally leaves it out.",
        1, UINT16_MAX)},
    {FIELD(exit), .most = SLAT_EXIT_END, .play = 8,
        KEY("exit", EXIT, "`false`", "Its death ends the level.")},
    {FIELD(immortal), .play = 9,
        KEY("immortal", TRUTH, "`false`", "It cannot be hurt, and the tally leaves it out.")},
    {FIELD(role), .most = SLAT_ROLE_BREAKABLE, .play = 10}};
const record_desc slat_actor_record = RECORD_OF(slat_actor, ACTOR);

static const field_desc WALKS[] = {
    {FIELD(patrol_speed), KEY("speed", NUMBER, "0.75", "", LEAST_LENGTH, MOST_SPEED)},
    {ACTION_KEY(walk, "An [action](#actions).")},
    {FIELD(opens),
        KEY_BY_CODE("opens", WORD, "`unlocked`", "Which doors.",
        .words = "unlocked all none")}};
const record_desc slat_walks_record = {"walks", sizeof(OWNER), WALKS, END_OF(WALKS)};

static const field_desc BREAKS[] = {
    {FIELDS(health), KEY("health", BY_SKILL, "20", "", 1, UINT16_MAX)},
    {ACTION_KEY(die, "An [action](#actions), whose last frame stays. Without one it vanishes.")},
    {FIELD(drops), KEY("drops", THING, "Nothing", "What it leaves.")},
    {FIELD(score), KEY("score", WHOLE, "0", "For breaking it.", 0, MOST_SCORE)},
    {FIELD(exit), KEY("exit", EXIT, "`false`", "Breaking it ends the level.")}};
const record_desc slat_breaks_record = {"breaks", sizeof(OWNER), BREAKS, END_OF(BREAKS)};
#undef OWNER

#define OWNER slat_explosion
static const field_desc EXPLOSION[] = {
    {PART(action, slat_action_record)},
    {FIELD(radius), .most = MOST_RADIUS * SLAT_ONE, .play = 1,
        KEY("radius", NUMBER, "2", "", LEAST_LENGTH, MOST_RADIUS)},
    {FIELD(damage), .play = 2, KEY("damage", WHOLE, "50",
        "At its centre. It falls evenly to nothing at the radius.", 0, UINT16_MAX)},
    {FIELD(size), .most = SLAT_MAX_HEIGHT * SLAT_ONE, KEY("size", NUMBER, "1",
        "The width and height of its picture.", LEAST_LENGTH, SLAT_MAX_HEIGHT)},
    {GLOW_KEY("It shines for as long as the explosion is seen.")}};
const record_desc slat_explosion_record = RECORD_OF(slat_explosion, EXPLOSION);
#undef OWNER

#define OWNER slat_ammo_kind
static const field_desc AMMO_KIND[] = {
    {FIELD(variable), .play = 1},
    {KEY("start", WHOLE, "0", "What a new game has.", 0, UINT16_MAX)},
    {FIELD(most), .play = 2, KEY("most", WHOLE, "99, or `start` if more",
        "The most that can be carried.", 1, UINT16_MAX)}};
const record_desc slat_ammo_kind_record = RECORD_OF(slat_ammo_kind, AMMO_KIND);
#undef OWNER

#define OWNER slat_weapon
static const field_desc WEAPON[] = {
    {FIELD(name)},
    {FIELD(texture),
        KEY("sprite", PICTURE, "None", "At rest, in the middle of the view's lower edge.")},
    {FIELD(height), .most = INT32_MAX,
        KEY("height", NUMBER, "1", "Of the picture, as a part of the view's.", LEAST_LENGTH, 4)},
    {FIELD(owned), .play = 4, KEY("owned", TRUTH, "`false`",
        "The player starts with it, and holds the last such weapon.")},
    {PART(attack, slat_attack_record), .play = PLAY_APART,
        KEY_BY_CODE("attack", KEYS, "None", "See [attacks](#attacks).")},
    {FIELD(aim), .play = 1,
        KEY("aim", DEGREES, "0", "How far to each side it finds a target.", 0, 80)},
    {FIELD(rounds), .play = 2,
        KEY("rounds", WHOLE, "0", "Ammunition for each strike.", 0, UINT16_MAX)},
    {FIELD(ammo_kind), .most = SLAT_MAX_AMMO_KINDS, .play = 5,
        KEY("ammo_kind", AMMO_KIND, "Plain `ammo`", "The [kind](#kinds-of-ammunition) it uses.")},
    {FIELD(repeat), .play = 3, KEY("repeat", SECONDS, "A press for each attack",
        "While fire is held, the time from its first strike to the next first strike.",
        0, MOST_SECONDS)}};
const record_desc slat_weapon_record = RECORD_OF(slat_weapon, WEAPON);
/* clang-format on */
