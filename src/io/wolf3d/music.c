/* Which of a set's tunes plays where. The numbers are id Software's. */
#include "io/adlib/imf.h"
#include "io/wolf3d/import.h"

enum { EPISODES = 6, FLOORS = 10, SPEAR_FLOORS = 21 };

static const uint8_t FLOOR_TUNES[EPISODES][FLOORS] = {
    {3, 11, 9, 12, 3, 11, 9, 12, 2, 0},     {8, 18, 17, 4, 8, 18, 4, 17, 2, 1},
    {6, 20, 22, 21, 6, 20, 22, 21, 19, 26}, {3, 11, 9, 12, 3, 11, 9, 12, 2, 0},
    {8, 18, 17, 4, 8, 18, 4, 17, 2, 1},     {6, 20, 22, 21, 6, 20, 22, 21, 19, 15}};
static const uint8_t SPEAR_FLOOR_TUNES[SPEAR_FLOORS] = {4, 0,  2,  22, 15, 1,  5,  9,  10, 15, 8,
                                                        3, 12, 11, 13, 15, 21, 15, 18, 0,  17};

/* In Wolfenstein, and in Spear of Destiny. */
static const uint8_t SCREEN_TUNES[][2] = {
    [TUNE_TITLE] = {7, 23},   [TUNE_MENU] = {14, 14},   [TUNE_TALLY] = {16, 16},
    [TUNE_VICTORY] = {24, 6}, [TUNE_SCORES] = {23, 20}, [TUNE_ENDING] = {24, 7}};

/* A mod's further maps go round the list again. */
static int index_of(const wolf_import *import, wolf_tune tune)
{
    const int slot = import->slot;
    if (tune != TUNE_FLOOR) return SCREEN_TUNES[tune][import->set.spear];
    return import->set.spear ? SPEAR_FLOOR_TUNES[slot % SPEAR_FLOORS]
                             : FLOOR_TUNES[slot / FLOORS % EPISODES][slot % FLOORS];
}

static uint16_t add_track(wolf_import *import, int index)
{
    io_loader *loader = import->loader;
    const wolf_bytes chunk = slat_wolf_tune_chunk(&import->audio, index);
    if (chunk.size == 0) return 0;
    imf_tune tune = {0};
    const char *damage = slat_imf_read_sized(chunk.data, chunk.size, IMF_WOLFENSTEIN_RATE, &tune);
    if (damage) {
        slat_io_warn(loader, io_in_file(import->audio_path), "tune %d is damaged, and silent: %s",
                     index, damage);
    }
    /* The free releases keep only the names of the tunes that they lack. */
    if (tune.ticks == 0) return 0;
    io_array *tracks = &loader->track_list;
    slat_track *track = slat_io_push(loader, tracks, 1, sizeof *track);
    if (!track || !slat_imf_make_track(loader, &tune, track)) return 0;
    loader->level.tracks = slat_io_retain(tracks->items);
    loader->level.track_count = (uint32_t)tracks->count;
    return (uint16_t)tracks->count;
}

uint16_t slat_wolf_tune(wolf_import *import, wolf_tune tune)
{
    const int index = index_of(import, tune);
    io_value *known = slat_io_enter(import->loader, &import->tune_numbers, &index, sizeof index);
    if (known && known->number == 0) known->number = add_track(import, index);
    return known ? (uint16_t)known->number : 0;
}
