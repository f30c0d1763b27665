/* How a pixel of a floor or a ceiling finds its texel. */
#include "explain/sketch.h"

enum { PICK_ROW, FIND_DEPTH, FIND_POINT, FIND_TEXEL };

typedef struct {
    bool is_found, is_floor;
    int64_t off_horizon; /* In 65536ths of a row. */
    slat_fixed height, depth;
    slat_vec point;
    const slat_texture *texture;
} plane_pixel;

/* The renderer's own ids and depths say what the row shows. The tops of walls are left out. */
static plane_pixel pixel_in(const explainer *view, int32_t row)
{
    const slat_world *world = view->scene.world;
    const slat_id id = view->column_ids[row];
    const slat_tile *tile = slat_world_tile(world, (slat_cell){SLAT_ID_X(id), SLAT_ID_Y(id)});
    if (!SLAT_ID_IS_CELL(id) || SLAT_ID_FACE(id) < SLAT_UP || !tile) return (plane_pixel){0};
    const bool is_floor = SLAT_ID_FACE(id) == SLAT_UP;
    const slat_fixed z = is_floor ? tile->floor_height : ceiling_height(tile),
                     depth = view->column_depths[row];
    const int64_t below = (int64_t)row * SLAT_ONE + SLAT_ONE / 2 - view->lens.horizon;
    const int64_t miss = (int64_t)height_seen(view, row, depth) - z;
    const slat_texture *own = is_floor ? tile->floor : tile->ceiling;
    return (plane_pixel){.is_found = miss > -SLAT_ONE / 64 && miss < SLAT_ONE / 64,
                         .is_floor = is_floor,
                         .off_horizon = below < 0 ? -below : below,
                         .height = abs32(clamp((int64_t)view->lens.eye - z, -INT32_MAX, INT32_MAX)),
                         .depth = depth,
                         .point = point_at_depth(view, depth),
                         .texture = own        ? own
                                    : is_floor ? world->floor
                                               : world->ceiling};
}

/* It moves to the nearest row that has either. */
static int32_t study(explainer *view)
{
    SPANS_TOPIC.study(view);
    for (int32_t i = 0; i < 2 * view->desc.picture_height; i++) {
        const int32_t row = view->row + (i & 1 ? (i + 1) / 2 : -i / 2);
        if (row < 0 || row >= view->desc.picture_height || !pixel_in(view, row).is_found) continue;
        view->row = row;
        return FIND_TEXEL;
    }
    return 0;
}

static phrase sentence_of(const explainer *view, const plane_pixel *pixel, slat_cell texel)
{
    const char *name = pixel->is_floor ? "floor" : "ceiling";
    switch (view->place.step) {
    case PICK_ROW:
        return text_format(
            "The middle of this pixel is %s rows %s the horizon, so its ray slopes %s to the %s.",
            pixel_words(pixel->off_horizon).chars, pixel->is_floor ? "below" : "above",
            pixel->is_floor ? "down" : "up", name);
    case FIND_DEPTH:
        return text_format("By similar triangles, depth = height × F / rows = %.3f × %s / %s = "
                           "%.3f. At this height, the whole row shares it.",
                           pixel->height, pixel_words(view->lens.row_focal).chars,
                           pixel_words(pixel->off_horizon).chars, pixel->depth);
    case FIND_POINT:
        return text_format(
            "That deep along the column's ray lies the point %s. No walk is needed to find it.",
            point_words(pixel->point).chars);
    default:
        if (!pixel->texture)
            return text_format(
                "The fractions of that point would pick the texel, but this %s has no picture.",
                name);
        return text_format("The whole parts of that point are its cell. Its fractions, times the "
                           "picture's size, pick texel %s.",
                           cell_words(texel).chars);
    }
}

