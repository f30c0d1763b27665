/* How a sprite is projected, sorted and clipped. */
#include "explain/sketch.h"

enum { FIND_OFFSET, TURN, PROJECT, SORT, CLIP };

static const char *const CODE[CODE_LINES + 1] = {"dx = sprite.x - posX;",
                                                 "dy = sprite.y - posY;",
                                                 "depth = dx * dirX + dy * dirY;",
                                                 "right = dy * dirX - dx * dirY;",
                                                 "middle = W / 2 + F * right / depth;",
                                                 "width = F * sprite.width / depth;",
                                                 "sort(sprites, byDepth);",
                                                 "for (x = first; x <= last; x++)",
                                                 "    if (depth < wallDepth[x])",
                                                 "        drawColumn(sprite, x);"};

static int32_t gap_to(int32_t at, int32_t first, int32_t end)
{
    return max32(max32(first - at, at - end + 1), 0);
}

static int32_t middle_row(const traced_sprite *placed)
{
    return (placed->top + placed->bottom - 1) / 2;
}

static bool is_hidden(const explainer *view, const traced_sprite *placed)
{
    for (int32_t column = placed->left; column < placed->right; column++)
        if (placed->depth < view->row_depths[column]) return false;
    return true;
}

/* Of the sprites that show, it takes the nearest to the picked pixel and then to the eye. */
static int32_t study(explainer *view)
{
    sprite_study *found = &view->sprite;
    const int32_t horizon = clamp(view->lens.horizon / SLAT_ONE, 0, view->desc.picture_height - 1);
    picture_read_row(view, picture_cast(view, false), horizon);
    const slat_renderer *cast = picture_cast(view, true);
    *found = (sprite_study){.count = slat_renderer_stats(cast).sprites_drawn};
    int32_t least = INT32_MAX;
    for (uint32_t order = 0; order < found->count; order++) {
        const traced_sprite each = trace_sprite(cast, order);
        const int32_t gap = gap_to(view->place.column, each.left, each.right) +
                            (view->picked_row < 0 ? 0 : gap_to(view->row, each.top, each.bottom)) +
                            is_hidden(view, &each) * 2 * SLAT_MAX_FRAME_SIDE;
        if (order < MOST_NUMBERED) found->nearest[order] = each;
        if (gap >= least) continue;
        least = gap;
        found->order = order;
    }
    if (!found->count) return 0;
    found->chosen = trace_sprite(cast, found->order);
    if (found->order) found->nearer = trace_sprite(cast, found->order - 1).depth;
    if (found->order + 1 < found->count)
        found->farther = trace_sprite(cast, found->order + 1).depth;
    picture_read_row(view, picture_cast(view, false), middle_row(&found->chosen));
    return CLIP;
}

static const slat_sprite *sprite_of(const explainer *view)
{
    return &view->scene.sprites[view->sprite.chosen.index];
}

static slat_vec offset_of(const explainer *view)
{
    const slat_vec at = sprite_of(view)->at, eye = view->scene.camera.at;
    return (slat_vec){clamp((int64_t)at.x - eye.x, -INT32_MAX, INT32_MAX),
                      clamp((int64_t)at.y - eye.y, -INT32_MAX, INT32_MAX)};
}

static slat_fixed right_of(const explainer *view)
{
    const slat_direction ahead = slat_angle_direction(view->scene.camera.angle);
    const slat_vec offset = offset_of(view);
    return clamp(((int64_t)offset.y * ahead.x - (int64_t)offset.x * ahead.y) >> 30, -INT32_MAX,
                 INT32_MAX);
}

/* Of a length at the sprite's depth, in 65536ths of a pixel. */
static int64_t projected(const explainer *view, slat_fixed length)
{
    return 256 * (int64_t)scaled(length, view->focal >> 8, max32(view->sprite.chosen.depth, 1));
}

static bool shows_in(const explainer *view, int32_t column)
{
    return view->sprite.chosen.depth < view->row_depths[column];
}

static phrase sentence_of(const explainer *view, int32_t hidden)
{
    const sprite_study *found = &view->sprite;
    switch (view->place.step) {
    case FIND_OFFSET:
        return text_format(
            "No ray finds a sprite. It is placed from where it stands, which is %s from the eye.",
            point_words(offset_of(view)).chars);
    case TURN:
        return text_format("Two dot products turn that into the camera's own terms: %.3f ahead, "
                           "and %.3f to the right.",
                           found->chosen.depth, right_of(view));
    case PROJECT:
        return text_format(
            "Its place and its size are both scaled by F / depth. It covers columns %d to %d.",
            found->chosen.left, found->chosen.right - 1);
    case SORT:
        return text_format("Sprites are sorted by depth, so that the nearer cover the farther. "
                           "This is number %d of %d, from the front.",
                           (int32_t)found->order + 1, (int32_t)found->count);
    default:
        return text_format("Each column is drawn only where the sprite is nearer than what stands "
                           "there. Across its middle, %d of its %d columns are hidden.",
                           hidden, found->chosen.right - found->chosen.left);
    }
}

