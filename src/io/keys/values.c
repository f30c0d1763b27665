/* Values that are not numbers: truths, texts, colours, pictures, sounds and music. */
#include "io/adlib/imf.h"
#include "io/keys/schema.h"

#include <stdlib.h>
#include <string.h>

#define A_COLOUR "a colour such as \"#383838\""
#define A_PICTURE "the path of a picture, or " A_COLOUR

bool slat_io_truth(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    (void)key;
    const int truth = slat_io_truth_of(node);
    *(bool *)field = truth == 1;
    return truth >= 0 || slat_io_mismatch(loader, node, "true or false");
}

bool slat_io_text(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    (void)key;
    if (node->kind != IO_TEXT)
        return slat_io_mismatch(loader, node, "a text, in quotes if it has a colon or brackets");
    *(const char **)field = slat_io_shown_text(loader, node->text, node->place);
    return !io_failed(loader);
}

/* Tiled writes #aarrggbb. Elsewhere eight digits could as well be #rrggbbaa. */
bool slat_io_colour(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    (void)key;
    const char *digits = node->text + (*node->text == '#');
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");
    const bool has_alpha = count == 8 && node->place.file && !slat_io_is_yaml(node->place.file);
    if (digits[count] || (count != 3 && count != 6 && !has_alpha))
        return slat_io_mismatch(loader, node, A_COLOUR);
    slat_colour colour = (slat_colour)strtoul(digits, NULL, 16);
    if (count == 3) colour = ((colour & 0xF00) << 8 | (colour & 0xF0) << 4 | (colour & 0xF)) * 0x11;
    *(slat_colour *)field = colour | 0xFF000000U;
    return true;
}

/* What YAML makes of the backslash in "art\brick.png", "art\Night.png" and the like. */
static bool has_escape(const char *text)
{
    uint32_t code = 0;
    for (size_t length = 0; (length = slat_io_character(text, &code)) > 0; text += length)
        if (code < ' ' || code == 0x85 || code == 0xA0 || code == 0x2028 || code == 0x2029)
            return true;
    return false;
}

const char *slat_io_path_of(io_loader *loader, const io_node *node, const char *wanted)
{
    const char *name = slat_io_text_of(loader, node, wanted);
    if (!name) return NULL;
    if (!has_escape(name)) return slat_io_beside(loader, node->place.file, name);
    slat_io_error(loader, node->place,
                  "in double quotes a backslash is an escape; write the path with /");
    return NULL;
}

bool slat_io_picture(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    const slat_texture **texture = field;
    slat_texture shape = {0};
    uint16_t columns = 0;
    slat_fixed opacity = SLAT_ONE;
    const io_node *image = node->kind == IO_MAP ? slat_io_get(node, "image") : node;
    /* With only an opacity it fades the picture that it has, as a tile in Tiled does. */
    if (!image && *texture && slat_io_get(node, "opacity") && !node->first->next) {
        if (!IO_READ_KEY(loader, node, &slat_texture_record, "opacity", opacity)) return false;
        *texture = slat_io_faded(loader, *texture, opacity);
        return *texture != NULL;
    }
    if (!image)
        return io_fail(loader, node->place,
                       "'%s' names no file; add image: and the path of a picture", node->key);
    if (node->kind == IO_MAP &&
        (!slat_io_read_keys(loader, node, &slat_texture_record, &shape) ||
         !IO_READ_KEY(loader, node, &slat_texture_record, "columns", columns) ||
         !IO_READ_KEY(loader, node, &slat_texture_record, "opacity", opacity)))
        return false;

    if (*image->text == '#' && !strchr(image->text, '.')) {
        slat_colour colour = 0;
        *texture =
            slat_io_colour(loader, image, key, &colour) ? slat_io_flat(loader, colour) : NULL;
    } else {
        const char *path = slat_io_path_of(loader, image, A_PICTURE);
        *texture =
            path ? slat_io_sheet_of_columns(loader, path, shape, columns, image->place) : NULL;
    }
    if (*texture && opacity < SLAT_ONE) *texture = slat_io_faded(loader, *texture, opacity);
    return *texture != NULL;
}

void slat_io_warn_if_opaque(io_loader *loader, const io_node *node, const slat_texture *texture)
{
    if (node && texture && texture != slat_io_placeholder() &&
        !slat_io_alpha_of(loader, texture).partial)
        slat_io_warn(loader, node->key_place,
                     "'%s' does nothing, since no part of the picture is half clear; give it an "
                     "opacity, as in {image: glass.png, opacity: 0.4}",
                     node->key);
}

