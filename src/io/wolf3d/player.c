/* The player's speeds, weapons and keys, and the sounds that belong to no thing. */
#include "io/wolf3d/import.h"

enum { WEAPON_COUNT = 4, WEAPON_FRAMES = 5, FRAME_TICKS = 6, SPEED = 5250 * SLAT_TICKS_PER_SECOND };

/* The game's guns do up to 63 within 2 cells and 42 beyond, and miss more with each cell. */
static const slat_attack BULLET = {.most = 58, .half_range = SLAT_FIXED(14), .miss_per_cell = 10};
static const slat_attack STAB = {.most = 15, .reach = SLAT_FIXED(1.5)};

typedef struct {
    const char *name;
    const slat_attack *attack;
    uint8_t first_strike, last_strike; /* Frames. */
    uint16_t repeat;
    wolf_sound sound;
    bool owned;
} weapon_facts;

static const weapon_facts WEAPONS[WEAPON_COUNT] = {
    {"knife", &STAB, 3, 3, .owned = true},
    {"pistol", &BULLET, 2, 2, .sound = {WOLF_SOUND(5, 5)}, .owned = true},
    {"machine gun", &BULLET, 2, 2, 2 * FRAME_TICKS, .sound = {WOLF_SOUND(4, 4)}},
    {"chain gun", &BULLET, 2, 3, 2 * FRAME_TICKS, .sound = {WOLF_SOUND(6, 6)}}};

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
                          .attack = *facts->attack,
                          .aim = SLAT_DEGREES(8.3),
                          .rounds = facts->attack == &BULLET,
                          .repeat = facts->repeat,
                          .owned = facts->owned};
    slat_action *action = &weapon.attack.action;
    action->texture = weapon_art(import, number, 1, WEAPON_FRAMES - 1);
    action->sound = slat_wolf_sound(import, facts->sound);
    for (int frame = 1; frame < WEAPON_FRAMES; frame++) {
        action->poses[action->pose_count++] =
            (slat_pose){.ticks = FRAME_TICKS,
                        .frame = (uint8_t)(frame - 1),
                        .strikes = frame >= facts->first_strike && frame <= facts->last_strike};
    }
    return weapon;
}

static void add_sounds(wolf_import *import, slat_level_sounds *sound_of)
{
    sound_of->door_opens = slat_wolf_sound(import, (wolf_sound){WOLF_SOUND(3, 3)});
    sound_of->door_shuts = slat_wolf_sound(import, (wolf_sound){WOLF_SOUND(2, 2)});
    sound_of->pushwall = slat_wolf_sound(import, (wolf_sound){WOLF_SOUND(15, 13)});
    sound_of->hurt = slat_wolf_sound(import, (wolf_sound){WOLF_SOUND(14, 12)});
    sound_of->exit = slat_wolf_sound(import, (wolf_sound){WOLF_SOUND(30, 22)});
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
    level->player = (slat_player_rules){
        .speed = SPEED, .run_speed = 2 * SPEED, .ammo = 8, .damage = {25, 100, 100, 100}};
    level->earshot = 40; /* The game's shots are heard at any distance. */
    add_sounds(import, &level->sound_of);
    const slat_lives lives = {.every = 40000, .most = 9, .lose_weapons = true};
    const io_place place = io_in_file(import->set.maps_path);
    return slat_io_add_lives(import->loader, lives, 3, place) &&
           slat_io_add_totals(import->loader, place) && !io_failed(import->loader);
}
