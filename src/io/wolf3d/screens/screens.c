/* What a set's VGAGRAPH gives a floor: its status bar, its font and its screens. */
#include "io/wolf3d/screens/screens.h"

#include <stdio.h>

#define WITHOUT "the game goes without its title, menus and status bar"

/* False is no error: the set has none, or a warning has said what is wrong with them. */
static bool read_graphics(wolf_screens *s)
{
    static const char *const STEMS[] = {"VGAGRAPH", "VGAHEAD", "VGADICT"};
    const wolf_set *set = &s->import->set;
    wolf_file files[IO_COUNT(STEMS)];
    const char *found = NULL, *missing = NULL;
    for (size_t i = 0; i < IO_COUNT(STEMS); i++) {
        files[i] = slat_wolf_read_file(s->loader, set, STEMS[i]);
        if (!found) found = files[i].path;
        if (!missing && !files[i].path) missing = STEMS[i];
    }
    if (found && missing)
        slat_io_warn(s->loader, io_in_file(found), WITHOUT ": %s%s is missing", missing,
                     set->ending);
    if (missing) return false;
    const char *damage = slat_wolf_read_graphics(s->loader, files[2].bytes, files[1].bytes,
                                                 files[0].bytes, &s->graphics);
    if (!damage && !slat_wolf_find_pictures(&s->graphics, set->spear, &s->has))
        damage = "these pictures are not those of any release of this game";
    if (!damage || io_failed(s->loader)) return !damage;
    char chunk[32] = "";
    if (s->graphics.damaged >= 0)
        snprintf(chunk, sizeof chunk, "chunk %d is damaged: ", s->graphics.damaged);
    slat_io_warn(s->loader, io_in_file(files[0].path), WITHOUT ": %s%s", chunk, damage);
    return false;
}

bool slat_wolf_add_screens(wolf_import *import)
{
    wolf_screens s = {.import = import, .loader = import->loader};
    if (s.loader->outline || !read_graphics(&s)) return !io_failed(s.loader);
    slat_wolf_make_fonts(&s);
    slat_wolf_add_menus(&s);
    slat_wolf_add_tally_and_ending(&s);
    slat_wolf_put_status_bar(&s);
    slat_hud_element *crosshair = slat_wolf_put(&s, SLAT_HUD_CROSSHAIR, 0, 0);
    crosshair->across = crosshair->down = SLAT_HUD_MIDDLE;
    s.loader->level.hud = (slat_hud){.elements = slat_io_retain(s.elements.items),
                                     .element_count = (uint32_t)s.elements.count,
                                     .own = true,
                                     .size = {WOLF_WIDTH * SLAT_ONE, WOLF_HEIGHT * SLAT_ONE},
                                     .aspect = s.loader->level.aspect,
                                     .screens = slat_io_retain(s.screens.items),
                                     .screen_count = (uint32_t)s.screens.count};
    return !io_failed(s.loader);
}