void slat_io_need_blending(io_loader *loader, const io_node *picture, bool blends)
{
    if (picture && picture->kind == IO_MAP)
        slat_io_need(loader, picture, "opacity", blends,
                     "only a sprite, wall or door with translucent: true blends");
}

static bool is_magenta(slat_colour texel)
{
    const uint32_t red = texel >> 16 & 255, green = texel >> 8 & 255, blue = texel & 255;
    return green < 16 && red > 128 && blue > 128 && red < blue + 24 && blue < red + 24;
}

/* Older engines take a colour for the holes, and their art comes with it in the corners. */
static bool has_magenta_background(const slat_texture *art)
{
    const slat_colour *left = art->texels, *right = left + (art->width - 1) * art->height;
    bool all = true;
    for (size_t i = 0; i < (size_t)art->width * art->height; i++)
        all = all && art->texels[i] == *left;
    return !all && is_magenta(*left) + is_magenta(left[art->height - 1]) + is_magenta(*right) +
                           is_magenta(right[art->height - 1]) >=
                       2;
}

void slat_io_check_sprite(io_loader *loader, const io_node *node, const slat_sprite *sprite)
{
    const slat_texture *art = sprite->texture;
    if (!node || !art || art == slat_io_placeholder()) return;
    const io_alpha alpha = slat_io_alpha_of(loader, art);
    if (!alpha.mostly_faint) slat_io_need_blending(loader, node, sprite->translucent);
    if (alpha.mostly_faint && !sprite->translucent)
        slat_io_warn(loader, node->place,
                     "nearly all of this sprite is hole, since its alpha is under a half; add "
                     "translucent: true to blend it, or make it opaque");
    if (!alpha.holes && !alpha.partial && has_magenta_background(art))
        slat_io_warn(loader, node->place,
                     "this sprite has a magenta background and no alpha, so the magenta will show; "
                     "save it as a PNG in which that is transparent");
}

static bool add_sound(io_loader *loader, const io_node *node, const char *path, size_t *number)
{
    io_file file;
    if (!slat_io_read_art(loader, path, node->place, &file)) return false;
    if (!file.bytes) return true;
    io_array *sounds = &loader->sound_list;
    if (sounds->count == UINT16_MAX)
        return io_fail(loader, node->place, "the level has more sounds than the limit of %d",
                       UINT16_MAX);
    slat_sound *sound = slat_io_push(loader, sounds, 1, sizeof *sound);
    if (!sound || !slat_io_decode_sound(loader, &file, sound)) return false;
    if (sound->file)
        slat_io_retain(file.bytes);
    else
        slat_io_release(loader, file.bytes);
    loader->level.sounds = slat_io_retain(sounds->items);
    loader->level.sound_count = (uint32_t)sounds->count;
    *number = sounds->count;
    return true;
}

static bool add_track(io_loader *loader, const io_node *node, const char *path, size_t *number)
{
    io_file file;
    if (!slat_io_read_art(loader, path, node->place, &file)) return false;
    if (!file.bytes) return true;
    io_array *tracks = &loader->track_list;
    if (tracks->count == UINT16_MAX)
        return io_fail(loader, node->place, "the level has more music files than the limit of %d",
                       UINT16_MAX);
    slat_track read = {0};
    const bool is_imf = slat_imf_is_file(&file);
    if (!(is_imf ? slat_imf_read_file : slat_io_check_track)(loader, &file, &read)) return false;
    if (!read.file) return true;
    slat_track *track = slat_io_push(loader, tracks, 1, sizeof *track);
    if (!track) return false;
    *track = read;
    if (!is_imf) slat_io_retain(file.bytes);
    loader->level.tracks = slat_io_retain(tracks->items);
    loader->level.track_count = (uint32_t)tracks->count;
    *number = tracks->count;
    return true;
}

/* Each file is added once, however often it is named. */
static bool number_file(io_loader *loader, const io_node *node, io_table *files,
                        bool (*add)(io_loader *, const io_node *, const char *, size_t *),
                        uint16_t *number)
{
    const char *path = slat_io_path_of(loader, node, "the path of a sound file");
    io_value *known = path ? slat_io_enter(loader, files, path, strlen(path)) : NULL;
    if (!known || (!known->pointer && !add(loader, node, path, &known->number))) return false;
    known->pointer = path;
    *number = (uint16_t)known->number;
    return true;
}

bool slat_io_sound(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    (void)key;
    return number_file(loader, node, &loader->sounds, add_sound, field);
}

bool slat_io_music(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    (void)key;
    *(uint16_t *)field = 0;
    return slat_io_same_key(node->text, "none") ||
           number_file(loader, node, &loader->tracks, add_track, field);
}
