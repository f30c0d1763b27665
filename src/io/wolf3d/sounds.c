/* Which of a set's sounds each name means. The numbers are id Software's. */
#include "io/adlib/effects.h"
#include "io/adlib/opl.h"
#include "io/wolf3d/import.h"

enum { NONE = -1 };

typedef struct {
    int8_t adlib, digitised;
} sound_numbers;

/* In Wolfenstein, and in Spear of Destiny. Early releases have the start of each list. */
static const sound_numbers EFFECTS[SND_COUNT][2] = {
    [SND_NONE] = {{NONE, NONE}, {NONE, NONE}},
    [SND_HIT_WALL] = {{0, NONE}, {0, NONE}},
    [SND_NO_WAY] = {{6, NONE}, {6, NONE}},
    [SND_DO_NOTHING] = {{20, NONE}, {20, NONE}},
    [SND_PLAYER_DIES] = {{9, NONE}, {9, NONE}},
    [SND_TAKE_DAMAGE] = {{16, 14}, {16, 12}},
    [SND_KNIFE] = {{23, NONE}, {23, NONE}},
    [SND_PISTOL] = {{24, 5}, {24, 5}},
    [SND_MACHINE_GUN] = {{26, 4}, {26, 4}},
    [SND_CHAIN_GUN] = {{11, 6}, {11, 6}},
    [SND_YEAH] = {{72, 32}, {NONE, NONE}},
    [SND_DOOR_OPENS] = {{18, 3}, {18, 3}},
    [SND_DOOR_SHUTS] = {{19, 2}, {19, 2}},
    [SND_PUSHWALL] = {{46, 15}, {46, 13}},
    [SND_LEVEL_DONE] = {{40, 30}, {40, 22}},
    [SND_GET_KEY] = {{12, NONE}, {12, NONE}},
    [SND_GET_AMMO] = {{31, NONE}, {31, NONE}},
    [SND_GET_AMMO_BOX] = {{NONE, NONE}, {64, NONE}},
    [SND_GET_MACHINE_GUN] = {{30, NONE}, {30, NONE}},
    [SND_GET_CHAIN_GUN] = {{38, NONE}, {38, 38}},
    [SND_GET_FOOD] = {{33, NONE}, {33, NONE}},
    [SND_GET_FIRST_AID] = {{34, NONE}, {34, NONE}},
    [SND_GET_CROSS] = {{35, NONE}, {35, NONE}},
    [SND_GET_CHALICE] = {{36, NONE}, {36, NONE}},
    [SND_GET_CHEST] = {{37, NONE}, {37, NONE}},
    [SND_GET_CROWN] = {{45, NONE}, {45, NONE}},
    [SND_EXTRA_LIFE] = {{44, NONE}, {44, NONE}},
    [SND_SLURP] = {{61, 22}, {61, 18}},
    [SND_GET_SPEAR] = {{NONE, NONE}, {79, 39}},
    [SND_GUARD_ALERT] = {{21, 0}, {21, 0}},
    [SND_GUARD_FIRES] = {{58, 21}, {58, 17}},
    [SND_SCREAM_1] = {{29, 12}, {29, 10}},
    [SND_SCREAM_2] = {{22, 13}, {22, 11}},
    [SND_SCREAM_3] = {{25, 13}, {25, 23}},
    [SND_SCREAM_4] = {{73, 34}, {50, 23}},
    [SND_SCREAM_5] = {{74, 35}, {53, 24}},
    [SND_SCREAM_6] = {{75, 39}, {57, 25}},
    [SND_SCREAM_7] = {{76, 40}, {54, 26}},
    [SND_SCREAM_8] = {{77, 41}, {55, 27}},
    [SND_SCREAM_9] = {{78, 42}, {63, 28}},
    [SND_OFFICER_ALERT] = {{66, 27}, {66, 19}},
    [SND_OFFICER_DIES] = {{67, 28}, {67, 20}},
    [SND_SS_ALERT] = {{51, 7}, {51, 7}},
    [SND_SS_FIRES] = {{60, 11}, {60, 9}},
    [SND_SS_DIES] = {{56, 20}, {56, 16}},
    [SND_DOG_ALERT] = {{41, 1}, {41, 1}},
    [SND_DOG_BITES] = {{68, 29}, {68, 21}},
    [SND_DOG_DIES] = {{10, 16}, {10, 14}},
    [SND_MUTANT_DIES] = {{52, 17}, {52, 15}},
    [SND_BOSS_FIRES] = {{59, 10}, {59, 8}},
    [SND_ROCKET_FIRED] = {{85, NONE}, {8, NONE}},
    [SND_ROCKET_HITS] = {{86, NONE}, {1, NONE}},
    [SND_HANS_ALERT] = {{55, 8}, {NONE, NONE}},
    [SND_HANS_DIES] = {{50, 9}, {NONE, NONE}},
    [SND_SCHABBS_ALERT] = {{64, 25}, {NONE, NONE}},
    [SND_SCHABBS_THROWS] = {{8, NONE}, {NONE, NONE}},
    [SND_SCHABBS_DIES] = {{63, 24}, {NONE, NONE}},
    [SND_FAKE_HITLER_ALERT] = {{62, 23}, {NONE, NONE}},
    [SND_FLAMETHROWER] = {{69, NONE}, {NONE, NONE}},
    [SND_FAKE_HITLER_DIES] = {{65, 26}, {NONE, NONE}},
    [SND_HITLER_ALERT] = {{53, 18}, {NONE, NONE}},
    [SND_ARMOUR_STEPS] = {{70, 31}, {NONE, NONE}},
    [SND_ARMOUR_BREAKS] = {{57, 33}, {NONE, NONE}},
    [SND_HITLER_DIES] = {{54, 19}, {NONE, NONE}},
    [SND_GIFTMACHER_ALERT] = {{80, 37}, {NONE, NONE}},
    [SND_GIFTMACHER_DIES] = {{79, 36}, {NONE, NONE}},
    [SND_GRETEL_ALERT] = {{82, 43}, {NONE, NONE}},
    [SND_GRETEL_DIES] = {{83, 44}, {NONE, NONE}},
    [SND_FETTGESICHT_ALERT] = {{81, 38}, {NONE, NONE}},
    [SND_FETTGESICHT_DIES] = {{84, 45}, {NONE, NONE}},
    [SND_TRANS_ALERT] = {{NONE, NONE}, {70, 29}},
    [SND_TRANS_DIES] = {{NONE, NONE}, {71, 30}},
    [SND_WILHELM_ALERT] = {{NONE, NONE}, {72, 31}},
    [SND_WILHELM_DIES] = {{NONE, NONE}, {73, 32}},
    [SND_UBERMUTANT_DIES] = {{NONE, NONE}, {74, 33}},
    [SND_KNIGHT_ALERT] = {{NONE, NONE}, {75, 34}},
    [SND_KNIGHT_FIRES] = {{NONE, NONE}, {78, NONE}},
    [SND_KNIGHT_DIES] = {{NONE, NONE}, {76, 35}},
    [SND_ANGEL_ALERT] = {{NONE, NONE}, {65, 36}},
    [SND_ANGEL_FIRES] = {{NONE, NONE}, {69, NONE}},
    [SND_ANGEL_TIRED] = {{NONE, NONE}, {80, NONE}},
    [SND_ANGEL_DIES] = {{NONE, NONE}, {77, 37}},
    [SND_SPECTRE_ALERT] = {{NONE, NONE}, {3, NONE}},
    [SND_SPECTRE_FADES] = {{NONE, NONE}, {62, NONE}},
    [SND_MENU_HALF_STEP] = {{5, NONE}, {5, NONE}},
    [SND_MENU_MOVE] = {{4, NONE}, {4, NONE}},
    [SND_MENU_CHOOSE] = {{32, NONE}, {32, NONE}},
    [SND_MENU_REFUSE] = {{28, NONE}, {28, NONE}},
    [SND_MENU_BACK] = {{39, NONE}, {39, NONE}},
    [SND_TALLY_TICK] = {{42, NONE}, {42, NONE}},
    [SND_TALLY_DONE] = {{43, NONE}, {43, NONE}},
    [SND_TALLY_NONE] = {{47, NONE}, {47, NONE}},
    [SND_TALLY_FULL] = {{48, NONE}, {48, NONE}},
};

