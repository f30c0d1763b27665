/* The 16-bit engine's way: two tables, two searches for crossings, and two planes of bits. */
#include "explain/sketch.h"

enum { MIRROR, LOOK_UP, FIRST_CROSSING };

static const char *const CODE[CODE_LINES + 1] = {"slope = (mirrored(angle) + 4) / 8;",
                                                 "tangent = TANGENTS[slope];",
                                                 "cotangent = COTANGENTS[slope];",
                                                 "do if (driftWrapped) {",
                                                 "    cell += across;",
                                                 "    run += cotangent;",
                                                 "} else {",
                                                 "    cell += along;",
                                                 "    drift += tangent;",
                                                 "} while (!wall[cell]);",
                                                 "step = (distance << 16) / ray;"};

static int32_t study(explainer *view)
{
    if (!view->has_tiny) return 0;
    tiny_follow(&view->tiny, view->place.column * TINY_WIDTH / view->desc.picture_width);
    if (view->picked_row < 0) view->row = view->desc.picture_height / 2;
    return view->tiny.was_cast ? FIRST_CROSSING + view->tiny.crossing_count + 1 : 0;
}

/* The latest so far, or NULL. */
static const tiny_crossing *crossing_now(const explainer *view)
{
    const int32_t count = min32(view->place.step - FIRST_CROSSING + 1, view->tiny.crossing_count);
    return count > 0 ? &view->tiny.crossings[count - 1] : NULL;
}

static int32_t tiny_row(const explainer *view)
{
    return view->row * view->tiny.height / view->desc.picture_height;
}

static phrase bits_of(uint8_t byte)
{
    phrase bits = {{0}};
    for (int i = 0; i < 8; i++) bits.chars[i] = (char)('0' + (byte >> (7 - i) & 1));
    return bits;
}

static phrase sentence_of(const explainer *view)
{
    const tiny_trace *trace = &view->tiny;
    const tiny_crossing *latest = crossing_now(view);
    const int32_t step = view->place.step;
    if (step == MIRROR)
        return text_format("A turn is 65536. The ray keeps nearest to %s, and is mirrored into the "
                           "first 45° from there: entry %d of the tables.",
                           face_word((slat_face)trace->along), (int32_t)trace->slope);
    if (step == LOOK_UP)
        return text_format(
            "Tables stand in for division: for each cell that the ray runs it drifts by the "
            "tangent, and for each that it drifts it runs the cotangent.");
    if (step == view->last_step)
        return text_format("A grey is 2 × dark + light. Eight columns are packed into a byte of "
                           "each plane, as the screen wants them.");
    if (step == view->last_step - 1)
        return trace->has_hit
                   ? text_format("The ray has hit. Its one division gives the step through the "
                                 "texture from row to row, and the wall covers %d rows.",
                                 (int32_t)trace->rows)
                   : text_format("The ray has left the map, of which this engine holds 64 by 64 "
                                 "cells, so there is no wall to draw.");
    return text_format(latest->is_ahead ? "The search ahead has its turn: the ray crosses a line "
                                          "into cell %s, and adds the tangent to its drift."
                                        : "The drift has passed a whole cell, so the search beside "
                                          "has its turn: the ray crosses a line into cell %s.",
                       cell_words(latest->cell).chars);
}

static void describe(const explainer *view, card *said)
{
    const tiny_trace *trace = &view->tiny;
    said->title = text_format("In 16 bits: step %d of %d", view->place.step, view->last_step);
    if (!view->last_step) {
        said->sentence =
            text_format("The camera is in a wall or outside the map, so no ray is cast.");
        return;
    }
    const tiny_crossing *latest = crossing_now(view), none = {0};
    const tiny_crossing *shown = latest ? latest : &none;
    const int32_t packing = view->last_step, dividing = trace->has_hit ? packing - 1 : INT32_MAX;
    const int32_t byte = trace->column / 8, row = tiny_row(view);
    said->sentence = sentence_of(view);
    said->code = said->step < packing ? CODE : NULL;
    said->first_lit = said->step < FIRST_CROSSING ? said->step
                      : said->step == packing - 1 ? 10
                      : shown->is_ahead           ? 6
                                                  : 3;
    said->lit_count = said->step == LOOK_UP                          ? 2
                      : said->first_lit == 3 || said->first_lit == 6 ? 3
                                                                     : 1;
    add_figure_from(said, MIRROR, "Column", whole_words(trace->column), INK_TEXT);
    add_figure_from(said, MIRROR, "Angle", whole_words(trace->angle), INK_TEXT);
    add_figure_from(said, MIRROR, "Slope", whole_words(trace->slope), INK_TEXT);
    add_figure_from(said, LOOK_UP, "Tangent × 65536", whole_words(trace->tangent), INK_VERTICAL);
    add_figure_from(said, LOOK_UP, "Cotangent × 1024", whole_words(trace->cotangent),
                    INK_HORIZONTAL);
    add_figure_from(said, latest ? 0 : INT32_MAX, "Distance × 64", whole_words(shown->distance),
                    INK_TEXT);
    add_figure_from(said, latest ? 0 : INT32_MAX,
                    shown->is_ahead || !latest ? "Drift × 65536" : "Run × 1024",
                    whole_words(shown->found), shown->is_ahead ? INK_VERTICAL : INK_HORIZONTAL);
    add_figure_from(said, dividing, "Step × 1024", whole_words(trace->step), INK_RAY);
    add_figure_from(said, dividing, "Rows", whole_words(trace->rows), INK_RAY);
    add_figure_from(said, packing, "Dark", bits_of(trace->dark[row][byte]), INK_TEXT);
    add_figure_from(said, packing, "Light", bits_of(trace->light[row][byte]), INK_TEXT);
}

