/* The running program, and how it was started. */
#ifndef OS_PROCESS_H
#define OS_PROCESS_H

#include <stdbool.h>

/* What keeps a path one word in the system's shell. No path on Windows holds its quote. */
extern const char OS_SHELL_QUOTE[];

/* Comes first. On Windows it gives the arguments plain slashes, has the console take UTF-8, and has
 * files and pipes take bytes as they are. */
void os_start(char **arguments);

/* The program's own file, for free(). NULL if the system does not say. */
char *os_own_path(void);

/* Whether what it prints is seen by nobody, or goes with a console that closes as it ends. */
bool os_lacks_terminal(void);

/* Whether standard output is a terminal, a file or a pipe. */
bool os_has_output(void);

#endif
