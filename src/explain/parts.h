/* What the files of the teaching view share. */
#ifndef EXPLAIN_PARTS_H
#define EXPLAIN_PARTS_H

#include "explain/card.h"
#include "explain/explain.h"
#include "explain/tiny_trace.h"
#include "explain/trace.h"
#include "level/integers.h"
#include "ui/font.h"
#include "ui/plan.h"

/* Colours only repeat what a shape or a word says. */
#define INK_PAGE 0xFF0C1018U
#define INK_CARD 0xFF1A2130U
#define INK_TEXT 0xFFF2F5FAU
#define INK_QUIET 0xFFA9B4C8U
#define INK_RAY 0xFFFFD84AU
#define INK_VERTICAL 0xFF5CD0FFU
#define INK_HORIZONTAL 0xFFFF8FD0U
#define INK_CAMERA 0xFF86E3A0U
#define INK_WRONG 0xFFFF7A66U

enum { BUTTON_COUNT = EXPLAIN_NEXT_PANE + 1, USUAL_SPEED = 4, TOP_SPEED = 7, MOST_ZOOM = 8 };

/* What a small screen shows in turn. */
typedef enum { PANE_PLAN, PANE_NUMBERS, PANE_ASIDE, PANES } pane;

/* A title is the line above its picture. What is not on show is empty. The aside has the code, or a
 * figure. The sentence is in the panel, unless the page is compact. */
typedef struct {
    int32_t unit, small; /* The heights of a line of ordinary text, and of the smallest. */
    bool is_compact;
    rect title, picture, other_title, wrong, plan, legend, panel, sentence, aside;
    rect buttons[BUTTON_COUNT];
} page_layout;

typedef enum {
    HOLDING_NOTHING,
    HOLDING_PICTURE,
    HOLDING_WRONG,
    HOLDING_PLAN,
    HOLDING_CAMERA,
    HOLDING_HEADING
} pointer_hold;

enum { MOST_BUILT_CELLS = 256 * 256, MOST_BUILT_TILES = 1024, MOST_BUILT_DOORS = 1024 };

enum { LENT_FLOOR_SIDE = 8 };

/* The world as the learner has changed it. */
typedef struct {
    cell_edit edits[MOST_EDITS];
    int32_t edit_count;
    slat_world world;
    uint16_t cells[MOST_BUILT_CELLS];
    slat_tile tiles[MOST_BUILT_TILES + MOST_EDITS];
    slat_door doors[MOST_BUILT_DOORS + MOST_EDITS];
    slat_light lamp; /* Lent to a scene that has no light, as the next to one with a plain floor. */
    slat_texture floor;
    slat_colour floor_texels[LENT_FLOOR_SIDE * LENT_FLOOR_SIDE];
} workshop;

enum { MOST_NUMBERED = 12, DOTTED_COLUMNS = 56, DOTS_IN_A_COLUMN = 6 };

typedef struct {
    uint32_t count, order; /* Of those in view, and of the chosen one among them. */
    traced_sprite chosen, nearest[MOST_NUMBERED];
    slat_fixed nearer, farther; /* The depths of its neighbours in that order, or 0. */
} sprite_study;

typedef struct {
    const slat_light *light; /* NULL if the pixel shows the sky. */
    slat_vec point;
    slat_fixed z, light_z, distance;
    slat_vec before; /* The point a little nearer to the eye, and so off its own surface. */
    slat_fixed before_z;
    slat_ray ray; /* From the light, as far as the point. */
    int32_t steps;
} shadow_study;

struct explainer {
    explain_desc desc; /* With no size left at 0. */
    slat_scene given, scene;
    workshop built;
    int64_t focal;
    traced_lens lens;
    page_layout layout;

    void *renderer_memory;
    slat_colour *frame;         /* Where each picture is drawn, at its own size. */
    slat_colour *column_pixels; /* One for each of the frame's rows, as for the next two. */
    slat_fixed *column_depths;
    slat_id *column_ids;
    slat_fixed *row_depths;     /* One for each of its columns. */
    slat_colour *right, *wrong; /* The pictures at the size that they are shown. */

    /* In evenly spaced columns of the right picture, the rows where an upright begins or ends. */
    struct {
        int16_t rows[DOTS_IN_A_COLUMN];
        int32_t count;
    } dots[DOTTED_COLUMNS];
    slat_angle usual_fov; /* While a mistake is shown with another. */
    bool has_other_fov;

    explain_topic topic;
    explain_place place;
    int32_t picked_row, row; /* The first may be below 0, or show nothing of the topic. */
    int32_t walk_steps, last_step;
    explain_mistake shown;
    pane pane;
    bool paused, leaving, building, has_picked, has_tiny;
    int32_t speed, zoom;
    int32_t progress; /* Towards the next step, in 65536ths. */

    /* What the topic has found out about the column. */
    traced_span spans[MOST_SPANS];
    int32_t span_count;
    sprite_study sprite;
    shadow_study shadow;
    tiny_trace tiny;

    pointer_hold hold;
    bool pinned; /* The plan keeps to `pin`, or it would slide from under the pointer. */
    plan_view pin;
    char text[2048];
};

typedef struct sketch sketch;

/* A part of the method. Its last three may be NULL. */
typedef struct {
    /* Looks into the column, and returns the last step. */
    int32_t (*study)(explainer *view);
    void (*describe)(const explainer *view, card *said);
    void (*draw_on_plan)(sketch *draft);
    /* The farthest place that the plan must show. NULL: the end of the column's ray. */
    slat_vec (*subject)(const explainer *view);
    void (*draw_on_picture)(const explainer *view, const canvas *target);
    void (*draw_aside)(const explainer *view, const canvas *target, rect area); /* If no code. */
} topic;

