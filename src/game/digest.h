/* The 64-bit hash behind state hashes, frame hashes and level identities. Replays store its
 * results, so it may never change. */
#ifndef GAME_DIGEST_H
#define GAME_DIGEST_H

#include <stddef.h>
#include <stdint.h>

static inline uint64_t digest(uint64_t sum, uint64_t value)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    sum = (sum + value + 1) * golden_ratio;
    return sum ^ sum >> 29;
}

static inline uint64_t digest_bytes(const uint8_t *bytes, size_t size)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < size; i++) sum = digest(sum, bytes[i]);
    return sum;
}

/* Zeros are skipped, so a field that is added at the end of a list leaves old sums as they were. */
static inline uint64_t digest_list(uint64_t sum, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (values[i]) sum = digest(digest(sum, i + 1), (uint64_t)values[i]);
    return digest(sum, 0);
}

#define DIGEST(sum, ...)                                                                           \
    digest_list(sum, (const int64_t[]){__VA_ARGS__},                                               \
                sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

#endif
