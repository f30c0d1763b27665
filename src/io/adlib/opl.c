#include "io/adlib/opl.h"

#ifdef SLAT_HAS_ADPLUG

/* Of the library's emulators, this is the only one in C with no global state. */
#include <adplug/nukedopl.h>
#include <stdlib.h>

/* One channel peaks at 4084, where a recording would at 32767. */
enum { GAIN = 3, KNEE = 24576, HEADROOM = INT16_MAX - KNEE };

struct opl_chip {
    opl3_chip emulated;
};

size_t slat_opl_bytes(void)
{
    return sizeof(opl_chip);
}

void slat_opl_reset(opl_chip *chip)
{
    OPL3_Reset(&chip->emulated, OPL_RATE);
}

void slat_opl_write(opl_chip *chip, unsigned address, uint8_t value)
{
    OPL3_WriteReg(&chip->emulated, (uint16_t)address, value);
}

/* A loud chord would clip, so x past the knee becomes x * H / (x + H): its slope starts at 1, and
 * it never reaches the headroom H. x is under 2^17 and H under 2^13. */
static int16_t amplified(int level)
{
    const int excess = abs(level) * GAIN - KNEE;
    if (excess <= 0) return (int16_t)(level * GAIN);
    const int limited = KNEE + excess * HEADROOM / (excess + HEADROOM);
    return (int16_t)(level < 0 ? -limited : limited);
}

int16_t slat_opl_step(opl_chip *chip)
{
    int16_t ears[2];
    OPL3_Generate(&chip->emulated, ears);
    return amplified(ears[0]);
}

int16_t slat_opl_channel(const opl_chip *chip, size_t channel)
{
    int16_t *const *operators = chip->emulated.channel[channel].out;
    return amplified(*operators[0] + *operators[1]);
}

#else

size_t slat_opl_bytes(void)
{
    return 0;
}

void slat_opl_reset(opl_chip *chip)
{
    (void)chip;
}

void slat_opl_write(opl_chip *chip, unsigned address, uint8_t value)
{
    (void)chip, (void)address, (void)value;
}

int16_t slat_opl_step(opl_chip *chip)
{
    (void)chip;
    return 0;
}

int16_t slat_opl_channel(const opl_chip *chip, size_t channel)
{
    (void)chip, (void)channel;
    return 0;
}

#endif
