/* From the bestiary to a level's kinds and actors. */
#include "io/wolf3d/first_rules.h"

enum { PAIN_TICKS = 10, MISSILE_FRAME_TICKS = 6 };

static const slat_texture *art(wolf_import *import, const wolf_enemy *enemy, wolf_frames frames,
                               uint16_t views, uint16_t frame_ticks)
{
    if (enemy->game != WOLF_IN_SPEAR) frames = slat_wolf_shift(import, frames);
    return slat_wolf_sprites(import, frames, views, frame_ticks);
}

static uint32_t add_kind(wolf_import *import, const slat_thing_kind *kind)
{
    uint32_t number = 0;
    return slat_io_add_kind(import->loader, kind, &number) ? number + 1 : 0;
}

/* It does no harm: the missile has done that. */
static uint32_t burst_of(wolf_import *import, const wolf_enemy *enemy, const wolf_missile *missile)
{
    if (!missile->burst.sprites[0] || import->first_rules) return 0;
    const slat_explosion burst = {
        .action = {.texture = art(import, enemy, missile->burst, 1, MISSILE_FRAME_TICKS),
                   .sound = slat_wolf_effect(import, SND_ROCKET_HITS)}};
    io_loader *loader = import->loader;
    slat_explosion *added = slat_io_push(loader, &loader->explosion_list, 1, sizeof *added);
    if (!added) return 0;
    *added = burst;
    loader->level.explosions = slat_io_retain(loader->explosion_list.items);
    return ++loader->level.explosion_count;
}

static uint32_t missile_of(wolf_import *import, const wolf_enemy *enemy,
                           const wolf_missile *missile)
{
    uint32_t number = 0;
    if (slat_io_find_kind(import->loader, missile->name, &number)) return number + 1;
    const slat_texture *texture =
        art(import, enemy, missile->frames, missile->views, MISSILE_FRAME_TICKS);
    const slat_thing_kind kind = {.name = missile->name,
                                  .sprite = slat_wolf_billboard(import, texture, missile->name),
                                  .explosion = burst_of(import, enemy, missile)};
    return add_kind(import, &kind);
}

/* Every frame in turn. With no art it still takes its time. */
static slat_action action_of(wolf_import *import, const wolf_enemy *enemy, wolf_frames frames,
                             uint16_t views, uint16_t ticks)
{
    slat_action action = {.texture = art(import, enemy, frames, views, 0)};
    for (uint8_t i = 0; i < WOLF_MAX_FRAMES && frames.sprites[i]; i++) {
        action.poses[action.pose_count++] = (slat_pose){.ticks = ticks, .frame = i};
    }
    return action;
}

static uint16_t views_of(const wolf_enemy *enemy)
{
    return enemy->skill_step ? WOLF_VIEWS : 1;
}

/* Slat's enemies never pause in their stride, so they go at the mean speed. */
static slat_fixed speed_of(uint16_t speed, const wolf_gait *gait)
{
    const int whole = gait->ticks[0] + gait->ticks[1] + gait->ticks[2] + gait->ticks[3];
    return speed * SLAT_TICKS_PER_SECOND * (whole - gait->still) / whole;
}

static void add_walk(wolf_import *import, const wolf_enemy *enemy, slat_actor *actor)
{
    static const wolf_gait PATROL = {{25, 15, 25, 15}, 10}, CHASE = {{13, 8, 13, 8}, 6};
    const wolf_gait *gait = enemy->gait ? enemy->gait : &CHASE;
    actor->patrol_speed = speed_of(enemy->patrol_speed, &PATROL);
    actor->chase_speed = speed_of(enemy->chase_speed, gait);
    actor->walk = action_of(import, enemy, enemy->walk, views_of(enemy), 0);
    actor->walk.sound = slat_wolf_effect(import, enemy->step_sound);
    for (size_t i = 0; i < IO_COUNT(gait->ticks) && i < actor->walk.pose_count; i++)
        actor->walk.poses[i].ticks = gait->ticks[i];
}

