/* Draws the grates between two depths. They go from far to near, but their windows build from near
 * to far, so a list of n ranks is halved, which makes the work n log n. */
#include "render/overlays.h"

enum { LAST_BIT = 63 };

typedef struct {
    strip *part;
    slat_fixed near, far; /* They are deeper than the one, and no deeper than the other. */
    uint64_t ranks; /* A bit for each that has one. The last stands for all that follow, too. */
} grate_search;

static lane_range lanes_sought(const grate_search *search, const span_group *group)
{
    lane_range lanes = {group->first, group->end};
    if (search->far != SLAT_FAR)
        lanes = lanes_by_depth(search->part, group->edge, lanes, search->far, true);
    return search->near < 0 ? lanes
                            : lanes_by_depth(search->part, group->edge, lanes, search->near, false);
}

static void add_grate(strip *part, const span_group *group, lane_range lanes, const cover *open)
{
    const span *edge = group->edge;
    const slat_tile *from = tile_by_index(part->world, edge->from);
    const slat_tile *to = tile_by_index(part->world, edge->to);
    if (!in_band(part->target, part->covers->range_of(open, lanes))) return;
    cover rows = *open;
    slat_hide_behind(part, edge, lanes, &rows);
    if (from->sky && to->sky)
        hide_above(part, edge, max32(ceiling_of(from), ceiling_of(to)), lanes, &rows);
    slat_add_face(part, group, look_of_grate(part->world, edge), &rows, lanes,
                  part->covers->range_of(&rows, lanes));
}

static void add_grates_of_rank(const grate_search *search, uint32_t rank, const cover *open)
{
    for (span_group group = groups_of_rank(search->part, rank); next_group(search->part, &group);) {
        if (!(group.edge->flags & HAS_HOLES)) continue;
        const lane_range lanes = lanes_sought(search, &group);
        if (lanes.first < lanes.end) add_grate(search->part, &group, lanes, open);
    }
}

static void narrow_by_rank(const strip *part, uint32_t rank, cover *open)
{
    for (span_group group = groups_of_rank(part, rank); next_group(part, &group);)
        if (group.edge->flags & NARROWS)
            slat_hide_behind(part, group.edge, (lane_range){group.first, group.end}, open);
}

static bool has_grates(const grate_search *search, uint32_t first, uint32_t end)
{
    const int low = min32((int32_t)first, LAST_BIT), high = min32((int32_t)end - 1, LAST_BIT);
    return (search->ranks & UINT64_MAX << low & UINT64_MAX >> (LAST_BIT - high)) != 0;
}

/* `open` is what the ranks before `first` leave open. */
static void add_ranks(const grate_search *search, uint32_t first, uint32_t end, const cover *open)
{
    while (end - first > 1) {
        const uint32_t middle = first + (end - first) / 2;
        if (has_grates(search, middle, end)) {
            cover beyond = *open;
            for (uint32_t rank = first; rank < middle; rank++)
                narrow_by_rank(search->part, rank, &beyond);
            add_ranks(search, middle, end, &beyond);
        }
        end = middle;
        if (!has_grates(search, first, end)) return;
    }
    add_grates_of_rank(search, first, open);
}

/* Returns the rank after the last that has a grate which is sought. */
static uint32_t find_ranks(grate_search *search)
{
    uint32_t end = 0;
    for (uint32_t holed = search->part->holed_segments; holed; holed &= holed - 1) {
        const segment *each = &search->part->segments[lowest_bit(holed)];
        for (uint32_t rank = 0; rank < each->count; rank++) {
            const uint64_t bit = (uint64_t)1 << min32((int32_t)rank, LAST_BIT);
            if (!(each->spans[rank].flags & HAS_HOLES) || (search->ranks & bit && rank < end))
                continue;
            const span_group group = group_of_one(each, &each->spans[rank]);
            const lane_range sought = lanes_sought(search, &group);
            if (sought.first == sought.end) continue;
            search->ranks |= bit;
            if (rank >= end) end = rank + 1;
        }
    }
    return end;
}

static void add_with_skyline(const grate_search *search, const segment *whole)
{
    for (const span *edge = whole->spans + whole->count; edge-- > whole->spans;) {
        if (!(edge->flags & HAS_HOLES)) continue;
        const span_group group = group_of_one(whole, edge);
        const lane_range lanes = lanes_sought(search, &group);
        if (lanes.first < lanes.end) slat_add_skyline_grate(search->part, whole, edge, lanes);
    }
}

void slat_add_grates(strip *part, slat_fixed near, slat_fixed far)
{
    grate_search search = {part, near, far, 0};
    if (has_skyline(part->world)) {
        EACH_SEGMENT (each, part) add_with_skyline(&search, each);
        return;
    }
    const uint32_t end = find_ranks(&search);
    if (!end) return;
    cover open;
    set_rows(&open, (lane_range){0, STRIP}, 0, part->view->height);
    add_ranks(&search, 0, end, &open);
}
