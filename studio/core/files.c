/* Bytes between the page and the loader. */
#include "core.h"
#include "host/messages.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Each returns memory for free(), or NULL. A folder is the names in it, each with a zero after. */
IMPORT("readFile") char *page_read_file(const char *path, size_t *size);
IMPORT("listFolder") char *page_list_folder(const char *path, size_t *size);

static char *ask_page(bool for_folder, const char *path, size_t *size)
{
    char *name = format_text("%s", path);
    if (!name) return NULL;
    slat_io_shorten(name);
    char *bytes = for_folder ? page_list_folder(name, size) : page_read_file(name, size);
    free(name);
    return bytes;
}

static int read_file(void *user, const char *path, slat_take *take, void *taker)
{
    (void)user;
    size_t size = 0;
    char *bytes = ask_page(false, path, &size);
    if (!bytes) return ENOENT;
    take(taker, bytes, size);
    free(bytes);
    return 0;
}

static int list_folder(void *user, const char *path, slat_take *take, void *taker)
{
    (void)user;
    size_t size = 0;
    char *names = ask_page(true, path, &size);
    if (!names) return ENOTDIR;
    for (const char *name = names; name < names + size; name += strlen(name) + 1)
        if (!take(taker, name, strlen(name))) break;
    free(names);
    return 0;
}

const slat_files project_files = {.read = read_file, .list = list_folder};

void give_and_free(void *bytes, size_t size)
{
    if (bytes) page_give(bytes, size);
    free(bytes);
}

void give_json(json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT);
    if (!text) fail("out of memory");
    give_and_free(text, text ? strlen(text) : 0);
    json_decref(value);
}

io_loader *open_reader(const char *path)
{
    io_loader *reader = slat_io_open_loader(path, &(slat_load_options){.files = project_files});
    if (!reader) abort();
    return reader;
}

void close_reader(io_loader *reader)
{
    if (io_failed(reader)) print_line(stderr, "%s", reader->error);
    slat_unload(&reader->loaded);
}

EXPORT("allocate") void *core_allocate(size_t bytes)
{
    return malloc(bytes + 1);
}

EXPORT("release") void core_release(void *block)
{
    free(block);
}

/* The path may be a built-in one. */
EXPORT("read") void core_read(const char *path, bool as_text)
{
    io_loader *reader = open_reader(path);
    io_file file;
    if (slat_io_read(reader, path, io_in_file(NULL), &file) &&
        (!as_text || slat_io_decode_text(reader, &file)))
        page_give(file.bytes, file.size);
    close_reader(reader);
}

EXPORT("listBuiltIn") void core_list_built_in(void)
{
    json_t *names = json_array();
    for (size_t i = 0; i < slat_io_embedded_count; i++)
        json_array_append_new(names, json_sprintf(SLAT_BUILT_IN "%s", slat_io_embedded[i].name));
    give_json(names);
}
