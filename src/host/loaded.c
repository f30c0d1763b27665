#include "host/loaded.h"

#include "host/messages.h"
#include "level/sprites.h"
#include "os/files.h"

#include <stdlib.h>

/* With no "slat:" before them, so that an editor can jump to the place. */
void level_print_messages(const slat_loaded *loaded)
{
    if (loaded->error) {
        fprintf(stderr, "%s\n", loaded->error);
        remember_message(loaded->error);
        return;
    }
    for (uint32_t i = 0; i < loaded->warning_count; i++)
        fprintf(stderr, "warning: %s\n", loaded->warnings[i]);
}

bool level_spares(const slat_loaded *loaded, const char *path)
{
    const os_stat target = path ? slat_os_stat(path) : (os_stat){0};
    for (uint32_t i = 0; target.kind == OS_FILE && i < loaded->file_count; i++) {
        if (os_same_file(target, slat_os_stat(loaded->files[i]))) {
            fail("%s: this file is part of the level; name another to write", path);
            return false;
        }
    }
    return true;
}

slat_sprite *level_sprites(const slat_level *level)
{
    slat_sprite *sprites = calloc((size_t)level->thing_count + 1, sizeof *sprites);
    if (!sprites) {
        fail("out of memory");
        return NULL;
    }
    list_placed_sprites(level, sprites);
    return sprites;
}
