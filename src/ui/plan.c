#include "ui/plan.h"

#include "level/integers.h"
#include "ui/font.h"

/* Floors are dark and walls light, so that what is drawn over the floor stands out. */
static const slat_colour OUTSIDE = 0xFF0C1018;
static const slat_colour FLOOR = 0xFF1A2130;
static const slat_colour HIGH_FLOOR = 0xFF46587A;
static const slat_colour LOW_FLOOR = 0xFF070A10;
static const slat_colour GRID = 0x1CFFFFFF;
static const slat_colour WALL = 0xFF76839B;
static const slat_colour EDGE = 0xFFC3CDE0;
static const slat_colour DOOR = 0xFFE0A458;
static const slat_colour LABEL = 0xFFA9B4C8;
static const slat_colour PLAYER = 0xFFFFFFFF;

/* Pixels to a cell from which there is room for each kind of detail. */
enum { ROOM_FOR_LINES = 6, ROOM_FOR_PICTURES = 14, ROOM_FOR_FIGURES = 30 };

static const plan_style plain_style = {0};

plan_view plan_fit(const slat_world *world, rect area)
{
    int32_t scale =
        min32(area.width * SUBPIXELS / world->width, area.height * SUBPIXELS / world->height);
    if (scale > ROOM_FOR_LINES * SUBPIXELS) scale -= scale % SUBPIXELS;
    return (plan_view){.area = area,
                       .centre = {world->width * (SLAT_ONE / 2), world->height * (SLAT_ONE / 2)},
                       .scale = clamp(scale, 1, 1024 * SUBPIXELS)};
}

static point middle_of(rect area)
{
    return (point){(2 * area.x + area.width) * (SUBPIXELS / 2),
                   (2 * area.y + area.height) * (SUBPIXELS / 2)};
}

point plan_point(const plan_view *view, slat_vec place)
{
    enum { LIMIT = 1 << 28 };
    const point middle = middle_of(view->area);
    const int64_t x = ((int64_t)place.x - view->centre.x) * view->scale >> 16;
    const int64_t y = ((int64_t)place.y - view->centre.y) * view->scale >> 16;
    return (point){clamp(middle.x + x, -LIMIT, LIMIT), clamp(middle.y + y, -LIMIT, LIMIT)};
}

slat_vec plan_place(const plan_view *view, point spot)
{
    const point middle = middle_of(view->area);
    const int64_t x = (int64_t)(spot.x - middle.x) * SLAT_ONE / view->scale;
    const int64_t y = (int64_t)(spot.y - middle.y) * SLAT_ONE / view->scale;
    return (slat_vec){clamp(view->centre.x + x, -INT32_MAX, INT32_MAX),
                      clamp(view->centre.y + y, -INT32_MAX, INT32_MAX)};
}

static slat_vec corner_of(slat_cell cell)
{
    return (slat_vec){cell.x * SLAT_ONE, cell.y * SLAT_ONE};
}

/* The pixels whose centres lie in the square with that north-west corner. */
static rect square_at(const plan_view *view, slat_vec corner)
{
    const point first = plan_point(view, corner);
    const point last = plan_point(view, (slat_vec){corner.x + SLAT_ONE, corner.y + SLAT_ONE});
    const int32_t x = (first.x + SUBPIXELS / 2) >> 8;
    const int32_t y = (first.y + SUBPIXELS / 2) >> 8;
    return (rect){x, y, ((last.x + SUBPIXELS / 2) >> 8) - x, ((last.y + SUBPIXELS / 2) >> 8) - y};
}

rect plan_cell(const plan_view *view, slat_cell cell)
{
    return square_at(view, corner_of(cell));
}

/* One drawing of a plan. */
typedef struct {
    canvas target;
    const plan_view *view;
    const slat_world *world;
    const plan_style *style;
    int32_t side;          /* Of a cell, in whole pixels. */
    int32_t line;          /* The width of an edge, in pixels. */
    slat_cell first, last; /* The cells of the map that are in view. */
} sheet;

static bool is_shown(const plan_style *style, slat_cell cell)
{
    return !style->shows || style->shows(style->user, cell);
}

