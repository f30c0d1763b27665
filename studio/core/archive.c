/* Projects to and from zips. */
#include "core.h"
#include "export/zip.h"
#include "host/loaded.h"

#include <string.h>

static void give_text(const char *text)
{
    page_give(text, strlen(text));
}

/* Gives the name of the first level, and then each file's name and bytes. */
EXPORT("unzip") void core_unzip(const char *path)
{
    io_loader *reader = open_reader(path);
    const char *first =
        slat_io_enter_zip(reader) ? slat_io_in_zip(reader, reader->loaded.path) : NULL;
    if (first) give_text(first);
    const io_zip_entry *entries = reader->zip.entries.items;
    for (size_t i = 0; first && i < reader->zip.entries.count; i++) {
        const char *inner = slat_io_inside(reader, path, entries[i].name);
        io_file file;
        if (!inner || !slat_io_read(reader, inner, io_in_file(NULL), &file)) break;
        give_text(entries[i].name);
        page_give(file.bytes, file.size);
        slat_io_release(reader, file.bytes);
    }
    close_reader(reader);
}

/* The names each have a zero after them. */
EXPORT("zip") void core_zip(const char *names, size_t count)
{
    io_loader *reader = open_reader("");
    zip_member *files = slat_io_scratch(reader, count, sizeof *files);
    for (size_t i = 0; files && i < count; i++, names += strlen(names) + 1) {
        io_file file;
        if (!slat_io_read(reader, names, io_in_file(NULL), &file)) break;
        files[i] = (zip_member){names, file.bytes, file.size};
    }
    size_t size = 0;
    void *bytes = io_failed(reader) ? NULL : zip_of_files(files, count, &size);
    give_and_free(bytes, size);
    close_reader(reader);
}

/* A zip of only what a level leads to, as `slat export` makes it. */
EXPORT("gather") void core_gather(const char *path)
{
    const slat_loaded *first = slat_load(path, &(slat_load_options){.files = project_files});
    size_t size = 0;
    void *bytes = first->error ? NULL : zip_of_game(first, NULL, false, &size);
    if (first->error) level_print_messages(first);
    give_and_free(bytes, size);
    slat_unload(first);
}
