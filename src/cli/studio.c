#include "cli/level.h"
#include "cli/play.h"
#include "export/export.h"
#include "export/zip.h"
#include "io/loader.h"
#include "os/paths.h"

#include <stdlib.h>
#include <string.h>

/* As it is, with the files that no level uses yet, and with any mistakes. */
static void *read_zip(const char *path, size_t *size)
{
    io_loader *reader = slat_io_open_loader(path, &(slat_load_options){0});
    io_file file = {0};
    const bool read =
        reader && slat_io_read(reader, path, io_in_file(NULL), &file) && slat_io_enter_zip(reader);
    void *bytes = read ? malloc(file.size) : NULL;
    if (bytes) memcpy(bytes, file.bytes, *size = file.size);
    if (!bytes) fail("%s", reader && !read ? reader->error : "out of memory");
    if (reader) slat_unload(&reader->loaded);
    return bytes;
}

static void *zip_of_operand(const arguments *args, const char *destination, size_t *size)
{
    const slat_loaded as_files = {.files = &args->operand, .file_count = 1};
    if (slat_io_ends_with(args->operand, ".zip") && slat_os_stat(args->operand).kind == OS_FILE)
        return level_spares(&as_files, destination) ? read_zip(args->operand, size) : NULL;
    const slat_loaded *loaded = level_open(args);
    void *bytes = loaded ? zip_of_game(loaded, destination, true, size) : NULL;
    slat_unload(loaded);
    return bytes;
}

static bool write_page(const arguments *args, const char *path)
{
    size_t size = 0;
    void *zip = args->operand ? zip_of_operand(args, path, &size) : NULL;
    const bool written = (zip || !args->operand) && export_studio(path, zip, size);
    free(zip);
    return written;
}

/* Always at one path, as some browsers keep each file's storage apart. */
static int open_page(const arguments *args)
{
    char *path = os_user_path(OS_DATA, "studio.html");
    if (!path)
        return fail("there is nowhere to put the page, as %s; name a file with -o",
                    OS_NO_USER_FOLDER);
    os_make_folders(path, true, &(size_t){0}); /* If it fails, the writing says why. */
    const bool written = write_page(args, path);
    if (written) print_line(stdout, "The studio is at %s", path);
    if (written && !open_in_browser(path)) notify("no browser would start; open that file in one");
    free(path);
    return written ? STATUS_OK : STATUS_BAD_INPUT;
}

static int run(const arguments *args)
{
    const char *path = option_text(args, "output");
    if (path && !slat_io_ends_with(path, ".html") && !slat_io_ends_with(path, ".htm"))
        return misuse(args, "-o wants a file that ends in .html, not '%s'", path);
    if (!export_has_studio()) return STATUS_BAD_INPUT;
    if (!path) return open_page(args);
    return write_page(args, path) ? STATUS_OK : STATUS_BAD_INPUT;
}

const command studio_command = {
    .name = "studio",
    .usage = "[LEVEL] [-o FILE]",
    .summary = "Make a game in the browser",
    .about = "Opens the editor, which is one web page, with a copy of LEVEL's game in it.\n"
             "The browser keeps your changes, and Save gives them as a zip.\n",
    .options = (const option[]){{"output", "FILE", "only write the page, to this file", 'o'}, {0}},
    .examples = "  slat studio\n"
                "  slat studio my-game\n"
                "  slat studio -o studio.html\n",
    .run = run};
