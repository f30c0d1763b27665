#include "explain/sketch.h"

point spot(const sketch *draft, slat_vec place)
{
    return plan_point(&draft->plan, place);
}

static bool in_view(const sketch *draft, point at)
{
    return rect_contains(rect_inset(draft->plan.area, -draft->unit), at.x >> 8, at.y >> 8);
}

segment stretch(const sketch *draft, const slat_ray *ray, slat_fixed from, slat_fixed to)
{
    const rect area = draft->plan.area;
    const slat_vec centre = draft->plan.centre;
    const int64_t middle =
        slat_vec_length((slat_vec){clamp((int64_t)centre.x - ray->from.x, -INT32_MAX, INT32_MAX),
                                   clamp((int64_t)centre.y - ray->from.y, -INT32_MAX, INT32_MAX)});
    const int64_t radius =
        scaled(area.width + area.height, SUBPIXELS * SLAT_ONE, draft->plan.scale);
    return (segment){spot(draft, ray_point(ray, clamp(middle - radius, from, to))),
                     spot(draft, ray_point(ray, clamp(middle + radius, from, to)))};
}

void draw_solid(const sketch *draft, segment line, int32_t width, slat_colour colour)
{
    canvas_stroke(&draft->target, &line, 1, width, colour);
}

void draw_dashed(const sketch *draft, segment line, slat_colour colour)
{
    canvas_dashes(&draft->target, line.from, line.to, draft->pen * 2 / 3,
                  draft->unit * SUBPIXELS / 4, colour);
}

segment whole_ray(const sketch *draft, const slat_ray *ray)
{
    const slat_walk walk = walk_of(draft->view, ray, INT32_MAX);
    return stretch(draft, ray, 0, range_reached(&walk));
}

void keep_clear(sketch *draft, rect area)
{
    if (draft->taken_count < MAX_LABELS) draft->taken[draft->taken_count++] = area;
}

void keep_clear_of(sketch *draft, point at)
{
    keep_clear(draft, rect_inset((rect){at.x >> 8, at.y >> 8, 0, 0}, -draft->unit / 2));
}

static bool is_clear(const sketch *draft, rect area)
{
    const rect shown = rect_overlap(area, rect_inset(draft->plan.area, draft->unit));
    if (shown.width != area.width || shown.height != area.height) return false;
    for (int i = 0; i < draft->taken_count; i++)
        if (rect_overlap(area, draft->taken[i]).width) return false;
    return true;
}

void put_label_towards(sketch *draft, point at, slat_angle side, const char *text,
                       slat_colour colour)
{
    const text_style style = {.size = draft->unit * 9 / 10, .colour = colour, .bold = true};
    const int32_t padding = draft->unit / 4;
    const int32_t width = text_width(&style, text) + 2 * padding;
    const slat_vec aside = slat_vec_along(side, SLAT_ONE);
    const int32_t away =
        draft->unit * 3 / 4 + (abs32(aside.x) * width + abs32(aside.y) * style.size) / 2 / SLAT_ONE;
    static const int32_t HALVES[] = {2, -2, 3, -3, 4, -4};
    for (size_t i = 0; i < sizeof HALVES / sizeof *HALVES; i++) {
        const rect area = {
            (at.x >> 8) + scaled(aside.x, away * HALVES[i], 2 * SLAT_ONE) - width / 2,
            (at.y >> 8) + scaled(aside.y, away * HALVES[i], 2 * SLAT_ONE) - style.size / 2, width,
            style.size};
        if (!is_clear(draft, area)) continue;
        keep_clear(draft, area);
        canvas_fill_rounded(&draft->target, area, padding, colour_with_alpha(INK_PAGE, 230));
        text_draw(&draft->target, area.x + padding, area.y, &style, text);
        return;
    }
}

void put_label(sketch *draft, point at, const char *text, slat_colour colour)
{
    put_label_towards(draft, at, slat_direction_angle(draft->ray.along) - SLAT_DEGREES(90), text,
                      colour);
}

point halfway(segment line)
{
    return (point){line.from.x / 2 + line.to.x / 2, line.from.y / 2 + line.to.y / 2};
}

/* Marks shrink with the cells, or they would hide the ray. */
void mark_at(const sketch *draft, mark kind, slat_vec place)
{
    const point at = spot(draft, place);
    const int32_t size = clamp(draft->plan.scale / SUBPIXELS * 2 / 3, draft->unit / 2, draft->unit);
    if (in_view(draft, at)) draw_mark(&draft->target, kind, at, size);
}

void light_cell(const sketch *draft, slat_cell cell, bool latest)
{
    if (!slat_world_tile(draft->view->scene.world, cell)) return;
    const rect area = plan_cell(&draft->plan, cell);
    canvas_fill(&draft->target, area, colour_with_alpha(INK_RAY, latest ? 84 : 44));
    canvas_outline(&draft->target, area, latest ? max32(draft->unit / 8, 1) : 1,
                   colour_with_alpha(INK_RAY, latest ? 255 : 150));
}
