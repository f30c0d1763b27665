#include "host/output.h"

#include "os/paths.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool give_up(output *out)
{
    fail("%s: cannot write it: %s", out->path,
         errno == EBUSY ? "it is running, or another program has it open" : strerror(errno));
    output_discard(out);
    return false;
}

bool output_open(output *out, const char *path)
{
    return os_output_open(out, path) || give_up(out);
}

bool output_flush(output *out)
{
    return (fflush(out->file) == 0 && !ferror(out->file)) || give_up(out);
}

bool output_commit(output *out)
{
    const bool done = output_flush(out) && (os_output_commit(out) || give_up(out));
    output_discard(out);
    return done;
}

bool write_file(const char *path, const void *bytes, size_t size)
{
    output out;
    if (!output_open(&out, path)) return false;
    fwrite(bytes, 1, size, out.file);
    return output_commit(&out);
}

bool may_replace(const char *path, const char *ending, const char *first_bytes)
{
    if (!path || slat_io_ends_with(path, ending) || os_is_standard_output(path)) return true;
    const os_stat old = slat_os_stat(path);
    if (old.kind != OS_FILE || !old.size) return true;
    FILE *file = fopen(path, "rb");
    while (file && *first_bytes && getc(file) == (unsigned char)*first_bytes) first_bytes++;
    if (file) fclose(file);
    if (!*first_bytes) return true;
    fail("%s: this is not a %s file, so it is left alone; name another to write", path, ending);
    return false;
}

char *absolute_path(const char *path)
{
    const char *slash = strrchr(path, '/');
    char *folder = os_real_folder(path);
    char *whole = folder ? format_text("%s%s%s", folder, slat_io_ends_with(folder, "/") ? "" : "/",
                                       slash ? slash + 1 : path)
                         : format_text("%s", path);
    free(folder);
    return whole;
}

bool same_output(const char *one, const char *other)
{
    const os_stat first = slat_os_stat(one);
    if (first.kind == OS_FILE) return os_same_file(first, slat_os_stat(other));
    char *paths[] = {absolute_path(one), absolute_path(other)};
    const bool same = paths[0] && paths[1] && strcmp(paths[0], paths[1]) == 0;
    free(paths[0]);
    free(paths[1]);
    return same;
}

json_t *json_figure(double number)
{
    const bool whole = number == floor(number) && fabs(number) < 1e15;
    return whole ? json_integer((json_int_t)number) : json_real(number);
}

bool print_json(json_t *value)
{
    /* 15 digits: more than a slat_fixed holds, and few enough that 0.1 prints as 0.1. */
    char *text = json_dumps(value, JSON_COMPACT | JSON_REAL_PRECISION(15));
    json_decref(value);
    if (!text) {
        fail("out of memory");
        return false;
    }
    /* jansson escapes the control codes below a space, but not DEL or C1 (0xC2 0x80 to 0x9F). */
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        const bool is_c1 = at[0] == 0xC2 && at[1] < 0xA0;
        at += is_c1;
        if (is_c1 || *at == 0x7F)
            printf("\\u%04X", *at);
        else
            putchar(*at);
    }
    putchar('\n');
    free(text);
    return true;
}
