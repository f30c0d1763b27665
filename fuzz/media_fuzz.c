/* The input is a level's picture or, unless it starts as one does, its sound and its music. */
#include <string.h>

#include "fuzz.h"
#include "vorbis_leak.h"

/* A TGA is known only by its name. */
#define LEVEL(use) "slat: 1\n" use "\ngrid: E.#\n=== in.tga\n"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const bool is_picture =
        size < 2 || strchr("\x89GB/", data[0]) || (data[0] == 0xFF && data[1] == 0xD8);
    const char *level = is_picture ? LEVEL("tiles: {'#': {wall: in.tga}}")
                                   : LEVEL("sounds: {hurt: in.tga}\nmusic: in.tga");
    fuzz_load_after(level, strlen(level), data, size, "level.yaml", (slat_load_options){0});
    return 0;
}
