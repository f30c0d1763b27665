#include "cli/compare/advice.h"

#include "host/messages.h"

#include <math.h>

static const char *const NAMES[MISTAKE_COUNT] = {"fisheye", "angles", "mirrored",
                                                 "scale",   "fov",    "marching"};

PRINTF_LIKE(1) static sentence say(const char *format, ...)
{
    sentence said;
    va_list values;
    va_start(values, format);
    vsnprintf(said.chars, sizeof said.chars, format, values);
    va_end(values);
    return said;
}

const char *likely_name(const verdict *result)
{
    for (mistake which = 0; which < MISTAKE_COUNT; which++)
        if (method_has(&result->theirs, which)) return NAMES[which];
    return result->wrong_columns ? "unknown" : NULL;
}

static sentence advise_on(mistake which, const method *theirs)
{
    switch (which) {
    case MISTAKE_FISHEYE:
        return say("Your distances run along each ray, which bends straight walls (fisheye): "
                   "multiply each by the cosine of the angle between its ray and the view.");
    case MISTAKE_ANGLES:
        return say("Your rays are spaced by even angles, which bows walls: space them evenly along "
                   "the camera plane, as dir + plane * (2 * x / w - 1).");
    case MISTAKE_MIRRORED:
        return say("Your view is mirrored left to right: negate the camera plane, or sweep the "
                   "angles the other way, since y grows down the map.");
    case MISTAKE_SCALE:
        return say("Your distances are %.4g times the right ones, as if in pixels: divide them by "
                   "%.4g to get cells.",
                   theirs->scale, theirs->scale);
    case MISTAKE_MARCHING:
        return say("Your rays advance in fixed steps of about %.2g of a cell, so they miss the "
                   "wall's face: step from one grid line to the next instead (a DDA).",
                   theirs->step);
    default:
        return say("Your distances fit a field of view of %.5g degrees (a plane of %.3g): pass "
                   "--fov %.5g, or make your plane tan(fov / 2) long.",
                   theirs->fov, tan(theirs->fov * atan(1) / 90), theirs->fov);
    }
}

int advise(sentence advice[MAX_SENTENCES], const verdict *result, const distances *given)
{
    int count = 0;
    for (mistake which = 0; which < MISTAKE_COUNT; which++)
        if (method_has(&result->theirs, which)) advice[count++] = advise_on(which, &result->theirs);
    if (count) return count;
    if (!result->wrong_columns)
        advice[0] = say("All %d distances are right%s.", given->count,
                        given->decimals < 3 ? ", as far as so few decimals can show" : "");
    else
        advice[0] = say("None of the usual mistakes gives these distances: %s.",
                        result->wrong_columns > given->count / 2
                            ? "check that the map, --at and --angle (0 is east, 90 is south) are "
                              "your program's"
                            : "most are right, so follow the worst column's ray through your code");
    return 1;
}

static sentence describe_distance(double distance)
{
    return isnan(distance)   ? say("not a number")
           : isinf(distance) ? say("no hit")
                             : say("%.7g", round(distance * 1000) / 1000);
}

sentence describe_worst(const verdict *result, const distances *given)
{
    const int32_t column = result->worst_column;
    return say("Wrong in %d of %d columns. The worst is column %d: yours is %s, and Slat's is %s.",
               result->wrong_columns, given->count, column,
               describe_distance(given->values[column]).chars,
               describe_distance(result->ours[column]).chars);
}
