/* Loads a level from files that exist only in the input. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "io/adlib/imf.h"
#include "io/files.h"

enum { MOST_FILES = 8, LONGEST_NAME = 31, LARGEST_BLOCK = 16 << 20 };

static const char DIVIDER[] = "\n=== ";

bool fuzz_fail_every_allocation;

typedef struct {
    char name[LONGEST_NAME + 1];
    const char *bytes;
    size_t size;
} file;

typedef struct {
    file files[MOST_FILES];
    size_t count;
} folder;

typedef struct {
    size_t calls, failing_call, live_blocks;
} heap;

static const char *find_divider(const char *from, const char *end)
{
    const size_t length = strlen(DIVIDER);
    for (; (size_t)(end - from) >= length; from++)
        if (*from == DIVIDER[0] && memcmp(from, DIVIDER, length) == 0) return from;
    return end;
}

static void split(const char *next, const char *end, const char *first_name, folder *into)
{
    strncpy(into->files[0].name, first_name, LONGEST_NAME);
    for (;;) {
        file *found = &into->files[into->count++];
        const char *divider = find_divider(next, end);
        found->bytes = next;
        found->size = (size_t)(divider - next);
        if (divider == end || into->count == MOST_FILES) return;
        next = divider + strlen(DIVIDER);
        for (size_t i = 0; next < end && *next++ != '\n' && i < LONGEST_NAME; i++)
            found[1].name[i] = next[-1];
    }
}

/* So that a level needs no picture of its own, any that it lacks is a built-in one. */
static int read_stand_in(const char *name, slat_take *take, void *taker)
{
    if (!slat_io_ends_with(name, ".png") || name[0] == '_') return ENOENT;
    const io_embedded *art = slat_io_embedded;
    while (strcmp(art->name, "art/bars.png") != 0) art++;
    take(taker, art->bytes, art->size);
    return 0;
}

static int read_file(void *user, const char *path, slat_take *take, void *taker)
{
    const folder *in = user;
    const char *name = slat_io_base_name(path);
    for (const file *each = in->files; each < in->files + in->count; each++) {
        if (strcmp(each->name, name) != 0) continue;
        const size_t half = each->size / 2;
        if (take(taker, each->bytes, half)) take(taker, each->bytes + half, each->size - half);
        return 0;
    }
    return read_stand_in(name, take, taker);
}

static int list_files(void *user, const char *path, slat_take *take, void *taker)
{
    const folder *in = user;
    if (strcmp(path, ".") != 0) return ENOTDIR;
    for (const file *each = in->files; each < in->files + in->count; each++)
        if (!take(taker, each->name, strlen(each->name))) break;
    return 0;
}

static void *resize(void *user, void *block, size_t bytes)
{
    heap *counts = user;
    if (!bytes) {
        counts->live_blocks -= block != NULL;
        free(block);
        return NULL;
    }
    if (++counts->calls == counts->failing_call || bytes > LARGEST_BLOCK) return NULL;
    counts->live_blocks += !block;
    return realloc(block, bytes);
}

/* A message goes to a terminal, so a file's bytes must not reach it raw. */
static void check_message(const char *text)
{
    require(*text);
    for (; *text; text++) require((unsigned char)*text >= ' ' && *text != 0x7F);
}

/* A tune is read only as it plays. */
static void hear_tunes(const slat_level *level)
{
    enum { FRAMES = 256 };
    for (uint32_t i = 0; i < level->track_count; i++) {
        if (!imf_is_track(&level->tracks[i])) continue;
        sample_source *source = slat_io_loop_track(&level->tracks[i]);
        float frames[2 * FRAMES];
        require(source);
        source->read(source, frames, FRAMES);
        source->close(source);
    }
}

/* Returns how many allocations the load asked for. */
static size_t load(const char *name, slat_load_options options, size_t failing_call)
{
    heap counts = {.failing_call = failing_call};
    options.allocator = (slat_allocator){resize, &counts};
    const slat_loaded *loaded = slat_load(name, &options);
    require(!loaded->level != !loaded->error);
    require(loaded->error || !failing_call);
    if (loaded->error) check_message(loaded->error);
    for (uint32_t i = 0; i < loaded->warning_count; i++) check_message(loaded->warnings[i]);
    for (uint32_t i = 0; i < loaded->file_count; i++) require(loaded->files[i]);
    if (loaded->level) {
        fuzz_check_level(loaded->level);
        fuzz_play(loaded->level);
        hear_tunes(loaded->level);
    }
    slat_unload(loaded);
    require(counts.live_blocks == 0);
    return counts.calls;
}

void fuzz_load(const uint8_t *data, size_t size, const char *name, slat_load_options options)
{
    folder in = {0};
    split((const char *)data, (const char *)data + size, name, &in);
    options.files = (slat_files){read_file, list_files, &in};
    options.check = true;
    const size_t calls = load(name, options, 0);
    if (fuzz_fail_every_allocation)
        for (size_t call = 1; call <= calls; call++) load(name, options, call);
    else if (size % 4 == 0)
        load(name, options, 1 + size * 7919 % calls);
}

void fuzz_load_after(const void *start, size_t start_size, const uint8_t *data, size_t size,
                     const char *name, slat_load_options options)
{
    uint8_t *joined = fuzz_allocate(start_size + size);
    memcpy(joined, start, start_size);
    memcpy(joined + start_size, data, size);
    fuzz_load(joined, start_size + size, name, options);
    free(joined);
}