static void add_death(wolf_import *import, const wolf_enemy *enemy, slat_actor *actor)
{
    enum { SHAREWARE_CRIES = 2 };
    wolf_frames frames = enemy->die;
    slat_action *die = &actor->die;
    uint8_t count = 0;
    while (frames.sprites[count]) count++;
    if (enemy->speech_ticks) {
        frames.sprites[count] = enemy->walk.sprites[0];
        die->poses[die->pose_count++] = (slat_pose){.ticks = enemy->speech_ticks, .frame = count};
    }
    for (uint8_t i = 0; i < count; i++)
        die->poses[die->pose_count++] = (slat_pose){.ticks = enemy->dying_ticks, .frame = i};
    if (enemy->lying_ticks) die->poses[die->pose_count - 1].ticks = enemy->lying_ticks;
    die->texture = art(import, enemy, frames, 1, 0);

    const bool is_shareware = slat_io_same_key(import->set.ending, ".WL1");
    uint16_t *cry = actor->death_sounds;
    for (int i = 0; i < (is_shareware ? SHAREWARE_CRIES : SLAT_MAX_DEATH_SOUNDS); i++) {
        *cry = slat_wolf_effect(import, enemy->death_sounds[i]);
        cry += *cry != 0;
    }
}

static slat_attack attack_of(wolf_import *import, const wolf_enemy *enemy, const wolf_attack *does)
{
    slat_attack attack = *does->attack;
    attack.action.sound = slat_wolf_effect(import, does->sound);
    if (does->missile) attack.missile = missile_of(import, enemy, does->missile);
    return attack;
}

static void add_attacks(wolf_import *import, const wolf_enemy *enemy, slat_actor *actor)
{
    actor->attack = attack_of(import, enemy, enemy->does);
    actor->attack.action.texture = art(import, enemy, enemy->attack, 1, 0);
    slat_attack *also = enemy->does[1].attack
                            ? slat_io_keep(import->loader, WOLF_MAX_ATTACKS - 1, sizeof *also)
                            : NULL;
    for (int i = 1; also && i < WOLF_MAX_ATTACKS && enemy->does[i].attack; i++)
        also[actor->also_count++] = attack_of(import, enemy, &enemy->does[i]);
    actor->also = also;
}

static uint32_t kind_of(wolf_import *import, const wolf_enemy *enemy);

static void add_drops(wolf_import *import, const wolf_enemy *enemy, slat_actor *actor)
{
    if (enemy->drops) actor->drops = slat_wolf_dropped(import, enemy->drops);
    if (enemy->drops_instead)
        actor->drops_instead = slat_wolf_dropped(import, enemy->drops_instead);
    if (!enemy->becomes) return;
    const uint8_t corpse = actor->die.poses[actor->die.pose_count - 1].frame;
    actor->drops = kind_of(import, enemy->becomes);
    actor->remains = slat_wolf_remains(import, "wrecked armour", enemy->die.sprites[corpse]);
}

static slat_actor actor_of(wolf_import *import, const wolf_enemy *enemy)
{
    slat_actor actor = enemy->rules;
    actor.opens = enemy->opens_none ? SLAT_OPENS_NONE : SLAT_OPENS_ALL;
    actor.pain = action_of(import, enemy, enemy->pain, 1, PAIN_TICKS);
    actor.alert_sound = slat_wolf_effect(import, enemy->alert_sound);
    add_walk(import, enemy, &actor);
    add_death(import, enemy, &actor);
    add_attacks(import, enemy, &actor);
    add_drops(import, enemy, &actor);
    return import->first_rules ? slat_wolf_first_actor(enemy, &actor) : actor;
}

static uint32_t kind_of(wolf_import *import, const wolf_enemy *enemy)
{
    uint32_t number = 0;
    if (slat_io_find_kind(import->loader, enemy->name, &number)) return number + 1;
    const slat_actor actor = actor_of(import, enemy);
    slat_actor *entry = slat_io_push(import->loader, &import->actors, 1, sizeof *entry);
    if (!entry) return 0;
    *entry = actor;

    const wolf_frames rest = {{enemy->stand ? enemy->stand : enemy->walk.sprites[0]}};
    const slat_thing_kind kind = {
        .name = enemy->name,
        .sprite =
            slat_wolf_billboard(import, art(import, enemy, rest, views_of(enemy), 0), enemy->name),
        .actor = (uint32_t)import->actors.count};
    return add_kind(import, &kind);
}

uint32_t slat_wolf_enemy(wolf_import *import, int code, slat_thing *thing)
{
    const wolf_enemy *enemy = slat_wolf_find_enemy(code, import->set.spear);
    if (!enemy) return 0;
    if (enemy->skill_step == 0) {
        thing->heading = enemy->heading;
        thing->deaf = true;
        return kind_of(import, enemy);
    }
    /* Four that stand and four that patrol, each facing east, north, west and south. */
    static const uint8_t skills[] = {0, 3, 4};
    const int past = code - enemy->code, pose = past % enemy->skill_step;
    thing->skill = skills[past / enemy->skill_step];
    thing->heading = (slat_angle)pose * SLAT_DEGREES(270);
    thing->patrols = pose >= 4;
    return kind_of(import, enemy);
}
