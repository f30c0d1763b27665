#include "os/pool.h"

#ifdef _WIN32
#include "os/win32/threads.h"
#else
#include "os/posix/threads.h"
#endif

#include <stdlib.h>

/* Drawing with lights needs more than the 128 KB that musl gives a thread. */
enum { STACK_BYTES = 2 << 20 };

struct pool {
    mutex lock; /* Guards all down to `closing`. */
    condition work_came, work_done;
    pool_job *job;
    void *user;
    int32_t parts, taken, finished;
    bool closing;

    int32_t thread_count;
    thread threads[];
};

/* Called, and returns, with the lock held. */
static void do_parts(pool *workers)
{
    while (workers->taken < workers->parts) {
        pool_job *job = workers->job;
        void *user = workers->user;
        const int32_t part = workers->taken++;
        mutex_unlock(&workers->lock);
        job(user, part);
        mutex_lock(&workers->lock);
        if (++workers->finished == workers->parts) condition_signal(&workers->work_done);
    }
}

static thread_result work(void *user)
{
    pool *workers = user;
    mutex_lock(&workers->lock);
    for (do_parts(workers); !workers->closing; do_parts(workers))
        condition_wait(&workers->work_came, &workers->lock);
    mutex_unlock(&workers->lock);
    return 0;
}

pool *pool_open(int32_t threads)
{
    pool *workers = calloc(1, sizeof *workers + (size_t)threads * sizeof(thread));
    if (!workers) return NULL;
    mutex_init(&workers->lock);
    condition_init(&workers->work_came);
    condition_init(&workers->work_done);
    while (workers->thread_count < threads - 1 &&
           thread_start(&workers->threads[workers->thread_count], STACK_BYTES, work, workers))
        workers->thread_count++;
    if (workers->thread_count >= threads - 1) return workers;
    pool_close(workers);
    return NULL;
}

void pool_close(pool *workers)
{
    if (!workers) return;
    mutex_lock(&workers->lock);
    workers->closing = true;
    condition_broadcast(&workers->work_came);
    mutex_unlock(&workers->lock);
    for (int32_t i = 0; i < workers->thread_count; i++) thread_join(workers->threads[i]);
    condition_destroy(&workers->work_done);
    condition_destroy(&workers->work_came);
    mutex_destroy(&workers->lock);
    free(workers);
}

void pool_run(pool *workers, pool_job *job, void *user, int32_t parts)
{
    mutex_lock(&workers->lock);
    workers->job = job;
    workers->user = user;
    workers->parts = parts;
    workers->taken = workers->finished = 0;
    condition_broadcast(&workers->work_came);
    do_parts(workers);
    while (workers->finished < parts) condition_wait(&workers->work_done, &workers->lock);
    mutex_unlock(&workers->lock);
}
