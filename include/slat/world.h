/** @file The map, its tiles and textures, doors and pushwalls. All memory is the caller's. */
#ifndef SLAT_WORLD_H
#define SLAT_WORLD_H

#include "slat/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** One picture, or several of one size. A 1 x 1 texture is a flat colour, and draws fastest; next
 * come sides that are powers of two, with texels that start on a multiple of 64 bytes.
 * A wall with none, or any texture with no texels or a side out of range, draws as a placeholder.
 */
typedef struct slat_texture {
    /** By columns: texel (x, y) of picture p is texels[(p * width + x) * height + y], where
     * p = frame * views + view. */
    const slat_colour *texels;
    uint16_t width, height; /**< 1 to SLAT_MAX_TEXTURE_SIDE. */
    uint16_t frames;        /**< 0 means 1. */
    uint16_t frame_ticks;   /**< World ticks that each frame shows for. 0: it does not advance. */
    /** For sprites; 0 means 1. View 0 is the front and, of 8, view 2 faces the screen's left. */
    uint16_t views;
    /** The next mipmap: the same pictures at about half the size. See slat_mipmaps_make. */
    const struct slat_texture *smaller;
    /** Paletted art, a byte a texel, for a texture whose `texels` is NULL: texel i is then
     * palette[indices[i]]. It draws the same pixels, but without the vector kernels. */
    const uint8_t *indices;
    const slat_colour *palette;
} slat_texture;

/** The memory that a texture's mipmaps need, which is about a third of its own. 0: it has no use
 * for any. */
SLAT_API size_t slat_mipmaps_bytes(const slat_texture *texture);

/** Makes a texture's mipmaps in `memory`, which may have any alignment, and sets its `smaller`.
 * Their alpha is the share of the texels that are no holes or, if `translucent`, their mean alpha.
 */
SLAT_API slat_status slat_mipmaps_make(slat_texture *texture, bool translucent, void *memory,
                                       size_t bytes);

/** A pointer to a flat texture of 0xRRGGBB. In C it is a compound literal, so inside a function it
 * lasts only to the end of its block. In C++ the colour must be a constant, and it lasts for good.
 */
#ifndef __cplusplus
#define SLAT_FLAT(rgb)                                                                             \
    (&(const slat_texture){                                                                        \
        .texels = (const slat_colour[]){0xFF000000U | (rgb)}, .width = 1, .height = 1})
#else
#define SLAT_FLAT(rgb) (&slat_detail::flat<0xFF000000U | (rgb)>::texture)

/* Not public. A temporary would be gone by the end of the statement, so each colour is static. */
extern "C++" {
namespace slat_detail
{
template <slat_colour colour> struct flat {
    static const slat_colour texel;
    static const slat_texture texture;
};
template <slat_colour colour> const slat_colour flat<colour>::texel = colour;
template <slat_colour colour>
const slat_texture flat<colour>::texture = {&texel, 1, 1, 0, 0, 0, 0, 0, 0};
} // namespace slat_detail
}
#endif

/** Named for the way it points: looking east, you see west faces. */
typedef enum slat_face {
    SLAT_EAST,
    SLAT_SOUTH,
    SLAT_WEST,
    SLAT_NORTH,
    SLAT_UP,
    SLAT_DOWN
} slat_face;

typedef enum slat_tile_kind {
    SLAT_TILE_FLOOR,
    SLAT_TILE_WALL,
    SLAT_TILE_DOOR,     /**< A panel through the cell's middle that slides towards +x or +y. */
    SLAT_TILE_PUSHWALL, /**< A wall until it is pushed; then its cell is floor. */
    SLAT_TILE_THIN      /**< A panel through the cell's middle that stays. */
} slat_tile_kind;

/** What a tile can stop. Combine them with |. */
enum { SLAT_BODIES = 1, SLAT_SIGHT = 2, SLAT_SHOTS = 4 };

/** What a cell is. All zeros is plain floor in a room one cell high. */
typedef struct slat_tile {
    slat_tile_kind kind;
    uint32_t flags; /**< The game's own. A slat_rule can stop rays at them. */

    const slat_texture *wall;     /**< A wall's faces, or a panel. */
    const slat_texture *faces[4]; /**< By slat_face. NULL: `wall`. */
    const slat_texture *jamb;     /**< Walls seen from within this cell. NULL: their own. */
    const slat_texture *floor;    /**< NULL: the world's, as for the next three. */
    const slat_texture *ceiling;
    const slat_texture *riser;  /**< The sides of this floor, seen from a lower one. */
    const slat_texture *lintel; /**< The sides of this ceiling, seen from under a higher one. */

    slat_fixed floor_height;
    slat_fixed ceiling_rise; /**< The ceiling's height, less 1. */

    uint8_t dim;    /**< 256ths of the light taken from all in this cell and walls seen from it. */
    uint8_t passes; /**< Which of SLAT_BODIES, SLAT_SIGHT, SLAT_SHOTS its wall or panel lets by. */
    uint8_t blocks; /**< Which of them the whole cell stops, whatever it looks like. */
    bool east_west; /**< The panel runs east to west. Otherwise north to south. */
    /** The holes in a wall's or panel's texture show what lies behind. A pushwall ignores this. */
    bool see_through;
    /** No ceiling. Without the world's `skyline`, walls and lintels seen from here rise to this
     * cell's ceiling height or their own, whichever is higher, and above that is sky. */
    bool sky;
    bool translucent; /**< What is `see_through` blends by its alpha. */

    /** With the world's `skyline`, a wall or a cell that has a ceiling has a top: at this height,
     * but no lower than its ceiling. 0: at its ceiling. */
    slat_fixed roof_height;
    const slat_texture *roof; /**< That top. NULL: a wall's `wall`, or else the lintel. */
} slat_tile;