#define SILENT "there is no music and no AdLib effect: "

static bool has_damaged_effect(const wolf_audio *audio)
{
    for (int i = 0; i < (int)audio->effect_count; i++) {
        const wolf_bytes chunk = slat_wolf_effect_chunk(audio, i);
        if (chunk.size && slat_adlib_read_effect(chunk.data, chunk.size, &(adlib_effect){0}))
            return true;
    }
    return false;
}

/* A list that stops early may be good as far as it goes. Another set's would play noise. */
static void check_unlisted_end(wolf_import *import)
{
    enum { LONGEST_SIGNATURE = 64 };
    if (import->audio.unlisted_bytes <= LONGEST_SIGNATURE) return;
    const io_place place = io_in_file(import->audio_path);
    if (has_damaged_effect(&import->audio)) {
        slat_io_warn(import->loader, place, SILENT "AUDIOHED is from another set");
        import->audio = (wolf_audio){0};
    } else {
        slat_io_warn(import->loader, place, "its end is not used: AUDIOHED is cut short");
    }
}

void slat_wolf_open_sounds(wolf_import *import)
{
    io_loader *loader = import->loader;
    if (loader->outline) return;
    const wolf_file head = slat_wolf_read_file(loader, &import->set, "AUDIOHED");
    const wolf_file data = slat_wolf_read_file(loader, &import->set, "AUDIOT");
    if (!head.path && !data.path) return;

    import->audio_path = data.path ? data.path : head.path;
    const io_place place = io_in_file(import->audio_path);
    const char *fault = !head.path   ? "AUDIOHED is missing"
                        : !data.path ? "AUDIOT is missing"
                        : slat_opl_bytes() == 0
                            ? OPL_MISSING
                            : slat_wolf_open_audio(head.bytes, data.bytes, &import->audio);
    if (fault) slat_io_warn(loader, place, SILENT "%s", fault);
    check_unlisted_end(import);
}

