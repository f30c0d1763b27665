/* A picture of a learner's distances over the right ones. */
#ifndef CLI_COMPARE_CHART_H
#define CLI_COMPARE_CHART_H

#include "cli/compare/judge.h"

/* Writes a PNG. On a failure it says why, and returns false. */
bool chart_write(const char *path, const verdict *result, const distances *given);

#endif
