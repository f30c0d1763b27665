#include "export/firmware/firmware.h"

#include "export/firmware/palette.h"
#include "host/messages.h"
#include "level/fields.h"
#include "pack/addresses.h"
#include "slat/game.h"

#include <stdlib.h>
#include <string.h>

typedef struct block {
    struct block *next;
    max_align_t bytes[];
} block;

struct firmware {
    slat_level level;
    firmware_options options;
    block *blocks;
    json_t *textures;     /* The copy of each. */
    bool *kinds, *actors; /* Those that can show. */
    const slat_texture *sky;
    uint32_t reduced_pictures, reduced_mipmaps;
    bool failed;
};

static void *take(firmware *made, size_t bytes)
{
    block *fresh = calloc(1, sizeof *fresh + bytes);
    made->failed |= !fresh;
    if (!fresh) return NULL;
    fresh->next = made->blocks;
    made->blocks = fresh;
    return fresh->bytes;
}

static void *duplicate(firmware *made, const void *from, size_t bytes)
{
    void *copy = take(made, bytes);
    return copy ? memcpy(copy, from, bytes) : NULL;
}

/* A panorama is spread over several screens. */
static bool is_too_large(const firmware *made, const slat_texture *art, bool sky)
{
    const int32_t most = made->options.texture_size;
    return most && (sky ? art->height > 4 * most : art->width > most || art->height > most);
}

static bool has_hard_edges(const slat_texture *art)
{
    for (size_t i = 0; i < texels_in(art); i++)
        if (art->texels[i] >> 24 != 0 && art->texels[i] >> 24 != 255) return false;
    return true;
}

/* The least alpha that stays solid when a picture with hard edges has been shrunk. It is a half,
 * unless that loses a quarter of the picture, as it does all of a grate's thin bars. */
static uint32_t least_solid_alpha(const slat_colour *texels, size_t count)
{
    enum { HALF = 128 };
    uint64_t at_least[257] = {0}, covered = 0;
    for (size_t i = 0; i < count; i++) at_least[texels[i] >> 24]++;
    for (uint32_t alpha = 255; alpha > 0; alpha--) {
        covered += alpha * at_least[alpha];
        at_least[alpha] += at_least[alpha + 1];
    }
    if (4 * 255 * at_least[HALF] >= 3 * covered) return HALF;
    uint32_t least = HALF;
    while (255 * at_least[least] < covered) least--;
    return least;
}

/* A hole keeps its colour, for a wall that takes no notice of alpha. */
static void harden_edges(slat_colour *texels, size_t count)
{
    const uint32_t least = least_solid_alpha(texels, count);
    for (size_t i = 0; i < count; i++)
        texels[i] = texels[i] >> 24 >= least ? texels[i] | 0xFF000000U : texels[i] & 0xFFFFFF;
}

static slat_colour *own_texels(firmware *made, slat_texture *art)
{
    slat_colour *texels = duplicate(made, art->texels, (size_t)texels_in(art) * sizeof *texels);
    if (texels) art->texels = texels;
    return texels;
}

/* To the first of its mipmaps that is small enough. */
static void shrink(firmware *made, slat_texture *art, bool sky)
{
    const bool had_mipmaps = art->smaller != NULL, hard = has_hard_edges(art);
    const size_t bytes = had_mipmaps ? 0 : slat_mipmaps_bytes(art);
    if (bytes && slat_mipmaps_make(art, true, take(made, bytes), bytes) != SLAT_OK) return;
    while (art->smaller && is_too_large(made, art, sky)) *art = *art->smaller;
    if (!had_mipmaps) art->smaller = NULL;

    slat_colour *texels = hard ? own_texels(made, art) : NULL;
    const size_t each = (size_t)art->width * art->height;
    for (size_t at = 0; texels && at < texels_in(art); at += each) harden_edges(texels + at, each);
}

static bool has_coloured_holes(const slat_texture *art)
{
    for (size_t i = 0; i < texels_in(art); i++)
        if (art->texels[i] >> 24 == 0 && art->texels[i]) return true;
    return false;
}

