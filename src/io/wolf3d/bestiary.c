#include "io/wolf3d/bestiary.h"

#define NORTH SLAT_DEGREES(270)
#define SOUTH SLAT_DEGREES(90)

/* clang-format off */
/* The game fires as a frame ends, and Slat as one begins: so each strike is a pose later here, and
 * an attack that ends with a shot has a last pose of one tick. */
#define BULLETS .most = 63, .falloff = {{2 * SLAT_ONE, 0, 31}, {4 * SLAT_ONE, 0, 15}},             \
    .whole_cells = true, .miss_per_cell = 16, .miss_unseen = 8, .miss_moving = 96
#define MARKSMAN .range_scale = SLAT_FIXED(0.667)
#define THROWN(damage, speed) MISSILE(damage, speed), .missile_reach = SLAT_FIXED(0.75)
#define ROCKETS THROWN(30, 8192)
/* For a further attack: poses of the first, from 0. */
#define AT(pose) [pose] = {.strikes = true}
#define STRIKES(...) .action = {.pose_count = SLAT_MAX_POSES, .poses = {__VA_ARGS__}}
#define SIX_SHOTS POSES(POSE(30, 0), POSE(10, 1), STRIKE(10, 2), STRIKE(10, 1), STRIKE(10, 2),     \
                        STRIKE(10, 1), STRIKE(10, 2), STRIKE(10, 0))
#define ONE_THROW POSES(POSE(30, 0), POSE(10, 1), STRIKE(1, 1))

static const slat_attack GUARD_SHOT = {POSES(POSE(20, 0), POSE(20, 1), STRIKE(20, 2)), BULLETS};
static const slat_attack OFFICER_SHOT = {POSES(POSE(6, 0), POSE(20, 1), STRIKE(10, 2)), BULLETS};
static const slat_attack MUTANT_SHOTS = {
    POSES(POSE(6, 0), STRIKE(20, 1), POSE(10, 2), STRIKE(20, 3)), BULLETS};
static const slat_attack SS_BURST = {
    POSES(POSE(20, 0), POSE(20, 1), STRIKE(10, 2), POSE(10, 1), STRIKE(10, 2), POSE(10, 1),
          STRIKE(10, 2), POSE(10, 1), STRIKE(10, 2)),
    BULLETS, MARKSMAN};
static const slat_attack BITE = {
    POSES(POSE(10, 0), POSE(10, 1), STRIKE(10, 2), POSE(10, 0), POSE(10, 3)),
    .most = 15, .miss = 76, .begins_within = SLAT_FIXED(1.125), .reach = 2 * SLAT_ONE};
static const slat_attack HANS_BURST = {SIX_SHOTS, BULLETS, MARKSMAN};
static const slat_attack BOSS_BURST = {SIX_SHOTS, BULLETS};
static const slat_attack HITLER_BURST = {
    POSES(POSE(30, 0), POSE(10, 1), STRIKE(10, 2), STRIKE(10, 1), STRIKE(10, 2), STRIKE(10, 1),
          STRIKE(1, 1)),
    BULLETS};
/* With the tick between attacks, 2 a tick. */
static const slat_attack TOUCH = {
    POSES(STRIKE(2, 0), STRIKE(2, 0), STRIKE(2, 0), STRIKE(2, 0), STRIKE(1, 0)),
    .least = 4, .most = 4, .reach = SLAT_FIXED(1.125)};
static const slat_attack SYRINGE_THROW = {ONE_THROW, THROWN(20, 8192)};
static const slat_attack ROCKET_SHOT = {ONE_THROW, ROCKETS};
static const slat_attack FLAMES = {
    POSES(POSE(8, 0), STRIKE(8, 0), STRIKE(8, 0), STRIKE(8, 0), STRIKE(8, 0), STRIKE(8, 0),
          STRIKE(8, 0), STRIKE(8, 0), STRIKE(8, 0)),
    THROWN(0, 4608)};

static const slat_attack ROCKET_FIRST = {
    POSES(POSE(30, 0), POSE(10, 1), STRIKE(10, 2), POSE(10, 3), POSE(10, 2), POSE(10, 3),
          POSE(1, 3)),
    ROCKETS};
static const slat_attack THEN_BULLETS = {STRIKES(AT(3), AT(4), AT(5), AT(6)), BULLETS};

