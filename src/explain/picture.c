/* The picture that is explained: the engine's own frame, uncovered column by column. */
#include "explain/parts.h"

#define LIGHT_BYTES SLAT_LIGHT_BYTES(256)

static slat_renderer_desc renderer_desc(const explain_desc *desc, int32_t width)
{
    return (slat_renderer_desc){.width = width,
                                .height = desc->picture_height,
                                .max_sprites = SLAT_MAX_SPRITES,
                                .max_spans = SLAT_MAX_SPANS,
                                .cpu = desc->cpu};
}

size_t picture_renderer_bytes(const explain_desc *desc)
{
    return LIGHT_BYTES + SLAT_RENDERER_BYTES_WITH_SPANS(desc->picture_width, desc->picture_height,
                                                        SLAT_MAX_SPRITES, SLAT_MAX_SPANS);
}

slat_status picture_renderer(const explainer *view, int32_t width, slat_renderer **renderer)
{
    const slat_renderer_desc desc = renderer_desc(&view->desc, width);
    const slat_status status =
        slat_renderer_init(renderer, (char *)view->renderer_memory + LIGHT_BYTES,
                           picture_renderer_bytes(&view->desc) - LIGHT_BYTES, &desc);
    slat_renderer_set_light_memory(*renderer, view->renderer_memory, LIGHT_BYTES);
    slat_renderer_set_span_pool(*renderer, view->desc.span_pool);
    return status;
}

static slat_colour mean_of(const slat_colour *pixels, int32_t stride, rect area)
{
    uint64_t red = 0;
    uint64_t green = 0;
    uint64_t blue = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const slat_colour pixel = pixels[(size_t)y * (size_t)stride + (size_t)x];
            red += pixel >> 16 & 255;
            green += pixel >> 8 & 255;
            blue += pixel & 255;
        }
    }
    const uint64_t count = (uint64_t)max32(area.width * area.height, 1);
    return (slat_colour)(0xFF000000U | red / count << 16 | green / count << 8 | blue / count);
}

void picture_keep(const explainer *view, slat_colour *kept)
{
    const rect shown = view->layout.picture;
    const int32_t width = view->desc.picture_width;
    const int32_t height = view->desc.picture_height;
    for (int32_t y = 0; y < shown.height; y++) {
        const int32_t top = y * height / shown.height;
        const int32_t rows = max32((y + 1) * height / shown.height - top, 1);
        for (int32_t x = 0; x < shown.width; x++) {
            const int32_t left = x * width / shown.width;
            const int32_t columns = max32((x + 1) * width / shown.width - left, 1);
            *kept++ = mean_of(view->frame, width, (rect){left, top, columns, rows});
        }
    }
}

/* The first pixel across that shows a column or a later one. */
static int32_t column_edge(const explainer *view, int32_t column)
{
    const int32_t width = view->desc.picture_width;
    return (column * view->layout.picture.width + width - 1) / width;
}

static void draw_pointer(const canvas *target, point tip, int32_t unit)
{
    const int32_t size = unit * SUBPIXELS * 2 / 5;
    const point corners[] = {tip, {tip.x + size, tip.y + size}, {tip.x - size, tip.y + size}};
    canvas_polygon(target, corners, 3, INK_RAY);
}

static void draw_picture(const explainer *view, const canvas *target, rect area,
                         const slat_colour *pixels)
{
    if (area.width == 0 || area.height == 0) return;
    const canvas within = canvas_clipped(target, area);
    canvas_copy(&within, area, pixels, view->layout.picture.width);

    const int32_t unit = view->layout.unit;
    const int32_t end = area.x + column_edge(view, view->place.column + 1);
    const int32_t start = min32(area.x + column_edge(view, view->place.column), end - 1);
    draw_pointer(target,
                 (point){(start + end) * SUBPIXELS / 2, (area.y + area.height + 2) * SUBPIXELS},
                 unit);

    const int32_t line = max32(unit / 12, 1);
    if (view->place.walking) {
        canvas_fill(&within, (rect){start - line, area.y, line, area.height}, INK_RAY);
        if (!at_the_end(view))
            canvas_fill(&within, (rect){start, area.y, end - start, area.height}, INK_PAGE);
    } else {
        /* A ghost of what is to come shows where to click. */
        canvas_fill(&within, (rect){end, area.y, area.width, area.height},
                    colour_with_alpha(INK_PAGE, 222));
    }
    canvas_fill(&within, (rect){end, area.y, line, area.height}, INK_RAY);
}

void draw_pictures(const explainer *view, const canvas *target)
{
    draw_picture(view, target, view->layout.picture, view->right);
    draw_picture(view, target, view->layout.wrong, view->wrong);
}
