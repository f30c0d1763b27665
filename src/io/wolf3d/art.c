#include "io/wolf3d/import.h"

/* No file states its version, but only 1.0 has this many sprites, and it lacks the second. */
enum { SPRITES_IN_FIRST_VERSION = 388 };
/* Spear of Destiny puts four more pieces of scenery before the troops. */
enum { FIRST_TROOP_SPRITE = 50, SPEAR_SCENERY = 4 };

static bool refuse_page(wolf_import *import, int page, const char *kind, const char *damage)
{
    return io_fail(import->loader, io_in_file(import->set.pages_path),
                   "page %d, a %s, is damaged: %s", page, kind, damage);
}

static const slat_texture *new_wall(wolf_import *import, int number)
{
    const wolf_bytes page = slat_wolf_page(&import->set.pages, number);
    const uint16_t side = (uint16_t)slat_wolf_wall_side(page);
    if (side == 0) {
        refuse_page(import, number, "wall", "it is not 64, 128 or 256 square");
        return NULL;
    }
    slat_colour *texels = NULL;
    const slat_texture *texture =
        slat_io_new_texture(import->loader, (slat_texture){.width = side, .height = side}, &texels);
    for (size_t i = 0; texture && i < page.size; i++) texels[i] = import->set.palette[page.data[i]];
    return texture;
}

static bool paint_sprite(wolf_import *import, int number, slat_colour *texels)
{
    const wolf_set *set = &import->set;
    const int side = set->pages.sprite_side;
    const size_t count = (size_t)side * (size_t)side;
    if (!import->sprite_room)
        import->sprite_room = slat_io_scratch(import->loader, count, sizeof(uint16_t));
    uint16_t *indices = import->sprite_room;
    if (!indices) return false;
    const char *damage = slat_wolf_read_sprite(slat_wolf_page(&set->pages, number), side, indices);
    if (damage) return refuse_page(import, number, "sprite", damage);
    for (size_t i = 0; i < count; i++)
        texels[i] = indices[i] == WOLF_HOLE ? 0 : set->palette[indices[i]];
    return true;
}

const slat_texture *slat_wolf_wall(wolf_import *import, int page, const char *what, int code)
{
    const wolf_set *set = &import->set;
    if (page >= set->pages.first_sprite || slat_wolf_page(&set->pages, page).size == 0) {
        if (set->pages_path) {
            slat_io_warn(import->loader, io_in_file(set->pages_path),
                         "there is no art for %s %d, so it is a placeholder", what, code);
        }
        return slat_io_placeholder();
    }
    io_value *known = slat_io_enter(import->loader, &import->wall_art, &page, sizeof page);
    if (known && !known->pointer) known->pointer = new_wall(import, page);
    return known ? known->pointer : NULL;
}

static bool has_sprites(const wolf_pages *pages, int first, int count)
{
    for (int page = pages->first_sprite + first; count-- > 0; page++) {
        if (page >= pages->first_sound || slat_wolf_page(pages, page).size == 0) return false;
    }
    return true;
}

const slat_texture *slat_wolf_sprites(wolf_import *import, wolf_frames frames, uint16_t views,
                                      uint16_t frame_ticks)
{
    const wolf_pages *pages = &import->set.pages;
    const uint16_t side = (uint16_t)pages->sprite_side;
    slat_texture shape = {
        .width = side, .height = side, .views = views, .frame_ticks = frame_ticks};
    for (; shape.frames < WOLF_MAX_FRAMES && frames.sprites[shape.frames]; shape.frames++) {
        if (!has_sprites(pages, frames.sprites[shape.frames], views)) return NULL;
    }
    if (shape.frames == 0) return NULL;
    io_value *known = slat_io_enter(import->loader, &import->sprite_art, &frames, sizeof frames);
    if (!known || known->pointer) return known ? known->pointer : NULL;

    slat_colour *texels = NULL;
    const slat_texture *texture = slat_io_new_texture(import->loader, shape, &texels);
    for (int i = 0; texture && i < shape.frames * views; i++) {
        const int page = pages->first_sprite + frames.sprites[i / views] + i % views;
        if (!paint_sprite(import, page, texels + (size_t)i * side * side)) return NULL;
    }
    known->pointer = texture;
    return texture;
}

wolf_frames slat_wolf_shift(const wolf_import *import, wolf_frames frames)
{
    const wolf_pages *pages = &import->set.pages;
    const bool first_version = pages->first_sound - pages->first_sprite == SPRITES_IN_FIRST_VERSION;
    for (size_t i = 0; i < WOLF_MAX_FRAMES && frames.sprites[i]; i++) {
        if (!import->set.spear) {
            frames.sprites[i] = (uint16_t)(frames.sprites[i] - first_version);
        } else if (frames.sprites[i] >= FIRST_TROOP_SPRITE) {
            frames.sprites[i] += SPEAR_SCENERY;
        }
    }
    return frames;
}

slat_sprite slat_wolf_billboard(wolf_import *import, const slat_texture *texture, const char *name)
{
    if (texture) return (slat_sprite){.texture = texture};
    if (import->set.pages_path) {
        slat_io_warn(import->loader, io_in_file(import->set.pages_path),
                     "there is no art for \"%s\", so it is a placeholder", name);
    }
    return (slat_sprite){
        .texture = slat_io_placeholder(), .width = SLAT_ONE / 2, .height = SLAT_ONE / 2};
}
