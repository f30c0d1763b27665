/* Draws what has holes, sprites and grates, over the solids and from back to front in each lane. */
#include "render/window.h"

/* A list no longer than this is not worth halving. */
enum { SHORT_SPAN_LIST = SLAT_DEFAULT_SPANS };

static void hide_below(const strip *part, const span *edge, slat_fixed z, lane_range lanes,
                       cover *rows)
{
    ramp line = span_rows(part->view, edge, z, part->target->x + lanes.first);
    for (int lane = lanes.first; lane < lanes.end; lane++, line.first += line.step)
        rows->bottom[lane] = clamp32(row_below(line.first), 0, rows->bottom[lane]);
}

static void hide_above(const strip *part, const span *edge, slat_fixed z, lane_range lanes,
                       cover *rows)
{
    ramp line = span_rows(part->view, edge, z, part->target->x + lanes.first);
    for (int lane = lanes.first; lane < lanes.end; lane++, line.first += line.step)
        rows->top[lane] = clamp32(row_below(line.first), rows->top[lane], SLAT_MAX_FRAME_SIDE);
}

/* Takes from `rows` all but what shows through a span's opening. */
static void hide_behind(const strip *part, const span *edge, lane_range lanes, cover *rows)
{
    if (edge->kind == SPAN_WALL) {
        for (int lane = lanes.first; lane < lanes.end; lane++) rows->bottom[lane] = 0;
        return;
    }
    const opening gap = span_opening(part->world, edge);
    hide_below(part, edge, gap.sill, lanes, rows);
    if (!gap.headless) hide_above(part, edge, gap.head, lanes, rows);
}

static void hide_outside_room(const strip *part, const slat_tile *tile, slat_fixed depth,
                              lane_range lanes, cover *rows)
{
    const int32_t floor = row_at_depth(part->view, floor_of(tile), depth);
    const int32_t ceiling = tile->sky ? 0 : row_at_depth(part->view, ceiling_of(tile), depth);
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        rows->top[lane] = max32(rows->top[lane], ceiling);
        rows->bottom[lane] = min32(rows->bottom[lane], floor);
    }
}

/* A tree shows above a roof as well as through its doorway. What is indoors or lower than the roof
 * does not, as it would hang in the sky with nothing round it. */
static void add_above_roof(strip *part, const span *edge, const billboard *sprite, lane_range lanes,
                           const cover *rows)
{
    slat_fixed roof;
    if (!span_meets_sky(part->world, edge, &roof) || sprite->peak <= roof) return;
    cover above = *rows;
    hide_below(part, edge, roof, lanes, &above);
    slat_add_billboard(part, sprite, &above, lanes.first, lanes.end);
}

void slat_add_leaning(strip *part, const span *edge, const billboard *sprite, lane_range lanes,
                      const cover *open)
{
    const slat_vec at = part->target->renderer->sprites[sprite->index].at;
    if (edge->kind != SPAN_WALL || !(sprite->leans >> edge->face & 1) ||
        edge->at != side_of_cell(at, (slat_face)edge->face))
        return;
    cover rows = *open;
    hide_outside_room(part, tile_by_index(part->world, edge->from), sprite->depth, lanes, &rows);
    slat_fixed roof;
    if (span_meets_sky(part->world, edge, &roof))
        hide_above(part, edge,
                   has_skyline(part->world) ? roof_of(tile_by_index(part->world, edge->to)) : roof,
                   lanes, &rows);
    slat_add_billboard(part, sprite, &rows, lanes.first, lanes.end);
}

static void clip_sprite(strip *part, const segment *whole, const billboard *sprite,
                        lane_range lanes, cover *rows)
{
    for (uint32_t i = 0; i < whole->run->span_count && lanes.first < lanes.end; i++) {
        const span *edge = &whole->spans[i];
        const lane_range before = lanes_by_depth(part, edge, lanes, sprite->depth, false);
        if (before.first < before.end) {
            hide_outside_room(part, tile_by_index(part->world, edge->from), sprite->depth, before,
                              rows);
            lanes = before.first == lanes.first ? (lane_range){before.end, lanes.end}
                                                : (lane_range){lanes.first, before.first};
        }
        if (lanes.first == lanes.end) break;
        if (sprite->leans) slat_add_leaning(part, edge, sprite, lanes, rows);
        add_above_roof(part, edge, sprite, lanes, rows);
        hide_behind(part, edge, lanes, rows);
    }
}

static void set_rows(cover *rows, lane_range lanes, int32_t top, int32_t bottom)
{
    for (int lane = lanes.first; lane < lanes.end; lane++) {
        rows->top[lane] = top;
        rows->bottom[lane] = bottom;
    }
}

