/* Putting a level together. A reader sets the size, writes a draft's number into each cell, and
 * fills in the rest of loader->level as it likes; the load then calls slat_io_finish. */
#ifndef IO_BUILD_H
#define IO_BUILD_H

#include "io/report.h"
#include "level/record.h"

/* A tile as a file describes it. All zeros is plain floor, which is draft 0. */
typedef struct {
    slat_tile tile;
    slat_tile_rules rules;
    bool axis_given;        /* Otherwise a panel is set between the walls beside it. */
    bool see_through_given; /* Otherwise a panel with holes is see-through. */
    bool passes_given;      /* Otherwise what is see-through lets sight and shots by. */
    bool height_given; /* Otherwise, with the skyline, a wall is as high as the sky beside it. */
    bool start;        /* The player starts in this tile's cell. */
    uint32_t thing;    /* 1 + the kind that stands in each of its cells, or 0. */
    slat_thing placed; /* That thing, but for its kind and place. The start has its heading. */
} io_draft;
extern const record_desc slat_io_draft_record;

/* What level.world.side_dim starts as. */
#define IO_USUAL_SIDE_DIM 64

static inline bool io_is_panel(const slat_tile *tile)
{
    return tile->kind == SLAT_TILE_DOOR || tile->kind == SLAT_TILE_THIN;
}

/* Whether a floor is high enough to be the jamb of a door. */
static inline bool io_is_low_wall(const slat_tile *floor, const slat_tile *door)
{
    return floor->floor_height >= door->floor_height + SLAT_ONE / 2;
}

static inline bool io_has_cell(const slat_world *world, slat_cell cell)
{
    return cell.x >= 0 && cell.y >= 0 && cell.x < world->width && cell.y < world->height;
}

/* Checks the size against the limit, and makes loader->cells, all 0. */
bool slat_io_set_size(io_loader *loader, int64_t width, int64_t height, io_place place);
/* Equal drafts get one number. It hashes, so remember numbers rather than call it for each cell. */
bool slat_io_add_draft(io_loader *loader, const io_draft *draft, uint16_t *number);
/* The number of the tile that a draft comes to, with nothing standing in it. */
bool slat_io_add_tile(io_loader *loader, const io_draft *draft, bool east_west, uint16_t *number);
/* A draft keeps its number as a tile, so SLAT_FLAG_THROWN can take it. */
io_draft slat_io_draft(const io_loader *loader, uint16_t number);

/* Copies the kind and its name. A name that is taken then means the new kind. */
bool slat_io_add_kind(io_loader *loader, const slat_thing_kind *kind, uint32_t *number);
/* Valid until the next kind is added. */
slat_thing_kind *slat_io_kind(io_loader *loader, uint32_t number);
/* Returning false is no error. */
bool slat_io_find_kind(const io_loader *loader, const char *name, uint32_t *number);
bool slat_io_add_thing(io_loader *loader, slat_thing thing, io_place place);

/* A second start is an error. With none, it is the first floor cell, facing east. */
bool slat_io_set_start(io_loader *loader, slat_vec at, slat_angle angle, io_place place);

/* Where a cell is written, as far as the reader's loader->locate knows. */
io_place slat_io_cell_place(const io_loader *loader, slat_cell cell);

/* roofs.c: with the skyline, gives cells the `roof_height` that they lack. */
bool slat_io_settle_roofs(io_loader *loader);
/* As slat_io_add_tile, for one that may come to stand anywhere: with its `higher` copies. */
bool slat_io_add_tile_for_any_roof(io_loader *loader, const io_draft *draft, bool east_west,
                                   uint16_t *number);

/* Turns drafts into tiles, things and the start; lists doors and pushwalls; and gives a level that
 * lacks them a floor, a ceiling and a sky. */
bool slat_io_finish(io_loader *loader);

#endif
