#include "host/settings_file.h"

#include "host/output.h"
#include "host/settings_tree.h"
#include "os/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

settings_file settings_file_of_user(void)
{
    settings_file file = {0};
    char *path = os_user_path(OS_SETTINGS, "settings.yaml");
    if (path && strlen(path) < sizeof file.path) memcpy(file.path, path, strlen(path) + 1);
    free(path);
    return file;
}

/* What decoding takes out of a text. */
typedef struct {
    bool byte_order_mark, carriage_returns;
} text_style;

/* Leaves the text empty if there is no file, or it cannot be read. */
static text_style read_text(io_loader *loader, io_file *text)
{
    loader->callers_path = loader->loaded.path;
    const int problem = slat_io_try_read(loader, loader->callers_path, text);
    if (problem && problem != ENOENT && problem != ENOTDIR)
        slat_io_unreadable(loader, text->path, io_in_file(NULL), problem);
    else if (text->size > MAX_SETTINGS_BYTES)
        slat_io_error(loader, io_in_file(NULL), "it is longer than the limit of %d bytes",
                      MAX_SETTINGS_BYTES);
    const text_style style = {text->size && strchr("\xEF\xFE\xFF", text->bytes[0]),
                              text->size && memchr(text->bytes, '\r', text->size)};
    if (problem || io_failed(loader) || !slat_io_decode_text(loader, text))
        *text = (io_file){text->path, "", 0};
    return style;
}

static void report_mistakes(settings_file *file, const io_loader *loader)
{
    const char *const *warnings = loader->warnings.items;
    const size_t count = loader->warnings.count;
    for (size_t i = 0; i < count + io_failed(loader); i++)
        print_line(stderr, "warning: %s", i < count ? warnings[i] : loader->error);
    snprintf(file->mistake, sizeof file->mistake, "%s", count ? warnings[0] : loader->error);
}

settings settings_file_read(settings_file *file)
{
    io_loader *loader = slat_io_open_loader(file->path, &(slat_load_options){0});
    file->base = settings_usual();
    if (!loader) return file->base;
    io_file text;
    read_text(loader, &text);
    file->base = settings_parse(loader, &text).chosen;
    report_mistakes(file, loader);
    slat_unload(&loader->loaded);
    return file->base;
}

/* False if it is past the limit, and so could not be read again. */
static bool encode(const char *text, text_style style, char *bytes, size_t *size)
{
    *size = (size_t)sprintf(bytes, "%s", style.byte_order_mark ? "\uFEFF" : "");
    for (; *text && *size < MAX_SETTINGS_BYTES; text++) {
        if (*text == '\n' && style.carriage_returns) bytes[(*size)++] = '\r';
        bytes[(*size)++] = *text;
    }
    return !*text && *size <= MAX_SETTINGS_BYTES;
}

static bool not_saved(const settings_file *file, const char *cause)
{
    notify("%s: the settings are not saved, as %s", file->path, cause);
    return false;
}

static bool write_changes(settings_file *file, io_loader *loader, const settings *chosen)
{
    io_file text;
    const text_style style = read_text(loader, &text);
    const settings_tree now = settings_parse(loader, &text);
    report_mistakes(file, loader);
    if (file->mistake[0]) return not_saved(file, "this file has a mistake");

    const char *old = text.bytes;
    const settings wanted = settings_merge(now.chosen, &file->base, chosen);
    if (!settings_edit(&now, &text, &wanted))
        return not_saved(file,
                         "Slat cannot edit this YAML; write it as lines such as 'volume: 70'");
    if (text.bytes == old) return true;

    char bytes[MAX_SETTINGS_BYTES + 1];
    size_t size = 0;
    if (!encode(text.bytes, style, bytes, &size))
        return not_saved(file, "this file would grow past its limit");
    os_make_folders(file->path, true, &(size_t){0}); /* A failure shows when the file is opened. */
    return write_file(file->path, bytes, size);
}

bool settings_file_write(settings_file *file, const settings *chosen)
{
    if (!file->path[0]) {
        notify("the settings are not saved, as %s", OS_NO_USER_FOLDER);
        return false;
    }
    io_loader *loader = slat_io_open_loader(file->path, &(slat_load_options){0});
    if (!loader) return not_saved(file, "memory ran out");
    const bool saved = write_changes(file, loader, chosen);
    slat_unload(&loader->loaded);
    if (saved) file->base = *chosen;
    return saved;
}
