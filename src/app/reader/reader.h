/* Pages that hold the game: a dialogue, the title, the ending and the credits. Text that does not
 * fit runs on to further leaves, and the choices come with the last. */
#ifndef APP_READER_H
#define APP_READER_H

#include "app/hud/own_screen.h"
#include "ui/hints.h"

typedef enum { READ_DIALOGUE, READ_TITLE, READ_PLAIN_TITLE, READ_ENDING } passage_kind;

typedef struct {
    passage_kind kind;
    const char *heading; /* May be NULL. */
    slat_game_page page;
    own_screen own;  /* With a layout it takes the place of all but the page's choices. */
    int32_t leaves;  /* That has so many, and is the one that the reader is at. */
    hint_row extras; /* For the frame's foot, wherever its own area is. */
} passage;

/* All zeros is a page that has just come up. */
typedef struct {
    int32_t leaf, row;
    int32_t age;    /* Of the leaf, in ticks. */
    bool settled;   /* It was asked for, so it takes a press at once. */
    int32_t travel; /* Of a captured mouse, since it last changed the row. */
    bool has_pointer, touched;
    point pointer; /* Where it was last seen, or where a finger came down, in pixels. */
} reader;

/* A press this soon after a page came up was meant for what was there before. */
enum { READER_SETTLING_TICKS = SLAT_TICKS_PER_SECOND / 5 };

typedef struct {
    rect sheet, picture, heading, text, rows;
    text_style style;
    int32_t leaf, leaves, first_line;
    int32_t choices; /* On this leaf. */
    int32_t ticks;   /* Until all of it has come up. */
    int32_t columns, row_height;
    bool any_click_answers; /* One that misses the choices takes the first. */
    bool rows_are_cramped;  /* They are lower than a finger, whose first tap then only points. */
    hint_row foot;
} reader_layout;

/* `on` is only measured, here and in the input. */
reader_layout reader_lay_out(const reader *r, const screen *on, const passage *shown);
/* The part of the frame that a passage has: a finger's buttons take their own room. */
screen reader_room(const screen *on, const passage *shown);
/* The passage's own screen, with its choices as the rows. */
own_screen reader_own_screen(const reader *r, const passage *shown);
rect reader_row(const reader_layout *layout, int32_t row);
void reader_draw(const screen *on, const reader *r, const passage *shown);
/* What is left of it under a menu. */
void reader_draw_backdrop(const screen *on, const passage *shown);

/* Input gives one of these or else an answer: the number of a choice, or 1 if there are none. */
enum { READER_WANTS_MENU = -2, READER_NOT_MINE = -1, READER_GOES_ON = 0 };
int32_t reader_key(reader *r, const reader_layout *layout, key_code key);
int32_t reader_click(reader *r, const screen *on, const reader_layout *layout, point at);
void reader_hover(reader *r, const reader_layout *layout, point at);
/* A captured mouse has no pointer, so it moves through the choices. */
void reader_slide(reader *r, const reader_layout *layout, int32_t down);

#endif
