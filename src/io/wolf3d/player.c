/* The player's speeds, weapons and keys, and the sounds that belong to no thing. */
#include "io/wolf3d/first_rules.h"

enum { WEAPON_COUNT = 4, WEAPON_FRAMES = 5, SPEED = 5250 * SLAT_TICKS_PER_SECOND };

/* clang-format off */
#define BULLETS .most = 63, .falloff = {{2 * SLAT_ONE, 0, 42}}, .whole_cells = true,               \
    .sure_range = 4 * SLAT_ONE, .miss_per_cell = 12
#define ONE_STRIKE POSES(POSE(6, 0), POSE(6, 1), STRIKE(6, 2), POSE(6, 3))

typedef struct {
    const char *name;
    slat_attack attack;
    wolf_effect sound;
    uint16_t repeat;
    bool owned;
} weapon_facts;

/* Each strikes 12 ticks in. The last two repeat from there, so their flashes wait for it. */
static const weapon_facts WEAPONS[WEAPON_COUNT] = {
    {"knife", {ONE_STRIKE, .most = 15, .reach = SLAT_FIXED(1.5)}, SND_KNIFE, .owned = true},
    {"pistol", {ONE_STRIKE, BULLETS}, SND_PISTOL, .owned = true},
    {"machine gun", {POSES(POSE(12, 0), STRIKE(6, 1), POSE(6, 2)), BULLETS}, SND_MACHINE_GUN,
     .repeat = 12},
    {"chain gun", {POSES(POSE(12, 0), STRIKE(6, 1), STRIKE(6, 2)), BULLETS}, SND_CHAIN_GUN,
     .repeat = 12}};
/* clang-format on */

/* Doors can ask for the last two, but no thing gives them. */
static const slat_key KEYS[] = {
    {"gold", 0xFFFFD700}, {"silver", 0xFF9FD8E0}, {"third", 0xFFE04040}, {"fourth", 0xFF40C040}};

/* In every release the weapons are the last sprites: each at rest, and then attacking. */
static const slat_texture *weapon_art(wolf_import *import, int weapon, int first, int last)
{
    const wolf_pages *pages = &import->set.pages;
    const int rest =
        pages->first_sound - pages->first_sprite - (WEAPON_COUNT - weapon) * WEAPON_FRAMES;
    if (rest <= 0) return NULL;
    wolf_frames frames = {0};
    for (int i = first; i <= last; i++) frames.sprites[i - first] = (uint16_t)(rest + i);
    return slat_wolf_sprites(import, frames, 1, 0);
}

static slat_weapon weapon_of(wolf_import *import, int number)
{
    const weapon_facts *facts = &WEAPONS[number];
    slat_weapon weapon = {.name = facts->name,
                          .texture = weapon_art(import, number, 0, 0),
                          .attack = facts->attack,
                          .aim = SLAT_DEGREES(8.3),
                          .rounds = !facts->attack.reach,
                          .repeat = facts->repeat,
                          .owned = facts->owned};
    slat_action *action = &weapon.attack.action;
    action->texture = weapon_art(import, number, 1, WEAPON_FRAMES - 1);
    action->sound = slat_wolf_effect(import, facts->sound);
    if (import->first_rules) weapon.attack = slat_wolf_first_weapon(number, &weapon.attack);
    return weapon;
}

/* A wound makes no sound in either game. */
static void add_sounds(wolf_import *import, slat_level_sounds *sound_of)
{
    sound_of->door_opens = slat_wolf_effect(import, SND_DOOR_OPENS);
    sound_of->door_shuts = slat_wolf_effect(import, SND_DOOR_SHUTS);
    sound_of->locked = slat_wolf_effect(import, SND_NO_WAY);
    sound_of->pushwall = slat_wolf_effect(import, SND_PUSHWALL);
    sound_of->die = slat_wolf_effect(import, SND_PLAYER_DIES);
    sound_of->exit = slat_wolf_effect(import, SND_LEVEL_DONE);
}

static bool add_lives(wolf_import *import)
{
    const slat_lives lives = {.every = 40000,
                              .most = 9,
                              .sound = slat_wolf_effect(import, SND_EXTRA_LIFE),
                              .lose_weapons = true};
    const io_place place = io_in_file(import->set.maps_path);
    return slat_io_add_lives(import->loader, lives, 3, place) &&
           slat_io_add_totals(import->loader, place);
}

bool slat_wolf_add_player(wolf_import *import)
{
    slat_level *level = &import->loader->level;
    slat_weapon *weapons = slat_io_keep(import->loader, WEAPON_COUNT, sizeof *weapons);
    if (!weapons) return false;
    for (int i = 0; i < WEAPON_COUNT; i++) weapons[i] = weapon_of(import, i);
    level->weapons = weapons;
    level->weapon_count = WEAPON_COUNT;
    level->keys = KEYS;
    level->key_count = 2;

    level->aspect = SLAT_FIXED(1.2);
    level->half_width = SLAT_FIXED(0.34375);
    level->player = (slat_player_rules){.speed = SPEED,
                                        .run_speed = 2 * SPEED,
                                        .ammo = 8,
                                        .damage = {25, 100, 100, 100},
                                        .damage_rounds_down = !import->first_rules};
    level->earshot = 40; /* For a cell that is in no area. */
    add_sounds(import, &level->sound_of);
    return (import->first_rules || add_lives(import)) && !io_failed(import->loader);
}
