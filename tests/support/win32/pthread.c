#include "pthread.h"

#include "os/win32/threads.h"

static thread_result run_thread(void *user)
{
    const pthread_t *own = user;
    own->run(own->user);
    return 0;
}

int pthread_create(pthread_t *started, const void *attributes, void *(*run)(void *), void *user)
{
    (void)attributes;
    *started = (pthread_t){.user = user, .run = run};
    return !thread_start(&started->handle, 0, run_thread, started);
}

int pthread_join(pthread_t running, void **result)
{
    (void)result;
    thread_join(running.handle);
    return 0;
}
