/* Where a game's saves are kept: a folder of its own, under the user's data folder. */
#ifndef HOST_SAVE_FOLDER_H
#define HOST_SAVE_FOLDER_H

#include "game/stored/save.h"
#include "slat/io.h"

/* Nothing is made on disk until a game is saved. */
typedef struct {
    char *path; /* NULL if there is nowhere to save. */
    char *mark; /* What tells it from the folders of other games. */
} save_folder;

/* `first` is the game's first level, and `identity` is that of save_identity. */
save_folder save_folder_find(const slat_loaded *first, uint64_t identity);
void save_folder_close(save_folder *folder);

/* The highest N for which there is a NAME-N.sav, or 0. */
unsigned save_folder_last(const save_folder *folder, const char *name);

/* NAME.sav. free() it. NULL if there is none; one that cannot be read comes back empty. */
uint8_t *save_folder_read(const save_folder *folder, const char *name, size_t *size);
/* After false, it has said why. */
bool save_folder_write(const save_folder *folder, const char *name, save_bytes file);

#endif
