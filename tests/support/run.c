#include "run.h"

#include "system.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct block {
    struct block *next;
    _Alignas(max_align_t) char bytes[];
} block;

const char SLAT_PROGRAM[] = SLAT_BUILD_DIR "/slat" PROGRAM_ENDING;

static block *blocks;
static const char *folder;

/* Memory that lasts, and stays reachable so that the leak checker lets it be. */
static char *keep(size_t size)
{
    block *fresh = calloc(1, sizeof *fresh + size);
    if (!fresh) abort();
    fresh->next = blocks;
    blocks = fresh;
    return fresh->bytes;
}

static void remove_folder(void)
{
    remove_tree(folder);
}

const char *scratch_path(const char *name)
{
    if (!folder) {
        folder = make_temporary_folder();
        if (!folder) abort();
        atexit(remove_folder);
    }
    const size_t size = strlen(folder) + 2 + strlen(name);
    char *path = keep(size);
    snprintf(path, size, "%s/%s", folder, name);
    return path;
}

const char *scratch_bytes(const char *name, const void *bytes, size_t size)
{
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_text(const char *name, const char *text)
{
    return scratch_bytes(name, text, strlen(text));
}

const char *file_bytes(const char *path, size_t *size)
{
    struct stat status;
    if (stat(path, &status) != 0) return NULL;
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char *bytes = keep((size_t)status.st_size + 1);
    const size_t count = fread(bytes, 1, (size_t)status.st_size, file);
    fclose(file);
    if (size) *size = count;
    return bytes;
}

run_result run_program(const char *input, const char *const *words)
{
    const char *in = scratch_text(".in", input);
    const char *out = scratch_path(".out");
    const char *err = scratch_path(".err");
    const int status = run_redirected(words, in, out, err);
    run_result result = {.status = status, .err = file_bytes(err, NULL)};
    result.out = file_bytes(out, &result.out_size);
    return result;
}

void assert_mentions_at(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part)) return;
    fail_msg("%s:%d: expected \"%s\" in:\n%s", file, line, part, text ? text : "(nothing)");
}
