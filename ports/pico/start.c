/* From the boot ROM to main: the flash, the memory and the clocks. */
#include "rp2040.h"

int main(void);
void reset(void);
void second_stage(void);

/* From pico.ld. */
extern uint32_t stack_top[], data_in_flash[], data_start[], data_end[], bss_end[];

/* 12 MHz from the crystal, times 125, over 6 and over 2: 125 MHz, for SPI too. */
static void start_clocks(void)
{
    enum { RANGE_1_TO_15_MHZ = 0xAA0, ENABLE = 0xFAB << 12, SIX_MILLISECONDS = 282 };
    enum { REF_FROM_XOSC = 2, SYS_FROM_PLL = 1, POST_DIVIDERS_OFF = 1 << 3, DSM_OFF = 1 << 2 };
    XOSC_STARTUP = SIX_MILLISECONDS;
    XOSC_CTRL = ENABLE | RANGE_1_TO_15_MHZ;
    while (XOSC_STATUS >> 31 == 0) {
    }
    CLK_SYS_CTRL &= ~(uint32_t)SYS_FROM_PLL;
    while (CLK_SYS_SELECTED != 1) {
    }
    CLK_REF_CTRL = REF_FROM_XOSC;
    while (CLK_REF_SELECTED != 1 << REF_FROM_XOSC) {
    }
    WATCHDOG_TICK = 1 << 9 | 12; /* The timer counts microseconds. */

    RESETS_RESET |= RESET_PLL_SYS;
    leave_reset(RESET_PLL_SYS);
    PLL_SYS_FBDIV = 125;
    PLL_SYS_PWR = POST_DIVIDERS_OFF | DSM_OFF;
    while (PLL_SYS_CS >> 31 == 0) {
    }
    PLL_SYS_PRIM = 6 << 16 | 2 << 12;
    PLL_SYS_PWR = DSM_OFF;
    CLK_SYS_CTRL = 0; /* Its other source is chosen before it is switched to. */
    CLK_SYS_CTRL = SYS_FROM_PLL;
    while (CLK_SYS_SELECTED != 1 << SYS_FROM_PLL) {
    }
    CLK_PERI_CTRL = 1 << 11;
}

static void halt(void)
{
    for (;;) __asm__ volatile("bkpt");
}

void reset(void)
{
    start_clocks();
    const uint32_t *from = data_in_flash;
    uint32_t *to = data_start;
    while (to != data_end) *to++ = *from++;
    while (to != bss_end) *to++ = 0;
    main();
    halt();
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*reset)(void), (*non_maskable)(void), (*hard_fault)(void);
} VECTORS = {stack_top, reset, halt, halt};

/* The ROM copies the first 256 bytes of flash to RAM and runs them there, so this calls nothing.
 * It has the Pico's W25Q16 read four bits at a time, at a quarter of the CPU's clock: one read
 * with the command EBh and the mode A0h, after which the chip takes addresses with no command. */
__attribute__((section(".second_stage"), used)) void second_stage(void)
{
    enum { QUAD = 2 << 21, WORDS = 31 << 16, READ_AT_ADDRESS = 3 << 8 };
    enum { FRAMING = 4 << 11 | 8 << 2 }; /* Four idle clocks, after eight nibbles of address. */
    enum { BYTE_COMMAND = 2 << 8, QUAD_ADDRESS = 1, ALL_QUAD = 2, BUSY = 1, SENT = 4 };
    SSI_SSIENR = 0;
    SSI_BAUDR = 4;
    SSI_CTRLR0 = QUAD | WORDS | READ_AT_ADDRESS;
    SSI_CTRLR1 = 0;
    SSI_SPI_CTRLR0 = FRAMING | BYTE_COMMAND | QUAD_ADDRESS;
    SSI_SSIENR = 1;
    SSI_DR0 = 0xEB;
    SSI_DR0 = 0xA0;
    while ((SSI_SR & (BUSY | SENT)) != SENT) {
    }
    SSI_SSIENR = 0;
    SSI_SPI_CTRLR0 = 0xA0U << 24 | FRAMING | ALL_QUAD;
    SSI_SSIENR = 1;
    VTOR = (uintptr_t)&VECTORS;
    __asm__ volatile("msr msp, %0\n\tbx %1" : : "r"(stack_top), "r"(reset));
}
