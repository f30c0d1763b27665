/* A game as one program: the command, and then a zip of the game. The zip counts its offsets from
 * the program's start, so any tool for zips opens the whole file. */
#ifndef EXPORT_PROGRAM_EXECUTABLE_H
#define EXPORT_PROGRAM_EXECUTABLE_H

#include "slat/io.h"

/* For Windows if the path ends in .exe, and otherwise for Linux. `player` is that system's build of
 * the command, or NULL to look for it. After false, it has said why. */
bool export_executable(const slat_loaded *first, const char *path, const char *player);

/* Whether the running program is one that export_executable wrote. */
bool is_exported_game(void);

#endif
