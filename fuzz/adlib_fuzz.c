/* The input's first byte says what follows: an IMF, or a set's AUDIOHED and AUDIOT. */
#include <string.h>

#include "fuzz.h"

#define LEVEL "slat: 1\nmusic: in.imf\ngrid: E.#\n=== in.imf\n"

/* At byte 2 is the header of a map of two cells, whose planes are the start and a key. */
static const char SET[] = "\0\0\x28\0\0\0\x2E\0\0\0\0\0\0\0\6\0\6\0\0\0\2\0\1\0"
                          "Two cells\0\0\0\0\0\0\0"
                          "\4\0\x6C\0\x6C\0\4\0\x14\0\x2B\0"
                          "\n=== MAPHEAD.WL6\n\xCD\xAB\2\0\0\0\n=== AUDIOHED.WL6\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0) return 0;
    const slat_load_options usual = {0};
    if (data[0] & 1)
        fuzz_load_after(LEVEL, strlen(LEVEL), data + 1, size - 1, "level.yaml", usual);
    else
        fuzz_load_after(SET, sizeof SET - 1, data + 1, size - 1, "GAMEMAPS.WL6", usual);
    return 0;
}
