/* What the cast stage leaves for the drawing stage: what shows, with no pixel decided yet. */
#ifndef SLAT_RENDER_SCENE_H
#define SLAT_RENDER_SCENE_H

#include "render/lens.h"
#include "render/picture.h"

#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#else
#define ALWAYS_INLINE inline
#define NEVER_INLINE
#endif

/* Pixels are drawn in strips of this many columns: a cache line of each row. */
enum { STRIP = 16 };

typedef enum {
    SPAN_STEP,  /* Into a cell whose floor or ceiling differs, or out of a grate's. */
    SPAN_WALL,  /* A wall or a pushwall. */
    SPAN_PANEL, /* A door or a thin wall that hides what is behind it. */
    SPAN_BARS,  /* One with holes. */
    SPAN_SKY    /* The map's edge, or the end of the room for spans. */
} span_kind;

enum {
    ENDS_FLOOR = 1,
    ENDS_CEILING = 2,
    HAS_HOLES = 4,
    ENDS_ROOF = 8,   /* This and the next are for the skyline. */
    FROM_SOLID = 16, /* What lies before the edge is a wall, or a pushwall's block. */
    NARROWS = 32,    /* Without the skyline: a step in the floor or ceiling, or a solid panel. */
    MEETS_SKY = 64,  /* Without the skyline: the sky comes down to the top of what stands there. */
    LIKE_LEFT = 128  /* The run before has the same span at this rank, but perhaps for `low`. */
};

/* A stretch of a column: the floor and ceiling of one tile, up to the edge where they end, and
 * what stands on that edge. It says nothing of rows, so neighbouring columns can share it. */
typedef struct {
    slat_fixed at; /* The edge lies on this line across the axis of `face`. */
    /* Where along that line its texture begins. For a sky with the skyline, the row that it may
     * come down to, or 0 for any. */
    slat_fixed low;
    /* The indices of the tiles before it, and on or behind it. The first may be any floor that
     * is_same_ground, so to read more of that tile, compare more there. */
    uint16_t from, to;
    uint8_t kind, face;
    uint16_t flags;
} span;

/* No column has more. A ray crosses under 2 * 4096 grid lines, and gets at most three spans for
 * each: a step and a panel for a lone line, and four more steps for the two lines of a corner. */
enum { MAX_COLUMN_SPANS = 0x7FFF };

/* Neighbouring columns that have the same spans, nearest first. */
typedef struct {
    uint32_t first_span;
    uint16_t end; /* The column after its last. */
    uint16_t has_holes : 1, span_count : 15;
} column_run;

/* A sprite's columns or rows, and the Q32 texture coordinate at the first. */
typedef struct {
    int16_t first, end;
    uint32_t start, step;
} billboard_side;

#define INDOORS INT32_MIN

/* A sprite as it lies on the frame. */
typedef struct {
    slat_fixed depth;
    slat_fixed peak; /* It may show above roofs lower than this: its top, or INDOORS. */
    uint16_t index;
    uint8_t leans; /* A bit for each slat_face of a wall beside it that must not cut it. */
    uint32_t shade;
    billboard_side across, down;
    uint32_t picture_index;
} billboard;

/* What is deeper than `depth` can show in a strip only against the sky, above the row `skyline`. */
typedef struct {
    slat_fixed depth;
    int32_t skyline;
} backdrop;

typedef struct kernel_set kernel_set;
typedef struct lighting lighting;

struct slat_renderer {
    slat_renderer_desc desc;
    const kernel_set *kernels;
    slat_render_stats stats;
    const slat_world *world; /* NULL until a scene has been cast. */
    lens view;
    column_run *runs; /* From left to right. */
    span *spans;      /* own_spans, or the pool's memory. */
    span *own_spans;  /* max_spans for each column. */
    slat_span_pool *pool;
    billboard *billboards; /* stats.sprites_drawn of them, nearest first. */
    backdrop *backdrops;   /* For each strip, if there are sprites or lights. */
    const slat_sprite *sprites;
    lighting *lights; /* NULL without memory for them. */
    bool starts_over_roof;
};

/* Each column may take max_spans, and between them `spare` more. */
void slat_cast_columns(slat_renderer *renderer, size_t spare);
/* Fills in the backdrops, and returns that of the whole frame. */
backdrop slat_measure_backdrops(slat_renderer *renderer);
void slat_place_sprites(slat_renderer *renderer, uint32_t count, backdrop overall);

static inline int span_axis(const span *edge)
{
    return edge->face & 1;
}

/* 1 if rays cross the edge towards +x or +y, or else -1. */
static inline int32_t span_sense(const span *edge)
{
    return edge->face >= SLAT_WEST ? 1 : -1;
}

static inline uint32_t span_gap(const lens *view, const span *edge)
{
    return (uint32_t)abs64(edge->at - vec_part(view->from, span_axis(edge)));
}

static inline int32_t span_pace(const lens *view, const span *edge, int32_t column)
{
    return ray_part(view, span_axis(edge), column) * span_sense(edge);
}

static inline ramp span_rows(const lens *view, const span *edge, slat_fixed z, int32_t column)
{
    return project_height(view, span_axis(edge), edge->at, z, column);
}

/* The heights between which a ray gets past the edge of a step or a panel. */
typedef struct {
    slat_fixed sill, head;
    bool headless; /* Any ray above the sill does. */
} opening;

static inline opening opening_between(const slat_tile *from, const slat_tile *to, span_kind kind)
{
    const slat_fixed near = ceiling_of(from), far = ceiling_of(to);
    const slat_fixed head = min32(from->sky ? far : near, to->sky && !from->sky ? near : far);
    const slat_fixed sill = kind == SPAN_PANEL ? far : floor_of(to);
    return (opening){max32(floor_of(from), sill), head, from->sky & to->sky};
}

static inline opening span_opening(const slat_world *world, const span *edge)
{
    return opening_between(tile_by_index(world, edge->from), tile_by_index(world, edge->to),
                           (span_kind)edge->kind);
}

/* The top of what stands on an edge that meets the sky. */
static inline slat_fixed span_roof(const slat_world *world, const span *edge)
{
    const slat_tile *from = tile_by_index(world, edge->from), *to = tile_by_index(world, edge->to);
    const slat_fixed roof = max32(ceiling_of(from), ceiling_of(to));
    return edge->kind == SPAN_STEP ? max32(roof, floor_of(to)) : roof;
}

static inline slat_fixed size_or_one(slat_fixed size)
{
    return size ? min32(size, MAX_HEIGHT) : SLAT_ONE;
}

/* The line on which a wall that shows `face` would touch the cell of a point in the map. */
static inline slat_fixed side_of_cell(slat_vec at, slat_face face)
{
    return (vec_part(at, (int)face & 1) & -SLAT_ONE) + (face >= SLAT_WEST ? SLAT_ONE : 0);
}

static inline bool hidden_by(backdrop behind, const billboard *sprite)
{
    return sprite->depth > behind.depth && !sprite->leans &&
           (sprite->down.first >= behind.skyline || sprite->peak == INDOORS);
}

/* Whether an edge is no deeper than `depth` in a column. Its depth is gap * forward / pace;
 * multiplied out, the two sides are under 2^58 and 2^62. */
static inline bool span_within(const lens *view, const span *edge, int32_t column, slat_fixed depth)
{
    return (int64_t)span_gap(view, edge) * view->forward <=
           (int64_t)depth * span_pace(view, edge, column);
}

static inline slat_id cell_id(slat_face face, uint32_t x, uint32_t y)
{
    return 1U << 30 | (slat_id)face << 24 | y << 12 | x;
}

#endif