static const slat_attack UBERMUTANT_BURST = {
    POSES(POSE(30, 0), POSE(12, 1), STRIKE(12, 2), STRIKE(12, 3), STRIKE(12, 2), STRIKE(12, 1),
          STRIKE(12, 0)),
    BULLETS};
static const slat_attack CLEAVERS = {
    .least = 10, .most = 10, .reach = SLAT_ONE, .whole_cells = true};

static const slat_attack KNIGHT_RIGHT = {
    POSES(POSE(30, 0), POSE(10, 1), STRIKE(10, 3), POSE(10, 2), POSE(10, 3), POSE(1, 3)),
    ROCKETS, .veer = SLAT_DEGREES(4)};
static const slat_attack KNIGHT_LEFT = {STRIKES(AT(4)), ROCKETS, .veer = SLAT_DEGREES(-4)};
static const slat_attack KNIGHT_BULLETS = {STRIKES(AT(2), AT(3), AT(4), AT(5)), BULLETS};

/* A third spark tires it out. */
static const slat_attack SPARKS = {
    POSES(POSE(10, 0), POSE(20, 1), STRIKE(10, 0), POSE(20, 1), STRIKE(10, 0), POSE(20, 1),
          STRIKE(10, 0), POSE(40, 2), POSE(40, 3), POSE(40, 2), POSE(40, 3), POSE(40, 2),
          POSE(40, 3), POSE(40, 2), POSE(1, 2)),
    ROCKETS, .breaks_off = 128};
static const slat_attack PANTING = {STRIKES(AT(8), AT(10), AT(12), AT(14))};

static const wolf_missile SYRINGE = {"syringe", {{317, 318, 319, 320}}, .views = 1};
static const wolf_missile FLAME = {"flame", {{326, 327}}, .views = 1};
static const wolf_missile ROCKET = {"rocket", {{370}}, WOLF_VIEWS, {{382, 383, 384}}};
static const wolf_missile SPEAR_ROCKET = {"rocket", {{292}}, WOLF_VIEWS, {{304, 305, 306}}};
static const wolf_missile HEAVY_ROCKET = {"heavy rocket", {{307}}, WOLF_VIEWS, {{319, 320, 321}}};
static const wolf_missile SPARK = {"spark", {{322, 323, 324, 325}}, .views = 1};

static const wolf_gait GLIDE = {{10, 10, 10, 10}, 0};
static const wolf_gait STOMP = {{16, 8, 16, 8}, 12};
static const wolf_gait SCUTTLE = {{10, 2, 10, 2}, 8};

#define FOUR(first, step) {{(first), (first) + (step), (first) + 2 * (step), (first) + 3 * (step)}}
#define BOSS(in, first_sprite) .game = (in), .walk = FOUR(first_sprite, 1)
#define REACTS(least, most) .least_reaction = (least), .most_reaction = (most)
#define FOE(points, ...) .score = (points), .health = {__VA_ARGS__}, REACTS(1, 1)
/* Those who throw things do so as often from afar, and keep their distance. */
#define THROWER .pause = 32, .keeps_off = SLAT_FIXED(3.5)
#define LAST .exit = SLAT_EXIT_END
#define GHOST(sprite)                                                                              \
    .game = WOLF_IN_WOLFENSTEIN, .walk = {{(sprite), (sprite) + 1}}, .gait = &GLIDE,               \
    .chase_speed = 1500, .does = {{.attack = &TOUCH}},                                             \
    .rules = {.immortal = true, .hunts = true, .pause = 1}
#define GUN(its) {.attack = &(its), .sound = SND_GUARD_FIRES}

static const wolf_enemy HITLER = {
    "Hitler", BOSS(WOLF_IN_WOLFENSTEIN, 345), .gait = &SCUTTLE, .chase_speed = 2560,
    .attack = {{349, 350, 351}}, .die = {{353, 354, 355, 356, 357, 358, 359, 352}},
    .speech_ticks = 141, .dying_ticks = 10, .lying_ticks = 20,
    .rules = {FOE(5000, 500, 700, 800, 900), LAST},
    .does = {{&HITLER_BURST, .sound = SND_BOSS_FIRES}}, .death_sounds = {SND_HITLER_DIES}};

