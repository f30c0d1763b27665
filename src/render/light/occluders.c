/* Finds the rectangles that cast a light's shadows.
 *
 * The light first spreads outwards from cell to cell, as far as anything is open, so that other
 * rooms are left out. Each edge of those cells then gives what is solid on it, and edges in a line
 * that give the same are joined. */
#include "cast/surfaces.h"
#include "render/light/shadows.h"

#define ENDLESS (4 * MAX_HEIGHT)

/* How light may have come to a cell: under its ceiling or sky, or over its top. */
enum { REACHED_WITHIN = 1, REACHED_OVER = 2 };

typedef struct {
    const slat_world *world;
    shadow_set *set;
    uint8_t *reached;
    slat_cell home, corner; /* The light's cell, and the first of `reached`. */
    int32_t side;
    bool full;
} shadow_search;

/* A cell from the ground up: solid to `floor`, open to `ceiling`, solid to `top`, and then open. */
typedef struct {
    slat_fixed floor, ceiling, top;
    bool solid, open;
} cell_profile;

static cell_profile profile_of(const slat_world *world, const slat_tile *tile)
{
    const bool has_top = world->skyline && !(tile->blocks & SLAT_SIGHT);
    const slat_fixed top = is_grate(tile) && tile->sky ? ceiling_of(tile)
                           : has_top                   ? roof_of(tile)
                                                       : ENDLESS;
    if (is_lightproof(tile)) return (cell_profile){top, top, top, .solid = true};
    if (tile->sky) return (cell_profile){floor_of(tile), ENDLESS, floor_of(tile), .open = true};
    return (cell_profile){.floor = floor_of(tile), .ceiling = ceiling_of(tile), .top = top};
}

static uint16_t index_of_tile_in(const shadow_search *search, slat_cell cell)
{
    return search->world->cells[cell.y * search->world->width + cell.x];
}

static cell_profile profile_at(const shadow_search *search, slat_cell cell)
{
    return profile_of(search->world, tile_by_index(search->world, index_of_tile_in(search, cell)));
}

static uint8_t *reach_of(const shadow_search *search, slat_cell cell)
{
    return &search->reached[(cell.y - search->corner.y) * search->side + cell.x - search->corner.x];
}

static unsigned reach_across(const shadow_search *search, slat_cell near, slat_cell far)
{
    const unsigned had = *reach_of(search, near);
    if (!had || index_of_tile_in(search, near) == index_of_tile_in(search, far)) return had;
    const cell_profile from = profile_at(search, near), to = profile_at(search, far);
    const bool outdoors = had & REACHED_OVER || from.open;
    const bool enters =
        (had & REACHED_WITHIN && max32(from.floor, to.floor) < min32(from.ceiling, to.ceiling)) ||
        (outdoors && to.open);
    const bool clears =
        outdoors && !to.open && to.top < search->set->at[AXIS_Z] + search->set->radius;
    return (enters ? REACHED_WITHIN : 0U) | (clears ? REACHED_OVER : 0U);
}

/* A ray never turns back along an axis, so a cell is reached only from its neighbours that are
 * nearer to the light's. Returns whether any of this half of a row is. */
static bool spread_along(shadow_search *search, int32_t y, int32_t step, int32_t last)
{
    const slat_cell home = search->home;
    shadow_set *set = search->set;
    bool any = false;
    for (slat_cell cell = {home.x, y}; cell.x != last + step; cell.x += step) {
        unsigned reach = same_cell(cell, home) ? *reach_of(search, home) : 0;
        if (cell.x != home.x) reach |= reach_across(search, (slat_cell){cell.x - step, y}, cell);
        if (y != home.y)
            reach |= reach_across(search, (slat_cell){cell.x, y < home.y ? y + 1 : y - 1}, cell);
        *reach_of(search, cell) = (uint8_t)reach;
        if (!reach) continue;
        any = true;
        set->low = (slat_cell){min32(set->low.x, cell.x), min32(set->low.y, y)};
        set->high = (slat_cell){max32(set->high.x, cell.x), max32(set->high.y, y)};
    }
    return any;
}

