/* The DDA: a ray's walk to its wall, beside the loop that tutorials have. */
#include "explain/sketch.h"

static const char *const CODE[CODE_LINES + 1] = {"while (!wall[mapY][mapX]) {",
                                                 "    if (sideDistX < sideDistY) {",
                                                 "        perpWallDist = sideDistX;",
                                                 "        sideDistX += deltaDistX;",
                                                 "        mapX += stepX;",
                                                 "    } else {",
                                                 "        perpWallDist = sideDistY;",
                                                 "        sideDistY += deltaDistY;",
                                                 "        mapY += stepY;",
                                                 "    }",
                                                 "}",
                                                 "if (door) perpWallDist += half;",
                                                 "lineHeight = F / perpWallDist;"};

/* Whether the renderer does more in the column than draw one wall between a floor and a ceiling. */
static bool has_heights(const explainer *view)
{
    for (int32_t i = 0; i < view->span_count; i++) {
        const traced_span *each = &view->spans[i];
        const slat_tile *from = each->from, *to = each->to;
        if (each->kind == EDGE_OF_TILE
                ? from->floor_height != to->floor_height ||
                      from->ceiling_rise != to->ceiling_rise || from->sky != to->sky
                : each->kind == EDGE_GRATE || i + 1 < view->span_count)
            return true;
    }
    return false;
}

static int32_t study(explainer *view)
{
    const slat_ray ray = column_ray(view, view->place.column);
    slat_walk walk = walk_of(view, &ray, 0);
    for (view->walk_steps = 0; walk.state == SLAT_WALK_GOING; view->walk_steps++)
        slat_walk_step(&walk);
    if (!view->place.walking || view->shown != NO_MISTAKE) return view->walk_steps;
    return view->walk_steps + SPANS_TOPIC.study(view) * has_heights(view);
}

/* An arrow points out the nearer line. */
static phrase next_line(slat_fixed range, slat_fixed other, const slat_walk *walk)
{
    return text_format(walk->state == SLAT_WALK_GOING && range <= other ? "→ %.3f" : "%.3f", range);
}

static void add_walk_figures(figure_list *list, const slat_ray *ray, const slat_walk *walk)
{
    const slat_walk_figures now = slat_walk_measure(walk);
    add_figure(list, "Direction",
               point_words(slat_vec_along(slat_direction_angle(ray->along), SLAT_ONE)), INK_TEXT);
    add_figure(list, "Cell", cell_words(walk->cell), INK_TEXT);
    add_figure(list, "Next vertical", next_line(now.next_vertical, now.next_horizontal, walk),
               INK_VERTICAL);
    add_figure(list, "Next horizontal", next_line(now.next_horizontal, now.next_vertical, walk),
               INK_HORIZONTAL);
    add_figure(list, "Vertical step", fixed_words(now.step_vertical), INK_VERTICAL);
    add_figure(list, "Horizontal step", fixed_words(now.step_horizontal), INK_HORIZONTAL);
}

static void add_half_step(figure_list *list, const slat_world *world, const slat_walk *walk)
{
    const slat_walk_figures now = slat_walk_measure(walk);
    const slat_door *door = slat_door_at(world, walk->cell);
    const slat_fixed along = slat_world_tile(world, walk->cell)->east_west
                                 ? now.panel_point.x - walk->cell.x * SLAT_ONE
                                 : now.panel_point.y - walk->cell.y * SLAT_ONE;
    /* From the side of its cell, or from within, the way is less than half a step. */
    const slat_crossing square = slat_world_tile(world, walk->cell)->east_west
                                     ? SLAT_CROSSED_HORIZONTAL
                                     : SLAT_CROSSED_VERTICAL;
    add_figure(list, walk->crossed == square ? "Half step" : "To the panel",
               fixed_words(now.panel - now.entered), INK_TEXT);
    add_figure(list, "Range", fixed_words(now.panel), INK_TEXT);
    add_figure(list, "Lands at", fixed_words(along), INK_TEXT);
    add_figure(list, "Open by", fixed_words(door ? door->open : 0), INK_TEXT);
}

