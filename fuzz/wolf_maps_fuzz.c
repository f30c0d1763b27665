/* The input's first byte picks the game and the map. Then come GAMEMAPS, and MAPHEAD. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0) return 0;
    const char *name = data[0] == 0xFF ? "GAMEMAPS.MOD"
                       : data[0] & 1   ? "GAMEMAPS.SOD"
                                       : "GAMEMAPS.WL6";
    fuzz_load(data + 1, size - 1, name,
              (slat_load_options){.map = data[0] == 0xFF ? 0 : data[0] >> 1});
    return 0;
}
