/* The options that make art smaller for firmware. `render` takes them too, to show the result. */
#ifndef CLI_FIRMWARE_H
#define CLI_FIRMWARE_H

#include "cli/command.h"
#include "export/firmware/firmware.h"

/* clang-format off */
#define FIRMWARE_ART_OPTIONS \
    {"paletted", NULL, "art with a byte a texel, for firmware", 0}, \
    {"texture-size", "N", "halve each picture until no side is over N", 0}
/* clang-format on */

/* On a mistake it says what, and returns false. */
static inline bool read_art_options(const arguments *args, firmware_options *options)
{
    options->paletted = option_text(args, "paletted") != NULL;
    if (!option_whole(args, "texture-size", 1, SLAT_MAX_TEXTURE_SIDE, &options->texture_size))
        return false;
    if (!option_text(args, "tiny") || (!options->paletted && !options->texture_size)) return true;
    misuse(args, "the tiny engine has art of its own, and takes no --paletted or --texture-size");
    return false;
}

#endif