/* topics/. Spans are the later steps of a walk, in a column that has heights or grates. */
extern const topic WALLS_TOPIC, SPANS_TOPIC, FLOOR_TOPIC, SPRITES_TOPIC, SHADOW_TOPIC, TINY_TOPIC;

/* explain.c */
const topic *topic_now(const explainer *view);
void describe_step(const explainer *view, card *said);
/* After a change to the camera, the map, the topic or the mistake. */
void refresh(explainer *view);

/* rays.c */
slat_ray column_ray(const explainer *view, int32_t column);
/* The engine's walk of a ray, after that many steps or at its end. */
slat_walk walk_of(const explainer *view, const slat_ray *ray, int32_t steps);
/* Whether the ray meets the line of the cell's door or thin wall while it is in that cell. */
bool meets_panel(const slat_walk_figures *figures);
slat_vec ray_point(const slat_ray *ray, slat_fixed range);
slat_fixed ray_depth(const slat_ray *ray, slat_fixed range);
slat_fixed ray_range(const slat_ray *ray, slat_fixed depth);
/* How far a walk has come: to its hit, out of the map, or into its cell. */
slat_vec walk_head(const slat_walk *walk);
slat_fixed range_reached(const slat_walk *walk);
/* Where the column's ray is at a depth. */
slat_vec point_at_depth(const explainer *view, slat_fixed depth);
/* The height at which the middle of a row looks, at a depth; and the reverse, in 65536ths. */
slat_fixed height_seen(const explainer *view, int32_t row, slat_fixed depth);
int64_t row_of_height(const explainer *view, slat_fixed z, slat_fixed depth);

/* workshop.c */
bool can_build(const explainer *view);
/* Floor becomes wall, wall door, and door floor. */
void cycle_cell(explainer *view, slat_cell cell);
/* Makes the scene's world from the given one, and lends it what the topic needs. */
void rebuild_scene(explainer *view);

/* showcase.c: moves the camera and picks a column. */
void go_where_mistake_shows(explainer *view);

/* layout.c */
page_layout layout_of(const explain_desc *desc, bool with_mistake, pane shown);
void draw_titles(const explainer *view, const canvas *target, const card *said);

/* buttons.c: each gets its words' width and an equal share of what is left. */
void lay_out_buttons(page_layout *page, rect row, const explain_command *commands, int count);
void draw_buttons(const explainer *view, const canvas *target);

/* picture.c */
size_t picture_renderer_bytes(const explain_desc *desc);
slat_status picture_renderer(const explainer *view, int32_t width, slat_renderer **renderer);
/* Draws the pictures that are shown. */
slat_status picture_render(explainer *view);
/* Casts the frame, with no lights. What it returns lasts until the next picture or cast. */
const slat_renderer *picture_cast(const explainer *view, bool with_sprites);
/* Fill in the column's pixels, depths and ids, or the depths of a row. */
void picture_read_column(const explainer *view, const slat_renderer *cast);
void picture_read_row(const explainer *view, const slat_renderer *cast, int32_t row);
/* Where some of the picture's pixels are on the canvas. It is never empty. */
rect shown_rect(const explainer *view, rect pixels);
void mark_pixel(const explainer *view, const canvas *target);
void draw_pictures(const explainer *view, const canvas *target);

/* mistakes.c */
#define MARCH_STEP (SLAT_ONE / 4)
typedef struct {
    slat_hit hit; /* The surface that it stops behind. */
    int32_t samples;
    int32_t corners_missed;
} march;
slat_angle half_of_view(const explainer *view);
march march_along(const explainer *view, const slat_ray *ray);
slat_ray equal_angle_ray(const explainer *view, int32_t column);
/* Draws the frame with the mistake that is on show. */
void mistake_render(const explainer *view);

/* framing.c */
plan_view framing_of(const explainer *view);

/* marks.c. Sizes follow `unit`. */
typedef enum {
    MARK_VERTICAL,
    MARK_HORIZONTAL,
    MARK_NEXT_VERTICAL,
    MARK_NEXT_HORIZONTAL,
    MARK_HIT,
    MARK_GAP,
    MARK_SAMPLE,
    MARK_CELL,
    MARK_PLANE
} mark;
void draw_mark(const canvas *target, mark kind, point at, int32_t unit);
void draw_legend(const explainer *view, const canvas *target);

/* plan.c */
void draw_plan(const explainer *view, const canvas *target);
/* The dot that turns the camera. */
point heading_handle(const explainer *view, const plan_view *plan);

/* side_view.c: the column from the side, as far as a depth. The line of sight is that of `row`, and
 * with `end` the window is that of the rows between them. */
void draw_side_view(const explainer *view, const canvas *target, rect area, slat_fixed depth,
                    int32_t row, int32_t end);

/* words.c */
const char *face_word(slat_face face);
/* Of a wall one cell high, in whole pixels of the picture. */
phrase wall_height(const explainer *view, slat_fixed depth);
phrase steps_word(int32_t count);
/* All that someone needs to cast the same rays. */
phrase pose_words(const explainer *view);
phrase sentence_for(const explainer *view, const slat_walk *walk);

/* panel.c */
void draw_panel(const explainer *view, const canvas *target, const card *said);
void draw_aside(const explainer *view, const canvas *target, const card *said);

static inline bool at_the_end(const explainer *view)
{
    return view->place.walking ? view->place.step == view->last_step
                               : view->place.column == view->desc.picture_width - 1;
}

static inline slat_fixed ceiling_height(const slat_tile *tile)
{
    return clamp((int64_t)SLAT_ONE + tile->ceiling_rise, -INT32_MAX, INT32_MAX);
}

#endif