/* The mean of a few texels, or `otherwise` if they are all holes. */
static slat_colour typical_colour(const slat_texture *texture, slat_colour otherwise)
{
    if (!texture || !texture->texels || !texture->width || !texture->height) return otherwise;
    enum { SAMPLES = 16 };
    slat_colour mean = otherwise;
    uint32_t count = 0;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        const uint32_t x = (2 * i + 1) * texture->width / (2 * SAMPLES);
        const uint32_t y = (2 * (i * 7 % SAMPLES) + 1) * texture->height / (2 * SAMPLES);
        const slat_colour texel = texture->texels[x * texture->height + y];
        if (texel >> 31) mean = colour_mix(mean, texel, 256 / ++count);
    }
    return mean;
}

static slat_colour wall_colour(const slat_tile *tile)
{
    return colour_mix(WALL, typical_colour(tile->wall ? tile->wall : tile->faces[0], WALL), 112);
}

static slat_colour floor_colour(const slat_tile *tile)
{
    const slat_colour ground = colour_mix(FLOOR, typical_colour(tile->floor, FLOOR), 36);
    const int32_t height = clamp(tile->floor_height, -16 * SLAT_ONE, 16 * SLAT_ONE);
    /* Each further step of height shows less, so that any height has a shade. */
    const int32_t share = scaled(256, abs32(height), abs32(height) + SLAT_ONE);
    return colour_mix(ground, height > 0 ? HIGH_FLOOR : LOW_FLOOR, (uint32_t)share);
}

static const slat_pushwall *pushed_from(const slat_world *world, slat_cell cell)
{
    /* A pushwall that has left its cell is still in one of the next two. */
    static const slat_cell nearby[] = {{0, 0}, {1, 0},  {-1, 0}, {0, 1}, {0, -1},
                                       {2, 0}, {-2, 0}, {0, 2},  {0, -2}};
    for (size_t i = 0; i < sizeof nearby / sizeof *nearby; i++) {
        const slat_pushwall *block =
            slat_pushwall_at(world, (slat_cell){cell.x + nearby[i].x, cell.y + nearby[i].y});
        if (block && block->cell.x == cell.x && block->cell.y == cell.y)
            return block->moved > 0 ? block : NULL;
    }
    return NULL;
}

static bool is_solid(const slat_world *world, const slat_tile *tile, slat_cell cell)
{
    return tile->kind == SLAT_TILE_WALL ||
           (tile->kind == SLAT_TILE_PUSHWALL && !pushed_from(world, cell));
}

static void fill(const sheet *plan, rect area, slat_colour colour)
{
    canvas_fill(&plan->target, area,
                plan->style->overlay ? colour_with_alpha(colour, 200) : colour);
}

static rect side_of(rect area, slat_face face, int32_t thickness)
{
    if (face == SLAT_EAST) area.x += area.width - thickness;
    if (face == SLAT_SOUTH) area.y += area.height - thickness;
    if (face == SLAT_EAST || face == SLAT_WEST)
        area.width = thickness;
    else
        area.height = thickness;
    return area;
}

