#include "os/clock.h"

#include "os/watch.h"
#include "os/win32/wide.h"

enum { BILLION = 1000000000 };

uint64_t nanoseconds_now(void)
{
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    const uint64_t ticks = (uint64_t)now.QuadPart, a_second = (uint64_t)rate.QuadPart;
    return ticks / a_second * BILLION + ticks % a_second * BILLION / a_second;
}

uint64_t watch_clock(void)
{
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    return nanoseconds_since_1970(joined(now.dwHighDateTime, now.dwLowDateTime));
}