static const wolf_enemy ENEMIES[] = {
    {"guard", .code = 108, .skill_step = 36, .drops = WOLF_USED_CLIP,
     .stand = 50, .walk = FOUR(58, WOLF_VIEWS), .pain = {{90}}, .attack = {{96, 97, 98}},
     .die = {{91, 92, 93, 95}}, .dying_ticks = 15, .patrol_speed = 512, .chase_speed = 1536,
     .rules = {.score = 100, .health = {25}, REACTS(1, 64)},
     .does = {GUN(GUARD_SHOT)}, .alert_sound = SND_GUARD_ALERT,
     .death_sounds = {SND_SCREAM_1, SND_SCREAM_2, SND_SCREAM_3, SND_SCREAM_4, SND_SCREAM_5,
                      SND_SCREAM_7, SND_SCREAM_8, SND_SCREAM_9}},
    {"officer", .code = 116, .skill_step = 36, .drops = WOLF_USED_CLIP,
     .stand = 238, .walk = FOUR(246, WOLF_VIEWS), .pain = {{278}}, .attack = {{285, 286, 287}},
     .die = {{279, 280, 281, 283, 284}}, .dying_ticks = 11, .patrol_speed = 512, .chase_speed = 2560,
     .rules = {.score = 400, .health = {50}, REACTS(2, 2)},
     .does = {GUN(OFFICER_SHOT)},
     .alert_sound = SND_OFFICER_ALERT, .death_sounds = {SND_OFFICER_DIES}},
    {"SS", .code = 126, .skill_step = 36, .drops = WOLF_MACHINE_GUN, .drops_instead = WOLF_USED_CLIP,
     .stand = 138, .walk = FOUR(146, WOLF_VIEWS), .pain = {{178}}, .attack = {{184, 185, 186}},
     .die = {{179, 180, 181, 183}}, .dying_ticks = 15, .patrol_speed = 512, .chase_speed = 2048,
     .rules = {.score = 500, .health = {100}, REACTS(1, 43)},
     .does = {{&SS_BURST, .sound = SND_SS_FIRES}},
     .alert_sound = SND_SS_ALERT, .death_sounds = {SND_SS_DIES}},
    {"dog", .code = 134, .skill_step = 36, .opens_none = true,
     .walk = FOUR(99, WOLF_VIEWS), .attack = {{135, 136, 137, 99}},
     .die = {{131, 132, 133, 134}}, .dying_ticks = 15, .patrol_speed = 1500, .chase_speed = 3000,
     .rules = {.score = 200, .health = {1}, REACTS(1, 32), .pause = 1},
     .does = {{&BITE, .sound = SND_DOG_BITES}},
     .alert_sound = SND_DOG_ALERT, .death_sounds = {SND_DOG_DIES}},
    {"mutant", .code = 216, .skill_step = 18, .drops = WOLF_USED_CLIP,
     .stand = 187, .walk = FOUR(195, WOLF_VIEWS), .pain = {{227}}, .attack = {{234, 235, 236, 237}},
     .die = {{228, 229, 230, 232, 233}}, .dying_ticks = 7, .patrol_speed = 512, .chase_speed = 1536,
     .rules = {.score = 700, .health = {45, 55, 55, 65}, REACTS(1, 43)},
     .does = {GUN(MUTANT_SHOTS)}, .death_sounds = {SND_MUTANT_DIES}},

    {"Hans", BOSS(WOLF_IN_WOLFENSTEIN, 296), .code = 214, .heading = SOUTH, .chase_speed = 1536,
     .attack = {{300, 301, 302}}, .die = {{304, 305, 306, 303}}, .dying_ticks = 15,
     .rules = {FOE(5000, 850, 950, 1050, 1200)}, .drops = WOLF_GOLD_KEY,
     .does = {{&HANS_BURST, .sound = SND_BOSS_FIRES}},
     .alert_sound = SND_HANS_ALERT, .death_sounds = {SND_HANS_DIES}},
    {"Gretel", BOSS(WOLF_IN_WOLFENSTEIN, 385), .code = 197, .heading = NORTH, .chase_speed = 1536,
     .attack = {{389, 390, 391}}, .die = {{393, 394, 395, 392}}, .dying_ticks = 15,
     .rules = {FOE(5000, 850, 950, 1050, 1200)}, .drops = WOLF_GOLD_KEY,
     .does = {GUN(BOSS_BURST)},
     .alert_sound = SND_GRETEL_ALERT, .death_sounds = {SND_GRETEL_DIES}},
    {"Schabbs", BOSS(WOLF_IN_WOLFENSTEIN, 307), .code = 196, .heading = SOUTH, .chase_speed = 1536,
     .attack = {{311, 312}}, .die = {{313, 314, 315, 316}},
     .speech_ticks = 150, .dying_ticks = 10, .lying_ticks = 20,
     .rules = {FOE(5000, 850, 950, 1550, 2400), THROWER, LAST},
     .does = {{&SYRINGE_THROW, SND_SCHABBS_THROWS, &SYRINGE}},
     .alert_sound = SND_SCHABBS_ALERT, .death_sounds = {SND_SCHABBS_DIES}},
    {"fake Hitler", BOSS(WOLF_IN_WOLFENSTEIN, 321), .code = 160, .heading = NORTH, .chase_speed = 1536,
     .attack = {{325}}, .die = {{328, 329, 330, 331, 332, 333}}, .dying_ticks = 10,
     .rules = {FOE(2000, 200, 300, 400, 500), .pause = 128}, .opens_none = true,
     .does = {{&FLAMES, SND_FLAMETHROWER, &FLAME}},
     .alert_sound = SND_FAKE_HITLER_ALERT, .death_sounds = {SND_FAKE_HITLER_DIES}},
    {"armoured Hitler", BOSS(WOLF_IN_WOLFENSTEIN, 334), .code = 178, .heading = SOUTH,
     .gait = &STOMP, .chase_speed = 1536, .becomes = &HITLER,
     .attack = {{338, 339, 340}}, .die = {{342, 343, 344, 341}}, .dying_ticks = 10, .lying_ticks = 1,
     .rules = {FOE(5000, 800, 950, 1050, 1200)},
     .does = {{&HITLER_BURST, .sound = SND_BOSS_FIRES}}, .step_sound = SND_ARMOUR_STEPS,
     .alert_sound = SND_HITLER_ALERT, .death_sounds = {SND_ARMOUR_BREAKS}},
    {"Giftmacher", BOSS(WOLF_IN_WOLFENSTEIN, 360), .code = 215, .heading = NORTH, .chase_speed = 1536,
     .attack = {{364, 365}}, .die = {{366, 367, 368, 369}},
     .speech_ticks = 141, .dying_ticks = 10, .lying_ticks = 20,
     .rules = {FOE(5000, 850, 950, 1050, 1200), THROWER, LAST},
     .does = {{&ROCKET_SHOT, SND_ROCKET_FIRED, &ROCKET}},
     .alert_sound = SND_GIFTMACHER_ALERT, .death_sounds = {SND_GIFTMACHER_DIES}},
    {"Fettgesicht", BOSS(WOLF_IN_WOLFENSTEIN, 396), .code = 179, .heading = SOUTH, .chase_speed = 1536,
     .attack = {{400, 401, 402, 403}}, .die = {{404, 405, 406, 407}},
     .speech_ticks = 141, .dying_ticks = 10, .lying_ticks = 20,
     .rules = {FOE(5000, 850, 950, 1050, 1200), THROWER, LAST},
     .does = {{&ROCKET_FIRST, SND_ROCKET_FIRED, &ROCKET}, {&THEN_BULLETS, .sound = SND_ROCKET_FIRED}},
     .alert_sound = SND_FETTGESICHT_ALERT, .death_sounds = {SND_FETTGESICHT_DIES}},
    {"red ghost", GHOST(288), .code = 224},
    {"orange ghost", GHOST(292), .code = 225},
    {"pink ghost", GHOST(290), .code = 226},
    {"blue ghost", GHOST(294), .code = 227},

    {"Trans", BOSS(WOLF_IN_SPEAR, 326), .code = 125, .heading = SOUTH, .chase_speed = 1536,
     .attack = {{330, 331, 332}}, .die = {{334, 335, 336, 333}},
     .speech_ticks = 106, .dying_ticks = 15,
     .rules = {FOE(5000, 850, 950, 1050, 1200), .sees_behind = true}, .drops = WOLF_GOLD_KEY,
     .does = {GUN(BOSS_BURST)},
     .alert_sound = SND_TRANS_ALERT, .death_sounds = {SND_TRANS_DIES}},
    {"Wilhelm", BOSS(WOLF_IN_SPEAR, 337), .code = 143, .heading = SOUTH, .chase_speed = 2048,
     .attack = {{341, 342, 343, 344}}, .die = {{345, 346, 347, 348}},
     .speech_ticks = 71, .dying_ticks = 10, .drops = WOLF_GOLD_KEY,
     .rules = {FOE(5000, 950, 1050, 1150, 1300), THROWER, .sees_behind = true},
     .does = {{&ROCKET_FIRST, SND_ROCKET_FIRED, &SPEAR_ROCKET}, GUN(THEN_BULLETS)},
     .alert_sound = SND_WILHELM_ALERT, .death_sounds = {SND_WILHELM_DIES}},
    {"Ubermutant", BOSS(WOLF_IN_SPEAR, 349), .code = 142, .heading = SOUTH, .chase_speed = 3000,
     .attack = {{353, 354, 355, 356}}, .die = {{357, 358, 359, 360, 361}},
     .speech_ticks = 71, .dying_ticks = 15, .drops = WOLF_GOLD_KEY,
     .rules = {FOE(5000, 1050, 1150, 1250, 1400), .sees_behind = true},
     .does = {GUN(UBERMUTANT_BURST), {.attack = &CLEAVERS}}, .death_sounds = {SND_UBERMUTANT_DIES}},
    {"Death Knight", BOSS(WOLF_IN_SPEAR, 362), .code = 161, .heading = SOUTH, .chase_speed = 2048,
     .attack = {{366, 367, 368, 369}}, .die = {{370, 371, 372, 373, 374, 375, 376}},
     .speech_ticks = 106, .dying_ticks = 10, .drops = WOLF_GOLD_KEY,
     .rules = {FOE(5000, 1250, 1350, 1450, 1600), THROWER, .sees_behind = true},
     .does = {{&KNIGHT_RIGHT, SND_KNIGHT_FIRES, &HEAVY_ROCKET},
              {&KNIGHT_LEFT, SND_KNIGHT_FIRES, &HEAVY_ROCKET}, GUN(KNIGHT_BULLETS)},
     .alert_sound = SND_KNIGHT_ALERT, .death_sounds = {SND_KNIGHT_DIES}},
    {"Angel of Death", BOSS(WOLF_IN_SPEAR, 385), .code = 107, .heading = SOUTH, .chase_speed = 1536,
     .attack = {{389, 390, 391, 392}}, .die = {{393, 394, 395, 396, 397, 398, 399, 400}},
     .speech_ticks = 106, .dying_ticks = 10, .lying_ticks = 130,
     .rules = {FOE(5000, 1450, 1550, 1650, 2000), THROWER, LAST, .sees_behind = true},
     .does = {{&SPARKS, SND_ANGEL_FIRES, &SPARK}, {&PANTING, .sound = SND_ANGEL_TIRED}},
     .alert_sound = SND_ANGEL_ALERT, .death_sounds = {SND_ANGEL_DIES}},
    /* The game has a sound for its fading, and never plays it. */
    {"spectre", BOSS(WOLF_IN_SPEAR, 377), .code = 106, .heading = SOUTH,
     .gait = &GLIDE, .chase_speed = 800,
     .die = {{381, 382, 383, 384}}, .dying_ticks = 10, .lying_ticks = 310,
     .rules = {FOE(200, 5, 10, 15, 25), .pause = 1, .revive_health = 1, .sees_behind = true},
     .does = {{.attack = &TOUCH}}, .alert_sound = SND_SPECTRE_ALERT},
};
/* clang-format on */

const wolf_enemy *slat_wolf_find_enemy(int code, bool spear)
{
    for (const wolf_enemy *enemy = ENEMIES; enemy < ENEMIES + IO_COUNT(ENEMIES); enemy++) {
        if (enemy->game == (spear ? WOLF_IN_WOLFENSTEIN : WOLF_IN_SPEAR)) continue;
        const int past = code - enemy->code, step = enemy->skill_step;
        if (past == 0 || (past > 0 && past < 3 * step && past % step < 8)) return enemy;
    }
    return NULL;
}
