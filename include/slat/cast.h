/** @file Rays: the walk from cell to cell (a DDA), and line of sight and hitscan on top of it. */
#ifndef SLAT_CAST_H
#define SLAT_CAST_H

#include "slat/body.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct slat_ray {
    slat_vec from;
    slat_direction along; /**< Not {0, 0}. */
    slat_fixed reach;     /**< It misses what lies at this range or beyond. 0: no limit. */
    slat_fixed eye_rise;  /**< It starts 0.5 plus this above the floor of its first cell. */
    slat_fixed slope;     /**< Height gained for each cell of range. */
    /** How much of `along` lies along a camera's forward. 0: depth is range. */
    int32_t forward;
} slat_ray;

typedef enum slat_hit_kind {
    SLAT_HIT_NONE,
    SLAT_HIT_WALL,
    SLAT_HIT_DOOR,
    SLAT_HIT_PUSHWALL,
    SLAT_HIT_THIN,
    SLAT_HIT_RISER,
    SLAT_HIT_LINTEL,
    SLAT_HIT_FLOOR,
    SLAT_HIT_CEILING,
    SLAT_HIT_CELL, /**< The edge of a cell that shows nothing there. */
    SLAT_HIT_BODY
} slat_hit_kind;

typedef struct slat_hit {
    slat_hit_kind kind;
    slat_cell cell;
    slat_face face;
    slat_vec point;
    slat_fixed z;
    slat_fixed range; /**< Straight-line distance on the plan. SLAT_FAR for a miss. */
    slat_fixed depth; /**< Distance along the camera's forward. */
    /** From 0 to just under 1. On a wall it runs left to right as seen; on a panel it runs towards
     * +x or +y, less how far the door is open. On a floor or ceiling it is the fraction of x. */
    slat_fixed u;
    const slat_tile *tile;       /**< The cell's, or the pushwall's. */
    const slat_texture *texture; /**< What the tile or the world names for it, or NULL. */
    uint32_t body;               /**< For SLAT_HIT_BODY, its index in the array. */
} slat_hit;

/** What stops a ray. NULL, or all zeros: every surface does. */
typedef struct slat_rule {
    /** SLAT_SIGHT, SLAT_SHOTS or SLAT_BODIES: obey the tiles' `passes` and `blocks` for it. */
    uint8_t as;
    bool flat; /**< Ignore heights. */
    /** Also stop at the edge of a cell whose tile has one of these flags, except the first cell. */
    uint32_t flags;
    /** If set, it alone decides. It is offered each surface, and the edge of each cell entered. */
    bool (*stops)(void *user, const slat_hit *candidate);
    void *user;
} slat_rule;

typedef enum slat_walk_state { SLAT_WALK_GOING, SLAT_WALK_HIT, SLAT_WALK_MISSED } slat_walk_state;

/** How a walk came into its cell. */
typedef enum slat_crossing {
    SLAT_CROSSED_NOTHING,    /**< It starts here. */
    SLAT_CROSSED_VERTICAL,   /**< A line x = n. */
    SLAT_CROSSED_HORIZONTAL, /**< A line y = n. */
    /** Both at once. The x neighbour, the y neighbour and the diagonal were tried in turn. */
    SLAT_CROSSED_CORNER
} slat_crossing;

/** The integers that draw a ray as a line on the grid. Not for callers. */
typedef struct slat_walk_line {
    slat_vec from;
    slat_direction step; /**< 1 or -1. */
    uint32_t run, rise;  /**< The direction's x and y without their signs, scaled up. */
    slat_cell cell;
    int64_t error; /**< Below 0 when a vertical grid line comes next, and 0 at a corner. */
} slat_walk_line;

/** A ray on its way. It is a plain value: copy it to come back to it. */
typedef struct slat_walk {
    slat_walk_state state;
    slat_cell cell; /**< The cell just tried. After a miss it may lie outside the map. */
    slat_crossing crossed;
    slat_hit hit; /**< Once the state is SLAT_WALK_HIT. */
    struct {
        const slat_world *world;
        slat_rule rule;
        slat_walk_line line;
        uint32_t length, forward;
        slat_fixed reach, z, slope;
        bool reach_spent, in_solid, over_roof;
        const slat_tile *in; /* With the skyline; otherwise NULL. */
    } engine;                /**< Not for callers. */
} slat_walk;

/** A walk in the textbook DDA's terms: ranges from the ray's start, SLAT_FAR for never. */
typedef struct slat_walk_figures {
    slat_fixed entered; /**< Where it came into its cell. */
    slat_vec entry;
    slat_fixed next_vertical, next_horizontal; /**< Where it next crosses each kind of line. */
    slat_fixed step_vertical, step_horizontal; /**< From one such crossing to the next. */
    slat_fixed panel; /**< Where it meets the line of this cell's door or thin wall. */
    slat_vec panel_point;
} slat_walk_figures;

/** Puts a walk in the ray's first cell and tries that cell: a ray that starts in a wall hits at
 * range 0, and one that starts outside the map misses. `world` must outlive the walk. */
SLAT_API slat_status slat_walk_start(slat_walk *walk, const slat_world *world, const slat_ray *ray,
                                     const slat_rule *rule);

/** Enters and tries the next cell, if the walk has not ended. Returns whether it goes on. */
SLAT_API bool slat_walk_step(slat_walk *walk);

/** Does the divisions that the walk itself never needs. */
SLAT_API slat_walk_figures slat_walk_measure(const slat_walk *walk);

/** Walks a ray to its end. A miss is SLAT_OK, with a hit of kind SLAT_HIT_NONE. */
SLAT_API slat_status slat_cast(const slat_world *world, const slat_ray *ray, const slat_rule *rule,
                               slat_hit *hit);

/** The range of each ray's hit, or SLAT_FAR. It stops at the first ray that is bad input. */
SLAT_API slat_status slat_cast_ranges(const slat_world *world, const slat_ray *rays, uint32_t count,
                                      const slat_rule *rule, slat_fixed *ranges);

/** A shot: the nearest of the bodies and whatever stops SLAT_SHOTS. It passes through a body that
 * it starts in, so the shooter may be in the array. */
SLAT_API slat_status slat_hitscan(const slat_world *world, const slat_ray *ray,
                                  const slat_body *bodies, uint32_t body_count, slat_hit *hit);

/** Line of sight: whether nothing that stops `as` (SLAT_SIGHT or SLAT_SHOTS) lies between two
 * bodies' eyes. The answer is the same both ways, and false if either is outside the map. */
SLAT_API bool slat_line_clear(const slat_world *world, const slat_body *one, const slat_body *other,
                              uint8_t as);

#ifdef __cplusplus
}
#endif

#endif
