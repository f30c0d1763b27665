#include "export/outside.h"

#include "game/game.h"
#include "host/messages.h"
#include "io/loader.h"
#include "os/paths.h"

#include <stdlib.h>
#include <string.h>

outside_files outside_open(const slat_loaded *first)
{
    /* A level finds its art beside the name that it was given, even if that is a link. */
    const bool is_folder = slat_os_stat(first->path).kind == OS_FOLDER;
    return (outside_files){(is_folder ? os_real_path : os_real_folder)(first->path), json_object()};
}

void outside_close(outside_files *found)
{
    free(found->folder);
    json_decref(found->warnings);
}

static bool lies_in(const char *path, const char *folder)
{
    const size_t length = strlen(folder) - slat_io_ends_with(folder, "/");
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length]);
}

/* A file that was only looked for has no real path. */
static void add_file(outside_files *found, const slat_loaded *user, const char *path)
{
    char *real = found->folder ? os_real_path(path) : NULL;
    if (real && !lies_in(real, found->folder) && !json_object_get(found->warnings, real)) {
        char *line = format_text("%s: '%s' comes from outside the level's folder, and an export "
                                 "passes it on: %s",
                                 user->path, path, real);
        if (line) slat_io_make_printable(line);
        json_object_set_new_nocheck(found->warnings, real, json_string(line));
        free(line);
    }
    free(real);
}

void outside_add_level(outside_files *found, const slat_loaded *loaded)
{
    /* The palette is one that the user named. */
    const char *palette = loaded->options.palette;
    for (uint32_t i = 0; i < loaded->file_count; i++)
        if (!palette || strcmp(loaded->files[i], palette) != 0)
            add_file(found, loaded, loaded->files[i]);
}

void outside_add_next(outside_files *found, const slat_loaded *loaded)
{
    json_t *seen = json_object();
    for (uint32_t onward = 1; onward <= slat_game_onward_count(loaded->level); onward++) {
        const char *name = slat_game_next_level(loaded->level, onward);
        if (!name || name[0] == '#' || json_object_get(seen, name)) continue;
        json_object_set_new_nocheck(seen, name, json_null());
        const slat_loaded *next = slat_io_outline_next(loaded, name);
        add_file(found, loaded, next->path);
        slat_unload(next);
    }
    json_decref(seen);
}

void outside_print(const outside_files *found)
{
    const char *real = NULL;
    json_t *line = NULL;
    json_object_foreach(found->warnings, real, line)
        print_line(stderr, "warning: %s", json_string_value(line));
}
