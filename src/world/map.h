/* What a cell holds, with the defaults filled in. */
#ifndef SLAT_WORLD_MAP_H
#define SLAT_WORLD_MAP_H

#include "slat/world.h"
#include "world/fixed.h"

/* Constants, so that the linker can drop what SLAT_NO_EFFECTS leaves out. */
#ifdef SLAT_NO_EFFECTS
enum { HAS_EFFECTS = 0 };
#else
enum { HAS_EFFECTS = 1 };
#endif

static inline bool has_skyline(const slat_world *world)
{
    return HAS_EFFECTS && world->skyline;
}

static inline bool has_mipmaps(const slat_world *world)
{
    return HAS_EFFECTS && world->mipmaps;
}

/* What a tile index past the table stands for. */
extern const slat_tile slat_plain_wall;

static inline bool in_map(const slat_world *world, slat_cell cell)
{
    return (uint32_t)cell.x < (uint32_t)world->width && (uint32_t)cell.y < (uint32_t)world->height;
}

static inline const slat_tile *tile_by_index(const slat_world *world, uint16_t index)
{
    return index < world->tile_count ? &world->tiles[index] : &slat_plain_wall;
}

static inline const slat_tile *tile_at(const slat_world *world, slat_cell cell)
{
    if (!in_map(world, cell)) return NULL;
    return tile_by_index(world, world->cells[cell.y * world->width + cell.x]);
}

static inline slat_fixed floor_of(const slat_tile *tile)
{
    return clamp32(tile->floor_height, -MAX_HEIGHT, MAX_HEIGHT);
}

static inline slat_fixed ceiling_of(const slat_tile *tile)
{
    return clamp32((int64_t)tile->ceiling_rise + SLAT_ONE, -MAX_HEIGHT, MAX_HEIGHT);
}

static inline slat_fixed floor_under(const slat_world *world, slat_vec point)
{
    const slat_tile *tile = tile_at(world, slat_cell_of(point));
    return tile ? floor_of(tile) : 0;
}

static inline slat_fixed eye_height(const slat_world *world, slat_vec point, slat_fixed eye_rise)
{
    return clamp32((int64_t)floor_under(world, point) + HALF_CELL + eye_rise, -MAX_HEIGHT,
                   MAX_HEIGHT);
}

static inline bool has_panel(const slat_tile *tile)
{
    return tile->kind == SLAT_TILE_DOOR || tile->kind == SLAT_TILE_THIN;
}

static inline bool is_grate(const slat_tile *tile)
{
    return (tile->kind == SLAT_TILE_WALL) & tile->see_through;
}

static inline bool is_solid_wall(const slat_tile *tile)
{
    return tile->kind == SLAT_TILE_WALL && !tile->see_through;
}

/* The axis that a panel lies across. */
static inline int panel_axis(const slat_tile *tile)
{
    return tile->east_west ? AXIS_Y : AXIS_X;
}

static inline slat_fixed panel_opening(const slat_world *world, slat_cell cell,
                                       const slat_tile *tile)
{
    const slat_door *door = tile->kind == SLAT_TILE_DOOR ? slat_door_at(world, cell) : NULL;
    return door ? clamp32(door->open, 0, SLAT_ONE) : 0;
}

static inline const slat_texture *texture_or(const slat_texture *own, const slat_texture *other)
{
    return own ? own : other;
}

static inline const slat_texture *face_texture(const slat_tile *from, const slat_tile *wall,
                                               slat_face face)
{
    return texture_or(from->jamb, texture_or(wall->faces[face], wall->wall));
}

static inline const slat_texture *floor_texture(const slat_world *world, const slat_tile *tile)
{
    return texture_or(tile->floor, world->floor);
}

static inline const slat_texture *ceiling_texture(const slat_world *world, const slat_tile *tile)
{
    return texture_or(tile->ceiling, world->ceiling);
}

static inline const slat_texture *riser_texture(const slat_world *world, const slat_tile *tile)
{
    return texture_or(texture_or(tile->riser, world->riser), floor_texture(world, tile));
}

static inline const slat_texture *lintel_texture(const slat_world *world, const slat_tile *tile)
{
    return texture_or(texture_or(tile->lintel, world->lintel), ceiling_texture(world, tile));
}

/* With the skyline: the top of a wall, or of a cell that has a ceiling. */
static inline slat_fixed roof_of(const slat_tile *tile)
{
    const slat_fixed least = max32(ceiling_of(tile), floor_of(tile));
    return tile->roof_height ? clamp32(tile->roof_height, least, MAX_HEIGHT) : least;
}

static inline const slat_texture *roof_texture(const slat_world *world, const slat_tile *tile,
                                               bool solid)
{
    return texture_or(tile->roof, solid ? tile->wall : lintel_texture(world, tile));
}

/* A pushwall where it now stands: a square of one cell. */
typedef struct {
    const slat_tile *tile; /* NULL: there is none. */
    slat_vec corner;       /* The north-west one. */
} pushed_block;

static inline bool pushed_near(const slat_world *world, slat_cell cell)
{
    return (world->pushed_columns >> (cell.x & 31) & world->pushed_rows >> (cell.y & 31) & 1) != 0;
}

/* False for nearly every cell, at the cost of a few instructions. */
static inline bool may_hold_block(const slat_world *world, slat_cell cell, const slat_tile *tile)
{
    return tile->kind == SLAT_TILE_PUSHWALL || pushed_near(world, cell);
}

/* The block that covers some of a cell of the map. */
pushed_block slat_block_in(const slat_world *world, slat_cell cell);

static inline pushed_block block_in(const slat_world *world, slat_cell cell, const slat_tile *tile)
{
    return may_hold_block(world, cell, tile) ? slat_block_in(world, cell) : (pushed_block){0};
}

/* The entry that began in that cell, or NULL. */
slat_pushwall *slat_pushwall_from(const slat_world *world, slat_cell cell);

#endif
