/* Goes through a band strip by strip. */
#include "render/strip.h"

/* A taller band would push the start of the next strip out of the cache, and its pages out of the
 * TLB; a shorter one works out each wall more often. */
enum { MAX_PASS_ROWS = 1088 };

enum { PLANE_SETS = 64 };

/* `run` is one of the strip's, or lies to their left. Returns the last of them. */
static const column_run *list_segments(strip *part, const column_run *run)
{
    const int32_t x = part->target->x;
    const span *spans = part->target->renderer->spans;
    while (run->end <= x + part->first_lane) run++;
    segment *next = part->segments;
    part->holed_segments = 0;
    for (int first = part->first_lane;; run++) {
        const int end = min32(run->end - x, part->end_lane);
        part->holed_segments |= (uint32_t)run->has_holes << (next - part->segments);
        *next++ = (segment){&spans[run->first_span], run->span_count, (uint8_t)first, (uint8_t)end};
        first = end;
        if (end == part->end_lane) break;
    }
    part->segments_end = next;
    return run;
}

/* Strips from `column` up to `end`, and the stages to draw of each. */
typedef struct {
    strip *part;
    const column_run *run; /* The first strip's, or one to its left. */
    int32_t column, end;
    bool solids, overlays;
} strip_range;

static void draw_range(void *user)
{
    strip_range *range = user;
    strip *part = range->part;
    band *target = part->target;
    for (int32_t column = range->column; column < range->end; column += STRIP) {
        /* The last strip is drawn back to end with the frame, as kernels touch all their lanes. */
        target->x = target->frame_x = min32(column, part->view->width - part->end_lane);
        part->first_lane = column - target->x;
        range->run = list_segments(part, range->run);
        if (range->solids) slat_draw_solids(part);
        if (range->overlays) slat_draw_overlays(part);
    }
}

/* How many sets a strip's rows fall in, of a cache that has 64, of 64 bytes each. */
static int32_t count_cache_sets(int32_t stride)
{
    enum { ROWS = 16, SETS = 64 };
    uint64_t sets = 0;
    int32_t count = 0;
    for (uint32_t row = 0; row < ROWS; row++) {
        const uint64_t set = (uint64_t)1 << row * (uint32_t)stride / STRIP % SETS;
        count += !(sets & set);
        sets |= set;
    }
    return count;
}

/* See vector_abreast.h. A narrow frame stays in the next cache, where the sets matter little. */
static bool goes_abreast(const band *target)
{
    enum { MOST_SETS = 4, NARROW = 400 };
    return target->kernels->draw_abreast && abs64(target->frame.stride) > NARROW &&
           target->cache_sets <= MOST_SETS;
}

static void draw_pass(band *target)
{
    const slat_renderer *renderer = target->renderer;
    const int32_t width = renderer->view.width;
    strip part = {.target = target,
                  .world = renderer->world,
                  .view = &renderer->view,
                  .covers = &renderer->kernels->covers,
                  .end_lane = min32(width, STRIP),
                  .marked = target->frame.depths || target->frame.ids,
                  .lit = renderer->stats.lights_drawn != 0};
    strip_range range = {&part, renderer->runs, 0, width, true, true};
    if (!goes_abreast(target)) {
        draw_range(&range);
        return;
    }
    for (range.solids = false; range.column < width; range.column = range.end) {
        range.end = min32(range.column + STRIPS_ABREAST * STRIP, width);
        strip_range solids = {&part, range.run, range.column, range.end, .solids = true};
        target->kernels->draw_abreast(target, draw_range, &solids);
        draw_range(&range);
    }
}

static void skip_rows(slat_frame *frame, int32_t rows)
{
    const ptrdiff_t pixels = (ptrdiff_t)rows * frame->stride;
    if (frame->pixels) frame->pixels += pixels;
    if (frame->depths) frame->depths += pixels;
    if (frame->ids) frame->ids += pixels;
}

void slat_draw_strips(band *target)
{
    const int32_t end = target->end_row;
    for (int32_t passes = (end - target->first_row - 1) / MAX_PASS_ROWS + 1;; passes--) {
        const int32_t rows = (end - target->first_row) / passes;
        target->end_row = target->first_row + rows;
        draw_pass(target);
        if (passes == 1) return;
        skip_rows(&target->frame, rows);
        target->first_row += rows;
    }
}

/* A block of plane rows for each height in view, up to `ways` of them, in each of PLANE_SETS. */
static ALWAYS_INLINE void draw_with_room(band *target, plane_block *blocks, plane_tag *tags,
                                         uint32_t ways)
{
    enum { PLANES = 16, UPRIGHTS = 8 };
    _Alignas(SLAT_ALIGN) plane_patch planes[PLANES];
    _Alignas(SLAT_ALIGN) upright_patch uprights[UPRIGHTS];
    band lent = *target;
    lent.planes = planes;
    lent.plane_capacity = PLANES;
    lent.uprights = uprights;
    lent.upright_capacity = UPRIGHTS;
    lent.plane_rows = (plane_cache){blocks, tags, PLANE_SETS - 1, ways, 0};
    slat_draw_strips(&lent);
}

static NEVER_INLINE void draw_with_three_ways(band *target)
{
    _Alignas(SLAT_ALIGN) plane_block blocks[3 * PLANE_SETS];
    plane_tag tags[3 * PLANE_SETS] = {{0}};
    draw_with_room(target, blocks, tags, 3);
}

static NEVER_INLINE void draw_with_two_ways(band *target)
{
    _Alignas(SLAT_ALIGN) plane_block blocks[2 * PLANE_SETS];
    plane_tag tags[2 * PLANE_SETS] = {{0}};
    draw_with_room(target, blocks, tags, 2);
}

/* Patches that wait take stack too. */
void slat_draw_roomy_band(band *target)
{
    target->cache_sets = count_cache_sets(target->frame.stride);
    (goes_abreast(target) ? draw_with_two_ways : draw_with_three_ways)(target);
}
