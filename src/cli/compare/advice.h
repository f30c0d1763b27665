/* A verdict in words. */
#ifndef CLI_COMPARE_ADVICE_H
#define CLI_COMPARE_ADVICE_H

#include "cli/compare/judge.h"

enum { MAX_SENTENCES = MISTAKE_COUNT };

typedef struct {
    char chars[240];
} sentence;

/* The JSON's name for the likely mistake, or NULL if the distances are right. */
const char *likely_name(const verdict *result);

/* A sentence for each mistake, with its cure, or one that says there is none. Returns how many. */
int advise(sentence advice[MAX_SENTENCES], const verdict *result, const distances *given);

/* Theirs and ours in the worst column. */
sentence describe_worst(const verdict *result, const distances *given);

#endif
