/* Turns the built-in font's paths into strokes. */
#include "ui/font_strokes.h"

#include "level/integers.h"

metrics metrics_of(const text_style *style)
{
    const int32_t size = clamp(style->size, 1, 2048);
    const int32_t capital = (size * 56 + 50) / 100;
    return (metrics){.size = size * SUBPIXELS,
                     .pen = size * (style->bold ? 26 : 18),
                     .baseline = (size + capital) / 2 * SUBPIXELS,
                     .small_height = (capital * 76 + 50) / 100 * SUBPIXELS,
                     .capital_height = capital * SUBPIXELS,
                     .curve_pieces = clamp(size / 8 + 1, 3, 12),
                     .thickening = style->bold ? size * 6 : 0,
                     .own = style->font,
                     .bitmap = &style->bitmap};
}

static int32_t across(const metrics *font, int32_t units)
{
    return units * font->size / GLYPH_UNITS_PER_LINE;
}

static int32_t above_baseline(const metrics *font, int32_t units)
{
    const int32_t foot = font->pen / 2;
    const int32_t small_top = font->small_height - foot;
    const int32_t capital_top = font->capital_height - foot;
    if (units <= GLYPH_SMALL_TOP) return foot + (small_top - foot) * units / GLYPH_SMALL_TOP;
    return small_top + (capital_top - small_top) * (units - GLYPH_SMALL_TOP) /
                           (GLYPH_CAPITAL_TOP - GLYPH_SMALL_TOP);
}

int32_t font_advance(const metrics *font, const glyph *letter)
{
    return across(font, letter->left + letter->width + letter->right) + font->pen;
}

enum { MAX_SEGMENTS = 256 };

typedef struct {
    const metrics *font;
    point origin; /* On the baseline. */
    int32_t rise; /* In units. */
    point pen;
    segment segments[MAX_SEGMENTS];
    int count;
} tracing;

int32_t font_path_number(const char **path)
{
    const char *next = *path;
    while (*next == ' ') next++;
    const bool negative = *next == '-';
    int32_t value = 0;
    for (next += negative; *next >= '0' && *next <= '9'; next++) value = value * 10 + *next - '0';
    *path = next;
    return negative ? -value : value;
}

static point read_point(const tracing *trace, const char **path)
{
    const int32_t x = font_path_number(path);
    const int32_t y = font_path_number(path) + trace->rise;
    return (point){trace->origin.x + across(trace->font, x),
                   trace->origin.y - above_baseline(trace->font, y)};
}

static void line_to(tracing *trace, point to)
{
    if (trace->count < MAX_SEGMENTS) trace->segments[trace->count++] = (segment){trace->pen, to};
    trace->pen = to;
}

static void curve_to(tracing *trace, point first, point second, point to)
{
    const point curve[] = {trace->pen, first, second, to};
    const int pieces = trace->font->curve_pieces;
    for (int done = 1; done <= pieces; done++) line_to(trace, point_on_curve(curve, done, pieces));
}

/* A circle's handles reach 55% of the way to the corner. Letters look better a little squarer. */
static point handle(point end, point corner)
{
    return (point){end.x + (corner.x - end.x) * 59 / 100, end.y + (corner.y - end.y) * 59 / 100};
}

static void oval_to(tracing *trace, point corner, point to)
{
    curve_to(trace, handle(trace->pen, corner), handle(to, corner), to);
}

/* A dot as wide as the pen looks too faint, so the pen goes round a small diamond. */
static void dot_at(tracing *trace, point centre)
{
    const int32_t radius = trace->font->pen / 5;
    trace->pen = (point){centre.x - radius, centre.y};
    line_to(trace, (point){centre.x, centre.y - radius});
    line_to(trace, (point){centre.x + radius, centre.y});
    line_to(trace, (point){centre.x, centre.y + radius});
    line_to(trace, (point){centre.x - radius, centre.y});
}

static void trace_path(tracing *trace, const char *path)
{
    while (*path) {
        const char command = *path++;
        if (command == ' ') continue;
        const point to = read_point(trace, &path);
        switch (command) {
        case 'M': trace->pen = to; break;
        case 'L': line_to(trace, to); break;
        case 'H': oval_to(trace, (point){to.x, trace->pen.y}, to); break;
        case 'V': oval_to(trace, (point){trace->pen.x, to.y}, to); break;
        case 'O': dot_at(trace, to); break;
        default: {
            const point second = read_point(trace, &path);
            curve_to(trace, to, second, read_point(trace, &path));
        }
        }
    }
}

void font_stroke(const canvas *target, const metrics *font, point at, const character *shape,
                 int32_t pen, slat_colour colour)
{
    const int32_t left = at.x + across(font, shape->letter.left) + font->pen / 2;
    tracing trace;
    trace.font = font;
    trace.origin = (point){left, at.y};
    trace.pen = trace.origin;
    trace.rise = 0;
    trace.count = 0;
    trace_path(&trace, shape->letter.path);
    for (int i = 0; i < shape->accent_count; i++) {
        trace.origin.x = left + across(font, shape->accents[i].shift) / 2;
        trace.rise = shape->accents[i].rise;
        trace_path(&trace, shape->accents[i].path);
    }
    canvas_stroke(target, trace.segments, trace.count, pen, colour);
}