static void describe(const explainer *view, card *said)
{
    const plane_pixel pixel = pixel_in(view, view->row);
    said->title = text_format("The %s: step %d of %d",
                              pixel.is_found && !pixel.is_floor ? "ceiling" : "floor",
                              view->place.step, view->last_step);
    if (!pixel.is_found) {
        said->sentence = text_format(
            "This column shows no floor and no ceiling. Pick another, or move the camera.");
        return;
    }
    const slat_vec fraction = {pixel.point.x & (SLAT_ONE - 1), pixel.point.y & (SLAT_ONE - 1)};
    if (pixel.texture)
        said->texel = (slat_cell){scaled(fraction.x, pixel.texture->width, SLAT_ONE),
                                  scaled(fraction.y, pixel.texture->height, SLAT_ONE)};
    if (said->step == FIND_TEXEL) said->texture = pixel.texture;
    said->sentence = sentence_of(view, &pixel, said->texel);
    add_figure_from(said, PICK_ROW, "Pixel", cell_words((slat_cell){view->place.column, view->row}),
                    INK_TEXT);
    add_figure_from(said, PICK_ROW, "Horizon's row", pixel_words(view->lens.horizon), INK_TEXT);
    add_figure_from(said, PICK_ROW, "Rows from it", pixel_words(pixel.off_horizon), INK_TEXT);
    add_figure_from(said, FIND_DEPTH, "Height to the eye", fixed_words(pixel.height),
                    INK_HORIZONTAL);
    add_figure_from(said, FIND_DEPTH, "Focal length, F", pixel_words(view->lens.row_focal),
                    INK_TEXT);
    add_figure_from(said, FIND_DEPTH, "Depth", fixed_words(pixel.depth), INK_CAMERA);
    add_figure_from(said, FIND_POINT, "Point", point_words(pixel.point), INK_RAY);
    add_figure_from(said, FIND_TEXEL, "Cell", cell_words(slat_cell_of(pixel.point)), INK_TEXT);
    add_figure_from(said, FIND_TEXEL, "u, v", point_words(fraction), INK_TEXT);
    add_figure_from(said, pixel.texture ? FIND_TEXEL : INT32_MAX, "Texel", cell_words(said->texel),
                    INK_TEXT);
}

static void draw_on_plan(sketch *draft)
{
    const explainer *view = draft->view;
    const plane_pixel pixel = pixel_in(view, view->row);
    const int32_t step = view->place.step;
    if (step == FIND_TEXEL) light_cell(draft, slat_cell_of(pixel.point), true);
    draw_camera(draft, step >= FIND_POINT ? ray_range(&draft->ray, pixel.depth) : 0);
    if (step < FIND_DEPTH) return;
    /* All that the row would see of a floor with nothing on it. */
    const slat_ray left = column_ray(view, 0),
                   right = column_ray(view, view->desc.picture_width - 1);
    const slat_fixed range = ray_range(&left, pixel.depth);
    const segment row = {stretch(draft, &left, 0, range).to, stretch(draft, &right, 0, range).to};
    draw_solid(draft, row, draft->pen / 2, INK_CAMERA);
    if (step == FIND_DEPTH)
        put_label(draft, halfway(row), text_format("depth %.3f", pixel.depth).chars, INK_CAMERA);
    if (step < FIND_POINT) return;
    mark_at(draft, MARK_HIT, pixel.point);
    put_label(draft, spot(draft, pixel.point), point_words(pixel.point).chars, INK_RAY);
}

static slat_vec subject(const explainer *view)
{
    return point_at_depth(view, pixel_in(view, view->row).depth);
}

static void draw_on_picture(const explainer *view, const canvas *target)
{
    const int32_t width = view->desc.picture_width;
    const int32_t horizon = clamp(view->lens.horizon / SLAT_ONE, -1, view->desc.picture_height);
    const int32_t top = min32(horizon, view->row);
    canvas_fill(target, shown_rect(view, (rect){0, horizon, width, 0}), INK_TEXT);
    if (!view->last_step) return;
    if (view->place.step >= FIND_DEPTH)
        canvas_fill(target, shown_rect(view, (rect){0, view->row, width, 0}), INK_CAMERA);
    canvas_fill(
        target,
        rect_inset(shown_rect(view, (rect){view->place.column, top, 0, abs32(horizon - view->row)}),
                   -1),
        INK_RAY);
    mark_pixel(view, target);
}

static void draw_from_side(const explainer *view, const canvas *target, rect area)
{
    if (view->last_step)
        draw_side_view(view, target, area, pixel_in(view, view->row).depth, view->row, 0);
}

const topic FLOOR_TOPIC = {study, describe, draw_on_plan, subject, draw_on_picture, draw_from_side};
