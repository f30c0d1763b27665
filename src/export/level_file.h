/* A bare grid, a program's map, a cub3D scene or a picture, as a level file. */
#ifndef EXPORT_LEVEL_FILE_H
#define EXPORT_LEVEL_FILE_H

#include "slat/io.h"

#include <stdio.h>

/* Its paths lead from the folder that `destination` is in. False once it has said why. */
bool export_level_file(FILE *file, const slat_loaded *loaded, const char *destination);

#endif
