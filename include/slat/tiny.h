/** @file The 16-bit engine, for machines with no FPU, no wide multiply and a few kilobytes.
 *
 * It stands alone: link libslat-tiny, or compile the C files of src/tiny. x grows east and y south,
 * in positions, of which a cell has 64 each way. A grey runs from 0, white, to 3, black.
 * Every struct but a texture may gain fields at its end, and zero keeps the old behaviour.
 */
#ifndef SLAT_TINY_H
#define SLAT_TINY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef SLAT_API
#if defined(__GNUC__) && defined(__ELF__)
#define SLAT_API __attribute__((visibility("default")))
#else
#define SLAT_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** Positions along a cell, and texels along a texture. */
#define SLAT_TINY_CELL 64
#define SLAT_TINY_MAX_MAP_SIDE 64
#define SLAT_TINY_MAX_WIDTH 400
#define SLAT_TINY_MAX_HEIGHT 240
#define SLAT_TINY_MAX_DOORS 128
/** Of more sprites than this in sight, the farthest are not drawn. */
#define SLAT_TINY_MAX_IN_SIGHT 32
/** A cell is 0 for floor, a texture's number below this for a wall, or this plus a door's index. */
#define SLAT_TINY_DOOR 128
/** In place of a grey: a hole in a sprite. */
#define SLAT_TINY_CLEAR 4

/** A whole turn is 65536, clockwise on the plan, from east. */
typedef uint16_t slat_tiny_angle;
#define SLAT_TINY_DEGREES(whole) ((slat_tiny_angle)((whole)*65536L / 360))

typedef enum slat_tiny_status {
    SLAT_TINY_OK,
    SLAT_TINY_NULL_ARGUMENT,
    SLAT_TINY_BAD_MAP_SIZE,
    SLAT_TINY_BAD_TEXTURE, /**< The level lacks one that it names, or a wall's has holes. */
    SLAT_TINY_BAD_DOOR,    /**< A cell names a door that it lacks, or it has too many. */
    SLAT_TINY_BAD_FRAME_SIZE,
    SLAT_TINY_BAD_FOV, /**< With this width and aspect, it is too narrow or wide for 16 bits. */
    SLAT_TINY_BAD_MEMORY,
    SLAT_TINY_BAD_STRIDE
} slat_tiny_status;

/** 64 x 64 texels, folded along the horizon. Fill it with slat_tiny_paint or `slat export`. */
typedef struct slat_tiny_texture {
    uint8_t pairs[SLAT_TINY_CELL][SLAT_TINY_CELL / 2];
} slat_tiny_texture;

/** A panel through the middle of its cell, which slides towards +x or +y. */
typedef struct slat_tiny_door {
    uint8_t texture; /**< Textures are numbered from 1. */
    uint8_t jamb;    /**< For walls seen from within its cell. 0: their own. */
    bool east_west;  /**< The panel runs east to west. Otherwise north to south. */
    bool fixed;      /**< It never opens: a thin wall. Any number of cells may share it. */
    uint8_t open;    /**< How far it starts open, to SLAT_TINY_CELL. */
} slat_tiny_door;

/** A billboard one cell wide and high that faces the camera plane. */
typedef struct slat_tiny_sprite {
    int16_t x, y;
    uint8_t texture; /**< 0: not drawn. */
    uint8_t margin;  /**< Columns to skip at each side of the texture, to save time. */
    bool solid;      /**< It blocks a square half a cell wide. */
} slat_tiny_sprite;

typedef struct slat_tiny_pose {
    int16_t x, y;
    slat_tiny_angle angle;
} slat_tiny_pose;

/** It can all sit in flash. To move sprites or change cells, point a copy of it at RAM. */
typedef struct slat_tiny_level {
    uint8_t width, height; /**< 1 to SLAT_TINY_MAX_MAP_SIDE. */
    const uint8_t *cells;  /**< Row by row. */
    const slat_tiny_texture *textures;
    uint8_t texture_count;
    const slat_tiny_door *doors;
    uint8_t door_count;
    const slat_tiny_sprite *sprites;
    uint16_t sprite_count;
    uint8_t floor, ceiling; /**< Greys. */
    uint16_t aspect;        /**< To pass on to slat_tiny_init. */
    slat_tiny_pose start;
} slat_tiny_level;

/** What moves. */
typedef struct slat_tiny_world {
    const slat_tiny_level *level; /**< Borrowed, and read afresh at each call. */
    slat_tiny_pose eye;
    uint8_t open[SLAT_TINY_MAX_DOORS]; /**< Each door's, from 0 to SLAT_TINY_CELL. */
    struct {
        uint8_t hold[SLAT_TINY_MAX_DOORS];
        int16_t spare_x, spare_y;
    } engine; /**< Not for callers. */
} slat_tiny_world;

