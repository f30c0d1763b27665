/* Loading a level, checking it, and making its game into a page. */
#include "core.h"
#include "export/export.h"
#include "export/level_file.h"
#include "host/loaded.h"

#include <stdlib.h>

/* Gives the tiles of its cells, then their symbols if it has a grid, and then its report. */
EXPORT("load") const slat_loaded *core_load(const char *path)
{
    trim_decoded_pictures();
    io_loader *loader = open_reader(path);
    slat_io_run(loader);
    if (!io_failed(loader)) give_json(report_of(loader));
    const slat_loaded *loaded = slat_io_close_loader(loader);
    if (!loaded->error) return loaded;
    level_print_messages(loaded);
    slat_unload(loaded);
    return NULL;
}

EXPORT("unload") void core_unload(const slat_loaded *loaded)
{
    slat_unload(loaded);
}

EXPORT("check") void core_check(const char *path)
{
    const slat_loaded *loaded =
        slat_load(path, &(slat_load_options){.check = true, .files = project_files});
    level_print_messages(loaded);
    slat_unload(loaded);
}

EXPORT("levelFile") void core_level_file(const char *path)
{
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    const slat_loaded source = {.path = path, .options.files = project_files};
    const bool done = file && export_level_file(file, &source, path);
    if (file && fclose(file) == 0 && done) page_give(text, size);
    free(text);
}

/* With an x below 0, the game starts where the level says. */
EXPORT("page")
void core_page(const char *path, slat_fixed x, slat_fixed y, slat_angle angle, const void *sources,
               size_t sources_size)
{
    const slat_loaded *first = slat_load(path, &(slat_load_options){.files = project_files});
    char *page = NULL;
    size_t size = 0;
    FILE *file = first->error ? NULL : open_memstream(&page, &size);
    if (first->error) level_print_messages(first);
    if (file && x >= 0) {
        first->level->start = (slat_vec){x, y};
        first->level->angle = angle;
    }
    const bool done = file && export_page_to(file, first, NULL, sources, sources_size);
    if (file && fclose(file) == 0 && done) page_give(page, size);
    free(page);
    slat_unload(first);
}
