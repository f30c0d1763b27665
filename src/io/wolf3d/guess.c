/* Which game a mod was made from. Each clue is above 0 for Spear of Destiny, and below for
 * Wolfenstein. */
#include "io/wolf3d/set.h"

static int clue_of_sprites(const wolf_pages *pages)
{
    const int count = pages->first_sound - pages->first_sprite;
    return (count == 421) - (count == 436 || count == 434 || count == 388);
}

static int clue_of_walls(const wolf_pages *pages)
{
    return (pages->first_sprite == 134) - (pages->first_sprite == 106);
}

/* Bosses, and what only one game has: the Spear and its scenery, ghosts, and an episode's end. */
static int clue_of_code(uint16_t code)
{
    static const uint8_t spear[] = {72, 73, 74, 106, 107, 125, 142, 143, 161};
    static const uint8_t wolfenstein[] = {99,  160, 178, 179, 196, 197,
                                          214, 215, 224, 225, 226, 227};
    int clue = 0;
    for (size_t i = 0; i < sizeof spear; i++) clue += code == spear[i];
    for (size_t i = 0; i < sizeof wolfenstein; i++) clue -= code == wolfenstein[i];
    return clue;
}

/* `words` has room for two planes. */
static int clue_of_maps(const wolf_maps *maps, uint16_t *words)
{
    int clue = 0;
    for (int slot = 0; slot < WOLF_MAX_SLOTS; slot++) {
        wolf_map map;
        if (slat_wolf_slot_offset(maps, slot) == 0 || slat_wolf_read_map(maps, slot, &map) ||
            slat_wolf_read_plane(maps, &map, WOLF_THING_PLANE, words, words + WOLF_MAX_CELLS)) {
            continue;
        }
        for (int i = 0; i < map.width * map.height; i++)
            clue += words[i] ? clue_of_code(words[i]) : 0;
    }
    return clue;
}

bool slat_wolf_guess_game(io_loader *loader, wolf_set *set)
{
    const int sure = clue_of_sprites(&set->pages);
    set->spear = sure > 0;
    if (sure) return true;

    uint16_t *words = slat_io_scratch(loader, 2 * WOLF_MAX_CELLS, sizeof *words);
    if (!words) return false;
    const int walls = clue_of_walls(&set->pages);
    set->spear = (walls ? walls : clue_of_maps(&set->maps, words)) > 0;
    slat_io_warn(loader, io_in_file(set->maps_path),
                 "this is read as a mod of %s; if it is not, give its files the ending %s",
                 set->spear ? "Spear of Destiny" : "Wolfenstein 3D", set->spear ? ".WL6" : ".SOD");
    return true;
}
