/* slat cast --compare. */
#ifndef CLI_COMPARE_COMPARE_H
#define CLI_COMPARE_COMPARE_H

#include "cli/level.h"

/* The camera's fov is not 0. With 0 `columns`, the file says how many. Returns the exit status. */
int compare_view(const arguments *args, const slat_loaded *loaded, const slat_camera *camera,
                 int32_t columns);

#endif
