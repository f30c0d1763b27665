/* Whether a learner's distances are right, and if not, which mistakes would give them. */
#ifndef CLI_COMPARE_JUDGE_H
#define CLI_COMPARE_JUDGE_H

#include "cli/compare/distances.h"

/* Of several made together, the first here is named as the likely one. */
typedef enum {
    MISTAKE_FISHEYE,
    MISTAKE_ANGLES,
    MISTAKE_MIRRORED,
    MISTAKE_SCALE,
    MISTAKE_FOV,
    MISTAKE_MARCHING,
    MISTAKE_COUNT
} mistake;

/* Where in its column a ray is cast. All three are right. */
typedef enum { SAMPLE_CENTRE, SAMPLE_LEFT_EDGE, SAMPLE_EDGE_TO_EDGE, SAMPLE_COUNT } sampling;

/* A way to write a raycaster. */
typedef struct {
    unsigned mistakes; /* A bit for each. */
    sampling sampled;
    double fov;   /* In degrees. */
    double scale; /* Its units in a cell. */
    double step;  /* In cells, if it marches. */
} method;

typedef struct {
    method theirs; /* With no mistakes if they are right, or if none explains them. */
    int32_t wrong_columns;
    int32_t worst_column;             /* If any is wrong. */
    double ours[SLAT_MAX_FRAME_SIDE]; /* The right depths, sampled as theirs are. */
} verdict;

static inline bool method_has(const method *way, mistake which)
{
    return way->mistakes >> which & 1;
}

/* The camera's fov is not 0. */
void judge(verdict *result, const slat_world *world, const slat_camera *camera,
           const distances *given);

#endif
