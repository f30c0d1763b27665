/* What the engine and the game ask of a C library. They copy many structs, so this goes by words.
 */
#include <stddef.h>
#include <stdint.h>

typedef uint32_t __attribute__((may_alias)) word;

void *memmove(void *to, const void *from, size_t count)
{
    unsigned char *out = to;
    const unsigned char *in = from;
    if ((uintptr_t)out - (uintptr_t)in < count) {
        while (count--) out[count] = in[count];
    } else if (((uintptr_t)out | (uintptr_t)in | count) % sizeof(word)) {
        while (count--) *out++ = *in++;
    } else {
        for (size_t at = 0; at != count; at += sizeof(word))
            *(word *)(out + at) = *(const word *)(in + at);
    }
    return to;
}

void *memcpy(void *restrict to, const void *restrict from, size_t count)
    __attribute__((alias("memmove")));

void *memset(void *to, int value, size_t count)
{
    unsigned char *out = to;
    if (((uintptr_t)out | count) % sizeof(word)) {
        while (count--) *out++ = (unsigned char)value;
    } else {
        for (size_t at = 0; at != count; at += sizeof(word))
            *(word *)(out + at) = (unsigned char)value * 0x01010101U;
    }
    return to;
}