static slat_ray ray_of(const tiny_trace *trace)
{
    return (slat_ray){
        .from = {trace->corner.x * SLAT_ONE + trace->world.eye.x * (SLAT_ONE / SLAT_TINY_CELL),
                 trace->corner.y * SLAT_ONE + trace->world.eye.y * (SLAT_ONE / SLAT_TINY_CELL)},
        .along = slat_angle_direction((slat_angle)trace->angle << 16)};
}

static bool is_vertical(const tiny_trace *trace, const tiny_crossing *crossing)
{
    return crossing->is_ahead == !(trace->along & 1);
}

static slat_fixed range_of(const tiny_trace *trace, const tiny_crossing *crossing)
{
    const slat_direction along = ray_of(trace).along;
    const int32_t pace = abs32(is_vertical(trace, crossing) ? along.x : along.y);
    return scaled(crossing->distance * (SLAT_ONE / SLAT_TINY_CELL), 1 << 30, max32(pace, 1));
}

static void draw_on_plan(sketch *draft)
{
    const explainer *view = draft->view;
    const tiny_trace *trace = &view->tiny;
    const tiny_crossing *latest = view->last_step ? crossing_now(view) : NULL;
    for (const tiny_crossing *each = trace->crossings; latest && each <= latest; each++)
        light_cell(draft, each->cell, each == latest);
    if (view->last_step) draft->ray = ray_of(trace);
    draw_camera(draft, latest ? range_of(trace, latest) : SLAT_ONE / 2);
    for (const tiny_crossing *each = trace->crossings; latest && each <= latest; each++)
        mark_at(draft, is_vertical(trace, each) ? MARK_VERTICAL : MARK_HORIZONTAL,
                ray_point(&draft->ray, range_of(trace, each)));
    if (latest)
        put_label(draft, spot(draft, ray_point(&draft->ray, range_of(trace, latest))),
                  latest->is_ahead ? "ahead" : "beside", INK_TEXT);
}

static slat_vec subject(const explainer *view)
{
    const tiny_trace *trace = &view->tiny;
    if (!view->last_step || !trace->crossing_count) return view->scene.camera.at;
    const slat_ray ray = ray_of(trace);
    return ray_point(&ray, range_of(trace, &trace->crossings[trace->crossing_count - 1]));
}

static void draw_on_picture(const explainer *view, const canvas *target)
{
    if (!view->last_step) return;
    const rect area = view->layout.picture;
    const tiny_trace *trace = &view->tiny;
    const bool is_packing = view->place.step == view->last_step;
    const int32_t first = is_packing ? trace->column / 8 * 8 : trace->column,
                  line = max32(view->layout.unit / 10, 1);
    rect part = {area.x + first * area.width / TINY_WIDTH, area.y,
                 (is_packing ? 8 : 1) * area.width / TINY_WIDTH, area.height};
    if (is_packing)
        part = (rect){part.x, area.y + tiny_row(view) * area.height / trace->height, part.width,
                      area.height / trace->height};
    canvas_outline(target, rect_inset(part, -line), line, INK_RAY);
}

/* Eight pixels, over their bits. */
static void draw_planes(const explainer *view, const canvas *target, rect area)
{
    static const char *const NAMES[] = {"Grey", "Dark", "Light"};
    if (!view->last_step) return;
    const int32_t side = min32(area.width / 10, area.height / 3),
                  size = max32(side / 2, view->layout.small);
    const int32_t left = area.x + (area.width - 10 * side) / 2,
                  top = area.y + (area.height - 3 * side) / 2;
    for (int32_t y = 0; y < 3; y++) {
        const int32_t line = top + y * side + (side - size) / 2;
        text_draw(target, left, line, &(text_style){.size = size, .colour = INK_QUIET}, NAMES[y]);
        for (int32_t x = 0; x < 8; x++) {
            const uint32_t grey =
                tiny_grey(&view->tiny, view->tiny.column / 8 * 8 + x, tiny_row(view));
            const rect box =
                rect_inset((rect){left + (x + 2) * side, top + y * side, side, side}, side / 16);
            canvas_fill(target, box, y ? INK_PAGE : colour_mix(INK_TEXT, INK_PAGE, grey * 75));
            text_draw(target, box.x + box.width / 2, line,
                      &(text_style){.size = size,
                                    .colour = y || grey > 1 ? INK_TEXT : INK_PAGE,
                                    .align = ALIGN_CENTRE},
                      whole_words((int32_t)(y ? grey >> (2 - y) & 1 : grey)).chars);
        }
    }
}

const topic TINY_TOPIC = {study, describe, draw_on_plan, subject, draw_on_picture, draw_planes};
