#include "io/wolf3d/first_rules.h"

#include <string.h>

enum { STEP_TICKS = 12 };

/* clang-format off */
#define BULLET .most = 96, .half_range = SLAT_FIXED(1.5), .miss_per_cell = 16, .miss_moving = 96
#define AIMED .most = 88, .half_range = SLAT_FIXED(2.25), .miss_per_cell = 11, .miss_moving = 96
#define GUN .most = 58, .half_range = SLAT_FIXED(14), .miss_per_cell = 10

static const slat_attack SHOT = {BULLET}, AIMED_SHOT = {AIMED}, FLAMES = {MISSILE(0, 4608)};
static const slat_attack BITE = {POSES(POSE(10, 0), POSE(10, 1), STRIKE(10, 2), POSE(20, 0)),
                                 .most = 15, .reach = SLAT_FIXED(1.5), .miss = 76};
static const slat_attack BURST = {
    POSES(POSE(30, 0), STRIKE(10, 1), STRIKE(10, 2), STRIKE(10, 1), STRIKE(10, 2), STRIKE(10, 1),
          STRIKE(10, 2), POSE(10, 0)),
    AIMED};
static const slat_attack TOUCH = {
    POSES(STRIKE(10, 0)), .least = 20, .most = 20, .reach = SLAT_FIXED(1.1)};
static const slat_attack SYRINGE = {
    POSES(POSE(30, 0), POSE(10, 1), STRIKE(5, 1)), MISSILE(20, 8192)};
static const slat_attack ROCKET = {POSES(POSE(30, 0), STRIKE(10, 1)), MISSILE(30, 8192)};

typedef struct {
    const char *name;
    const slat_attack *attack; /* With no poses, it had today's. */
    uint16_t dying_ticks;
} first_enemy;

/* Those left out are the ghosts. */
static const first_enemy ENEMIES[] = {
    {"guard", &SHOT, 15}, {"officer", &SHOT, 11}, {"SS", &AIMED_SHOT, 15}, {"dog", &BITE, 15},
    {"mutant", &SHOT, 7}, {"Hans", &BURST, 15}, {"Gretel", &BURST, 15}, {"Schabbs", &SYRINGE, 15},
    {"fake Hitler", &FLAMES, 10}, {"armoured Hitler", &BURST, 10}, {"Hitler", &BURST, 10},
    {"Giftmacher", &ROCKET, 15}, {"Fettgesicht", &ROCKET, 15}, {"Trans", &BURST, 15},
    {"Wilhelm", &ROCKET, 15}, {"Ubermutant", &BURST, 15}, {"Death Knight", &ROCKET, 10},
    {"Angel of Death", &ROCKET, 10}, {"spectre", &TOUCH, 10}};

static const slat_attack WEAPONS[] = {
    {POSES(POSE(6, 0), POSE(6, 1), STRIKE(6, 2), POSE(6, 3)), .most = 15, .reach = SLAT_FIXED(1.5)},
    {POSES(POSE(6, 0), STRIKE(6, 1), POSE(6, 2), POSE(6, 3)), GUN},
    {POSES(POSE(6, 0), STRIKE(6, 1), POSE(6, 2), POSE(6, 3)), GUN},
    {POSES(POSE(6, 0), STRIKE(6, 1), STRIKE(6, 2), POSE(6, 3)), GUN}};
/* clang-format on */

static slat_attack as_it_was(const slat_attack *first, const slat_attack *now)
{
    slat_attack attack = *first;
    if (!attack.action.pose_count) attack.action = now->action;
    attack.action.texture = now->action.texture;
    attack.action.sound = now->action.sound;
    attack.missile = now->missile;
    return attack;
}

static slat_action evenly(const slat_action *now, const wolf_frames *frames, uint16_t ticks)
{
    slat_action action = {.texture = now->texture, .sound = now->sound};
    for (uint8_t i = 0; i < WOLF_MAX_FRAMES && frames->sprites[i]; i++)
        action.poses[action.pose_count++] = (slat_pose){.ticks = ticks, .frame = i};
    return action;
}

slat_actor slat_wolf_first_actor(const wolf_enemy *enemy, const slat_actor *now)
{
    first_enemy first = {.attack = &TOUCH};
    for (size_t i = 0; i < IO_COUNT(ENEMIES); i++)
        if (!strcmp(ENEMIES[i].name, enemy->name)) first = ENEMIES[i];
    slat_actor actor = {.patrol_speed = enemy->patrol_speed * SLAT_TICKS_PER_SECOND,
                        .chase_speed = enemy->chase_speed * SLAT_TICKS_PER_SECOND,
                        .least_reaction = now->most_reaction > 0,
                        .most_reaction = now->most_reaction,
                        .walk = evenly(&now->walk, &enemy->walk, STEP_TICKS),
                        .pain = now->pain,
                        .die = evenly(&now->die, &enemy->die, first.dying_ticks),
                        .attack = as_it_was(first.attack, &now->attack),
                        .alert_sound = now->alert_sound,
                        .score = now->score,
                        .drops = now->drops,
                        .opens = now->immortal ? SLAT_OPENS_NONE : now->opens,
                        .exit = now->exit ? SLAT_EXIT_NEXT : SLAT_EXIT_NONE,
                        .immortal = now->immortal};
    memcpy(actor.health, now->health, sizeof actor.health);
    return actor;
}

slat_attack slat_wolf_first_weapon(int index, const slat_attack *now)
{
    return as_it_was(&WEAPONS[index], now);
}
