/* In place of the game: frames full of wide products and quotients, of operands of every length. */
#include "../../ports/pico/board.h"

enum { RESULTS = SCREEN_WIDTH * SCREEN_HEIGHT / 4 };

static union {
    uint16_t pixels[4 * RESULTS];
    uint64_t results[RESULTS];
} frames[2];

/* Runs of ones and of zeros are what a guessed digit gets wrong. */
static uint64_t operand(void)
{
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    const uint64_t bits = state ^ state >> 29, run = (uint64_t)0xFFFFFFFF << (state >> 50 & 63);
    const uint64_t shaped = state >> 62 == 0 ? bits | run : state >> 62 == 1 ? bits & ~run : bits;
    return shaped >> (state >> 40 & 63);
}

int main(void)
{
    board_start();
    for (int which = 0; board_poll().keys == 0; which = !which) {
        for (uint64_t *out = frames[which].results; out < frames[which].results + RESULTS;) {
            const uint64_t b = operand() | 1, a = operand() % 4 ? operand() : b * operand() - 1;
            const int64_t top = (int64_t)(a ^ operand() << 63), bottom = (int64_t)(b >> 1 | 2);
            *out++ = a * b;
            *out++ = a / b;
            *out++ = a % b;
            *out++ = (uint64_t)(top / (a & 2 ? bottom : -bottom));
            *out++ = (uint64_t)(top % bottom);
        }
        board_send(frames[which].pixels, 4 * RESULTS);
    }
    return 0;
}