static void add_hit_figures(const explainer *view, card *said, const slat_walk *walk)
{
    const slat_hit *hit = &walk->hit;
    const slat_walk_figures now = slat_walk_measure(walk);
    const bool has_hit = walk->state == SLAT_WALK_HIT;
    const int32_t from = has_hit ? 0 : INT32_MAX;
    if (has_hit ? hit->kind == SLAT_HIT_DOOR || hit->kind == SLAT_HIT_THIN
                : walk->state == SLAT_WALK_GOING && meets_panel(&now)) {
        add_half_step(&said->figures, view->scene.world, walk);
    } else {
        add_figure_from(said, from, "Face", text_format("%s", face_word(hit->face)), INK_TEXT);
        add_figure_from(said, from, "Range", fixed_words(hit->range), INK_TEXT);
        add_figure_from(said, from, "Depth", fixed_words(hit->depth), INK_TEXT);
        add_figure_from(said, from, "Wall height",
                        text_format("%s px", wall_height(view, hit->depth).chars), INK_TEXT);
    }
    said->texture = has_hit ? hit->texture : NULL;
    said->texel =
        (slat_cell){said->texture ? scaled(hit->u, said->texture->width, SLAT_ONE) : 0, -1};
    add_figure_from(said, from, "Along it, u", fixed_words(hit->u), INK_TEXT);
    add_figure_from(said, said->texture ? 0 : INT32_MAX, "Texture column",
                    whole_words(said->texel.x), INK_TEXT);
}

static phrase as_depth(const slat_ray *ray, slat_fixed range)
{
    return fixed_words(range == SLAT_FAR ? range : ray_depth(ray, range));
}

/* Tutorials leave the ray as long as it is at the camera plane, so their distances are depths. */
static void add_code(const explainer *view, card *said, const slat_ray *ray, const slat_walk *walk)
{
    const slat_walk_figures now = slat_walk_measure(walk);
    const slat_vec along =
        slat_vec_along(slat_direction_angle(ray->along), ray_range(ray, SLAT_ONE));
    const bool has_hit = walk->state == SLAT_WALK_HIT;
    figure_list *list = &said->variables;
    add_figure(list, "rayDirX", fixed_words(along.x), INK_TEXT);
    add_figure(list, "rayDirY", fixed_words(along.y), INK_TEXT);
    add_figure(list, "stepX, stepY",
               text_format("%d, %d", ray->along.x < 0 ? -1 : 1, ray->along.y < 0 ? -1 : 1),
               INK_TEXT);
    add_figure(list, "deltaDistX", as_depth(ray, now.step_vertical), INK_VERTICAL);
    add_figure(list, "deltaDistY", as_depth(ray, now.step_horizontal), INK_HORIZONTAL);
    add_figure(list, "sideDistX", as_depth(ray, now.next_vertical), INK_VERTICAL);
    add_figure(list, "sideDistY", as_depth(ray, now.next_horizontal), INK_HORIZONTAL);
    add_figure(list, "mapX", whole_words(walk->cell.x), INK_TEXT);
    add_figure(list, "mapY", whole_words(walk->cell.y), INK_TEXT);
    add_figure(list, "perpWallDist",
               has_hit ? fixed_words(walk->hit.depth) : as_depth(ray, now.entered), INK_RAY);
    add_figure(list, "F", pixel_words(view->lens.row_focal), INK_TEXT);
    add_figure(list, "lineHeight", has_hit ? wall_height(view, walk->hit.depth) : text_format("–"),
               INK_RAY);

    slat_walk next = *walk;
    slat_walk_step(&next);
    const bool is_going = walk->state == SLAT_WALK_GOING;
    said->code = CODE;
    said->first_lit = !is_going                               ? has_hit * (CODE_LINES - 1)
                      : next.crossed == SLAT_CROSSED_VERTICAL ? 1
                                                              : 5;
    const bool is_panel = walk->hit.kind == SLAT_HIT_DOOR || walk->hit.kind == SLAT_HIT_THIN;
    said->first_lit -= has_hit && is_panel;
    said->lit_count = is_going ? 4 : 1 + (has_hit && is_panel);
}

static void describe(const explainer *view, card *said)
{
    const explain_place place = view->place;
    const slat_ray ray = column_ray(view, place.column);
    const slat_walk walk = walk_of(view, &ray, place.step);
    said->title = place.walking ? text_format("Walking column %d: step %d of %d", place.column,
                                              place.step, view->last_step)
                                : text_format("Sweeping %d columns: column %d",
                                              view->desc.picture_width, place.column);
    said->sentence = sentence_for(view, &walk);
    add_walk_figures(&said->figures, &ray, &walk);
    add_hit_figures(view, said, &walk);
    add_code(view, said, &ray, &walk);
}

const topic WALLS_TOPIC = {.study = study, .describe = describe, .draw_on_plan = draw_walk_on_plan};
