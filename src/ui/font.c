/* Chooses a glyph for each character, and sets them in lines. */
#include "ui/font.h"

#include "level/integers.h"
#include "level/repertoire.h"
#include "ui/font_breaks.h"
#include "ui/font_strokes.h"

/* Moves past one. Bytes that are not UTF-8 give 0, which no font has. */
static uint32_t next_code_point(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    const int length = bytes[0] < 0xC0 ? 1 : bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    uint32_t code_point = length == 1 ? bytes[0] : bytes[0] & 0x7FU >> length;
    int used = 1;
    for (; used < length && (bytes[used] & 0xC0) == 0x80; used++)
        code_point = code_point << 6 | (bytes[used] & 0x3FU);
    *text += used;
    return used == length && (bytes[0] & 0xC0) != 0x80 ? code_point : 0;
}

static const slat_glyph *own_glyph(const metrics *font, uint32_t code_point)
{
    uint32_t low = 0;
    uint32_t high = font->own ? font->own->glyph_count : 0;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const slat_glyph *found = &font->own->glyphs[middle];
        if (found->code_point == code_point) return found;
        if (found->code_point < code_point)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

/* From 1; or 0 if it has none. A font that has only capitals gives those for small letters. */
static uint32_t bitmap_frame(const bitmap_font *font, uint32_t code_point)
{
    const char *rest = font->characters;
    const uint32_t frames = font->sheet->frames;
    if (!rest && code_point - ' ' < frames) return code_point - ' ' + 1;
    for (uint32_t frame = 1; rest && *rest && frame <= frames; frame++)
        if (next_code_point(&rest) == code_point) return frame;
    return code_point >= 'a' && code_point <= 'z' ? bitmap_frame(font, code_point - 'a' + 'A') : 0;
}

/* One step along a line: a picture, a glyph of the level's font, a built-in one, or nothing. */
typedef struct {
    uint32_t code_point, frame;
    const slat_glyph *own;
    character built_in;
    int32_t advance; /* In subpixels. */
} letterform;

/* Moves past the combining marks that follow. Returns whether the level's font has them all. */
static bool take_marks(const metrics *font, const char **text, character *shape)
{
    bool all_own = true;
    for (const char *after = *text; *after; *text = after) {
        const uint32_t mark = next_code_point(&after);
        if (!font_add_mark(shape, mark)) break;
        all_own = all_own && own_glyph(font, mark);
    }
    return all_own;
}

static letterform next_letterform(const metrics *font, const char **text)
{
    static const glyph BOX = {5, 22, 5, "M0 0 L0 42 L22 42 L22 0 L0 0"};
    letterform form = {.code_point = next_code_point(text)};
    if (font_ignores(form.code_point)) return form;
    const bitmap_font *bitmap = font->bitmap;
    if (bitmap->sheet) form.frame = bitmap_frame(bitmap, form.code_point);
    if (form.frame) {
        form.advance = bitmap->advances ? scaled(bitmap->advances[form.frame - 1], bitmap->width,
                                                 max32(bitmap->sheet->width, 1))
                                        : bitmap->width;
        return form;
    }
    form.own = own_glyph(font, form.code_point);
    character shape = font_character(form.code_point);
    /* A letter and its accents come from one font, or they would not meet. */
    const char *after_marks = *text;
    if (form.own && (!shape.letter.path || take_marks(font, &after_marks, &shape))) {
        form.advance = scaled(form.own->advance, font->capital_height, SLAT_CAPITAL_HEIGHT);
        if (form.advance) form.advance += font->thickening;
        return form;
    }
    if (form.own)
        *text = after_marks;
    else
        take_marks(font, text, &shape);
    if (!shape.letter.path) shape.letter = BOX;
    form.own = NULL;
    form.built_in = shape;
    form.advance = font_advance(font, &shape.letter);
    return form;
}

/* Text that runs on past any canvas is cut off here, in subpixels. */
enum { MAX_LINE = 1 << 27 };

/* A run of text ends at `end` or, where that is NULL, with the string. */
static int32_t run_width(const metrics *font, const char *text, const char *end)
{
    int32_t width = 0;
    while (*text && text != end && width < MAX_LINE) width += next_letterform(font, &text).advance;
    return width;
}

static void paint_frame(const canvas *target, const metrics *font, point at, uint32_t frame,
                        slat_colour colour)
{
    const bitmap_font *bitmap = font->bitmap;
    const rect area = {(at.x + SUBPIXELS / 2) / SUBPIXELS, (at.y - font->baseline) / SUBPIXELS,
                       (bitmap->width + SUBPIXELS / 2) / SUBPIXELS, font->size / SUBPIXELS};
    canvas_stencil(target, area, bitmap->sheet, frame * (uint32_t)max32(bitmap->sheet->views, 1),
                   bitmap->painted ? colour : 0);
}

/* The letters come out `swell` subpixels thicker. */
static void paint_run(const canvas *target, const metrics *font, point at, const char *text,
                      const char *end, int32_t swell, slat_colour colour)
{
    const int32_t edge = (target->clip.x + target->clip.width) * SUBPIXELS + font->size;
    while (*text && text != end && at.x < edge) {
        const letterform form = next_letterform(font, &text);
        if (form.frame && !swell)
            paint_frame(target, font, at, form.frame - 1, colour);
        else if (form.own)
            canvas_glyph(target, form.own, at, font->capital_height, font->thickening + swell,
                         colour);
        else if (form.built_in.letter.path)
            font_stroke(target, font, at, &form.built_in, font->pen + swell, colour);
        at.x += form.advance;
    }
}

static int32_t whole_pixels(int32_t subpixels)
{
    return (subpixels + SUBPIXELS - 1) / SUBPIXELS;
}

static int32_t draw_run(const canvas *target, int32_t x, int32_t y, const text_style *style,
                        const char *text, const char *end)
{
    const metrics font = metrics_of(style);
    const int32_t width = run_width(&font, text, end);
    point at = {x * SUBPIXELS, y * SUBPIXELS + font.baseline};
    if (style->align == ALIGN_CENTRE) at.x -= width / 2;
    if (style->align == ALIGN_RIGHT) at.x -= width;
    if (style->halo)
        paint_run(target, &font, at, text, end, max32(font.size / 7, 2 * SUBPIXELS), style->halo);
    paint_run(target, &font, at, text, end, 0, style->colour);
    return whole_pixels(width);
}

int32_t text_width(const text_style *style, const char *text)
{
    const metrics font = metrics_of(style);
    return whole_pixels(run_width(&font, text, NULL));
}

int32_t text_draw(const canvas *target, int32_t x, int32_t y, const text_style *style,
                  const char *text)
{
    return draw_run(target, x, y, style, text, NULL);
}

/* Where the line that begins at `text` ends. A word too long for a line is broken. */
static const char *line_end(const metrics *font, const char *text, int32_t room)
{
    const char *last_break = NULL;
    const char *next = text;
    uint32_t before = 0;
    while (*next && *next != '\n') {
        const char *here = next;
        const letterform form = next_letterform(font, &next);
        if (!form.advance && form.code_point != ZERO_WIDTH_SPACE) continue;
        if (*here == ' ' || (before && font_breaks_between(before, form.code_point)))
            last_break = here;
        room -= form.advance;
        if (room < 0 && before) return last_break ? last_break : here;
        before = form.code_point;
    }
    return next;
}

static int32_t draw_lines(const canvas *target, rect area, const text_style *style,
                          const char *text, int32_t first)
{
    const metrics font = metrics_of(style);
    int32_t x = area.x;
    if (style->align == ALIGN_CENTRE) x += area.width / 2;
    if (style->align == ALIGN_RIGHT) x += area.width;
    int32_t height = 0;
    for (int32_t line = 0; *text && height < area.height; line++) {
        const char *end = line_end(&font, text, area.width * SUBPIXELS);
        if (target && line >= first) draw_run(target, x, area.y + height, style, text, end);
        if (line >= first) height += font.size / SUBPIXELS;
        text = end + (*end == ' ' || *end == '\n');
    }
    return height;
}

int32_t text_draw_wrapped(const canvas *target, rect area, const text_style *style,
                          const char *text)
{
    area.height = MAX_LINE / SUBPIXELS;
    return draw_lines(target, area, style, text, 0);
}

void text_draw_lines(const canvas *target, rect area, const text_style *style, const char *text,
                     int32_t first)
{
    area.height -= style->size - 1;
    draw_lines(target, area, style, text, first);
}
