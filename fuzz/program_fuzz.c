/* Whatever is given as slat.exe is changed only within its own bytes. */
#include "export/program/pe.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const slat_colour TEXELS[3 * 5] = {0xFF102030, 0x80405060};
    uint8_t *bytes = malloc(size + !size);
    require(bytes);
    memcpy(bytes, data, size);
    const slat_texture icon = {.texels = TEXELS, .width = 3, .height = 5};
    require(pe_make_game(bytes, size, "Zoë's 城 😀", &icon) || !memcmp(bytes, data, size));
    free(bytes);
    return 0;
}
