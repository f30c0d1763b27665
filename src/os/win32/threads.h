/* What pool.c is made of. */
#ifndef OS_WIN32_THREADS_H
#define OS_WIN32_THREADS_H

#include <stdbool.h>
#include <windows.h>

typedef SRWLOCK mutex;
#define mutex_init InitializeSRWLock
#define mutex_destroy(lock) ((void)(lock))
#define mutex_lock AcquireSRWLockExclusive
#define mutex_unlock ReleaseSRWLockExclusive

typedef CONDITION_VARIABLE condition;
#define condition_init InitializeConditionVariable
#define condition_destroy(event) ((void)(event))
#define condition_wait(event, lock) SleepConditionVariableSRW(event, lock, INFINITE, 0)
#define condition_signal WakeConditionVariable
#define condition_broadcast WakeAllConditionVariable

typedef HANDLE thread;
typedef DWORD thread_result;

static inline bool thread_start(thread *started, size_t stack_bytes, thread_result (*run)(void *),
                                void *user)
{
    *started = CreateThread(NULL, stack_bytes, run, user, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    return *started != NULL;
}

static inline void thread_join(thread running)
{
    WaitForSingleObject(running, INFINITE);
    CloseHandle(running);
}

#endif
