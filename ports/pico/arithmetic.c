/* Wide products and quotients, in place of libgcc's, which on this CPU take a third of a frame.
 * The Pico SDK and the Arduino cores have their own. */
#include "rp2040.h"

/* The compiler calls these by names that are kept for it. */
uint64_t wide_multiply(uint64_t a, uint64_t b) __asm__("__aeabi_lmul");
uint64_t unsigned_divide(uint64_t dividend, uint64_t divisor,
                         uint64_t *rest) __asm__("__udivmoddi4");
int64_t signed_divide(int64_t dividend, int64_t divisor) __asm__("__divdi3");

/* The CPU keeps only the low word of a product, so the low words are multiplied by halves. */
__attribute__((naked)) uint64_t wide_multiply(__attribute__((unused)) uint64_t a,
                                              __attribute__((unused)) uint64_t b)
{
    __asm__(".syntax unified\n"
            "muls r1, r2\n muls r3, r0\n adds r1, r3\n"
            "mov ip, r4\n"
            "lsrs r3, r0, 16\n lsrs r4, r2, 16\n uxth r0, r0\n uxth r2, r2\n"
            "push {r5}\n"
            "movs r5, r3\n muls r5, r4\n adds r1, r5\n" /* The high halves. */
            "muls r3, r2\n muls r4, r0\n muls r0, r2\n" /* The two across, and the low. */
            "lsls r5, r3, 16\n lsrs r3, r3, 16\n adds r0, r5\n adcs r1, r3\n"
            "lsls r5, r4, 16\n lsrs r4, r4, 16\n adds r0, r5\n adcs r1, r4\n"
            "pop {r5}\n"
            "mov r4, ip\n"
            "bx lr\n");
}

static inline uint32_t divide_words(uint32_t dividend, uint32_t divisor)
{
    DIV_UDIVIDEND = dividend;
    DIV_UDIVISOR = divisor;
    while (!(DIV_CSR & 1)) {
    }
    return DIV_QUOTIENT;
}

/* A step of long division in base 2^16, by a divisor whose top bit is set. The guess from the
 * divisor's top digit is never too small, and at most two too large (Knuth's algorithm D). */
static inline uint32_t next_digit(uint32_t *rest, uint32_t brought_down, uint32_t divisor)
{
    const uint32_t high = divisor >> 16, low = divisor & 0xFFFF;
    uint32_t digit = divide_words(*rest, high);
    for (uint32_t spare = *rest - digit * high;
         spare >> 16 == 0 && (digit >> 16 || digit * low > (spare << 16 | brought_down));
         spare += high)
        digit--;
    *rest = (*rest << 16 | brought_down) - digit * divisor;
    return digit;
}

/* The dividend's high word is under the divisor, so the quotient fits a word. */
static uint32_t divide_by_word(uint32_t high, uint32_t low, uint32_t divisor)
{
    const int shift = __builtin_clz(divisor);
    uint32_t rest = high << shift | low >> 1 >> (31 - shift);
    low <<= shift;
    const uint32_t first = next_digit(&rest, low >> 16, divisor << shift);
    return first << 16 | next_digit(&rest, low & 0xFFFF, divisor << shift);
}

static uint64_t quotient_of(uint64_t dividend, uint64_t divisor)
{
    if (divisor >> 32 == 0) {
        const uint32_t high = (uint32_t)(dividend >> 32), by = (uint32_t)divisor;
        const uint32_t top = divide_words(high, by);
        return (uint64_t)top << 32 | divide_by_word(high - top * by, (uint32_t)dividend, by);
    }
    /* Half the dividend over the divisor's top 32 bits, scaled back, is right or one too large. */
    const int shift = __builtin_clz((uint32_t)(divisor >> 32));
    uint32_t guess = divide_by_word((uint32_t)(dividend >> 33), (uint32_t)(dividend >> 1),
                                    (uint32_t)(divisor << shift >> 32)) >>
                     (31 - shift);
    guess -= guess > 0;
    return (uint64_t)guess + (dividend - guess * divisor >= divisor);
}

uint64_t unsigned_divide(uint64_t dividend, uint64_t divisor, uint64_t *rest)
{
    const uint64_t quotient = quotient_of(dividend, divisor);
    if (rest) *rest = dividend - quotient * divisor;
    return quotient;
}

int64_t signed_divide(int64_t dividend, int64_t divisor)
{
    const uint64_t size = quotient_of(dividend < 0 ? 0 - (uint64_t)dividend : (uint64_t)dividend,
                                      divisor < 0 ? 0 - (uint64_t)divisor : (uint64_t)divisor);
    return (int64_t)((dividend < 0) != (divisor < 0) ? 0 - size : size);
}