static const slat_cell towards[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

/* A line marks each wall face that can be seen and each step down; dashes mark a lintel. */
static void draw_edges(const sheet *plan, const slat_tile *tile, slat_cell cell, bool solid)
{
    const rect area = plan_cell(plan->view, cell);
    for (slat_face face = SLAT_EAST; face <= SLAT_NORTH; face++) {
        const slat_cell beside = {cell.x + towards[face].x, cell.y + towards[face].y};
        const slat_tile *other = slat_world_tile(plan->world, beside);
        if (!other || is_solid(plan->world, other, beside)) continue;
        const rect edge = side_of(area, face, plan->line);
        if (solid) {
            canvas_fill(&plan->target, edge, colour_mix(wall_colour(tile), EDGE, 150));
        } else if (tile->floor_height > other->floor_height) {
            canvas_fill(&plan->target, edge, colour_with_alpha(EDGE, 130));
        } else if (tile->ceiling_rise < other->ceiling_rise && !tile->sky) {
            const rect hair = side_of(area, face, 1);
            canvas_dashes(&plan->target,
                          (point){hair.x * SUBPIXELS + 128, hair.y * SUBPIXELS + 128},
                          (point){(hair.x + hair.width) * SUBPIXELS - 128,
                                  (hair.y + hair.height) * SUBPIXELS - 128},
                          SUBPIXELS, plan->view->scale / 7, colour_with_alpha(EDGE, 120));
        }
    }
}

/* The part of a cell's panel from one share of its length to another. */
static rect panel_part(const sheet *plan, const slat_tile *tile, rect area, slat_fixed from,
                       slat_fixed to)
{
    const int32_t length = tile->east_west ? area.width : area.height;
    const int32_t start = length * (from >> 4) >> 12;
    const int32_t end = length * (to >> 4) >> 12;
    const int32_t thickness = clamp(plan->side / 7, 2, 8);
    if (tile->east_west)
        return (rect){area.x + start, area.y + (area.height - thickness) / 2, end - start,
                      thickness};
    return (rect){area.x + (area.width - thickness) / 2, area.y + start, thickness, end - start};
}

static void draw_door(const sheet *plan, const slat_tile *tile, slat_cell cell, rect area)
{
    const slat_door *door = slat_door_at(plan->world, cell);
    const slat_fixed open = door ? clamp(door->open, 0, SLAT_ONE) : 0;
    canvas_fill(&plan->target, panel_part(plan, tile, area, 0, open), colour_with_alpha(DOOR, 44));
    canvas_fill(&plan->target, panel_part(plan, tile, area, open, SLAT_ONE), DOOR);
}

/* A grate is a row of bars, and any other thin wall one piece. */
static void draw_thin_wall(const sheet *plan, const slat_tile *tile, rect area)
{
    const int32_t pieces = tile->see_through ? 7 : 1;
    for (int32_t i = 0; i < pieces; i += 2)
        canvas_fill(
            &plan->target,
            panel_part(plan, tile, area, i * SLAT_ONE / pieces, (i + 1) * SLAT_ONE / pieces), EDGE);
}

static void draw_block(const sheet *plan, const slat_tile *tile, rect area)
{
    fill(plan, area, wall_colour(tile));
    if (plan->side < ROOM_FOR_LINES) return;
    if (tile->see_through) fill(plan, rect_inset(area, plan->side / 5), FLOOR);
    if (tile->kind == SLAT_TILE_PUSHWALL && !plan->style->hide_secrets)
        canvas_outline(&plan->target, rect_inset(area, plan->side / 4), plan->line, PLAYER);
}

static void draw_height(const sheet *plan, const slat_tile *tile, rect area)
{
    const text_style style = {.size = clamp(plan->side / 3, max32(plan->style->least_text, 13), 24),
                              .colour = LABEL};
    text_draw(
        &plan->target, area.x + plan->line + 2, area.y + plan->line, &style,
        text_format(tile->floor_height % SLAT_ONE ? "%.2f" : "%.0f", tile->floor_height).chars);
}

/* One figure in its north-west corner serves a whole terrace. */
static bool begins_a_height(const slat_world *world, const slat_tile *tile, slat_cell cell)
{
    for (slat_face face = SLAT_WEST; face <= SLAT_NORTH; face++) {
        const slat_cell beside = {cell.x + towards[face].x, cell.y + towards[face].y};
        const slat_tile *other = slat_world_tile(world, beside);
        if (other && other->floor_height == tile->floor_height && !is_solid(world, other, beside))
            return false;
    }
    return tile->floor_height != 0;
}

static void draw_cell(const sheet *plan, slat_cell cell)
{
    const slat_tile *tile = slat_world_tile(plan->world, cell);
    const rect area = plan_cell(plan->view, cell);
    const bool solid = is_solid(plan->world, tile, cell);
    if (solid)
        draw_block(plan, tile, area);
    else
        fill(plan, area, floor_colour(tile));

    if (plan->side >= ROOM_FOR_LINES) {
        const slat_colour grid = solid ? colour_with_alpha(OUTSIDE, 70) : GRID;
        canvas_fill(&plan->target, side_of(area, SLAT_WEST, 1), grid);
        canvas_fill(&plan->target, side_of(area, SLAT_NORTH, 1), grid);
        draw_edges(plan, tile, cell, solid);
    }
    const canvas within = canvas_clipped(&plan->target, area);
    sheet inside = *plan;
    inside.target = within;
    if (tile->kind == SLAT_TILE_DOOR) draw_door(&inside, tile, cell, area);
    if (tile->kind == SLAT_TILE_THIN) draw_thin_wall(&inside, tile, area);
    if (tile->kind == SLAT_TILE_FLOOR && plan->side >= ROOM_FOR_FIGURES &&
        begins_a_height(plan->world, tile, cell))
        draw_height(&inside, tile, area);
}

static void draw_pushed_wall(const sheet *plan, slat_cell cell)
{
    if (slat_world_tile(plan->world, cell)->kind != SLAT_TILE_PUSHWALL) return;
    const slat_pushwall *block = pushed_from(plan->world, cell);
    if (!block) return;
    const slat_cell way = towards[block->towards & 3];
    const slat_vec corner = corner_of(cell);
    const rect area = square_at(
        plan->view, (slat_vec){corner.x + way.x * block->moved, corner.y + way.y * block->moved});
    draw_block(plan, slat_world_tile(plan->world, cell), area);
    canvas_outline(&plan->target, area, plan->line, EDGE);
}

static void each_cell(const sheet *plan, void (*draw)(const sheet *, slat_cell))
{
    for (int32_t y = plan->first.y; y <= plan->last.y; y++)
        for (int32_t x = plan->first.x; x <= plan->last.x; x++)
            if (is_shown(plan->style, (slat_cell){x, y})) draw(plan, (slat_cell){x, y});
}

/* Where cells are smaller than pixels, each pixel shows the cell under its centre. */
static void draw_sampled(const sheet *plan)
{
    const rect shown = plan->target.clip;
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        for (int32_t x = shown.x; x < shown.x + shown.width; x++) {
            const slat_cell cell = slat_cell_of(
                plan_place(plan->view, (point){x * SUBPIXELS + 128, y * SUBPIXELS + 128}));
            const slat_tile *tile = slat_world_tile(plan->world, cell);
            if (!tile || !is_shown(plan->style, cell)) continue;
            const slat_colour open = tile->kind == SLAT_TILE_DOOR ? DOOR : FLOOR;
            fill(plan, (rect){x, y, 1, 1}, is_solid(plan->world, tile, cell) ? WALL : open);
        }
    }
}

