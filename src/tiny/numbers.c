#include "numbers.h"

int16_t slat_tiny_sine(slat_tiny_angle angle)
{
    enum { BETWEEN = QUARTER_TURN / SINE_STEPS };
    uint16_t within = angle % QUARTER_TURN;
    if (angle & QUARTER_TURN) within = (uint16_t)(QUARTER_TURN - within);

    const uint16_t *entry = &slat_tiny_sines[within / BETWEEN];
    const uint16_t past = within % BETWEEN;
    uint16_t sine = entry[0];
    if (past) sine += (uint16_t)((multiply(entry[1] - entry[0], past) + BETWEEN / 2) / BETWEEN);
    return (int16_t)(angle / QUARTER_TURN < 2 ? (int16_t)sine : -(int16_t)sine);
}

static slat_tiny_angle shallow_arctangent(uint16_t rise, uint16_t run)
{
    const uint16_t tangent = divide_or_max((uint32_t)rise << 16, run);
    const uint16_t *entry = slat_tiny_tangents;
    for (uint16_t stride = SLOPE_STEPS / 2; stride; stride /= 2)
        if (entry[stride] <= tangent) entry += stride;

    const uint16_t between = entry[1] - entry[0];
    const uint16_t past =
        divide(multiply(tangent - entry[0], ANGLES_PER_SLOPE) + between / 2, between);
    return (slat_tiny_angle)((entry - slat_tiny_tangents) * ANGLES_PER_SLOPE + past);
}

slat_tiny_angle slat_tiny_arctangent(uint16_t rise, uint16_t run)
{
    if (rise <= run) return shallow_arctangent(rise, run);
    return (slat_tiny_angle)(QUARTER_TURN - shallow_arctangent(run, rise));
}
