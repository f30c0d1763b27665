#include "export/campaign.h"

#include "export/outside.h"
#include "export/recordings.h"
#include "export/route.h"
#include "game/game.h"
#include "host/loaded.h"
#include "host/messages.h"
#include "host/save_level.h"
#include "pack/write.h"

#include <stdlib.h>

typedef struct {
    packer *writer;
    outside_files outside;
    const char *destination;
    recordings *tunes; /* NULL: they stay as they are. */
} packing;

/* A page that opens on an error is of use to no one. */
static bool can_start(const slat_loaded *loaded)
{
    const slat_level *level = loaded->level;
    const size_t bytes = slat_game_bytes(level);
    void *memory = malloc(bytes);
    game *trial = NULL;
    const slat_status status =
        slat_game_init(&trial, memory, bytes, level, &(slat_game_options){0});
    const slat_cell start = slat_cell_of(level->start);
    if (status == SLAT_BLOCKED)
        fail("%s: the player cannot start in cell (%d, %d), which is a wall or outside the map",
             loaded->path, start.x, start.y);
    else if (status != SLAT_OK)
        fail("%s: %s", loaded->path, memory ? slat_status_text(status) : "out of memory");
    free(memory);
    return status == SLAT_OK;
}

static bool add_level(void *user, const route_stop *stop)
{
    packing *so_far = user;
    const slat_loaded *loaded = stop->loaded;
    if (!level_spares(loaded, so_far->destination) || !can_start(loaded)) return false;
    outside_add_level(&so_far->outside, loaded);
    char *path = save_level_path(stop->first, loaded);
    packed_level packed = {.level = *loaded->level,
                           .next = stop->onward[SLAT_EXIT_NEXT],
                           .secret_next = stop->onward[SLAT_EXIT_SECRET],
                           .destinations = stop->onward + SLAT_EXIT_SECRET + 1,
                           .path = path,
                           .map = loaded->options.map};
    const char *fault = path ? NULL : "out of memory";
    if (!fault && so_far->tunes) fault = recordings_replace_tunes(so_far->tunes, &packed.level);
    if (!fault) fault = packer_add(so_far->writer, &packed);
    if (fault) fail("%s", fault);
    free(path);
    return !fault;
}

static void *pack_route(const slat_loaded *first, const char *destination, recordings *tunes,
                        size_t *size)
{
    packing so_far = {packer_open(), outside_open(first), destination, tunes};
    const bool fine = so_far.writer && route_follow(first, true, add_level, &so_far);
    if (fine) outside_print(&so_far.outside);
    outside_close(&so_far.outside);
    void *bytes = fine ? packer_bytes(so_far.writer, size) : NULL;
    if (!so_far.writer || (fine && !bytes)) fail("out of memory");
    packer_close(so_far.writer);
    return bytes;
}

void *campaign_pack(const slat_loaded *first, const char *destination, size_t *size)
{
    return pack_route(first, destination, NULL, size);
}

void *campaign_pack_recorded(const slat_loaded *first, const char *destination, size_t *size)
{
    recordings tunes = {0};
    void *bytes = pack_route(first, destination, &tunes, size);
    recordings_free(&tunes);
    return bytes;
}
