#include "os/hush.h"

#include <fcntl.h>
#include <unistd.h>

int hush_begin(void)
{
    const int messages = dup(STDERR_FILENO);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    return messages;
}

void hush_end(int messages)
{
    dup2(messages, STDERR_FILENO);
    close(messages);
}