/* Paint programs leave colours under what was rubbed out, which would crowd a palette. */
static void clear_holes(firmware *made, slat_texture *art)
{
    slat_colour *texels = own_texels(made, art);
    for (size_t i = 0; texels && i < texels_in(art); i++)
        if (texels[i] >> 24 == 0) texels[i] = 0;
}

/* Unless that would make it no smaller. Returns whether colours were lost. */
static bool give_palette(firmware *made, slat_texture *art)
{
    const size_t count = (size_t)texels_in(art), colour = sizeof(slat_colour);
    palette *found = take(made, sizeof *found);
    uint8_t *indices = take(made, count);
    made->failed = made->failed || !palette_make(found, indices, art->texels, count);
    if (made->failed || count + found->count * colour >= count * colour) return false;
    art->texels = NULL;
    art->indices = indices;
    art->palette = found->colours;
    return !found->exact;
}

/* The map's own pictures may show the colours of their holes. They come first, so a sprite that
 * shares one leaves it so. */
static const slat_texture *copy_texture(firmware *made, const slat_texture *original, bool of_map)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    const slat_texture *known = (const slat_texture *)note_at(made->textures, original);
    slat_texture *copy = known ? NULL : duplicate(made, original, sizeof *original);
    if (!copy) return known;
    made->failed |= !set_note_at(made->textures, original, (uintptr_t)copy);
    const bool sky = original == made->sky, shrinks = is_too_large(made, copy, sky);
    if (shrinks) shrink(made, copy, sky);
    if ((shrinks || made->options.paletted) && !(of_map && has_coloured_holes(original)))
        clear_holes(made, copy);
    for (slat_texture *level = copy; level && made->options.paletted;) {
        *(level == copy ? &made->reduced_pictures : &made->reduced_mipmaps) +=
            give_palette(made, level);
        slat_texture *next = level->smaller ? duplicate(made, level->smaller, sizeof *next) : NULL;
        level->smaller = next;
        level = next;
    }
    return copy;
}

/* The rules go by a texture's frames, so a game keeps those even of what never shows. */
static const slat_texture *without_art(firmware *made, const slat_texture *original)
{
    const slat_texture hollow = {.frames = original->frames, .frame_ticks = original->frame_ticks};
    return made->options.game ? duplicate(made, &hollow, sizeof hollow) : NULL;
}

static void copy_referents(firmware *made, const record_desc *form, void *data, bool shown);

static const void *copy_list(firmware *made, const field_desc *row, const void *data, bool shown)
{
    const uint32_t count = *field_count(row, data);
    char *list = duplicate(made, field_pointer(row, data), count * row->of->size);
    const bool *each_shown = row->of == &slat_thing_kind_record ? made->kinds
                             : row->of == &slat_actor_record    ? made->actors
                                                                : NULL;
    for (uint32_t i = 0; list && i < count; i++)
        copy_referents(made, row->of, list + i * row->of->size, each_shown ? each_shown[i] : shown);
    return list;
}

/* Points a record at copies of its textures and lists. */
static void copy_referents(firmware *made, const record_desc *form, void *data, bool shown)
{
    const bool of_map = form == &slat_world_record || form == &slat_tile_record;
    EACH_FIELD (row, form) {
        if (!row_is_exported(row, made->options.game)) continue;
        for (size_t i = 0; row->type == FIELD_PART && i < row->repeats; i++)
            copy_referents(made, row->of, field_in(row, data, i), shown);
        if (row->type != FIELD_TEXTURE && row->type != FIELD_LIST) continue;
        const void *pointer = field_pointer(row, data);
        if (!pointer) continue;
        pointer = row->type == FIELD_LIST ? copy_list(made, row, data, shown)
                  : shown                 ? copy_texture(made, pointer, of_map)
                                          : without_art(made, pointer);
        memcpy(field_in(row, data, 0), &pointer, sizeof pointer);
    }
}

