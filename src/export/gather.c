/* Finds the files of a game, and the names that they need in a zip. */
#include "export/outside.h"
#include "export/route.h"
#include "export/zip.h"
#include "game/stored/save.h"
#include "host/loaded.h"
#include "host/messages.h"
#include "io/loader.h"
#include "os/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define TRIAL_NAME "game.zip"

/* All its memory is the reader's. */
typedef struct {
    io_loader *reader;
    const char *destination;
    const char *home; /* What each path starts with: the first level's folder, and a slash. */
    io_array files;   /* Of zip_member, named from `home`. The first level is the first. */
    io_table names;
    size_t level_count;
    bool leads_back; /* To the first level, or includes it. */
    outside_files outside;
} gathering;

static bool add_file(gathering *so_far, const char *path)
{
    io_loader *reader = so_far->reader;
    const size_t length = strlen(so_far->home);
    /* Built-in art stays so. A path from the root is left for the trial to refuse. */
    if (strncmp(path, so_far->home, length) != 0 ||
        (!length && (os_is_rooted(path) || slat_io_built_in_name(path))))
        return true;
    char *name = slat_io_copy(reader, path + length, strlen(path + length));
    if (name) slat_io_shorten(name);
    io_value *known = name ? slat_io_enter(reader, &so_far->names, name, strlen(name)) : NULL;
    if (!known || known->number++) return known != NULL;
    io_file file;
    if (!slat_io_read(reader, path, io_in_file(path), &file)) return false;
    zip_member *added = slat_io_push(reader, &so_far->files, 1, sizeof *added);
    if (added) *added = (zip_member){name, file.bytes, file.size};
    return added != NULL;
}

static bool add_level(void *user, const route_stop *stop)
{
    gathering *so_far = user;
    const io_loader *level = (const io_loader *)stop->loaded;
    const char *const *paths = level->sources.items;
    if (!level_spares(stop->loaded, so_far->destination)) return false;
    outside_add_level(&so_far->outside, stop->loaded);
    so_far->level_count++;
    for (uint32_t i = 1; i <= slat_game_onward_count(stop->loaded->level); i++)
        so_far->leads_back = so_far->leads_back || stop->onward[i] == 1;
    const char *first = so_far->files.count ? ((zip_member *)so_far->files.items)->name : "";
    const io_value *uses = slat_io_find(&so_far->names, first, strlen(first));
    const size_t before = uses ? uses->number : 0;
    for (size_t i = 0; i < level->sources.count; i++)
        if (!add_file(so_far, paths[i])) return false;
    const bool includes_first = uses && stop->loaded != stop->first && uses->number > before;
    so_far->leads_back = so_far->leads_back || includes_first;
    return true;
}

/* Among several, the first level must be called level. Where others know it by its own name, a
 * level.yaml that includes it stands in for it. */
static bool name_first_level(gathering *so_far)
{
    io_loader *reader = so_far->reader;
    zip_member *first = so_far->files.items;
    const char *ending = first ? strrchr(first->name, '.') : NULL;
    if (so_far->level_count == 1 || !ending) return true;
    const bool is_yaml = slat_io_is_yaml(first->name);
    if (!is_yaml && !slat_io_is_tiled(first->name) && slat_io_names_wolf3d(first->name))
        return true;
    char *name = format_text("level%s", is_yaml ? ".yaml" : ending);
    json_t *quoted = json_string(first->name);
    char *value = json_dumps(quoted, JSON_ENCODE_ANY);
    char *text = value ? format_text("include: %s\n", value) : NULL;
    const bool is_free = name && text && !slat_io_find(&so_far->names, name, strlen(name));
    if (is_free && !so_far->leads_back) first->name = slat_io_copy(reader, name, strlen(name));
    zip_member *added = is_free && so_far->leads_back && is_yaml
                            ? slat_io_push(reader, &so_far->files, 1, sizeof *added)
                            : NULL;
    if (added)
        *added = (zip_member){"level.yaml", slat_io_copy(reader, text, strlen(text)), strlen(text)};
    json_decref(quoted);
    free(name);
    free(value);
    free(text);
    return !io_failed(reader);
}