/* Leaves in the set the box of the cells that are reached, and of those next to them. */
static void spread_light(shadow_search *search)
{
    shadow_set *set = search->set;
    const slat_cell home = search->home;
    const int32_t cells = (set->radius + SLAT_ONE - 1) >> 16;
    const slat_cell low = {max32(home.x - cells, 0), max32(home.y - cells, 0)};
    const slat_cell high = {min32(home.x + cells, search->world->width - 1),
                            min32(home.y + cells, search->world->height - 1)};
    search->corner = low;
    search->side = high.x - low.x + 1;
    const cell_profile own = profile_at(search, home);
    *reach_of(search, home) =
        !own.open && set->at[AXIS_Z] > own.top ? REACHED_OVER : REACHED_WITHIN;
    set->low = set->high = home;
    for (int32_t step = -1; step <= 1; step += 2) {
        bool any = true;
        for (int32_t y = home.y; any && y >= low.y && y <= high.y; y += step) {
            any = spread_along(search, y, -1, low.x);
            any = spread_along(search, y, 1, high.x) || any;
        }
    }
    set->low = (slat_cell){max32(set->low.x - 1, low.x), max32(set->low.y - 1, low.y)};
    set->high = (slat_cell){min32(set->high.x + 1, high.x), min32(set->high.y + 1, high.y)};
}

/* Grows `one` by `other`, if together they are a rectangle. */
static bool join_occluders(occluder *one, const occluder *other)
{
    if (one->axis != other->axis || one->at != other->at) return false;
    for (int i = 0; i < 2; i++) {
        if (one->low[!i] != other->low[!i] || one->high[!i] != other->high[!i] ||
            one->high[i] < other->low[i] || other->high[i] < one->low[i])
            continue;
        one->low[i] = (int16_t)min32(one->low[i], other->low[i]);
        one->high[i] = (int16_t)max32(one->high[i], other->high[i]);
        return true;
    }
    return false;
}

static bool is_hidden(const shadow_set *set, const occluder *tried)
{
    site_box box;
    box.low[tried->axis] = box.high[tried->axis] = tried->at;
    for (int i = 0; i < 2; i++) {
        box.low[side_of_axis(tried->axis, i)] = tried->low[i];
        box.high[side_of_axis(tried->axis, i)] = tried->high[i];
    }
    for (const occluder *other = set->occluders; other < set->occluders + set->count; other++) {
        const shadow cast = shadow_of(other, 0);
        if (shadow_on_box(&cast, &box) == SHADOW_COVERS) return true;
    }
    return false;
}

static void drop_hidden(shadow_set *set)
{
    for (int i = set->count; i-- > 0;)
        if (is_hidden(set, &set->occluders[i])) set->occluders[i] = set->occluders[--set->count];
}

/* `low` and `high` are the same along `axis`. */
static void add_occluder(shadow_search *search, int axis, const int64_t low[AXES],
                         const int64_t high[AXES])
{
    enum { RECENT = 4 };
    shadow_set *set = search->set;
    occluder made = {.at = (int16_t)offset_in_units(low[axis] - set->at[axis], set->shift),
                     .axis = (uint8_t)axis};
    int64_t square = (int64_t)made.at * made.at;
    for (int i = 0; i < 2; i++) {
        const int side = (axis + 1 + i) % AXES;
        made.low[i] = (int16_t)offset_in_units(low[side] - set->at[side], set->shift);
        made.high[i] = (int16_t)offset_in_units(high[side] - set->at[side], set->shift);
        if (made.low[i] >= made.high[i]) return;
        const int64_t gap = max32(max32(made.low[i], -made.high[i]), 0);
        square += gap * gap;
    }
    /* A little past the radius too, since samples of light are interpolated. */
    const int64_t reach = (set->radius + HALF_CELL) >> set->shift;
    if (square > reach * reach) return;
    for (int i = set->count; i-- > max32(set->count - RECENT, 0);)
        if (join_occluders(&set->occluders[i], &made)) return;
    if (set->count == MAX_OCCLUDERS && !search->full) {
        drop_hidden(set);
        search->full = set->count > MAX_OCCLUDERS - MAX_OCCLUDERS / 16;
    }
    if (!search->full) set->occluders[set->count++] = made;
}