typedef enum slat_door_state {
    SLAT_DOOR_STILL, /**< Stays as open as it is. */
    SLAT_DOOR_OPENING,
    SLAT_DOOR_WAITING, /**< Fully open; shuts when its wait is over and its cell is clear. */
    SLAT_DOOR_SHUTTING
} slat_door_state;

/** To work a door, set its state to SLAT_DOOR_OPENING or SLAT_DOOR_SHUTTING. */
typedef struct slat_door {
    slat_cell cell;
    slat_fixed open; /**< 0 to 1. Bodies stay out of the cell until it is 1. */
    slat_door_state state;
    uint32_t waited; /**< Ticks spent waiting. */
} slat_door;

typedef struct slat_pushwall {
    slat_cell cell;    /**< Where it began. */
    slat_fixed moved;  /**< 0 to 2 cells. Bodies stay out of any cell that it is partly in. */
    slat_face towards; /**< Set by slat_pushwall_push. */
    bool moving;
} slat_pushwall;

/** Takes floor(256 * (depth - start) / (end - start)) 256ths of a pixel, from none to all. */
typedef struct slat_fog {
    slat_colour colour;
    slat_fixed start, end; /**< Depths. No fog unless end > start. */
} slat_fog;

/** A map and what moves in it. Everything is borrowed, and read afresh at each call. */
typedef struct slat_world {
    int32_t width, height;  /**< 1 to SLAT_MAX_MAP_SIDE. */
    const uint16_t *cells;  /**< Indices into `tiles`, by rows. Any beyond it is a plain wall. */
    const slat_tile *tiles; /**< 1 to SLAT_MAX_TILES of them. */
    uint32_t tile_count;

    slat_door *doors; /**< Row by row, as they are listed. One that is not here stays shut. */
    uint32_t door_count;
    slat_pushwall *pushwalls; /**< The same. One that is not here cannot be pushed. */
    uint32_t pushwall_count;
    /** Kept by slat_pushwall_push: a bit for each column and row, modulo 32, that one can enter.
     * Save and restore them with the pushwalls. */
    uint32_t pushed_columns, pushed_rows;

    const slat_texture *floor, *ceiling; /**< For tiles that name none. NULL: two greys. */
    const slat_texture *riser, *lintel;  /**< NULL: that cell's floor, and its ceiling. */
    /** A panorama of one turn, starting east. The horizon is halfway down it, and its edges are at
     * slopes 1 and -1, past which their colours go on, smoothed. It also shows beyond the map.
     * NULL: the fog's colour. */
    const slat_texture *sky;
    slat_fog fog;
    uint8_t side_dim; /**< 256ths of the light taken from east and west faces. */

    uint32_t tick;            /**< Counted by slat_world_tick. It animates textures. */
    uint16_t door_ticks;      /**< To open or shut. 0: 64. */
    uint16_t door_wait_ticks; /**< Spent open. 0: 300. */
    uint16_t pushwall_ticks;  /**< To move one cell. 0: 128. */

    bool mipmaps; /**< What is distant is drawn from its texture's `smaller` copies. */
    /** Walls and roofs have tops, over which the picture, rays and light go on. */
    bool skyline;
    uint8_t roof_dim; /**< The `dim` of those tops, and of the walls seen from over them. */
} slat_world;

/** Checks sizes and pointers, in constant time. Functions that return no status expect a pass. */
SLAT_API slat_status slat_world_check(const slat_world *world);

/** The cell's tile, or NULL outside the map. */
SLAT_API const slat_tile *slat_world_tile(const slat_world *world, slat_cell cell);

/** Writes the map's first `capacity` doors, shut and in order, and returns how many it has, which
 * may be more than `capacity`. With NULL it only counts. */
SLAT_API uint32_t slat_world_list_doors(const slat_world *world, slat_door *doors,
                                        uint32_t capacity);

/** The same for its pushwalls. */
SLAT_API uint32_t slat_world_list_pushwalls(const slat_world *world, slat_pushwall *pushwalls,
                                            uint32_t capacity);

/** The door of that cell, or NULL. */
SLAT_API slat_door *slat_door_at(const slat_world *world, slat_cell cell);

/** The pushwall that now covers any of that cell, or is about to enter it; or NULL. */
SLAT_API slat_pushwall *slat_pushwall_at(const slat_world *world, slat_cell cell);

#ifdef __cplusplus
}
#endif

#endif
