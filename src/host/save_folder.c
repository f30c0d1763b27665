/* A game is known by three things: where its first level is, its name, and how that level plays.
 * Any one may change, as when it is moved, renamed or edited, and it keeps its saves. */
#include "host/save_folder.h"

#include "game/digest.h"
#include "host/output.h"
#include "io/loader.h"
#include "os/paths.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A mark is two sums, each with a space after it, and then the path. */
#define MARK_FILE "game.txt"
enum { SUM_BYTES = 17, PATH_AT = 2 * SUM_BYTES, MOST_MARK_BYTES = 1 << 16 };

static uint64_t sum_text(const char *text)
{
    uint64_t sum = 0;
    while (*text) sum = digest(sum, (uint8_t)*text++);
    return sum;
}

/* With a zero after it. */
static uint8_t *read_whole(const char *path, size_t most, size_t *size)
{
    const os_stat found = path ? slat_os_stat(path) : (os_stat){0};
    *size = 0;
    if (found.kind == OS_ABSENT) return NULL;
    FILE *file = found.kind == OS_FILE && found.size <= most ? fopen(path, "rb") : NULL;
    uint8_t *bytes = calloc(file ? (size_t)found.size + 1 : 1, 1);
    if (file && bytes) *size = fread(bytes, 1, (size_t)found.size, file);
    if (file) fclose(file);
    return bytes;
}

typedef enum { UNLIKE, MOVED, IN_PLACE, SAME } likeness;

static likeness compare_marks(const char *old, const char *mark)
{
    if (!old || strlen(old) <= PATH_AT) return UNLIKE;
    const bool named = !memcmp(old, mark, SUM_BYTES);
    const bool plays = !memcmp(old + SUM_BYTES, mark + SUM_BYTES, SUM_BYTES);
    if (!strcmp(old + PATH_AT, mark + PATH_AT))
        return named && plays ? SAME : named || plays ? IN_PLACE : UNLIKE;
    const bool gone = os_is_rooted(old + PATH_AT) && slat_os_stat(old + PATH_AT).kind == OS_ABSENT;
    return named && plays && gone ? MOVED : UNLIKE;
}

typedef struct {
    const char *root;
    save_folder found;
    likeness best;
} search;

static bool weigh_folder(void *user, const void *name, size_t length)
{
    search *so_far = user;
    char *path = format_text("%s/%.*s", so_far->root, (int)length, (const char *)name);
    char *file = path ? format_text("%s/" MARK_FILE, path) : NULL;
    char *old = (char *)read_whole(file, MOST_MARK_BYTES, &(size_t){0});
    const likeness alike = compare_marks(old, so_far->found.mark);
    free(old);
    free(file);
    free(alike > so_far->best ? so_far->found.path : path);
    if (alike <= so_far->best) return true;
    so_far->found.path = path;
    so_far->best = alike;
    return true;
}

static char *unused_folder(const char *root, const char *mark)
{
    for (uint32_t number = (uint32_t)sum_text(mark);; number++) {
        char *path = format_text("%s/%08" PRIx32, root, number);
        if (!path || !os_name_is_taken(path)) return path;
        free(path);
    }
}

static bool write_mark(const save_folder *folder)
{
    char *path = format_text("%s/" MARK_FILE, folder->path);
    const bool written = path && write_file(path, folder->mark, strlen(folder->mark));
    free(path);
    return written;
}

/* A level that comes through a pipe could be any. */
static char *mark_of(const slat_loaded *first, uint64_t identity)
{
    /* A level in a zip is no file itself, and the zip is the first that was read. */
    const bool is_zipped = first->file_count && slat_os_stat(first->path).kind == OS_ABSENT;
    const char *path = is_zipped ? first->files[0] : slat_io_main_file(first);
    char *place = slat_io_built_in_name(first->path)      ? format_text("%s", first->path)
                  : slat_os_stat(path).kind == OS_SPECIAL ? NULL
                                                          : os_real_path(path);
    char *mark = place ? format_text("%016" PRIx64 " %016" PRIx64 " %s",
                                     sum_text(first->level->name), identity, place)
                       : NULL;
    free(place);
    return mark;
}

save_folder save_folder_find(const slat_loaded *first, uint64_t identity)
{
    char *root = os_user_path(OS_DATA, "saves");
    search so_far = {root, {.mark = mark_of(first, identity)}, UNLIKE};
    if (root && so_far.found.mark) {
        slat_os_list(root, weigh_folder, &so_far);
        if (so_far.best == UNLIKE) so_far.found.path = unused_folder(root, so_far.found.mark);
        if (so_far.best != UNLIKE && so_far.best != SAME) write_mark(&so_far.found);
    }
    free(root);
    return so_far.found;
}

void save_folder_close(save_folder *folder)
{
    free(folder->path);
    free(folder->mark);
    *folder = (save_folder){0};
}

typedef struct {
    const char *name;
    unsigned last;
} numbering;

static bool note_number(void *user, const void *bytes, size_t length)
{
    numbering *so_far = user;
    const char *name = bytes;
    const size_t stem = strlen(so_far->name);
    if (length <= stem || memcmp(name, so_far->name, stem) != 0 || name[stem] != '-') return true;
    char *end = NULL;
    const unsigned long number = strtoul(name + stem + 1, &end, 10);
    if (!strcmp(end, ".sav") && number > so_far->last && number < INT32_MAX)
        so_far->last = (unsigned)number;
    return true;
}

unsigned save_folder_last(const save_folder *folder, const char *name)
{
    numbering so_far = {name, 0};
    if (folder->path) slat_os_list(folder->path, note_number, &so_far);
    return so_far.last;
}

static char *file_path(const save_folder *folder, const char *name)
{
    return folder->path ? format_text("%s/%s.sav", folder->path, name) : NULL;
}

uint8_t *save_folder_read(const save_folder *folder, const char *name, size_t *size)
{
    char *path = file_path(folder, name);
    uint8_t *bytes = read_whole(path, SAVE_MAX_BYTES, size);
    free(path);
    return bytes;
}

bool save_folder_write(const save_folder *folder, const char *name, save_bytes file)
{
    char *path = file_path(folder, name);
    if (path)
        os_make_folders(path, true, &(size_t){0}); /* If it fails, the writing says why. */
    else
        fail("there is nowhere to save, as %s",
             folder->mark ? OS_NO_USER_FOLDER : "the level is in no file");
    const bool written = path && write_mark(folder) && write_file(path, file.bytes, file.size);
    free(path);
    return written;
}
