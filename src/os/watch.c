#include "os/watch.h"

#include "os/files.h"

static uint64_t stir(uint64_t sum, uint64_t value)
{
    sum = (sum ^ value) * 0x9E3779B97F4A7C15;
    return sum ^ sum >> 32;
}

/* A file changed from `since` to now is left out, and so differs at the next look. The time is
 * that of the last change of any kind, which a copy that keeps its date also moves. */
static uint64_t sum_of_files(const char *const *paths, uint32_t count, uint64_t since)
{
    const uint64_t now = watch_clock();
    uint64_t sum = 1;
    for (uint32_t i = 0; i < count; i++) {
        const os_stat file = slat_os_stat(paths[i]);
        sum = stir(sum, i);
        /* A folder changes with each file made in it, and a pipe cannot be read again. */
        if (file.kind != OS_FILE || (file.changed >= since && file.changed <= now)) continue;
        sum = stir(stir(stir(sum, file.changed), file.size), file.inode);
    }
    return sum;
}

watch watch_start(const char *const *paths, uint32_t count, uint64_t began)
{
    const uint64_t sum = sum_of_files(paths, count, began);
    return (watch){paths, count, sum, sum};
}

bool watch_saw_save(watch *files)
{
    const uint64_t before = files->seen;
    files->seen = sum_of_files(files->paths, files->count, UINT64_MAX);
    return files->seen != files->loaded && files->seen == before;
}