static void describe(const explainer *view, card *said)
{
    static const int FIRST_LINES[] = {0, 2, 4, 6, 7, 10};
    const sprite_study *found = &view->sprite;
    const traced_sprite *placed = &found->chosen;
    said->title = text_format("A sprite: step %d of %d", view->place.step, view->last_step);
    said->code = CODE;
    if (!found->count) {
        said->sentence = text_format("No sprite is in view. Move or turn the camera until one is.");
        return;
    }
    int32_t hidden = 0;
    for (int32_t column = placed->left; column < placed->right; column++)
        hidden += !shows_in(view, column);
    said->sentence = sentence_of(view, hidden);
    said->first_lit = FIRST_LINES[said->step];
    said->lit_count = FIRST_LINES[said->step + 1] - said->first_lit;
    const slat_fixed width = sprite_of(view)->width ? sprite_of(view)->width : SLAT_ONE;
    add_figure_from(said, FIND_OFFSET, "dx, dy", point_words(offset_of(view)), INK_RAY);
    add_figure_from(said, TURN, "Depth", fixed_words(placed->depth), INK_CAMERA);
    add_figure_from(said, TURN, "Right", fixed_words(right_of(view)), INK_VERTICAL);
    add_figure_from(said, PROJECT, "Focal length, F", pixel_words(view->focal), INK_TEXT);
    add_figure_from(said, PROJECT, "Middle",
                    pixel_words((int64_t)view->desc.picture_width * SLAT_ONE / 2 +
                                projected(view, right_of(view))),
                    INK_TEXT);
    add_figure_from(said, PROJECT, "Width", pixel_words(projected(view, width)), INK_TEXT);
    add_figure_from(said, PROJECT, "Columns",
                    text_format("%d to %d", placed->left, placed->right - 1), INK_TEXT);
    add_figure_from(said, PROJECT, "Rows", text_format("%d to %d", placed->top, placed->bottom - 1),
                    INK_TEXT);
    add_figure_from(said, found->order ? SORT : INT32_MAX, "The one in front",
                    fixed_words(found->nearer), INK_CAMERA);
    add_figure_from(said, found->order + 1 < found->count ? SORT : INT32_MAX, "The one behind",
                    fixed_words(found->farther), INK_CAMERA);
    add_figure_from(said, CLIP, "Columns hidden", whole_words(hidden), INK_WRONG);
}

static void number_sprites(sketch *draft)
{
    const sprite_study *found = &draft->view->sprite;
    for (uint32_t order = 0; order < found->count && order < MOST_NUMBERED; order++)
        put_label(draft, spot(draft, draft->view->scene.sprites[found->nearest[order].index].at),
                  whole_words((int32_t)order + 1).chars,
                  order == found->order ? INK_RAY : INK_TEXT);
}

static void draw_on_plan(sketch *draft)
{
    const explainer *view = draft->view;
    draw_camera(draft, 0);
    if (!view->sprite.count) return;
    const traced_sprite *placed = &view->sprite.chosen;
    const slat_ray ahead = {.from = draft->ray.from,
                            .along = slat_angle_direction(view->scene.camera.angle)};
    const segment depth = stretch(draft, &ahead, 0, placed->depth);
    const point at = spot(draft, sprite_of(view)->at);
    const int32_t step = view->place.step;
    if (step == FIND_OFFSET) draw_solid(draft, (segment){depth.from, at}, draft->pen, INK_RAY);
    if (step == TURN) {
        draw_solid(draft, depth, draft->pen, INK_CAMERA);
        draw_solid(draft, (segment){depth.to, at}, draft->pen, INK_VERTICAL);
        put_label(draft, halfway(depth), text_format("depth %.3f", placed->depth).chars,
                  INK_CAMERA);
    }
    if (step == SORT) number_sprites(draft);
    enum { RAYS = 12 };
    for (int32_t i = 0; i <= RAYS && (step == PROJECT || step == CLIP);
         i += step == CLIP ? 1 : RAYS) {
        const int32_t column = placed->left + i * (placed->right - 1 - placed->left) / RAYS;
        const bool is_stopped = step == CLIP && !shows_in(view, column);
        const slat_ray ray = column_ray(view, column);
        draw_solid(draft,
                   stretch(draft, &ray, 0,
                           ray_range(&ray, is_stopped ? view->row_depths[column] : placed->depth)),
                   draft->pen / 2, is_stopped ? INK_WRONG : INK_RAY);
    }
    mark_at(draft, MARK_GAP, sprite_of(view)->at);
}

static slat_vec subject(const explainer *view)
{
    return view->sprite.count ? sprite_of(view)->at : point_at_depth(view, 4 * SLAT_ONE);
}

static void draw_on_picture(const explainer *view, const canvas *target)
{
    const traced_sprite *placed = &view->sprite.chosen;
    if (!view->sprite.count) return;
    const int32_t line = max32(view->layout.unit / 10, 1), rows = placed->bottom - placed->top;
    const rect box =
        shown_rect(view, (rect){placed->left, placed->top, placed->right - placed->left, rows});
    for (int32_t x = 0; view->place.step == CLIP && x < box.width; x++)
        if (!shows_in(view, placed->left + x * (placed->right - placed->left) / box.width))
            canvas_fill(target, (rect){box.x + x, box.y, 1, box.height},
                        colour_with_alpha(INK_WRONG, x / line % 3 ? 60 : 200));
    if (view->place.step >= PROJECT)
        canvas_outline(target, rect_inset(box, -line), line, INK_RAY);
    else
        draw_mark(target, MARK_GAP, point_at(box.x + box.width / 2, box.y + box.height / 2),
                  view->layout.unit * 3 / 2);
}

const topic SPRITES_TOPIC = {study, describe, draw_on_plan, subject, draw_on_picture, NULL};
