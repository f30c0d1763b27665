#include "os/pool.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

struct pool {
    pthread_mutex_t lock; /* Guards all down to `closing`. */
    pthread_cond_t work_came, work_done;
    pool_job *job;
    void *user;
    int32_t parts, taken, finished;
    bool closing;

    int32_t thread_count;
    pthread_t threads[];
};

/* Called, and returns, with the lock held. */
static void do_parts(pool *workers)
{
    while (workers->taken < workers->parts) {
        pool_job *job = workers->job;
        void *user = workers->user;
        const int32_t part = workers->taken++;
        pthread_mutex_unlock(&workers->lock);
        job(user, part);
        pthread_mutex_lock(&workers->lock);
        if (++workers->finished == workers->parts) pthread_cond_signal(&workers->work_done);
    }
}

static void *work(void *user)
{
    pool *workers = user;
    pthread_mutex_lock(&workers->lock);
    for (do_parts(workers); !workers->closing; do_parts(workers))
        pthread_cond_wait(&workers->work_came, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
    return NULL;
}

long os_core_count(void)
{
    return sysconf(_SC_NPROCESSORS_ONLN);
}

pool *pool_open(int32_t threads)
{
    pool *workers = calloc(1, sizeof *workers + (size_t)threads * sizeof(pthread_t));
    if (!workers) return NULL;
    pthread_mutex_init(&workers->lock, NULL);
    pthread_cond_init(&workers->work_came, NULL);
    pthread_cond_init(&workers->work_done, NULL);
    /* Drawing with lights needs more than the 128 KB that musl gives a thread. */
    pthread_attr_t roomy;
    pthread_attr_init(&roomy);
    pthread_attr_setstacksize(&roomy, (size_t)2 << 20);
    while (workers->thread_count < threads - 1 &&
           pthread_create(&workers->threads[workers->thread_count], &roomy, work, workers) == 0)
        workers->thread_count++;
    pthread_attr_destroy(&roomy);
    if (workers->thread_count >= threads - 1) return workers;
    pool_close(workers);
    return NULL;
}

void pool_close(pool *workers)
{
    if (!workers) return;
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->work_came);
    pthread_mutex_unlock(&workers->lock);
    for (int32_t i = 0; i < workers->thread_count; i++) pthread_join(workers->threads[i], NULL);
    pthread_cond_destroy(&workers->work_done);
    pthread_cond_destroy(&workers->work_came);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}

void pool_run(pool *workers, pool_job *job, void *user, int32_t parts)
{
    pthread_mutex_lock(&workers->lock);
    workers->job = job;
    workers->user = user;
    workers->parts = parts;
    workers->taken = workers->finished = 0;
    pthread_cond_broadcast(&workers->work_came);
    do_parts(workers);
    while (workers->finished < parts) pthread_cond_wait(&workers->work_done, &workers->lock);
    pthread_mutex_unlock(&workers->lock);
}
