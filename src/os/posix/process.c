#include "os/process.h"

#include "os/pool.h"

#include <stdlib.h>
#include <unistd.h>

const char OS_SHELL_QUOTE[] = "'";

void os_start(char **arguments)
{
    (void)arguments;
}

char *os_own_path(void)
{
    return realpath("/proc/self/exe", NULL);
}

/* A desktop that starts a program keeps a log of what it prints. */
bool os_lacks_terminal(void)
{
    return false;
}

bool os_has_output(void)
{
    return true;
}

long os_core_count(void)
{
    return sysconf(_SC_NPROCESSORS_ONLN);
}
