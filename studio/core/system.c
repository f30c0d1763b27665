/* What src/os and src/host ask of a system, where there is only the project, and one thread. */
#include "core.h"
#include "host/messages.h"
#include "host/output.h"
#include "os/paths.h"
#include "os/pool.h"

#include <errno.h>

os_stat slat_os_stat(const char *path)
{
    (void)path;
    return (os_stat){0};
}

int slat_os_list(const char *path, slat_take *take, void *taker)
{
    (void)path, (void)take, (void)taker;
    return ENOTDIR;
}

char *os_real_path(const char *path)
{
    char *real = format_text("/%s", path);
    if (real) slat_io_shorten(real + 1);
    return real;
}

char *os_real_folder(const char *path)
{
    (void)path;
    return NULL;
}

char *absolute_path(const char *path)
{
    return os_real_path(path);
}

long os_core_count(void)
{
    return 1;
}

pool *pool_open(int32_t threads)
{
    static char only;
    (void)threads;
    return (pool *)&only;
}

void pool_run(pool *workers, pool_job *job, void *user, int32_t parts)
{
    (void)workers;
    for (int32_t part = 0; part < parts; part++) job(user, part);
}

void pool_close(pool *workers)
{
    (void)workers;
}
