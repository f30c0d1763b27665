/* The teaching view: a frozen scene, worked out again step by step beside its plan.
 *
 * It changes nothing in the scene, and keeps its state in the caller's memory.
 */
#ifndef EXPLAIN_EXPLAIN_H
#define EXPLAIN_EXPLAIN_H

#include "slat/render.h"
#include "ui/canvas.h"

typedef struct explainer explainer;

/* With the keys that the view names for them. */
typedef enum {
    EXPLAIN_SWITCH,       /* Space: between sweeping the picture and walking one ray. */
    EXPLAIN_PAUSE,        /* P */
    EXPLAIN_BACK,         /* Left */
    EXPLAIN_FORWARD,      /* Right */
    EXPLAIN_FASTER,       /* Up */
    EXPLAIN_SLOWER,       /* Down */
    EXPLAIN_ZOOM_IN,      /* + or =, and the wheel */
    EXPLAIN_ZOOM_OUT,     /* -, and the wheel */
    EXPLAIN_FISHEYE,      /* 1 */
    EXPLAIN_EQUAL_ANGLES, /* 2 */
    EXPLAIN_MARCHING,     /* 3 */
    EXPLAIN_LEAVE,        /* T: the caller acts on it. See explain_wants_to_leave. */
    EXPLAIN_WALLS,        /* 4 to 8: the topics, in their order. */
    EXPLAIN_FLOOR,
    EXPLAIN_SPRITES,
    EXPLAIN_SHADOW,
    EXPLAIN_TINY,
    EXPLAIN_BUILD,   /* B: whether a click on the plan changes a cell. */
    EXPLAIN_SHOW_ME, /* G: goes where the mistake is plainest. */
    /* For a small screen, or a gamepad. */
    EXPLAIN_NEXT_TOPIC,
    EXPLAIN_NEXT_MISTAKE,
    EXPLAIN_NEXT_PANE
} explain_command;

typedef enum {
    TOPIC_WALLS,
    TOPIC_FLOOR,
    TOPIC_SPRITES,
    TOPIC_SHADOW,
    TOPIC_TINY,
    TOPICS
} explain_topic;
typedef enum {
    NO_MISTAKE,
    MISTAKE_FISHEYE,
    MISTAKE_EQUAL_ANGLES,
    MISTAKE_MARCHING
} explain_mistake;

typedef struct {
    int32_t width, height; /* Of the canvas. */
    /* Of the picture that is explained. 0: the canvas's, which makes it the frame of play. */
    int32_t picture_width, picture_height;
    slat_cpu cpu;
    bool no_controls;          /* For pictures and recordings: leave out the buttons. */
    slat_span_pool *span_pool; /* May be NULL. */
    int32_t finger;            /* On a touch screen, the least side of a button. */
} explain_desc;

/* The memory that needs, or 0 if a size is out of range. It never falls as a size grows. */
size_t explain_bytes(const explain_desc *desc);

/* Starts a sweep. `memory` is aligned as malloc's is. What the scene points to is borrowed, and
 * must stay still for as long as the view is used. */
slat_status explain_open(explainer **view, void *memory, size_t bytes, const explain_desc *desc,
                         const slat_scene *scene);

void explain_do(explainer *view, explain_command command);

/* The pointer is down at this pixel: `pressed` just now, or else dragged there. It picks a pixel of
 * the picture, and on the plan a column, the camera or a cell; and it works the buttons. */
void explain_point(explainer *view, int32_t x, int32_t y, bool pressed);

/* Stops on a column of the picture, at the last step. */
void explain_pick(explainer *view, int32_t column);

typedef struct {
    bool walking; /* Otherwise sweeping, with each ray at its end. */
    int32_t column;
    /* For walls, the cells that the ray has gone on from its first, and then any spans. */
    int32_t step;
} explain_place;

explain_place explain_where(const explainer *view);

/* Stops there, or at the nearest place that there is. */
void explain_go(explainer *view, explain_place place);

enum { MOST_EDITS = 64 };
typedef enum { EDIT_FLOOR, EDIT_WALL, EDIT_DOOR } edit_kind;

typedef struct {
    int32_t x, y, kind;
} cell_edit;

/* All that a learner has chosen. The page reads it as 32-bit numbers, in this order. */
typedef struct {
    slat_fixed x, y;
    slat_angle angle, fov;
    int32_t width, height; /* Of the picture that `column` and `row` are in. */
    int32_t topic, walking, column;
    int32_t row; /* Below 0: the topic chooses. */
    int32_t step, mistake, zoom;
    int32_t playing, speed, pane, building; /* `speed` is in doublings. */
    int32_t edit_count;
    cell_edit edits[MOST_EDITS];
} explain_state;

void explain_save(const explainer *view, explain_state *state);
/* Takes the nearest to it that there is, whatever it holds. */
void explain_restore(explainer *view, const explain_state *state);

/* Moves on by one of SLAT_TICKS_PER_SECOND. */
void explain_tick(explainer *view);

/* Covers the whole canvas, which has the size that the view was opened with. */
void explain_draw(const explainer *view, const canvas *target);

/* The step's title, sentence and numbers, a line each. It lasts until the next call. */
const char *explain_text(explainer *view);

/* The height of a line of its smallest text, and where a command's button is, if it has one. */
int32_t explain_least_text(const explainer *view);
rect explain_button(const explainer *view, explain_command command);

bool explain_wants_to_leave(const explainer *view);

#endif
