/* The AdLib's chip, a Yamaha OPL2, as libadplug emulates it. A build may lack that library. */
#ifndef IO_ADLIB_OPL_H
#define IO_ADLIB_OPL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The chip's own rate. Its successor, which is what is emulated, has two banks of nine channels. */
enum { OPL_RATE = 49716, OPL_BANK_CHANNELS = 9, OPL_CHANNELS = 2 * OPL_BANK_CHANNELS };

typedef struct opl_chip opl_chip;

/* The memory that a chip takes. 0: this build has none, and nothing below may be called. */
size_t slat_opl_bytes(void);

/* It must not move from then on. */
void slat_opl_reset(opl_chip *chip);
/* The second bank's registers are 0x100 higher. */
void slat_opl_write(opl_chip *chip, unsigned address, uint8_t value);
/* Runs for one sample, and returns it. */
int16_t slat_opl_step(opl_chip *chip);
/* One channel's part in that sample. */
int16_t slat_opl_channel(const opl_chip *chip, size_t channel);

#define OPL_MISSING "this build of Slat has no AdLib emulator (libadplug)"

#endif