static void add_upright(shadow_search *search, grid_edge edge, slat_fixed bottom, slat_fixed top)
{
    int64_t low[AXES] = {[AXIS_Z] = bottom}, high[AXES] = {[AXIS_Z] = top};
    low[edge.axis] = high[edge.axis] = edge.at;
    low[!edge.axis] = edge.low;
    high[!edge.axis] = edge.high;
    add_occluder(search, edge.axis, low, high);
}

static void add_level(shadow_search *search, slat_vec corner, slat_fixed z)
{
    add_occluder(search, AXIS_Z, (const int64_t[]){corner.x, corner.y, z},
                 (const int64_t[]){corner.x + SLAT_ONE, corner.y + SLAT_ONE, z});
}

/* A ray that goes down into a floor comes out of it again only where the floor drops. So a step up
 * matters only if its top is above the light, and a step down only if it is below. */
static void add_edge(shadow_search *search, grid_edge edge, cell_profile from, cell_profile to)
{
    const slat_fixed z = search->set->at[AXIS_Z], roof = max32(from.top, to.top);
    const slat_fixed sill = max32(from.floor, to.floor), head = min32(from.ceiling, to.ceiling);
    if (from.solid || to.solid ? from.solid != to.solid && !from.open && !to.open : sill >= head) {
        add_upright(search, edge, -ENDLESS, roof);
        return;
    }
    if (from.floor != to.floor && (to.floor > from.floor ? sill >= z : sill <= z))
        add_upright(search, edge, -ENDLESS, sill);
    if (from.solid || to.solid || (from.ceiling == to.ceiling && from.top == to.top)) return;
    if (search->world->skyline || (to.ceiling < from.ceiling ? head <= z : head >= z))
        add_upright(search, edge, head, roof);
}

/* Along each line across `axis`, the panels before it and then its edges. */
static void add_lines(shadow_search *search, int axis)
{
    const slat_world *world = search->world;
    const shadow_set *set = search->set;
    const int32_t home = cell_part(search->home, axis), last = cell_part(set->high, axis);
    for (int32_t line = cell_part(set->low, axis); line <= last; line++) {
        for (int32_t along = cell_part(set->low, !axis); along <= cell_part(set->high, !axis);
             along++) {
            const slat_cell cell =
                axis == AXIS_X ? (slat_cell){line, along} : (slat_cell){along, line};
            const slat_tile *tile = tile_by_index(world, index_of_tile_in(search, cell));
            if (has_panel(tile) && panel_axis(tile) == axis && !(tile->passes & SLAT_SIGHT) &&
                *reach_of(search, cell) & REACHED_WITHIN)
                add_upright(search, panel_edge(cell, tile, panel_opening(world, cell, tile)),
                            -ENDLESS, ceiling_of(tile));

            const slat_cell next = {cell.x + (axis == AXIS_X), cell.y + (axis == AXIS_Y)};
            if (line == last || index_of_tile_in(search, next) == index_of_tile_in(search, cell))
                continue;
            const slat_cell near = line < home ? next : cell, far = line < home ? cell : next;
            const grid_edge edge = {axis, (int64_t)(line + 1) * SLAT_ONE, (int64_t)along * SLAT_ONE,
                                    (int64_t)(along + 1) * SLAT_ONE};
            if (*reach_of(search, near))
                add_edge(search, edge, profile_at(search, near), profile_at(search, far));
        }
    }
}

/* A side is as high as any roof that it holds up. */
static void add_pushed(shadow_search *search, const pushed_block *block, slat_cell cell)
{
    const shadow_set *set = search->set;
    const slat_fixed own = search->world->skyline ? roof_of(block->tile) : ENDLESS;
    for (int side = 0; side < 4; side++) {
        const int axis = side % 2, step = side < 2 ? -1 : 1;
        const cell_profile next =
            profile_at(search, (slat_cell){clamp32(cell.x + step * !axis, set->low.x, set->high.x),
                                           clamp32(cell.y + step * axis, set->low.y, set->high.y)});
        const int64_t along = vec_part(block->corner, !axis);
        add_upright(search,
                    (grid_edge){axis, vec_part(block->corner, axis) + (step > 0) * SLAT_ONE, along,
                                along + SLAT_ONE},
                    -ENDLESS,
                    max32(max32(own, profile_at(search, cell).top),
                          next.open || next.solid ? own : next.top));
    }
}

