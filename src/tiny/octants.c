/* Splits the view into octants, and works out what the rays of each have in common. */
#include "cast.h"

bool slat_tiny_place_eye(octant *view, const slat_tiny_world *world)
{
    const slat_tiny_level *level = world->level;
    const uint16_t x = (uint16_t)world->eye.x / CELL, y = (uint16_t)world->eye.y / CELL;
    if (x >= level->width || y >= level->height) return false;
    view->world = world;
    view->eye_cell = &level->cells[multiply(y, level->width) + x];
    view->sines[EAST] = slat_tiny_sine(world->eye.angle);
    view->sines[NORTH] = cosine(world->eye.angle);
    view->sines[WEST] = (int16_t)-view->sines[EAST];
    view->sines[SOUTH] = (int16_t)-view->sines[NORTH];
    return true;
}

/* `offset` is the first column's from the middle of the camera plane, in the scale of focal_y. */
static void look(heading *way, const octant *view, const slat_tiny_renderer *renderer,
                 int16_t offset)
{
    const slat_tiny_world *world = view->world;
    const slat_tiny_level *level = world->level;
    const bool in_y = way->name & 1;
    const int16_t at = (int16_t)(in_y ? world->eye.y : world->eye.x);
    way->stride = (int16_t)(in_y ? level->width : 1);
    way->line = (int16_t)(at & (CELL - 1));
    way->edge = at;
    if (way->name < WEST) {
        way->line = (int16_t)(CELL - way->line);
        way->edge = (int16_t)((in_y ? level->height : level->width) * CELL - at);
    } else {
        way->stride = (int16_t)-way->stride;
    }

    const int16_t forward = view->sines[(way->name + 3U) % HEADINGS];
    const int16_t drift = (int16_t)-view->sines[way->name];
    const int32_t ray =
        multiply_signed(forward, (int16_t)renderer->focal_y) + multiply_signed(drift, offset);
    way->ray = (uint32_t)ray * 4 + 0x8000U;
    way->ray_step =
        (uint32_t)(multiply_signed(drift, (int16_t)renderer->aspect) >> renderer->coarse);
}

/* A ray along a grid line lies south or east of it, so due south and due west are the last angles
 * of an octant rather than the first of the next. */
static inline bool ends_octant(slat_tiny_angle angle)
{
    return angle == SOUTH * (uint16_t)QUARTER_TURN || angle == WEST * (uint16_t)QUARTER_TURN;
}

/* The first column after `within` whose offset, plus `turn`, is `angles` or more. */
static uint16_t first_beyond(const slat_tiny_renderer *renderer, uint16_t within,
                             slat_tiny_angle turn, uint16_t angles)
{
    uint16_t beyond = renderer->width;
    for (uint16_t tried = beyond - 1; tried > within; tried = (uint16_t)(within + beyond) / 2)
        if ((uint16_t)(turn + column_at(renderer->columns, tried)->offset) < angles)
            within = tried;
        else
            beyond = tried;
    return beyond;
}

uint16_t slat_tiny_enter_octant(octant *view, const slat_tiny_renderer *renderer, uint16_t first)
{
    const slat_tiny_angle forward = view->world->eye.angle;
    const slat_tiny_angle start = forward + column_at(renderer->columns, first)->offset;
    const uint16_t index = start / EIGHTH_TURN - ends_octant(start);
    const bool mirrored = index & 1;
    view->along.name = (uint16_t)(index + 1) / 2 % HEADINGS;
    view->across.name = (uint16_t)(view->along.name + (mirrored ? 3 : 1)) % HEADINGS;

    /* Aspects are in 256ths, so a pixel is aspect / 4 in the scale of focal_y. */
    const int16_t half_pixels = (int16_t)(2 * first + 1 - renderer->width);
    const int16_t offset =
        (int16_t)(multiply_signed(half_pixels, (int16_t)renderer->aspect) / 8 >> renderer->coarse);
    look(&view->along, view, renderer, offset);
    look(&view->across, view, renderer, offset);
    view->eye_drift = (uint32_t)(uint16_t)(CELL - view->across.line) << DRIFT_SHIFT;

    /* A ray is turn + offset into the octant. Mirrored, that is EIGHTH_TURN - turn + ~offset + 1.
     */
    const slat_tiny_angle turn = (slat_tiny_angle)(forward - index * (uint16_t)EIGHTH_TURN);
    view->mirror = mirrored ? UINT16_MAX : 0;
    view->origin = (uint16_t)((mirrored ? EIGHTH_TURN + 1U - turn : turn) + ANGLES_PER_SLOPE / 2);
    return first_beyond(renderer, first, turn,
                        EIGHTH_TURN + ends_octant((slat_tiny_angle)((index + 1U) * EIGHTH_TURN)));
}

void slat_tiny_cast_columns(slat_tiny_renderer *renderer, const slat_tiny_world *world)
{
    const slat_tiny_level *level = world->level;
    octant view;
    const bool in_map = slat_tiny_place_eye(&view, world);
    if (in_map && !is_wall(*view.eye_cell)) {
        view.cells = level->cells;
        view.texels = (const uint8_t *)level->textures;
        view.bounds = renderer->bounds;
        view.coarse = renderer->coarse;
        view.pairs = renderer->pairs;
        for (uint16_t first = 0, end; first < renderer->width; first = end) {
            end = slat_tiny_enter_octant(&view, renderer, first);
            slat_tiny_show_faces(&view, column_at(renderer->columns, first), end - first);
        }
        return;
    }
    tiny_column *column = renderer->columns;
    for (uint16_t left = renderer->width; left; left--, column++) {
        show_nothing(column);
        if (!in_map) continue;
        /* From within a wall, its first texel fills the view. */
        column->texels = level->textures[*view.eye_cell - 1].pairs[0];
        column->step = 0;
        column->pairs = renderer->pairs;
        column->cell = (int16_t)(view.eye_cell - level->cells);
    }
}
