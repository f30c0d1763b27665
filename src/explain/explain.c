/* The teaching view's state. What is drawn depends on its place alone, never on how it came there.
 */
#include "explain/parts.h"

enum { SWEEP_TICKS = 4 * SLAT_TICKS_PER_SECOND, STEP_TICKS = SLAT_TICKS_PER_SECOND };

static const topic *const ALL_TOPICS[TOPICS] = {&WALLS_TOPIC, &FLOOR_TOPIC, &SPRITES_TOPIC,
                                                &SHADOW_TOPIC, &TINY_TOPIC};

const topic *topic_now(const explainer *view)
{
    const bool is_past_hit = view->topic == TOPIC_WALLS && view->place.step > view->walk_steps;
    return is_past_hit ? &SPANS_TOPIC : ALL_TOPICS[view->topic];
}

static void move_to(explainer *view, int32_t column, int32_t step)
{
    view->place.column = clamp(column, 0, view->desc.picture_width - 1);
    view->place.walking = view->place.walking || view->topic != TOPIC_WALLS;
    const int32_t height = view->desc.picture_height;
    view->row = view->picked_row < 0 ? height * 5 / 6 : min32(view->picked_row, height - 1);
    view->last_step = ALL_TOPICS[view->topic]->study(view);
    view->place.step = view->place.walking ? clamp(step, 0, view->last_step) : view->last_step;
}

static slat_status redraw(explainer *view)
{
    if (view->has_other_fov && view->shown == NO_MISTAKE) view->scene.camera.fov = view->usual_fov;
    view->has_other_fov = view->has_other_fov && view->shown != NO_MISTAKE;
    view->focal =
        slat_camera_focal(&view->scene.camera, view->desc.picture_width, view->desc.picture_height);
    view->layout = layout_of(&view->desc, view->shown != NO_MISTAKE, view->pane);
    rebuild_scene(view);
    return picture_render(view);
}

void refresh(explainer *view)
{
    redraw(view);
    move_to(view, view->place.column, view->place.step);
}

static explain_desc completed(const explain_desc *desc)
{
    explain_desc whole = *desc;
    if (!whole.picture_width) whole.picture_width = whole.width;
    if (!whole.picture_height) whole.picture_height = whole.height;
    return whole;
}

static bool is_side(int32_t pixels)
{
    return pixels >= 1 && pixels <= SLAT_MAX_FRAME_SIDE;
}

/* Neither picture is shown on more than half of the canvas. */
static size_t shown_pixels(const explain_desc *desc)
{
    return (size_t)desc->width * (size_t)desc->height / 2 + 1;
}

/* With at least the three rows that reading a column takes. */
static size_t frame_pixels(const explain_desc *desc)
{
    return (size_t)desc->picture_width * (size_t)max32(desc->picture_height, 3);
}

size_t explain_bytes(const explain_desc *desc)
{
    const explain_desc whole = completed(desc);
    if (!is_side(whole.width) || !is_side(whole.height) || !is_side(whole.picture_width) ||
        !is_side(whole.picture_height))
        return 0;
    return sizeof(explainer) + picture_renderer_bytes(&whole) +
           (frame_pixels(&whole) + 2 * shown_pixels(&whole)) * sizeof(slat_colour) +
           (size_t)whole.picture_height *
               (sizeof(slat_colour) + sizeof(slat_fixed) + sizeof(slat_id)) +
           (size_t)whole.picture_width * sizeof(slat_fixed);
}

static void share_out_memory(explainer *view)
{
    view->frame = (slat_colour *)(view + 1);
    view->right = view->frame + frame_pixels(&view->desc);
    view->wrong = view->right + shown_pixels(&view->desc);
    view->column_pixels = view->wrong + shown_pixels(&view->desc);
    view->column_depths = (slat_fixed *)(view->column_pixels + view->desc.picture_height);
    view->column_ids = (slat_id *)(view->column_depths + view->desc.picture_height);
    view->row_depths = (slat_fixed *)(view->column_ids + view->desc.picture_height);
    view->renderer_memory = view->row_depths + view->desc.picture_width;
}

slat_status explain_open(explainer **view, void *memory, size_t bytes, const explain_desc *desc,
                         const slat_scene *scene)
{
    if (!view || !memory || !desc || !scene) return SLAT_NULL_ARGUMENT;
    const size_t needed = explain_bytes(desc);
    if (!needed) return SLAT_BAD_FRAME_SIZE;
    if (bytes < needed) return SLAT_BAD_MEMORY;

    explainer *made = memory;
    __builtin_memset(made, 0, sizeof *made);
    made->desc = completed(desc);
    made->given = made->scene = *scene;
    made->speed = USUAL_SPEED;
    made->picked_row = -1;
    /* An upright frame would be a sliver on the page. */
    if (!desc->picture_height && desc->height > desc->width)
        made->desc.picture_height = (desc->width + 1) / 2;
    share_out_memory(made);
    const slat_status status = redraw(made);
    if (status != SLAT_OK) return status;
    move_to(made, 0, 0);
    *view = made;
    return SLAT_OK;
}