/* Pushwalls; and with the skyline, roofs, since there may be something to light on either side. */
static void add_contents(shadow_search *search)
{
    const slat_world *world = search->world;
    const shadow_set *set = search->set;
    for (int32_t y = set->low.y; y <= set->high.y; y++) {
        for (slat_cell cell = {set->low.x, y}; cell.x <= set->high.x; cell.x++) {
            if (!*reach_of(search, cell)) continue;
            const slat_tile *tile = tile_by_index(world, index_of_tile_in(search, cell));
            const pushed_block block = block_in(world, cell, tile);
            if (block.tile && !(block.tile->passes & SLAT_SIGHT)) add_pushed(search, &block, cell);
            if (world->skyline && !tile->sky && !is_lightproof(tile))
                add_level(search, (slat_vec){cell.x * SLAT_ONE, y * SLAT_ONE},
                          set->at[AXIS_Z] < ceiling_of(tile) ? ceiling_of(tile) : roof_of(tile));
        }
    }
}

static uint64_t sign_with(uint64_t signature, int32_t one, int32_t other)
{
    signature =
        (signature ^ ((uint64_t)(uint32_t)one << 32 | (uint32_t)other)) * 0x9E3779B97F4A7C15U;
    return signature ^ signature >> 32;
}

static uint64_t sign_tile(uint64_t signature, const slat_tile *tile, int32_t place)
{
    const int32_t shape = (int32_t)(tile->kind & 7) | tile->sky << 3 | tile->east_west << 4 |
                          (tile->passes & SLAT_SIGHT) << 4 | (tile->blocks & SLAT_SIGHT) << 5;
    return sign_with(sign_with(signature, place << 8 | shape, tile->roof_height),
                     tile->floor_height, tile->ceiling_rise);
}

uint64_t slat_sign_surroundings(const shadow_set *set, const slat_world *world)
{
    uint64_t signature = sign_with(world->skyline, world->width, world->height);
    if (!in_map(world, set->high)) return signature;
    int32_t last = -1, place = 0;
    for (int32_t y = set->low.y; y <= set->high.y; y++) {
        for (slat_cell cell = {set->low.x, y}; cell.x <= set->high.x; cell.x++, place++) {
            const uint16_t index = world->cells[y * world->width + cell.x];
            const slat_tile *tile = tile_by_index(world, index);
            if (index != last) signature = sign_tile(signature, tile, place);
            last = index;
            if (tile->kind == SLAT_TILE_DOOR)
                signature = sign_with(signature, place, panel_opening(world, cell, tile));
            const pushed_block block = block_in(world, cell, tile);
            if (block.tile)
                signature = sign_tile(sign_with(signature, block.corner.x, block.corner.y),
                                      block.tile, place);
        }
    }
    return signature;
}

/* With too many occluders the light is made smaller, since leaving one out would let it through.
 * Within a cell of it there are never too many. */
void slat_find_occluders(shadow_set *set, const slat_world *world, uint8_t *reached)
{
    shadow_search search = {.world = world,
                            .set = set,
                            .home = slat_cell_of((slat_vec){set->at[AXIS_X], set->at[AXIS_Y]})};
    search.reached = reached;
    slat_cell low = search.home, high = search.home;
    for (set->radius = set->radius_asked;; set->radius -= set->radius / 4) {
        set->shift = (uint8_t)unit_shift(set->radius);
        set->count = 0;
        search.full = false;
        spread_light(&search);
        if (set->radius == set->radius_asked) {
            low = set->low;
            high = set->high;
        }
        add_lines(&search, AXIS_X);
        add_lines(&search, AXIS_Y);
        add_contents(&search);
        if (!search.full) break;
    }
    drop_hidden(set);
    set->low = low;
    set->high = high;
    set->signature = slat_sign_surroundings(set, world);
}
