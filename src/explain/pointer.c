/* What a press and a drag do in the teaching view. */
#include "explain/parts.h"

static point centre_of(int32_t x, int32_t y)
{
    return (point){x * SUBPIXELS + SUBPIXELS / 2, y * SUBPIXELS + SUBPIXELS / 2};
}

/* The column whose ray passes nearest to a pixel of the plan. */
static int32_t column_towards(const explainer *view, int32_t x, int32_t y)
{
    const slat_camera *camera = &view->scene.camera;
    const slat_vec place = plan_place(&view->pin, centre_of(x, y));
    const slat_direction forward = slat_angle_direction(camera->angle);
    const int64_t east = (int64_t)place.x - camera->at.x;
    const int64_t south = (int64_t)place.y - camera->at.y;
    const int64_t ahead = (east * forward.x >> 30) + (south * forward.y >> 30);
    const int64_t right = (south * forward.x >> 30) - (east * forward.y >> 30);
    if (ahead <= 0) return right < 0 ? 0 : INT32_MAX;
    const int64_t halves = right * (view->focal >> 8) / ahead >> 7;
    return clamp((halves + view->desc.picture_width) / 2, 0, INT32_MAX);
}

static bool is_on(const explainer *view, point handle, int32_t x, int32_t y)
{
    const int32_t reach = max32(view->desc.finger / 2, view->layout.unit / 2);
    return abs32((handle.x >> 8) - x) <= reach && abs32((handle.y >> 8) - y) <= reach;
}

static void press_plan(explainer *view, int32_t x, int32_t y)
{
    view->pin = framing_of(view);
    view->pinned = true;
    if (is_on(view, plan_point(&view->pin, view->scene.camera.at), x, y)) {
        view->hold = HOLDING_CAMERA;
    } else if (is_on(view, heading_handle(view, &view->pin), x, y)) {
        view->hold = HOLDING_HEADING;
    } else if (view->building) {
        cycle_cell(view, slat_cell_of(plan_place(&view->pin, centre_of(x, y))));
        refresh(view);
    } else {
        view->hold = HOLDING_PLAN;
    }
}

static void press(explainer *view, int32_t x, int32_t y)
{
    const page_layout *layout = &view->layout;
    view->hold = HOLDING_NOTHING;
    if (rect_contains(layout->picture, x, y)) view->hold = HOLDING_PICTURE;
    if (rect_contains(layout->wrong, x, y)) view->hold = HOLDING_WRONG;
    if (view->hold != HOLDING_NOTHING) view->pinned = false;
    if (rect_contains(layout->plan, x, y)) press_plan(view, x, y);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (!rect_contains(layout->buttons[i], x, y)) continue;
        explain_do(view, (explain_command)i);
        return;
    }
}

/* It moves by hundredths of a cell and turns by degrees, which a learner can type in elsewhere. */
static void drag_camera(explainer *view, int32_t x, int32_t y)
{
    slat_camera *camera = &view->scene.camera;
    const slat_vec place = plan_place(&view->pin, centre_of(x, y));
    if (view->hold == HOLDING_HEADING) {
        const slat_angle angle = slat_direction_angle(
            (slat_direction){clamp((int64_t)place.x - camera->at.x, -INT32_MAX, INT32_MAX),
                             clamp((int64_t)place.y - camera->at.y, -INT32_MAX, INT32_MAX)});
        const uint64_t degrees = ((uint64_t)angle * 360 + 0x80000000U) >> 32;
        camera->angle = (slat_angle)(((degrees << 32) + 180) / 360);
    } else {
        const slat_vec rounded = {scaled(scaled(place.x, 100, SLAT_ONE), SLAT_ONE, 100),
                                  scaled(scaled(place.y, 100, SLAT_ONE), SLAT_ONE, 100)};
        const slat_tile *tile = slat_world_tile(view->scene.world, slat_cell_of(rounded));
        if (!tile || tile->kind == SLAT_TILE_WALL || tile->kind == SLAT_TILE_PUSHWALL) return;
        camera->at = rounded;
    }
    view->paused = true;
    if (at_the_end(view)) view->place.step = INT32_MAX;
    refresh(view);
}

void explain_point(explainer *view, int32_t x, int32_t y, bool pressed)
{
    x = clamp(x, -SLAT_MAX_FRAME_SIDE, 2 * SLAT_MAX_FRAME_SIDE);
    y = clamp(y, -SLAT_MAX_FRAME_SIDE, 2 * SLAT_MAX_FRAME_SIDE);
    if (pressed) press(view, x, y);
    if (view->hold == HOLDING_NOTHING) return;
    if (view->hold == HOLDING_CAMERA || view->hold == HOLDING_HEADING) {
        if (!pressed) drag_camera(view, x, y);
        return;
    }
    const rect area = view->hold == HOLDING_WRONG ? view->layout.wrong : view->layout.picture;
    const int32_t column =
        view->hold == HOLDING_PLAN
            ? column_towards(view, x, y)
            : scaled(2 * (x - area.x) + 1, view->desc.picture_width, max32(2 * area.width, 1));
    if (view->hold != HOLDING_PLAN)
        view->picked_row = max32(
            scaled(2 * (y - area.y) + 1, view->desc.picture_height, max32(2 * area.height, 1)), 0);
    view->has_picked = true;
    explain_go(view, (explain_place){view->place.walking, column, INT32_MAX});
}