explain_place explain_where(const explainer *view)
{
    return view->place;
}

void explain_go(explainer *view, explain_place place)
{
    view->place.walking = place.walking;
    view->paused = true;
    move_to(view, place.column, place.step);
}

void explain_pick(explainer *view, int32_t column)
{
    explain_go(view, (explain_place){.walking = true, .column = column, .step = INT32_MAX});
}

/* A walk runs on into the next column's, so that each step has one way back. */
static void step_by_one(explainer *view, int32_t way)
{
    const explain_place place = view->place;
    view->paused = true;
    if (place.walking && place.step + way >= 0 && place.step + way <= view->last_step)
        view->place.step += way;
    else if (view->topic == TOPIC_WALLS && place.column + way >= 0 &&
             place.column + way < view->desc.picture_width)
        move_to(view, place.column + way, way > 0 ? 0 : INT32_MAX);
}

static void pause_or_play(explainer *view)
{
    const bool again = at_the_end(view);
    view->paused = !again && !view->paused;
    view->progress = 0;
    if (again) move_to(view, view->place.walking ? view->place.column : 0, 0);
}

static void choose_topic(explainer *view, explain_topic which)
{
    view->topic = which;
    view->shown = NO_MISTAKE;
    view->paused = true;
    view->pinned = view->has_picked = false;
    view->picked_row = -1;
    /* A sweep ends at the picture's edge, where there is least to see. */
    if (!view->place.walking) view->place.column = view->desc.picture_width / 2;
    view->place.walking = true;
    view->place.step = 0;
    refresh(view);
}

static void switch_mode(explainer *view)
{
    if (view->topic != TOPIC_WALLS) choose_topic(view, TOPIC_WALLS);
    view->place.walking = !view->place.walking;
    view->paused = view->pinned = false;
    view->progress = 0;
    move_to(view, view->place.column, 0);
}

static void switch_mistake(explainer *view, explain_mistake which)
{
    if (view->topic != TOPIC_WALLS) view->place.step = INT32_MAX;
    view->topic = TOPIC_WALLS;
    view->shown = view->shown == which ? NO_MISTAKE : which;
    view->pinned = view->building = false;
    refresh(view);
}

static void show_me(explainer *view)
{
    if (view->shown == NO_MISTAKE) return;
    if (!view->has_other_fov) view->usual_fov = view->scene.camera.fov;
    view->has_other_fov = true;
    go_where_mistake_shows(view);
    view->pinned = false;
    view->paused = view->place.walking = true;
    view->place.step = INT32_MAX;
    refresh(view);
}

static void choose_pane(explainer *view, pane which, bool building)
{
    view->pane = which;
    view->building = building;
    view->pinned = false;
    refresh(view);
}

static void zoom_by(explainer *view, int32_t notches)
{
    view->zoom = clamp(view->zoom + notches, -MOST_ZOOM, MOST_ZOOM);
    view->pinned = false;
}

void explain_do(explainer *view, explain_command command)
{
    switch (command) {
    case EXPLAIN_SWITCH: switch_mode(view); break;
    case EXPLAIN_PAUSE: pause_or_play(view); break;
    case EXPLAIN_BACK: step_by_one(view, -1); break;
    case EXPLAIN_FORWARD: step_by_one(view, 1); break;
    case EXPLAIN_FASTER: view->speed = min32(view->speed + 1, TOP_SPEED); break;
    case EXPLAIN_SLOWER: view->speed = max32(view->speed - 1, 0); break;
    case EXPLAIN_ZOOM_IN: zoom_by(view, 1); break;
    case EXPLAIN_ZOOM_OUT: zoom_by(view, -1); break;
    case EXPLAIN_FISHEYE: switch_mistake(view, MISTAKE_FISHEYE); break;
    case EXPLAIN_EQUAL_ANGLES: switch_mistake(view, MISTAKE_EQUAL_ANGLES); break;
    case EXPLAIN_MARCHING: switch_mistake(view, MISTAKE_MARCHING); break;
    case EXPLAIN_LEAVE: view->leaving = true; break;
    case EXPLAIN_BUILD: choose_pane(view, PANE_PLAN, !view->building); break;
    case EXPLAIN_SHOW_ME: show_me(view); break;
    case EXPLAIN_NEXT_TOPIC: choose_topic(view, (view->topic + 1) % TOPICS); break;
    case EXPLAIN_NEXT_MISTAKE:
        switch_mistake(view, (view->shown + 1) % (MISTAKE_MARCHING + 1));
        break;
    case EXPLAIN_NEXT_PANE: choose_pane(view, (view->pane + 1) % PANES, false); break;
    default: choose_topic(view, (explain_topic)(command - EXPLAIN_WALLS)); break;
    }
}

