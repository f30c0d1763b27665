#include "export/zip.h"

#include "host/messages.h"
#include "io/zip/zip.h"

#include <stdlib.h>
#include <time.h>
#include <zip.h>

enum { PLAIN_FILE_MODE = 0100644 };

static bool add_file(zip_t *archive, const zip_member *file)
{
    /* A zip keeps local time, so this is the same date in every zone. */
    const time_t date = mktime(&(struct tm){.tm_year = 100, .tm_mday = 1, .tm_isdst = -1});
    zip_source_t *source = zip_source_buffer(archive, file->bytes, file->size, 0);
    const zip_int64_t added =
        source ? zip_file_add(archive, file->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        fail("%s: this cannot go into a zip; see that its name is UTF-8", file->name);
        return false;
    }
    const zip_uint64_t index = (zip_uint64_t)added;
    zip_file_set_mtime(archive, index, date, 0);
    zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX,
                                     (zip_uint32_t)PLAIN_FILE_MODE << 16);
    return true;
}

static void *copy_out(zip_source_t *written, size_t *size)
{
    zip_stat_t facts;
    if (zip_source_stat(written, &facts) != 0 || zip_source_open(written) != 0) return NULL;
    *size = (size_t)facts.size;
    void *bytes = malloc(*size + 1);
    if (bytes) zip_source_read(written, bytes, facts.size);
    zip_source_close(written);
    return bytes;
}

/* What could not be opened again is not written. */
static bool is_within_limits(const zip_member *files, size_t count)
{
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) total += files[i].size;
    if (count <= IO_ZIP_MAX_FILES && total <= IO_ZIP_MAX_BYTES) return true;
    fail("the game is past the limit for a zip, which is %d files and %zu MB", IO_ZIP_MAX_FILES,
         IO_ZIP_MAX_BYTES >> 20);
    return false;
}

void *zip_of_files(const zip_member *files, size_t count, size_t *size)
{
    if (!is_within_limits(files, count)) return NULL;
    zip_source_t *written = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = written ? zip_open_from_source(written, ZIP_TRUNCATE, NULL) : NULL;
    if (archive) zip_source_keep(written);
    bool added = true;
    for (size_t i = 0; archive && added && i < count; i++) added = add_file(archive, &files[i]);
    const bool closed = archive && added && zip_close(archive) == 0;
    if (archive && !closed) zip_discard(archive);
    void *bytes = closed ? copy_out(written, size) : NULL;
    zip_source_free(written);
    if (added && !bytes) fail("out of memory");
    return bytes;
}
