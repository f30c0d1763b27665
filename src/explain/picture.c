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

/* Scales the frame to the size that it is shown. */
static void keep_picture(const explainer *view, slat_colour *kept)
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

static void enlarge_tiny_frame(const explainer *view)
{
    static const slat_colour GREYS[] = {0xFFDDE3D0, 0xFF9CA592, 0xFF5C6558, 0xFF1E241F};
    const int32_t width = view->desc.picture_width, height = view->desc.picture_height;
    slat_colour *pixel = view->frame;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            *pixel++ = GREYS[tiny_grey(&view->tiny, x * TINY_WIDTH / width,
                                       y * view->tiny.height / height)];
}

/* The pictures have been kept, so the frame is free to hold a band of each kind. Returns the
 * pixels, depths and ids of a row. The rows are to be asked for in turn. */
static slat_frame row_of(const explainer *view, const slat_renderer *cast, int32_t y)
{
    const int32_t width = view->desc.picture_width, height = view->desc.picture_height;
    const int32_t band = max32(height / 3, 1);
    const size_t count = (size_t)band * (size_t)width;
    slat_colour *start = view->frame + (size_t)(y % band) * (size_t)width;
    const slat_frame row = {
        .pixels = start, .depths = (slat_fixed *)(start + count), .ids = start + 2 * count};
    if (y % band == 0) slat_render_band(cast, &row, y, min32(band, height - y));
    return row;
}

static int32_t dotted_column(const explainer *view, int32_t i)
{
    return (2 * i + 1) * view->desc.picture_width / (2 * DOTTED_COLUMNS);
}

static void find_dots(explainer *view)
{
    const slat_renderer *cast = picture_cast(view, false);
    bool was_upright[DOTTED_COLUMNS] = {0};
    __builtin_memset(view->dots, 0, sizeof view->dots);
    for (int32_t y = 0; y < view->desc.picture_height; y++) {
        const slat_id *ids = row_of(view, cast, y).ids;
        for (int32_t i = 0; i < DOTTED_COLUMNS; i++) {
            const slat_id id = ids[dotted_column(view, i)];
            const bool is_upright = SLAT_ID_IS_CELL(id) && SLAT_ID_FACE(id) < SLAT_UP;
            int32_t *count = &view->dots[i].count;
            /* Of edges that crowd together, as on stairs, the first stands for all. */
            const bool has_room =
                !*count || (*count < DOTS_IN_A_COLUMN &&
                            y - view->dots[i].rows[*count - 1] > view->desc.picture_height / 12);
            if (y && is_upright != was_upright[i] && has_room)
                view->dots[i].rows[(*count)++] = (int16_t)y;
            was_upright[i] = is_upright;
        }
    }
}

slat_status picture_render(explainer *view)
{
    const int32_t width = view->desc.picture_width;
    slat_renderer *renderer = NULL;
    slat_status status = picture_renderer(view, width, &renderer);
    if (status == SLAT_OK)
        status = slat_render(renderer, &view->scene, &(slat_frame){.pixels = view->frame});
    if (status != SLAT_OK) return status;
    view->lens = trace_lens(renderer);
    view->has_tiny =
        view->topic == TOPIC_TINY && tiny_draw(&view->tiny, &view->scene, 2 * half_of_view(view),
                                               TINY_WIDTH * view->desc.picture_height / width);
    if (view->has_tiny) enlarge_tiny_frame(view);
    keep_picture(view, view->right);
    if (view->shown == NO_MISTAKE) return SLAT_OK;
    find_dots(view);
    mistake_render(view);
    keep_picture(view, view->wrong);
    return SLAT_OK;
}

const slat_renderer *picture_cast(const explainer *view, bool with_sprites)
{
    slat_renderer *renderer = NULL;
    slat_scene scene = view->scene;
    scene.light_count = 0;
    if (!with_sprites) scene.sprite_count = 0;
    picture_renderer(view, view->desc.picture_width, &renderer);
    slat_render_cast(renderer, &scene);
    return renderer;
}

void picture_read_column(const explainer *view, const slat_renderer *cast)
{
    for (int32_t y = 0; y < view->desc.picture_height; y++) {
        const slat_frame row = row_of(view, cast, y);
        view->column_pixels[y] = row.pixels[view->place.column];
        view->column_depths[y] = row.depths[view->place.column];
        view->column_ids[y] = row.ids[view->place.column];
    }
}

