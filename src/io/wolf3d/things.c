/* The thing plane: the start, scenery, pick-ups and enemies. */
#include "io/wolf3d/import.h"

/* Facing north, east, south and west. */
enum { FIRST_START = 19, LAST_START = 22 };

static bool warn_of_unknown(wolf_import *import, int code, slat_cell cell)
{
    io_value *seen = slat_io_enter(import->loader, &import->unknown_codes, &code, sizeof code);
    if (seen && seen->number++ == 0) {
        slat_io_warn(
            import->loader, io_in_file(import->set.maps_path),
            "map %d: thing %d, first seen in cell (%d,%d), is not one that the game knows, "
            "and is left out",
            import->slot + 1, code, cell.x, cell.y);
    }
    return seen != NULL;
}

static bool add_thing(wolf_import *import, int code, slat_cell cell, bool ambush)
{
    slat_thing thing = {.at = slat_cell_centre(cell)};
    uint32_t kind = slat_wolf_scenery(import, code);
    if (kind == 0) {
        kind = slat_wolf_enemy(import, code, &thing);
        thing.deaf = thing.deaf || (ambush && !thing.patrols);
    }
    if (io_failed(import->loader)) return false;
    if (kind == 0) return warn_of_unknown(import, code, cell);
    thing.kind = kind - 1;
    return slat_io_add_thing(import->loader, thing, io_in_file(import->set.maps_path));
}

bool slat_wolf_add_things(wolf_import *import)
{
    const int width = import->map.width;
    int start = -1; /* Of several, the game takes the last. */
    for (int i = 0; i < width * import->map.height; i++) {
        const int code = import->things[i];
        if (code == 0 || (code >= WOLF_FIRST_TURN && code <= WOLF_EPISODE_END)) continue;
        if (code >= FIRST_START && code <= LAST_START) {
            start = i;
        } else if (!add_thing(import, code, (slat_cell){i % width, i / width},
                              import->walls[i] == WOLF_AMBUSH_FLOOR)) {
            return false;
        }
    }
    if (start < 0) return true;
    const slat_cell cell = {start % width, start / width};
    if (slat_wolf_floor_gives_key(import) && !add_thing(import, WOLF_GOLD_KEY, cell, false))
        return false;
    const slat_angle quarters = (slat_angle)(import->things[start] - FIRST_START + 3);
    return slat_io_set_start(import->loader, slat_cell_centre(cell), quarters * SLAT_DEGREES(90),
                             io_in_file(import->set.maps_path));
}
