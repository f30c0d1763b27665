/* Paths and folders. A text that is returned goes to free(). */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include "os/files.h"

/* Room for any path that Linux takes. FILENAME_MAX is 260 on Windows, which takes more. */
enum { OS_PATH_BYTES = 4096 };

/* Absolute, with no link, "." or "..". NULL if there is no such file. */
char *os_real_path(const char *path);
/* The same of the folder that the name is in. The name itself may be a link, or not exist. */
char *os_real_folder(const char *path);

/* Even by a link that leads nowhere. */
bool os_name_is_taken(const char *path);

/* One folder. False sets errno, to EEXIST if the name is taken. */
bool os_make_folder(const char *path, bool owner_only);
void os_remove_folder(const char *path);

/* Makes each folder that a slash follows in the path. `first_made` starts as 0, and becomes the
 * length of the topmost that is new. False, with errno set, if the last is not there. */
bool os_make_folders(const char *path, bool owner_only, size_t *first_made);
/* Undoes that, as far as the folders are empty, and cuts the path short. */
void os_remove_folders(char *path, size_t first_made);

/* The path of a name among the user's own files of Slat's. NULL if the user has no such folder,
 * and OS_NO_USER_FOLDER then says why. */
typedef enum { OS_SETTINGS, OS_DATA } os_user_folder;
char *os_user_path(os_user_folder folder, const char *name);
extern const char OS_NO_USER_FOLDER[];

#endif