typedef struct slat_tiny_desc {
    uint16_t width, height; /**< To SLAT_TINY_MAX_WIDTH and SLAT_TINY_MAX_HEIGHT. 0: 96. */
    slat_tiny_angle fov;    /**< Horizontal. 0: 60 degrees. 30 to 120 suits square cells. */
    uint16_t aspect;        /**< How tall a cell looks for its width, in 256ths. 0: 256. */
} slat_tiny_desc;

/** Bit planes: eight pixels to a byte, the top bit leftmost. A grey is 2 * dark + light. */
typedef struct slat_tiny_frame {
    uint8_t *dark;
    uint8_t *light;  /**< NULL for a monochrome screen: `dark` then gets the greys as patterns. */
    uint16_t stride; /**< Bytes from row to row. 0: as few as the width needs. */
} slat_tiny_frame;

/** A one-bit screen's own buffer. */
typedef struct slat_tiny_bitmap {
    uint8_t *bytes;
    uint16_t stride; /**< Bytes from row to row, or page to page. 0: as few as the width needs. */
    /** A byte is eight pixels of a column, the low bit on top, as on an SSD1306. Otherwise it is
     * eight of a row, the top bit leftmost. */
    bool paged;
    bool one_is_white; /**< As on a Playdate, or an OLED. */
} slat_tiny_bitmap;

/** What a column of the last frame shows, sprites aside. */
typedef struct slat_tiny_hit {
    int16_t cell; /**< Its index in the level's cells, or -1 if the ray left the map. */
    uint8_t top;  /**< The wall covers this row, and all down to as far from the bottom. */
} slat_tiny_hit;

typedef struct slat_tiny_renderer slat_tiny_renderer;

/** Enough memory for a renderer, as a constant. */
#define SLAT_TINY_BYTES(width, height)                                                             \
    (64 + (8 + sizeof(void *)) * ((width) + SLAT_TINY_MAX_IN_SIGHT) + 8 * SLAT_TINY_MAX_IN_SIGHT + \
     17 * ((size_t)(height) + 1))

/** Checks a level, and puts its doors and the eye as they start. */
SLAT_API slat_tiny_status slat_tiny_start(slat_tiny_world *world, const slat_tiny_level *level);

/** Moves the eye by so many positions, as a square half a cell wide that slides along what stops
 * it. The outside of the map is solid. To turn, add to the eye's angle. */
SLAT_API void slat_tiny_walk(slat_tiny_world *world, int8_t forward, int8_t right);

/** Starts opening the door in the next cell that the eye faces. Returns whether there is one. */
SLAT_API bool slat_tiny_use(slat_tiny_world *world);

/** Moves the doors; meant for some 20 calls a second. One opens in 16 ticks, and shuts after 80
 * more, once the eye is out of its way. */
SLAT_API void slat_tiny_tick(slat_tiny_world *world);

/** Makes a renderer in `memory`, which may have any alignment. There is nothing to free. */
SLAT_API slat_tiny_status slat_tiny_init(slat_tiny_renderer **renderer, void *memory, size_t bytes,
                                         const slat_tiny_desc *desc);

/** Writes every byte that holds a pixel of the view, and no other. `world` must be started. */
SLAT_API slat_tiny_status slat_tiny_render(slat_tiny_renderer *renderer,
                                           const slat_tiny_world *world,
                                           const slat_tiny_frame *frame);

/** The same for a one-bit screen, with an ordered dither that is fixed to the screen. As the view
 * moves, it flips fewer pixels than the patterns of a lone plane do. */
SLAT_API slat_tiny_status slat_tiny_render_dithered(slat_tiny_renderer *renderer,
                                                    const slat_tiny_world *world,
                                                    const slat_tiny_bitmap *bitmap);

/** A column outside the view is a miss. */
SLAT_API slat_tiny_hit slat_tiny_column_hit(const slat_tiny_renderer *renderer, uint16_t column);

/** Sets texel (u, v), counted from the top left and modulo 64, to a grey or SLAT_TINY_CLEAR. */
SLAT_API void slat_tiny_paint(slat_tiny_texture *texture, uint8_t u, uint8_t v, uint8_t grey);

/** The sine times 16384. The cosine is the sine of a quarter turn more. */
SLAT_API int16_t slat_tiny_sine(slat_tiny_angle angle);

#ifdef __cplusplus
}
#endif

#endif