static size_t steps_up(const char *name)
{
    size_t steps = 0;
    for (; slat_io_leads_up(name) && name[2]; name += 3) steps++;
    return steps;
}

/* The zip's root is the nearest folder that holds every file. */
static bool raise_root(gathering *so_far)
{
    zip_member *files = so_far->files.items;
    size_t steps = 0;
    for (size_t i = 0; i < so_far->files.count; i++)
        if (steps_up(files[i].name) > steps) steps = steps_up(files[i].name);
    if (!steps) return true;
    const io_zip *archive = &so_far->reader->zip;
    char *real = archive->handle ? format_text("%s", so_far->home) : os_real_folder(so_far->home);
    if (!real) return io_fail(so_far->reader, io_in_file(NULL), "its folder cannot be found");
    const char *folders = real + strlen(real) - (archive->handle != NULL);
    while (folders > real && (*--folders != '/' || --steps)) continue;
    for (size_t i = 0; i < so_far->files.count && !io_failed(so_far->reader); i++) {
        char *name = slat_io_inside(so_far->reader, folders + (*folders == '/'), files[i].name);
        if (name) slat_io_shorten(name);
        files[i].name = name;
    }
    free(real);
    return !io_failed(so_far->reader);
}

static int read_trial(void *user, const char *path, slat_take *take, void *taker)
{
    const zip_member *made = user;
    if (strcmp(path, made->name) != 0) return ENOENT;
    take(taker, made->bytes, made->size);
    return 0;
}

static bool pass_by(void *user, const route_stop *stop)
{
    (void)user, (void)stop;
    return true;
}

/* It is loaded as whoever gets it will load it. */
static bool opens_alike(const slat_loaded *first, const char *destination, zip_member made)
{
    made.name = destination ? slat_io_base_name(destination) : TRIAL_NAME;
    if (!slat_io_ends_with(made.name, ".zip")) made.name = TRIAL_NAME;
    const slat_loaded *trial =
        slat_load(made.name, &(slat_load_options){.files = {.read = read_trial, .user = &made}});
    const bool alike = !trial->error && save_identity(trial->level) == save_identity(first->level);
    if (trial->error)
        fail("the zip would not load: %s", trial->error);
    else if (!alike)
        fail("%s: a zip would start in %s, and not here; name the first level level.yaml",
             first->path, slat_io_base_name(trial->path));
    const bool whole = alike && route_follow(trial, false, pass_by, NULL);
    slat_unload(trial);
    return whole;
}

static bool gather(gathering *so_far, const slat_loaded *first, bool warns)
{
    io_loader *reader = so_far->reader;
    const bool is_folder = slat_os_stat(first->path).kind == OS_FOLDER;
    so_far->home = is_folder ? slat_io_inside(reader, first->path, "")
                             : slat_io_copy(reader, first->path,
                                            (size_t)(slat_io_base_name(first->path) - first->path));
    return so_far->home && slat_io_enter_zip(reader) &&
           (is_folder || add_file(so_far, first->path)) &&
           route_follow(first, warns, add_level, so_far) && name_first_level(so_far) &&
           raise_root(so_far);
}

void *zip_of_game(const slat_loaded *first, const char *destination, bool warns, size_t *size)
{
    gathering so_far = {.reader = slat_io_open_loader(first->path, &first->options),
                        .destination = destination};
    if (!so_far.reader) {
        fail("out of memory");
        return NULL;
    }
    so_far.outside = outside_open(first);
    void *bytes = gather(&so_far, first, warns)
                      ? zip_of_files(so_far.files.items, so_far.files.count, size)
                      : NULL;
    if (io_failed(so_far.reader)) fail("%s", so_far.reader->error);
    slat_unload(&so_far.reader->loaded);
    if (bytes && !opens_alike(first, destination, (zip_member){.bytes = bytes, .size = *size})) {
        free(bytes);
        bytes = NULL;
    }
    if (bytes && warns) outside_print(&so_far.outside);
    outside_close(&so_far.outside);
    return bytes;
}