/* Each of the next two gives the sound's number, or 0. */

static size_t add_digitised(wolf_import *import, int index)
{
    const size_t count = slat_wolf_read_sound(&import->set.pages, index, NULL);
    if (count == 0) return 0;
    uint8_t *bytes = slat_io_scratch(import->loader, count, 1);
    int16_t *samples = slat_io_keep(import->loader, count, sizeof *samples);
    slat_sound *sound = slat_io_push(import->loader, &import->sounds, 1, sizeof *sound);
    if (!bytes || !samples || !sound) return 0;
    slat_wolf_read_sound(&import->set.pages, index, bytes);
    for (size_t i = 0; i < count; i++) samples[i] = (int16_t)((bytes[i] - 128) * 256);
    *sound =
        (slat_sound){.samples = samples, .sample_count = (uint32_t)count, .rate = WOLF_SOUND_RATE};
    return import->sounds.count;
}

/* Its samples come in slat_wolf_finish_sounds. */
static size_t add_adlib(wolf_import *import, int index)
{
    io_loader *loader = import->loader;
    const wolf_bytes chunk = slat_wolf_effect_chunk(&import->audio, index);
    if (chunk.size == 0) return 0;
    adlib_effect effect = {0};
    const char *damage = slat_adlib_read_effect(chunk.data, chunk.size, &effect);
    if (damage) {
        slat_io_warn(loader, io_in_file(import->audio_path), "effect %d is damaged, and silent: %s",
                     index, damage);
    }
    if (effect.length == 0) return 0;
    effect.sound = import->sounds.count;
    adlib_effect *waiting = slat_io_push(loader, &import->adlib_effects, 1, sizeof *waiting);
    if (!waiting || !slat_io_push(loader, &import->sounds, 1, sizeof(slat_sound))) return 0;
    *waiting = effect;
    return import->sounds.count;
}

static uint16_t number_of(wolf_import *import, int index, bool adlib)
{
    const int key[] = {index, adlib};
    io_value *known = slat_io_enter(import->loader, &import->sound_numbers, key, sizeof key);
    if (known && known->number == 0)
        known->number = (adlib ? add_adlib : add_digitised)(import, index);
    return known ? (uint16_t)known->number : 0;
}

uint16_t slat_wolf_effect(wolf_import *import, wolf_effect effect)
{
    const sound_numbers *numbers = &EFFECTS[effect][import->set.spear];
    const uint16_t digitised = number_of(import, numbers->digitised, false);
    return digitised ? digitised : number_of(import, numbers->adlib, true);
}

bool slat_wolf_finish_sounds(wolf_import *import)
{
    slat_level *level = &import->loader->level;
    level->music = slat_wolf_tune(import, TUNE_FLOOR);
    level->sounds = slat_io_retain(import->sounds.items);
    level->sound_count = (uint32_t)import->sounds.count;
    return !io_failed(import->loader) &&
           slat_adlib_synthesise(import->loader, import->adlib_effects.items,
                                 import->adlib_effects.count, import->sounds.items);
}