static void add_sprite(strip *part, const billboard *sprite, lane_range lanes)
{
    cover rows = {{0}, {0}};
    set_rows(&rows, lanes, sprite->down.first, sprite->down.end);
    for (segment whole = {0}; next_segment(part, &whole);) {
        const lane_range shared = {max32(whole.first, lanes.first), min32(whole.end, lanes.end)};
        if (has_skyline(part->world))
            slat_add_skyline_sprite(part, &whole, sprite, shared);
        else
            clip_sprite(part, &whole, sprite, shared, &rows);
    }
    if (!has_skyline(part->world)) slat_add_billboard(part, sprite, &rows, lanes.first, lanes.end);
}

/* `open` is what the spans before `next` leave open. */
static void add_grate(strip *part, const span *edge, lane_range lanes, const cover *open,
                      const span *next)
{
    const slat_tile *from = tile_by_index(part->world, edge->from);
    const slat_tile *to = tile_by_index(part->world, edge->to);
    cover rows = *open;
    for (; next <= edge; next++) hide_behind(part, next, lanes, &rows);
    if (from->sky && to->sky)
        hide_above(part, edge, max32(ceiling_of(from), ceiling_of(to)), lanes, &rows);

    slat_add_face(part, edge, look_of_grate(part->world, edge), &rows, lanes.first, lanes.end);
}

/* The grates of a segment that are deeper than `near`, and no deeper than `far`. */
typedef struct {
    segment whole;
    slat_fixed near, far;
    cover open; /* Every row. */
} grate_search;

/* Grates go from far to near, but their windows build from near to far. Halving a long list of n
 * spans makes that n log n and not n^2. `open` is what the spans before `first` leave open. */
static void add_grates_among(strip *part, const grate_search *search, const span *first,
                             const span *end, const cover *open)
{
    const lane_range all = {search->whole.first, search->whole.end};
    if (end - first > SHORT_SPAN_LIST && !has_skyline(part->world)) {
        const lane_range begun = lanes_by_depth(part, first, all, search->far, true);
        const lane_range left = lanes_by_depth(part, end - 1, all, search->near, false);
        if (begun.first == begun.end || left.first == left.end) return;
        const span *middle = first + (end - first) / 2;
        cover beyond = *open;
        for (const span *edge = first; edge < middle; edge++) hide_behind(part, edge, all, &beyond);
        add_grates_among(part, search, middle, end, &beyond);
        add_grates_among(part, search, first, middle, open);
        return;
    }
    while (end > first) {
        const span *edge = --end;
        if (!(edge->flags & HAS_HOLES)) continue;
        lane_range lanes = lanes_by_depth(part, edge, all, search->far, true);
        lanes = lanes_by_depth(part, edge, lanes, search->near, false);
        if (lanes.first == lanes.end) continue;
        if (has_skyline(part->world)) {
            slat_add_skyline_grate(part, &search->whole, edge, lanes);
            continue;
        }
        /* Rows are rounded from the first lane on, so `open` holds only for that lane. */
        const bool aligned = lanes.first == all.first;
        add_grate(part, edge, lanes, aligned ? open : &search->open,
                  aligned ? first : search->whole.spans);
    }
}

static void add_grates_between(strip *part, slat_fixed near, slat_fixed far)
{
    grate_search search = {.near = near, .far = far};
    set_rows(&search.open, (lane_range){0, STRIP}, 0, part->view->height);
    for (const segment *whole = &search.whole; next_segment(part, &search.whole);)
        if (whole->run->has_holes)
            add_grates_among(part, &search, whole->spans, whole->spans + whole->run->span_count,
                             &search.open);
}

void slat_draw_overlays(strip *part)
{
    const band *target = part->target;
    const slat_renderer *renderer = target->renderer;
    const int32_t column = target->x + part->first_lane, end = target->x + part->end_lane;
    bool grates = false;
    for (segment whole = {0}; next_segment(part, &whole);) grates = grates || whole.run->has_holes;

    slat_fixed drawn_to = SLAT_FAR;
    for (uint32_t i = renderer->stats.sprites_drawn; i-- > 0;) {
        const billboard *sprite = &renderer->billboards[i];
        if (sprite->across.first >= end || sprite->across.end <= column ||
            hidden_by(renderer->backdrops[column / STRIP], sprite) ||
            !in_band(target, (row_range){sprite->down.first, sprite->down.end}))
            continue;
        if (grates) add_grates_between(part, sprite->depth, drawn_to);
        drawn_to = sprite->depth;
        add_sprite(part, sprite,
                   (lane_range){max32(sprite->across.first, column) - target->x,
                                min32(sprite->across.end, end) - target->x});
    }
    if (grates) add_grates_between(part, -1, drawn_to);
    slat_flush_uprights(part);
}
