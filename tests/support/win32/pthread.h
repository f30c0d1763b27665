/* mingw-w64's own is built for another C library. */
#ifndef TESTS_SUPPORT_WIN32_PTHREAD_H
#define TESTS_SUPPORT_WIN32_PTHREAD_H

typedef struct {
    void *handle, *user;
    void *(*run)(void *);
} pthread_t;

int pthread_create(pthread_t *started, const void *attributes, void *(*run)(void *), void *user);
int pthread_join(pthread_t running, void **result);

#endif
