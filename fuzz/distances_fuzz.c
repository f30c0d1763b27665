/* A learner's distances are either refused with a cause, or within the limits. */
#include "cli/compare/distances.h"
#include "fuzz.h"
#include "io/loader.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static distances found;
    io_loader *loader = slat_io_open_loader("mine.txt", &(slat_load_options){0});
    require(loader);
    const bool accepted = distances_parse(&found, loader, (const char *)data, size);
    require(accepted != io_failed(loader));
    if (accepted) {
        require(found.count >= MIN_DISTANCES && found.count <= SLAT_MAX_FRAME_SIDE);
        require(found.decimals >= 0 && found.decimals <= MAX_DECIMALS);
    }
    slat_unload(&loader->loaded);
    return 0;
}