void explain_save(const explainer *view, explain_state *state)
{
    const slat_camera *camera = &view->scene.camera;
    *state = (explain_state){.x = camera->at.x,
                             .y = camera->at.y,
                             .angle = camera->angle,
                             .fov = camera->fov,
                             .width = view->desc.picture_width,
                             .height = view->desc.picture_height,
                             .topic = (int32_t)view->topic,
                             .walking = view->place.walking,
                             .column = view->place.column,
                             .row = view->picked_row,
                             .step = view->place.step,
                             .mistake = (int32_t)view->shown,
                             .zoom = view->zoom,
                             .playing = !view->paused,
                             .speed = view->speed - USUAL_SPEED,
                             .pane = (int32_t)view->pane,
                             .building = view->building,
                             .edit_count = view->built.edit_count};
    for (int32_t i = 0; i < state->edit_count; i++) state->edits[i] = view->built.edits[i];
}

/* The pixel whose middle is nearest to that of one in a picture of another size. */
static int32_t same_pixel(int32_t pixel, int32_t size, int32_t new_size)
{
    return pixel < 0 ? -1 : scaled(2 * (int64_t)pixel + 1, new_size, 2 * (int64_t)max32(size, 1));
}

void explain_restore(explainer *view, const explain_state *state)
{
    slat_camera *camera = &view->scene.camera;
    camera->at = (slat_vec){state->x, state->y};
    camera->angle = state->angle;
    camera->fov = state->fov <= INT32_MAX ? state->fov : 0;
    view->topic = (explain_topic)clamp(state->topic, 0, TOPICS - 1);
    view->shown =
        view->topic ? NO_MISTAKE : (explain_mistake)clamp(state->mistake, 0, MISTAKE_MARCHING);
    view->place = (explain_place){state->walking != 0,
                                  same_pixel(state->column, state->width, view->desc.picture_width),
                                  state->step};
    view->picked_row = same_pixel(state->row, state->height, view->desc.picture_height);
    view->zoom = clamp(state->zoom, -MOST_ZOOM, MOST_ZOOM);
    view->speed = clamp((int64_t)state->speed + USUAL_SPEED, 0, TOP_SPEED);
    view->pane = (pane)clamp(state->pane, 0, PANES - 1);
    view->paused = !state->playing;
    view->building = state->building != 0;
    view->pinned = view->has_other_fov = false;
    view->hold = HOLDING_NOTHING;
    view->built.edit_count = clamp(state->edit_count, 0, MOST_EDITS);
    for (int32_t i = 0; i < view->built.edit_count; i++) view->built.edits[i] = state->edits[i];
    refresh(view);
}

void explain_tick(explainer *view)
{
    if (view->paused || at_the_end(view)) return;
    const explain_place place = view->place;
    const int32_t usual = place.walking ? SLAT_ONE / STEP_TICKS
                                        : scaled(view->desc.picture_width, SLAT_ONE, SWEEP_TICKS);
    view->progress += (usual << view->speed) >> USUAL_SPEED;
    const int32_t steps = view->progress / SLAT_ONE;
    view->progress %= SLAT_ONE;
    if (place.walking)
        view->place.step = min32(place.step + steps, view->last_step);
    else if (steps)
        move_to(view, place.column + steps, 0);
}

void describe_step(const explainer *view, card *said)
{
    *said = (card){.step = view->place.step};
    topic_now(view)->describe(view, said);
}

void explain_draw(const explainer *view, const canvas *target)
{
    card said;
    describe_step(view, &said);
    canvas_fill(target, (rect){0, 0, view->desc.width, view->desc.height}, INK_PAGE);
    draw_titles(view, target, &said);
    draw_pictures(view, target);
    draw_plan(view, target);
    draw_legend(view, target);
    draw_panel(view, target, &said);
    draw_aside(view, target, &said);
    draw_buttons(view, target);
}

const char *explain_text(explainer *view)
{
    card said;
    describe_step(view, &said);
    card_as_text(&said, view->text, sizeof view->text);
    return view->text;
}

int32_t explain_least_text(const explainer *view)
{
    return view->layout.small;
}

rect explain_button(const explainer *view, explain_command command)
{
    return (unsigned)command < BUTTON_COUNT ? view->layout.buttons[command] : (rect){0};
}

bool explain_wants_to_leave(const explainer *view)
{
    return view->leaving;
}