static sheet sheet_of(const canvas *target, const plan_view *view, const slat_world *world,
                      const plan_style *style)
{
    sheet plan = {.target = canvas_clipped(target, view->area),
                  .view = view,
                  .world = world,
                  .style = style ? style : &plain_style,
                  .side = view->scale / SUBPIXELS,
                  .line = clamp(view->scale / SUBPIXELS / 20, 1, 3)};
    const rect shown = plan.target.clip;
    const slat_cell first = slat_cell_of(plan_place(view, point_at(shown.x, shown.y)));
    const slat_cell last =
        slat_cell_of(plan_place(view, point_at(shown.x + shown.width, shown.y + shown.height)));
    /* A pushwall can have come from two cells out of view. */
    plan.first = (slat_cell){max32(first.x - 2, 0), max32(first.y - 2, 0)};
    plan.last =
        (slat_cell){min32(last.x + 2, world->width - 1), min32(last.y + 2, world->height - 1)};
    return plan;
}

void plan_draw(const canvas *target, const plan_view *view, const slat_world *world,
               const plan_style *style)
{
    const sheet plan = sheet_of(target, view, world, style);
    if (!plan.style->overlay) canvas_fill(&plan.target, view->area, OUTSIDE);
    if (plan.side < 2) {
        draw_sampled(&plan);
    } else {
        each_cell(&plan, draw_cell);
        if (world->pushwall_count) each_cell(&plan, draw_pushed_wall);
    }
}

