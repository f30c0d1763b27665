/* What pool.c is made of. */
#ifndef OS_POSIX_THREADS_H
#define OS_POSIX_THREADS_H

#include <pthread.h>
#include <stdbool.h>

typedef pthread_mutex_t mutex;
#define mutex_init(lock) pthread_mutex_init(lock, NULL)
#define mutex_destroy pthread_mutex_destroy
#define mutex_lock pthread_mutex_lock
#define mutex_unlock pthread_mutex_unlock

typedef pthread_cond_t condition;
#define condition_init(event) pthread_cond_init(event, NULL)
#define condition_destroy pthread_cond_destroy
#define condition_wait pthread_cond_wait
#define condition_signal pthread_cond_signal
#define condition_broadcast pthread_cond_broadcast

typedef pthread_t thread;
typedef void *thread_result;

static inline bool thread_start(thread *started, size_t stack_bytes, thread_result (*run)(void *),
                                void *user)
{
    pthread_attr_t roomy;
    pthread_attr_init(&roomy);
    pthread_attr_setstacksize(&roomy, stack_bytes);
    const bool running = pthread_create(started, &roomy, run, user) == 0;
    pthread_attr_destroy(&roomy);
    return running;
}

#define thread_join(running) pthread_join(running, NULL)

#endif
