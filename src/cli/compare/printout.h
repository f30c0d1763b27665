/* What a program printed, cut into rows of numbers, each with the word before it. */
#ifndef CLI_COMPARE_PRINTOUT_H
#define CLI_COMPARE_PRINTOUT_H

#include "io/files.h"

typedef struct {
    const char *text;
    int length; /* 0: there is none. */
} token;

typedef struct {
    token digits, label;
    double value;
    int decimals;
} printed_number;

/* A line, or what a pair of brackets holds, however many lines that takes. */
typedef struct {
    const char *start;
    size_t first_number, numbers, first_word, words;
} printed_row;

typedef struct {
    io_loader *loader;
    const char *text;
    io_array rows, numbers, words; /* Of printed_row, printed_number and token. */
} printout;

/* Fills the arrays from the text. Rows with no word or number are left out. */
bool printout_split(printout *page);

io_place printout_place(const printout *page, const char *at);

/* In any letter case. `part` is in lower case. */
bool token_contains(token word, const char *part);

#endif
