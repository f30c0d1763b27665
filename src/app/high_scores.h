/* A game's table of high scores, and its bytes. docs/saves.md gives the format. */
#ifndef APP_HIGH_SCORES_H
#define APP_HIGH_SCORES_H

#include "slat/presentation.h"

#define HIGH_SCORES_FORMAT 1

enum {
    SCORE_NAME_LETTERS = 14,
    SCORE_TEXT_BYTES = 64, /* With the zero. */
    HIGH_SCORES_MAX_BYTES = 32 + SLAT_MAX_HIGH_SCORES * (8 + 2 * SCORE_TEXT_BYTES)
};

typedef struct {
    uint32_t points;
    char name[SCORE_TEXT_BYTES], level[SCORE_TEXT_BYTES]; /* The level is where the game ended. */
} high_score;

/* The highest first. It keeps all that it can, however few a game shows. */
typedef struct {
    high_score places[SLAT_MAX_HIGH_SCORES];
    int32_t count;
} score_table;

/* What does not fit is cut between two characters. */
void score_text_copy(char to[SCORE_TEXT_BYTES], const char *text);

/* Returns its place, from 0, which is after any that equal it; or SLAT_MAX_HIGH_SCORES. */
int32_t scores_insert(score_table *table, const high_score *score);
/* Takes out the last that is the same in all, if there is one. */
void scores_remove(score_table *table, const high_score *score);

/* False for bytes that are damaged or of a later format, and the table is then empty. */
bool scores_read(score_table *table, const uint8_t *bytes, size_t size);
size_t scores_write(const score_table *table, uint8_t bytes[HIGH_SCORES_MAX_BYTES]);

#endif