void plan_draw_rulers(const canvas *target, const plan_view *view, const slat_world *world,
                      int32_t size)
{
    const sheet plan = sheet_of(target, view, world, NULL);
    const rect area = view->area;
    const text_style style = {.size = size, .colour = LABEL, .align = ALIGN_CENTRE};
    const int32_t breadth = text_width(&style, text_format("%d", max32(plan.last.y, 10)).chars) + 6;
    canvas_fill(&plan.target, side_of(area, SLAT_NORTH, style.size),
                colour_with_alpha(OUTSIDE, 225));
    canvas_fill(&plan.target, (rect){area.x, area.y + style.size, breadth, area.height},
                colour_with_alpha(OUTSIDE, 225));

    const int32_t widest = text_width(&style, text_format("%d", max32(plan.last.x, 10)).chars);
    int32_t every = 1;
    while (every < SLAT_MAX_MAP_SIDE && scaled(every, view->scale, SUBPIXELS) < widest + 6)
        every *= 2;
    for (int32_t x = plan.first.x; x <= plan.last.x; x++) {
        const int32_t middle = plan_point(view, slat_cell_centre((slat_cell){x, 0})).x >> 8;
        if (x % every == 0 && middle - widest / 2 >= area.x + breadth &&
            middle + widest / 2 <= area.x + area.width)
            text_draw(&plan.target, middle, area.y, &style, text_format("%d", x).chars);
    }
    for (int32_t y = plan.first.y; y <= plan.last.y; y++) {
        const int32_t top =
            (plan_point(view, slat_cell_centre((slat_cell){0, y})).y >> 8) - style.size / 2;
        if (y % every == 0 && top >= area.y + style.size &&
            top + style.size <= area.y + area.height)
            text_draw(&plan.target, area.x + breadth / 2, top, &style, text_format("%d", y).chars);
    }
}

void plan_draw_things(const canvas *target, const plan_view *view, const slat_sprite *sprites,
                      uint32_t count, const plan_style *style)
{
    const canvas within = canvas_clipped(target, view->area);
    const int32_t side = view->scale / SUBPIXELS;
    for (const slat_sprite *sprite = sprites; count--; sprite++) {
        const point at = plan_point(view, sprite->at);
        if (!sprite->texture ||
            !rect_contains(rect_inset(within.clip, -side), at.x >> 8, at.y >> 8) ||
            !is_shown(style ? style : &plain_style, slat_cell_of(sprite->at)))
            continue;
        if (side < ROOM_FOR_PICTURES) {
            canvas_disc(&within, at, max32(view->scale / 4, SUBPIXELS),
                        colour_mix(typical_colour(sprite->texture, EDGE), PLAYER, 64));
            continue;
        }
        const slat_texture *art = sprite->texture;
        const int32_t longer = max32(max32(art->width, art->height), 1);
        const int32_t width = side * 4 / 5 * art->width / longer;
        const int32_t height = side * 4 / 5 * art->height / longer;
        const int32_t frame = sprite->frame % max32(art->frames, 1);
        canvas_texture(&within,
                       (rect){(at.x >> 8) - width / 2, (at.y >> 8) - height / 2, width, height},
                       art, (uint32_t)frame * (uint32_t)max32(art->views, 1));
    }
}

void plan_draw_player(const canvas *target, const plan_view *view, slat_vec at, slat_angle angle)
{
    const canvas within = canvas_clipped(target, view->area);
    const point centre = plan_point(view, at);
    const int32_t radius = clamp(view->scale / 5, 3 * SUBPIXELS, 9 * SUBPIXELS);
    for (int inner = 0; inner < 2; inner++) {
        const int32_t size = inner ? radius : radius + 3 * SUBPIXELS / 2;
        const slat_vec ahead = slat_vec_along(angle, size);
        const point nose[] = {{centre.x + ahead.x * 9 / 4, centre.y + ahead.y * 9 / 4},
                              {centre.x - ahead.y, centre.y + ahead.x},
                              {centre.x + ahead.y, centre.y - ahead.x}};
        canvas_polygon(&within, nose, 3, inner ? PLAYER : OUTSIDE);
        canvas_disc(&within, centre, size, inner ? PLAYER : OUTSIDE);
    }
}