/* libslat-game has no screens and decodes no files. Sounds and tracks keep their numbers. */
static void drop_screens(slat_level *level)
{
    level->presentation = (slat_presentation){0};
    level->hud = (slat_hud){0};
    level->font = (slat_font){0};
}

static void drop_audio(slat_level *copy, bool keep_samples)
{
    for (uint32_t i = 0; i < copy->track_count; i++)
        ((slat_track *)copy->tracks)[i] = (slat_track){0};
    for (uint32_t i = 0; i < copy->sound_count; i++) {
        slat_sound *sound = (slat_sound *)&copy->sounds[i];
        *sound = (slat_sound){.samples = keep_samples ? sound->samples : NULL,
                              .sample_count = keep_samples ? sound->sample_count : 0,
                              .rate = sound->rate};
    }
}

static void copy_level(firmware *made, const slat_level *level)
{
    made->kinds = take(made, level->kind_count * sizeof(bool));
    made->actors = take(made, level->actor_count * sizeof(bool));
    if (made->failed) return;
    mark_kinds_in_play(level, made->options.game, made->kinds);
    for (uint32_t i = 0; i < level->kind_count; i++)
        if (made->kinds[i] && level->kinds[i].actor) made->actors[level->kinds[i].actor - 1] = true;
    drop_screens(&made->level);
    copy_referents(made, &slat_level_record, &made->level, true);
    if (made->options.game && !made->failed) drop_audio(&made->level, made->options.sounds);
}

/* With the level's own doors and pushwalls, which are not const. */
static size_t ram_for(const slat_level *level)
{
    return slat_game_bytes(level) + level->world.door_count * sizeof(slat_door) +
           level->world.pushwall_count * sizeof(slat_pushwall);
}

/* Lowers the limits of play no further than it must. */
static bool fit_ram(slat_level *level, int32_t kilobytes)
{
    enum { FEWEST = 8 };
    const size_t most = (size_t)kilobytes * 1024;
    if (!most || ram_for(level) <= most) return true;
    uint16_t fitting = 0;
    for (unsigned bit = 1U << 15; bit; bit >>= 1) {
        level->most_at_once = (uint16_t)(fitting | bit);
        if (ram_for(level) <= most) fitting = level->most_at_once;
    }
    level->most_at_once = fitting < FEWEST ? FEWEST : fitting;
    if (fitting < FEWEST)
        fail("--ram %d is too little: this level's game needs %zu", kilobytes,
             (ram_for(level) + 1023) / 1024);
    else
        notify("to fit --ram %d, the game holds %u each of missiles, spawned things, running "
               "scripts, moving floors and new doors",
               kilobytes, fitting);
    return fitting >= FEWEST;
}

firmware *firmware_open(const slat_level *level, const firmware_options *options)
{
    firmware *made = malloc(sizeof *made);
    if (made) {
        *made = (firmware){*level, *options, .textures = json_object(), .sky = level->world.sky};
        copy_level(made, level);
    }
    if (!made || made->failed) fail("out of memory");
    if (!made || made->failed || !fit_ram(&made->level, options->ram)) {
        firmware_close(made);
        return NULL;
    }
    const uint32_t pictures = made->reduced_pictures, mipmaps = made->reduced_mipmaps;
    if (pictures)
        notify("%u %s more than 256 colours, and %s reduced to those", pictures,
               pictures == 1 ? "picture has" : "pictures have", pictures == 1 ? "is" : "are");
    if (mipmaps)
        notify("%u of the mipmaps %s reduced to 256 colours", mipmaps, mipmaps == 1 ? "is" : "are");
    return made;
}

const slat_level *firmware_level(const firmware *made)
{
    return &made->level;
}

void firmware_close(firmware *made)
{
    if (!made) return;
    for (block *next; made->blocks; made->blocks = next) {
        next = made->blocks->next;
        free(made->blocks);
    }
    json_decref(made->textures);
    free(made);
}
