/* What a step says: its words, its numbers, and the lines of code that it stands for. */
#ifndef EXPLAIN_CARD_H
#define EXPLAIN_CARD_H

#include "ui/font.h"

enum { MOST_FIGURES = 12, CODE_LINES = 13 };

typedef struct {
    const char *name;
    char value[40];
    slat_colour colour;
} figure;

typedef struct {
    figure each[MOST_FIGURES];
    int count;
} figure_list;

typedef struct {
    int32_t step;
    phrase title, sentence;
    figure_list figures;
    const char *const *code; /* It ends with NULL. May be NULL. */
    int first_lit, lit_count;
    figure_list variables;       /* The code's. */
    const slat_texture *texture; /* May be NULL. */
    slat_cell texel;             /* The one to point out. With a y below 0, its whole column. */
} card;

void add_figure(figure_list *list, const char *name, phrase value, slat_colour colour);
/* It shows as a dash until that step. */
void add_figure_from(card *said, int32_t step, const char *name, phrase value, slat_colour colour);

phrase fixed_words(slat_fixed value);
phrase whole_words(int32_t value);
phrase point_words(slat_vec place);
phrase cell_words(slat_cell cell);
/* Of 65536ths of a pixel. */
phrase pixel_words(int64_t pixels);

/* As explain_text has it. */
void card_as_text(const card *said, char *text, size_t room);

#endif