void picture_read_row(const explainer *view, const slat_renderer *cast, int32_t row)
{
    slat_render_band(cast, &(slat_frame){.pixels = view->frame, .depths = view->row_depths}, row,
                     1);
}

rect shown_rect(const explainer *view, rect pixels)
{
    const rect area = view->layout.picture;
    const int32_t width = view->desc.picture_width, height = view->desc.picture_height;
    const int32_t left = pixels.x * area.width / width, top = pixels.y * area.height / height;
    return (rect){area.x + left, area.y + top,
                  max32((pixels.x + pixels.width) * area.width / width - left, 1),
                  max32((pixels.y + pixels.height) * area.height / height - top, 1)};
}

void mark_pixel(const explainer *view, const canvas *target)
{
    const rect area = shown_rect(view, (rect){view->place.column, view->row, 1, 1});
    draw_mark(target, MARK_GAP,
              (point){(2 * area.x + area.width) * SUBPIXELS / 2,
                      (2 * area.y + area.height) * SUBPIXELS / 2},
              view->layout.unit * 3 / 2);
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
    if (topic_now(view)->draw_on_picture) {
        topic_now(view)->draw_on_picture(view, &within);
        return;
    }
    if (view->place.walking) {
        canvas_fill(&within, (rect){start - line, area.y, line, area.height}, INK_RAY);
        if (view->place.step < view->walk_steps)
            canvas_fill(&within, (rect){start, area.y, end - start, area.height}, INK_PAGE);
    } else {
        /* A ghost of what is to come shows where to click. */
        canvas_fill(&within, (rect){end, area.y, area.width, area.height},
                    colour_with_alpha(INK_PAGE, 222));
    }
    canvas_fill(&within, (rect){end, area.y, line, area.height}, INK_RAY);
}

/* Dots along the feet and the heads of the walls as they should be. */
static void draw_right_outline(const explainer *view, const canvas *target)
{
    const rect area = view->layout.wrong, shown = view->layout.picture;
    const canvas within = canvas_clipped(target, area);
    const int32_t radius = max32(view->layout.unit * SUBPIXELS / 10, 3 * SUBPIXELS / 2);
    for (int32_t i = 0; i < DOTTED_COLUMNS && area.width; i++) {
        if (!view->place.walking && dotted_column(view, i) > view->place.column) return;
        for (int32_t dot = 0; dot < view->dots[i].count; dot++) {
            const point at = {
                area.x * SUBPIXELS + scaled(2 * dotted_column(view, i) + 1,
                                            shown.width * SUBPIXELS / 2, view->desc.picture_width),
                area.y * SUBPIXELS + scaled(view->dots[i].rows[dot], shown.height * SUBPIXELS,
                                            view->desc.picture_height)};
            canvas_disc(&within, at, radius + SUBPIXELS, INK_PAGE);
            canvas_disc(&within, at, radius, INK_CAMERA);
        }
    }
}

/* At the head of a picture. */
static void draw_hint(const explainer *view, const canvas *target, rect area, const char *text)
{
    const text_style style = {.size = view->layout.unit * 9 / 10, .colour = INK_TEXT};
    const int32_t width = text_width(&style, text) + style.size, height = style.size * 5 / 4;
    const rect back = {area.x + (area.width - width) / 2, area.y + style.size / 4, width, height};
    const canvas within = canvas_clipped(target, area);
    canvas_fill_rounded(&within, back, height / 2, colour_with_alpha(INK_PAGE, 210));
    text_draw(&within, back.x + style.size / 2, back.y + style.size / 8, &style, text);
}

void draw_pictures(const explainer *view, const canvas *target)
{
    draw_picture(view, target, view->layout.picture, view->right);
    draw_picture(view, target, view->layout.wrong, view->wrong);
    draw_right_outline(view, target);
    if (view->desc.no_controls) return;
    static const char *const SUBJECTS[TOPICS] = {"a column", "the floor", "a sprite", "a surface",
                                                 "a column"};
    const char *verb = view->desc.finger ? "Tap" : "Click";
    if (!view->has_picked)
        draw_hint(view, target, view->layout.picture,
                  text_format("%s %s", verb, SUBJECTS[view->topic]).chars);
    if (!view->layout.is_compact)
        draw_hint(view, target, view->layout.wrong,
                  "Dots mark the right walls. G goes where it is plainest.");
}
