/* Gathers the characters that a level shows, and sees that each can be drawn. */
#include "io/keys/schema.h"
#include "level/repertoire.h"
#include "level/words.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* What the HUD and the menus use, beyond ASCII. */
static const char GAME_SIGNS[] = "°×–…←↑→↓∞";

typedef struct {
    const char *text;
    io_place place;
} shown_text;

static bool note_text(io_loader *loader, const char *text, io_place place)
{
    shown_text *noted = slat_io_push(loader, &loader->shown_texts, 1, sizeof *noted);
    if (noted) *noted = (shown_text){text, place};
    return noted != NULL;
}

const char *slat_io_shown_text(io_loader *loader, const char *text, io_place place)
{
    const char *kept = slat_io_keep_text(loader, text);
    return kept && note_text(loader, kept, place) ? kept : NULL;
}

static bool is_taken_by_name(const slat_pickup *gift)
{
    return !gift->message && (gift->health || gift->ammo || gift->score || gift->weapon ||
                              gift->key || gift->lives || gift->treasure || gift->exit);
}

/* A thing's name is for its maker alone, unless it stands in for a pick-up's message. */
static bool note_pickup_names(io_loader *loader)
{
    const io_node *things = slat_io_get(loader->keys, "things");
    const io_node *node = things ? things->first : NULL;
    for (uint32_t i = 0; i < loader->level.kind_count; i++) {
        const slat_thing_kind *kind = &loader->level.kinds[i];
        const bool is_listed = node && !strcmp(node->key, kind->name);
        const io_place place = is_listed ? node->key_place : io_in_file(NULL);
        if (is_taken_by_name(&kind->pickup) && !note_text(loader, kind->name, place)) return false;
        if (is_listed) node = node->next;
    }
    return true;
}

/* Moves past one. A byte that is not UTF-8 gives the replacement character. */
static uint32_t next_code_point(const char **text)
{
    uint32_t code = 0;
    const size_t length = slat_io_character(*text, &code);
    *text += length ? length : 1;
    return length ? code : 0xFFFD;
}

/* A set of code points is a bit for each. */
enum { WORD_BITS = 64, SET_WORDS = 0x110000 / WORD_BITS };

static void mark_code_point(uint64_t *used, uint32_t code)
{
    if (code >= ' ' && !font_ignores(code))
        used[code / WORD_BITS] |= (uint64_t)1 << code % WORD_BITS;
}

static void mark_text(uint64_t *used, const char *text)
{
    while (*text) mark_code_point(used, next_code_point(&text));
}

/* A name may come to start a sentence. */
static void mark_capital(const slat_level *level, uint64_t *used, const char *text)
{
    char first[8] = "";
    memcpy(first, text, slat_io_character(text, &(uint32_t){0}));
    slat_word_capitalise(first, sizeof first, level);
    mark_text(used, first);
}

/* Fills an array of uint32_t, in order. */
static bool list_code_points(io_loader *loader, io_array *list)
{
    uint64_t *used = slat_io_scratch(loader, SET_WORDS, sizeof *used);
    if (!used) return false;
    for (uint32_t code = ' '; code <= '~'; code++) mark_code_point(used, code);
    mark_text(used, GAME_SIGNS);
    const shown_text *texts = loader->shown_texts.items;
    for (size_t i = 0; i < loader->shown_texts.count; i++) {
        mark_text(used, texts[i].text);
        mark_capital(&loader->level, used, texts[i].text);
    }

    for (uint32_t word = 0; word < SET_WORDS; word++) {
        for (uint32_t code = word * WORD_BITS; used[word]; code++, used[word] >>= 1) {
            if (!(used[word] & 1)) continue;
            uint32_t *added = slat_io_push(loader, list, 1, sizeof code);
            if (!added) return false;
            *added = code;
        }
    }
    return true;
}

static bool read_font(io_loader *loader, const io_node *node)
{
    const char *path = slat_io_path_of(loader, node, "the path of a TrueType or OpenType font");
    io_file file;
    if (!path || !slat_io_read_art(loader, path, node->place, &file)) return false;
    if (!file.bytes) return true;
    io_array wanted = {0};
    return list_code_points(loader, &wanted) &&
           slat_io_decode_font(loader, &file, wanted.items, wanted.count, &loader->level.font);
}

static int compare_with_glyph(const void *code, const void *glyph)
{
    const uint32_t sought = *(const uint32_t *)code;
    const uint32_t found = ((const slat_glyph *)glyph)->code_point;
    return (sought > found) - (sought < found);
}

static bool can_draw(const slat_font *font, uint32_t code)
{
    return font_has_built_in(code) || font_ignores(code) ||
           (font->glyph_count && bsearch(&code, font->glyphs, font->glyph_count,
                                         sizeof *font->glyphs, compare_with_glyph));
}

static bool runs_leftwards(uint32_t code)
{
    const int direction = utf8proc_get_property((int32_t)code)->bidi_class;
    return !font_ignores(code) &&
           (direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL);
}

/* One warning for a text, or a page of Japanese would crowd out all others. */
static void check_text(io_loader *loader, const shown_text *shown, bool has_font)
{
    char first[32] = "";
    size_t missing = 0;
    bool leftwards = false;
    for (const char *next = shown->text; *next;) {
        const char *here = next;
        const uint32_t code = next_code_point(&next);
        if (can_draw(&loader->level.font, code))
            leftwards = leftwards || runs_leftwards(code);
        else if (!missing++)
            snprintf(first, sizeof first, "'%.*s' (U+%04X)", (int)(next - here), here, code);
    }
    char others[48] = "";
    if (missing > 1) snprintf(others, sizeof others, " and %zu more in this text", missing - 1);
    if (missing)
        slat_io_warn(loader, shown->place, "%s%s cannot be drawn, and will show as %s; %s", first,
                     others, missing > 1 ? "boxes" : "a box",
                     has_font ? "choose a font that has every character"
                              : "add font: and the path of a TrueType or OpenType file");
    if (leftwards)
        slat_io_warn(loader, shown->place,
                     "this script runs from right to left, but text is drawn from left to right, "
                     "with its letters unjoined");
}

bool slat_io_finish_font(io_loader *loader)
{
    const io_node *node = slat_io_get(loader->keys, "font");
    if (!note_pickup_names(loader) || (node && !read_font(loader, node))) return false;
    const shown_text *texts = loader->shown_texts.items;
    for (size_t i = 0; loader->loaded.options.check && i < loader->shown_texts.count; i++)
        check_text(loader, &texts[i], node != NULL);
    return !io_failed(loader);
}
