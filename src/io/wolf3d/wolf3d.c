/* A map of Wolfenstein 3D or Spear of Destiny as a level. */
#include "io/wolf3d/import.h"

#include <inttypes.h>
#include <stdio.h>

static bool has_slot(const wolf_import *import, int slot)
{
    return slat_wolf_slot_offset(&import->set.maps, slot) != 0;
}

/* Such as "1-10, 12". */
static void list_maps(const wolf_import *import, char *text, size_t size)
{
    size_t length = 0;
    for (int slot = 0; slot < WOLF_MAX_SLOTS && length < size; slot++) {
        const bool follows = has_slot(import, slot - 1);
        if (!has_slot(import, slot) || (follows && has_slot(import, slot + 1))) continue;
        const char *joint = follows ? "-" : length > 0 ? ", " : "";
        length += (size_t)snprintf(text + length, size - length, "%s%d", joint, slot + 1);
    }
}

static bool choose_slot(wolf_import *import)
{
    const io_place head = io_in_file(import->set.head_path);
    while (import->slot < WOLF_MAX_SLOTS && !has_slot(import, import->slot)) import->slot++;
    if (import->slot == WOLF_MAX_SLOTS) return io_fail(import->loader, head, "it lists no maps");

    const uint32_t map = import->loader->loaded.options.map;
    if (map == 0) return true;
    import->slot = map <= WOLF_MAX_SLOTS ? (int)map - 1 : WOLF_MAX_SLOTS;
    if (has_slot(import, import->slot)) return true;
    char maps[4 * WOLF_MAX_SLOTS] = "";
    list_maps(import, maps, sizeof maps);
    return io_fail(import->loader, head, "there is no map %" PRIu32 "; this set has %s", map, maps);
}

/* The games read two planes. What a mod keeps in others, such as floor textures, varies. */
static void warn_of_other_planes(wolf_import *import, uint16_t *cells, uint16_t *scratch)
{
    const wolf_map *map = &import->map;
    for (int plane = WOLF_THING_PLANE + 1; plane < import->set.maps.planes; plane++) {
        if (slat_wolf_read_plane(&import->set.maps, map, plane, cells, scratch)) continue;
        bool is_used = false;
        for (int i = 0; i < map->width * map->height; i++) is_used |= cells[i] != 0;
        if (!is_used) continue;
        slat_io_warn(
            import->loader, io_in_file(import->set.maps_path),
            "map %d: plane %d of %d is left out, as only the mod's program knows what it means",
            import->slot + 1, plane + 1, import->set.maps.planes);
    }
}

static bool read_planes(wolf_import *import)
{
    uint16_t *words = slat_io_scratch(import->loader, 4 * WOLF_MAX_CELLS, sizeof *words);
    if (!words) return false;
    import->walls = words + WOLF_MAX_CELLS;
    import->things = import->walls + WOLF_MAX_CELLS;

    const wolf_maps *maps = &import->set.maps;
    const wolf_map *map = &import->map;
    const char *damage = slat_wolf_read_map(maps, import->slot, &import->map);
    if (!damage) damage = slat_wolf_read_plane(maps, map, WOLF_WALL_PLANE, import->walls, words);
    if (!damage) damage = slat_wolf_read_plane(maps, map, WOLF_THING_PLANE, import->things, words);
    if (!damage) warn_of_other_planes(import, import->things + WOLF_MAX_CELLS, words);
    return !damage || io_fail(import->loader, io_in_file(import->set.maps_path),
                              "map %d is damaged: %s", import->slot + 1, damage);
}

bool slat_io_read_wolf3d(io_loader *loader, const char *path)
{
    wolf_import import = {.loader = loader, .first_rules = loader->loaded.options.rules == 1};
    if (!slat_wolf_open_set(loader, path, &import.set) || !choose_slot(&import) ||
        !read_planes(&import) ||
        !slat_io_set_size(loader, import.map.width, import.map.height, io_in_file(path))) {
        return false;
    }
    loader->main_file = slat_io_keep_text(loader, import.set.head_path);
    slat_wolf_open_sounds(&import);
    if (!slat_wolf_add_floor_facts(&import) || !slat_wolf_add_player(&import) ||
        !slat_wolf_add_tiles(&import) || !slat_wolf_add_things(&import) ||
        !slat_wolf_add_screens(&import)) {
        return false;
    }
    slat_level *level = &loader->level;
    level->actors = slat_io_retain(import.actors.items);
    level->actor_count = (uint32_t)import.actors.count;
    level->name = slat_io_keep_text(loader, import.map.name);
    return level->name && slat_wolf_finish_sounds(&import);
}
